package rules

import (
	"cmp"
	"fmt"
	"slices"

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
func (c *Creature) withSpell(own Sum) (best Sum, spelled bool) {
	best = own
	for _, condition := range c.Conditions {
		if a := Armour(condition.Name); spellArmour[a] > max(0, best.Total()) {
			best, spelled = Sum{{spellArmour[a], a.Label()}}, true
		}
	}
	return best, spelled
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
