package console_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/commands/tracker"
	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
)

func duel(t *testing.T) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, "/character create name:Mira owner:ana hp:100 weapon:club",
		"/monster add name:Ogre ac:10 hp:80",
		"/encounter start", "/encounter join who:Mira initiative:20",
		"/encounter join who:Ogre initiative:10", "/encounter next")
}

func TestTheOrderIsInTheTextOfEveryEncounterCommandOnce(t *testing.T) {
	table := duel(t)
	lines := []string{
		"/encounter join who:Ogre initiative:10", "/encounter next", "/encounter show", "/encounter show public:true",
	}
	for _, line := range lines {
		if text := console.Text(table.Do(line)); strings.Count(text, "20 Mira") != 1 {
			t.Errorf("%s:\n%s", line, text)
		}
	}
	table.Says("/damage who:Ogre amount:1", "!Mira")
}

func TestTheTrackerFollowsEveryChange(t *testing.T) {
	table := duel(t)
	for _, c := range []struct{ line, want string }{
		{"/damage who:Mira amount:7", "93/100"},
		{"/undo", "!/100"},
		{"/damage who:Ogre amount:1", "scratched"},
		{"/campaign set secrecy:none", "79/80"},
		{"/character edit who:Mira name:Wren", "Wren"},
		{"/monster remove who:Ogre", "!Ogre"},
	} {
		table.Do(":channel cellar", c.line, ":channel table")
		table.Tracks(c.want)
	}
	table.Do("/campaign reset", ":press Confirm")
	if _, tracking := table.Tracker(); tracking {
		t.Error("a tracker outlived its campaign")
	}
}

func TestTheTrackerIsPostedAgainOnlyForARoundOrFromFarAway(t *testing.T) {
	table := duel(t)
	count := func(want console.Counts, lines ...string) {
		t.Helper()
		if got := table.Count(lines...); got != want {
			t.Errorf("%v cost %+v, want %+v", lines, got, want)
		}
	}
	count(console.Counts{Taps: 1, Public: 1}, ":press End turn")
	count(console.Counts{Taps: 1, Public: 2}, ":press End turn")
	count(console.Counts{Typed: tracker.FarAway - 1, Public: tracker.FarAway - 1},
		slices.Repeat([]string{"/roll 1"}, tracker.FarAway-1)...)
	count(console.Counts{Typed: 1}, "/roll 1 secret:true")
	count(console.Counts{Typed: 1, Public: 2}, "/roll 1")
}

func TestJSONListsWhatIsOnOffer(t *testing.T) {
	table := duel(t)
	table.JSON = true
	type answer struct {
		Private       bool
		Text          string
		Buttons, Menu []string
		Result        struct{ Attacks []struct{} }
	}
	var got []answer
	printed := play(t, table, ":as ana\n:press My turn\n:as bo\n:choose Ogre\n:as ana\n:press Club")
	for line := range strings.Lines(printed) {
		var a answer
		if err := json.Unmarshal([]byte(line), &a); err != nil {
			t.Fatal(err)
		}
		got = append(got, a)
	}
	for _, a := range got[:2] { // another player's answer is refused, and leaves the menu open
		if !a.Private || !slices.Contains(a.Menu, "Ogre") || !slices.Contains(a.Buttons, "End turn") {
			t.Errorf("with the menu open: %+v", a)
		}
	}
	if a := got[2]; a.Private || !slices.Contains(a.Buttons, "Undo") || !slices.Contains(a.Buttons, "Dodge") ||
		len(a.Result.Attacks) != 1 ||
		!strings.Contains(a.Text, "Mira → Ogre") || !strings.Contains(a.Text, "The action is spent") {
		t.Errorf("with the menu answered: %+v", a)
	}
}
