package bestiary_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gambeson/internal/importer/bestiary"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

func starters(t testing.TB) []*rules.Creature {
	all, err := bestiary.Starters()
	if err != nil || len(all) < 40 {
		t.Fatalf("%d starters: %v", len(all), err)
	}
	return all
}

func TestStartersAreWhole(t *testing.T) {
	for _, s := range starters(t) {
		if err := s.Validate(); err != nil || s.Type == "" || !s.Origin.Read || s.Origin.Text == "" ||
			len(s.Attacks) == 0 {
			t.Errorf("%s: type %q, %d attacks, read %v: %v", s.Name, s.Type, len(s.Attacks), s.Origin.Read, err)
		}
	}
}

func BenchmarkStarters(b *testing.B) {
	for b.Loop() {
		starters(b)
	}
}

func withoutReminders(steps []rules.Step) (kept []rules.Step) {
	for _, s := range steps {
		if s.Remind == "" {
			if save, ok := s.Verb.(*rules.SaveVerb); ok {
				save.Fail, save.Pass = withoutReminders(save.Fail), withoutReminders(save.Pass)
			}
			kept = append(kept, s)
		}
	}
	return kept
}

// played gives all that is played of a monster, without its words.
func played(c *rules.Creature) []string {
	c.Origin = rules.Origin{}
	for i := range c.Attacks {
		a := &c.Attacks[i]
		a.Reminder, a.About, a.Riders, a.Passed = "", "", withoutReminders(a.Riders), withoutReminders(a.Passed)
		for v := range a.Variants {
			a.Variants[v].Riders = withoutReminders(a.Variants[v].Riders)
		}
		if a.Routine != nil { // an option's name follows the order of its swings
			a.Routine = slices.Sorted(slices.Values(a.Routine))
			a.Name, _, _ = strings.Cut(a.Name, "(")
		}
	}
	slices.SortStableFunc(c.Attacks, func(a, b rules.Attack) int { return slices.Compare(a.Routine, b.Routine) })
	for _, f := range c.Traits {
		f.About, f.Reminder = "", ""
		f.Triggers = slices.DeleteFunc(f.Triggers, func(t rules.Trigger) bool { return withoutReminders(t.Do) == nil })
	}
	text, _ := json.MarshalIndent(c, "", " ")
	return strings.Split(string(text), "\n")
}

func TestStartersPlayAsTheSRDsDo(t *testing.T) {
	srd, err := statblock.Read(tabletest.Sample(t, "srd-5.1-monsters.json"), 1000)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range starters(t) {
		i := slices.IndexFunc(srd.Monsters, func(m statblock.Monster) bool { return m.Name == s.Name })
		if diff := cmp.Diff(played(srd.Monsters[i].Creature), played(s)); diff != "" {
			t.Errorf("%s (-SRD +starter):\n%s", s.Name, diff)
		}
	}
}
