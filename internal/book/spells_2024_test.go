package book_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

// casting2024 is newCasting under the 2024 edition, with no armour layers.
func casting2024(t *testing.T, script ...string) casting {
	t.Helper()
	t.Parallel()
	return casting{newTable(t, append([]string{
		"/rules set edition:2024", "/rules set ruleset:plain", ":dice 3 10",
		"/character create name:Wyn class:wizard 17 int:18 hp:200",
		"/character create name:Cleo class:cleric 17 wis:18 hp:200",
		"/character create name:Finn hp:200", "/monster add name:Dummy ac:10 hp:500",
		"/monster add name:Other ac:10 hp:500",
	}, script...)...), t}
}

// onMap is casting2024 in a fight on a blank field, in the order given and with the first turn begun. Each place is
// "Name square".
func onMap(t *testing.T, places ...string) casting {
	t.Helper()
	c := casting2024(t, "/encounter start", "/map use name:20x20")
	for i, place := range places {
		who, at, _ := strings.Cut(place, " ")
		c.Do(fmt.Sprintf("/encounter join who:%s initiative:%d", who, 30-i), "/map place who:"+who+" at:"+at)
	}
	c.turns(1)
	return c
}

func TestASpellThatIsTheSameIn2024IsWrittenOnce(t *testing.T) {
	earlier := book.Under(rules.House)
	for _, spell := range book.In(rules.Edition2024, rules.House).Spells() {
		was := earlier.Feature(spell.Name)
		now, _ := json.Marshal(spell)
		then, _ := json.Marshal(was)
		if was != spell && was.Edition != spell.Edition && string(now) == string(then) {
			t.Errorf("%s is written twice", spell.Name)
		}
		if spell.About == "" || (spell.Reminder == "") != (spell.Why == "") {
			t.Errorf("%s needs its description, and a reminder its reason", spell.Name)
		}
	}
}

func TestSpellDamageOf2024(t *testing.T) {
	c := casting2024(t)
	for cast, want := range map[string]int{
		"Chill Touch": 12, "Poison Spray": 12, "Produce Flame": 12, "Sorcerous Burst": 12, "Starry Wisp": 12,
		"Chromatic Orb level:2": 12, "Dissonant Whispers level:2": 12, "Ice Knife level:2": 12,
		"Inflict Wounds level:2": 9, "Ray of Sickness": 6, "Flame Blade level:3": 16, "Mind Spike": 9,
		"Phantasmal Force": 6, "Spiritual Weapon level:3": 10, "Conjure Animals level:4": 12, "Wind Wall": 12,
		"Conjure Woodland Beings level:5": 18, "Faithful Hound": 12, "Phantasmal Killer": 12,
		"Vitriolic Sphere level:5": 36, "Arcane Hand level:6": 21, "Conjure Elemental level:6": 27, "Contagion": 33,
		"Flame Strike level:6": 36, "Conjure Fey level:7": 16, "Arcane Sword": 16, "Conjure Celestial": 18,
		"Prismatic Spray": 36, "Befuddlement": 30, "Tsunami": 18, "Earthquake choice:collapse": 36,
		"Power Word Kill": 36, "Prismatic Wall choice:red": 36, "Storm of Vengeance choice:acid": 12, "Weird": 30,
	} {
		c.costs("Dummy", want, "/cast who:Wyn targets:Dummy spell:"+cast)
		c.Do("/undo")
	}
	c.Do(":dice 12 10")
	for cast, want := range map[string]int{
		"Chill Touch": 40, "Vicious Mockery": 24, "Ice Storm level:5": 54, "Circle of Death level:7": 80,
	} {
		c.costs("Dummy", want, "/cast who:Wyn targets:Dummy spell:"+cast)
		c.Do("/undo")
	}
}

func TestHealingOf2024ReachesTheUndead(t *testing.T) {
	c := casting2024(t, "/monster spawn name:zombie", "/monster edit who:Zombie hp:200", "/hp who:Zombie value:50")
	for cast, want := range map[string]int{
		"Cure Wounds level:2": 16, "Healing Word level:3": 22, "Mass Healing Word level:4": 13,
		"Prayer of Healing": 6, "Mass Cure Wounds": 19, "Heal": 70, "Power Word Heal": 150, "Mass Heal": 150,
	} {
		c.costs("Zombie", -want, "/cast who:Wyn targets:Zombie spell:"+cast)
		c.Do("/undo")
	}
}

