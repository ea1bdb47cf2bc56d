package rules

import "slices"

// addOwnSpells adds the spells among a sheet's Traits, which its file gave and the book lacked. Each gives way to an
// entry that the book has gained since, and to an attack that was saved under its name.
func (k *Kit) addOwnSpells(c *Creature) {
	k.Features = slices.DeleteFunc(k.Features, (*Known).IsSpell)
	for _, f := range c.Traits {
		isKnown := func(known *Known) bool { return known.IsCalled(f.Name) }
		if f.IsSpell() && c.Saved(f.Name) == nil && !slices.ContainsFunc(k.Spells, isKnown) {
			known := k.book.Know(c, f)
			known.Own, k.Spells = true, append(k.Spells, known)
		}
	}
}
