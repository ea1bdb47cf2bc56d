package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// owedSign marks, on the tracker, a creature that has a Concentration check to roll.
const owedSign = "❗"

// concentrationMark is the tracker's sign for a creature's concentration, or "".
func concentrationMark(c *rules.Creature) string {
	switch {
	case len(combat.OwedChecks(c)) > 0:
		return concentrationSign + owedSign
	case c.Has(rules.Concentrating):
		return concentrationSign
	}
	return ""
}

// owedLegend explains the sign, if the tracker's text has it.
func owedLegend(text string) string {
	if strings.Contains(text, owedSign) {
		return owedSign + " owes a check"
	}
	return ""
}

// owedWords says what checks a concentration has waiting, or is "".
func owedWords(e *rules.Effect) string {
	if len(e.Owed) == 0 {
		return ""
	}
	dcs := names.Of(e.Owed, func(check rules.OwedCheck) string { return number(check.DC) })
	return "owes DC " + few(dcs, 3)
}

// owedButtons roll the Concentration checks that any of some creatures owe.
func owedButtons(creatures ...*rules.Creature) (offered buttons) {
	for _, c := range creatures {
		if len(combat.OwedChecks(c)) > 0 && len(offered) < maxInRow {
			label := "Concentration: " + shortName(c.Name, 30)
			offered = append(offered, plainButton(label, tap(Concentrate, 0, int64(c.ID))))
		}
	}
	return offered
}

// squeezeOwed adds a creature's button to a reply that may have no row to spare.
func (r *Reply) squeezeOwed(c *rules.Creature) {
	owed := owedButtons(c)
	for i, row := range slices.Backward(r.Rows) {
		_, isButtons := row.Components[0].(discordgo.Button)
		if isButtons && len(row.Components) < maxInRow {
			r.Rows[i].Components = slices.Concat(row.Components, owed)
			return
		}
	}
	r.offer(owed...)
}

// inOrder lists a fight's creatures in their order.
func inOrder(f combat.Fight) (all []*rules.Creature) {
	for _, place := range f.Order {
		if !place.Lair {
			all = append(all, f.Creatures[place.ID])
		}
	}
	return all
}

// Concentrated shows one creature's Concentration checks against their DCs, up to the first that failed,
// and what ended. cause is the summary of the entry that called for them.
func (v View) Concentrated(c *rules.Creature, p Played, cause string) Reply {
	r := v.concentrated(c, p, "")
	r.Summary = names.Clip(r.Summary+" · after "+cause, MaxSummary)
	return r
}

// ConcentratedLate is Concentrated for checks that count only from now.
func (v View) ConcentratedLate(c *rules.Creature, p Played) Reply {
	return v.concentrated(c, p, "ℹ️ It is too late to play again what came since the damage, so that stands.")
}

func (v View) concentrated(c *rules.Creature, p Played, ifLost string) Reply {
	events := v.told(p.Events)
	first := slices.IndexFunc(events, func(event combat.Event) bool {
		e, ok := event.(*combat.Saved)
		return ok && e.Kind == combat.ConcentrationCheck && e.Who.ID == c.ID
	})
	var lines []string
	var helps buttons
	kept := true
	for _, event := range events[max(0, first):] {
		switch e := event.(type) {
		case *combat.Saved:
			if e.Who.ID == c.ID && e.Kind == combat.ConcentrationCheck {
				lines = append(lines, fmt.Sprintf("DC %d: %s", e.DC, checkWords(&e.Checked)))
				kept = kept && e.Passed
			}
		case *combat.Offered:
			if e.ForConcentration() && e.Save.Who.ID == c.ID && v.mayOffer(e) && len(helps) < maxInRow {
				t := tap(Steady, p.Entry, int64(e.Who.ID), int64(KeyOf(e.Name)))
				helps = append(helps, button(e.Name, discordgo.SuccessButton, t))
			}
		case *combat.Lost:
			if e.Effect.Held && e.Effect.Source == c.ID {
				lines = append(lines, v.lostLine(e))
			}
		case *combat.Rebelled:
			lines = append(lines, rebelledLine(shownName(e.Who)))
		}
	}
	if !kept {
		r := v.happened(c, red, "loses concentration", append(lines, ifLost)...)
		r.offer(helps...)
		return r
	}
	r := v.happened(c, green, "keeps concentration", lines...)
	r.offer(owedButtons(c)...)
	return r
}
