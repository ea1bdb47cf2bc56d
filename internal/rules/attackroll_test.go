package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func TestWhatGivesAnAttackAdvantageOrDisadvantage(t *testing.T) {
	b := book.Under(Plain)
	melee, shot := Strike{}, Strike{Ranged: true, Range: Range{Normal: 80, Long: 320}}
	from := func(s Situation) Strike {
		placed := shot
		placed.Situation = s
		return placed
	}
	for name, c := range map[string]struct {
		strike           Strike
		attacker, target *Creature
		want             Mode
	}{
		"a prone target":           {melee, ash(""), having(foe(""), Prone), Advantage},
		"shooting the prone":       {shot, ash(""), having(foe(""), Prone), Disadvantage},
		"shooting them from 5 ft":  {from(Situation{Distance: 5}), ash(""), having(foe(""), Prone), Advantage},
		"a prone attacker":         {melee, having(ash(""), Prone), foe(""), Disadvantage},
		"two against one cancel":   {Strike{Mode: Advantage}, having(ash(""), "poisoned"), having(foe(""), Prone), ""},
		"a dodge":                  {melee, ash(""), having(foe(""), Dodging), Disadvantage},
		"a dodge while restrained": {melee, ash(""), having(foe(""), Dodging, "restrained"), Advantage},
		"a dodge of the invisible": {melee, having(ash(""), Invisible), having(foe(""), Dodging), Advantage},
		"an invisible target":      {melee, ash(""), having(foe(""), Invisible), Disadvantage},
		"seeing it":                {melee, ash("{has: sees-invisible}"), having(foe(""), Invisible), ""},
		"its being revealed":       {melee, ash(""), having(foe("{has: revealed}"), Invisible), ""},
		"needing no sight":         {melee, having(ash("{has: strikes-unseen}"), Blinded), foe(""), ""},
		"an alert target":          {melee, having(ash(""), Invisible), foe("{has: alert}"), ""},
		"an elusive target":        {Strike{Mode: Advantage}, ash(""), foe("{has: elusive}"), ""},
		"advantage forgone":        {Strike{Mode: Advantage}, ash("{has: forgoes-advantage}"), foe(""), ""},
		"a suppressed fear":        {melee, having(ash("{suppresses: frightened}"), Frightened), foe(""), ""},
		"normal range":             {from(Situation{Distance: 80}), ash(""), foe(""), ""},
		"long range":               {from(Situation{Distance: 85}), ash(""), foe(""), Disadvantage},
		"a sharpshooter":           {from(Situation{Distance: 85}), ash("{has: shoots-far}"), foe(""), ""},
		"a foe at the elbow":       {from(Situation{Distance: 30, Crowded: true}), ash(""), foe(""), Disadvantage},
		"out of the fog":           {from(Situation{AttackerUnseen: true}), ash(""), foe(""), Advantage},
		"into the fog":             {from(Situation{TargetUnseen: true}), ash(""), foe(""), Disadvantage},
	} {
		expect(t, name, aimed(b, c.strike, c.attacker, c.target).Circumstances.Mode(), c.want)
	}
}

func TestAHeavyWeaponAsksForSizeIn2014AndForAScoreIn2024(t *testing.T) {
	mode := func(edition Edition, c *Creature, weapon WeaponName) Mode {
		b := book.In(edition, Plain)
		return aimed(b, wielding(b, c, weapon), c, foe("")).Circumstances.Mode()
	}
	small, weak := ash(""), character(12, 13, 10, Gear{})
	small.Size = "small"
	expect(t, "small in 2014", mode(Edition2014, small, "Maul"), Disadvantage)
	expect(t, "small in 2024", mode(Edition2024, small, "Maul"), "")
	expect(t, "STR 12 in 2014", mode(Edition2014, weak, "Maul"), "")
	expect(t, "STR 12 in 2024", mode(Edition2024, weak, "Maul"), Disadvantage)
	expect(t, "a bow with DEX 13", mode(Edition2024, weak, "Longbow"), "")
	expect(t, "a bow with DEX 12", mode(Edition2024, character(18, 12, 10, Gear{}), "Longbow"), Disadvantage)
}

