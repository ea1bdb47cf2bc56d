package combat

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Pathfinder finds single ways for one creature from where it stands, far sooner than Ways finds them all. Each is a
// good way, though not surely the best.
type Pathfinder struct {
	board  *Board
	who    *rules.Creature
	dash   bool
	gaits  []gait
	mover  grid.Mover
	others []*rules.Creature
	seeker grid.Seeker
	// reachOf is settle, which is bound once.
	reachOf func(other int) int
	found   FoundMove
	steps   []grid.Step
}

// FoundMove is a way that a Pathfinder has found. As an Action it is taken as it is, so it must be played at once, and
// cannot be recorded. Its Walk can.
type FoundMove struct {
	Way
	Who  *rules.Creature
	Dash bool
}

func (a *FoundMove) do(g *Game) error {
	g.BoardOf(a.Who).walk(a.Who, &a.Way, a.Dash)
	return nil
}

// Walk returns the same move as an action that is checked, and that lasts.
func (a *FoundMove) Walk() *Walk {
	return &Walk{Who: a.Who.ID, To: new(a.To.Square), Height: new(a.To.Height()), Dash: a.Dash, Via: a.Path()}
}

// Pathfinder returns a creature's. It lasts until anything changes or the next is asked for, and what it finds until it
// finds another.
func (b *Board) Pathfinder(c *rules.Creature, dash bool) *Pathfinder {
	return b.game.pathfinder.begin(b, c, dash)
}

func (b *Board) newStride(c *rules.Creature, dash bool) *Pathfinder {
	return new(Pathfinder).begin(b, c, dash)
}

func (s *Pathfinder) begin(b *Board, c *rules.Creature, dash bool) *Pathfinder {
	if s.board != b {
		s.reachOf = s.settle
	}
	s.board, s.who, s.dash = b, c, dash && b.game.checkMoveOrAct(c, true) == nil
	s.gaits = b.game.appendGaits(s.gaits[:0], c, dash)
	slices.Reverse(s.gaits)
	s.others = b.describe(&s.mover, s.others[:0], c, s.longestReach)
	s.mover.Surefooted = s.mover.Surefooted || b.game.dashesFreely(c, dash)
	s.seeker.Begin(b.Ground, &s.mover, s.reachOf)
	return s
}

func (s *Pathfinder) longestReach(foe *rules.Creature) int {
	s.board.game.Book.Ready(foe)
	return s.board.game.Book.LongestReach(foe)
}

func (s *Pathfinder) settle(other int) int { return s.board.threatTo(s.who, s.others[other]) }

// find returns the first route that any gait has, the fastest first; or nil if none goes anywhere.
func (s *Pathfinder) find(seek func() *grid.Route) *FoundMove {
	for _, gait := range s.gaits {
		s.mover.Budget, s.mover.Flies, s.seeker.Unthreatened = gait.feet, gait.flies, gait.clear
		if route := seek(); route != nil && route.Squares > 0 && s.board.fearBarring(s.who, route.To) == "" {
			s.found = FoundMove{Way{route, gait, &s.seeker, s.others}, s.who, s.dash}
			return &s.found
		}
	}
	return nil
}

// To returns a way to a goal, or nil.
func (s *Pathfinder) To(goal grid.Goal) *FoundMove {
	return s.find(func() *grid.Route { return s.seeker.To(goal) })
}

// Towards returns a way that gets nearer to a goal, or nil.
func (s *Pathfinder) Towards(goal grid.Goal) *FoundMove {
	return s.find(func() *grid.Route { return s.seeker.Towards(goal) })
}

// Straight returns a safe way that heads for a goal and may fall short, or nil. It is the quickest to find.
func (s *Pathfinder) Straight(goal grid.Goal) *FoundMove {
	return s.find(func() *grid.Route { return s.seeker.Straight(goal) })
}

// Roam returns a way of up to so many steps among the positions that pass a test, which draws no attack; or nil.
func (s *Pathfinder) Roam(squares int, allowed func(grid.Position) bool) *FoundMove {
	return s.find(func() *grid.Route { return s.seeker.Roam(squares, allowed) })
}

func (s *Pathfinder) along(path []grid.Position) *Way {
	tooHigh := func(at grid.Position) bool { return at.Height() > rules.MaxHeight }
	going := s.find(func() *grid.Route { return s.seeker.Follow(path) })
	if going == nil || slices.ContainsFunc(path, tooHigh) {
		return nil
	}
	return &going.Way
}
