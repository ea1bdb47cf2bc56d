package view

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// grazeWords says what an attack that was avoided dealt all the same, or is empty.
func (v View) grazeWords(e *combat.Attacked) string {
	if e.Outcome != rules.Avoided || e.Damage.Graze == 0 {
		return ""
	}
	var why string
	switch {
	case !v.seesDefence(e.Who.IsMonster()):
	case e.DR() > 0:
		why = number(e.Incoming) + " " + number(-e.DR()) + " DR"
	case e.Incoming != e.Damage.Graze:
		why = "from " + number(e.Damage.Graze)
	}
	return e.Roll.Mastery.Name + " " + bold(number(e.HP)+" damage") + bracket(why)
}

func masteryLine(e *combat.Gained) string {
	return "🗡️ " + bold(e.Mastery.Name) + ": " + shownName(e.Who) + " " + e.Mastery.Says + "."
}

// Mastered confirms a choice of weapons, and says what each does.
func (v View) Mastered(c *rules.Creature) Reply {
	kinds, most := v.book.Mastered(c)
	card := &card{title: esc(c.Name) + "'s weapon masteries", colour: green}
	card.footer = []string{"mastery:false holds one back for an attack"}
	for _, weapon := range kinds {
		m := v.book.MasteryOf(weapon)
		card.add(bold(string(weapon)) + " · " + m.Name + ". " + m.About)
	}
	if spare := most - len(kinds); spare > 0 {
		card.note("There is room for " + number(spare) + " more, which the next weapons on the sheet will fill.")
	}
	return v.withCreature(c, v.change(card, "Chose "+c.Name+"'s weapon masteries"))
}
