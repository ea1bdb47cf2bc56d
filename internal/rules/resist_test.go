package rules

import (
	"testing"

	"gambeson/internal/dice"
)

func TestWhichAttacksASusceptibilityCovers(t *testing.T) {
	attacks := []Traits{{}, {Magical: true}, {Silvered: true}, {Adamantine: true}}
	for text, want := range map[string][4]bool{
		"silvered weapons":                           {false, false, true, false},
		"slashing from magic weapons":                {false, true, false, false},
		"adamantine or magical weapons":              {false, true, false, true},
		"non-silvered weapons":                       {true, false, false, true},
		"nonmagical attacks that aren't silvered":    {true, false, false, true},
		"slashing from weapons that are not magical": {true, false, true, true},
		"all nonmagical attacks":                     {true, false, true, true},
		"all":                                        {true, true, true, true},
	} {
		list, err := ParseSusceptibilities(text)
		if err != nil {
			t.Fatal(err)
		}
		for i, traits := range attacks {
			if got := list.covers(dice.Slashing, traits); got != want[i] {
				t.Errorf("%q covers slashing with %+v: %v", text, traits, got)
			}
		}
		if got := list.covers(dice.Fire, Traits{}); got != (text == "all") {
			t.Errorf("%q covers fire: %v", text, got)
		}
	}
}
