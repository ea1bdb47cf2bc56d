package commands_test

import (
	"fmt"
	"testing"

	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// modes lists the mode of each attack roll of a reply.
func modes(r view.Reply) string {
	var all []string
	for _, a := range r.Result.Attacks {
		all = append(all, fmt.Sprint(a.Mode))
	}
	return fmt.Sprintf("%q", all)
}

func TestAdvantageLastsTheTurn(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	until(table, "Mira", "bo")
	table.Do(":press My turn", ":press Advantage", ":choose Troll")
	equal(t, "1d8 + 4 + 3d6", table.Do(":press Rapier").Result.Attacks[0].HP, 16)
	table.Do(":choose Orc 1")
	equal(t, "at another target", modes(table.Do(":press Rapier")), `["advantage"]`)
	equal(t, "again", modes(table.Do(":press Attack again")), `["advantage"]`)

	until(table, "Fern", "bo")
	table.Says("/turn", "between turns", "🎯 Orc 1\n")
	equal(t, "an opportunity attack", table.Do(":press Rapier").Result.Attacks[0].HP, 7)
	until(table, "Mira", "bo")
	equal(t, "next turn's repeat", table.Do(":press Repeat Rapier → Orc 1").Result.Attacks[0].HP, 7)
}

func TestAttackAgainFollowsTheSwitches(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", ":dice 3 6", "/attack target:Troll mode:advantage")
	equal(t, "a typed mode, in its turn", modes(table.Do(":press Attack again")), `["advantage"]`)
	table.Do("/turn", ":press Disadvantage")
	equal(t, "a mode switched since", modes(table.Do(":press Attack again")), `["disadvantage"]`)
	equal(t, "three blows of 13 against AC 12", health(table, "Troll"), "79")
	table.Do(":press Cover", ":press Attack again")
	equal(t, "and one against half cover", health(table, "Troll"), "79")
	until(table, "Brienne", "ana")
	equal(t, "a round later", modes(table.Do(":press Attack again")), `[""]`)
	equal(t, "still in cover", health(table, "Troll"), "79")
}

func TestCoverStaysWithItsTarget(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", ":dice 3 6", "/turn", ":choose Troll", ":press Cover")
	table.Says(":choose Orc 1", "🎯 Orc 1\n", "Troll  · unhurt · half cover")
	table.Do(":press Longsword", ":choose Troll", ":press Longsword")
	equal(t, "13 against AC 12, and in cover", health(table, "Orc 1", "Troll"), "33 100")
	until(table, "Mira", "bo")
	table.Do("/turn")
	table.Says(":choose Troll", "🎯 Troll\n")
	until(table, "Brienne", "ana")
	table.Do(":press Repeat Longsword ×2 → Troll (half cover)")
	equal(t, "a round later", health(table, "Troll"), "100")

	table.Do(":as gm", "/encounter end", "/encounter start", "/encounter join who:Brienne initiative:9",
		"/encounter join who:Troll initiative:1", ":press Begin")
	table.Says("/turn", "🎯 Troll\n")
}

func TestASwitchSetBeforeItsTargetGoesToThatAlone(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", ":dice 3 6", "/turn", ":press Longsword")
	table.Says(":press Cover", "🎯 half cover")
	table.Do(":choose Troll", ":choose Orc 1", ":press Longsword")
	equal(t, "the orc and the troll", health(table, "Orc 1", "Troll"), "33 100")
}

func TestAGroupMeetsEachTargetsOwnCover(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":dice 3 6")
	until(table, "Orc 1", "gm")
	table.Do(":press My turn", ":choose Odo", ":press Cover")
	table.Says(":choose Brienne, Odo", "🎯 Brienne and Odo (half cover)")
	table.Do(":press Smash")
	equal(t, "11 against AC 10, and in cover", health(table, "Brienne", "Odo"), "48 60")
	until(table, "Orc 1", "gm")
	table.Do(":press Repeat Smash → Brienne and Odo (half cover)")
	equal(t, "a round later", health(table, "Brienne", "Odo"), "36 60")

	until(table, "Orc 1", "gm")
	table.Do(":press My turn", ":choose Only Orc 1", ":choose Fern", ":press Cover", ":choose The whole group")
	table.Says(":choose Fern", "🎯 Fern · half cover for some")
	table.Do(":press Smash")
	equal(t, "three blows of four", health(table, "Fern"), "42")
}

