package rules

// DropVerb takes its target to 0 hit points.
type DropVerb struct {
	verbDefaults
	Drop bool `json:"drop"`
}

func (*DropVerb) keys() []string { return []string{"drop"} }

func (*DropVerb) harms() bool { return true }
