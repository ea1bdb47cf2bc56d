package rules

import (
	"cmp"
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
	Traits
	// Reminder is a rider that the table must judge, shown on a hit or a failed save.
	Reminder string `json:"reminder,omitzero"`
	// Save is set if targets make a saving throw, and there is no attack roll.
	Save *Save `json:"save,omitzero"`
	// Routine makes this a Multiattack: the names of the creature's other attacks, once for each use.
	Routine []string `json:"routine,omitempty"`
	// Variants are a stat block's other ways to use it.
	Variants []Variant `json:"variants,omitempty"`

	twoHanded bool
}

// Variant is another way to use an attack, named as the attack with Label in brackets.
type Variant struct {
	Label  string      `json:"label"`
	Damage dice.Damage `json:"damage,omitempty"`
	Ranged bool        `json:"ranged,omitzero"`
}

// The labels of the commonest variants.
const (
	TwoHanded = "two-handed"
	Thrown    = "thrown"
)

// Save is the saving throw against an attack.
type Save struct {
	Ability Ability `json:"ability"`
	// DC is 0 to work it out from the sheet.
	DC         int  `json:"dc,omitzero"`
	Half       bool `json:"half,omitzero"`
	WeaponLike bool `json:"weapon_like,omitzero"`
}

// AttackName returns a.Name, for names.Of.
func AttackName(a Attack) string { return a.Name }

// NeedsBothHands reports whether this is a versatile weapon's two-handed use.
func (a Attack) NeedsBothHands() bool { return a.twoHanded }

// Uses returns the attack, followed by its variants and those of a versatile or thrown weapon.
func (a Attack) Uses() []Attack {
	variants, w := slices.Clip(a.Variants), a.Weapon.weapon()
	if w.twoHanded != "" && a.Damage == nil {
		variants = append(variants, Variant{Label: TwoHanded})
	}
	if w.has&thrown != 0 && !a.Ranged {
		variants = append(variants, Variant{Label: Thrown, Damage: a.Damage, Ranged: true})
	}
	uses := []Attack{a}
	for _, v := range variants {
		use := a
		use.Name, use.Damage, use.Ranged, use.twoHanded = a.Name+" ("+v.Label+")", v.Damage, v.Ranged, v.Label == TwoHanded
		uses = append(uses, use)
	}
	return uses
}

// Arsenal returns every use of every saved attack.
func (c *Creature) Arsenal() []Attack {
	var all []Attack
	for _, a := range c.Attacks {
		all = append(all, a.Uses()...)
	}
	return all
}

// Rolled returns the arsenal's attacks that make an attack roll.
func (c *Creature) Rolled() []Attack {
	return slices.DeleteFunc(c.Arsenal(), func(a Attack) bool { return a.Save != nil })
}

// FindAttack returns the use of a saved attack that typed names. A prefix that fits an attack and
// its bracketed variants, as "long" fits Longsword and Longsword (two-handed), means the attack.
func (c *Creature) FindAttack(typed string) (Attack, error) {
	all := c.Arsenal()
	labels := names.Of(all, AttackName)
	if len(all) == 0 {
		return Attack{}, refusal.Newf("%s has no saved attacks. Save one with `/weapon add`, like `/weapon add name:longsword`.", c.Name)
	}
	i, err := names.Pick("saved attack", typed, labels)
	if err == nil {
		return all[i], nil
	}
	plain := slices.DeleteFunc(all, func(a Attack) bool { return strings.Contains(a.Name, " (") })
	if i, ok := names.Find(typed, names.Of(plain, AttackName)); ok {
		return plain[i], nil
	}
	return Attack{}, refusal.Newf("%s `/weapon add` saves another.", err)
}

// Learn saves an attack, in place of one of the same name.
func (c *Creature) Learn(a Attack) (replaced bool, err error) {
	if i := indexOf(c.Attacks, a.Name); i >= 0 {
		c.Attacks[i] = a
		return true, nil
	}
	if len(c.Attacks) >= MaxAttacks {
		return false, refusal.Newf("%s has %d saved attacks, which is the limit. Use `/weapon remove` first.", c.Name, MaxAttacks)
	}
	c.Attacks = append(c.Attacks, a)
	return false, nil
}

