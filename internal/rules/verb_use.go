package rules

// UseVerb does what another of the user's features or actions does, at no further cost.
type UseVerb struct {
	verbDefaults
	Use string `json:"use"`
	// Conferred gives a spell's effect as a potion does: as a boon, for the entry's time, with no concentration.
	Conferred bool `json:"conferred,omitzero"`
}

func (*UseVerb) keys() []string { return []string{"use"} }

func (v *UseVerb) harms() bool { return !v.Conferred }
