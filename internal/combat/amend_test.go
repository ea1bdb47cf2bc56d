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
		*clone.Economies[i] = *m.Economies[i]
	}
	if m.Fight != nil {
		clone.Fight = m.Fight.Clone()
	}
	return clone
}

// journal is a table that keeps its history, as the store does.
type journal struct {
	*table
	history combat.History
}

// stored returns a play as it comes back from the log.
func stored(p *combat.Play) *combat.Play {
	var read combat.Play
	if err := json.Unmarshal(must(json.Marshal(p)), &read); err != nil {
		panic(err)
	}
	return &read
}

// try plays an action as an entry. One that is refused leaves nothing.
func (j *journal) try(a combat.Action) ([]combat.Event, error) {
	before, play := copyOf(&j.Memory), combat.Record(a)
	events, err := j.Do(play)
	if err != nil {
		j.Memory = *before
		return nil, err
	}
	play = stored(play)
	j.history = append(j.history, combat.Logged{Book: j.Book, Before: before, First: play, Latest: play})
	return events, nil
}

// then is try for an action that must succeed.
func (j *journal) then(a combat.Action, d20s ...int) {
	j.t.Helper()
	j.dice.d20s = d20s
	if _, err := j.try(a); err != nil {
		j.t.Fatalf("%T was refused: %v", a, err)
	}
}

// edit makes a change that is no play, as an entry.
func (j *journal) edit(change func()) {
	j.history = append(j.history, combat.Logged{Book: j.Book, Before: copyOf(&j.Memory)})
	change()
}

// tap amends the entry that a names, as an entry.
func (j *journal) tap(a *combat.Amend) ([]combat.Event, error) {
	a.History = j.history
	before := copyOf(&j.Memory)
	events, err := j.Do(a)
	if err != nil {
		return nil, err
	}
	for _, r := range append(a.Replayed, combat.Replayed{At: a.At, Play: a.Amended}) {
		entry := &j.history[r.At]
		unamended := entry.Latest == entry.First && r.At != a.At
		entry.Latest = stored(r.Play)
		if unamended {
			entry.First = entry.Latest
		}
	}
	amended := []combat.Key{{Encounter: hall}}
	for _, c := range j.Creatures {
		amended = append(amended, combat.Key{Creature: c.ID}, combat.Key{Economy: c.ID})
	}
	j.history = append(j.history, combat.Logged{Book: j.Book, Before: before, Amended: amended})
	return events, nil
}

// played is a journal whose first entry is the one to amend.
type played struct{ journal }

func (tb *table) record(a combat.Action, d20s ...int) *played {
	tb.t.Helper()
	p := &played{journal{table: tb}}
	p.then(a, d20s...)
	return p
}

func (p *played) amendment(a combat.Amend) *combat.Amend {
	a.History = p.history
	return &a
}

func (p *played) redo(a combat.Amend, d20s ...int) []combat.Event {
	p.t.Helper()
	p.dice.d20s = d20s
	events, err := p.tap(&a)
	if err != nil {
		p.t.Fatalf("the amendment was refused: %v", err)
	}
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
	tb.equal("with 35 more", blows(p.amend(combat.Amendment{Swing: 1, ExtraDamage: damageOf("35 piercing")})),
		[]string{"hit 40"})
	tb.equal("halved", blows(p.amend(combat.Amendment{Halve: true})), []string{"hit 20", "hit 5", "hit 5"})
	tb.refuses(p.amendment(combat.Amend{Change: combat.Amendment{Swing: 1, Halve: true}}))
}

func TestAnAmendmentMeetsTheArmourThatWasWorn(t *testing.T) {
	tb := newTable(t, rules.House)
	knight := tb.hero("Knight", 30, rules.Gear{Armour: "plate"})
	p := tb.record(swing(nil, knight, "20 piercing"))
	p.edit(func() { knight.Gear = rules.Gear{} })
	p.amend(combat.Amendment{ExtraDamage: damageOf("1")})
	tb.equal("the hit points after 21 − 12", knight.HP, 21)
	p.then(&combat.Damage{Target: knight.ID, Amount: damageOf("1")})
	p.amend(combat.Amendment{Halve: true})
	tb.equal("the hit points after 10 − 12, and then 1", knight.HP, 29)
	tb.equal("the gear", knight.Gear, rules.Gear{})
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
	tb.equal("the blows", blows(p.amend(combat.Amendment{ExtraHit: diceOf("1d4")})),
		[]string{"hit 5", "hit 5", "avoided 0", "hit 5"})
}

