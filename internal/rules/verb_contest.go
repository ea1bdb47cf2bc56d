package rules

import "gambeson/internal/names"

// ContestVerb sets the user's skill against the target's best of Versus. Fail and Pass are the target's.
type ContestVerb struct {
	Contest SkillName   `json:"contest"`
	Versus  []SkillName `json:"versus,omitempty"`
	RollMode
	FailOrPass
}

func (*ContestVerb) keys() []string { return []string{"contest"} }

func (*ContestVerb) harms() bool { return true }

func (v *ContestVerb) validate() error { return shortList("skills", names.Strings(v.Versus)) }
