package rules_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/names"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func entryOf(keys string) *Feature { return entryCalled("Trial", keys) }

// Each answer is from what the SRD says that the spell does.
func TestWhatKindOfSpellEachIs(t *testing.T) {
	b := book.Under(Plain)
	spells := []string{"Fireball", "Bless", "Charm Person", "Shield", "Scorching Ray", "Polymorph", "Conjure Animals"}
	for name, question := range map[string]struct {
		ask  func(*Feature) bool
		want string
	}{
		"used on foes":     {(*Feature).Harmful, "Fireball, Charm Person, Scorching Ray, Polymorph"},
		"more than charms": {(*Feature).Hurts, "Fireball, Scorching Ray, Polymorph"},
		"a reaction":       {(*Feature).Reacts, "Shield"},
		"shared out":       {(*Feature).SharesOut, "Scorching Ray"},
		"needs a form":     {(*Feature).Shapes, "Polymorph"},
		"summons":          {(*Feature).SummonsFromBestiary, "Conjure Animals"},
		"an attack roll":   {func(f *Feature) bool { return Aims(f.Do) }, "Scorching Ray"},
		"may be accepted":  {func(f *Feature) bool { return Willing(f.Do) }, "Polymorph"},
	} {
		others := func(spell string) bool { return !question.ask(b.Feature(spell)) }
		expect(t, name, strings.Join(slices.DeleteFunc(slices.Clone(spells), others), ", "), question.want)
	}
	expect(t, "Shield's bonus", b.Spell(ash(""), "Shield").Guard(), 5)
	shield := b.Feature("Shield").Do
	expect(t, "what Shield stops", spaced(WouldBlock(shield, "Magic Missile"), WouldBlock(shield, "Sleep")),
		"true false")
}

func TestWhatAHigherSlotBuys(t *testing.T) {
	b := book.Under(Plain)
	for spell, want := range map[string]string{ // the highest slot worth spending, and the targets from one of level 4
		"Fireball": "9 100", "Bless": "9 6", "Scorching Ray": "9 5", "Magic Missile": "9 6", "Haste": "3 1",
		"Counterspell": "9 1", "Fire Bolt": "0 1", "Hunter's Mark": "5 1",
	} {
		known := b.Spell(ash(""), spell)
		expect(t, spell, spaced(known.HighestWorthwhile(), known.MostTargets(&Values{Scale: known.At(4)})), want)
	}
	curse := b.Feature("Bestow Curse")
	for slot, want := range map[int]string{3: "1 minute true", 4: "10 minutes true", 6: "8 hours false"} {
		expect(t, spaced("Bestow Curse at", slot), spaced(curse.LastsAt(slot), curse.HeldAt(slot)), want)
	}
	expect(t, "a feature's slot", entryOf("slot: true, slot-from: 2, do: {heal: 1}").LowestSlot(), 2)
}

func TestWhatAnEntrysKeysMakeOfIt(t *testing.T) {
	for _, c := range []struct {
		ask     func(*Feature) bool
		yes, no string
	}{
		{(*Feature).TakesAmount, "do: {heal: spent}", "do: {heal: level}"},
		{(*Feature).OnlyRegains, "do: {regain: slot, amount: 1}", "do: {regain: action}"},
		{(*Feature).AnswersOnly, "when: save, do: {add: 1d4}", "when: struck, do: {damage: 1}"},
		{(*Feature).Spreads, "do: {attack: ranged, hit: {damage: 1, splash: 5}}", "do: {attack: ranged, damage: 1}"},
		{(*Feature).Played, "do: {condition: prone}", "do: [{mark: true}, {remind: Look.}]"},
		{(*Feature).Harmful, "do: {roll: 1d4, table: {1: {heal: 1}, 3: {kill: true}}}", "do: {damage: 1, who: self}"},
		{(*Feature).Harmful, "do: {push: 10}", "do: {teleport: 30}"},
		{(*Feature).AddsHitPoints, "modifiers: {to: hit-points, add: level}", "do: {max-hp: 5}"},
		{func(f *Feature) bool { return f.Reaches(bear()) }, "affects: [beast, plant]", "spares: beast"},
		{func(f *Feature) bool { return Softens(f.Do) }, "when: struck, do: {halve: true}", "do: {heal: 1}"},
		{func(f *Feature) bool { return Softens(f.Do) }, "do: {modifiers: {resist: fire}}", "do: {condition: prone}"},
		{func(f *Feature) bool { return f.Do[0].Infects() }, "do: {save: con, fail: {affliction: disease}}",
			"do: {save: con, damage: 1, fail: {affliction: disease}}"},
		{func(f *Feature) bool { return f.Teleport("far") != nil }, "choices: far, do: {teleport: 30, choice: far}",
			"choices: near, do: {teleport: 5, choice: near}"},
		{func(f *Feature) bool { return f.OpeningMove() != nil }, "do: [{move: 50, who: self}, {weapon: melee}]",
			"do: [{weapon: melee}, {move: 50, who: self}]"},
		{func(f *Feature) bool { return f.Zone.Waits() }, "area: 5 ft cube, zone: {when: enters}, do: {damage: 1}",
			"area: 5 ft cube, zone: {when: [appears, enters]}, do: {damage: 1}"},
	} {
		expect(t, c.yes, c.ask(entryOf(c.yes)), true)
		expect(t, c.no, c.ask(entryOf(c.no)), false)
	}
}

func TestAnotherNameMayBeAChoice(t *testing.T) {
	f := entryOf("also: [Deafness, Hush], choices: [blinded, deafened]")
	for typed, want := range map[string]string{"deafness": "deafened", "Hush": "", "Trial": "", "deaf": ""} {
		expect(t, typed, f.ChoiceNamed(typed), want)
	}
}

