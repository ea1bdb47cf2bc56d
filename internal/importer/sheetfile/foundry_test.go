package sheetfile

import (
	"fmt"
	"strings"
	"testing"

	"gambeson/internal/importer/features"
)

// plainFoundry is the same fighter as plainBeyond.
const plainFoundry = `{"name": "Tam", "type": "character", "ownership": {"a-secret": 3}, "system": {
 "abilities": {"str": {"value": 16, "proficient": 1}, "dex": {"value": 14}, "con": {"value": 14},
   "int": {"value": 10}, "wis": {"value": 16}, "cha": {"value": 18}},
 "attributes": {"ac": {"calc": "default", "flat": 11}, "hp": {"value": 20, "max": null}, "movement": {"walk": null}},
 "traits": {"size": "med", "weaponProf": {"value": ["sim"]}}},
 "items": [{"_id": "race", "name": "Human", "type": "race", "system": {"movement": {"walk": 30, "units": "ft"}}},
  {"_id": "fighter", "name": "Guerrier", "type": "class", "system": {"identifier": "fighter", "levels": 5, ` +
	`"hitDice": "d10",
   "advancement": [{"type": "HitPoints", "value": {"1": "max", "2": "avg", "3": 9, "4": "3", "5": "avg"}}]}}]}`

func system(members string) string     { return `{"system": {` + members + `}}` }
func attributes(members string) string { return system(`"attributes": {` + members + `}`) }

// effect writes one from its JSON members and its changes, each as "key mode value".
func effect(members string, changes ...string) string {
	for i, spec := range changes {
		parts := strings.SplitN(spec, " ", 3)
		changes[i] = fmt.Sprintf(`{"key": "system.%s", "mode": %s, "value": %q}`, parts[0], parts[1], parts[2])
	}
	return fmt.Sprintf(`{%s, "changes": [%s]}`, members, strings.Join(changes, ","))
}

func passive(changes ...string) string {
	return effect(`"name": "Passive", "transfer": true`, changes...)
}

func owned(kind, name, members string, effects ...string) string {
	return fmt.Sprintf(`{"items": [{"_id": %q, "name": %q, "type": %q, "system": {%s}, "effects": [%s]}]}`,
		features.Slug(name), name, kind, members, strings.Join(effects, ","))
}

func onActor(effects ...string) string { return `{"effects": [` + strings.Join(effects, ",") + `]}` }

const (
	chainMail = `"equipped": true, "type": {"value": "heavy", "baseItem": "chainmail"}, "armor": {"value": 16, ` +
		`"dex": 0}`
	buckler   = `"equipped": true, "armor": {"type": "shield", "value": 2}`
	monkClass = `"levels": 2, "hd": {"denomination": "d8"}, "advancement": {"a": {"type": "HitPoints", "value": ` +
		`{"1": "avg", "2": "avg"}},
		"b": {"type": "ScaleValue", "title": "Unarmored Movement", "configuration": {"scale": {"2": {"value": 10}, ` +
		`"6": {"value": 15}}}},
		"c": {"type": "ScaleValue", "configuration": {"identifier": "die", "scale": {"1": {"number": null, "faces": ` +
		`4}}}}}`
	oldSpear = `"weaponType": "simpleM", "actionType": "mwak", "properties": {"ver": true, "fin": false}`
	newSpear = `"type": {"value": "simpleM", "baseItem": "spear"}, "damage": {"base": {"number": 1, "denomination": ` +
		`6, "types": ["piercing"]}}`
	oldBow = `"weaponType": "simpleR", "actionType": "rwak", "damage": {"parts": [["1d6 + @mod", "piercing"]]}`
)

