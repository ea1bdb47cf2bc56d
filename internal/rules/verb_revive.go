package rules

// ReviveVerb brings the dead back with so many hit points, and then does Pass.
type ReviveVerb struct {
	verbDefaults
	Revive Amount `json:"revive"`
	Pass   []Step `json:"pass,omitempty"`
}

func (*ReviveVerb) keys() []string { return []string{"revive"} }

func (v *ReviveVerb) branches() Branches { return Branches{Pass: v.Pass} }
