package commands_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
)

// druidsFight has Ana's druid about to act, before an ogre and a mage.
func druidsFight(t *testing.T) *tabletest.Table {
	return tabletest.New(t, "/rules set ruleset:plain", ":as ana",
		"/character create name:Fenn class:druid 17 wis:16 hp:60",
		":as gm", "/monster spawn name:ogre", "/monster add name:Mage ac:12 hp:40",
		"/spell add name:Counterspell who:Mage", "/encounter start", "/encounter join who:Fenn initiative:20",
		"/encounter join who:Ogre, Mage initiative:1", "/encounter next", ":dice 3 10", ":as ana")
}

func summoned(table *tabletest.Table) (all []*rules.Creature) {
	return slices.DeleteFunc(table.Archive().Creatures, func(c *rules.Creature) bool { return !c.IsSummoned() })
}

func wantSummoned(t *testing.T, table *tabletest.Table, want int) {
	t.Helper()
	places := 0
	for _, e := range table.Archive().Encounters {
		places += len(e.Order)
	}
	if got := len(summoned(table)); got != want || places != 0 && places != 3+want {
		t.Fatalf("%d summoned, with %d in the order; want %d", got, places, want)
	}
}

func TestSummonsObeyTheirPlayerAndGoWithTheSpell(t *testing.T) {
	t.Parallel()
	table := druidsFight(t)
	before := table.State()
	table.Says("/cast spell:Conjure Animals choice:wolves", "Wolf 1 to Wolf 8", "11 HP", "initiative 12")
	if turn := table.Do("/encounter next"); turn.Ping != "ana" {
		t.Errorf("the wolves' turn pings %q", turn.Ping)
	}
	table.Says("/turn", "Wolf", "11/11")
	table.Says("/attack target:Ogre", "Wolf 1")
	table.Refuses("/armour set armour:plate who:Wolf 2", "only a GM")
	table.Do(":as bo")
	table.Refuses("/attack attacker:Wolf 2 target:Ogre", "obeys another player")
	table.Do(":as gm")
	table.Says("/damage who:Wolf 1 amount:20", "Gone: Wolf 1")
	wantSummoned(t, table, 7)
	table.Do("/encounter next")
	table.Says("/condition remove name:concentrating who:Fenn", "Gone: Wolf 2")
	wantSummoned(t, table, 0)
	table.Do("/undo")
	wantSummoned(t, table, 7)
	table.Do("/undo", "/undo", ":as ana", "/undo", "/undo", "/undo")
	if table.State() != before {
		t.Error("undoing it all leaves another table")
	}
}

func TestWhatIsSummonedIsReadFromTheChoice(t *testing.T) {
	t.Parallel()
	table := druidsFight(t)
	for line, want := range map[string]int{
		"Conjure Animals choice:3 Wolf": 3,
		"Conjure Animals":               8,
	} {
		table.Do("/cast spell:" + line)
		wantSummoned(t, table, want)
		table.Do("/undo")
	}
	for line, want := range map[string]string{
		"Conjure Animals choice:9 Wolf":      "8 of those at most",
		"Conjure Animals choice:0 Wolf":      "From 1 to 40",
		"Conjure Animals choice:Giant Eagle": "/monster import",
		"Conjure Animals choice:Wulf":        "Wolf",
		"Conjure Animals secret:true":        "cannot be secret",
	} {
		table.Refuses("/cast spell:"+line, want)
	}
}

func TestAmendingBringsSummonsBackOrTakesThemAway(t *testing.T) {
	t.Parallel()
	table := druidsFight(t)
	table.Do("/cast spell:Conjure Animals choice:Dire Wolf", ":as gm", "/amend with:Counterspell who:Mage free:true")
	wantSummoned(t, table, 0)
	table.Do("/undo")
	wantSummoned(t, table, 2)

	table.Do("/attack attacker:Ogre target:Fenn to-hit:0 damage:60")
	wantSummoned(t, table, 0)
	table.Do("/amend with:Shield who:Fenn free:true")
	wantSummoned(t, table, 2)

	table.Do("/attack attacker:Ogre target:Fenn to-hit:9 damage:30", "/attack attacker:Dire Wolf 1 target:Ogre",
		":press Concentration")
	wantSummoned(t, table, 0)
	if hp := table.Creature("Ogre").HP; hp != 59 {
		t.Errorf("a wolf that had gone has left the ogre %d hit points", hp)
	}
}

