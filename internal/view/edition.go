package view

import (
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var editionAbout = map[rules.Edition]string{
	rules.Edition2014: "Fifth edition as it was first printed.",
	rules.Edition2024: "The revised rules, with weapon masteries.",
}

func (v View) editionStep() string {
	edition := v.book.Rules.Edition
	return stepDone(edition.String()+" edition.", editionAbout[edition])
}

func editionChoices() (all []choice) {
	for _, e := range rules.Editions {
		all = append(all, choice{label: e.String() + " edition", detail: editionAbout[e], value: e.String()})
	}
	return all
}

// editionWords names a creature's edition, unless that is the first at a table that plays the first.
func (v View) editionWords(c *rules.Creature) string {
	if c.Edition == rules.Edition2014 && v.book.Rules.Edition == rules.Edition2014 {
		return ""
	}
	return c.Edition.String() + " edition"
}

// EditionSet confirms a change of the campaign's edition, and names the characters who go on in the other.
func (v View) EditionSet(characters []*rules.Creature) Reply {
	edition := v.book.Rules.Edition
	summary := "Now playing the " + edition.String() + " edition, under the " + string(v.book.Ruleset()) + " rules"
	card := v.rulesCard(summary)
	card.paragraph("Conditions, weapons, rests and the other general rules now follow " + edition.String() +
		", and so do new characters and monsters. No sheet has changed.")
	others := slices.DeleteFunc(slices.Clone(characters),
		func(c *rules.Creature) bool { return c.OwnSheet().Edition == edition })
	if len(others) > 0 {
		who := few(names.Of(others, func(c *rules.Creature) string { return esc(names.Clip(c.Name, 24)) }), 8)
		card.note("ℹ️ Still with the classes and spells of " + edition.Other().String() + ": " + who +
			". `/character edit edition:" + edition.String() + "` changes a sheet.")
	}
	return v.change(card, summary)
}

// undatedNote tells a character that was imported before there were two editions how to have the later.
func undatedNote(c *rules.Creature) string {
	if !c.Origin.Undated() {
		return ""
	}
	return "ℹ️ This was imported as a 2014 character. If its file is of 2024, import it again. " +
		"`/character edit edition:` also settles which it is."
}
