package rules

import (
	"math/bits"
	"slices"

	"gambeson/internal/names"
)

// Condition is one of the conditions that the rules understand. What each does is in the book.
type Condition string

// The conditions that the engine names. Prone is kept as State.Prone, never as an effect.
const (
	Prone         Condition = "prone"
	Grappled      Condition = "grappled"
	Unconscious   Condition = "unconscious"
	Incapacitated Condition = "incapacitated"
	Exhaustion    Condition = "exhaustion"
	Concentrating Condition = "concentrating"
	Raging        Condition = "raging"
)

var conditionNames = [...]Condition{
	"barkskin", "blinded", "charmed", Concentrating, "deafened", "dodging", Exhaustion, "frightened", "grappled", Incapacitated,
	"invisible", "mage-armour", "paralysed", "petrified", "poisoned", Prone, Raging, "restrained", "stunned", Unconscious,
}

const proneSet Conditions = 1 << 15

var conditionWords = vocabulary{"condition", names.Strings(conditionNames[:])}

var conditionIndex = indexWords(conditionNames[:])

// KnownConditions lists the conditions in alphabetical order.
func KnownConditions() []Condition { return slices.Clone(conditionNames[:]) }

// Conditions is a set of conditions.
type Conditions uint32

// Set returns the set of this one condition. It is empty for any other text.
func (name Condition) Set() Conditions {
	if i := conditionIndex.of(string(name)); i >= 0 {
		return 1 << i
	}
	return 0
}

// Has reports whether a condition is in the set.
func (set Conditions) Has(name Condition) bool { return set != 0 && set&name.Set() != 0 }

// Names lists the set in alphabetical order.
func (set Conditions) Names() []string { return conditionWords.members(uint64(set)) }

func (set Conditions) first() int { return bits.TrailingZeros32(uint32(set)) }

// MarshalText lists the conditions.
func (set Conditions) MarshalText() ([]byte, error) { return conditionWords.writeSet(uint64(set)) }

// UnmarshalText reads a list of conditions.
func (set *Conditions) UnmarshalText(text []byte) error { return readSet(conditionWords, text, set) }

// The level of exhaustion that halves the hit point maximum, and the deepest, which is death.
const (
	halvingExhaustion = 4
	MaxExhaustion     = 6
)

// ParseCondition returns the condition that typed spells, begins or is another word for. Exhaustion may have its level after it.
func (b *Book) ParseCondition(typed string) (name Condition, level int, ok bool) {
	bare, level := names.Group(names.Fold(typed))
	key := Word(bare)
	for _, condition := range &b.library.conditions {
		if slices.Contains(condition.Also, key) {
			name = Condition(condition.Name)
		}
	}
	if i, found := names.Find(key, conditionWords.words); name == "" && found && len(key) >= 3 {
		name = conditionNames[i]
	}
	return name, level, name != "" && (level == 0 || name == Exhaustion)
}

// Condition returns the book's entry for a condition, or nil if the name is none.
func (b *Book) Condition(name Condition) *Feature {
	if set := name.Set(); set != 0 {
		return b.library.conditions[set.first()].Feature
	}
	return nil
}
