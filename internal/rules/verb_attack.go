package rules

import "gambeson/internal/dice"

// AttackVerb makes a spell attack.
type AttackVerb struct {
	Attack AttackKind `json:"attack"`
	// Bursts is the most dice that are added to its damage, one for each that shows its highest face.
	Bursts Amount `json:"bursts,omitzero"`
	// Leaps is how often it may go on to the next target, within LeapFeet, when two of its damage dice match.
	Leaps Amount `json:"leaps,omitzero"`
	// Phantom has it made by an invisible thing beside the target, which has true sight and none of its user's state.
	Phantom bool `json:"phantom,omitzero"`
	Blows
}

// LeapFeet is how far an attack leaps.
const LeapFeet = 30

func (*AttackVerb) keys() []string { return []string{"attack"} }

// AttackKind is melee or ranged.
type AttackKind string

// The reaches.
const (
	InMelee AttackKind = "melee"
	AtRange AttackKind = "ranged"
)

// UnmarshalText refuses an unknown reach.
func (r *AttackKind) UnmarshalText(text []byte) error {
	return readWord("kind of attack", []AttackKind{InMelee, AtRange}, text, r)
}

// Strike returns the attack as the spell or feature of some name makes it.
func (v *AttackVerb) Strike(name string, values *Values, facts Facts, traits Traits) Strike {
	return Strike{
		Name: name, ToHit: dice.Flat(values.ToHit), Damage: v.Damage.Append(nil, "", values),
		Ranged: v.Attack == AtRange,
		Facts:  facts.With(v.Phantom, TrueSighted), Phantom: v.Phantom, Slot: values.Slot,
		Riders: v.Hit, Traits: traits,
		Bursts: min(v.Bursts.Number(values), maxRepeats), Leaps: !v.Leaps.IsZero(),
	}
}
