package combat_test

import (
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func TestDroppingAndMassiveDamage(t *testing.T) {
	tb := newTable(t, rules.House)
	ash := tb.hero("Ash", 20, rules.Gear{})
	tb.do(&combat.Heal{Targets: combat.IDs(ash), Amount: diceOf("5"), Temporary: true})
	tb.hurt(ash, "23")
	tb.equal("the hit points behind 5 temporary ones", ash.HP, 2)
	tb.hurt(ash, "21")
	tb.equal("one short of massive damage", []any{ash.Life(), ash.Prone, ash.Has(rules.Unconscious)},
		[]any{rules.Dying, true, true})
	tb.do(&combat.Heal{Targets: combat.IDs(ash), Amount: diceOf("4")})
	tb.equal("healed", []any{ash.Life(), ash.Prone, ash.Has(rules.Unconscious)}, []any{rules.Up, true, false})
	tb.hurt(ash, "24")
	tb.equal("after massive damage", ash.Life(), rules.Dead)
	tb.refuses(&combat.Heal{Targets: combat.IDs(ash), Amount: diceOf("4")})
}

func TestDeathSaves(t *testing.T) {
	for name, c := range map[string]struct {
		exhaustion string
		d20s       []int
		want       rules.Life
	}{
		"three successes":                  {"", []int{10, 9, 19, 12}, rules.Stable},
		"a 1 counts twice":                 {"", []int{1, 9}, rules.Dead},
		"a 20 wakes":                       {"", []int{9, 9, 20}, rules.Up},
		"two of each":                      {"", []int{9, 9, 10, 10}, rules.Dying},
		"exhaustion 2 changes nothing":     {"exhaustion 2", []int{15, 15, 15}, rules.Stable},
		"exhaustion 3 takes the lower die": {"exhaustion 3", []int{15, 15, 15}, rules.Dead},
	} {
		tb := newTable(t, rules.House)
		ash := tb.hero("Ash", 20, rules.Gear{})
		if c.exhaustion != "" {
			tb.put(c.exhaustion, ash)
		}
		tb.hurt(ash, "20")
		for _, face := range c.d20s {
			tb.do(&combat.DeathSave{Who: ash.ID}, face, 2)
		}
		tb.equal(name, ash.Life(), c.want)
	}
}

func TestTheStableSlipWhenHurt(t *testing.T) {
	tb := newTable(t, rules.House)
	ash := tb.hero("Ash", 20, rules.Gear{})
	tb.refuses(&combat.AddEffect{Targets: combat.IDs(ash), Name: "stable"})
	tb.hurt(ash, "20")
	tb.put("stable", ash)
	tb.equal("stabilised", ash.Life(), rules.Stable)
	tb.refuses(&combat.DeathSave{Who: ash.ID})
	tb.equal("a hit in melee", blows(tb.do(swing(nil, ash, "1 piercing"))), []string{"critical 1"})
	tb.equal("the tally", ash.Death, rules.Death{Failures: 2})
}
