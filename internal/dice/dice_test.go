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
		{"4d6d1", loaded{1, 4, 6, 3}, 13, "4d6d1 (~~1~~, 4, 6, 3)"},
		{"2d20 D1", loaded{9, 4}, 9, "2d20d1 (9, ~~4~~)"},
		{"3d10 k2", loaded{2, 9, 4}, 13, "3d10k2 (~~2~~, 9, 4)"},
		{"4d6k>3", loaded{3, 4, 6, 1}, 10, "4d6k>3 (~~3~~, 4, 6, ~~1~~)"},
		{"3d6d=4", loaded{3, 4, 6}, 9, "3d6d=4 (3, ~~4~~, 6)"},
		{"1d6ra6", loaded{6, 6}, 12, "1d6ra6 (6!, 6)"},
		{"3d6ra6", loaded{2, 6, 6, 1}, 15, "3d6ra6 (2, 6!, 6, 1)"},
		{"1d6ra6", loaded{5}, 5, "1d6ra6 (5)"},
		{"(1d4, 2)kh1+1d6", loaded{1, 5}, 7, "(~~1d4 (1)~~, 2)kh1 + 1d6 (5)"},
		{"(2d4kh1,(1,2)kl1,-1)k<2", loaded{1, 3}, 0, "(~~2d4kh1 (1, 3)~~, (1, ~~2~~)kl1, −1)k<2"},
		{"(1, 2, 3,)", nil, 6, "(1, 2, 3)"},
		{"1d20 // 2", loaded{15}, 7, "1d20 (15) / 2"},
		{"1d4[Bless] − 2 [ Mörk – öl ]", loaded{3}, 1, `1d4 (3) \[Bless\] − 2 \[Mörk – öl\]`},
		{"1[**<@1> `a://b`]", nil, 1, "1 \\[\\*\\*\\<\\@1\\> \\`a\\://b\\`\\]"},
	} {
		r := mustParse(t, c.text).Roll(&c.faces, Normal)
		if r.Total != c.total || r.Format(20) != c.shown {
			t.Errorf("%q = %d as %q, want %d as %q", c.text, r.Total, r.Format(20), c.total, c.shown)
		}
	}
}

func TestCriticals(t *testing.T) {
	for _, c := range []struct {
		text     string
		critical Critical
		total    int
		shown    string
	}{
		{"2d6kh1+3", Twice, 11, "2d6kh1 (sum 8) + 3"},
		{"2d6+3", PlusMax, 18, "2d6 (1, 2 + max 12) + 3"},
		{"2d6!kh1", PlusMax, 8, "2d6!kh1 (~~1~~, 2 + max 6)"},
		{"1d6rr6", PlusMax, 6, "1d6rr6 (1 + max 5)"},
		{"2d6+3", Doubled, 12, "(2d6 (1, 2) + 3) × 2"},
		{"2d6/2", Doubled, 2, "2d6 (1, 2) / 2 × 2"},
		{"7", Doubled, 14, "7 × 2"},
	} {
		r := mustParse(t, c.text).Roll(&loaded{1, 2, 6, 5}, c.critical)
		if r.Total != c.total || r.Format(3) != c.shown {
			t.Errorf("%q = %d as %q, want %d as %q", c.text, r.Total, r.Format(3), c.total, c.shown)
		}
	}
}

