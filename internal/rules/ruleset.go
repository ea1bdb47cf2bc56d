package rules

import (
	"cmp"
	"math/bits"
	"slices"
)

// Ruleset names a way of reading gear and resolving attacks.
type Ruleset string

// ruleset is one of them. Each is a file of its own, and a place in this list.
type ruleset struct {
	name      Ruleset
	about     string
	mechanics Mechanic
	drIgnores DamageTypes
	defence   func(reading, Situation, *Defence)
	// drawbacks, if set, gives what an armour costs a wearer of no Strength.
	drawbacks func(*ArmourRow, *Gear) Drawbacks
	// aim, if set, adjusts an attack before its defence is read.
	aim  func(reading, *AttackRoll)
	harm func(*Damage, Contact, []int) Harm
}

func rulesets() [5]*ruleset {
	return [...]*ruleset{&houseRules, &dodgeRules, &layeredRules, &evasionRules, &plainRules}
}

// Rulesets lists those that a campaign may choose, the default first.
func Rulesets() []Ruleset {
	var all []Ruleset
	for _, r := range rulesets() {
		all = append(all, r.name)
	}
	return all
}

func rulesetOf(name Ruleset) *ruleset { return rulesets()[max(0, slices.Index(Rulesets(), name))] }

// About says in a line how the ruleset feels.
func (name Ruleset) About() string { return rulesetOf(name).about }

// Rules is what a campaign stores of its Book. The zero value is the house rules, and an empty
// option is the first of its list.
type Rules struct {
	// Edition gives the general rules, and is that of a new sheet.
	Edition    Edition        `json:"edition,omitzero"`
	Ruleset    Ruleset        `json:"ruleset,omitzero"`
	Size       SizeRule       `json:"size,omitzero"`
	Unarmoured UnarmouredRule `json:"unarmoured,omitzero"`
	Sneak      SneakRule      `json:"sneak,omitzero"`
	DamageCap  bool           `json:"damage_cap,omitzero"`
	// Tuning is nil if nothing is tuned.
	Tuning *Tuning `json:"tuning,omitzero"`
}

// Name returns the ruleset in force.
func (r Rules) Name() Ruleset { return cmp.Or(r.Ruleset, House) }

// Mechanic is something that only some rulesets take notice of.
type Mechanic uint32

// The mechanics, in the order of mechanicNames.
const (
	Stagger Mechanic = 1 << iota // and momentum
	Flanking
	EtherealAttacks
	WeaponLikeSaves
	Mithril
	Encumbrance // and clunky, lightweight and Strength
	DRBonus     // and DR at all
	HeavyArmourMaster
	Parry
	Construction
	Reinforcing
	AbsorbedMisses
	EvasionOptions
	StoppedStaggers
	Helplessness
)

var mechanicNames = [...]string{
	"stagger", "flanked", "ethereal", "weapon-like", "mithril", "encumbrance-bonus", "dr-bonus",
	"heavy-armour-master",
	"parry", "material", "reinforced", "absorbed attacks miss", "evasion options", "stopped damage staggers",
	"helplessness",
}

// String returns the mechanic's name. Most are spelled as the option that gives them.
func (m Mechanic) String() string { return mechanicNames[bits.TrailingZeros32(uint32(m))] }

// Users returns the rulesets that take notice of m.
func (m Mechanic) Users() []Ruleset {
	return slices.DeleteFunc(Rulesets(), func(name Ruleset) bool { return rulesetOf(name).mechanics&m == 0 })
}
