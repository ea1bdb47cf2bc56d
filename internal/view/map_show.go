package view

import (
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// ShownMap is a map as one user asked to see it.
type ShownMap struct {
	Board *combat.Board
	Map   *campaign.Map
	// Creatures are those that the user may see.
	Creatures []*rules.Creature
	// Near is nil for the whole map.
	Near *grid.Square
}

// Map shows a map and where everyone stands, and to a GM its notes.
func (v View) Map(m ShownMap) Reply {
	card := &card{title: "The map", colour: blue, footer: []string{mapSize(&m.Board.Layout)}}
	if m.Near != nil {
		card.title += ", near " + m.Near.String()
	}
	var places []string
	for _, c := range m.Creatures {
		places = append(places, esc(c.Name)+" at "+positionWords(*c.Seat.At))
	}
	card.add(places...)
	if v.audience().GM {
		card.section("Your notes", mapNotes(m.Map)...)
	}
	return withMapSize(&m.Board.Layout, v.reply(card))
}
