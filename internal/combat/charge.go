package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has what a creature's own movement brings about on a map: a charge, a blow at the end of a move that a
// feature grants, and the dragging of those whom it holds.

// charge makes a strike its attack's charge, if the attacker has just run far enough straight at the target.
func (g *Game) charge(s *rules.Strike, attacker, target *rules.Creature) {
	if s.Charge == nil || g.offTurn(attacker) || target != nil && s.Charge.Outsized(target) {
		return
	}
	if b, onMap := g.Space(attacker, target).(*Board); onMap && b.runAt(attacker, target) >= s.Charge.Run {
		s.TakeCharge()
	}
}

// runAt returns the feet at the end of a creature's path in this turn in which every step took it nearer to another.
func (b *Board) runAt(c, target *rules.Creature) (feet int) {
	trail := b.Fight.Field.Trail
	if b.Fight.Field.Mover != c.ID || len(trail) == 0 || trail[len(trail)-1] != *c.Seat.At {
		return 0
	}
	away := func(at grid.Position) int { return b.Distance(b.BoxAt(c, at), b.Box(target)) }
	for i := len(trail) - 1; i > 0 && away(trail[i-1]) > away(trail[i]); i-- {
		feet += grid.Feet
	}
	return min(feet, c.Seat.Squares*grid.Feet) // an earlier turn's path is still the latest, if nobody has moved since
}

// moveFirst grants the move that a feature opens with, and has its user spend that on closing with its target.
func (g *Game) moveFirst(a *aim) {
	if move := a.known.OpeningMove(); move != nil && a.user.Seat.At != nil {
		g.grantMove(a.user, move)
		a.approach = true
	}
}

// holding returns the effect by which one creature has another in its grip or its belly, or nil.
func holding(holder, c *rules.Creature) *rules.Effect {
	for i := range c.Effects {
		e := &c.Effects[i]
		swallowed := e.Ends&(rules.EndsWithSourceOut|rules.EndsAsSourceDrops) != 0 && e.Brings("restrained")
		if e.Source == holder.ID && !e.Magic && (e.Brings(rules.Grappled) || swallowed) {
			return e
		}
	}
	return nil
}

// burden tells a mover of what its own nature and its holds do to its way. To drag another halves its speed, unless
// that one is two sizes smaller.
func (b *Board) burden(c *rules.Creature, m *grid.Mover) {
	has := func(q rules.Quality) bool { return b.game.Book.Quality(c, q, rules.Occasion{}) != "" }
	m.Phases, m.Flows = has(rules.Incorporeal), has(rules.Amorphous)
	if m.Phases || has(rules.PassesFoes) {
		for i := range m.Others {
			m.Others[i].Bars = false
		}
	}
	if has(rules.SlipsPast) {
		b.slipPast(c, m)
	}
	for held := range b.Creatures() {
		if len(c.Effects)+len(held.Effects) == 0 || held.Out() || !b.game.goesWith(held, c) {
			continue
		}
		hold := holding(c, held)
		light := slices.Index(rules.Sizes, c.SizeNow())-slices.Index(rules.Sizes, held.SizeNow()) >= 2
		light = light || has(rules.DragsFreely) && !c.SizeNow().Below(held.SizeNow())
		m.Crawls = m.Crawls || hold != nil && hold.Brings(rules.Grappled) && !light
		for i := range m.Others {
			if m.Others[i].Box == b.Box(held) {
				m.Others[i].Reach = 0 // it comes along, so its reach is never left
			}
		}
	}
}

// slipPast lets a mover through the space of each larger creature.
func (b *Board) slipPast(c *rules.Creature, m *grid.Mover) {
	for other := range b.Creatures() {
		for i := range m.Others {
			if m.Others[i].Box == b.Box(other) && c.SizeNow().Below(other.SizeNow()) {
				m.Others[i].Bars = false
			}
		}
	}
}

// goesWith reports whether one creature comes along as another moves: it is held or borne by that one, or clings to it.
func (g *Game) goesWith(c, mover *rules.Creature) bool {
	has := func(bearer, source *rules.Creature, q rules.Quality) bool {
		return slices.ContainsFunc(bearer.Effects,
			func(e rules.Effect) bool { return e.Source == source.ID && g.Book.Lasting(&e).Gives(q) })
	}
	return holding(mover, c) != nil || has(c, mover, rules.Borne) || has(mover, c, rules.Attached)
}

// drag brings those who go with a creature after it, if it has walked out of reach of them in this action. What clings
// to it comes however it is moved.
func (b *Board) drag() {
	for _, event := range b.game.events {
		switch e := event.(type) {
		case *Moved:
			b.bringAlong(e.Who, true)
		case *Shifted:
			b.bringAlong(e.Who, false)
		}
	}
}

func (b *Board) bringAlong(mover *rules.Creature, walked bool) {
	g := b.game
	for c := range b.Creatures() {
		if !b.has(mover) || c.Out() || !g.goesWith(c, mover) {
			continue
		}
		held := holding(mover, c) != nil
		if held && (!walked || b.Feet(mover, c) <= g.longestReach(mover)) || b.Feet(mover, c) <= grid.Feet {
			continue
		}
		c = g.Creature(c.ID)
		to := b.roomBeside(c, mover)
		if to == nil || g.anchoredBy(c) != "" {
			continue
		}
		to.Level = mover.Seat.At.Level
		feet := b.Distance(b.Box(c), b.BoxAt(c, *to))
		g.tell(&Shifted{On: On{c}, Name: mover.Name, How: Carried, Feet: feet, To: to})
		c.Seat.Aloft = to.Level > 0
		b.enter(c, *to)
	}
}

// isHeldUp reports whether another creature, itself aloft, is carrying this one.
func (b *Board) isHeldUp(c *rules.Creature) bool {
	for holder := range b.Creatures() {
		if holder.Seat.Aloft && b.game.goesWith(c, holder) {
			return true
		}
	}
	return false
}
