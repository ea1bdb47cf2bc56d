package rules_test

import (
	"encoding/json"
	"testing"

	"gambeson/internal/book"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

// Ash's Dodge is 15 less the encumbrance, and its Evasion in armour is 10. Under layered, DEX gives 2 but in a suit.
func TestEachArmourUnderEachRuleset(t *testing.T) {
	for armour, want := range map[Armour][4]string{
		"padded":          {"14/0 0/1", "10/0 11/0", "12/0 16/5", "13/0"},
		"leather":         {"14/0 0/1", "10/0 11/0", "12/0 16/6", "13/0"},
		"studded-leather": {"13/0 0/2", "10/0 12/0", "12/0 18/6", "14/0"},
		"hide":            {"13/0 0/3", "10/0 12/0", "12/0 19/6", "14/0"},
		"chain-shirt":     {"14/0 0/3", "10/0 13/0", "12/0 19/12", "15/0"},
		"scale-mail":      {"13/0 0/4", "10/0 14/0", "12/0 19/12", "16/0"},
		"breastplate":     {"12/0 0/5", "10/0 14/0", "12/0 16/12", "16/0"},
		"half-plate":      {"11/0 0/7", "10/0 15/0", "12/0 21/12", "17/0"},
		"ring-mail":       {"12/0 0/5", "10/0 14/0", "10/0 20/6", "14/0"},
		"chain-mail":      {"12/0 0/6", "10/0 16/0", "10/0 20/12", "16/0"},
		"splint":          {"11/0 0/8", "10/0 17/0", "10/0 20/12", "17/0"},
		"plate":           {"10/0 0/10", "10/0 18/0", "10/0 22/12", "18/0"},
		Natural:           {"15/0 0/4", "10/0 14/0", "12/0 16/4", "16/0"},
		MageArmour:        {"15/0 0/3", "10/0 13/0", "12/0 15/3", "15/0"},
		Barkskin:          {"15/0 0/6", "10/0 16/0", "12/0 18/6", "16/0"},
		Barbarian:         {"15/0 0/2", "15/0", "12/0 14/2", "14/0"},
		Monk:              {"16/0", "15/0", "13/0", "13/0"},
		NoArmour:          {"15/0", "15/0", "12/0", "12/0"},
	} {
		c := wearing(ash(""), Gear{Armour: armour, Natural: 4})
		for i, ruleset := range []Ruleset{Dodge, Evasion, Layered, Plain} {
			expect(t, spaced(armour, "under", ruleset), describe(book.Under(ruleset).Defence(c, Situation{})), want[i])
		}
	}
	b := book.Under(House)
	expect(t, "the worth of the two spells", spaced(b.WorthOf(MageArmour), b.WorthOf(Barkskin)), "3 6")
	expect(t, "fifth edition's AC", b.PlainAC(wearing(ash(""), Gear{Armour: "plate", Shield: Wood})), 20)
}

// Chain mail and a steel shield alone are 14/0 0/6, 10/0 18/0 and 10/0 13/12 20/12.
func TestEachExtraUnderEachRuleset(t *testing.T) {
	for extra, want := range map[string][3]string{
		`"shield_magic":1`:           {"15/0 0/6", "10/0 19/0", "10/0 14/12 20/12"},
		`"magic":2`:                  {"16/0 0/8", "10/0 20/0", "10/0 13/12 22/14"},
		`"mithril":true`:             {"15/0 0/6", "10/0 18/0", "10/0 13/12 20/12"},
		`"encumbrance_bonus":9`:      {"17/0 0/6", "10/0 18/0", "10/0 13/12 20/12"},
		`"dr_bonus":-2`:              {"14/0 0/4", "10/0 18/0", "10/0 13/12 20/10"},
		`"defence_style":true`:       {"15/0 0/6", "10/0 19/0", "10/0 13/12 21/12"},
		`"heavy_armour_master":true`: {"14/0 0/9", "10/0 18/0", "10/0 13/12 20/15"},
		`"parry":3`:                  {"14/0 0/6", "10/0 21/0", "10/0 13/12 20/12"},
		`"dodge_bonus":1`:            {"15/0 0/6", "11/0 19/0", "11/0 14/12 21/12"},
	} {
		c := wearing(ash(""), Gear{Armour: "chain-mail", Shield: Steel})
		expect(t, extra, json.Unmarshal([]byte("{"+extra+"}"), &c.Gear), nil)
		for i, ruleset := range []Ruleset{Dodge, Evasion, Layered} {
			expect(t, spaced(extra, "under", ruleset), describe(book.Under(ruleset).Defence(c, Situation{})), want[i])
		}
	}
}

func TestModifiersToTheDefence(t *testing.T) {
	for modifiers, want := range map[string]string{
		"{to: ac, add: 2}":               "14/0 18/6",
		"{to: ac, add: 2, if: shield}":   "12/0 16/6",
		"{to: dr, add: pb}":              "12/0 16/9",
		"{has: defence-style}":           "12/0 17/6",
		"{has: heavy-armour-master}":     "12/0 16/6",
		"{to: natural-armour, least: 3}": "12/0 16/6",
		"{to: natural-armour, least: 8}": "12/0 20/8",
	} {
		c := wearing(ash(modifiers), Gear{Armour: "leather"})
		expect(t, modifiers, describe(book.Under(Layered).Defence(c, Situation{})), want)
	}
	b := book.Under(Plain)
	expect(t, "a barbarian's AC", b.PlainAC(ash("{has: con-defence}")), 14)
	expect(t, "a monk's", b.PlainAC(ash("{has: wis-defence}")), 13)
	expect(t, "a monk's with a shield", b.PlainAC(wearing(ash("{has: wis-defence}"), Gear{Shield: Wood})), 14)
}

func TestAShieldNeedsTrainingIn2024(t *testing.T) {
	for classes, want := range map[string]int{"wizard 5": 12, "fighter 5": 14, "druid 5": 14, "none": 14} {
		c := wearing(ashAs(classes), Gear{Shield: Steel})
		c.Edition = Edition2024
		expect(t, classes, book.In(Edition2024, Plain).PlainAC(c), want)
		expect(t, classes+" in 2014", book.Under(Plain).PlainAC(c), 14)
	}
}

func TestWhichOfTheTwelveABuildCountsAs(t *testing.T) {
	for material, want := range map[Material]string{
		Cloth:   "[padded padded hide hide ring-mail ring-mail]",
		Leather: "[leather studded-leather hide hide ring-mail ring-mail]",
		Wood:    "[hide hide hide hide ring-mail ring-mail]",
		Bronze:  "[breastplate breastplate chain-shirt half-plate splint plate]",
	} {
		var got []Armour
		for _, coverage := range Coverages {
			got = append(got, Build{coverage, material, false}.CountsAs(), Build{coverage, material, true}.CountsAs())
		}
		expect(t, string(material), got, want)
	}
}

func TestWhatArmourCostsItsWearer(t *testing.T) {
	for _, c := range []struct {
		ruleset Ruleset
		gear    Gear
		want    Drawbacks
		speed   int
	}{
		{Dodge, Gear{Armour: "plate"}, Drawbacks{Clunky: true, NeedsStrength: 17}, 20},
		{Dodge, Gear{Armour: "splint"}, Drawbacks{Clunky: true}, 30},
		{Dodge, Gear{Armour: "padded", Unproficient: true}, Drawbacks{Distracting: true}, 30},
		{Plain, Gear{Armour: "plate"}, Drawbacks{Noisy: true}, 30},
		{Plain, Gear{Armour: "padded"}, Drawbacks{Noisy: true}, 30},
		{Plain, Gear{Armour: "plate", Mithril: true}, Drawbacks{}, 30},
		{Layered, Gear{Armour: "plate"}, Drawbacks{}, 30},
	} {
		b, wearer := book.Under(c.ruleset), wearing(ash(""), c.gear)
		expect(t, spaced(c.gear.Armour, c.ruleset), spaced(b.Drawbacks(wearer), b.Speed(wearer).Total),
			spaced(c.want, c.speed))
	}
	dwarf := wearing(ash("{has: unburdened}"), Gear{Armour: "plate"})
	expect(t, "a dwarf's speed in plate", book.Under(Dodge).Speed(dwarf).Total, 30)
}

func TestThePenaltiesOfAChangeOfArmour(t *testing.T) {
	b := book.Under(Plain)
	for _, c := range []struct {
		wearer *Creature
		armour Armour
		want   string // its weight, heavier, untrained, suits
	}{
		{ashAs("fighter 1"), "plate", "heavy false false true"},
		{ashAs("wizard 1, fighter 1"), "plate", "heavy true true false"},
		{ashAs("wizard 1, fighter 1"), "hide", "medium false false true"},
		{ashAs("wizard 1"), "leather", "light true true false"},
		{withKnack(ashAs("wizard 1"), "{has: medium-training}"), "hide", "medium false false true"},
		{withKnack(ashAs("cleric 1"), "{has: heavy-training}"), "plate", "heavy false false true"},
		{ash(""), "plate", "heavy true false true"},
		{wearing(ash(""), Gear{Armour: "splint"}), "plate", "heavy false false true"},
	} {
		p := b.PenaltiesOf(c.wearer, Gear{Armour: c.armour})
		expect(t, spaced(c.wearer.Classes, c.armour), spaced(p.Weight, p.Heavier, p.Untrained, p.Suits()), c.want)
	}
	nimble := ash("{to: speed, add: 10, unless: armoured}")
	expect(t, "what leather loses", b.PenaltiesOf(nimble, Gear{Armour: "leather"}).Loses, "[Knack]")
}

func TestTheArmoursToChooseAmong(t *testing.T) {
	const own = "\narmour: {jack: {like: leather}}"
	held := Gear{Armour: "plate", Magic: 1, Shield: Wood}
	all := bookOf("ruleset: dodge" + own).InEachArmour(held)
	expect(t, "none, the twelve and a jack", len(all), 1+12+1)
	expect(t, "the last", all[13], Gear{Armour: "jack", Shield: Wood})
	all = bookOf("ruleset: layered" + own).InEachArmour(held)
	expect(t, "none, a jack, and three types in six materials, reinforced or not", len(all), 1+1+3*6*2)
	expect(t, "which is a table's own", spaced(Armour("jack").IsOwn(), Suit.IsOwn(), Monk.IsOwn()), "true false false")
}

func TestArmourIsNamedAsItWasGiven(t *testing.T) {
	for want, gear := range map[string]Gear{
		"no armour":                      {Armour: Natural},
		"natural armour 4":               {Armour: Natural, Natural: 4},
		"monk's unarmoured defence":      {Armour: Monk},
		"+1 mithril chain mail":          {Armour: "chain-mail", Magic: 1, Mithril: true},
		"reinforced bronze hauberk":      {Armour: Hauberk, Material: Bronze, Reinforced: new(true)},
		"plate (reinforced bronze suit)": {Armour: "plate", Material: Bronze},
	} {
		expect(t, "its name", book.Under(House).ArmourName(gear), want)
	}
}

func TestGearThatContradictsItselfIsRefused(t *testing.T) {
	expectRefusal(t, "magic skin", Gear{Armour: Natural, Magic: 1}.Validate(), "need worn armour")
	expectRefusal(t, "no shield", Gear{ShieldMagic: 1}.Validate(), "needs a shield")
	expectRefusal(t, "a great parry", Gear{Parry: 51}.Validate(), "from -50 to 50")
	b := book.Under(House)
	expectRefusal(t, "a cloth shield", b.CheckGear(Gear{Shield: Cloth}), "not a known shield")
	expectRefusal(t, "a jack", b.CheckGear(Gear{Armour: "jack"}), "not a known armour")
	expect(t, "a cloth suit", b.CheckGear(Gear{Armour: Suit, Material: Cloth, Shield: Bronze}), nil)
}

func TestStaggerPoints(t *testing.T) {
	b, c := book.Under(House), ash("")
	expect(t, "20 + PB + STR + CON, and DEX a round", spaced(b.MaxStagger(c).Total, b.RoundRecovery(c)), "28 2")
	c.Momentum = 3
	for _, blow := range []struct {
		amount int
		want   string // floored, points left, penalty, prone, momentum
	}{
		{0, "false 28 0 false 3"}, {9, "false 19 4 false 3"}, {50, "true 0 14 true 0"}, {1, "false 0 14 true 0"},
	} {
		floored := b.LoseStagger(c, blow.amount)
		expect(t, spaced("after", blow.amount), spaced(floored, b.Stagger(c), b.StaggerPenalty(c), c.Prone, c.Momentum),
			blow.want)
	}
	expect(t, "one that cannot fall is floored", b.LoseStagger(ash("{prevents: prone}"), 50), false)
	expect(t, "a clumsy one regains", b.RoundRecovery(character(10, 6, 10, Gear{})), 0)
}
