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
	// Redirect has its user swap places with an ally, whom the attack is then against.
	Redirect bool `json:"redirect,omitzero"`
	// Cover gives half cover, against an attack or on a DEX save, to one that has less.
	Cover bool `json:"cover,omitzero"`
	// Extra goes to the damage, and Reduce comes off it.
	Extra  Amount `json:"extra,omitzero"`
	Reduce Amount `json:"reduce,omitzero"`
	Halve  bool   `json:"halve,omitzero"`
	// RollTwice has the weapon's own dice rolled again, and the higher total kept.
	RollTwice bool `json:"roll-twice,omitzero"`
	// Forgo is how many sneak attack dice are given up.
	Forgo int `json:"forgo,omitzero"`
	// RerollDamage has the worst of the damage dice rolled again, and the new roll kept.
	RerollDamage bool `json:"reroll-damage,omitzero"`
	// LowDice makes that up to so many dice, of those that fell below their mean.
	LowDice Amount `json:"low-dice,omitzero"`
	// Survive leaves a creature that would drop with 1 hit point, or with Leaves.
	Survive bool   `json:"survive,omitzero"`
	Leaves  Amount `json:"leaves,omitzero"`
}

func (*ChangeVerb) keys() []string {
	return []string{"add", "guard", "reroll", "succeed", "avoid", "extra", "reduce", "halve", "roll-twice", "survive",
		"reroll-damage", "forgo", "cover", "redirect"}
}

func (v *ChangeVerb) amounts() []Amount { return []Amount{v.Add, v.Extra, v.Reduce, v.LowDice} }

func (v *ChangeVerb) validate() error { return within("number of dice", v.Forgo, 0, MaxLevel) }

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
		{"`add`, `reroll` and `succeed` go", !v.Add.IsZero() || v.Reroll != "" || v.Succeed,
			aims | saves | Checking | AllyChecking | FoeChecking | AllyAttacking | FoeSaving},
		{"`cover` goes", v.Cover, aims | saves},
		{"`redirect` goes", v.Redirect, Attacked},
		{"`guard` goes", !v.Guard.IsZero(), aims},
		{"`avoid` goes", v.Avoid, aims | saves | Targeted},
		{"`extra` goes", !v.Extra.IsZero(), aims | Hitting | Struck},
		{"`halve` and `reduce` go", v.Halve, aims | Hitting | Struck | saves | Hurting},
		{"`halve` and `reduce` go", !v.Reduce.IsZero(), aims | Hitting | Struck | saves | Hurting | FoeRollingDamage},
		{"`roll-twice` and `forgo` go", v.RollTwice || v.Forgo != 0, Hitting},
		{"`reroll-damage` goes", v.RerollDamage, Hitting | RollingDamage | RollingHealing},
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

// KeepNew makes the whole roll again, and KeepNewDie only its lower die. KeepHigher and KeepLower roll one more.
// Hindered gives the roll disadvantage after the fact. KeepAided makes it again with advantage, and Twenty turns the
// die to that.
const (
	KeepNew    Reroll = "new"
	KeepHigher Reroll = "higher"
	KeepLower  Reroll = "lower"
	KeepNewDie Reroll = "die"
	Hindered   Reroll = "disadvantage"
	KeepAided  Reroll = "advantage"
	Twenty     Reroll = "twenty"
)

// Rerolls lists them.
var Rerolls = []Reroll{KeepNew, KeepNewDie, KeepHigher, KeepLower, Hindered, KeepAided, Twenty}

// UnmarshalText refuses an unknown word.
func (r *Reroll) UnmarshalText(text []byte) error {
	return readWord("die to keep", Rerolls, text, r)
}
