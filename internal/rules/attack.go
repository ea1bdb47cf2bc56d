package rules

import (
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Attack is a saved weapon, spell, breath or Multiattack. ToHit and Damage are final when set.
// Whatever is not set is worked out from the sheet each time, so it follows levels and scores.
type Attack struct {
	Name      string      `json:"name"`
	Weapon    WeaponName  `json:"weapon,omitzero"`
	Ability   Ability     `json:"ability,omitzero"`
	ToHit     dice.Expr   `json:"to_hit,omitzero"`
	Damage    dice.Damage `json:"damage,omitempty"`
	Ranged    bool        `json:"ranged,omitzero"`
	Magic     int         `json:"magic,omitzero"`
	CritRange int         `json:"crit_range,omitzero"`
	// Range takes the place of its standard weapon's, as far as it is known.
	Range Range `json:"range,omitzero"`
	// Is has the properties that it has beyond its standard weapon's.
	Is Properties `json:"is,omitzero"`
	Traits
	// Reminder is a rider that the table must judge, shown on a hit or a failed save.
	Reminder string `json:"reminder,omitzero"`
	// Save is set if targets make a saving throw, and there is no attack roll.
	Save *Save `json:"save,omitzero"`
	// Only is what it asks of its target, if anything.
	Only *Requirement `json:"only,omitzero"`
	// Routine makes this a Multiattack: the names of the creature's other attacks, once for each use.
	Routine []string `json:"routine,omitempty"`
	// Chained has the second attack of a Routine of two made only when the first hits.
	Chained bool `json:"chained,omitzero"`
	// Count is rolled for how many attacks a Routine of one kind has, and PerHead gives it one for each head.
	Count   dice.Expr `json:"count,omitzero"`
	PerHead bool      `json:"per_head,omitzero"`
	// MeleeOnly keeps a Routine from throwing what could be thrown.
	MeleeOnly bool `json:"melee_only,omitzero"`
	// Apart keeps a Routine from making two of its attacks at one target.
	Apart bool `json:"apart,omitzero"`
	// Variants are a stat block's other ways to use it.
	Variants []Variant `json:"variants,omitempty"`
	// Riders follow a hit or, for one with a Save, a failed save. A Routine's follow when all of it hits.
	Riders []Step `json:"riders,omitempty"`
	// Passed follows a successful save.
	Passed []Step `json:"passed,omitempty"`
	// About is a stat block's own words for an action that forces a save. At the moments of When, the table is prompted
	// to use it.
	About string  `json:"about,omitzero"`
	When  Moments `json:"when,omitzero"`
	// Opens names what a Multiattack may use besides its attacks, such as Frightful Presence, and OpensAfter is how
	// many of those come first.
	Opens      []string `json:"opens,omitempty"`
	OpensAfter int      `json:"opens_after,omitzero"`
	Cost

	way     AttackWay
	base    string // the saved attack's name, if this is another way to use it
	offHand bool
}

// AttackWay is which kind of use of a saved attack one is.
type AttackWay int

// The ways. The engine picks an AutomaticWay by itself, as it does a bloodied swarm's bites. A JudgedWay is a charge,
// or anything else that the table must judge.
const (
	PlainWay AttackWay = iota
	TwoHandedWay
	ThrownWay
	AutomaticWay
	JudgedWay
)

func (v Variant) way() AttackWay {
	switch {
	case v.If != Facts{}:
		return AutomaticWay
	case v.Label == TwoHanded:
		return TwoHandedWay
	case v.Label == Thrown:
		return ThrownWay
	}
	return JudgedWay
}

// Variant is another way to use an attack, named as the attack with Label in brackets.
type Variant struct {
	Label  string      `json:"label"`
	Damage dice.Damage `json:"damage,omitempty"`
	Ranged bool        `json:"ranged,omitzero"`
	// Range takes the place of the attack's own, as far as it is known.
	Range Range `json:"range,omitzero"`
	// ToHit takes the place of the attack's own, if it is set.
	ToHit dice.Expr `json:"to_hit,omitzero"`
	// If makes its damage the attack's own whenever these are so of the attacker, facing the target.
	If Facts `json:"if,omitzero"`
	// Run makes it a charge, which a map takes by itself after so many feet straight at the target.
	Run int `json:"run,omitzero"`
	// Size is the largest target that it is for.
	Size Size `json:"size,omitzero"`
	// Riders follow the attack's own, as a charge's knock-down does.
	Riders []Step `json:"riders,omitempty"`
}

// Outsized reports whether a target is too large for it.
func (v *Variant) Outsized(target *Creature) bool {
	return v.Size != "" && v.Size.Below(target.SizeNow())
}

// The labels of the commonest variants.
const (
	TwoHanded = "two-handed"
	Thrown    = "thrown"
)

// Save is the saving throw against an attack.
type Save struct {
	Ability Ability `json:"ability"`
	// Or is another that the target may use, if that is its better.
	Or Ability `json:"or,omitzero"`
	// DC is 0 to work it out from the sheet.
	DC   int  `json:"dc,omitzero"`
	Half bool `json:"half,omitzero"`
	// Fails is as a SaveVerb's.
	Fails Facts `json:"fails,omitzero"`
	// WeaponLike has DR meet all of the damage, and Physical only its weapon types.
	WeaponLike bool `json:"weapon_like,omitzero"`
	Physical   bool `json:"physical,omitzero"`
	// Targets is how many it is used on.
	Targets Targets `json:"targets,omitzero"`
	// Sight, Range, Area and Zone are as a Feature's. The zone is one that is always there.
	Sight bool  `json:"sight,omitzero"`
	Range Feet  `json:"range,omitzero"`
	Area  Area  `json:"area,omitzero"`
	Zone  *Zone `json:"zone,omitzero"`
	// Move is the percentage of its speed that its user may move afterwards, which may be Unprovoked.
	Move       int  `json:"move,omitzero"`
	Unprovoked bool `json:"unprovoked,omitzero"`
}

// AttackName returns a.Name, for names.Of.
func AttackName(a Attack) string { return a.Name }

// Way returns which kind of use it is, for one of Ways.
func (a Attack) Way() AttackWay { return a.way }

// Ways returns the attack, followed by its variants. Book.WaysToUse adds those of a standard weapon.
func (a Attack) Ways() []Attack {
	ways := []Attack{a}
	for _, v := range a.Variants {
		ways = append(ways, a.as(v))
	}
	return ways
}

func (a Attack) as(v Variant) Attack {
	a.base, a.way = a.Name, v.way()
	a.Name, a.Damage, a.Ranged = a.Name+" ("+v.Label+")", v.Damage, v.Ranged
	a.Riders = slices.Concat(a.Riders, v.Riders)
	a.Variants, a.Range = nil, v.Range.or(a.Range)
	if v.Size != "" && a.Only == nil {
		a.Only = &Requirement{Size: v.Size}
	}
	if !v.ToHit.IsZero() {
		a.ToHit = v.ToHit
	}
	return a
}

// chargeOf returns the variant that a run brings, or nil.
func chargeOf(a *Attack) *Variant {
	if i := slices.IndexFunc(a.Variants, func(v Variant) bool { return v.Run > 0 }); i >= 0 {
		return &a.Variants[i]
	}
	return nil
}

// TakeCharge makes the strike its Charge.
func (s *Strike) TakeCharge() {
	v := s.Charge
	s.base, s.Name = s.Name, s.Name+" ("+v.Label+")"
	s.Damage, s.Riders, s.Charge = PartsOf(v.Damage), slices.Concat(s.Riders, v.Riders), nil
}

// Learn saves an attack, in place of one of the same name.
func (c *Creature) Learn(a Attack) (replaced bool, err error) {
	if i := indexOf(c.Attacks, a.Name); i >= 0 {
		c.Attacks = slices.Clone(c.Attacks)
		c.Attacks[i] = a
		return true, nil
	}
	if len(c.Attacks) >= MaxAttacks {
		return false, refusal.TooManyAttacks.Newf("%s has %d saved attacks, which is the limit.", c.Name, MaxAttacks)
	}
	c.Attacks = append(slices.Clip(c.Attacks), a)
	return false, nil
}

// Forget removes a saved attack, and any Multiattack that needs it.
func (c *Creature) Forget(name string) {
	needs := func(a Attack) bool { return a.Name == name || slices.Contains(a.Routine, name) }
	c.Attacks = slices.DeleteFunc(slices.Clone(c.Attacks), needs)
}

func indexOf(attacks []Attack, name string) int {
	for i := range attacks {
		if attacks[i].Name == name { // the usual case, which needs no folding
			return i
		}
	}
	return slices.IndexFunc(attacks, func(a Attack) bool { return names.Same(a.Name, name) })
}

// Saved returns the saved attack of this name, or nil. Callers must not change it.
func (c *Creature) Saved(name string) *Attack {
	if i := indexOf(c.Attacks, name); i >= 0 {
		return &c.Attacks[i]
	}
	return nil
}

// DescribeRoutine describes a routine as "Bite, 2 Claw".
func DescribeRoutine(routine []string) string {
	var parts []string
	for i, name := range routine {
		if slices.Index(routine, name) < i {
			continue
		}
		count := len(routine) - len(slices.DeleteFunc(slices.Clone(routine),
			func(other string) bool { return other == name }))
		if count > 1 {
			name = strconv.Itoa(count) + " " + name
		}
		parts = append(parts, name)
	}
	return strings.Join(parts, ", ")
}