// Ash's longsword deals 1d8+3, which on dice that show 2 is 5, or 7 on a critical hit.
func TestWhatModifiersDoToABlow(t *testing.T) {
	b := book.Under(Plain)
	for _, c := range []struct {
		own, theirs string
		face        int
		want        string
	}{
		{"", "", 9, "avoided 0"}, {"", "", 10, "hit 5"}, {"", "", 20, "critical 7"},
		{"{to: damage, add: 2, if: [melee, str]}", "", 20, "critical 9"},
		{"{to: damage, add: 2, if: ranged}", "", 10, "hit 5"},
		{"{to: damage, add: 2, with: Longsword}, {to: damage, add: 9, without: Longsword}", "", 10, "hit 7"},
		{"{to: damage, add: 1, from: 5}, {to: damage, add: 9, below: 5}", "", 10, "hit 6"},
		{"{to: damage, add: 2d6 fire}", "{resist: fire}", 20, "critical 11"},
		{"{to: damage, add: -1d4}", "", 20, "critical 5"},
		{"{to: damage, percent: 50}", "", 10, "hit 2"},
		{"{to: damage, least: 8}", "", 10, "hit 8"},
		{"{to: damage, least-face: 3}", "", 10, "hit 6"},
		{"{has: most-damage}", "", 10, "hit 11"},
		{"", "{to: damaged, add: 1d6}", 10, "hit 7"},
		{"{to: sneak, add: 3d6}", "", 20, "critical 19"},
		{"{to: critical, add: 2}", "", 10, "hit 5"},
		{"{to: critical, add: 2}", "", 20, "critical 11"},
		{"{to: crit-range, add: 2}", "", 18, "critical 7"},
		{"{to: crit-range, add: 2}", "", 17, "hit 5"},
		{"", "{has: no-criticals}", 20, "hit 5"},
		{"", "{has: exposed}", 10, "critical 7"},
		{"", "{has: half-cover}", 11, "avoided 0"},
		{"{has: ignores-half-cover}", "{has: half-cover}", 10, "hit 5"},
		{"", "{resist: slashing, unless: magic}", 10, "hit 2"},
		{"{has: magic-weapons}", "{resist: slashing, unless: magic}", 10, "hit 5"},
		{"{has: ignores-resistance}", "{resist: slashing}", 10, "hit 5"},
		{"", "{resist: slashing, vulnerable: slashing}", 10, "hit 4"},
		{"", "{immune: slashing}", 10, "hit 0"},
		{"{to: damage, may-deal: [fire, radiant]}", "{vulnerable: radiant}", 10, "hit 10"},
		{"{to: damage, add: 3 fire, may-deal: cold}", "{immune: fire}", 10, "hit 8"},
		{"{to: damage, turns: slashing, into: cold}", "{immune: slashing}", 10, "hit 5"},
	} {
		attacker := ash(c.own)
		got := strings.Fields(blow(aimed(b, wielding(b, attacker, "Longsword"), attacker, foe(c.theirs)), c.face))
		expect(t, spaced(c.own, "against", c.theirs, "on", c.face), spaced(got[0], got[2]), c.want)
	}
}

func TestAnAssassinsHitOnTheSurprisedIsCritical(t *testing.T) {
	b, assassin := book.Under(Plain), ash("{has: assassinates}")
	expect(t, "surprised", aimed(b, Strike{}, assassin, having(foe(""), Surprised)).Contact(10, 10).Critical, true)
	expect(t, "ready", aimed(b, Strike{}, assassin, foe("")).Contact(10, 10).Critical, false)
}

func TestLowDiceAreRolledAgainOnce(t *testing.T) {
	b, c := book.Under(Plain), ash("{to: damage, reroll: 2}, {to: critical, add: 1}")
	roll := aimed(b, wielding(b, c, "Greataxe"), c, foe(""))
	// A d12's 1 and 2 each become 6.5, so its mean is (75 + 13) / 12.
	expect(t, "the means", fmt.Sprintf("%.2f %.2f", roll.Parts[0].Dice.Mean(), roll.Parts[1].Dice.Mean()), "10.33 7.33")
}

func TestALimitedModifierIsSpentAndThenCountsNoMore(t *testing.T) {
	b := book.Under(Plain)
	c := ash("{to: attack, add: 1d4, once: turn}, {to: damage, add: 1d8, once: turn}")
	strike := wielding(b, c, "Longsword")
	roll := aimed(b, strike, c, foe(""))
	spend := []Spend{{Holder: c.ID, Name: "Knack", Once: OnceATurn}}
	expect(t, "the first", spaced(roll.Boosts.Damage(), len(roll.Parts), roll.SpentOnRoll, roll.SpentOnHit),
		spaced("1d4", 2, spend, spend))
	b.Aim(roll, &strike, c, foe(""), spend)
	expect(t, "the second", spaced(len(roll.Boosts), len(roll.Parts)), "0 1")
}

