package commands_test

import (
	"fmt"
	"testing"
)

func TestARiderComesToItsOwnerAndEditsTheResult(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", ":dice 3 2", "/attack target:Troll")
	offers(t, table, "!Divine Smite")
	table.Do(":dice 3 18", "/attack target:Troll", ":as bo")
	table.Refuses(":press Divine Smite", "someone else's")
	table.Do(":as ana")
	edited := table.Says(":press Divine Smite", "Troll takes 13 damage instead of 7", "![Divine Smite]")
	equal(t, "the message", privacy(edited), "[private false, edit true]")
	equal(t, "the troll", health(table, "Troll"), "87")
	equal(t, "slots", fmt.Sprint(table.Creature("Brienne").Slots), "[3 2]")
}

func TestAReactionPressedTwiceOrByTwoIsUsedOnce(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana")
	result := table.Do("/attack target:Troll times:2")
	smite := tapOn(t, result, "ana", "Divine Smite")
	equal(t, "smites", atOnce(table, smite, smite, tapOn(t, result, "gm", "Divine Smite")), 1)
	equal(t, "slots", fmt.Sprint(table.Creature("Brienne").Slots), "[3 2]")
	table.Do(":as gm", "/undo entry:"+latestLabel(table, 0), "/undo entry:"+latestLabel(table, 1))
	idle(t, table, smite, "undone")
}

func TestAReactionGoesWhereItDoesMostGood(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/weapon add who:Orc 2 name:Smash to-hit:5 damage:20")
	until(table, "Orc 1", "gm")
	table.Do(":press My turn", ":choose Mira", ":press Smash", ":as bo")
	table.Says(":press Uncanny Dodge", "Mira takes 28 damage instead of 38")
}

func TestThereIsOneReactionBetweenTurns(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/spell add who:Mira name:Shield", "/character edit who:Mira class:rogue 5, wizard 1",
		":dice 3 10")
	first := table.Do("/attack attacker:Troll target:Mira")
	table.Says(":press Shield", "Mira is missed and takes 0 damage instead of 6")
	idle(t, table, tapOn(t, first, "bo", "Uncanny Dodge"), "no longer")

	table = skirmish(t)
	first = table.Do("/attack attacker:Troll target:Mira")
	second := table.Do("/attack attacker:Orc 1 target:Mira")
	equal(t, "the second is dodged", send(table, tapOn(t, second, "bo", "Uncanny Dodge")).Refused, false)
	idle(t, table, tapOn(t, first, "bo", "Uncanny Dodge"), "reaction is spent")
}

func TestAReactionIsSpentWhateverThePanelHasRememberedSince(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	table.Do("/attack attacker:Mira target:Troll")
	result := table.Do("/attack attacker:Troll target:Mira")
	table.Do(":as bo", "/turn", ":choose Orc 2")
	send(table, tapOn(t, result, "bo", "Uncanny Dodge"))
	table.Says("/turn", "The reaction is spent", "🎯 Orc 2")
}

func TestAReactionsButtonLastsARound(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/attack attacker:Troll target:Mira")
	until(table, "Brienne", "gm")
	table.Do("/encounter next", ":as bo")
	table.Refuses(":press Uncanny Dodge", "too late", "/amend")
	table.Do(":as gm", "/undo", ":as bo")
	table.Says(":press Uncanny Dodge", "3 damage instead of 6")
}

func TestTheAmendMenuHasOnlyWhatTheCreatureHas(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", "/attack target:Troll", ":press Amend")
	_, menu := table.OnOffer()
	equal(t, "a paladin's", fmt.Sprint(menu), "[Divine Smite Level 2 Divine Smite Advantage Disadvantage]")
	equal(t, "1d8 + 4 + 3d8", table.Do(":choose Level 2 Divine Smite").Result.Attacks[0].HP, 16)

	table.Do(":as cy", "/attack target:Troll")
	table.Says(":press Amend", "Advantage", "/amend", "!Smite")
	table.Do(":as gm", "/attack attacker:Troll target:Orc 1")
	table.Says(":press Amend", "!Smite", "!Shield", "!Uncanny")
}

func TestTheAmendMenuAsksOnlyAboutRollsThatItCouldChange(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/weapon add who:Orc 2 name:Smash to-hit:-20 damage:5")
	until(table, "Orc 1", "gm")
	table.Do(":press My turn", ":choose Mira, Odo", ":press Smash", ":as bo", ":press Amend")
	table.Says(":choose Uncanny Dodge", "!Which roll?", "amended")
}

