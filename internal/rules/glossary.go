package rules

import (
	"math/bits"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// maxConditions is the most that a library may have, which is the bits in a conditionBits.
const maxConditions = 64

// conditionName holds no markup, so a condition is shown as it is.
var conditionName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,39}$`)

// conditionBits is a set of one glossary's conditions, by their places in it. It is never stored.
type conditionBits uint64

func (set conditionBits) first() int { return bits.TrailingZeros64(uint64(set)) }

// Glossary is a library's conditions.
type Glossary struct {
	conditions     []glossaryEntry // by name
	index          *wordIndex
	words, facts   vocabulary
	prone          conditionBits
	incapacitated  conditionBits
	incapacitating conditionBits
}

type glossaryEntry struct {
	*Feature
	scope scope
}

// NewGlossary puts conditions in order, and refuses names that could not be told from other facts.
func NewGlossary(conditions []*Feature) (*Glossary, error) {
	if err := within("number of conditions", len(conditions), 0, maxConditions); err != nil {
		return nil, err
	}
	conditions = slices.SortedFunc(slices.Values(conditions), func(a, b *Feature) int {
		return strings.Compare(a.Name, b.Name)
	})
	words := names.Of(conditions, FeatureName)
	g := &Glossary{words: vocabulary{"condition", words}, facts: vocabulary{"fact", slices.Clone(factWords.words)}}
	for _, prefix := range conditionPrefixes {
		for _, word := range words {
			if slices.Contains(g.facts.words, prefix+word) {
				return nil, refusal.Newf("“%s” has a meaning already. Give the condition another name.", prefix+word)
			}
			g.facts.words = append(g.facts.words, prefix+word)
		}
	}
	for i, f := range conditions {
		if conditionFactRank(f.Name) != 0 || !conditionName.MatchString(f.Name) || f.Name != Word(f.Name) {
			return nil, refusal.Newf("“%s” will not do as a condition's name. Write it like mage-armour.", f.Name)
		}
		entry := glossaryEntry{f, f.Lasting.scope()}
		g.conditions = append(g.conditions, entry)
		if entry.scope.has.Has(CannotAct) {
			g.incapacitating |= 1 << i
		}
	}
	g.index = indexWords(words)
	g.prone, g.incapacitated = g.bit(Prone), g.bit(Incapacitated)
	return g, nil
}

// Check refuses text that is about to be read into a *Conditions or a *Facts, if it names a condition that the
// glossary lacks. It passes text for anything else.
func (g *Glossary) Check(into any, text string) error {
	var known vocabulary
	switch into.(type) {
	case *Conditions:
		known = g.words
	case *Facts:
		known = g.facts
	default:
		return nil
	}
	for _, word := range items([]byte(text)) {
		if _, err := known.index(word); err != nil {
			return err
		}
	}
	return nil
}

// ConditionNames lists the conditions in alphabetical order.
func (g *Glossary) ConditionNames() []string { return slices.Clone(g.words.words) }

// Condition returns the entry for a condition, or nil if the name is none.
func (g *Glossary) Condition(name Condition) *Feature {
	if i := g.index.of(string(name)); i >= 0 {
		return g.conditions[i].Feature
	}
	return nil
}

// IsCondition reports whether a name is a condition's, just as it is spelt.
func (g *Glossary) IsCondition(name string) bool { return g.index.of(name) >= 0 }

// ParseCondition returns the condition that typed spells, begins or is another word for. Exhaustion may have its level
// after it.
func (g *Glossary) ParseCondition(typed string) (name Condition, level int, ok bool) {
	bare, level := names.Group(names.Fold(typed))
	key := Word(bare)
	for _, condition := range g.conditions {
		if slices.Contains(condition.Also, key) {
			name = Condition(condition.Name)
		}
	}
	if i, found := names.Find(key, g.words.words); name == "" && found && len(key) >= 3 {
		name = Condition(g.words.words[i])
	}
	return name, level, name != "" && (level == 0 || name == Exhaustion)
}

// Brings returns the conditions that an effect is, or brings. Free text is none.
func (g *Glossary) Brings(e *Effect) Conditions {
	if !e.Feature && g.IsCondition(e.Name) {
		return Condition(e.Name).Set()
	}
	return e.Imposes
}

// bit is 0 for a name that the glossary lacks, so a condition of another library does nothing under this one.
func (g *Glossary) bit(name Condition) conditionBits {
	if i := g.index.of(string(name)); i >= 0 {
		return 1 << i
	}
	return 0
}

func (g *Glossary) bitsOf(set Conditions) (all conditionBits) {
	for name := range set.All() {
		all |= g.bit(name)
	}
	return all
}

// broughtBy is Brings as bits.
func (g *Glossary) broughtBy(e *Effect) conditionBits {
	if e.Feature {
		return g.bitsOf(e.Imposes)
	}
	return g.bit(Condition(e.Name))
}

// heldBy returns all the conditions that a creature has.
func (b *Book) heldBy(s *State) (all conditionBits) {
	for i := range s.Effects {
		all |= b.link(&s.Effects[i]).brings
	}
	if s.Prone {
		all |= b.prone
	}
	return all
}
