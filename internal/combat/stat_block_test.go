package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/combat"
	"gambeson/internal/importer/statblock"
	"gambeson/internal/testkit/scene"
)

// duel seats a Thing with these paragraphs against Hero, who has 100 hit points and +0 to every save, under the
// plain rules. Every die shows 3, and every d20 10. It is Hero's turn, and the Thing's comes next.
func duel(t *testing.T, paragraphs ...string) *scene.Table {
	t.Helper()
	table := scene.New(t, "/rules set ruleset:plain", "/character create name:Hero hp:100", ":dice 3 10")
	block := "Thing\nLarge fiend\nArmor Class 10\nHit Points 50\nSpeed 30 ft.\nSTR 10 DEX 10 CON 10 INT 10 WIS 10 " +
		"CHA 10\n" +
		"Condition Immunities charmed, poisoned\nChallenge 1\n" + strings.Join(paragraphs, "\n")
	if !strings.Contains(block, "\nActions\n") {
		block += "\n" + bite("")
	}
	table.Game().Table.(*combat.Memory).Seat(must(statblock.Read([]byte(block), 1)).Monsters[0].Fresh())
	table.Do("/encounter start",
		"/encounter join who:Hero initiative:15", "/encounter join who:Thing initiative:10", "/encounter next")
	return table
}

// bite deals 5.
func bite(rider string) string {
	return "Actions\n**Bite.** Melee Weapon Attack: +5 to hit, reach 5 ft. Hit: 5 (1d6 + 2) piercing damage" + rider +
		"."
}

const (
	thingBites = "/attack attacker:Thing target:Hero with:Bite"
	heroHits   = "/attack attacker:Hero target:Thing to-hit:5 damage:"
	turnEnds   = "/encounter next"
)

// hpAndConditions gives hit points, and then any conditions.
func hpAndConditions(table *scene.Table, name string) string {
	c := table.Creature(name)
	words := append([]string{fmt.Sprint(c.HP)}, c.Conditions...)
	if c.Prone {
		words = append(words, "prone")
	}
	return strings.Join(words, " ")
}

