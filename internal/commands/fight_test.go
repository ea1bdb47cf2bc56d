package commands_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

// fight is party in round 1, on Brienne's turn; then come the ogre and Mira.
func fight(t *testing.T, more ...string) *tabletest.Table {
	t.Helper()
	return party(t, append([]string{
		"/encounter start", "/encounter join who:Mira initiative:5", "/encounter join who:Ogre initiative:10",
		"/encounter join who:Brienne initiative:10", "/encounter next",
	}, more...)...)
}

func turn(t *testing.T, table *tabletest.Table, line, want string) {
	t.Helper()
	e := table.Do(line).Result.Encounter
	equal(t, "after "+line+", the turn", fmt.Sprint(e.Round, " ", e.Turn), want)
}

func TestTurnOrder(t *testing.T) {
	t.Parallel()
	table := fight(t, "/monster spawn name:goblin count:2")
	turn(t, table, "/encounter join who:Goblin initiative:20", "1 Brienne")
	table.Do("/damage who:Ogre amount:99", "/damage who:Mira amount:30")
	reply := table.Do("/encounter next")
	equal(t, "the order", strings.Join(reply.Result.Encounter.Order, ","), "Goblin 1,Goblin 2,Brienne,Ogre,Mira")
	equal(t, "the ping", reply.Ping, "bo")
	turn(t, table, "/encounter leave who:Brienne", "1 Mira")
	turn(t, table, "/encounter leave who:Mira", "2 Goblin 1")
	equal(t, "the turn that a removal announces", table.Do("/monster remove").Then[0].Result.Encounter.Turn, "Goblin 2")
	table.Do(":channel cellar", "/encounter start")
	table.Refuses("/encounter join who:Goblin 2", "another channel")
}

func TestRoundsDoTheBookkeeping(t *testing.T) {
	t.Parallel()
	table := fight(t, "/move who:Brienne feet:30", "/stagger damage who:Brienne amount:10",
		"/stagger recover who:Brienne forfeit:action",
		"/condition add who:Brienne name:dodging", "/encounter next", "/condition add who:Mira name:Hexed rounds:1",
		"/encounter next")
	table.Says("/stagger round", "left out")
	before := table.State()
	table.Says("/encounter next", "Brienne +2", "Ended: dodging on Brienne", "must move at least 15 ft",
		"Hexed (1 round)")
	equal(t, "stagger", table.Creature("Brienne").Stagger, 28-10+5+2)
	table.Do("/undo")
	equal(t, "the campaign after undoing a round", table.State(), before)

	table.Do("/encounter next", "/stagger recover who:Brienne forfeit:action")
	table.Says("/encounter next", "Brienne did not move", "Ended: Hexed on Mira")
	table.Do("/move who:Mira feet:30", "/encounter next")
	table.Says("/move who:Mira feet:5", "at least 15 ft")
}

func TestSaves(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster add name:Werewolf, Human Form ac:11 hp:58 resist:fire",
		"/monster spawn name:goblin count:2", "/monster spawn name:adult gold",
		"/spell add who:Mira name:Blades damage:21 slashing save:dex half:true weapon-like:true",
		"/condition add who:Goblin 2 name:Paralyzed")
	saves := func(line string) string { return fmt.Sprint(table.Do(line).Result.Saves) }
	equal(t, "a fireball", saves("/save targets:werewolf,human form, goblins, Goblin 1 ability:dex dc:10 roll:15 "+
		"damage:27 fire half:true"),
		"[{Werewolf, Human Form true 0 6 15 } {Goblin 1 true 0 13 17 } {Goblin 2 false 0 27 17 }]")
	equal(t, "blades", saves("/save targets:Brienne attacker:Mira with:blades roll:9"), "[{Brienne true 10 0 11 }]")
	equal(t, "stagger", table.Creature("Brienne").Stagger, 23)
	table.Says("/save targets:Brienne attacker:Adult with:fire", "DC 21 DEX")
	table.Says(":press Working", "12d10")
	table.Refuses("/attack target:Mira attacker:Adult with:fire", "/save")
	table.Refuses("/save targets:Mira, Nobody ability:dex dc:10 damage:5", "Nobody")
}

func TestConditionsChangeRollsAndSaySo(t *testing.T) {
	t.Parallel()
	for condition, want := range map[string]string{
		"who:Mira name:blinded":      "Advantage (target blinded)",
		"who:Mira name:invisible":    "Disadvantage (target invisible)",
		"who:Ogre name:poisoned":     "Disadvantage (attacker poisoned)",
		"who:Mira name:paralysed":    "Critical (target paralysed)",
		"who:Mira name:dodging":      "Disadvantage (target dodging)",
		"who:Mira name:raging":       "10 bludgeoning (raging: resistant) → 5",
		"who:Ogre name:exhaustion 3": "attacker's exhaustion", "who:Mira name:barkskin": "caught, −6 DR",
	} {
		party(t, "/condition add "+condition).Says("/attack attacker:Ogre target:Mira roll:10 damage:10 bludgeoning",
			want)
	}
}

