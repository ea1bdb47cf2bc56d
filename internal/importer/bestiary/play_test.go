package bestiary_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

func forEachEdition(t *testing.T, test func(*testing.T, rules.Edition, []statblock.Monster)) {
	for _, edition := range rules.Editions {
		t.Run(edition.String(), func(t *testing.T) { test(t, edition, tabletest.SRD(t, edition)) })
	}
}

// actionsOf lists all that a monster can do to a foe: each way to attack, each choice of each feature, and each spell.
func actionsOf(b *rules.Book, m, foe *rules.Creature) (all []combat.Action) {
	for _, armed := range b.Rolled(m) {
		all = append(all, &combat.Attack{Attacker: m.ID, Target: foe.ID, With: armed.Name, Roll: 19})
	}
	kit := b.Kit(m)
	for _, k := range slices.Concat(kit.Features, kit.Spells) {
		if !k.Usable() || k.AnswersOnly() || k.Shapes() || k.SummonsFromBestiary() {
			continue
		}
		for _, choice := range append(slices.Clone(k.Choices), "") {
			use := &combat.Use{Who: m.ID, Name: k.Name, Spell: k.IsSpell(), Choice: choice}
			if !k.Targets.Self || k.Harmful() {
				use.Targets = []rules.ID{foe.ID}
			}
			all = append(all, use)
		}
	}
	return all
}

// Each action is used in a fight of its own, with a round after it in which the foe hits back. Both must then
// still be valid.
func TestSRDEveryActionUnderEveryRuleset(t *testing.T) {
	soak.Only(t)
	forEachEdition(t, everyAction)
}

func everyAction(t *testing.T, edition rules.Edition, monsters []statblock.Monster) {
	used := 0
	for _, ruleset := range rules.Rulesets() {
		b, source := book.In(edition, ruleset), rand.New(rand.NewPCG(1, 2))
		for _, m := range monsters {
			seat := func() (*combat.Game, *rules.Creature, *rules.Creature) {
				table, hero := &combat.Memory{Fight: &combat.Encounter{Channel: "1"}}, rules.New("Hero")
				hero.Owner, hero.Gear.Armour = "1", "chain-shirt"
				hero.SetMaxHP(400)
				return &combat.Game{Book: b, Table: table, Dice: source}, table.Seat(m.Fresh()), table.Seat(hero)
			}
			_, monster, hero := seat()
			for _, action := range actionsOf(b, monster, hero) {
				combat.Anyway(action)
				g, monster, hero := seat()
				blow := &combat.Attack{Attacker: hero.ID, Target: monster.ID, Roll: 20, Anyway: true,
					Damage: dice.Damage{{Dice: dice.Flat(30), Type: dice.Slashing}}}
				next := &combat.Next{Channel: "1"}
				for _, a := range []combat.Action{&combat.Join{Channel: "1", Who: combat.IDs(monster, hero)}, next,
					action, next, blow, next, next} {
					if _, err := g.Do(a); err != nil {
						t.Fatalf("%s under %s: %+v, then %+v: %v", m.Name, ruleset, action, a, err)
					}
				}
				used++
				if monster.Validate() != nil || hero.Validate() != nil {
					t.Fatalf("%s under %s: %+v leaves %v, %v", m.Name, ruleset, action, monster.Validate(),
						hero.Validate())
				}
			}
		}
	}
	t.Logf("%d actions used under each ruleset", used/len(rules.Rulesets()))
}

// Each choice of a summoning entry is a monster of the SRD, and the highest slot brings at least one.
func TestSRDHasEveryCreatureThatIsOfferedToASummoner(t *testing.T) {
	forEachEdition(t, everySummons)
}

func everySummons(t *testing.T, edition rules.Edition, monsters []statblock.Monster) {
	b := book.In(edition, rules.Plain)
	for _, f := range slices.Concat(b.Spells(), b.Features()) {
		if !f.SummonsFromBestiary() {
			continue
		}
		for _, choice := range f.Choices {
			i := slices.IndexFunc(monsters, func(m statblock.Monster) bool { return m.Name == choice })
			if i < 0 {
				t.Fatalf("%s offers %s, which the SRD lacks", f.Name, choice)
			}
			table, caster := new(combat.Memory), b.NewCreature("Caster")
			caster.SetMaxHP(10)
			use := &combat.Use{Who: table.Seat(caster).ID, Name: f.Name, Spell: f.IsSpell(), Form: monsters[i].Creature}
			use.Free, use.Slot = true, min(f.LowestSlot(), 1)*rules.MaxSlot
			if _, err := (&combat.Game{Book: b, Table: table}).Do(use); err != nil || len(table.Creatures) < 2 {
				t.Errorf("%s brings no %s: %v", f.Name, choice, err)
			}
		}
	}
}
