package tactics_test

import (
	"fmt"
	"testing"

	"gambeson/internal/tactics"
	"gambeson/internal/testkit/scene"
)

func TestEachNearDoorIsOfferedWhileNoFoeIsKnown(t *testing.T) {
	table := scene.New(t, "/encounter start", "/map use name:20x1", "/character create name:Finn class:fighter 1 hp:10",
		"/encounter join who:Finn initiative:9", "/map place who:Finn at:D1", "/map paint squares:B1, N1 as:door",
		"/encounter next")
	var got []string
	for _, m := range tactics.For(table.Game(), table.Find("Finn")).Intentions(nil) {
		if m.Purpose == tactics.OpenDoor || m.Purpose == tactics.NearDoor {
			got = append(got, fmt.Sprint(m.To.Square, m.Door))
		}
	}
	if want := "[B1 <nil> J1 N1]"; fmt.Sprint(got) != want {
		t.Errorf("the moves to doors are %v, and should be %s", got, want)
	}
}
