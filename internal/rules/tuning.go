package rules

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/names"
)

// Tuning is all that a table has made its own. It is immutable: a change makes a new one.
type Tuning struct {
	Figures map[Figure]int `json:"figures,omitempty"`
	// DRIgnores is nil to leave it to the ruleset.
	DRIgnores  *DamageTypes  `json:"dr_ignores,omitzero"`
	Critical   CriticalStyle `json:"critical,omitzero"`
	CriticalDR CriticalDR    `json:"critical_dr,omitzero"`
	Diagonals  DiagonalRule  `json:"diagonals,omitzero"`
	Flanking   FlankingRule  `json:"flanking,omitzero"`
	// Materials has the DR of each new material.
	Materials map[Material]int            `json:"materials,omitempty"`
	Armour    map[Armour]ArmourDefinition `json:"armour,omitempty"`
	Spells    []*Feature                  `json:"spells,omitempty"`
	Features  []*Feature                  `json:"features,omitempty"`
}

func (t *Tuning) homebrew() []*Feature { return slices.Concat(t.Spells, t.Features) }

// Figure is one of the numbers that a table may tune.
type Figure uint8

// The figures. Those of the materials are in the order of builtInMaterials.
const (
	DodgeBase Figure = iota
	DodgeShield
	LayeredBase
	LayeredShield
	ShieldArmour
	CuirassAC
	HauberkAC
	SuitAC
	ReinforcedAC
	HauberkDex
	NaturalPercent
	SteelDR
	BronzeDR
	WoodDR
	SoftMetalDR
	LeatherDR
	ClothDR
	EvasionBase
	EvasionShield
	EvasionSize
	StaggerBase
	ForfeitPoints
	StaggerPercent
	MomentumShare
	MinimumDamage
	figureCount
)

// FigureRow describes a figure.
type FigureRow struct {
	Name                 string
	Default, Least, Most int
	// Needs is what a ruleset must use for the figure to count, or 0 if it always does.
	Needs Mechanic
	About string
}

var figureTable = [figureCount]FigureRow{
	DodgeBase:      {"dodge.base", 10, 0, 30, Encumbrance, "The base of Dodge"},
	DodgeShield:    {"dodge.shield", 2, 0, 10, Encumbrance, "What a shield adds to Dodge"},
	LayeredBase:    {"layered.base", 10, 0, 30, Construction, "The base of dodge AC, and of natural armour's AC"},
	LayeredShield:  {"layered.shield", 3, 0, 20, Construction, "How far shield AC stands above dodge AC"},
	ShieldArmour:   {"layered.shield-armour", 0, 0, 10, Construction, "What a shield adds to armour AC"},
	CuirassAC:      {"layered.cuirass", 14, 0, 40, Construction, "A cuirass's armour AC"},
	HauberkAC:      {"layered.hauberk", 17, 0, 40, Construction, "A hauberk's armour AC"},
	SuitAC:         {"layered.suit", 20, 0, 40, Construction, "A suit's armour AC"},
	ReinforcedAC:   {"layered.reinforced", 2, 0, 10, Construction, "What reinforcing adds to armour AC"},
	HauberkDex:     {"layered.hauberk-dex", 2, 0, 10, Construction, "The most DEX that a hauberk counts"},
	NaturalPercent: {"layered.natural-percent", 100, 0, 400, Construction, "Natural armour's DR, as a share of its N"},
	SteelDR:        {"dr.steel", 12, 0, MaxDR, Construction, "The DR of steel"},
	BronzeDR:       {"dr.bronze", 9, 0, MaxDR, Construction, "The DR of bronze"},
	WoodDR:         {"dr.wood", 7, 0, MaxDR, Construction, "The DR of wood"},
	SoftMetalDR:    {"dr.soft-metal", 7, 0, MaxDR, Construction, "The DR of soft metal"},
	LeatherDR:      {"dr.leather", 6, 0, MaxDR, Construction, "The DR of leather"},
	ClothDR:        {"dr.cloth", 5, 0, MaxDR, Construction, "The DR of cloth"},
	EvasionBase:    {"evasion.base", 5, 0, 30, EvasionOptions, "The base of Evasion"},
	EvasionShield:  {"evasion.shield", 2, 0, 10, EvasionOptions, "A shield's Block"},
	EvasionSize:    {"evasion.size", 2, 0, 10, EvasionOptions, "What each step of size is worth"},
	StaggerBase:    {"stagger.base", 20, 1, 100, Stagger, "The base of stagger points"},
	ForfeitPoints:  {"stagger.forfeit", 5, 0, 100, Stagger, "What a forfeit regains"},
	StaggerPercent: {"house.stagger-percent", 50, 0, 200, StoppedStaggers, "The share of stopped damage that staggers"},
	MomentumShare:  {"house.momentum-percent", 100, 0, 200, StoppedStaggers, "The share of momentum in footwork"},
	MinimumDamage:  {"minimum-damage", 0, 0, 100, DRBonus, "The least that DR leaves of an attack's damage"},
}

// Figures lists them all.
func Figures() []Figure {
	all := make([]Figure, figureCount)
	for i := range all {
		all[i] = Figure(i)
	}
	return all
}

// Row describes the figure.
func (f Figure) Row() FigureRow { return figureTable[f] }

func (f Figure) String() string { return figureTable[f].Name }

// MarshalText stores a figure by its name.
func (f Figure) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText refuses an unknown name.
func (f *Figure) UnmarshalText(text []byte) error {
	i, err := vocabulary{"number to tune", names.Of(Figures(), Figure.String)}.index(string(text))
	*f = Figure(i)
	return err
}

// CriticalStyle is how a critical hit's damage is rolled. The zero value is the first of CriticalStyles.
type CriticalStyle string

// CriticalStyles lists them: dice twice; their highest plus one roll; the whole damage twice; rolled once.
var CriticalStyles = []CriticalStyle{"dice", "max", "double", "none"}

func (s CriticalStyle) rolls() dice.Critical {
	return []dice.Critical{dice.Twice, dice.PlusMax, dice.Doubled, dice.Normal}[max(0, slices.Index(CriticalStyles, s))]
}

// UnmarshalText refuses an unknown style.
func (s *CriticalStyle) UnmarshalText(text []byte) error {
	return readWord("critical style", CriticalStyles, text, s)
}

// CriticalDR is how much of the armour's DR a critical hit meets. The zero value is none.
type CriticalDR string

// CriticalDRs lists them, each half more than the last.
var CriticalDRs = []CriticalDR{"none", "half", "full"}

// UnmarshalText refuses an unknown share.
func (s *CriticalDR) UnmarshalText(text []byte) error {
	return readWord("share of DR", CriticalDRs, text, s)
}
