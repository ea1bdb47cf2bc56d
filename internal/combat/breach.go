package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has the ways in which what a spell has built is broken.

// panel is what an entry that clears zones, and fills no area, strikes at a square.
var panel = rules.Area{Template: grid.Template{Shape: grid.Cube, Size: 2 * grid.Feet}}

// breaks reports whether the aim is at something that a spell has built, and at no creature.
func (a *aim) breaks() bool {
	return a.known.Clears != nil && a.known.Area.IsZero() && a.known.Areas == nil && a.at.Square != nil
}

// breach opens a gap in a wall of panels, at the squares that a test picks.
func (b *Board) breach(z *Zone, struck func(grid.Square) bool) {
	owner := b.game.Creature(z.Owner.ID)
	marker := b.marker(owner, z.Name)
	placed := *marker.Zone
	gap := slices.DeleteFunc(slices.Clone(z.Squares()), func(s grid.Square) bool { return !struck(s) })
	placed.Gaps = slices.Concat(placed.Gaps, gap)
	marker.Zone = &placed
	text := "A panel falls, and leaves a gap at " + gap[0].String() + "."
	b.game.tell(&Reminded{On: On{owner}, Name: z.Name, Text: text})
}

// burstsShell ends a solid aura that its bearer's step has forced onto or off a creature that it stops.
func (b *Board) burstsShell(z *Zone, from grid.Box) {
	was := b.Region(grid.Area{Template: z.Template, At: from.Position, Source: from})
	for c := range b.Creatures() {
		if box := b.Box(c); c.ID != z.Owner.ID && b.fills(c) && z.stops(c) && z.Catches(box) != was.Catches(box) {
			b.game.end(b.game.Creature(z.Owner.ID), Broken, named(z.Name))
			return
		}
	}
}