func TestTraitsAndRidersArePlayed(t *testing.T) {
	const (
		troll = "**Regeneration.** It regains 10 hit points at the start of its turn. If it takes fire damage, this " +
			"trait doesn't " +
			"function on its next turn. It dies only if it starts its turn with 0 hit points and doesn't regenerate."
		oni = "**Regeneration.** It regains 10 hit points at the start of its turn if it has at least 1 hit " +
			"point."
		boar = "**Relentless (1/Day).** If it takes 7 damage or less that would reduce it to 0 hit points, it " +
			"is reduced to 1 hit point instead."
		fortitude = "**Fortitude.** If damage reduces it to 0 hit points, it makes a Constitution saving throw with " +
			"a DC of 5 + the damage " +
			"taken, unless the damage is radiant or from a critical hit. On a success, it drops to 1 hit point instead."
		heated = "**Heated Body.** A creature that touches it or hits it with a melee attack takes 7 (2d6) fire damage."
		drill  = "**Drill.** Once per turn, it deals an extra 7 (2d6) damage with a weapon attack if the target is " +
			"within 5 feet of an ally."
		sneak = "**Sneak Attack (1/Turn).** It deals an extra 10 (3d6) damage when it hits with a weapon attack " +
			"and has advantage, " +
			"or when the target is within 5 feet of an ally."
		charge = "**Charge.** If it moves 20 feet straight toward a target and hits it with a bite, the target " +
			"takes an extra 7 (2d6) " +
			"piercing damage and must succeed on a DC 11 Strength saving throw or be knocked prone."
		stench = "**Stench.** Any creature that starts its turn within 5 feet of it must succeed on a DC 11 " +
			"Constitution saving throw " +
			"or be poisoned until the start of its next turn."
		weaken = "/hp who:Thing value:5"
	)
	poison := bite(", and the target must make a DC 11 Constitution saving throw, taking 10 (3d6) poison damage on " +
		"a failure, or half on a success")
	numb := bite(". The target must succeed on a DC 11 Constitution saving throw or be poisoned for 1 minute. While " +
		"poisoned, it is " +
		"paralyzed. It can repeat the save at the end of each of its turns")
	grab := bite(", and the target is grappled (escape DC 13). Until this grapple ends, the target is restrained " +
		"and takes 7 (2d6) acid " +
		"damage at the start of each of the thing's turns")
	drain := bite(" plus 7 (2d6) necrotic damage. The target's hit point maximum is reduced by an amount equal to " +
		"the necrotic damage " +
		"taken, and the thing regains hit points equal to that amount. The reduction lasts until the target " +
		"finishes a long rest")
	wither := bite(". The target must succeed on a DC 11 Constitution saving throw or its hit point maximum is " +
		"reduced by an amount " +
		"equal to the damage taken")
	stone := bite(". The target must succeed on a DC 11 Constitution saving throw or be restrained. It must repeat " +
		"the save at the end " +
		"of its next turn, becoming petrified on a failure")
	for _, c := range []struct {
		name, text  string
		script      []string
		thing, hero string
	}{
		{"regeneration", troll, []string{heroHits + "30", turnEnds}, "30", "100"},
		{"regeneration stopped", troll, []string{heroHits + "30 fire", turnEnds}, "20", "100"},
		{"regeneration resumed", troll, []string{heroHits + "30 fire", turnEnds, turnEnds, turnEnds}, "30", "100"},
		{"regeneration from 0", troll, []string{heroHits + "60", turnEnds}, "10", "100"},
		{"regeneration stopped at 0", troll, []string{heroHits + "60 fire", turnEnds, turnEnds}, "0", "100"},
		{"regeneration that needs a hit point", oni, []string{heroHits + "60", turnEnds}, "0", "100"},
		{"relentless", boar, []string{weaken, heroHits + "7"}, "1", "100"},
		{"relentless, too hard", boar, []string{weaken, heroHits + "8"}, "0", "100"},
		{"relentless, once", boar, []string{weaken, heroHits + "7", heroHits + "2"}, "0", "100"},
		{"fortitude at DC 10", fortitude, []string{weaken, heroHits + "5"}, "1", "100"},
		{"fortitude at DC 11", fortitude, []string{weaken, heroHits + "6"}, "0", "100"},
		{"fortitude against radiant", fortitude, []string{weaken, heroHits + "5 radiant"}, "0", "100"},
		{"fortitude against a critical", fortitude, []string{weaken, heroHits + "5 roll:20"}, "0", "100"},
		{"heated body", heated, []string{heroHits + "4"}, "46", "94"},
		{"heated body at range", heated, []string{heroHits + "4 ranged:true"}, "46", "100"},
		{"martial advantage alone", drill, []string{thingBites}, "50", "95"},
		{"martial advantage once a turn", drill, []string{thingBites + " ally:true", thingBites + " ally:true"}, "50",
			"84"},
		{"sneak attack with advantage", sneak, []string{thingBites + " mode:advantage"}, "50", "86"},
		{"sneak attack at disadvantage", sneak, []string{thingBites + " ally:true mode:disadvantage"}, "50", "95"},
		{"no charge", charge, []string{thingBites}, "50", "95"},
		{"charge", charge, []string{thingBites + " (Charge)"}, "50", "89 prone"},
		{"an aura", stench, []string{"/use ability:Stench who:Thing targets:Hero"}, "50", "100 poisoned"},
		{"an aura ends", stench, []string{"/use ability:Stench who:Thing targets:Hero", turnEnds, turnEnds}, "50",
			"100"},
		{"poison", poison, []string{thingBites}, "50", "86"},
		{"poison, saved", poison, []string{":dice 3 11", thingBites}, "50", "91"},
		{"poison on a miss", poison, []string{thingBites + " roll:2"}, "50", "100"},
		{"conditions", numb, []string{thingBites, turnEnds}, "50", "95 paralysed poisoned"},
		{"conditions end with one save", numb, []string{thingBites, ":dice 3 11", turnEnds}, "50", "95"},
		{"a grapple", grab, []string{thingBites, turnEnds}, "50", "89 grappled restrained"},
		{"a grapple removed", grab, []string{thingBites, "/condition remove who:Hero name:grappled", turnEnds}, "50",
			"95"},
		{"a grapple escaped", grab, []string{thingBites, "/use ability:Escape who:Hero roll:13"}, "50", "95"},
		{"a grapple not escaped", grab, []string{thingBites, "/use ability:Escape who:Hero roll:12"}, "50",
			"95 grappled restrained"},
		{"a grappler drops", grab, []string{thingBites, "/damage who:Thing amount:50"}, "0", "95"},
		{"a drain", drain, []string{weaken, thingBites, "/heal who:Hero amount:50"}, "11", "94"},
		{"a drain and a rest", drain, []string{thingBites, "/encounter end", "/rest kind:long who:Hero"}, "50", "100"},
		{"a drain after a save", wither, []string{thingBites, thingBites, "/heal who:Hero amount:50"}, "50", "90"},
		{"petrified at the second failure", stone, []string{thingBites, turnEnds, turnEnds, turnEnds}, "50",
			"95 petrified"},
		{"not petrified", stone, []string{thingBites, ":dice 3 11", turnEnds, turnEnds, turnEnds}, "50", "95"},
		{"condition immunities", "", []string{"/condition add who:Thing name:poisoned",
			"/condition add who:Thing name:blinded"}, "50 blinded", "100"},
		{"a type", "", []string{"/cast spell:Hold Person who:Hero targets:Thing roll:1"}, "50", "100"},
	} {
		t.Run(c.name, func(t *testing.T) {
			table := duel(t, c.text)
			table.Do(c.script...)
			printsAs(t, "Thing", hpAndConditions(table, "Thing"), c.thing)
			printsAs(t, "Hero", hpAndConditions(table, "Hero"), c.hero)
		})
	}
}

