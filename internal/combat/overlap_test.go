package combat_test

import (
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

func wantMode(t *testing.T, table *scene.Table, want rules.Mode) {
	t.Helper()
	if got := table.Do("/attack attacker:Wyn target:Dummy to-hit:0 " +
		"damage:1").Result.Attacks[0].Mode; string(got) != string(want) && (want != "" || got != "normal") {
		t.Errorf("the swing is rolled with %q, want %q", got, want)
	}
}

func TestTheWorseOfTwoHarmsLowersTheMaximum(t *testing.T) {
	const harm = "/cast spell:Harm who:Cleo targets:Dummy free:true"
	table := spellScene(t, harm)
	for _, c := range []struct {
		dice string
		want int
	}{{"3", 500 - 42}, {"2", 500 - 42}, {"4", 500 - 56}} {
		table.Do(":dice "+c.dice+" 10", harm)
		if got := table.Creature("Dummy").MaxHP; got != c.want {
			t.Errorf("after a Harm of %ss the maximum is %d, want %d", c.dice, got, c.want)
		}
	}
}

func TestEachOfOneCastersAcidArrowsBurns(t *testing.T) {
	const arrow = "/cast spell:Acid Arrow who:Wyn targets:Dummy"
	table := spellScene(t)
	beginFight(table)
	table.Do(arrow, arrow, "/encounter next", "/encounter next", "/encounter next", "/encounter next")
	wantHP(t, table, "Dummy", 500-2*(12+6))
}

func TestOneSaveStandsForBothOfPrismaticSpraysRays(t *testing.T) {
	tb := newTable(t, "plain")
	wizard, ogre := tb.hero("Wyn", 10, rules.Gear{}), tb.foe("Ogre", 500)
	tb.Dice = &rays{loaded: &tb.dice}
	tb.do(&combat.Use{Who: wizard.ID, Name: "Prismatic Spray", Spell: true, Targets: combat.IDs(ogre)}, 20, 1)
	tb.equal("hit points", ogre.HP, 500-2*20)
}

// rays shows 8 on a d8.
type rays struct{ *loaded }

func (r *rays) IntN(sides int) int {
	if sides == 8 {
		return 7
	}
	return r.loaded.IntN(sides)
}

func TestAnyMagicCircleKeepsMagicJarOut(t *testing.T) {
	table := spellScene(t, "/cast spell:Magic Circle who:Cleo targets:Finn choice:fey", "/cast spell:Magic Jar who:Wyn")
	table.Says("/cast spell:Magic Jar who:Wyn targets:Finn", "Magic Circle", "!its soul is in the vessel")
}

func TestTrueStrikeWaitsForTheNextTurn(t *testing.T) {
	const cast = "/cast spell:True Strike who:Wyn targets:Dummy"
	table := spellScene(t, cast)
	wantMode(t, table, rules.Advantage) // there are no turns to wait for
	beginFight(table)
	table.Do(cast)
	wantMode(t, table, "")
	table.Do("/encounter next", "/encounter next")
	wantMode(t, table, rules.Advantage)
	wantMode(t, table, "")
	wantCondition(t, table, "Wyn", "concentrating", false)
}

func TestTheSlowedMakeOneAttack(t *testing.T) {
	table := spellScene(t, "/monster spawn name:Troll", "/cast spell:Slow who:Cleo targets:Troll, Wyn roll:1")
	for _, line := range []string{
		"/attack attacker:Troll target:Dummy with:Multiattack", "/cast spell:Eldritch Blast who:Wyn targets:Dummy",
	} {
		if made := len(table.Says(line, "one attack").Result.Attacks); made != 1 {
			t.Errorf("%s made %d attacks", line, made)
		}
	}
}

func TestLethargyTakesTheTurnAndLeavesConcentration(t *testing.T) {
	tb := newTable(t, "plain")
	ash, wyn := tb.hero("Ash", 10, rules.Gear{}), tb.hero("Wyn", 10, rules.Gear{})
	tb.fight(wyn, ash)
	tb.put("concentrating", ash)
	tb.do(&combat.Use{Who: wyn.ID, Name: "Haste", Spell: true, Targets: combat.IDs(ash)})
	tb.do(&combat.RemoveEffect{Targets: combat.IDs(wyn), Name: "Haste"})
	tb.next()
	options := tb.Options(ash)
	tb.equal("options", []any{len(options), options[0].Kind}, []any{1, combat.ToEndTurn})
	tb.equal("concentrating", ash.Has(rules.Concentrating), true)
	tb.next()
	tb.next()
	tb.equal("may act again", len(tb.Options(ash)) > 1, true)
}

func TestASpeedOfNothingEndsADodge(t *testing.T) {
	table := spellScene(t, "/condition add who:Finn name:exhaustion 4", "/condition add who:Finn name:dodging")
	wantCondition(t, table, "Finn", "dodging", true)
	table.Do("/condition add who:Finn name:exhaustion")
	wantCondition(t, table, "Finn", "dodging", false)
	table.Do("/condition add who:Finn name:dodging")
	wantCondition(t, table, "Finn", "dodging", false)

	tb := newTable(t, "plain")
	ash, ogre := tb.hero("Ash", 10, rules.Gear{}), tb.foe("Ogre", 50)
	ash.Features = []string{"Sentinel"}
	tb.put("dodging", ogre)
	tb.do(&combat.Attack{Attacker: ash.ID, Target: ogre.ID, Damage: damageOf("1"), Opportunity: true})
	tb.equal("dodging", ogre.Has(rules.Dodging), false)
}

func TestASaveAgainstDraconicPresenceOutlastsTheAura(t *testing.T) {
	const presence = "/use ability:Draconic Presence who:Sol targets:Dummy "
	table := spellScene(t, "/character create name:Sol class:sorcerer 18 cha:16",
		"/feature add who:Sol name:Draconic Presence",
		presence+"roll:20", "/condition remove who:Sol name:concentrating", "/rest kind:short who:Dummy")
	table.Refuses(presence+"roll:1", "immune")
}

func TestSavageAttackerKeepsTheHigherRollOnceATurn(t *testing.T) {
	const swing = "/attack attacker:Finn target:Dummy"
	table := spellScene(t, "/feature add who:Finn name:Savage Attacker", "/encounter start",
		"/encounter join who:Finn initiative:20", "/encounter next", swing, ":dice 5 10", ":press Savage Attacker")
	wantHP(t, table, "Dummy", 500-8)
	table.Do(swing)
	if offers, _ := table.OnOffer(); len(offers) > 0 {
		t.Errorf("a second hit offers %v", offers)
	}
	table.Do("/encounter next", swing, ":dice 1 10", ":press Savage Attacker")
	wantHP(t, table, "Dummy", 500-3*8)
}

func TestAMageSlayersDamageHindersConcentration(t *testing.T) {
	tb := newTable(t, "plain")
	ash, mage, wyn := tb.hero("Ash", 10, rules.Gear{}), tb.foe("Mage", 50), tb.hero("Wyn", 10, rules.Gear{})
	ash.Features = []string{"Mage Slayer"}
	tb.put("concentrating", mage)
	tb.do(swing(wyn, mage, "1"), 15, 15, 2)
	tb.equal("after another's blow", mage.Has(rules.Concentrating), true)
	tb.do(swing(ash, mage, "1"), 15, 15, 2)
	tb.equal("after the slayer's", mage.Has(rules.Concentrating), false)

	tb.put("concentrating", wyn)
	tb.do(combat.Record(swing(ash, wyn, "1")), 15)
	tb.do(&combat.Concentrate{Who: wyn.ID}, 15, 2)
	tb.equal("after a check that was owed", wyn.Has(rules.Concentrating), false)
}

func TestAShieldMastersSaves(t *testing.T) {
	table := spellScene(t, "/feature add who:Finn name:Shield Master", "/armour set who:Finn shield:steel")
	for spell, want := range map[string]int{"Sacred Flame": 12, "Burning Hands": 10} {
		if got := table.Do("/cast spell:" + spell + " who:Cleo targets:Finn").Result.Saves[0].Total; got != want {
			t.Errorf("the save against %s is %d, want %d", spell, got, want)
		}
		if offers, _ := table.OnOffer(); len(offers) > 0 {
			t.Errorf("a failed save offers %v", offers)
		}
	}
	table.Do("/hp who:Finn value:40", "/cast spell:Fireball who:Wyn targets:Finn roll:20")
	wantHP(t, table, "Finn", 40-12)
	table.Do(":press Interpose Shield")
	wantHP(t, table, "Finn", 40)
}

func TestDualWielderAndMobileAddTheirNumbers(t *testing.T) {
	table := spellScene(t, "/feature add who:Finn name:Dual Wielder, Mobile", "/use ability:Dual Wielder who:Finn",
		"/attack attacker:Dummy target:Finn to-hit:0 damage:1")
	wantHP(t, table, "Finn", 40)
	table.Do("/use ability:Dual Wielder who:Finn", "/attack attacker:Dummy target:Finn to-hit:0 damage:1")
	wantHP(t, table, "Finn", 39)
	if got := table.Creature("Finn").Speed; got != 40 {
		t.Errorf("speed is %d, want 40", got)
	}
}

func TestInfernalLegacyIsCountedByTheDay(t *testing.T) {
	const blow = "/attack attacker:Dummy target:Tam to-hit:10 damage:1"
	table := spellScene(t, "/character create name:Tam class:fighter 5 cha:14", "/feature add who:Tam name:Tiefling",
		blow)
	table.Says(":press Infernal Rebuke", "DC 13")
	wantHP(t, table, "Dummy", 500-9)
	table.Do(blow)
	if offers, _ := table.OnOffer(); strings.Contains(strings.Join(offers, ""), "Rebuke") {
		t.Errorf("a second blow offers %v", offers)
	}
	table.Do("/use ability:Infernal Darkness who:Tam")
	wantCondition(t, table, "Tam", "concentrating", true)
	table.Refuses("/use ability:Infernal Darkness who:Tam")
}

func TestAnInvocationsSpellIsCastOnceADay(t *testing.T) {
	const bane, chains = "/cast spell:Bane who:Wil targets:Dummy",
		"/use ability:Chains of Carceri who:Wil targets:Dummy "
	table := spellScene(t, "/character create name:Wil class:warlock 15",
		"/feature add who:Wil name:Thief of Five Fates, Chains of Carceri", bane, "/rest kind:short who:Wil")
	table.Refuses(bane, "Thief of Five Fates")
	table.Do("/rest kind:long who:Wil", bane, chains+"roll:20")
	table.Refuses(chains+"roll:1", "immune")
}

func TestBothHalvesOfAStatBlocksRecklessCount(t *testing.T) {
	tb := newTable(t, rules.Plain)
	berserker := tb.thing("**Reckless.** At the start of its turn, the thing can gain advantage on all melee weapon "+
		"attack "+
		"rolls during that turn, but attack rolls against it have advantage until the start of its next turn.",
		"Actions", jab("Axe", "target", ""))
	ash := tb.hero("Ash", 50, rules.Gear{})
	tb.fight(berserker, ash)
	tb.do(useOn("Reckless", berserker))
	tb.equal("its blow", blows(tb.do(attackWith(berserker, ash, "Axe"), 1, 15)), []string{"hit 7"})
	tb.next()
	tb.equal("a blow at it", blows(tb.do(swing(ash, berserker, "1"), 1, 15)), []string{"hit 1"})
}

func TestASaveAgainstOneMummyHoldsAgainstAllButLords(t *testing.T) {
	tb := newTable(t, rules.Plain)
	mummy := func(dc string) *rules.Creature {
		return tb.thing("Actions", "**Glare.** One creature must succeed on a DC "+dc+" Wisdom saving throw or become "+
			"frightened for 1 minute. A target that succeeds on the saving throw is immune to the Glare of all "+
			"mummies "+
			"for the next 24 hours.")
	}
	first, second, lord, ash := mummy("11"), mummy("11"), mummy("16"), tb.hero("Ash", 50, rules.Gear{})
	tb.do(useOn("Glare", first, ash), 20)
	tb.unfit(useOn("Glare", second, ash), "immune to it for now")
	tb.do(useOn("Glare", lord, ash), 1)
	tb.equal("frightened", ash.Has("frightened"), true)
}

func TestThreeBoltsStrikeNoMoreThanThree(t *testing.T) {
	tb := newTable(t, rules.Plain)
	kraken := tb.thing("Actions",
		"**Storm.** The thing creates three bolts of lightning, each of which can strike a target. "+
			"A target must make a DC 23 Dexterity saving throw, taking 22 (4d10) lightning damage on a failed save.",
		"Legendary Actions", "**Tempest.** The thing uses Storm.")
	a, b, c, d := tb.foe("A", 50), tb.foe("B", 50), tb.foe("C", 50), tb.foe("D", 50)
	tb.refuses(useOn("Storm", kraken, a, b, c, d))
	tb.do(useOn("Storm", kraken, a, b, c))
	tb.do(useOn("Tempest", kraken, a, b, c))
	tb.equal("hit points", c.HP, 50-2*16)
}

func TestEnthrallDoesNotHideItsCaster(t *testing.T) {
	table := spellScene(t, "/cast spell:Enthrall who:Wyn targets:Dummy roll:1")
	table.Says("/check who:Dummy what:perception against:Finn", "disadvantage")
	table.Says("/check who:Dummy what:perception against:Wyn", "!disadvantage")
}

func TestTheBooksFrightfulPresenceLeavesImmunity(t *testing.T) {
	const roar = "/use ability:Frightful Presence who:Dummy targets:"
	table := spellScene(t, "/feature add who:Dummy name:Frightful Presence", roar+"Wyn roll:20", roar+"Finn roll:1",
		"/condition remove who:Finn name:frightened")
	table.Refuses(roar+"Wyn", "immune")
	table.Refuses(roar+"Finn", "immune")
}

func TestProtectionFromEvilHelpsOnlyTheSavesOfOneAlreadyAfraid(t *testing.T) {
	const roar = "/use ability:Frightful Presence who:Skeleton targets:"
	table := spellScene(t, "/monster spawn name:Skeleton", "/feature add who:Skeleton name:Frightful Presence",
		"/condition add who:Wyn name:frightened", "/cast spell:Protection from Evil and Good who:Cleo targets:Finn")
	table.Says(roar+"Finn", "!advantage")
	table.Do("/cast spell:Protection from Evil and Good who:Cleo targets:Wyn")
	table.Says("/save attacker:Skeleton targets:Wyn ability:wis dc:10 condition:frightened", "advantage")
}

func TestAGricksBeakFollowsOnlyAHit(t *testing.T) {
	tb := newTable(t, rules.Plain)
	grick := tb.thing("Actions",
		"**Multiattack.** The thing makes one attack with its tentacles. If that attack hits, "+
			"the thing can make one beak attack against the same target.", jab("Tentacles", "target", ""),
		jab("Beak", "target", ""))
	ash := tb.hero("Ash", 50, rules.Gear{})
	tb.equal("rolls after a miss", len(blows(tb.do(attackWith(grick, ash, "Multiattack"), 2, 15))), 1)
	tb.equal("after a hit", blows(tb.do(attackWith(grick, ash, "Multiattack"), 15, 15)), []string{"hit 7", "hit 7"})
}

func TestAMonstersInvisibilityEndsWithTheActionThatItNamesOrItsHour(t *testing.T) {
	tb := newTable(t, rules.Plain)
	imp := tb.thing("Actions",
		"**Invisibility.** The thing magically turns invisible until it attacks or uses its Scare, "+
			"or until its concentration is broken, up to 1 hour (as if concentrating on a spell).",
		"**Scare.** One creature must succeed on a DC 10 Wisdom saving throw or be frightened for 1 minute.")
	ash := tb.hero("Ash", 50, rules.Gear{})
	for _, scare := range []combat.Action{
		useOn("Scare", imp, ash), &combat.Save{Who: imp.ID, With: "Scare", Targets: combat.IDs(ash)},
	} {
		tb.do(useOn("Invisibility", imp))
		tb.equal("rounds", imp.Effect("invisible").Rounds, 600)
		tb.do(scare)
		tb.equal("invisible", imp.Has("invisible"), false)
	}
}
