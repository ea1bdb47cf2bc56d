package rules

import (
	"cmp"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// EffectVerb leaves an effect on its target, which lasts as the feature does unless Lasts or Until says otherwise.
type EffectVerb struct {
	verbDefaults
	Condition Conditions `json:"condition,omitzero"`
	Lasting
	// Mark leaves an effect that only shows.
	Mark bool `json:"mark,omitzero"`
	// MaxHP raises the hit point maximum, and hit points with it, or lowers it.
	MaxHP Amount `json:"max-hp,omitzero"`
	Shape Shape  `json:"shape,omitzero"`
	// Body is a change of shape that alters only the target's size and speeds.
	Body *Body `json:"body,omitzero"`
	// Keeps is what stays the target's own in that shape, besides what Shape says.
	Keeps Kept `json:"keeps,omitzero"`
	// LeavesOne keeps MaxHP from taking the maximum below 1, and Drain the score.
	LeavesOne bool `json:"leaves-one,omitzero"`
	// Grow makes the target this many sizes larger, or smaller.
	Grow int `json:"grow,omitzero"`
	// Tie has the effect, which is the user's own, take the feature's effects on its targets with it when it ends.
	Tie bool `json:"tie,omitzero"`
	// Possess has the user take the target's body while the effect lasts: all its figures, or its body's alone.
	Possess Shape `json:"possess,omitzero"`
	// Corpse puts the effect on the dead, and on nobody else.
	Corpse bool `json:"corpse,omitzero"`
	// Sole takes the same effect of its user's off everyone else.
	Sole bool `json:"sole,omitzero"`
	// Corrodes puts the Modifiers on a piece of the target's mundane gear, once more each time, until that is
	// destroyed. MetalOnly passes over any other armour or shield.
	Corrodes  Piece `json:"corrodes,omitzero"`
	MetalOnly bool  `json:"metal-only,omitzero"`
	// Drain lowers this score by Amount. A creature whose score falls to 0 dies.
	Drain  Ability `json:"drain,omitzero"`
	Amount Amount  `json:"amount,omitzero"`
	Raise  *Raise  `json:"raise,omitzero"`

	// As names the effect, in place of the feature.
	As string `json:"as,omitzero"`
	// Part names its modifiers and triggers among the entry's, for the effects that are stored.
	Part string `json:"part,omitzero"`
	// Charges is how many decoys the effect has, or the damage that it deals as its source's turns start, in all,
	// before it ends.
	Charges int `json:"charges,omitzero"`

	Lasts Duration `json:"lasts,omitzero"`
	// Times multiplies the duration.
	Times Amount  `json:"times,omitzero"`
	Until Until   `json:"until,omitzero"`
	Ends  Endings `json:"ends,omitzero"`
	// Repeat has the save that let the effect in made again at these moments, and a success end it.
	Repeat Moments `json:"repeat,omitzero"`
	// RepeatWith and DC are that save's, where no save let the effect in.
	RepeatWith Ability `json:"repeat-with,omitzero"`
	DC         Amount  `json:"dc,omitzero"`
	// Tally is how many of those saves settle it: as many successes end it, and as many failures make it stay, and
	// bring Worsens.
	Tally   int        `json:"tally,omitzero"`
	Worsens Conditions `json:"worsens,omitzero"`
	Worsening
	// Escape is the DC to break free of it or, with a d20, the roll to beat. EscapeWith is the checks that may, where
	// those are not the usual ones.
	Escape     Amount      `json:"escape,omitzero"`
	EscapeWith []CheckName `json:"escape-with,omitempty"`
}

// Worsening is how an effect ends once it has worsened, where that is not as before.
type Worsening struct {
	WorseLasts Duration `json:"worse-lasts,omitzero"`
	WorseEnds  Endings  `json:"worse-ends,omitzero"`
	// WorseRepeats has its save go on being made.
	WorseRepeats bool `json:"worse-repeats,omitzero"`
}

func (*EffectVerb) keys() []string {
	return []string{"condition", "modifiers", "triggers", "mark", "max-hp", "shape", "drain", "affliction", "grow",
		"tie", "raise", "body"}
}

func (v *EffectVerb) branches() Branches { return Branches{Triggers: v.Triggers} }

func (v *EffectVerb) amounts() []Amount {
	all := []Amount{v.MaxHP, v.Amount, v.Times}
	for i := range v.Modifiers {
		all = append(all, v.Modifiers[i].Add)
	}
	return all
}

func (v *EffectVerb) validate() error {
	switch {
	case v.IsEmpty():
		return errIdleStep
	case v.Drain != "" && v.Amount.IsZero():
		return refusal.Newf("`drain` needs `amount`, like `{drain: str, amount: 1d4}`.")
	case (v.RepeatWith != "" || v.Tally != 0 || !v.DC.IsZero()) && v.Repeat == 0:
		return refusal.Newf("`repeat-with`, `dc` and `tally` go with `repeat`.")
	case v.EscapeWith != nil && v.Escape.IsZero():
		return refusal.Newf("`escape-with` needs `escape`, which is the DC to break free.")
	case v.Keeps != 0 && v.Shape == "":
		return refusal.Newf("`keeps` needs `shape`, like `{shape: body, keeps: hp}`.")
	case v.LeavesOne && v.MaxHP.IsZero() && v.Drain == "":
		return refusal.Newf("In an effect, `leaves-one` needs `max-hp` or `drain`.")
	case v.Worsens == "" && v.Worsening != Worsening{}:
		return refusal.Newf("`worse-lasts`, `worse-ends` and `worse-repeats` go with `worsens`.")
	case v.Worsens != "" && v.Tally == 0:
		return refusal.Newf("`worsens` needs `tally`, which says how many failed saves bring it.")
	}
	return cmp.Or(
		named(cmp.Or(v.As, "none")), named(cmp.Or(v.Part, "none")),
		within("tally", v.Tally, 0, MaxLevel), within("charges", v.Charges, 0, MaxLevel),
		shortList("checks", names.Strings(v.EscapeWith)), v.Lasting.validate(), v.Raise.validate(), v.Body.validate(),
		within("change of size", v.Grow, -len(Sizes), len(Sizes)),
	)
}

// IsEmpty reports whether it would leave nothing.
func (v *EffectVerb) IsEmpty() bool {
	return !v.changesNumbers() && v.Triggers == nil && !v.Mark && !v.Tie && v.Affliction == ""
}

// changesNumbers reports whether it does anything by itself. A mark does not, and triggers only what their steps do.
func (v *EffectVerb) changesNumbers() bool {
	return v.Condition != "" || v.Modifiers != nil || !v.MaxHP.IsZero() || v.Shape != "" || v.Drain != "" ||
		v.Grow != 0 || v.Raise != nil || v.Body != nil
}

// OnlyFells reports whether all that it does is to knock its target prone, which hangs on nothing.
func (v *EffectVerb) OnlyFells() bool {
	return v.Condition == Prone.Set() && v.isZero() && v.Escape.IsZero()
}

// Immunises reports whether it makes its target immune to the action that it is part of.
func (v *EffectVerb) Immunises() bool {
	return slices.ContainsFunc(v.Modifiers, func(m Modifier) bool { return m.Has.Has(ImmuneToThis) })
}

// Contested reports whether breaking free is a contest against a d20 and a bonus.
func (v *EffectVerb) Contested() bool { return v.Escape.hasDice() }

// Shape says how much of a creature a change of shape replaces.
type Shape string

// BodyShape keeps the mind and the classes, as a druid does. WholeShape keeps neither.
const (
	BodyShape  Shape = "body"
	WholeShape Shape = "whole"
)

// UnmarshalText refuses an unknown word.
func (s *Shape) UnmarshalText(text []byte) error {
	return readWord("change of shape", []Shape{BodyShape, WholeShape}, text, s)
}

// Kept is what a creature keeps through a change of shape.
type Kept uint16

// KeepsHP is its hit points, their maximum and its hit dice. KeepsType is its creature type, and KeepsWits its three
// mental scores. KeepsTraits is those of its stat block. KeepsOnlySpells gives up its features, and not its spells.
const (
	KeepsHP Kept = 1 << iota
	KeepsType
	KeepsWits
	KeepsTraits
	KeepsOnlySpells
	KeepsNature    // its Constitution, its special senses, and what it resists or is immune to
	KeepsAttacks   // beside those of the shape
	KeepsNoSpecies // it gives up the traits of its species
)

var keptWords = vocabularyOf("thing to keep", "hp type wits traits only-spells nature attacks no-species")

// MarshalText lists what is kept.
func (k Kept) MarshalText() ([]byte, error) { return keptWords.writeSet(uint64(k)) }

// UnmarshalText reads a list of what is kept.
func (k *Kept) UnmarshalText(text []byte) error { return readSet(keptWords, text, k) }
