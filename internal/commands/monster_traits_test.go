package commands_test

import (
	"slices"
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestTheSheetShowsWhatWasRead(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	table.Says("/monster show entry:Wolf", "2d4+2 piercing; DC 11 STR or prone")
	table.Says("/monster show entry:Wyvern", "DC 15 CON or 7d6 poison (half if saved)")
	table.Says("/monster show entry:Adult Red Dragon", "Bite, 2 Claw, and it may use Frightful Presence",
		"legendary, costs 2); prone")
}

func TestOnlyAGMGoesAheadOnAnUnfitTarget(t *testing.T) {
	t.Parallel()
	const thing = "Thing\nLarge beast\nArmor Class 10\nHit Points 50\nChallenge 1\nActions\n" +
		"**Stomp.** Melee Attack: +5, reach 5 ft., one prone creature. Hit: 1d6 + 2 bludgeoning."
	table := tabletest.New(t, "/rules set ruleset:plain", "/character create name:Hero hp:100", ":dice 3 10")
	table.Do("/monster import file:"+table.File([]byte(thing)), "/monster spawn name:Thing", "/encounter start",
		"/encounter join who:Hero initiative:15", "/encounter join who:Thing initiative:10", "/encounter next")
	const stomp = "/attack attacker:Thing target:Hero with:Stomp"
	table.Refuses(stomp, "not prone")
	equal(t, "refused", table.Creature("Hero").HP, 100)
	table.Do(":press Do it anyway")
	equal(t, "done anyway", table.Creature("Hero").HP, 95)
	table.Do("/amend extra-damage:2")
	equal(t, "amended", table.Creature("Hero").HP, 93)

	table.Do("/character create name:Fenn class:druid 2 owner:bo", "/feature add who:Fenn name:Circle Forms",
		"/use who:Fenn ability:Wild Shape choice:Thing")
	table.Do(":as bo")
	table.Refuses("/attack target:Hero with:Stomp", "not prone")
	if buttons, _ := table.OnOffer(); slices.Contains(buttons, "Do it anyway") {
		t.Error("a player is offered to go ahead")
	}
}
