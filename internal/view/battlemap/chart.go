package battlemap

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gambeson/internal/grid"
)

// sides are the steps to the squares that share an edge with one, clockwise from the one above.
var sides = [4]grid.Square{grid.Directions[0], grid.Directions[2], grid.Directions[4], grid.Directions[6]}

// chart fills in the terrain, walls and doors of a scene's window.
func (v *survey) chart(s *Scene) {
	c := charting{survey: v, window: s.Window, screened: map[grid.Point]bool{}}
	for _, wall := range v.Walls {
		s.Walls = c.appendPieces(s.Walls, wall)
	}
	var filling []grid.Door
	for i, door := range v.Doors {
		door.State = v.doorState(i)
		switch {
		case door.Fills && door.State == grid.Secret && !v.gm:
			c.disguised.Add(squareOf(door))
		case door.Fills:
			c.doorways.Add(squareOf(door))
			filling = append(filling, door)
		case door.State == grid.Secret && !v.gm:
			s.Walls = c.appendPieces(s.Walls, door.Span)
		case c.appendPieces(nil, door.Span) != nil:
			s.Doors = append(s.Doors, door)
		}
	}
	slices.SortFunc(s.Walls, func(a, b grid.Segment) int { return slices.Compare(a[:], b[:]) })
	s.Walls = slices.Compact(s.Walls)
	for square := range grid.Between(s.Corners()) {
		s.Terrain = append(s.Terrain, c.terrain(square))
	}
	for _, door := range filling {
		if s.at(squareOf(door)) == grid.Doorway {
			s.Doors = append(s.Doors, s.hung(door))
		}
	}
}

// doorState keeps from players that a door is locked, which they learn by trying it.
func (v *survey) doorState(i int) grid.DoorState {
	if v.Door(i) == grid.Locked && !v.gm {
		return grid.Closed
	}
	return v.Door(i)
}

func squareOf(door grid.Door) grid.Square {
	return grid.Square{X: door.Middle().X / grid.Unit, Y: door.Middle().Y / grid.Unit}
}

// hung returns a door that fills a square as a thin one, across the way through it.
func (s *Scene) hung(door grid.Door) grid.Door {
	square, middle := squareOf(door), door.Middle()
	walls := func(one, other grid.Square) (n int) {
		for _, side := range []grid.Square{one, other} {
			if t := s.at(square.Plus(side)); t == grid.Wall || t == grid.Doorway {
				n++
			}
		}
		return n
	}
	span := grid.Segment{door.Span[0], middle.Y, door.Span[2], middle.Y}
	if walls(sides[0], sides[2]) > walls(sides[1], sides[3]) {
		span = grid.Segment{middle.X, door.Span[1], middle.X, door.Span[3]}
	}
	return grid.Door{Span: span, State: door.State}
}

// charting is a survey at work on one window.
type charting struct {
	*survey
	window image.Rectangle
	// doorways are the squares that a door fills, and disguised those where it passes for wall.
	doorways, disguised grid.Squares
	// screened has the middle of each piece of thin wall, which hides what is behind it.
	screened map[grid.Point]bool
}

// appendPieces adds the parts of a wall that lie in known squares of the window, or along their edges.
func (c *charting) appendPieces(pieces []grid.Segment, wall grid.Segment) []grid.Segment {
	near := image.Rect(wall[0]/grid.Unit, wall[1]/grid.Unit, wall[2]/grid.Unit, wall[3]/grid.Unit)
	near = near.Inset(-1).Intersect(c.window)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			square := grid.Square{X: x, Y: y}
			if piece, inside := clip(wall, square); inside && c.knows(square) {
				pieces = append(pieces, piece)
				c.screened[grid.Door{Span: piece}.Middle()] = true
			}
		}
	}
	return pieces
}

// clip returns the part of a segment that is in a square or on its edge, from left to right, if it has any length.
func clip(s grid.Segment, square grid.Square) (piece grid.Segment, inside bool) {
	if cmp.Or(s[0]-s[2], s[1]-s[3]) > 0 {
		s = grid.Segment{s[2], s[3], s[0], s[1]}
	}
	enters, leaves := 0.0, 1.0
	for axis, least := range [2]int{square.Corner().X, square.Corner().Y} {
		from, run := s[axis], s[axis+2]-s[axis]
		if run == 0 && (from < least || from > least+grid.Unit) {
			return piece, false
		}
		if run != 0 {
			one, other := float64(least-from)/float64(run), float64(least+grid.Unit-from)/float64(run)
			enters, leaves = max(enters, min(one, other)), min(leaves, max(one, other))
		}
	}
	at := func(axis int, t float64) int { return s[axis] + int(math.Round(t*float64(s[axis+2]-s[axis]))) }
	return grid.Segment{at(0, enters), at(1, enters), at(0, leaves), at(1, leaves)}, enters < leaves
}

// terrain returns what a square looks like. The corner of a room looks like wall, whatever is really there.
func (c *charting) terrain(s grid.Square) grid.Terrain {
	if t := c.face(s); t != unexplored {
		return t
	}
	for i, side := range sides {
		next := sides[(i+1)%len(sides)]
		between := c.face(s.Plus(side)) != unexplored && c.face(s.Plus(next)) != unexplored
		walled := !c.knows(s.Plus(side)) && !c.knows(s.Plus(next))
		if c.knows(s.Plus(side).Plus(next)) && between && walled {
			return grid.Wall
		}
	}
	return unexplored
}

// face returns the terrain of a square that is known, or that is solid and shows a side to one that is.
func (c *charting) face(s grid.Square) grid.Terrain {
	t := c.At(s)
	switch {
	case c.disguised.Has(s):
		t = grid.Wall
	case c.doorways.Has(s):
		t = grid.Doorway
	case t == grid.Doorway, t == grid.PartyStart, t == grid.MonsterStart:
		t = grid.Floor
	}
	if c.knows(s) {
		return t
	}
	if t != grid.Wall && t != grid.Doorway {
		return unexplored
	}
	for _, side := range sides {
		edge := grid.Door{Span: grid.Line(s.Centre(), s.Plus(side).Centre())}.Middle()
		if c.knows(s.Plus(side)) && !c.screened[edge] {
			return t
		}
	}
	return unexplored
}
