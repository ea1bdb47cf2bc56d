package rules_test

import (
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

func TestABonusReachesItsOwnRollAlone(t *testing.T) {
	b, c := book.Under(rules.Plain), rules.New("Ash")
	c.Scores = rules.Scores{10, 14, 10, 10, 10, 10}
	c.Initiative.Printed = new(14)
	c.Saves = map[rules.Ability]rules.Skill{rules.CON: {Bonus: 3}}
	c.CheckBonus = map[rules.Ability]int{rules.WIS: 1}
	c.SetSkill("stealth", rules.Skill{Bonus: 5})
	if err := c.SetSkills("stealth"); err != nil {
		t.Fatal(err)
	}
	for name, roll := range map[string]struct {
		rules.Check
		want int
	}{
		"initiative":  {b.Initiative(c), 14},
		"a DEX check": {b.AbilityCheck(c, rules.DEX, "", rules.Occasion{}), 2},
		"a WIS check": {b.AbilityCheck(c, rules.WIS, "", rules.Occasion{}), 1},
		"Stealth":     {b.AbilityCheck(c, rules.DEX, "stealth", rules.Occasion{}), 9},
		"a CON save":  {b.SavingThrow(c, rules.CON, rules.Occasion{}), 3},
		"a WIS save":  {b.SavingThrow(c, rules.WIS, rules.Occasion{}), 0},
	} {
		if roll.Bonus.Total != roll.want {
			t.Errorf("%s is %+d, want %+d", name, roll.Bonus.Total, roll.want)
		}
	}
}

func TestAnACBelowDexterityHoldsUnderThePlainRulesAlone(t *testing.T) {
	hopper := func(ac int) *rules.Creature {
		c := rules.New("Hopper")
		c.AC, c.Scores = ac, rules.Scores{10, 20, 10, 10, 10, 10}
		c.DeriveNaturalArmour()
		return c
	}
	for _, ruleset := range rules.Rulesets() {
		b := book.Under(ruleset)
		want := b.Defence(hopper(15), rules.Situation{}).Layers()[0].Below.Total
		if ruleset == rules.Plain {
			want = 13
		}
		if got := b.Defence(hopper(13), rules.Situation{}).Layers()[0].Below.Total; got != want {
			t.Errorf("%s: got %d, want %d", ruleset, got, want)
		}
	}
}
