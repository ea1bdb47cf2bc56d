package commands_test

import (
	"math"
	"slices"
	"testing"

	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// ranked returns the mean damage that a comparison gives for one armour.
func ranked(t *testing.T, reply view.Reply, armour string) float64 {
	t.Helper()
	i := slices.IndexFunc(reply.Result.Ranking, func(r view.RankResult) bool { return r.Name == armour })
	if i < 0 {
		t.Fatalf("%s is not in the ranking: %v", armour, reply.Result.Ranking)
	}
	return math.Round(reply.Result.Ranking[i].MeanHP*1e6) / 1e6
}

func TestArmourCompareSaysWhatAnArmourCosts(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set ruleset:dodge", "/monster spawn name:goblin",
		"/character create name:Vex level:5 hp:33 str:10 dex:18 armour:studded-leather")
	table.Says("/armour compare against:Goblin", "!Wear plate", "Its price: disadvantage on DEX checks and initiative")
	table.Says("/armour compare against:Troll", "Plate would let through only", "10 ft of speed, as it needs STR 17",
		"dodge 15 → 12")

	table.Do("/character edit class:rogue", "/rules set ruleset:house")
	table.Says("/armour compare against:Troll", "Stay as you are: nothing that suits you",
		"heavy armour, which the class does not give",
		"dodge 14 → 10", "stagger 1.8 → 6.2")
	table.Do("/character edit class:fighter")
	table.Says("/armour compare against:Troll", "Wear reinforced steel suit (plate)", "/armour set armour:plate",
		"!proficiency")
	table.Do("/character edit class:monk", "/armour set armour:monk")
	table.Says("/armour compare against:Troll", "Stay as you are", "Martial Arts")
}

func TestArmourCompareTakesAHorde(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set ruleset:layered", "/character create name:Ash hp:10")
	one := ranked(t, table.Do("/armour compare against:Troll"), "steel suit")
	horde := table.Says("/armour compare against:Troll count:20", "20 Bite, 40 Claw", "from 20 × Troll")
	equal(t, "twenty trolls, in trolls", math.Round(ranked(t, horde, "steel suit")/one*1000), 20_000)
	table.Do("/rules set ruleset:house", "/character edit hp:1000000")
	table.Says("/armour compare against:Troll count:20", "Wear", "!rounds survived")
}

func TestArmourCompareCountsBreaths(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules set ruleset:dodge", "/character create name:Ash level:7 hp:99 str:18",
		"/monster add name:Wyrm ac:10 hp:9",
		"/spell add who:Wyrm name:Flame save:dex dc:11 half:true damage:20 fire")
	equal(t, "half fail for 20, and half pass for 10", ranked(t, table.Do("/armour compare against:Wyrm"), "plate"), 15)
	table.Do("/weapon add who:Wyrm name:Bite to-hit:5 damage:9 piercing")
	table.Says("/armour compare against:Wyrm", "Or its Flame: 15.0 damage in any armour")

	table.Do("/spell add who:Wyrm name:Shards save:dex dc:11 half:true weapon-like:true damage:30 piercing")
	table.Says("/armour compare against:Wyrm", "Or its Shards: 22.5 damage now, and 12.5 after the change")
	table.Says(":complete /armour compare against:Wyrm with:", "Bite", "Shards")
	equal(t, "two breaths, less DR 10",
		ranked(t, table.Do("/armour compare against:Wyrm with:Shards count:2"), "plate"), 25)
	table.Do("/feature add who:Ash name:Evasion")
	equal(t, "half fail for 10, and half pass for 0",
		ranked(t, table.Do("/armour compare against:Wyrm with:Flame"), "plate"), 5)
}

func TestArmourCompareHasTheTablesOwnArmour(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash hp:99", "/armour material name:dragonbone dr:30",
		"/armour define name:wyrmplate like:plate dr:30 strength:0 material:dragonbone")
	for _, ruleset := range []string{"house", "dodge"} {
		table.Do("/rules set ruleset:" + ruleset)
		reply := table.Says("/armour compare against:Ogre", "Wear wyrmplate", "/armour set armour:wyrmplate")
		equal(t, "the best under "+ruleset, reply.Result.Ranking[0].Name, "wyrmplate")
	}
}

func TestArmourCompareKeepsTheBestiarySecret(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash hp:99 owner:ana", "/monster add name:Villain ac:10 hp:9",
		"/weapon add who:Villain name:Soulreaver to-hit:7 damage:3d12 necrotic",
		"/spell add who:Villain name:Doom save:wis dc:15 damage:9d9",
		"/monster edit who:Villain file:true", "/monster remove who:Villain")
	secrets := []string{"!Soulreaver", "!Doom", "!3d12", "!necrotic"}
	table.Says("/armour compare against:Villain who:Ash", "Soulreaver", "Doom")
	table.Says("/armour compare against:Villain who:Ash public:true", secrets...)
	table.Do(":as ana")
	table.Refuses("/armour compare against:Villain", secrets...)
	table.Says(":complete /armour compare against:Villain with:", secrets...)
	table.Refuses("/armour compare against:Villain with:s", secrets...)
	table.Says("/armour compare against:Ogre", "Greatclub")
}
