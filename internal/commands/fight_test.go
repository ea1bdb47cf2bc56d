package commands_test

import (
	"encoding/csv"
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/rules"
	"gambeson/internal/tabletest"
)

// fight is party in round 1, on Brienne's turn; then come the ogre and Mira.
func fight(t *testing.T, more ...string) *tabletest.Table {
	t.Helper()
	return party(t, append([]string{
		"/encounter start", "/encounter join who:Mira initiative:5", "/encounter join who:Ogre initiative:10", "/encounter join who:Brienne initiative:10", "/encounter next",
	}, more...)...)
}

func turn(t *testing.T, table *tabletest.Table, line, want string) {
	t.Helper()
	e := table.Do(line).Result.Encounter
	equal(t, "after "+line+", the turn", fmt.Sprint(e.Round, " ", e.Turn), want)
}

func TestTurnOrder(t *testing.T) {
	table := fight(t, "/monster spawn name:goblin count:2")
	turn(t, table, "/encounter join who:Goblin initiative:20", "1 Brienne")
	table.Do("/damage who:Ogre amount:99", "/damage who:Mira amount:30")
	reply := table.Do("/encounter next")
	equal(t, "the order", strings.Join(reply.Result.Encounter.Order, ","), "Goblin 1,Goblin 2,Brienne,Ogre,Mira")
	equal(t, "the ping", reply.Ping, "bo")
	turn(t, table, "/encounter leave who:Brienne", "1 Mira")
	turn(t, table, "/encounter leave who:Mira", "2 Goblin 1")
	equal(t, "the turn that a removal announces", table.Do("/monster remove").Then.Result.Encounter.Turn, "Goblin 2")
	table.Do(":channel cellar", "/encounter start")
	table.Refuses("/encounter join who:Goblin 2", "another channel")
}

func TestATurnByTapping(t *testing.T) {
	table := fight(t, "/stagger damage who:Brienne amount:99", ":as bo")
	table.Restart()
	table.Refuses(":press End turn", "Brienne's turn")
	table.Refuses(":press Attack", "Brienne's turn")
	table.Do(":as ana")
	table.Says("/encounter show", "[Recover]", "![Stand]", "![Move]")
	table.Do(":press Recover", ":choose Bonus")
	table.Refuses(":choose Bonus", "already forfeited")
	table.Do(":press Stand", ":press Move")
	table.Says(":choose 30", "Momentum 3")
	table.Do(":press Attack", ":choose Ogre")
	table.Says(":choose Longsword", "Brienne → Ogre", "[End turn]")
	table.Do(":press Attack")
	turn(t, table, ":press End turn", "1 Ogre")
	table.Refuses(":choose Ogre", "That turn is over")
}

func TestRoundsDoTheBookkeeping(t *testing.T) {
	table := fight(t, "/move who:Brienne feet:30", "/stagger damage who:Brienne amount:10", "/stagger recover who:Brienne forfeit:action",
		"/condition add who:Brienne name:dodging", "/encounter next", "/condition add who:Mira name:Hexed rounds:1", "/encounter next")
	table.Says("/stagger round", "left out")
	before := table.State()
	table.Says("/encounter next", "Brienne +2", "Ended: dodging on Brienne", "must move at least 15 ft", "Hexed (1 round)")
	equal(t, "stagger", table.Creature("Brienne").Stagger, 28-10+5+2)
	table.Do("/undo")
	equal(t, "the campaign after undoing a round", table.State(), before)

	table.Do("/encounter next", "/stagger recover who:Brienne forfeit:action")
	table.Says("/encounter next", "Brienne did not move", "Ended: Hexed on Mira")
	table.Do("/move who:Mira feet:30", "/encounter next")
	table.Says("/move who:Mira feet:5", "at least 15 ft")
}

func TestSaves(t *testing.T) {
	table := party(t, "/monster add name:Werewolf, Human Form ac:11 hp:58 resist:fire", "/monster spawn name:goblin count:2", "/monster spawn name:adult gold",
		"/spell add who:Mira name:Blades damage:21 slashing save:dex half:true weapon-like:true", "/condition add who:Goblin 2 name:Paralyzed")
	saves := func(line string) string { return fmt.Sprint(table.Do(line).Result.Saves) }
	equal(t, "a fireball", saves("/save targets:werewolf,human form, goblins, Goblin 1 ability:dex dc:10 roll:15 damage:27 fire half:true"),
		"[{Werewolf, Human Form true 0 6} {Goblin 1 true 0 13} {Goblin 2 false 0 27}]")
	equal(t, "blades", saves("/save targets:Brienne attacker:Mira with:blades roll:9"), "[{Brienne true 10 0}]")
	equal(t, "stagger", table.Creature("Brienne").Stagger, 23)
	table.Says("/save targets:Brienne attacker:Adult with:fire", "DC 21 DEX", "12d10")
	table.Refuses("/attack target:Mira attacker:Adult with:fire", "/save")
	table.Refuses("/save targets:Mira, Nobody ability:dex dc:10 damage:5", "Nobody")
}

func TestConditionsChangeRollsAndSaySo(t *testing.T) {
	for condition, want := range map[string]string{
		"who:Mira name:blinded": "Advantage (target blinded)", "who:Mira name:invisible": "Disadvantage (target invisible)",
		"who:Ogre name:poisoned": "Disadvantage (attacker poisoned)", "who:Mira name:paralysed": "Critical (target paralysed)",
		"who:Mira name:dodging": "Disadvantage (target dodging)", "who:Mira name:raging": "Resistant (bludgeoning): 10 → 5",
		"who:Ogre name:exhaustion 3": "attacker's exhaustion", "who:Mira name:barkskin": "10 − 6 armour DR",
	} {
		party(t, "/condition add "+condition).Says("/attack attacker:Ogre target:Mira roll:10 damage:10 bludgeoning", want)
	}
}

