package rules

// WeaponVerb makes one of the user's own attacks, or a standard weapon's.
// Its Damage, if given, takes the place of the weapon's dice.
type WeaponVerb struct {
	// Weapon is an attack's name, a list of standard weapons, or one of the words below.
	Weapon string `json:"weapon"`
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
