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

// isBonded reports whether an occasion's attack is with the creature's pact weapon. One that was typed out may be.
func (r *reading) isBonded(o *Occasion) bool {
	weapon := r.bondedWeapon()
	if weapon == "" || o.Name == "" {
		return !o.Tags.Has(Ranged) || o.Tags.Has(ThrownWeapon)
	}
	return o.Name == weapon || o.base == weapon
}

// bondedWeapon names the saved melee weapon that the creature has chosen or, until it has, its best: a magic one
// first, and then by its dice. With none it is "".
func (r *reading) bondedWeapon() (name string) {
	for i := range r.c.Effects {
		if e := &r.c.Effects[i]; r.link(e).scope.has.Has(BondsWeapon) && r.c.Saved(e.Choice) != nil {
			return e.Choice
		}
	}
	const forMagic = 100
	var best float64
	for i := range r.c.Attacks {
		a := &r.c.Attacks[i]
		w, worth := r.Weapon(a.Weapon), float64(a.Magic)
		damage := slices.Concat(w.Damage, a.Damage)
		if len(damage) == 0 || a.Ranged || a.Save != nil || w.Is&(missile|unarmed) != 0 ||
			!a.facts(&w).Tags.Has(WeaponAttack) {
			continue
		}
		worth += damage[0].Dice.Mean()
		if a.Magical || a.Magic > 0 {
			worth += forMagic
		}
		if worth > best {
			name, best = a.Name, worth
		}
	}
	return name
}
