package combat

import (
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// WholeTurn is all that a creature or a group does in a turn, or with a legendary action, as one play. Each part is
// played as an action of its own would be, on dice of its own. Improvise makes one.
type WholeTurn struct {
	// Who is the creature, or the first of the group.
	Who   rules.ID `json:"who"`
	Parts []Stored `json:"parts,omitempty"`
	// Next, if set, then ends the turn.
	Next *Next `json:"next,omitzero"`

	// chooser is set until it has first been played.
	chooser Chooser
}

// Chooser decides the parts of a turn, and hands each to do, which plays it in the game.
type Chooser func(g *Game, do func(Action) error) error

// Improvise returns a turn whose parts are chosen as it is first played, each once the last is known. A replay keeps
// those choices. next may be nil.
func Improvise(who rules.ID, chooser Chooser, next *Next) *WholeTurn {
	return &WholeTurn{Who: who, Next: next, chooser: chooser}
}

// PartBegan comes before the events of one part of a WholeTurn. With no Who, they are those of its Next.
type PartBegan struct{ On }

// maxParts keeps a turn within what can be stored and replayed.
const maxParts = 1000

func (t *WholeTurn) do(g *Game) error {
	if err := t.doParts(g); err != nil {
		return err
	}
	g.part = 0
	if t.Next == nil {
		return nil
	}
	return g.doPart(len(t.Parts), nil, t.Next)
}

func (t *WholeTurn) doParts(g *Game) error {
	if t.chooser != nil {
		chooser := t.chooser
		t.chooser = nil
		return chooser(g, func(a Action) error {
			if len(t.Parts) == maxParts {
				return refusal.Newf("That turn has more than %d moves and actions. Play it from the panel.", maxParts)
			}
			t.Parts = append(t.Parts, Record(a).Stored)
			return g.doPart(len(t.Parts)-1, g.need(t.Parts[len(t.Parts)-1].Actor()), a)
		})
	}
	for i := range t.Parts {
		part := &t.Parts[i]
		g.part = i + 1
		if slices.Contains(g.refusedParts, g.part) || g.pointless(part) {
			continue
		}
		if err := g.doPart(i, g.need(part.Actor()), part.Action()); err != nil {
			return err
		}
	}
	return nil
}

// pointless reports whether a part would not have been chosen, now that something before it has been amended.
func (g *Game) pointless(part *Stored) bool {
	actor, target := g.Creature(part.Actor()), g.Creature(part.Target())
	switch {
	case actor == nil:
		return true
	case part.Death != nil:
		return actor.Life() != rules.Dying
	case part.Stand != nil && !actor.Prone:
		return true
	}
	return !g.CanAct(actor) || target != nil && target.Out() && target.Side() != actor.Side()
}

// doPart numbers the part's attack rolls from a base of its own, above those of opportunity attacks, so that an
// amendment still names the same roll whatever becomes of the other parts.
func (g *Game) doPart(i int, who *rules.Creature, a Action) error {
	earlier := g.events
	earlier = append(earlier, &PartBegan{On{who}})
	g.base = maxSteps * (1 + MaxCombatants + i)
	g.events, g.swings, g.steps = nil, g.base, 0
	if err := a.do(g); err != nil {
		return err
	}
	g.settle()
	g.events, g.due, g.answering, g.leaving = append(earlier, g.events...), nil, nil, nil
	return nil
}

// sound guards one that comes from a file.
func (t *WholeTurn) sound() bool {
	unsound := func(part Stored) bool {
		return part.Turn != nil || part.Actor() == 0 || (&Play{Stored: part}).Validate() != nil
	}
	return len(t.Parts) <= maxParts && !slices.ContainsFunc(t.Parts, unsound)
}

// Ending returns the end of a turn that the action is, or closes with; or nil.
func (s *Stored) Ending() *Next {
	if s.Turn != nil {
		return s.Turn.Next
	}
	return s.Next
}
