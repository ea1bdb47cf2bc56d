package combat_test

import (
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/scene"
)

func TestSqueezingHindersIn2014Alone(t *testing.T) {
	for edition, want := range map[string][3]rules.Mode{
		"2014": {rules.Disadvantage, rules.Advantage, rules.Disadvantage}, "2024": {},
	} {
		table := fieldOf(t, edition, "8x1", "Wyn A1"+mage, "Ogre B1")
		table.Find("Ogre").Size = "large"
		g, ogre, wyn := table.Game(), table.Find("Ogre"), table.Find("Wyn")
		mode := func(attacker, target *rules.Creature) rules.Mode {
			events, _ := g.Do(&combat.Attack{Attacker: attacker.ID, Target: target.ID})
			return combat.Find[*combat.Attacked](events)[0].Roll.Circumstances.Mode()
		}
		got := [3]rules.Mode{mode(ogre, wyn), mode(wyn, ogre)}
		events, _ := g.Do(&combat.Save{Targets: combat.IDs(ogre), Ability: rules.DEX, DC: 10})
		got[2] = combat.Find[*combat.Saved](events)[0].Check.Circumstances.Mode()
		if got != want {
			t.Errorf("in %s its attack, one on it and its save have %q, and should have %q", edition, got, want)
		}
	}
}

func TestOneOnAnotherPlaneLeavesItsSquareAndComesBackBesideIt(t *testing.T) {
	table := battlefield(t, "8x1", "Wyn A1"+mage, "Orc C1", "Elf E1")
	table.Do("/cast spell:Maze who:Wyn targets:Orc")
	if got := table.Do("/cast spell:Fire Bolt who:Wyn targets:Elf roll:1").Result.Attacks[0].Cover; got != "" {
		t.Errorf("it gives %s cover", got)
	}
	left(t, table, "/move who:Wyn to:C1", 20)
	table.Do("/condition remove who:Wyn name:concentrating")
	standing(t, table, "Orc D1 100")
	table.Do("/cast spell:Resilient Sphere who:Wyn targets:Orc")
	table.Refuses("/move who:Wyn to:D1", "in the way")
}

func TestFeatsThatTurnOnWhereCreaturesStand(t *testing.T) {
	table := battlefield(t, "14x1", "Finn A1 class:fighter 5", "Foe H1")
	table.Do("/feature add who:Finn name:Mobile, Polearm Master, Mage Slayer", "/weapon add who:Finn name:Glaive")
	table.Do("/map paint squares:B1:C1 as:rough")
	left(t, table, "/move who:Finn to:B1", 30)
	left(t, table, "/move who:Finn to:C1 dash:true", 65)

	g, finn, foe := table.Game(), table.Find("Finn"), table.Find("Foe")
	for _, step := range []struct {
		to     int
		offers int
	}{{5, 0}, {4, 1}, {3, 0}} {
		to := foe.Seat.At.Square
		to.X = step.to
		events, err := g.Do(&combat.Walk{Who: foe.ID, To: &to})
		if got := len(combat.Find[*combat.Offered](events)); err != nil || got != step.offers {
			t.Errorf("a step to %s offers %d attacks, and should offer %d: %v", to, got, step.offers, err)
		}
		for _, e := range combat.Find[*combat.Moved](events) {
			events, _ = g.Do(&combat.Use{Who: foe.ID, Name: "Sacred Flame", Spell: true, Targets: combat.IDs(finn)})
			mode := combat.Find[*combat.Saved](events)[0].Check.Circumstances.Mode()
			if (mode == rules.Advantage) != (step.to == 3) {
				t.Errorf("against a spell from %s, the save has %q", e.Path[len(e.Path)-1].Square, mode)
			}
		}
	}
}

func TestAJumpOf2024AddsTwentyFeetToEachTurn(t *testing.T) {
	table := fieldOf(t, "2024", "30x1", "Wyn A1"+mage)
	table.Do("/cast spell:Jump who:Wyn")
	left(t, table, "/move who:Wyn to:B1", 45)
	table.Do("/encounter next")
	left(t, table, "/move who:Wyn to:C1", 45)
}

func TestAFamiliarDeliversATouchWithItsReaction(t *testing.T) {
	inBothEditions(t, "14x1", []string{"Wyn A1" + mage, "Orc K1"}, func(t *testing.T, table *scene.Table) {
		table.Do("/cast spell:Find Familiar who:Wyn choice:Owl")
		table.Refuses("/cast spell:Shocking Grasp who:Wyn targets:Orc", "50 ft away")
		table.Do("/map place who:Owl at:J1", "/cast spell:Shocking Grasp who:Wyn targets:Orc roll:15")
		standing(t, table, "Orc K1 92")
		table.Refuses("/cast spell:Shocking Grasp who:Wyn targets:Orc", "50 ft away")
	})
}

func TestALargeCreatureGoesFurtherSoAsNotToSqueeze(t *testing.T) {
	table := battlefield(t, "10x6", "Ogre A3", "Elf F3"+mage)
	table.Find("Ogre").Size = "large"
	table.Do("/map paint squares:E2, E4 as:wall", "/move who:Ogre to:Elf")
	ogre := table.Find("Ogre")
	if box := table.Game().BoardOf(ogre).Box(ogre); box.Size != 2 {
		t.Errorf("it squeezes at %s", box.Square)
	}
}

func TestAHalflingOf2024HidesBehindALargerCreature(t *testing.T) {
	table := fieldOf(t, "2024", "9x1", "Pip A1 class:rogue 1", "Finn B1 class:fighter 1", "Orc H1")
	table.Find("Pip").Size = "small"
	table.Refuses("/use who:Pip ability:Hide", "plain view")
	table.Do("/feature add who:Pip name:Halfling", "/use who:Pip ability:Hide")
}

func TestALeapAddsItsLengthLessItsCostAndAnAbductorDragsAtFullSpeed(t *testing.T) {
	table := duel(t, "**Abduct.** It needn't spend extra movement to move a creature it is grappling.", bite(""),
		"Bonus Actions\n**Leap.** It jumps up to 30 feet by spending 10 feet of movement.")
	table.Do("/map use name:30x4", "/map place who:Hero at:A1", "/map place who:Thing at:B1", turnEnds)
	table.Do("/use who:Thing ability:Grapple targets:Hero roll:20", "/use who:Thing ability:Leap")
	left(t, table, "/move who:Thing to:F1", 30)
	standing(t, table, "Hero E1 100")
}
