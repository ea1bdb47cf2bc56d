package foundry

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/features"
	"gambeson/internal/importer/input"
	"gambeson/internal/rules"
)

// Attack is the roll of an attack activity.
type Attack struct {
	Ranged, Spell, Proficient bool
	Ability                   rules.Ability
	Mod, Magic, CritRange     int
	// ToHit is whole, with ability, proficiency and magic.
	ToHit dice.Expr
}

// Attack works an activity's roll out.
func (a *Actor) Attack(item *Item, activity *Activity) Attack {
	roll := Attack{
		Ranged: item.isRanged(activity), Spell: activity.isSpell(), Proficient: true,
		Ability: a.abilityOf(item, activity), Mod: a.ModOf(item, activity),
		Magic:     a.magic(item, item.MagicalBonus, "magicalBonus"),
		CritRange: item.enchantments.word("attack.critical.threshold", activity.Attack.Critical.Threshold).Int(),
	}
	bonuses := item.enchantments.take("attack.bonus").formulas(activity.Attack.Bonus)
	flat := 0
	if !activity.Attack.Flat.True() { // a flat bonus is the whole of it
		bonuses = append(bonuses, a.bonusesToAll(item, activity, "attack")...)
		flat, roll.Proficient = roll.Mod+roll.Magic, a.isProficient(item)
		if roll.Proficient {
			flat += a.sheet.PB()
		}
	}
	roll.ToHit = dice.Flat(flat)
	for _, formula := range bonuses {
		bonus, _ := a.Roll(formula, roll.Mod, item.Name)
		roll.ToHit = roll.ToHit.Merge(bonus)
	}
	return roll
}

func (a *Activity) isSpell() bool { return a.Attack.Type.Classification.Lower() == "spell" }

func (i *Item) isRanged(activity *Activity) bool {
	if activity.Attack.Type.Value != "" {
		return activity.Attack.Type.Value.Lower() == "ranged"
	}
	const longestReach = 30
	return i.IsMissile() || i.Category() == "natural" && i.Range.Reach == "" && i.Range.Value.Int() > longestReach
}

// bonusesToAll returns what the actor adds to the "attack" or "damage" of every attack of this kind.
func (a *Actor) bonusesToAll(item *Item, activity *Activity, roll string) (all []input.Scalar) {
	reach, kind := "m", "w"
	if item.isRanged(activity) {
		reach = "r"
	}
	if activity.isSpell() {
		kind = "s"
	}
	for _, path := range []string{"bonuses." + reach + kind + "ak." + roll, "bonuses.weapon." + roll} {
		all = append(all, a.changes.take(path).formulas(a.own(path))...)
	}
	return all
}

// abilityOf returns the ability that an activity uses, by Foundry's defaults if it names none.
func (a *Actor) abilityOf(item *Item, activity *Activity) rules.Ability {
	named := rules.Ability(item.enchantments.word("ability", activity.Attack.Ability).Lower())
	isOwnBody := item.StoredActivities != nil && (item.Category() == "natural" || item.Kind != "weapon")
	switch {
	case named == "spellcasting", named == "" && activity.isSpell():
		return a.CastingAbility()
	case slices.Contains(rules.Abilities, named):
		return named
	case activity.Type.Lower() == "save":
		return cmp.Or(rules.Ability(item.Ability.Lower()), a.saveAbility(activity))
	case item.Properties.Has("fin") || isOwnBody:
		return a.sheet.Best(rules.STR, rules.DEX)
	case item.IsMissile(), item.isRanged(activity) && !strings.HasSuffix(item.Category(), "m"):
		return rules.DEX
	}
	return rules.STR
}

// ModOf returns what "@mod" means in an activity, which may be nil.
func (a *Actor) ModOf(item *Item, activity *Activity) int {
	if activity == nil || item.enchantments.word("ability", activity.Attack.Ability) == "none" {
		return 0
	}
	return a.Mod(a.abilityOf(item, activity))
}

