package campaign

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gambeson/internal/combat"
)

func TestTheAimOfFormat2KeepsItsTargetsSwitches(t *testing.T) {
	const stored = `{"last_used":"Rapier","fight":4,"target":7,"switches":13,"favourite":"Rapier","reacted":true}`
	var got Recent
	if err := json.Unmarshal(Upgrade(3, RecentKind, []byte(stored)), &got); err != nil {
		t.Fatal(err)
	}
	want := Recent{
		combat.Economy{LastUsed: "Rapier", Fight: 4, Reacted: true},
		Aim{
			Target: 7, Favourite: "Rapier",
			ForTargets: []TargetSwitches{{7, Switched{On: combat.Flanked | combat.HalfCover}}},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
