package rules

// CounterVerb stops the spell that it answers: outright up to the slot's level, and by a check above it.
type CounterVerb struct {
	verbDefaults
	Counter bool `json:"counter"`
	// Outright has it stop a spell of any level, and Refunds gives the caster its slot back.
	Outright bool `json:"outright,omitzero"`
	Refunds  bool `json:"refunds,omitzero"`
}

func (*CounterVerb) keys() []string { return []string{"counter"} }

func countersByLevel(s *Step) bool {
	v, counters := s.Verb.(*CounterVerb)
	return counters && !v.Outright
}
