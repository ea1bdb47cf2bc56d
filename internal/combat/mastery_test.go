package combat_test

import (
	"testing"

	"gambeson/internal/testkit/scene"
)

// Finn has +6 to hit, +3 to damage and DC 14, and has mastered every weapon on his sheet.
func withMastery(t *testing.T, ruleset, weapon string, more ...string) *scene.Table {
	t.Helper()
	table := scene.New(t)
	table.Import("edition: 2024\nruleset: " + ruleset + "\nfeatures:\n  Master: {modifiers: {to: masteries, least: 3}}")
	table.Do("/character create name:Finn level:5 str:16 hp:50 weapon:"+weapon, "/feature add who:Finn name:Master",
		"/monster add name:Dummy ac:10 hp:100", "/monster add name:Other ac:10 hp:100",
		"/monster add name:Tank ac:18 hp:100 armour:plate str:18")
	table.Do(more...)
	return table
}

var inOrder = []string{
	"/encounter start", "/encounter join who:Finn initiative:20",
	"/encounter join who:Dummy, Other, Tank initiative:10", "/encounter next",
}

func onAMap(t *testing.T, ruleset, weapon, places string) arena {
	t.Helper()
	a := arena{withMastery(t, ruleset, weapon, ":dice 3 15", "/encounter start", "/map use name:20x20"), t}
	a.seat(places)
	return a
}

func hasHP(t *testing.T, table *scene.Table, name string, want int) {
	t.Helper()
	if got := table.Creature(name).HP; got != want {
		t.Errorf("%s has %d hit points, want %d", name, got, want)
	}
}

func TestGrazeMeetsTheArmourOfEachRuleset(t *testing.T) {
	for ruleset, inPlate := range map[string]int{"house": 100, "layered": 100, "dodge": 100, "evasion": 97,
		"plain": 97} {
		table := withMastery(t, ruleset, "greatsword", ":dice 4 1")
		table.Says("/attack attacker:Finn target:Dummy mastery:false", "!Graze")
		table.Says("/attack attacker:Finn target:Dummy", "grazed for 3 damage")
		table.Says("/attack attacker:Finn target:Tank", "Graze")
		hasHP(t, table, "Dummy", 97)
		hasHP(t, table, "Tank", inPlate)
		if tank := table.Creature("Tank"); tank.Stagger != tank.MaxStagger {
			t.Errorf("under %s, Graze staggers", ruleset)
		}
	}
}

func TestGrazeIsResistedAndNothingAddsToIt(t *testing.T) {
	table := withMastery(t, "plain", "greatsword", ":dice 4 1", "/condition add who:Finn name:raging",
		"/monster edit who:Other resist:slashing")
	table.Do("/attack attacker:Finn target:Dummy", "/attack attacker:Finn target:Other")
	hasHP(t, table, "Dummy", 97)
	hasHP(t, table, "Other", 99)
}

func TestToppleIsASaveByTheAttacksAbility(t *testing.T) {
	table := withMastery(t, "plain", "maul", ":dice 4 13")
	table.Says("/attack attacker:Finn target:Dummy", "Topple", "DC 14", "falls prone")
	table.Says("/attack attacker:Finn target:Dummy", "!Topple")
	table.Do(":dice 4 14")
	table.Says("/attack attacker:Finn target:Other", "Topple", "!falls prone")
}

func TestEachVexServesItsOwnAttackerOnce(t *testing.T) {
	table := withMastery(t, "plain", "rapier", "/character create name:Pim hp:9 weapon:rapier",
		"/feature add who:Pim name:Master", ":dice 4 15")
	table.Says("/attack attacker:Finn target:Dummy", "Vex", "!Advantage")
	table.Says("/attack attacker:Pim target:Dummy", "!Advantage")
	table.Says("/attack attacker:Finn target:Dummy mastery:false", "Advantage")
	table.Says("/attack attacker:Finn target:Dummy mastery:false", "!Advantage")
	table.Says("/attack attacker:Pim target:Dummy", "Advantage")
}

func TestSapLastsUntilTheAttackersTurn(t *testing.T) {
	table := withMastery(t, "plain", "mace", append(inOrder, ":dice 4 15")...)
	table.Do("/attack attacker:Finn target:Dummy", "/attack attacker:Finn target:Other", "/encounter next")
	table.Says("/attack attacker:Dummy target:Finn to-hit:0 damage:1", "Disadvantage")
	table.Says("/attack attacker:Dummy target:Finn to-hit:0 damage:1", "!Disadvantage")
	table.Do("/encounter next", "/encounter next", "/encounter next")
	table.Says("/attack attacker:Other target:Finn to-hit:0 damage:1", "!Disadvantage")
}

