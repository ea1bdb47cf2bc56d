package view

import (
	"fmt"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// MapImported says what a file came to. It is for a GM alone.
func (v View) MapImported(m *campaign.Map, replaced bool, remarks []string) Reply {
	card := &card{title: "Imported " + esc(m.Name), colour: green}
	facts := []string{mapSize(&m.Layout)}
	if walls := len(m.Layout.Walls); walls > 0 {
		facts = append(facts, count(walls, "piece")+" of wall")
	}
	if doors := len(m.Layout.Doors); doors > 0 {
		facts = append(facts, count(doors, "door"))
	}
	card.add(dotted(facts...))
	if replaced {
		card.add("It takes the place of the map of that name. `/undo` brings that back.")
	}
	if secret := secretDoors(&m.Layout); secret != nil {
		card.add("Secret doors: " + few(secret, 20) + ".")
	}
	card.add(remarks...)
	card.section("Your notes", mapNotes(m)...)
	card.tail = []string{"`/map use` with this `name` lays it under an encounter."}
	return withMapSize(&m.Layout, v.change(card, "Imported the map "+m.Name))
}

func secretDoors(layout *grid.Layout) (squares []string) {
	for _, door := range layout.Doors {
		if middle := door.Middle(); door.State == grid.Secret {
			squares = append(squares, grid.Square{X: middle.X / grid.Unit, Y: middle.Y / grid.Unit}.String())
		}
	}
	return squares
}

func mapNotes(m *campaign.Map) []string {
	return names.Of(m.Notes, func(note campaign.MapNote) string {
		return bold(note.At.String()) + " " + esc(note.Text)
	})
}

// WithMapNotes follows a GM's reply with a map's notes, in private, if it has any. The map may be nil.
func (v View) WithMapNotes(r Reply, m *campaign.Map) Reply {
	if m != nil && m.Notes != nil && v.gm {
		notes := &card{title: "Your notes on " + esc(m.Name), colour: sky, lines: mapNotes(m)}
		r.Then = append(r.Then, v.Private().reply(notes))
	}
	return r
}

// OnMap fits the start of a prepared encounter to its map, which may be nil. Its monsters may be out of sight, so the
// log does not name them.
func (v View) OnMap(r Reply, m *campaign.Map) Reply {
	if m != nil {
		r.Summary = "Started an encounter on a map of " + mapSize(&m.Layout)
	}
	return v.WithMapNotes(r, m)
}

// MapForgotten confirms that an imported map is gone, and names the prepared encounters that were set on it.
func (v View) MapForgotten(name string, prepared []string) Reply {
	card := &card{title: esc(name) + " is forgotten", colour: grey}
	card.add("A fight that is on it keeps it. `/undo` brings it back.")
	if len(prepared) > 0 {
		card.add("It was the map of " + few(names.Of(prepared, esc), 10) + ", which will need another.")
	}
	return v.change(card, "Forgot the map "+name)
}

// standing lists where a prepared encounter's monsters stand.
func standing(p *campaign.Prepared) string {
	var places []string
	for name, at := range p.Places {
		places = append(places, esc(name)+" at "+positionWords(at))
	}
	slices.Sort(places)
	return names.Clip(dotted(places...), 400)
}

// WithSetting adds to a prepared encounter's confirmation its map and where its monsters stand, if it has one.
func WithSetting(r Reply, p *campaign.Prepared) Reply {
	if p.Map != "" {
		r.Content = names.Clip(r.Content, 1300) + fmt.Sprintf("\nOn the map %s: %s.\n"+
			"`/map place` and `/map show` with this `encounter` set it out, in private.", bold(esc(p.Map)), standing(p))
	}
	return r
}

// SetOut says where one of a prepared encounter's monsters will stand.
func (v View) SetOut(p *campaign.Prepared, b *combat.Board, c *rules.Creature) Reply {
	where := " will stand at " + positionWords(*c.Seat.At)
	card := &card{title: esc(c.Name) + where, colour: green}
	card.add(bold(esc(p.Name)) + ": " + standing(p))
	return withMapSize(&b.Layout, v.change(card, "In "+p.Name+", "+c.Name+where))
}
