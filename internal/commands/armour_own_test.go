package commands_test

import (
	"testing"

	"gambeson/internal/testkit/tabletest"
)

func TestOwnArmourUnderEveryRuleset(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash dex:16", "/armour material name:Dragon Bone dr:13",
		"/armour define name:Elven Full Plate like:scale-mail dr:7 encumbrance:1 strength:12 block:6 type:suit "+
			"material:dragon bone",
		"/armour set armour:elven full plate shield:dragon-bone heavy-armour-master:true")
	for ruleset, want := range map[string]string{
		"house":   "dodge 10, shield 13/13, armour 20/16", // a suit, so Heavy Armour Master counts
		"dodge":   "dodge 16, armour/7",                   // medium, as scale mail is
		"evasion": "evasion 8, block 16",
		"plain":   "dodge 18",
	} {
		table.Do("/rules set ruleset:" + ruleset)
		equal(t, ruleset, layers(table.Creature("Ash")), want)
		table.Says("/armour list", "Elven full plate")
	}
	table.Do("/rules set ruleset:dodge")
	equal(t, "speed below its Strength", table.Creature("Ash").Speed, 20)
	table.Says("/armour define name:elven-full-plate strength:0", "STR 12) → DR 7")
	equal(t, "what was left out", layers(table.Creature("Ash")), "dodge 16, armour/7")
	table.Do("/armour set armour:suit material:dragon-bone reinforced:true")
	equal(t, "an own material counts as steel, and so as plate", layers(table.Creature("Ash")), "dodge 12, armour/13")
	table.Says(":complete /armour set armour:elv", "elven-full-plate")
	table.Says(":complete /character create shield:", "dragon-bone")
	table.Says(":complete /armour define material:", "dragon-bone")
}

func TestOneOfTheTwelveIsChangedAndRestored(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash armour:plate")
	table.Says("/armour define name:Plate Armor material:bronze reinforced:false", "armour AC 20, DR 9",
		"one round of Ogre")
	equal(t, "plate as changed", layers(table.Creature("Ash")), "dodge 10, armour 20/9")
	table.Says("/armour define name:plate dr:3", "is for the dodge rules")
	table.Says("/armour forget name:plate", "as the rules have it again", "!tuned")
	equal(t, "plate as restored", layers(table.Creature("Ash")), "dodge 10, armour 22/12")
	table.Refuses("/armour forget name:plate", "nothing to forget")
}

func TestOwnGearIsRefusedBadNames(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	for _, name := range []string{"natural", "suit", "none", "@everyone", "**a**", "https://a.b", "12"} {
		table.Refuses("/armour define name:" + name)
	}
	table.Refuses("/armour define name:coat material:stel", "steel")
	table.Refuses("/armour material name:Soft Metal dr:3", "dr.soft-metal")
	table.Do(":as ana")
	for _, line := range []string{"define name:coat", "material name:bone dr:1", "forget name:coat"} {
		table.Refuses("/armour "+line, "Only a GM")
	}
}

func TestGearInUseIsNotForgotten(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/armour material name:bone dr:4", "/armour define name:coat material:bone",
		"/character create name:Ash armour:coat", "/character create name:Bo shield:bone",
		"/monster add name:Guard ac:12 hp:9 armour:coat count:0")
	table.Refuses("/armour forget name:coat", "Ash and Guard in the bestiary")
	table.Refuses("/armour forget name:bone", "coat is made of bone")
	table.Do("/armour set who:Ash armour:none", "/monster forget name:Guard", "/armour forget name:coat")
	table.Refuses("/armour forget name:bone", "Bo")
	table.Do("/armour set who:Bo shield:none", "/armour forget name:bone")
	table.Says("/rules show", "Nothing departs")
}

// A campaign in which someone wears what the rules lack could be exported, and never imported.
func TestNoUndoLeavesAnyoneInUnknownArmour(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/armour define name:coat", "/character create name:Ash armour:coat")
	table.Refuses("/undo entry:1", "coat", "Ash")
	table.Do("/armour set armour:none", "/monster add name:Guard ac:12 hp:9 armour:coat count:0")
	table.Refuses("/undo entry:1", "coat", "Guard")
	table.Do("/monster forget name:Guard", "/undo entry:1")
	table.Refuses("/undo entry:3", "coat", "Ash")
	table.Refuses("/undo entry:S2", "coat", "Guard")
}
