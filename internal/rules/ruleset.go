package rules

import (
	"cmp"
	"slices"
)

// Ruleset names a way of reading gear and resolving attacks.
type Ruleset string

// The rulesets. Plain, unchanged fifth edition, is only for comparing with.
const (
	House   Ruleset = "house"
	Dodge   Ruleset = "dodge"
	Layered Ruleset = "layered"
	Evasion Ruleset = "evasion"
	Plain   Ruleset = "fifth edition"
)

// Rulesets lists those that a campaign may choose.
var Rulesets = []Ruleset{House, Dodge, Layered, Evasion}

// Rules is a campaign's ruleset with its options. The zero value is the house rules, and an
// empty option is the first of its list.
type Rules struct {
	Ruleset    Ruleset        `json:"ruleset,omitzero"`
	Size       SizeRule       `json:"size,omitzero"`
	Unarmoured UnarmouredRule `json:"unarmoured,omitzero"`
	Sneak      SneakRule      `json:"sneak,omitzero"`
	DamageCap  bool           `json:"damage_cap,omitzero"`
}

// Name returns the ruleset in force.
func (r Rules) Name() Ruleset { return cmp.Or(r.Ruleset, House) }

// Feature is something that only some rulesets take notice of. Most are spelled as the option that gives them.
type Feature string

// The features.
const (
	Stagger           Feature = "stagger" // and momentum
	Flanking          Feature = "flanked"
	EtherealAttacks   Feature = "ethereal"
	WeaponLikeSaves   Feature = "weapon-like"
	Mithril           Feature = "mithril"
	Encumbrance       Feature = "encumbrance-bonus" // and clunky, lightweight and Strength
	Proficiency       Feature = "proficient"
	DRBonus           Feature = "dr-bonus"
	HeavyArmourMaster Feature = "heavy-armour-master"
	Parry             Feature = "parry"
	Construction      Feature = "material"
	Reinforcing       Feature = "reinforced"
	AbsorbedMisses    Feature = "absorbed attacks miss"
	EvasionOptions    Feature = "evasion options"
)

// book is one ruleset. Each is a file of its own.
type book struct {
	features []Feature
	defence  func(Rules, *Creature, Situation) []Layer
	// aim, if set, adjusts an attack before its defence is read.
	aim  func(Rules, *Creature, *Aim)
	harm func(*Blow, Contact, []int) Harm
}

func (r Rules) book() *book {
	switch r.Ruleset {
	case Dodge:
		return &dodgeBook
	case Layered:
		return &layeredBook
	case Evasion:
		return &evasionBook
	case Plain:
		return &plainBook
	default:
		return &houseBook
	}
}

// Uses reports whether the ruleset takes notice of f.
func (r Rules) Uses(f Feature) bool { return slices.Contains(r.book().features, f) }

// Users returns the rulesets that take notice of f.
func (f Feature) Users() []Ruleset {
	return slices.DeleteFunc(slices.Clone(Rulesets), func(name Ruleset) bool { return !Rules{Ruleset: name}.Uses(f) })
}

// LayerKind names a layer of defence.
type LayerKind string

// The kinds of layer.
const (
	DodgeLayer   LayerKind = "dodge"
	ShieldLayer  LayerKind = "shield"
	ArmourLayer  LayerKind = "armour"
	EvasionLayer LayerKind = "evasion"
	BlockLayer   LayerKind = "block"
)

// Layer is one line of defence.
type Layer struct {
	Kind LayerKind
	// Below is the number that a roll must reach to pass. A layer without one catches every hit.
	Below Sum
	DR    Sum
	// Block is the evasion rules' Block, on the block layer.
	Block Sum
}

// MaxLayers is the most layers that a defence has.
const MaxLayers = 3

// Defence is a creature's layers in order. The first avoids an attack altogether.
type Defence []Layer

// Situation is what changes a defence for one attack.
type Situation struct {
	Flanked bool `json:"flanked,omitzero"`
	Cover   int  `json:"cover,omitzero"`
	// Reaction is a bonus chosen after the roll, such as the Shield spell's.
	Reaction    int `json:"reaction,omitzero"`
	unblockable bool
}

// raise adds what lifts every number under every ruleset.
func (s Situation) raise(sum Sum, g Gear) Sum {
	return sum.plus(g.DodgeBonus, "dodge bonus").plus(s.Cover, "cover").plus(s.Reaction, "reaction")
}

// Defence reads a creature as it stands. Layers that would stop nothing are left out.
func (r Rules) Defence(c *Creature, s Situation) Defence {
	layers := r.book().defence(r, c, s)
	kept := slices.DeleteFunc(layers[1:], func(l Layer) bool { return l.DR.Total() <= 0 && l.Block.Total() <= 0 })
	return layers[:1+len(kept)]
}

// Wardrobe returns the creature's gear with each armour of this ruleset in turn, and with none.
func (r Rules) Wardrobe(g Gear) []Gear {
	g.Wear(NoArmour)
	all := []Gear{g}
	if !r.Uses(Construction) {
		for _, row := range Twelve {
			g.Wear(row.Armour)
			all = append(all, g)
		}
		return all
	}
	for _, coverage := range Coverages {
		for _, material := range Materials {
			for _, reinforced := range []bool{false, true} {
				g.Armour, g.Material, g.Reinforced = coverage, material, &reinforced
				all = append(all, g)
			}
		}
	}
	return all
}
