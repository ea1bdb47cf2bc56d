package sheetfile

import (
	"fmt"
	"strings"
	"testing"
)

// plainBeyond is a fighter of level 5 with nothing: STR 16, DEX 14, CON 14, INT 10, WIS 16, CHA 18.
const plainBeyond = `{"name": "Tam", "username": "a-secret", "baseHitPoints": 34, "preferences": {"hitPointType": 2},
 "stats": [{"id":1,"value":16},{"id":2,"value":14},{"id":3,"value":14},{"id":4,"value":10},{"id":5,"value":16},` +
	`{"id":6,"value":18}],
 "race": {"sizeId": 4, "weightSpeeds": {"normal": {"walk": 30}}},
 "classes": [{"level": 5, "isStartingClass": true, "definition": {"name": "Fighter", "hitDice": 10}, "classFeatures": [
   {"definition": {"id": 1, "name": "Proficiencies", "requiredLevel": 1}},
   {"definition": {"id": 2, "name": "Fighting Style", "requiredLevel": 1}},
   {"definition": {"id": 3, "name": "Ability Score Improvement", "requiredLevel": 8}}]}],
 "modifiers": {"class": [
   {"type": "proficiency", "subType": "simple-weapons", "componentId": 1},
   {"type": "proficiency", "subType": "strength-saving-throws", "componentId": 1, "availableToMulticlass": false}]}}`

// mods writes modifiers from "type subType" and any further JSON members.
func mods(specs ...string) string {
	var all []string
	for _, spec := range specs {
		parts := strings.SplitN(spec+" ", " ", 3)
		all = append(all,
			fmt.Sprintf(`{%s "type": %q, "subType": %q}`, strings.TrimPrefix(strings.TrimSpace(parts[2])+",", ","),
				parts[0], parts[1]))
	}
	return "[" + strings.Join(all, ",") + "]"
}

func granted(group string, specs ...string) string {
	return fmt.Sprintf(`{"modifiers": {%q: %s}}`, group, mods(specs...))
}

func carried(state, definition string, specs ...string) string {
	return fmt.Sprintf(`{"inventory": [{"id": 77, %s, "definition": {%s, "grantedModifiers": %s}}]}`, state, definition,
		mods(specs...))
}

func equippedItem(definition string, specs ...string) string {
	return carried(`"equipped": true`, definition, specs...)
}

func secondClass(name string, level, die int, features ...string) string {
	for i, feature := range features {
		features[i] = fmt.Sprintf(`{"definition": {"id": %d, "name": %q, "requiredLevel": 1}}`, 10+i, feature)
	}
	return fmt.Sprintf(`{"classes": [{"level": %d, "definition": {"name": %q, "hitDice": %d}, "classFeatures": [%s]}]}`,
		level, name, die, strings.Join(features, ","))
}

func style(name string) string {
	return fmt.Sprintf(`{"options": {"class": [{"componentId": 2, "definition": {"id": 50, "name": %q}}]}}`, name)
}

func edited(typeID int, valueID, value string) string {
	return fmt.Sprintf(`{"characterValues": [{"typeId": %d, "valueId": %s, "value": %s}]}`, typeID, valueID, value)
}

const (
	halfPlate = `"name": "Half Plate", "baseArmorName": "Half Plate", "armorTypeId": 2, "armorClass": 15`
	plate     = `"name": "Mithral Plate", "baseArmorName": "Plate", "armorTypeId": 3, "armorClass": 18`
	shield    = `"name": "Shield", "armorTypeId": 4, "armorClass": 2`
	spear     = `"name": "Spear", "type": "Spear", "filterType": "Weapon", "attackType": 1, "categoryId": 1, ` +
		`"isMonkWeapon": true,
		"damage": {"diceString": "1d6"}, "damageType": "Piercing", "properties": [{"name": "Versatile"}, {"name": ` +
		`"Thrown"}]`
	longbow = `"name": "Longbow", "type": "Longbow", "filterType": "Weapon", "attackType": 2, "categoryId": 2, ` +
		`"baseItemId": 37,
		"damage": {"diceString": "1d8"}, "damageType": "Piercing", "properties": [{"name": "Two-Handed"}]`
)

