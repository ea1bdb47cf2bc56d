package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Filing is what a command did to the bestiary.
type Filing int

// It left it alone, added an entry, or put one in the place of another.
const (
	NotFiled Filing = iota
	FiledNew
	FiledOver
)

// Spawned shows monsters that have come to the table. entry is what they were made from.
func (v View) Spawned(entry *rules.Creature, spawned []*rules.Creature, filing Filing) Reply {
	var replaced string
	if filing == FiledOver {
		replaced = "⚠️ This takes the place of the " + esc(entry.Name) + " that the bestiary had. " +
			"To keep that one, `/undo` and choose another name."
	}
	if len(spawned) == 0 {
		card := v.sheet(entry, esc(entry.Name)+" is filed in the bestiary")
		card.tail = []string{replaced, "`/monster spawn` puts it on the table."}
		return v.withCreature(entry, v.change(card, "Filed "+entry.Name))
	}
	first, last := spawned[0], spawned[len(spawned)-1]
	list, verb := first.Name+" to "+last.Name, " are"
	switch len(spawned) {
	case 1:
		list, verb = first.Name, " is"
	case 2:
		list = first.Name + " and " + last.Name
	}
	card := v.sheet(first, esc(list)+verb+" on the table")
	card.colour = green
	if slices.ContainsFunc(spawned, func(c *rules.Creature) bool { return c.MaxHP != first.MaxHP }) {
		rolled := names.Of(spawned, func(c *rules.Creature) string { return number(c.MaxHP) })
		card.section("Hit points", commas(rolled...))
	}
	if filing == FiledNew {
		card.note("Also filed in the bestiary, for `/monster spawn`.")
	}
	card.note(replaced)
	if first.Hidden {
		card.note("Hidden from players until it acts or joins an encounter.")
	}
	if len(first.Attacks) == 0 {
		card.note("It has no attacks yet: give it some with `/weapon add who:`, " +
			"or type `to-hit` and `damage` in `/attack`.")
	}
	r := v.change(card, "Put "+list+" on the table")
	if len(spawned) == 1 {
		return v.withCreature(first, r)
	}
	return r
}

// OfferToJoin adds the button that brings monsters into the encounter that began at that entry.
func OfferToJoin(r Reply, began int64) Reply {
	r.offer(plainButton("Add monsters", tap(OfferMonsters, began)))
	return r
}

// Monsters lists the monsters on the table.
func (v View) Monsters(monsters []*rules.Creature) Reply {
	card := &card{title: "Monsters on the table", colour: blue}
	card.add(v.briefs(monsters)...)
	if len(monsters) == 0 {
		card.add("None. Try `/monster spawn name:goblin`.")
	}
	return v.reply(card)
}

// Found lists the first of total bestiary entries that a search found, with the figures that the audience may see.
func (v View) Found(entries []*rules.Creature, total int, hasSRD bool) Reply {
	card := &card{title: "Bestiary: " + count(total, "monster") + " found", colour: blue}
	for _, c := range entries {
		figures := []string{bold(esc(c.Name)), "CR " + c.CR.String(), string(c.Type)}
		if v.seesDefence(true) {
			figures = append(figures, "AC "+number(c.AC))
		}
		if v.seesHP(true) {
			figures = append(figures, number(c.MaxHP)+" HP")
		}
		card.add(dotted(figures...))
	}
	if total > len(entries) {
		card.note("…and " + number(total-len(entries)) + " more. Narrow it with `text`, `type` or `cr`.")
	}
	switch {
	case !v.gm:
		card.note("These are the SRD's monsters that this table has, as they are published.")
	case !hasSRD:
		card.note("`/monster import source:srd` adds every SRD monster, and `/monster spawn` puts one on the table.")
	case total > 0:
		card.note("`/monster spawn` puts one on the table.")
	}
	return v.reply(card)
}

// Forgot confirms that an entry is gone. starter says whether a starter of that name remains.
func (v View) Forgot(name string, starter bool) Reply {
	card := &card{title: esc(name) + " is out of the bestiary", colour: grey}
	card.add("Creatures on the table are unchanged.")
	if starter {
		card.add("The starter monster of that name is used again.")
	}
	return v.change(card, "Forgot "+name)
}

// PasteForm asks for a stat block.
func PasteForm() Reply {
	return Reply{Private: true, Form: &Modal{
		ID: tap(PasteBlock).id(), Title: "Import a stat block",
		Labels: []string{"Paste the stat block", "The rest, if it did not fit"},
	}}
}

// Imported says what was read, what was guessed, and what was skipped and why.
// upgraded are the monsters on the table that it changed.
func (v View) Imported(im statblock.Import, replaced int, upgraded []*rules.Creature) Reply {
	imported := names.Of(im.Monsters, func(m statblock.Monster) string { return m.Name })
	summary := "Imported " + count(len(imported), "monster")
	if len(imported) == 1 {
		summary = "Imported " + imported[0]
	}
	title := esc(summary)
	if len(im.Skipped) > 0 {
		title += ", skipped " + number(len(im.Skipped))
	}

	card := &card{title: title, colour: green}
	if len(imported) == 1 {
		card = v.sheet(im.Monsters[0].Creature, title)
	} else {
		card.add(esc(few(imported, 12)) + ".")
	}
	var report strings.Builder
	overflow := false
	for _, s := range importNotes(im) {
		const shown = 8
		fmt.Fprintf(&report, "%s (%d)\n%s\n\n", s.name, len(s.lines), strings.Join(s.lines, "\n"))
		card.section(s.name, bullets(s.lines, shown)...)
		overflow = overflow || len(s.lines) > shown
	}
	card.note(esc(strings.Join(im.Remarks, " ")))
	if replaced > 0 {
		card.note("Updated " + count(replaced, "monster") + " already filed.")
	}
	if upgraded != nil {
		card.note("Updated on the table too, wounds kept: " + esc(few(creatureNames(upgraded), 4)) + ".")
	}
	card.note("`/monster spawn` puts one on the table, `/monster mend` corrects an action or a trait, " +
		"and `/undo` takes the import back.")

	r := v.change(card, summary)
	if overflow {
		r.Files = []File{{Name: "import-report.txt", Data: []byte(names.Clip(report.String(), MaxFile/4))}}
	}
	r.Result.Imported = imported
	r.Result.Skipped = names.Of(im.Skipped, func(s statblock.Skip) string { return s.Name })
	if len(imported) == 1 {
		return v.withCreature(im.Monsters[0].Creature, r)
	}
	return r
}

// importNotes lists what an import skipped, guessed and left out, in plain text.
func importNotes(im statblock.Import) []section {
	var guessed, leftOut []string
	for _, m := range im.Monsters {
		sentence := func(note string) string {
			if len(im.Monsters) > 1 {
				return m.Name + ": " + capital(note) + "."
			}
			return capital(note) + "."
		}
		guessed = append(guessed, names.Of(m.Guessed, sentence)...)
		leftOut = append(leftOut, names.Of(m.LeftOut, sentence)...)
	}
	skipped := names.Of(im.Skipped, func(s statblock.Skip) string { return s.Name + ": " + s.Why })
	return []section{{"Skipped", skipped}, {"Guessed", guessed}, {"Left out", leftOut}}
}
