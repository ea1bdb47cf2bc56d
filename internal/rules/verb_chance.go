package rules

// ChanceVerb does Pass so many times in a hundred, and otherwise Fail.
type ChanceVerb struct {
	Chance int `json:"chance"`
	FailOrPass
}

func (*ChanceVerb) keys() []string { return []string{"chance"} }

func (v *ChanceVerb) validate() error { return within("chance", v.Chance, 1, 100) }
