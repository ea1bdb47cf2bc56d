package sheetfile

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/importer/features"
	"gambeson/internal/rules"
)

// armourItem is armour or a shield as a file describes it.
type armourItem struct {
	// name is the item's own, and base that of the ordinary armour it is made from, if the file says.
	name, base string
	weight     rules.Weight
	// ac leaves out magic.
	ac, magic int
}

// plusIn returns the 2 of "Plate +2".
func plusIn(name string) int {
	_, after, found := strings.Cut(name, "+")
	if !found || after == "" {
		return 0
	}
	return scalar(after[:1]).Int()
}

func (p armourItem) mentions(words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(features.Slug(p.name), word) })
}

// row returns which of the twelve armours the piece is: by its base, by its name, or else the nearest of its weight.
func (p armourItem) row() (row rules.ArmourRow, named bool) {
	for _, name := range []string{p.base, p.name} {
		key := strings.ReplaceAll(features.Slug(name), "-", "")
		for _, r := range plainRules().Armours() {
			own := strings.ReplaceAll(string(r.Armour), "-", "")
			fits := strings.Contains(key, own) || r.Armour == "studded-leather" && strings.Contains(key, "studded")
			if fits && r.Weight == p.weight && len(r.Armour) > len(row.Armour) {
				row = r
			}
		}
		if row.Armour != "" {
			return row, true
		}
	}
	gap := func(r rules.ArmourRow) int {
		off := p.ac - plusIn(p.name) - 10 - r.Block
		return max(off, -off)
	}
	unlike := func(r rules.ArmourRow) bool { return r.Weight != p.weight || r.Armour == "padded" }
	alike := slices.DeleteFunc(slices.Clone(plainRules().Armours()), unlike)
	return slices.MinFunc(alike, func(a, b rules.ArmourRow) int { return cmp.Compare(gap(a), gap(b)) }), false
}

// magicOver returns the piece's magic. Older files have no field for it, and raise the AC above the usual instead.
func (p armourItem) magicOver(usual int) int {
	if p.magic == 0 && p.ac > usual {
		return p.ac - usual
	}
	return max(p.magic, 0)
}

func (d *builder) wear(p armourItem) {
	row, named := p.row()
	if !named {
		d.Guess("%s is taken to be %s.", p.name, row.Armour.Label())
	}
	d.Gear.Armour, d.Gear.Magic = row.Armour, p.magicOver(10+row.Block)
	d.Gear.Mithril = p.mentions("mithr")
	if p.mentions("adamant") && !d.HasItem(p.name) {
		d.addBelonging(belonging{name: "Adamantine Armor", equipped: true, attuned: true})
	}
}

func (d *builder) holdShield(p armourItem) {
	d.Gear.Shield, d.Gear.ShieldMagic = rules.Steel, p.magicOver(rules.PlainShield)
	if p.mentions("wood") {
		d.Gear.Shield = rules.Wood
	}
}

// goUnarmoured takes a defence without armour. Unless it is a class's or a spell's, it is the natural armour that
// comes to ac.
func (d *builder) goUnarmoured(kind rules.Armour, ac int) {
	if kind != "" && kind != rules.Natural {
		d.Gear.Armour = kind
	} else if natural := ac - 10 - d.mod(rules.DEX); natural > 0 {
		d.Gear.Armour, d.Gear.Natural = rules.Natural, natural
	}
}

// acWith returns the plain AC of the sheet's scores with a defence and no other gear.
func (d *builder) acWith(defence rules.Armour) int {
	c := d.creature()
	c.Gear = rules.Gear{Armour: defence}
	return plainRules().PlainAC(c)
}

func (d *builder) unarmoured() bool { return !d.Gear.Worn() && d.Gear.Shield == "" }

func (d *builder) wears(weight rules.Weight) bool {
	return slices.ContainsFunc(plainRules().Armours(), func(r rules.ArmourRow) bool {
		return r.Armour == d.Gear.Armour && r.Weight == weight
	})
}

// matchAC makes the gear come to the sheet's AC. bonus is the part that is known to be neither armour nor shield.
func (d *builder) matchAC(ac, bonus int) {
	d.Gear.HeavyArmourMaster = d.hasFeature["heavy-armor-master"]
	d.AC = cmp.Or(d.ACOverride, ac)
	d.Gear.DodgeBonus = 0
	own := plainRules().PlainAC(d.creature())
	d.Gear.DodgeBonus = d.AC - own
	switch {
	case d.Gear.DodgeBonus == bonus:
	case d.ACOverride != 0:
		d.Differs("The sheet's AC is set by hand to %d, but its gear gives %d. The %+d is kept as a dodge bonus.",
			d.AC, own+bonus, d.AC-own-bonus)
	default:
		d.Guess("The sheet's AC of %d is %+d from what this gear usually gives. That is kept as a dodge bonus.", d.AC,
			d.AC-own-bonus)
	}
}

// plainRules is the game that the files were made for.
func plainRules() *rules.Book { return book.Under(rules.Plain) }