func TestParseDamage(t *testing.T) {
	for text, want := range map[string]string{
		"1d8+3 Slashing + 2d6 fire":              "1d8+3 slashing + 2d6 fire",
		"1d8 [slashing] + 3":                     "1d8+3 slashing",
		"1d8 slashing - 1":                       "1d8-1 slashing",
		"5 + 2d6fire":                            "5+2d6 fire",
		"1d6 cold damage, plus 2 acid damage":    "1d6 cold + 2 acid",
		"2d6 poison":                             "2d6 poison",
		"1d8[magical] fire + 1d6[hex][necrotic]": "1d8 fire + 1d6 necrotic",
		"1d8[Fire damage] + 2[rage] + 1d4[aid]":  "1d8+2+1d4 fire",
		"7 damage":                               "7",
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
		"1d8[slahsing]":          "Did you mean slashing",
		"1d8[fier damage]":       "Did you mean fire",
		"1d8[pierce]":            "Did you mean piercing",
		"1d8[magical slahsing]":  "Did you mean slashing",
		"1d8[magical fire]":      "holds a damage type",
		"(1d8[fire])*2":          "outside any brackets",
		"1d8[bless":              "never closed",
		"1d8[ ]":                 "empty",
		"1d8 stealth":            "neither dice",
		"1d8 >= 3":               "cannot read",
		"1d8 d6":                 "put a `+`",
		"(1d4)d6":                "cannot read",
		"4d6k>3kl1":              "only keep",
		"4d6ra6kh3":              "does not go with",
		"6/1d6k>3":               "divide by zero",
		"6/(1d6,0)kl1":           "divide by zero",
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
	first := mustParse(t, "1d8+1d6").Roll(tape.Replay(&loaded{7, 2}), Normal)
	again := mustParse(t, "1d8+1d6+2d8").Roll(tape.Replay(&loaded{3, 4}), Normal)
	if first.Total != 9 || again.Format(9) != "1d8 (7) + 1d6 (2) + 2d8 (3, 4)" || len(tape) != 4 {
		t.Errorf("got %d, then %q, leaving %v", first.Total, again.Format(9), tape)
	}
}

var (
	criticals = []Critical{Normal, Twice, PlusMax, Doubled}
	shapes    = []string{
		"2d6+3", "1d4-1d6", "(1d6-3)*1d4/2", "-1d6/2", "3d4kh2", "3d4dl1dh1", "2d4ro<3kl1", "2d4rr2", "1d6mi2ma5",
		"1d4!", "1d4mi2e4", "2d3!kh1", "0d6", "2d4kh0", "1d4mi6ro1", "1d4ro9", "12/1d3",
		"3d4d1", "3d4k2", "3d4k>2", "2d4k<3", "2d4d=4", "2d4p<=2", "2d4k>9", "1d4!k>4", "1d6ra6", "3d3ra<3",
		"2d3ro1ra3", "2d2ra>0",
		"(1d4, 2)kh1", "(1d4-3, 1d6, 2d2, 3)dl1dh1", "(1d4, -1d3)k<2", "(1d4,1d3)d=2", "(1d3,1d3)kh0", "(1d3,4,)",
		"12/(1d4,2)kh1",
		"((1d3,2)kl1, 1d4*2)kl1", "1d4[bless]+2[ring]",
	}
)

func TestDistMatchesBruteForce(t *testing.T) {
	for _, text := range shapes {
		for _, critical := range criticals {
			if critical == Twice && strings.Contains(text, "!kh") {
				continue // too many falls to list
			}
			e := mustParse(t, text)
			want := map[int]float64{}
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
					t.Errorf("%s (critical %d): the chance of %d is off by %g", text, critical, total, gap)
				}
			}
		}
	}
}

func TestDistRefusesWhatIsTooLarge(t *testing.T) {
	for _, text := range []string{"1000d1000", "1000d6kh500", "1d1000*1d1000", "1000d1000ra1", "(1,999999)kh1",
		"(" + strings.Repeat("1d20,", 20) + ")kh9"} {
		if _, err := mustParse(t, text).Dist(Twice); refusal.As(err) == nil {
			t.Errorf("Dist(%q) = %v, want a refusal", text, err)
		}
	}
}

// Any text gives a refusal or a result. A result survives being stored, and every way to compute it agrees.
func FuzzParse(f *testing.F) {
	for _, seed := range append(shapes, "4d6ro<3kh3 fire + -2", "(d%/3)*-2 [cold] 1d4!", "1d6e kh", "1 fire-3/2",
		"d8−1 != d4 é") {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		d, err := ParseDamage(text)
		q, queryErr := ParseQuery(text)
		if err != nil && refusal.As(err) == nil || queryErr != nil && refusal.As(queryErr) == nil {
			t.Fatalf("%q gave a fault: %v, %v", text, err, queryErr)
		}
		if queryErr == nil {
			checkDamage(t, q.Damage)
		}
		if err == nil {
			checkDamage(t, d)
		}
	})
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func checkDamage(t *testing.T, d Damage) {
	var stored Damage
	text, _ := d.MarshalText()
	if err := stored.UnmarshalText(text); err != nil || len(stored) != len(d) || !stored.Sum().Equal(d.Sum()) {
		t.Fatalf("%q was read back as %q, %v", text, stored, err)
	}
	e := d.Sum()
	for _, critical := range criticals {
		r := e.Roll(seeded(), critical)
		if again := stored.Sum().Total(seeded(), critical); again != r.Total || r.Format(50) == "" {
			t.Fatalf("%q rolls %s, but stored it totals %d", text, r.Format(50), again)
		}
		if negated := mustStore(t, e.Negated()).Total(seeded(), critical); negated != -r.Total {
			t.Fatalf("%q rolls %d, but negated %d", text, r.Total, negated)
		}
		if e.Highest() > 50 || e.Explodes() {
			continue // too slow to fuzz
		}
		dist, err := e.Dist(critical)
		if at := r.Total - dist.least; err == nil && (at < 0 || at >= dist.Span()) {
			t.Fatalf("%q rolled %d, which its distribution rules out", text, r.Total)
		}
	}
}

func mustStore(t *testing.T, e Expr) (stored Expr) {
	t.Helper()
	text, _ := e.MarshalText()
	if err := stored.UnmarshalText(text); err != nil {
		t.Fatalf("%q cannot be read back: %v", text, err)
	}
	return stored
}

func BenchmarkParseRollFormat(b *testing.B) {
	src := rand.New(rand.NewChaCha8([32]byte{}))
	for b.Loop() {
		e, err := Parse("2d6+1d8+4")
		if err != nil || e.Roll(src, Normal).Format(20) == "" {
			b.Fatal(err)
		}
	}
}