func TestFoundryScoresHitPointsAndEffects(t *testing.T) {
	ring := passive("attributes.ac.bonus 2 +1", "bonuses.abilities.save 2 +1")
	for _, c := range []scenario{
		{"plain", nil, these("classes [{fighter  5}]", "hp 44", "ac 12", "speed 30, 0 from class", "saves [str]+0"),
			nil},
		{"a maximum typed in replaces bonuses", these(attributes(`"hp": {"max": "50", "bonuses": {"level": "2"}}`)),
			these("hp 50"), nil},
		{"bonuses to hit points, after CON has changed",
			these(attributes(`"hp": {"bonuses": {"overall": "floor(@details.level / 2)"}}`),
				owned("feat", "Tough", "", passive("attributes.hp.bonuses.level 2 2",
					"attributes.hp.bonuses.overall 2 @classes.fighter.levels")),
				owned("equipment", "Amulet", `"equipped": true`,
					passive("abilities.con.value 4 19", "abilities.cha.value 4 15"))),
			these("hp 71", "scores [16 14 19 10 16 18]"), nil},
		{"levels without hit points", these(owned("class", "Wizard", `"levels": 2, "hitDice": "d6"`)), these("hp 56"),
			these("no hit points")},
		{"more hit points than the maximum", these(attributes(`"hp": {"value": 60}`)), these("hp 44"), these("has 60")},
		{"an effect and its copy count once",
			these(owned("equipment", "Ring", `"equipped": true, "attunement": 2`, ring),
				onActor(effect(`"label": "Renamed", "origin": "Actor.a.OwnedItem.ring"`, "attributes.ac.bonus 2 +1",
					"bonuses.abilities.save 2 +1"))),
			these("ac 13", "saves [str]+1"), nil},
		{"a copy whose item has a new id, and is packed",
			these(owned("equipment", "Ring", `"equipped": false`, ring),
				onActor(effect(`"name": "Passive", "origin": "Item.gone"`, "attributes.ac.bonus 2 +1",
					"bonuses.abilities.save 2 +1"))),
			these("ac 12"), nil},
		{"a disabled copy rules",
			these(owned("feat", "Ward", "", ring),
				onActor(effect(`"name": "Passive", "origin": "Item.ward", "disabled": true`))),
			these("ac 12"), nil},
		{"two items both count",
			these(owned("equipment", "Ring", `"equipped": true`, ring),
				owned("equipment", "Cloak", `"equipped": true`, ring)),
			these("ac 14", "dodge +2"), nil},
		{"no attunement", these(owned("equipment", "Ring", `"equipped": true, "attunement": "required"`, ring)),
			these("ac 12"),
			these("not attuned")},
		{"a spell passes",
			these(onActor(effect(`"name": "Haste", "duration": {"seconds": 60}`, "attributes.ac.bonus 2 2",
				"attributes.movement.walk 1 2"))),
			these("ac 12", "speed 30, 0 from class"), these("Haste")},
		{"what is not understood is said",
			these(onActor(passive("attributes.ac.bonus 2 @flags.mystery", "bonuses.msak.damage 2 1",
				"attributes.senses.darkvision 4 60"))),
			these("ac 12"), these("@flags.mystery", "spell damage")},
		{"formulas",
			these(onActor(passive("attributes.ac.bonus 2 max(1, ceil(@prof / 2)) + {@abilities.wis.mod, 1}kl + " +
				"@prof-3 + min(0, abs(-2))"))),
			these("ac 15"), nil},
		{"skills and defences",
			these(system(`"skills": {"ste": {"value": 2}, "itm": {"value": "1"}, "arc": {"value": 0.5}}, "traits": {
				"dr": {"value": ["fire", "slashing", "cold"], "bypasses": ["mgc", "sil"], "custom": "Acid; only on `+
				`Tuesdays"},
				"di": {"value": ["physical"]}, "ci": {"value": ["paralyzed"]}}`),
				onActor(passive("traits.dr.value 2 -cold", "traits.dv.value 2 radiant", "skills.ath.value 4 1",
					"abilities.wis.proficient 5 1"))),
			these("stealth expert", "intimidation proficient", "arcana untrained", "athletics proficient",
				"saves [str wis]+0",
				"resists fire; slashing from nonmagical attacks that aren't silvered; acid", "vulnerable radiant",
				"never [paralysed]",
				"immune bludgeoning, piercing, slashing from nonmagical attacks"),
			these("of your own under resistances")},
		{"names",
			these(owned("feat", "Fighting Style: Archery", ""), owned("feat", "Invocation: Devil's Sight", ""),
				owned("spell", "Bless", ""),
				owned("spell", "bless", ""), owned("subclass", "Champion", `"classIdentifier": "fighter"`)),
			these("features [Archery Devil's Sight]", "spells [Bless]", "classes [{fighter Champion 5}]"), nil},
	} {
		c.run(t, plainFoundry)
	}
}

