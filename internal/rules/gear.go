package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/refusal"
)

// Gear describes what protects a creature, once. Each ruleset reads it in its own way.
type Gear struct {
	Armour Armour `json:"armour,omitzero"`
	// Material and Reinforced replace what the armour's name implies, when set.
	Material   Material `json:"material,omitzero"`
	Reinforced *bool    `json:"reinforced,omitzero"`
	Natural    int      `json:"natural,omitzero"`
	Magic      int      `json:"magic,omitzero"`
	Mithril    bool     `json:"mithril,omitzero"`

	Shield      Material `json:"shield,omitzero"`
	ShieldMagic int      `json:"shield_magic,omitzero"`
	Parry       int      `json:"parry,omitzero"`

	DefenceStyle      bool `json:"defence_style,omitzero"`
	HeavyArmourMaster bool `json:"heavy_armour_master,omitzero"`
	Unproficient      bool `json:"unproficient,omitzero"`
	DodgeBonus        int  `json:"dodge_bonus,omitzero"`
	DRBonus           int  `json:"dr_bonus,omitzero"`
	EncumbranceBonus  int  `json:"encumbrance_bonus,omitzero"`
}

// Armour is one of the twelve armours, one of the three coverages, or a defence that is not worn.
type Armour string

// The coverages, and the defences that are not worn. The zero value is NoArmour too.
const (
	Cuirass    Armour = "cuirass"
	Hauberk    Armour = "hauberk"
	Suit       Armour = "suit"
	Natural    Armour = "natural"
	MageArmour Armour = "mage-armour"
	Barkskin   Armour = "barkskin"
	Barbarian  Armour = "barbarian"
	Monk       Armour = "monk"
	NoArmour   Armour = "none"
)

// Coverages lists how much of the body worn armour may cover.
var Coverages = []Armour{Cuirass, Hauberk, Suit}

// Armours lists every value of Armour.
func Armours() []Armour {
	all := []Armour{NoArmour}
	for _, row := range Twelve {
		all = append(all, row.Armour)
	}
	return append(all, Cuirass, Hauberk, Suit, Natural, MageArmour, Barkskin, Barbarian, Monk)
}

// Label returns "chain mail".
func (a Armour) Label() string { return strings.ReplaceAll(string(a), "-", " ") }

// Material is what armour or a shield is made of.
type Material string

// The materials.
const (
	Steel     Material = "steel"
	Bronze    Material = "bronze"
	Wood      Material = "wood"
	SoftMetal Material = "soft-metal"
	Leather   Material = "leather"
	Cloth     Material = "cloth"
)

// Materials lists what armour is made of, and ShieldMaterials what shields are.
var (
	Materials       = []Material{Steel, Bronze, Wood, SoftMetal, Leather, Cloth}
	ShieldMaterials = Materials[:4:4]
	materialDR      = map[Material]int{Steel: 12, Bronze: 9, Wood: 7, SoftMetal: 7, Leather: 6, Cloth: 5}
)

// DR returns the material's damage reduction under the layered and house rules.
func (m Material) DR() int { return materialDR[m] }

// Build is worn armour as the layered and house rules see it.
type Build struct {
	Coverage   Armour
	Material   Material
	Reinforced bool
}

func (b Build) String() string {
	if b.Reinforced {
		return "reinforced " + string(b.Material) + " " + string(b.Coverage)
	}
	return string(b.Material) + " " + string(b.Coverage)
}

// Weight is fifth edition's class of armour.
type Weight int

// The weights.
const (
	Light Weight = iota
	MediumWeight
	Heavy
)

// ArmourRow is one of the twelve armours under every ruleset.
type ArmourRow struct {
	Armour Armour
	Weight Weight
	// DR, Encumbrance, Strength, Clunky and Lightweight are the dodge rules' columns.
	DR, Encumbrance, Strength int
	Clunky, Lightweight       bool
	// Block is the evasion rules' column, and also what the armour adds to 10 in fifth edition.
	Block int
	Build Build
}

