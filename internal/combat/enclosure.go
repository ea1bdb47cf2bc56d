package combat

import (
	"gambeson/internal/rules"
)

// This file has the creatures that are inside another: the swallowed, the engulfed, and a ghost in its host.

func (g *Game) isEnclosed(c *rules.Creature) bool {
	return len(c.Effects) > 0 && g.Book.Quality(c, rules.Enclosed, rules.Occasion{}) != ""
}

func (g *Game) encloses(e *rules.Effect) bool { return g.Book.Lasting(e).Gives(rules.Enclosed) }

// container returns the creature that one is inside, or nil.
func (g *Game) container(c *rules.Creature) *rules.Creature {
	for i := range c.Effects {
		switch e := &c.Effects[i]; {
		case !g.encloses(e):
		case e.Source == c.ID: // it went in by itself
			return g.Creature(first(e.On))
		default:
			return g.Creature(e.Source)
		}
	}
	return nil
}

// walledIn reports whether a creature is inside a third, and so cannot get at another.
func (g *Game) walledIn(c, other *rules.Creature) bool {
	container := g.container(c)
	return container != nil && container.ID != other.ID && c.ID != other.ID
}

// carryEnclosed keeps each creature that is inside another on that one's square.
func (b *Board) carryEnclosed() {
	for c := range b.Creatures() {
		if container := b.game.container(c); container != nil && b.has(container) {
			c.Seat.At, c.Seat.Aloft = container.Seat.At, container.Seat.Aloft
		}
	}
}
