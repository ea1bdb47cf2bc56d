package maps

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// dungeon is a file of Watabou's One Page Dungeon.
type dungeon struct {
	Story input.Scalar
	Rects input.List[room]
	Doors input.List[struct {
		spot
		Type input.Scalar
	}]
	Notes          input.List[dungeonNote]
	Columns, Water input.List[spot]
}

type spot struct{ X, Y input.Scalar }

func (s spot) square() grid.Square { return grid.Square{X: s.X.Int(), Y: s.Y.Int()} }

type room struct {
	spot
	W, H, Rotunda, Ending input.Scalar
}

type dungeonNote struct {
	Text, Ref input.Scalar
	Pos       spot
}

// The types of door that are not simply floor.
const (
	plainDoor  = 1
	wayIn      = 3
	portcullis = 4
	doubleDoor = 5
	secretDoor = 6
	steelDoor  = 7
)

// plan is a dungeon being dug out of solid rock.
type plan struct {
	// offset takes the file's squares to the map's.
	offset grid.Square
	rows   [][]byte
}

// change makes a square some terrain if it is another now, and reports whether it was.
func (p *plan) change(s grid.Square, from, to grid.Terrain) bool {
	if s.Y < 0 || s.Y >= len(p.rows) || s.X < 0 || s.X >= len(p.rows[0]) || p.rows[s.Y][s.X] != byte(from) {
		return false
	}
	p.rows[s.Y][s.X] = byte(to)
	return true
}

func (p *plan) place(s spot) grid.Square { return s.square().Plus(p.offset) }

// newPlan leaves a square of rock on every side.
func newPlan(rooms []room) (*plan, error) {
	if len(rooms) == 0 || slices.ContainsFunc(rooms, func(r room) bool { return min(r.W.Int(), r.H.Int()) < 1 }) {
		return nil, refusal.Newf("That dungeon has no rooms, or one with no size. Export it again as JSON.")
	}
	least, most := rooms[0].square(), rooms[0].square()
	for _, r := range rooms {
		at := r.square()
		least = grid.Square{X: min(least.X, at.X), Y: min(least.Y, at.Y)}
		most = grid.Square{X: max(most.X, at.X+r.W.Int()), Y: max(most.Y, at.Y+r.H.Int())}
	}
	columns, rows := most.X-least.X+2, most.Y-least.Y+2
	if err := grid.CheckSize(columns, rows); err != nil {
		return nil, err
	}
	p := &plan{offset: grid.Square{X: 1 - least.X, Y: 1 - least.Y}}
	for range rows {
		p.rows = append(p.rows, bytes.Repeat([]byte{byte(grid.Wall)}, columns))
	}
	return p, nil
}

// dig makes floor of a room. A rotunda has the squares whose centres are inside its circle.
func (p *plan) dig(r room) {
	corner, w, h, round := p.place(r.spot), r.W.Int(), r.H.Int(), r.Rotunda.True()
	for s := range grid.Between(grid.Square{}, grid.Square{X: w - 1, Y: h - 1}) {
		x, y := (2*s.X+1-w)*h, (2*s.Y+1-h)*w
		if !round || x*x+y*y <= w*w*h*h {
			p.change(corner.Plus(s), grid.Wall, grid.Floor)
		}
	}
}

func readDungeon(file input.JSON) (*Import, error) {
	const squares = grid.MaxSide * grid.MaxSide
	limit := input.Size{Values: 10 * squares, Items: 2 * squares, Objects: 3 * squares, Longest: squares, Depth: 10}
	if err := file.Within(limit); err != nil {
		return nil, refusal.Newf("That dungeon is too large. %s Make a smaller one.", err)
	}
	var d dungeon
	file.DecodeLeniently(&d)
	if slices.ContainsFunc(d.spots(), func(s spot) bool { return !s.X.IsNumber() || !s.Y.IsNumber() }) {
		return nil, refusal.Newf("A room, a door or a note in that dungeon has no x or no y. Export it again as JSON.")
	}
	p, err := newPlan(d.Rects)
	if err != nil {
		return nil, err
	}
	for _, r := range d.Rects {
		p.dig(r)
	}
	m := new(Import)
	entrance := d.hangDoors(p, m)
	for _, r := range d.Rects {
		if r.Ending.True() {
			middle := p.place(r.spot).Plus(grid.Square{X: r.W.Int() / 2, Y: r.H.Int() / 2})
			p.change(middle, grid.Floor, grid.MonsterStart)
		}
	}
	for _, s := range d.Water {
		p.change(p.place(s), grid.Floor, grid.Water)
	}
	m.Layout.Terrain = names.Of(p.rows, func(row []byte) string { return string(row) })
	for _, s := range d.Columns {
		if at := p.place(s); m.Layout.Holds(at) && at.X > 0 && at.Y > 0 {
			m.Layout.Walls = append(m.Layout.Walls, column(at.Corner())...)
		}
	}
	m.note(entrance, d.Story)
	slices.SortStableFunc(d.Notes, func(a, b dungeonNote) int { return cmp.Compare(a.Ref.Int(), b.Ref.Int()) })
	for _, note := range d.Notes {
		m.note(p.place(note.Pos), note.Text)
	}
	return m, nil
}

// spots returns where everything in the dungeon is.
func (d *dungeon) spots() []spot {
	all := slices.Concat(d.Columns, d.Water)
	for _, r := range d.Rects {
		all = append(all, r.spot)
	}
	for _, door := range d.Doors {
		all = append(all, door.spot)
	}
	for _, note := range d.Notes {
		all = append(all, note.Pos)
	}
	return all
}

// hangDoors returns the first way in, where the party starts.
func (d *dungeon) hangDoors(p *plan, m *Import) (entrance grid.Square) {
	states := map[int]grid.DoorState{
		plainDoor: grid.Closed, doubleDoor: grid.Closed, steelDoor: grid.Closed,
		portcullis: grid.Locked, secretDoor: grid.Secret,
	}
	for _, door := range d.Doors {
		at, kind := p.place(door.spot), door.Type.Int()
		if kind == wayIn && entrance == (grid.Square{}) && p.change(at, grid.Floor, grid.PartyStart) {
			entrance = at
		}
		if states[kind] == "" || !p.change(at, grid.Floor, grid.Doorway) {
			continue
		}
		m.Layout.Doors = append(m.Layout.Doors, grid.DoorIn(at, states[kind]))
		if kind == portcullis {
			m.Remarks = append(m.Remarks, fmt.Sprintf("The portcullis at %s is a locked door.", at))
		}
	}
	return entrance
}

// column returns the walls of one that stands on a corner. It bars the diagonal steps past it, and no others.
func column(at grid.Point) []grid.Segment {
	const radius = grid.Unit / 6
	left, top, right, bottom := at.X-radius, at.Y-radius, at.X+radius, at.Y+radius
	return []grid.Segment{
		{left, top, right, top}, {right, top, right, bottom}, {left, bottom, right, bottom}, {left, top, left, bottom},
	}
}

func (m *Import) note(at grid.Square, text input.Scalar) {
	if text != "" && m.Layout.Holds(at) && len(m.Notes) < campaign.MaxMapNotes {
		words := string(text[:min(len(text), 4*campaign.MaxMapNote)])
		m.Notes = append(m.Notes, campaign.MapNote{At: at, Text: names.Clip(names.Tidy(words), campaign.MaxMapNote)})
	}
}
