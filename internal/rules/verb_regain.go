package rules

import "slices"

// RegainVerb gives back uses of a feature, or a slot.
type RegainVerb struct {
	verbDefaults
	// Regain is the feature's name, or one of the words below.
	Regain string `json:"regain"`
	// Amount is how many uses, or the slot's level.
	Amount Amount `json:"amount,omitzero"`
	// IfEmpty has it do so only when none are left.
	IfEmpty bool `json:"if-empty,omitzero"`
	// TopsUp makes Amount the number that the creature is to have.
	TopsUp bool `json:"tops-up,omitzero"`
	// Forfeits takes away those that are left, and gives none.
	Forfeits bool `json:"forfeits,omitzero"`
	// NoMagic gives an action that cannot be one of magic.
	NoMagic bool `json:"no-magic,omitzero"`
}

// What may be regained besides a feature's uses. A new slot need not have been spent.
const (
	RegainSlot    = "slot"
	RegainNewSlot = "new-slot"
	RegainPact    = "pact"
	RegainAction  = "action"
	// RegainRage keeps a rage from lapsing with this turn.
	RegainRage = "round-of-rage"
)

func (*RegainVerb) keys() []string { return []string{"regain"} }

func (v *RegainVerb) amounts() []Amount { return []Amount{v.Amount} }

// feature returns the name of the feature whose uses it gives back, or "".
func (v *RegainVerb) feature() string {
	if slices.Contains([]string{RegainSlot, RegainNewSlot, RegainPact, RegainAction, RegainRage}, v.Regain) {
		return ""
	}
	return v.Regain
}
