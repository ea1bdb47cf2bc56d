package sheetfile

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// swing is one weapon's attack, whichever version of the file it came in.
type swing struct {
	ranged            bool
	ability           field
	bonus, flat       field
	threshold, onCrit field
	parts             []formulaPart
}

type formulaPart struct {
	formula field
	kind    dice.Type
}

// bearer is what the character adds to every melee attack, or to every ranged one.
type bearer struct {
	toHit  dice.Expr
	damage []formulaPart
}

func (f *foundry) readWeapons() {
	own, rolls := &f.system.Bonuses, &f.system.Rolls
	melee := f.bearer("mwak", cmp.Or(rolls.Attack.MWAK.Bonus, own.MWAK.Attack), cmp.Or(rolls.Damage.MWAK.Bonus, own.MWAK.Damage))
	ranged := f.bearer("rwak", cmp.Or(rolls.Attack.RWAK.Bonus, own.RWAK.Attack), cmp.Or(rolls.Damage.RWAK.Bonus, own.RWAK.Damage))
	trained := f.changes.set("traits.weaponProf.value", f.system.Traits.WeaponProf.Value)
	for _, i := range firstWeapons(f.draft, f.itemsOf("weapon"), func(i *item) bool { return i.Equipped.yes() }) {
		s, attacks := f.swing(i)
		switch {
		case !attacks:
			f.notef(LeftOut, "%s, which makes no attack roll.", i.name)
		case s.ranged:
			f.readWeapon(i, s, ranged, trained)
		default:
			f.readWeapon(i, s, melee, trained)
		}
		f.reportUnused(i.enchantments)
	}
	if f.levelIn("monk") > 0 && !slices.ContainsFunc(f.Weapons, func(a rules.Attack) bool { return a.Weapon == unarmedStrike }) {
		f.keepWeapon(rules.Attack{Name: string(unarmedStrike), Weapon: unarmedStrike}, weapon{})
	}
}

func (f *foundry) bearer(kind string, toHit, damage field) bearer {
	hitChanges := f.changes.take("bonuses."+kind+".attack", "bonuses.weapon.attack")
	b := bearer{toHit: f.bonus(toHit, "Attacks", hitChanges).Plus(f.rolled(f.system.Rolls.Attack.Bonus, "Attacks"))}
	b.damage = []formulaPart{{formula: damage}, {formula: f.system.Rolls.Damage.Bonus}}
	for _, c := range f.changes.take("bonuses."+kind+".damage", "bonuses.weapon.damage") {
		b.damage = append(b.damage, formulaPart{formula: c.value})
	}
	return b
}

// category is "simpleM", "martialR", "natural" and so on.
func (i *item) category() string { return string(cmp.Or(i.Type.Value, i.WeaponType)) }

func (i *item) isMissile() bool { return strings.HasSuffix(i.category(), "R") }

// swing reads a weapon's first attack, and reports whether it has one.
func (f *foundry) swing(i *item) (s swing, attacks bool) {
	if i.Damage.Base == nil && i.Activities == nil {
		s = swing{
			ranged: i.ActionType == "rwak" || i.ActionType == "rsak" || i.ActionType == "" && i.isMissile(), ability: i.Ability,
			bonus: cmp.Or(i.Attack.Bonus, i.AttackBonus), flat: i.Attack.Flat, threshold: i.Critical.Threshold, onCrit: i.Critical.Damage,
			parts: oldParts(i.Damage.Parts),
		}
		return s, i.ActionType == "" && len(s.parts) > 0 || strings.HasSuffix(string(i.ActionType), "ak")
	}
	all := slices.DeleteFunc(slices.Clone(i.Activities), func(a foundryActivity) bool { return a.Type != "attack" })
	if len(all) == 0 && len(i.Activities) > 0 {
		return s, false
	}
	var first foundryActivity
	if len(all) > 0 {
		first = slices.MinFunc(all, func(a, b foundryActivity) int { return cmp.Compare(a.Sort.float(), b.Sort.float()) })
	}
	if len(all) > 1 {
		f.notef(LeftOut, "%s: every attack but its first.", i.name)
	}
	s = swing{
		ranged: first.Attack.Type.Value == "ranged" || first.Attack.Type.Value == "" && i.isMissile(), ability: first.Attack.Ability,
		bonus: first.Attack.Bonus, flat: first.Attack.Flat, threshold: first.Attack.Critical.Threshold, onCrit: first.Damage.Critical.Bonus,
	}
	if base := i.baseDamage(); first.Damage.IncludeBase != "false" && base.formula != "" {
		s.parts = append(s.parts, base)
	}
	for _, part := range first.Damage.Parts {
		if part != nil {
			s.parts = append(s.parts, part.part())
		}
	}
	return s, true
}

