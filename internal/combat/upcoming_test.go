package combat_test

import (
	"slices"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

func TestWhoActsNext(t *testing.T) {
	table := scene.New(t, "/encounter start", "/character create class:wizard 17 int:18 hp:80 name:Wyn",
		"/monster add ac:10 hp:9 name:Orc", "/monster add ac:10 hp:9 name:Rat", "/monster add ac:10 hp:9 name:Elk",
		"/encounter join who:Orc initiative:4", "/encounter join who:Wyn initiative:3",
		"/encounter join who:Rat initiative:2", "/encounter join who:Elk initiative:1",
		"/encounter next", "/encounter next")
	expect := func(when string, want ...string) {
		t.Helper()
		g := table.Game()
		f := combat.Fight{Encounter: g.Table.Encounter("scene"), Creatures: map[rules.ID]*rules.Creature{}}
		for _, place := range f.Order {
			f.Creatures[place.ID] = g.Creature(place.ID)
		}
		var got []string
		for _, place := range f.Upcoming(g.Book) {
			got = append(got, f.Creatures[place.ID].Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: %q, want %q", when, got, want)
		}
	}
	expect("in the wizard's turn", "Rat", "Elk", "Orc")
	table.Do("/damage who:Rat amount:9")
	expect("with the rat down", "Elk", "Orc")
	table.Do("/cast who:Wyn spell:Time Stop")
	expect("while time stands still", "Wyn")
}
