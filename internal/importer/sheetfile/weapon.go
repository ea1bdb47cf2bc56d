package sheetfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/dice"
	"gambeson/internal/importer/features"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// weapon is an attack as a file describes it.
type weapon struct {
	name string
	// standard is the ordinary weapon that it is made from, if any.
	standard rules.WeaponName
	ranged   bool
	far      rules.Range
	// versatile is whether it has a larger die in two hands.
	versatile bool
	// noFreeHand is whether it takes both hands, or is one of a pair.
	noFreeHand       bool
	ability          rules.Ability
	magic, critRange int
	traits           rules.Traits
	// toHit and damage are whole, with ability, proficiency and magic.
	toHit  dice.Expr
	damage dice.Damage
	// unproficient says why toHit is low.
	unproficient bool
	reminder     string
}

// standardWeapon finds an ordinary weapon in the first of these names that holds one: "Javelin (thrown)" does.
func standardWeapon(candidates ...string) rules.WeaponName {
	for _, name := range candidates {
		words := strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune(" ,()[]:+0123456789", r) })
		for _, size := range []int{2, 1} {
			for i := 0; i+size <= len(words); i++ {
				if standard, _, ok := book.Library().ParseWeapon(strings.Join(words[i:i+size], " ")); ok {
					return standard
				}
			}
		}
	}
	return ""
}

// addMastery takes a weapon by either format's key for it, such as "crossbow-light" or "handcrossbow".
func (d *builder) addMastery(key string) {
	key = strings.ReplaceAll(key, "-", "")
	if kind, turned := strings.CutPrefix(key, "crossbow"); turned {
		key = kind + "crossbow"
	}
	for _, name := range plainRules().WeaponNames() {
		if strings.ReplaceAll(features.Slug(name), "-", "") == key && !slices.Contains(d.Masteries, name) {
			d.Masteries = append(d.Masteries, name)
		}
	}
}

const (
	unarmedStrike rules.WeaponName = "Unarmed Strike"
	netWeapon     rules.WeaponName = "Net" // which deals no damage, whatever a file says
)

// classStrike is strike with the features of the sheet's classes, such as Martial Arts.
func (d *builder) classStrike(a rules.Attack) rules.Strike {
	return plainRules().Strike(d.withClasses(), a)
}

// classDie returns the sides of the die that the sheet's classes give a standard weapon, or 0.
func (d *builder) classDie(standard rules.WeaponName) int {
	return d.classStrike(rules.Attack{Weapon: standard}).Damage.Damage().Sum().FirstDie()
}

// styleBonus returns what one of the book's fighting styles adds to the attacks of a standard weapon.
func styleBonus(style string, standard rules.WeaponName) (toHit, damage int) {
	c := rules.New("Fighter")
	strike := plainRules().Strike(c, rules.Attack{Weapon: standard})
	c.Features = []string{style}
	withHit, withDamage := plainRules().Standing(c, &strike)
	return withHit.Fixed() - strike.ToHit.Fixed(), withDamage.Sum().Fixed() - strike.Damage.Damage().Sum().Fixed()
}

// atLeastDie returns e with its one die, or its bare 1, raised to these sides if it has fewer.
func atLeastDie(e dice.Expr, sides int) dice.Expr {
	own, flat := splitFlat(e)
	switch {
	case sides < 1:
		return e
	case own.IsZero():
		return dice.Pool(1, sides).PlusFlat(flat - 1)
	case own.FirstDie() < sides && own.Equal(dice.Pool(1, own.FirstDie())):
		return dice.Pool(1, sides).PlusFlat(flat)
	}
	return e
}

// splitFlat parts a sum into its dice and its number.
func splitFlat(e dice.Expr) (rolled dice.Expr, flat int) {
	if !e.HasDice() {
		return dice.Expr{}, e.Fixed()
	}
	return e.Merge(dice.Flat(-e.Fixed())), e.Fixed()
}

// diceFirst writes a sum with its dice first and one number last.
func diceFirst(e dice.Expr) dice.Expr {
	rolled, flat := splitFlat(e)
	if rolled.IsZero() {
		return dice.Flat(flat)
	}
	return rolled.PlusFlat(flat)
}

// joinedByType joins the parts of each type, and tidies them.
func joinedByType(damage dice.Damage) dice.Damage {
	var joined dice.Damage
	for _, part := range damage {
		i := slices.IndexFunc(joined, func(p dice.Part) bool {
			return p.Type == part.Type || part.Type == dice.Untyped
		})
		if i < 0 {
			joined = append(joined, dice.Part{Dice: diceFirst(part.Dice), Type: part.Type})
		} else {
			joined[i].Dice = diceFirst(joined[i].Dice.Plus(part.Dice))
		}
	}
	return joined
}

func withFirst(damage dice.Damage, change func(dice.Expr) dice.Expr) dice.Damage {
	damage = slices.Clone(damage)
	if len(damage) > 0 {
		damage[0].Dice = change(damage[0].Dice)
	}
	return damage
}

// strike returns what the rules make of an attack for this sheet, before any class feature.
func (d *builder) strike(a rules.Attack) rules.Strike { return plainRules().Strike(d.creature(), a) }