func TestSorcerousBurstAddsNoMoreDiceThanTheModifier(t *testing.T) {
	c := casting2024(t, ":dice 8 10")
	c.costs("Dummy", 8*(4+4), "/cast who:Wyn spell:Sorcerous Burst targets:Dummy")
}

func TestChromaticOrbLeapsOnceForEachLevel(t *testing.T) {
	c := casting2024(t)
	c.costs("Other", 9, "/cast who:Wyn spell:Chromatic Orb targets:Dummy, Other, Finn")
	c.number("Finn's hit points", c.Creature("Finn").HP, 200)
	c.costs("Finn", 12, "/cast who:Wyn spell:Chromatic Orb level:2 targets:Dummy, Other, Finn")
	c.Says("/cast who:Wyn spell:Chromatic Orb targets:Dummy", "may leap")
	c.costs("Other", 0, "/cast who:Wyn spell:Chromatic Orb targets:Dummy, Other roll:1")
}

func TestIceKnifeBurstsOnThoseBesideItsTarget(t *testing.T) {
	c := onMap(t, "Wyn A1", "Dummy F1", "Other G2", "Finn H1")
	c.costs("Other", 6, "/cast who:Wyn spell:Ice Knife targets:Dummy")
	c.number("Finn's hit points", c.Creature("Finn").HP, 200)
	c.costs("Dummy", 6, "/cast who:Wyn spell:Ice Knife targets:Dummy roll:1")
}

func TestIceKnifeWithNoMapBurstsOnThoseNamed(t *testing.T) {
	casting2024(t).costs("Other", 6, "/cast who:Wyn spell:Ice Knife targets:Dummy, Other")
}

func TestTrueStrikeUsesTheCastingAbility(t *testing.T) {
	c := casting2024(t, "/weapon add who:Wyn name:unarmed strike", "/weapon add who:Wyn name:dagger",
		"/monster edit who:Dummy resist:piercing")
	swing := c.swing("/cast who:Wyn spell:True Strike targets:Dummy")
	c.number("the total", swing.Total, 10+4+6)
	c.number("the damage", swing.HP, 3+4+9)
	c.costs("Dummy", 3+9, "/cast who:Wyn spell:True Strike targets:Dummy choice:weapon's own")
}

func TestShillelaghGrowsAndTurnsToForce(t *testing.T) {
	c := casting2024(t, "/weapon add who:Wyn name:club", "/monster edit who:Dummy resist:bludgeoning",
		"/cast who:Wyn spell:Shillelagh")
	c.costs("Dummy", 6+4, "/attack attacker:Wyn target:Dummy")
}

func TestResistanceTakesADieOffOnceATurn(t *testing.T) {
	c := casting2024(t, fight...)
	c.Do("/cast who:Cleo spell:Resistance targets:Finn choice:slashing")
	c.costs("Finn", 10, "/damage who:Finn amount:10 fire")
	c.costs("Finn", 7, dummySwings)
	c.costs("Finn", 10, dummySwings)
	c.costs("Finn", 7, "/encounter next", "/damage who:Finn amount:10 slashing")
}

func TestGuidanceHelpsEveryCheckWithOneSkill(t *testing.T) {
	c := casting2024(t, "/cast who:Cleo spell:Guidance targets:Finn choice:stealth")
	for _, what := range []string{"stealth", "stealth"} {
		c.number(what, c.Do("/check who:Finn what:" + what).Result.Checks[0].Total, 13)
	}
	c.number("arcana", c.Do("/check who:Finn what:arcana").Result.Checks[0].Total, 10)
}

