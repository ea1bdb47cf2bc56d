package view

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// itemWords names a carried item, with what is left of it.
func (v View) itemWords(c *rules.Creature, item rules.Carried) string {
	words, f := esc(item.Label()), v.book.Item(item.Name)
	known := v.book.Kit(c).Known(item.Name)
	switch {
	case f == nil:
		return words + " (not in the book)"
	case f.Item.UsedUp():
		return words + " ×" + number(item.Count)
	case !c.Wears(item, f.Item):
		return words + " (not worn)"
	case known != nil && known.Most > 0:
		return words + " " + number(known.Left(c)) + "/" + number(known.Most)
	}
	return words
}

// itemsLine lists what a creature carries.
func (v View) itemsLine(c *rules.Creature) string {
	return commas(names.Of(c.Items, func(item rules.Carried) string { return v.itemWords(c, item) })...)
}

// itemsSave returns what a creature's items add to each of its saves with an ability.
func (v View) itemsSave(c *rules.Creature, a rules.Ability) (bonus int) {
	for _, boost := range v.book.SavingThrow(c, a, rules.Occasion{}).Boosts {
		if c.Carrying(boost.Name) != nil {
			bonus += boost.Flat
		}
	}
	return bonus
}

// fromItem reports whether a creature has a feature or a spell only as an item, which the sheet lists apart.
func fromItem(k *rules.Known) bool { return k.Item != nil || k.Charged != nil }

// ItemAdded confirms an item, with what it has changed. replaced is the armour or shield that it took the place of.
func (v View) ItemAdded(before, c *rules.Creature, gift rules.ItemGrant, item rules.Carried, replaced string) Reply {
	f := gift.Entry
	summary := c.Name + " gains " + times(gift.Count, item.Label())
	card := &card{title: esc(summary), colour: green}
	card.add(esc(f.About), labelled("📌 ", esc(f.Reminder)))
	if replaced != "" {
		card.add("It takes the place of " + esc(replaced) + ".")
	}
	kit := v.book.Kit(c)
	card.paragraph(names.Of(f.Grants[1], func(name string) string {
		return featureLine(c, cmp.Or(kit.Known(name), &rules.Known{Feature: &rules.Feature{Name: name}}))
	})...)
	card.paragraph(chargedLine(kit.SpellsOf(f.Name)))
	if f.Item.Is(rules.MagicWeapon) {
		card.paragraph(v.wayLines(c, item.Label())...)
	}
	card.paragraph(v.refitLines(before, c)...)
	card.section("Items", v.itemsLine(c))

	assumed := gift.Base == "" && len(v.book.BasesOf(f.Item)) > 1 && item.Base != string(before.Gear.Armour)
	if assumed {
		card.note("ℹ️ Taken as " + bold(esc(strings.ToLower(rules.Armour(item.Base).Label()))) +
			". For another, `/undo` and add it with `base`.")
	}
	switch {
	case f.When != 0, f.Item.Is(rules.Scroll) && slices.ContainsFunc(kit.SpellsOf(f.Name), (*rules.Known).Reacts):
		card.note("It is offered under a roll that it could change.")
	case f.Usable() || f.Item.Casts != nil:
		card.note("Next: `/use`, or the panel of your turn.")
	}
	return v.withCreature(c, v.change(card, summary))
}

// chargedLine lists the spells of an item, with the charges that each takes.
func chargedLine(spells []*rules.Known) string {
	if len(spells) < 2 {
		return ""
	}
	return "Charges: " + commas(names.Of(spells, func(k *rules.Known) string {
		return esc(k.AsCast().Name) + " " + number(k.Points)
	})...)
}

// refitLines shows the figures that a change of items has moved.
func (v View) refitLines(before, c *rules.Creature) (lines []string) {
	before, c = v.Seen(before), v.Seen(c)
	for _, a := range rules.Abilities {
		if before.Score(a) != c.Score(a) {
			lines = append(lines, a.Label()+" "+number(before.Score(a))+" → "+bold(number(c.Score(a))))
		}
	}
	typed := func(a rules.Attack) bool { return !a.ToHit.IsZero() || a.Damage != nil }
	if lines != nil && slices.ContainsFunc(c.Attacks, typed) {
		lines = append(lines, "ℹ️ An attack whose numbers were typed keeps them. `/weapon add` changes those.")
	}
	if before.MaxHP != c.MaxHP {
		lines = append(lines, v.status(c)...)
	}
	if defence := v.defenceLines(c); !slices.Equal(defence, v.defenceLines(before)) {
		lines = append(lines, defence...)
	}
	return lines
}

// ItemRemoved confirms that an item, or some of one, is gone.
func (v View) ItemRemoved(before, c *rules.Creature, item rules.Carried) Reply {
	left := c.Carrying(item.Label())
	summary := c.Name + " gives up " + times(item.Count-cmp.Or(left, &rules.Carried{}).Count, item.Label())
	card := &card{title: esc(summary), colour: grey}
	card.add(v.refitLines(before, c)...)
	switch f := v.book.Item(item.Name); {
	case f == nil:
	case f.Item.Is(rules.MagicArmour, rules.MagicShield) && before.Wears(item, f.Item):
		card.note("ℹ️ A plain " + string(f.Item.Kind) + " is left in its place. `/armour set` changes that.")
	case f.Everyone && left != nil && left.Count == 0:
		card.note("ℹ️ Remove it once more to stop counting these.")
	}
	card.section("Items", cmp.Or(v.itemsLine(c), "None."))
	return v.withCreature(c, v.change(card, summary))
}
