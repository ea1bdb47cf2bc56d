package rules_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	. "gambeson/internal/rules" //nolint:revive,staticcheck // the tables read better without a prefix
)

func character(str, dex, con int, g Gear) *Creature {
	c := New("Ash")
	c.Owner, c.Level, c.Gear = "ana", 1, g
	c.Scores = Scores{str, dex, con, 10, 16, 10}
	c.SetMaxHP(20)
	return c
}

func monster(ac, dex int, cr CR, shield Material) *Creature {
	c := New("Foe")
	c.AC, c.Scores[1], c.CR, c.Gear.Shield = ac, dex, cr, shield
	c.SetMaxHP(100)
	c.DeriveNaturalArmour()
	return c
}

// describe gives each layer as below/DR.
func describe(d *Defence) string {
	var layers []string
	for _, l := range d.Layers() {
		layers = append(layers, fmt.Sprintf("%d/%d", l.Below.Total, l.DR.Total))
	}
	return strings.Join(layers, " ")
}

func TestDefences(t *testing.T) {
	fighter := character(16, 12, 15, Gear{Armour: "chain-mail", Shield: Steel})
	fighter.Athletics.Training = Proficient
	barked := character(10, 14, 10, Gear{Armour: "padded"})
	barked.Effects = []Effect{{Name: "mage-armour"}, {Name: "barkskin"}}
	reeling := character(10, 14, 10, Gear{Armour: Hauberk, Shield: Wood})
	reeling.StaggerDamage, reeling.Momentum = 9, 3
	asleep := character(10, 14, 10, Gear{Armour: Hauberk, Shield: Wood})
	asleep.Effects = []Effect{{Name: string(Unconscious)}}
	huge := character(8, 8, 10, Gear{})
	huge.Size = "huge"

	for name, c := range map[string]struct {
		rules     Rules
		creature  *Creature
		situation Situation
		want      string
	}{
		"the dodge source's dragon": {Rules{Ruleset: Dodge}, monster(19, 14, 17, ""), Situation{}, "18/0 0/7"},
		"the dodge source's troll":  {Rules{Ruleset: Dodge}, monster(15, 13, 5, ""), Situation{}, "14/0 0/4"},
		"a monster's shield":        {Rules{Ruleset: Dodge}, monster(15, 10, 0.5, Steel), Situation{}, "14/0 0/3"},
		"+2 plate": {Rules{Ruleset: Dodge}, character(17, 10, 10, Gear{Armour: "plate", Magic: 2}),
			Situation{}, "9/0 0/12"},
		"+3 leather": {Rules{Ruleset: Dodge}, character(10, 10, 10, Gear{Armour: "leather", Magic: 3}),
			Situation{}, "12/0 0/4"},
		"mithril breastplate": {Rules{Ruleset: Dodge},
			character(10, 10, 10, Gear{Armour: "breastplate", Mithril: true}), Situation{}, "10/0 0/5"},
		"monk": {Rules{Ruleset: Dodge}, character(10, 9, 10, Gear{Armour: Monk}), Situation{},
			"14/0"},
		"DR stops at 0": {Rules{Ruleset: Dodge}, character(10, 10, 10, Gear{Armour: "hide", DRBonus: -9}),
			Situation{}, "10/0"},
		"a wooden cuirass is hide": {Rules{Ruleset: Dodge},
			character(10, 10, 10, Gear{Armour: Cuirass, Material: Wood}), Situation{}, "10/0 0/3"},
		"barkskin over padded": {Rules{Ruleset: Dodge}, barked, Situation{}, "13/0 0/6"},
		"cuirass and shield": {Rules{Ruleset: Layered},
			character(10, 16, 10, Gear{Armour: Cuirass, Shield: Wood}), Situation{}, "13/0 16/7 17/12"},
		"hauberk in cover": {Rules{Ruleset: Layered},
			character(10, 16, 10, Gear{Armour: Hauberk, Shield: Wood}), Situation{Cover: 2}, "14/0 17/7 21/12"},
		"a suit ignores a penalty": {Rules{Ruleset: Layered}, character(10, 6, 10,
			Gear{Armour: "plate", Material: Bronze, Reinforced: new(false)}), Situation{}, "10/0 20/9"},
		"barbarian": {Rules{Ruleset: Layered}, character(10, 14, 16, Gear{Armour: Barbarian}),
			Situation{}, "12/0 15/3"},
		"layered barkskin":     {Rules{Ruleset: Layered}, barked, Situation{}, "12/0 18/6"},
		"footwork":             {Rules{}, reeling, Situation{}, "11/0 14/7 19/12"},
		"house, flanked":       {Rules{}, reeling, Situation{Flanked: true}, "11/0 19/12"},
		"a helpless knight":    {Rules{Ruleset: Layered}, asleep, Situation{}, "12/0 19/12"},
		"the evasion source":   {Rules{Ruleset: Evasion}, fighter, Situation{}, "11/0 19/0"},
		"evasion, flanked":     {Rules{Ruleset: Evasion}, fighter, Situation{Flanked: true}, "11/0 17/0"},
		"penalties double too": {Rules{Ruleset: Evasion}, huge, Situation{}, "-3/0"},
		"flat and plain": {Rules{Ruleset: Evasion, Size: FlatSize, Unarmoured: PlainUnarmoured}, huge,
			Situation{}, "1/0"},
		"fifth edition": {Rules{Ruleset: Plain}, fighter, Situation{}, "18/0"},
		"a printed AC":  {Rules{Ruleset: Plain}, monster(19, 14, 17, ""), Situation{}, "19/0"},
	} {
		if got := describe(book.Library().Book(c.rules).Defence(c.creature, c.situation)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

// resolve plays flat damage through both steps.
func resolve(t rapid.TB, r Rules, target *Creature, s Strike, face int, damage string) Harm {
	t.Helper()
	parsed, err := dice.ParseDamage(damage)
	if err != nil {
		t.Fatal(err)
	}
	s.Damage = PartsOf(parsed)
	var roll AttackRoll
	book.Library().Book(r).Aim(&roll, &s, nil, target, nil)
	amounts := make([]int, len(roll.Damage.Types))
	for _, part := range roll.Parts {
		amounts[roll.Damage.Index(part.Type)] += part.Expr().Fixed()
	}
	total := face + s.ToHit.Fixed() + roll.Opening
	for _, boost := range roll.Boosts {
		total += boost.Expr().Fixed()
	}
	return roll.Damage.Harm(roll.Contact(face, total), amounts)
}

func TestHarm(t *testing.T) {
	knight := character(10, 14, 10, Gear{Armour: Hauberk, Shield: Wood}) // house 12/15/19; evasion 7/12
	knight.Resist, _ = ParseSusceptibilities("cold; piercing from nonmagical attacks that aren't silvered")
	knight.Vulnerable, _ = ParseSusceptibilities("cold")
	evasion, three := Rules{Ruleset: Evasion}, dice.Flat(3)
	for _, c := range []struct {
		rules  Rules
		strike Strike
		face   int
		damage string
		want   string // outcome, DR, hit points, stagger
	}{
		{Rules{}, Strike{}, 13, "16 bludgeoning", "absorbed 16 0 8"},
		{Rules{}, Strike{}, 16, "10 fire + 10 slashing", "reduced 12 8 1"},
		{Rules{}, Strike{}, 16, "10 slashing + 10 fire", "reduced 12 8 5"},
		{Rules{}, Strike{}, 16, "9 poison", "hit 0 9 0"},
		{Rules{Ruleset: Layered}, Strike{}, 16, "9 poison", "absorbed 9 0 0"},
		{Rules{}, Strike{Traits: Traits{Ethereal: true}}, 16, "9", "hit 0 9 0"},
		{Rules{}, Strike{}, 19, "3 cold + 4 cold", "hit 0 6 0"},
		{Rules{}, Strike{}, 19, "9 piercing", "hit 0 4 0"},
		{Rules{}, Strike{Traits: Traits{Silvered: true}}, 19, "9 piercing", "hit 0 9 0"},
		{Rules{}, Strike{Traits: Traits{Adamantine: true}}, 19, "9 piercing", "hit 0 4 0"},
		{Rules{}, Strike{Crit: true}, 12, "9", "critical 0 9 0"},
		{Rules{}, Strike{Crit: true}, 11, "9", "avoided 0 0 0"},
		{Rules{}, Strike{CritRange: 19, ToHit: dice.Flat(-15)}, 19, "9", "critical 0 9 0"},
		{Rules{}, Strike{Sneak: three}, 19, "9 slashing", "hit 0 12 0"},
		{evasion, Strike{}, 11, "6 fire + 4 slashing", "blocked 0 0 4"},
		{evasion, Strike{}, 11, "6", "blocked 0 0 6"},
		{evasion, Strike{}, 12, "7+3 bludgeoning", "hit 0 7 10"},
		{evasion, Strike{}, 12, "7-3 bludgeoning", "hit 0 4 4"},
		{evasion, Strike{}, 20, "9 slashing", "critical 0 4 5"},
		{evasion, Strike{Sneak: three}, 9, "9 slashing", "hit 0 4 5"},
		{Rules{Ruleset: Evasion, Sneak: UnblockableSneak}, Strike{Sneak: three}, 7, "9 slashing", "hit 0 9 0"},
		{Rules{Ruleset: Evasion, DamageCap: true}, Strike{}, 14, "9 fire", "hit 0 2 0"},
		{Rules{Ruleset: Evasion, DamageCap: true}, Strike{Crit: true}, 14, "9 fire", "critical 0 9 0"},
	} {
		h := resolve(t, c.rules, knight, c.strike, c.face, c.damage)
		if got := fmt.Sprintf("%s %d %d %d", h.Outcome, h.DR(), h.HP, h.Stagger); got != c.want {
			t.Errorf("%s, d20 %d, %s: got %s, want %s", c.rules.Name(), c.face, c.damage, got, c.want)
		}
	}
}

func TestDRNeverHealsAndMoreNeverHurts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := Rules{Ruleset: rapid.SampledFrom(Rulesets()).Draw(t, "ruleset")}
		c := character(10, rapid.IntRange(1, 30).Draw(t, "dex"), 14, Gear{
			Armour:  rapid.SampledFrom(book.Under(House).ArmourNames()).Draw(t, "armour"),
			Shield:  rapid.SampledFrom([]Material{"", Wood, Steel}).Draw(t, "shield"),
			Natural: 4, DRBonus: rapid.IntRange(-15, 15).Draw(t, "bonus"),
		})
		amount, kind := rapid.IntRange(-5, 40), rapid.SampledFrom(dice.Types)
		damage := fmt.Sprintf("%d %s + %d %s", amount.Draw(t, "a"), kind.Draw(t, "a"), amount.Draw(t, "b"),
			kind.Draw(t, "b"))
		face := rapid.IntRange(1, 20).Draw(t, "face")

		less := resolve(t, r, c, Strike{}, face, damage)
		c.Gear.DRBonus += rapid.IntRange(1, 10).Draw(t, "more")
		more := resolve(t, r, c, Strike{}, face, damage)
		if less.HP < 0 || less.Stagger < 0 || less.DR() < 0 || less.HP+less.DR() > less.Incoming || more.HP > less.HP {
			t.Fatalf("with less DR %+v, with more %+v", less, more)
		}
	})
}

