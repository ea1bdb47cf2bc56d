package sheetfile

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

// overlay returns the JSON base with each patch laid over it: objects merge, arrays grow, and anything else is
// replaced.
func overlay(t testing.TB, base string, patches ...string) []byte {
	t.Helper()
	var whole any
	for _, text := range append([]string{base}, patches...) {
		var patch any
		if err := json.Unmarshal([]byte(text), &patch); err != nil {
			t.Fatalf("%v in %s", err, text)
		}
		whole = merged(whole, patch)
	}
	file, err := json.Marshal(whole)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func merged(base, patch any) any {
	switch base := base.(type) {
	case map[string]any:
		if members, ok := patch.(map[string]any); ok {
			for key, value := range members {
				base[key] = merged(base[key], value)
			}
			return base
		}
	case []any:
		if more, ok := patch.([]any); ok {
			return append(base, more...)
		}
	}
	return patch
}

func (s Sheet) bare() *rules.Creature { return (&builder{Sheet: s}).creature() }

// facts words a sheet as short statements, for a test to name those that it expects.
func facts(s Sheet) []string {
	saves := slices.DeleteFunc(slices.Clone(rules.Abilities), func(a rules.Ability) bool {
		return !s.Saves[a].Trained()
	})
	all := []string{
		"name " + s.Name, fmt.Sprint("classes ", s.Classes), fmt.Sprint("scores ", s.Scores),
		fmt.Sprint("hp ", s.MaxHP),
		fmt.Sprintf("speed %d, %d from class", s.Speed, s.ClassSpeed), fmt.Sprint("size ", s.Size),
		fmt.Sprintf("saves %v%+d", saves, s.SaveBonus), fmt.Sprint("ac ", plainRules().PlainAC(s.bare())),
		fmt.Sprint("override ", s.ACOverride),
		"wears " + plainRules().ArmourName(s.Gear), fmt.Sprintf("shield %s%+d", s.Gear.Shield, s.Gear.ShieldMagic),
		fmt.Sprintf("dodge %+d", s.Gear.DodgeBonus), fmt.Sprint("style ", s.Gear.DefenceStyle),
		fmt.Sprint("master ", s.Gear.HeavyArmourMaster),
		"resists " + s.Resist.String(), "immune " + s.Immune.String(), "vulnerable " + s.Vulnerable.String(),
		fmt.Sprint("never ", s.ConditionImmune), fmt.Sprint("features ", s.Features), fmt.Sprint("spells ", s.Spells),
	}
	for name, skill := range s.Skills {
		all = append(all, fmt.Sprint(name, " ", skill.Training))
	}
	for _, weapon := range s.Weapons {
		for _, use := range book.Library().WaysToUse(weapon) {
			strike := plainRules().Strike(s.bare(), use)
			how := "follows"
			if !use.ToHit.IsZero() || use.Damage != nil {
				how = "fixed"
			}
			all = append(all, fmt.Sprintf("%s: %s, %s, %s", use.Name, strike.ToHit, strike.Damage.Damage(), how))
		}
		all = append(all, fmt.Sprintf("%s has magic %d", weapon.Name, weapon.Magic))
	}
	return all
}

// scenario is patches to a plain character, what must then be true of it, and a part of each note that it must have.
type scenario struct {
	name    string
	patches []string
	want    []string
	notes   []string
}

func (c scenario) run(t *testing.T, base string) {
	t.Helper()
	t.Run(c.name, func(t *testing.T) {
		s, err := Read(overlay(t, base, c.patches...))
		if err != nil {
			t.Fatal(err)
		}
		got := "\n" + strings.Join(facts(s), "\n") + "\n"
		for _, fact := range c.want {
			if !strings.Contains(got, "\n"+fact+"\n") {
				start := strings.Index(got, "\n"+strings.Fields(fact)[0]) + 1
				t.Errorf("want %q, got %q", fact, got[start:min(len(got), start+120)])
			}
		}
		if s.AC != plainRules().PlainAC(s.bare()) {
			t.Errorf("the gear gives AC %d, and the sheet %d", plainRules().PlainAC(s.bare()), s.AC)
		}
		notes := fmt.Sprint(s.Notes)
		for _, part := range c.notes {
			if !strings.Contains(notes, part) {
				t.Errorf("no note says %q: %s", part, notes)
			}
		}
		if len(s.Notes) != len(c.notes) {
			t.Errorf("want %d notes, got %s", len(c.notes), notes)
		}
	})
}

func these(texts ...string) []string { return texts }

// character returns a new character with the sheet, under the plain rules.
func character(t *testing.T, s Sheet) *rules.Creature {
	t.Helper()
	c := rules.New("Hero")
	c.Owner = "ana"
	if _, err := s.Apply(plainRules(), c); err != nil {
		t.Fatal(err)
	}
	return c
}
