package rules

// BreakFreeVerb has its target try to get out of a grapple, or of an effect that has an Escape.
type BreakFreeVerb struct {
	verbDefaults
	BreakFree bool `json:"break-free"`
}

func (*BreakFreeVerb) keys() []string { return []string{"break-free"} }

// BreaksFree reports whether all that the feature does is to try that.
func (f *Feature) BreaksFree() bool { return len(f.Do) == 1 && Is[*BreakFreeVerb](&f.Do[0]) }