func TestFoundryArmourAndSpeed(t *testing.T) {
	monk, mail := owned("class", "Monk", monkClass), owned("equipment", "Mail", chainMail)
	monkAC := owned("feat", "Unarmored Defense", "", passive("attributes.ac.calc 5 unarmoredMonk"))
	movement := owned("feat", "Unarmored Movement", "",
		passive("attributes.movement.walk 2 @scale.monk.unarmored-movement"))
	defence := owned("feat", "Fighting Style: Defense", "", passive("attributes.ac.bonus 2 1"))
	for _, c := range []scenario{
		{"armour, shield and style", these(mail, owned("equipment", "Wooden Shield", buckler), defence),
			these("ac 19", "wears chain mail", "shield wood+0", "style true", "dodge +0"), nil},
		{"a style with no effect", these(mail, owned("feat", "Defense", "")), these("ac 16", "style false"),
			these("No effect")},
		{"magic written into the AC",
			these(owned("equipment", "Studded Leather +2",
				`"equipped": true, "armor": {"type": "light", "value": 14, "dex": null}`)),
			these("ac 16", "wears +2 studded leather"), nil},
		{"an enchantment counts, and one that is only held does not",
			these(owned("equipment", "Mail",
				chainMail+`, "activities": {"a": {"type": "enchant", "effects": [{"_id": "three"}]}}`,
				effect(`"type": "enchantment", "origin": "Compendium.x.Item.y"`, "armor.magicalBonus 4 1"),
				effect(`"_id": "three", "type": "enchantment", "origin": "Compendium.x.Item.z"`,
					"armor.magicalBonus 4 3"))),
			these("ac 17", "wears +1 chain mail"), nil},
		{"a flat AC", these(mail, attributes(`"ac": {"calc": "flat", "flat": 18}`)),
			these("ac 18", "override 18", "dodge +2"),
			these("by hand")},
		{"the oldest AC", these(mail, attributes(`"ac": {"calc": null, "value": "16"}`)),
			these("ac 16", "wears chain mail"), nil},
		{"natural armour",
			these(attributes(`"ac": {"calc": "natural", "flat": 17}`), owned("equipment", "Shield", buckler)),
			these("ac 19", "wears natural armour 5"), nil},
		{"a formula", these(attributes(`"ac": {"calc": "custom", "formula": "12 + @abilities.con.mod"}`)),
			these("ac 14", "wears natural armour 2"), nil},
		{"mage armour", these(onActor(effect(`"duration": {"seconds": 28800}`, "attributes.ac.calc 5 mage"))),
			these("ac 15", "wears mage armour"), nil},
		{"a monk", these(monk, monkAC, movement),
			these("ac 15", "wears monk's unarmoured defence", "speed 40, 10 from class", "hp 58"), nil},
		{"a monk who typed the speed in", these(monk, monkAC, attributes(`"movement": {"walk": "40"}`)),
			these("speed 40, 10 from class"), nil},
		{"a monk whose sheet does nothing for it", these(monk), these("ac 12", "speed 30, 0 from class"),
			these("3 more AC", "rules give 10 ft")},
		{"a monk whose sheet ignores the armour", these(monk, monkAC, movement, mail), these("ac 15"),
			these("Mail is equipped")},
		{"metres", these(attributes(`"movement": {"walk": 7.5, "units": "m"}`)), these("speed 25, 0 from class"), nil},
		{"version 6",
			these(monk, mail,
				attributes(`"ac": {"calc": null, "calcs": ["unarmored", "armored", "unarmoredMonk"], "override": null},
				"movement": {"speeds": {"walk": "35"}}`), system(`"rolls": {"ability": {"save": {"bonus": "2"}}}`),
				onActor(`{"system": {"changes": [{"key": "system.attributes.movement.speeds.walk", "type": `+
					`"subtract", "value": 10},
					{"key": "system.rolls.ability.save.bonus", "type": "add", "value": 1}]}}`)),
			these("ac 16", "wears chain mail", "speed 25, 0 from class", "saves [str]+3"), nil},
	} {
		c.run(t, plainFoundry)
	}
}