func TestTraitsThatGiveAdvantage(t *testing.T) {
	table := duel(t, "**Pack.** It has advantage on an attack roll against a creature if an ally is within 5 feet "+
		"of the creature.",
		"**Frenzy.** It has advantage on melee attack rolls against any creature that doesn't have all its hit points.",
		"**Warded.** It has advantage on saving throws against spells and other magical effects.")
	mode := func(line string) string { return string(table.Do(line).Result.Attacks[0].Mode) }
	printsAs(t, "alone", mode(thingBites+" roll:2"), "")
	printsAs(t, "with an ally", mode(thingBites+" ally:true"), "advantage")
	printsAs(t, "at the hurt", mode(thingBites), "advantage")
	printsAs(t, "at the hurt, from afar", mode(thingBites+" ranged:true"), "")
	printsAs(t, "against a spell", string(table.Do("/cast spell:Fireball who:Hero targets:Thing").Result.Saves[0].Mode),
		"advantage")
	printsAs(t, "against a trap", string(table.Do("/save targets:Thing ability:dex dc:10").Result.Saves[0].Mode), "")
}

func TestMagicWeaponsPassResistance(t *testing.T) {
	table := duel(t, "**Magic Weapons.** Its weapon attacks are magical.")
	table.Do("/monster spawn name:Gargoyle")
	printsAs(t, "damage", table.Do("/attack attacker:Thing target:Gargoyle with:Bite").Result.Attacks[0].HP, 5)
}

func TestAMonstersParry(t *testing.T) {
	table := duel(t, bite(""), "Reactions",
		"**Parry.** It adds 3 to its AC against one melee attack that would hit it.")
	table.Do(heroHits+"9 roll:7", "/amend with:Parry")
	printsAs(t, "12 against 13", hpAndConditions(table, "Thing"), "50")
	table.Do(turnEnds, turnEnds, heroHits+"9 roll:8", "/amend with:Parry")
	printsAs(t, "13 against 13", hpAndConditions(table, "Thing"), "41")
}

