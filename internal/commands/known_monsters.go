package commands

import (
	"slices"

	"gambeson/internal/importer/bestiary"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Players may name the SRD's monsters and those that they can see. Whatever else the bestiary holds makes no
// difference to what they are offered or told, in a refusal least of all.

// knownEntry returns the bestiary's monster of exactly this name as the caller may know it, or nil.
// Callers must not change it.
func (c *call) knownEntry(name string) *rules.Creature {
	if c.gm {
		return c.entryAt(name)
	}
	return c.entryMeant(name, func(shelf rules.Edition, name string) *rules.Creature {
		return bestiary.SRDMonster(c.tx.Filed(shelf, name))
	})
}

// keepSRD has an entry that is about to be filed remember the SRD's monster whose place it takes.
func (c *call) keepSRD(entry *rules.Creature) {
	entry.Origin.SRD = ""
	if bestiary.InSRD(entry.Origin.Shelf, entry.Name) && bestiary.SRDText(entry) == "" {
		entry.Origin.SRD = bestiary.SRDText(c.tx.Filed(entry.Origin.Shelf, entry.Name))
	}
}

// fileEntry puts one entry into the bestiary.
func (c *call) fileEntry(entry *rules.Creature) error {
	c.keepSRD(entry)
	_, err := c.tx.File(entry)
	return err
}

// suggestFoes offers creatures on the table and then the bestiary, of which players are offered the starters.
func suggestFoes(c *call, typed string) []Choice {
	all := listedNames(c.listed(anyone))
	entries := names.Of(c.allStarters(), func(s *rules.Creature) string { return s.Name })
	if c.gm {
		entries = c.suggestEntries(typed, view.MaxChoices)
	}
	entries = slices.DeleteFunc(entries, func(name string) bool { return slices.Contains(all, name) })
	return suggestFrom(typed, append(all, entries...))
}

// findFoe prefers an exact name, on the table and then in the bestiary, to one that typed only begins.
func (c *call) findFoe(typed string) (*rules.Creature, error) {
	creature, err := c.find(typed)
	if err == nil && names.Same(creature.Name, typed) {
		return creature, nil
	}
	if entry := c.knownEntry(typed); entry != nil {
		return entry, nil
	}
	if group := members(c.listed(anyone), typed); len(group) > 0 {
		return c.creature(group[0].ID)
	}
	offered := names.Of(suggestFoes(c, typed), func(choice Choice) string { return choice.Value })
	i, err := names.Pick("creature or bestiary entry", typed, offered)
	if err != nil {
		return nil, err
	}
	return c.findFoe(offered[i]) // an exact name this time
}

const beast rules.CreatureType = "beast"

// formNames lists the shapes that are offered: the starters that are beasts.
func (c *call) formNames() []string {
	var all []string
	for _, starter := range c.allStarters() {
		if starter.Type == beast {
			all = append(all, starter.Name)
		}
	}
	return all
}

// findForm returns a copy of the creature that typed names, for another to turn into. A player's must be a beast.
func (c *call) findForm(typed string) (*rules.Creature, error) {
	find := c.findBeast
	if c.gm {
		find = c.findEntry
	}
	found, err := find(typed)
	if err != nil {
		return nil, err
	}
	form := found.Fresh()
	form.Origin = rules.Origin{Read: found.Origin.Read}
	return form, nil
}

func (c *call) findBeast(typed string) (*rules.Creature, error) {
	if entry := c.knownEntry(typed); entry != nil && entry.Type == beast {
		return entry, nil
	}
	for _, m := range c.tx.Creatures(c.listed(isMonster)) {
		kind, _ := names.Group(m.Name)
		if m.OwnSheet().Type == beast && (names.Same(m.Name, typed) || names.Same(kind, typed)) {
			return c.copyBeast(m, kind)
		}
	}
	offered := c.formNames()
	i, err := names.Pick("beast", typed, offered)
	if err != nil {
		return nil, refusal.Newf("%s You may name a beast on the table, or any of the SRD's once a GM has run "+
			"`/monster import source:srd`. For another, ask your GM to do this for you.", err)
	}
	return c.knownEntry(offered[i]), nil
}

// copyBeast returns the shape of a beast on the table. Its sheet comes with it, so that is taken only
// in the open, and without the traits that are the GM's to judge.
func (c *call) copyBeast(m *rules.Creature, kind string) (*rules.Creature, error) {
	if !c.reader().SeesDefence(true) {
		return nil, refusal.Newf("The GM keeps monsters' numbers secret here, and the shape of %s would give them "+
			"away. Ask your GM to do this for you.", m.Name)
	}
	if c.flag("secret") && !c.reader().SeesHP(true) {
		return nil, refusal.Newf("The shape of %s shows you its sheet, so the GM must see you take it. "+
			"Leave `secret` out.", m.Name)
	}
	form := m.Fresh()
	form.ID, form.Name, form.Seat, form.Summoned = 0, kind, rules.Seat{}, rules.Summoning{}
	form.Traits = slices.DeleteFunc(slices.Clone(form.Traits), func(f *rules.Feature) bool { return !f.Played() })
	return form, nil
}
