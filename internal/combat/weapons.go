package combat

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Usual returns the attack that a creature last made or else its first, or nil. With single, that is never a
// Multiattack.
func (g *Game) Usual(c *rules.Creature, single bool) *rules.Armed {
	arsenal := g.Book.Arsenal(c)
	fits := func(a *rules.Armed) bool { return a != nil && a.Save == nil && (!single || a.Routine == nil) }
	if c.ID != 0 && len(arsenal) > 1 {
		if last := g.Table.Economy(c.ID).LastUsed; last != "" && fits(rules.FindArmed(arsenal, last)) {
			return rules.FindArmed(arsenal, last)
		}
	}
	for i := range arsenal {
		if fits(&arsenal[i]) {
			return &arsenal[i]
		}
	}
	return nil
}

// Wielded returns the strikes of a step that attacks with one of a creature's weapons, or none if it has no such
// weapon.
func (g *Game) Wielded(c *rules.Creature, v *rules.WeaponVerb, values *rules.Values) []rules.Strike {
	weapon := v.Weapon
	if weapon == rules.AnyWeapon && v.Using != "" { // that needs a true weapon, and no fist or saved spell
		armed := g.favoured(c, func(s *rules.Strike) bool { return !s.Facts.Tags.Has(rules.Unarmed) })
		if armed != nil {
			weapon = armed.Name
		}
	}
	strikes := g.wield(c, weapon)
	if len(strikes) == 1 && (v.Using != "" || v.Deals != 0) {
		strikes = []rules.Strike{g.Book.Reshaped(strikes[0], v, values)}
	}
	if len(strikes) == 1 && !v.Damage.IsZero() {
		return []rules.Strike{strikes[0].WithDice(v.Damage.Append(nil, "", values))}
	}
	return strikes
}

// wield returns the strikes of the weapon that a step names, or nil if the creature has none such.
func (g *Game) wield(c *rules.Creature, weapon string) []rules.Strike {
	var armed *rules.Armed
	switch weapon {
	case rules.AnyWeapon:
		armed = g.Usual(c, true)
	case rules.RangedWeapon:
		armed = g.favoured(c, func(s *rules.Strike) bool { return s.Ranged })
	case rules.MeleeWeapon:
		armed, weapon = g.favoured(c, func(s *rules.Strike) bool { return !s.Ranged }), "Unarmed Strike"
	case rules.OffHandWeapon:
		armed = g.offHand(c)
		if armed != nil {
			return []rules.Strike{g.Book.InOffHand(c, armed)}
		}
	case rules.SecondLightWeapon:
		if second := g.secondLight(c); second != nil {
			return []rules.Strike{g.Book.InOffHand(c, second)}
		}
	case rules.CleavingWeapon:
		cleaves := func(s *rules.Strike) bool { return s.Mastery != nil && s.Mastery.Cleaves && !s.Ranged }
		if first := g.favoured(c, cleaves); first != nil {
			return []rules.Strike{first.Strikes[0].Cleaving()}
		}
	default:
		armed = rules.FindArmed(g.Book.Arsenal(c), weapon)
		if armed == nil {
			armed = g.favoured(c, g.oneOf(weapon))
		}
	}
	if armed != nil && armed.Save == nil {
		return armed.Strikes
	}
	if standard, _, ok := g.Book.ParseWeapon(weapon); ok {
		return []rules.Strike{g.Book.Strike(c, rules.Attack{Name: string(standard), Weapon: standard})}
	}
	return nil
}

// oneOf returns a test for the strikes of some standard weapons, which have commas between them. A throw is left out.
func (g *Game) oneOf(list string) func(*rules.Strike) bool {
	var weapons []rules.WeaponName
	for name := range strings.SplitSeq(list, ",") {
		if weapon, _, ok := g.Book.ParseWeapon(name); ok {
			weapons = append(weapons, weapon)
		}
	}
	return func(s *rules.Strike) bool { return slices.Contains(weapons, s.Weapon) && !s.Thrown() }
}

// singles lists a creature's single weapon attacks that pass a test.
func (g *Game) singles(c *rules.Creature, test func(*rules.Strike) bool) (all []*rules.Armed) {
	arsenal := g.Book.Arsenal(c)
	for i := range arsenal {
		if a := &arsenal[i]; a.Save == nil && a.Routine == nil && a.Strikes[0].Facts.Tags.Has(rules.WeaponAttack) &&
			test(&a.Strikes[0]) {
			all = append(all, a)
		}
	}
	return all
}

// favoured returns the creature's usual attack if that passes a test, or else the first that does; or nil.
func (g *Game) favoured(c *rules.Creature, test func(*rules.Strike) bool) *rules.Armed {
	usual := g.Usual(c, true)
	return first(prefer(g.singles(c, test), func(a *rules.Armed) bool { return a.Name == usual.Name }))
}

// offHand returns a one-handed melee weapon: a light one if it can, and not the usual one if it can. It may be nil.
func (g *Game) offHand(c *rules.Creature) *rules.Armed {
	usual := g.Usual(c, true)
	all := g.singles(c, func(s *rules.Strike) bool {
		return !s.Ranged &&
			!s.Facts.Tags.Meets(rules.SetOf(rules.BothHands, rules.Unarmed))
	})
	all = prefer(all, func(a *rules.Armed) bool { return a.Strikes[0].Facts.Tags.Has(rules.LightWeapon) })
	return first(prefer(all, func(a *rules.Armed) bool { return a.Base != usual.Base }))
}

func first[T any](items []T) (item T) {
	if len(items) > 0 {
		return items[0]
	}
	return item
}

// takeUpChosen puts in its user's hand the weapon that a use's choice names, if its entry strikes with any weapon and
// has choices of its own. It returns the use with what is left of the choice, which a comma parts from the weapon.
func (g *Game) takeUpChosen(user *rules.Creature, known *rules.Known, a *Use) *Use {
	anyWeapon := func(s *rules.Step) bool {
		v, strikes := s.Verb.(*rules.WeaponVerb)
		return strikes && v.Weapon == rules.AnyWeapon
	}
	if a.Choice == "" || known.Choices == nil || !rules.AnyOf(known.Do, anyWeapon) {
		return a
	}
	weapon, rest, _ := strings.Cut(a.Choice, ",")
	armed := rules.FindArmed(g.Book.Arsenal(user), strings.TrimSpace(weapon))
	if armed == nil {
		return a
	}
	g.Table.Economy(user.ID).LastUsed = armed.Name
	use := *a
	use.Choice = strings.TrimSpace(rest)
	return &use
}

// withWeapons returns a feature that is put on one weapon, with its target's weapons as its choices and the usual one
// first. For a target that has saved none there is no choice, and every weapon that suits has it.
func (g *Game) withWeapons(known *rules.Known, a *Use) *rules.Known {
	bearer := g.need(cmp.Or(first(a.Targets), a.Who))
	usual, weapons := g.Usual(bearer, true), g.Book.Enchantable(bearer, known.Feature)
	if usual == nil {
		return known
	}
	if weapons == nil {
		halt(refusal.NoWeapon.Newf("%s has no weapon that %s works on.", bearer.Name, known.Name))
	}
	if slices.Contains(weapons, usual.Base) {
		weapons = append([]string{usual.Base}, without(weapons, usual.Base)...)
	}
	offered, feature := *known, *known.Feature
	feature.Choices, offered.Feature = weapons, &feature
	return &offered
}
