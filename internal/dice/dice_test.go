package dice

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gambeson/internal/dice/dicetest"
	"gambeson/internal/refusal"
)

// loaded shows the given faces in turn.
type loaded []int

func (l *loaded) IntN(int) int {
	face := (*l)[0]
	*l = (*l)[1:]
	return face - 1
}

func mustParse(t testing.TB, text string) Expr {
	t.Helper()
	e, err := Parse(text)
	if err != nil {
		t.Fatalf("Parse(%q): %v", text, err)
	}
	return e
}

func TestRoll(t *testing.T) {
	for _, c := range []struct {
		text  string
		faces loaded
		total int
		shown string
	}{
		{"2D6 + 4", loaded{5, 2}, 11, "2d6 (5, 2) + 4"},
		{"+d20 + -1", loaded{7}, 6, "1d20 (7) − 1"},
		{"1 d 8 –2", loaded{7}, 5, "1d8 (7) − 2"},
		{"d%", loaded{100}, 100, "1d100 (100)"},
		{"2+3*(1d4-1)/2", loaded{4}, 6, "2 + 3 × (1d4 (4) − 1) / 2"},
		{"(0-7)/2", nil, -4, "(0 − 7) / 2"},
		{"-7/2", nil, -4, "−7 / 2"},
		{"10-7/2", nil, 7, "10 − 7 / 2"},
		{"10+-7/2", nil, 6, "10 + −7 / 2"},
		{"4d6kh3", loaded{1, 4, 6, 3}, 13, "4d6kh3 (~~1~~, 4, 6, 3)"},
		{"2d20kl", loaded{9, 4}, 4, "2d20kl (~~9~~, 4)"},
		{"3d6dh1pl1", loaded{1, 4, 6}, 4, "3d6dh1pl1 (~~1~~, 4, ~~6~~)"},
		{"2d6ro<3", loaded{2, 1, 3}, 4, "2d6ro<3 (~~2~~, 1, 3)"},
		{"1d6rr1", loaded{1, 1}, 2, "1d6rr1 (~~1~~, 2)"},
		{"2d6mi2ma5", loaded{1, 6}, 7, "2d6mi2ma5 (~~1~~, 2, ~~6~~, 5)"},
		{"1d6!", loaded{6, 6, 2}, 14, "1d6! (6!, 6!, 2)"},
		{"2d6e6kh1", loaded{6, 1, 5}, 7, "2d6e6kh1 (6!, 1, ~~5~~)"},
	} {
		r := mustParse(t, c.text).Roll(&c.faces, false)
		if r.Total != c.total || r.Format(20) != c.shown {
			t.Errorf("%q = %d as %q, want %d as %q", c.text, r.Total, r.Format(20), c.total, c.shown)
		}
	}
}

func TestCriticalRollsDiceTwiceAndNumbersOnce(t *testing.T) {
	r := mustParse(t, "2d6kh1+3").Roll(&loaded{1, 2, 6, 5}, true)
	if r.Total != 11 || r.Format(3) != "2d6kh1 (sum 8) + 3" {
		t.Errorf("got %d as %q", r.Total, r.Format(3))
	}
}

