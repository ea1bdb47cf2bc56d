package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has the room that a creature takes: none while it is on another plane, and too little while it squeezes.

// fills reports whether a creature on the board takes up its room.
func (b *Board) fills(c *rules.Creature) bool {
	g := b.game
	if c.Out() || len(c.Effects) == 0 {
		return !c.Out()
	}
	c = g.Creature(c.ID)
	return g.away(c) == "" || g.Book.Quality(c, rules.Encased, rules.Occasion{}) != ""
}

// placeReturned finds the nearest room for each creature that has just come back to find its own taken.
func (b *Board) placeReturned() {
	g := b.game
	for _, lost := range Find[*Lost](g.events) {
		c := lost.Who
		if !g.Book.Lasting(&lost.Effect).Gives(rules.Absent) || !b.has(c) || !b.fills(c) {
			continue
		}
		if from := b.Box(c); slices.ContainsFunc(b.Obstacles(c), from.Overlaps) {
			to := grid.Position{Square: b.nearestRoom(c, []grid.Square{from.Square}), Level: from.Level}
			g.tell(&Shifted{On: On{c}, Name: lost.Effect.Name, How: Teleported, To: &to,
				Feet: max(grid.Feet, b.Distance(from, b.BoxAt(c, to)))})
			b.enter(c, to)
		}
	}
}

// cramped reports whether a creature in some box is hindered by squeezing.
func (b *Board) cramped(c *rules.Creature, box grid.Box) bool {
	g := b.game
	return box.Size < c.SizeNow().Squares() && g.Book.General.SqueezingHinders &&
		g.Book.Quality(c, rules.Amorphous, rules.Occasion{}) == ""
}

// crampedSave adds what squeezing does to a creature's save with some ability.
func (g *Game) crampedSave(c *rules.Creature, with rules.Ability, all rules.Circumstances) rules.Circumstances {
	if b := g.BoardOf(c); with == rules.DEX && b != nil && b.cramped(c, b.Box(c)) {
		return all.With(rules.Disadvantage, "squeezing")
	}
	return all
}

// roomyFirst puts the moves that end in a hindering squeeze after all others that are as safe.
func (b *Board) roomyFirst(c *rules.Creature, ways []*Way) []*Way {
	if c.SizeNow().Squares() == 1 || b.Bare() {
		return ways
	}
	var roomy, cramped []*Way
	for _, way := range ways {
		if way.Squares > 0 && b.cramped(c, b.BoxAt(c, way.To)) {
			cramped = append(cramped, way)
		} else {
			roomy = append(roomy, way)
		}
	}
	ways = slices.Concat(roomy, cramped)
	slices.SortStableFunc(ways, func(one, other *Way) int { return one.Risk() - other.Risk() })
	return ways
}
