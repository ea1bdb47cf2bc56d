package commands_test

import (
	"fmt"
	"testing"

	"gambeson/internal/console"
)

func TestALateTapRewritesTheLogAndIsUndoneWhole(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/spell add who:Mira name:Shield", "/character edit who:Mira class:rogue 5, wizard 1 hp:60",
		":dice 3 10")
	first := table.Do("/attack attacker:Troll target:Mira")
	second := table.Do("/attack attacker:Orc 1 target:Mira")
	before, log, stats := table.State(), table.Archive().Log, console.Text(table.Do("/log stats"))

	reply := send(table, tapOn(t, first, "bo", "Shield"))
	equal(t, "Mira", health(table, "Mira"), "60")
	equal(t, "messages after the result", len(reply.Then), 1)
	table.Says("/log stats", "!took 6", "!took 12")
	equal(t, "the orc's damage in the log", table.Archive().Log[len(log)-1].Events[0].HP, 0)
	idle(t, table, tapOn(t, second, "bo", "Uncanny Dodge"), "no longer")
	idle(t, table, tapOn(t, second, "gm", "Undo"), "later change")

	table.Do(":as bo")
	table.Says("/undo", "This stands")
	table.Do(":as gm")
	equal(t, "the table", table.State(), before)
	equal(t, "the statistics", console.Text(table.Do("/log stats")), stats)
	equal(t, "the orc's entry", table.Archive().Log[len(log)-1].Summary, log[len(log)-1].Summary)
}

func TestALateTapKeepsASecretEntrySecret(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/spell add who:Mira name:Shield", "/character edit who:Mira class:rogue 5, wizard 1 hp:60",
		":dice 3 10")
	first := table.Do("/attack attacker:Troll target:Mira")
	table.Do("/attack attacker:Orc 1 target:Mira secret:true")
	reply := send(table, tapOn(t, first, "gm", "Shield"))
	equal(t, "Mira", health(table, "Mira"), "60")
	equal(t, "messages after the result", len(reply.Then), 0)
}

func TestAmendReachesTheLatestRollAndNotTheLatestTap(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	first := table.Do("/attack attacker:Troll target:Mira")
	table.Do("/attack attacker:Orc 1 target:Odo")
	send(table, tapOn(t, first, "bo", "Uncanny Dodge"))
	table.Says("/amend halve:true", "Orc 1 → Odo")
}

func TestAnOwedCheckShowsUntilItIsRolled(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/cast who:Odo spell:Bless targets:Odo, Mira", "/damage who:Odo amount:24",
		"/damage who:Odo amount:1")
	table.Tracks("🧠❗", "[Concentration: Odo]")
	until(table, "Odo", "cy")
	table.Says("/turn", "owes DC 12 and 10", "[Concentration: Odo]")
	table.Says(":press Concentration: Odo", "DC 12", "keeps concentration")
	table.Says("/undo", "~~Odo's Concentration check~~", "owed again", "24 damage")
	equal(t, "the damage stands", health(table, "Odo"), "35")
	table.Do(":press Concentration: Odo")
	table.Says(":press Concentration: Odo", "DC 10", "![Concentration")
	table.Says("/encounter show", "🧠", "!❗", "![Concentration")
}

func TestACheckThatCannotBePutBackCountsFromNow(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/cast who:Odo spell:Bless targets:Odo, Mira", "/damage who:Odo amount:1")
	for range 201 {
		table.Do("/hp who:Troll value:50")
	}
	table.Do(":dice 1 1", "/encounter show")
	table.Says(":press Concentration: Odo", "loses concentration", "too late")
	equal(t, "Mira's conditions", len(table.Creature("Mira").Conditions), 0)
}

func TestForgottenAdvantageFromTheMenuBringsSneakAttack(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as bo", ":dice 3 2", "/attack target:Troll", ":dice 3 18", ":press Amend")
	equal(t, "1d8 + 4 + 3d6", table.Do(":choose Advantage").Result.Attacks[0].HP, 16)
	table.Refuses("/amend mode:advantage", "already")
	table.Refuses("/amend roll:4", "second die")

	table.Do(":as gm", ":dice 3 2", "/attack attacker:Troll target:Odo times:2", ":dice 3 18",
		":press Amend", ":choose Advantage")
	swings := table.Do(":choose All").Result.Attacks
	equal(t, "both swings", fmt.Sprint(swings[0].HP, swings[1].HP), "6 6")

	table.Do("/save targets:Odo, Mira ability:wis dc:12", ":dice 3 1", ":press Amend")
	saves := table.Do(":choose Disadvantage: Mira").Result.Saves
	equal(t, "the saves", fmt.Sprint(saves[0].Saved, saves[1].Saved), "true false")
}

func TestAnAttackIsAmendedAfterAnImportAndAfterARestore(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/attack attacker:Troll target:Mira", "/encounter next", "/heal who:Mira amount:1")
	for range 2 {
		export := table.File(table.Do("/campaign export").Files[0].Data)
		table.Do("/campaign import file:"+export, ":press Confirm")
	}
	table.Refuses("/undo", "nothing to undo")
	table.Do("/amend with:Uncanny Dodge")
	equal(t, "60 − 3 + 1", health(table, "Mira"), "58")
	table.Do("/undo", "/campaign reset", ":press Confirm", "/campaign restore", ":press Confirm", "/amend halve:true")
	equal(t, "the same after a restore", health(table, "Mira"), "58")
}