func TestFoundryWeapons(t *testing.T) {
	const fixed = "keep the file's numbers"
	for _, c := range []scenario{
		{"old magic, typed into the bonuses",
			these(owned("weapon", "Spear +1",
				oldSpear+`, "attackBonus": 1, "damage": {"parts": [["1d6[piercing] + @mod + 1", "piercing"]]}`)),
			these("Spear +1: 7, 1d6+4 piercing, follows", "Spear +1 has magic 1"), nil},
		{"new magic",
			these(owned("weapon", "Thorn", newSpear+`, "magicalBonus": 2, "activities": {"a": {"type": "attack"}}`)),
			these("Thorn: 8, 1d6+5 piercing, follows"), nil},
		{"an enchantment",
			these(owned("weapon", "Spear", newSpear,
				effect(`"type": "enchantment", "transfer": true`, "magicalBonus 4 1", "name 5 {} of Frost",
					`damage.parts 2 [["1d6", "cold"]]`))),
			these("Spear of Frost: 7, 1d6+4 piercing + 1d6 cold, fixed"), these(fixed)},
		{"another ability and more damage",
			these(owned("weapon", "Spear",
				newSpear+`, "properties": ["ver"], "activities": {"a": {"type": "attack", "attack": {"ability": "cha"},
				"damage": {"parts": [{"number": 2, "denomination": 6, "types": ["fire"]}]}}}`)),
			these("Spear: 7, 1d6+4 piercing + 2d6 fire, fixed",
				"Spear (two-handed): 7, 1d8+4 piercing + 2d6 fire, fixed"), these(fixed)},
		{"a type inside the formula, and rerolls",
			these(owned("weapon", "Spear",
				oldSpear+`, "damage": {"parts": [["1d6r<3 + 1d4[poison] + @mod", "piercing"]]}`)),
			these("Spear: 6, 1d6ro<3+3 piercing + 1d4 poison, fixed"), these(fixed)},
		{"no proficiency", these(owned("weapon", "Longbow", strings.Replace(oldBow, "simpleR", "martialR", 1))),
			these("Longbow: 2, 1d6+2 piercing, fixed"), these("not proficient")},
		{"a flat bonus", these(owned("weapon", "Shortbow", oldBow+`, "attack": {"bonus": "9", "flat": true}`)),
			these("Shortbow: 9, 1d6+2 piercing, fixed"), these(fixed)},
		{"Archery by its effect",
			these(owned("weapon", "Shortbow", oldBow),
				owned("feat", "Archery", "", passive("bonuses.rwak.attack 2 +2"))),
			these("Shortbow: 5, 1d6+2 piercing, follows"), nil},
		{"Archery typed in",
			these(owned("weapon", "Shortbow", oldBow), owned("feat", "Archery", ""),
				system(`"bonuses": {"rwak": {"attack": "+2"}}`)),
			these("Shortbow: 5, 1d6+2 piercing, follows"), these("taken to be Archery")},
		{"a bonus that is nobody else's",
			these(owned("weapon", "Shortbow", oldBow), onActor(passive("bonuses.rwak.damage 2 +2"))),
			these("Shortbow: 5, 1d6+4 piercing, fixed"), these(fixed)},
		{"a monk's die is the engine's",
			these(owned("class", "Monk", monkClass),
				attributes(`"ac": {"calc": "unarmoredMonk"}, "movement": {"walk": 40}`),
				owned("weapon", "Unarmed Strike",
					oldSpear+`, "damage": {"parts": [["@scale.monk.die + @mod", "bludgeoning"]]}`)),
			these("Unarmed Strike: 6, 1+3 bludgeoning, follows"), nil},
		{"damage that cannot be read",
			these(owned("weapon", "Orb", oldSpear+`, "damage": {"parts": [["@mystery", "force"]]}`)), nil,
			these("Orb")},
	} {
		c.run(t, plainFoundry)
	}
}
