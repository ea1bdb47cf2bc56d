package combat

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Walk moves a creature on its map, by the safest way that it can afford and then the cheapest. A turn's moves add up.
type Walk struct {
	Who rules.ID `json:"who"`
	// To is where to. If it is nil, Near is a creature to come within reach of; with neither, only the height changes.
	To   *grid.Square `json:"to,omitzero"`
	Near rules.ID     `json:"near,omitzero"`
	// Height is in feet. If it is nil, a creature that goes to a square keeps its own.
	Height *int `json:"height,omitzero"`
	Dash   bool `json:"dash,omitzero"`
	// Via is the positions to go through, the last included. If that way can no longer be taken, the best one is.
	Via []grid.Position `json:"via,omitempty"`
}

func (a *Walk) do(g *Game) error {
	c := g.need(a.Who)
	b := g.BoardOf(c)
	if b == nil {
		return ErrNoMap
	}
	if c.HP == 0 {
		return refusal.Newf("%s is in no state to move. A GM can put it elsewhere with `/map place`.", c.Name)
	}
	if container := g.container(c); container != nil {
		return refusal.Newf("%s is inside %s, and goes where that one goes. Move that one.", c.Name, container.Name)
	}
	if err := g.checkMoveOrAct(c, a.Dash); err != nil {
		return err
	}
	if g.MovementLeft(c, true) == 0 && c.Seat.Feet <= 0 {
		return refusal.NoSpeed.Newf("%s cannot move with a speed of 0.", c.Name)
	}
	way, err := a.plan(b, c, a.Dash)
	if way == nil && err == nil && a.Dash && a.dashAgain(b, c) {
		return nil
	}
	switch {
	case err != nil:
		return err
	case way == nil:
		return a.refuse(b, c)
	case way.Squares == 0:
		return refusal.Newf("%s is there already. Nothing needs doing.", c.Name)
	}
	b.walk(c, way, a.Dash)
	return nil
}

// dashAgain has a creature whose Dash took no action spend that on a second, and reports whether that got it there.
// If it would not, nothing changes.
func (a *Walk) dashAgain(b *Board, c *rules.Creature) bool {
	g, before := b.game, c.Seat.Feet
	turn := g.Economy(c).Turn
	if !g.inOwnTurn(c) || turn.late(rules.Action) || !g.dashing(c) && !g.asBonus(c, "Dash") && g.hasteLeft(c) == 0 {
		return false
	}
	feet := g.hurry(c, 100)
	way, _ := a.plan(b, c, true) // an error would have come the first time
	if way == nil {
		c.Seat.Feet = before
		return false
	}
	g.takeTime(c, rules.Action)
	g.afterDash(c, rules.Action)
	b.walk(c, way, true)
	g.tell(&Reminded{On: On{c}, Name: "Dash", Text: fmt.Sprintf("A second one took the action, for %d ft more.", feet)})
	return true
}

// plan returns nil if no way can be afforded.
func (a *Walk) plan(b *Board, c *rules.Creature, dash bool) (*Way, error) {
	if a.Via != nil {
		if way := b.newStride(c, dash).along(a.Via); way != nil {
			return way, nil
		}
	}
	to := grid.Position{Square: *cmp.Or(a.To, &c.Seat.At.Square), Level: c.Seat.At.Level}
	if a.Height != nil {
		to.Level = (*a.Height + grid.Feet - 1) / grid.Feet
	}
	if to.Level != c.Seat.At.Level && b.game.Book.FlySpeed(c).Total == 0 {
		return nil, refusal.Newf("%s cannot fly, so its height cannot change. A GM can place it at any.", c.Name)
	}
	if a.To == nil && a.Near != 0 {
		target := b.game.need(a.Near)
		if b.game.BoardOf(target) == nil || target.Seat.Channel != c.Seat.Channel {
			return nil, refusal.Newf("%s is not on this map. Name a square, or a creature that is.", target.Name)
		}
		if a.Height == nil {
			return b.WayWithin(c, b.Box(target), b.game.Reach(c), dash), nil
		}
		aloft, reach := b.Box(target), b.game.Reach(c)
		aloft.Level = to.Level // it comes as near as its reach would be, were they level
		near := func(at grid.Position) bool {
			return at.Level == to.Level && b.BeyondBox(b.BoxAt(c, at), aloft, reach) == ""
		}
		return first(b.Ways(c, dash, to.Level, near)), nil
	}
	if err := b.checkRoom(c, to); err != nil {
		return nil, err
	}
	return b.WayTo(c, to, dash), nil
}

