package rules

// KillVerb kills outright.
type KillVerb struct {
	verbDefaults
	Kill bool `json:"kill"`
}

func (*KillVerb) keys() []string { return []string{"kill"} }

func (*KillVerb) harms() bool { return true }
