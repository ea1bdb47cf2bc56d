package rules

import "slices"

// State is how a creature is now: all that play changes.
type State struct {
	HP     int `json:"hp"`
	TempHP int `json:"temp_hp,omitzero"`
	// TempHPFrom names the spell or feature that gave them, if any did.
	TempHPFrom string `json:"temp_hp_from,omitzero"`
	// StaggerDamage is the stagger points lost.
	StaggerDamage int      `json:"stagger_damage,omitzero"`
	Momentum      int      `json:"momentum,omitzero"`
	Prone         bool     `json:"prone,omitzero"`
	Effects       []Effect `json:"conditions,omitempty"`
	Death         Death    `json:"death,omitzero"`
	Necks         Necks    `json:"necks,omitzero"`

	// What has been used is kept, and not what is left, so that a new level brings its own.
	SlotsUsed   Slots  `json:"slots_used,omitzero"`
	PactUsed    int    `json:"pact_used,omitzero"`
	HitDiceUsed int    `json:"hit_dice_used,omitzero"`
	Used        []Used `json:"used,omitempty"`
	// SlotsMade are those that it has beyond its classes', until a long rest.
	SlotsMade Slots `json:"slots_made,omitzero"`

	// TrueForm is set while the creature's sheet is another shape's. It is immutable.
	TrueForm *TrueForm `json:"true_form,omitzero"`
}

// Slots counts spell slots by level, from the first.
type Slots [MaxSlot]int

// Used is how many uses of a feature are gone.
type Used struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// TrueForm is a sheet that is set aside, with its hit points.
type TrueForm struct {
	// Whole says that the shape has none of this sheet's spellcasting.
	Whole bool  `json:"whole,omitzero"`
	Sheet Sheet `json:"sheet"`
	HP    int   `json:"hp"`
	// As names the shape that has taken its place.
	As string `json:"as"`
	// SharesHP says that the shape goes on with the creature's own hit points, so that HP means nothing.
	SharesHP bool `json:"shares_hp,omitzero"`
	// OnlySpells says that the shape has this sheet's spells, and none of its features.
	OnlySpells bool `json:"only_spells,omitzero"`
	// NoSpecies says that the shape has none of the traits of this sheet's species.
	NoSpecies bool `json:"no_species,omitzero"`
}

// Death is a character's tally at 0 hit points. DeathSavesNeeded successes are stable, and as many failures dead.
type Death struct {
	Successes int `json:"successes,omitzero"`
	Failures  int `json:"failures,omitzero"`
}

// DeathSavesNeeded is how many death saves settle it.
const DeathSavesNeeded = 3

// UsedOf returns how many uses of a feature are gone.
func (s *State) UsedOf(name string) int {
	for _, u := range s.Used {
		if u.Name == name {
			return u.Count
		}
	}
	return 0
}

// SetUsed records how many uses of a feature are gone.
func (s *State) SetUsed(name string, count int) {
	i := slices.IndexFunc(s.Used, func(u Used) bool { return u.Name == name })
	switch {
	case i >= 0 && count > 0:
		s.Used[i].Count = count
	case i >= 0:
		s.Used = slices.Delete(s.Used, i, i+1)
	case count > 0:
		s.Used = append(s.Used, Used{name, count})
	}
}

// Life is where a creature stands between fighting and dead.
type Life string

// A monster at 0 hit points is defeated; a character is dying, stable or dead.
const (
	Up       Life = "up"
	Dying    Life = "dying"
	Stable   Life = "stable"
	Dead     Life = "dead"
	Defeated Life = "defeated"
)

// Life returns where the creature stands.
func (c *Creature) Life() Life {
	switch {
	case c.HP > 0:
		return Up
	case c.IsMonster():
		return Defeated
	case c.Death.Failures >= DeathSavesNeeded:
		return Dead
	case c.Death.Successes >= DeathSavesNeeded:
		return Stable
	}
	return Dying
}