func TestConcentration(t *testing.T) {
	t.Parallel()
	table := party(t, "/rules set ruleset:dodge", "/armour set who:Mira armour:padded proficient:false",
		"/condition add who:Mira name:concentrating")
	table.Says("/damage who:Mira amount:24", "DC 12", "lightweight")
	table.Do(":as ana")
	table.Refuses(":press Concentration", "someone else's")
	table.Do(":as bo")
	table.Says(":press Concentration", "DC 12", "disadvantage")
	table.Refuses(":press Concentration", "no longer due")
}

func TestDyingAndResting(t *testing.T) {
	t.Parallel()
	table := fight(t, "/damage who:Brienne amount:50", "/encounter next", "/encounter next", "/encounter next",
		":as ana")
	table.Says("/encounter show", "[Death save]")
	table.Says("/deathsave roll:9", "1 failed")
	table.Refuses(":press Death save", "this turn's death save")
	table.Refuses("/condition remove name:unconscious", "/heal")
	table.Says("/heal amount:3", "back in the fight", "prone", "!unconscious")
	table.Do("/stagger damage amount:5")
	equal(t, "hit points after a short rest", table.Do("/rest kind:short").Result.Creature.HP, 3)
	equal(t, "hit points after a long one", table.Do("/rest kind:long").Result.Creature.HP, 44)
	table.Says("/damage who:Mira amount:60", "massive damage")
	table.Refuses("/heal who:Mira amount:5", "dead")
	table.Do(":as gm")
	table.Says("/attack attacker:Ogre target:Brienne roll:19 damage:44 times:3", "2 more attacks held back")
}

func TestListsOfNamesAndTheParty(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster spawn name:wolf as:Tooth and Claw", "/monster spawn name:goblins count:2",
		"/encounter start")
	for list, want := range map[string]int{"party": 2, "Mira and Ogre": 2, "tooth and claw": 1,
		"Tooth and Claw and Goblin, party": 5} {
		equal(t, "the targets of "+list, len(table.Do("/save ability:dex dc:10 targets:"+list).Result.Saves), want)
	}
	equal(t, "those who join", len(table.Do("/encounter join who:party, Goblin").Result.Encounter.Order), 4)
	table.Says("/condition add name:Blessed who:Mira, Goblin 2", "Mira and Goblin 2 · Bless\n")
	table.Says("/rest kind:short who:party", "Brienne and Mira", "during an encounter")
	table.Do(":as ana")
	table.Refuses("/rest kind:long who:party", "someone else's")
}

func TestThePrefixOfANameWithACommaIsNotAList(t *testing.T) {
	t.Parallel()
	table := party(t, "/monster spawn name:wolf as:Werewolf, Hybrid Form", "/monster spawn name:wolf as:Hydra",
		"/monster spawn name:wolf as:Ogre, Hydra Slayer")
	table.Says("/condition add name:poisoned who:werewolf, hy", "Werewolf, Hybrid Form · poisoned", "!Hydra")
	table.Says("/condition add name:blinded who:Ogre, Hydra", "Ogre and Hydra · blinded", "!Slayer")
}

func TestUndoShowsTheTurnThatItBringsBack(t *testing.T) {
	t.Parallel()
	table := fight(t, "/encounter next", "/monster remove who:Ogre")
	equal(t, "the turn", table.Do("/undo").Then[0].Result.Encounter.Turn, "Ogre")
	turn(t, table, ":press End turn", "1 Mira")
	table.Do("/damage who:Mira amount:1")
	equal(t, "a second message after undoing damage", table.Do("/undo").Then == nil, true)
}

func TestLog(t *testing.T) {
	t.Parallel()
	table := fight(t, "/character edit who:Brienne name:=SUM(A1)",
		"/attack attacker:Ogre target:=SUM roll:7 damage:20 slashing", "/damage who:Mira amount:9", "/undo",
		"/attack attacker:Ogre target:Mira roll:19 damage:17 secret:true")
	table.Says("/log stats", "Ogre · dealt 18", "stopped: shield 7, armour 12")
	rows, err := csv.NewReader(strings.NewReader(string(table.Do("/log export").Files[0].Data))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "the attack's row", strings.Join(rows[len(rows)-3][7:], "|"),
		"attack|Ogre|'=SUM(A1)|Greatclub|reduced|7|13|1|9|7|12|0")
	equal(t, "the undone row", rows[len(rows)-2][4], "undone")
	table.Says("/encounter end", "after 1 round", "Ogre · dealt 1 ")
	table.Refuses(":press End turn", "over")
}
