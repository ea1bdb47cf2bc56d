package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// redact blanks what the audience may not know about an event's target.
func (v View) redact(e campaign.Event) campaign.Event {
	if !v.seesDefence(e.Target.Monster) {
		e.Total -= e.Opening
		e.Opening, e.Stagger, e.Shield, e.Armour, e.Block = 0, 0, 0, 0, 0
	}
	return e
}

// Log shows entries, given newest first, in the order that they happened.
func (v View) Log(entries []campaign.Entry) Reply {
	card := &card{title: "The log", colour: blue, footer: []string{"/log stats · /log export"}}
	var lines []string
	for _, e := range entries {
		line := v.entryLine(e)
		if length(lines...)+length(line) > maxDescription-100 { // the oldest are the ones to lose
			break
		}
		lines = append(lines, line)
	}
	slices.Reverse(lines)
	card.add(lines...)
	if len(entries) == 0 {
		card.add("Nothing has happened yet.")
	}
	return v.reply(card)
}

func (v View) entryLine(e campaign.Entry) string {
	var rolls []string
	dr, stagger := 0, 0
	for _, event := range e.Events {
		if event.Answer { // the line is about the action, and this is somebody else's
			continue
		}
		event = v.redact(event)
		dr, stagger = dr+event.Shield+event.Armour, stagger+event.Stagger
		if event.Kind == campaign.AttackEvent {
			rolls = append(rolls, number(event.Total))
		}
	}
	notes := []string{labelled("rolled ", few(rolls, 5))}
	if dr > 0 {
		notes = append(notes, number(dr)+" DR")
	}
	if stagger > 0 {
		notes = append(notes, number(stagger)+" stagger")
	}
	text := esc(e.Summary) + bracket(notes...) + secretRolls(e)
	switch {
	case e.Undone:
		text = "~~" + text + "~~ undone"
	case !e.Counts():
		text = "~~" + text + "~~ replaced"
	}
	if e.Secret {
		text = lock + " " + text
	}
	return fmt.Sprintf("`%s` %s", e.Label, text)
}

// secretRolls words the events that a public entry has for GMs alone, since its summary cannot.
func secretRolls(e campaign.Entry) string {
	var all []string
	for _, event := range e.Events {
		if e.Secret || !event.Secret {
			continue
		}
		var outcome string
		switch {
		case event.Kind == campaign.HealEvent:
			outcome = "is healed for " + number(event.HP)
		case event.HP > 0:
			outcome = "takes " + number(event.HP)
		case event.Saved:
			outcome = "passes"
		case event.Kind == campaign.SaveEvent:
			outcome = "fails"
		default:
			continue
		}
		all = append(all, esc(event.Target.Name)+" "+outcome+bracket(esc(event.With)))
	}
	if len(all) == 0 {
		return ""
	}
	return " · " + lock + " " + few(all, 4)
}

// EntryChoice labels an entry for the suggestions of /undo.
func EntryChoice(e campaign.Entry) string {
	return names.Clip(fmt.Sprintf("%s %s", e.Label, e.Summary), MaxChoice)
}

func (v View) tallyLines(tallies []campaign.CreatureStats) []string {
	return names.Of(tallies, func(t campaign.CreatureStats) string {
		var attacks []string
		if t.Attacks > 0 {
			attacks = append(attacks, fmt.Sprintf("%d of %d attacks hurt", t.Hits, t.Attacks))
		}
		if t.Criticals > 0 {
			attacks = append(attacks, count(t.Criticals, "critical"))
		}
		dealt := "dealt " + number(t.Dealt) + bracket(attacks...)
		return dotted(bold(esc(shortName(t.Name, 40))), dealt, "took "+number(t.Taken), v.stoppedWords(t))
	})
}

func (v View) stoppedWords(t campaign.CreatureStats) string {
	if !v.seesDefence(t.Monster) {
		return ""
	}
	var layers []string
	if t.Shield > 0 {
		layers = append(layers, "shield "+number(t.Shield))
	}
	if t.Armour > 0 {
		layers = append(layers, "armour "+number(t.Armour))
	}
	if t.Block > 0 {
		layers = append(layers, "Block "+number(t.Block))
	}
	return labelled("damage stopped: ", commas(layers...))
}

// Stats shows each creature's totals.
func (v View) Stats(tallies []campaign.CreatureStats) Reply {
	card := &card{title: "Statistics", colour: blue}
	card.footer = []string{"Undone attacks are left out, and amended ones count as they ended."}
	card.add(v.tallyLines(tallies)...)
	if len(tallies) == 0 {
		card.add("Nobody has been attacked yet.")
	}
	return v.reply(card)
}

// Undone announces an undo, which is as secret as what it takes back. The entry must have its label.
func (v View) Undone(e *campaign.Entry, restored []*rules.Creature) Reply {
	v = v.PrivateIf(e.Secret)
	card := &card{title: "↩️ Undid " + e.Label.String(), colour: grey}
	card.add("~~" + esc(e.Summary) + "~~")
	known := slices.DeleteFunc(slices.Clone(restored), func(c *rules.Creature) bool { return !v.knowsOf(c) })
	card.paragraph(v.briefs(known)...)
	if len(restored) == 1 {
		return v.withCreature(restored[0], v.reply(card))
	}
	return v.reply(card)
}

// Conflict explains why an entry cannot be undone. later is nil if the caller may not see it, and
// changed is the creature that both touched, or nil.
func Conflict(later *campaign.Entry, changed *rules.Creature) error {
	what := "the same thing"
	if changed != nil && !changed.Hidden {
		what = changed.Name
	}
	if later == nil {
		return refusal.Newf("A later, private change to %s would be lost. "+
			"Ask the GM to undo that first, or put things right with `/hp` or `/heal`.", what)
	}
	return refusal.Newf("A later change to %s would be lost: %s, “%s”. "+
		"Undo that first (a GM can, with `/undo entry:%s`), or put things right with `/hp` or `/heal`.",
		what, later.Label, later.Summary, strings.TrimPrefix(later.Label.String(), "#"))
}
