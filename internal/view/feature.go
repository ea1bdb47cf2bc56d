package view

import (
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// featureLines sums up a sheet's features and spells.
func (v View) featureLines(c *rules.Creature) []string {
	c = v.Seen(c)
	kit := v.book.Kit(c)
	listed := slices.DeleteFunc(slices.Clone(kit.Features), func(k *rules.Known) bool {
		return k.Attack != nil && k.Most == 0 || k.Pick != nil || fromItem(k)
	})
	spells := slices.DeleteFunc(slices.Clone(kit.Spells), fromItem)
	lines := []string{
		usesList(c, listed), castingLine(c), slotsLine(c, kit), labelled("Spells: ", usesList(c, spells)),
		labelled("To choose with `/feature add`: ", esc(commas(names.Of(kit.Unpicked(), rules.KnownName)...))),
	}
	if c.IsMonster() && !c.Origin.Read && !c.HitDice.IsZero() {
		lines = append(lines, "ℹ️ This was filed without its text, so its traits are not played. "+
			"`/monster import` it again to get them; wounds stay.")
	}
	return lines
}

func usesList(c *rules.Creature, all []*rules.Known) string {
	return commas(names.Of(all, func(k *rules.Known) string { return usesWords(c, k) })...)
}

// Features lists a creature's features by how they come into play, and its spells, each with what it does.
func (v View) Features(c *rules.Creature) Reply {
	c = v.Seen(c)
	card := &card{title: esc(c.Name) + "'s features", colour: blue}
	kit := v.book.Kit(c)
	var used, legendary, offered, standing, judged []string
	for _, k := range kit.Features {
		switch line := featureLine(c, k); {
		case k.Attack != nil && k.About == "" || k.Pick != nil:
		case k.Time == rules.Legendary || k.Time == rules.Lair:
			legendary = append(legendary, line)
		case k.When != 0:
			offered = append(offered, line)
		case k.Usable() || k.Item != nil && k.Item.Casts != nil:
			used = append(used, line)
		case k.Played():
			standing = append(standing, line)
		default:
			judged = append(judged, line)
		}
	}
	card.section("With /use", used...)
	card.section("Between turns, with /use", legendary...)
	card.section("Offered under a roll", offered...)
	card.section("Always on", standing...)
	card.section("For the table to judge", judged...)
	card.section("To choose with /feature add", names.Of(kit.Unpicked(), pickLine)...)
	card.section("Spells", append([]string{castingLine(c), slotsLine(c, kit)}, spellLines(c, kit)...)...)
	if len(card.sections) == 0 {
		card.add("None yet. Give a class with `/character edit class:`, or add one with `/feature add`.")
	}
	return v.withCreature(c, v.reply(card))
}

// spellLines gives a long list by name alone.
func spellLines(c *rules.Creature, kit *rules.Kit) []string {
	const mostDescribed = 8
	if len(kit.Spells) > mostDescribed {
		return []string{usesList(c, kit.Spells)}
	}
	return names.Of(kit.Spells, func(k *rules.Known) string { return featureLine(c, k) })
}

// featureLine gives the reminder of a feature that is never used, since it has no other moment to be seen.
func featureLine(c *rules.Creature, k *rules.Known) string {
	line := bold(usesWords(c, k))
	if k.Own {
		line += esc(bracket(rechargeWords(k.Recharge), costWords(&k.Cost)))
	}
	line += " " + esc(names.Clip(k.About, 500))
	switch {
	case !k.Usable() && k.Reminder != "":
		line += " 📌 " + esc(k.Reminder)
	case !k.Played():
		line += " 📌"
	}
	return line
}

func pickLine(k *rules.Known) string { return bold(esc(k.Name)) + " " + esc(names.Or(k.Pick)) }

// FeatureAdded confirms a feature or a spell of the book on a sheet. brought lists the others that came with it.
func (v View) FeatureAdded(c *rules.Creature, f *rules.Feature, added bool, brought []*rules.Known) Reply {
	verb, command := " gains ", "`/use`"
	if f.IsSpell() {
		verb, command = " learns ", "`/cast`"
	}
	if !added {
		verb = " already has "
	}
	summary := c.Name + verb + f.Name
	card := &card{title: esc(summary), colour: green}
	card.add(esc(f.About), labelled("📌 ", esc(f.Reminder)))
	card.paragraph(names.Of(brought, func(k *rules.Known) string {
		if k.Pick != nil {
			return pickLine(k) + ": choose with `/feature add`."
		}
		return featureLine(c, k)
	})...)
	if added && (f.AddsHitPoints() || slices.ContainsFunc(brought, (*rules.Known).AddsHitPoints)) {
		card.paragraph(v.briefs([]*rules.Creature{c})...)
	}
	switch {
	case f.When != 0:
		card.tail = []string{"It is offered under a roll that it could change, or by name in `/amend with:`."}
	case f.Usable():
		card.tail = []string{"Next: " + command + "."}
	case f.Grants != nil && added && len(brought) == 0:
		card.tail = []string{"It brings nothing new at this level."}
	}
	return v.withCreature(c, v.change(card, summary))
}

// FeatureRemoved confirms that a feature or a spell is off a sheet.
func (v View) FeatureRemoved(c *rules.Creature, name string) Reply {
	summary := c.Name + " gives up " + name
	card := &card{title: esc(summary), colour: grey}
	card.add(v.featureLines(c)...)
	return v.withCreature(c, v.change(card, summary))
}
