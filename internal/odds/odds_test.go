package odds

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/dice/dicetest"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func order(toHit, damage string) combat.Order {
	return combat.Order{ToHit: must(dice.Parse(toHit)), Damage: must(dice.ParseDamage(damage))}
}

func monster(ac, dex, hp int, cr rules.CR) *rules.Creature {
	c := rules.New("Foe")
	c.AC, c.Scores[1], c.CR = ac, dex, cr
	c.SetMaxHP(hp)
	c.DeriveNaturalArmour()
	return c
}

func knight(hp int) *rules.Creature {
	c := monster(10, 14, hp, 5)
	c.Gear = rules.Gear{Armour: rules.Hauberk, Material: rules.Cloth, Shield: rules.Wood}
	c.Resist = must(rules.ParseSusceptibilities("fire"))
	return c
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.10g, want %.10g", what, got, want)
	}
}

func TestKnownMeans(t *testing.T) {
	r, o := rules.Rules{Ruleset: rules.Dodge}, order("5", "1d8+3 slashing")
	near(t, "the troll's", must(Of(r, o, nil, monster(15, 13, 84, 5))).MeanHP, 101.0/40, 1e-12)
	near(t, "the dragon's", must(Of(r, o, nil, monster(19, 14, 256, 17))).MeanHP, 83.0/80, 1e-12)
}

// sixtyPercent hits 60% of the time for 2d6+4, with no criticals, which no ruleset can express.
func sixtyPercent() *chain {
	s := step{moves: []move{{0, 0, 0.4}}}
	for total, chance := range must(must(dice.Parse("2d6+4")).Dist(dice.Normal)).All() {
		s.moves = append(s.moves, move{total, 0, 0.6 * chance})
	}
	return &chain{stances: 1, phases: [][]step{{s}}}
}

func TestKnownAttacksToDrop(t *testing.T) {
	near(t, "the mean", must(sixtyPercent().drop(&budget{}, 84, distributions)).Mean, 13.52550124, 1e-8)
}

func everyRuleset() []rules.Rules {
	return []rules.Rules{
		{}, {Ruleset: rules.Dodge}, {Ruleset: rules.Layered}, {Ruleset: rules.Evasion}, {Ruleset: rules.Plain},
		{Ruleset: rules.Evasion, DamageCap: true, Sneak: rules.UnblockableSneak},
	}
}

func TestAgainstEveryDie(t *testing.T) {
	mixed, twice := order("1d2+3", "1d3+6 bludgeoning + 1d2 fire"), order("4", "1d2+9 slashing")
	mixed.Mode, mixed.Sneak, twice.Times = rules.Advantage, must(dice.Parse("1d2")), 2
	kept := order("6", "2d2ro1kh1*4 piercing + 2 poison")
	kept.Flanked = true
	for _, r := range everyRuleset() {
		for _, o := range []combat.Order{mixed, twice, kept} {
			target := knight(200)
			target.StaggerDamage, target.Momentum = target.MaxStagger().Total()-4, 3
			got := must(Of(r, o, nil, target))

			outcomes, damage, stagger := map[rules.Outcome]float64{}, make([]float64, len(got.Damage)), 0.0
			dicetest.Every(func(f *dicetest.Fall) {
				results, hp := must(combat.NewVolley(o, nil, 0)).Resolve(r, target.Clone(), f), 0
				for _, res := range results {
					outcomes[res.Outcome] += f.Chance() / float64(len(results))
					stagger += f.Chance() * float64(res.Stagger)
					hp += res.HP
				}
				damage[hp] += f.Chance()
			})
			for _, outcome := range rules.Outcomes {
				near(t, string(r.Name())+" "+string(outcome), got.Outcomes[outcome], outcomes[outcome], 1e-9)
			}
			for hp, chance := range damage {
				near(t, string(r.Name())+" damage", got.Damage[hp], chance, 1e-9)
			}
			near(t, string(r.Name())+" stagger", got.MeanStagger, stagger, 1e-9)
		}
	}
}

func TestAgainstRealAttacks(t *testing.T) {
	const fights = 3000
	o := order("5", "2d6+4 bludgeoning + 1d4! fire")
	o.Times = 2
	for _, r := range everyRuleset() {
		src, uses, sum := rand.New(rand.NewPCG(1, 2)), make([]int, fights), 0.0
		for i := range uses {
			target := knight(60)
			for target.TempHP = 5; target.HP > 0; uses[i]++ {
				must(combat.NewVolley(o, nil, 0)).Resolve(r, target, src)
				sum++
			}
		}
		slices.Sort(uses)
		target := knight(60)
		target.TempHP = 5
		got := must(Of(r, o, nil, target)).Drop
		near(t, string(r.Name())+" mean", got.Mean, sum/fights, got.Mean*0.02)
		near(t, string(r.Name())+" median", float64(got.Median), float64(uses[fights/2]), 1)
		near(t, string(r.Name())+" 90th percentile", float64(got.P90), float64(uses[fights*9/10]), 1)
	}
}

func TestPercentilesOfACoin(t *testing.T) {
	coin := &chain{stances: 1, phases: [][]step{{{moves: []move{{0, 0, 0.5}, {1, 0, 0.5}}}}}}
	if got := must(coin.drop(&budget{}, 1, distributions)); got != (Drop{2, 1, 4}) {
		t.Errorf("got %+v, want mean 2, median 1 and 90th percentile 4", got)
	}
}

func TestNever(t *testing.T) {
	target := knight(10)
	target.Immune = must(rules.ParseSusceptibilities("cold"))
	if got := must(Of(rules.Rules{}, order("5", "1d6 cold"), nil, target)).Drop; !math.IsInf(got.Mean, 1) {
		t.Errorf("got %+v, want never", got)
	}
}

func TestTooLarge(t *testing.T) {
	for damage, hp := range map[string]int{"1000d1000": 10, "30d20 fire + 30d20 cold + 30d20 acid": 10, "20d6 slashing": rules.MaxHP} {
		if _, err := Of(rules.Rules{}, order("5", damage), nil, knight(hp)); refusal.As(err) == nil {
			t.Errorf("%s against %d hit points: got %v, want a refusal", damage, hp, err)
		}
	}
}

func BenchmarkDrop84(b *testing.B) {
	for b.Loop() {
		must(sixtyPercent().drop(&budget{}, 84, distributions))
	}
}

func BenchmarkDrop250WithStagger(b *testing.B) {
	for _, name := range []rules.Ruleset{rules.House, rules.Evasion} {
		b.Run(string(name), func(b *testing.B) {
			for b.Loop() {
				must(Of(rules.Rules{Ruleset: name}, order("7", "2d6+4 slashing"), nil, monster(19, 14, 250, 17)))
			}
		})
	}
}