func TestBeyondScoresAndHitPoints(t *testing.T) {
	for _, c := range []scenario{
		{"plain", nil, these("name Tam", "classes [{fighter  5}]", "hp 44", "ac 12", "saves [str]+0",
			"features [Fighting Style]"), nil},
		{"increases add up, but not from a level to come",
			these(granted("race", `bonus strength-score "value":1`, `bonus strength-score "value":"1"`),
				granted("class", `bonus dexterity-score "value":2,"componentId":3`)),
			these("scores [18 14 14 10 16 18]"), nil},
		{"the maximum holds, unless it is raised",
			these(granted("feat", `bonus strength-score "value":6`,
				`bonus charisma-score "value":4,"restriction":"+4 to score maximum"`,
				`bonus wisdom-score "value":6`, `bonus ability-score-maximum "value":2,"statId":5`)),
			these("scores [20 14 14 10 22 22]"), these("STR adds up to 22")},
		{"a set score is a floor, and an override wins",
			these(equippedItem(`"name": "Amulet"`, `set constitution-score "value":19`,
				`set charisma-score "value":15`),
				`{"overrideStats": [{"id": 4, "value": 7}], "bonusStats": [{"id": 2, "value": 1}]}`),
			these("scores [16 15 19 7 16 18]", "hp 54"), nil},
		{"potions, packed items and unattuned ones do nothing",
			these(equippedItem(`"name": "Potion", "isConsumable": true`, `set strength-score "value":25`),
				carried(`"equipped": false`, `"name": "Belt"`, `set strength-score "value":23`),
				equippedItem(`"name": "Gloves", "canAttune": true`, `set strength-score "value":19`)),
			these("scores [16 14 14 10 16 18]"), these("Gloves, which is not attuned")},
		{"a background's increases replace a species'",
			these(`{"race": {"racialTraits": [{"definition": {"id": 9, "name": "Ability Score Increase"}}]},
				"feats": [{"definition": {"id": 8, "name": "Sage Ability Score Improvements", "categories": `+
				`[{"tagName": "__INITIAL_ASI"}]}}]}`,
				granted("race", `bonus strength-score "value":2,"componentId":9`),
				granted("feat", `bonus intelligence-score "value":2,"componentId":8`)),
			these("scores [16 14 14 12 16 18]"), nil},
		{"a class's hit points count its own levels, and it brings no saves",
			these(secondClass("Sorcerer", 2, 6, "Draconic Resilience"), `{"baseHitPoints": 42, "bonusHitPoints": 5}`,
				granted("class", `bonus hit-points-per-level "value":1,"componentId":10`,
					`proficiency charisma-saving-throws "componentId":10,"availableToMulticlass":false`),
				granted("feat", `bonus hit-points-per-level "value":2`)),
			these("hp 77", "saves [str]+0"), nil},
		{"fixed hit points come from the dice", these(`{"baseHitPoints": 10, "preferences": {"hitPointType": 1}}`),
			these("hp 44"),
			these("comes to 20")},
		{"an override of hit points", these(`{"overrideHitPoints": 61, "bonusHitPoints": 5}`), these("hp 61"), nil},
		{"skills and saves",
			these(granted("feat", `proficiency stealth`, `expertise athletics`, `proficiency arcana`,
				`bonus saving-throws "value":1`),
				secondClass("Paladin", 6, 10, "Aura of Protection"),
				granted("class", `bonus saving-throws "statId":6,"componentId":10`),
				edited(26, `"6"`, "1"), edited(26, `"17"`, "4"), edited(41, `"2"`, "3"), edited(39, `"3"`, "2")),
			these("stealth proficient", "athletics expert", "arcana untrained", "intimidation expert",
				"saves [str dex]+1"), nil},
		{"a feat in place of an increase",
			these(`{"feats": [{"componentId": 2, "definition": {"id": 8, "name": "Sentinel"}}]}`,
				granted("class", `bonus choose-an-ability-score "value":1,"componentId":2`)), nil, nil},
		{"an increase still to choose",
			these(granted("class", `bonus choose-an-ability-score "value":1,"componentId":2`)),
			nil, these("not been chosen")},
		{"defences",
			these(granted("race", `resistance fire`, `immunity poison`, `immunity paralyzed`,
				`resistance cold "restriction":"While raging"`,
				`resistance bludgeoning-piercing-and-slashing-from-nonmagical-attacks`),
				`{"customDefenseAdjustments": [{"type": 2, "adjustmentId": 40}, {"type": 1, "adjustmentId": 2}, `+
					`{"type": 2, "adjustmentId": 48}]}`),
			these("resists fire; bludgeoning, piercing, slashing from nonmagical attacks", "immune poison, force",
				"vulnerable radiant",
				"never [paralysed charmed]"), these("resistance to cold (conditional)")},
	} {
		c.run(t, plainBeyond)
	}
}

