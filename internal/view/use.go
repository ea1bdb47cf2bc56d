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
	used := combat.OwnUse(p.Events)
	user := used.Who
	card := &card{colour: purple, footer: []string{v.rulesName()}}
	var verdict string
	switch swings := ownSwings(p.Events); {
	case len(swings) > 0:
		card.colour, verdict = outcomeColours[worst(swings)], v.swings(card, p.Events, swings)
	case firstSave(p.Events) != nil && firstSave(p.Events).Kind == combat.NewSave:
		if leavesItsName(used, p.Events) {
			card.add(esc(used.About))
		}
		_, _, verdict = v.savesOn(card, p.Events)
	default:
		if !used.Again && used.Countered == "" && v.mayDescribe(used) {
			card.add(esc(names.Clip(used.About, 400)))
		}
		if used.Own && !used.Again && !used.Played() && len(combat.Find[*combat.Reminded](p.Events)) == 0 {
			card.add("📌 The bot changes nothing for this. The GM says what it does: its words are in `/feature list`.")
		}
		card.paragraph(v.story(p.Events, nil)...)
		verdict = hurtInAll(p.Events, user)
	}
	if used.Countered != "" {
		verdict = "countered"
	}
	summary := p.markAmended(dotted(useTitle(used), verdict))
	card.title = esc(summary)

	about := user
	if len(used.Targets) == 1 {
		about = used.Targets[0]
	}
	if p.Spared != nil {
		card.add("↩️ " + esc(p.Spared.Name) + " is as before.")
	}
	card.note(castingHint(used, p.Play.Use))
	if user.HP > 0 {
		card.note(v.unableNote(user, "act"))
	}
	card.note(v.spentLine(used))
	if len(used.Targets) <= 1 {
		card.note(v.status(about)...)
	} else {
		card.note(v.briefs(subjects[*combat.Attacked](p.Events))...)
	}
	r := v.withCreature(about, v.change(card, summary))
	r.offer(v.playButtons(p)...)
	return v.WithTurn(r, p.Turn)
}

func useVerb(used *combat.Used) string {
	if used.IsSpell() {
		return "casts"
	}
	return "uses"
}

// useTitle says who did what, in plain text: "Odo casts Bless (level 2)".
func useTitle(used *combat.Used) string {
	deed := useVerb(used) + " " + used.Name
	switch {
	case used.Again && used.Toggle:
		deed = "ends " + used.Name
	case used.Again:
		deed = "uses " + used.Name + " again"
	}
	var upcast string
	if used.Slot > used.LowestSlot() {
		upcast = slotWords(used)
	}
	return shortName(used.Who.Name, 40) + " " + deed + bracket(upcast, used.Choice)
}

// mayDescribe reports whether the audience may read the text of what was used. A spell's is no secret.
func (v View) mayDescribe(used *combat.Used) bool {
	if used.Own {
		return v.seesHP(used.Who.GMControlled())
	}
	return used.IsSpell() || v.seesDefence(used.Who.GMControlled())
}

// hurtInAll adds up the damage that a creature did to others with no roll.
func hurtInAll(events []combat.Event, by *rules.Creature) string {
	hp := 0
	for _, e := range combat.Find[*combat.Hurt](events) {
		if combat.IDOf(e.Source) == by.ID && e.Who.ID != by.ID {
			hp += e.HP
		}
	}
	if hp == 0 {
		return ""
	}
	return number(hp) + " damage"
}

// leavesItsName reports whether a spell has put something on a creature that its name alone would not explain.
func leavesItsName(used *combat.Used, events []combat.Event) bool {
	unexplained := func(e *combat.Gained) bool {
		return e.Effect.Name == used.Name && e.Effect.Imposes == "" && e.Who != used.Who
	}
	return used.IsSpell() && !used.Again && slices.ContainsFunc(combat.Find[*combat.Gained](events), unexplained)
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
	case used.Choice != "" && asked.Choice == "" && !used.Shapes() && !used.Again && len(others) > 0:
		return "ℹ️ For another `choice`: " + esc(names.Or(others)) + "."
	}
	return ""
}

// spentLine says what a use has left its user with.
func (v View) spentLine(used *combat.Used) string {
	c, kit := v.Seen(used.Who), v.book.Kit(used.Who)
	var left []string
	if kept := c.Effect(rules.Concentrating); used.Concentration && kept != nil && kept.Spell == used.Name {
		left = append(left, "🧠 Concentrating")
	}
	if used.Free {
		left = append(left, "Nothing spent")
	}
	if used.Free || used.Again || !v.seesHP(c.GMControlled()) {
		return dotted(left...)
	}
	if used.Slot > 0 && !used.Innate && used.PaidBy == "" || used.TookSlot {
		left = append(left, slotsLine(c, kit))
	}
	for _, known := range kit.Counted() {
		if known.Name == used.Name || known.Name == used.Spends || known.Name == used.PaidBy {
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
	return labelled("Slots left ", strings.Join(left, "/"))
}

func usesWords(c *rules.Creature, k *rules.Known) string {
	if k.Most > 0 && k.Item.UsedUp() {
		return esc(k.Name) + " ×" + number(k.Left(c))
	}
	if k.Most > 0 {
		return esc(k.Name) + " " + number(k.Left(c)) + "/" + number(k.Most)
	}
	return esc(k.Name)
}

func rechargeWords(lowest int) string {
	switch {
	case lowest <= 0:
		return ""
	case lowest < 6:
		return "recharge " + number(lowest) + "–6"
	}
	return "recharge " + number(lowest)
}