func (a *Walk) refuse(b *Board, c *rules.Creature) error {
	goal := b.game.Creature(a.Near)
	to := grid.Position{Square: *cmp.Or(a.To, &c.Seat.At.Square), Level: c.Seat.At.Level}
	if goal != nil {
		to = *goal.Seat.At
	}
	if feared := b.fearBarring(c, to); feared != "" {
		return refusal.Newf("%s is frightened of %s, and cannot willingly move nearer. "+
			"If it is forced to, a GM can use `/map place`.", c.Name, feared)
	}
	left := b.game.MovementLeft(c, a.Dash)
	if way, _ := a.plan(b, c, true); way != nil {
		return refusal.NeedsDash.Newf("That takes %d ft, and %s has %d left.", way.Feet, c.Name, left)
	}
	return refusal.Newf("%s has no way there within the %d ft that it has left. Choose somewhere nearer.", c.Name, left)
}

// dashing reports whether a creature has a Dash's movement this turn.
func (g *Game) dashing(c *rules.Creature) bool {
	return c.Seat.Dashed != "" || g.Book.Quality(c, rules.Dashing, rules.Occasion{}) != ""
}

func (g *Game) dashesFreely(c *rules.Creature, dash bool) bool {
	return len(c.Features) > 0 && g.Book.Quality(c, rules.DashesFreely, rules.Occasion{}) != "" &&
		(dash || g.dashing(c))
}

// MovementLeft returns the feet that a creature on a map has left this turn at its best speed, or would have with a
// Dash.
func (g *Game) MovementLeft(c *rules.Creature, dash bool) (feet int) {
	for _, gait := range g.appendGaits(make([]gait, 0, 2), c, dash) {
		feet = max(feet, gait.feet)
	}
	return feet
}

// gait is one way of moving, with its speed and the feet that are left at that.
type gait struct {
	speed, feet int
	flies       bool
	// clear marks the feet of a move that draws no opportunity attack.
	clear bool
}

// appendGaits lists how a creature may move now, the fastest last. One that swims does so at that speed only if it
// begins in water.
func (g *Game) appendGaits(all []gait, c *rules.Creature, dash bool) []gait {
	if c.HP == 0 || g.checkMoveOrAct(c, false) != nil || g.isEnclosed(c) {
		return all
	}
	m, dash := g.Book.Movement(c), dash && g.checkMoveOrAct(c, true) == nil || g.dashing(c)
	add := func(speed int, flies bool) {
		feet := max(0, m.At(speed, dash)-c.Seat.Feet)
		if speed == 0 { // feet that it was given are no use to it
			feet = 0
		}
		all = append(all, gait{speed: speed, feet: feet, flies: flies})
		if c.Seat.Clear > 0 {
			all = append(all, gait{speed: speed, feet: min(feet, c.Seat.Clear), flies: flies, clear: true})
		}
	}
	if m.Swim > m.Walk {
		if b := g.BoardOf(c); b != nil && b.At(c.Seat.At.Square) == grid.Water {
			m.Walk = m.Swim
		}
	}
	if m.Fly > 0 && (!c.Prone || c.Seat.Aloft) {
		add(m.Fly, true)
	}
	if !c.Seat.Aloft && (m.Walk > m.Fly || len(all) == 0) {
		add(m.Walk, false)
	}
	return all
}

// Way is a route that a creature could take now.
type Way struct {
	*grid.Route
	gait   gait
	routes interface {
		StepsIn([]grid.Step, *grid.Route) []grid.Step
	}
	// others are the creatures that the route's steps know by index.
	others []*rules.Creature
}

// Draws lists those whose opportunity attacks the way would draw.
func (w *Way) Draws() (foes []*rules.Creature) {
	for _, step := range w.routes.StepsIn(nil, w.Route) {
		for _, i := range step.Draws {
			foes = append(foes, w.others[i])
		}
	}
	return foes
}

// Momentum returns what a creature would have after going this way.
func (b *Board) Momentum(c *rules.Creature, w *Way, dash bool) int {
	return b.momentum(c, c.Seat.Squares+w.Squares, w.gait, dash)
}

func (b *Board) momentum(c *rules.Creature, squares int, by gait, dash bool) int {
	if c.Prone || !b.game.Book.Uses(rules.Stagger) {
		return 0
	}
	return rules.MomentumOf(squares*grid.Feet, by.speed+b.game.Book.Stride(c), dash || b.game.dashing(c))
}