func TestASmiteIsTheBonusActionAfterAHit(t *testing.T) {
	c := casting2024(t, "/weapon add who:Wyn name:mace", "/spell add who:Wyn name:Divine Smite, Searing Smite")
	c.Do(fight...)
	c.costs("Dummy", 3+18, "/attack attacker:Wyn target:Dummy", "/amend with:Divine Smite level:5")
	c.Do("/attack attacker:Wyn target:Dummy")
	if buttons, _ := c.OnOffer(); strings.Contains(strings.Join(buttons, " "), "Smite") {
		t.Errorf("with its bonus action gone, it is offered %q", buttons)
	}
	c.turns(4)
	c.costs("Dummy", 3+6, "/attack attacker:Wyn target:Dummy", "/amend with:Searing Smite level:2")
	c.costs("Dummy", 6, ":dice 3 18", "/encounter next")
	c.under("Dummy")
}

func TestShiningSmiteAndEnsnaringStrikeAreConcentratedOn(t *testing.T) {
	c := casting2024(t, "/weapon add who:Wyn name:mace")
	c.Do(fight...)
	c.costs("Dummy", 3+6, "/attack attacker:Wyn target:Dummy", "/amend with:Shining Smite")
	c.mode(finnSwings, "advantage")
	c.turns(4)
	c.Do("/attack attacker:Wyn target:Dummy", "/amend with:Ensnaring Strike level:2")
	c.under("Dummy", "restrained", "Ensnaring Strike")
	c.costs("Dummy", 6, "/encounter next")
}

func TestHexAndHuntersMarkAddToEveryAttackRoll(t *testing.T) {
	c := casting2024(t)
	for _, spell := range []string{"Hex", "Hunter's Mark"} {
		c.Do("/cast who:Wyn targets:Dummy spell:" + spell)
		c.costs("Dummy", 4*(3+3), "/cast who:Wyn spell:Eldritch Blast targets:Dummy")
		c.costs("Dummy", 12, "/cast who:Wyn spell:Magic Missile targets:Dummy")
		c.costs("Dummy", 3, finnSwings)
	}
}

func TestSleepTakesTwoFailures(t *testing.T) {
	c := casting2024(t, fight...)
	c.Do("/cast who:Wyn spell:Sleep targets:Dummy")
	c.under("Dummy", "incapacitated", "Sleep")
	c.turns(2)
	c.under("Dummy", "unconscious", "Sleep")
	c.Do("/damage who:Dummy amount:1")
	c.under("Wyn")
}

func TestDealingDamageEndsInvisibilityAndSanctuary(t *testing.T) {
	c := casting2024(t, "/cast who:Cleo spell:Spirit Guardians", "/cast who:Wyn spell:Invisibility targets:Cleo",
		"/cast who:Wyn spell:Sanctuary targets:Cleo")
	c.Do("/cast who:Dummy spell:Faerie Fire targets:Cleo roll:20")
	c.under("Cleo", "concentrating", "Spirit Guardians", "invisible", "Invisibility", "Sanctuary")
	c.Do("/cast who:Cleo spell:Spirit Guardians targets:Dummy")
	c.under("Cleo", "concentrating", "Spirit Guardians")
}

func TestMirrorImageAnswersHitsAlone(t *testing.T) {
	c := casting2024(t, "/cast who:Finn spell:Mirror Image")
	c.Do(dummySwings + " roll:2")
	c.costs("Finn", 10, ":dice 2 10", dummySwings)
	c.costs("Finn", 0, ":dice 3 10", dummySwings, dummySwings, dummySwings)
	c.costs("Finn", 10, dummySwings)
}

func TestRayOfEnfeeblementTakesADieOffAllDamage(t *testing.T) {
	c := casting2024(t, "/cast who:Wyn spell:Ray of Enfeeblement targets:Dummy")
	c.mode(dummySwings, "disadvantage")
	c.costs("Finn", 7, dummySwings)
	c.costs("Finn", 7, dummySwings+" roll:20")
	c.costs("Finn", 24-3, ":dice 3 2", "/cast who:Dummy spell:Fireball targets:Finn")
}

func TestDragonsBreathIsTheTargetsToUse(t *testing.T) {
	c := onMap(t, "Wyn A1", "Finn B2", "Dummy D2", "Other K2")
	c.Do("/cast who:Wyn spell:Dragon's Breath targets:Finn level:3 choice:cold", "/monster edit who:Dummy resist:cold")
	c.Says("/cast who:Finn spell:Dragon's Breath at:Dummy", "DC 18")
	c.number("Dummy's hit points", c.Creature("Dummy").HP, 500-12/2)
	c.under("Finn", "Dragon's Breath")
	c.Do("/condition remove who:Wyn name:concentrating")
	c.under("Finn")
}

