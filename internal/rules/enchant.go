package rules

import "slices"

// weaponTest returns the test that says which weapons a feature may be put on, or nil if it is put on none.
func (f *Feature) weaponTest() *Test {
	for i := range f.Do {
		effect := f.Do[i].Effect()
		if effect == nil {
			continue
		}
		for j := range effect.Modifiers {
			if t := &effect.Modifiers[j].Test; slices.Contains(t.With, chosenWord) {
				return t
			}
		}
	}
	return nil
}

// Enchants reports whether the feature's choice is one of its target's weapons.
func (f *Feature) Enchants() bool { return f.Choices == nil && f.weaponTest() != nil }

// Enchantable names the creature's saved weapons that a feature may be put on. The feature must be one that Enchants.
func (b *Book) Enchantable(c *Creature, f *Feature) (weapons []string) {
	test, r := f.weaponTest(), b.read(c)
	for _, a := range b.Arsenal(c) {
		if a.Save != nil || a.Routine != nil || slices.Contains(weapons, a.Base) {
			continue
		}
		s := &a.Strikes[0]
		o := s.occasion(s.facts().With(s.Magical, Magic))
		if o.Tags.Has(WeaponAttack) && test.holds(new(r.facts(&o)), &o, &Scale{Level: test.From}) {
			weapons = append(weapons, a.Base)
		}
	}
	return weapons
}
