package commands_test

import (
	"fmt"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestALevelBringsItsHitPoints(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Finn class:fighter 5 con:14 hp:50", "/damage who:Finn amount:10")
	for _, c := range [][2]string{
		{"level:6", "48/58"},
		{"class:fighter 6, wizard 1", "54/64"},
		{"class:fighter 6", "48/58"},
		{"level:8 con:16", "72/82"}, // two levels of 9, and 1 for each of the six before
		{"level:9 hp:95", "85/95"},
		{"speed:35", "85/95"},
	} {
		finn := table.Do("/character edit " + c[0]).Result.Creature
		equal(t, c[0], fmt.Sprintf("%d/%d", finn.HP, finn.MaxHP), c[1])
	}
}

func TestALevelOffersItsChoices(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, ":as ana", "/character create name:Finn class:ranger 2 dex:19 con:13")
	table.Says("/character edit level:8", "Ranger Archetype", "2 times", "Extra Attack", "of level 2")
	table.Do(":as bob")
	table.Refuses(":press Hunter", "someone else's")
	table.Do(":as ana", ":press Hunter", ":press Colossus Slayer", ":press Archery")
	table.Refuses(":press Dueling", "already")
	table.Refuses(":choose DEX", "cannot pass 20")
	table.Says(":choose DEX, CON", "DEX 19 → 20", "CON 13 → 14", "HP 60 → 68")
	table.Says(":choose WIS", "WIS 10 → 12", "!To choose")
	table.Refuses(":choose WIS", "answered already")
	table.Says("/feature list", "Colossus Slayer", "Archery")
	table.Says("/character edit level:9", "!Ability scores")

	table.Do("/character create name:Odo class:fighter 5")
	table.Says("/character edit who:Odo level:6", "Ability scores")
	table.Do("/undo")
	table.Refuses(":choose STR", "out of date")
}

func TestTheEndOfAFightGivesItsXP(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Finn", "/character create name:Odo",
		"/monster spawn name:goblin count:3", "/monster spawn name:ogre", "/monster add name:Dummy ac:10 hp:5",
		"/encounter start", "/encounter join who:Finn, Odo, Goblin, Ogre, Dummy",
		"/damage who:Goblin 1, Goblin 2, Ogre, Dummy amount:200")
	table.Says("/encounter end", "550, or 275 each for 2", "1 foe with no rating")
}
