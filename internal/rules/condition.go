package rules

import (
	"iter"
	"slices"
	"strings"

	"gambeson/internal/refusal"
)

// Condition is the name of a condition. Which there are, and what each does, is for a Library to say.
type Condition string

// The conditions that the engine names. Prone is kept as State.Prone, never as an effect.
const (
	Prone         Condition = "prone"
	Grappled      Condition = "grappled"
	Frightened    Condition = "frightened"
	Unconscious   Condition = "unconscious"
	Incapacitated Condition = "incapacitated"
	Exhaustion    Condition = "exhaustion"
	Concentrating Condition = "concentrating"
	Raging        Condition = "raging"
	Blinded       Condition = "blinded"
	Invisible     Condition = "invisible"
	Hiding        Condition = "hiding"
	Surprised     Condition = "surprised"
	Mounted       Condition = "mounted"
)

// The level of exhaustion that halves the hit point maximum, and the deepest, which is death.
const (
	halvingExhaustion = 4
	MaxExhaustion     = 6
)

// Conditions is a set of conditions: their names, in alphabetical order, with commas. So it means the same under
// every library, and == compares two sets. The empty set is "".
type Conditions string

const conditionSeparator = ", "

// Set returns the set of this one condition.
func (name Condition) Set() Conditions { return Conditions(name) }

func conditionsOf(words []string) Conditions {
	slices.Sort(words)
	return Conditions(strings.Join(slices.Compact(words), conditionSeparator))
}

// cut returns the first of the set, and the rest.
func (set Conditions) cut() (Condition, Conditions) {
	if i := strings.IndexByte(string(set), ','); i >= 0 {
		return Condition(set[:i]), set[i+len(conditionSeparator):]
	}
	return Condition(set), ""
}

// All yields the set in alphabetical order.
func (set Conditions) All() iter.Seq[Condition] {
	return func(yield func(Condition) bool) {
		for rest := set; rest != ""; {
			var name Condition
			name, rest = rest.cut()
			if !yield(name) {
				return
			}
		}
	}
}

// Names lists the set in alphabetical order.
func (set Conditions) Names() (all []string) {
	for name := range set.All() {
		all = append(all, string(name))
	}
	return all
}

// Has reports whether a condition is in the set.
func (set Conditions) Has(name Condition) bool {
	for member := range set.All() {
		if member == name {
			return true
		}
	}
	return false
}

// With returns the conditions that are in either set.
func (set Conditions) With(other Conditions) Conditions {
	switch {
	case other == "" || other == set:
		return set
	case set == "":
		return other
	}
	return conditionsOf(append(set.Names(), other.Names()...))
}

// Without returns the conditions that are not in the other set.
func (set Conditions) Without(other Conditions) Conditions {
	if set.Shared(other) == "" {
		return set
	}
	var rest Conditions
	for name := range set.All() {
		if !other.Has(name) {
			rest = rest.With(name.Set())
		}
	}
	return rest
}

// Shared returns the conditions that are in both sets.
func (set Conditions) Shared(other Conditions) (both Conditions) {
	for name := range set.All() {
		if other.Has(name) {
			both = both.With(name.Set())
		}
	}
	return both
}

// UnmarshalText reads a list of conditions. Whether a library has them is for Glossary.Check to say.
func (set *Conditions) UnmarshalText(text []byte) error {
	words := items(text)
	if len(words) > 3*maxConditions { // as facts, each may be asked in three ways
		return refusal.Newf("That is a list of %d conditions, which is more than a book has.", len(words))
	}
	for i := range words {
		words[i] = Word(words[i])
		if !conditionName.MatchString(words[i]) {
			return refusal.Newf("“%s” is not a known condition.", words[i])
		}
	}
	*set = conditionsOf(words)
	return nil
}
