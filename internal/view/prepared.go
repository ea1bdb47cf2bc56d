package view

import (
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

func troopWords(p *campaign.Prepared) string {
	return strings.Join(names.Of(p.Monsters, campaign.Troop.String), ", ")
}

// Prepared confirms an encounter that has been put together. replaced says that there was one of its name.
func (v View) Prepared(p *campaign.Prepared, replaced bool) Reply {
	card := &card{title: esc(p.Name) + " is prepared", colour: green}
	if replaced {
		card.title += " afresh"
	}
	card.add(esc(troopWords(p)), esc(p.Notes))
	card.tail = []string{"`/encounter start` with this `name` seats them all."}
	return v.change(card, "Prepared "+p.Name+": "+troopWords(p))
}

// PreparedWith puts the confirmation above the encounter's forecast.
func PreparedWith(prepared, forecast Reply, p *campaign.Prepared) Reply {
	forecast.Summary = prepared.Summary
	forecast.Content = bold(prepared.Embed.Title) + ". `/encounter start` with this `name` seats them all." +
		labelled("\n", names.Clip(esc(p.Notes), 1500))
	return forecast
}

// PreparedWithout adds to the confirmation why it has no forecast.
func PreparedWithout(prepared Reply, why error) Reply {
	prepared.Embed.Description += "\n\n" + strings.Replace(Refusal(why).Content, " ", " No forecast. ", 1)
	return prepared
}

// PreparedList shows a campaign's prepared encounters, with less about each the more there are.
func (v View) PreparedList(all []*campaign.Prepared) Reply {
	card := &card{title: count(len(all), "prepared encounter"), colour: sky}
	room := roomForLines / max(1, len(all))
	for _, p := range all {
		line := bold(esc(p.Name))
		if room > 2*len(line) {
			line += names.Clip(": "+dotted(esc(troopWords(p)), esc(p.Notes)), room-len(line))
		}
		card.add(line)
	}
	if len(all) == 0 {
		card.note("Put one together with `/encounter prepare name:Bridge monsters:Troll, 4 Goblin`.")
	} else {
		card.note("`/forecast fight encounter:` tries one, and `/encounter start name:` seats it.")
	}
	return v.reply(card)
}

// Unprepared confirms that a prepared encounter is gone.
func (v View) Unprepared(p *campaign.Prepared) Reply {
	card := &card{title: esc(p.Name) + " is forgotten", colour: grey}
	card.add("It was " + esc(troopWords(p)) + ". `/undo` brings it back.")
	return v.change(card, "Forgot the prepared encounter "+p.Name)
}

// StartedPrepared opens an encounter whose monsters have joined. Its name and its notes are for the GM alone.
func (v View) StartedPrepared(f Fight, p *campaign.Prepared) Reply {
	r := v.Started(f)
	r.Summary = names.Clip("Started an encounter with "+troopWords(p), MaxSummary)
	if p.Notes != "" {
		card := &card{title: "Your notes on " + esc(p.Name), colour: sky}
		card.add(esc(p.Notes))
		r.Then = append(r.Then, v.Private().reply(card))
	}
	return r
}

// OfferToClear adds to the end of a fight a button that takes its defeated monsters off the table, if it has any.
func OfferToClear(r Reply, f combat.Fight) Reply {
	var first, last rules.ID
	for id, c := range f.Creatures {
		if c.Life() == rules.Defeated {
			last = max(last, id)
			if first == 0 || id < first {
				first = id
			}
		}
	}
	if first != 0 {
		r.offer(plainButton("Clear the defeated", tap(ClearDefeated, int64(first), int64(last))))
	}
	return r
}

// OfferToRetry adds to a change of the rules a button that forecasts a prepared encounter before it and after.
// The button names no encounter.
func OfferToRetry(r Reply, entry int64) Reply {
	r.offer(plainButton("Forecast before and after", tap(OfferRetrial, entry)))
	return r
}

// RetrialMenu asks which prepared encounter to forecast.
func RetrialMenu(entry int64, all []*campaign.Prepared) Reply {
	var choices []choice
	for _, p := range all {
		choices = append(choices, choice{p.Name, troopWords(p), p.Name})
	}
	return menu("Which encounter?", tap(ChooseRetrial, entry), false, choices)
}
