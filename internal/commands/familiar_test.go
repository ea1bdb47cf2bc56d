package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestAReactionSavesTheFamiliarThatABlowSentAway(t *testing.T) {
	t.Parallel()
	const imp = "Imp\nTiny fiend\nArmor Class 10\nHit Points 10\nChallenge 1"
	table := tabletest.New(t, "/rules set ruleset:plain edition:2024", "/character create name:Foe hp:50", ":dice 3 15")
	table.Do("/monster import file:"+table.File([]byte(imp)), "/character create name:Hex class:warlock 5 owner:bo",
		"/feature add who:Hex name:Pact of the Chain", "/feature add who:Hex name:Investment of the Chain Master",
		"/cast who:Hex spell:Find Familiar choice:Imp", "/attack attacker:Foe target:Imp to-hit:5 damage:12 slashing")
	table.Do(":as ana")
	table.Refuses(":press Invested", "no longer on the table")
	table.Do(":as bo", ":press Invested")
	equal(t, "10 less half of 12", table.Creature("Imp").HP, 4)
}
