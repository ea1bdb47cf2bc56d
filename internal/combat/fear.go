package combat

import (
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// feared returns where the cause of a fear is, and what it is called. The name is "" if it is not on the board.
func (b *Board) feared(e *rules.Effect) (box grid.Box, name string) {
	source := b.game.Creature(e.Source)
	switch {
	case source == nil:
	case b.game.Book.Lasting(e).Gives(rules.FearsPlace):
		if marker := b.marker(source, e.Name); marker != nil {
			return grid.Box{Position: marker.Zone.At, Size: 1}, "the " + e.Name
		}
	case b.has(source):
		return b.Box(source), source.Name
	}
	return box, ""
}

// fearBarring names what frightens a creature and a move to some position would bring it nearer to, or is "".
// A fear that is secret, or of one who is hidden, bars nothing, since that would give it away.
func (b *Board) fearBarring(c *rules.Creature, to grid.Position) string {
	for i := range c.Effects {
		e := &c.Effects[i]
		flees := b.game.runsFrom(c, e)
		if !flees && !e.Brings(rules.Frightened) || e.Secret != "" {
			continue
		}
		box, name := b.feared(e)
		if source := b.game.Creature(e.Source); name == "" || name == source.Name && (source.Hidden || source.Out()) {
			continue
		}
		nearer := b.Distance(b.BoxAt(c, to), box) < b.Distance(b.Box(c), box)
		if nearer && (flees || b.game.Book.Feels(c, rules.Frightened)) {
			return name
		}
	}
	return ""
}

// unafraid reports whether a creature is frightened only by what it could not see from some box.
func (b *Board) unafraid(c *rules.Creature, from grid.Box) (unseen bool) {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Brings(rules.Frightened) {
			box, name := b.feared(e)
			if name == "" || b.InSight(from, box) && !b.obscured(c, from, box) {
				return false
			}
			unseen = true
		}
	}
	return unseen
}
