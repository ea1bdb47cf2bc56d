package rules

import "slices"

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
	// These two follow another attack, once a turn: with another light weapon, or with the one that cleaves.
	SecondLightWeapon = "second-light"
	CleavingWeapon    = "cleaving"
	// SameAttack is the one that has just missed the user. Its maker makes it again, on another within its reach.
	SameAttack = "same"
)

func (*WeaponVerb) keys() []string { return []string{"weapon"} }

func (v *WeaponVerb) validate() error {
	return among("ability", v.Using, append(names.Strings(Abilities), SpellcastingAbility))
}

// FollowsUp reports whether it is an attack that must follow another.
func (v *WeaponVerb) FollowsUp() bool {
	return v.Weapon == SecondLightWeapon || v.Weapon == CleavingWeapon
}

// FollowsWith returns the word for its weapon, if all that the feature does is such an attack; or else "".
func (f *Feature) FollowsWith() string {
	if len(f.Do) != 1 {
		return ""
	}
	if v, ok := f.Do[0].Verb.(*WeaponVerb); ok && v.FollowsUp() {
		return v.Weapon
	}
	return ""
}

// HasFollowUps reports whether a creature has such a feature, as everyone does.
func (b *Book) HasFollowUps(c *Creature) bool {
	return slices.ContainsFunc(b.Kit(c).Common, func(k *Known) bool { return k.FollowsWith() != "" })
}
