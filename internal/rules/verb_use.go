package rules

// UseVerb does what another of the user's features or actions does, at no further cost.
type UseVerb struct {
	verbDefaults
	Use string `json:"use"`
}

func (*UseVerb) keys() []string { return []string{"use"} }

func (*UseVerb) harms() bool { return true }
