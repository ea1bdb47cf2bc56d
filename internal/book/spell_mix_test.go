package book_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// TestSpellsMix has four casters throw random spells and blows at each other. Whatever comes of it, each can be stored,
// and nothing hangs on a concentration that is gone.
func TestSpellsMix(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, ruleset rules.Ruleset) {
		b := book.Under(ruleset)
		spells := slices.DeleteFunc(slices.Clone(b.Spells()), func(f *rules.Feature) bool { return !f.Played() })
		for seed := range uint64(100) {
			random, table := rand.New(rand.NewPCG(seed, 1)), &combat.Memory{}
			g := &combat.Game{Book: b, Table: table, Dice: random,
				Decide: func(*combat.Offered) (bool, int) { return random.IntN(2) == 0, 0 }}
			for i := range 4 {
				c := table.Seat(rules.New(fmt.Sprint("Caster ", i)))
				c.SetClasses([]rules.ClassLevel{{Class: "wizard", Level: 20}})
				c.SetMaxHP(150)
				c.Spells = []string{"Shield", "Hellish Rebuke", "Counterspell"}
			}
			var played []string
			for range 40 {
				action := randomAction(random, spells)
				played = append(played, fmt.Sprintf("%+v", action))
				if _, err := g.Do(action); refusal.As(err) == nil && err != nil {
					t.Fatalf("seed %d: %v", seed, err)
				}
				if err := checkCoherent(table); err != nil {
					t.Fatalf("seed %d: %v, after %v", seed, err, played[max(0, len(played)-3):])
				}
			}
		}
	})
}

func randomAction(random *rand.Rand, spells []*rules.Feature) combat.Action {
	anyone := func() rules.ID { return rules.ID(1 + random.IntN(4)) }
	switch random.IntN(6) {
	case 0:
		return &combat.UntrackedRound{Who: []rules.ID{1, 2, 3, 4}}
	case 1:
		return &combat.Attack{Attacker: anyone(), Target: anyone(), ToHit: dice.Flat(8),
			Damage: dice.Damage{{Dice: dice.Pool(6, 6)}}}
	}
	spell := spells[random.IntN(len(spells))]
	use := &combat.Use{Who: anyone(), Name: spell.Name, Spell: true, Free: true,
		Choice: choicesOf(spell)[random.IntN(len(choicesOf(spell)))]}
	if !spell.Targets.Self {
		use.Targets = []rules.ID{anyone()}
	}
	if spell.Shapes() {
		use.Form = rules.New("Beast")
		use.Form.SetMaxHP(30)
	}
	return use
}

func checkCoherent(table *combat.Memory) error {
	for _, c := range table.Creatures {
		if err := c.Validate(); err != nil {
			return err
		}
		shaped := false
		for i := range c.Effects {
			e := &c.Effects[i]
			shaped = shaped || e.Shape
			if !e.Held {
				continue
			}
			if kept := table.Creature(e.Source).Effect(rules.Concentrating); kept == nil ||
				!slices.Contains(kept.On, c.ID) {
				return fmt.Errorf("%s on %s hangs on nothing", e.Name, c.Name)
			}
		}
		if shaped != (c.TrueForm != nil) || c.HP > c.Maximum() {
			return fmt.Errorf("%s has the wrong shape, or %d of %d hit points", c.Name, c.HP, c.Maximum())
		}
	}
	return nil
}
