package tactics

import (
	"context"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// PlayTurn plays the turn of those whose turn it is or, if any are given, of those of them alone. It does not pass the
// turn on. do must play each action at the game's table before it returns, and may keep it. Its first error ends the
// turn, and is returned.
func PlayTurn(
	ctx context.Context, g *combat.Game, e *combat.Encounter, do func(combat.Action) error, only ...*rules.Creature,
) error {
	s := sitting{ctx: ctx, game: g, encounter: e, do: do}
	for _, place := range slices.Clone(e.Acting()) {
		c := g.Creature(place.ID)
		if c != nil && !c.Out() && (len(only) == 0 || slices.Contains(combat.IDs(only...), c.ID)) {
			s.play(c, (*Tactician).TakeTurn)
		}
	}
	return s.err
}

// PlayLegendary is PlayTurn for one legendary action, if any is worth taking.
func PlayLegendary(
	ctx context.Context, g *combat.Game, e *combat.Encounter, c *rules.Creature, do func(combat.Action) error,
) error {
	s := sitting{ctx: ctx, game: g, encounter: e, do: do}
	s.play(g.Creature(c.ID), (*Tactician).TakeLegendary)
	return s.err
}

// sitting is a tactician at a real table.
type sitting struct {
	ctx       context.Context
	game      *combat.Game
	encounter *combat.Encounter
	do        func(combat.Action) error
	err       error

	tactician *Tactician
	// known are those whom it has been told of.
	known []*rules.Creature
}

// tableRoom is room for all the appraisals that one turn of a large fight needs.
const tableRoom = 10_000

func (s *sitting) play(c *rules.Creature, take func(*Tactician, *rules.Creature)) {
	if s.err == nil {
		take(s.tacticianFor(c), c)
	}
}

// tacticianFor returns one that has been told of those whom a creature knows of, and no others.
func (s *sitting) tacticianFor(c *rules.Creature) *Tactician {
	var known []*rules.Creature
	for _, place := range s.encounter.Order {
		other := s.game.Creature(place.ID)
		if !place.Lair && !other.Out() && knowsOf(s.game.BoardOf(c), c, other) {
			known = append(known, other)
		}
	}
	if s.tactician == nil || !slices.Equal(known, s.known) {
		s.known, s.tactician = known, New(Setting{Game: s.game, Do: s.hand, Room: tableRoom, Spend: s.goOn}, known)
		s.tactician.Begin(s.encounter)
	}
	return s.tactician
}

func (s *sitting) goOn(int) bool {
	if s.err == nil {
		s.err = s.ctx.Err()
	}
	return s.err == nil
}

// hand passes an action on in memory of its own.
func (s *sitting) hand(a combat.Action) error {
	if s.err == nil {
		s.err = s.do(Lasting(a))
	}
	return s.err
}

// Lasting returns an action that a tactician has chosen in a form that may be kept, and recorded.
func Lasting(a combat.Action) combat.Action {
	switch a := a.(type) {
	case *combat.FoundMove:
		return a.Walk()
	case *combat.Attack:
		return new(*a)
	case *combat.Use:
		use := *a
		use.Targets = slices.Clone(a.Targets)
		return &use
	default:
		return a
	}
}

// knowsOf reports whether a creature knows where another is. Its board may be nil. A monster that has yet to be met
// knows only of those whom it sees, and the party of those whom it is shown.
func knowsOf(b *combat.Board, c, other *rules.Creature) bool {
	switch {
	case combat.Allied(c, other):
		return true
	case other.Hidden || len(other.Effects) > 0 && other.Has(rules.Hiding):
		return false
	case b == nil || b.Fight.Field.NoFog || other.Seat.At == nil:
		return true
	case c.Side() == rules.Party:
		return b.Shows(other)
	}
	return !c.Hidden || b.Sees(c, other)
}