func TestConcentration(t *testing.T) {
	table := party(t, "/rules set ruleset:dodge", "/armour set who:Mira armour:padded proficient:false", "/condition add who:Mira name:concentrating")
	table.Says("/damage who:Mira amount:24", "DC 12", "lightweight")
	table.Do(":as ana")
	table.Refuses(":press Concentration", "someone else's")
	table.Do(":as bo")
	table.Says(":press Concentration", "DC 12", "disadvantage")
	table.Refuses(":press Concentration", "no longer due")
}

func TestDyingAndResting(t *testing.T) {
	table := fight(t, "/damage who:Brienne amount:50", ":as ana")
	table.Says("/encounter show", "[Death save]", "![Attack]")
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

func TestAmend(t *testing.T) {
	table := party(t)
	start := table.State()
	outcome := func(line string) string {
		a := table.Do(line).Result.Attacks[0]
		return fmt.Sprint(a.Outcome, " ", a.DR, " ", a.HP)
	}
	equal(t, "the attack", outcome("/attack attacker:Ogre target:Brienne roll:10 damage:10d1 slashing"), "absorbed 10 0")
	equal(t, "smitten", outcome("/amend extra-damage:8d1 radiant"), "reduced 12 6")
	table.Do(":as ana")
	equal(t, "halved", outcome("/amend halve:true"), "absorbed 9 0")
	table.Do(":press Amend")
	equal(t, "shielded", outcome(":choose Shield"), "avoided 0 0")
	equal(t, "the campaign after a miss", table.State(), strings.Replace(start, `"habits": {}`, "\"habits\": {\n  \"3\": {\n   \"last_used\": \"Greatclub\"\n  }\n }", 1))
	table.Do(":as gm")
	table.Refuses("/undo entry:4", "later change")
	table.Says("/log stats", "!stopped")

	first := table.Do("/attack attacker:Mira target:Ogre roll:20 sneak:yes").Result.Attacks[0].HP
	equal(t, "a critical with 2d1 more", table.Do("/amend extra-damage:2d1").Result.Attacks[0].HP, first+4)
	equal(t, "the new target's damage", table.Do("/amend target:Brienne").Result.Attacks[0].HP, first+4)
	equal(t, "the spared ogre", table.Creature("Ogre").HP, 59)
	table.Do("/heal who:Brienne amount:1")
	table.Refuses("/amend halve:true", "Something else has happened")

	table.Do("/attack target:Ogre to-hit:0 roll:15 damage:30 poison", "/monster edit who:Ogre hp:40")
	equal(t, "hit points within the new maximum", table.Do("/amend defence:20").Result.Creature.HP, 40)
}

func TestLog(t *testing.T) {
	table := fight(t, "/character edit who:Brienne name:=SUM(A1)", "/attack attacker:Ogre target:=SUM roll:7 damage:20 slashing", "/damage who:Mira amount:9", "/undo",
		"/attack attacker:Ogre target:Mira roll:19 damage:17 secret:true")
	table.Says("/log stats", "Ogre · dealt 18", "stopped: shield 7, armour 12")
	rows, err := csv.NewReader(strings.NewReader(string(table.Do("/log export").Files[0].Data))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "the attack's row", strings.Join(rows[len(rows)-3][7:], "|"), "attack|Ogre|'=SUM(A1)|Greatclub|reduced|7|13|1|9|7|12|0")
	equal(t, "the undone row", rows[len(rows)-2][4], "undone")
	table.Says("/encounter end", "after 1 round", "Ogre · dealt 1 ")
	table.Refuses(":press End turn", "over")
}

func TestArmourCompareShowsTheTwoClaims(t *testing.T) {
	table := tabletest.New(t, "/rules set ruleset:dodge", "/character create name:Ash level:5 hp:200 dex:14 str:17 armour:breastplate",
		"/monster add name:Brute ac:10 hp:9", "/weapon add who:Brute name:Maul to-hit:5 damage:50 bludgeoning",
		"/monster add name:Horde ac:10 hp:9", "/weapon add who:Horde name:Knife to-hit:5 damage:10 piercing")
	before := table.State()
	damage := func(line string) map[string]float64 {
		taken := map[string]float64{}
		for _, row := range table.Says(line, "worn now", "clunky").Result.Ranking {
			taken[row.Name] = row.MeanHP
		}
		return taken
	}
	if taken := damage("/armour compare against:Brute"); taken["no armour"] >= taken["plate"] || len(taken) != len(rules.Twelve)+1 {
		t.Errorf("against a heavy hitter: %v", taken)
	}
	if taken := damage("/armour compare against:Horde count:5"); taken["plate"] >= taken["no armour"] {
		t.Errorf("against a thousand cuts: %v", taken)
	}
	table.Says("/armour compare against:Brute", "Shed your armour")
	table.Says("/rules compare attacker:Horde target:Ash", "Plain fifth edition", "Dodge (in use)", "Evasion")
	equal(t, "privacy", table.Says("/odds attacker:Brute target:Ash", "To drop Ash", "Median").Private, true)
	table.Refuses("/odds target:Ash to-hit:5 damage:1000d1000", "limit")
	equal(t, "the campaign", table.State(), before)
}