func TestAnElementalTurnsOnWhoeverLosesHoldOfIt(t *testing.T) {
	t.Parallel()
	table := druidsFight(t)
	table.Do("/cast spell:Conjure Elemental choice:Gargoyle", "/condition remove name:Conjure Elemental who:Fenn")
	wantSummoned(t, table, 0)
	table.Do("/undo")
	table.Says("/damage who:Fenn amount:60", "Out of control")
	table.Refuses("/attack attacker:Gargoyle target:Ogre", "only a GM")
}

func TestSummonsFollowTheirCasterIntoAFightAndAnExport(t *testing.T) {
	t.Parallel()
	table := druidsFight(t)
	table.Do(":as gm", "/encounter end", "/cast spell:Animate Dead who:Fenn", "/cast spell:Animate Dead who:Fenn")
	export, err := json.Marshal(table.Archive())
	if err != nil {
		t.Fatal(err)
	}
	table.Do("/campaign import file:"+table.File(export), ":press Confirm", "/encounter start", "/map use name:field")
	table.Says("/encounter join who:Fenn", "Skeleton and Skeleton 2")
	for _, c := range summoned(table) {
		if c.Seat.At == nil || c.Summoned.Player != "ana" || c.Side() != rules.Party {
			t.Errorf("%s: %+v, %+v", c.Name, c.Seat, c.Summoned)
		}
	}
	table.Do("/encounter join who:Ogre")
	table.Says("/forecast fight fights:100", "Skeleton")
	table.Do("/character delete who:Fenn")
	if left := summoned(table); len(left) > 0 {
		t.Errorf("%s outlasts its summoner", left[0].Name)
	}
}

func TestAHomebrewBlockGrowsWithItsSlot(t *testing.T) {
	t.Parallel()
	table := druidsFight(t)
	table.Do(":as gm")
	table.Import(strings.Join([]string{"spells:", "  Call Moth:", "    level: 2", "    targets: self",
		"    choices: [grey, gold]", "    do:", "      summon: 1", "      block: |", "        Moth",
		"        Small beast",
		"        AC {11 + slot}", "        HP {20 + 5 per slot}", "        Actions",
		"        [grey] Brush. {hit} to hit, {1d8 + slot} cold", "        [gold] Flare. {hit} to hit, 1 fire"}, "\n"))
	table.Do("/cast spell:Call Moth who:Fenn level:4")
	table.Says("/monster show who:Moth", "AC 15", "30/30", "+9 to hit, 1d8+4 cold", "!Flare")
}

func TestSummoningByTapping(t *testing.T) {
	t.Parallel()
	table := druidsFight(t)
	table.Do("/character edit edition:2024", "/spell add name:Summon Dragon", "/turn", ":choose Summon Dragon")
	table.Do(":choose Cold", ":press Cast")
	wantSummoned(t, table, 1)
	if dragon := summoned(table)[0]; dragon.Edition != rules.Edition2024 || dragon.MaxHP != 50 {
		t.Errorf("the dragon is of %s, with %d hit points", dragon.Edition, dragon.MaxHP)
	}
	table.Says(":press End turn", "Draconic Spirit's turn")
}

func TestThePanelOutlivesASummonedCreature(t *testing.T) {
	t.Parallel()
	const stove = "Stove\nAC 5\nHP 90\nTraits\nHeated Body. A creature that touches the stove or " +
		"hits it with a melee attack while within 5 feet of it takes 70 (20d6) fire damage."
	for _, taps := range [][]string{{":press Bite"}, {":choose Only Wolf 2", ":press Bite"}} {
		table := druidsFight(t)
		table.Do(":as gm", "/monster import file:"+table.File([]byte(stove)), "/monster spawn name:Stove",
			"/encounter join who:Stove initiative:1", ":as ana", "/cast spell:Conjure Animals choice:3 Wolf",
			"/encounter next", "/turn", ":choose Stove")
		table.Do(taps...)
		if left := len(summoned(table)); left != len(taps) { // the last of a group stays until its turn ends
			t.Errorf("%d wolves are left after %v", left, taps)
		}
	}
}