// Twelve is the armour table.
var Twelve = []ArmourRow{
	{"padded", Light, 1, 1, 0, false, true, 1, Build{Cuirass, Cloth, false}},
	{"leather", Light, 1, 1, 0, false, false, 1, Build{Cuirass, Leather, false}},
	{"studded-leather", Light, 2, 2, 0, false, false, 2, Build{Cuirass, Leather, true}},
	{"hide", MediumWeight, 3, 2, 0, false, false, 2, Build{Hauberk, Leather, false}},
	{"chain-shirt", MediumWeight, 3, 1, 10, false, false, 3, Build{Hauberk, Steel, false}},
	{"scale-mail", MediumWeight, 4, 2, 0, true, false, 4, Build{Hauberk, Steel, false}},
	{"breastplate", MediumWeight, 5, 3, 0, false, false, 4, Build{Cuirass, Steel, false}},
	{"half-plate", MediumWeight, 7, 4, 0, true, false, 5, Build{Hauberk, Steel, true}},
	{"ring-mail", Heavy, 5, 3, 0, false, false, 4, Build{Suit, Leather, false}},
	{"chain-mail", Heavy, 6, 3, 13, true, false, 6, Build{Suit, Steel, false}},
	{"splint", Heavy, 8, 4, 15, true, false, 7, Build{Suit, Steel, false}},
	{"plate", Heavy, 10, 5, 17, true, false, 8, Build{Suit, Steel, true}},
}

func rowOf(a Armour) (ArmourRow, bool) {
	for _, row := range Twelve {
		if row.Armour == a {
			return row, true
		}
	}
	return ArmourRow{}, false
}

// Worn reports whether the armour is one of the twelve or one of the three coverages.
func (g Gear) Worn() bool {
	_, listed := rowOf(g.Armour)
	return listed || slices.Contains(Coverages, g.Armour)
}

// Build returns worn armour's coverage and material. It is zero if none is worn.
func (g Gear) Build() Build {
	if !g.Worn() {
		return Build{}
	}
	b := Build{Coverage: g.Armour, Material: Steel}
	if row, listed := rowOf(g.Armour); listed {
		b = row.Build
	}
	b.Material = cmp.Or(g.Material, b.Material)
	if g.Reinforced != nil {
		b.Reinforced = *g.Reinforced
	}
	return b
}

// row returns which of the twelve the worn armour counts as. It is zero if none is worn.
func (g Gear) row() ArmourRow {
	armour := g.Armour
	if slices.Contains(Coverages, armour) {
		armour = g.Build().CountsAs()
	}
	row, _ := rowOf(armour)
	return row
}

// CountsAs returns which of the twelve a build is, to the rulesets that know only those.
func (b Build) CountsAs() Armour {
	metal := b.Material == Steel || b.Material == Bronze || b.Material == SoftMetal
	pick := func(plain, reinforced Armour) Armour {
		if b.Reinforced {
			return reinforced
		}
		return plain
	}
	switch {
	case b.Coverage == Suit && metal:
		return pick("splint", "plate")
	case b.Coverage == Suit:
		return "ring-mail"
	case b.Coverage == Hauberk && metal:
		return pick("chain-shirt", "half-plate")
	case b.Coverage == Hauberk || b.Material == Wood:
		return "hide"
	case metal:
		return "breastplate"
	case b.Material == Leather:
		return pick("leather", "studded-leather")
	}
	return "padded"
}

// Wear changes the armour, and drops what belonged to the old one.
func (g *Gear) Wear(a Armour) {
	if a == NoArmour {
		a = ""
	}
	g.Armour, g.Material, g.Reinforced, g.Magic, g.Mithril = a, "", nil, 0, false
}

// Hold changes the shield, and drops the old one's magic. The zero Material is no shield.
func (g *Gear) Hold(shield Material) { g.Shield, g.ShieldMagic = shield, 0 }

