package combat_test

import (
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

// recalled lists what the table was reminded of, by name.
func recalled(events []combat.Event) (names []string) {
	for _, e := range combat.Find[*combat.Reminded](events) {
		names = append(names, e.Name)
	}
	return names
}

func TestALongRestDoesNotHealOneThatCannotRegainHitPoints(t *testing.T) {
	table := scene.New(t, finn)
	table.Import("features:\n  Rot:\n    modifiers: {has: no-healing}\n")
	table.Do("/feature add who:Finn name:Rot", "/damage who:Finn amount:15")
	table.Says("/rest kind:long who:Finn", "Rot")
	wantHP(t, table, "Finn", 25)
}

func TestTheFrightenedAreWarnedOfMovingNearer(t *testing.T) {
	a := newArena(t, "12x5", "Wyn A1, Dummy E1", "/character create name:Wyn class:wizard 5 int:20", dummy)
	a.Do("/cast who:Wyn spell:Fear at:Dummy roll:1", "/encounter next")
	a.is("a warning on fleeing", strings.Contains(scene.Text(a.Do("/move who:Dummy to:F1")), "nearer"), false)
	a.Says("/move who:Dummy to:D1", "cannot willingly move nearer")
}

func TestSharedDamageIsRecalledAsItIsTaken(t *testing.T) {
	tb := newTable(t, rules.Plain)
	rug := tb.thing("**Share.** While it is grappling a creature, the thing takes only half the damage dealt to it, " +
		"and the creature that it holds takes the rest.")
	tb.equal("the reminders", recalled(tb.hurt(rug, "10")), []string{"Share"})
}
