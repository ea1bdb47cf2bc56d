package rules

import (
	"slices"

	"gambeson/internal/dice"
)

// Mastery is what a weapon does in the hands of one who has mastered its kind.
type Mastery struct {
	Name string `json:"name"`
	// About says what it does, and Says what the effect that it leaves means to its bearer.
	About string `json:"about"`
	Says  string `json:"says,omitzero"`
	// Hit follows a hit. "mod" and the DC are by the attack's own ability.
	Hit []Step `json:"hit,omitempty"`
	// Grazes has an attack that is avoided deal its ability modifier.
	Grazes bool `json:"grazes,omitzero"`
	// Cleaves has a melee hit lead to an attack on a second creature, once a turn.
	Cleaves bool `json:"cleaves,omitzero"`
	// Nicks has the attack with a second light weapon take no bonus action.
	Nicks bool `json:"nicks,omitzero"`
}

// Pushes reports whether it moves its target. It may be nil.
func (m *Mastery) Pushes() bool { return m != nil && AnyOf(m.Hit, Is[*MoveVerb]) }

// withMasteries returns the library of the edition that has masteries, which a sheet of either may draw on.
func (b *Book) withMasteries() *Library {
	if len(b.library.masteries) > 0 {
		return b.library
	}
	return b.library.other()
}

// MasteryOf returns the mastery of a standard weapon, or nil.
func (b *Book) MasteryOf(weapon WeaponName) *Mastery {
	l := b.withMasteries()
	return l.masteries[l.Weapon(weapon).Mastery]
}

// Mastered lists the kinds of weapon that a creature has mastered, and says how many it may. They are those that it
// has chosen, and then the first on its sheet.
func (b *Book) Mastered(c *Creature) (kinds []WeaponName, most int) {
	r := b.read(c)
	return r.mastered()
}

func (r *reading) mastered() (kinds []WeaponName, most int) {
	if r.rolls&ToMasteries == 0 {
		return nil, 0
	}
	wanted := slices.Clone(r.c.Masteries)
	for i := range r.c.Attacks {
		wanted = append(wanted, r.c.Attacks[i].Weapon)
	}
	r.sources(scope{rolls: ToMasteries}, func(s Source) {
		for i := range s.Lasting.Modifiers {
			m := &s.Lasting.Modifiers[i]
			if m.To&ToMasteries == 0 {
				continue
			}
			room := m.Least.Number(&Values{Scale: *s.Scale, Of: r.c})
			most += room
			for _, weapon := range wanted {
				if room > 0 && !slices.Contains(kinds, weapon) && r.mayMaster(&s, m, weapon) {
					kinds, room = append(kinds, weapon), room-1
				}
			}
		}
	})
	return kinds, most
}

func (r *reading) mayMaster(s *Source, m *Modifier, weapon WeaponName) bool {
	is := r.Weapon(weapon).Is
	o := Occasion{Facts: is.facts().With(is&missile == 0, Melee).With(is&missile != 0, Ranged), Weapon: weapon}
	return r.MasteryOf(weapon) != nil && s.applies(&m.Test, r.facts(&o), &o)
}

func (r *reading) masteryWith(weapon WeaponName) *Mastery {
	if kinds, _ := r.mastered(); slices.Contains(kinds, weapon) {
		return r.MasteryOf(weapon)
	}
	return nil
}

// master settles the attack's mastery, which a modifier may have swapped for another.
func (a *AttackRoll) master(attacker *reading) {
	a.Mastery = a.Strike.Mastery
	if a.Mastery == nil {
		return
	}
	attacker.modifiers(ToAttack, &a.Occasion, func(m inForce) {
		if m.Mastery == "" {
			return
		}
		if other := a.book.withMasteries().masteries[m.Mastery]; other != nil {
			a.Mastery = other
		}
	})
}

// MasteryUse returns what the steps of the attack's mastery are done with.
func (a *AttackRoll) MasteryUse() Activation {
	mod := a.Strike.Mod
	return Activation{
		User: a.attacker, Source: a.attacker, Name: a.Mastery.Name, Traits: a.traits, Rider: true,
		Values: Values{Scale: Scale{Mod: mod, DC: 8 + mod + a.attacker.PB()}, Of: a.attacker},
	}
}

// Cleaving returns the strike as Cleave makes it at a second creature: with no bonus to the damage from its ability.
func (s Strike) Cleaving() Strike {
	if s.Mod > 0 && len(s.Damage) > 0 && !s.Facts.Tags.Has(OffHand) {
		s.Damage = slices.Clone(s.Damage)
		s.Damage[0].Dice = s.Damage[0].Dice.Merge(dice.Flat(-s.Mod))
		s.DamageSum = s.DamageSum.plus(-s.Mod, "second creature")
	}
	s.Mastery = nil
	return s
}

// grazed is what an attack that is avoided does all the same. It lands as a blow that the armour caught would, and
// staggers nobody.
func (d *Damage) grazed() Harm {
	var amounts [maxDamageTypes]int
	amounts[0] = d.Graze
	h, _ := d.reduce(Contact{Caught: d.armour}, amounts[:])
	h.Outcome = Avoided
	return h
}
