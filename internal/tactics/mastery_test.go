package tactics_test

import (
	"strings"
	"testing"

	"gambeson/internal/testkit/scene"
)

func TestAMasteryDecidesBetweenWeapons(t *testing.T) {
	fighter := func(first, second string) []string {
		return []string{"/rules set edition:2024",
			"/character create hp:40 str:16 dex:16 class:fighter 1 weapon:" + first + " name:Finn",
			"/weapon add who:Finn name:" + second}
	}
	axes, bows := fighter("greatsword", "greataxe"), fighter("musket", "heavy crossbow")
	for _, c := range []struct {
		name           string
		script, places []string
		weapon         string
	}{
		{"two foes side by side", axes, []string{"Finn C3", "A D3", "B D4"}, "Greataxe"},
		{"two foes apart", axes, []string{"Finn C3", "A D3", "B M4"}, "Greatsword"},
		{"a foe that could just get here", bows, []string{"Finn A1", "A H1"}, "Heavy Crossbow"},
		{"a foe that will get here anyway", bows, []string{"Finn A1", "A D1"}, "Musket"},
	} {
		p := playTurn(t, position(t, c.script, c.places...))
		if !strings.HasPrefix(p.deeds[0], c.weapon) {
			t.Errorf("%s: it played %q, and should have used the %s", c.name, p.deeds, c.weapon)
		}
	}
}

func TestWithNoMapItCleavesIntoAnotherFoe(t *testing.T) {
	table := scene.New(t, "/rules set ruleset:plain edition:2024", "/encounter start",
		"/character create hp:40 str:16 class:fighter 1 weapon:greataxe name:Finn",
		"/monster add ac:10 hp:30 weapon:club name:A", "/monster add ac:10 hp:40 weapon:club name:B",
		"/encounter join who:Finn initiative:3", "/encounter join who:A initiative:2",
		"/encounter join who:B initiative:1", "/encounter next")
	if got := strings.Join(playTurn(t, table).deeds, "; "); got != "Greataxe: A; Cleave: B" {
		t.Errorf("it played %q", got)
	}
	table.Refuses("/use who:Finn ability:Cleave targets:A", "hit first")
}
