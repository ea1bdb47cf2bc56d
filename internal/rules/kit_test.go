package rules_test

import (
	"slices"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func TestSpellSlots(t *testing.T) {
	for classes, want := range map[string]string{
		"wizard 1":              "[2 0 0 0 0 0 0 0 0] {0 0}",
		"wizard 5":              "[4 3 2 0 0 0 0 0 0] {0 0}",
		"cleric 11":             "[4 3 3 3 2 1 0 0 0] {0 0}",
		"bard 20":               "[4 3 3 3 3 2 2 1 1] {0 0}",
		"paladin 1":             "[0 0 0 0 0 0 0 0 0] {0 0}",
		"paladin 5":             "[4 2 0 0 0 0 0 0 0] {0 0}",
		"paladin 5, sorcerer 1": "[4 2 0 0 0 0 0 0 0] {0 0}",
		"ranger 4, wizard 3":    "[4 3 2 0 0 0 0 0 0] {0 0}",
		"warlock 1":             "[0 0 0 0 0 0 0 0 0] {1 1}",
		"warlock 11, bard 1":    "[2 0 0 0 0 0 0 0 0] {5 3}",
	} {
		kit := book.Under(Plain).Kit(ashAs(classes))
		expect(t, classes, spaced(kit.Slots, kit.Pact), want)
	}
	expect(t, "a paladin of 2024", book.Under(Plain).Kit(masterOf("paladin 1")).Slots, Slots{2})
}

func TestSlotsThatAreLeft(t *testing.T) {
	c := ashAs("sorcerer 3, warlock 3")
	kit := book.Under(Plain).Kit(c)
	c.SlotsUsed, c.PactUsed = Slots{4, 1}, 1
	expect(t, "of levels 1 and 2", spaced(kit.SlotsLeft(c, 1), kit.SlotsLeft(c, 2)), "0 2")
	expect(t, "the lowest and the highest", spaced(kit.LowestSlotLeft(c, 1), kit.HighestSlot(c)), "2 2")
	expect(t, "from level 3", kit.LowestSlotLeft(c, 3), 0)
	c.SlotsMade[2] = 1
	expect(t, "with one made", spaced(kit.LowestSlotLeft(c, 3), kit.HighestSlot(c)), "3 3")
}

func TestClassesAsPeopleTypeThem(t *testing.T) {
	b := book.Under(Plain)
	for typed, want := range map[string]string{
		"Rogue": "[{rogue 3}]", "level 5 wiz": "[{wizard 5}]", "paladin 6 / sorcerer 2": "[{paladin 6} {sorcerer 2}]",
	} {
		expect(t, typed, must(b.ParseClasses(typed, 3)), want)
	}
	for typed, want := range map[string]string{
		"rouge": "rogue", "rogue, monk": "give each its level", "monk 1, monk 2": "twice", ",": "names no class",
		"monk 20, bard 11": "from 0 to 30",
	} {
		_, err := b.ParseClasses(typed, 3)
		expectRefusal(t, typed, err, want)
	}
	c := ashAs("rogue 3")
	expect(t, "a new level", spaced(c.SetLevel(9), c.Classes, c.PB()), "<nil> [{rogue 9}] 4")
	expectRefusal(t, "a level in two classes", ashAs("rogue 3, monk 1").SetLevel(5), "which has the new level")
}

func TestHitDiceAndTypicalHitPoints(t *testing.T) {
	b := book.Under(Plain)
	for classes, want := range map[string]int{
		"fighter 1": 12, "fighter 5": 44, "wizard 1, barbarian 2": 8 + 2*9, "none": 10 + 4*7,
	} {
		expect(t, classes, b.TypicalHP(ashAs(classes)), want)
	}
	c := ashAs("wizard 2, barbarian 2")
	c.HitDiceUsed = 1
	expect(t, "the dice left", b.HitDiceLeft(c), "[12 6 6]")
	troll := foe("")
	troll.HitDice = must(dice.Parse("3d10+15"))
	expect(t, "a monster's", b.HitDice(troll), "[10 10 10]")

	for typed, want := range map[int]int{44: 54, 50: 50} {
		c = withKnack(ashAs("fighter 5"), "{to: hit-points, add: 2 per level}")
		c.SetMaxHP(typed)
		b.FollowTypicalHP(c, 44)
		expect(t, spaced("Tough, from", typed), c.MaxHP, want)
	}
}

func TestAbilityScoreImprovements(t *testing.T) {
	for classes, want := range map[string]int{"wizard 3": 0, "wizard 20": 5, "fighter 20": 7, "rogue 10, monk 4": 4} {
		expect(t, classes, ashAs(classes).Improvements(), want)
	}
	c := ash("")
	expect(t, "raising one, then two", spaced(c.Improve([]Ability{CHA}), c.Improve([]Ability{STR, INT}), c.Scores),
		"<nil> <nil> [17 14 14 11 12 20]")
	expect(t, "what is left", c.Improvable(), "[str dex con int wis]")
	expectRefusal(t, "past 20", c.Improve([]Ability{CHA}), "cannot pass 20")
	expectRefusal(t, "three", c.Improve(Abilities[:3]), "Pick one score")
}

func TestChallengeRatings(t *testing.T) {
	for typed, want := range map[string]string{ // the rating, its XP and its PB
		"0": "0 10 2", "⅛": "1/8 25 2", "0.25": "1/4 50 2", "1/2": "1/2 100 2", "4": "4 1100 2", "5": "5 1800 3",
		"17": "17 18000 6", "30": "30 155000 9",
	} {
		sheet := Sheet{CR: must(ParseCR(typed))}
		expect(t, typed, spaced(sheet.CR, sheet.CR.XP(), sheet.PB()), want)
	}
	for _, typed := range []string{"31", "1/3", "1.5", "-1", ""} {
		_, err := ParseCR(typed)
		expectRefusal(t, typed, err, "not a challenge rating")
	}
}

func TestTheUsesThatAClassGives(t *testing.T) {
	for _, c := range []struct {
		classes, feature string
		want             int
	}{
		{"barbarian 1", "Rage", 2}, {"barbarian 6", "Rage", 4}, {"barbarian 20", "Rage", 0},
		{"monk 7, fighter 2", "Ki", 7}, {"paladin 3", "Lay on Hands", 15}, {"bard 1", "Bardic Inspiration", 4},
		{"fighter 17", "Action Surge", 2}, {"paladin 3, cleric 6", "Channel Divinity", 2},
	} {
		expect(t, spaced(c.classes, c.feature), book.Under(Plain).Kit(ashAs(c.classes)).Known(c.feature).Most, c.want)
	}
}

const duellist = `
features:
  Duellist: {class: fighter, grants: {3: [Flair, Stance], 7: [Gift]}, arms: Rapier}
  Flair: {uses: {3: 2, 7: 3}, per: short-rest}
  Stance: {pick: [High Guard, Low Guard]}
  High Guard: {spends: flair, choices: [one, both], costs: {both: 2}, do: {heal: 1}}
  Low Guard: {when: attacked, do: {guard: 2}}
  Gift: {uses: 1, grants: {1: [Bless]}}
`

func TestFeaturesBringOthersByLevel(t *testing.T) {
	b, c := bookOf(duellist), ashAs("fighter 3, rogue 6")
	expect(t, "adding it twice",
		spaced(must(c.AddFeature(b.Feature("duellist"))), must(c.AddFeature(b.Feature("Duellist")))),
		"true false")
	kit := b.Kit(c)
	expect(t, "at fighter 3", spaced(kit.Known("Flair").Most, kit.Known("Gift") != nil), "2 false")
	expect(t, "its weapon", names.Of(b.Arsenal(c), ArmedName), "[Rapier]")
	open := func() bool { return slices.Contains(names.Of(b.Kit(c).Unpicked(), KnownName), "Stance") }
	expect(t, "the choice is open", open(), true)

	must(c.AddFeature(b.Feature("High Guard")))
	guard := b.Kit(c).Picked(b.Feature("Stance"))
	expect(t, "once it is made", spaced(open(), guard.Name, guard.Spends, guard.Choosing("both").Points),
		"false High Guard Flair 2")

	c.SetClasses([]ClassLevel{{"fighter", 7}})
	c.SetUsed("Flair", 1)
	expect(t, "at fighter 7", spaced(b.Kit(c).Known("Flair").Left(c), b.Kit(c).Known("Bless").Spends), "2 Gift")
	expect(t, "removing it", spaced(c.RemoveFeature("DUELLIST"), b.Kit(c).Known("Flair") != nil), "true false")
}

func TestASpellIsCastWithItsClassesAbility(t *testing.T) {
	b, c := book.Under(Plain), ashAs("wizard 3, cleric 2")
	for spell, want := range map[string]string{ // the DC, the bonus to hit and the level that it goes by
		"Magic Missile": "11 3 1", "Bless": "12 4 1", "Sacred Flame": "12 4 5", "Eldritch Blast": "11 3 5",
	} {
		scale := b.Spell(c, spell).Scale
		expect(t, spell, spaced(scale.DC, scale.ToHit, scale.Level), want)
	}
	expect(t, "with no class", b.CastingAbility(ash(""), b.Feature("Bless")), CHA)
	expect(t, "Rage is a spell", b.Spell(c, "Rage") != nil, false)
}

func TestAStatBlocksSpellcasting(t *testing.T) {
	b, c := book.Under(Plain), foe("")
	c.Spells = []string{"Fire Bolt", "Fireball", "Sleep"}
	c.Traits = []*Feature{entryCalled("Gloom", "level: 2, do: {damage: 1}")}
	c.Casting = &Spellcasting{DC: 15, Level: 11, Slots: Slots{4, 3}, Innate: []Innate{
		{Spell: "Fireball", PerDay: 2, Level: 5}, {Spell: "Sleep", Time: BonusAction, Spends: "Lull"},
	}}
	kit := b.Kit(c)
	bolt, fireball, sleep := kit.Known("Fire Bolt"), kit.Known("Fireball"), kit.Known("Sleep")
	expect(t, "a cantrip", spaced(bolt.Scale.DC, bolt.Scale.ToHit, bolt.Scale.Level, kit.Slots[1]), "15 7 11 3")
	expect(t, "an innate spell", spaced(fireball.Innate, fireball.Most, fireball.Scale.Above), "true 2 2")
	expect(t, "one that a trait pays for", spaced(sleep.Time, sleep.Spends, c.Casting.PaidBy("Lull")),
		"bonus Lull [Sleep]")
	expect(t, "those that are counted", names.Of(kit.Counted(), KnownName), "[Fireball]")
	expect(t, "its own spell", spaced(kit.Known("Gloom").Own, kit.Known("Gloom").Scale.DC), "true 15")
	expect(t, "the book's Sleep", b.Feature("Sleep").Spends, "")
}

func TestWhatChangesTheScaleOfASpell(t *testing.T) {
	b := book.Under(Plain)
	for _, c := range [][3]string{ // the slot and the DC, from a slot of level 3
		{"", "Hold Person", "3 15"}, {"{to: dc, add: 1}", "Hold Person", "3 16"},
		{"{to: dc, add: 1, spells-of: cleric}", "Hold Person", "3 16"},
		{"{to: dc, add: 1, spells-of: cleric}", "Fireball", "3 15"},
		{"{to: slot, add: 1}", "Hold Person", "4 15"}, {"{to: slot, add: 1}", "Fireball", "3 15"},
	} {
		caster := ash(c[0])
		scale := b.ScaleAt(caster, b.Spell(caster, c[1]), 3)
		expect(t, spaced(c[:2]), spaced(scale.Level, scale.DC), c[2])
	}
	transmuted := charm("Transmuted", "modifiers: {has: transmutes-spells}")
	transmuted.Choice = "cold"
	caster := bearing(ash(""), transmuted)
	fireball := b.Spell(caster, "Fireball")
	parts := fireball.Do[0].Damage().Append(nil, "", &Values{Scale: b.ScaleAt(caster, fireball, 4)})
	expect(t, "a transmuted Fireball", parts.Damage(), "9d6 cold")
}

func TestWhatWaivesASlot(t *testing.T) {
	b, c := book.Under(Plain), ash("")
	waiver := func(spell string) string {
		w, found := b.FreeCast(c, b.Spell(c, spell))
		if w.Takes != nil {
			return w.Takes.Name
		}
		return spaced(found, w.Ends.Name)
	}
	expect(t, "with nothing", waiver("Bless"), "false")
	c.Traits = []*Feature{entryCalled("Gift", "uses: 1, modifiers: {has: casts-free, with: Bless}")}
	expect(t, "with a use, and for another spell", spaced(waiver("Bless"), waiver("Bane")), "Gift false")
	c.SetUsed("Gift", 1)
	expect(t, "with none left", waiver("Bless"), "false")
	bearing(c, charm("Boon", "modifiers: {has: casts-free, once: use}"))
	expect(t, "under an effect", waiver("Bless"), "true Boon")
	expect(t, "at will", spaced(b.FreeCast(ash("{has: casts-free}"), b.Spell(c, "Bless"))), spaced(FreeCast{}, true))
}

func TestTheRangeOfASpell(t *testing.T) {
	b := book.Under(Plain)
	const distant = "{to: range, percent: 200, least: 30}"
	for _, c := range []struct {
		keys, modifiers string
		want            int
	}{
		{"range: 60", "", 60}, {"range: 60", distant, 120}, {"range: touch", distant, 30}, {"about: x", distant, 0},
		{"range: 60", "{to: range, add: 30}", 90}, {"range: touch", "{to: range, add: 30}", 5},
		{"range: 15, further: {5: 30, 11: 60}", "", 30},
	} {
		caster := ash(c.modifiers)
		spell := b.Know(caster, yaml[Feature]("{level: 0, "+c.keys+"}"))
		expect(t, spaced(c.keys, c.modifiers), b.RangeOf(caster, spell), c.want)
	}
}

func TestAReadyCreatureReadsAsAnyOtherAndFollowsItsEffects(t *testing.T) {
	b, c := book.Under(House), wearing(ashAs("fighter 5"), Gear{Armour: "plate"})
	c.Attacks = []Attack{{Name: "Glaive", Weapon: "Glaive"}}
	read := func() string {
		return spaced(describe(b.Defence(c, Situation{})), b.Movement(c).Walk, b.LongestReach(c),
			toHitAndDamage(b.Arsenal(c)[0].Strikes[0]))
	}
	b.Ready(c)
	expect(t, "ready", read(), "10/0 22/12 30 10 6 1d10+3 slashing")
	giant := charm("Giant", "modifiers: [{to: ac, add: 1}, {to: speed, add: 10}]")
	giant.Raise = &Raise{Ability: STR, To: 21}
	bearing(c, giant)
	expect(t, "under an effect", read(), "11/0 23/12 40 10 8 1d10+5 slashing")
	c = wearing(c.Fresh(), Gear{})
	expect(t, "a fresh copy, edited", read(), "12/0 30 10 6 1d10+3 slashing")
}

func TestWhichEditionsEntryANameMeans(t *testing.T) {
	b, old, revised := book.Under(Plain), ashAs("cleric 1"), masterOf("cleric 1")
	cure := func(c *Creature) string {
		spell := b.Spell(c, "Cure Wounds")
		return spell.Do[0].Verb.(*HealVerb).Heal.Append(nil, "", &Values{Scale: spell.Scale}).Damage().String()
	}
	expect(t, "by the sheet", spaced(cure(old), cure(revised)), "1d8+1 2d8+1")
	revised.SpellEditions = map[string]Edition{"Cure Wounds": Edition2014}
	expect(t, "by the spell's own", cure(revised), "1d8+1")
	expect(t, "a potion goes by the campaign", b.Entry(revised, "Potion of Healing").Time == BonusAction, false)
	expect(t, "an off-hand attack", spaced(b.HasFollowUps(old), b.HasFollowUps(revised)), "false true")
	expect(t, "what only 2024 has", b.Feature("Hex").Edition, Edition2024)
	expect(t, "and a slip for it", b.Elsewhere("Sorcerous Burts", true), "[Sorcerous Burst]")
	_, err := ParseEdition("2020")
	expectRefusal(t, "another year", err, "2014 or 2024")
}
