package rules

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
)

// Traits are what an attack is, for getting past resistance and DR.
type Traits struct {
	Magical    bool `json:"magical,omitzero"`
	Silvered   bool `json:"silvered,omitzero"`
	Adamantine bool `json:"adamantine,omitzero"`
	Ethereal   bool `json:"ethereal,omitzero"`
}

// With returns the traits that either has.
func (t Traits) With(other Traits) Traits {
	return Traits{t.Magical || other.Magical, t.Silvered || other.Silvered, t.Adamantine || other.Adamantine, t.Ethereal || other.Ethereal}
}

// Strike is one attack with everything known about it but its target. It needs no attacker:
// whatever the attacker brings has been worked into it.
type Strike struct {
	Name   string      `json:"name,omitzero"`
	ToHit  dice.Expr   `json:"to_hit,omitzero"`
	Damage dice.Damage `json:"damage,omitempty"`
	Sneak  dice.Expr   `json:"sneak,omitzero"`
	// Late is damage that was added after the roll. It comes last, so the earlier dice stay as they fell.
	Late      dice.Damage `json:"late,omitempty"`
	Ranged    bool        `json:"ranged,omitzero"`
	CritRange int         `json:"crit_range,omitzero"` // the lowest critical face; 0 means 20
	// Crit makes the attack critical unless it is avoided.
	Crit bool `json:"crit,omitzero"`
	// Halve halves the damage before resistance.
	Halve    bool   `json:"halve,omitzero"`
	Edges    []Edge `json:"edges,omitempty"`
	Reminder string `json:"reminder,omitzero"`
	Traits
	Situation
	// HitSum and DamageSum are how the sheet gave the two modifiers, if it did.
	HitSum    Sum `json:"-"`
	DamageSum Sum `json:"-"`
}

// Aim is a strike set against a target as it stands.
type Aim struct {
	Strike  Strike
	Defence Defence
	// Edges are all the reasons for advantage and disadvantage.
	Edges Edges
	// ToHit is what is rolled and added to the d20, and Opening what the target's stagger adds.
	ToHit   dice.Expr
	Opening int
	// Helpless is the target's condition that makes any hit critical, if it has one.
	Helpless ConditionName
	// Damage is what is rolled on anything but an avoided attack.
	Damage dice.Damage
	Blow   Blow

	below  [MaxLayers]int
	capped bool
}

// Aim sets a strike against a target.
func (r Rules) Aim(s Strike, target *Creature) *Aim {
	a := &Aim{Strike: s, ToHit: s.ToHit}
	a.Edges = append(target.edgesAsTarget(s.Ranged), s.Edges...)
	if !s.Ranged {
		a.Helpless = target.firstWith(func(e effects) bool { return e.helpless })
	}
	if adjust := r.book().aim; adjust != nil {
		adjust(r, target, a)
	}
	a.Defence = r.Defence(target, a.Strike.Situation)
	for i, layer := range a.Defence {
		a.below[i] = layer.Below.Total()
	}
	a.Damage = s.Damage.PlusFirst(a.Strike.Sneak).Plus(s.Late)
	a.Blow = r.blow(a.Damage, s.Traits, s.Halve, target, a.Defence)
	return a
}

// SneakLate gives a sneak attack to a strike that has been rolled, so that its other dice stay as they fell.
func (r Rules) SneakLate(s *Strike, sneak dice.Expr) {
	if r.Uses(EvasionOptions) || len(s.Damage) == 0 { // then it adds no damage
		s.Sneak = sneak
		return
	}
	s.Late = slices.Concat(s.Late, dice.Damage{{Dice: sneak, Type: s.Damage[0].Type}})
}

// Contact is how a roll met a defence. It is comparable, and is all that damage depends on.
type Contact struct {
	Critical bool
	// Caught marks the layers that caught the roll. If the first did, no other did.
	Caught [MaxLayers]bool
	capped bool
	margin int // the most hit point damage, if capped
}

// Avoided reports whether the attack missed altogether.
func (c Contact) Avoided() bool { return c.Caught[0] }

// Contact is an attack's first step: which layers catch this d20 face and this total.
func (a *Aim) Contact(face, total int) Contact {
	switch {
	case face == 1:
		return Contact{Caught: [MaxLayers]bool{true}}
	case face >= cmp.Or(a.Strike.CritRange, 20):
		return Contact{Critical: true}
	case total < a.below[0]:
		return Contact{Caught: [MaxLayers]bool{true}}
	case a.Strike.Crit || a.Helpless != "":
		return Contact{Critical: true}
	}
	var c Contact
	for i := 1; i < len(a.Defence); i++ {
		c.Caught[i] = a.Defence[i].Below == nil || total < a.below[i]
	}
	if margin := total - a.below[len(a.Defence)-1]; a.capped && margin >= 0 {
		c.capped, c.margin = true, margin
	}
	return c
}

// Effect sets damage that needs no attack roll against a target: a fall, or a failed save. A
// weapon-like effect meets the armour's DR under the rulesets that say so.
func (r Rules) Effect(d dice.Damage, t Traits, halve, weaponLike bool, target *Creature) (Blow, Contact, Defence) {
	if !weaponLike || !r.Uses(WeaponLikeSaves) {
		return Rules{Ruleset: Plain}.blow(d, t, halve, target, nil), Contact{}, nil
	}
	var c Contact
	defence := r.Defence(target, Situation{})
	for i, layer := range defence {
		c.Caught[i] = layer.Kind == ArmourLayer
	}
	return r.blow(d, t, halve, target, defence), c, defence
}

// DiceCritical returns how this contact's damage is rolled.
func (c Contact) DiceCritical() dice.Critical {
	if c.Critical {
		return dice.Twice
	}
	return dice.Normal
}
