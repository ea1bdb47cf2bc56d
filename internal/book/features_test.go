package book_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/names"
	"gambeson/internal/view"
)

// TestFeaturesGiveTheRightNumbers plays testdata/features.txt, whose head says how it is written.
func TestFeaturesGiveTheRightNumbers(t *testing.T) { playScenes(t, "testdata/features.txt") }

func TestFeaturesOf2024GiveTheRightNumbers(t *testing.T) {
	playScenes(t, "testdata/features_2024.txt", "/rules set edition:2024", "/rules set ruleset:plain")
}

func playScenes(t *testing.T, path string, settings ...string) {
	t.Helper()
	playScenesAt(t, newTable, path, settings...)
}

func playScenesAt(t *testing.T, seat func(*testing.T, ...string) table, path string, settings ...string) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, scene := range strings.Split(string(text), "\n--- ")[1:] {
		lines := strings.Split(strings.TrimSpace(scene), "\n")
		t.Run(lines[0], func(t *testing.T) {
			t.Parallel()
			table := seat(t, append(slices.Clip(settings), "/monster add name:Dummy ac:10 hp:500", ":dice 4 15")...)
			for _, line := range lines[1:] {
				playAndCheck(t, table, line)
			}
		})
	}
}

func playAndCheck(t *testing.T, table table, line string) {
	t.Helper()
	line, wanted, checked := strings.Cut(line, " => ")
	if cause, refused := strings.CutPrefix(wanted, "refused: "); refused {
		table.Refuses(line, cause)
		return
	}
	reply := table.Do(line)
	buttons, _ := table.OnOffer() // now, since a real table is asked for a figure by another command
	for want := range strings.SplitSeq(wanted, "; ") {
		key, value, _ := strings.Cut(want, ": ")
		switch said := console.Text(reply); {
		case !checked:
		case key == "says" || key == "omits":
			if strings.Contains(said, value) != (key == "says") {
				t.Errorf("%s: want %s in:\n%s", line, want, said)
			}
		case key == "offers" || key == "withholds":
			if offered(buttons, value) != (key == "offers") {
				t.Errorf("%s: want %s in:\n%s", line, want, said)
			}
		default:
			if got := strings.Trim(fmt.Sprint(figure(t, table, reply.Result, key)),
				"[] "); got != strings.TrimPrefix(value, "none") {
				t.Errorf("%s: %s is %q, want %q, in:\n%s", line, key, got, value, said)
			}
		}
	}
}

func offered(buttons []string, label string) bool {
	return slices.ContainsFunc(buttons, func(button string) bool { return strings.HasPrefix(button, label) })
}

// figure returns one figure of each roll, or with a key such as "Pia.hp" one of a creature's.
func figure(t *testing.T, table table, r view.Result, key string) any {
	if name, field, ok := strings.Cut(key, "."); ok {
		return figureOf(table.Creature(name), field)
	}
	rolls := map[string][]any{}
	for _, a := range r.Attacks {
		for key, value := range map[string]any{"total": a.Total, "dealt": a.HP, "mode": a.Mode, "outcome": a.Outcome} {
			rolls[key] = append(rolls[key], value)
		}
	}
	for _, s := range r.Saves {
		for key, value := range map[string]any{"save": s.Total, "taken": s.HP, "save mode": s.Mode, "saved": s.Saved} {
			rolls[key] = append(rolls[key], value)
		}
	}
	for _, c := range r.Checks {
		rolls["check"], rolls["check mode"] = append(rolls["check"], c.Total), append(rolls["check mode"], c.Mode)
	}
	if rolls[key] == nil {
		t.Errorf("no roll has a figure called %q", key)
	}
	return rolls[key]
}

func figureOf(c *view.CreatureResult, field string) any {
	fields := map[string]any{
		"hp": c.HP, "temp": c.TempHP, "life": c.Life, "speed": c.Speed, "prone": c.Prone, "slots": c.Slots,
		"conditions": c.Conditions, "effects": c.Effects, "dodge": *c.Defence[0].Below,
		"dr": names.Of(c.Defence[1:], func(l view.LayerResult) string { return fmt.Sprint(l.DR) }),
	}
	for name, left := range c.Uses {
		fields[name] = left
	}
	if fields[field] == nil {
		return ""
	}
	return fields[field]
}
