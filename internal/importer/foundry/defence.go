package foundry

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// Armour is an equipped suit or shield. AC leaves out its magic.
type Armour struct {
	*Item
	AC, Magic int
}

// Calculation is a way to work out AC, before shield and bonuses.
type Calculation struct {
	Formula input.Scalar
	// Kind is the defence without armour that it stands for, if the rules have one for it.
	Kind rules.Armour `json:"-"`
	// Armored and Shielded, if "true" or "false", are what version 6 requires for it to count.
	Armored, Shielded input.Scalar
}

const (
	inArmour = "@attributes.ac.armor + @attributes.ac.dex"
	plusDEX  = " + @abilities.dex.mod"
)

var calculations = map[input.Scalar]Calculation{
	"default":       {Formula: inArmour},
	"armored":       {Formula: inArmour, Armored: "true"},
	"unarmored":     {Formula: "10" + plusDEX, Armored: "false"},
	"natural":       {Formula: "@attributes.ac.flat", Kind: rules.Natural},
	"mage":          {Formula: "13" + plusDEX, Kind: rules.MageArmour, Armored: "false"},
	"draconic":      {Formula: "13" + plusDEX, Kind: rules.Natural, Armored: "false"},
	"unarmoredBard": {Formula: "10 + @abilities.cha.mod" + plusDEX, Armored: "false"},
	"unarmoredBarb": {Formula: "10 + @abilities.con.mod" + plusDEX, Kind: rules.Barbarian, Armored: "false"},
	"unarmoredMonk": {
		Formula: "10 + @abilities.wis.mod" + plusDEX, Kind: rules.Monk, Armored: "false", Shielded: "false",
	},
}

// ArmourClass is an actor's, and where it comes from.
type ArmourClass struct {
	Total int
	// ByHand is whether the total was typed in.
	ByHand bool
	// Calculation is the best of those that count, and Base what it came to.
	Calculation Calculation
	Base        int
	// Armour and Shield may be nil.
	Armour, Shield *Armour
	// Bonus is what effects add, and BonusFrom their items.
	Bonus     int
	BonusFrom []*Item
}

// ArmourClass has had three forms: a value alone, then one calculation, and from version 6 the best of several.
func (a *Actor) ArmourClass() ArmourClass {
	var ac ArmourClass
	ac.Armour, ac.Shield = a.equipped()
	a.learnArmour(ac.Armour)
	flat, calc := a.Number("attributes.ac.flat", "AC"), a.Word("attributes.ac.calc")
	a.learn("attributes.ac.flat", flat)
	typed := 0
	if calc == "flat" {
		typed = flat
	} else if calc == "" && a.fields["attributes.ac.calcs"] == nil {
		typed = a.own("attributes.ac.value").Int()
		if typed == 0 && flat > 0 && a.isNPC {
			calc = "natural"
		}
	}
	typed = a.changed(cmp.Or(a.own("attributes.ac.override").Int(), typed), a.changes.take("attributes.ac.override"))

	for _, c := range a.candidates(calc, ac.Armour != nil, ac.Shield != nil) {
		if base := a.Flat(c.Formula, "AC"); base > ac.Base {
			ac.Calculation, ac.Base = c, base
		}
	}
	if ac.Base == 0 {
		ac.Calculation, ac.Base = calculations["default"], a.Flat(inArmour, "AC")
	}
	bonuses := a.changes.take("attributes.ac.bonus")
	for _, c := range bonuses {
		ac.BonusFrom = append(ac.BonusFrom, c.from)
	}
	ac.Bonus = a.changed(0, bonuses)
	ac.Total = ac.Base + ac.Bonus
	if ac.Shield != nil {
		ac.Total += ac.Shield.AC + ac.Shield.Magic
	}
	ac.Total = max(ac.Total, a.changed(0, a.changes.take("attributes.ac.min")))
	if typed > 0 {
		ac.Total, ac.ByHand = typed, true
	}
	ac.Total = a.changed(ac.Total, a.changes.take("attributes.ac.value")) // which modules let effects change
	return ac
}