// addWeapon saves a weapon so that as much of it as can follows the sheet.
func (d *builder) addWeapon(w weapon) {
	if len(w.damage) > 0 && w.damage[0].Type == dice.Untyped {
		w.damage[0].Type = book.Library().Weapon(w.standard).DamageType()
	}
	toHit, damage := diceFirst(w.toHit), joinedByType(w.damage)
	if len(damage) > 0 && damage[0].Type == dice.Untyped {
		d.Guess("%s names no type of damage, so no resistance or immunity applies to it.", w.name)
	}
	if !couldBeTyped(toHit.String()) || damage != nil && !couldBeTyped(damage.String()) {
		d.LeaveOut("%s, whose dice are past the limits.", w.name)
		return
	}
	a := rules.Attack{
		Name: cmp.Or(w.name, string(w.standard), "Weapon"), Weapon: w.standard,
		Magic:  min(max(w.magic, 0), rules.MaxBonus),
		Traits: w.traits, Reminder: w.reminder,
	}
	a.Magical = a.Magical && a.Magic == 0 // a plus says so already
	if w.critRange > 1 && w.critRange < 20 {
		a.CritRange = w.critRange
	}
	a.Ranged = w.ranged && !d.strike(a).Ranged
	a.Range = ownRange(w.far, book.Library().Weapon(w.standard).Range)
	asInFile := a
	asInFile.Ability = w.ability
	usual := d.strike(asInFile)
	engineChooses := w.standard != "" &&
		(usual.ToHit.Equal(d.strike(a).ToHit) || usual.ToHit.Equal(d.classStrike(a).ToHit))
	if !engineChooses {
		a.Ability = w.ability
	}
	if !toHit.Equal(usual.ToHit) {
		a.ToHit = toHit
	}
	if !d.isUsual(damage, usual.Damage.Damage(), w) {
		a.Damage, a.Variants = damage, twoHanded(damage, w)
	}
	if w.standard == "" && !w.ranged && a.Range.Normal > 0 {
		a.Variants = append(a.Variants, rules.Variant{Label: rules.Thrown, Damage: a.Damage, Ranged: true})
	}
	d.keepWeapon(a, w)
}

// ownRange keeps as much of a file's range as departs from the standard weapon's. A file that forgets a glaive's
// reach does not shorten it.
func ownRange(own, standard rules.Range) rules.Range {
	if own.Reach <= standard.Reach {
		own.Reach = 0
	}
	if own.Normal == standard.Normal && own.Long <= standard.Long || own.Normal == 0 {
		own.Normal, own.Long = 0, 0
	}
	return own
}

func couldBeTyped(notation string) bool {
	_, err := dice.ParseDamage(notation)
	return err == nil
}

func (d *builder) isUsual(damage, usual dice.Damage, w weapon) bool {
	raised := withFirst(usual, func(e dice.Expr) dice.Expr { return atLeastDie(e, d.classDie(w.standard)) })
	return damage.String() == joinedByType(usual).String() || damage.String() == joinedByType(raised).String()
}

// twoHanded gives a versatile weapon with its own damage the next die up. A standard one has that by itself.
func twoHanded(damage dice.Damage, w weapon) []rules.Variant {
	larger := withFirst(damage, func(e dice.Expr) dice.Expr { return atLeastDie(e, e.FirstDie()+2) })
	if !w.versatile || !damage.Sum().HasDice() || damage[0].Dice.FirstDie() > 10 || larger.String() == damage.String() {
		return nil
	}
	return []rules.Variant{{Label: rules.TwoHanded, Damage: larger}}
}

// keepWeapon lists an attack unless it is there already. Another of the same name gets a number.
func (d *builder) keepWeapon(a rules.Attack, w weapon) {
	name := a.Name
	for n := 2; ; n++ {
		i := slices.IndexFunc(d.Weapons, func(other rules.Attack) bool { return names.Same(other.Name, a.Name) })
		if i < 0 {
			break
		}
		if d.summary(d.Weapons[i]) == d.summary(a) {
			return
		}
		a.Name = name + " " + strconv.Itoa(n)
	}
	d.Weapons = append(d.Weapons, a)
	if w.noFreeHand || strings.Contains(strings.ReplaceAll(features.Slug(a.Name), "-", ""), "offhand") {
		d.noFreeHand = append(d.noFreeHand, a.Name)
	}
	switch {
	case w.unproficient:
		d.fixedWeapons = append(d.fixedWeapons, a.Name+" (not proficient)")
	case !a.ToHit.IsZero() || a.Damage != nil:
		d.fixedWeapons = append(d.fixedWeapons, a.Name)
	}
}

func (d *builder) summary(a rules.Attack) string {
	s := d.strike(a)
	return s.ToHit.String() + " " + s.Damage.Damage().String() + " " + strconv.FormatBool(s.Ranged) +
		strconv.FormatBool(s.Silvered)
}

// maxTerms is the most things that one bonus, or one weapon's damage, may add up.
const maxTerms = 20

// maxWeapons is how many of a file's weapons are looked at, which leaves a character room for attacks of its own.
const maxWeapons = 30

// firstWeapons puts the weapons in hand first, and keeps no more than maxWeapons.
func firstWeapons[T any](d *builder, all []T, inHand func(T) bool) []T {
	var held, packed []T
	for _, w := range all {
		if inHand(w) {
			held = append(held, w)
		} else {
			packed = append(packed, w)
		}
	}
	if len(all) > maxWeapons {
		d.LeaveOut("%d weapons past the first %d.", len(all)-maxWeapons, maxWeapons)
	}
	return append(held, packed...)[:min(len(all), maxWeapons)]
}

// best returns the ability with the highest score; the first, among equals.
func (d *builder) best(abilities ...rules.Ability) rules.Ability {
	return d.creature().Best(abilities...)
}

// usualAbility is the ability that a weapon attacks with when nothing else is said.
func (d *builder) usualAbility(missile, finesse bool) rules.Ability {
	switch {
	case finesse:
		return d.best(rules.STR, rules.DEX)
	case missile:
		return rules.DEX
	}
	return rules.STR
}

// damageType returns the type that text names, or Untyped.
func damageType(text scalar) dice.Type {
	t := dice.Type(strings.ToLower(string(text)))
	if !slices.Contains(dice.Types, t) {
		return dice.Untyped
	}
	return t
}
