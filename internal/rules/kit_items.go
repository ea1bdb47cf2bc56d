package rules

import (
	"cmp"
	"slices"
	"strings"
)

// Charged is how a spell is cast from an item.
type Charged struct {
	// From is the item's entry.
	From *Feature
	// Highest is the highest level that further charges buy.
	Highest int
	// spell is the casting under the spell's own name.
	spell *Known
}

// AsCast returns a spell of an item under its own name, by which its effects go; and anything else as it is.
func (k *Known) AsCast() *Known {
	if k.Charged == nil {
		return k
	}
	return k.Charged.spell
}

// SpellsOf lists the spells that a carried item casts, each named with the item in brackets.
func (k *Kit) SpellsOf(item string) []*Known {
	return slices.DeleteFunc(slices.Clone(k.Spells), func(spell *Known) bool {
		return spell.Charged == nil || spell.Charged.From.Name != item
	})
}

// addItems adds the items that work, with what they grant and cast. They go by the campaign's edition.
func (k *Kit) addItems(c *Creature) {
	for _, item := range c.Items {
		f := k.book.Item(item.Name)
		if f == nil || !c.Wears(item, f.Item) || !k.add(c, f, f.Class, false) {
			continue
		}
		known := k.Features[len(k.Features)-1]
		f.Item.fix(&known.Scale)
		if f.Item.UsedUp() {
			known.Most = max(1, item.Count)
		}
		if f.Item.Kind == MagicWeapon && f.AnyStep(dealsChosenType) { // which for a weapon is its own
			known.Scale.Choice = string(k.book.Weapon(WeaponName(item.Base)).DamageType())
		}
		if f.Everyone { // whoever counts one potion is offered no endless ones
			k.Common = slices.DeleteFunc(slices.Clone(k.Common), func(k *Known) bool { return k.Item != nil })
		}
		k.grant(c, f.Grants, nil, 1)
		for i := range f.Item.Casts {
			k.addCharged(c, f, &f.Item.Casts[i])
		}
	}
}

func dealsChosenType(s *Step) bool { return strings.Contains(s.Damage().String(), chosenWord) }

func (i *Item) fix(scale *Scale) {
	if i.DC > 0 {
		scale.DC, scale.ToHit = i.DC, i.DC-8
	}
}

func (k *Kit) addCharged(c *Creature, item *Feature, cast *ItemSpell) {
	entry := k.book.Feature(cast.Spell)
	if entry == nil || !entry.IsSpell() || len(k.Features)+len(k.Spells) >= maxKnown {
		return
	}
	spell := *entry
	spell.Range, spell.Area = cmp.Or(cast.Range, spell.Range), cmp.Or(cast.Area, spell.Area)
	if cast.Choices != nil {
		spell.Choices = cast.Choices
	}
	if cast.Charges > 0 {
		spell.Spends, spell.Points = item.Name, cast.Charges
	}
	known := k.book.Know(c, &spell)
	known.Innate, known.Most, known.Scale.Above = true, 0, 0
	known.Scale.Level = 1 // a cantrip's caster level is the lowest
	if *spell.Level > 0 {
		known.Scale = known.At(max(cast.Level, *spell.Level))
	}
	item.Item.fix(&known.Scale)
	known.Charged = &Charged{From: item, Highest: max(cast.UpTo, known.Scale.Level), spell: known}

	listed, labelled := *known, spell
	labelled.Name = spell.Name + " (" + item.Name + ")"
	if item.Item.Kind == Scroll {
		labelled.Name = spell.Name + " (scroll)"
	}
	listed.Feature = &labelled
	k.Spells = append(k.Spells, &listed)
}

// CanRead reports whether a creature can cast a spell from a scroll: it is on its sheet or its class's list, or the bot
// does not know that list.
func (b *Book) CanRead(c *Creature, spell *Feature) bool {
	unknown := func(cl ClassLevel) bool { return b.Of(c).Class(cl.Class) == nil }
	outsideSlots := c.Casting != nil && c.Casting.Slots != Slots{}
	return len(c.Classes) == 0 || outsideSlots || slices.ContainsFunc(c.Classes, unknown) || b.CouldLearn(c, spell) ||
		b.Kit(c).Known(spell.Name) != nil || b.Quality(c, ReadsScrolls, Occasion{}) != "" ||
		b.Quality(c, IgnoresClass, Occasion{}) != ""
}
