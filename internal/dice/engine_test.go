package dice

import (
	"math"
	"strings"
	"testing"

	"gambeson/internal/refusal"
)

func TestTotalDrawsAsRollDoes(t *testing.T) {
	for _, text := range shapes {
		e := mustParse(t, text)
		for _, critical := range criticals {
			a, b := seeded(), seeded()
			for range 50 {
				if rolled, total := e.Roll(a, critical).Total, e.Total(b, critical); rolled != total {
					t.Fatalf("%s (critical %d) rolled %d but totalled %d", text, critical, rolled, total)
				}
			}
		}
	}
}

func TestOrdinaryDiceAllocateNothing(t *testing.T) {
	src := seeded()
	for _, text := range []string{"2d6+3", "4d6ro<=2kh3", "1d8+1d6!-1"} {
		e := mustParse(t, text)
		if n := testing.AllocsPerRun(20, func() { _, _, _ = e.Total(src, Twice), e.Mean(), e.Highest() }); n > 0 {
			t.Errorf("%s allocates %g times", text, n)
		}
	}
}

func TestMeanAndHighestFollowTheDistribution(t *testing.T) {
	for _, text := range append(shapes, "4d6kh3", "2d20kh1", "2d20kl1", "(1d20,1d20)kh1") {
		e := mustParse(t, text)
		d, _ := e.Dist(Normal)
		slack := 0.1 + 0.1*math.Abs(d.Mean())
		if !strings.ContainsAny(text, "k/,!e") && !strings.Contains(text, "4d") {
			slack = 1e-9
		}
		// Keeping among exploded dice is only roughly estimated.
		if math.Abs(e.Mean()-d.Mean()) > slack && !strings.Contains(text, "!k") {
			t.Errorf("the mean of %s is %g, not %g", text, d.Mean(), e.Mean())
		}
		if !e.Explodes() && !strings.Contains(text, "ra") && e.Highest() != d.trimmed().most() {
			t.Errorf("the highest of %s is %d, not %d", text, d.trimmed().most(), e.Highest())
		}
	}
	if got := mustParse(t, "2d6!+1d4ra4+1").Highest(); got != 17 {
		t.Errorf("without explosions the highest is 17, not %d", got)
	}
}

func TestBuilding(t *testing.T) {
	e := func(text string) Expr { return mustParse(t, text) }
	for _, c := range []struct {
		got  Expr
		want string
	}{
		{Pool(2, 6), "2d6"},
		{Pool(0, 6), ""},
		{e("2d6").Times(3), "6d6"},
		{e("1d8-1+2d4kh1").Times(2), "2d8-2+2d4kh1+2d4kh1"},
		{e("2d6").Times(0), ""},
		{e("8d6").Merge(e("1d6")), "9d6"},
		{e("1d8+3").Merge(e("2")), "1d8+5"},
		{e("1d8+3").Merge(e("1d6-3")), "1d8+1d6"},
		{e("3").Merge(e("-3")), "0"},
		{e("1d8").Merge(e("-1d8")), "1d8-1d8"},
		{e("1d4[bless]").Merge(e("1d4")), "1d4[bless]+1d4"},
		{Expr{}.Merge(e("1d4")), "1d4"},
		{e("1d4-2").Negated(), "-1d4+2"},
		{e("7/2").Negated(), "-(7/2)"},
		{Expr{}.Negated(), ""},
		{e("2d6+(1d4)*2+2d8kh1+3").RerollOnce(2), "2d6ro<=2+(1d4ro<=2)*2+2d8kh1+3"},
	} {
		text, _ := c.got.MarshalText()
		stored := mustStore(t, c.got)
		if string(text) != c.want || !stored.Equal(c.got) || stored.Mean() != c.got.Mean() {
			t.Errorf("got %q with a mean of %g, want %q with %g", text, c.got.Mean(), c.want, stored.Mean())
		}
	}
	if e("3+1d8+1d6").FirstDie() != 8 || e("3").FirstDie() != 0 || e("1d6").Equal(e("1d8")) {
		t.Error("FirstDie or Equal is wrong")
	}
}

func TestBudgetStopsTheRoll(t *testing.T) {
	roll := func(times int) (drawn int, err error) {
		budget := &Budget{Source: seeded()}
		defer func() { drawn = budget.Drawn }()
		defer Halt(&err)
		Pool(times, 6).Total(budget, Normal)
		return 0, nil
	}
	if drawn, err := roll(MaxDraws); err != nil || drawn != MaxDraws {
		t.Errorf("the whole budget drew %d: %v", drawn, err)
	}
	if drawn, err := roll(1e9); refusal.As(err) == nil || !strings.Contains(err.Error(), "10000") || drawn != MaxDraws {
		t.Errorf("past the budget it drew %d: %v", drawn, err)
	}
}

func TestHaltLetsOtherPanicsThrough(t *testing.T) {
	defer func() {
		if cause := recover(); cause != "other" {
			t.Errorf("recovered %v", cause)
		}
	}()
	defer Halt(new(error))
	panic("other")
}

func BenchmarkTotal(b *testing.B) {
	e, src := mustParse(b, "2d6+3"), seeded()
	for b.Loop() {
		e.Total(src, Normal)
	}
}
