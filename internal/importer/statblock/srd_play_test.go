package statblock

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

func srdMonsters(t *testing.T) []Monster { return read(t, sample(t, srd)).Monsters }

func TestSRDLosesNoFigureInSilence(t *testing.T) {
	for _, m := range srdMonsters(t) {
		checkNothingIsLostInSilence(t, m)
	}
}

// each counts the monsters of which something is so.
func each(is func(Monster) bool) func(Monster) int {
	return func(m Monster) int {
		if is(m) {
			return 1
		}
		return 0
	}
}

func hasTrait(name string, played func(*rules.Feature) bool) func(Monster) int {
	return each(func(m Monster) bool {
		return slices.ContainsFunc(m.Traits, func(f *rules.Feature) bool { return f.Name == name && played(f) })
	})
}

func modifies(f *rules.Feature) bool { return f.Modifiers != nil }

func triggers(when rules.Moments) func(*rules.Feature) bool {
	return func(f *rules.Feature) bool {
		return slices.ContainsFunc(f.Triggers, func(t rules.Trigger) bool {
			return t.When == when && (t.Do[0].Remind == "" || rules.Is[*rules.HealVerb](&t.Do[0]))
		})
	}
}

// onHit counts the attack rolls that have such a step among their riders.
func onHit(test func(*rules.Step) bool) func(Monster) int {
	return func(m Monster) (n int) {
		for _, a := range m.Attacks {
			riders := a.Riders
			if i := slices.IndexFunc(a.Variants, func(v rules.Variant) bool { return v.Label == "grapple" }); i >= 0 {
				riders = a.Variants[i].Riders
			}
			if a.Save == nil && (&rules.Feature{Do: riders}).AnyStep(test) {
				n++
			}
		}
		return n
	}
}

func TestSRDCounts(t *testing.T) {
	monsters := srdMonsters(t)
	usable := (*rules.Feature).Usable
	moved := rules.Conditions("grappled, prone, restrained")
	for _, c := range []struct {
		what  string
		want  int
		count func(Monster) int
	}{
		{"a type", 334, each(func(m Monster) bool { return m.Type != "" })},
		{"condition immunities", 92, each(func(m Monster) bool { return m.ConditionImmune != "" })},
		{"recharge", 65, each(func(m Monster) bool {
			return slices.ContainsFunc(plainRules.Kit(m.Creature).Features, func(k *rules.Known) bool {
				return k.Recharge > 0
			})
		})},
		{"legendary actions", 32, hasTrait(legendaryPool, func(f *rules.Feature) bool {
			return f.Uses.String() == "3"
		})},
		{"Legendary Resistance", 25, hasTrait("Legendary Resistance", usable)},
		{"spellcasting", 36, each(func(m Monster) bool { return m.Casting != nil && m.Spells != nil })},
		{"spells that the book lacks", 0, func(m Monster) int {
			return len(m.Spells) - len(plainRules.Kit(m.Creature).Spells)
		}},
		{"Magic Resistance", 31, hasTrait("Magic Resistance", modifies)},
		{"Pack Tactics", 17, hasTrait("Pack Tactics", modifies)},
		{"Charge and Pounce", 20, each(func(m Monster) bool {
			return slices.ContainsFunc(plainRules.Arsenal(m.Creature), func(a rules.Armed) bool {
				return strings.HasSuffix(a.Name, "(Charge)") || strings.HasSuffix(a.Name, "(Pounce)")
			})
		})},
		{"Magic Weapons", 12, hasTrait("Magic Weapons", modifies)},
		{"Regeneration", 7, hasTrait("Regeneration", triggers(rules.TurnStart))},
		{"Relentless", 5, hasTrait("Relentless", triggers(rules.Dropping))},
		{"Undead Fortitude", 2, hasTrait("Undead Fortitude", triggers(rules.Dropping))},
		{"Death Burst", 5, each(func(m Monster) bool {
			return m.Saved("Death Burst") != nil && m.Saved("Death Burst").When == rules.Dropped
		})},
		{"Blood Frenzy", 5, hasTrait("Blood Frenzy", modifies)},
		{"Heated Body", 3, hasTrait("Heated Body", triggers(rules.Struck))},
		{"Martial Advantage", 1, hasTrait("Martial Advantage", modifies)},
		{"Sneak Attack", 2, hasTrait("Sneak Attack", modifies)},
		{"Parry", 6, hasTrait("Parry", usable)},
		{"grapples on a hit", 28, onHit(func(s *rules.Step) bool {
			return s.Effect() != nil && s.Effect().Condition.Has("grappled")
		})},
		{"saves against damage on a hit", 20, onHit(func(s *rules.Step) bool {
			return rules.Is[*rules.SaveVerb](s) && s.DealsDamage()
		})},
		{"saves against a condition on a hit", 23, onHit(func(s *rules.Step) bool {
			save, ok := s.Verb.(*rules.SaveVerb)
			return ok && save.Threatens("").Without(moved) != ""
		})},
		// Five more lower it day by day, through a disease or a curse, and are reminders.
		{"a lowered maximum on a hit", 7, onHit(func(s *rules.Step) bool {
			return s.Effect() != nil && !s.Effect().MaxHP.IsZero()
		})},
		{"prone on a hit", 11, onHit(func(s *rules.Step) bool {
			return s.Effect() != nil && s.Effect().Condition.Has(rules.Prone)
		})},
	} {
		got := 0
		var who []string
		for _, m := range monsters {
			if n := c.count(m); n > 0 {
				got, who = got+n, append(who, m.Name)
			}
		}
		if got != c.want {
			t.Errorf("%s: %d, want %d: %s", c.what, got, c.want, strings.Join(who, "; "))
		}
	}
}

// actionsOf lists all that a monster can do to a foe: each way to attack, each choice of each feature, and each spell.
func actionsOf(b *rules.Book, m, foe *rules.Creature) (all []combat.Action) {
	for _, armed := range b.Rolled(m) {
		all = append(all, &combat.Attack{Attacker: m.ID, Target: foe.ID, With: armed.Name, Roll: 19})
	}
	kit := b.Kit(m)
	for _, k := range slices.Concat(kit.Features, kit.Spells) {
		if !k.Usable() || k.AnswersOnly() || k.Shapes() {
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
	soak(t)
	monsters, used := srdMonsters(t), 0
	for _, ruleset := range rules.Rulesets() {
		b, source := book.Under(ruleset), rand.New(rand.NewPCG(1, 2))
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
				blow := &combat.Attack{Attacker: hero.ID, Target: monster.ID, Roll: 20,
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
