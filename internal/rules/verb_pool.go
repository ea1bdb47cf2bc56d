package rules

// PoolVerb does Fail to the targets from the weakest up, for as long as it covers their hit points, and Pass to the
// rest.
type PoolVerb struct {
	Pool Amount `json:"pool"`
	FailOrPass
}

func (*PoolVerb) keys() []string { return []string{"pool"} }

func (*PoolVerb) harms() bool { return true }

func (v *PoolVerb) amounts() []Amount { return []Amount{v.Pool} }
