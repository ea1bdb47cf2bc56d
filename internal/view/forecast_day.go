package view

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/forecast"
	"gambeson/internal/names"
	"gambeson/internal/view/chart"
)

// wholeDay sums a day's fights up as one forecast, with what they left out.
func wholeDay(all []*forecast.Forecast) *forecast.Forecast {
	day := *all[0]
	day.LeftOut, day.Doubts = nil, nil
	for _, f := range all {
		day.LeftOut, day.Doubts = slices.Concat(day.LeftOut, f.LeftOut), slices.Concat(day.Doubts, f.Doubts)
	}
	last := all[len(all)-1]
	day.LeftOut, day.Doubts, day.Wipe = distinct(day.LeftOut), distinct(day.Doubts), 1-last.Reached*(1-last.Wipe)
	return &day
}

func dayVerdict(day *forecast.Forecast) string {
	return "The party lives through the day " + chance(1-day.Wipe) + " of the time" + doubtMark(day)
}

// DayForecast shows a day, fight by fight.
func (v View) DayForecast(all []*forecast.Forecast) (Reply, error) {
	day, q := wholeDay(all), all[0].Question()
	card := &card{title: dayVerdict(day), colour: green}
	card.footer = []string{dayAssumptions(q), dotted(thousands(day.Fights)+" days", v.rulesFooter())}
	card.add(esc(few(creatureNames(q.Party), 5)))
	var stacks []chart.Stack
	var alt []string
	for i, f := range all {
		label := number(i+1) + ". " + names.Clip(f.Encounter, 40)
		if f.Fights == 0 {
			card.paragraph(bold(esc(label)) + " · never reached")
			continue
		}
		card.paragraph(bold(esc(label))+" · "+forecastVerdict(f), legLine(f), capital(leftWords(f))+".")
		if f.Rest && i < len(all)-1 {
			card.paragraph("⛺ A short rest")
		}
		stacks = append(stacks, chart.Stack{Label: label, Text: "win " + chance(f.Win), Shares: endings(f)})
		alt = append(alt, label+": "+endingWords(f)+".")
	}
	_, card.colour, _ = judge(slices.MaxFunc(all, func(a, b *forecast.Forecast) int {
		return int(1e6 * (a.Wipe + a.AnyDown - b.Wipe - b.AnyDown))
	}))
	card.caveat(day)
	r := v.reply(card)
	r.Result.Forecasts = all
	png, err := chart.Shares("A day, fight by fight", "On the days that get that far", endingsPanel(stacks...))
	r.illustrate(forecastPNG, strings.Join(alt, " "), png)
	return r, err
}

func legLine(f *forecast.Forecast) string {
	var reached string
	if f.Reached < 1 {
		reached = "reached " + chance(f.Reached)
	}
	return dotted("Win "+bold(chance(f.Win)), "drop "+chance(f.AnyDown), reached, esc(groundWords(f)))
}

// leftWords says what the party has as one of a day's fights ends.
func leftWords(f *forecast.Forecast) string {
	left := []string{chance(1-f.ShareLost()) + " of its HP"}
	if s := f.Spent; s.OfSlots > 0 {
		left = append(left, fmt.Sprintf("%.1f of %s", float64(s.OfSlots)-s.Slots, count(s.OfSlots, "slot")))
	}
	if s := f.Spent; s.OfUses > 0 {
		left = append(left, fmt.Sprintf("%.1f of %s", float64(s.OfUses)-s.Uses, count(s.OfUses, "use")))
	}
	return "it leaves " + and(left)
}

func dayAssumptions(q forecast.Question) string {
	return capital(conduct(q)) + ", paced over the day. The fallen go on with 1 hit point, and a rest spends hit dice."
}