func TestPrayerOfHealingIsAShortRestOnceADay(t *testing.T) {
	c := casting2024(t, "/character create name:Lock class:warlock 1 hp:50", "/cast who:Lock spell:Bless",
		"/damage who:Lock amount:30")
	c.costs("Lock", -6, "/cast who:Wyn spell:Prayer of Healing targets:Lock")
	c.Do("/cast who:Lock spell:Bless")
	c.Refuses("/cast who:Cleo spell:Prayer of Healing targets:Lock", "immune")
	c.Do("/rest kind:long who:Lock", "/damage who:Lock amount:30")
	c.costs("Lock", -6, "/cast who:Wyn spell:Prayer of Healing targets:Lock")
}

func TestCounterspellIsTheCastersSave(t *testing.T) {
	c := casting2024(t, "/character create name:Foe class:wizard 17 int:18")
	c.costs("Wyn", 0, "/cast who:Foe spell:Meteor Swarm targets:Wyn", "/amend with:Counterspell who:Wyn")
	c.slots("Foe", 4, 3, 3, 3, 2, 1, 1, 1, 1)
	c.costs("Wyn", 12, ":dice 3 18", "/cast who:Foe spell:Magic Missile targets:Wyn",
		"/amend with:Counterspell who:Wyn")
	c.slots("Foe", 3)
}

func TestSlowSpoilsOneSpellInFourThatNeedsGestures(t *testing.T) {
	c := casting2024(t, "/cast who:Cleo spell:Slow targets:Wyn", ":dice 1 10")
	c.costs("Dummy", 0, "/cast who:Wyn spell:Magic Missile targets:Dummy")
	c.slots("Wyn", 3)
	c.costs("Dummy", 4, "/cast who:Wyn spell:Vicious Mockery targets:Dummy")
	c.costs("Dummy", 9, ":dice 2 10", "/cast who:Wyn spell:Magic Missile targets:Dummy")
}

func TestTheEndOfHasteBreaksConcentration(t *testing.T) {
	c := casting2024(t, "/cast who:Cleo spell:Bless", "/cast who:Wyn spell:Haste targets:Cleo",
		"/condition remove who:Wyn name:concentrating")
	c.under("Cleo", "incapacitated", "Lethargy")
}

func TestSpiritGuardiansStrikeOnceATurnWhomeverTheyReach(t *testing.T) {
	c := onMap(t, "Cleo A1", "Dummy C1", "Other G1")
	c.costs("Dummy", 9, "/cast who:Cleo spell:Spirit Guardians")
	c.number("Dummy's speed", c.Creature("Dummy").Speed, 15)
	c.costs("Other", 9, "/move who:Cleo to:D2")
	c.costs("Other", 0, "/move who:Cleo to:C2", "/move who:Cleo to:D2")
	c.costs("Dummy", 0, "/encounter next")
	c.costs("Dummy", 9, "/encounter next")
	c.Do("/map place who:Dummy at:R18")
	c.number("Dummy's speed outside", c.Creature("Dummy").Speed, 30)
}

func TestMoonbeamStrikesAsItAppearsAndAsItIsMoved(t *testing.T) {
	c := onMap(t, "Wyn A1", "Dummy F1", "Other F8")
	c.costs("Dummy", 6, "/cast who:Wyn spell:Moonbeam at:F1")
	c.costs("Other", 6, "/cast who:Wyn spell:Moonbeam at:F8")
	c.costs("Dummy", 0, "/cast who:Wyn spell:Moonbeam at:F1")
	c.costs("Dummy", 6, "/encounter next", "/encounter next")
}

func TestCloudkillStrikesThoseThatItRollsOnto(t *testing.T) {
	c := onMap(t, "Wyn A1", "Dummy L1")
	c.costs("Dummy", 0, "/cast who:Wyn spell:Cloudkill at:G1", "/encounter next")
	c.costs("Dummy", 15, "/encounter next")
}

