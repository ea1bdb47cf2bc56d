package rules

import (
	"math"
	"reflect"
)

// Verb is what a step does. Each is a pointer to a struct in a file of its own, whose JSON keys are those of the rules
// file. The linter holds every switch on a Verb to all of them, unless it has a default.
//
//sumtype:decl
type Verb interface {
	// keys lists those of its keys that make a step this verb.
	keys() []string
	// harms reports whether it is done against its targets.
	harms() bool
	branches() Branches
	// amounts lists those that a higher slot may raise.
	amounts() []Amount
	// validate refuses keys that make no sense together. The steps in its branches are checked apart.
	validate() error
}

// Verbs lists an empty one of each. Callers must not change them.
func Verbs() []Verb { return verbs }

// verbs is in the order in which they claim a step: `damage` beside `save` is the save's.
var verbs = []Verb{
	new(AttackVerb), new(WeaponVerb), new(SaveVerb), new(DamageVerb), new(ContestVerb), new(MightVerb),
	new(ChanceVerb), new(PoolVerb), new(RollVerb), new(HealVerb), new(TempHPVerb), new(ReviveVerb),
	new(StabiliseVerb), new(KillVerb), new(DropVerb), new(EndVerb), new(DispelVerb), new(CounterVerb),
	new(BreakFreeVerb), new(HideVerb), new(SearchVerb), new(SummonVerb), new(SplitVerb), new(RestVerb),
	new(RegainVerb), new(UseVerb), new(DecoyVerb), new(ChangeVerb), new(MoveVerb),
	new(EffectVerb),
}

// verbByKey has the place in verbs of the verb that each key makes.
var verbByKey = func() map[string]int {
	byKey := map[string]int{}
	for i, verb := range verbs {
		for _, key := range verb.keys() {
			byKey[key] = i
		}
	}
	return byKey
}()

// VerbOf returns the empty verb of a step that is written with these keys, and the key that says so; or nil.
func VerbOf(keys []string) (verb Verb, key string) {
	first := math.MaxInt
	for _, given := range keys {
		if i, isVerb := verbByKey[given]; isVerb && i < first {
			first, key = i, given
		}
	}
	if key != "" {
		verb, _ = reflect.New(reflect.TypeOf(verbs[first]).Elem()).Interface().(Verb)
	}
	return verb, key
}

// Branches are the lists of steps that stand directly under a verb.
type Branches struct {
	Hit, Miss, Fail, Pass []Step
	Rows                  [][]Step
	Triggers              []Trigger
}

// verbDefaults is embedded in a verb, which then needs only its keys and the methods in which it differs.
type verbDefaults struct{}

func (verbDefaults) harms() bool        { return false }
func (verbDefaults) branches() Branches { return Branches{} }
func (verbDefaults) amounts() []Amount  { return nil }
func (verbDefaults) validate() error    { return nil }

// FailOrPass is embedded, in place of verbDefaults, in a verb that goes one of two ways.
type FailOrPass struct {
	verbDefaults
	Fail []Step `json:"fail,omitempty"`
	Pass []Step `json:"pass,omitempty"`
}

func (o *FailOrPass) branches() Branches { return Branches{Fail: o.Fail, Pass: o.Pass} }

// After returns the steps for a target that passed, or that failed.
func (o *FailOrPass) After(passed bool) []Step {
	if passed {
		return o.Pass
	}
	return o.Fail
}

// Threatens returns the conditions that failing would bring, under a choice. With no choice, that is under any.
func (o *FailOrPass) Threatens(choice string) (set Conditions) {
	for i := range o.Fail {
		if effect := o.Fail[i].Effect(); effect != nil && (choice == "" || o.Fail[i].IsFor(choice)) {
			set = set.With(effect.Condition)
		}
	}
	return set
}

// Blows is embedded, in place of verbDefaults, in a verb that makes attack rolls.
type Blows struct {
	verbDefaults
	Damage Amount `json:"damage,omitzero"`
	// Times is the number of beams or blows, shared out among the targets in turn.
	Times Amount `json:"times,omitzero"`
	RollMode
	Hit  []Step `json:"hit,omitempty"`
	Miss []Step `json:"miss,omitempty"`
}

func (*Blows) harms() bool          { return true }
func (b *Blows) branches() Branches { return Branches{Hit: b.Hit, Miss: b.Miss} }
func (b *Blows) amounts() []Amount  { return []Amount{b.Damage, b.Times} }

// RollMode is what a verb says of its own d20.
type RollMode struct {
	Mode Mode `json:"mode,omitzero"`
	// Advantage and Disadvantage apply if any of these is so of the user, facing the target.
	Advantage    Facts `json:"advantage,omitzero"`
	Disadvantage Facts `json:"disadvantage,omitzero"`
}
