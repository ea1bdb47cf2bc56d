package view

import (
	"fmt"

	"gambeson/internal/rules"
)

// MoveContent asks how far.
type MoveContent struct{ Distances []Distance }

// Distance is a move, with the momentum that it would give.
type Distance struct {
	Feet, Momentum int
	Dash, Flying   bool
}

func (f MoveContent) draw(_ View, p *Panel, c *card, r *Reply) {
	c.title = esc(groupName(p.Group)) + " · Move"
	c.add("How far this turn, in all?")
	if p.Who.Momentum > 0 {
		c.add("Momentum now: " + number(p.Who.Momentum) + ".")
	}
	menu := picker{id: p.menuID(PickFeet), placeholder: "Distance"}
	for _, d := range f.Distances {
		detail := "momentum " + number(d.Momentum)
		if d.Flying {
			detail = dotted("flying", detail)
		}
		if d.Dash {
			detail = dotted("Dash", detail)
		}
		menu.add(number(d.Feet)+" ft", detail, number(d.Feet))
	}
	r.pick(menu)
	r.offer(p.back())
}

// RecoverContent asks which part of the turn to give up.
type RecoverContent struct{ Forfeits []rules.Forfeit }

func (f RecoverContent) draw(v View, p *Panel, c *card, r *Reply) {
	c.title = esc(groupName(p.Group)) + " · Recover"
	c.add("Give up part of the turn to regain stagger.")
	menu := picker{id: p.menuID(PickForfeit), placeholder: "Give up"}
	regain := fmt.Sprintf("Regain %d stagger", v.book.Figure(rules.ForfeitPoints))
	for _, forfeit := range f.Forfeits {
		menu.add(capital(forfeit.Label()), regain, string(forfeit))
	}
	r.pick(menu)
	r.offer(p.back())
}

// GroupActed shows one thing that several creatures did, for which no dice were rolled. what follows their names.
func (v View) GroupActed(group []*rules.Creature, what string) Reply {
	return v.group(group, sky, "· "+what)
}
