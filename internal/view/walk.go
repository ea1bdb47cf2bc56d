package view

import (
	"fmt"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file words what happens on a map: moves, doors, falls, and where an attack is made from.

// onlyMoves reports whether a play came to nothing but moves on a map. An attack or a spell does, if its maker was
// stopped on the way to it.
func onlyMoves(p Played) bool {
	moves := combat.Find[*combat.Moved](p.Events)
	if len(moves) == 0 || moves[0].Path == nil || p.Play.Next != nil {
		return false
	}
	if p.Play.Save != nil {
		return moves[0].Stopped
	}
	return len(ownSwings(p.Events)) == 0 && combat.OwnUse(p.Events) == nil
}

// walk shows the moves of one creature, or of a group.
func (v View) walk(p Played) Reply {
	moves, movers := combat.Find[*combat.Moved](p.Events), subjects[*combat.Moved](p.Events)
	first := moves[0]
	c, title := &card{colour: sky}, groupName(movers)+" move"
	if len(moves) == 1 {
		title = shortName(first.Who.Name, 40) + " " + walkWords(first)
		c.add(walkNotes(first)...)
		c.add(v.story(p.Events, first)...)
		if first.Who.HP > 0 {
			c.add(v.afterWalk(first))
		}
		c.tail = v.status(first.Who)
	} else {
		c.add(v.story(p.Events, nil)...)
	}
	if p.Play.Walk == nil && p.Play.Each == nil {
		c.add("Stopped on the way, so the action is not spent.")
	}
	if p.Amended {
		title = dotted(title, "amended")
	}
	c.title = esc(title)
	r := v.withCreature(first.Who, v.change(c, title))
	if len(combat.Find[*combat.Attacked](p.Events))+len(combat.Find[*combat.Saved](p.Events)) > 0 {
		r.offer(v.playButtons(p)...)
	} else {
		offered := append(v.answerButtons(p), plainButton("Undo", tap(UndoEntry, p.Entry)))
		r.offer(offered[max(0, len(offered)-3*maxInRow):]...)
	}
	return v.WithTurn(r, p.Turn)
}

// walkWords follows a name: "flies 20 ft to B1, 20 ft up".
func walkWords(e *combat.Moved) string {
	end := e.Path[len(e.Path)-1]
	if len(e.Path) == 1 {
		return "is stopped at " + placeWords(end)
	}
	return moveWords(e) + " to " + placeWords(end)
}

func placeWords(at grid.Position) string {
	if at.Level == 0 {
		return at.Square.String()
	}
	return fmt.Sprintf("%s, %d ft up", at.Square, at.Height())
}

func walkNotes(e *combat.Moved) []string {
	if e.Conflict {
		return []string{dashCost(e), movedAndForfeited}
	}
	return []string{dashCost(e)}
}

// afterWalk says what a move has left its maker with.
func (v View) afterWalk(e *combat.Moved) string {
	var parts []string
	if v.seesDefence(e.Who.GMControlled()) {
		parts = append(parts, number(e.Left)+" ft left")
	}
	if e.Who.Momentum > 0 {
		parts = append(parts, "Momentum "+bold(number(e.Who.Momentum)), v.staggerLine(e.Who))
	}
	return dotted(parts...)
}

// mapLines words the events that only a map has.
func (n *narrator) mapLines(event combat.Event) []string {
	name := esc(shortName(combat.RefOf(event.Subject()).Name, 40))
	switch e := event.(type) {
	case *combat.Moved:
		if e.Path == nil {
			return nil
		}
		line := "🏃 " + name + " " + walkWords(e)
		if e.Who.Momentum > 0 {
			line = dotted(line, "momentum "+number(e.Who.Momentum))
		}
		if e.Late || e.Conflict {
			return append([]string{line}, walkNotes(e)...)
		}
		return []string{line}
	case *combat.DoorChanged:
		if e.Who != nil {
			return []string{"🚪 " + name + " opens the door at " + e.At.String() + "."}
		}
	case *combat.AreaPlaced:
		return []string{n.coveredLine(e)}
	case *combat.Shifted:
		return []string{n.folded(e.Who, func(who string) string { return shiftedLine(who, e) })}
	case *combat.FellFromHeight:
		return []string{"🪂 " + name + " falls " + number(e.Feet) + " ft."}
	case *combat.FellShort:
		return []string{"⚠️ " + name + " stops " + count(e.Squares, "square") + " short of its momentum."}
	case *combat.Spotted:
		return []string{n.folded(e.Who, func(who string) string { return "👁️ In sight: " + who + "." })}
	case *combat.Stranded:
		return []string{n.folded(e.Who, func(who string) string {
			return "🚫 Too far from " + esc(shortName(e.Target.Name, 40)) + " to attack: " + who + "."
		})}
	case *combat.Offered:
		if e.When == rules.RollingInitiative && n.mayOffer(e) { // a join has no room for its button
			return []string{"📌 " + name + " may `/use` " + bold(esc(e.Name)) + " now."}
		}
		if e.When == rules.FoeLeaving && n.knowsOf(e.Other) {
			return []string{n.onlyOnce("⚔️ " + esc(shortName(e.Other.Name, 40)) + " leaves " + name + "'s reach.")}
		}
	}
	return nil
}

// mayOffer reports whether a creature's button for a reaction would give nothing away. Anyone may strike at one who
// leaves its reach.
func (v View) mayOffer(e *combat.Offered) bool {
	return v.knowsOf(e.Who) && (v.seesDefence(e.Who.GMControlled()) || e.Known != nil && e.Known.Everyone)
}

// distanceWords is empty with no map.
func distanceWords(feet int) string {
	if feet == 0 {
		return ""
	}
	return number(feet) + " ft"
}

// coverName is as the option `cover` has it, or empty.
func coverName(bonus int) string {
	return map[int]string{rules.HalfCover: "half", rules.ThreeQuartersCover: "three-quarters"}[bonus]
}

// situationWords says all that a map knows of an attack: "30 ft · half cover · flanked".
func situationWords(s rules.Situation) string {
	parts := []string{distanceWords(s.Distance)}
	if name := coverName(s.Cover); name != "" {
		parts = append(parts, name+" cover")
	}
	if s.Flanked {
		parts = append(parts, "flanked")
	}
	return dotted(parts...)
}

// whereWords says from where the odds of an attack on a map are counted.
func (q Question) whereWords() string {
	situation := situationWords(q.Plan.Strikes()[0].Situation)
	switch {
	case q.OutOfReach:
		name := esc(names.Clip(q.Target.Name, 40))
		return "ℹ️ " + name + " is out of reach this turn, so these odds leave the map out."
	case q.From != nil:
		return "After a move to " + placeWords(*q.From) + ": " + situation
	case q.Plan.Strikes()[0].Distance > 0:
		return situation
	}
	return ""
}

// movesFirst puts the moves of a group that attacks, or of one that casts, before all that they led to.
func movesFirst(events []combat.Event) []combat.Event {
	var moves, rest []combat.Event
	for _, event := range events {
		offer, _ := event.(*combat.Offered)
		_, moved := event.(*combat.Moved)
		_, opened := event.(*combat.DoorChanged)
		if moved || opened || offer != nil && offer.When == rules.FoeLeaving {
			moves = append(moves, event)
		} else {
			rest = append(rest, event)
		}
	}
	return append(moves, rest...)
}
