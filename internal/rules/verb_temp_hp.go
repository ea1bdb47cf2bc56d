package rules

// TempHPVerb gives temporary hit points.
type TempHPVerb struct {
	verbDefaults
	TempHP Amount `json:"temp-hp"`
	// MinimumOne is as a HealVerb's.
	MinimumOne bool `json:"minimum-one,omitzero"`
}

func (*TempHPVerb) keys() []string { return []string{"temp-hp"} }

func (v *TempHPVerb) amounts() []Amount { return []Amount{v.TempHP} }

// FromShape reports whether they are those of a shape, and so are only for one who has taken it.
func (v *TempHPVerb) FromShape() bool { return v.TempHP.uses("form") }
