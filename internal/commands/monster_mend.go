package commands

import (
	"cmp"
	"hash/fnv"
	"slices"

	"gambeson/internal/importer/bestiary"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func monsterMendCommand() Command {
	parts := func(c *call, typed string) []Choice {
		entry, err := c.entryToMend(c.Options["name"])
		if err != nil {
			return nil
		}
		return suggestFrom(typed, statblock.Parts(entry))
	}
	return command("mend", "Retype, add or remove an action or a trait, in the bestiary and on the table", monsterMend,
		entryOption("name", "Which monster").required(),
		text("part", "Which attack, action or trait. With no text, it opens in a form").suggesting(parts),
		Option{Name: "text", About: "As a stat block has it: Bite. +5 to hit, 1d8+3 piercing", Max: view.MaxFormText},
		oneOf("kind", "Where it stands in the block, if that is new or wrong", statblock.Headings...),
		flag("remove", "Remove the part"),
	)
}

// entryToMend also takes the name of a monster on the table, for the entry that it was seated from.
func (c *call) entryToMend(typed string) (*rules.Creature, error) {
	if entry := c.entryAt(typed); entry != nil {
		return entry, nil
	}
	entry, err := c.findEntry(typed)
	if err == nil {
		return entry, nil
	}
	seated, notSeated := c.find(typed)
	if notSeated != nil || !seated.IsMonster() {
		return nil, err
	}
	entry = c.entryAt(seated.EntryName())
	if entry == nil {
		return nil, refusal.Newf("%s is not in the bestiary. File it with `/monster edit file:true`, and then mend it.",
			seated.Name)
	}
	return entry, nil
}

func monsterMend(c *call) (view.Reply, error) {
	entry, err := c.entryToMend(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	edit := statblock.Edit{Text: c.text("text"), Heading: statblock.Heading(c.text("kind"))}
	if c.flag("remove") && (!c.has("part") || c.has("text")) {
		return view.Reply{}, refusal.Newf("To remove something, name it in `part` and leave `text` out.")
	}
	if c.has("part") {
		parts := statblock.Parts(entry)
		i, err := names.Pick("action or trait of "+entry.Name, c.text("part"), parts)
		if err != nil {
			return view.Reply{}, refusal.Newf("%s To add one, leave `part` out and begin `text` with its name.", err)
		}
		edit.Part = parts[i]
	}
	if c.has("text") || c.flag("remove") {
		return c.mend(entry, edit)
	}
	form := view.Mending{Entry: entry.Name, Part: edit.Part}
	heading := slices.Index(statblock.Headings, edit.Heading)
	form.Ticket = [3]int64{nameHash(entry.Name), nameHash(edit.Part), int64(heading)}
	if edit.Part != "" {
		form.Text = statblock.Paragraph(entry, edit.Part)
	}
	return view.MendForm(form)
}

// nameHash stands for a name in a form's id, which has no room for the name itself.
func nameHash(name string) int64 {
	hash := fnv.New64a()
	hash.Write([]byte(names.Fold(name)))
	return int64(hash.Sum64() >> 1)
}

func mendSubmitted(c *call) (view.Reply, error) {
	among := func(all []string, hash int64) int {
		return slices.IndexFunc(all, func(name string) bool { return nameHash(name) == hash })
	}
	gone := refusal.Newf("That has gone from the bestiary since the form was opened. Run `/monster mend` again.")
	keys := c.entryKeys()
	i := among(keys, c.tap.Args[0])
	if i < 0 {
		return view.Reply{}, gone
	}
	entry := c.entryAt(keys[i])
	parts := append(statblock.Parts(entry), "")
	i = among(parts, c.tap.Args[1])
	if i < 0 {
		return view.Reply{}, gone
	}
	edit := statblock.Edit{Part: parts[i], Text: c.chosen()}
	if kind := c.tap.Args[2]; kind >= 0 && kind < int64(len(statblock.Headings)) {
		edit.Heading = statblock.Headings[kind]
	}
	if edit.Text == "" {
		return view.Reply{}, refusal.Newf("That is empty. To remove a part, use `/monster mend` with `remove:true`.")
	}
	return c.mend(entry, edit)
}

func (c *call) mend(entry *rules.Creature, edit statblock.Edit) (view.Reply, error) {
	read, err := statblock.Mend(entry, edit)
	if err != nil {
		return view.Reply{}, err
	}
	parts := slices.DeleteFunc([]string{read.Old, read.New}, func(name string) bool { return name == "" })
	next := entry.Clone()
	changed := bestiary.Revision{Old: read.Before.Sheet, New: read.After.Sheet, Mended: parts}.Apply(next)
	next.Origin.Text = read.Text
	if err := next.Validate(); err != nil {
		return view.Reply{}, err
	}
	seated := c.revise(c.tx.SeatedByEntry()[names.Fold(entry.Name)], entry, next, parts...)
	reply := c.view().Private().Mended(read, entry, next, changed, seated)
	return reply, c.fileEntry(next)
}

// revise carries a change to an entry over to monsters seated from it, and returns those that it changed.
func (c *call) revise(seated []store.Listing, old, next *rules.Creature, mended ...string) (changed []*rules.Creature) {
	for _, m := range c.tx.Revising(seated) {
		if m.Origin.Shelf == next.Origin.Shelf && bestiary.Upgrade(m, old, next, mended...) {
			changed = append(changed, m)
		}
	}
	return changed
}

// upgradeSeated gives monsters on the table the entries that are about to take the place of their own.
func (c *call) upgradeSeated(entries []*rules.Creature) (changed []*rules.Creature) {
	seated := c.tx.SeatedByEntry()
	for _, entry := range entries {
		if copies := seated[names.Fold(entry.Name)]; copies != nil {
			old := cmp.Or(c.tx.Filed(entry.Origin.Shelf, entry.Name), c.starter(entry.Origin.Shelf, entry.Name))
			changed = append(changed, c.revise(copies, old, entry)...)
		}
	}
	return changed
}
