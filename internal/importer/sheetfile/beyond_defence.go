package sheetfile

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/importer/features"
	"gambeson/internal/rules"
)

// equippedArmour is an equipped piece with the AC that it gives on the sheet.
type equippedArmour struct {
	armourItem
	item  *beyondItem
	total int
}

// bestWorn returns the best of the equipped armours and of the shields, as the sheet does. Either may be nil.
func (b *beyondReader) bestWorn() (armour, shield *equippedArmour) {
	magic := b.armourMagic()
	mediumDEX := rules.PlainMediumDex
	for _, m := range markUsed(b.find("set", "ac-max-dex-armored-modifier", "ac-max-dex-modifier")) {
		mediumDEX = max(mediumDEX, m.number())
	}
	dex := b.mod(rules.DEX)
	dexIn := []int{rules.Light: dex, rules.MediumWeight: min(dex, mediumDEX), rules.Heavy: 0}
	for i := range b.file.Inventory {
		item := &b.file.Inventory[i]
		def := &item.Definition
		if !item.Equipped.True() || !item.isArmour() {
			continue
		}
		w := &equippedArmour{item: item}
		w.name, w.base, w.ac, w.magic = def.Name.Name(), def.BaseArmorName.Name(), def.ArmorClass.Int(), magic[item]
		w.total = w.ac + w.magic
		best := &shield
		if def.ArmorTypeID != beyondShield {
			w.weight = rules.Weight(def.ArmorTypeID.Int() - 1)
			w.total += dexIn[w.weight]
			best = &armour
		}
		if *best == nil || w.total > (*best).total {
			*best = w
		}
	}
	return armour, shield
}

func (i *beyondItem) isArmour() bool {
	kind := i.Definition.ArmorTypeID.Int()
	return kind >= 1 && kind <= beyondShield.Int() && i.Definition.ArmorClass != ""
}

// armourMagic returns each piece's own bonus, which counts only if that piece is the one worn. A penalty counts
// whatever its remark, for that is how a buckler is made.
func (b *beyondReader) armourMagic() map[*beyondItem]int {
	magic := map[*beyondItem]int{}
	for _, m := range b.find("bonus", "armor-class") {
		if m.from.item != nil && m.from.item.isArmour() && (m.Restriction == "" || m.number() < 0) {
			magic[m.from.item] += b.sum(m)
			m.used = true
		}
	}
	return magic
}

func (b *beyondReader) readArmour() {
	armour, shield := b.bestWorn()
	ac, bonus := b.readBase(armour, shield != nil)
	if shield != nil {
		b.holdShield(shield.armourItem)
		ac += shield.total
	}
	for _, m := range b.find("bonus", "armor-class") {
		if !m.used && m.Restriction == "" && m.Dice.DiceString == "" {
			bonus += b.sum(m)
			m.used = true
		}
	}
	if dualWield := markUsed(b.find("bonus", "dual-wield-armor-class")); shield == nil && b.holdsOffHand() {
		bonus += b.sum(dualWield...)
	}
	bonus += b.edit(editMagicAC, "").Int() + b.edit(editMiscAC, "").Int()
	b.ACOverride = max(0, b.edit(editAC, "").Int())
	b.matchAC(ac+bonus, bonus)
}

func (b *beyondReader) holdsOffHand() bool {
	return slices.ContainsFunc(b.weaponItems(), func(i *beyondItem) bool {
		return i.Equipped.True() && b.itemEdit(editOffHand, i).True()
	})
}

// readBase chooses between armour and going without. It returns the AC of that, and the bonuses that only go with it.
func (b *beyondReader) readBase(armour *equippedArmour, shielded bool) (ac, bonus int) {
	bare, kind := b.bestUnarmoured(armour != nil, shielded)
	unarmoured := aboutArmour(b.find("bonus", "unarmored-armor-class"))
	armoured := aboutArmour(slices.Concat(b.find("bonus", "armored-armor-class"), b.find("set", "armored-armor-class")))
	if armour != nil && armour.weight != rules.Heavy {
		armoured = slices.DeleteFunc(armoured, func(m *modifier) bool { return m.mentions("heavy armor") })
	}
	if armour == nil || kind == rules.Natural && bare > armour.total+b.sum(armoured...) {
		ac, bonus = bare, b.unarmouredBonus(unarmoured, shielded)
		b.goUnarmoured(kind, bare)
	} else {
		b.wear(armour.armourItem)
		ac, bonus = armour.total, b.sum(armoured...)
		b.noteTooHeavy(armour)
	}
	b.Gear.DefenceStyle = slices.ContainsFunc(armoured, func(m *modifier) bool { return m.from.key == "defense" })
	if b.Gear.DefenceStyle && b.Gear.Worn() {
		ac, bonus = ac+1, bonus-1
	}
	return cmp.Or(b.edit(editBaseAC, "").Int(), ac), bonus
}

// aboutArmour takes the modifiers that have no condition but what is worn.
func aboutArmour(modifiers []*modifier) []*modifier {
	return markUsed(slices.DeleteFunc(modifiers, func(m *modifier) bool {
		return m.Restriction != "" && !m.mentions("armor") && !m.mentions("shield")
	}))
}

