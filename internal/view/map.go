package view

import (
	"fmt"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

func mapSize(layout *grid.Layout) string {
	return fmt.Sprintf("%d × %d squares", layout.Columns(), layout.Rows())
}

// MapLaid announces an encounter's new map or, if the board is nil, that it has none. The map's name is the GM's own.
func (v View) MapLaid(b *combat.Board) Reply {
	if b == nil {
		card := &card{title: "The map is put away", colour: grey}
		card.add("The fight goes on without one. `/undo` brings it back.")
		return v.change(card, "Put the map away")
	}
	card := &card{title: "The fight is on a map", colour: blue}
	card.addf("It is %s. Everyone who joins begins on their side's starting squares.", mapSize(&b.Layout))
	if b.Fight.Round == 0 {
		card.add("Until the first turn, `/map place` chooses another.")
	}
	if b.Fight.Field.NoFog {
		card.add("The fog is off.")
	}
	return withMapSize(&b.Layout, v.change(card, "Laid a map of "+mapSize(&b.Layout)))
}

// FogSet says whether players now see the whole map.
func (v View) FogSet(b *combat.Board) Reply {
	title, line := "The fog is on", "Players see what the party has had in sight."
	if b.Fight.Field.NoFog {
		title, line = "The fog is off", "Players see the whole map."
	}
	return withMapSize(&b.Layout, v.change(&card{title: title, colour: blue, lines: []string{line}}, title))
}

// MapPainted confirms that so many squares, as the GM listed them, are now of some terrain.
func (v View) MapPainted(b *combat.Board, listed string, squares int, terrain string) Reply {
	title := fmt.Sprintf("Painted %s as %s", count(squares, "square"), terrain)
	card := &card{title: title, colour: green}
	card.add(esc(listed))
	return withMapSize(&b.Layout, v.change(card, title+": "+listed))
}

// DoorSet confirms how a door stands.
func (v View) DoorSet(b *combat.Board, door *combat.DoorChanged) Reply {
	meanings := map[grid.DoorState]string{
		grid.Open:   "It can be seen and walked through.",
		grid.Closed: "It blocks sight, and a move opens it.",
		grid.Locked: "It is a wall until you say otherwise.",
		grid.Secret: "Players see a wall there until you say otherwise.",
	}
	title := fmt.Sprintf("The door at %s is %s", door.At, door.State)
	card := &card{title: title, colour: green}
	card.add(meanings[door.State])
	return withMapSize(&b.Layout, v.change(card, title))
}

func positionWords(at grid.Position) string {
	if at.Level == 0 {
		return at.Square.String()
	}
	return fmt.Sprintf("%s, %d ft up", at.Square, at.Height())
}

// SetDown says where a creature has been placed.
func (v View) SetDown(b *combat.Board, c *rules.Creature) Reply {
	where := " is at " + positionWords(*c.Seat.At)
	return withMapSize(&b.Layout,
		v.withCreature(c, v.change(&card{title: esc(c.Name) + where, colour: blue}, c.Name+where)))
}
