package combat_test

import (
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func TestConcentrationEnds(t *testing.T) {
	for name, c := range map[string]struct {
		damage string
		d20    int
		kept   bool
	}{
		"DC 10, met": {"19", 10, true}, "DC 10, missed": {"19", 9, false}, "DC 15, met": {"31", 15, true},
		"DC 15, missed": {"31", 14, false},
	} {
		tb := newTable(t, rules.House)
		mage := tb.foe("Mage", 50)
		tb.put("concentrating", mage)
		events := tb.do(&combat.Damage{Target: mage.ID, Amount: damageOf(c.damage)}, c.d20)
		tb.equal(name, mage.Has(rules.Concentrating), c.kept)
		tb.equal(name+", and told", len(combat.Find[*combat.Lost](events)) == 0, c.kept)
	}
	for name, end := range map[string]func(*table, *rules.Creature){
		"a long rest": func(tb *table,
			c *rules.Creature) {
			tb.do(&combat.Rest{Who: combat.IDs(c), Kind: rules.LongRest})
		},
		"being stunned": func(tb *table, c *rules.Creature) { tb.put("stunned", c) },
		"dropping":      func(tb *table, c *rules.Creature) { tb.hurt(c, "10") },
	} {
		tb := newTable(t, rules.House)
		ash := tb.hero("Ash", 10, rules.Gear{})
		tb.put("concentrating", ash)
		end(tb, ash)
		tb.equal("concentrating after "+name, ash.Has(rules.Concentrating), false)
	}
}

func TestACharactersConcentrationWaitsForItsPlayer(t *testing.T) {
	tb := newTable(t, rules.House)
	ash := tb.hero("Ash", 50, rules.Gear{})
	tb.put("concentrating", ash)
	tb.equal("the DC", combat.Find[*combat.ConcentrationDue](tb.hurt(ash, "23"))[0].DC, 11)
	tb.equal("concentrating", ash.Has(rules.Concentrating), true)
}

func TestOfTwoConditionsTheLongerStands(t *testing.T) {
	const never = 9
	for _, c := range []struct{ first, second, want int }{{0, 1, never}, {1, 0, never}, {3, 1, 3}, {1, 3, 3}} {
		tb := newTable(t, rules.House)
		ash := tb.hero("Ash", 10, rules.Gear{})
		tb.fight(ash)
		for _, rounds := range []int{c.first, c.second} {
			tb.do(&combat.AddEffect{Targets: combat.IDs(ash), Name: "poisoned", Timing: combat.Timing{Rounds: rounds}})
		}
		lasted := 0
		for ; lasted < never && ash.Has("poisoned"); lasted++ {
			tb.next()
		}
		tb.equal("the rounds that it lasted", lasted, c.want)
	}
}

func TestAConditionEndsWithATurnOrASave(t *testing.T) {
	tb := newTable(t, rules.House)
	ash, rat := tb.hero("Ash", 10, rules.Gear{}), tb.foe("Rat", 5)
	tb.fight(ash, rat)
	tb.do(&combat.AddEffect{Targets: combat.IDs(rat), Name: "blinded", Timing: combat.Timing{Until: ash.ID}})
	tb.do(&combat.AddEffect{Targets: combat.IDs(rat), Name: "deafened",
		Timing: combat.Timing{Until: ash.ID, AtEnd: true}})
	tb.do(&combat.AddEffect{Targets: combat.IDs(rat), Name: "frightened", Save: rules.WIS, DC: 14})
	for _, step := range []struct {
		d20  int
		want []string
	}{
		{20, []string{"blinded", "deafened", "frightened"}},
		{13, []string{"deafened", "frightened"}},
		{20, []string{"frightened"}},
		{14, nil},
	} {
		tb.do(&combat.Next{Channel: hall}, step.d20)
		tb.equal("the rat's conditions", append([]string(nil), rat.ConditionNames()...), step.want)
	}
}