func TestMinorElementalsAddToHitsWithinFifteenFeet(t *testing.T) {
	c := onMap(t, "Wyn A1", "Dummy D1", "Other E3")
	c.Do("/cast who:Wyn spell:Conjure Minor Elementals level:5")
	c.costs("Dummy", 12+9, "/cast who:Wyn spell:Fire Bolt targets:Dummy")
	c.costs("Other", 12, "/cast who:Wyn spell:Fire Bolt targets:Other")
}

func TestAnElementalSpiritHoldsOneAtATime(t *testing.T) {
	c := casting2024(t, fight...)
	c.Do("/cast who:Wyn spell:Conjure Elemental")
	c.costs("Dummy", 24, "/cast who:Wyn spell:Conjure Elemental targets:Dummy")
	c.costs("Other", 0, "/cast who:Wyn spell:Conjure Elemental targets:Other")
	c.costs("Dummy", 12, "/encounter next")
}

func TestACelestialSpiritHealsFriends(t *testing.T) {
	c := casting2024(t, "/damage who:Finn amount:50")
	c.costs("Finn", -16, "/cast who:Wyn spell:Conjure Celestial targets:Finn, Dummy")
}

func TestAuraOfLifeKeepsThoseInItUp(t *testing.T) {
	c := onMap(t, "Cleo A1", "Finn B1", "Dummy C1")
	c.Do("/cast who:Cleo spell:Aura of Life")
	c.costs("Cleo", 5, "/damage who:Cleo amount:10 necrotic")
	c.Do("/cast who:Dummy spell:Harm targets:Finn roll:1")
	c.number("Finn's maximum", c.Creature("Finn").MaxHP, 200)
	c.costs("Finn", 178, "/hp who:Finn value:0", "/encounter next")
}

func TestHarmMayDropButLeavesAMaximumOfOne(t *testing.T) {
	c := casting2024(t, "/character create name:Pim hp:30", "/cast who:Wyn spell:Harm targets:Pim")
	c.number("Pim's hit points", c.Creature("Pim").HP, 0)
	c.number("Pim's maximum", c.Creature("Pim").MaxHP, 1)
}

func TestPolymorphOf2024EndsWithItsTemporaryHitPoints(t *testing.T) {
	c := casting2024(t, "/damage who:Finn amount:50", "/cast who:Wyn spell:Polymorph targets:Finn choice:Wolf")
	c.number("Finn's temporary hit points", c.Creature("Finn").TempHP, 11)
	c.costs("Finn", 3, "/damage who:Finn amount:14")
	c.under("Finn")
	c.costs("Finn", 0, "/cast who:Wyn spell:Polymorph targets:Finn choice:Wolf",
		"/condition remove who:Wyn name:concentrating")
	c.number("Finn's temporary hit points afterwards", c.Creature("Finn").TempHP, 0)
}

func TestAFurtherShapeGivesNoMoreTemporaryHitPoints(t *testing.T) {
	c := casting2024(t)
	for who, cast := range map[string]string{"Wyn": "who:Wyn spell:Shapechange",
		"Finn": "who:Cleo spell:Animal Shapes"} {
		line := "/cast choice:Wolf targets:" + who + " " + cast
		c.Do(line, "/damage amount:4 who:"+who, line)
		c.number(who+"'s temporary hit points", c.Creature(who).TempHP, 7)
		c.costs(who, 13, "/damage amount:20 who:"+who)
		c.number(who+"'s speed", c.Creature(who).Speed, 40)
	}
}

func TestMindSpikeRevealsToItsCasterAlone(t *testing.T) {
	c := casting2024(t, "/cast who:Wyn spell:Mind Spike targets:Dummy", "/condition add who:Dummy name:invisible")
	c.mode("/cast who:Wyn spell:Fire Bolt targets:Dummy", "")
	c.mode(finnSwings, "disadvantage")
}

func TestASaveAgainstFleshToStoneRootsForARound(t *testing.T) {
	c := casting2024(t, fight...)
	c.Do("/cast who:Wyn spell:Flesh to Stone targets:Dummy roll:20")
	c.number("Dummy's speed", c.Creature("Dummy").Speed, 0)
	c.turns(4)
	c.under("Dummy")
}

