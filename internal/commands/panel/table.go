// Package panel decides what the turn panel offers, and what a tap on it comes to. It also keeps what the panel
// remembers. Handlers check rights and play the actions that it builds, and view words what it decides.
package panel

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Builder is all that a panel is drawn from.
type Builder struct {
	*combat.Game
	// Audience is whom the panel is for.
	Audience campaign.Audience
	// Memory returns what is remembered for a creature, to be changed in place.
	Memory func(rules.ID) *campaign.Aim
	// Forms lists the shapes that the audience may choose from.
	Forms func() []string
	// LastEntry is the number of the latest log entry.
	LastEntry int64
}

// Turn returns what is worth offering, in a creature's turn, without opening its panel.
func (t Builder) Turn(e *combat.Encounter, c *rules.Creature) *view.Turn {
	options := t.Options(t.Creature(c.ID))
	return &view.Turn{
		Fight: combat.Fight{Encounter: e}, Who: c, Won: t.Won(e),
		DeathSave: has(options, combat.ToSaveFromDeath),
		Owes:      e.Field.Name != "" && slices.ContainsFunc(t.able(e), t.owes),
		Stand:     has(options, combat.ToStand) && len(e.Acting()) == 1,
	}
}

func has(options []combat.Option, verb combat.OptionKind) bool {
	return slices.ContainsFunc(options, func(o combat.Option) bool { return o.Kind == verb })
}

// able returns those whose turn it is and who can act.
func (t Builder) able(e *combat.Encounter) (able []*rules.Creature) {
	for _, place := range e.Acting() {
		if c := t.Creature(place.ID); t.CanAct(c) && !c.Hidden {
			able = append(able, c)
		}
	}
	return able
}

// waiting returns those of a group who have some of their action left or, if none has, all of them.
func (t Builder) waiting(group []*rules.Creature) []*rules.Creature {
	waiting := filter(group, func(c *rules.Creature) bool {
		turn := t.Economy(c).Turn
		return turn.Actions <= 0 || turn.Swings > 0 || turn.Held != ""
	})
	if len(waiting) == 0 {
		return group
	}
	return waiting
}

// filter returns a new list of the items that pass a test.
func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}

// first returns at most so many of a list.
func first[T any](items []T, most int) []T { return items[:min(len(items), most)] }
