package rules

import (
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
)

// WeaponName names one of the standard weapons.
type WeaponName string

type property uint16

const (
	finesse property = 1 << iota
	thrown
	missile // a ranged weapon, which uses DEX
	light
	heavy
	bothHands
	monk // simple and neither heavy nor two-handed, or a shortsword
)

type weapon struct {
	name      WeaponName
	dice      string
	kind      dice.Type
	has       property
	twoHanded string // the dice of a versatile weapon
}

var weapons = []weapon{
	{"Battleaxe", "1d8", dice.Slashing, 0, "1d10"},
	{"Blowgun", "1", dice.Piercing, missile, ""},
	{"Club", "1d4", dice.Bludgeoning, light | monk, ""},
	{"Dagger", "1d4", dice.Piercing, finesse | thrown | light | monk, ""},
	{"Dart", "1d4", dice.Piercing, finesse | missile, ""},
	{"Flail", "1d8", dice.Bludgeoning, 0, ""},
	{"Glaive", "1d10", dice.Slashing, heavy | bothHands, ""},
	{"Greataxe", "1d12", dice.Slashing, heavy | bothHands, ""},
	{"Greatclub", "1d8", dice.Bludgeoning, bothHands, ""},
	{"Greatsword", "2d6", dice.Slashing, heavy | bothHands, ""},
	{"Halberd", "1d10", dice.Slashing, heavy | bothHands, ""},
	{"Hand Crossbow", "1d6", dice.Piercing, missile | light, ""},
	{"Handaxe", "1d6", dice.Slashing, thrown | light | monk, ""},
	{"Heavy Crossbow", "1d10", dice.Piercing, missile | heavy | bothHands, ""},
	{"Javelin", "1d6", dice.Piercing, thrown | monk, ""},
	{"Lance", "1d12", dice.Piercing, 0, ""},
	{"Light Crossbow", "1d8", dice.Piercing, missile | bothHands, ""},
	{"Light Hammer", "1d4", dice.Bludgeoning, thrown | light | monk, ""},
	{"Longbow", "1d8", dice.Piercing, missile | heavy | bothHands, ""},
	{"Longsword", "1d8", dice.Slashing, 0, "1d10"},
	{"Mace", "1d6", dice.Bludgeoning, monk, ""},
	{"Maul", "2d6", dice.Bludgeoning, heavy | bothHands, ""},
	{"Morningstar", "1d8", dice.Piercing, 0, ""},
	{"Net", "", dice.Untyped, missile, ""},
	{"Pike", "1d10", dice.Piercing, heavy | bothHands, ""},
	{"Quarterstaff", "1d6", dice.Bludgeoning, monk, "1d8"},
	{"Rapier", "1d8", dice.Piercing, finesse, ""},
	{"Scimitar", "1d6", dice.Slashing, finesse | light, ""},
	{"Shortbow", "1d6", dice.Piercing, missile | bothHands, ""},
	{"Shortsword", "1d6", dice.Piercing, finesse | light | monk, ""},
	{"Sickle", "1d4", dice.Slashing, light | monk, ""},
	{"Sling", "1d4", dice.Bludgeoning, missile, ""},
	{"Spear", "1d6", dice.Piercing, thrown | monk, "1d8"},
	{"Trident", "1d6", dice.Piercing, thrown, "1d8"},
	{"Unarmed Strike", "1", dice.Bludgeoning, monk, ""},
	{"War Pick", "1d8", dice.Piercing, 0, ""},
	{"Warhammer", "1d8", dice.Bludgeoning, 0, "1d10"},
	{"Whip", "1d4", dice.Slashing, finesse, ""},
}

const netReminder = "It is also freed by 5 slashing damage to the net, which has AC 10."

// WeaponNames lists the standard weapons.
func WeaponNames() []WeaponName {
	all := make([]WeaponName, len(weapons))
	for i, w := range weapons {
		all[i] = w.name
	}
	return all
}

func (name WeaponName) weapon() weapon {
	if name == "" {
		return weapon{}
	}
	for _, w := range weapons {
		if w.name == name {
			return w
		}
	}
	return weapon{}
}

// damage returns the weapon's own dice, with no modifier.
func (w weapon) damage(twoHanded bool) dice.Damage {
	text := w.dice
	if twoHanded {
		text = w.twoHanded
	}
	rolled, err := dice.Parse(text)
	if err != nil {
		return nil // the net, or no standard weapon at all
	}
	return dice.Damage{{Dice: rolled, Type: w.kind}}
}

var (
	plusN         = regexp.MustCompile(`\+ ?(\d)\b`)
	weaponSpacing = strings.NewReplacer(" ", "", "-", "", ",", "")
)

// ParseWeapon recognises a standard weapon however it is spaced ("long sword", "crossbow, light"),
// with the magic bonus of "+1 longsword".
func ParseWeapon(typed string) (name WeaponName, magic int, ok bool) {
	key := names.Fold(typed)
	if m := plusN.FindStringSubmatch(key); m != nil {
		magic, _ = strconv.Atoi(m[1])
		key = strings.Replace(key, m[0], "", 1)
	}
	key = weaponSpacing.Replace(key)
	if kind, found := strings.CutPrefix(key, "crossbow"); found {
		key = kind + "crossbow"
	}
	for _, w := range weapons {
		if weaponSpacing.Replace(strings.ToLower(string(w.name))) == key {
			return w.name, magic, true
		}
	}
	return "", 0, false
}

// DamageType returns the type of damage that the weapon deals.
func (name WeaponName) DamageType() dice.Type { return name.weapon().kind }

// facts returns what kind of attack the weapon makes.
func (w weapon) facts() Facts {
	return Facts{}.With(w.has&(finesse|missile) != 0, FinesseOrRanged).With(w.has&heavy != 0, HeavyWeapon).
		With(w.has&light != 0, LightWeapon).With(w.has&bothHands != 0, BothHands).
		With(w.has&monk != 0, MonkWeapon).With(w.name == "Unarmed Strike", Unarmed)
}
