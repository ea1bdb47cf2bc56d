package combat

import (
	"testing"

	"gambeson/internal/rules"
)

// faces is a d20 that shows these in turn.
type faces []int

func (f *faces) IntN(int) int {
	face := (*f)[0]
	*f = (*f)[1:]
	return face - 1
}

func TestRerollsKeepTheRightDie(t *testing.T) {
	for _, c := range []struct {
		mode  rules.Mode
		keep  rules.Reroll
		rolls faces
		want  int
	}{
		{"", rules.KeepNew, faces{9, 3}, 3},
		{rules.Advantage, rules.KeepNew, faces{2, 3, 4, 18}, 18},
		{rules.Disadvantage, rules.KeepNew, faces{2, 3, 18, 4}, 4},
		{rules.Disadvantage, rules.KeepNewDie, faces{1, 7, 18}, 7},
		{rules.Disadvantage, rules.KeepNewDie, faces{1, 7, 5}, 5},
		{rules.Advantage, rules.KeepNewDie, faces{1, 7, 5}, 7},
		{rules.Advantage, rules.KeepNewDie, faces{1, 7, 18}, 18},
		{"", rules.KeepHigher, faces{9, 3}, 9},
		{"", rules.KeepLower, faces{9, 12}, 9},
		{"", rules.Hindered, faces{9, 3}, 3},
		{rules.Advantage, rules.Hindered, faces{6, 19}, 6},
		{rules.Advantage, rules.Hindered, faces{19, 6}, 19},
		{rules.Disadvantage, rules.Hindered, faces{19, 6}, 6},
	} {
		rolls := c.rolls
		if got := rollD20(c.mode, 0, &rolls).rerolled(c.keep, "Luck", &rolls); got.Face != c.want || len(rolls) > 0 {
			t.Errorf("%q, %s, %v: got %d with %d dice unrolled, want %d", c.mode, c.keep, c.rolls, got.Face, len(rolls),
				c.want)
		}
	}
}

func TestAOneOnTheDieThatDidNotCountMayBeRolledAgain(t *testing.T) {
	facts := rollD20(rules.Advantage, 0, &faces{1, 7}).seen(rules.Occasion{}).Tags
	if !facts.Has(rules.AnyOne) || facts.Has(rules.NaturalOne) {
		t.Errorf("a 1 and a 7 with advantage: got %v, want any-1 and not natural-1", facts)
	}
}
