package rules

// DecoyVerb turns an attack on one of its effect's Charges if a d20 reaches Decoy, which goes by the charges left.
// A hit on the decoy spends the charge.
type DecoyVerb struct {
	verbDefaults
	Decoy Amount `json:"decoy"`
	// Each, in place of that, is rolled for each charge once the attack has hit. If one reaches Decoy, a charge takes
	// it.
	Each Amount `json:"each,omitzero"`
}

func (*DecoyVerb) keys() []string { return []string{"decoy"} }