func (b *beyondReader) unarmouredBonus(unarmoured []*modifier, shielded bool) int {
	bonus := 0
	for _, m := range unarmoured {
		if shielded && (features.Slug(m.from.name) == "bracers-of-defense" || m.mentions("no shield")) {
			b.Differs("%s: no bonus with a shield, though your sheet may count it.", m.from.name)
			continue
		}
		bonus += b.sum(m)
	}
	return bonus
}

// bestUnarmoured returns the best AC without armour, and its kind: barbarian, monk, natural, or "" for none of those.
// A class's defence is lost under armour, and a species' is not.
func (b *beyondReader) bestUnarmoured(armoured, shielded bool) (ac int, kind rules.Armour) {
	ac = 10 + b.mod(rules.DEX)
	for _, m := range aboutArmour(b.find("set", "unarmored-armor-class", "minimum-base-armor")) {
		own, ownKind := b.unarmouredFrom(m)
		switch {
		case own < ac || own == ac && kind != "":
		case armoured && (m.from.class != nil || m.from.item != nil || ownKind != rules.Natural):
		case ownKind == rules.Monk && shielded:
			b.Differs("A monk with a shield loses Unarmored Defense, though your sheet may count it.")
		default:
			ac, kind = own, ownKind
		}
	}
	return ac, kind
}

func (b *beyondReader) unarmouredFrom(m *modifier) (ac int, kind rules.Armour) {
	if m.SubType == "minimum-base-armor" {
		return m.number(), rules.Natural
	}
	dex := b.mod(rules.DEX)
	for _, other := range b.modifiers {
		switch {
		case other.ComponentID != m.ComponentID:
		case other.Type == "ignore" && other.SubType == "unarmored-dex-ac-bonus":
			dex = 0
		case other.Type == "set" &&
			(other.SubType == "ac-max-dex-modifier" || other.SubType == "ac-max-dex-unarmored-modifier"):
			dex, other.used = min(dex, other.number()), true
		}
	}
	kind = rules.Natural
	if dex == b.mod(rules.DEX) && m.number() == 0 && m.from.key != "natural-armor" {
		kind = cmp.Or(map[rules.Ability]rules.Armour{rules.CON: rules.Barbarian, rules.WIS: rules.Monk}[m.ability()],
			kind)
	}
	return 10 + dex + b.sum(m), kind
}

func (b *beyondReader) noteTooHeavy(armour *equippedArmour) {
	needs := armour.item.Definition.StrengthRequirement.Int()
	if needs > b.Scores[0] && !b.Gear.Mithril && len(b.find("ignore", "heavy-armor-speed-reduction")) == 0 {
		b.Differs("%s needs STR %d, so your sheet may show 10 ft less speed. Here the ruleset decides that.",
			armour.name, needs)
	}
}

func (b *beyondReader) readDefences() {
	lists := map[scalar]*rules.Susceptibilities{
		"resistance": &b.Resist, "immunity": &b.Immune, "vulnerability": &b.Vulnerable,
	}
	for _, m := range b.modifiers {
		list := lists[m.Type]
		if list == nil {
			continue
		}
		// A condition is understood only if it says which attacks count, as in "from nonmagical attacks".
		m.used = addDamageTypes(list, string(m.SubType+" "+m.Restriction)) ||
			m.Type == "immunity" && m.Restriction == "" && b.addConditionImmunity(string(m.SubType))
	}
	for _, custom := range b.file.CustomDefenseAdjustments {
		if !b.addCustomDefence(custom.Type, custom.AdjustmentID.Int()) {
			b.LeaveOut("A defence that was added by hand, and is neither a plain damage type nor a condition.")
		}
	}
}

// The defences that can be added by hand, in the order of their ids from 1. The damage ones run three times
// over: for resistance, immunity and vulnerability. Force came later, and has the three ids from forceID.
var (
	beyondConditions = strings.Fields("blinded charmed deafened exhaustion frightened grappled incapacitated " +
		"invisible paralyzed petrified poisoned prone restrained stunned unconscious")
	beyondDamage = append(strings.Fields(
		"bludgeoning piercing slashing lightning thunder poison cold radiant fire necrotic acid psychic"),
		"nonmagical", "nonmagical not silvered", "nonmagical not adamantine",
		"piercing slashing nonmagical not adamantine")
)

const (
	lastPlainDefenceID = 44
	forceID            = 47
)

func (b *beyondReader) addCustomDefence(kind scalar, id int) bool {
	lists := []*rules.Susceptibilities{&b.Resist, &b.Immune, &b.Vulnerable}
	switch {
	case id < 1:
		return false
	case kind == conditionDefence:
		return id <= len(beyondConditions) && b.addConditionImmunity(beyondConditions[id-1])
	case id <= lastPlainDefenceID:
		return addDamageTypes(lists[(id-1)/len(beyondDamage)], beyondDamage[(id-1)%len(beyondDamage)])
	}
	return id >= forceID && id < forceID+len(lists) && addDamageTypes(lists[id-forceID], "force")
}