func TestALentUseFillsItsOwnArea(t *testing.T) {
	breath := &Known{Feature: entryOf("range: touch, lasts: 1 minute, again: {lends: 15 ft cone, do: {damage: 3d6}}")}
	lent := breath.AsLent()
	expect(t, "the further use", spaced(lent.Area.Name(), lent.Range, lent.Do[0].Damage()), "15 ft cone 0 3d6")
	expect(t, "the first", breath.Range, Touch)
}

func TestHowFarAReactionCouldMoveARoll(t *testing.T) {
	for steps, want := range map[string]int{
		"{add: 1d8 + 1}": 9, "{add: -1d6}": -6, "{guard: pb}": -3, "{cover: true}": -2, "{reroll: new}": 0,
		"{modifiers: {to: ac, add: 5}}": -5,
	} {
		expect(t, steps, Shift(entryOf("when: attacked, do: "+steps).Do, &Values{Of: ash("")}), want)
	}
	expect(t, "the price of two tricks", SneakPrice(entryOf("when: hit, do: [{forgo: 1}, {forgo: 2}]").Do), 3)
}

// The target is a Medium monster of CR 1, with 100 hit points and INT 10.
func TestAStepsBounds(t *testing.T) {
	for bound, want := range map[string]string{ // whether it fits, and why not
		"hp-up-to: 100": "true", "hp-up-to: 99": "false too many hit points", "hp-above: 100": "false",
		"size: medium": "true", "size: small": "false too large", "cr-up-to: 1": "true", "cr-up-to: 0.5": "false",
		"int-up-to: 9": "false too clever", "int-above: 10": "false too little Intelligence", "int-above: 9": "true",
		"choice: a": "true", "choice: b": "false",
	} {
		steps := entryOf("choices: [a, b], do: {kill: true, " + bound + "}").Do
		expect(t, bound, spaced(steps[0].Fits(foe(""), "a"), Barred(steps, foe(""), "a")), want)
	}
}

func TestARollTakesTheHighestRowThatItReaches(t *testing.T) {
	table := entryOf("do: {roll: 1d10, table: {2: {damage: 2}, 7: {damage: 7}}}").Do[0].Verb.(*RollVerb)
	expect(t, "below every row", len(table.Row(1)), 0)
	expect(t, "6 and 7", spaced(table.Row(6)[0].Damage(), table.Row(7)[0].Damage()), "2 7")
}

func TestWhomAnAreaSpares(t *testing.T) {
	user, friend := ash(""), foe("")
	friend.ID, friend.Friendly = 3, true
	for text, want := range map[string]string{ // its user, a friend and a foe
		"20 ft sphere": "false false false", "15 ft cone": "true false false",
		"15 ft aura, foes only": "true true false", "15 ft aura, allies only": "false false true",
	} {
		area := entryOf("area: '" + text + "'").Area
		expect(t, text, spaced(area.Spares(user, user), area.Spares(user, friend), area.Spares(user, foe(""))), want)
	}
	expect(t, "a fog two slots up", entryOf("area: '20 ft sphere, +20 per slot'").Area.Above(2).Size, 60)
	expect(t, "squares by size", names.Of(Sizes, func(s Size) string { return spaced(s.Squares()) }), "[1 1 1 2 3 4]")
}

func TestHowManyAreSummoned(t *testing.T) {
	animals := entryOf("do: {summon: 8, by-cr: true, types: beast, highest-cr: 2}")
	for cr, want := range map[CR]int{0: 8, 0.25: 8, 0.5: 4, 1: 2, 2: 1, 3: 0} {
		expect(t, spaced("of CR", cr), animals.Do[0].Verb.(*SummonVerb).Count(monster(10, 10, cr, ""), &Values{}), want)
	}
	expect(t, "their types", animals.SummonableTypes(), "[beast]")
	objects := entryOf("do: {summon: 10, each: {large: 4}}").Do[0].Verb.(*SummonVerb)
	expect(t, "large objects", objects.Count(foe(""), &Values{Scale: Scale{Choice: "large"}}), 2)
}

func TestASummonedBlockFollowsItsUse(t *testing.T) {
	const block Block = "AC {11 + slot}\n[4-9] Flies.\n[fire, acid] Burns.\n[cold] Chills.\n" +
		"{hit}: {1d8 + slot} {choice}."
	values := func(slot int, choice string) *Values {
		return &Values{Scale: Scale{Level: slot, ToHit: 7, Choice: choice}, Slot: slot}
	}
	expect(t, "at level 3", block.Filled(values(3, "cold")), "AC 14\nChills.\n+7: 1d8+3 cold.")
	expect(t, "at level 4", block.Filled(values(4, "acid")), "AC 15\nFlies.\nBurns.\n+7: 1d8+4 acid.")
}

// A campaign stores its homebrew and its monsters' traits as JSON, so every key must come back from that.
func TestEveryBuiltInEntryIsStoredWhole(t *testing.T) {
	for _, edition := range Editions {
		b := book.In(edition, Plain)
		for _, f := range slices.Concat(b.Spells(), b.Features(), b.BuiltInItems()) {
			var read Feature
			stored := must(json.Marshal(f))
			expect(t, "reading "+f.Name, json.Unmarshal(stored, &read), nil)
			expect(t, f.Name, string(must(json.Marshal(&read))), string(stored))
			expect(t, "the parts of "+f.Name, read.PartNames(), f.PartNames())
		}
	}
}
