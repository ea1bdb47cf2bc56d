package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestARefusalCarriesTheButtonThatMendsIt(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Refuses("/encounter next", "[Start an encounter]")
	table.Do(":press Start an encounter", ":as ana")
	table.Refuses(":press Join", "[Ready-made character]")
	table.Do(":press Ready-made character", ":choose Monk", ":press Take Suri", ":press Join")
	table.Refuses("/attack target:goblin", "!Meet some goblins")
	table.Do(":as gm")
	table.Refuses(":press Add monsters", "[Meet some goblins]")
	table.Do(":press Meet some goblins")
	table.Tracks("Suri", "Goblin ×2")
}

func TestAPlayerIsNotOfferedAGMsButton(t *testing.T) {
	t.Parallel()
	tabletest.New(t, ":as ana").Refuses("/encounter show", "![")
}

func TestASlipIsPutRightByATap(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, "/monster spawn name:goblin count:2", ":as ana")
	table.Refuses("/attack target:gob roll:1", "[Goblin 1] [Goblin 2]")
	table.Says(":press Goblin 2", "Brienne → Goblin 2 · Natural 1")
	table.Refuses(":press Goblin 1", "has been used")

	table.Refuses("/damage who:Orc, Breinne amount:3", "[Brienne]")
	table.Do(":press Brienne")
	equal(t, "the hit points of both", [2]int{table.Creature("Orc").HP, table.Creature("Brienne").HP}, [2]int{197, 141})
}

func TestARetryIsItsOwnUsersAndChecksRightsAgain(t *testing.T) {
	t.Parallel()
	table := knightAndOrc(t, ":as bo")
	table.Refuses("/armour set who:Breinne armour:leather", "[Brienne]")
	table.Do(":as ana")
	table.Refuses(":press Brienne", "out of date")
	table.Do(":as bo")
	table.Refuses(":press Brienne", "someone else's character")
}

func TestASpellWithNoSlotCanBeCastAnyway(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/setup class:paladin level:2", "/cast spell:Bless", "/cast spell:Bless")
	table.Refuses("/cast spell:Bless", "no slot", "[Use it anyway]")
	table.Says(":press Use it anyway", "casts Bless", "Nothing spent")
	table.Refuses("/cast spell:Bless")
	table.Restart()
	table.Refuses(":press Use it anyway", "out of date")
}