// Out reports whether the creature takes no more turns.
func (c *Creature) Out() bool {
	return c.HP == 0 && (c.IsMonster() || c.Death.Failures >= DeathSavesNeeded)
}

// Maximum returns the hit point maximum as effects and exhaustion have left it.
func (c *Creature) Maximum() int {
	maximum := c.restedMaximum()
	if maximum > 1 && c.Exhaustion() >= halvingExhaustion && !c.Effect(Exhaustion).SparesMaximum {
		return maximum / 2
	}
	return maximum
}

func (c *Creature) restedMaximum() int {
	shift := c.maximumShift()
	return min(max(0, c.MaxHP+shift), MaxHP)
}

// Bloodied reports whether the creature has half its present maximum, or less.
func (c *Creature) Bloodied() bool { return 2*c.HP <= c.Maximum() }

// SetMaxHP changes the sheet's maximum. An unhurt creature stays unhurt, and a hurt one keeps what it has.
func (c *Creature) SetMaxHP(maximum int) {
	unhurt := c.HP == c.Maximum()
	c.MaxHP = maximum
	if unhurt || c.HP > c.Maximum() {
		c.HP = c.Maximum()
	}
}

// Fresh returns a copy of the creature in its true form, with nothing wrong with it and nothing spent.
func (c *Creature) Fresh() *Creature {
	fresh := c.Clone()
	fresh.Revert()
	fresh.State = State{HP: fresh.MaxHP}
	return fresh
}

// TakeShape puts another creature's body in the place of this one's.
func (c *Creature) TakeShape(form *Creature, shape Shape, keeps Kept) {
	c.Revert()
	own := c.Sheet
	c.TrueForm = &TrueForm{Sheet: own, HP: c.HP, As: form.Name, SharesHP: keeps&KeepsHP != 0}
	c.TrueForm.Whole = shape == WholeShape && keeps&KeepsTraits == 0
	c.TrueForm.NoSpecies = keeps&KeepsNoSpecies != 0
	c.Sheet, c.kit = form.Sheet, nil
	c.Level, c.CR = own.Level, own.CR
	if shape == BodyShape {
		c.keepMind(&own, keeps&KeepsOnlySpells != 0)
	}
	if keeps&KeepsOnlySpells != 0 {
		c.TrueForm.OnlySpells = true
		c.Traits = slices.DeleteFunc(slices.Clone(c.Traits),
			func(f *Feature) bool { return !f.IsSpell() && slices.Contains(own.Traits, f) })
	}
	if keeps&KeepsTraits != 0 {
		c.keepTraits(&own, keeps&KeepsNature != 0)
	}
	if keeps&KeepsWits != 0 {
		copy(c.Scores[INT.index():], own.Scores[INT.index():])
	}
	if keeps&KeepsNature != 0 {
		c.Scores[CON.index()], c.ConditionImmune = own.Scores[CON.index()], own.ConditionImmune.With(c.ConditionImmune)
		c.Resist, c.Immune = slices.Concat(own.Resist, c.Resist), slices.Concat(own.Immune, c.Immune)
	}
	if keeps&KeepsAttacks != 0 {
		gained := slices.DeleteFunc(slices.Clone(c.Attacks), func(a Attack) bool {
			return slices.ContainsFunc(own.Attacks, func(kept Attack) bool { return kept.Name == a.Name })
		})
		c.Attacks = slices.Concat(own.Attacks, gained)
		c.Attacks = c.Attacks[:min(len(c.Attacks), MaxAttacks)]
	}
	if keeps&KeepsType != 0 {
		c.Type = own.Type
	}
	if keeps&KeepsHP != 0 {
		c.MaxHP, c.HitDice = own.MaxHP, own.HitDice
		return
	}
	c.HP = c.Maximum()
}

