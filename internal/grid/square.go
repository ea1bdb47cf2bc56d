// Package grid is the geometry of a battle map: distance, paths, sight, cover, flanking and areas.
//
// It is pure, and knows no creature: only the boxes that they fill. Points are in whole hundredths of a square, so
// every answer is exact. A wall is a line segment, and to touch one is to be blocked by it.
package grid

import (
	"iter"
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/refusal"
)

// Feet is the width of a square.
const Feet = 5

// Square is a place on a map. The top left one, A1, is the zero Square.
type Square struct{ X, Y int }

// ColumnName returns "A" for column 0, and "AA" for column 26.
func ColumnName(x int) string {
	letter := string(rune('A' + x%26))
	if x < 26 {
		return letter
	}
	return ColumnName(x/26-1) + letter
}

func (s Square) String() string { return ColumnName(s.X) + strconv.Itoa(s.Y+1) }

var squareText = regexp.MustCompile(`^([A-Z]{1,2}) ?([1-9]\d{0,2})$`)

// ParseSquare reads "C4" or "c4", and reports whether the text is a square.
func ParseSquare(text string) (Square, bool) {
	match := squareText.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text)))
	if match == nil {
		return Square{}, false
	}
	column := 0
	for _, letter := range match[1] {
		column = column*26 + int(letter-'A') + 1
	}
	row, _ := strconv.Atoi(match[2]) // three digits
	return Square{column - 1, row - 1}, true
}

// MarshalText writes "C4".
func (s Square) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "C4".
func (s *Square) UnmarshalText(text []byte) error {
	square, ok := ParseSquare(string(text))
	if !ok {
		return refusal.Newf("“%s” is not a square. Write its column and its row, like `C4`.", string(text))
	}
	*s = square
	return nil
}

// Plus returns the square that is so many columns and rows away.
func (s Square) Plus(offset Square) Square { return Square{s.X + offset.X, s.Y + offset.Y} }

// Directions are the steps to a square's neighbours, clockwise from the one above.
var Directions = [8]Square{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

// Between yields the squares of the rectangle that has a and b as opposite corners.
func Between(a, b Square) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for y := min(a.Y, b.Y); y <= max(a.Y, b.Y); y++ {
			for x := min(a.X, b.X); x <= max(a.X, b.X); x++ {
				if !yield(Square{x, y}) {
					return
				}
			}
		}
	}
}

// Position is a square, and how many squares above the ground.
type Position struct {
	Square Square `json:"square"`
	Level  int    `json:"level,omitzero"`
}

// Height returns the feet above the ground.
func (p Position) Height() int { return p.Level * Feet }

// Box is the cube of squares that a creature fills. Its Position is that of its top left, lowest square.
type Box struct {
	Position
	// Size is its width in squares, at least 1.
	Size int
}

// BoxAt returns the box of one square on the ground.
func BoxAt(s Square) Box { return Box{Position{Square: s}, 1} }

// Squares yields the squares that the box stands over.
func (b Box) Squares() iter.Seq[Square] {
	return Between(b.Square, b.Square.Plus(Square{b.Size - 1, b.Size - 1}))
}

// Overlaps reports whether two boxes share any room.
func (b Box) Overlaps(other Box) bool {
	return b.Square.X < other.Square.X+other.Size && other.Square.X < b.Square.X+b.Size &&
		b.Square.Y < other.Square.Y+other.Size && other.Square.Y < b.Square.Y+b.Size &&
		b.Level < other.Level+other.Size && other.Level < b.Level+b.Size
}

// Within reports whether two boxes are no more than so many feet apart, with every diagonal counted as 5.
func (b Box) Within(other Box, feet int) bool {
	steps := feet / Feet
	return b.Square.X-steps < other.Square.X+other.Size && other.Square.X-steps < b.Square.X+b.Size &&
		b.Square.Y-steps < other.Square.Y+other.Size && other.Square.Y-steps < b.Square.Y+b.Size &&
		b.Level-steps < other.Level+other.Size && other.Level-steps < b.Level+b.Size
}

// gaps returns the steps that part two boxes along each axis. Neighbours are one step apart.
func (b Box) gaps(other Box) (x, y, z int) {
	x, y, z = other.Square.X-b.Square.X, other.Square.Y-b.Square.Y, other.Level-b.Level
	return max(0, x-b.Size+1, 1-other.Size-x), max(0, y-b.Size+1, 1-other.Size-y), max(0, z-b.Size+1, 1-other.Size-z)
}

// Diagonals says what a diagonal step counts as.
type Diagonals uint8

// Every diagonal is 5 ft, or every second one is 10.
const (
	EvenDiagonals Diagonals = iota
	AlternateDiagonals
)

// Distance returns the feet between two boxes, by the fewest steps. Neighbours are 5 ft apart.
func (d Diagonals) Distance(a, b Box) int {
	x, y, z := a.gaps(b)
	steps := max(x, y, z)
	if d == AlternateDiagonals {
		diagonal := x + y + z - steps - min(x, y, z)
		steps += diagonal / 2
	}
	return steps * Feet
}

// Flanks reports whether the angle at the target's centre, between the centres of two others, is over 135°.
func Flanks(target, one, other Box) bool {
	u, v := one.centre().minus(target.centre()), other.centre().minus(target.centre())
	u, v = u.shrunk(half), v.shrunk(half) // centres are whole half squares apart, and the products stay small
	dot := u.dot(v)
	return dot < 0 && 2*dot*dot > u.dot(u)*v.dot(v)
}

func (b Box) centre() vector {
	middle := b.Size * half
	return vector{b.Square.X*Unit + middle, b.Square.Y*Unit + middle, b.Level*Unit + middle}
}

// vector is a point or a direction with height.
type vector struct{ x, y, z int }

func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y, v.z - w.z} }
func (v vector) shrunk(by int) vector  { return vector{v.x / by, v.y / by, v.z / by} }
func (v vector) dot(w vector) int      { return v.x*w.x + v.y*w.y + v.z*w.z }