// Ways returns the best way to each position that passes a test and can be afforded, from the safest and cheapest.
// Staying put may be among them. A flier looks no higher than ceiling, or than it is.
func (b *Board) Ways(c *rules.Creature, dash bool, ceiling int, wanted func(grid.Position) bool) (ways []*Way) {
	var mover grid.Mover
	others := b.describe(&mover, nil, c, func(foe *rules.Creature) int { return b.threatTo(c, foe) })
	mover.Surefooted = mover.Surefooted || b.game.dashesFreely(c, dash)
	mover.StandingLeap, mover.Leap = b.game.Book.Leaps(c)
	mover.Run = c.Seat.Squares
	gaits := b.game.appendGaits(nil, c, dash)
	for _, gait := range gaits {
		m := mover
		m.Budget, m.Flies, m.Ceiling = gait.feet, gait.flies, ceiling
		if gait.clear {
			m.Others = slices.Clone(m.Others)
			for i := range m.Others {
				m.Others[i].Reach = 0
			}
		}
		routes := b.Routes(&m)
		for _, route := range routes.All(gait.feet) {
			if wanted(route.To) && b.fearBarring(c, route.To) == "" {
				ways = append(ways, &Way{route, gait, routes, others})
			}
		}
	}
	if len(gaits) < 2 {
		return b.roomyFirst(c, ways)
	}
	slices.SortStableFunc(ways, func(one, other *Way) int { return grid.Better(one.Route, other.Route) })
	found := map[grid.Position]bool{}
	return b.roomyFirst(c, slices.DeleteFunc(ways, func(w *Way) bool {
		again := found[w.To]
		found[w.To] = true
		return again
	}))
}

// WayWithin returns the best way to where a box is within so many feet and in sight, or nil. With 0 feet, any distance
// will do.
func (b *Board) WayWithin(c *rules.Creature, target grid.Box, feet int, dash bool) *Way {
	if feet > 0 && b.Distance(b.Box(c), target) > feet+b.game.MovementLeft(c, dash)+grid.Feet {
		return nil
	}
	near := func(at grid.Position) bool { return feet == 0 || b.Distance(b.BoxAt(c, at), target) <= feet }
	for _, way := range b.Ways(c, dash, target.Level, near) {
		if b.InSight(b.BoxAt(c, way.To), target) {
			return way
		}
	}
	return nil
}

// describe tells the geometry of a creature, and appends those whom its Others stand for.
func (b *Board) describe(
	m *grid.Mover, others []*rules.Creature, c *rules.Creature, reach func(foe *rules.Creature) int,
) []*rules.Creature {
	g, size := b.game, c.SizeNow()
	*m = grid.Mover{
		Box: grid.Box{Position: *c.Seat.At, Size: size.Squares()}, OddDiagonal: c.Seat.OddDiagonal,
		Swims:  (c.Swim > 0 || g.Book.Quality(c, rules.Swims, rules.Occasion{}) != "") && g.Book.Movement(c).Swim > 0,
		Crawls: c.Prone && !c.Seat.Aloft, Surefooted: g.Book.Quality(c, rules.Surefooted, rules.Occasion{}) != "",
		Others: m.Others[:0],
	}
	m.Swims = m.Swims || g.Book.Quality(c, rules.WalksOnWater, rules.Occasion{}) != ""
	for other := range b.Creatures() {
		if other.ID == c.ID || !b.fills(other) || g.overlooks(other) {
			continue
		}
		obstacle := grid.Other{Box: b.Box(other)}
		if !Allied(c, other) {
			obstacle.Bars = g.blocksWay(c, other)
			obstacle.Reach = reach(other)
		}
		m.Others, others = append(m.Others, obstacle), append(others, other)
	}
	b.hinder(c, m)
	return others
}

// threatTo returns the reach that a creature cannot leave without drawing a foe's attack, or 0.
func (b *Board) threatTo(c, foe *rules.Creature) int {
	foe = b.game.Creature(foe.ID)
	if b.obscured(foe, b.Box(foe), b.Box(c)) {
		return 0
	}
	return b.game.threat(foe, c)
}

