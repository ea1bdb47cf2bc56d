package rules

// DispelVerb ends the spells on its target: outright up to the slot's level, and by a check above it.
type DispelVerb struct {
	verbDefaults
	Dispel bool `json:"dispel"`
	// Afar ends what its target keeps up at a distance, such as a zone. Without it, that goes only if nothing else
	// does.
	Afar bool `json:"afar,omitzero"`
	// One ends a single spell whatever its level: the latest harmful one, or else the latest.
	One bool `json:"one,omitzero"`
}

func (*DispelVerb) keys() []string { return []string{"dispel"} }
