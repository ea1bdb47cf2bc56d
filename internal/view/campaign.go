package view

import (
	"cmp"
	"fmt"
	"strings"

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
		step := number(v.book.Figure(rules.EvasionSize))
		card.paragraph(
			"Size: "+either(r.Size == rules.FlatSize, "flat, ±"+step+" at any distance from Medium", step+" for each step from Medium"),
			"Unarmoured: "+either(r.Unarmoured == rules.PlainUnarmoured, "plain, no doubling", "Acrobatics and Athletics count double"),
			"Sneak attack: "+either(r.Sneak == rules.UnblockableSneak, "unblockable", "adds to the attack roll"),
			"Damage cap: "+either(r.DamageCap, "on", "off"),
		)
	}
	return card
}

// Rules shows the rules in force.
func (v View) Rules() Reply {
	card := v.rulesCard(capital(v.book.Ruleset()) + " rules")
	card.paragraph(secrecyWords(v.secrecy))
	departures := v.book.Departures()
	showDifferences(card, departures)
	card.tail = []string{when(departures.Count() == 0, "Nothing departs from the text. A GM changes a number with `/rules tune`.")}
	return v.reply(card)
}

// RulesSet confirms a change of rules. optionsGiven says whether any of the evasion options was.
func (v View) RulesSet(optionsGiven bool) Reply {
	summary := "Now playing under the " + string(v.book.Ruleset()) + " rules"
	card := v.rulesCard(summary)
	card.tail = []string{
		when(optionsGiven && !v.book.Uses(rules.EvasionOptions), "ℹ️ `size`, `unarmoured`, `sneak` and `damage-cap` are saved, but are ignored except under evasion."),
		"Nobody's gear has changed, only how it is read. `/armour show` has your numbers.",
	}
	return v.change(card, summary)
}

// CampaignSet confirms the campaign's settings.
func (v View) CampaignSet(s *campaign.Settings) Reply {
	card := &card{title: "Campaign settings", colour: green}
	card.add("GMs: anyone with Manage Server"+when(s.GMRole != "", ", or the role <@&"+string(s.GMRole)+">")+".", secrecyWords(s.Secrecy))
	return v.change(card, "Changed the campaign's settings")
}

// Bound announces that a channel plays in a campaign, which may be new, or the one that it played in before.
func Bound(now, before campaign.Ref, created bool) Reply {
	card := &card{title: either(created, "A new campaign", "This channel's campaign"), colour: green}
	card.add("This channel and its threads play in " + bold(esc(now.Name)) + either(now == before, " already.", " from now on."))
	card.add(when(created, "It starts empty, with its own characters, bestiary, rules and log. `/campaign set gm-role:` names its GMs."))
	card.add(when(now != before, bold(esc(before.Name))+" is untouched, and `/campaign use` goes back to it."))
	return Reply{Embed: card.embed(), Private: now == before}
}

// Campaigns lists a server's campaigns, and what the reader could bring back.
func (v View) Campaigns(all []campaign.Listing, here campaign.Ref, kept []campaign.Kept) Reply {
	card := &card{title: "Campaigns", colour: blue, footer: []string{"/campaign create · /campaign use · /campaign restore"}}
	for _, l := range all {
		channels := few(names.Of(l.Channels, func(id rules.ChannelID) string { return "<#" + esc(string(id)) + ">" }), 5)
		if l.ID == campaign.Main {
			channels = strings.Join(present(channels, either(len(all) == 1, "every channel", "every channel not listed")), " and ")
		}
		card.add(dotted(bold(esc(l.Name))+when(l.ID == here.ID, " (here)"), cmp.Or(channels, "no channel")))
	}
	card.section(fmt.Sprintf("Kept for %d days", campaign.KeptDays), names.Of(kept, keptLine)...)
	return v.reply(card)
}
