package view

import (
	"slices"
	"testing"
)

func TestARollThatAReactionMadeFailIsAChange(t *testing.T) {
	for want, fates := range map[string]struct{ was, now fate }{
		"fails the check": {was: fate{checks: 1}},
		"fails the save":  {now: fate{fails: 1, effects: []string{"Stunning Strike"}}},
	} {
		got := fates.now.since(fates.was, "Stunning Strike")
		if !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
