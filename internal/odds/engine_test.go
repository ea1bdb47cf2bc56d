package odds

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/dice/dicetest"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

// TestMain seeds the properties. -rapid.seed=0 picks a new seed.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	if !soak.On() {
		_ = flag.Set("rapid.checks", "10")
	}
	m.Run()
}

// quirks has one of each kind of thing that changes between the strikes of a run. Their dice are small, to be
// enumerated.
const quirks = `
Lucky Start: {modifiers: {to: attack, add: 3, once: turn}}
Opportunist: {modifiers: {to: damage, add: 1d2 poison, once: turn}}
Finisher: {modifiers: {to: damage, add: 3, if: target-hurt}}
Savage: {modifiers: {to: critical, add: 1}}
Keen: {modifiers: {to: crit-range, add: 2}}
Cornered: {modifiers: {to: ac, add: 4, if: bloodied}}
Charged: {do: {modifiers: {to: damage, add: 4 fire, once: use}}}
Veiled: {do: {modifiers: {to: attack, add: 5}, ends: attack}}
Marked: {do: {modifiers: {to: attacked, add: 4, once: use}}}
Dozing: {do: {modifiers: {to: ac, add: -6}, ends: damage}}
Master: {modifiers: {to: masteries, least: 1}}
Goad: {when: hit, time: free, do: {extra: 1}}
Thorns: {triggers: {when: struck, do: {damage: 1}}}
`

func withQuirks(t rapid.TB, r rules.Rules) *rules.Book {
	tuning := rules.Tuning{}
	if r.Tuning != nil {
		tuning = *r.Tuning
	}
	if _, err := book.Decode([]byte(quirks), &tuning.Features); err != nil {
		t.Fatal(err)
	}
	r.Tuning = &tuning
	return book.Library().Book(r).Quiet()
}

func anyRules(t *rapid.T) rules.Rules {
	tuning := &rules.Tuning{
		Figures:    map[rules.Figure]int{},
		Critical:   rapid.SampledFrom(rules.CriticalStyles).Draw(t, "critical"),
		CriticalDR: rapid.SampledFrom(rules.CriticalDRs).Draw(t, "critical DR"),
	}
	for _, figure := range rapid.SliceOfN(rapid.SampledFrom(rules.Figures()), 0, 4).Draw(t, "figures") {
		tuning.Figures[figure] = rapid.IntRange(figure.Row().Least, figure.Row().Most).Draw(t, figure.String())
	}
	r := rules.Rules{Ruleset: rapid.SampledFrom(rules.Rulesets()).Draw(t, "ruleset"), Tuning: tuning}
	r.DamageCap = rapid.Bool().Draw(t, "cap")
	if r.DamageCap {
		r.Sneak = rules.UnblockableSneak
	}
	return r
}

// duel is an attacker, whose ID is 1, and a target.
type duel struct {
	game  combat.Game
	table combat.Memory
	start [2]*rules.Creature
}

func newDuel(t rapid.TB, b *rules.Book, target *rules.Creature, attackers, targets []string) *duel {
	d := &duel{}
	d.game = combat.Game{Book: b, Table: &d.table}
	for i, c := range []*rules.Creature{monster(10, 10, 500, 1), target} {
		d.table.Seat(c)
		own := [][]string{attackers, targets}[i]
		isEffect := func(name string) bool { return b.Feature(name).FirstEffect() != nil }
		c.Features = slices.DeleteFunc(slices.Clone(own), isEffect)
		for _, name := range own {
			if slices.Contains(c.Features, name) {
				continue
			}
			if _, err := d.game.Do(&combat.AddEffect{Targets: []rules.ID{c.ID}, Name: name}); err != nil {
				t.Fatal(err)
			}
		}
		b.Ready(c)
		d.start[i] = new(rules.Creature)
		d.start[i].Reset(c)
	}
	return d
}

func (d *duel) reset(src dice.Source) {
	d.game.Dice = src
	for i, c := range d.table.Creatures {
		c.Reset(d.start[i])
	}
}

func (d *duel) odds(a *combat.Attack) *Odds {
	a.Attacker, a.Target = 1, 2
	return must(Of(d.game.Book, must(d.game.Plan(a, d.start[0], d.start[1])), d.start[0], d.start[1]))
}

func some(t *rapid.T, label string, names ...string) []string {
	return rapid.SliceOfNDistinct(rapid.SampledFrom(names), 0, 3, rapid.ID).Draw(t, label)
}

func anyDuel(t *rapid.T) *duel {
	target := knight(rapid.IntRange(4, 40).Draw(t, "hit points"))
	target.TempHP = rapid.IntRange(0, 5).Draw(t, "temporary")
	target.StaggerDamage = rapid.IntRange(0, 24).Draw(t, "stagger")
	target.Momentum = rapid.IntRange(0, 3).Draw(t, "momentum")
	return newDuel(t, withQuirks(t, anyRules(t)), target,
		some(t, "the attacker's", "Lucky Start", "Opportunist", "Finisher", "Savage", "Keen", "Charged", "Veiled"),
		some(t, "the target's", "Cornered", "Marked", "Dozing"))
}

