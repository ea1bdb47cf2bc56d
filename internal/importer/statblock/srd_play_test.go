package statblock

import (
	"slices"
	"strings"
	"testing"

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
		{"recharge", 66, each(func(m Monster) bool {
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
		{"Heated Body", 3, hasTrait("Heated Body", triggers(rules.Struck|rules.Touched))},
		{"Martial Advantage", 1, hasTrait("Martial Advantage", modifies)},
		{"Sneak Attack", 2, hasTrait("Sneak Attack", modifies)},
		{"Parry", 6, hasTrait("Parry", usable)},
		{"grapples on a hit", 29, onHit(func(s *rules.Step) bool {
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
		{"prone on a hit", 13, onHit(func(s *rules.Step) bool {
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
