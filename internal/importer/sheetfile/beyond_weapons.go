package sheetfile

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/features"
	"gambeson/internal/rules"
)

func (b *beyondReader) weaponItems() []*beyondItem {
	var all []*beyondItem
	for i := range b.file.Inventory {
		if b.file.Inventory[i].isWeapon() {
			all = append(all, &b.file.Inventory[i])
		}
	}
	return firstWeapons(b.builder, all, func(i *beyondItem) bool { return i.Equipped.True() })
}

// itemEdit is edit for an item in the inventory, whose id a spell or an action may share.
func (b *beyondReader) itemEdit(kind editKind, item *beyondItem) scalar {
	for _, e := range b.file.CharacterValues {
		ofAnItem := e.ValueTypeID == item.EntityTypeID || e.ValueTypeID == "" || item.EntityTypeID == ""
		if e.ValueID == item.ID && e.TypeID == scalar(kind) && ofAnItem {
			return e.Value
		}
	}
	return ""
}

func (b *beyondReader) readWeapons() {
	for _, item := range b.weaponItems() {
		b.readWeapon(item)
	}
	for _, m := range b.modifiers {
		if _, weapon, _ := strings.Cut(m.SubType.Lower(), "-"); m.Type == "weapon-mastery" { // as in "sap-longsword"
			b.addMastery(weapon)
		}
	}
	if b.levelIn("monk") > 0 {
		fist := &beyondItem{ID: "unarmed"}
		fist.Definition.Name = scalar(unarmedStrike)
		fist.Definition.beyondWeapon = beyondWeapon{FixedDamage: "1", DamageType: "bludgeoning", IsMonkWeapon: "true"}
		b.readWeapon(fist)
	}
}

// beyondAttack is an item as a weapon, while it is worked out.
type beyondAttack struct {
	weapon
	*beyondWeapon
	item *beyondItem
	// own holds the modifiers of its own attacks, if its magic works.
	own []beyondModifier
}

func (w *beyondAttack) has(property string) bool {
	isIt := func(p struct{ Name scalar }) bool { return features.Slug(p.Name) == property }
	return slices.ContainsFunc(w.Properties, isIt) || w.grants("weapon-property", scalar(property))
}

func (w *beyondAttack) grants(kind, subType scalar) bool {
	return slices.ContainsFunc(w.own, func(m beyondModifier) bool { return m.Type == kind && m.SubType == subType })
}

// reach returns how far the weapon goes. A melee weapon's Range is 5, even with the Reach property, unless it is
// thrown.
func (w *beyondAttack) reach() (r rules.Range) {
	if w.ranged || w.has("thrown") {
		r.Normal, r.Long = min(max(w.Range.Int(), 0), int(rules.MaxFeet)),
			min(max(w.LongRange.Int(), 0), int(rules.MaxFeet))
	}
	switch {
	case w.has("reach"):
		r.Reach = 2 * rules.Square
	case !w.ranged && w.standard == "":
		r.Reach = rules.Square
	}
	return r
}

func (b *beyondReader) readWeapon(item *beyondItem) {
	def := &item.Definition
	w := &beyondAttack{beyondWeapon: &def.beyondWeapon, item: item}
	if len(def.WeaponBehaviors) > 0 {
		w.beyondWeapon = &def.WeaponBehaviors[0]
	}
	w.name = cmp.Or(b.itemEdit(editName, item).Name(), def.Name.Name())
	if item.works() {
		w.own = slices.DeleteFunc(slices.Clone(def.GrantedModifiers), func(m beyondModifier) bool {
			return !m.isForWeapon() || m.Type == "damage" && b.HasItem(def.Name.Name())
		})
	} else if len(def.GrantedModifiers) > 0 {
		b.LeaveOut("The magic of %s, which is not attuned.", def.Name.Name())
	}
	if len(w.own) > maxTerms {
		b.LeaveOut("%s, which has too many modifiers.", w.name)
		return
	}
	w.standard = standardWeapon(w.Type.Name(), def.Name.Name())
	w.ranged, w.versatile, w.noFreeHand = w.AttackType == rangedWeapon, w.has("versatile"), w.has("two-handed")
	w.far = w.reach()
	b.readMagic(w)
	w.ability = b.weaponAbility(w)
	b.readToHit(w)
	if w.standard == netWeapon || b.readDamage(w) {
		if item.works() && def.Magic.True() {
			b.asItem(&w.weapon, def.Name.Name())
		}
		b.addWeapon(w.weapon)
	}
}

