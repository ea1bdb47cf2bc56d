package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file is for those who weigh a move before it is made.

// WayTo returns the best way to a position, or nil if none can be afforded.
func (b *Board) WayTo(c *rules.Creature, to grid.Position, dash bool) *Way {
	return first(b.Ways(c, dash, to.Level, func(at grid.Position) bool { return at == to }))
}

// Path returns the positions that a way goes through, after its start.
func (w *Way) Path() (path []grid.Position) {
	for _, step := range w.routes.StepsIn(nil, w.Route) {
		path = append(path, step.To)
	}
	return path
}

// Suppose seats a creature as the way would if nothing stopped it, so that what comes next can be planned.
// The caller must put its Seat back.
func (w *Way) Suppose(c *rules.Creature) {
	seat := &c.Seat
	if !seat.Moved {
		seat.Moved, seat.Owed = true, c.Momentum
	}
	seat.Footing = rules.Footing{
		At: new(w.To), Aloft: w.gait.flies && w.To.Level > 0, Feet: seat.Feet + w.Feet,
		Squares:     seat.Squares + w.Squares,
		OddDiagonal: w.OddDiagonal,
	}
}

// MayDash reports whether a creature is yet to dash in its own turn, and has the action or the bonus action for it.
func (g *Game) MayDash(c *rules.Creature) bool {
	if !g.inOwnTurn(c) || g.dashing(c) {
		return false
	}
	turn := g.Economy(c).Turn
	return !turn.late(rules.Action) || g.asBonus(c, "Dash") || g.hasteLeft(c) > 0
}

// WayToUse returns the move with which a use on some targets would begin under Approach. It is nil if none is needed,
// or none would do. tooFar tells those two apart.
func (b *Board) WayToUse(user *rules.Creature, known *rules.Known, slot int, targets []*rules.Creature) (
	way *Way, tooFar bool,
) {
	a := b.aimFor(user, known, slot)
	a.named = targets
	if !slices.ContainsFunc(targets, func(c *rules.Creature) bool { return b.outOfRange(&a, c) != "" }) {
		return nil, false
	}
	way = b.approach(&a)
	return way, way == nil
}

// PlacementAfterMove returns the move that Approach would make for an area to catch a creature that it cannot from
// here, and where the area would then go. The way is nil if none would do.
func (b *Board) PlacementAfterMove(user *rules.Creature, known *rules.Known, slot int, c *rules.Creature) (
	Placement, *Way,
) {
	a := b.aimFor(user, known, slot)
	a.at = Spot{Creature: c.ID}
	if b.placements(&a, c) != nil {
		return Placement{}, nil
	}
	way := b.approach(&a)
	if way == nil {
		return Placement{}, nil
	}
	seat := user.Seat
	way.Suppose(user)
	all := b.placements(&a, c)
	user.Seat = seat
	if len(all) == 0 {
		return Placement{}, nil
	}
	all[0].At = a.at
	return all[0], way
}

// Clear reports whether nothing keeps an attack or a spell from going between two boxes, however far apart.
func (b *Board) Clear(from, to grid.Box) bool {
	return b.InSight(from, to) && (b.game.noZones || !b.walledOff(from, to))
}

// HasReacted reports whether a creature's reaction is gone until its next turn.
func (g *Game) HasReacted(c *rules.Creature) bool {
	econ, e := g.Table.Economy(c.ID), g.fightOf(c)
	return e != nil && econ.Reacted && econ.Fight == e.Began && (!econ.Renews || econ.Turn.Step == e.Step)
}