func (a *Actor) isProficient(item *Item) bool {
	if own := item.enchantments.word("proficient", item.Proficient); own != "" {
		return own.True()
	}
	category := item.Category()
	name := cmp.Or(item.Base(), strings.ReplaceAll(features.Slug(item.Name), "-", ""))
	covers := func(key input.Scalar) bool {
		if key == "sim" || key == "mar" {
			return strings.HasPrefix(category, string(key))
		}
		return strings.Contains(name, string(key))
	}
	return slices.ContainsFunc(a.Set("traits.weaponProf.value"), covers) ||
		a.isNPC || category == "natural" || strings.Contains(name, "unarmed")
}

// saveAbility returns the ability that "@mod" means in a save: that of its DC, or else the one that is rolled.
func (a *Actor) saveAbility(activity *Activity) rules.Ability {
	switch how := activity.Save.DC.Calculation.Lower(); {
	case how == "spellcasting" || how == "spell" || how == "initial":
		return a.CastingAbility()
	case how != "" && how != "flat" || len(activity.Save.Ability) == 0:
		return rules.Ability(how)
	}
	return rules.Ability(strings.ToLower(activity.Save.Ability[0]))
}

// SaveDC returns the formula of a save's DC, and what "@mod" means in it.
func (a *Actor) SaveDC(activity *Activity) (formula input.Scalar, mod int) {
	ability := a.saveAbility(activity)
	if how := activity.Save.DC.Calculation.Lower(); how == "" || how == "flat" {
		return activity.Save.DC.Formula, a.Mod(ability)
	}
	return "@abilities." + input.Scalar(ability) + ".dc", 0
}

// storedDamage is a part of some damage as the file has it since version 4.
type storedDamage struct {
	Number, Denomination, Bonus input.Scalar
	Types                       input.Set
	Custom                      struct{ Enabled, Formula input.Scalar }
	Scaling                     struct{ Mode, Number, Formula input.Scalar }
}

func (d storedDamage) formula() input.Scalar {
	switch {
	case d.Custom.Enabled.True():
		return d.Custom.Formula
	case d.Denomination.Int() == 0:
		return d.Bonus
	}
	return input.Scalar(fmt.Sprintf("%dd%d+%s", max(d.Number.Int(), 1), d.Denomination.Int(), d.Bonus))
}

// partOf reads one in either form: the older is a list of its formula and its type.
func partOf(data input.JSON) (part storedDamage) {
	if data.IsObject() {
		data.DecodeLeniently(&part)
		return part
	}
	if pair := data.Texts(); pair != nil {
		part.Bonus = input.Scalar(pair[0])
		for _, kind := range pair[1:min(len(pair), 2)] {
			part.Types = input.Set{input.Scalar(kind)}
		}
	}
	return part
}

func partsOf(list input.JSON) (parts []storedDamage) {
	for _, data := range list.Members {
		if part := partOf(data); part.formula() != "" && len(parts) <= maxTerms {
			parts = append(parts, part)
		}
	}
	return parts
}

// Heals returns the formula of what a healing activity gives.
func (a *Activity) Heals() input.Scalar {
	return input.Scalar(strings.TrimSuffix(string(partOf(a.Healing).formula()), "+"))
}

// IsVersatile reports whether a weapon may have other damage in two hands.
func (i *Item) IsVersatile() bool {
	return i.Properties.Has("ver") || i.Damage.Versatile.Scalar() != ""
}

// hasDice finds a die, or a column of a class's table, which in damage is one.
var hasDice = regexp.MustCompile(`(^|[\d\W])d[\d(]|@scale`)

// baseDamage returns a weapon's own damage since version 4, where the ability is added to dice without being written.
func (i *Item) baseDamage(activity *Activity, twoHanded bool) storedDamage {
	base, word := partOf(i.Damage.Base), i.enchantments.word
	base.Number = word("damage.base.number", base.Number)
	base.Denomination = word("damage.base.denomination", base.Denomination)
	base.Types = i.enchantments.set("damage.base.types", base.Types)
	base.Custom.Enabled = word("damage.base.custom.enabled", base.Custom.Enabled)
	base.Custom.Formula = word("damage.base.custom.formula", base.Custom.Formula)
	if twoHanded && base.formula() != "" {
		larger := partOf(i.Damage.Versatile)
		larger.Number, larger.Types = cmp.Or(larger.Number, base.Number), base.Types
		if larger.Denomination.Int() == 0 {
			larger.Denomination = input.Scalar(fmt.Sprint(min(base.Denomination.Int()+2, 12)))
		}
		base = larger
	}
	formula, isNaturalSpell := base.formula(), activity.isSpell() && i.Category() == "natural"
	if hasDice.MatchString(string(formula)) && !strings.Contains(string(formula), "@mod") && !isNaturalSpell {
		formula += "+@mod"
	}
	return storedDamage{Bonus: formula, Types: base.Types}
}