const legend = `Wyrm
Huge dragon
Armor Class 12
Hit Points 200
STR 20 DEX 10 CON 20 INT 10 WIS 10 CHA 10
Legendary Resistance (3/Day). If the wyrm fails a saving throw, it can choose to succeed instead.
Actions
Tail. Melee Weapon Attack: +9 to hit, reach 15 ft., one target. Hit: 8 (1d6 + 5) bludgeoning damage.
Legendary Actions
The wyrm can take 3 legendary actions.
Lash. The wyrm makes a tail attack.
Quake (Costs 2 Actions). Each creature within 10 feet must succeed on a DC 30 Strength saving throw or be knocked prone.

Spark
Tiny elemental
Armor Class 10
Hit Points 1
STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10
Death Burst. When the spark dies, it explodes. Each creature within 5 feet of it must make a DC 30 Dexterity saving throw,
taking 7 (2d6) fire damage on a failed save, or half as much damage on a successful one.
`

func TestLegendaryActionsAreOfferedToTheGMAfterEachOtherTurn(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	table.Do("/monster import file:"+table.File([]byte(legend)), "/monster spawn name:Wyrm",
		"/encounter join who:Wyrm initiative:15")
	uses := func() int { return table.Do("/monster show who:Wyrm").Result.Creature.Uses["Legendary Actions"] }
	table.Says("/encounter next", "[Legendary action]")
	table.Do(":as ana")
	table.Refuses(":press Legendary action", "only a GM")
	table.Do(":as gm", ":press Legendary action", ":press Quake", ":choose Odo, Fern")
	table.Says(":press Use", "Odo", "prone")
	equal(t, "uses left", uses(), 1)
	table.Says(":press GM tools", "![Legendary action]")

	table.Do("/encounter next")
	equal(t, "the turn", table.Says("/encounter next", "[Legendary action]").Result.Encounter.Turn, "Wyrm")
	table.Says(":press Legendary action", "[Lash]", "![Quake]")
	table.Do(":choose Mira")
	table.Says(":press Lash", "Mira", "![Lash]")
	equal(t, "the new round's uses, after the old one's last", uses(), 3)
	table.Says("/encounter next", "![Legendary action]")
}

func TestALegendaryResistanceIsTheGMsAlone(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	table.Do("/monster import file:"+table.File([]byte(legend)), "/monster spawn name:Wyrm", ":as cy", ":dice 3 2",
		"/cast spell:Sacred Flame targets:Wyrm")
	table.Refuses(":press Legendary Resistance", "only a GM")
	table.Do(":as gm")
	table.Says(":press Legendary Resistance", "Wyrm saves and takes 0 damage instead of 6")

	table.Do("/campaign set secrecy:all", ":as cy")
	table.Says("/cast spell:Sacred Flame targets:Wyrm", "!Legendary")
	table.Says(":press Amend", "!Legendary")
	table.Do(":as gm", ":press Amend")
	equal(t, "by the menu", table.Do(":choose Legendary Resistance").Result.Saves[0].Saved, true)
}

func TestAReactionToATurnsEndLeavesTheMention(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	table.Do("/monster import file:"+table.File([]byte(legend)), "/monster spawn name:Wyrm",
		"/encounter join who:Wyrm initiative:19",
		"/condition add who:Wyrm name:blinded save:con 40", "/encounter next", "/encounter next")
	equal(t, "the message", privacy(table.Says(":press Legendary Resistance", "Wyrm saves")),
		"[private false, edit false]")
	equal(t, "its conditions", len(table.Do("/monster show who:Wyrm").Result.Creature.Conditions), 0)
	equal(t, "the turn after", table.Do(":press End turn").Result.Encounter.Turn, "Odo")
}

func TestADeathBurstIsSetOffByTapping(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	table.Do("/monster import file:"+table.File([]byte(legend)), "/monster spawn name:Spark",
		"/encounter join who:Spark", ":as ana",
		"/attack target:Spark")
	table.Refuses(":press Death Burst", "only a GM")
	table.Do(":as gm", ":press Death Burst", ":choose Brienne, Mira", ":press Use")
	equal(t, "those beside it", health(table, "Brienne", "Mira"), "54 54")
}
