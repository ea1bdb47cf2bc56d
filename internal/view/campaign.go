package view

import (
	"cmp"
	"fmt"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var secrecyLines = map[campaign.Secrecy]string{
	campaign.HideHP:   "players see a monster's health in words",
	campaign.HideAll:  "players see a monster's health in words, and none of its ACs, DR, stagger or damage before DR",
	campaign.HideNone: "players see every number",
}

func secrecyWords(s campaign.Secrecy) string {
	s = cmp.Or(s, campaign.HideHP)
	return fmt.Sprintf("Secrecy `%s`: %s.", s, secrecyLines[s])
}

func (v View) rulesCard(title string) *card {
	r := v.book.Rules
	card := &card{title: title, colour: blue, footer: []string{v.rulesFooter()}}
	card.add(r.Name().About())
	if v.book.Uses(rules.EvasionOptions) {
		card.paragraph(v.evasionOptionLines()...)
	}
	return card
}

func (v View) evasionOptionLines() []string {
	r, step := v.book.Rules, number(v.book.Figure(rules.EvasionSize))
	size, unarmoured := step+" for each step from Medium", "Acrobatics and Athletics count double"
	sneak, damageCap := "adds to the attack roll", "off"
	if r.Size == rules.FlatSize {
		size = "flat, ±" + step + " at any distance from Medium"
	}
	if r.Unarmoured == rules.PlainUnarmoured {
		unarmoured = "plain, no doubling"
	}
	if r.Sneak == rules.UnblockableSneak {
		sneak = "unblockable"
	}
	if r.DamageCap {
		damageCap = "on"
	}
	return []string{"Size: " + size, "Unarmoured: " + unarmoured, "Sneak attack: " + sneak, "Damage cap: " + damageCap}
}

// Rules shows the rules in force.
func (v View) Rules() Reply {
	card := v.rulesCard(capital(v.book.Ruleset()) + " rules")
	card.paragraph("The "+v.book.Rules.Edition.String()+" edition.", secrecyWords(v.secrecy))
	departures := v.book.Departures()
	showDifferences(card, departures)
	if departures.Count() == 0 {
		card.note("Nothing departs from the text. A GM changes a number with `/rules tune`.")
	}
	return v.reply(card)
}

// RulesSet confirms a change of rules. optionsGiven says whether any of the evasion options was.
func (v View) RulesSet(optionsGiven bool) Reply {
	summary := "Now playing under the " + string(v.book.Ruleset()) + " rules"
	card := v.rulesCard(summary)
	if optionsGiven && !v.book.Uses(rules.EvasionOptions) {
		card.note("ℹ️ `size`, `unarmoured`, `sneak` and `damage-cap` are saved, but are ignored except under evasion.")
	}
	card.note("Nobody's gear has changed, only how it is read. `/armour show` has your numbers.")
	return v.change(card, summary)
}

// NamedTuning is a ready-made one, with a line on how it plays.
type NamedTuning struct{ Name, About string }

// TuningSet confirms a change to a named tuning, or with the zero one to none.
func (v View) TuningSet(t NamedTuning, d rules.Differences) Reply {
	summary := "Now playing under the " + string(v.book.Ruleset()) + " rules" + labelled(", tuned as ", t.Name)
	card := v.rulesCard(summary)
	card.add(t.About)
	showDifferences(card, d)
	card.note("Nobody's gear has changed, only how it is read. `/undo` takes this back.")
	return v.change(card, summary)
}

// CampaignSet confirms the campaign's settings.
func (v View) CampaignSet(s *campaign.Settings) Reply {
	card := &card{title: "Campaign settings", colour: green}
	gms := "GMs: anyone with Manage Server"
	if s.GMRole != "" {
		gms += ", or the role <@&" + string(s.GMRole) + ">"
	}
	card.add(gms+".", secrecyWords(s.Secrecy))
	return v.change(card, "Changed the campaign's settings")
}

// Bound announces that a channel plays in a campaign, which may be new, or the one that it played in before.
func Bound(now, before campaign.Ref, created bool) Reply {
	card := &card{title: "This channel's campaign", colour: green}
	plays := "This channel and its threads play in " + bold(esc(now.Name))
	if now == before {
		card.add(plays + " already.")
		return Reply{Embed: card.embed(), Private: true}
	}
	card.add(plays + " from now on.")
	if created {
		card.title = "A new campaign"
		card.add("It starts empty, with its own characters, bestiary, rules and log. " +
			"`/campaign set gm-role:` names its GMs.")
	}
	card.add(bold(esc(before.Name)) + " is untouched, and `/campaign use` goes back to it.")
	return Reply{Embed: card.embed()}
}

// Campaigns lists a server's campaigns, and what the reader could bring back.
func (v View) Campaigns(all []campaign.Listing, here campaign.Ref, kept []campaign.Kept) Reply {
	card := &card{title: "Campaigns", colour: blue}
	card.footer = []string{"/campaign create · /campaign use · /campaign restore"}
	for _, l := range all {
		links := names.Of(l.Channels, func(id rules.ChannelID) string { return "<#" + esc(string(id)) + ">" })
		channels := few(links, 5)
		if l.ID == campaign.Main {
			rest := "every channel"
			if len(all) > 1 {
				rest += " not listed"
			}
			channels = and(nonEmpty(channels, rest))
		}
		name := bold(esc(l.Name))
		if l.ID == here.ID {
			name += " (here)"
		}
		card.add(dotted(name, cmp.Or(channels, "no channel")))
	}
	card.section(fmt.Sprintf("Kept for %d days", campaign.KeptDays), names.Of(kept, keptLine)...)
	return v.reply(card)
}