func TestSlowDoesNotStackNorBringMomentumSooner(t *testing.T) {
	a := onAMap(t, "house", "club", "Finn A1, Dummy B1")
	a.Do("/attack attacker:Finn target:Dummy times:2", "/encounter next", "/move who:Dummy to:F1")
	a.is("its speed", a.Creature("Dummy").Speed, 20)
	a.is("its momentum after 20 ft", a.Creature("Dummy").Momentum, 1)
}

func TestPushWaitsForTheLastBlowOfARun(t *testing.T) {
	a := onAMap(t, "plain", "warhammer", "Finn A1, Dummy B1, Other A2")
	a.Do("/monster edit who:Other size:huge", "/attack attacker:Finn target:Dummy times:2",
		"/attack attacker:Finn target:Other")
	hasHP(t, a.Table, "Dummy", 88)
	a.is("its square", a.Find("Dummy").Seat.At.Square, "D1")
	a.is("a huge creature's square", a.Find("Other").Seat.At.Square, "A2")
}

func TestCleaveStrikesASecondFoeOnceATurn(t *testing.T) {
	a := onAMap(t, "plain", "greataxe", "Finn B2, Dummy C2, Tank D2, Other C3")
	a.Says("/attack attacker:Finn target:Dummy times:2", "Cleave")
	hasHP(t, a.Table, "Dummy", 88)
	hasHP(t, a.Table, "Other", 97)
	hasHP(t, a.Table, "Tank", 100) // beside the first, but out of reach
}

// options lists what Finn may do, each with the part of the turn that it takes.
func options(table *scene.Table) map[string]string {
	all := map[string]string{}
	for _, o := range table.Game().Options(table.Find("Finn")) {
		all[o.Name()] = string(o.Time)
	}
	return all
}

func TestWithNoMapCleaveIsOfferedAfterAHit(t *testing.T) {
	a := arena{withMastery(t, "plain", "greataxe", append(inOrder, ":dice 4 15")...), t}
	a.is("Cleave before a hit", options(a.Table)["Cleave"], "")
	a.Says("/attack attacker:Finn target:Dummy", "use Cleave")
	a.is("Cleave after it", options(a.Table)["Cleave"], "free")
	a.Says("/use who:Finn ability:Cleave targets:Other", "!already")
	hasHP(t, a.Table, "Other", 96)
	a.is("Cleave once it is used", options(a.Table)["Cleave"], "")
	a.Says("/use who:Finn ability:Cleave targets:Other", "in this turn already")
}

func TestASecondLightWeaponTakesTheBonusActionUnlessItNicks(t *testing.T) {
	for second, time := range map[string]string{"scimitar": "free", "hand crossbow": "bonus"} {
		a := arena{withMastery(t, "plain", "shortsword", append(inOrder, ":dice 4 15")...), t}
		a.Do("/weapon add who:Finn name:" + second)
		a.is("the attack before a first", options(a.Table)["Off-Hand Attack"], "")
		a.Do("/attack attacker:Finn target:Dummy with:Shortsword")
		a.is("the attack with a "+second, options(a.Table)["Off-Hand Attack"], time)
		a.Do("/use who:Finn ability:Off-Hand Attack targets:Dummy")
		hasHP(t, a.Table, "Dummy", 100-7-4)
		a.is("a spent bonus action", a.Game().Economy(a.Find("Finn")).Turn.Bonus, time == "bonus")
		a.is("a third attack", options(a.Table)["Off-Hand Attack"], "")
	}
}

func TestOnlyTheFirstWeaponsAreMasteredUntilOthersAreChosen(t *testing.T) {
	table := withMastery(t, "plain", "mace", "/weapon add who:Finn name:club", "/weapon add who:Finn name:dagger",
		"/weapon add who:Finn name:glaive", ":dice 4 1")
	table.Says("/attack attacker:Finn target:Dummy with:Glaive", "!Graze")
	finn := table.Find("Finn")
	finn.Masteries = append(finn.Masteries, "Glaive")
	table.Says("/attack attacker:Finn target:Dummy with:Glaive", "Graze 3 damage")
}
