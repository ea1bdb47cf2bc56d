package rules

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"unicode/utf8"

	"gambeson/internal/refusal"
)

// Step is one thing that a feature does: a verb, and whom it is done to. It is written as one mapping, of its own keys
// and its verb's.
type Step struct {
	// Verb is nil for a step that only reminds.
	Verb Verb `json:"-"`

	Who Who `json:"who,omitzero"`
	// Test is asked of the user, facing the target.
	Test
	// Choice and the bounds after it each pass over the step unless they fit.
	Choice  string `json:"choice,omitzero"`
	Size    Size   `json:"size,omitzero"` // the largest
	HPUpTo  int    `json:"hp-up-to,omitzero"`
	HPAbove int    `json:"hp-above,omitzero"`
	// IntUpTo and IntAbove bound the Intelligence score.
	IntUpTo  int `json:"int-up-to,omitzero"`
	IntAbove int `json:"int-above,omitzero"`
	// CRUpTo passes over all but monsters of this challenge rating or lower.
	CRUpTo CR `json:"cr-up-to,omitzero"`
	// Called passes over all but those with this word in their name, or their stat block's.
	Called string `json:"called,omitzero"`
	// SourceBeyond passes over all but those who are further than this from where the effect came from, on a map.
	SourceBeyond Feet `json:"source-beyond,omitzero"`
	// Holds passes over it while the user has this many others in its grip.
	Holds int `json:"holds,omitzero"`
	// Splash has it done to all who were named and, on a map, to all within so many feet of its target. The attack that
	// it stands under is then at the first alone.
	Splash Feet `json:"splash,omitzero"`
	// Takes is the part of a turn that it costs whom it is done to. One that has none left is passed over.
	Takes Time `json:"takes,omitzero"`
	// Of narrows "dealt" to the damage of these types.
	Of DamageTypes `json:"of,omitzero"`

	// Remind tells the table what it must judge now. Prompt also offers it the feature to use.
	Remind string `json:"remind,omitzero"`
	Prompt bool   `json:"prompt,omitzero"`
}

// verbless is a Step without its ways to and from JSON.
type verbless Step

// MarshalJSON writes the verb's keys, and then the step's own.
func (s Step) MarshalJSON() ([]byte, error) {
	own, err := json.Marshal(verbless(s))
	if s.Verb == nil || err != nil {
		return own, err
	}
	verb, err := json.Marshal(s.Verb)
	switch {
	case err != nil || string(own) == "{}":
		return verb, err
	case string(verb) == "{}":
		return own, nil
	}
	return slices.Concat(verb[:len(verb)-1], []byte(","), own[1:]), nil
}

// UnmarshalJSON passes over any key that the step's verb does not take.
func (s *Step) UnmarshalJSON(text []byte) error {
	var keys map[string]unread
	if err := cmp.Or(json.Unmarshal(text, &keys), json.Unmarshal(text, (*verbless)(s))); err != nil {
		return err
	}
	s.Verb, _ = VerbOf(slices.Collect(maps.Keys(keys)))
	if s.Verb == nil {
		return nil
	}
	return json.Unmarshal(text, s.Verb)
}

// unread is a JSON value that is not wanted.
type unread struct{}

func (*unread) UnmarshalJSON([]byte) error { return nil }

var errIdleStep = refusal.Newf("That step does nothing. Give it something like `damage`, `save`, `heal` or " +
	"`modifiers`.")

// Validate refuses a step that does nothing, or that is past a limit.
func (s *Step) Validate() error {
	err := cmp.Or(within("reminder's length", utf8.RuneCountInString(s.Remind), 0, MaxReminder), s.Test.validate())
	if s.Verb == nil {
		if s.Remind == "" && !s.Prompt {
			return errIdleStep
		}
		return err
	}
	b := s.Branches()
	for _, steps := range append(b.Rows, b.Hit, b.Miss, b.Fail, b.Pass) {
		err = cmp.Or(err, validateSteps(steps))
	}
	return cmp.Or(s.Verb.validate(), err)
}

// Is reports whether a step has one verb, as in Is[*HealVerb](step).
func Is[V Verb](s *Step) bool {
	_, is := s.Verb.(V)
	return is
}

// Effect returns the step's verb if it leaves an effect, or else nil.
func (s *Step) Effect() *EffectVerb {
	effect, _ := s.Verb.(*EffectVerb)
	return effect
}

// Blows returns the attack rolls that the step makes, or nil.
func (s *Step) Blows() *Blows {
	switch v := s.Verb.(type) {
	case *AttackVerb:
		return &v.Blows
	case *WeaponVerb:
		return &v.Blows
	default:
		return nil
	}
}

