package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/testkit/soak"
	"gambeson/internal/testkit/tabletest"
)

func TestUndoNeverLeavesATrueFormInForgottenArmour(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Dru class:druid 9", "/armour define name:barkmail like:hide",
		"/armour set who:Dru armour:barkmail", "/use who:Dru ability:Wild Shape choice:Wolf")
	table.Refuses("/armour forget name:barkmail", "Dru")
	table.Refuses("/undo entry:2", "Dru")
	table.Do("/character delete who:Dru", "/armour forget name:barkmail")
	table.Refuses("/undo entry:5", "Dru", "Define it again")
	table.Do("/undo", "/undo")

	export := string(table.Do("/campaign export").Files[0].Data)
	table.Do("/campaign import file:" + table.File([]byte(export)))
	edited := strings.Replace(export, `"armour":"barkmail"`, `"armour":"leafmail"`, 1)
	table.Refuses("/campaign import file:"+table.File([]byte(edited)), "Dru", "leafmail")
}

func TestTheLargestRemovalCanBeUndone(t *testing.T) {
	soak.Only(t)
	t.Parallel()
	block := "Tome\nLarge construct\nArmor Class 12\nHit Points 30\nSpeed 30 ft.\n" +
		"STR 10 DEX 10 CON 10 INT 10 WIS 10 CHA 10\nChallenge 1\n"
	for page := range 40 {
		block += fmt.Sprintf("Page %d. %s\n", page+1, strings.Repeat("A tome (old, dog-eared, half-burnt) hums. ", 8))
	}
	table := tabletest.New(t)
	table.Do("/monster import file:" + table.File([]byte(block)))
	seated := 0
	for { // until there are too many to take in at once
		table.Do("/monster spawn name:Tome count:20")
		if table.Try("/monster list").Refused {
			table.Do("/undo")
			break
		}
		seated += 20
	}
	table.Do("/monster remove who:Tome", "/undo")
	equal(t, "the tomes that are back", len(table.Archive().Creatures), seated)
}

func TestUndoRevivesNoFightInAChannelThatHasMoved(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash", "/encounter start", "/encounter join who:Ash",
		"/encounter end", "/campaign create name:Side", ":channel cellar")
	table.Refuses("/undo entry:4", "another campaign", "/campaign use")
	table.Do(":channel table", "/campaign use name:main", "/undo entry:4")
	table.Says("/encounter show", "Ash")
}

func TestARestoredFightWaitsForItsChannel(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash", "/encounter start", "/encounter join who:Ash",
		"/campaign reset", ":press Confirm", "/campaign create name:Side", ":channel cellar", "/campaign restore")
	table.Says(":press Confirm", "table", "waits until")
	table.Do(":channel table", "/campaign use name:main")
	table.Says("/encounter show", "Ash")
}
