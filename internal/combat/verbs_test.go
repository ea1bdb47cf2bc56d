package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/scene"
)

// trialOf gives Pia, a cleric of level 5 with WIS +3, the feature Trial. She and Bo have 40 hit points, and three
// monsters of AC 10 have 100. Every die shows 3, and every d20 10.
func trialOf(t *testing.T, keys string, script ...string) *scene.Table {
	t.Helper()
	table := scene.New(t, ":dice 3 10")
	table.Import("ruleset: plain\nfeatures: {Trial: {" + keys + "}}")
	table.Do("/character create name:Pia class:cleric 5 wis:16 hp:40", "/character create name:Bo hp:40",
		"/monster add name:X ac:10 hp:100", "/monster add name:Y ac:10 hp:100", "/monster add name:Z ac:10 hp:100")
	if strings.HasPrefix(keys, "item") {
		table.Do("/item add who:Pia name:Trial")
	} else {
		table.Do("/feature add who:Pia name:Trial")
	}
	table.Do(script...)
	return table
}

const useTrial = "/use who:Pia ability:Trial"

func hitPoints(table *scene.Table, names ...string) (all []int) {
	for _, name := range names {
		all = append(all, table.Find(name).HP)
	}
	return all
}

func TestTheWaysToHeal(t *testing.T) {
	for step, want := range map[string]string{ // from 30 and 4, of 40
		"heal: 2d8 + mod":          "[39 13]",
		"heal: 25, shared: true":   "[40 19]",
		"heal: 25, to-half: true":  "[30 20]",
		"heal: mod, hit-die: true": "[36 10]",
	} {
		table := trialOf(t, "targets: area, do: {"+step+"}", "/hp who:Pia value:30", "/hp who:Bo value:4",
			useTrial+" targets:Pia, Bo")
		printsAs(t, step, hitPoints(table, "Pia", "Bo"), want)
	}
}

func TestOnlyTheDeadAreRevivedAndOnlyTheLivingHealed(t *testing.T) {
	table := trialOf(t, "do: {revive: 7, pass: {condition: poisoned}}")
	table.Says(useTrial+" targets:Bo", "not dead")
	table.Do("/damage who:Bo amount:80")
	table.Says("/cast who:Pia spell:Cure Wounds targets:Bo", "dead")
	table.Do(useTrial + " targets:Bo")
	printsAs(t, "Bo", []any{table.Find("Bo").HP, table.Find("Bo").Has("poisoned")}, "[7 true]")
}

func TestAttacksThatBurstLeapOrSplash(t *testing.T) {
	for step, want := range map[string]string{
		"damage: 1d3, bursts: 2":                   "[91 100 100]",
		"damage: 1d4, bursts: 2":                   "[97 100 100]",
		"damage: 2d8, leaps: 1":                    "[94 94 100]",
		"damage: 1d8, leaps: 1":                    "[97 100 100]",
		"damage: 1d8, hit: {damage: 2, splash: 5}": "[95 98 98]",
	} {
		targets := " targets:X, Y, Z"
		if strings.Contains(step, "bursts") {
			targets = " targets:X"
		}
		table := trialOf(t, "targets: 3, do: {attack: ranged, "+step+"}", useTrial+targets)
		printsAs(t, step, hitPoints(table, "X", "Y", "Z"), want)
	}
	for step, want := range map[string]string{
		"damage: 2d8, leaps: 2":                    "[94 94 100]", // Z is 35 ft from Y
		"damage: 1d8, hit: {damage: 2, splash: 5}": "[95 98 100]",
	} {
		a := arena{trialOf(t, "range: 90, do: {attack: ranged, "+step+"}", "/encounter start", "/map use name:20x1"), t}
		a.seat("Pia A1, X E1, Y F1, Z M1")
		a.Do(useTrial + " targets:X")
		printsAs(t, "on a map, "+step, hitPoints(a.Table, "X", "Y", "Z"), want)
	}
}