// agrees checks odds against every way that the engine's dice can fall.
func (d *duel) agrees(t rapid.TB, a *combat.Attack) {
	got := d.odds(a)
	outcomes, damage, stagger, made := map[rules.Outcome]float64{}, map[int]float64{}, 0.0, 0.0
	dicetest.Every(func(f *dicetest.Fall) {
		d.reset(f)
		swings, hp := combat.Find[*combat.Attacked](must(d.game.Do(a))), 0
		chance := f.Chance()
		for _, e := range swings {
			outcomes[e.Outcome] += chance
			stagger += chance * float64(e.Stagger)
			made += chance
			hp += e.HP
		}
		damage[hp] += chance
	})
	for _, outcome := range rules.Outcomes {
		near(t, string(outcome), got.Outcomes[outcome], outcomes[outcome]/made, 1e-9)
	}
	mean := 0.0
	for hp, chance := range got.Damage {
		near(t, "the chance of some damage", chance, damage[hp], 1e-9)
		mean += float64(hp) * damage[hp]
	}
	near(t, "all the chances of damage", total(got.Damage), 1, 1e-9)
	near(t, "the mean damage", got.MeanHP, mean, 1e-9)
	near(t, "the mean stagger", got.MeanStagger, stagger, 1e-9)
}

func TestAVolleyEqualsTheEnginesEnumeration(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := anyDuel(t)
		damages := []string{"1d2+9 slashing", "7 bludgeoning + 3 fire", "12", "2 piercing"}
		a := attack("4", rapid.SampledFrom(damages).Draw(t, "damage"))
		a.Times = 2
		d.agrees(t, a)
	})
}

func TestOddDiceEqualTheEnginesEnumeration(t *testing.T) {
	mixed, kept := attack("1d2+3", "1d3+6 bludgeoning + 1d2 fire"), attack("6", "2d2ro1kh1*4 piercing + 2 poison")
	mixed.Mode, mixed.Sneak, kept.Flanked = rules.Advantage, must(dice.Parse("1d2")), true
	for _, name := range rules.Rulesets() {
		for _, a := range []*combat.Attack{mixed, kept} {
			newDuel(t, book.Under(name).Quiet(), knight(200), nil, nil).agrees(t, a)
		}
	}
}

func TestAttacksToDropAgreeWithRealAttacks(t *testing.T) {
	soak.Only(t)
	const fights = 3000
	a := attack("5", "2d6+4 bludgeoning + 1d4! fire")
	a.Times = 2
	for _, name := range rules.Rulesets() {
		target := knight(60)
		target.TempHP = 5
		d := newDuel(t, withQuirks(t, rules.Rules{Ruleset: name}), target,
			[]string{"Lucky Start", "Opportunist", "Finisher", "Charged"}, []string{"Cornered", "Dozing"})
		got := d.odds(a).Drop
		src, uses, sum := rand.New(rand.NewPCG(1, 2)), make([]int, fights), 0.0
		for i := range uses {
			for d.reset(src); target.HP > 0; uses[i]++ {
				must(d.game.Do(a))
				sum++
			}
		}
		slices.Sort(uses)
		near(t, string(name)+" mean", got.Mean, sum/fights, got.Mean*0.02)
		near(t, string(name)+" median", float64(got.Median), float64(uses[fights/2]), 1)
		near(t, string(name)+" 90th percentile", float64(got.P90), float64(uses[fights*9/10]), 1)
	}
}

// The mean is solved backwards, and so shares little with playing the chances forward.
func TestTheMeanToDropEqualsThePlayedOutChances(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, a := anyDuel(t), attack("8", "1d4+20 psychic + 3 slashing")
		a.Times = rapid.IntRange(1, 3).Draw(t, "times")
		want := d.odds(a).Drop.Mean
		if want > 30 {
			t.Skip("too long to play out")
		}
		attacker, target := d.start[0], d.start[1]
		plan, hitPoints := must(d.game.Plan(a, attacker, target)), target.HP+target.TempHP
		c := must(new(budget).chain(&pair{book: d.game.Book, attacker: attacker, target: target}, plan.Strikes(), nil))
		now, next, mean := newDistribution(c, hitPoints), newDistribution(c, hitPoints), 0.0
		for standing := 1.0; standing > 1e-10; standing = now.trim() {
			mean += standing
			for strike := range c.strikes() {
				now.advance(c, strike, hitPoints, next, nil)
				now, next = next, now
			}
		}
		near(t, "the mean", want, mean, 1e-6)
	})
}

func TestChoicesAndTriggersAreNamedAsLeftOut(t *testing.T) {
	d := newDuel(t, withQuirks(t, rules.Rules{}), knight(20), []string{"Goad", "Keen"}, []string{"Thorns"})
	if got := d.odds(attack("5", "1d6 slashing")).LeftOut; !slices.Equal(got, []string{"Goad", "Thorns"}) {
		t.Errorf("left out %q, want Goad and Thorns", got)
	}
}

func TestOddsJudgeHurtAndBloodiedByThePresentMaximum(t *testing.T) {
	b := withQuirks(t, rules.Rules{Ruleset: rules.Plain})
	for _, shift := range []int{-8, 8} {
		target := knight(20)
		target.Effects, target.HP = []rules.Effect{{Name: "shifted", MaxHP: shift}}, 20+shift
		d := newDuel(t, b, target, []string{"Finisher"}, []string{"Cornered"})
		a := attack("8", "7 fire")
		a.Times = 3
		d.agrees(t, a)
	}
}
