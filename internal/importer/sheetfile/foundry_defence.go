package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// calculation is a way to work out AC, before shield and bonuses.
type calculation struct {
	formula field
	// kind is the defence without armour that it stands for, if the rules have one for it.
	kind rules.Armour
	// armoured and shielded, if "true" or "false", are what version 6 requires for it to count.
	armoured, shielded field
}

const armouredFormula = "@attributes.ac.armor + @attributes.ac.dex"

var calculations = map[field]calculation{
	"default":       {formula: armouredFormula},
	"armored":       {formula: armouredFormula, armoured: "true"},
	"unarmored":     {formula: "10 + @abilities.dex.mod", armoured: "false"},
	"natural":       {formula: "@attributes.ac.flat"},
	"mage":          {formula: "13 + @abilities.dex.mod", kind: rules.MageArmour, armoured: "false"},
	"draconic":      {formula: "13 + @abilities.dex.mod", armoured: "false"},
	"unarmoredBarb": {formula: "10 + @abilities.dex.mod + @abilities.con.mod", kind: rules.Barbarian, armoured: "false"},
	"unarmoredMonk": {formula: "10 + @abilities.dex.mod + @abilities.wis.mod", kind: rules.Monk, armoured: "false", shielded: "false"},
	"unarmoredBard": {formula: "10 + @abilities.dex.mod + @abilities.cha.mod", armoured: "false"},
}

var foundryWeights = map[field]rules.Weight{"light": rules.Light, "medium": rules.MediumWeight, "heavy": rules.Heavy}

// equipped returns the first equipped armour and shield, as the sheet does. Either may be nil.
func (f *foundry) equipped() (armour, shield *item) {
	for _, i := range f.itemsOf("equipment") {
		_, isArmour := foundryWeights[i.armourType()]
		slot := &shield
		if isArmour {
			slot = &armour
		}
		switch {
		case !i.Equipped.yes() || !isArmour && i.armourType() != "shield":
		case *slot == nil:
			*slot = i
		default:
			f.notef(Differs, "%s is equipped as well as %s, and only that counts.", i.name, (*slot).name)
		}
	}
	return armour, shield
}

func (i *item) armourType() field { return cmp.Or(i.Type.Value, i.Armor.Type) }

func (f *foundry) piece(i *item) piece {
	p := piece{
		name: i.name, base: string(cmp.Or(i.Type.BaseItem, i.BaseItem)), weight: foundryWeights[i.armourType()],
		ac:    f.changed(i.Armor.Value.int(), i.enchantments.take("armor.value")),
		magic: f.magic(i, i.Armor.MagicalBonus, "armor.magicalBonus"),
	}
	f.reportUnused(i.enchantments)
	return p
}

// magic returns an item's plus, if it works.
func (f *foundry) magic(i *item, own field, key string) int {
	plus := f.changed(f.flat(own, i.name), i.enchantments.take(key))
	if plus != 0 && !i.works() {
		f.notef(LeftOut, "The magic of %s, which is not attuned.", i.name)
		return 0
	}
	return plus
}

func (f *foundry) readArmour() {
	own := f.system.Attributes.AC
	armour, shield := f.equipped()
	worn := f.learnArmour(armour)
	flat := f.changed(own.Flat.int(), f.changes.take("attributes.ac.flat"))
	f.learn("attributes.ac.flat", flat)
	calc := f.changes.word("attributes.ac.calc", own.Calc)
	switch {
	case calc == "flat":
		f.ACOverride = flat
	case calc == "" && own.Calcs == nil:
		f.ACOverride = own.Value.int()
	}
	f.ACOverride = max(0, f.changed(cmp.Or(own.Override.int(), f.ACOverride), f.changes.take("attributes.ac.override")))

	best, ac := f.bestCalculation(calc, armour != nil, shield != nil)
	f.dress(best, ac, worn)
	if shield != nil {
		held := f.piece(shield)
		f.hold(held)
		ac += held.ac + held.magic
	}
	bonuses := f.changes.take("attributes.ac.bonus")
	bonus := f.changed(0, bonuses)
	ac = max(ac+bonus, f.changed(0, f.changes.take("attributes.ac.min")))
	if f.readDefenceStyle(bonuses) {
		bonus--
	}
	// Modules let effects change the total itself.
	late := f.changed(cmp.Or(f.ACOverride, ac), f.changes.take("attributes.ac.value"))
	if f.ACOverride != 0 {
		f.ACOverride = late
	}
	f.settleAC(late, bonus)
}