func (b *beyondReader) readMagic(w *beyondAttack) {
	for _, m := range w.own {
		switch {
		case m.SubType != "magic":
		case m.Restriction == "":
			w.magic += m.number()
		default:
			b.LeaveOut("%s: a conditional %+d.", w.name, m.number())
		}
	}
	pact := b.itemEdit(editPactWeapon, w.item).True()
	if pact && b.hasFeature["improved-pact-weapon"] {
		w.magic = max(w.magic, 1)
	}
	named := features.Slug(w.item.Definition.Name)
	w.traits = rules.Traits{
		Magical:    w.item.Definition.Magic.True() || pact,
		Silvered:   b.itemEdit(editSilver, w.item).True() || strings.Contains(named, "silvered"),
		Adamantine: b.itemEdit(editAdamantine, w.item).True() || strings.Contains(named, "adamantine"),
	}
}

// isMonkWeapon reports whether the sheet gives the weapon Martial Arts, which more weapons get there than in the
// engine.
func (b *beyondReader) isMonkWeapon(w *beyondAttack) bool {
	chosen := len(b.find("monk-weapon", scalar(features.Slug(w.Type)))) > 0 ||
		b.itemEdit(editDedicatedWeapon, w.item).True()
	monksIn2024 := b.Edition == rules.Edition2024 && !w.ranged && (w.CategoryID == simpleWeapon || w.has("light"))
	bare := rules.Attack{Weapon: w.standard}
	byTheBook := b.classStrike(bare).Damage.Damage().String() != b.strike(bare).Damage.Damage().String()
	return b.levelIn("monk") > 0 && b.unarmoured() && (byTheBook || w.IsMonkWeapon.True() || chosen || monksIn2024)
}

func (b *beyondReader) weaponAbility(w *beyondAttack) rules.Ability {
	choices := []rules.Ability{b.usualAbility(w.ranged, w.has("finesse"))}
	if b.isMonkWeapon(w) {
		choices = append(choices, rules.DEX)
	}
	pactUsesCHA := b.itemEdit(editPactWeapon, w.item).True() &&
		(b.Edition == rules.Edition2024 || len(b.find("replace-weapon-ability", "charisma-score")) > 0)
	if pactUsesCHA || b.itemEdit(editHexWeapon, w.item).True() {
		choices = append(choices, rules.CHA)
	}
	for i, word := range abilityWords {
		if len(b.find("bonus", "magic-item-attack-with-"+word)) > 0 && w.traits.Magical {
			choices = append(choices, rules.Abilities[i])
		}
	}
	return b.best(choices...)
}

// attackKinds lists the subtypes of the bonuses that reach this weapon.
func (w *beyondAttack) attackKinds() []scalar {
	reach, grip := scalar("melee"), scalar("one-handed")
	if w.ranged {
		reach = "ranged"
	}
	if w.has("two-handed") {
		grip = "two-handed"
	}
	if w.standard == unarmedStrike {
		return []scalar{
			"unarmed-attacks", "natural-attacks", "melee-unarmed-attacks",
			"melee-attacks", "melee-weapon-attacks", "weapon-attacks",
		}
	}
	return append(w.proficiencies(), "weapon-attacks", reach+"-attacks", reach+"-weapon-attacks",
		grip+"-weapon-attacks", grip+"-"+reach+"-attacks")
}

