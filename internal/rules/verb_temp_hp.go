package rules

// TempHPVerb gives temporary hit points.
type TempHPVerb struct {
	verbDefaults
	TempHP Amount `json:"temp-hp"`
}

func (*TempHPVerb) keys() []string { return []string{"temp-hp"} }

func (v *TempHPVerb) amounts() []Amount { return []Amount{v.TempHP} }
