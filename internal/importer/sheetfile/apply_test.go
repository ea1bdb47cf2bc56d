package sheetfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/rules"
)

// played words a character as the engine plays it, for a test to name the statements that it expects.
func played(c *rules.Creature) []string {
	b := plainRules()
	kit := b.Kit(c)
	all := []string{
		fmt.Sprint("ac ", b.PlainAC(c)), fmt.Sprint("speed ", b.Speed(c).Total), fmt.Sprint("features ", c.Features),
		fmt.Sprint("spells ", c.Spells), fmt.Sprint("slots ", kit.Slots[:3]),
	}
	for _, a := range b.Arsenal(c) {
		toHit, damage := b.Standing(c, &a.Strikes[0])
		all = append(all, fmt.Sprintf("%s: %s, %s", a.Name, toHit, damage))
	}
	for _, spell := range kit.Spells {
		all = append(all, fmt.Sprintf("%s: %+d, DC %d", spell.Name, spell.Scale.ToHit, spell.Scale.DC))
	}
	for _, a := range rules.Abilities {
		all = append(all, fmt.Sprint(a, " save trained ", b.Save(c, a).Trained()),
			fmt.Sprint(a, " save ", b.SavingThrow(c, a, rules.Occasion{}).Bonus.Total),
			fmt.Sprint(a, " check ", b.AbilityCheck(c, a, "", rules.Occasion{}).Bonus.Total))
	}
	for _, name := range rules.SkillNames {
		all = append(all, fmt.Sprint(name, " ", b.AbilityCheck(c, name.Ability(), name, rules.Occasion{}).Bonus.Total))
	}
	all = append(all, fmt.Sprint("initiative ", b.Initiative(c).Bonus.Total), fmt.Sprint("fly ", b.FlySpeed(c).Total),
		"resists "+c.Resist.String())
	return all
}

