package rules

// SearchVerb has its target make a Perception check, which finds each hiding foe whose Stealth it reaches.
type SearchVerb struct {
	verbDefaults
	Search bool `json:"search"`
}

func (*SearchVerb) keys() []string { return []string{"search"} }
