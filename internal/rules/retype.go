package rules

import (
	"math/bits"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
)

// This file has what changes the type of damage, and what takes some off one type.

func (m *Modifier) validateTypes() error {
	switch {
	case (m.Turns != 0 || m.Into != 0) && bits.OnesCount16(uint16(m.Into)) != 1:
		return refusal.Newf("`turns` goes with one type in `into`, like `{to: damage, turns: fire, into: cold}`.")
	case (m.Soaks != 0) == m.By.IsZero():
		return refusal.Newf("`soaks` goes with `by`, like `{soaks: fire, by: 1d4}`.")
	}
	return nil
}

// chosen returns the set with the types that were chosen in place of the word for it.
func (d DamageTypes) chosen(scale *Scale) DamageTypes {
	if d&chosenType == 0 {
		return d
	}
	for choice := range strings.SplitSeq(scale.Choice, ", ") {
		one := Scale{Choice: choice, Element: scale.Element}
		d |= TypeSet(one.damageType(chosenWord))
	}
	return d &^ chosenType
}

// first returns the first type of a set that is not empty.
func (d DamageTypes) first() dice.Type { return dice.Types[bits.TrailingZeros16(uint16(d))] }

// turn changes the parts of some types to the first of some others, if there is one. With no types, it is for
// the parts that have none.
func (parts DiceParts) turn(from, into DamageTypes) {
	for i := range parts {
		if into != 0 && (TypeSet(parts[i].Type)&from != 0 || from == 0 && parts[i].Type == dice.Untyped) {
			parts[i].Type = into.first()
		}
	}
}

// retype gives a weapon's own damage the type that does its target the most harm. Its own wins a tie.
func (a *AttackRoll) retype(among DamageTypes, target *reading, o *Occasion) {
	own := a.Parts[0].Type
	best := a.hardest(own, among, target, o)
	for i := range a.Parts {
		if part := &a.Parts[i]; i == 0 || part.Joined && part.Type == own {
			part.Type = best
		}
	}
}

// hardest returns whichever of some types the target takes harder than own, or else own.
func (a *AttackRoll) hardest(own dice.Type, among DamageTypes, target *reading, o *Occasion) dice.Type {
	harm := func(t dice.Type) int {
		const even = 4
		taken := 2 * target.response(t, a.traits, o).apply(even)
		if TypeSet(t)&a.book.drIgnores != 0 && taken > 0 {
			return taken + 1
		}
		return taken
	}
	best := own
	for ; among != 0; among &= among - 1 {
		if harm(among.first()) > harm(best) {
			best = among.first()
		}
	}
	return best
}

// Reshaped returns a strike as a step makes it: with its ability, and of its type.
func (b *Book) Reshaped(s Strike, v *WeaponVerb, values *Values) Strike {
	s.Damage = slices.Clone(s.Damage)
	if deals := v.Deals.chosen(&values.Scale); deals != 0 && len(s.Damage) > 0 {
		s.Damage[0].Type = deals.first()
	}
	if v.Using == "" {
		return s
	}
	c, ability, was := values.Of, Ability(v.Using), STR
	if v.Using == SpellcastingAbility {
		ability = b.castingAbility(c, nil)
	}
	for _, a := range Abilities {
		if tag := usesSTR + Tag(a.index()); s.Facts.Tags.Has(tag) {
			was, s.Facts.Tags = a, s.Facts.Tags.Without(SetOf(tag))
		}
	}
	shift, why := c.Mod(ability)-c.Mod(was), ability.Label()+" for "+was.Label()
	s.Facts, s.ToHit, s.HitSum = s.Facts.Using(ability), s.ToHit.Merge(dice.Flat(shift)), s.HitSum.plus(shift, why)
	if len(s.Damage) > 0 {
		s.Damage[0].Dice, s.DamageSum = s.Damage[0].Dice.Merge(dice.Flat(shift)), s.DamageSum.plus(shift, why)
	}
	return s
}

// Soak is a roll that comes off one type of some damage, after any halving and before resistance.
type Soak struct {
	Spend
	Type  *TypedDamage
	Parts DiceParts
}

// Soaks returns what a creature takes off some damage that has been set against it.
func (b *Book) Soaks(c *Creature, d *Damage, spent []Spend) (all []Soak) {
	r := b.read(c)
	r.modifiers(toResponse, &Occasion{Spent: spent}, func(m inForce) {
		soaked := func(t TypedDamage) bool { return t.set&m.Soaks.chosen(&m.values.Scale) != 0 && !t.Immune }
		i := slices.IndexFunc(d.Types, soaked)
		if i >= 0 && !slices.ContainsFunc(all, func(s Soak) bool { return s.Name == m.name }) {
			all = append(all, Soak{m.spend(), &d.Types[i], m.By.Append(nil, "", &m.values)})
		}
	})
	return all
}
