package grid

import (
	"iter"
	"math"
	"slices"
)

// Map is a layout made quick to ask. It is immutable, and may be shared between goroutines.
type Map struct {
	Layout
	columns, rows int
	barriers      []barrier
	// near lists, for each square in turn, the barriers that pass through it. Square i's are from starts[i] to
	// starts[i+1].
	near   []int32
	starts []int32
	// walled and doored have a bit for each of a square's Directions in which a step would touch a wall, or a door.
	walled, doored []uint8
	// solid says that some square is a wall, and screened that some gives low cover.
	solid, screened bool
}

// barrier is a piece of wall, or of the door with some index.
type barrier struct {
	Segment
	door int
}

const noDoor = -1

// New prepares a layout, which must be valid.
func New(layout Layout) *Map {
	m := &Map{Layout: layout, columns: layout.Columns(), rows: layout.Rows()}
	m.gatherBarriers()
	m.indexBarriers()
	m.findSteps()
	return m
}

// Holds reports whether a square is on the map.
func (m *Map) Holds(s Square) bool { return uint(s.X) < uint(m.columns) && uint(s.Y) < uint(m.rows) }

// At returns a square's terrain. All that is off the map is wall.
func (m *Map) At(s Square) Terrain {
	if !m.Holds(s) {
		return Wall
	}
	return Terrain(m.Terrain[s.Y][s.X])
}

// Bare reports whether the map has no wall and no door, so that all of it is in sight from anywhere.
func (m *Map) Bare() bool { return len(m.barriers) == 0 && !m.solid }

func (m *Map) index(s Square) int { return s.Y*m.columns + s.X }

// Squares yields every square, row by row.
func (m *Map) Squares() iter.Seq[Square] {
	return Between(Square{}, Square{m.Columns() - 1, m.Rows() - 1})
}

// gatherBarriers leaves out an edge between two wall squares, which nothing could touch without touching another.
func (m *Map) gatherBarriers() {
	for _, wall := range m.Walls {
		m.barriers = append(m.barriers, barrier{wall, noDoor})
	}
	for s := range m.Squares() {
		m.solid, m.screened = m.solid || m.At(s) == Wall, m.screened || m.At(s) == LowCover
		for side, edge := range s.edges() {
			if m.At(s) == Wall && m.At(s.Plus(Directions[2*side])) != Wall {
				m.barriers = append(m.barriers, barrier{edge, noDoor})
			}
		}
	}
	for i, door := range m.Doors {
		for _, segment := range door.segments() {
			m.barriers = append(m.barriers, barrier{segment, i})
		}
	}
}

func (m *Map) indexBarriers() {
	eachPass := func(visit func(square, barrier int)) {
		for i := range m.barriers {
			m.barriers[i].walk(m.Columns(), m.Rows(), func(s Square) bool {
				visit(m.index(s), i)
				return false
			})
		}
	}
	m.starts = make([]int32, m.Columns()*m.Rows()+1)
	eachPass(func(square, _ int) { m.starts[square]++ })
	for i := 1; i < len(m.starts); i++ {
		m.starts[i] += m.starts[i-1]
	}
	m.near = make([]int32, m.starts[len(m.starts)-1])
	eachPass(func(square, barrier int) { // fills each square's list from its end, which leaves starts at its start
		m.starts[square]--
		m.near[m.starts[square]] = int32(barrier)
	})
}

func (m *Map) findSteps() {
	m.walled, m.doored = make([]uint8, len(m.starts)), make([]uint8, len(m.starts))
	for s := range m.Squares() {
		for direction, offset := range Directions {
			next := s.Plus(offset)
			if m.At(next) == Wall {
				m.walled[m.index(s)] |= 1 << direction
				continue
			}
			m.touching(Line(s.Centre(), next.Centre()), func(b *barrier) bool {
				if b.door == noDoor {
					m.walled[m.index(s)] |= 1 << direction
				} else {
					m.doored[m.index(s)] |= 1 << direction
				}
				return b.door == noDoor
			})
		}
	}
}

