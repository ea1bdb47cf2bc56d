package bestiary_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gambeson/internal/importer/bestiary"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

func starters(t testing.TB, editions ...rules.Edition) (all []*rules.Creature) {
	for _, edition := range editions {
		read, err := bestiary.Starters(edition)
		if err != nil || len(read) < 40 {
			t.Fatalf("%d starters of %s: %v", len(read), edition, err)
		}
		all = append(all, read...)
	}
	return all
}

func TestStartersAreWhole(t *testing.T) {
	for _, s := range starters(t, rules.Editions...) {
		listed := s.Edition == s.Origin.Shelf && bestiary.InSRD(s.Edition, s.Name)
		if err := s.Validate(); err != nil || !listed || s.Type == "" || !s.Origin.Read || s.Origin.Text == "" ||
			len(s.Attacks) == 0 {
			t.Errorf("%s: type %q, %d attacks, read %v: %v", s.Name, s.Type, len(s.Attacks), s.Origin.Read, err)
		}
	}
}

func BenchmarkStarters(b *testing.B) {
	for b.Loop() {
		starters(b, rules.Edition2014)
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
		f.About, f.Reminder = "", strconv.FormatBool(f.Reminder != "")
		f.Triggers = slices.DeleteFunc(f.Triggers, func(t rules.Trigger) bool { return withoutReminders(t.Do) == nil })
	}
	text, _ := json.MarshalIndent(c, "", " ")
	return strings.Split(string(text), "\n")
}

func TestStartersPlayAsTheSRDsDo(t *testing.T) {
	for _, edition := range rules.Editions {
		srd := tabletest.SRD(t, edition)
		for _, s := range starters(t, edition) {
			i := slices.IndexFunc(srd, func(m statblock.Monster) bool { return m.Name == s.Name })
			if diff := cmp.Diff(played(srd[i].Creature), played(s)); diff != "" {
				t.Errorf("%s of %s (-SRD +starter):\n%s", s.Name, edition, diff)
			}
		}
	}
}