func TestBeyondArmourAndSpeed(t *testing.T) {
	monk := these(secondClass("Monk", 6, 8, "Unarmored Defense", "Unarmored Movement"), `{"baseHitPoints": 60}`,
		granted("class", `set unarmored-armor-class "statId":5,"componentId":10`,
			`bonus unarmored-movement "value":15,"componentId":11`))
	barbarian := these(secondClass("Barbarian", 5, 12, "Unarmored Defense", "Fast Movement"),
		granted("class", `set unarmored-armor-class "statId":3,"componentId":10`,
			`bonus speed "value":10,"componentId":11,"restriction":"while you aren’t wearing heavy armor"`))
	for _, c := range []scenario{
		{"everything at once",
			these(equippedItem(plate, `bonus armor-class "value":1`),
				equippedItem(halfPlate, `bonus armor-class "value":1`),
				equippedItem(shield, `bonus armor-class "value":2`),
				equippedItem(`"name": "Ring"`, `bonus armor-class "value":1`),
				style("Defense"), granted("class", `bonus armored-armor-class "value":1,"componentId":50`),
				edited(3, "null", "1"),
				`{"feats": [{"definition": {"name": "Heavy Armor Master"}}]}`),
			these("ac 26", "wears +1 mithril plate", "shield steel+2", "style true", "master true", "dodge +2"), nil},
		{"a third point of DEX",
			these(equippedItem(halfPlate),
				granted("feat", `set ac-max-dex-armored-modifier "value":3`, `bonus dexterity-score "value":2`)),
			these("ac 18", "wears half plate", "dodge +1"), these("+1 from what this gear")},
		{"an override", these(equippedItem(halfPlate), edited(1, "null", "20")), these("ac 20", "override 20"),
			these("set by hand to 20")},
		{"a conditional bonus",
			these(equippedItem(shield, `bonus armor-class "value":2,"restriction":"Against ranged attacks"`)),
			these("ac 14"), these("armor class (conditional)")},
		{"a monk", monk, these("ac 15", "wears monk's unarmoured defence", "speed 45, 15 from class",
			"Unarmed Strike: 7, 1+3 bludgeoning, follows"), nil},
		{"a monk in armour", append(these(equippedItem(halfPlate)), monk...),
			these("ac 17", "speed 30, 0 from class"), nil},
		{"a monk with a shield", append(these(equippedItem(shield)), monk...), these("ac 14", "speed 30, 0 from class"),
			these("with a shield")},
		{"a barbarian with bracers and the Mobile feat",
			append(these(equippedItem(`"name": "Bracers of Defense"`, `bonus unarmored-armor-class "value":2`),
				granted("feat", `bonus speed "value":10`)), barbarian...),
			these("ac 16", "dodge +2", "speed 50, 10 from class"), nil},
		{"a barbarian in plate", append(these(equippedItem(plate)), barbarian...),
			these("ac 18", "speed 30, 0 from class"), nil},
		{"a shell", these(granted("race", `set minimum-base-armor "value":17`), equippedItem(shield)),
			these("ac 19", "wears natural armour 5"), nil},
		{"a hide that goes by CON",
			these(granted("race", `set unarmored-armor-class "value":2,"statId":3,"componentId":4`,
				`ignore unarmored-dex-ac-bonus "componentId":4`)),
			these("ac 14", "wears natural armour 2"), nil},
		{"scales that beat the armour",
			these(granted("race", `set unarmored-armor-class "value":3`),
				equippedItem(`"name": "Leather", "armorTypeId": 1, "armorClass": 11`)),
			these("ac 15", "wears natural armour 3"), nil},
		{"an AC for another shape",
			these(granted("class", `set unarmored-armor-class "value":3,"statId":5,"restriction":"In Wild Shape"`)),
			these("ac 12"),
			these("conditional")},
		{"armour of no known kind",
			these(equippedItem(`"name": "Bone Harness", "armorTypeId": 3, "armorClass": 17`)),
			these("ac 17", "wears splint"),
			these("taken to be splint")},
		{"a speed by hand, and a chosen size",
			these(`{"customSpeeds": [{"movementId": 4, "distance": 60}, {"movementId": 1, "distance": 35}]}`,
				granted("race", "size small")),
			these("speed 35, 0 from class", "size small"), nil},
	} {
		c.run(t, plainBeyond)
	}
}

