package rules

import "gambeson/internal/dice"

// AttackVerb makes a spell attack.
type AttackVerb struct {
	Attack AttackKind `json:"attack"`
	Blows
}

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
		Facts:  facts, Slot: values.Slot, Riders: v.Hit, Traits: traits,
	}
}
