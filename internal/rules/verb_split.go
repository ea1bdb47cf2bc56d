package rules

// SplitVerb makes two of a creature, each a size smaller and with half its hit points.
type SplitVerb struct {
	verbDefaults
	Split bool `json:"split"`
}

func (*SplitVerb) keys() []string { return []string{"split"} }
