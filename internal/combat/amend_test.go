package combat_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// copyOf returns a table of its own with the same things on it.
func copyOf(m *combat.Memory) *combat.Memory {
	clone := &combat.Memory{}
	for i, c := range m.Creatures {
		clone.Seat(c.Clone())
		*clone.Habits[i] = *m.Habits[i]
	}
	if m.Fight != nil {
		clone.Fight = m.Fight.Clone()
	}
	return clone
}

// played is an action that has been played, and can be amended.
type played struct {
	*table
	play *combat.Play
	past combat.Past
}

func (tb *table) record(a combat.Action, d20s ...int) *played {
	tb.t.Helper()
	then := copyOf(&tb.Memory)
	p := &played{tb, combat.Record(a), func() (*rules.Book, combat.Table) { return tb.Book, copyOf(then) }}
	tb.do(p.play, d20s...)
	return p
}

func (p *played) amendment(a combat.Amend) *combat.Amend {
	a.Play, a.Past = p.play, p.past
	return &a
}

func (p *played) redo(a combat.Amend, d20s ...int) []combat.Event {
	p.t.Helper()
	amend := p.amendment(a)
	events := p.do(amend, d20s...)
	p.play = amend.Amended
	return events
}

func (p *played) amend(change combat.Amendment) []combat.Event {
	p.t.Helper()
	return p.redo(combat.Amend{Change: change})
}

func TestASecondAmendmentCounts(t *testing.T) {
	tb := newTable(t, rules.House)
	ash := tb.hero("Ash", 30, rules.Gear{})
	a := swing(nil, ash, "5 piercing")
	a.Times = 3
	p := tb.record(a)
	tb.equal("with 35 more", blows(p.amend(combat.Amendment{Swing: 1, ExtraDamage: damageOf("35 piercing")})), []string{"hit 40"})
	tb.equal("halved", blows(p.amend(combat.Amendment{Halve: true})), []string{"hit 20", "hit 5", "hit 5"})
	tb.refuses(p.amendment(combat.Amend{Change: combat.Amendment{Swing: 1, Halve: true}}))
}

func TestAnAmendmentMeetsTheArmourThatWasWorn(t *testing.T) {
	tb := newTable(t, rules.House)
	knight := tb.hero("Knight", 30, rules.Gear{Armour: "plate"})
	p := tb.record(swing(nil, knight, "20 piercing"))
	knight.Gear = rules.Gear{}
	p.amend(combat.Amendment{ExtraDamage: damageOf("1")})
	tb.equal("the hit points after 21 − 12", knight.HP, 21)
	tb.hurt(knight, "1")
	tb.refuses(p.amendment(combat.Amend{Change: combat.Amendment{Halve: true}}))
}

func TestAmendingGivesNoSecondConcentrationCheck(t *testing.T) {
	tb := newTable(t, rules.House)
	ash := tb.hero("Ash", 90, rules.Gear{})
	tb.put("concentrating", ash)
	p := tb.record(swing(nil, ash, "10 piercing"))
	p.redo(combat.Amend{Concentrate: ash.ID}, 12)
	tb.refuses(p.amendment(combat.Amend{Concentrate: ash.ID}))

	events := p.redo(combat.Amend{Change: combat.Amendment{ExtraDamage: damageOf("20")}}, 20)
	check := combat.Find[*combat.Saved](events)[0]
	tb.equal("the same die against a new DC", []int{check.Die.Face, check.DC}, []int{12, 15})
	tb.equal("the checks left", len(combat.Find[*combat.ConcentrationDue](events)), 0)
	tb.equal("concentrating", ash.Has(rules.Concentrating), false)
	p.amend(combat.Amendment{Halve: true})
	tb.equal("concentrating, once the damage is halved", ash.Has(rules.Concentrating), true)
}

func TestAKnockDownAmendedAwayKeepsTheMomentumOwed(t *testing.T) {
	tb := newTable(t, rules.Evasion)
	ash := tb.hero("Ash", 90, rules.Gear{})
	tb.fight(ash)
	tb.do(&combat.Move{Who: ash.ID, Feet: 30})
	tb.next()
	tb.do(&combat.Move{Who: ash.ID, Feet: 25})
	p := tb.record(swing(nil, ash, "30 bludgeoning"), 19)
	tb.equal("knocked down", []any{ash.Prone, ash.Momentum}, []any{true, 0})
	p.amend(combat.Amendment{Defence: 20})
	tb.equal("prone, momentum and what is owed", []any{ash.Prone, ash.Momentum, ash.Seat.Owed}, []any{false, 2, 3})
}

