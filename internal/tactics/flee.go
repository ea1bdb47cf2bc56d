package tactics

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// flee reports whether an effect drives the creature away. If so, it runs as far as it can from that effect's source.
func (t *Tactician) flee() bool {
	c := t.who.Creature
	drives := func(e rules.Effect) bool { return t.Game.Book.Lasting(&e).Gives(rules.Flees) }
	i := slices.IndexFunc(c.Effects, drives)
	if i < 0 {
		return false
	}
	source, found := t.find(c.Effects[i].Source)
	if !found || t.board == nil || t.fighters[source].Seat.At == nil {
		return true
	}
	b, dash := t.board, t.Game.MayDash(c)
	from, me := b.Box(t.fighters[source].Creature), b.Box(c)
	steps := t.Game.MovementLeft(c, dash) / grid.Feet
	var best *grid.Goal
	furthest := b.Distance(me, from)
	for _, way := range grid.Directions {
		goal := grid.Goal{Box: grid.Box{Position: me.Position, Size: 1}}
		goal.Square.X = min(max(0, me.Square.X+steps*way.X), b.Columns()-me.Size)
		goal.Square.Y = min(max(0, me.Square.Y+steps*way.Y), b.Rows()-me.Size)
		going := b.Pathfinder(c, dash).Towards(goal)
		if going != nil && b.Distance(b.BoxAt(c, going.To), from) > furthest {
			best, furthest = &goal, b.Distance(b.BoxAt(c, going.To), from)
		}
	}
	if best != nil {
		t.try("", b.Pathfinder(c, dash).Towards(*best))
	}
	return true
}
