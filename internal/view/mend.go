package view

import (
	"slices"
	"strings"
	"unicode/utf8"

	"gambeson/internal/importer/statblock"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// MendPart is the form of /monster mend. It carries a Mending's Ticket.
const MendPart Action = "mend"

// Mending is a part of a bestiary entry that is to be retyped or, with no Part, a new one.
type Mending struct {
	Entry, Part, Text string
	Ticket            [3]int64
}

// MendForm opens a part for editing.
func MendForm(m Mending) (Reply, error) {
	if utf8.RuneCountInString(m.Text) > MaxFormText {
		return Reply{}, refusal.Newf(
			"%s is longer than the %d characters that a form holds. Give a shorter one in `text`.", m.Part, MaxFormText)
	}
	const longestTitle = 45
	title := "Add to " + m.Entry
	if m.Part != "" {
		title = "Mend " + m.Entry + "'s " + m.Part
	}
	return Reply{Private: true, Form: &Modal{
		ID: tap(MendPart, m.Ticket[:]...).id(), Title: names.Clip(title, longestTitle),
		Labels: []string{"Write it as a stat block would"}, Text: m.Text,
	}}, nil
}

// Mended shows how an entry reads after a mend. seated are the monsters on the table that it changed.
func (v View) Mended(read statblock.Mended, old, entry *rules.Creature, changed bool, seated []*rules.Creature) Reply {
	summary := "Mended " + entry.Name + "'s " + read.New
	switch {
	case read.New == "":
		summary = "Removed " + entry.Name + "'s " + read.Old
	case read.Old == "":
		summary = "Gave " + entry.Name + " " + read.New
	}
	card := &card{title: esc(summary), colour: green}
	was, now := v.partLines(old), v.partLines(entry)
	card.section("Now", lacking(now, was)...)
	card.section("Was", lacking(was, now)...)
	if !changed {
		card.add("It reads as it did before.")
	}
	notes := slices.Concat(lacking(read.After.Guessed, read.Before.Guessed),
		lacking(read.After.LeftOut, read.Before.LeftOut))
	for _, note := range slices.Concat(read.After.Guessed, read.After.LeftOut) { // what the mend has not put right
		if read.New != "" && strings.Contains(note, read.New) && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	card.section("Check", names.Of(notes, func(note string) string { return "• " + esc(capital(note)) + "." })...)
	where := "In the bestiary"
	if seated != nil {
		where += ", and on " + esc(few(creatureNames(seated), 4))
	}
	card.tail = []string{where + ". `/undo` takes it back."}
	return v.withCreature(entry, v.change(card, summary))
}

// partLines has a line for all that an entry's actions and traits come to.
func (v View) partLines(entry *rules.Creature) []string {
	var lines []string
	for _, a := range v.book.Arsenal(entry) {
		line := v.attackLine(entry, &a)
		if a.Name == a.Base && a.Reminder != "" {
			line += " " + esc(a.Reminder)
		}
		lines = append(lines, line)
	}
	kit := v.book.Kit(entry)
	for _, k := range kit.Features {
		if k.Attack == nil {
			lines = append(lines, featureLine(entry, k))
		}
	}
	lines = append(lines, slotsLine(entry, kit))
	if entry.Spells != nil {
		lines = append(lines, "Spells: "+esc(strings.Join(entry.Spells, ", ")))
	}
	if entry.Gear.Parry != 0 {
		lines = append(lines, "Parry "+signed(entry.Gear.Parry))
	}
	return nonEmpty(lines...)
}

// lacking returns the texts that others does not have.
func lacking(texts, others []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return slices.Contains(others, text) })
}