// learnArmour tells formulas about the armour worn, and returns it, or nil.
func (f *foundry) learnArmour(armour *item) *piece {
	base, dex := 10, f.mod(rules.DEX)
	var worn *piece
	if armour != nil {
		limit := armour.enchantments.word("armor.dex", armour.Armor.Dex)
		worn = new(f.piece(armour))
		base = cmp.Or(worn.ac, base) + worn.magic
		if worn.weight == rules.Heavy {
			dex = 0
		} else if limit.isNumber() {
			dex = min(dex, limit.int())
		}
	}
	f.learn("attributes.ac.armor", f.changed(base, f.changes.take("attributes.ac.armor")))
	f.learn("attributes.ac.dex", dex)
	f.learn("attributes.ac.clamped.dex", dex)
	return worn
}

// candidates lists the calculations that the sheet chooses among: one before version 6, and since then any that suit.
func (f *foundry) candidates(calc field, armoured, shielded bool) []calculation {
	own := f.system.Attributes.AC
	var all []calculation
	for _, name := range append(f.changes.set("attributes.ac.calcs", own.Calcs), calc) {
		if c, known := calculations[name]; known && !slices.Contains(all, c) {
			all = append(all, c)
		} else if !known && !slices.Contains([]field{"", "flat", "custom"}, name) {
			f.notef(LeftOut, "The AC calculation “%s”, which I do not know.", name)
		}
	}
	if formula := f.changes.word("attributes.ac.formula", own.Formula); calc == "custom" {
		all = append(all, calculation{formula: formula})
	}
	if own.Calcs == nil {
		return all
	}
	for _, c := range own.Formulas[:min(len(own.Formulas), maxTerms)] {
		all = append(all, calculation{formula: c.Formula, armoured: c.Armored, shielded: c.Shielded})
	}
	return slices.DeleteFunc(all, func(c calculation) bool {
		return c.armoured != "" && c.armoured.yes() != armoured || c.shielded != "" && c.shielded.yes() != shielded
	})
}

func (f *foundry) bestCalculation(calc field, armoured, shielded bool) (best calculation, ac int) {
	for _, c := range f.candidates(calc, armoured, shielded) {
		if own := f.flat(c.formula, "AC"); own > ac {
			best, ac = c, own
		}
	}
	if ac == 0 {
		best = calculations["default"]
		ac = f.flat(best.formula, "AC")
	}
	return best, ac
}

var bareAbility = regexp.MustCompile(`abilities\.(con|wis|cha)`)

// dress chooses the gear that stands for a calculation which came to ac.
func (f *foundry) dress(c calculation, ac int, worn *piece) {
	kind := c.kind
	for _, unarmoured := range []field{"unarmoredBarb", "unarmoredMonk"} {
		own := calculations[unarmoured]
		if worn != nil || kind != "" || f.levelIn(string(own.kind)) == 0 {
			continue
		}
		if due := f.flat(own.formula, "AC"); due == ac || f.ACOverride != 0 {
			kind = own.kind
		} else if due > ac {
			f.notef(Differs, "The sheet does not use Unarmored Defense, which gives %d more AC here.", due-ac)
		}
	}
	// A number or a formula of the player's own is taken to be for the armour, unless it reads as a defence without any.
	readsBare := c.armoured == "false" || f.featured["natural-armor"] || bareAbility.MatchString(string(c.formula))
	usesArmour := strings.Contains(string(c.formula), "ac.armor") || !readsBare
	switch {
	case worn != nil && (usesArmour || f.ACOverride != 0):
		f.wear(*worn)
		return
	case worn != nil:
		f.notef(Differs, "%s is equipped, but the sheet works its AC out without it. So it is not worn here.", worn.name)
	}
	f.goBare(kind, ac)
}