// proficiencies lists the subtypes that name this weapon, or its category.
func (w *beyondAttack) proficiencies() []scalar {
	name := cmp.Or(w.Type, w.item.Definition.Name)
	kinds := []scalar{scalar(features.Slug(name)), scalar(features.Slug(w.standard))}
	if kind, isCrossbow := strings.CutSuffix(features.Slug(w.standard), "-crossbow"); isCrossbow {
		kinds = append(kinds, scalar("crossbow-"+kind))
	}
	switch w.CategoryID {
	case simpleWeapon:
		return append(kinds, "simple-weapons")
	case martialWeapon:
		return append(kinds, "martial-weapons")
	}
	return append(kinds, "firearms")
}

func (b *beyondReader) readToHit(w *beyondAttack) {
	byHand := b.itemEdit(editPactWeapon, w.item).True() ||
		w.BaseItemID != "" && b.edit(editWeaponProficiency, w.BaseItemID) != ""
	trained := len(b.find("proficiency", w.proficiencies()...)) > 0 || w.grants("proficiency", "self")
	proficient := byHand || trained || w.standard == unarmedStrike
	total := b.mod(w.ability) + w.magic + b.itemEdit(editHitBonus, w.item).Int() + b.bonusTo(w.attackKinds()...)
	if proficient {
		total += b.proficiency()
	}
	if typed := b.itemEdit(editHit, w.item); typed.IsNumber() {
		total, proficient = typed.Int(), true
		if w.ranged && b.hasFeature["archery"] { // a total typed in has it already
			archery, _ := styleBonus("Archery", "Longbow")
			total -= archery
		}
	}
	w.toHit, w.unproficient = dice.Flat(total), !proficient
}

// readDamage reports whether the weapon can be used.
func (b *beyondReader) readDamage(w *beyondAttack) bool {
	notation := cmp.Or(w.Damage.DiceString, w.FixedDamage)
	own, err := dice.Parse(string(notation))
	if err != nil {
		b.LeaveOut("%s, whose damage is not given.", w.name)
		return false
	}
	if b.isMonkWeapon(w) {
		own = atLeastDie(own, cmp.Or(min(b.martialDie, dice.MaxSides), b.classDie(unarmedStrike)))
	}
	mod := b.mod(w.ability)
	if b.itemEdit(editOffHand, w.item).True() && !b.hasFeature["two-weapon-fighting"] {
		w.name, w.versatile, mod = w.name+offHand(w.name), false, min(mod, 0)
	}
	own = own.PlusFlat(mod + w.magic + b.itemEdit(editDamage, w.item).Int() +
		b.sum(b.take("damage", w.attackKinds()...)...))
	w.damage = dice.Damage{{Dice: own, Type: damageType(w.DamageType)}}
	for i := range w.own {
		b.addOwnDamage(w, &w.own[i])
	}
	return true
}

// offHand returns the remark for a weapon in the other hand, if its name has room.
func offHand(name string) string {
	const remark, longest = " (off-hand)", 60
	if len(name) > longest {
		return ""
	}
	return remark
}

func (b *beyondReader) addOwnDamage(w *beyondAttack, m *beyondModifier) {
	if m.Type == "replace-damage-type" && m.Restriction == "" {
		w.damage[0].Type = cmp.Or(damageType(m.SubType), w.damage[0].Type)
	}
	if m.Type != "damage" {
		return
	}
	amount, err := dice.Parse(string(cmp.Or(m.Dice.DiceString, m.Value, m.FixedValue)))
	extra := dice.Damage{{Dice: amount, Type: damageType(m.SubType)}}
	switch {
	case err != nil:
		b.LeaveOut("%s: extra damage of no given amount.", w.name)
	case m.Restriction == "":
		w.damage = append(w.damage, extra...)
	default:
		w.reminder = cmp.Or(w.reminder, "It can deal "+extra.String()+" more, when the item says so.")
		b.LeaveOut("%s: a conditional %s. Give it as extra-damage when it applies.", w.name, extra)
	}
}
