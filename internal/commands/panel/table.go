// Package panel decides what the turn panel offers, and what a tap on it comes to. It also keeps what the panel
// remembers. Handlers check rights and play the actions that it builds, and view words what it decides.
package panel

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Table is all that a panel is drawn from.
type Table struct {
	*combat.Game
	// Memory returns what is remembered for a creature, to be changed in place.
	Memory func(rules.ID) *campaign.Aim
}

// Able returns those whose turn it is and who can act.
func (t Table) Able(e *combat.Encounter) (able []*rules.Creature) {
	for _, place := range e.Acting() {
		if c := t.Creature(place.ID); t.CanAct(c) {
			able = append(able, c)
		}
	}
	return able
}

// Waiting returns those of a group who have some of their action left or, if none has, all of them.
func (t Table) Waiting(group []*rules.Creature) []*rules.Creature {
	waiting := slices.DeleteFunc(slices.Clone(group), func(c *rules.Creature) bool {
		turn := t.Habit(c).Turn
		return turn.Actions > 0 && turn.Swings == 0 && turn.Held == ""
	})
	if len(waiting) == 0 {
		return group
	}
	return waiting
}
