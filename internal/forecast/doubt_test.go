package forecast

import (
	"slices"
	"testing"

	"gambeson/internal/rules"
)

func TestAnUnplayedActionThatForcesASaveIsDoubtedInAnyWords(t *testing.T) {
	foe := orc("A")
	action := rules.Cost{Time: rules.Action}
	foe.Traits = []*rules.Feature{
		{Name: "Unravel", Cost: action, About: "Whoever fails a Wisdom saving throw comes apart like wool."},
		{Name: "Mimic", Cost: action, About: "It copies a voice."},
	}
	f := must(Run(t.Context(),
		Question{Book: house, Party: list(soldier("S")), Monsters: list(foe), Fights: MinFights}))
	if !slices.Equal(f.Doubts, []string{"Unravel"}) {
		t.Errorf("doubted %q, want only Unravel", f.Doubts)
	}
}
