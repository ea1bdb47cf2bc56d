package statblock

import (
	"cmp"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file reads how many creatures fit inside a monster, and how many missiles it has.

// swallowed is what wordings.txt calls the effect of a swallow.
const swallowed = "Swallowed"

var (
	barredWhenFull = pattern(`can't use (\w+) while it has a swallowed|While swallowing [^.]* can't use (\w+)`)
	roomBySize     = pattern(`can hold (?:only )?one Large creature or up to four [^.]*\.`)
	stockOfSpikes  = pattern(`(?i)has (twenty-four|\d{1,2}) tail spikes`)
	soManyTendrils = pattern(`(?i)up to (six|\d{1,2}) tendrils at a time`)
)

// readRoom bars a swallow, and any attack that the paragraph says, while the monster is full.
func (m *Monster) readRoom(p *paragraph) {
	limit := func(only **rules.Requirement, room int, inside string) {
		limited := *cmp.Or(*only, &rules.Requirement{})
		limited.Room, limited.Inside, *only = room, inside, &limited
	}
	if barred := barredWhenFull.FindStringSubmatch(p.words); barred != nil && m.Saved(barred[1]+barred[2]) != nil {
		limit(&m.Saved(barred[1]+barred[2]).Only, 1, swallowed)
	}
	if words, a := roomBySize.FindString(p.words), m.Saved("Engulf"); words != "" && a != nil {
		a.Riders = append(a.Riders, rules.Step{Remind: names.Clip("It "+words, rules.MaxReminder)})
	}
	room, inside := p.Room(), p.title
	if room == 0 {
		return
	}
	if strings.Contains(p.words, "swallowed") {
		inside = swallowed
	}
	if a := m.Saved(p.title); a != nil && a.Save != nil {
		limit(&a.Only, room, inside)
	}
	for _, f := range m.Traits {
		if f.Name == p.title {
			limit(&f.Only, room, inside)
		}
	}
}

// readStock gives a manticore's Tail Spike as many uses as it has spikes, and a roper as many grips as tendrils.
func (m *Monster) readStock(p *paragraph) {
	stock, a := stockOfSpikes.FindStringSubmatch(p.words), m.Saved("Tail Spike")
	if stock != nil && a != nil {
		a.Uses = rules.Number(cmp.Or(scalar(stock[1]).Int(), 24))
	}
	tendrils, a := soManyTendrils.FindStringSubmatch(p.words), m.Saved("Tendril")
	if tendrils != nil && a != nil {
		limited := *cmp.Or(a.Only, &rules.Requirement{})
		limited.Holds, a.Only = cmp.Or(scalar(tendrils[1]).Int(), 6), &limited
	}
}
