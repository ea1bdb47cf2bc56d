package combat_test

import (
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

// recalled lists what the table was reminded of, by name.
func recalled(events []combat.Event) (names []string) {
	for _, e := range combat.Find[*combat.Reminded](events) {
		names = append(names, e.Name)
	}
	return names
}

func TestALongRestDoesNotHealOneThatCannotRegainHitPoints(t *testing.T) {
	table := scene.New(t, finn)
	table.Import("features:\n  Rot:\n    modifiers: {has: no-healing}\n")
	table.Do("/feature add who:Finn name:Rot", "/damage who:Finn amount:15")
	table.Says("/rest kind:long who:Finn", "Rot")
	wantHP(t, table, "Finn", 25)
}

func TestTheFrightenedCannotMoveNearer(t *testing.T) {
	a := newArena(t, "12x5", "Wyn A1, Dummy E1", "/character create name:Wyn class:wizard 5 int:20", dummy)
	a.Do("/cast who:Wyn spell:Fear at:Dummy roll:1", "/encounter next")
	a.is("a warning on fleeing", strings.Contains(scene.Text(a.Do("/move who:Dummy to:F1")), "nearer"), false)
	a.Refuses("/move who:Dummy to:D1", "cannot willingly move nearer")
}

func TestSharedDamageIsRecalledAsItIsTaken(t *testing.T) {
	tb := newTable(t, rules.Plain)
	rug := tb.thing("**Share.** While it is grappling a creature, the thing takes only half the damage dealt to it, " +
		"and the creature that it holds takes the rest.")
	tb.equal("the reminders", recalled(tb.hurt(rug, "10")), []string{"Share"})
}

func TestASplitIsRecalledByDamageThatDoesNoHarm(t *testing.T) {
	tb := newTable(t, rules.Plain)
	jelly := tb.thing("Damage Immunities slashing, acid", "Reactions",
		"**Split.** When a thing that is Medium or larger is subjected to lightning or slashing damage, it divides.")
	for amount, want := range map[string][]string{
		"5 slashing": {"Split"}, "5 lightning": {"Split"}, "5 acid": nil, "5 fire": nil,
	} {
		tb.equal("the reminders of "+amount, recalled(tb.hurt(jelly, amount)), want)
	}
}

func TestWhatIsFlungIsNoLongerHeld(t *testing.T) {
	tb := newTable(t, rules.Plain)
	kraken := tb.thing("Actions", jab("Arm", "target", ", and the target is grappled (escape DC 13)"),
		"**Fling.** One creature grappled by the thing is thrown up to 60 feet and knocked prone.")
	hero := tb.hero("Ash", 50, rules.Gear{})
	tb.do(attackWith(kraken, hero, "Arm"))
	tb.do(useOn("Fling", kraken, hero))
	tb.equal("held, and prone", []bool{hero.Has(rules.Grappled), hero.Prone}, []bool{false, true})
}

func TestDetectRollsPerception(t *testing.T) {
	tb := newTable(t, rules.Plain)
	dragon := tb.thing("Legendary Actions", "**Detect.** The thing makes a Wisdom (Perception) check.")
	tb.equal("the checks", len(combat.Find[*combat.CheckRolled](tb.do(useOn("Detect", dragon)))), 1)
}

func TestASecondDashAddsTheSpeedAgain(t *testing.T) {
	a := newArena(t, "25x3", "Finn A1", "/character create name:Finn class:rogue 2")
	a.Do("/use who:Finn ability:Cunning Action choice:dash", "/use who:Finn ability:Dash")
	a.is("the feet left", a.Game().MovementLeft(a.Find("Finn"), false), 90)
}

func TestInfernalDarknessLiesOnTheMap(t *testing.T) {
	a := newArena(t, "20x9", "Finn A5, Dummy K5", "/character create name:Finn level:5", dummy,
		"/feature add who:Finn name:Infernal Darkness")
	a.Do("/use who:Finn ability:Infernal Darkness at:K5")
	board, finn := a.Game().BoardOf(a.Find("Finn")), a.Find("Finn")
	a.is("Finn's sight of Dummy", board.Sees(finn, a.Find("Dummy")), false)
}

func TestOnlyAPalmThatWasSetIsReleased(t *testing.T) {
	const release = "/use who:Mo ability:Quivering Palm (Release) targets:Dummy roll:20"
	table := scene.New(t, ":dice 3 15", "/character create name:Mo class:monk 17", dummy,
		"/feature add who:Mo name:Way of the Open Hand")
	table.Refuses(release, "not under its Quivering Palm")
	table.Do("/attack attacker:Mo target:Dummy with:Unarmed Strike", "/amend with:Quivering Palm", release)
	wantHP(t, table, "Dummy", 500-3-30)
}

func TestABeastThatPassesNaturesSanctuarySavesNoMore(t *testing.T) {
	const bite = "/attack attacker:Wolf target:Dru"
	table := scene.New(t, ":dice 3 19", "/character create name:Dru class:druid 14 hp:90", "/monster spawn name:Wolf",
		"/feature add who:Dru name:Nature's Sanctuary", bite, ":dice 3 9", bite)
	wantHP(t, table, "Dru", 90-8-8)
}

func TestOneInAMazeNeitherMovesNorReacts(t *testing.T) {
	a := newArena(t, "12x5", "Wyn A1, Finn B1", "/character create name:Wyn class:wizard 17", finn)
	a.Do("/cast who:Wyn spell:Maze targets:Finn")
	a.Do("/encounter next")
	a.is("the feet left", a.Game().MovementLeft(a.Find("Finn"), true), 0)
	a.is("what stops reactions", a.Game().Book.Quality(a.Find("Finn"), rules.CannotReact, rules.Occasion{}), "Maze")
}

func TestASenseWithNoRuleIsRecalledOnPerceptionAlone(t *testing.T) {
	tb := newTable(t, rules.Plain)
	hound := tb.thing("**Keen Smell.** The thing has advantage on Wisdom (Perception) checks made in a gale.")
	tb.equal("on Perception", recalled(tb.do(useOn("Search", hound))), []string{"Keen Smell"})
	tb.equal("on Stealth", recalled(tb.do(useOn("Hide", hound))), []string(nil))
}

func TestCatchingIsRecalledByARangedHitAlone(t *testing.T) {
	tb := newTable(t, rules.Plain)
	giant := tb.thing("Reactions", "**Catch.** If a rock or the like is hurled at the thing, it may catch it.")
	thrower := tb.thing("Actions", jab("Fist", "target", ""),
		"**Rock.** Ranged Weapon Attack: +5 to hit, range 60/240 ft., one target. Hit: 6 (1d6 + 3) bludgeoning damage.")
	tb.equal("on a rock", recalled(tb.do(attackWith(thrower, giant, "Rock"))), []string{"Catch"})
	tb.equal("on a fist", recalled(tb.do(attackWith(thrower, giant, "Fist"))), []string(nil))
}

func TestAMistDriftsOverAPitAndStaysUpWhenStunned(t *testing.T) {
	a := newArena(t, "8x3", "Finn B1, Wyn A1", finn, "/character create name:Wyn class:wizard 5",
		"/map paint squares:C1:D3 as:pit")
	a.Do("/cast who:Wyn spell:Gaseous Form targets:Finn", "/move who:Finn to:D1 height:10",
		"/condition add who:Finn name:stunned")
	a.is("Finn's height and hit points", []int{a.Find("Finn").Seat.At.Height(), a.Find("Finn").HP}, []int{10, 40})
}

func TestBlackTentaclesCrushOnceATurnWhateverElseRestrains(t *testing.T) {
	a := newArena(t, "12x8", "Wyn A1, Dummy H4", "/character create name:Wyn class:wizard 17 int:20", dummy,
		"/condition add who:Dummy name:restrained")
	a.Do("/cast who:Wyn spell:Black Tentacles at:H4", "/encounter next")
	wantHP(t, a.Table, "Dummy", 500-9)
	a.Do("/encounter next", "/encounter next")
	wantHP(t, a.Table, "Dummy", 500-18)
}

func TestArcaneHandDoesNotCrushWhatAnotherHolds(t *testing.T) {
	table := scene.New(t, "/character create name:Wyn class:wizard 17", dummy, "/condition add who:Dummy name:grappled")
	table.Says("/cast who:Wyn spell:Arcane Hand choice:crush targets:Dummy", "only what it has grasped")
	wantHP(t, table, "Dummy", 500)
}

func TestAMultiattackOffersWhatGoesWithItWhileThatIsReady(t *testing.T) {
	tb := newTable(t, rules.Plain)
	demon := tb.thing("Actions", "**Multiattack.** The thing uses Glare if it can. It then makes two bite attacks.",
		jab("Bite", "target", ""), "**Glare (1/Day).** Each creature in a 15-foot cone must succeed on a "+
			"DC 15 Wisdom saving throw or be frightened for 1 minute.")
	hero := tb.hero("Ash", 50, rules.Gear{})
	tb.fight(demon, hero)
	tb.equal("at first", recalled(tb.do(attackWith(demon, hero, "Multiattack"))), []string{"Glare"})
	tb.do(useOn("Glare", demon, hero))
	tb.next()
	tb.next()
	tb.equal("once it is spent", recalled(tb.do(attackWith(demon, hero, "Multiattack"))), []string(nil))
}

func TestTheEnlargedAreASizeLarger(t *testing.T) {
	tb := newTable(t, rules.Plain)
	dwarf := tb.thing("Actions",
		"**Enlarge.** For 1 minute, the thing grows. While enlarged, it is Large, doubles its "+
			"damage dice, and makes Strength checks and Strength saving throws with advantage.")
	dwarf.Size = rules.Medium
	tb.do(useOn("Enlarge", dwarf))
	tb.equal("its size", dwarf.SizeNow(), rules.Size("large"))
}

func TestWhatMustBeSeenOrHeardSparesThoseWhoCannot(t *testing.T) {
	const save = " must succeed on a DC 15 Wisdom saving throw or be frightened for 1 minute."
	tb := newTable(t, rules.Plain)
	hag := tb.thing("Actions",
		"**Glare.** The thing targets one creature it can see. If the target can see the thing, it"+save,
		"**Moan.** Each creature within 60 feet of the thing that can hear it"+save,
		"**Curse.** One creature that the thing can see"+save)
	blind, deaf := tb.hero("Ash", 50, rules.Gear{}), tb.hero("Bo", 50, rules.Gear{})
	tb.put("blinded", blind)
	tb.put("deafened", deaf)
	tb.unfit(useOn("Glare", hag, blind), "blinded")
	tb.unfit(useOn("Moan", hag, deaf), "deafened")
	for name, target := range map[string]*rules.Creature{"Glare": deaf, "Moan": blind, "Curse": blind} {
		tb.equal("the saves against "+name, len(combat.Find[*combat.Saved](tb.do(useOn(name, hag, target)))), 1)
	}
}

func TestWhatFollowsAMultiattacksHitsIsRecalled(t *testing.T) {
	tb := newTable(t, rules.Plain)
	mound := tb.thing("Actions", jab("Slam", "target", ""),
		"**Multiattack.** The thing makes two slam attacks. If both attacks hit, the target is grappled.")
	events := tb.do(attackWith(mound, tb.hero("Ash", 50, rules.Gear{}), "Multiattack"))
	tb.equal("the reminders", recalled(events), []string{"Multiattack"})
}

func TestArmorOfShadowsIsNotForTheArmoured(t *testing.T) {
	table := scene.New(t, "/character create name:Wil class:warlock 5 armour:padded",
		"/feature add who:Wil name:Armor of Shadows")
	table.Refuses("/use who:Wil ability:Armor of Shadows", "armoured")
}

func TestAWindWalkerLandsSafely(t *testing.T) {
	a := newArena(t, "8x3", "Dru A1", "/character create name:Dru class:druid 11 hp:60")
	a.Do("/cast who:Dru spell:Wind Walk", "/move who:Dru to:A1 height:50", "/condition remove who:Dru name:Wind Walk")
	a.is("Dru's height and hit points", []int{a.Find("Dru").Seat.At.Height(), a.Find("Dru").HP}, []int{0, 60})
}

func TestCamouflageEndsWithAMove(t *testing.T) {
	ranger := []string{finn, "/feature add who:Finn name:Hide in Plain Sight"}
	for move, table := range map[combat.Action]*scene.Table{
		&combat.Move{Who: 1, Feet: 5}:                scene.New(t, ranger...),
		&combat.Walk{Who: 1, To: &grid.Square{X: 1}}: newArena(t, "3x1", "Finn A1", ranger...).Table,
	} {
		table.Do("/use who:Finn ability:Hide in Plain Sight")
		before := len(table.Find("Finn").Effects)
		if _, err := table.Game().Do(move); err != nil {
			t.Fatal(err)
		}
		if after := len(table.Find("Finn").Effects); before != 1 || after != 0 {
			t.Errorf("%T: %d effects before it and %d after, want 1 and 0", move, before, after)
		}
	}
}
