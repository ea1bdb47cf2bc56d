package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// ram stops a zone that is being rolled at the first creature in its way, and aims it at that one.
// It goes round if its move allows.
func (b *Board) ram(a *aim, area *grid.Area) {
	all := slices.Collect(b.Creatures())
	holder := func(s grid.Square) rules.ID {
		for _, c := range all {
			if !c.Out() && b.game.away(c) == "" && b.Box(c).Overlaps(grid.BoxAt(s)) {
				return c.ID
			}
		}
		return 0
	}
	from, to := a.lies.At.Square, area.At.Square
	if b.rollingWay(from, to, a.leash, func(s grid.Square) bool { return holder(s) == 0 }) != nil {
		return
	}
	way := b.rollingWay(from, to, a.leash, func(grid.Square) bool { return true })
	for i := 1; i < len(way); i++ {
		if id := holder(way[i]); id != 0 {
			*area, a.at = b.areaAt(a, Spot{Square: &way[i-1]}), Spot{Creature: id}
			return
		}
	}
}

// rollingWay returns a shortest way of at most so many feet over squares that are free, with both its ends; or nil.
func (b *Board) rollingWay(from, to grid.Square, feet int, free func(grid.Square) bool) []grid.Square {
	steps := []grid.Square{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}}
	seen := map[grid.Square]bool{from: true}
	for ways := [][]grid.Square{{from}}; len(ways) > 0; ways = ways[1:] {
		way := ways[0]
		last := way[len(way)-1]
		if last == to {
			return way
		}
		for _, step := range steps {
			next := last.Plus(step)
			if seen[next] || len(way)*grid.Feet > feet || !b.Holds(next) || b.At(next) == grid.Wall || !free(next) {
				continue
			}
			if b.InSight(grid.BoxAt(last), grid.BoxAt(next)) {
				seen[next], ways = true, append(ways, append(slices.Clip(way), next))
			}
		}
	}
	return nil
}

// swept adds to those whom a zone has been moved onto the foes that it passed over on its way. It goes round friends.
func (b *Board) swept(a *aim, area grid.Area, caught []*rules.Creature) []*rules.Creature {
	from, to := a.lies.At.Square, area.At.Square
	steps := max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y)
	was, walls := b.Region(*a.lies), b.barriers(stopsSpells)
	spared := func(c *rules.Creature) bool {
		return Allied(a.user, c) || was.Catches(b.Box(c)) || slices.Contains(caught, c)
	}
	for i := 1; i < steps; i++ {
		at := from.Plus(grid.Square{X: (to.X - from.X) * i / steps, Y: (to.Y - from.Y) * i / steps})
		passing := b.AreaFrom(b.Box(a.user), &a.Area, Spot{Square: &at, Level: area.At.Level})
		foes := slices.DeleteFunc(slices.Collect(b.Creatures()), spared)
		caught = append(caught, b.caught(a, passing, foes, walls)...)
	}
	return caught
}
