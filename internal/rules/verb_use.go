package rules

// UseVerb does what another of the user's features or actions does, at no further cost.
type UseVerb struct {
	verbDefaults
	Use string `json:"use"`
	// Slot is the level that a spell is cast at, if above its own.
	Slot int `json:"at-slot,omitzero"`
	// Conferred gives a spell's effect as a potion does: as a boon, for the entry's time, with no concentration.
	Conferred bool `json:"conferred,omitzero"`
}

func (*UseVerb) keys() []string { return []string{"use"} }

func (v *UseVerb) validate() error { return within("level of slot", v.Slot, 0, MaxSlot) }

func (v *UseVerb) harms() bool { return !v.Conferred }
