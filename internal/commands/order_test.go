package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"gambeson/internal/console"
	"gambeson/internal/testkit/tabletest"
)

func orcAndGoblins(t *testing.T, more ...string) *tabletest.Table {
	t.Helper()
	return knightAndOrc(t, append([]string{
		"/monster spawn name:goblin count:4", "/encounter start", "/encounter join who:Brienne initiative:20",
		"/encounter join who:Orc initiative:15", "/encounter join who:Goblin initiative:12 group:true",
		"/encounter next",
	}, more...)...)
}

func TestTheTrackerShowsOnlyWhatIsOutOfTheOrdinary(t *testing.T) {
	t.Parallel()
	table := orcAndGoblins(t)
	table.Tracks("▶ 20 Brienne\n15 Orc\n12 Goblin ×4\n", "!🌀", "!❤️")
	table.Do("/damage who:Brienne amount:4", "/stagger damage who:Brienne amount:6", "/damage who:Orc amount:110",
		"/condition add who:Orc name:prone")
	table.Tracks("▶ 20 Brienne · ❤️140/144 🌀21\n15 Orc · bloodied, prone\n", "🌀 stagger left", "!90")
	table.Says("/encounter show", "Orc · ❤️90/200 prone")
}

func TestAGroupAndTheDefeatedFold(t *testing.T) {
	t.Parallel()
	table := orcAndGoblins(t, "/damage who:Goblin 1, Goblin 3, Orc amount:200", "/damage who:Goblin 4 amount:3")
	table.Tracks("▶ 20 Brienne\n12 Goblin ×2\n↳ Goblin 4 · wounded\n💀 Orc, Goblin ×2\n")
	table.Do("/damage who:Goblin 4 amount:9")
	table.Tracks("12 Goblin 2\n💀 Orc, Goblin ×3\n")
}

func TestSecretStaggerStaysOffTheTracker(t *testing.T) {
	t.Parallel()
	orcAndGoblins(t, "/campaign set secrecy:all", "/stagger damage who:Orc amount:5").Tracks("15 Orc\n", "!🌀")
}

func TestAHundredBatteredCombatantsHaveAShortLineEach(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/encounter start")
	for _, kind := range []string{"Hobgoblin Warlord of the Mountain", "Giant Wolf Spider"} {
		table.Do("/monster add ac:10 hp:300 count:50 name:"+kind, "/encounter join who:"+kind,
			"/damage amount:260 who:"+kind)
		for _, condition := range []string{"frightened", "poisoned", "bless"} {
			table.Do("/condition add name:" + condition + " who:" + kind)
		}
	}
	table.Do("/encounter next")
	tracker, _ := table.Tracker()
	said := console.Text(tracker)
	for n := 1; n <= 50; n++ {
		if got := strings.Count(said, fmt.Sprintf(" %d · ", n)); got < 2 {
			t.Errorf("number %d has %d lines:\n%s", n, got, said)
		}
	}
	for line := range strings.Lines(strings.SplitN(said, "\n", 2)[1]) {
		if utf8.RuneCountInString(line) > 46 && !strings.HasPrefix(line, "[") || strings.Contains(line, "did not fit") {
			t.Errorf("too long for a phone: %s", line)
		}
	}
}
