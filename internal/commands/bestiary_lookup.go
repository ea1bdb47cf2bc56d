package commands

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/importer/bestiary"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// starters returns an edition's built-in monsters, which every bot of the process shares. Callers must not change them.
var starters = bestiary.KeptStarters()

// The bestiary has a shelf for each edition, and whatever is filed goes on the campaign's. A name means, in this order:
// the entry on that shelf; a GM's own on the other; the edition's starter; and last the other edition's monster, if
// this one's SRD has none like it.

// shelf returns the campaign's edition.
func (c *call) shelf() rules.Edition { return c.tx.Settings().Rules.Edition }

// allStarters returns the edition's starter monsters. Callers must not change them.
func (c *call) allStarters() []*rules.Creature { return starters(c.shelf()) }

// starter returns an edition's starter monster of that name, or nil. Callers must not change it.
func (c *call) starter(edition rules.Edition, name string) *rules.Creature {
	if bestiary.StarterText(edition, name) == "" { // which spares a table the reading of the other edition's
		return nil
	}
	all := starters(edition)
	return all[slices.IndexFunc(all, func(s *rules.Creature) bool { return names.Same(s.Name, name) })]
}

// entryMeant returns what a name means, or nil. filed gives the entry on a shelf as far as the caller may know it.
func (c *call) entryMeant(name string, filed func(rules.Edition, string) *rules.Creature) *rules.Creature {
	own := c.shelf()
	if entry := filed(own, name); entry != nil {
		return entry
	}
	other := filed(own.Other(), name)
	if other != nil && !bestiary.IsSRDs(other) {
		return other
	}
	if name := bestiary.NameIn(own, name); bestiary.InSRD(own, name) {
		return cmp.Or(filed(own, name), c.starter(own, name))
	}
	return cmp.Or(other, c.starter(own.Other(), name))
}

// entryAt returns the entry that a name means, or nil. Callers must not change it.
func (c *call) entryAt(name string) *rules.Creature { return c.entryMeant(name, c.tx.Filed) }

// entryKeys returns the folded names that the bestiary lists, in order.
func (c *call) entryKeys() []string {
	own, all := c.shelf(), c.tx.FiledKeys()
	hidden := func(key string) bool {
		_, found := slices.BinarySearch(all[own], key)
		return found
	}
	keys := slices.Clone(all[own])
	for _, s := range c.allStarters() {
		if key := names.Fold(s.Name); !hidden(key) {
			keys = append(keys, key)
		}
	}
	for _, key := range all[own.Other()] {
		if !hidden(key) && !bestiary.InSRD(own, bestiary.NameIn(own, key)) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}

// spelling returns the name of the entry under one of entryKeys.
func (c *call) spelling(key string) string {
	own := c.shelf()
	if name := cmp.Or(c.tx.FiledName(own, key), combat.RefOf(c.starter(own, key)).Name); name != "" {
		return name
	}
	return c.tx.FiledName(own.Other(), key)
}

func (c *call) suggestEntries(typed string, limit int) []string {
	return names.Of(names.Suggest(typed, c.entryKeys(), limit), c.spelling)
}

// findEntry returns the bestiary entry that typed names. Callers must not change it.
func (c *call) findEntry(typed string) (*rules.Creature, error) {
	if entry := c.entryAt(typed); entry != nil {
		return entry, nil
	}
	keys, singular := c.entryKeys(), strings.TrimSuffix(names.Fold(typed), "s")
	if i, ok := names.Find(typed, keys); ok {
		return c.entryAt(keys[i]), nil
	}
	if entry := c.entryAt(singular); entry != nil {
		return entry, nil
	}
	if other := c.shelf().Other(); bestiary.InSRD(other, typed) &&
		!bestiary.InSRD(c.shelf(), bestiary.NameIn(c.shelf(), typed)) {
		return nil, refusal.Newf("Only the SRD of %s has “%s”. To use it here, fetch that with `/monster import "+
			"source:srd edition:%s`.", other, typed, other)
	}
	near := c.suggestEntries(typed, names.Offered)
	switch {
	case len(near) > 0 && c.hasSRD():
		return nil, names.DidYouMean("bestiary entry", typed, near)
	case len(near) > 0:
		return nil, refusal.Newf("%s %s", names.DidYouMean("bestiary entry", typed, near), errNoSRD)
	case c.hasSRD():
		return nil, refusal.Newf("The bestiary has no “%s”. `/monster import` takes its stat block, and `/monster "+
			"add` its numbers.", typed)
	}
	return nil, refusal.Newf("The bestiary has no “%s”. %s", typed, errNoSRD)
}