func TestWeaponsFollowTheSheet(t *testing.T) {
	c := character(14, 18, 10, Gear{})
	for _, typed := range []string{"long sword", "RAPIER", "+1 spear", "crossbow, light", "net"} {
		name, magic, ok := book.Library().ParseWeapon(typed)
		if !ok {
			t.Fatalf("%q is not a weapon", typed)
		}
		c.Attacks = append(c.Attacks, Attack{Name: string(name), Weapon: name, Magic: magic})
	}
	for typed, want := range map[string]string{
		"longs": "4 1d8+2 slashing false", "longsword (two": "4 1d10+2 slashing false",
		"rapier":         "6 1d8+4 piercing false",
		"spear (thrown)": "5 1d6+3 piercing true", "light": "6 1d8+4 piercing true", "net": "6  true",
	} {
		a, err := book.Under(House).PickAttack(c, typed)
		if err != nil {
			t.Fatal(err)
		}
		if s := a.Strikes[0]; fmt.Sprintf("%s %s %t", s.ToHit, s.Damage.Damage(), s.Ranged) != want {
			t.Errorf("%s: got %s %s %t, want %s", typed, s.ToHit, s.Damage.Damage(), s.Ranged, want)
		}
	}
	if got := len(book.Library().WeaponNames()); got != 37+2+1 {
		t.Errorf("%d weapons, want the SRD's 37 and the unarmed strike", got)
	}
}

func TestMomentum(t *testing.T) {
	for _, c := range [][3]int{{30, 30, 3}, {19, 30, 0}, {20, 30, 1}, {45, 60, 3}, {25, 25, 2}, {0, 30, 0}} {
		if got := MomentumOf(c[0], c[1], false); got != c[2] {
			t.Errorf("%d ft at speed %d gives %d, want %d", c[0], c[1], got, c[2])
		}
	}
}

func FuzzSusceptibilitiesReadBack(f *testing.F) {
	f.Add("acid, fire; bludgeoning, piercing, and slashing from nonmagical attacks that aren’t silvered")
	f.Add("Non-magical, cold")
	f.Fuzz(func(t *testing.T, text string) {
		list, err := ParseSusceptibilities(text)
		if err != nil {
			return
		}
		if again, err := ParseSusceptibilities(list.String()); err != nil || again.String() != list.String() {
			t.Fatalf("%q reads as %q, and that as %q (%v)", text, list, again, err)
		}
	})
}

// TestMain seeds the properties. -rapid.seed=0 picks a new seed.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}
