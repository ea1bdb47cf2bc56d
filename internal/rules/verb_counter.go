package rules

// CounterVerb stops the spell that it answers: outright up to the slot's level, and by a check above it.
type CounterVerb struct {
	verbDefaults
	Counter bool `json:"counter"`
}

func (*CounterVerb) keys() []string { return []string{"counter"} }