func TestADeathBurstIsPromptedAndUsed(t *testing.T) {
	table := duel(t, "**Death Burst.** When it dies, each creature within 5 feet must make a DC 11 Dexterity saving "+
		"throw, "+
		"taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.")
	table.Says(heroHits+"50", "📌 Death Burst")
	table.Do("/use ability:Death Burst who:Thing targets:Hero")
	printsAs(t, "Hero", hpAndConditions(table, "Hero"), "88")
}

func TestBreathsShareOneRecharge(t *testing.T) {
	table := duel(t, bite(""), "**Breaths (Recharge 5-6).** It uses one of the following.",
		"- **Fire Breath.** Each creature in a cone must succeed on a DC 11 Dexterity saving throw or take 7 (2d6) "+
			"fire damage.",
		"- **Sleep Breath.** Each creature in a cone must succeed on a DC 11 Constitution saving throw or fall "+
			"unconscious for 1 minute. "+
			"This effect ends if the creature takes damage.")
	table.Do("/use ability:Sleep Breath who:Thing targets:Hero")
	table.Refuses("/use ability:Fire Breath who:Thing targets:Hero", "not recharged", "free:true")
	table.Do(":dice 4 10", turnEnds)
	printsAs(t, "after a 4", table.Creature("Thing").Uses["Breaths"], 0)
	table.Do(":dice 5 10", turnEnds, turnEnds, "/use ability:Fire Breath who:Thing targets:Hero")
	printsAs(t, "Hero, woken", hpAndConditions(table, "Hero"), "90 prone")
}

func TestLegendaryAndLairActions(t *testing.T) {
	table := duel(t, "**Legendary Resistance (1/Day).** If it fails a saving throw, it can choose to succeed instead.",
		bite(""),
		"Legendary Actions", "It can take 2 legendary actions.", "**Snap.** It makes one bite attack.",
		"**Stamp (Costs 2 Actions).** Each creature within 10 feet must succeed on a DC 11 Strength saving throw or "+
			"fall prone.",
		"Lair Actions", "**Embers.** Each creature must succeed on a DC 11 Dexterity saving throw or take 7 (2d6) "+
			"fire damage.")
	printsAs(t, "the order", turnOrder(table), "Thing's lair, Hero, Thing")
	table.Do("/use ability:Embers who:Thing targets:Hero", turnEnds, "/use ability:Snap who:Thing targets:Hero")
	table.Refuses("/use ability:Stamp who:Thing targets:Hero", "has 1 left", "next turn")
	table.Do(turnEnds, "/use ability:Stamp who:Thing targets:Hero")
	printsAs(t, "Hero", hpAndConditions(table, "Hero"), "89 prone")

	table.Do("/save targets:Thing ability:dex dc:20 damage:10", "/amend with:Legendary Resistance",
		"/save targets:Thing ability:dex dc:20 damage:10")
	table.Refuses("/amend with:Legendary Resistance", "free:true")
	printsAs(t, "Thing", hpAndConditions(table, "Thing"), "40")
}

func TestAStatBlocksSpells(t *testing.T) {
	table := duel(t, "**Innate Spellcasting.** Its ability is Charisma (spell save DC 17).", "1/day: fireball",
		"**Spellcasting.** It is an 11th-level spellcaster (spell save DC 17, +9 to hit with spell attacks).",
		"Cantrips (at will): fire bolt", "1st level (1 slot): magic missile")
	bolt := table.Do("/cast spell:Fire Bolt who:Thing targets:Hero").Result.Attacks[0]
	printsAs(t, "Fire Bolt", fmt.Sprint(bolt.Total, bolt.HP), "19 9")
	printsAs(t, "Fireball on a 16", table.Do("/cast spell:Fireball who:Thing targets:Hero roll:16").Result.Saves[0].HP,
		24)
	table.Refuses("/cast spell:Fireball who:Thing targets:Hero", "free:true")
	table.Do("/cast spell:Magic Missile who:Thing targets:Hero")
	table.Refuses("/cast spell:Magic Missile who:Thing targets:Hero", "no slot")
}
