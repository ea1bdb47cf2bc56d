package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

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

// unworn lists the defences that are not worn.
var unworn = []Armour{Natural, MageArmour, Barkskin, Barbarian, Monk}

// ArmourNames lists every value of Armour that the book knows.
func (b *Book) ArmourNames() []Armour {
	all := []Armour{NoArmour}
	for _, row := range b.armours {
		all = append(all, row.Armour)
	}
	return slices.Concat(all, Coverages, unworn)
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

var builtInMaterials = []Material{Steel, Bronze, Wood, SoftMetal, Leather, Cloth}

// MaterialRow is a material with its DR under the layered and house rules.
type MaterialRow struct {
	Material Material
	DR       int
	// Shields says whether shields are made of it too.
	Shields bool
}

func (b *Book) materialTable(own map[Material]int) []MaterialRow {
	var rows []MaterialRow
	for i, m := range builtInMaterials {
		rows = append(rows, MaterialRow{m, b.Figure(SteelDR + Figure(i)), m != Leather && m != Cloth})
	}
	for _, m := range slices.Sorted(maps.Keys(own)) {
		rows = append(rows, MaterialRow{m, own[m], true})
	}
	return rows
}

// Materials lists the materials, a table's own last. Callers must not change the list.
func (b *Book) Materials() []MaterialRow { return b.materials }

// MaterialNames lists what armour is made of or, with shields, what shields are.
func (b *Book) MaterialNames(shields bool) []Material {
	var all []Material
	for _, row := range b.materials {
		if row.Shields || !shields {
			all = append(all, row.Material)
		}
	}
	return all
}

// MaterialDR returns a material's DR, or 0 if the book has no such material.
func (b *Book) MaterialDR(m Material) int {
	for _, row := range b.materials {
		if row.Material == m {
			return row.DR
		}
	}
	return 0
}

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

// ArmourRow is one armour under every ruleset.
type ArmourRow struct {
	Armour Armour
	Weight Weight
	// DR, Encumbrance, Strength, Clunky and Lightweight are the dodge rules' columns.
	DR, Encumbrance, Strength int
	Clunky, Lightweight       bool
	// Block is the evasion rules' column, and AC what the armour adds to 10 in fifth edition.
	Block, AC int
	Build     Build
}

// standardArmour is fifth edition's twelve.
var standardArmour = []ArmourRow{
	{"padded", Light, 1, 1, 0, false, true, 1, 1, Build{Cuirass, Cloth, false}},
	{"leather", Light, 1, 1, 0, false, false, 1, 1, Build{Cuirass, Leather, false}},
	{"studded-leather", Light, 2, 2, 0, false, false, 2, 2, Build{Cuirass, Leather, true}},
	{"hide", MediumWeight, 3, 2, 0, false, false, 2, 2, Build{Hauberk, Leather, false}},
	{"chain-shirt", MediumWeight, 3, 1, 10, false, false, 3, 3, Build{Hauberk, Steel, false}},
	{"scale-mail", MediumWeight, 4, 2, 0, true, false, 4, 4, Build{Hauberk, Steel, false}},
	{"breastplate", MediumWeight, 5, 3, 0, false, false, 4, 4, Build{Cuirass, Steel, false}},
	{"half-plate", MediumWeight, 7, 4, 0, true, false, 5, 5, Build{Hauberk, Steel, true}},
	{"ring-mail", Heavy, 5, 3, 0, false, false, 4, 4, Build{Suit, Leather, false}},
	{"chain-mail", Heavy, 6, 3, 13, true, false, 6, 6, Build{Suit, Steel, false}},
	{"splint", Heavy, 8, 4, 15, true, false, 7, 7, Build{Suit, Steel, false}},
	{"plate", Heavy, 10, 5, 17, true, false, 8, 8, Build{Suit, Steel, true}},
}

func rowOf(rows []ArmourRow, a Armour) *ArmourRow {
	for i := range rows {
		if rows[i].Armour == a {
			return &rows[i]
		}
	}
	return nil
}

// Armours returns the armour table: the twelve, and then a table's own. Callers must not change it.
func (b *Book) Armours() []ArmourRow { return b.armours }

// IsStandard reports whether the armour is one of the twelve.
func (a Armour) IsStandard() bool { return rowOf(standardArmour, a) != nil }

// ArmourDefinition is a table's own armour, or its change to one of the twelve. What is unset comes from Like.
type ArmourDefinition struct {
	// Like is one of the twelve. Unset, it is the armour of the same name, or else leather.
	Like        Armour   `json:"like,omitzero"`
	DR          *int     `json:"dr,omitzero"`
	Encumbrance *int     `json:"encumbrance,omitzero"`
	Strength    *int     `json:"strength,omitzero"`
	Clunky      *bool    `json:"clunky,omitzero"`
	Block       *int     `json:"block,omitzero"`
	Type        Armour   `json:"type,omitzero"`
	Material    Material `json:"material,omitzero"`
	Reinforced  *bool    `json:"reinforced,omitzero"`
}

func (d ArmourDefinition) row(name Armour) ArmourRow {
	row := *cmp.Or(rowOf(standardArmour, cmp.Or(d.Like, name)), rowOf(standardArmour, "leather"))
	row.Armour, row.DR, row.Block = name, *cmp.Or(d.DR, &row.DR), *cmp.Or(d.Block, &row.Block)
	row.Encumbrance, row.Strength = *cmp.Or(d.Encumbrance, &row.Encumbrance), *cmp.Or(d.Strength, &row.Strength)
	row.Clunky = *cmp.Or(d.Clunky, &row.Clunky)
	row.Build = Build{cmp.Or(d.Type, row.Build.Coverage), cmp.Or(d.Material, row.Build.Material),
		*cmp.Or(d.Reinforced, &row.Build.Reinforced)}
	return row
}

func armourTable(own map[Armour]ArmourDefinition) []ArmourRow {
	rows := slices.Clone(standardArmour)
	for _, name := range slices.Sorted(maps.Keys(own)) {
		if row := rowOf(rows, name); row != nil {
			*row = own[name].row(name)
		} else {
			rows = append(rows, own[name].row(name))
		}
	}
	return rows
}

// CountsAs returns which of the twelve a build is, to the rulesets that know only those. A table's own material counts
// as steel.
func (b Build) CountsAs() Armour {
	metal := b.Material != Wood && b.Material != Leather && b.Material != Cloth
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