// equipped returns the first equipped armour and shield, as the sheet does.
func (a *Actor) equipped() (armour, shield *Armour) {
	slots := map[string]**Armour{
		"light": &armour, "medium": &armour, "heavy": &armour, "natural": &armour, "shield": &shield,
	}
	for _, item := range a.ItemsOf("equipment") {
		switch slot := slots[item.Category()]; {
		case slot == nil || !item.Equipped.True():
		case *slot != nil:
			a.notes.Differs("%s is equipped as well as %s, and only that counts.", item.Name, (*slot).Name)
		default:
			*slot = &Armour{
				Item:  item,
				AC:    a.changed(item.Armor.Value.Int(), item.enchantments.take("armor.value")),
				Magic: a.magic(item, item.Armor.MagicalBonus, "armor.magicalBonus"),
			}
		}
	}
	return armour, shield
}

// learnArmour tells formulas about the armour worn, which may be nil.
func (a *Actor) learnArmour(worn *Armour) {
	base, dex := rules.PlainBase, a.Mod(rules.DEX)
	if worn != nil {
		base = cmp.Or(worn.AC, base) + worn.Magic
		limit := worn.enchantments.word("armor.dex", worn.Armor.Dex)
		if worn.Category() == "heavy" {
			dex = 0
		} else if limit.IsNumber() {
			dex = min(dex, limit.Int())
		}
	}
	a.learn("attributes.ac.armor", a.changed(base, a.changes.take("attributes.ac.armor")))
	a.learn("attributes.ac.dex", dex)
	a.learn("attributes.ac.clamped.dex", dex)
}

// candidates lists the calculations that the sheet chooses among: one before version 6, and since then any that suit.
func (a *Actor) candidates(calc input.Scalar, armoured, shielded bool) (all []Calculation) {
	for _, name := range append(a.Set("attributes.ac.calcs"), calc) {
		if c, known := calculations[name]; known && !slices.Contains(all, c) {
			all = append(all, c)
		} else if !known && name != "" && name != "flat" && name != "custom" {
			a.notes.LeaveOut("The AC calculation “%s”, which I do not know.", quoted(name))
		}
	}
	if formula := a.Word("attributes.ac.formula"); calc == "custom" {
		all = append(all, Calculation{Formula: formula})
	}
	if a.fields["attributes.ac.calcs"] == nil {
		return all
	}
	var own input.List[Calculation]
	a.fields["attributes.ac.formulas"].DecodeLeniently(&own)
	return slices.DeleteFunc(append(all, own[:min(len(own), maxTerms)]...), func(c Calculation) bool {
		return c.Armored != "" && c.Armored.True() != armoured || c.Shielded != "" && c.Shielded.True() != shielded
	})
}

// Trait returns the entries under "dr", "di", "dv" or "ci" in a stat block's words: its resistances, immunities,
// vulnerabilities or condition immunities.
func (a *Actor) Trait(key string) (entries []string) {
	path := "traits." + key
	var weaponTypes []string
	bypasses := a.Set(path + ".bypasses")
	for _, name := range a.Set(path + ".value") {
		switch word := strings.ToLower(name.Name()); {
		case word == "custom" || word == "":
		case word == "physical":
			entries = append(entries, "bludgeoning, piercing, and slashing from nonmagical attacks")
		case len(bypasses) > 0 && dice.Type(word).IsWeapon():
			weaponTypes = append(weaponTypes, word)
		default:
			entries = append(entries, word)
		}
	}
	if weaponTypes != nil {
		entries = append(entries, strings.Join(weaponTypes, ", ")+attacksWithout(bypasses))
	}
	for _, text := range a.Set(path + ".custom") {
		for entry := range strings.SplitSeq(string(text[:min(len(text), maxFormula)]), ";") {
			if strings.TrimSpace(entry) != "" {
				entries = append(entries, strings.TrimSpace(entry))
			}
		}
	}
	return entries
}

func attacksWithout(bypasses input.Set) string {
	words := " from attacks"
	if bypasses.Has("mgc") {
		words = " from nonmagical attacks"
	}
	var metals []string
	for _, metal := range []string{"silvered", "adamantine"} {
		if bypasses.Has(input.Scalar(metal[:3])) {
			metals = append(metals, metal)
		}
	}
	if metals != nil {
		words += " that aren't " + strings.Join(metals, " or ")
	}
	return words
}

// ReportDamageChanges notes any flat amounts that the sheet adds to damage taken, or takes off it.
func (a *Actor) ReportDamageChanges() {
	for _, amount := range a.fields["traits.dm.amount"].Members {
		if amount.Scalar() != "" {
			a.notes.LeaveOut(
				"The sheet's flat changes to damage taken. A reduction can be given as /armour set dr-bonus.")
		}
	}
}