func TestABonusGoesToTheSwingThatItHelps(t *testing.T) {
	tb := newTable(t, rules.House)
	a := swing(nil, tb.foe("Ogre", 90), "5 piercing")
	a.Times = 4
	p := tb.record(a, 15, 8, 1, 15)
	tb.equal("the blows", blows(p.amend(combat.Amendment{ExtraHit: diceOf("1d4")})), []string{"hit 5", "hit 5", "avoided 0", "hit 5"})
}

// stateOf gives all that play can change.
func stateOf(m *combat.Memory) string { return string(must(json.MarshalIndent(m, "", " "))) }

// anyScene returns the same table twice: an attacker, a target and a bystander, in a fight.
func anyScene(t *rapid.T) (one, other *table) {
	ruleset := rapid.SampledFrom(rules.Rulesets()).Draw(t, "ruleset")
	gear := rapid.SampledFrom([]rules.Gear{{}, {Armour: "leather"}, plateAndShield}).Draw(t, "gear")
	hp, temporary := rapid.IntRange(1, 60).Draw(t, "hit points"), rapid.IntRange(0, 6).Draw(t, "temporary")
	stagger, momentum := rapid.IntRange(0, 21).Draw(t, "stagger"), rapid.IntRange(0, 3).Draw(t, "momentum")
	effects := rapid.SliceOfN(rapid.SampledFrom([]string{"concentrating", "raging", "dodging", "stunned", "blessed"}), 0, 2).Draw(t, "effects")
	monster, face := rapid.Bool().Draw(t, "monster"), rapid.IntRange(1, 8).Draw(t, "face")
	seat := func() *table {
		tb := newTable(t, ruleset)
		attacker, target, bystander := tb.foe("Ogre", 50), tb.hero("Ash", hp, gear), tb.hero("Bo", 20, rules.Gear{})
		if monster {
			target.Owner = ""
		}
		tb.fight(attacker, target, bystander)
		target.TempHP, target.StaggerDamage, target.Momentum, tb.dice.face = temporary, stagger, momentum, face
		for _, name := range effects {
			tb.put(name, target)
		}
		return tb
	}
	return seat(), seat()
}

// sameDice is a record's dice, for another action to use.
func (p *played) sameDice(a combat.Action) *combat.Play {
	play := combat.Record(a)
	play.Dice = p.play.Clone().Dice
	return play
}

var anyD20s = rapid.SliceOfN(rapid.IntRange(1, 20), 8, 8)

func TestAnAmendedAttackEqualsOneMadeThatWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		amended, direct := anyScene(t)
		a := swing(amended.Creatures[0], amended.Creatures[1], rapid.SampledFrom([]string{"2d8+9 slashing", "20 bludgeoning"}).Draw(t, "damage"))
		a.Times = rapid.IntRange(1, 3).Draw(t, "times")
		p, want := amended.record(a, anyD20s.Draw(t, "d20s")...), *a
		changes := []string{"target", "cover"}
		if a.Times == 1 { // typed from the start, these would be for every swing
			changes = append(changes, "hit", "damage", "sneak")
		}
		for _, change := range rapid.SliceOfNDistinct(rapid.SampledFrom(changes), 1, 3, rapid.ID).Draw(t, "changes") {
			switch change {
			case "target":
				p.redo(combat.Amend{Target: 3})
				want.Target = 3
			case "cover":
				p.amend(combat.Amendment{Defence: 5})
				want.Cover = rules.ThreeQuartersCover
			case "hit":
				want.ExtraHit = diceOf("1d8")
				p.amend(combat.Amendment{ExtraHit: want.ExtraHit})
			case "damage":
				want.ExtraDamage = damageOf("3d8 radiant")
				p.amend(combat.Amendment{ExtraDamage: want.ExtraDamage})
			case "sneak":
				want.Sneak = diceOf("3d6")
				p.amend(combat.Amendment{Sneak: want.Sneak})
			}
		}
		direct.do(p.sameDice(&want))
		amended.equal("the table", stateOf(&amended.Memory), stateOf(&direct.Memory))
	})
}

func TestAnAmendedSaveEqualsOneMadeThatWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		amended, direct := anyScene(t)
		a := &combat.Save{
			Targets: []rules.ID{2}, Ability: rules.DEX, DC: 14, Damage: damageOf("6d6 bludgeoning"), Condition: "restrained",
			Half: new(rapid.Bool().Draw(t, "half")), WeaponLike: new(rapid.Bool().Draw(t, "weapon-like")),
		}
		p, want := amended.record(a, anyD20s.Draw(t, "d20s")...), *a
		want.Bonus, want.Damage = diceOf("1d8+2"), damageOf("6d6 bludgeoning + 2d4 fire")
		p.amend(combat.Amendment{ExtraDamage: damageOf("2d4 fire")})
		p.amend(combat.Amendment{ExtraHit: want.Bonus})
		direct.do(p.sameDice(&want))
		amended.equal("the table", stateOf(&amended.Memory), stateOf(&direct.Memory))
	})
}
