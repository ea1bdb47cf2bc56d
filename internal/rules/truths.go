package rules

import (
	"strings"

	"gambeson/internal/grid"
)

// A fact about a condition is its name, for the creature's own, or its name after one of these.
const (
	targetPrefix  = "target-"
	againstPrefix = "against-"
)

var conditionPrefixes = []string{"", targetPrefix, againstPrefix}

// conditionFactRank returns the place in conditionPrefixes of the one that a word has.
func conditionFactRank(word string) int {
	switch {
	case strings.HasPrefix(word, targetPrefix):
		return 1
	case strings.HasPrefix(word, againstPrefix):
		return 2
	}
	return 0
}

// truths are all that is so on an occasion: its own facts, and the conditions of the two creatures. Facts are asked
// of them.
type truths struct {
	Facts
	glossary    *Glossary
	own, theirs conditionBits
	bearer      *Creature
	diagonals   grid.Diagonals
}

// has reports whether one fact about a condition is so.
func (t *truths) has(fact Condition) bool {
	if name, ofTarget := strings.CutPrefix(string(fact), targetPrefix); ofTarget {
		return t.theirs != 0 && t.theirs&t.glossary.bit(Condition(name)) != 0
	}
	return t.own != 0 && t.own&t.glossary.bit(fact) != 0 || t.conditions.Has(fact)
}

func (t *truths) hasAll(asked Facts) bool {
	if !asked.Tags.Without(t.Tags).IsZero() || asked.kinds&^t.kinds != 0 {
		return false
	}
	for fact := range asked.conditions.All() {
		if !t.has(fact) {
			return false
		}
	}
	return true
}

func (t *truths) hasAny(asked Facts) bool {
	if asked.Tags.Meets(t.Tags) || asked.kinds&t.kinds != 0 {
		return true
	}
	if t.own|t.theirs == 0 && t.conditions == "" {
		return false
	}
	for fact := range asked.conditions.All() {
		if t.has(fact) {
			return true
		}
	}
	return false
}

// among returns those of some facts that are so.
func (t *truths) among(asked Facts) Facts {
	so := Facts{Tags: asked.Tags.Shared(t.Tags), kinds: asked.kinds & t.kinds}
	for fact := range asked.conditions.All() {
		if t.has(fact) {
			so.conditions = so.conditions.With(fact.Set())
		}
	}
	return so
}

// asksState reports whether the test looks at the two creatures' effects or places.
func (t *Test) asksState() bool {
	return t.Under != "" || t.NotUnder != "" || t.TargetUnder != "" || t.Within|t.Beyond != 0
}

// suits is that part of the test. other may be nil.
func (t *Test) suits(c, other *Creature, diagonals grid.Diagonals) bool {
	if t.Under != "" && c.Under(t.Under) == nil || t.NotUnder != "" && c.Under(t.NotUnder) != nil {
		return false
	}
	if t.TargetUnder != "" && (other == nil || !other.caughtBy(t.TargetUnder, c.ID)) {
		return false
	}
	if t.Within|t.Beyond == 0 || other == nil || c.Seat.At == nil || other.Seat.At == nil {
		return t.Beyond == 0
	}
	box := func(c *Creature) grid.Box { return grid.Box{Position: *c.Seat.At, Size: c.SizeNow().Squares()} }
	feet := Feet(diagonals.Distance(box(c), box(other)))
	return (t.Within == 0 || feet <= t.Within) && (t.Beyond == 0 || feet > t.Beyond)
}
