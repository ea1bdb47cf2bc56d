package view

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file words areas on a map, and what moves a creature other than its own feet.

// caughtNames is in alphabetical order, and never nil.
func caughtNames(caught []*rules.Creature) []string {
	all := append([]string{}, creatureNames(caught)...)
	slices.Sort(all)
	return all
}

// caughtUnseen reports whether an area among some events caught a creature that did not put it there.
func caughtUnseen(c *rules.Creature, events []combat.Event) bool {
	return slices.ContainsFunc(combat.Find[*combat.AreaPlaced](events), func(e *combat.AreaPlaced) bool {
		return e.Who != c && slices.Contains(e.Caught, c)
	})
}

// coveredLine says where an area is and, unless their own lines follow, who is in it.
func (n *narrator) coveredLine(e *combat.AreaPlaced) string {
	const mostNamed = 8
	shape := e.Shape
	where := shape.Name() + " at " + placeWords(e.Area.At)
	switch {
	case shape.IsZero() && len(e.Caught) == 0: // a spirit
		return "📍 It goes to " + placeWords(e.Area.At) + ", and does no more"
	case shape.IsZero():
		return "📍 It is at " + placeWords(e.Area.At)
	case e.Area.Shape == grid.Curtain:
		where = "Wall from " + e.Area.At.Square.String() + " towards " + e.Area.End.String()
	case shape.IsAura():
		where = shape.Name()
	case shape.FromUser():
		where = shape.Name() + " towards " + placeWords(e.Area.At)
	}
	caught := slices.DeleteFunc(slices.Clone(e.Caught), func(c *rules.Creature) bool { return !n.knowsOf(c) })
	switch {
	case len(caught) == 0:
		return dotted("📍 "+where, "nobody in it")
	case len(combat.Find[*combat.Saved](n.events)) > 0:
		return "📍 " + where
	}
	return dotted("📍 "+where, esc(few(caughtNames(caught), mostNamed)))
}

// shiftedLine follows one name or several. Where the map has not done it, it is a reminder.
func shiftedLine(who string, e *combat.Shifted) string {
	feet := number(e.Feet) + " ft"
	words := map[combat.Shift]string{
		combat.Pushed: "pushed " + feet + " away", combat.Pulled: "pulled " + feet + " nearer",
		combat.Lifted: "lifted " + feet, combat.Lowered: "lowered " + feet, combat.Teleported: "teleported " + feet,
		combat.Hurried: "may move " + feet + " now", combat.Carried: "taken along " + feet,
		combat.Freed: "comes out",
	}[e.How]
	if e.Unprovoked {
		words += ", and draws no opportunity attack"
	}
	switch {
	case e.To == nil && e.How == combat.Teleported:
		return "📌 " + who + ": teleported up to " + feet + "."
	case e.To == nil:
		return "📌 " + who + ": " + words + "."
	case e.Feet == 0:
		return "💨 " + who + ": no room to be moved."
	}
	return "💨 " + who + ": " + words + ", to " + placeWords(*e.To) + "."
}
