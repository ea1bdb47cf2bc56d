package combat_test

import (
	"slices"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

// druidsFight has a druid about to act, before an ogre and a mage. Every die shows 3, and every d20 10.
func druidsFight(t *testing.T) *scene.Table {
	return scene.New(t, "/rules set ruleset:plain", "/character create name:Fenn class:druid 17 wis:16 hp:60",
		"/monster spawn name:ogre", "/monster add name:Mage ac:12 hp:40", "/spell add name:Counterspell who:Mage",
		"/encounter start", "/encounter join who:Fenn initiative:20", "/encounter join who:Ogre, Mage initiative:1",
		"/encounter next", ":dice 3 10")
}

const direWolves = "/cast who:Fenn spell:Conjure Animals choice:Dire Wolf"

// wantSummoned checks how many are on the table, and that each has a place in the order.
func wantSummoned(t *testing.T, table *scene.Table, want int) {
	t.Helper()
	memory := table.Game().Table.(*combat.Memory)
	summoned := slices.DeleteFunc(memory.Present(), func(c *rules.Creature) bool { return !c.IsSummoned() })
	if len(summoned) != want || len(memory.Fight.Order) != 3+want {
		t.Fatalf("%d summoned, with %d in the order; want %d", len(summoned), len(memory.Fight.Order), want)
	}
}

func TestHowManyAreSummoned(t *testing.T) {
	table := druidsFight(t)
	for line, want := range map[string]int{
		"Conjure Animals choice:Dire Wolf":          2,
		"Conjure Animals choice:Black Bear level:7": 12,
		"Conjure Animals":                           8,
		"Giant Insect":                              3,
		"Animate Dead level:5 choice:Zombie":        5,
		"Animate Objects choice:large level:6":      3,
		"Create Undead choice:Wight level:9":        3,
	} {
		table.Do("/cast who:Fenn spell:" + line)
		wantSummoned(t, table, want)
		table.Do("/undo")
	}
	for line, want := range map[string]string{
		"Conjure Animals choice:Ogre": "type beast",
		"Create Undead choice:Wight":  "at that level",
		"Animate Dead choice:Ghoul":   "Skeleton or Zombie",
	} {
		table.Refuses("/cast who:Fenn spell:"+line, want)
	}
}

func TestSummonsActAsOneGroupAndGoWhenTheyDropOrTheSpellEnds(t *testing.T) {
	table := druidsFight(t)
	table.Says(direWolves, "initiative 12")                                                   // 10, and DEX 15
	printsAs(t, "the order", turnOrder(table), "Fenn, Dire Wolf 1 + Dire Wolf 2, Mage, Ogre") // a tie goes by DEX
	printsAs(t, "their side", table.Find("Dire Wolf 2").Side(), rules.Party)
	table.Says("/damage who:Dire Wolf 1 amount:37", "Gone: Dire Wolf 1")
	wantSummoned(t, table, 1)
	table.Says("/condition remove name:concentrating who:Fenn", "Gone: Dire Wolf 2")
	wantSummoned(t, table, 0)
}

func TestTheLastOfAGroupStaysUntilItsTurnEnds(t *testing.T) {
	table := druidsFight(t)
	table.Do(direWolves, "/encounter next", "/condition remove name:concentrating who:Fenn")
	wantSummoned(t, table, 1)
	table.Says("/encounter next", "Gone: Dire Wolf 2")
	wantSummoned(t, table, 0)
}

func TestAnAmendmentBringsSummonsBackOrTakesThemAway(t *testing.T) {
	table := druidsFight(t)
	table.Do(direWolves, "/amend with:Counterspell who:Mage free:true")
	wantSummoned(t, table, 0)
	table.Do("/undo", "/attack attacker:Ogre target:Fenn to-hit:0 damage:60")
	wantSummoned(t, table, 0)
	table.Do("/amend with:Shield who:Fenn free:true")
	wantSummoned(t, table, 2)
}

func TestAnElementalChangesSidesWhenConcentrationBreaks(t *testing.T) {
	table := druidsFight(t)
	table.Do("/cast who:Fenn spell:Conjure Elemental choice:Gargoyle", "/damage who:Fenn amount:60")
	gargoyle := table.Find("Gargoyle")
	printsAs(t, "its side, and whether it is held", []any{gargoyle.Side(), gargoyle.IsSummoned()},
		[]any{rules.Foes, false})
}

func TestSummonsJoinAFightWithTheirCaster(t *testing.T) {
	table := druidsFight(t)
	table.Do("/encounter end", "/cast who:Fenn spell:Animate Dead", "/cast who:Fenn spell:Animate Dead",
		"/encounter start", "/encounter join who:Fenn initiative:20")
	printsAs(t, "the order", turnOrder(table), "Fenn, Skeleton + Skeleton 2")
}

func TestSummonsAppearWhereTheyAreSent(t *testing.T) {
	table := druidsFight(t)
	table.Refuses(direWolves+" at:H4", "not on a map")
	table.Do("/map use name:20x20", "/map place who:Fenn at:C4")
	table.Refuses(direWolves+" at:R4", "reaches 60")
	table.Do("/cast who:Fenn spell:Animate Dead at:E4")
	printsAs(t, "its square", table.Find("Skeleton").Seat.At.Square, "E4")
}