// readDefenceStyle reports whether one of these bonuses to AC is the fighting style's, which the gear then gives.
func (f *foundry) readDefenceStyle(bonuses changes) bool {
	counted := slices.ContainsFunc(bonuses, func(c *change) bool { return c.feature == "defense" })
	f.Gear.DefenceStyle = counted || f.featured["defense"] && (f.ACOverride != 0 || !f.Gear.Worn())
	switch {
	case counted && !f.Gear.Worn():
		f.Gear.DefenceStyle = false
		f.notef(Differs, "The sheet adds the Defense style without armour. It is kept as a dodge bonus.")
	case f.featured["defense"] && !f.Gear.DefenceStyle:
		f.notef(Differs, "No effect on the sheet adds the Defense style to AC. If it is missing: /armour set defence-style:true")
	}
	return counted && f.Gear.Worn()
}

func (f *foundry) readDefences() {
	traits := &f.system.Traits
	f.readDamageTrait(&f.Resist, traits.DR, "dr", "resistances")
	f.readDamageTrait(&f.Immune, traits.DI, "di", "immunities")
	f.readDamageTrait(&f.Vulnerable, traits.DV, "dv", "vulnerabilities")
	for _, name := range append(f.changes.set("traits.ci.value", traits.CI.Value), f.customEntries(traits.CI, "ci")...) {
		if !f.addConditionImmunity(string(name)) {
			f.noteUnknownTrait("condition immunities", name)
		}
	}
	for _, amount := range traits.DM.Amount {
		if amount != "" && !f.Gear.HeavyArmourMaster {
			f.notef(LeftOut, "The sheet's flat changes to damage taken. A reduction can be given as /armour set dr-bonus.")
		}
	}
}

func (f *foundry) customEntries(trait foundryTrait, key string) set {
	var entries set
	for _, text := range f.changes.set("traits."+key+".custom", set{trait.Custom}) {
		for entry := range strings.SplitSeq(string(text), ";") {
			if strings.TrimSpace(entry) != "" && len(entries) <= maxTerms {
				entries = append(entries, field(strings.TrimSpace(entry)))
			}
		}
	}
	if len(entries) > maxTerms {
		entries[maxTerms] = "and more"
	}
	return entries
}

// noteUnknownTrait names a key, but not a sentence that the player wrote.
func (f *foundry) noteUnknownTrait(what string, name field) {
	if strings.Contains(string(name), " ") {
		f.notef(LeftOut, "An entry of your own under %s.", what)
	} else {
		f.notef(LeftOut, "“%s” under %s.", name, what)
	}
}

func (f *foundry) readDamageTrait(list *rules.Susceptibilities, trait foundryTrait, key, what string) {
	bypasses := f.changes.set("traits."+key+".bypasses", trait.Bypasses)
	limit := ""
	for _, bypass := range [][2]field{{"mgc", " not magical"}, {"sil", " not silvered"}, {"ada", " not adamantine"}} {
		if bypasses.has(bypass[0]) {
			limit += string(bypass[1])
		}
	}
	for _, name := range f.changes.set("traits."+key+".value", trait.Value) {
		text := string(name)
		switch {
		case name == "physical":
			text = "nonmagical"
		case damageType(name).IsWeapon():
			text += limit
		}
		if name != "custom" && !addDamageTypes(list, text) {
			f.noteUnknownTrait(what, name)
		}
	}
	for _, entry := range f.customEntries(trait, key) {
		if !addDamageTypes(list, string(entry)) {
			f.noteUnknownTrait(what, entry)
		}
	}
}
