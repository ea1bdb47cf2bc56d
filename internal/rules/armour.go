package rules

import "strings"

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