func TestSneakAttackDiceAreCountedAndGivenUp(t *testing.T) {
	b, rogue := book.Under(Plain), ashAs("rogue 5")
	sneak, feature := b.Sneak(rogue)
	expect(t, "a rogue of level 5", spaced(sneak, feature), "3d6 Sneak Attack")
	rapier := wielding(b, rogue, "Rapier")
	expect(t, "with no opening", aimed(b, rapier, rogue, foe("")).SneakDice(), 0)
	rapier.Mode = Advantage
	roll := aimed(b, rapier, rogue, foe(""))
	roll.ForgoSneak(1)
	expect(t, "one die less", spaced(roll.SneakDice(), blow(roll, 10)), "2 hit 0 9 0")
	roll.ForgoSneak(2)
	expect(t, "none left", spaced(roll.SneakDice(), blow(roll, 10)), "0 hit 0 5 0")
	rapier.NoSneak = true
	expect(t, "held back", aimed(b, rapier, rogue, foe("")).SneakDice(), 0)
}

func TestAReactionRaisesEveryLayerOrLessensTheDamage(t *testing.T) {
	knight := wearing(ash(""), Gear{Armour: "plate", Shield: Steel})
	roll := aimed(book.Under(House), Strike{Damage: PartsOf(damageOf("40 slashing"))}, nil, knight)
	roll.Revise(5)
	expect(t, "with Shield", describe(&roll.Defence), "15/0 18/12 27/12")
	roll.Damage.Halvings = 1
	expect(t, "halved before DR", blow(roll, 19), "reduced 12 8 6")
	roll.Damage.Reduction = 5
	expect(t, "and reduced by 5", blow(roll, 19), "reduced 12 3 6")
}

func TestWhichOutcomesCountAsAMiss(t *testing.T) {
	for ruleset, want := range map[Ruleset]string{
		Dodge: "[avoided blocked]", Layered: "[avoided blocked absorbed]", House: "[avoided blocked absorbed]",
	} {
		hits := func(o Outcome) bool { return !book.Under(ruleset).Misses(o) }
		expect(t, string(ruleset), slices.DeleteFunc(slices.Clone(Outcomes), hits), want)
	}
}

func TestASheetShowsWhatCountsOnEveryAttack(t *testing.T) {
	b := book.Under(Plain)
	c := ash("{to: attack, add: 2, if: ranged}, {to: damage, add: 1}, {to: damage, add: 1d8, once: turn}")
	expect(t, "a bow", spaced(b.Standing(c, new(wielding(b, c, "Longbow")))), "7 1d8+3 piercing")
	expect(t, "a mace", spaced(b.Standing(c, new(wielding(b, c, "Mace")))), "6 1d6+4 bludgeoning")
}

func TestAttacksInAnAction(t *testing.T) {
	b := book.Under(Plain)
	for classes, want := range map[string]int{
		"fighter 4": 1, "fighter 5": 2, "fighter 11": 3, "fighter 20": 4, "fighter 5, paladin 5": 2, "wizard 20": 1,
	} {
		expect(t, classes, b.AttacksPerAction(ashAs(classes)), want)
	}
	expect(t, "slowed", b.AttacksPerAction(withKnack(ashAs("fighter 11"), "{has: one-attack}")), 1)
	c := ash("{to: attacks, least: 2, if: melee}")
	expect(t, "with a mace", b.AttacksWith(c, new(wielding(b, c, "Mace"))), 2)
	expect(t, "with a bow", b.AttacksWith(c, new(wielding(b, c, "Longbow"))), 1)
}

func toHitAndDamage(s Strike) string { return spaced(s.ToHit, s.Damage.Damage()) }

