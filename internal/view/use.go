package view

import (
	"slices"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// use shows a spell that was cast, or a feature that was used.
func (v View) use(p Played) Reply {
	used := combat.Find[*combat.Used](p.Events)[0]
	user := used.Who
	card := &card{colour: purple, footer: []string{v.rulesName()}}
	var verdict string
	switch swings := combat.Find[*combat.Attacked](p.Events); {
	case len(swings) > 0:
		card.colour, verdict = outcomeColours[worst(swings)], v.swings(card, p.Events, swings)
	case firstSave(p.Events) != nil && firstSave(p.Events).Kind == combat.NewSave:
		_, _, verdict = v.savesOn(card, p.Events)
	default:
		card.add(when(!used.Own || v.seesHP(user.IsMonster()), esc(names.Clip(used.About, 400))))
		card.paragraph(v.story(p.Events, nil)...)
	}
	verb := either(used.IsSpell(), " casts ", " uses ")
	switch {
	case used.Again && used.Toggle:
		verb = " ends "
	case used.Again:
		verb = " keeps up "
	}
	upcast := when(used.Slot > used.LowestSlot(), slotWords(used))
	summary := dotted(shortName(user.Name, 40)+verb+used.Name+bracket(upcast, used.Choice), verdict, when(p.Amended, "amended"))
	card.title = esc(summary)

	about := user
	if len(used.Targets) == 1 {
		about = used.Targets[0]
	}
	if p.Spared != nil {
		card.add("↩️ " + esc(p.Spared.Name) + " is as before.")
	}
	others := when(used.Choice != "" && p.Play.Use.Choice == "" && len(used.Choices) > 1, "ℹ️ For another `choice`: "+esc(names.Or(used.Choices))+".")
	card.tail = append(card.tail, others, when(user.HP > 0, v.unableNote(user, "act")), v.spentLine(used))
	if len(used.Targets) <= 1 {
		card.tail = append(card.tail, v.status(about)...)
	} else {
		card.tail = append(card.tail, v.briefs(subjects[*combat.Attacked](p.Events))...)
	}
	r := v.of(about, v.change(card, summary))
	r.offer(v.playButtons(p)...)
	return v.WithTurn(r, p.Turn)
}

// spentLine says what a use has left its user with.
func (v View) spentLine(used *combat.Used) string {
	c, kit := used.Who, v.book.Kit(used.Who)
	kept := c.Effect(rules.Concentrating)
	concentrating := when(used.Concentration && kept != nil && kept.Spell == used.Name, "🧠 Concentrating")
	if used.Free || used.Again || !v.seesHP(c.IsMonster()) {
		return dotted(concentrating, when(used.Free, "Nothing spent"))
	}
	left := []string{concentrating, when(used.Slot > 0 && !used.Innate, slotsLine(c, kit))}
	for _, known := range kit.Counted() {
		if known.Name == used.Name || known.Name == used.Spends {
			left = append(left, usesWords(c, known))
		}
	}
	return dotted(left...)
}

func slotsLine(c *rules.Creature, kit *rules.Kit) string {
	var left []string
	for level := 1; level <= kit.HighestSlot(); level++ {
		left = append(left, number(kit.SlotsLeft(c, level)))
	}
	return when(left != nil, "Slots left "+strings.Join(left, "/"))
}

func usesWords(c *rules.Creature, k *rules.Known) string {
	return esc(k.Name) + when(k.Most > 0, " "+number(k.Left(c))+"/"+number(k.Most))
}

func rechargeWords(lowest int) string {
	return when(lowest > 0, "recharge "+number(lowest)+when(lowest < 6, "–6"))
}

// featureLines sums up a sheet's features and spells.
func (v View) featureLines(c *rules.Creature) []string {
	kit := v.book.Kit(c)
	listed := slices.DeleteFunc(slices.Clone(kit.Features), func(k *rules.Known) bool { return k.Attack != nil && k.Most == 0 })
	words := func(k *rules.Known) string { return usesWords(c, k) }
	unread := c.IsMonster() && !c.Origin.Read && !c.HitDice.IsZero()
	return []string{
		strings.Join(names.Of(listed, words), ", "), slotsLine(c, kit),
		when(len(kit.Spells) > 0, "Spells: "+strings.Join(names.Of(kit.Spells, words), ", ")),
		when(unread, "ℹ️ This was filed without its text, so its traits are not played. `/monster import` it again to get them; wounds stay."),
	}
}

// Features lists a creature's features and spells, each with what it does.
func (v View) Features(c *rules.Creature) Reply {
	card := &card{title: esc(c.Name) + "'s features", colour: blue}
	kit := v.book.Kit(c)
	for _, k := range kit.Features {
		if k.Attack == nil {
			card.add(featureLine(c, k))
		}
	}
	card.section("Spells", append([]string{slotsLine(c, kit)}, names.Of(kit.Spells, func(k *rules.Known) string { return featureLine(c, k) })...)...)
	if len(card.lines)+len(card.sections) == 0 {
		card.add("None yet. Give a class with `/character edit class:`, or add one with `/feature add`.")
	}
	return v.of(c, v.reply(card))
}

func featureLine(c *rules.Creature, k *rules.Known) string {
	return bold(usesWords(c, k)) + " " + esc(names.Clip(k.About, 300)) + when(!k.Played(), " 📌")
}

// FeatureAdded confirms a feature or a spell of the book on a sheet.
func (v View) FeatureAdded(c *rules.Creature, f *rules.Feature, added bool) Reply {
	summary := c.Name + either(added, either(f.IsSpell(), " learns ", " gains "), " already has ") + f.Name
	card := &card{title: esc(summary), colour: green}
	card.add(esc(f.About), when(f.Reminder != "", "📌 "+esc(f.Reminder)))
	switch {
	case f.When != 0:
		card.tail = []string{"It is offered under a roll that it could change, or by name in `/amend with:`."}
	case f.Usable():
		card.tail = []string{"Next: " + either(f.IsSpell(), "`/cast`", "`/use`") + "."}
	case f.Grants != nil:
		card.tail = []string{"`/feature list` shows what it brings at this level."}
	}
	return v.of(c, v.change(card, summary))
}

// FeatureRemoved confirms that a feature or a spell is off a sheet.
func (v View) FeatureRemoved(c *rules.Creature, name string) Reply {
	summary := c.Name + " gives up " + name
	card := &card{title: esc(summary), colour: grey}
	card.add(v.featureLines(c)...)
	return v.of(c, v.change(card, summary))
}