func TestShockingGraspStopsOpportunityAttacksAlone(t *testing.T) {
	c := onMap(t, "Wyn B2", "Dummy C2")
	c.Do("/cast who:Wyn spell:Shocking Grasp targets:Dummy", "/move who:Wyn to:B7")
	if buttons, _ := c.OnOffer(); strings.Contains(strings.Join(buttons, " "), "Dummy") {
		t.Errorf("the move offers %q", buttons)
	}
}

func TestSpareTheDyingReachesFurtherByLevel(t *testing.T) {
	c := onMap(t, "Wyn A1", "Finn T1", "Cleo B1")
	c.Do("/hp who:Finn value:0", "/character edit who:Cleo class:cleric 11")
	c.Refuses("/cast who:Cleo spell:Spare the Dying targets:Finn", "60")
	c.Says("/cast who:Wyn spell:Spare the Dying targets:Finn", "stable")
}

func TestDamageIsTurnedIntoTheTypeChosen(t *testing.T) {
	c := casting2024(t, "/monster edit who:Dummy resist:fire")
	c.Import("features:\n  Twist:\n    choices: [cold]\n    do: {modifiers: {to: damage, turns: fire, into: choice}}\n")
	c.Do("/feature add who:Wyn name:Twist", "/use who:Wyn ability:Twist")
	c.costs("Dummy", 24, "/cast who:Wyn spell:Fireball targets:Dummy")
	c.costs("Dummy", 12, "/cast who:Wyn spell:Fire Bolt targets:Dummy")
}

func TestWebsHoldOnlyThoseInThem(t *testing.T) {
	c := onMap(t, "Wyn A1", "Dummy H1")
	c.Do("/cast who:Wyn spell:Web at:Dummy", "/encounter next")
	c.under("Dummy", "restrained", "Web")
	c.Do("/map place who:Dummy at:R18")
	c.under("Dummy")
}

func TestNightmaresWoundAsATurnEnds(t *testing.T) {
	c := casting2024(t, fight...)
	for spell, want := range map[string]int{"Weird": 15, "Phantasmal Killer": 12} {
		c.Do("/cast who:Wyn targets:Dummy spell:" + spell)
		c.costs("Dummy", 0, "/encounter next")
		c.costs("Dummy", want, "/encounter next")
		c.turns(2)
	}
}

func TestOnAMapChromaticOrbLeapsToTheNearestFoe(t *testing.T) {
	c := onMap(t, "Wyn A1", "Dummy F1", "Finn G1", "Other L1")
	c.costs("Other", 9, "/cast who:Wyn spell:Chromatic Orb targets:Dummy")
	c.costs("Other", 0, "/map place who:Other at:M1", "/cast who:Wyn spell:Chromatic Orb targets:Dummy")
	c.number("Finn's hit points", c.Creature("Finn").HP, 200)
}

func TestAnimalShapesKeepsTheWitsAndNotTheClasses(t *testing.T) {
	c := casting2024(t, "/cast who:Cleo spell:Animal Shapes targets:Wyn choice:Wolf")
	c.number("an INT check", c.Do("/check who:Wyn what:int").Result.Checks[0].Total, 14)
	c.number("the levels of slot", len(c.Creature("Wyn").Slots), 0)
}

func TestAFistIsNoWeaponToDivineFavor(t *testing.T) {
	c := casting2024(t, "/weapon add who:Cleo name:mace", "/weapon add who:Cleo name:unarmed strike",
		"/cast who:Cleo spell:Divine Favor")
	c.costs("Dummy", 3+3, "/attack attacker:Cleo target:Dummy with:Mace")
	c.costs("Dummy", 1, "/attack attacker:Cleo target:Dummy with:Unarmed Strike")
}

func TestAnEarthquakeThatFellsItsCasterFellsTheRestToo(t *testing.T) {
	c := casting2024(t, "/cast who:Wyn spell:Earthquake targets:Wyn, Dummy")
	c.under("Wyn")
	if !c.Creature("Dummy").Prone {
		t.Error("Dummy failed its save, and stands")
	}
}

func TestNoAttackHitsTheBanished(t *testing.T) {
	c := casting2024(t, "/cast who:Wyn spell:Banishment targets:Dummy")
	if outcome := c.swing(finnSwings + " roll:20").Outcome; outcome != "avoided" {
		t.Errorf("the attack's outcome is %s", outcome)
	}
}