func oldParts(pairs [][]field) []formulaPart {
	var parts []formulaPart
	for _, pair := range pairs {
		if len(pair) > 0 {
			parts = append(parts, formulaPart{pair[0], damageType(pair[len(pair)-1])})
		}
	}
	return parts
}

func (d *foundryDamage) part() formulaPart {
	p := formulaPart{formula: d.Bonus}
	if len(d.Types) > 0 {
		p.kind = damageType(d.Types[0])
	}
	switch {
	case d.Custom.Enabled.yes():
		p.formula = d.Custom.Formula
	case d.Number.yes() && d.Denomination.yes():
		p.formula = d.Number + "d" + d.Denomination + "+" + d.Bonus
	}
	return p
}

// baseDamage returns a weapon's own damage since version 4, where the ability is added to dice without being written.
func (i *item) baseDamage() formulaPart {
	var base foundryDamage
	if i.Damage.Base != nil {
		base = *i.Damage.Base
	}
	base.Number = i.enchantments.word("damage.base.number", base.Number)
	base.Denomination = i.enchantments.word("damage.base.denomination", base.Denomination)
	base.Types = i.enchantments.set("damage.base.types", base.Types)
	base.Custom.Enabled = i.enchantments.word("damage.base.custom.enabled", base.Custom.Enabled)
	base.Custom.Formula = i.enchantments.word("damage.base.custom.formula", base.Custom.Formula)
	p := base.part()
	rolls := diceIn.MatchString(string(p.formula))
	if rolls && !strings.Contains(string(p.formula), "@mod") {
		p.formula += "+@mod"
	}
	return p
}

// enchantedParts returns the damage that enchantments add.
func (i *item) enchantedParts() []formulaPart {
	var parts []formulaPart
	for _, c := range i.enchantments.take("damage.bonus", "damage.base.bonus") {
		parts = append(parts, formulaPart{formula: c.value})
	}
	for _, c := range i.enchantments.take("damage.parts") {
		var pairs [][]field
		var one foundryDamage
		switch {
		case c.mode != add:
			c.used = false
		case json.Unmarshal([]byte(c.value), &pairs) == nil:
			parts = append(parts, oldParts(pairs)...)
		case json.Unmarshal([]byte(c.value), &one) == nil:
			parts = append(parts, one.part())
		default:
			c.used = false
		}
	}
	return parts
}

func (f *foundry) readWeapon(i *item, s swing, bearer bearer, trained set) {
	has := i.Properties.has
	w := weapon{
		name: i.name, standard: standardWeapon(cmp.Or(i.Type.BaseItem, i.BaseItem).name(), i.name, i.Identifier.name()),
		ranged: s.ranged, versatile: has("ver"), busyHands: has("two"), magic: f.magic(i, i.MagicalBonus, "magicalBonus"),
		critRange: i.enchantments.word("attack.critical.threshold", s.threshold).int(),
		traits:    rules.Traits{Magical: has("mgc"), Silvered: has("sil"), Adamantine: has("ada")},
	}
	w.martialArts = f.usesMartialArts(w.standard, i.category() == "simpleM", has("two"))
	chosen := i.enchantments.word("ability", s.ability)
	w.ability = f.weaponAbility(i, s, chosen)
	mod := f.mod(w.ability)
	if chosen == "none" {
		mod = 0
	}
	f.learn("mod", mod)
	w.toHit = f.bonus(s.bonus, i.name, i.enchantments.take("attack.bonus"))
	if !s.flat.yes() { // a flat bonus is the whole of it
		w.toHit = w.toHit.Plus(bearer.toHit).PlusFlat(mod + w.magic + f.proficiency())
		w.unproficient = !f.isProficient(i, w.standard, trained)
	}
	beyondUsual := w.toHit.Fixed() - mod - w.magic - f.proficiency()
	if w.unproficient {
		w.toHit = w.toHit.PlusFlat(-f.proficiency())
	}
	if w.standard != net && !f.readDamage(&w, slices.Concat(s.parts, i.enchantedParts()), bearer) {
		return
	}
	if s.onCrit != "" {
		f.notef(LeftOut, "%s: its extra damage on a critical hit.", i.name)
	}
	f.untangle(&w, i, beyondUsual, w.damage.Sum().Fixed()-mod-w.magic)
	f.addWeapon(w)
}

