package combat

import (
	"slices"
	"strconv"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has the room that a creature takes: none while it is on another plane or inside another, and too little
// while it squeezes.

// fills reports whether a creature on the board takes up its room.
func (b *Board) fills(c *rules.Creature) bool {
	g := b.game
	if c.Out() || len(c.Effects) == 0 {
		return !c.Out()
	}
	c = g.Creature(c.ID)
	return g.away(c) == "" && !g.isEnclosed(c) || g.Book.Quality(c, rules.Encased, rules.Occasion{}) != ""
}

// unbody frees an ethereal mover of the ground and of the creatures, which are the first so many of its Others.
// Each foot up or down costs it one more.
func (b *Board) unbody(c *rules.Creature, m *grid.Mover, creatures int) {
	if !b.game.isEthereal(c) {
		return
	}
	shells := m.StepCost
	m.Phases, m.Others, m.Hazards = true, m.Others[creatures:], nil
	m.StepCost = func(from, to grid.Position, feet int, flies bool) int {
		switch {
		case shells != nil && shells(from, to, feet, flies) == grid.Unreachable:
			return grid.Unreachable
		case from.Level != to.Level:
			return 2 * grid.Feet
		}
		return grid.Feet
	}
}

// placeReturned finds the nearest room for each creature that has just come back to find its own taken.
func (b *Board) placeReturned() {
	g := b.game
	for _, lost := range Find[*Lost](g.events) {
		c := lost.Who
		wasAway := g.Book.Lasting(&lost.Effect).Gives(rules.Absent)
		if !wasAway && !g.encloses(&lost.Effect) || !b.has(c) || !b.fills(c) {
			continue
		}
		if from := b.Box(c); slices.ContainsFunc(b.Obstacles(c), from.Overlaps) {
			to := grid.Position{Square: b.nearestRoom(c, []grid.Square{from.Square}), Level: from.Level}
			feet := max(grid.Feet, b.Distance(from, b.BoxAt(c, to)))
			shift := &Shifted{On: On{c}, Name: lost.Effect.Name, How: Freed, To: &to, Feet: feet}
			if wasAway {
				shift.How = Teleported
			}
			g.tell(shift)
			b.enter(c, to)
			if g.Book.Lasting(&lost.Effect).Gives(rules.Ethereal) {
				shunt, _ := rules.ParseAmount(strconv.Itoa(2*feet) + " force")
				g.damageStep(&frame{name: lost.Effect.Name}, &rules.DamageVerb{Damage: shunt}, g.just(c))
			}
		}
	}
}

// placeGrown has each creature that has just grown, or changed its shape, spread to a side where there is room.
// Growth with no room on any side changes no size.
func (b *Board) placeGrown() {
	g := b.game
	for _, shaped := range Find[*Shaped](g.events) {
		b.spread(shaped.Who)
	}
	for _, gained := range Find[*Gained](g.events) {
		e := gained.Who.Under(gained.Effect.Name)
		if e == nil || e.Grown <= 0 || b.spread(gained.Who) {
			continue
		}
		e.Grown = 0
		g.reread(gained.Who)
		g.tell(&Reminded{On: gained.On, Name: gained.Effect.Name, Text: "It has no room to take more squares."})
	}
}

// spread moves a creature's top left square as little as will fit its whole size, and reports whether any does.
func (b *Board) spread(c *rules.Creature) bool {
	size := c.SizeNow().Squares()
	if !b.has(c) || size == 1 {
		return true
	}
	obstacles := b.Obstacles(c)
	for back := range grid.Between(grid.Square{}, grid.Square{X: size - 1, Y: size - 1}) {
		box := grid.Box{Position: *c.Seat.At, Size: size}
		box.Square = box.Square.Plus(grid.Square{X: -back.X, Y: -back.Y})
		if b.Holds(box.Square) && b.Fits(box) && !slices.ContainsFunc(obstacles, box.Overlaps) {
			c.Seat.At = &box.Position
			return true
		}
	}
	return false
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

// blocksWay reports whether a creature cannot go through the space of a foe: as a rule, one less than two sizes apart.
func (g *Game) blocksWay(c, foe *rules.Creature) bool {
	has := func(q rules.Quality) bool {
		return foe.Traits != nil && g.Book.Quality(g.Creature(foe.ID), q, rules.Occasion{}) != ""
	}
	return has(rules.FillsSpace) || rules.SizesApart(c, foe) < 2 && !has(rules.YieldsSpace)
}
