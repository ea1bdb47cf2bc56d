package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has the moves that a creature makes on its own feet, and against its will.

// anchor returns where a source's effect of some name comes from: the middle of the zone that it keeps by that name,
// or else the source itself, which may be nil.
func (b *Board) anchor(source *rules.Creature, name string) (box grid.Box, found bool) {
	if source == nil {
		return box, false
	}
	if marker := b.marker(source, name); marker != nil && !b.game.Book.EntryOf(marker).Follows() {
		return grid.Box{Position: marker.Zone.At, Size: 1}, true
	}
	if !b.has(source) {
		return box, false
	}
	return b.Box(source), true
}

// Flight returns the effect that a creature must run from, or nil.
func (g *Game) Flight(c *rules.Creature) *rules.Effect {
	for i := range c.Effects {
		if e := &c.Effects[i]; g.runsFrom(c, e) {
			return e
		}
	}
	return nil
}

// runsFrom reports whether an effect makes its bearer flee, and has not been calmed.
func (g *Game) runsFrom(c *rules.Creature, e *rules.Effect) bool {
	return g.Book.Lasting(e).Gives(rules.Flees) && g.Book.Quality(c, rules.Flees, rules.Occasion{}) != ""
}

// flee has a creature that must run spend what is left of its turn on that.
func (g *Game) flee(c *rules.Creature) {
	e, b := g.Flight(c), g.BoardOf(c)
	if e == nil || b == nil {
		return
	}
	if from, found := b.anchor(g.Creature(e.Source), e.Name); found {
		b.drive(c, g.MayDash(c), func(at grid.Box) int { return b.Distance(at, from) })
	}
}

func (g *Game) driveStep(f *frame, heading rules.Heading, c *rules.Creature) {
	b := g.BoardOf(c)
	if b == nil {
		return
	}
	from, found := b.anchor(f.source, f.name)
	if heading == rules.AsChosen {
		heading = rules.Heading(f.values.Choice)
	}
	direction := slices.Index(rules.Compass, heading)
	switch {
	case heading == rules.Away && found:
		b.drive(c, false, func(at grid.Box) int { return b.Distance(at, from) })
	case heading == rules.Towards && found:
		b.drive(c, false, func(at grid.Box) int { return -max(grid.Feet, b.Distance(at, from)) })
	case direction >= 0:
		start, way := c.Seat.At.Square, grid.Directions[direction]
		b.drive(c, false, func(at grid.Box) int {
			x, y := at.Square.X-start.X, at.Square.Y-start.Y
			aside := x*way.Y - y*way.X
			return x*way.X + y*way.Y - max(aside, -aside)
		})
	}
}

// drive walks a creature to the room that gains it most, by the safest way there that enters no hazard. One that
// stands in a hazard has no such way, and goes through.
func (b *Board) drive(c *rules.Creature, dash bool, gain func(grid.Box) int) {
	if b.game.inOwnTurn(c) {
		_ = b.game.stand(c) // one that cannot get up crawls
	}
	var best *Way
	most, level := gain(b.Box(c)), c.Seat.At.Level
	amid := slices.ContainsFunc(b.Zones(), func(z Zone) bool { return z.Harms(c, b.Box(c)) })
	for _, way := range b.Ways(c, dash, level, func(at grid.Position) bool { return at.Level <= level }) {
		if gained := gain(b.BoxAt(c, way.To)); gained > most && (way.Hazards == 0 || amid) {
			best, most = way, gained
		}
	}
	if best != nil {
		b.walk(c, best, dash && best.Feet > b.game.MovementLeft(c, false))
	}
}
