package combat

import (
	"maps"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// On a map with fog, a monster is Hidden until one of the party has it in sight. Meanwhile its turns pass unannounced.

// Spotted is Who coming into the party's sight for the first time.
type Spotted struct{ On }

// PartySees reports whether a creature on the board is in the sight of one of the party now, as all are with no fog.
func (b *Board) PartySees(c *rules.Creature) bool {
	if b.Fight.Field.NoFog || c.Side() == rules.Party {
		return true
	}
	for other := range b.Creatures() {
		if other.Side() == rules.Party && !other.Out() && b.Sees(other, c) {
			return true
		}
	}
	return false
}

// Sees reports whether nothing on the board keeps one creature from seeing another.
func (b *Board) Sees(viewer, c *rules.Creature) bool {
	return b.Lookout(b.Box(viewer), b.Murk(viewer)).Sees(b.Box(c))
}

// seesRoom reports whether a creature makes out a place, which may be behind a wall of force.
func (b *Board) seesRoom(c *rules.Creature, room grid.Box) bool {
	if b.game.Book.Blindsees(c, c) {
		return b.InSight(b.Box(c), room)
	}
	return !b.game.Book.Feels(c, rules.Blinded) && b.Lookout(b.Box(c), b.Murk(c)).Sees(room)
}

// spot brings out the hidden monsters that the party now sees. One that is hiding or invisible takes more.
func (b *Board) spot() {
	if b.game.noneHidden {
		return
	}
	for c := range b.Creatures() {
		if c.Hidden && b.noticed(c) {
			b.game.reveal(c)
		}
	}
}

func (g *Game) reveal(c *rules.Creature) {
	if c.Hidden {
		c.Hidden = false
		g.tell(&Spotted{On{c}})
	}
}

func (b *Board) noticed(c *rules.Creature) bool {
	if c.Has(rules.Hiding) || c.Has(rules.Invisible) {
		return b.located(c)
	}
	return b.PartySees(c) || b.sensed(c)
}

// located reports whether one of the party can tell where a creature is, though that is hiding or invisible.
func (b *Board) located(c *rules.Creature) bool {
	for other := range b.Creatures() {
		if other.Side() != rules.Party || other.HP == 0 {
			continue
		}
		other = b.game.Creature(other.ID)
		if !c.Has(rules.Hiding) && !b.game.Book.CannotSee(other, c) && b.Sees(other, c) {
			return true
		}
	}
	return b.sensed(c)
}

// sensed reports whether one of the party knows where a creature is without seeing it.
func (b *Board) sensed(c *rules.Creature) bool {
	for other := range b.Creatures() {
		if other.Side() != rules.Party || other.HP == 0 {
			continue
		}
		has := func(q rules.Quality) bool {
			return b.game.Book.Quality(b.game.Creature(other.ID), q, rules.Occasion{Other: c}) != ""
		}
		if has(rules.Locates) && (!has(rules.SensesInOpen) || b.Clear(b.Box(other), b.Box(c))) {
			return true
		}
	}
	return false
}

// waits reports whether a creature's turn passes unannounced.
func waits(c *rules.Creature) bool { return c.Out() || c.Hidden }

// Without returns the fight as it would be without the creatures that pass a test.
func (f Fight) Without(drop func(*rules.Creature) bool) Fight {
	if !slices.ContainsFunc(f.Order, func(p Place) bool { return drop(f.Creatures[p.ID]) }) {
		return f
	}
	rest := Fight{f.Clone(), maps.Clone(f.Creatures)}
	for i, place := range slices.Backward(f.Order) {
		if drop(f.Creatures[place.ID]) {
			rest.remove(i)
			delete(rest.Creatures, place.ID)
		}
	}
	if rest.Creatures[rest.Turn] == nil {
		rest.Turn, rest.InLair = 0, false
	}
	return rest
}

func (g *Game) overlooks(c *rules.Creature) bool {
	return g.Unseen != nil && slices.Contains(g.Unseen(), c.ID)
}