func TestParseDamage(t *testing.T) {
	for text, want := range map[string]string{
		"1d8+3 Slashing + 2d6 fire":           "1d8+3 slashing + 2d6 fire",
		"1d8 [slashing] + 3":                  "1d8+3 slashing",
		"1d8 slashing - 1":                    "1d8-1 slashing",
		"5 + 2d6fire":                         "5+2d6 fire",
		"1d6 cold damage, plus 2 acid damage": "1d6 cold + 2 acid",
		"2d6 poison":                          "2d6 poison",
		"7 damage":                            "7",
	} {
		if d, err := ParseDamage(text); err != nil || d.String() != want {
			t.Errorf("ParseDamage(%q) = %q, %v; want %q", text, d, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                       "missing",
		"1d8+":                   "missing",
		"1d":                     "sides",
		"1d0":                    "1 to 1000",
		"1d1001":                 "1 to 1000",
		"600d6+401d6":            "1000 dice",
		"9999999d999999999":      "1000 dice",
		"1d8 slahsing":           "Did you mean slashing",
		"(1d8 fire)*2":           "outside any brackets",
		"(1d8":                   "never closed",
		"1 2":                    "cannot read",
		"4/(1d2-1)":              "divide by zero",
		"99999*99999":            "limit",
		"1d1!":                   "explode",
		"1d6mi6e6":               "explode",
		"1d4rr<5":                "never stop",
		"4d6kh3ro1":              "that order",
		strings.Repeat("1", 201): "limit is 200",
	} {
		_, err := ParseDamage(text)
		if refusal.As(err) == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseDamage(%q) = %v, want a refusal with %q", text, err, want)
		}
	}
}

func TestModifier(t *testing.T) {
	for text, want := range map[string]int{"1d8+3": 3, "7+3": 3, "7": 0, "2+1d6+1d4-1": 1, "(1d6+2)*2": 4, "(7+3)": 3} {
		if got := mustParse(t, text).Modifier(); got != want {
			t.Errorf("Modifier(%q) = %d, want %d", text, got, want)
		}
	}
}

func TestTapeKeepsTheDiceThatFell(t *testing.T) {
	var tape Tape
	first := mustParse(t, "1d8+1d6").Roll(tape.Replay(&loaded{7, 2}), false)
	again := mustParse(t, "1d8+1d6+2d8").Roll(tape.Replay(&loaded{3, 4}), false)
	if first.Total != 9 || again.Format(9) != "1d8 (7) + 1d6 (2) + 2d8 (3, 4)" || len(tape) != 4 {
		t.Errorf("got %d, then %q, leaving %v", first.Total, again.Format(9), tape)
	}
}

func TestDistMatchesBruteForce(t *testing.T) {
	for _, text := range []string{
		"2d6+3", "1d4-1d6", "(1d6-3)*1d4/2", "-1d6/2", "3d4kh2", "3d4dl1dh1", "2d4ro<3kl1", "2d4rr2", "1d6mi2ma5",
		"1d4!", "1d4mi2e4", "2d3!kh1", "0d6", "2d4kh0", "1d4mi6ro1", "1d4ro9", "12/1d3",
	} {
		for _, critical := range []bool{false, true} {
			e := mustParse(t, text)
			want := map[int]float64{}
			if critical && strings.Contains(text, "!k") {
				continue // too many falls to list
			}
			dicetest.Every(func(f *dicetest.Fall) { want[e.Roll(f, critical).Total] += f.Chance() })
			d, err := e.Dist(critical)
			if err != nil {
				t.Fatal(err)
			}
			for total, chance := range d.All() {
				want[total] -= chance
			}
			for total, gap := range want {
				if math.Abs(gap) > 1e-9 {
					t.Errorf("%s (critical %t): the chance of %d is off by %g", text, critical, total, gap)
				}
			}
		}
	}
}

func TestDistRefusesWhatIsTooLarge(t *testing.T) {
	for _, text := range []string{"1000d1000", "1000d6kh500", "1d1000*1d1000"} {
		if _, err := mustParse(t, text).Dist(true); refusal.As(err) == nil {
			t.Errorf("Dist(%q) = %v, want a refusal", text, err)
		}
	}
}

// Any text gives a refusal or a result, and a result survives being stored.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2d6+1d8+4", "4d6ro<3kh3 fire + -2", "(d%/3)*-2 [cold] 1d4!", "1d6e kh", "1 fire-3/2", "2d6kh ro"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := ParseDamage(text)
		if err != nil {
			if refusal.As(err) == nil {
				t.Fatalf("%q gave a fault: %v", text, err)
			}
			return
		}
		var stored Damage
		if err := stored.UnmarshalText([]byte(d.String())); err != nil {
			t.Fatalf("%q was stored as %q, which fails: %v", text, d, err)
		}
		a := d.Sum().Roll(rand.New(rand.NewPCG(1, 2)), true)
		b := stored.Sum().Roll(rand.New(rand.NewPCG(1, 2)), true)
		if a.Total != b.Total || len(d) != len(stored) {
			t.Fatalf("%q rolls %s, but stored it rolls %s", text, a.Format(50), b.Format(50))
		}
	})
}

func BenchmarkParseRollFormat(b *testing.B) {
	src := rand.New(rand.NewChaCha8([32]byte{}))
	for b.Loop() {
		e, err := Parse("2d6+1d8+4")
		if err != nil || e.Roll(src, false).Format(20) == "" {
			b.Fatal(err)
		}
	}
}
