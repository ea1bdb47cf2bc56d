package odds

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func attack(toHit, damage string) *combat.Attack {
	return &combat.Attack{ToHit: must(dice.Parse(toHit)), Damage: must(dice.ParseDamage(damage))}
}

// oddsOf gives the odds of an attack with no attacker.
func oddsOf(b *rules.Book, a *combat.Attack, target *rules.Creature) (*Odds, error) {
	return Of(b, must((&combat.Game{Book: b}).Plan(a, nil, target)), nil, target)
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

func near(t rapid.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.10g, want %.10g", what, got, want)
	}
}

func TestKnownMeans(t *testing.T) {
	r, o := book.Under(rules.Dodge), attack("5", "1d8+3 slashing")
	near(t, "the troll's", must(oddsOf(r, o, monster(15, 13, 84, 5))).MeanHP, 101.0/40, 1e-12)
	near(t, "the dragon's", must(oddsOf(r, o, monster(19, 14, 256, 17))).MeanHP, 83.0/80, 1e-12)
}

// sixtyPercent hits 60% of the time for 2d6+4, with no criticals, which no ruleset can express.
func sixtyPercent() *chain {
	s := strikeOdds{transitions: []transition{{0, 0, 0.4}}}
	for total, chance := range must(must(dice.Parse("2d6+4")).Dist(dice.Normal)).All() {
		s.transitions = append(s.transitions, transition{total, 0, 0.6 * chance})
	}
	return &chain{states: 1, bands: []band{{phases: [][]strikeOdds{{s}}}}}
}

func TestKnownAttacksToDrop(t *testing.T) {
	near(t, "the mean", must(sixtyPercent().drop(&budget{}, 84, distributions)).Mean, 13.52550124, 1e-8)
}

func TestARunStopsWhenItsTargetDrops(t *testing.T) {
	ash, thrice := rules.New("Ash"), attack("30", "5 piercing")
	ash.Owner, thrice.Times = "ana", 3
	ash.SetMaxHP(5)
	near(t, "the mean", must(oddsOf(book.Under(rules.House), thrice, ash)).MeanHP, 5*(1-1.0/8000), 1e-12)
}

func TestPercentilesOfACoin(t *testing.T) {
	toss := strikeOdds{transitions: []transition{{0, 0, 0.5}, {1, 0, 0.5}}}
	coin := &chain{states: 1, bands: []band{{phases: [][]strikeOdds{{toss}}}}}
	if got := must(coin.drop(&budget{}, 1, distributions)); got != (Drop{2, 1, 4}) {
		t.Errorf("got %+v, want mean 2, median 1 and 90th percentile 4", got)
	}
}

func TestNever(t *testing.T) {
	target := knight(10)
	target.Immune = must(rules.ParseSusceptibilities("cold"))
	if got := must(oddsOf(book.Under(rules.House), attack("5", "1d6 cold"), target)).Drop; !math.IsInf(got.Mean, 1) {
		t.Errorf("got %+v, want never", got)
	}
}

func TestTooLarge(t *testing.T) {
	tests := map[string]int{"1000d1000": 10, "30d20 fire + 30d20 cold + 30d20 acid": 10, "20d6 slashing": rules.MaxHP}
	for damage, hp := range tests {
		if _, err := oddsOf(book.Under(rules.House), attack("5", damage), knight(hp)); refusal.As(err) == nil {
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
				must(oddsOf(book.Under(name), attack("7", "2d6+4 slashing"), monster(19, 14, 250, 17)))
			}
		})
	}
}
