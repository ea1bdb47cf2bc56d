package rules

// HealVerb restores hit points.
type HealVerb struct {
	verbDefaults
	Heal Amount `json:"heal"`
	// Shared spreads one amount over the targets in turn, as each needs it.
	Shared bool `json:"shared,omitzero"`
	// ToHalf spreads it over the worst hurt first, and lifts none above half.
	ToHalf bool `json:"to-half,omitzero"`
	// HitDie has the target spend one, and add it. With none left it heals nothing.
	HitDie bool `json:"hit-die,omitzero"`
	// MinimumOne gives a point even when the roll comes to less.
	MinimumOne bool `json:"minimum-one,omitzero"`
}

func (*HealVerb) keys() []string { return []string{"heal"} }

func (v *HealVerb) amounts() []Amount { return []Amount{v.Heal} }
