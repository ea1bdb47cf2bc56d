package rules_test

import (
	"testing"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func TestSavingThrows(t *testing.T) {
	b := book.Under(Plain)
	for name, c := range map[string]struct {
		creature *Creature
		ability  Ability
		want     string
	}{
		"a fighter's CON":      {ashAs("fighter 5"), CON, "5"},
		"a fighter's DEX":      {ashAs("fighter 5"), DEX, "2"},
		"only a first class's": {ashAs("wizard 1, fighter 4"), CON, "2"},
		"a blessing":           {ash("{to: save, add: 1d4}"), WIS, "1d4+1"},
		"restrained, with DEX": {having(ash(""), "restrained"), DEX, "2 disadvantage"},
		"restrained, with STR": {having(ash(""), "restrained"), STR, "3"},
		"a death save":         {ash("{to: save, add: cha}"), "", "4"},
		"one stand-in for the PB": {
			ash("{to: save, add: half pb, unless: proficient}, {to: save, add: pb, unless: proficient}"), INT, "3",
		},
	} {
		expect(t, name, rolled(b.SavingThrow(c.creature, c.ability, Occasion{})), c.want)
	}
	stunned := b.SavingThrow(having(ash(""), "stunned"), DEX, Occasion{})
	expect(t, "the stunned pass on 30", stunned.Meets(30, 10), false)
	sure := b.SavingThrow(ash("{has: save-at-least}"), STR, Occasion{})
	expect(t, "at least the score", spaced(sure.Total(2, 0), sure.Total(15, 0)), "16 18")
	padded := wearing(ash(""), Gear{Armour: "padded", Unproficient: true})
	concentration := Occasion{Facts: factsOf("concentration")}
	expect(t, "lightweight armour", rolled(book.Under(Dodge).SavingThrow(padded, CON, concentration)), "2 disadvantage")
}

func TestConcentrationDC(t *testing.T) {
	for damage, want := range map[int]string{1: "10 10", 21: "10 10", 23: "11 11", 70: "35 30"} {
		expect(t, spaced(damage, "damage"), spaced(book.In(Edition2014, Plain).General.ConcentrationDC(damage),
			book.In(Edition2024, Plain).General.ConcentrationDC(damage)), want)
	}
}

func TestAbilityChecks(t *testing.T) {
	b, c := book.Under(Plain), ash("")
	expect(t, "the list", c.SetSkills("Stealth (expertise); athletics and sleight-of-hand"), nil)
	for name, want := range map[CheckName]string{
		"stealth": "8", "athletics": "6", "sleight-of-hand": "5", "acrobatics": "2", "arcana": "0", "insight": "1",
		"persuasion": "4", "con": "2",
	} {
		ability, skill := name.Split()
		expect(t, string(name), rolled(b.AbilityCheck(c, ability, skill, Occasion{})), want)
	}
	expectRefusal(t, "a slip", c.SetSkills("stelth"), "Stealth")

	mailed := wearing(ash(""), Gear{Armour: "chain-mail"})
	expect(t, "Stealth in mail", rolled(b.AbilityCheck(mailed, DEX, Stealth, Occasion{})), "2 disadvantage")
	expect(t, "initiative in mail", rolled(b.Initiative(mailed)), "2")
	expect(t, "and where that is clunky", rolled(book.Under(Dodge).Initiative(mailed)), "2 disadvantage")
	expect(t, "with a better ability",
		rolled(b.AbilityCheck(ash("{to: check, using: cha}"), INT, "arcana", Occasion{})), 4)
	charmed := Occasion{Other: bearing(foe(""), Effect{Name: "charmed", Source: c.ID})}
	expect(t, "on the charmed", rolled(b.AbilityCheck(c, CHA, "", charmed)), "4 advantage")
	reliable := b.AbilityCheck(ash("{to: check, least: 10}"), DEX, "", Occasion{})
	expect(t, "a d20 of at least 10", spaced(reliable.Total(3, 0), reliable.Total(11, 0)), "12 13")
}

func TestPassivePerception(t *testing.T) {
	for modifiers, want := range map[string]int{
		"": 11, "{to: check, add: 2}": 13, "{to: check, mode: advantage, if: perception}": 16,
		"{to: check, mode: disadvantage}": 6,
	} {
		expect(t, modifiers, book.Under(Plain).Passive(ash(modifiers), Perception, nil), want)
	}
}

// casting returns a caster's use of a cantrip with one step, and that step.
func casting(b *Book, caster *Creature, step string) (*Activation, *Step) {
	spell := b.Know(caster, entryCalled("Zap", "level: 0, school: evocation, do: "+step))
	return new(spell.Activate(caster, spell.Scale)), &spell.Do[0]
}

func saveAgainst(b *Book, caster *Creature, step string, target *Creature, in SaveSituation) SaveRoll {
	use, s := casting(b, caster, step)
	verb := s.Verb.(*SaveVerb)
	return b.SaveRoll(use, verb, new(b.Blast(use, verb.Damage, verb.Meets(false))), target, in)
}

func TestWhatBearsOnASaveAgainstASpell(t *testing.T) {
	b := book.Under(Plain)
	for _, c := range []struct {
		step, modifiers string
		cover           int
		want            string // the ability, the DC, the bonus and the mode
	}{
		{"{save: dex, damage: 1 fire}", "", 0, "dex 15 2"},
		{"{save: dex, dc: 11, damage: 1 fire}", "", ThreeQuartersCover, "dex 11 7"},
		{"{save: dex, damage: 1 fire}", "{has: half-cover}", 0, "dex 15 4"},
		{"{save: con, damage: 1 fire}", "", HalfCover, "con 15 2"},
		{"{save: dex, or: str, damage: 1}", "", 0, "str 15 3"},
		{"{save: dex, or: str, damage: 1}", "{to: save, mode: advantage, if: dex}", 0, "dex 15 2 advantage"},
		{"{save: dex, or: str, damage: 1}", "{to: save, fail: true, if: str}", 0, "dex 15 2"},
		{"{save: wis, damage: 1}", "{to: save, mode: advantage, if: magic}", 0, "wis 15 1 advantage"},
		{"{save: con, damage: 1 poison}", "{to: save, mode: advantage, if: poison}", 0, "con 15 2 advantage"},
		{"{save: wis, fail: {condition: charmed}}", "{to: save, add: 5, if: against-charmed}", 0, "wis 15 6"},
		{"{save: wis, fail: {condition: stunned}}", "{to: save, add: 5, if: against-charmed}", 0, "wis 15 1"},
	} {
		roll := saveAgainst(b, ash(""), c.step, ash(c.modifiers), SaveSituation{Cover: c.cover})
		expect(t, spaced(c.step, c.modifiers), spaced(roll.Ability, roll.DC, rolled(roll.Check)), c.want)
		expect(t, "failing by 5", spaced(roll.FailsByFive(roll.DC-5), roll.FailsByFive(roll.DC-4)), "true false")
	}
	heightened := Scale{Hinders: 2}
	expect(t, "a heightened spell", heightened.Hinder(nil, foe("")).Mode(), Disadvantage)
	expect(t, "on its other targets", heightened.Hinder(nil, ash("")).Mode(), "")
}

func TestTheShareOfDamageThatASaveTakes(t *testing.T) {
	taken := func(s Share) int {
		if s.None {
			return 0
		}
		return 20 >> s.Halvings
	}
	const forHalf, forNone = "{save: dex, damage: 20, half: true}", "{save: dex, damage: 20}"
	for _, c := range [][4]string{
		{forHalf, "", "", "10 20"}, {forNone, "", "", "0 20"},
		{forHalf, "", "{has: evasion}", "0 10"}, {forNone, "", "{has: evasion}", "0 20"},
		{forNone, "{has: potent, if: cantrip}", "", "10 20"},
	} {
		roll := saveAgainst(book.Under(Plain), ash(c[1]), c[0], foe(c[2]), SaveSituation{})
		expect(t, spaced(c[:3]), spaced(taken(roll.Share(true)), taken(roll.Share(false))), c[3])
	}
}

// blasted returns what a save's damage does to a creature that fails, on dice that show 2.
func blasted(b *Book, caster *Creature, step string, target *Creature) string {
	use, s := casting(b, caster, step)
	verb := s.Verb.(*SaveVerb)
	var damage Damage
	blast := b.Blast(use, verb.Damage, verb.Meets(false))
	parts, contact := b.AimBlast(&damage, new(Defence), &blast, caster, target)
	amounts := make([]int, len(damage.Types))
	for _, part := range parts {
		amounts[damage.Index(part.Type)] += part.Total(twos{}, dice.Normal)
	}
	h := damage.Harm(contact, amounts)
	return spaced(h.HP, h.Stagger)
}

// Plate has DR 10 under dodge and 12 under house. The shield never counts.
func TestArmourMeetsOnlyWeaponLikeSaves(t *testing.T) {
	knight := wearing(foe(""), Gear{Armour: "plate", Shield: Steel})
	for step, want := range map[string][4]string{
		"damage: 20 fire":                         {"20 0", "20 0", "20 0", "20 0"},
		"damage: 20 slashing":                     {"10 0", "8 6", "20 0", "20 0"},
		"damage: 4 slashing + 16 fire":            {"16 0", "16 2", "20 0", "20 0"},
		"damage: 20 fire, weapon-like: true":      {"10 0", "8 0", "20 0", "20 0"},
		"damage: 20 slashing, weapon-like: false": {"20 0", "20 0", "20 0", "20 0"},
	} {
		for i, ruleset := range []Ruleset{Dodge, House, Layered, Evasion} {
			expect(t, spaced(step, ruleset), blasted(book.Under(ruleset), ash(""), "{save: dex, "+step+"}", knight),
				want[i])
		}
	}
}

func TestWhatModifiersDoToASpellsDamage(t *testing.T) {
	for _, c := range [][3]string{
		{"", "", "8 0"},
		{"{to: damage, add: cha, if: [spell, fire]}", "", "12 0"},
		{"{to: damage, add: cha, if: [spell, necromancy]}", "", "8 0"},
		{"{to: damage, add: 2}", "", "8 0"},
		{"{to: damage, add: 2, if: no-attack}", "", "10 0"},
		{"{has: most-damage}", "", "24 0"},
		{"", "{resist: fire}", "4 0"},
		{"{has: ignores-resistance, if: fire}", "{resist: fire}", "8 0"},
		{"{to: damage, turns: fire, into: cold}", "{immune: fire}", "8 0"},
		{"", "{to: damaged, add: 1d8 necrotic, if: spell}", "10 0"},
	} {
		expect(t, spaced(c[:2]), blasted(book.Under(Plain), ash(c[0]), "{save: dex, damage: 4d6 fire}", foe(c[1])),
			c[2])
	}
}

func TestASpellAttack(t *testing.T) {
	b, c := book.Under(Plain), ash("{has: potent-attacks}")
	use, step := casting(b, c, "{attack: ranged, damage: {1: 1d10 fire, 5: 2d10 fire}, advantage: target-in-metal}")
	verb := step.Verb.(*AttackVerb)
	strike := verb.Strike(use.Name, &use.Values, use.Facts, use.Traits)
	expect(t, "the strike", spaced(toHitAndDamage(strike), strike.Ranged, strike.Magical), "7 2d10 fire true true")
	for armour, want := range map[Armour]Mode{"chain-shirt": Advantage, "hide": "", "leather": ""} {
		o := use.Occasion(wearing(foe(""), Gear{Armour: armour}))
		expect(t, string(armour), b.Circumstances(&verb.RollMode, c, o).Mode(), want)
	}
	expect(t, "a potent miss is halved", b.OnWideMiss(&verb.Blows, c, Occasion{})[0].Verb.(*DamageVerb).Half, true)
	expect(t, "another's miss", len(b.OnWideMiss(&verb.Blows, ash(""), Occasion{})), 0)
}

func TestASoakComesOffBeforeResistance(t *testing.T) {
	b, c := book.Under(Plain), foe("{resist: fire}, {soaks: fire, by: 4}")
	roll := aimed(b, Strike{Damage: PartsOf(damageOf("3 cold + 10 fire"))}, nil, c)
	soaks := b.Soaks(c, &roll.Damage, nil)
	expect(t, "the soak", spaced(len(soaks), soaks[0].Type.Type, soaks[0].Parts.Damage()), "1 fire 4")
	soaks[0].Type.Soaked = 4
	expect(t, "the blow", blow(roll, 10), "hit 0 6 0")
	expect(t, "what is felt of 4 fire", roll.Damage.Felt([]int{3, 4}).Names(), "[cold]")
}
