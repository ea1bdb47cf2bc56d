package rules

import "slices"

// Mode is how a d20 is rolled. The zero Mode is one die.
type Mode string

// The modes that roll two dice.
const (
	Advantage    Mode = "advantage"
	Disadvantage Mode = "disadvantage"
)

// Modes lists them.
var Modes = []Mode{Advantage, Disadvantage}

// UnmarshalText refuses an unknown mode.
func (m *Mode) UnmarshalText(text []byte) error { return readWord("mode", Modes, text, m) }

// Circumstance is one reason for advantage or disadvantage. Why is empty if the user just asked for it.
type Circumstance struct {
	Mode Mode
	Why  string
	// Condition is set if a condition is what bears on an attack. Whose is then "attacker" or "target".
	Condition Condition
	Whose     string
}

// Circumstances are all the reasons that bear on one roll.
type Circumstances []Circumstance

// With returns the circumstances and one more, unless its mode is zero. It may write into the list's spare room.
func (all Circumstances) With(mode Mode, why string) Circumstances {
	if mode == "" {
		return all
	}
	return append(all, Circumstance{Mode: mode, Why: why})
}

// Unafraid returns the circumstances without that of being frightened, in the same memory.
func (all Circumstances) Unafraid() Circumstances {
	return slices.DeleteFunc(all, func(c Circumstance) bool { return c.Why == string(Frightened) })
}

// Mode returns how the die is rolled: any advantage cancels any disadvantage.
func (all Circumstances) Mode() Mode {
	var mode Mode
	for i := range all {
		if mode != "" && all[i].Mode != mode {
			return ""
		}
		mode = all[i].Mode
	}
	return mode
}

// Check is a d20 roll that is not an attack, ready to be rolled.
type Check struct {
	Bonus Sum
	// Boosts are what effects add, each by name.
	Boosts        DiceParts
	Circumstances Circumstances
	// Least is the lowest that the d20 counts as, because of LeastBy.
	Least   int
	LeastBy string
	// Floor is the lowest that the total comes to, because of FloorBy.
	Floor   int
	FloorBy string
	// Fails is the condition that fails the check outright, if there is one.
	Fails string
	// Spends lists the limited modifiers that rolling it uses up.
	Spends []Spend
	// Occasion is the roll as its triggers and reactions see it.
	Occasion Occasion
}

// Total returns what the check comes to with this face of the d20, and this sum of its Boosts.
func (c *Check) Total(face, boosts int) int {
	total := max(face, c.Least) + c.Bonus.Total + boosts
	if c.Floor > 0 {
		return max(total, c.Floor)
	}
	return total
}

// promise is about how much the check adds to a d20, for a creature that may choose between two.
func (c *Check) promise() float64 {
	const hopeless, forMode = -100, 4
	if c.Fails != "" {
		return hopeless
	}
	total := float64(c.Bonus.Total)
	for _, boost := range c.Boosts {
		total += boost.Expr().Mean()
	}
	switch c.Circumstances.Mode() {
	case Advantage:
		total += forMode
	case Disadvantage:
		total -= forMode
	}
	return total
}

// Meets reports whether a total succeeds against a DC.
func (c *Check) Meets(total, dc int) bool { return c.Fails == "" && total >= dc }

func (r *reading) check(to Rolls, bonus Sum, o Occasion) Check {
	check := Check{Bonus: bonus, Occasion: o}
	var standIn DicePart // proficiency counts once, so of all that stand in for it only the best does
	r.modifiers(to, &o, func(m inForce) {
		if !m.Unless.Tags.Has(Trained) || !m.Add.uses("pb") {
			check.Boosts = m.Add.Append(check.Boosts, m.name, &m.values)
		} else if n := m.Add.Number(&m.values); n > standIn.Flat {
			standIn = DicePart{Name: m.name, Flat: n}
		}
		check.Circumstances = check.Circumstances.With(m.Mode, m.name)
		if least := m.Least.Number(&m.values); least > check.Least {
			check.Least, check.LeastBy = least, m.name
		}
		if m.Fail {
			check.Fails = m.name
		}
		if m.Once != "" {
			check.Spends = append(check.Spends, m.spend())
		}
	})
	if standIn.Flat > 0 {
		check.Boosts = append(check.Boosts, standIn)
	}
	return check
}

// Save returns a creature's training in a saving throw: its sheet's, or its first class's.
func (b *Book) Save(c *Creature, a Ability) Skill {
	if skill, listed := c.Saves[a]; listed || len(c.Classes) == 0 {
		return skill
	}
	if class := b.Of(c).Class(c.Classes[0].Class); class != nil && class.trains(a) {
		return Skill{Training: Proficient}
	}
	return Skill{}
}

// SavingThrow returns a creature's save with an ability. A death save has none.
func (b *Book) SavingThrow(c *Creature, a Ability, o Occasion) Check {
	r, bonus := b.read(c), b.nothing()
	if a != "" {
		skill := b.Save(c, a)
		bonus = b.Bonus(c, skill, a)
		o.Facts = o.Using(a).With(skill.Trained(), Trained)
	}
	check := r.check(ToSave, bonus.plus(c.SaveBonus, "items"), o)
	if a != "" {
		r.floor(&check, SaveAtLeast, a)
	}
	distracted := o.Tags.Has(ConcentrationSave) && r.drawbacks().Distracting
	if distracted {
		check.Circumstances = check.Circumstances.With(Disadvantage, "lightweight armour without proficiency")
	}
	return check
}

// AbilityCheck returns a creature's check with an ability, and with a skill unless that is empty.
func (b *Book) AbilityCheck(c *Creature, a Ability, name SkillName, o Occasion) Check {
	r := b.read(c)
	var skill Skill
	if name != "" {
		skill, o.Facts = c.Skill(name), o.withSkill(name)
		r.modifiers(ToCheck, &o, func(m inForce) {
			if m.Using != "" && m.Using != SpellcastingAbility {
				a = c.Best(Ability(m.Using), a)
			}
		})
	}
	if o.Tags.Has(InitiativeCheck) {
		skill = c.Initiative
	}
	o.Facts = o.Using(a).With(skill.Trained(), Trained)
	o.Facts = o.With(r.asks.Has(Hurried) && 2*Square*c.Seat.Squares > b.Speed(c).Total, Hurried)
	check := r.check(ToCheck, b.Bonus(c, skill, a).plus(c.CheckBonus[a], "items"), o)
	if a == DEX && r.drawbacks().Clunky {
		check.Circumstances = check.Circumstances.With(Disadvantage, "clunky armour")
	}
	if name == "stealth" && r.drawbacks().Noisy {
		check.Circumstances = check.Circumstances.With(Disadvantage, "armour")
	}
	social := a == CHA || name == "animal-handling"
	if social && o.Other != nil && b.Charms(c, o.Other) {
		check.Circumstances = check.Circumstances.With(Advantage, "its charm")
	}
	r.floor(&check, ScoreAtLeast, a)
	return check
}

// floor has a check come to its ability's score at the least, if the creature has a quality.
func (r *reading) floor(check *Check, q Quality, a Ability) {
	o := check.Occasion
	check.FloorBy = r.quality(q, &o)
	if check.FloorBy != "" {
		check.Floor = r.c.Score(a)
	}
}

// Initiative returns the Dexterity check that opens a fight.
func (b *Book) Initiative(c *Creature) Check {
	return b.AbilityCheck(c, DEX, "", Occasion{Facts: Facts{Tags: SetOf(InitiativeCheck)}})
}

// DeathSaveDC is what a death save must reach.
const DeathSaveDC = 10
