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
	replaced := when(filing == FiledOver, "⚠️ This takes the place of the "+esc(entry.Name)+" that the bestiary had. To keep that one, `/undo` and choose another name.")
	if len(spawned) == 0 {
		card := v.sheet(entry, esc(entry.Name)+" is filed in the bestiary")
		card.tail = []string{replaced, "`/monster spawn` puts it on the table."}
		return v.of(entry, v.change(card, "Filed "+entry.Name))
	}
	first, last := spawned[0], spawned[len(spawned)-1]
	list := first.Name + when(len(spawned) > 1, either(len(spawned) == 2, " and ", " to ")+last.Name)
	card := v.sheet(first, esc(list)+either(len(spawned) == 1, " is", " are")+" on the table")
	card.colour = green
	if slices.ContainsFunc(spawned, func(c *rules.Creature) bool { return c.MaxHP != first.MaxHP }) {
		card.section("Hit points", strings.Join(names.Of(spawned, func(c *rules.Creature) string { return number(c.MaxHP) }), ", "))
	}
	card.tail = []string{
		when(filing == FiledNew, "Also filed in the bestiary, for `/monster spawn`."), replaced,
		when(first.Hidden, "Hidden from players until it acts or joins an encounter."),
		when(len(first.Attacks) == 0, "It has no attacks yet: give it some with `/weapon add who:`, or type `to-hit` and `damage` in `/attack`."),
	}
	r := v.change(card, "Put "+list+" on the table")
	if len(spawned) == 1 {
		return v.of(first, r)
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
	card.add(when(len(monsters) == 0, "None. Try `/monster spawn name:goblin`."))
	return v.reply(card)
}

// Found lists the first of total bestiary entries that a search found.
func (v View) Found(entries []*rules.Creature, total int) Reply {
	card := &card{title: "Bestiary: " + count(total, "monster") + " found", colour: blue}
	for _, c := range entries {
		card.add(dotted(bold(esc(c.Name)), "CR "+c.CR.String(), "AC "+number(c.AC), number(c.MaxHP)+" HP"))
	}
	card.tail = []string{
		when(total > len(entries), fmt.Sprintf("…and %d more. Narrow it with `text` or `cr`.", total-len(entries))),
		either(total == 0, "`/monster import source:srd` adds every SRD monster.", "`/monster spawn` puts one on the table."),
	}
	return v.reply(card)
}

// Forgot confirms that an entry is gone. starter says whether a starter of that name remains.
func (v View) Forgot(name string, starter bool) Reply {
	card := &card{title: esc(name) + " is out of the bestiary", colour: grey}
	card.add("Creatures on the table are unchanged.", when(starter, "The starter monster of that name is used again."))
	return v.change(card, "Forgot "+name)
}

// PasteForm asks for a stat block.
func PasteForm() Reply {
	return Reply{Private: true, Form: &Form{
		ID: tap(PasteBlock).id(), Title: "Import a stat block",
		Labels: []string{"Paste the stat block", "The rest, if it did not fit"},
	}}
}

// Imported says what was read, what was guessed, and what was skipped and why. upgraded are the monsters on the table that it changed.
func (v View) Imported(im statblock.Import, replaced int, upgraded []*rules.Creature) Reply {
	imported := names.Of(im.Monsters, func(m statblock.Monster) string { return m.Name })
	summary := "Imported " + either(len(imported) == 1, imported[0], count(len(imported), "monster"))
	title := esc(summary) + when(len(im.Skipped) > 0, fmt.Sprintf(", skipped %d", len(im.Skipped)))

	card := &card{title: title, colour: green}
	if len(imported) == 1 {
		card = v.sheet(im.Monsters[0].Creature, title)
	} else {
		card.add(esc(few(imported, 12)) + ".")
	}
	var guessed, leftOut []string
	for _, m := range im.Monsters {
		whose := when(len(imported) > 1, m.Name+": ")
		guessed = append(guessed, names.Of(m.Guessed, func(note string) string { return whose + capital(note) + "." })...)
		leftOut = append(leftOut, names.Of(m.LeftOut, func(note string) string { return whose + capital(note) + "." })...)
	}
	var report strings.Builder
	overflow := false
	for _, s := range []section{
		{"Skipped", names.Of(im.Skipped, func(s statblock.Skip) string { return s.Name + ": " + s.Why })}, {"Guessed", guessed}, {"Left out", leftOut},
	} {
		const shown = 8
		fmt.Fprintf(&report, "%s (%d)\n%s\n\n", s.name, len(s.lines), strings.Join(s.lines, "\n"))
		lines := names.Of(s.lines[:min(shown, len(s.lines))], func(line string) string { return "• " + esc(names.Clip(line, 220)) })
		card.section(s.name, append(lines, when(len(s.lines) > shown, fmt.Sprintf("…and %d more, in the attached report.", len(s.lines)-shown)))...)
		overflow = overflow || len(s.lines) > shown
	}
	card.tail = []string{
		esc(strings.Join(im.Remarks, " ")),
		when(replaced > 0, "Updated "+count(replaced, "monster")+" already filed."),
		when(upgraded != nil, "Updated on the table too, wounds kept: "+esc(few(creatureNames(upgraded), 4))+"."),
		"`/monster spawn` puts one on the table, `/monster mend` corrects an action or a trait, and `/undo` takes the import back.",
	}

	r := v.change(card, summary)
	if overflow {
		r.Files = []File{{Name: "import-report.txt", Data: []byte(names.Clip(report.String(), MaxFile/4))}}
	}
	r.Result.Imported, r.Result.Skipped = imported, names.Of(im.Skipped, func(s statblock.Skip) string { return s.Name })
	if len(imported) == 1 {
		return v.of(im.Monsters[0].Creature, r)
	}
	return r
}
