package combat_test

import (
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// wholeTurn is one whose chooser takes some actions in order, and that ends the turn.
func wholeTurn(who rules.ID, parts ...combat.Action) *combat.WholeTurn {
	return combat.Improvise(who, func(_ *combat.Game, do func(combat.Action) error) error {
		for _, part := range parts {
			if err := do(part); err != nil {
				return err
			}
		}
		return nil
	}, &combat.Next{Channel: hall})
}

func TestTheRestOfAWholeTurnKeepsItsDice(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	full := s.at(s.wizard).HP
	s.then(s.hit(s.paladin, s.orc, "15"), 15)
	s.then(wholeTurn(s.paladin))
	s.endTurn()
	s.endTurn()
	s.then(wholeTurn(s.orc, s.hit(s.orc, s.wizard, "3"), s.hit(s.otherOrc, s.wizard, "5")), 2, 19)
	s.equal("the obstacle", s.late("Divine Smite"), 0)
	s.equal("the damage, with the first orc slain", full-s.at(s.wizard).HP, 5)
	s.equal("whose turn it is", s.Fight.Turn, s.rogue)
}

func TestAPartThatIsNowRefusedIsLeftOut(t *testing.T) {
	s := newSkirmish(t, rules.Plain)
	s.at(s.wizard).SlotsUsed = rules.Slots{3, 3, 2}
	s.then(s.hit(s.cultist, s.wizard, "3"), 16)
	s.then(wholeTurn(s.wizard, cast(s.wizard, "Magic Missile", s.orc), s.hit(s.wizard, s.otherOrc, "4")), 19)
	s.equal("the obstacle to a Shield from the last slot", s.late("Shield"), 0)
	s.equal("the hit points of the missile's target", s.at(s.orc).HP, 20)
	s.equal("those of the other orc", s.at(s.otherOrc).HP, 16)
}
