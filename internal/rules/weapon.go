package rules

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
)

// WeaponName names one of a library's standard weapons.
type WeaponName string

// Weapon is a standard weapon. The zero Weapon is none.
type Weapon struct {
	Name WeaponName `json:"name"`
	// Damage is its own dice, with no modifier. Versatile takes their place in two hands.
	Damage    dice.Damage `json:"damage,omitempty"`
	Versatile dice.Damage `json:"versatile,omitempty"`
	Is        Properties  `json:"is,omitzero"`
	Range
	// Mastery names one of its library's, if it has one.
	Mastery string `json:"mastery,omitzero"`
	// Hit follows a hit, unless the saved attack has riders of its own.
	Hit []Step `json:"hit,omitempty"`
}

// Range is how far an attack goes, in feet: Reach in melee, and Normal and Long when it is shot or thrown. Zero is
// unknown.
type Range struct {
	Reach  int `json:"reach,omitzero"`
	Normal int `json:"normal,omitzero"`
	Long   int `json:"long,omitzero"`
}

// or fills in from another range what is unknown. Normal and Long go together.
func (r Range) or(other Range) Range {
	r.Reach = cmp.Or(r.Reach, other.Reach)
	if r.Normal == 0 {
		r.Normal, r.Long = other.Normal, other.Long
	}
	return r
}

// Shot returns the normal and the long range, as "80/320".
func (r Range) Shot() string {
	if r.Long <= r.Normal {
		return strconv.Itoa(r.Normal)
	}
	return strconv.Itoa(r.Normal) + "/" + strconv.Itoa(r.Long)
}

func (r Range) validate() error {
	const mile = 5280
	return cmp.Or(
		within("reach", r.Reach, 0, mile), within("range", r.Normal, 0, mile), within("long range", r.Long, 0, mile),
	)
}

// Properties are what kind of weapon one is.
type Properties uint16

const (
	finesse Properties = 1 << iota
	thrown             // a melee weapon that may be thrown
	missile            // a ranged weapon, which uses DEX
	light
	heavy
	bothHands
	monk
	unarmed
	loading     // one shot to an action
	couched     // it takes only one hand of a rider
	awkward     // disadvantage within 5 ft
	fixedDamage // no ability modifier is added to its damage
)

var propertyWords = vocabularyOf("property", `
	finesse thrown ranged light heavy two-handed monk-weapon unarmed loading couched awkward fixed-damage`)

// grip returns a weapon's properties in the creature's hands. One who has a lance and a shield must be riding.
func (c *Creature) grip(p Properties) Properties {
	if p&couched != 0 && (c.Gear.Shield != "" || c.Has(Mounted)) {
		return p &^ bothHands
	}
	return p
}

// MarshalText lists the properties.
func (p Properties) MarshalText() ([]byte, error) { return propertyWords.writeSet(uint64(p)) }

// UnmarshalText reads a list of properties.
func (p *Properties) UnmarshalText(text []byte) error { return readSet(propertyWords, text, p) }

// facts returns what kind of attack a weapon with these properties makes.
func (p Properties) facts() Facts {
	return Facts{}.With(p&(finesse|missile) != 0, FinesseOrRanged).With(p&heavy != 0, HeavyWeapon).
		With(p&light != 0, LightWeapon).With(p&bothHands != 0, BothHands).
		With(p&monk != 0, MonkWeapon).With(p&unarmed != 0, Unarmed)
}

// DamageType returns the type of damage that the weapon deals.
func (w Weapon) DamageType() dice.Type {
	if w.Damage == nil {
		return dice.Untyped
	}
	return w.Damage[0].Type
}

// armoury is a library's weapons.
type armoury struct {
	weapons      map[WeaponName]*Weapon
	weaponsByKey map[string]WeaponName
}

func newArmoury(weapons []*Weapon) armoury {
	a := armoury{map[WeaponName]*Weapon{}, map[string]WeaponName{}}
	for _, w := range weapons {
		a.weapons[w.Name] = w
		a.weaponsByKey[weaponSpacing.Replace(names.Fold(string(w.Name)))] = w.Name
	}
	return a
}

// Weapon returns the standard weapon of this name, or the zero Weapon. Callers must not change its lists.
func (a *armoury) Weapon(name WeaponName) Weapon {
	if w := a.weapons[name]; w != nil {
		return *w
	}
	return Weapon{}
}

// WeaponNames lists the standard weapons in alphabetical order.
func (a *armoury) WeaponNames() []WeaponName { return slices.Sorted(maps.Keys(a.weapons)) }

// CheckWeapon refuses a name that is neither empty nor a standard weapon's.
func (a *armoury) CheckWeapon(name WeaponName) error {
	if name == "" || a.weapons[name] != nil {
		return nil
	}
	return among("standard weapon", name, a.WeaponNames())
}

var (
	plusN         = regexp.MustCompile(`\+ ?(\d)\b`)
	weaponSpacing = strings.NewReplacer(" ", "", "-", "", ",", "")
)

// ParseWeapon recognises a standard weapon however it is spaced ("long sword", "crossbow, light"),
// with the magic bonus of "+1 longsword".
func (a *armoury) ParseWeapon(typed string) (name WeaponName, magic int, ok bool) {
	key := names.Fold(typed)
	if m := plusN.FindStringSubmatch(key); m != nil {
		magic, _ = strconv.Atoi(m[1])
		key = strings.Replace(key, m[0], "", 1)
	}
	key = weaponSpacing.Replace(key)
	if kind, found := strings.CutPrefix(key, "crossbow"); found {
		key = kind + "crossbow"
	}
	name, ok = a.weaponsByKey[key]
	if !ok {
		return "", 0, false
	}
	return name, magic, true
}

// WaysToUse returns an attack's Ways, followed by those of a versatile or thrown weapon.
func (a *armoury) WaysToUse(attack Attack) []Attack {
	ways, w := attack.Ways(), a.Weapon(attack.Weapon)
	if w.Versatile != nil && attack.Damage == nil {
		ways = append(ways, attack.as(Variant{Label: TwoHanded}))
	}
	if (w.Is|attack.Is)&thrown != 0 && !attack.Ranged {
		ways = append(ways, attack.as(Variant{Label: Thrown, Damage: attack.Damage, Ranged: true}))
	}
	return ways
}

// SavedAs returns the creature's saved standard weapon that typed spells in any of the ways that ParseWeapon takes, as
// "+1 glaive" and "long sword" do; or nil.
func (a *armoury) SavedAs(c *Creature, typed string) (found *Attack) {
	weapon, magic, ok := a.ParseWeapon(typed)
	if !ok {
		return nil
	}
	for i := range c.Attacks {
		saved := &c.Attacks[i]
		named, namedMagic, _ := a.ParseWeapon(saved.Name)
		switch {
		case named == weapon && namedMagic == magic:
			return saved
		case found == nil && named == weapon && (magic == 0 || saved.Magic == magic):
			found = saved
		}
	}
	return found
}
