package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

func orderAfter(table *tabletest.Table, lines ...string) string {
	e := table.Do(lines...).Result.Encounter
	return strings.ReplaceAll(e.Turn+": "+strings.Join(e.Order, " "), "Orc ", "")
}

func TestAGroupIsMovedWholeOrOneOfItAlone(t *testing.T) {
	t.Parallel()
	table := skirmish(t)
	equal(t, "before a group", orderAfter(table, "/encounter move who:Troll before:Orcs"),
		"Brienne: Brienne Troll 1 2 3 4 Odo Mira Fern")
	equal(t, "a group", orderAfter(table, "/encounter move who:Orcs before:Fern"),
		"Brienne: Brienne Troll Odo Mira 1 2 3 4 Fern")
	equal(t, "two of it", orderAfter(table, "/encounter move who:Orc 3, Orc 1 before:Odo"),
		"Brienne: Brienne Troll 1 3 Odo Mira 2 4 Fern")
	var turns []string
	for range 6 {
		turns = append(turns, table.Do("/encounter next").Result.Encounter.Turn)
	}
	equal(t, "the turns", strings.Join(turns, ", "), "Troll, Orc 1, Odo, Mira, Orc 2, Fern")
	table.Refuses("/encounter move who:Orcs before:Orc 2", "before itself")
	table.Do(":as ana")
	table.Refuses("/encounter move who:party", "someone else's")
}

func TestAGroupDelaysAndActsOnceInTheRound(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/encounter next")
	equal(t, "the delay", orderAfter(table, "/encounter move who:Orcs before:Mira"),
		"Odo: Brienne Odo 1 2 3 4 Mira Fern Troll")
	table.Do("/encounter next", ":press My turn", ":choose Mira")
	equal(t, "its attacks", len(table.Do(":press Smash").Result.Attacks), 4)
	equal(t, "moving up in its own turn", orderAfter(table, "/encounter move who:Orcs before:Odo"),
		"1: Brienne 1 2 3 4 Odo Mira Fern Troll")
	equal(t, "the turn after", table.Do("/encounter next").Result.Encounter.Turn, "Mira")
}

func TestMonstersJoinAsGroupsByTapping(t *testing.T) {
	t.Parallel()
	for chosen, want := range map[string]string{
		"All in groups":                   "Goblin 1, Kobold 1, Ogre",
		"All":                             "Goblin 1, Goblin 2, Kobold 1, Kobold 2, Ogre",
		"Goblin as a group, Goblin, Ogre": "Goblin 1, Ogre",
		"Kobold as a group, All":          "Kobold 1, Goblin 1, Goblin 2, Ogre",
	} {
		table := tabletest.New(t, ":dice 1 10", "/monster add name:Goblin ac:10 hp:5 count:2",
			"/monster add name:Kobold ac:10 hp:5 count:2",
			"/monster add name:Ogre ac:10 hp:5", "/monster add name:Lurker ac:10 hp:5 hidden:true", "/encounter start",
			":press Add monsters", ":choose "+chosen)
		var turns []string
		press := func(label string) *view.EncounterResult { return table.Do(":press " + label).Result.Encounter }
		for e := press("Begin"); e.Round == 1; e = press("End turn") {
			turns = append(turns, e.Turn)
		}
		equal(t, "the turns of "+chosen, strings.Join(turns, ", "), want)
	}
}

func TestDamageHealingAndConditionsTakeListsAndGroups(t *testing.T) {
	t.Parallel()
	table := skirmish(t, "/damage who:Orc 4 amount:40", "/damage who:Orcs, Mira and Troll amount:2d6",
		"/heal who:Orcs, party amount:1d4")
	equal(t, "6 off and 3 back, but for the fallen", health(table, "Mira", "Orc 1", "Orc 3", "Orc 4", "Troll"),
		"57 37 37 0 94")
	table.Do("/condition add who:Orcs, Fern name:poisoned", "/condition remove who:Orc 1, party name:poisoned")
	var poisoned []string
	for _, c := range table.Archive().Creatures {
		if c.Has("poisoned") && !c.Out() {
			poisoned = append(poisoned, c.Name)
		}
	}
	equal(t, "those still poisoned", fmt.Sprint(poisoned), "[Orc 2 Orc 3]")
	table.Refuses("/damage who:Orcs, Nobody amount:1", "Nobody")
}
