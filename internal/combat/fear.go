package combat

import (
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// dreaded returns a creature that frightens another and that a move to some position would bring it nearer to, or nil.
// A fear that is secret, or of one who is hidden, bars nothing, since that would give it away.
func (b *Board) dreaded(c *rules.Creature, to grid.Position) *rules.Creature {
	for i := range c.Effects {
		e := &c.Effects[i]
		if !e.Brings(rules.Frightened) || e.Secret != "" {
			continue
		}
		feared := b.game.Creature(e.Source)
		if feared == nil || feared.Hidden || feared.Out() || !b.has(feared) {
			continue
		}
		if b.Distance(b.BoxAt(c, to), b.Box(feared)) < b.Feet(c, feared) && b.game.Book.Feels(c, rules.Frightened) {
			return feared
		}
	}
	return nil
}

// unafraid reports whether a creature is frightened only by what it could not see from some box.
func (b *Board) unafraid(c *rules.Creature, from grid.Box) (unseen bool) {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Brings(rules.Frightened) {
			feared := b.game.Creature(e.Source)
			if feared == nil || !b.has(feared) {
				return false
			}
			if b.InSight(from, b.Box(feared)) && !b.obscured(c, from, b.Box(feared)) {
				return false
			}
			unseen = true
		}
	}
	return unseen
}