// Damage returns the damage that the step itself gives, which may be zero.
func (s *Step) Damage() Amount {
	switch v := s.Verb.(type) {
	case *AttackVerb, *WeaponVerb:
		return s.Blows().Damage
	case *SaveVerb:
		return v.Damage
	case *DamageVerb:
		return v.Damage
	default:
		return Amount{}
	}
}

// DealsDamage reports whether the step itself gives any damage.
func (s *Step) DealsDamage() bool { return !s.Damage().IsZero() }

// Times returns how many beams, darts or blows the step shares out. It is zero for a step that does not say.
func (s *Step) Times() Amount {
	switch v := s.Verb.(type) {
	case *AttackVerb, *WeaponVerb:
		return s.Blows().Times
	case *DamageVerb:
		return v.Times
	default:
		return Amount{}
	}
}

// Borrows returns the name of the feature or the attack that the step uses, or "".
func (s *Step) Borrows() string {
	switch v := s.Verb.(type) {
	case *UseVerb:
		return v.Use
	case *WeaponVerb:
		return v.Weapon
	default:
		return ""
	}
}

// Branches returns the steps that stand directly under this one.
func (s *Step) Branches() Branches {
	if s.Verb == nil {
		return Branches{}
	}
	return s.Verb.branches()
}

func (s *Step) amounts() []Amount {
	if s.Verb == nil {
		return nil
	}
	return s.Verb.amounts()
}

// Spreads reports whether the step is an attack that leaps, or that has a splash under it.
func (s *Step) Spreads() bool {
	v, attacks := s.Verb.(*AttackVerb)
	splashes := func(s *Step) bool { return s.Splash > 0 }
	return attacks && (!v.Leaps.IsZero() || AnyOf(v.Hit, splashes) || AnyOf(v.Miss, splashes))
}

// Alters reports whether the step changes the roll or the damage that it answers.
func (s *Step) Alters() bool { return Is[*ChangeVerb](s) || Is[*DecoyVerb](s) }

func (s *Step) harms() bool { return s.Who == OnTarget && s.Verb != nil && s.Verb.harms() }

// IsFor reports whether a choice lets the step in.
func (s *Step) IsFor(choice string) bool { return s.Choice == "" || s.Choice == choice }

// Fits reports whether the step's choice and its bounds let it work on a creature.
func (s *Step) Fits(c *Creature, choice string) bool {
	weakEnough := s.CRUpTo == 0 || c.IsMonster() && c.CR <= s.CRUpTo
	named := s.Called == "" || c.isCalled(s.Called)
	return s.IsFor(choice) && weakEnough && named && (s.HPAbove == 0 || c.HP > s.HPAbove) && s.bar(c) == ""
}

// bar returns which of the step's bounds a creature is past, or "".
func (s *Step) bar(c *Creature) string {
	switch {
	case s.HPUpTo != 0 && c.HP > s.HPUpTo:
		return "too many hit points"
	case s.Size != "" && s.Size.Below(c.SizeNow()):
		return "too large"
	case s.IntUpTo != 0 && c.Score(INT) > s.IntUpTo:
		return "too clever"
	case s.IntAbove != 0 && c.Score(INT) <= s.IntAbove:
		return "too little Intelligence"
	}
	return ""
}

// Who is whom a step is done to.
type Who string

// In a trigger, the target is the other creature of the moment, or the bearer if the moment has none.
// Self is the user or the bearer, and Source the creature that the effect came from. Ally is the one whose being
// attacked the step answers.
const (
	OnTarget Who = ""
	OnSelf   Who = "self"
	OnSource Who = "source"
	OnAlly   Who = "ally"
	// OnSummoned is all the creatures that the user has summoned.
	OnSummoned Who = "summoned"
	// OnCaught is all in the user's fight on whom this entry of its own has left an effect, wherever they are.
	OnCaught Who = "caught"
)

// UnmarshalText refuses an unknown word.
func (w *Who) UnmarshalText(text []byte) error {
	err := readWord("creature to do it to", []Who{"target", OnSelf, OnSource, OnSummoned, OnCaught, OnAlly}, text, w)
	if *w == "target" {
		*w = OnTarget
	}
	return err
}

// Commands reports whether a further use, which may be nil, is done to those whom the first has caught. The entry's
// choices are then for that use, and its area for the first.
func (a *Again) Commands() bool { return a != nil && len(a.Do) > 0 && a.Do[0].Who == OnCaught }