func TestWhatAStrikeIsMadeWith(t *testing.T) {
	b := book.Under(Plain)
	for modifiers, want := range map[string]string{
		"":                                        "6 1d4+3 bludgeoning",
		"{to: weapon-die, least: 1d8}":            "6 1d8+3 bludgeoning",
		"{to: weapon-die, using: mod}":            "7 1d4+4 bludgeoning",
		"{to: weapon-die, using: dex}":            "6 1d4+3 bludgeoning",
		"{to: weapon-die, deals: force}":          "6 1d4+3 force",
		"{to: weapon-die, least: 1d8, if: heavy}": "6 1d4+3 bludgeoning",
	} {
		expect(t, modifiers, toHitAndDamage(wielding(b, ash(modifiers), "Club")), want)
	}
	c := ash("")
	club := wielding(b, c, "Club")
	expect(t, "in the off hand", toHitAndDamage(b.InOffHand(c, &Armed{Attack: Attack{Weapon: "Club", Magic: 1}})),
		"7 1d4+1 bludgeoning")
	expect(t, "with other dice", toHitAndDamage(club.WithDice(PartsOf(damageOf("2d6 fire")))), "6 2d6+3 fire")
	expect(t, "cleaving", toHitAndDamage(club.Cleaving()), "6 1d4 bludgeoning")
	trueStrike := &WeaponVerb{Using: SpellcastingAbility, Deals: TypeSet(dice.Radiant)}
	expect(t, "with CHA", toHitAndDamage(b.Reshaped(club, trueStrike, &Values{Of: c})), "7 1d4+4 radiant")
	expect(t, "the club afterwards", toHitAndDamage(club), "6 1d4+3 bludgeoning")
}

func TestADrainedScoreWeakensAPrintedAttack(t *testing.T) {
	ogre := foe("")
	ogre.Scores[0] = 19
	ogre.Effects = []Effect{{Name: "Drain", Feature: true, Drains: STR, Drained: 4}}
	club := Attack{Name: "Greatclub", ToHit: dice.Flat(6), Damage: damageOf("2d8+4 bludgeoning")}
	expect(t, "at STR 15", toHitAndDamage(book.Under(Plain).Strike(ogre, club)), "4 2d8+2 bludgeoning")
}

func beast() *Creature {
	c := foe("")
	c.Attacks = []Attack{
		{Name: "Bite", ToHit: dice.Flat(4), Damage: damageOf("4d4 piercing"), Variants: []Variant{
			{Label: "bloodied", Damage: damageOf("2d4 piercing"), If: factsOf("bloodied")},
			{Label: "charge", Damage: damageOf("6d4 piercing"), Run: 20},
		}},
		{Name: "Claw", ToHit: dice.Flat(4), Damage: damageOf("1d6 slashing"), Range: Range{Reach: 10}},
		{Name: "Multiattack", Routine: []string{"Bite", "Claw", "Claw"}},
		{Name: "Rend", Routine: []string{"Claw", "Bite"}, Chained: true},
		{Name: "Breath", Damage: damageOf("4d6 fire"), Save: &Save{Ability: DEX, DC: 13, Half: true},
			Cost: Cost{Recharge: 5}},
	}
	return c
}

func TestAStatBlocksAttacks(t *testing.T) {
	b, c := book.Under(Plain), beast()
	expect(t, "those that roll", names.Of(b.Rolled(c), ArmedName),
		"[Bite Bite (bloodied) Bite (charge) Claw Multiattack Rend]")
	multiattack := must(b.PickAttack(c, "multi"))
	expect(t, "its routine", spaced(len(multiattack.Strikes), DescribeRoutine(multiattack.Routine)), "3 Bite, 2 Claw")
	rend := must(b.PickAttack(c, "REND")).Strikes
	expect(t, "a chain", spaced(len(rend), rend[0].Name, "then", rend[0].Riders[0].Borrows()), "1 Claw then Bite")
	expect(t, "its reach", b.LongestReach(c), 10)

	bite := must(b.PickAttack(c, "bi")).Strikes[0]
	charging := bite
	charging.TakeCharge()
	expect(t, "a charge", spaced(charging.Name, charging.Damage.Damage()), "Bite (charge) 6d4 piercing")
	for _, wound := range []struct {
		hp   int
		want string
	}{{51, "4d4 piercing"}, {50, "2d4 piercing"}} {
		c.HP = wound.hp
		b.Suit(&bite, c, ash(""))
		expect(t, spaced("a bite at", wound.hp), bite.Damage.Damage(), wound.want)
	}

	breath := b.Kit(c).Known("Breath")
	save := breath.SavingThrow()
	expect(t, "its breath",
		spaced(save.Save, breath.Scale.DC, save.Damage, save.Half, breath.Most, breath.Targets.Area),
		"dex 13 4d6 fire true 1 true")
	expect(t, "a DC that is worked out", b.SaveDC(ash(""), &Attack{Save: &Save{Ability: DEX}}).Total, 8+4+3)
}

