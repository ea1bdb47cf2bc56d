package view

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

func (n *narrator) summonsLine(event combat.Event) string {
	switch e := event.(type) {
	case *combat.Summoned:
		return n.summonedLine(e)
	case *combat.Vanished:
		return n.folded(e.Who, func(name string) string { return "💨 Gone: " + name + "." })
	case *combat.Rebelled:
		return n.folded(e.Who, rebelledLine)
	}
	return ""
}

func rebelledLine(who string) string { return "😈 Out of control, and now the GM's: " + who + "." }

func (v View) summonedLine(e *combat.Summoned) string {
	first, last := e.Creatures[0], e.Creatures[len(e.Creatures)-1]
	who := shownName(first)
	if e.Split {
		return "✨ " + who + " splits off from " + shownName(e.Who) +
			". Each is a size smaller, with half the hit points."
	}
	switch len(e.Creatures) {
	case 1:
	case 2:
		who += " and " + shownName(last)
	default:
		who += " to " + shownName(last)
	}
	return "✨ " + dotted(who, v.summonedFigures(first), turnOfSummoned(e))
}

func (v View) summonedFigures(c *rules.Creature) string {
	if !v.SeesHPOf(c) {
		return ""
	}
	return number(c.MaxHP) + " HP"
}

func turnOfSummoned(e *combat.Summoned) string {
	switch {
	case e.Initiative == nil:
		return "will join an encounter with " + esc(e.Who.Name)
	case e.Creatures[0].Summoned.Follows:
		return "acting straight after " + esc(e.Who.Name)
	}
	return "initiative " + number(*e.Initiative)
}
