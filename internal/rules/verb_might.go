package rules

import "gambeson/internal/names"

// MightVerb is a contest of a d20 plus Might against the target's best of Versus, or else its Strength.
// "mod" alone makes it a check with the user's spellcasting ability. Fail and Pass are the target's.
type MightVerb struct {
	Might  Amount      `json:"might"`
	Versus []SkillName `json:"versus,omitempty"`
	RollMode
	FailOrPass
}

func (*MightVerb) keys() []string { return []string{"might"} }

func (*MightVerb) harms() bool { return true }

func (v *MightVerb) validate() error { return shortList("skills", names.Strings(v.Versus)) }
