package book_test

import (
	"testing"

	"gambeson/internal/testkit/scene"
)

func TestFastHandsUseAnItemAsABonusAction(t *testing.T) {
	table := scene.New(t, "/rules set edition:2024", "/monster add name:Dummy ac:10 hp:500",
		"/character create name:Finn class:rogue 3 hp:20", "/feature add who:Finn name:Thief",
		"/item add who:Finn name:Wand of Web", "/encounter start", "/encounter join who:Finn", "/encounter next")
	for actions := range 2 {
		table.Do("/cast who:Finn spell:Web (Wand of Web) targets:Dummy",
			"/condition remove who:Finn name:concentrating")
		if turn := table.Game().Economy(table.Find("Finn")).Turn; !turn.Bonus || turn.Actions != actions {
			t.Errorf("use %d has left the turn as %+v", actions+1, turn)
		}
	}
}
