package odds

import (
	"math/rand/v2"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/soak"
)

// armedDuel has an attacker with +3 from STR, who has mastered one weapon.
func armedDuel(t *testing.T, ruleset rules.Ruleset, weapon rules.WeaponName, target *rules.Creature) *duel {
	d := newDuel(t, withQuirks(t, rules.Rules{Ruleset: ruleset, Edition: rules.Edition2024}), target,
		[]string{"Master", "Opportunist"}, nil)
	attacker := d.start[0].Clone()
	attacker.Friendly = true
	attacker.Scores[0], attacker.Attacks = 16, []rules.Attack{{Name: string(weapon), Weapon: weapon}}
	d.game.Book.Ready(attacker)
	d.start[0] = attacker
	return d
}

func TestMasteriesEqualTheEnginesEnumeration(t *testing.T) {
	for i, ruleset := range rules.Rulesets() {
		for j, weapon := range []rules.WeaponName{"Greatsword", "Rapier", "Maul"} { // Graze, Vex and Topple
			if weapon != "Greatsword" && !soak.On() && (i != 0 || j != 1) { // advantage makes many falls of the dice
				continue
			}
			d := armedDuel(t, ruleset, weapon, knight(40))
			d.agrees(t, &combat.Attack{With: string(weapon), Times: 2, Damage: must(dice.ParseDamage("14 piercing"))})
		}
	}
}

// Vex carries over from one use to the next, and lowers the chain's state as nothing else does.
func TestAttacksToDropCountVex(t *testing.T) {
	const fights = 4000
	d, a := armedDuel(t, rules.Plain, "Rapier", knight(40)), &combat.Attack{With: "Rapier"}
	want, uses, src := d.odds(a).Drop.Mean, 0.0, rand.New(rand.NewPCG(1, 2))
	for range fights {
		for d.reset(src); d.table.Creatures[1].HP > 0; uses++ {
			must(d.game.Do(a))
		}
	}
	near(t, "the mean", want, uses/fights, want*0.02)
	if without := d.odds(&combat.Attack{With: "Rapier", NoMastery: true}).Drop.Mean; without < 1.1*want {
		t.Errorf("it takes %.2f uses with Vex, and %.2f without", want, without)
	}
}

func TestEstimatesOfMasteriesAgreeWithTheOdds(t *testing.T) {
	for _, weapon := range []rules.WeaponName{"Greatsword", "Rapier", "Maul", "Mace"} {
		d := armedDuel(t, rules.Plain, weapon, knight(500))
		want := d.odds(&combat.Attack{With: string(weapon), Times: 3}).MeanHP
		e := Estimator{Game: &d.game}
		got := e.Attack(d.game.Book.Arsenal(d.start[0])[0].Strikes, 3, d.start[0], d.start[1])
		near(t, string(weapon), got.Damage, want, want*0.02)
		if (got.Effects == nil) != (weapon == "Greatsword") {
			t.Errorf("%s leaves %v", weapon, got.Effects)
		}
	}
}
