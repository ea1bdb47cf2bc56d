package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// Space answers the engine's questions about where creatures stand. With no map that is the theatre of the mind, which
// knows what the table has said and who has fought whom; with one it is a Board.
type Space interface {
	// Situation adds to what the table has said of an attack all that the space knows.
	Situation(said rules.Situation, attacker, target *rules.Creature) rules.Situation
	// AllyBeside reports whether an able ally of the attacker is next to the target, and whether that is only assumed.
	AllyBeside(attacker, target *rules.Creature) (beside, assumed bool)
	// Beyond returns why a target cannot be reached within so many feet, or "". With 0 feet, any distance will do.
	Beyond(from, target *rules.Creature, feet int) string
}

// Space returns the space that two creatures share. Either may be nil.
func (g *Game) Space(one, other *rules.Creature) Space {
	if one != nil && other != nil && other.Seat.At != nil && one.Seat.Channel == other.Seat.Channel {
		if b := g.BoardOf(one); b != nil {
			return b
		}
	}
	return noMap{g}
}

// Allied reports whether two creatures are on one side.
func Allied(a, b *rules.Creature) bool { return a.Side() == b.Side() }

// situate sets a strike in the space that its two creatures share, and reports whether it counts on an assumed ally.
// ally is what the table has said of one, if anything.
func (g *Game) situate(s *rules.Strike, ally *bool, attacker, target *rules.Creature) (assumed bool) {
	space, beside := g.Space(attacker, target), s.Flanked
	s.Situation = space.Situation(s.Situation, attacker, target)
	if e := g.fightOf(attacker); e != nil && e.Round == 1 {
		place := e.index(IDOf(target), false)
		s.Facts = s.Facts.With(true, rules.FirstRound).With(place >= 0 && e.Order[place].Acted == 0,
			rules.TargetUnready)
		s.Facts = s.Facts.With(place >= 0 && e.Order[place].Surprised, rules.Ambushed)
	}
	switch {
	case beside:
	case ally != nil:
		beside = *ally
	case attacker != nil && g.Book.Asks(attacker, rules.AllyNear):
		beside, assumed = space.AllyBeside(attacker, target)
	}
	s.Facts = s.Facts.With(beside, rules.AllyNear)
	return assumed
}

// noMap is the space of a table with no map, where everyone reaches everyone.
type noMap struct{ game *Game }

func (noMap) Situation(said rules.Situation, _, _ *rules.Creature) rules.Situation { return said }

func (noMap) Beyond(_, _ *rules.Creature, _ int) string { return "" }

// AllyBeside assumes an ally that has attacked the target in melee this round or last, or been so attacked by it.
func (t noMap) AllyBeside(attacker, target *rules.Creature) (beside, assumed bool) {
	beside = t.game.engagedWithAlly(attacker, target)
	return beside, beside
}

func (g *Game) engagedWithAlly(attacker, target *rules.Creature) bool {
	e := g.fightOf(attacker)
	if e == nil {
		return false
	}
	engaged := func(by, with rules.ID) bool {
		recent := func(old Engagement) bool { return old.Target == with && old.Round >= e.Round-1 }
		econ := g.Table.Economy(by)
		return econ.Fight == e.Began && slices.ContainsFunc(econ.Engaged, recent)
	}
	seated := target.Seat.Channel == e.Channel
	for i := range e.Order {
		id := e.Order[i].ID
		beside := engaged(id, target.ID) || seated && engaged(target.ID, id)
		if id == attacker.ID || !beside {
			continue
		}
		if ally := g.Creature(id); Allied(ally, attacker) && g.CanAct(ally) && g.away(ally) == "" {
			return true
		}
	}
	return false
}
