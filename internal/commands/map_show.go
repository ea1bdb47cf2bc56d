package commands

import (
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

func mapShowCommand() Command {
	return command("show", "The map, in private. A GM sees everything", mapShow,
		creatureOption("near", "A square or a creature to look closely at; otherwise the whole map", anyone),
		setOutOption("GMs: this prepared encounter, as it is set out")).with(reads)
}

func mapShow(c *call) (view.Reply, error) {
	if !c.has("encounter") {
		return onMap(func(c *call, b *combat.Board) (view.Reply, error) {
			return c.showMap(view.ShownMap{Board: b, Map: c.tx.Laid(c.Channel)})
		})(c)
	}
	_, r, err := c.rehearsed()
	if err != nil {
		return view.Reply{}, err
	}
	return c.showMap(view.ShownMap{Board: r.board(), Map: r.laid})
}

func (c *call) showMap(m view.ShownMap) (view.Reply, error) {
	for creature := range m.Board.Creatures() {
		if c.gm || !creature.Hidden && m.Board.PartySees(creature) {
			m.Creatures = append(m.Creatures, creature)
		}
	}
	if c.has("near") {
		near, err := squareNear(&m.Board.Layout, m.Creatures, c.text("near"))
		if err != nil {
			return view.Reply{}, err
		}
		m.Near = &near
	}
	framing := battlemap.Framing{Whole: m.Near == nil, Near: m.Near}
	return c.view().WithMap(c.view().Private().Map(m), m.Board, m.Map.Picture, framing), nil
}

// squareNear returns the square that is typed, or that of one of some creatures.
func squareNear(layout *grid.Layout, creatures []*rules.Creature, typed string) (grid.Square, error) {
	if _, isSquare := grid.ParseSquare(typed); isSquare {
		return squareOn(layout, typed)
	}
	i, err := names.Pick("creature in sight on the map", typed, namesOf(creatures))
	if err != nil {
		return grid.Square{}, err
	}
	return creatures[i].Seat.At.Square, nil
}
