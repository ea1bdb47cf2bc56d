package combat_test

import (
	"testing"

	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

// revised is a table of 2024 under the plain rules. Finn has +3 from STR, and so DC 14.
func revised(t *testing.T, more ...string) arena {
	t.Helper()
	a := arena{scene.New(t, "/rules set ruleset:plain edition:2024", ":dice 4 15",
		"/character create name:Finn level:5 str:16 hp:50 weapon:quarterstaff", "/character create name:Odo hp:50",
		"/monster add name:Dummy ac:10 hp:100"), t}
	a.Do(more...)
	return a
}

func TestRevisedExhaustionFollowsTheCampaign(t *testing.T) {
	a := revised(t, "/condition add who:Finn name:exhaustion 4")
	a.Says("/attack attacker:Finn target:Dummy", "= 13", "!isadvantage")
	a.is("speed and maximum", []int{a.Creature("Finn").Speed, a.Creature("Finn").MaxHP}, []int{10, 50})
	a.Do("/rules set edition:2014")
	a.is("the maximum in 2014", a.Find("Finn").Maximum(), 25)
}

func TestRevisedGrappleIsASaveWithTheBetterAbility(t *testing.T) {
	a := revised(t, ":dice 4 13", "/monster add name:Nimble ac:14 dex:18 hp:9",
		"/monster add name:Giant ac:9 hp:9 size:huge")
	a.Says("/use who:Finn ability:Grapple targets:Nimble", "DEX", "17", "!grappled")
	a.Refuses("/use who:Finn ability:Grapple targets:Giant", "two sizes larger")
	a.Says("/use who:Finn ability:Grapple targets:Dummy", "escape DC 14")
	a.Says("/attack attacker:Dummy target:Odo to-hit:0 damage:1", "Disadvantage")
	a.Says("/attack attacker:Dummy target:Finn to-hit:0 damage:1", "!Disadvantage")
	a.Do("/character edit who:Odo class:monk 1 dex:18")
	a.Says("/use who:Odo ability:Shove targets:Finn", "DC 14")
}

func TestRevisedSurpriseHindersInitiativeOnceAndTakesNoTurn(t *testing.T) {
	a := revised(t, "/encounter start", "/condition add who:Finn name:surprised")
	a.is("the roll", a.Game().Book.Initiative(a.Find("Finn")).Circumstances.Mode(), rules.Disadvantage)
	a.Do("/encounter join who:Finn", "/encounter join who:Odo initiative:20", ":dice 4 2")
	a.Do("/condition add who:Odo name:surprised", "/encounter next")
	a.is("the first to act", a.Game().Table.Encounter("scene").Turn, a.Find("Finn").ID)
	a.is("what is left", append(a.Creature("Finn").Conditions, a.Creature("Odo").Conditions...), []string{})
	a.Says("/condition add who:Odo name:surprised", "the fight has begun")
}

func TestRevisedHidingIsAgainstFifteen(t *testing.T) {
	a := revised(t, ":dice 4 14", "/use who:Finn ability:Hide", ":dice 4 15", "/use who:Odo ability:Hide")
	a.is("who hides", []bool{a.Find("Finn").Has(rules.Hiding), a.Find("Odo").Has(rules.Hiding)}, []bool{false, true})
}

func TestRevisedConcentrationIsCapped(t *testing.T) {
	a := revised(t, "/character edit who:Finn hp:200", "/cast who:Finn spell:Bless")
	a.Says("/damage who:Finn amount:100", "DC 30")
}

func TestRevisedRests(t *testing.T) {
	a := revised(t, "/character edit who:Finn con:4", "/damage who:Finn amount:40", ":dice 1 10",
		"/rest who:Finn kind:short hit-dice:5")
	hasHP(t, a.Table, "Finn", 15)
	a.Find("Finn").Effects = []rules.Effect{{Name: "Life Drain", Feature: true, MaxHP: -9}}
	a.Do("/rest who:Finn kind:long")
	hasHP(t, a.Table, "Finn", 50)
	a.is("hit dice spent", a.Find("Finn").HitDiceUsed, 0)
}

func TestAShieldNeedsTraining(t *testing.T) {
	a := revised(t, "/armour set who:Odo shield:steel")
	for class, ac := range map[string]int{"wizard": 10, "cleric": 12, "none": 12} {
		a.Do("/character edit who:Odo class:" + class)
		a.is("a shield's AC with the class "+class, a.Game().Book.PlainAC(a.Find("Odo")), ac)
	}
}

func TestAHeavyWeaponNeedsItsScore(t *testing.T) {
	a := revised(t, "/weapon add who:Finn name:longbow", "/weapon add who:Finn name:maul",
		"/character edit who:Finn size:small")
	a.Says("/attack attacker:Finn target:Dummy with:Longbow", "too little DEX")
	a.Says("/attack attacker:Finn target:Dummy with:Maul", "!isadvantage")
}

func TestHeroicInspirationRerollsOneDie(t *testing.T) {
	a := revised(t, "/condition add who:Finn name:Heroic Inspiration", ":dice 1 15",
		"/attack attacker:Finn target:Dummy", ":dice 6 15", ":press Heroic Inspiration")
	hasHP(t, a.Table, "Dummy", 91)
	a.is("what is left", a.Creature("Finn").Effects, []string{})
}

func TestKnockingOutLeavesOneHitPointUntilHealed(t *testing.T) {
	a := revised(t, "/hp who:Dummy value:3", "/attack attacker:Finn target:Dummy knock-out:true")
	hasHP(t, a.Table, "Dummy", 1)
	a.is("its conditions", a.Creature("Dummy").Conditions, []string{"unconscious"})
	a.Do("/heal who:Dummy amount:1")
	a.is("its conditions once healed", a.Creature("Dummy").Conditions, []string{})
	a.Do("/rules set edition:2014", "/hp who:Odo value:3", "/attack attacker:Finn target:Odo knock-out:true")
	a.is("a character in 2014", a.Creature("Odo").Life, rules.Stable)
}

func TestBurningAndASecondSlot(t *testing.T) {
	a := revised(t, "/character edit who:Finn class:cleric 5", "/encounter start",
		"/encounter join who:Finn initiative:20", "/encounter join who:Dummy initiative:10", "/encounter next")
	a.Says("/cast who:Finn spell:Shield of Faith", "!already")
	a.Says("/cast who:Finn spell:Bless", "a spell slot in this turn already")
	a.is("a way out of no fire", options(a.Table)["Put Out Flames"], "")
	a.Do(":dice 4 2", "/use who:Finn ability:Alchemist's Fire targets:Dummy", "/encounter next")
	hasHP(t, a.Table, "Dummy", 92)
	a.Do("/use who:Dummy ability:Put Out Flames", "/encounter next", "/encounter next")
	hasHP(t, a.Table, "Dummy", 92)
}
