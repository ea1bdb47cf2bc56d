package tactics

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Purpose is what a move is for.
type Purpose uint8

// The purposes. The first three have a creature in mind.
const (
	// Engage ends within reach of it, and Flank does so opposite an ally. Advance gets as near as it can.
	Engage Purpose = iota
	Flank
	Advance
	TakeCover
	BackAway
	FlyUp
	Land
	// OpenDoor ends in the nearest closed door, and NearDoor gets as near to one as it can.
	OpenDoor
	NearDoor
	Explore
	// RunOut crosses the squares that momentum calls for.
	RunOut
	// GoTo is for a square that somebody has chosen.
	GoTo
)

// Goal is what somebody means by a move.
type Goal struct {
	Purpose Purpose
	// Target is nil if the purpose has no creature in mind.
	Target *rules.Creature
	Dash   bool
	// Door is the square of the one that is meant, if that is not the nearest.
	Door *grid.Square
}

// Move is a goal with the best way to it, and what that comes to.
type Move struct {
	Goal
	*combat.Way
	Who      *rules.Creature
	Momentum int
	// Cover is the least that it would have from the nearest foes, for TakeCover.
	Cover grid.Cover
}

// Walk returns the action that makes the move.
func (m *Move) Walk() *combat.Walk {
	return &combat.Walk{Who: m.Who.ID, To: new(m.To.Square), Height: new(m.To.Height()), Dash: m.Dash}
}

// Planner finds the moves that a person might mean for one creature, from where it stands. It is stale once anything
// has changed. It knows of the creatures that its board has: for a player, that is the board of a Blind game.
type Planner struct {
	game  *combat.Game
	board *combat.Board
	who   *rules.Creature
	// foes are those that are up, the nearest first.
	foes []*rules.Creature
	ways map[scope][]*combat.Way
	// doors and unknown are the board's thresholds, once it has been surveyed.
	doors, unknown []grid.Square
	surveyed       bool
	// tactician is made when its advice is first wanted.
	tactician *Tactician
	advised   bool
}

type scope struct {
	dash    bool
	ceiling int
}

// For returns a creature's planner, or nil if it is on no map.
func For(g *combat.Game, c *rules.Creature) *Planner {
	b := g.BoardOf(c)
	if b == nil {
		return nil
	}
	p := &Planner{game: g, board: b, who: c, ways: map[scope][]*combat.Way{}}
	for other := range b.Creatures() {
		if !combat.Allied(c, other) && other.HP > 0 && (c.Side() == rules.Foes || !other.Hidden) {
			p.foes = append(p.foes, other)
		}
	}
	slices.SortStableFunc(p.foes, func(one, other *rules.Creature) int { return b.Feet(c, one) - b.Feet(c, other) })
	return p
}

// Who returns the creature that it plans for.
func (p *Planner) Who() *rules.Creature { return p.who }

// knows reports whether the creature's side knows a square. Monsters know their ground.
func (p *Planner) knows(s grid.Square) bool {
	field := &p.board.Fight.Field
	return field.NoFog || p.who.Side() == rules.Foes || field.Seen.Has(s)
}

// all lists every way that goes anywhere, from the safest and cheapest.
func (p *Planner) all(dash bool, ceiling int) []*combat.Way {
	if p.game.Book.FlySpeed(p.who).Total == 0 {
		ceiling = 0
	}
	key := scope{dash, max(ceiling, p.who.Seat.At.Level)}
	ways, found := p.ways[key]
	if !found {
		ways = p.board.Ways(p.who, dash, ceiling, func(at grid.Position) bool { return at != *p.who.Seat.At })
		p.ways[key] = ways
	}
	return ways
}

// firstWay returns the safest and cheapest way over known ground whose end passes a test, or nil.
func (p *Planner) firstWay(dash bool, ceiling int, wanted func(grid.Box) bool) *combat.Way {
	for _, way := range p.all(dash, ceiling) {
		if p.knows(way.To.Square) && wanted(p.end(way)) {
			return way
		}
	}
	return nil
}

func (p *Planner) end(way *combat.Way) grid.Box { return p.board.BoxAt(p.who, way.To) }

// InReach lists the known squares that the creature can get to without a Dash.
func (p *Planner) InReach() (squares []grid.Square) {
	var listed grid.Squares
	for _, way := range p.all(false, 0) {
		if s := way.To.Square; p.knows(s) && !listed.Has(s) {
			listed.Add(s)
			squares = append(squares, s)
		}
	}
	return squares
}

// Move returns the best move for a goal. It is nil if there is none, or if the goal is met already.
func (p *Planner) Move(goal Goal) *Move {
	if goal.Target != nil && p.game.BoardOf(goal.Target) == nil {
		return nil
	}
	var way *combat.Way
	switch goal.Purpose {
	case Engage, Flank:
		way = p.engage(goal)
	case Advance:
		way = p.advance(goal)
	case TakeCover:
		way = p.takeCover()
	case BackAway:
		way = p.backAway()
	case FlyUp:
		way = p.flyUp()
	case Land:
		way = p.land()
	case OpenDoor:
		way = p.openDoor(goal)
	case NearDoor, Explore:
		way = p.explore(goal)
	case RunOut:
		way = p.runOut()
	case GoTo:
	}
	return p.move(goal, way)
}

