package commands_test

import (
	"fmt"
	"testing"
)

func TestTheGMsPanelAloneHasTrueNumbers(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/campaign set secrecy:all", "/damage who:Troll amount:13")
	table.Says(":press My turn", "Troll 87/100", "Orc 4 40/40")
	table.Says(":press GM tools", "Troll 87/100")
	table.Do(":as ana")
	table.Says(":press My turn", "!87", "!40/40")
	table.Refuses(":press GM tools", "Only a GM")
	table.Refuses(":press Damage", "Only a GM")
	table.Refuses("/turn who:Troll", "only a GM")
}

func TestTheGMDamagesAndHealsOutOfTurn(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/monster edit who:Troll resist:fire", ":press GM tools", ":press Damage", ":choose 20")
	table.Says(":press Deal it", "Choose the targets first")
	table.Do(":choose Troll, Mira", ":choose Fire", "/encounter next")
	equal(t, "the messages", privacy(table.Do(":press Deal it")),
		"[private true, edit true][private false, edit false]")
	equal(t, "Mira and the troll", health(table, "Mira", "Troll"), "40 90")

	table.Do(":press Heal")
	table.Says(":press Heal", "Choose an amount first")
	table.Do(":choose 1d8", ":press Heal", ":press Damage", ":press Another amount…")
	table.Refuses(":submit plenty", "plenty")
	table.Do(":submit  17 cold\\n")
	equal(t, "after 3 and 17", health(table, "Mira", "Troll"), "26 76")
	table.Do(":press Heal", ":choose 5", ":press Temporary")
	equal(t, "temporary hit points", table.Creature("Mira").TempHP, 5)
	table.Do(":press Undo")
	equal(t, "after an undo", table.Creature("Mira").TempHP, 0)
}

func TestTheGMPutsOnConditionsAndTakesThemOff(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":press GM tools", ":choose The whole party", ":press Conditions", ":choose For 1 round",
		":choose Poisoned",
		":choose Mira, Troll", ":press Conditions", ":choose Blinded", ":press Conditions", ":choose Remove poisoned")
	conditions := func() string {
		return fmt.Sprint(table.Creature("Mira").Conditions, table.Creature("Odo").Conditions)
	}
	equal(t, "Mira's and Odo's", conditions(), "[blinded] [poisoned]")
	until(table, "Brienne", "gm")
	equal(t, "a round later", conditions(), "[blinded] []")
}

func TestTheGMActsForAnyoneAndTakesThemOut(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":press GM tools", ":choose Troll")
	table.Says(":press Act as Troll", "Troll · between turns")
	table.Do(":choose Odo")
	table.Says(":press Smash", "Troll → Odo")
	table.Do(":press GM tools", ":choose Brienne, Orc 1")
	equal(t, "the turn", table.Do(":press Take out of the fight").Result.Encounter.Turn, "Orc 2")
}

func TestAFightIsEndedByTapping(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":press GM tools")
	table.Says(":press End the fight", "still standing")
	table.Says(":press End the fight", "The fight is over after 1 round")
	table.Refuses(":press My turn", "encounter is over")

	table = skirmish(t, "/damage who:Orc amount:40", "/damage who:Troll amount:99", ":as ana", ":press My turn",
		":press Longsword")
	table.Refuses(":press End the fight", "Only a GM")
	table.Do(":as gm", "/hp who:Troll value:5")
	table.Refuses(":press End the fight", "standing again")
	table.Do("/undo")
	table.Says(":press End the fight", "The fight is over")
}
