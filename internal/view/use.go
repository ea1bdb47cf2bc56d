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
	switch swings := ownSwings(p.Events); {
	case len(swings) > 0:
		card.colour, verdict = outcomeColours[worst(swings)], v.swings(card, p.Events, swings)
	case firstSave(p.Events) != nil && firstSave(p.Events).Kind == combat.NewSave:
		card.add(when(leavesItsName(used, p.Events), esc(used.About)))
		_, _, verdict = v.savesOn(card, p.Events)
	default:
		card.add(when(!used.Again && used.Countered == "" && v.mayDescribe(used), esc(names.Clip(used.About, 400))))
		card.paragraph(v.story(p.Events, nil)...)
		verdict = hurtInAll(p.Events, user)
	}
	if used.Countered != "" {
		verdict = "countered"
	}
	verb, again := either(used.IsSpell(), " casts ", " uses "), ""
	switch {
	case used.Again && used.Toggle:
		verb = " ends "
	case used.Again:
		verb, again = " uses ", " again"
	}
	upcast := when(used.Slot > used.LowestSlot(), slotWords(used))
	summary := dotted(shortName(user.Name, 40)+verb+used.Name+again+bracket(upcast, used.Choice), verdict, when(p.Amended, "amended"))
	card.title = esc(summary)

	about := user
	if len(used.Targets) == 1 {
		about = used.Targets[0]
	}
	if p.Spared != nil {
		card.add("↩️ " + esc(p.Spared.Name) + " is as before.")
	}
	card.tail = append(card.tail, castingHint(used, p.Play.Use), when(user.HP > 0, v.unableNote(user, "act")), v.spentLine(used))
	if len(used.Targets) <= 1 {
		card.tail = append(card.tail, v.status(about)...)
	} else {
		card.tail = append(card.tail, v.briefs(subjects[*combat.Attacked](p.Events))...)
	}
	r := v.of(about, v.change(card, summary))
	r.offer(v.playButtons(p)...)
	return v.WithTurn(r, p.Turn)
}

// mayDescribe reports whether the audience may read the text of what was used. A spell's is no secret.
func (v View) mayDescribe(used *combat.Used) bool {
	if used.Own {
		return v.seesHP(used.Who.IsMonster())
	}
	return used.IsSpell() || v.seesDefence(used.Who.IsMonster())
}

// hurtInAll adds up the damage that a creature did with no roll.
func hurtInAll(events []combat.Event, by *rules.Creature) string {
	hp := 0
	for _, e := range combat.Find[*combat.Hurt](events) {
		if combat.IDOf(e.Source) == by.ID {
			hp += e.HP
		}
	}
	return when(hp > 0, number(hp)+" damage")
}

// leavesItsName reports whether a spell has put something on a creature that its name alone would not explain.
func leavesItsName(used *combat.Used, events []combat.Event) bool {
	return used.IsSpell() && !used.Again && slices.ContainsFunc(combat.Find[*combat.Gained](events), func(e *combat.Gained) bool {
		return e.Effect.Name == used.Name && e.Effect.Imposes == "" && e.Who != used.Who
	})
}

// castingHint tells of what the user may have meant instead.
func castingHint(used *combat.Used, asked *combat.Use) string {
	others := slices.DeleteFunc(slices.Clone(used.Choices), func(choice string) bool { return choice == used.Choice })
	switch {
	case used.Countered != "":
	case used.Shapes() && used.IsSpell() && asked.Form == nil:
		return "ℹ️ No creature was named in `choice`, so the sheet is unchanged."
	case used.When&(rules.Attacked|rules.FoeCasting) != 0 && used.IsSpell():
		return "ℹ️ To answer what has just happened, `/undo` this and use `/amend with:" + esc(used.Name) + "`."
	case used.Choice != "" && asked.Choice == "" && !used.Again && len(others) > 0:
		return "ℹ️ For another `choice`: " + esc(names.Or(others)) + "."
	}
	return ""
}

// spentLine says what a use has left its user with.
func (v View) spentLine(used *combat.Used) string {
	c, kit := v.Seen(used.Who), v.book.Kit(used.Who)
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
	for level := 1; level <= kit.HighestSlot(c); level++ {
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
