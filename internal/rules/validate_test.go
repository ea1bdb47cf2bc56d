package rules_test

import (
	"encoding/json"
	"strings"
	"testing"

	"gambeson/internal/book"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func TestAnEntryThatMakesNoSenseIsRefused(t *testing.T) {
	for keys, want := range map[string]string{
		"when: hit":                           "needs `do`",
		"do: {extra: 1}":                      "needs `when`",
		"level: 1, modifiers: {resist: fire}": "go in a step under `do`",
		"concentration: true":                 "needs `lasts`",
		"do: {heal: 1, choice: hot}":          "not among its `choices`",
		"level: 10":                           "from 0 to 9",
		"do: {who: self}":                     "does nothing",
		"do: [" + strings.Repeat("{heal: 1},", 101) + "]":   "more than 100 steps",
		"when: save, do: {guard: 1}":                        "`guard` goes with `when` set to",
		"modifiers: {add: 1}":                               "add needs `to`",
		"modifiers: {to: ac, mode: advantage}":              "mode needs `to`, with attack, attacked, save or check",
		"modifiers: {to: ac}":                               "changes nothing",
		"modifiers: {to: damage, percent: 25}":              "only be halved",
		"modifiers: {to: fall, percent: 50}":                "only be taken away",
		"modifiers: {to: damage, turns: fire}":              "one type in `into`",
		"modifiers: {soaks: fire}":                          "goes with `by`",
		"modifiers: {has: evason}":                          "Did you mean evasion",
		"modifiers: {resist: fire, if: meele}":              "Did you mean melee",
		"triggers: {when: hit}":                             "needs `when` and `do`",
		"triggers: {when: hit, do: {weapon: any}}":          "loop for ever",
		"do: {drain: str}":                                  "needs `amount`",
		"do: {condition: stunned, tally: 3}":                "go with `repeat`",
		"do: {condition: grappled, escape-with: str}":       "needs `escape`",
		"do: {condition: stunned, keeps: hp}":               "needs `shape`",
		"do: {condition: stunned, leaves-one: true}":        "needs `max-hp`",
		"do: {condition: stunned, worse-lasts: 1 hour}":     "go with `worsens`",
		"do: {condition: stunned, worsens: petrified}":      "needs `tally`",
		"do: {push: 5, lift: 5}":                            "takes one of `push`",
		"do: {chance: 101, pass: {heal: 1}}":                "from 1 to 100",
		"do: {summon: 1, highest-cr: 2}":                    "goes with `types`",
		"do: {summon: 1, block: x, by-cr: true}":            "creatures of the bestiary",
		"do: {summon: 1, block: 'AC {slto}'}":               "Did you mean slot",
		"zone: {rough: true}":                               "needs `area`",
		"area: 5 ft cube, zone: {always: true}":             "needs an aura",
		"area: 5 ft cube, zone: {when: enters}":             "needs `do`",
		"area: 5 ft cube, zone: {moves: 30}":                "needs `again`",
		"targets: all":                                      "Targets are `self`",
		"ability: luck":                                     "not a known ability",
		"class: wizzard":                                    "Did you mean wizard",
		"arms: Sabre":                                       "not a known standard weapon",
		"grants: {1: Firebal}":                              "Did you mean Fireball",
		"do: {use: Trial}":                                  "uses itself",
		"ends: damage":                                      "go in the step",
		"if: melee":                                         "Add `when`",
		"item: {kind: worn, plus: 1}":                       "`plus` would do nothing",
		"item: {kind: weapon, is: Sabre}":                   "not a known standard weapon",
		"item: {kind: held, casts: {spell: Rage}}":          "which is no spell",
		"item: {kind: worn, raise: {ability: str, to: 31}}": "from 1 to 30",
		// These keys would do nothing where they stand.
		"settles-at: 5":    "needs `concentration`",
		"further: {5: 30}": "needs `range`",
		"do: {save: dex, half: true, fail: {kill: true}}": "needs `damage`",
		"do: {condition: stunned, repeat: turn-end}":      "a `save` to be under",
		"do: {decoy: 6}, when: hit":                       "needs `when: attacked`",
		"do: {save: dex, fail: {extra: 1}}":               "no damage to add to",
		"do: {save: dex, fail: {halve: true}}":            "no roll to change",
		"do: {heal: 1, if: [melee, fire]}":                "cannot ask about melee or fire",
		"triggers: {when: end, do: {heal: 1}}":            "moments of an effect",
		"triggers: {when: kill, up-to: 5, do: {heal: 1}}": "`up-to` would do nothing",
	} {
		_, err := book.ReadRules([]byte("features: {Trial: {" + keys + "}}"))
		expectRefusal(t, keys, err, want)
	}
}

func TestRulesThatAreStoredAreCheckedToo(t *testing.T) {
	for stored, want := range map[string]string{
		`{"ruleset":"huose"}`:                                        "Did you mean house",
		`{"tuning":{"figures":{"dr.steel":51}}}`:                     "from 0 to 50",
		`{"tuning":{"materials":{"steel":1}}}`:                       "built in",
		`{"tuning":{"armour":{"coat":{"material":"bone"}}}}`:         "not a known material",
		`{"tuning":{"features":[null]}}`:                             "is empty",
		`{"tuning":{"features":[{"name":"Grit"},{"name":"grit"}]}}`:  "Two spells or features",
		`{"tuning":{"features":[{"name":"Grit","spends":"Pluck"}]}}`: "not in the book",
	} {
		var r Rules
		expect(t, stored, json.Unmarshal([]byte(stored), &r), nil)
		expectRefusal(t, stored, book.Library().Check(r), want)
	}
}

func TestACreatureThatNoCommandCouldHaveMadeIsRefused(t *testing.T) {
	sound := func() *Creature {
		c := carrying(book.Under(Plain), bearing(beast(), charm("Ward", "modifiers: {to: ac, add: 1}")), "+1 dagger")
		c.SetUsed("Breath", 1)
		return c
	}
	expect(t, "a sound one", sound().Validate(), nil)
	for stored, want := range map[string]string{
		`"name":"Two\nLines"`: "line break", `"max_hp":0`: "hit point maximum", `"vitals":{"hp":101}`: "from 0 to 100",
		`"scores":[10,31,10,10,10,10]`: "dexterity is 31", `"level":31`: "level is 31", `"speed":-5`: "speed",
		`"saves":{"con":{"printed":51}}`: "skill or save", `"skills":{"arcana":{"training":"vast"}}`: "training",
		`"check_bonus":{"wis":51}`: "bonus to checks", `"resist":[{"type":"luck"}]`: "damage type",
		`"spells":[""]`: "name's length", `"gear":{"shield_magic":1}`: "needs a shield",
		`"casting":{"innate":[{"spell":"Sleep","level":10}]}`:             "spell level",
		`"attacks":[{"name":"Bite","crit_range":21}]`:                     "critical range",
		`"attacks":[{"name":"Bite","range":{"reach":6000}}]`:              "reach",
		`"attacks":[{"name":"Roar","save":{"ability":"wis","zone":{}}}]`:  "must be an aura",
		`"traits":[{"name":"Odd","do":[{}]}]`:                             "Odd: That step does nothing",
		`"items":[{"name":"Rope","count":1000}]`:                          "count of an item",
		`"vitals":{"death":{"failures":4}}`:                               "failed death saves",
		`"vitals":{"slots_used":[-1]}`:                                    "number of slots",
		`"vitals":{"conditions":[{"name":"Web","rounds":-1}]}`:            "rounds",
		`"vitals":{"conditions":[{"name":"Web","zone":{"map":"field"}}]}`: "shape",
		`"vitals":{"true_form":{"as":"Bear"}}`:                            "hit point maximum",
		`"seat":{"feet":-1001}`:                                           "movement spent",
		`"origin":{"file":{"entries":[" x"]}}`:                            "stray spaces",
	} {
		c := sound()
		expect(t, stored, json.Unmarshal([]byte("{"+stored+"}"), c), nil)
		expectRefusal(t, stored, c.Validate(), want)
	}
}