func (f *foundry) weaponAbility(i *item, s swing, chosen field) rules.Ability {
	if chosen == "spellcasting" || chosen == "" && strings.HasSuffix(string(i.ActionType), "sak") {
		chosen = f.system.Attributes.Spellcasting
	}
	if ability := rules.Ability(chosen); slices.Contains(rules.Abilities, ability) {
		return ability
	}
	thrown := strings.HasSuffix(i.category(), "M")
	return f.usualAbility(i.isMissile() || s.ranged && !thrown, i.Properties.has("fin"))
}

func (f *foundry) isProficient(i *item, standard rules.WeaponName, trained set) bool {
	if own := i.enchantments.word("proficient", i.Proficient); own != "" {
		return own.yes()
	}
	category := i.category()
	base := field(strings.ReplaceAll(slug(string(standard)), "-", ""))
	return category == "natural" || standard == unarmedStrike || trained.has(cmp.Or(i.Type.BaseItem, i.BaseItem, base, "?")) ||
		strings.HasPrefix(category, "simple") && trained.has("sim") || strings.HasPrefix(category, "martial") && trained.has("mar")
}

// readDamage reports whether the weapon can be used.
func (f *foundry) readDamage(w *weapon, parts []formulaPart, bearer bearer) bool {
	if len(parts) == 0 || len(parts)+len(bearer.damage) > maxTerms {
		f.notef(LeftOut, "%s, whose damage is not given or has too many parts.", w.name)
		return false
	}
	for at, part := range slices.Concat(parts, bearer.damage) {
		damage, ok := f.typed(part.formula, cmp.Or(part.kind, parts[0].kind, w.standard.DamageType()))
		switch {
		case ok:
			w.damage = append(w.damage, damage...)
		case at == 0:
			f.notef(LeftOut, "%s, whose damage “%s” I cannot work out.", w.name, part.formula)
			return false
		default:
			f.notef(LeftOut, "%s: the damage “%s”, which I cannot work out.", w.name, part.formula)
		}
	}
	if len(w.damage) > maxTerms {
		f.notef(LeftOut, "%s, whose damage has too many parts.", w.name)
		return false
	}
	w.damage = w.damage.PlusFirst(dice.Flat(w.magic))
	return true
}

// untangle finds the magic and the fighting style that a player typed into a weapon's bonuses, as older versions
// made them do. toHit and damage are those bonuses.
func (f *foundry) untangle(w *weapon, i *item, toHit, damage int) {
	rarity := slug(string(i.Rarity))
	seemsMagic := w.traits.Magical || plusIn(i.name) > 0 || rarity != "" && rarity != "common"
	if plus := min(toHit, damage, cmp.Or(plusIn(i.name), largest)); w.magic == 0 && plus > 0 && seemsMagic {
		w.magic, toHit, damage = plus, toHit-plus, damage-plus
	}
	byHand := func(style string) bool { return f.featured[style] && !f.automated[style] }
	if byHand("archery") && i.isMissile() && toHit >= styleBonus {
		w.toHit = w.toHit.PlusFlat(-styleBonus)
		f.notef(Guessed, "+2 of the bonus to hit with ranged weapons is taken to be Archery, and counted once.")
	}
	if byHand("dueling") && !w.ranged && !i.Properties.has("two") && damage >= styleBonus {
		w.damage = w.damage.PlusFirst(dice.Flat(-styleBonus))
		f.notef(Guessed, "+2 of the damage of one-handed weapons is taken to be Dueling, and counted once.")
	}
}
