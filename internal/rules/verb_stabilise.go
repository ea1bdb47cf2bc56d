package rules

// StabiliseVerb stabilises the dying.
type StabiliseVerb struct {
	verbDefaults
	Stabilise bool `json:"stabilise"`
}

func (*StabiliseVerb) keys() []string { return []string{"stabilise"} }
