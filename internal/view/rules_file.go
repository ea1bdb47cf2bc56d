package view

import (
	"fmt"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func settingChange(c rules.Change[string]) string {
	return "`" + c.Name + "` " + c.Before + " → " + bold(c.After)
}

func materialChange(c rules.Change[*int]) string {
	switch {
	case c.After == nil:
		return capital(c.Name) + ": removed"
	case c.Before == nil:
		return capital(c.Name) + ": DR " + bold(number(*c.After))
	}
	return capital(c.Name) + ": DR " + arrow(number(*c.Before), number(*c.After))
}

// armourChange gives all of a new armour, and of any other the columns that differ.
func armourChange(c rules.Change[*rules.ArmourRow]) string {
	name := capital(rules.Armour(c.Name).Label()) + ": "
	if c.After == nil {
		return name + "removed"
	}
	var parts []string
	for _, column := range []func(rules.ArmourRow) string{
		func(row rules.ArmourRow) string { return row.Build.String() },
		dodgeColumns,
		func(row rules.ArmourRow) string { return "Block " + number(row.Block) },
		plainColumns,
	} {
		if now := column(*c.After); c.Before == nil {
			parts = append(parts, now)
		} else if was := column(*c.Before); was != now {
			parts = append(parts, arrow(was, now))
		}
	}
	return name + dotted(parts...)
}

func homebrewLines(changes []rules.Change[*rules.Feature]) []string {
	var added, changed, removed []string
	for _, c := range changes {
		switch {
		case c.Before == nil:
			added = append(added, esc(c.Name))
		case c.After == nil:
			removed = append(removed, esc(c.Name))
		default:
			changed = append(changed, esc(c.Name))
		}
	}
	const most = 20
	return []string{
		labelled("New: ", few(added, most)),
		labelled("Changed: ", few(changed, most)),
		labelled("Removed: ", few(removed, most)),
	}
}

// showDifferences puts the armour last, since that is the list that may be too long to fit.
func showDifferences(card *card, d rules.Differences) {
	card.section("Ruleset", names.Of(d.Options, settingChange)...)
	card.section("Tuned", names.Of(d.Tunables, settingChange)...)
	card.section("Spells and features", homebrewLines(d.Homebrew)...)
	card.section("Materials", names.Of(d.Materials, materialChange)...)
	card.section("Armour", names.Of(d.Armours, armourChange)...)
}

// RulesExported hands the rules over.
func (v View) RulesExported(file []byte) Reply {
	card := &card{title: "Your rules", colour: blue, footer: []string{v.rulesFooter()}}
	card.add("The file has only what departs from the defaults. " +
		"Edit it or pass it on: `/rules import` reads it at any table.")
	r := v.reply(card)
	r.Files = []File{{Name: "gambeson-rules.yaml", Data: file}}
	return r
}

// SameRules answers a file that would change nothing.
func SameRules() Reply {
	const same = "That file has the very rules that you play under, so there is nothing to change."
	return Reply{Content: same, Private: true}
}

// AskToImportRules asks before the rules are replaced by the file that was staged under ticket.
// fingerprint is that of the rules in force.
func (v View) AskToImportRules(change RulesChange, d rules.Differences, ticket, fingerprint int64) Reply {
	card := &card{title: "Replace the rules? " + count(d.Count(), "difference"), colour: orange}
	showDifferences(card, d)
	change.SampleRound.show(card)
	card.note("The file takes the place of the rules whole: what it leaves out goes back to the default. " +
		"`/undo` takes it back.")
	r := v.reply(card)
	r.offer(button("Confirm", discordgo.PrimaryButton, tap(ConfirmRules, ticket, fingerprint)),
		plainButton("Cancel", tap(CancelRules, ticket)))
	return r
}

// RulesImported tells the table what has changed.
func (v View) RulesImported(d rules.Differences) Reply {
	card := &card{title: "The rules have changed", colour: green, footer: []string{v.rulesFooter()}}
	showDifferences(card, d)
	return v.change(card, fmt.Sprintf("Imported a rules file, with %s", count(d.Count(), "difference")))
}
