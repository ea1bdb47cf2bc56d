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

// Worn reports whether the armour is one from the table or one of the three coverages.
func (g Gear) Worn() bool {
	return g.Armour != "" && g.Armour != NoArmour && !slices.Contains(unworn, g.Armour)
}

// Build returns worn armour's coverage and material. It is zero if none is worn.
func (b *Book) Build(g Gear) Build {
	if !g.Worn() {
		return Build{}
	}
	build := Build{Coverage: g.Armour, Material: Steel}
	if row := rowOf(b.armours, g.Armour); row != nil {
		build = row.Build
	}
	build.Material = cmp.Or(g.Material, build.Material)
	if g.Reinforced != nil {
		build.Reinforced = *g.Reinforced
	}
	return build
}

// worn is gear as a book reads it. Without worn armour, all but shieldDR is zero.
type worn struct {
	on bool
	// row is the armour that it is or counts as, and label that row's name.
	row                  *ArmourRow
	label                string
	build                Build
	materialDR, shieldDR int
}

func (b *Book) worn(g Gear) worn {
	w := worn{on: g.Worn(), build: b.Build(g), shieldDR: b.MaterialDR(g.Shield), row: &ArmourRow{}}
	if w.on {
		w.row = cmp.Or(rowOf(b.armours, g.Armour), rowOf(b.armours, w.build.CountsAs()))
		w.label, w.materialDR = w.row.Armour.Label(), b.MaterialDR(w.build.Material)
	}
	return w
}

// ArmourRow returns the row of the armour table that gear is or counts as. It is zero if none is worn.
func (b *Book) ArmourRow(g Gear) ArmourRow { return *b.worn(g).row }

// Masters reports whether Heavy Armour Master counts in some gear: heavy armour or, where coverage counts, any suit.
func (b *Book) Masters(g Gear) bool { return b.masters(b.worn(g)) }

func (b *Book) masters(w worn) bool {
	return w.row.Weight == Heavy || w.build.Coverage == Suit && b.Uses(Construction)
}

// untrained is the entry for the wearer of armour that hampers it.
const untrained = "Armour Without Proficiency"

// Hampered reports whether a creature wears armour that needs a proficiency which it is said to lack.
func (b *Book) Hampered(c *Creature) bool {
	return c.Gear.Unproficient && c.Gear.Worn() && (!b.Uses(Encumbrance) || !b.ArmourRow(c.Gear).Lightweight)
}

// Wear changes the armour, and drops what belonged to the old one.
func (g *Gear) Wear(a Armour) {
	if a == NoArmour {
		a = ""
	}
	g.Armour, g.Material, g.Reinforced, g.Magic, g.Mithril = a, "", nil, 0, false
}

// EndedByArmour names an effect on the creature that the armour which it wears has ended, or is "".
func (b *Book) EndedByArmour(c *Creature) string {
	heavy := b.ArmourRow(c.Gear).Weight == Heavy
	for i := range c.Effects {
		if e := &c.Effects[i]; c.Gear.Worn() && (e.Ends&EndsInArmour != 0 || heavy && e.Ends&EndsInHeavyArmour != 0) {
			return e.Name
		}
	}
	return ""
}

// Hold changes the shield, and drops the old one's magic. The zero Material is no shield.
func (g *Gear) Hold(shield Material) { g.Shield, g.ShieldMagic = shield, 0 }

// ArmourName describes the armour alone, as it was named: "+1 mithril plate".
func (b *Book) ArmourName(g Gear) string {
	name := g.Armour.Label()
	switch row := rowOf(b.armours, g.Armour); {
	case g.Armour == "" || g.Armour == Natural && g.Natural <= 0:
		name = "no armour"
	case g.Armour == Natural:
		name = fmt.Sprintf("natural armour %d", g.Natural)
	case g.Armour == Barbarian || g.Armour == Monk:
		name += "'s unarmoured defence"
	case row == nil && g.Worn():
		name = b.Build(g).String()
	case row != nil && b.Build(g) != row.Build:
		name += " (" + b.Build(g).String() + ")"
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
		return refusal.Newf("`magic`, `mithril`, `material` and `reinforced` need worn armour. Name one too, like " +
			"`armour:chain-mail`, or use `dr-bonus` or `dodge-bonus`.")
	case g.ShieldMagic != 0 && g.Shield == "":
		return refusal.Newf("`shield-magic` needs a shield. Add `shield:steel`.")
	}
	var err error
	for _, bonus := range []int{g.Natural, g.Magic, g.ShieldMagic, g.Parry, g.DodgeBonus, g.DRBonus,
		g.EncumbranceBonus} {
		err = cmp.Or(err, within("armour bonus", bonus, -MaxBonus, MaxBonus))
	}
	return err
}

// CheckGear refuses gear that names an armour or a material that the book does not have.
func (b *Book) CheckGear(g Gear) error {
	return cmp.Or(
		among("armour", g.Armour, b.ArmourNames()),
		among("material", g.Material, b.MaterialNames(false)),
		among("shield", g.Shield, b.MaterialNames(true)),
	)
}

// DeriveNaturalArmour gives a monster that wears no armour the natural armour that its AC implies.
// That is below 0 if the AC is lower than its DEX would give, which only the plain rules count.
func (c *Creature) DeriveNaturalArmour() {
	if c.Gear.Armour != "" && c.Gear.Armour != Natural {
		return
	}
	n := c.AC - c.Sheet.Mod(DEX) - unarmouredAC
	if c.Gear.Shield != "" {
		n -= PlainShield
	}
	c.Gear.Armour, c.Gear.Natural = Natural, n
}

// Piece is one piece of a creature's gear.
type Piece string

// The pieces. A weapon is the one that has just struck, or else the one in hand.
const (
	ArmourPiece Piece = "armour"
	ShieldPiece Piece = "shield"
	WeaponPiece Piece = "weapon"
)

// UnmarshalText refuses an unknown word.
func (p *Piece) UnmarshalText(text []byte) error {
	return readWord("piece of gear", []Piece{ArmourPiece, ShieldPiece, WeaponPiece}, text, p)
}