func TestBeyondWeapons(t *testing.T) {
	martial := granted("class", "proficiency martial-weapons")
	for _, c := range []scenario{
		{"a magic weapon follows the sheet",
			these(equippedItem(spear, `bonus magic "value":2`), carried(`"equipped": false`, spear)),
			these("Spear: 8, 1d6+5 piercing, follows", "Spear (two-handed): 8, 1d8+5 piercing, follows",
				"Spear 2: 6, 1d6+3 piercing, follows"), nil},
		{"no proficiency", these(equippedItem(longbow)), these("Longbow: 2, 1d8+2 piercing, fixed"),
			these("Longbow (not proficient)")},
		{"proficiency by hand", these(equippedItem(longbow), edited(33, `"37"`, "3")),
			these("Longbow: 5, 1d8+2 piercing, follows"), nil},
		{"Archery is the engine's, and bracers are not",
			these(equippedItem(longbow), martial, style("Archery"),
				granted("class", `bonus ranged-weapon-attacks "value":2,"componentId":50`),
				equippedItem(`"name": "Bracers"`, `damage longbow "value":2`)),
			these("Longbow: 5, 1d8+4 piercing, fixed", "features [Fighting Style Archery]"), these("Longbow")},
		{"Dueling is the engine's",
			these(equippedItem(spear), style("Dueling"),
				granted("class", `damage one-handed-melee-attacks "value":2,"componentId":50`)),
			these("Spear: 6, 1d6+3 piercing, follows"), nil},
		{"extra damage, always and sometimes",
			these(equippedItem(spear, `damage cold "dice":{"diceString":"1d6"}`,
				`damage fire "dice":{"diceString":"2d6"},"restriction":"If lit"`)),
			these("Spear: 6, 1d6+3 piercing + 1d6 cold, fixed",
				"Spear (two-handed): 6, 1d8+3 piercing + 1d6 cold, fixed"),
			these("conditional 2d6 fire", "keep the file's numbers")},
		{"a hex weapon with a name of its own",
			these(equippedItem(spear), edited(29, `"77"`, "true"), edited(8, `"77"`, `"Thorn"`)),
			these("Thorn: 7, 1d6+4 piercing, follows"), nil},
		{"edits by hand, in the other hand",
			these(equippedItem(spear), edited(12, "77", "1"), edited(10, "77", "2"), edited(18, "77", "true")),
			these("Spear (off-hand): 7, 1d6+2 piercing, fixed"), these("Spear (off-hand)")},
		{"an unattuned weapon is an ordinary one",
			these(equippedItem(spear+`, "canAttune": true`, `bonus magic "value":3`)),
			these("Spear: 6, 1d6+3 piercing, follows"), these("not attuned")},
		{"a staff that is also a weapon",
			these(equippedItem(`"name": "Staff of Might", "weaponBehaviors": [{"type": "Quarterstaff", "attackType": `+
				`1, "categoryId": 1,
				"damage": {"diceString": "1d6"}, "damageType": "Bludgeoning"}]`, `bonus magic "value":2`,
				`bonus armor-class "value":2`)),
			these("Staff of Might: 8, 1d6+5 bludgeoning, follows", "ac 14"), nil},
		{"a weapon that is not standard",
			these(equippedItem(`"name": "Raygun", "type": "Raygun", "filterType": "Weapon", "attackType": 2, `+
				`"categoryId": 2,
				"damage": {"diceString": "1d10"}, "damageType": "Piercing"`), martial),
			these("Raygun: 5, 1d10+2 piercing, fixed"), these("Raygun")},
		{"a monk's larger die of 2024",
			these(equippedItem(spear), `{"classes": [{"level": 5, "definition": {"name": "Monk"}, "classFeatures": [
				{"definition": {"name": "Core Monk Traits"}}, {"definition": {"name": "Martial Arts"}, "levelScale": `+
				`{"dice": {"diceValue": 8}}}]}]}`,
				granted("class", `bonus unarmored-movement "value":10`)),
			these("Spear: 7, 1d8+3 piercing, fixed", "Unarmed Strike: 7, 1d8+3 bludgeoning, fixed"),
			these("2024", "Spear, Unarmed Strike")},
		{"attacks that are no items",
			these(`{"actions": {"race": [{"name": "Claws", "displayAsAttack": true, "attackTypeRange": 1}]}}`), nil,
			these("Claws")},
	} {
		c.run(t, plainBeyond)
	}
}