func (p *Planner) move(goal Goal, way *combat.Way) *Move {
	if way == nil {
		return nil
	}
	m := &Move{Goal: goal, Way: way, Who: p.who, Momentum: p.board.Momentum(p.who, way, goal.Dash)}
	if goal.Purpose == TakeCover {
		m.Cover = p.cover(p.end(way), grid.NoCover)
	}
	return m
}

// To returns the move to a known square at the creature's own height, with a Dash if it needs one and can; or nil.
func (p *Planner) To(s grid.Square) *Move {
	to := grid.Position{Square: s, Level: p.who.Seat.At.Level}
	there := func(end grid.Box) bool { return end.Position == to }
	if way := p.firstWay(false, 0, there); way != nil || !p.game.MayDash(p.who) {
		return p.move(Goal{Purpose: GoTo}, way)
	}
	return p.move(Goal{Purpose: GoTo, Dash: true}, p.firstWay(true, 0, there))
}

// Chase returns the move that gets nearest to a creature, with a Dash if it may and that gets any nearer; or nil.
func (p *Planner) Chase(target *rules.Creature) *Move {
	engage, advance := Goal{Purpose: Engage, Target: target}, Goal{Purpose: Advance, Target: target}
	if m := p.Move(engage); m != nil || p.engaged(target) {
		return m
	}
	walk := p.Move(advance)
	if !p.game.MayDash(p.who) {
		return walk
	}
	engage.Dash, advance.Dash = true, true
	if m := p.Move(engage); m != nil {
		return m
	}
	if m := p.Move(advance); m != nil && m.Feet > p.game.MovementLeft(p.who, false) {
		return m
	}
	return walk
}

// Intentions lists the moves that somebody might mean, the likeliest first. target, which may be nil, is the creature
// that is most in mind. With none, that is the tactician's focus.
func (p *Planner) Intentions(target *rules.Creature) (moves []*Move) {
	const mostFoes = 5
	offer := func(m *Move) {
		same := func(other *Move) bool { return other.Goal == m.Goal }
		if m != nil && !slices.ContainsFunc(moves, same) {
			moves = append(moves, m)
		}
	}
	if !slices.Contains(p.foes, target) {
		target = p.Focus()
	}
	foes := slices.Clone(p.foes)
	if i := slices.Index(foes, target); i > 0 {
		foes = slices.Insert(slices.Delete(foes, i, i+1), 0, target)
	}
	for i, foe := range foes[:min(len(foes), mostFoes)] {
		engage, flank := p.Move(Goal{Purpose: Engage, Target: foe}), p.Move(Goal{Purpose: Flank, Target: foe})
		if engage == nil || flank == nil || engage.To != flank.To {
			offer(engage)
		}
		offer(flank)
		if engage == nil && i < 2 {
			offer(p.Move(Goal{Purpose: Advance, Target: foe}))
		}
		if engage == nil && i == 0 {
			offer(p.Chase(foe))
		}
	}
	for ally := range p.board.Creatures() {
		if combat.Allied(ally, p.who) && ally.Life() == rules.Dying {
			offer(p.Move(Goal{Purpose: Engage, Target: ally}))
		}
	}
	for _, purpose := range []Purpose{TakeCover, BackAway, FlyUp, Land} {
		offer(p.Move(Goal{Purpose: purpose}))
	}
	for _, m := range p.doorMoves() {
		offer(m)
	}
	offer(p.Move(Goal{Purpose: Explore}))
	return moves
}

// Together returns a move for each of a group that has one, to be made in that order. choose is asked of each as
// things will stand once those before it have moved. It may name one creature several times, for a move in legs.
func Together(g *combat.Game, group []*rules.Creature, choose func(*Planner) *Move) (moves []*Move) {
	seats := map[*rules.Creature]rules.Seat{}
	defer func() {
		for c, seat := range seats {
			c.Seat = seat
		}
	}()
	for _, c := range group {
		p := For(g, c)
		if p == nil {
			continue
		}
		m := choose(p)
		if m == nil {
			continue
		}
		if _, kept := seats[c]; !kept {
			seats[c] = c.Seat
		}
		m.Way.Suppose(c)
		moves = append(moves, m)
	}
	return moves
}

// RunOutAll returns the legs in which a group would cross the squares that its momentum still calls for.
func RunOutAll(g *combat.Game, group []*rules.Creature) []*Move {
	const mostLegs = 4
	var legs []*rules.Creature
	for _, c := range group {
		legs = append(legs, slices.Repeat([]*rules.Creature{c}, mostLegs)...)
	}
	return Together(g, legs, func(p *Planner) *Move { return p.Move(Goal{Purpose: RunOut}) })
}
