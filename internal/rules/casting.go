package rules

import "slices"

// This file has what a caster's features do to the numbers and the price of a spell.

// isSpellOf reports whether a spell is on a class's list, or came to the creature from a feature of that class.
func (r *reading) isSpellOf(class ClassName, name string) bool {
	if known := find(r.kit.Spells, name); known != nil && slices.Contains(known.lentBy, class) {
		return true
	}
	spell := r.Entry(r.c, name)
	return spell != nil && spell.IsSpell() && slices.Contains(spell.Class, class)
}

func (k *Known) casting(slot int) *Occasion {
	return &Occasion{Facts: k.Facts(), Name: k.Name, Slot: slot}
}

// elements are the types of damage that a spell may be transmuted between.
var elements = TypeSet("acid") | TypeSet("cold") | TypeSet("fire") | TypeSet("lightning") | TypeSet("poison") |
	TypeSet("thunder")

// ScaleAt is Known.At with all that now changes the DC, the level or the element of the creature's spells.
func (b *Book) ScaleAt(c *Creature, k *Known, slot int) Scale {
	r := b.read(c)
	if !k.IsSpell() || r.rolls&(ToDC|ToSlot) == 0 && !r.has.Has(TransmutesSpells) {
		return k.At(slot)
	}
	o, raised := k.casting(slot), slot
	targets := func(slot int) int { return k.Targets.Count.Number(&Values{Scale: k.At(slot), Of: c}) }
	if slot > 0 && targets(slot+1) > targets(slot) {
		r.modifiers(ToSlot, o, func(m inForce) { raised += m.Add.Number(&m.values) })
	}
	scale := k.At(min(max(raised, k.LowestSlot()), MaxSlot))
	if k.Charged == nil || k.Charged.From.Item.DC == 0 { // an item's own DC is fixed
		r.modifiers(ToDC, o, func(m inForce) { scale.DC += m.Add.Number(&m.values) })
	}
	r.modifiers(toBeing, o, func(m inForce) {
		if m.Has.Has(TransmutesSpells) {
			scale.Element = TypeSet(m.values.damageType(chosenWord))
		}
	})
	return scale
}

// FreeCast is what lets a creature cast a spell at its own level with no slot. With neither field, it is at will.
type FreeCast struct {
	// Takes is the feature whose use that takes, and Ends the effect that it uses up.
	Takes *Known
	Ends  Spend
}

// FreeCast returns what lets a creature cast a spell with no slot, if anything does. What takes no use comes first.
func (b *Book) FreeCast(c *Creature, spell *Known) (w FreeCast, found bool) {
	if !b.mayHave(c, CastsFree) {
		return w, false
	}
	r := b.read(c)
	r.modifiers(toBeing, spell.casting(spell.LowestSlot()), func(m inForce) {
		source := find(r.kit.Features, m.name)
		switch {
		case !m.Has.Has(CastsFree) || found && w.Takes == nil:
		case m.Once != "":
			w, found = FreeCast{Ends: m.spend()}, true
		case source == nil || source.Most == 0 || !source.Gives(CastsFree):
			w, found = FreeCast{}, true
		case !found && source.Left(c) > 0:
			w, found = FreeCast{Takes: source}, true
		}
	})
	return w, found
}

// CastsAsAction reports whether a creature casts a spell with one action, whatever time that would take otherwise.
func (b *Book) CastsAsAction(c *Creature, spell *Known) bool {
	return b.mayHave(c, CastsAsAction) && b.Quality(c, CastsAsAction, *spell.casting(spell.LowestSlot())) != ""
}

// Hinder adds to the circumstances of a creature's save the disadvantage of a spell that was heightened against it.
func (s *Scale) Hinder(all Circumstances, c *Creature) Circumstances {
	if s.Hinders == 0 || s.Hinders != c.ID {
		return all
	}
	return all.With(Disadvantage, "a heightened spell")
}

// OnWideMiss returns what a caster's features make of a spell attack that met nothing: half its damage, or no steps.
// user may be nil.
func (b *Book) OnWideMiss(v *Blows, user *Creature, o Occasion) []Step {
	if user == nil || v.Damage.IsZero() || b.Quality(user, PotentAttacks, o) == "" {
		return nil
	}
	return []Step{{Verb: &DamageVerb{Damage: v.Damage, Half: true}}}
}