func (i *Item) storedDamage(activity *Activity, twoHanded bool) []storedDamage {
	parts := partsOf(activity.Damage.Parts)
	if activity.Type.Lower() != "attack" {
		return parts
	}
	base, olderVersatile := i.baseDamage(activity, twoHanded), i.Damage.Versatile.Scalar()
	if base.Bonus != "" && activity.Damage.IncludeBase != "false" {
		parts = slices.Insert(parts, 0, base)
	} else if twoHanded && olderVersatile != "" && parts != nil {
		parts[0].Bonus = olderVersatile
	}
	for _, c := range i.enchantments.take("damage.parts") {
		added := input.JSON(c.value[:min(len(c.value), maxFormula)])
		switch {
		case c.mode != add || !json.Valid(added):
			c.used = false
		case added.IsObject():
			parts = append(parts, partOf(added))
		default:
			parts = append(parts, partsOf(added)...)
		}
	}
	return parts
}

// Damage is one part of an activity's.
type Damage struct {
	// Dice is zero if its formula could not be worked out, which has been noted.
	Dice dice.Expr
	// Types are those that it may have.
	Types []string
}

// Damage works an activity's out. An attack's first part has its magic and its bonuses in it.
func (a *Actor) Damage(item *Item, activity *Activity, twoHanded bool) (all []Damage) {
	parts, mod := item.storedDamage(activity, twoHanded), a.ModOf(item, activity)
	if len(parts) > maxTerms {
		a.notes.LeaveOut("%s: its damage, which has too many parts.", item.Name)
		return []Damage{{}}
	}
	for i, part := range parts {
		if part.Types.Has("healing") || part.Types.Has("temphp") {
			continue
		}
		var types []string
		for _, kind := range part.Types[:min(len(part.Types), maxTerms)] {
			types = append(types, strings.ToLower(kind.Name()))
		}
		damage, ok := a.addDamage(nil, part.formula(), types, mod, item.Name)
		if !ok {
			damage = []Damage{{Types: types}}
		} else if i == 0 && activity.Type.Lower() == "attack" {
			for _, bonus := range a.damageBonuses(item, activity) {
				damage, _ = a.addDamage(damage, bonus, types, mod, item.Name)
			}
		}
		all = append(all, damage...)
	}
	return all
}

func (a *Actor) damageBonuses(item *Item, activity *Activity) []input.Scalar {
	magic := input.Scalar(fmt.Sprint(a.magic(item, item.MagicalBonus, "magicalBonus")))
	enchanted := item.enchantments.take("damage.bonus", "damage.base.bonus").formulas("")
	return slices.Concat([]input.Scalar{magic}, enchanted, a.bonusesToAll(item, activity, "damage"))
}

// addDamage adds the whole of a formula to some damage, or else none of it. A term may name its own type in
// square brackets.
func (a *Actor) addDamage(to []Damage, formula input.Scalar, types []string, mod int, what string) ([]Damage, bool) {
	if len(formula) > maxFormula || len(termsOf(string(formula))) > maxTerms {
		a.cannotWorkOut(formula, what)
		return to, false
	}
	sum := slices.Clone(to)
	for _, t := range termsOf(string(formula)) {
		amount, ok := a.Roll(input.Scalar(t.Text), mod, what)
		if !ok {
			return to, false
		}
		own := types
		if flavour := strings.ToLower(t.Flavour); slices.Contains(dice.Types, dice.Type(flavour)) {
			own = []string{flavour}
		} else if types == nil && sum != nil {
			own = sum[0].Types
		}
		if i := slices.IndexFunc(sum, func(d Damage) bool { return slices.Equal(d.Types, own) }); i >= 0 {
			sum[i].Dice = sum[i].Dice.Plus(amount)
		} else if amount.HasDice() || amount.Fixed() != 0 || sum == nil {
			sum = append(sum, Damage{amount, own})
		}
	}
	return sum, true
}
