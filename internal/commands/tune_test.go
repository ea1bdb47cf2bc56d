package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/console"
	"gambeson/internal/rules"
	"gambeson/internal/testkit/tabletest"
	"gambeson/internal/view"
)

// layers writes a defence as "dodge 12, armour 19/12": each layer's number, and its DR.
func layers(c *view.CreatureResult) string {
	var all []string
	for _, l := range c.Defence {
		text := string(l.Layer)
		if l.Below != nil {
			text += fmt.Sprint(" ", *l.Below)
		}
		if l.DR > 0 {
			text += fmt.Sprint("/", l.DR)
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

// Ash has DEX +4 and a proficiency bonus of 2. explains and lists are what /rules explain and /armour list must then
// say.
var tunedDefences = []struct{ name, value, ruleset, gear, want, explains, lists string }{
	{"dodge.base", "13", "dodge", "armour:none", "dodge 19", "= 13 + DEX", ""},
	{"dodge.shield", "5", "dodge", "armour:plate shield:wood", "dodge 16, armour/10", "+5 with a shield", "+5 Dodge"},
	{"layered.base", "8", "house", "natural:3", "dodge 12, armour 15/3", "", "armour AC 8 + DEX + N"},
	{"layered.shield", "6", "layered", "shield:wood", "dodge 14, shield 20/7", "dodge AC + 6", "dodge AC + 6"},
	{"layered.shield-armour", "2", "layered", "armour:plate shield:wood", "dodge 10, shield 13/7, armour 24/12",
		"A shield adds 2", ""},
	{"layered.cuirass", "11", "layered", "armour:leather", "dodge 14, armour 15/6", "11 for a cuirass", "armour AC 11"},
	{"layered.hauberk", "15", "layered", "armour:hauberk", "dodge 12, armour 17/12", "15 for a hauberk",
		"armour AC 15"},
	{"layered.suit", "25", "layered", "armour:splint", "dodge 10, armour 25/12", "25 for a suit", "armour AC 25"},
	{"layered.reinforced", "5", "layered", "armour:plate", "dodge 10, armour 25/12", "+5 if reinforced",
		"+5 armour AC"},
	{"layered.hauberk-dex", "3", "layered", "armour:hauberk", "dodge 13, armour 20/12", "at most +3", "at most 3"},
	{"layered.natural-percent", "50", "house", "natural:5 dr-bonus:1", "dodge 14, armour 19/3", "", "DR 50% of N"},
	{"dr.steel", "20", "layered", "armour:suit shield:steel", "dodge 10, shield 13/20, armour 20/20", "steel 20",
		"Steel DR 20"},
	{"dr.bronze", "1", "layered", "armour:suit material:bronze shield:bronze", "dodge 10, shield 13/1, armour 20/1",
		"bronze 1,", "Bronze DR 1"},
	{"dr.wood", "0", "layered", "shield:wood", "dodge 14", "wood 0", "Wood DR 0"},
	{"dr.soft-metal", "2", "layered", "shield:soft-metal", "dodge 14, shield 17/2", "soft-metal 2", "Soft-metal DR 2"},
	{"dr.leather", "3", "layered", "armour:leather", "dodge 14, armour 18/3", "leather has DR 3", "Leather DR 3"},
	{"dr.cloth", "8", "layered", "armour:padded", "dodge 14, armour 18/8", "cloth 8", "Cloth DR 8"},
	{"evasion.base", "9", "evasion", "armour:plate", "evasion 15, block 23", "= 9 + size", ""},
	{"evasion.shield", "4", "evasion", "shield:wood", "evasion 11, block 15", "4 for a shield", "+4 Block"},
	{"evasion.size", "5", "evasion", "armour:plate", "evasion 14, block 22", "size counts 5", ""},
}

func TestEachTunedNumberReachesTheDefenceAndTheWords(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash dex:18 size:small")
	for _, c := range tunedDefences {
		before := layers(table.Do("/rules set ruleset:"+c.ruleset, "/armour set armour:none shield:none dr-bonus:0",
			"/armour set "+c.gear).Result.Creature)
		table.Says("/rules tune name:"+c.name+" value:"+c.value, "→ "+c.value, "rules, tuned")
		equal(t, c.name, layers(table.Creature("Ash")), c.want)
		table.Says("/rules explain", c.explains, "tuned")
		table.Says("/armour list", c.lists, "tuned")
		table.Says("/rules show", c.name)
		table.Says("/rules tune name:"+c.name+" value:default", "That is the default", "!rules, tuned")
		equal(t, c.name+" restored", layers(table.Creature("Ash")), before)
	}
}

// A blow is against plate and a steel shield, and every die shows 2. want is its outcome, DR, damage and stagger.
var tunedBlows = []struct{ tuning, ruleset, blow, want, explains string }{
	{"house.stagger-percent value:150", "house", "roll:15 damage:7 slashing", "absorbed 7 0 10", "150% of"},
	{"house.stagger-percent value:0", "house", "roll:15 damage:20 slashing", "reduced 12 8 0", "0% of"},
	{"minimum-damage value:3", "house", "roll:15 damage:9 slashing", "reduced 6 3 3", "less than 3 damage"},
	{"minimum-damage value:3", "house", "roll:15 damage:2 slashing", "hit 0 2 0", ""},
	{"minimum-damage value:3", "house", "roll:11 damage:9 slashing + 2 psychic", "reduced 8 3 4", ""},
	{"dr-ignores value:none", "house", "roll:15 damage:20 psychic", "reduced 12 8 0",
		"DR does not stop ethereal damage"},
	{"dr-ignores value:none", "dodge", "roll:15 damage:20 psychic ethereal:true", "hit 0 20 0", ""},
	{"dr-ignores value:fire cold", "layered", "roll:15 damage:5 fire + 5 poison", "reduced 5 5 0",
		"DR does not stop cold or fire damage"},
	{"critical value:max", "plain", "roll:20 damage:2d6+3", "critical 0 19 0", "the most that its dice can"},
	{"critical value:double", "house", "roll:20 damage:2d6+3", "critical 0 14 0", "modifiers too"},
	{"critical value:double", "evasion", "roll:20 damage:2d6+3 bludgeoning", "critical 0 8 14", ""},
	{"critical value:none", "house", "roll:20 damage:2d6+3", "critical 0 7 0", "rolled once"},
	{"critical-dr value:half", "house", "roll:20 damage:30 slashing", "critical 6 24 3", "half of the armour's DR"},
	{"critical-dr value:full", "house", "roll:11 crit:true damage:30 slashing", "critical 12 18 6",
		"all of the armour's DR"},
	{"critical-dr value:full", "dodge", "roll:20 damage:7", "critical 7 0 0", ""},
	{"critical-dr value:full", "evasion", "roll:20 damage:30 piercing", "critical 0 30 0", ""},
}

func TestEachTunedRuleReachesAnAttack(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash hp:999 armour:plate shield:steel",
		"/monster add name:Brute ac:9 hp:9", ":dice 2")
	for _, c := range tunedBlows {
		table.Do("/rules set ruleset:"+c.ruleset, "/rules tune name:"+c.tuning)
		a := table.Says("/attack attacker:Brute target:Ash to-hit:0 "+c.blow, "tuned").Result.Attacks[0]
		equal(t, c.tuning+", "+c.blow, fmt.Sprint(a.Outcome, " ", a.DR, a.HP, a.Stagger), c.want)
		said := console.Text(table.Do("/rules explain")) + console.Text(table.Do("/rules explain topic:basics"))
		equal(t, "whether the rules say "+c.explains, strings.Contains(said, c.explains), true)
		table.Do("/undo", "/undo")
	}
}

func TestTunedStagger(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash", "/stagger damage amount:15",
		"/rules tune name:stagger.forfeit value:8")
	equal(t, "points after a forfeit", table.Do("/stagger recover forfeit:move").Result.Creature.Stagger, 15)
	table.Do("/rules tune name:stagger.base value:3")
	ash := table.Creature("Ash")
	equal(t, "points left and the most, with 7 lost", [2]int{ash.Stagger, ash.MaxStagger}, [2]int{0, 5})
	table.Says("/rules explain topic:stagger", "= 3 + proficiency", "regains 8")
}

func TestAShareOfMomentumIsFootwork(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash dex:18", "/move feet:30")
	equal(t, "with all of momentum 3", layers(table.Creature("Ash")), "dodge 17")
	table.Do("/rules tune name:house.momentum-percent value:50")
	equal(t, "with half", layers(table.Creature("Ash")), "dodge 15")
	table.Says("/rules explain", "half of your momentum")
}

func TestTuningShowsWhatItDoes(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/character create name:Ash hp:5 armour:plate")
	table.Says("/rules tune name:dr.wood value:1", "one round of Ogre")
	table.Do("/monster add name:Brute ac:9 hp:9 cr:1", "/weapon add who:Brute name:Maul to-hit:0 damage:20 piercing",
		"/monster add name:Zyx ac:9 hp:9 cr:9 hidden:true", "/weapon add who:Zyx name:Maul to-hit:0 damage:50",
		"/monster spawn name:goblin")
	// Ten faces meet the armour, for 8 and then for 10, and one is a critical for 20.
	table.Says("/rules tune name:dr.steel value:10", "one round of Brute", "Ash: 5.0 → 6.0", "!Zyx")
	table.Says("/rules tune name:evasion.base value:1", "it counts under evasion")
	table.Do("/campaign set secrecy:all")
	table.Says("/rules tune name:dr.steel value:11", "one round of Ogre")
	equal(t, "the log's line for no change",
		table.Says("/rules tune name:dr.steel value:11", "nothing has changed").Summary, "")
}

func TestTuningRefusesAndSuggests(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t, "/rules tune name:DR Steel value:+10")
	for _, f := range rules.Figures() {
		row := f.Row()
		for _, value := range []int{row.Least - 1, row.Most + 1} {
			table.Refuses(fmt.Sprintf("/rules tune name:%s value:%d", row.Name, value),
				fmt.Sprintf("from %d to %d", row.Least, row.Most))
		}
	}
	table.Refuses("/rules tune name:dr.stel value:3", "dr.steel")
	table.Refuses("/rules tune name:critical-dr value:some", "none, half or full")
	table.Refuses("/rules tune name:dr-ignores value:fier", "fire")
	table.Refuses("/rules tune name:dr-ignores value:,", "a list of damage types")

	name := table.Says(":complete /rules tune name:stee", "dr.steel = 10").Result.Choices[0]
	value := table.Says(":complete /rules tune name:dr.steel value:", "default (12)", "0 to 50").Result.Choices[0]
	table.Says("/rules tune name:"+name+" value:"+value, "10 → 12") // Discord may send a suggestion's label
	table.Says("/rules show", "Nothing departs")
	table.Do(":as ana")
	table.Refuses("/rules tune name:dr.steel value:3", "Only a GM")
}

func TestEveryTopicIsExplainedWhole(t *testing.T) {
	t.Parallel()
	table := tabletest.New(t)
	for _, topic := range view.RuleTopics() {
		table.Says("/rules explain topic:"+topic, "!did not fit", "!{{")
	}
	table.Says("/rules explain topic:rulings", "helpless", "Magic Missile", "melee attack is within 5 ft")
}