// Mirror Image draws an attack on a d20 of 6, 8 or 11, with three, two or one left.
func TestDecoysDrawAttacksUntilTheRollFallsShort(t *testing.T) {
	table := trialOf(t, "about: x", "/cast who:Pia spell:Mirror Image")
	const blow = "/attack attacker:X target:Pia to-hit:5 damage:7"
	for _, want := range []string{"[40 2]", "[40 1]", "[33 1]"} {
		table.Do(blow)
		pia := table.Find("Pia")
		printsAs(t, "her hit points and decoys", []int{pia.HP, pia.Under("Mirror Image").Charges}, want)
	}
	table.Do(":dice 3 11", blow)
	printsAs(t, "after an 11", []any{table.Find("Pia").HP, table.Find("Pia").FeatureNames()}, "[33 []]")
}

func TestSlotsAndUsesAreRegained(t *testing.T) {
	const cure = "/cast who:Pia spell:Cure Wounds targets:Bo level:2"
	slots := func(table *scene.Table) int {
		pia := table.Find("Pia")
		return table.Game().Book.Kit(pia).SlotsLeft(pia, 2)
	}
	printsAs(t, "a spent slot", slots(trialOf(t, "do: {regain: slot, amount: 2}", cure, useTrial)), 3)
	printsAs(t, "a new one", slots(trialOf(t, "do: {regain: new-slot, amount: 2}", useTrial)), 4)
	trialOf(t, "do: {regain: slot, amount: 2}").Refuses(useTrial, "nothing back")
}

func TestARefundComesOnlyIfTheRollStillFails(t *testing.T) {
	for roll, used := range map[string]int{"7": 1, "6": 0} {
		table := trialOf(t, "uses: 1, refund: true, when: attack, do: {add: 1d4}",
			"/attack attacker:Pia target:X to-hit:0 damage:1 roll:"+roll, "/amend with:Trial who:Pia")
		printsAs(t, "uses gone after a "+roll, table.Find("Pia").UsedOf("Trial"), used)
	}
}

func TestAWandsChargesBuyLevelsAndComeBackOvernight(t *testing.T) {
	table := trialOf(t, "item: {kind: held, regains: 1d4, fragile: true, dc: 14, "+
		"casts: {spell: Burning Hands, charges: 1, up-to: 3}}, uses: 5")
	const hands = "/cast who:Pia spell:Burning Hands (Trial) targets:X"
	left := func() int { return table.Creature("Pia").Uses["Trial"] }
	table.Refuses(hands+" amount:4", "1 to 3 charges")
	table.Refuses(hands+" level:4", "level 1 to 3")
	table.Do(hands+" level:3", hands+" amount:2")
	printsAs(t, "after 5d6 and 4d6", []int{table.Find("X").HP, left()}, "[73 0]")
	table.Do("/rest kind:long who:Pia")
	printsAs(t, "after a night", left(), 3)
	table.Do(":dice 3 1", hands+" level:3")
	printsAs(t, "the items left after a 1", len(table.Find("Pia").Items), 0)
}

// A scroll above its reader's slots takes a check against 10 + its level.
func TestAScrollMayBeBeyondItsReader(t *testing.T) {
	for d20, want := range map[string]int{"11": 100, "12": 76} {
		table := trialOf(t, "about: x", "/item add who:Pia name:Scroll of Flame Strike", ":dice 3 "+d20,
			"/cast who:Pia spell:Flame Strike (scroll) targets:X")
		printsAs(t, "on a "+d20, []int{table.Find("X").HP, len(table.Find("Pia").Items)}, []int{want, 0})
	}
	trialOf(t, "about: x", "/item add who:Pia name:Scroll of Fireball").
		Refuses("/cast who:Pia spell:Fireball (scroll) targets:X", "cannot read")
}

func TestAStepPicksItsWeapon(t *testing.T) {
	for weapon, want := range map[string]string{ // with STR 16
		"any": "Maul 9", "ranged": "Longbow 3", "off-hand": "Handaxe 3", "'Glaive, Handaxe'": "Handaxe 6",
		"any, damage: 4d6 fire": "Maul 15",
	} {
		table := trialOf(t, "do: {weapon: "+weapon+"}", "/character edit who:Pia str:16",
			"/weapon add who:Pia name:maul", "/weapon add who:Pia name:longbow", "/weapon add who:Pia name:handaxe")
		events := must(table.Game().Do(useOn("Trial", table.Find("Pia"), table.Find("X"))))
		printsAs(t, weapon, fmt.Sprint(firstAttack(events).Strike.Name, " ", firstAttack(events).HP), want)
	}
}
