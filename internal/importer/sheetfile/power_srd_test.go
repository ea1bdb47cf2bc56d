package sheetfile

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// srdSpell is a spell of the SRD, whose fields are much those of a sheet.
type srdSpell struct {
	Name, Range, Duration string
	Level                 int
	Concentration         bool
	Desc                  []string
	Higher                []string `json:"higher_level"`
	Attack                string   `json:"attack_type"`
	DC                    struct {
		Type struct{ Index string } `json:"dc_type"`
	}
	Area struct {
		Type string
		Size int
	} `json:"area_of_effect"`
	Damage struct {
		Type   struct{ Index string } `json:"damage_type"`
		BySlot map[int]string         `json:"damage_at_slot_level"`
		ByTier map[int]string         `json:"damage_at_character_level"`
	}
}

// asPower gives the spell as D&D Beyond would, with no field for half damage.
func (s *srdSpell) asPower() (p power, damaging bool) {
	amount, err := dice.Parse(cmp.Or(s.Damage.BySlot[s.Level], s.Damage.ByTier[1]))
	if err != nil {
		return p, false
	}
	p = power{
		self: s.Range == "Self", attack: rules.AttackKind(s.Attack), save: rules.Ability(s.DC.Type.Index), apart: true,
		markup: strings.Join(append(s.Desc, s.Higher...), "\n"),
	}
	p.Name, p.Level, p.Concentration = s.Name, &s.Level, s.Concentration
	p.setRange(scalar(strings.Replace(s.Range, "Touch", "5", 1)).Int())
	p.setArea(s.Area.Type, s.Area.Size, 0)
	if n, unit, _ := strings.Cut(strings.TrimPrefix(s.Duration, "Up to "), " "); unit != "" {
		count, _ := strconv.Atoi(n)
		p.setDuration(count, unit)
	}
	part := share{dice: amount}
	next, err := dice.Parse(s.Damage.BySlot[s.Level+1])
	if err == nil && next.HasDice() && next.Highest() > amount.Highest() {
		part.more, part.every = dice.Pool((next.Highest()-amount.Highest())/next.FirstDie(), next.FirstDie()), 1
	}
	if s.Level == 0 {
		part.tiers = map[int]dice.Expr{}
		for level, text := range s.Damage.ByTier {
			part.tiers[level], _ = dice.Parse(text)
		}
	}
	p.addShare(part, "damage", scalar(s.Damage.Type.Index))
	return p, true
}

// figures words the first roll of an entry at two levels, and whom it can reach.
func figures(f *rules.Feature) string {
	low, high := f.LowestSlot(), min(f.LowestSlot()+2, rules.MaxSlot)
	if low == 0 {
		low, high = 1, 11
	}
	first := func(level int) string { return strings.Split(rolls(f, level), ";")[0] }
	return fmt.Sprintf("%s, %s; %d ft, %s, several: %v", first(low), first(high), f.Range,
		strings.Replace(f.Area.Name(), " by 5 ", " ", 1),
		f.MostTargets(&rules.Values{}) > 1)
}

func steps(f *rules.Feature) (n int) {
	f.AnyStep(func(*rules.Step) bool {
		n++
		return false
	})
	return n
}

// TestEntriesAgainstTheBook reads the SRD's damaging spells as if the book lacked them. A plain one is instant, and
// begins with one attack or save for damage of one type.
func TestEntriesAgainstTheBook(t *testing.T) {
	folder := os.Getenv("GAMBESON_SAMPLES")
	if folder == "" {
		t.Skip("GAMBESON_SAMPLES is not set")
	}
	file, err := os.ReadFile(filepath.Join(folder, "srd-5.1-spells.json"))
	var spells []srdSpell
	if err := cmp.Or(err, json.Unmarshal(file, &spells)); err != nil {
		t.Fatal(err)
	}
	var plain, plainRight, all, right int
	for _, s := range spells {
		p, damaging := s.asPower()
		want := plainRules().Feature(s.Name)
		if !damaging || want == nil {
			continue
		}
		got := p.entry()
		same := figures(got) == figures(want)
		isPlain := s.Duration == "Instantaneous" && (p.attack == "") != (p.save == "") &&
			!strings.Contains(rolls(want, max(1, s.Level)), " + ")
		all++
		if isPlain {
			plain++
		}
		if got.Reminder == "" && steps(got) < steps(want) {
			t.Errorf("%s leaves something out in silence: %s", s.Name, want.About)
		}
		switch {
		case same && isPlain:
			right, plainRight = right+1, plainRight+1
		case same:
			right++
		case got.Reminder == "":
			t.Errorf("%s is wrong in silence: %s, want %s", s.Name, figures(got), figures(want))
		default:
			t.Logf("%s (plain: %v): %s, want %s\n%s", s.Name, isPlain, figures(got), figures(want), got.Reminder)
		}
	}
	t.Logf("%d of %d plain spells are right, and %d of all %d", plainRight, plain, right, all)
	if plain < 20 || plainRight*10 < plain*9 {
		t.Error("fewer than nine in ten plain spells are right")
	}
}