// Inhabit gives the creature a host's body and hit points. With WholeShape it has all the host's figures but its mind;
// with BodyShape, only its size, its speeds and its three bodily scores.
func (c *Creature) Inhabit(host *Creature, shape Shape) {
	form := host.Clone()
	if !host.IsMonster() { // what its class has taught it is not the body's
		form.Features, form.Traits = nil, nil
	}
	c.TakeShape(form, BodyShape, 0)
	if shape == BodyShape {
		c.Sheet = c.TrueForm.Sheet
		copy(c.Scores[:INT.index()], host.Scores[:])
		c.MaxHP, c.Size, c.Hover = host.MaxHP, host.Size, host.Hover
		c.Speed, c.Fly, c.Swim, c.Climb, c.Burrow = host.Speed, host.Fly, host.Swim, host.Climb, host.Burrow
	}
	c.HP = min(host.HP, c.Maximum())
}

// keepTraits gives a new body its owner's traits, but not its legendary actions, and perhaps not its special senses.
func (c *Creature) keepTraits(own *Sheet, senses bool) {
	kept := slices.DeleteFunc(slices.Clone(own.Traits),
		func(f *Feature) bool { return f.Time == Legendary || !senses && f.Gives(TrueSight) })
	for _, f := range c.Traits {
		if len(kept) < MaxTraits && !slices.ContainsFunc(kept, func(k *Feature) bool { return k.Answers(f.Name) }) {
			kept = append(kept, f)
		}
	}
	c.Traits = kept
}

// BorrowsHP reports whether the creature's hit points are those of a shape that it has taken.
func (s *State) BorrowsHP() bool { return s.TrueForm != nil && !s.TrueForm.SharesHP }

// OwnHP returns the hit points that the creature would have in its true form.
func (s *State) OwnHP() int {
	if s.BorrowsHP() {
		return s.TrueForm.HP
	}
	return s.HP
}

// keepMind gives a new body what its owner knows. Of two trainings in one thing, the better counts.
// The body's legendary actions go, unless its whole stat block counts.
func (c *Creature) keepMind(own *Sheet, wholeBlock bool) {
	copy(c.Scores[INT.index():], own.Scores[INT.index():])
	c.Classes, c.Spells, c.Casting, c.Features = own.Classes, own.Spells, own.Casting,
		slices.Concat(own.Features, c.Features)
	c.Edition, c.SpellEditions = own.Edition, own.SpellEditions
	barred := func(time Time) bool { return time == Lair || time == Legendary && !wholeBlock }
	c.Traits = slices.DeleteFunc(slices.Clone(c.Traits), func(f *Feature) bool { return barred(f.Time) })
	c.Attacks = slices.DeleteFunc(slices.Clone(c.Attacks), func(a Attack) bool { return barred(a.Time) })
	if !c.IsMonster() { // a character's are what its file made, and no part of its body
		c.Traits = slices.Concat(own.Traits, c.Traits)
		c.Traits = c.Traits[:min(len(c.Traits), MaxTraits)]
	}
	better := func(kept, body Skill, a Ability) Skill {
		if body.Printed != nil && *body.Printed > c.Mod(a)+max(0, slices.Index(Trainings, kept.Training))*c.PB() {
			return body
		}
		return kept
	}
	for _, skill := range SkillNames {
		c.SetSkill(skill, better(own.Skill(skill), c.Skill(skill), skill.Ability()))
	}
	body := c.Saves
	c.Saves = own.Saves
	for _, a := range []Ability{STR, DEX, CON} {
		if save := better(own.Saves[a], body[a], a); save.Printed != nil {
			c.Saves = with(c.Saves, a, save)
		}
	}
}

// Revert returns the creature to its true form, with the hit points that it had there.
func (c *Creature) Revert() {
	if form := c.TrueForm; form != nil {
		hp := c.OwnHP()
		c.Sheet, c.TrueForm, c.kit = form.Sheet, nil, nil
		c.HP = min(hp, c.Maximum())
	}
}

// Rest is how long a rest lasts.
type Rest string

// The rests.
const (
	ShortRest Rest = "short"
	LongRest  Rest = "long"
)

// Duration returns how long the rest takes.
func (r Rest) Duration() Duration {
	if r == LongRest {
		return 8 * Hour
	}
	return Hour
}
