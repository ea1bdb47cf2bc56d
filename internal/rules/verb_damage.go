package rules

// DamageVerb deals damage with no roll to hit and no save.
type DamageVerb struct {
	verbDefaults
	Damage Amount `json:"damage"`
	// Times is the number of darts, each rolled apart and shared out among the targets in turn.
	Times Amount `json:"times,omitzero"`
	Half  bool   `json:"half,omitzero"`
	// WeaponLike has DR meet it.
	WeaponLike bool `json:"weapon-like,omitzero"`
	// Loss takes hit points without being damage, so that temporary ones are no help and no Concentration is checked.
	Loss bool `json:"loss,omitzero"`
}

func (*DamageVerb) keys() []string { return []string{"damage"} }

func (*DamageVerb) harms() bool { return true }

func (v *DamageVerb) amounts() []Amount { return []Amount{v.Damage, v.Times} }

// Meets returns how the damage meets armour.
func (v *DamageVerb) Meets() Armouring {
	if v.WeaponLike {
		return AllMeetsDR
	}
	return MeetsNoDR
}