// stateOf gives all that play can change.
func stateOf(m *combat.Memory) string { return string(must(json.MarshalIndent(m, "", " "))) }

// anyScene returns the same table twice: an attacker, a target and a bystander, in a fight.
func anyScene(t *rapid.T) (one, other *table) {
	ruleset := rapid.SampledFrom(rules.Rulesets()).Draw(t, "ruleset")
	gear := rapid.SampledFrom([]rules.Gear{{}, {Armour: "leather"}, plateAndShield}).Draw(t, "gear")
	hp, temporary := rapid.IntRange(1, 60).Draw(t, "hit points"), rapid.IntRange(0, 6).Draw(t, "temporary")
	stagger, momentum := rapid.IntRange(0, 21).Draw(t, "stagger"), rapid.IntRange(0, 3).Draw(t, "momentum")
	effects := rapid.SliceOfN(rapid.SampledFrom([]string{"concentrating", "raging", "dodging", "stunned", "blessed"}),
		0, 2).Draw(t, "effects")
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
	play.Dice = p.history[0].Latest.Clone().Dice
	return play
}

var anyD20s = rapid.SliceOfN(rapid.IntRange(1, 20), 8, 8)

func TestAnAmendedAttackEqualsOneMadeThatWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		amended, direct := anyScene(t)
		a := swing(amended.Creatures[0], amended.Creatures[1],
			rapid.SampledFrom([]string{"2d8+9 slashing", "20 bludgeoning"}).Draw(t, "damage"))
		a.Times = rapid.IntRange(1, 3).Draw(t, "times")
		p, want := amended.record(a, anyD20s.Draw(t, "d20s")...), *a
		changes := []string{"target", "cover", "mode"}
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
			case "mode":
				want.Mode = rapid.SampledFrom(rules.Modes).Draw(t, "mode")
				if _, err := p.tap(&combat.Amend{Change: combat.Amendment{Mode: want.Mode}}); err != nil {
					want.Mode = "" // it has that already
				}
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
			Targets: []rules.ID{2}, Ability: rules.DEX, DC: 14, Damage: damageOf("6d6 bludgeoning"),
			Condition: "restrained",
			Half:      new(rapid.Bool().Draw(t, "half")), WeaponLike: new(rapid.Bool().Draw(t, "weapon-like")),
		}
		p, want := amended.record(a, anyD20s.Draw(t, "d20s")...), *a
		want.Bonus, want.Damage = diceOf("1d8+2"), damageOf("6d6 bludgeoning + 2d4 fire")
		p.amend(combat.Amendment{ExtraDamage: damageOf("2d4 fire")})
		p.amend(combat.Amendment{ExtraHit: want.Bonus})
		direct.do(p.sameDice(&want))
		amended.equal("the table", stateOf(&amended.Memory), stateOf(&direct.Memory))
	})
}

func TestForgottenAdvantageKeepsTheFirstDie(t *testing.T) {
	tb := newTable(t, rules.House)
	ogre := tb.foe("Ogre", 90)
	die := func(p *played, change combat.Amendment, second int) []int {
		events := p.redo(combat.Amend{Change: change}, second)
		if saves := combat.Find[*combat.Saved](events); saves != nil {
			return []int{saves[0].Die.Face, saves[0].Die.Dropped}
		}
		d := combat.Find[*combat.Attacked](events)[0].Die
		return []int{d.Face, d.Dropped}
	}
	advantage, disadvantage := combat.Amendment{Mode: rules.Advantage}, combat.Amendment{Mode: rules.Disadvantage}

	p := tb.record(swing(nil, ogre, "5"), 3)
	tb.equal("an attack", die(p, advantage, 17), []int{17, 3})
	tb.equal("its damage", ogre.HP, 85)
	tb.refuses(p.amendment(combat.Amend{Change: advantage}))
	tb.equal("the other way, on the same dice", die(p, disadvantage, 20), []int{3, 17})

	typed := swing(nil, ogre, "5")
	typed.Roll = 4
	tb.equal("a real die", die(tb.record(typed), advantage, 12), []int{12, 4})
	second := combat.Amendment{Mode: rules.Advantage, Roll: 19}
	tb.equal("two real dice", die(tb.record(typed), second, 12), []int{19, 4})

	save := &combat.Save{Targets: combat.IDs(ogre), Ability: rules.DEX, DC: 14}
	tb.equal("a save", die(tb.record(save, 15), disadvantage, 6), []int{6, 15})
	save.Mode = rules.Disadvantage
	tb.equal("cancelling", die(tb.record(save, 15, 6), advantage, 20), []int{15, 0})
}