// Forget removes a saved attack, and any Multiattack that needs it.
func (c *Creature) Forget(name string) {
	c.Attacks = slices.DeleteFunc(c.Attacks, func(a Attack) bool { return a.Name == name || slices.Contains(a.Routine, name) })
}

func indexOf(attacks []Attack, name string) int {
	return slices.IndexFunc(attacks, func(a Attack) bool { return names.Same(a.Name, name) })
}

// Strikes returns what one use of an attack rolls: one strike, or each of a Multiattack's.
func (c *Creature) Strikes(a Attack) []Strike {
	if a.Routine == nil {
		return []Strike{c.strike(a)}
	}
	var strikes []Strike
	rolled := c.Rolled()
	for _, name := range a.Routine {
		if i := indexOf(rolled, name); i >= 0 && rolled[i].Routine == nil {
			strikes = append(strikes, c.strike(rolled[i]))
		}
	}
	return strikes
}

func (c *Creature) strike(a Attack) Strike {
	w := a.Weapon.weapon()
	s := Strike{
		Name: a.Name, ToHit: a.ToHit, Damage: a.Damage, Ranged: a.Ranged || w.has&missile != 0,
		CritRange: a.CritRange, Reminder: a.Reminder, Traits: a.With(Traits{Magical: a.Magic > 0}),
	}
	ability := c.abilityFor(a, w)
	mod := Sum{{c.Mod(ability), ability.Label()}}
	if s.ToHit.IsZero() {
		s.HitSum = mod.plus(c.PB(), "PB").plus(a.Magic, "magic")
		s.ToHit = dice.Flat(s.HitSum.Total())
	}
	if own := w.damage(a.twoHanded); s.Damage == nil && own != nil {
		s.DamageSum = mod.plus(a.Magic, "magic").plus(bonusIf(c.Has(Raging) && ability == STR && !s.Ranged, c.rageDamage()), "rage")
		s.Damage = dice.Damage{{Dice: own[0].Dice.PlusFlat(s.DamageSum.Total()), Type: own[0].Type}}
	}
	if w.name == "Net" {
		s.Reminder = netReminder
	}
	return s
}

func (c *Creature) abilityFor(a Attack, w weapon) Ability {
	switch {
	case a.Ability != "":
		return a.Ability
	case w.has&finesse != 0:
		return c.Best(STR, DEX)
	case w.has&missile != 0 || a.Ranged && w.name == "":
		return DEX
	}
	return STR
}

// Best returns the ability with the highest score; the first, among equals.
func (c *Creature) Best(abilities ...Ability) Ability {
	return slices.MaxFunc(abilities, func(a, b Ability) int { return cmp.Compare(c.Score(a), c.Score(b)) })
}

func (c *Creature) rageDamage() int { return 2 + bonusIf(c.Level >= 9, 1) + bonusIf(c.Level >= 16, 1) }

// SaveDC returns the DC of an attack that has a Save.
func (c *Creature) SaveDC(a Attack) Sum {
	if a.Save.DC > 0 {
		return base(a.Save.DC)
	}
	ability := cmp.Or(a.Ability, c.Best(INT, WIS, CHA))
	return base(8).plus(c.Mod(ability), ability.Label()).plus(c.PB(), "PB")
}

// Tally describes a routine as "Bite, 2 Claw".
func Tally(routine []string) string {
	var parts []string
	for i, name := range routine {
		if slices.Index(routine, name) < i {
			continue
		}
		count := len(routine) - len(slices.DeleteFunc(slices.Clone(routine), func(other string) bool { return other == name }))
		if count > 1 {
			name = strconv.Itoa(count) + " " + name
		}
		parts = append(parts, name)
	}
	return strings.Join(parts, ", ")
}
