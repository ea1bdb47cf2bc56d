package rules

import (
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// ChangeVerb changes the roll or the damage that a reaction or a trigger answers, in one or more ways.
type ChangeVerb struct {
	verbDefaults
	// Add goes to the d20's total, and Guard to every layer.
	Add     Amount `json:"add,omitzero"`
	Guard   Amount `json:"guard,omitzero"`
	Reroll  Reroll `json:"reroll,omitzero"`
	Succeed bool   `json:"succeed,omitzero"`
	Avoid   bool   `json:"avoid,omitzero"`
	// Extra goes to the damage, and Reduce comes off it.
	Extra  Amount `json:"extra,omitzero"`
	Reduce Amount `json:"reduce,omitzero"`
	Halve  bool   `json:"halve,omitzero"`
	// RollTwice has the weapon's own dice rolled again, and the higher total kept.
	RollTwice bool `json:"roll-twice,omitzero"`
	// Survive leaves a creature that would drop with 1 hit point.
	Survive bool `json:"survive,omitzero"`
}

func (*ChangeVerb) keys() []string {
	return []string{"add", "guard", "reroll", "succeed", "avoid", "extra", "reduce", "halve", "roll-twice", "survive"}
}

func (v *ChangeVerb) amounts() []Amount { return []Amount{v.Add, v.Extra, v.Reduce} }

// checkMoments refuses a change to a roll at moments that have no such roll.
func (v *ChangeVerb) checkMoments(when Moments) error {
	const (
		aims  = Attacking | Attacked | AllyAttacked
		saves = Saving | AllySaving
	)
	for _, change := range []struct {
		keys  string
		given bool
		at    Moments
	}{
		{"`add`, `reroll` and `succeed` go", !v.Add.IsZero() || v.Reroll != "" || v.Succeed, aims | saves | Checking},
		{"`guard` goes", !v.Guard.IsZero(), aims},
		{"`avoid` goes", v.Avoid, aims | saves | Targeted},
		{"`extra` goes", !v.Extra.IsZero(), aims | Hitting | Struck},
		{"`halve` and `reduce` go", v.Halve || !v.Reduce.IsZero(), aims | Hitting | Struck | saves},
		{"`roll-twice` goes", v.RollTwice, Hitting},
		{"`survive` goes", v.Survive, Dropping},
	} {
		if change.given && when&change.at == 0 {
			return refusal.Newf(change.keys+" with `when` set to %s.", names.Or(momentWords.members(uint64(change.at))))
		}
	}
	return nil
}

// Reroll says which die counts when a d20 is rolled again.
type Reroll string

// KeepNew makes the whole roll again, and KeepNewDie only the die that counted. KeepHigher and KeepLower roll one more.
// Hindered gives the roll disadvantage after the fact.
const (
	KeepNew    Reroll = "new"
	KeepHigher Reroll = "higher"
	KeepLower  Reroll = "lower"
	KeepNewDie Reroll = "die"
	Hindered   Reroll = "disadvantage"
)

// Rerolls lists them.
var Rerolls = []Reroll{KeepNew, KeepNewDie, KeepHigher, KeepLower, Hindered}

// UnmarshalText refuses an unknown word.
func (r *Reroll) UnmarshalText(text []byte) error {
	return readWord("die to keep", Rerolls, text, r)
}
