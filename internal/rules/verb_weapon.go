package rules

import "gambeson/internal/names"

// WeaponVerb makes one of the user's own attacks, or a standard weapon's.
// Its Damage, if given, takes the place of the weapon's dice.
type WeaponVerb struct {
	// Weapon is an attack's name, a list of standard weapons, or one of the words below.
	Weapon string `json:"weapon"`
	// Using is an ability, or SpellcastingAbility, and Deals a type of damage, in place of the weapon's own.
	Using string      `json:"using,omitzero"`
	Deals DamageTypes `json:"deals,omitzero"`
	Blows
}

// AnyWeapon is the one last used, and the words after it narrow that.
const (
	AnyWeapon     = "any"
	MeleeWeapon   = "melee"
	RangedWeapon  = "ranged"
	OffHandWeapon = "off-hand"
)

func (*WeaponVerb) keys() []string { return []string{"weapon"} }

func (v *WeaponVerb) validate() error {
	return among("ability", v.Using, append(names.Strings(Abilities), SpellcastingAbility))
}
