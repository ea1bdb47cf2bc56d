package rules

import "slices"

// Activation is one use of a spell, a feature or an attack, as the rules of its steps see it.
type Activation struct {
	// User is "self". Source is whom it all comes from: the user or, for an effect's trigger, the creature that put the
	// effect on. Either may be nil.
	User, Source *Creature
	Name         string
	Values       Values
	Facts        Facts
	Traits       Traits
	IgnoresCover bool
	// Rider marks what follows a hit, whose damage meets no DR.
	Rider bool
	// Boosted says that the caster's features have added to one damage roll, which is all that they may.
	Boosted bool
	// Boostable marks a rider that they may add to, since they added nothing to the spell attack before it.
	Boostable bool
}

// Activate returns a creature's use of the feature at some scale.
func (k *Known) Activate(user *Creature, scale Scale) Activation {
	a := Activation{
		User: user, Source: user, Name: k.Name, IgnoresCover: k.IgnoresCover,
		Values: Values{Scale: scale, Of: user, Used: user.UsedOf(k.Name)},
		Facts:  k.Facts().Against(k.SparesImmune),
		Traits: Traits{Magical: k.IsSpell() || k.Magical},
	}
	if k.Attack != nil {
		a.Traits = k.Attack.Traits
	}
	return a
}

// Occasion returns the use as its user sees it, facing another creature, which may be nil.
func (a *Activation) Occasion(other *Creature) Occasion {
	facts := a.Facts.With(a.Values.Used > 0, UsedBefore).With(a.Values.Dealt > 0, DealtDamage)
	if other != nil {
		facts = facts.With(other.HasTrait("Shapechanger"), Shapechanger)
		facts = facts.With(other.HasTrait("Antimagic Susceptibility"), Animated)
		facts = facts.With(a.User != nil && outsizes(other, a.User), Outsized)
		facts = facts.With(a.User != nil && a.User.Side() == other.Side(), Friend).With(a.User == other, Itself)
	}
	return Occasion{Facts: facts, Other: other, Name: a.Name, Slot: a.Values.Slot}
}

// outsizes reports whether one creature is more than a size larger than another.
func outsizes(c, other *Creature) bool {
	return slices.Index(Sizes, c.SizeNow()) > slices.Index(Sizes, other.SizeNow())+1
}

// SaveDC returns a verb's own DC if it has one, and otherwise the user's.
func (v *Values) SaveDC(own Amount) int {
	if own.IsZero() {
		return v.DC
	}
	return own.Number(v)
}
