package rules

// DispelVerb ends the spells on its target: outright up to the slot's level, and by a check above it.
type DispelVerb struct {
	verbDefaults
	Dispel bool `json:"dispel"`
}

func (*DispelVerb) keys() []string { return []string{"dispel"} }