func TestNothingIsCountedTwiceOrLost(t *testing.T) {
	const (
		martial = `proficiency martial-weapons`
		cleaver = `"name": "Cleaver", "filterType": "Weapon", "attackType": 1, "categoryId": 1, "damage": ` +
			`{"diceString": "2d4"}, ` +
			`"damageType": "Slashing"`
		fireBolt = `{"spells": {"race": [{"definition": {"name": "Fire Bolt"}}]}}`
	)
	subclass := func(name string) string { return owned("subclass", name, `"classIdentifier": "fighter"`) }
	for _, c := range []struct {
		name, base    string
		patches, want []string
	}{
		{"Archery, worked out", plainBeyond, these(style("Archery"), granted("class", martial), equippedItem(longbow)),
			these("Longbow: 7, 1d8+2 piercing", "features [Archery]")},
		{"Archery, with the file's own bonus", plainBeyond,
			these(style("Archery"), granted("class", martial), equippedItem(longbow), edited(12, "77", "1")),
			these("Longbow: 8, 1d8+2 piercing")},
		{"Archery, in a total typed in", plainBeyond,
			these(style("Archery"), equippedItem(longbow), edited(13, "77", "11")),
			these("Longbow: 11, 1d8+2 piercing")},
		{"Dueling, with the file's own damage", plainBeyond,
			these(style("Dueling"), equippedItem(spear, `damage cold "value":2`)),
			these("Spear: 6, 1d6+5 piercing + 2 cold", "Spear (two-handed): 6, 1d8+3 piercing + 2 cold")},
		{"Dueling, with a weapon of its own", plainBeyond, these(style("Dueling"), equippedItem(cleaver)),
			these("Cleaver: 6, 2d4+5 slashing")},
		{"no Dueling in both hands", plainBeyond,
			these(style("Dueling"), equippedItem(cleaver+`, "properties": [{"name": "Two-Handed"}]`)),
			these("Cleaver: 6, 2d4+3 slashing")},
		{"Defense", plainBeyond,
			these(style("Defense"), equippedItem(plate),
				granted("class", `bonus armored-armor-class "value":1,"componentId":50`)),
			these("ac 19", "features [Defense]")},
		{"a monk", plainBeyond, these(secondClass("Monk", 6, 8, "Unarmored Defense", "Unarmored Movement"),
			granted("class", `set unarmored-armor-class "statId":5,"componentId":10`,
				`bonus unarmored-movement "value":15,"componentId":11`)),
			these("ac 15", "speed 45", "Unarmed Strike: 7, 1d6+3 bludgeoning")},
		{"saves as the file has them", plainBeyond, these(granted("feat", "proficiency wisdom-saving-throws")),
			these("str save trained true", "wis save trained true", "con save trained false")},
		{"a halfling's luck is not the feat", plainBeyond,
			these(`{"race": {"racialTraits": [{"definition": {"id": 9, "name": "Lucky"}}]}}`),
			these("features [Halfling Luck]")},
		{"the feat is", plainBeyond, these(`{"feats": [{"definition": {"id": 9, "name": "Lucky"}}]}`),
			these("features [Lucky]")},
		{"an older halfling", plainFoundry, these(owned("feat", "Lucky", `"requirements": "Halfling"`)),
			these("features [Halfling Luck]")},
		{"an option is not another class's subclass", plainBeyond, these(style("Fiend")), these("features []")},
		{"a trait is not the spell of its name", plainFoundry, these(owned("feat", "Darkvision", "")),
			these("features []", "spells []")},
		{"what a subclass brings is not listed", plainFoundry,
			these(subclass("Champion"), owned("feat", "Improved Critical", "")),
			these("features [Champion]")},
		{"a translated style", plainFoundry,
			these(owned("feat", "Archerie", `"identifier": "archery"`), owned("weapon", "Shortbow", oldBow)),
			these("Shortbow: 7, 1d6+2 piercing")},
		{"spells under their wizards' names", plainFoundry,
			these(owned("spell", "Tasha’s Hideous Laughter", ""), owned("spell", "Bigby's Hand", ""),
				owned("spell", "Made Up", "")),
			these("spells [Hideous Laughter Arcane Hand]")},
		{"a third caster", plainFoundry, these(subclass("Eldritch Knight"), owned("spell", "Fire Bolt", "")),
			these("slots [3 0 0]", "Fire Bolt: +3, DC 11")},
		{"an artificer", plainBeyond, these(secondClass("Artificer", 5, 8)), these("slots [4 2 0]")},
		{"an artificer who is a wizard too", plainBeyond,
			these(secondClass("Artificer", 3, 8), secondClass("Wizard", 3, 6)),
			these("slots [4 3 2]")},
		{"another subclass's feature", plainBeyond, these(secondClass("Cleric", 8, 8, "Divine Strike")),
			these("features []")},
		{"another class's feature", plainBeyond, these(secondClass("Artificer", 5, 8, "Sneak Attack", "Extra Attack")),
			these("features []")},
		{"a feature that classes share", plainBeyond, these(secondClass("Bard", 6, 8, "Evasion")),
			these("features [Evasion]")},
		{"a manoeuvre is not a monster's trait", plainBeyond,
			these(style("Maneuvers: Parry"), secondClass("Rogue", 1, 8, "Relentless")),
			these("features []")},
		{"a class's feature is not the feat", plainFoundry,
			these(owned("feat", "Sentinel", `"type": {"value": "class"}`)),
			these("features []")},
		{"a race's trait may be a monster's", plainFoundry,
			these(owned("feat", "Pack Tactics", `"type": {"value": "race"}`)),
			these("features [Pack Tactics]")},
		{"another dragonborn's breath", plainBeyond,
			these(`{"race": {"fullName": "Gem Dragonborn", "racialTraits": [{"definition": {"name": "Breath ` +
				`Weapon"}}]}}`),
			these("features []")},
		{"an option that a feat gives", plainFoundry, these(owned("feat", "Metamagic: Quickened Spell", "")),
			these("features [Quickened Spell]")},
		{"a rage that is on", plainBeyond,
			these(style("Activate Rage"), granted("class", `resistance slashing "componentId":50`)),
			these("resists ", "features []")},
		{"a song that is on", plainBeyond,
			these(style("Activate Bladesong"), granted("class", `bonus speed "value":10,"componentId":50`)),
			these("speed 30")},
		{"a modifier that runs out", plainBeyond,
			these(granted("race", `resistance fire "duration":{"durationUnit":"Minute"}`)),
			these("resists ")},
		{"effects that are on", plainFoundry,
			these(onActor(effect(`"name": "Raging"`, "traits.dr.value 2 slashing"),
				effect(`"name": "Stance", "origin": "Actor.a.Item.stance"`, "attributes.ac.bonus 2 2")),
				owned("feat", "Stance", "", effect(`"name": "Stance", "transfer": false`, "attributes.ac.bonus 2 2")),
				owned("weapon", "Spear", newSpear,
					effect(`"type": "enchantment", "transfer": true, "duration": {"seconds": 3600}`,
						"magicalBonus 4 1"))),
			these("resists ", "ac 12", "Spear: 6, 1d6+3 piercing")},
		{"bonuses to single rolls", plainBeyond,
			these(granted("feat", `bonus stealth "value":5`, `bonus wisdom-saving-throws "value":2`,
				`bonus ability-checks "value":1`,
				`bonus initiative "statId":6`), edited(38, `"4"`, "7"), edited(23, `"6"`, "9"),
				edited(27, `"17"`, "1")),
			these("stealth 8", "wis save 5", "int save 7", "str save 6", "arcana 9", "intimidation 4", "con check 3",
				"initiative 7")},
		{"effects on single rolls", plainFoundry,
			these(system(`"skills": {"arc": {"value": 0.5}, "itm": {"ability": "str"}}, "attributes": {"init": `+
				`{"bonus": "@prof"}}`),
				onActor(passive("skills.ste.bonuses.check 2 5", "abilities.wis.bonuses.save 2 2",
					"bonuses.abilities.check 2 1"))),
			these("stealth 8", "wis save 5", "str save 6", "arcana 2", "intimidation 4", "con check 3",
				"initiative 6")},
		{"wings", plainBeyond, these(granted("race", `set innate-speed-flying`),
			granted("feat", `bonus speed "value":10`)), these("fly 40")},
		{"wings in plate", plainBeyond,
			these(granted("race", `set innate-speed-flying "value":50,"restriction":"Not in medium or heavy armor"`),
				equippedItem(plate)),
			these("fly 0")},
		{"wings by an effect", plainFoundry,
			these(onActor(passive("attributes.movement.fly 4 @attributes.movement.walk"))), these("fly 30")},
		{"a focus", plainBeyond,
			these(fireBolt,
				equippedItem(`"name": "Rod"`, `bonus spell-attacks "value":2`, `bonus spell-save-dc "value":1`)),
			these("Fire Bolt: +9, DC 16")},
		{"a focus's effect", plainFoundry,
			these(owned("spell", "Fire Bolt", ""),
				onActor(passive("bonuses.rsak.attack 2 1", "bonuses.msak.attack 2 1", "bonuses.spell.dc 2 2"))),
			these("Fire Bolt: +8, DC 17")},
	} {
		s, err := Read(overlay(t, c.base, c.patches...))
		if err != nil {
			t.Fatalf("%s: %v", c.name, err)
		}
		got := played(character(t, s))
		for _, fact := range c.want {
			if !slices.Contains(got, fact) {
				t.Errorf("%s: want %q among\n%s", c.name, fact, strings.Join(got, "\n"))
			}
		}
	}
}