// volley is a wizard's turn, with +7 to hit and DC 15, against two targets of AC 12. The second has half cover.
func volley(t *testing.T) *tabletest.Table {
	t.Helper()
	return tabletest.New(t, "/rules set ruleset:plain",
		"/character create name:Odo owner:cy class:wizard level:5 int:18 weapon:dagger",
		"/spell add who:Odo name:Scorching Ray", "/spell add who:Odo name:Fireball",
		"/spell add who:Odo name:Sacred Flame", "/spell add who:Odo name:Shatter",
		"/monster add name:Orc ac:12 hp:100 count:2", "/encounter start", "/encounter join who:Odo initiative:20",
		"/encounter join who:Orc initiative:9", ":press Begin", ":as cy", "/turn", ":choose Orc 2", ":press Cover")
}

func TestEachRayMeetsItsOwnTargetsCover(t *testing.T) {
	t.Parallel()
	table := volley(t)
	table.Do(":dice 3 6", ":choose Scorching Ray")
	table.Says(":choose Orc 1, Orc 2", "🎯 Orc 1 and Orc 2 (half cover)")
	table.Do(":press Cast")
	equal(t, "two rays of 13 at the first, and one at the second", health(table, "Orc 1", "Orc 2"), "88 100")
}

func TestCoverCountsForDexteritySavesAlone(t *testing.T) {
	t.Parallel()
	for spell, want := range map[string]string{"Fireball": "76 88", "Shatter": "91 91"} {
		table := volley(t)
		table.Do(":dice 3 13", ":choose "+spell, ":choose Orc 1, Orc 2", ":press Cast")
		equal(t, "13 against the DC of "+spell, health(table, "Orc 1", "Orc 2"), want)
	}
	table := volley(t)
	table.Says(":choose Sacred Flame", "🎯 Orc 2\n", "![Cover]")
}

func TestAHealOffersTheNeediestFirst(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/damage who:Brienne amount:10", "/damage who:Fern amount:40", "/damage who:Troll amount:99")
	until(table, "Odo", "cy")
	order := func(spell string) string {
		table.Do("/turn", ":press Heal", ":choose "+spell)
		_, menu := table.OnOffer()
		return fmt.Sprint(menu[:4])
	}
	equal(t, "by the share that each lacks", order("Cure Wounds"), "[Fern Brienne Odo Mira]")
	table.Do(":as gm", "/damage who:Mira amount:60", ":as cy")
	equal(t, "with one dying", order("Cure Wounds"), "[Mira Fern Brienne Odo]")
	table.Do(":press Cast")
	equal(t, "1d8 + 4 for the one that it chose", health(table, "Mira"), "7")
	table.Do(":as gm", "/damage who:Brienne amount:200", ":as cy")
	equal(t, "with one dead", order("Cure Wounds"), "[Mira Fern Odo Orc 1]")
	equal(t, "for the dead", order("Revivify"), "[Brienne Mira Fern Orc 1]")
}

func TestAnAttackTurnedOnAnotherMeetsThatOnesCover(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", ":dice 3 6", "/turn", ":choose Troll", ":press Cover", ":press Longsword")
	table.Do("/amend target:Orc 1")
	equal(t, "out of cover", health(table, "Orc 1", "Troll"), "33 100")
	table.Do("/amend target:Troll")
	equal(t, "and back", health(table, "Orc 1", "Troll"), "40 100")
	table.Do("/attack target:Orc 2 cover:half", "/amend target:Orc 1")
	equal(t, "with cover that was typed", health(table, "Orc 1", "Orc 2"), "40 40")
}

func TestASecretAttackMadeAgainKeepsItsMode(t *testing.T) {
	t.Parallel()
	table := skirmish(t, ":as ana", "/attack target:Troll mode:advantage secret:true")
	equal(t, "in the same turn", modes(table.Do(":press Attack again")), `["advantage"]`)
}

func TestATurnAndItsSwitchesOutlastAnImport(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/turn", ":choose Troll", ":press Advantage", ":press Cover", ":press Longsword")
	table.Do("/campaign import file:"+table.File(table.Do("/campaign export").Files[0].Data), ":press Confirm")
	table.Says("/turn", "1 more attack", "🎯 Troll · advantage and half cover")
}
