package combat

import (
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Next ends the present turn of an encounter and begins the next.
type Next struct {
	Channel rules.ChannelID `json:"channel"`
	// RunOut is moves on a map with which the turn ends. One that can no longer be made is left out.
	RunOut []Walk `json:"run_out,omitempty"`
}

func (a *Next) do(g *Game) error {
	e := g.needFight(a.Channel)
	for i := range a.RunOut {
		_ = a.RunOut[i].do(g) // it refuses before it changes anything
	}
	if len(e.Order) == 0 {
		return refusal.NobodyJoined.Newf("Nobody has joined yet.")
	}
	if !g.anyoneLeft(e) {
		return refusal.NobodyAble.Newf("Nobody here can take a turn.")
	}
	if e.Turn != 0 && !e.InLair {
		for _, place := range e.Acting() {
			g.endTurn(e, g.need(place.ID))
		}
		if !g.keepTurn(e) {
			g.offerLegendary(e)
		}
	}
	g.advance(e)
	return nil
}

// keepTurn leaves the turn that has just ended still to be had, if time stands still for all others.
func (g *Game) keepTurn(e *Encounter) bool {
	c, i := g.need(e.Turn), e.index(e.Turn, false)
	if i < 0 || !keepsTurn(g.Book, c) {
		return false
	}
	group := e.group(i)
	for j := range group {
		group[j].Acted = e.Round - 1
	}
	return true
}

func keepsTurn(b *rules.Book, c *rules.Creature) bool {
	return len(c.Effects) > 0 && b.Quality(c, rules.KeepsTurn, rules.Occasion{}) != ""
}

func (g *Game) anyoneLeft(e *Encounter) bool {
	return slices.ContainsFunc(e.Order, func(p Place) bool { return !waits(g.Table.Creature(p.ID)) })
}

// FellShort is Who ending its turn on a map with so many squares of its momentum not run out.
type FellShort struct {
	On
	Squares int
}

func (g *Game) endTurn(e *Encounter, c *rules.Creature) {
	g.flee(c)
	g.noteIfSpent(c)
	if c.Seat.Moved && SquaresOwed(c) > 0 && c.HP > 0 && !c.Prone {
		g.tell(&FellShort{On{c}, SquaresOwed(c)})
	}
	if !c.Seat.Moved && c.Momentum > 0 {
		c.Momentum = 0
		g.tell(&MomentumLost{On{c}})
	}
	if !c.Out() {
		g.fire(moment{when: rules.TurnEnd, who: c})
		g.regrow(c)
		g.repeatSaves(c, rules.TurnEnd)
		g.zonesAtTurn(c, rules.OnItsTurnEnd, rules.OnMyTurnEnd)
		g.coolRage(c)
	}
	g.fireForSource(e, c, rules.SourceTurnEnd)
	g.eachAffected(e, func(other *rules.Creature) {
		g.end(other, RanOut, func(effect *rules.Effect) bool { return effect.Last && effect.Anchor == c.ID })
	})
}

// eachAffected visits the combatants that have any effects.
func (g *Game) eachAffected(e *Encounter, visit func(*rules.Creature)) {
	for i := range e.Order {
		if place := &e.Order[i]; !place.Lair && len(g.Table.Creature(place.ID).Effects) > 0 {
			visit(g.need(place.ID))
		}
	}
}

func (g *Game) affords(c *rules.Creature, k *rules.Known) bool {
	_, lacks := g.cost(c, k, 0, 0)
	return lacks == noShortfall
}

// advance gives the turn to the first place that has not had it this round and can take it. With nobody left, it is
// nobody's.
func (g *Game) advance(e *Encounter) {
	for g.anyoneLeft(e) {
		next := e.nextPlace()
		if next < 0 {
			g.startRound(e)
			continue
		}
		e.Step++
		group := e.group(next)
		g.noteEncores(e, group)
		e.Turn, e.InLair = group[0].ID, group[0].Lair
		for i := range group {
			group[i].Acted = e.Round
			if !group[i].Lair && !group[i].Delayed {
				group[i].Surprised = e.Round == 1 && (group[i].Surprised || g.need(group[i].ID).Has(rules.Surprised))
				g.startTurn(e, g.need(group[i].ID))
			}
			group[i].Delayed = false
		}
		if up := slices.IndexFunc(group, func(p Place) bool { return !waits(g.Table.Creature(p.ID)) }); up >= 0 {
			e.Turn = group[up].ID
			g.tell(g.turns.hold(TurnBegan{On{g.need(e.Turn)}, e.InLair}))
			return
		}
		if e.InLair {
			continue
		}
		for _, place := range group {
			g.endTurn(e, g.need(place.ID))
		}
	}
	e.Turn, e.InLair = 0, false
}

// noteEncores gives a second turn to those who are about to have their first of the fight, and have a right to one.
func (g *Game) noteEncores(e *Encounter, group []Place) {
	for i := range group {
		place := &group[i]
		place.Encore = e.Round == 1 && place.Acted == 0 && !place.Lair &&
			g.Book.Quality(g.need(place.ID), rules.TwoFirstTurns, rules.Occasion{}) != ""
	}
}

func (g *Game) startRound(e *Encounter) {
	e.Round++
	g.tell(&RoundBegan{})
	for i := range e.Order {
		if !e.Order[i].Lair {
			g.recoverForRound(g.Table.Creature(e.Order[i].ID))
		}
	}
	g.eachAffected(e, func(c *rules.Creature) {
		g.countRound(c, func(anchor rules.ID) bool { return e.Round > 1 && e.index(anchor, false) < 0 })
	})
}

func (g *Game) recoverForRound(c *rules.Creature) {
	c.Seat.Forfeited = nil
	if c.Out() || !g.Book.Uses(rules.Stagger) {
		return
	}
	if points := g.regainStagger(c, g.Book.RoundRecovery(c)); points > 0 {
		g.tell(&StaggerRegained{On: On{c}, Points: points})
	}
}

func (g *Game) startTurn(e *Encounter, c *rules.Creature) {
	alone := keepsTurn(g.Book, c) // no time passes for the others
	g.eachAffected(e, func(other *rules.Creature) {
		g.countRound(other, func(anchor rules.ID) bool { return anchor == c.ID && (!alone || other == c) })
	})
	if !c.Out() {
		c.Seat = rules.Seat{Channel: e.Channel, Forfeited: c.Seat.Forfeited,
			Footing: rules.Footing{At: c.Seat.At, Aloft: c.Seat.Aloft}}
	}
	if econ := g.Table.Economy(c.ID); econ.Reacted || econ.Reactions > 0 {
		econ.Reacted, econ.Reactions = false, 0
	}
	g.noteLeftover(c)
	g.renew(c)
	if !c.Out() {
		g.zonesAtTurn(c, rules.OnItsTurnStart, rules.OnMyTurnStart)
	}
	g.fireForSource(e, c, rules.SourceTurnStart)
}

// fireForSource opens a moment of a creature's turn for the effects that it has put on anyone.
func (g *Game) fireForSource(e *Encounter, c *rules.Creature, when rules.Moments) {
	if !c.Out() && g.heard(when) {
		g.eachAffected(e, func(other *rules.Creature) {
			g.fire(moment{when: when, who: other, occasion: rules.Occasion{Other: c}})
		})
	}
}

// renew does what a creature's own turn begins with.
func (g *Game) renew(c *rules.Creature) {
	if !c.Out() {
		g.refresh(c, rules.EachTurn)
		g.recharge(c)
	}
	g.fire(moment{when: rules.TurnStart, who: c})
	g.repeatSaves(c, rules.TurnStart)
}

// refresh gives back the uses of one period.
func (g *Game) refresh(c *rules.Creature, period rules.Period) {
	if len(c.Used) == 0 {
		return
	}
	for _, known := range g.Book.Kit(c).Features {
		if known.Per == period || known.Recharge > 0 && period == rules.EachShortRest {
			c.SetUsed(known.Name, 0)
		}
		if known.Per == rules.OneEachShortRest && period == rules.EachShortRest {
			c.SetUsed(known.Name, max(0, min(known.Most, c.UsedOf(known.Name))-1))
		}
	}
}

func (g *Game) recharge(c *rules.Creature) {
	if len(c.Used) == 0 {
		return
	}
	for _, known := range g.Book.Kit(c).Features {
		if known.Recharge == 0 || c.UsedOf(known.Name) == 0 {
			continue
		}
		e := &Regained{On: On{c}, Name: known.Name, Face: g.dice(forOthers, c.ID).IntN(6) + 1}
		g.tell(e)
		if e.Face >= known.Recharge {
			e.Count = 1
			c.SetUsed(known.Name, 0)
		} else if known.Most > 1 { // its uses are parts of one action
			c.SetUsed(known.Name, known.Most)
		}
	}
}

// countRound takes a round off each timed effect that is due.
func (g *Game) countRound(c *rules.Creature, due func(anchor rules.ID) bool) {
	g.end(c, RanOut, func(e *rules.Effect) bool {
		if e.Rounds == 0 && !e.Last || !due(e.Anchor) {
			return false
		}
		if e.Last {
			return true
		}
		e.Rounds--
		e.Last = e.Rounds == 0 && e.AtEnd
		return e.Rounds == 0 && !e.Last
	})
}

// UntrackedRound starts a round for creatures whose table keeps the turns itself. It leaves out those
// whose encounter has begun, or they would have two rounds for one.
type UntrackedRound struct {
	Who []rules.ID `json:"who"`
}

func (a *UntrackedRound) do(g *Game) error {
	g.tell(&RoundBegan{})
	for _, c := range g.needAll(a.Who) {
		if g.fightOf(c) != nil {
			continue
		}
		g.recoverForRound(c)
		if !c.Out() {
			g.fire(moment{when: rules.TurnEnd, who: c})
			g.regrow(c)
		}
		g.repeatSaves(c, rules.TurnEnd)
		g.fire(moment{when: rules.SourceTurnEnd, who: c})
		g.countRound(c, func(rules.ID) bool { return true })
		g.renew(c)
		g.fire(moment{when: rules.SourceTurnStart, who: c})
	}
	return nil
}
