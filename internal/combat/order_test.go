package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

// printsAs compares two values as they are printed.
func printsAs(t *testing.T, what string, got, want any) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// turnOrder names the places of a scene's encounter, with a plus between those that share a turn.
func turnOrder(table *scene.Table) string { return orderIn(table.Game().Table.(*combat.Memory)) }

func orderIn(memory *combat.Memory) string {
	var text strings.Builder
	for i, place := range memory.Fight.Order {
		if place.Shares {
			text.WriteString(" + ")
		} else if i > 0 {
			text.WriteString(", ")
		}
		text.WriteString(memory.Creature(place.ID).Name)
		if place.Lair {
			text.WriteString("'s lair")
		}
	}
	return text.String()
}

func TestADelayedTurnComesLaterInTheSameRound(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ash, bo, orc := tb.hero("Ash", 9, rules.Gear{}), tb.hero("Bo", 9, rules.Gear{}), tb.foe("Orc", 9)
	tb.fight(ash, bo, orc)
	tb.do(&combat.Reorder{Channel: hall, Who: combat.IDs(ash), Before: orc.ID})
	tb.equal("the order", orderIn(&tb.Memory), "Bo, Ash, Orc")
	tb.equal("whose turn it is", tb.Current(tb.Fight).Name, "Bo")
	tb.equal("the turns", []string{tb.next(), tb.next(), tb.next()}, []string{"1 Ash", "1 Orc", "2 Bo"})

	tb.do(&combat.Reorder{Channel: hall, Who: combat.IDs(ash)})
	tb.equal("with one sent to the end", []string{tb.next(), tb.next()}, []string{"2 Orc", "2 Ash"})
	tb.refuses(&combat.Reorder{Channel: hall, Who: combat.IDs(ash), Before: ash.ID})
	outsider := tb.foe("Rat", 1)
	tb.refuses(&combat.Reorder{Channel: hall, Who: combat.IDs(outsider)})
	tb.refuses(&combat.Reorder{Channel: hall, Who: combat.IDs(ash), Before: outsider.ID})
}

func TestAGroupSharesATurnUntilTheFightIsWon(t *testing.T) {
	tb := newTable(t, rules.Plain)
	ash, one, two := tb.hero("Ash", 9, rules.Gear{}), tb.foe("Rat 1", 5), tb.foe("Rat 2", 5)
	tb.fight(ash)
	tb.equal("won with no foes", tb.Won(tb.Fight), false)
	tb.do(&combat.Join{Channel: hall, Who: combat.IDs(one, two), Group: true}, 7)
	tb.equal("the order", orderIn(&tb.Memory), "Ash, Rat 1 + Rat 2")
	tb.equal("their one initiative", []int{tb.Fight.Order[1].Initiative, tb.Fight.Order[2].Initiative}, []int{7, 7})
	tb.refuses(&combat.Join{Channel: hall, Who: combat.IDs(one, two)})

	tb.next()
	tb.equal("who acts first", tb.Current(tb.Fight).Name, "Rat 1")
	tb.do(swing(one, ash, "1"))
	tb.equal("and next", tb.Current(tb.Fight).Name, "Rat 2")
	tb.do(&combat.Leave{Who: combat.IDs(one)})
	tb.equal("the turn stays with the rest", tb.Fight.IsTurnOf(two.ID), true)
	tb.equal("won with one up", tb.Won(tb.Fight), false)
	tb.hurt(two, "5")
	tb.equal("won", tb.Won(tb.Fight), true)
	tb.do(&combat.End{Channel: hall})
	tb.equal("a seat afterwards", ash.Seat, rules.Seat{})
}

func TestAPlayThatNoCommandCouldHaveMadeIsRefused(t *testing.T) {
	for name, c := range map[string][2]combat.Action{ // a sound one, and one that is not
		"an attack's d20": {&combat.Attack{Target: 1, Roll: 20}, &combat.Attack{Target: 1, Roll: 21}},
		"a save's DC":     {&combat.Save{DC: 50}, &combat.Save{DC: 51}},
		"a death save":    {&combat.DeathSave{Who: 1, Roll: 1}, &combat.DeathSave{Who: 1, Roll: -1}},
		"a check's maker": {&combat.Check{Who: []rules.ID{1}}, &combat.Check{}},
		"a slot":          {&combat.Use{Slot: 9}, &combat.Use{Slot: -1}},
		"a form":          {&combat.Use{}, &combat.Use{Form: rules.New("Shade")}},
		"a delay":         {combat.Each{&combat.Reorder{Who: []rules.ID{1}}}, combat.Each{&combat.Reorder{}}},
	} {
		if err := combat.Record(c[0]).Validate(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if refusal.As(combat.Record(c[1]).Validate()) == nil {
			t.Errorf("%s: %+v was taken", name, c[1])
		}
	}
	for want, e := range map[string]combat.Encounter{
		"no channel": {}, "negative": {Channel: hall, Round: -1},
		"the limit is 100": {Channel: hall, Order: make([]combat.Place, 101)},
	} {
		if err := e.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("an encounter gave %v, want %q", err, want)
		}
	}
}
