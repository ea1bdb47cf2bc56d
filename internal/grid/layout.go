package grid

import (
	"slices"
	"strings"

	"gambeson/internal/refusal"
)

// The limits on a map.
const (
	MaxSide     = 150
	MaxSegments = 20_000
	MaxDoors    = 1000
)

// Terrain is what a square is, as the character that stands for it in a text map.
type Terrain byte

// The terrains. The two starts are floor.
const (
	Floor        Terrain = '.'
	Wall         Terrain = '#'
	Rough        Terrain = ','
	Water        Terrain = '~'
	LowCover     Terrain = 'o'
	Pit          Terrain = '_'
	Doorway      Terrain = '+'
	PartyStart   Terrain = 'P'
	MonsterStart Terrain = 'M'
)

const terrains = ".#,~o_+PM"

// DoorState says whether a door can be passed, and known of.
type DoorState string

// A move opens a closed door. A locked one is a wall until a GM says otherwise, and a secret one looks like a wall too.
const (
	Open   DoorState = "open"
	Closed DoorState = "closed"
	Locked DoorState = "locked"
	Secret DoorState = "secret"
)

// DoorStates lists them.
var DoorStates = []DoorState{Open, Closed, Locked, Secret}

// Door is a wall that may be open. It is a thin one along Span or, if Fills is set, the square of which Span is the
// diagonal.
type Door struct {
	Span  Segment   `json:"span"`
	Fills bool      `json:"fills,omitzero"`
	State DoorState `json:"state"`
}

// DoorIn returns a door that fills a square.
func DoorIn(s Square, state DoorState) Door {
	return Door{Line(s.Corner(), s.Plus(Square{1, 1}).Corner()), true, state}
}

// Middle returns the point halfway along the door.
func (d Door) Middle() Point { return Point{(d.Span[0] + d.Span[2]) / 2, (d.Span[1] + d.Span[3]) / 2} }

func (d Door) segments() []Segment {
	if !d.Fills {
		return []Segment{d.Span}
	}
	edges := Square{d.Span[0] / Unit, d.Span[1] / Unit}.edges()
	return edges[:]
}

// Layout is a map as it is stored. Its lists are replaced whole, never edited in place.
type Layout struct {
	// Terrain has a row of squares in each string, all of one length.
	Terrain []string `json:"terrain"`
	// Walls are the thin ones. A Wall square brings its own four.
	Walls Walls `json:"walls,omitempty"`
	// Doors has each door as it stands when a fight begins.
	Doors []Door `json:"doors,omitempty"`
}

// Field returns a layout that is all floor, or refuses a size that is past the limit.
func Field(columns, rows int) (Layout, error) {
	if err := CheckSize(columns, rows); err != nil {
		return Layout{}, err
	}
	return Layout{Terrain: slices.Repeat([]string{strings.Repeat(string(Floor), columns)}, rows)}, nil
}

// CheckSize refuses a size that no map may have.
func CheckSize(columns, rows int) error {
	if min(columns, rows) < 1 || max(columns, rows) > MaxSide {
		return refusal.Newf("That map is %d × %d squares, and each side must be from 1 to %d. Crop it, or split it "+
			"in two.",
			columns, rows, MaxSide)
	}
	return nil
}

// Columns returns the layout's width in squares.
func (l *Layout) Columns() int { return len(l.Terrain[0]) }

// Rows returns the layout's height in squares.
func (l *Layout) Rows() int { return len(l.Terrain) }

// Holds reports whether a square is on the map.
func (l *Layout) Holds(s Square) bool {
	return s.X >= 0 && s.Y >= 0 && s.Y < l.Rows() && s.X < l.Columns()
}

// At returns a square's terrain. All that is off the map is wall.
func (l *Layout) At(s Square) Terrain {
	if !l.Holds(s) {
		return Wall
	}
	return Terrain(l.Terrain[s.Y][s.X])
}

// Painted returns the layout with some of its squares changed. Each Doorway gets a closed door, and loses it with its
// paint.
func (l *Layout) Painted(squares []Square, as Terrain) Layout {
	rows := make([][]byte, l.Rows())
	for y := range rows {
		rows[y] = []byte(l.Terrain[y])
	}
	painted := Layout{Terrain: make([]string, l.Rows()), Walls: l.Walls, Doors: slices.Clone(l.Doors)}
	for _, s := range squares {
		door := DoorIn(s, Closed)
		switch was := Terrain(rows[s.Y][s.X]); {
		case as == Doorway && was != Doorway:
			painted.Doors = append(painted.Doors, door)
		case as != Doorway && was == Doorway:
			painted.Doors = slices.DeleteFunc(painted.Doors,
				func(d Door) bool { return d.Fills && d.Span == door.Span })
		}
		rows[s.Y][s.X] = byte(as)
	}
	for y := range rows {
		painted.Terrain[y] = string(rows[y])
	}
	return painted
}

// Validate refuses a layout that is malformed, or past the limits.
func (l *Layout) Validate() error {
	if len(l.Terrain) == 0 {
		return CheckSize(0, 0)
	}
	if err := CheckSize(l.Columns(), l.Rows()); err != nil {
		return err
	}
	for y, row := range l.Terrain {
		if len(row) != l.Columns() || strings.Trim(row, terrains) != "" {
			return refusal.Newf("Row %d of the map is not %d squares of known ground. Import the map again.", y+1,
				l.Columns())
		}
	}
	if len(l.Walls) > MaxSegments || len(l.Doors) > MaxDoors {
		return refusal.Newf("That map has %d pieces of wall and %d doors, and the limits are %d and %d. Crop it, or "+
			"split it in two.",
			len(l.Walls), len(l.Doors), MaxSegments, MaxDoors)
	}
	for _, door := range l.Doors {
		if !l.spans(door.Span) || !slices.Contains(DoorStates, door.State) {
			return refusal.Newf("A door is off the map, or neither open nor shut. Import the map again.")
		}
	}
	if slices.ContainsFunc(l.Walls, func(wall Segment) bool { return !l.spans(wall) }) {
		return refusal.Newf("A wall runs off the map. Import the map again.")
	}
	return nil
}

func (l *Layout) spans(s Segment) bool {
	return min(s[0], s[1], s[2], s[3]) >= 0 && max(s[0], s[2]) <= l.Columns()*Unit && max(s[1], s[3]) <= l.Rows()*Unit
}
