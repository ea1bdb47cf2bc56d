package rules

// Affliction marks an effect as a disease or a curse, for the sake of what prevents or cures those.
type Affliction string

// The afflictions. EndVerb takes them too.
const (
	Disease Affliction = "disease"
	Curse   Affliction = "curse"
)

// UnmarshalText refuses an unknown word.
func (a *Affliction) UnmarshalText(text []byte) error {
	return readWord("affliction", []Affliction{Disease, Curse}, text, a)
}

// Affliction returns which an effect is, or "". Free text such as "cursed" is one too.
func (b *Book) Affliction(e *Effect) Affliction {
	if !e.Feature {
		switch Word(e.Name) {
		case "disease", "diseased":
			return Disease
		case "curse", "cursed":
			return Curse
		}
		return ""
	}
	if entry := b.EntryOf(e); entry != nil && e.Affliction == "" {
		return entry.Affliction
	}
	return e.Affliction
}

// Infects reports whether all that a step could do, reminders aside, is to pass on a disease.
func (s *Step) Infects() bool {
	switch v := s.Verb.(type) {
	case *EffectVerb:
		return v.Affliction == Disease
	case *SaveVerb:
		doesMore := func(s *Step) bool { return s.Verb != nil && !s.Infects() }
		return v.Damage.IsZero() && AnyOf(v.Fail, (*Step).Infects) && !AnyOf(v.Fail, doesMore)
	default:
		return false
	}
}

// Cures reports whether a word of EndVerb ends an effect by what it is, as opposed to by its name.
func (b *Book) Cures(word string, e *Effect) bool {
	switch word {
	case LoweredMaximum:
		return e.MaxHP < 0
	case LoweredScores:
		return e.Drained > 0
	case TakenShape:
		return e.Shape
	}
	return Affliction(word) == b.Affliction(e)
}