// ArmourName describes the armour alone, as it was named: "+1 mithril plate".
func (g Gear) ArmourName() string {
	name := g.Armour.Label()
	switch row, listed := rowOf(g.Armour); {
	case g.Armour == "" || g.Armour == Natural && g.Natural == 0:
		name = "no armour"
	case g.Armour == Natural:
		name = fmt.Sprintf("natural armour %d", g.Natural)
	case g.Armour == Barbarian || g.Armour == Monk:
		name += "'s unarmoured defence"
	case !listed && g.Worn():
		name = g.Build().String()
	case listed && g.Build() != row.Build:
		name += " (" + g.Build().String() + ")"
	}
	if g.Mithril {
		name = "mithril " + name
	}
	if g.Magic != 0 {
		name = fmt.Sprintf("%+d %s", g.Magic, name)
	}
	return name
}

// Validate refuses gear that contradicts itself.
func (g Gear) Validate() error {
	switch {
	case !g.Worn() && (g.Magic != 0 || g.Mithril || g.Material != "" || g.Reinforced != nil && *g.Reinforced):
		return refusal.Newf("`magic`, `mithril`, `material` and `reinforced` need worn armour. Name one too, like `armour:chain-mail`, or use `dr-bonus` or `dodge-bonus`.")
	case g.ShieldMagic != 0 && g.Shield == "":
		return refusal.Newf("`shield-magic` needs a shield. Add `shield:steel`.")
	}
	err := cmp.Or(among("armour", g.Armour, Armours()), among("material", g.Material, Materials), among("shield", g.Shield, ShieldMaterials))
	for _, bonus := range []int{g.Natural, g.Magic, g.ShieldMagic, g.Parry, g.DodgeBonus, g.DRBonus, g.EncumbranceBonus} {
		err = cmp.Or(err, within("armour bonus", bonus, -MaxBonus, MaxBonus))
	}
	return err
}

// DeriveNaturalArmour gives a monster that wears no armour the natural armour that its AC implies.
func (c *Creature) DeriveNaturalArmour() {
	if c.Gear.Armour != "" && c.Gear.Armour != Natural {
		return
	}
	n := c.AC - c.Mod(DEX) - 10
	if c.Gear.Shield != "" {
		n -= 2
	}
	c.Gear.Armour, c.Gear.Natural = Natural, max(0, n)
}

// hide returns the N of a defence that works as natural armour, or 0.
func (c *Creature) hide() int {
	switch c.Gear.Armour {
	case Natural:
		return c.Gear.Natural
	case Barbarian:
		return max(0, c.Mod(CON))
	default:
		return spellArmour[c.Gear.Armour]
	}
}

var spellArmour = map[Armour]int{MageArmour: 3, Barkskin: 6}

// withSpell returns own, or the best armour spell on the creature if that is better.
func (c *Creature) withSpell(own Sum) (best Sum, spell Armour) {
	best = own
	for _, condition := range c.Conditions {
		if a := Armour(condition.Name); spellArmour[a] > max(0, best.Total()) {
			best, spell = Sum{{spellArmour[a], a.Label()}}, a
		}
	}
	return best, spell
}

func (c *Creature) monkWisdom() int {
	if c.Gear.Armour == Monk && c.Gear.Shield == "" {
		return max(0, c.Mod(WIS))
	}
	return 0
}

func (g Gear) style() int { return bonusIf(g.DefenceStyle && g.Worn(), 1) }

func (g Gear) mastery() int { return bonusIf(g.HeavyArmourMaster && g.row().Weight == Heavy, 3) }

// withShield adds the fifth-edition +2 of a shield, and its magic.
func (g Gear) withShield(s Sum) Sum {
	if g.Shield == "" {
		return s
	}
	return s.plus(2, "shield").plus(g.ShieldMagic, "shield magic")
}

func bonusIf(applies bool, bonus int) int {
	if applies {
		return bonus
	}
	return 0
}
