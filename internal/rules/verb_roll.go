package rules

import (
	"maps"
	"slices"
)

// RollVerb rolls for each target, Times over, and does the row of Table with the highest number that the result
// reaches.
type RollVerb struct {
	Roll  Amount         `json:"roll"`
	Times Amount         `json:"times,omitzero"`
	Table map[int][]Step `json:"table,omitempty"`
}

func (*RollVerb) keys() []string { return []string{"roll"} }

func (v *RollVerb) amounts() []Amount { return []Amount{v.Times} }

func (v *RollVerb) harms() bool { return slices.ContainsFunc(v.branches().Rows, Harms) }

func (v *RollVerb) branches() (b Branches) {
	for _, from := range slices.Sorted(maps.Keys(v.Table)) {
		b.Rows = append(b.Rows, v.Table[from])
	}
	return b
}

func (v *RollVerb) validate() error { return within("number of rows", len(v.Table), 0, maxListItem) }

// Row returns the steps for a result, or nil if it is below every row.
func (v *RollVerb) Row(result int) (steps []Step) {
	for _, from := range slices.Sorted(maps.Keys(v.Table)) {
		if from <= result {
			steps = v.Table[from]
		}
	}
	return steps
}
