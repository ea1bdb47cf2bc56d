package commands

import (
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/forecast"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file settles the map that a forecast is played on. With no word on it, that is the open field.

// chooseGround reads the options `map`, `distance` and `area`.
func (c *call) chooseGround(q *forecast.Question) error {
	q.Area, q.Distance = c.number("area"), c.number("distance")
	if c.has("map") {
		m, err := c.findMap(c.text("map"))
		if err != nil {
			return err
		}
		layForecast(q, m)
	}
	return q.CheckGround(q.Map != nil)
}

// layForecast takes nil for no map.
func layForecast(q *forecast.Question, m *campaign.Map) {
	q.NoMap = m == nil
	if m != nil {
		q.Map, q.MapName = m.Compiled(), m.Name
	}
}

// asPrepared has the monsters stand as they are set out, if the encounter has a map and the options name no other.
func (c *call) asPrepared(p *campaign.Prepared) (forecast.Question, error) {
	q, err := c.against(p.Monsters)
	if err != nil || p.Map == "" || !q.KeepsTo(p.Map) {
		return q, err
	}
	r, err := c.rehearse(p)
	if err != nil {
		return q, err
	}
	var places []*grid.Position
	for _, m := range r.monsters {
		places = append(places, m.Seat.At)
	}
	layForecast(&q, r.laid)
	q.SetOut(places)
	return q, nil
}

// asItLies keeps a running fight on its own map or, unless a distance is given, without one.
func (c *call) asItLies(q *forecast.Question, f combat.Fight) {
	laid := c.tx.Laid(f.Channel)
	switch {
	case laid == nil:
		q.NoMap = q.Map == nil && q.Distance == 0
	case q.KeepsTo(laid.Name):
		layForecast(q, laid)
		q.Placed = &f.Field
		q.Unplace(func(member *rules.Creature) bool { return member.Seat.Channel != f.Channel })
	}
}