// walk takes a way step by step, and reports whether the creature got to its end.
func (b *Board) walk(c *rules.Creature, way *Way, dash bool) (arrived bool) {
	g, seat := b.game, &c.Seat
	e := &Moved{On: On{c}, Dash: dash || seat.Dashed != "", Flew: way.gait.flies}
	e.Path = append(make([]grid.Position, 0, way.Squares+1), *seat.At)
	e.Conflict = slices.Contains(seat.Forfeited, rules.MoveForfeit)
	g.tell(e)
	g.countDash(e)
	if !seat.Moved {
		seat.Moved, seat.Owed = true, c.Momentum
	}
	wasProne, wasAble, before := c.Prone, g.CanAct(c), seat.Feet
	unprovoked := seat.Clear
	defer func() { seat.Clear = max(0, unprovoked-e.Feet) }()
	told, halted := len(g.events), false
	stopped := func() bool {
		if len(g.events) != told { // only something that has happened can have stopped it
			told = len(g.events)
			halted = c.HP == 0 || wasAble && !g.CanAct(c) || c.Prone && !wasProne ||
				g.Book.Movement(c).Furthest(false) == 0 || *seat.At != e.Path[len(e.Path)-1]
		}
		return halted
	}
	tooSlow := b.slowing(c, dash)
	guards := b.guardsAgainst(c, way)
	steps := way.routes.StepsIn(g.pathfinder.steps, way.Route)
	g.pathfinder.steps = nil // a reaction may bring another move about
	defer func() { g.pathfinder.steps = steps }()
	for i := range steps {
		step := &steps[i]
		for _, i := range step.Draws {
			if !stopped() && step.Feet > unprovoked {
				guards.offer(way.others[i])
			}
		}
		if stopped() || tooSlow(step.Feet-e.Feet) {
			halted = true
			break
		}
		for _, door := range step.Opens {
			if b.Door(door) == grid.Closed {
				b.changeDoor(c, door, grid.Open)
			}
		}
		e.Feet, e.Path = step.Feet, append(e.Path, step.To)
		seat.Feet, seat.Squares, seat.Aloft = before+step.Feet, seat.Squares+1, way.gait.flies && step.To.Level > 0
		b.stepTo(c, &e.Path[len(e.Path)-1])
		guards.meet(e.Path[len(e.Path)-2])
	}
	if c.HP > 0 {
		c.Momentum = b.momentum(c, seat.Squares, way.gait, dash)
	}
	seat.OddDiagonal, e.Left = way.OddDiagonal, g.MovementLeft(c, dash)
	b.leaveTrail(c, e.Path)
	if len(e.Path) > 1 {
		g.endOn(c, rules.EndsOnMove)
	}
	e.Stopped = stopped()
	if g.events[len(g.events)-1] != Event(e) {
		b.comeToRest(e)
	}
	return !e.Stopped
}

// comeToRest takes one whom something has stopped out of another's space, or lets it fall short of its leap.
func (b *Board) comeToRest(e *Moved) {
	c := e.Who
	if !c.Out() && slices.ContainsFunc(b.Obstacles(c), b.Box(c).Overlaps) {
		c.Seat.At = &grid.Position{Square: b.nearestRoom(c, []grid.Square{c.Seat.At.Square}), Level: c.Seat.At.Level}
	}
	if e.Stopped && len(e.Path) > 1 && b.overPit(c) && !b.game.staysAloft(c) {
		b.game.land(c, pitDepth)
	}
}

// slowing returns a test of whether a zone has cut a creature's speed since now, and left it too few feet for a step.
func (b *Board) slowing(c *rules.Creature, dash bool) func(feet int) bool {
	g := b.game
	if g.noZones {
		return func(int) bool { return false }
	}
	speed := g.Book.Movement(c).Furthest(false)
	return func(feet int) bool {
		return len(c.Effects) > 0 && g.Book.Movement(c).Furthest(false) < speed && g.MovementLeft(c, dash) < feet
	}
}

// enter is each step of any movement, a creature's own or not.
func (b *Board) enter(c *rules.Creature, at grid.Position) { b.stepTo(c, &at) }

func (b *Board) stepTo(c *rules.Creature, at *grid.Position) {
	from := *c.Seat.At
	c.Seat.At = at
	b.explore(c)
	b.spot()
	if !b.game.noZones {
		b.cross(c, b.BoxAt(c, from))
	}
	if at.Level == 0 && b.At(at.Square) == grid.Water {
		b.game.fire(moment{when: rules.Wading, who: c})
	}
	if b.game.hears(c, rules.Overrunning) {
		b.overrun(c)
	}
}

// overrun opens that moment for each whose space a creature is in, and has not been in yet in this turn.
func (b *Board) overrun(c *rules.Creature) {
	g := b.game
	for other := range b.Creatures() {
		once := rules.Spend{Holder: c.ID, Name: fmt.Sprint("overrun ", other.ID), Once: rules.OnceATurn}
		if other.ID == c.ID || !b.fills(other) || !b.Box(other).Overlaps(b.Box(c)) ||
			slices.Contains(g.Spent(c, nil), once) {
			continue
		}
		g.spend(once)
		g.fire(moment{when: rules.Overrunning, who: c, occasion: rules.Occasion{Other: g.need(other.ID)}})
	}
}

// SquaresOwed returns how many more squares a creature on a map must cross this turn, for the momentum that it began
// with.
func SquaresOwed(c *rules.Creature) int {
	if c.Seat.At == nil {
		return 0
	}
	if !c.Seat.Moved {
		return c.Momentum
	}
	return max(0, c.Seat.Owed-c.Seat.Squares)
}