func TestAttacksAreLearntAndForgotten(t *testing.T) {
	b, c := book.Under(Plain), beast()
	expect(t, "replacing", must(c.Learn(Attack{Name: "claw", Weapon: "Sickle"})), true)
	expect(t, "adding", must(c.Learn(Attack{Name: "Glaive", Weapon: "Glaive", Magic: 1})), false)
	expect(t, "as it is spelt", must(b.PickAttack(c, "+1 glaive")).Name, "Glaive")
	c.Forget("Bite")
	expect(t, "with what needs the bite gone", names.Of(c.Attacks, AttackName), "[claw Breath Glaive]")
	_, err := b.PickAttack(c, "Bite")
	expectRefusal(t, "the bite", err, "Bite")
	_, err = b.PickAttack(ash(""), "Bite")
	expectRefusal(t, "with none", err, "no saved attacks")
	c.Attacks = make([]Attack, MaxAttacks)
	_, err = c.Learn(Attack{Name: "Horn"})
	expectRefusal(t, "one too many", err, "50 saved attacks")
}

func masterOf(classes string, weapons ...WeaponName) *Creature {
	c := ashAs(classes)
	c.Edition = Edition2024
	for _, weapon := range weapons {
		c.Attacks = append(c.Attacks, Attack{Name: string(weapon), Weapon: weapon})
	}
	return c
}

func TestWhichWeaponsAreMastered(t *testing.T) {
	b := book.In(Edition2024, Plain)
	for classes, want := range map[string]string{
		"fighter 1": "[Pike Longbow Maul] 3", "barbarian 1": "[Pike Maul] 2", "wizard 1": "[] 0",
	} {
		c := masterOf(classes, "Longbow", "Maul", "Glaive")
		c.Masteries = []WeaponName{"Pike"}
		expect(t, classes, spaced(b.Mastered(c)), want)
	}
	expect(t, "a pike in a campaign of 2014", book.Under(Plain).MasteryOf("Pike").Pushes(), true)
}

func TestWhatAMasteryDoesToAnAttack(t *testing.T) {
	b, c := book.In(Edition2024, Plain), masterOf("fighter 5", "Glaive", "Maul")
	expect(t, "a graze", blow(aimed(b, wielding(b, c, "Glaive"), c, foe("")), 1), "avoided 0 3 0")
	knight := wearing(foe(""), Gear{Armour: "padded"})
	expect(t, "a graze on DR 1", blow(aimed(b.Under(Dodge), wielding(b, c, "Glaive"), c, knight), 1), "avoided 1 2 0")
	topple := aimed(b, wielding(b, c, "Maul"), c, foe("")).MasteryUse()
	expect(t, "a maul", spaced(topple.Name, topple.Values.DC), "Topple 14")
	withKnack(c, "{to: attack, mastery: Sap}")
	expect(t, "swapped", aimed(b, wielding(b, c, "Maul"), c, foe("")).Mastery.Name, "Sap")
}

func TestWhatATargetMustBe(t *testing.T) {
	b, huge, dead, elf := book.Under(Plain), foe(""), foe(""), foe("{has: elf}")
	huge.Size, dead.HP = "huge", 0
	held := func(by ID) *Creature { return bearing(foe(""), Effect{Name: string(Grappled), Source: by}) }
	marked := bearing(foe(""), Effect{Name: "Mark", Feature: true, Source: 1})
	for _, c := range []struct {
		only   string
		target *Creature
		want   string
	}{
		{"size: large", huge, "too large"}, {"size: huge", huge, ""},
		{"if: target-prone", foe(""), "not prone"}, {"if: target-prone", having(foe(""), Prone), ""},
		{"if: target-incapacitated", having(foe(""), "stunned"), ""},
		{"any: [beast, undead]", foe(""), "not beast or undead"}, {"unless: target-elf", elf, "an elf"},
		{"if: grappling", held(1), ""}, {"if: grappling", held(3), "not in its grip"},
		{"if: target-down", dead, "dead"}, {"under: Rage", foe(""), "it must follow Rage"},
		{"target-under: Mark", foe(""), "not under its Mark"}, {"target-under: Mark", marked, ""},
		{"within: 10", standing(foe(""), 2), ""}, {"within: 10", standing(foe(""), 3), "not as it needs to be"},
	} {
		expect(t, c.only, b.Unmet(yaml[Requirement](c.only), standing(ash(""), 0), c.target), c.want)
	}
}
