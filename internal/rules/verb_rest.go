package rules

// RestVerb gives its target what a rest restores. No time passes.
type RestVerb struct {
	verbDefaults
	Rest Rest `json:"rest"`
}

func (*RestVerb) keys() []string { return []string{"rest"} }

func (v *RestVerb) validate() error { return among("rest", v.Rest, []Rest{ShortRest, LongRest}) }