// touching visits the barriers that a line touches, some more than once, until visit returns true; and reports whether
// it did.
func (m *Map) touching(line Segment, visit func(*barrier) bool) bool {
	return len(m.barriers) > 0 && line.walk(m.Columns(), m.Rows(), func(s Square) bool {
		i := m.index(s)
		for _, near := range m.near[m.starts[i]:m.starts[i+1]] {
			if b := &m.barriers[near]; line.touches(&b.Segment) && visit(b) {
				return true
			}
		}
		return false
	})
}

// NearestDoor returns the index of the door nearest to a square, or -1 if there is none.
func (m *Map) NearestDoor(s Square) int {
	nearest, least := noDoor, math.MaxInt
	for i, door := range m.Doors {
		x, y := door.Middle().X-s.Centre().X, door.Middle().Y-s.Centre().Y
		if x*x+y*y < least {
			nearest, least = i, x*x+y*y
		}
	}
	return nearest
}

// Ground is a map as it stands in one fight.
type Ground struct {
	*Map
	// Changed has the doors, by index, that are no longer as the layout has them.
	Changed   map[int]DoorState
	Diagonals Diagonals
}

// Door returns how the door with some index stands.
func (g Ground) Door(i int) DoorState {
	if state, changed := g.Changed[i]; changed {
		return state
	}
	return g.Doors[i].State
}

// Distance returns the feet between two boxes, whatever is between them.
func (g Ground) Distance(a, b Box) int { return g.Diagonals.Distance(a, b) }

func (g Ground) blocks(b *barrier) bool { return b.door == noDoor || g.Door(b.door) != Open }

// blocked reports whether a line touches a wall, or a door that is not open.
func (g Ground) blocked(line Segment) bool { return g.touching(line, g.blocks) }

// Fits reports whether a box has room among the walls, with none of them running between its squares.
func (g Ground) Fits(b Box) bool {
	const east, south = 2, 4
	if b.Size == 1 {
		return g.At(b.Square) != Wall
	}
	if g.Bare() {
		return g.Holds(b.Square) && g.Holds(b.Square.Plus(Square{b.Size - 1, b.Size - 1}))
	}
	for s := range b.Squares() {
		if g.At(s) == Wall {
			return false
		}
		if s.X < b.Square.X+b.Size-1 && !g.canStep(s, east, nil) ||
			s.Y < b.Square.Y+b.Size-1 && !g.canStep(s, south, nil) {
			return false
		}
	}
	return true
}

// Squeezed returns the room that a box really takes: all of it where it fits, and else one size less, from the same
// corner.
func (g Ground) Squeezed(b Box) Box {
	if b.Size > 1 && !g.Fits(b) {
		b.Size--
	}
	return b
}

// canStep reports whether nothing bars the way from a square in one of the Directions. If opened is not nil, closed
// doors are no bar, and are added to it.
func (g Ground) canStep(from Square, direction int, opened *[]int) bool {
	i := g.index(from)
	if g.walled[i]&(1<<direction) != 0 {
		return false
	}
	if g.doored[i]&(1<<direction) == 0 {
		return true
	}
	return !g.touching(Line(from.Centre(), from.Plus(Directions[direction]).Centre()), func(b *barrier) bool {
		if opened == nil || b.door == noDoor || g.Door(b.door) != Closed {
			return g.blocks(b)
		}
		if !slices.Contains(*opened, b.door) {
			*opened = append(*opened, b.door)
		}
		return false
	})
}

// Outwards yields every square once: those given, then those that can be stepped to from them, the nearest first, and
// then those behind walls and doors in the same way.
func (g Ground) Outwards(from []Square) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		var visited Squares
		for queue, walled := slices.Clone(from), []Square(nil); len(queue) > 0; {
			s := queue[0]
			queue = queue[1:]
			if g.Holds(s) && !visited.Has(s) {
				if !yield(s) {
					return
				}
				visited.Add(s)
				for _, direction := range [...]int{0, 4, 2, 6, 1, 3, 5, 7} { // a rank forms before a file
					if g.At(s) != Wall && g.canStep(s, direction, nil) {
						queue = append(queue, s.Plus(Directions[direction]))
					} else {
						walled = append(walled, s.Plus(Directions[direction]))
					}
				}
			}
			if len(queue) == 0 && len(walled) > 0 {
				queue, walled = walled[:1:1], walled[1:]
			}
		}
	}
}
