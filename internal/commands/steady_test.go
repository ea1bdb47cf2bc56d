package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestInspirationMendsAConcentrationCheck(t *testing.T) {
	t.Parallel()
	for name, lines := range map[string][]string{
		"after damage": {"/damage who:Wyn amount:4", ":press Concentration", ":press Bardic Inspiration"},
		"typed":        {"/damage who:Wyn amount:4", ":press Concentration", "/amend with:Bardic Inspiration"},
		"after another failed save": {
			"/save targets:Wyn ability:dex dc:10 damage:4 fire", ":press Concentration", ":press Bardic Inspiration",
		},
		"after an attack": {
			"/attack attacker:Lia target:Wyn roll:19", ":press Concentration", ":press Bardic Inspiration",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			table := tabletest.New(t)
			table.Do(":dice 4 8", "/character create name:Wyn class:wizard 5 hp:30",
				"/character create name:Lia class:bard 5 cha:16 hp:30 weapon:dagger",
				"/cast spell:Blur who:Wyn", "/use ability:Bardic Inspiration who:Lia targets:Wyn")
			table.Do(lines[:2]...)
			equal(t, "effects at 8 against DC 10", len(table.Creature("Wyn").Conditions), 0)
			table.Says(lines[2], "12")
			table.Says("/condition remove who:Wyn name:concentrating", "Blur")
		})
	}
}

func TestAnUnplayedTraitSaysSo(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Do("/monster add name:Guard ac:10 hp:50",
		"/monster mend name:Guard text:Spell Storing. A wearer of its amulet can have it keep one spell.")
	table.Refuses("/use who:Guard ability:Spell Storing", "left to the table")
}
