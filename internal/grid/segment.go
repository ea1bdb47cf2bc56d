package grid

// Unit is the width of a square, in the hundredths that points are measured in.
const (
	Unit = 100
	half = Unit / 2
)

// Point is a place in hundredths of a square, from the map's top left corner.
type Point struct{ X, Y int }

// Corner returns a square's top left corner.
func (s Square) Corner() Point { return Point{s.X * Unit, s.Y * Unit} }

// Centre returns a square's centre.
func (s Square) Centre() Point { return Point{s.X*Unit + half, s.Y*Unit + half} }

// innerCorners returns a square's corners, each pulled a hundredth inwards.
func (s Square) innerCorners() [4]Point {
	left, top := s.X*Unit+1, s.Y*Unit+1
	right, bottom := left+Unit-2, top+Unit-2
	return [4]Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}}
}

// Segment is a straight line, stored as the X and Y of one end and then of the other.
type Segment [4]int

// Line returns the segment between two points.
func Line(from, to Point) Segment { return Segment{from.X, from.Y, to.X, to.Y} }

// Ends returns the segment's two ends.
func (s Segment) Ends() (from, to Point) { return Point{s[0], s[1]}, Point{s[2], s[3]} }

// side is above 0 for a point on one side of the segment's line, below 0 on the other, and 0 on the line.
func (s *Segment) side(x, y int) int { return (s[2]-s[0])*(y-s[1]) - (s[3]-s[1])*(x-s[0]) }

// straddles reports whether the other's ends are not both on one side of the segment's line.
func (s *Segment) straddles(other *Segment) bool {
	a, b := s.side(other[0], other[1]), s.side(other[2], other[3])
	return int64(a)*int64(b) <= 0
}

// boundsMeet reports whether the rectangles that two segments span have any point in common.
func (s *Segment) boundsMeet(other *Segment) bool {
	return min(s[0], s[2]) <= max(other[0], other[2]) && min(other[0], other[2]) <= max(s[0], s[2]) &&
		min(s[1], s[3]) <= max(other[1], other[3]) && min(other[1], other[3]) <= max(s[1], s[3])
}

// touches reports whether two segments have any point in common.
func (s *Segment) touches(other *Segment) bool {
	return s.straddles(other) && other.straddles(s) && s.boundsMeet(other)
}

// touchesBox reports whether the segment has any point in the squares under a box, or on their edge.
func (s Segment) touchesBox(b Box) bool {
	left, top := b.Square.X*Unit, b.Square.Y*Unit
	right, bottom := left+b.Size*Unit, top+b.Size*Unit
	if max(s[0], s[2]) < left || min(s[0], s[2]) > right || max(s[1], s[3]) < top || min(s[1], s[3]) > bottom {
		return false
	}
	// Its line passes through the box if that is no further from the box's centre than a corner is.
	x, y, radius := s[2]-s[0], s[3]-s[1], b.Size*half
	off := x*(top+radius-s[1]) - y*(left+radius-s[0])
	return max(off, -off) <= radius*(max(x, -x)+max(y, -y))
}

func (s Segment) touchesAny(boxes []Box) bool {
	for i := range boxes {
		if s.touchesBox(boxes[i]) {
			return true
		}
	}
	return false
}

// edges returns the four sides of a square, in the order of Directions 0, 2, 4 and 6.
func (s Square) edges() [4]Segment {
	left, top := s.X*Unit, s.Y*Unit
	right, bottom := left+Unit, top+Unit
	return [4]Segment{
		{left, top, right, top}, {right, top, right, bottom}, {left, bottom, right, bottom}, {left, top, left, bottom},
	}
}

// walk visits each square of a map that holds a point of the segment, from its first end, and a few beside those.
// It stops when visit returns true, and reports whether it did.
func (s Segment) walk(columns, rows int, visit func(Square) bool) bool {
	left, right := min(s[0], s[2]), max(s[0], s[2])
	firstColumn, lastColumn := squareOf(s[0], columns), squareOf(s[2], columns)
	for x := firstColumn; ; x += sign(lastColumn - x) {
		enters, leaves := s[1], s[3]
		if left != right {
			enters, leaves = s.yAt(max(left, x*Unit)), s.yAt(min(right, (x+1)*Unit))
		}
		firstRow := squareOf(min(enters, leaves)-1, rows) // a hundredth either way makes up for yAt's rounding
		lastRow := squareOf(max(enters, leaves)+1, rows)
		if s[1] > s[3] {
			firstRow, lastRow = lastRow, firstRow
		}
		for y := firstRow; ; y += sign(lastRow - y) {
			if visit(Square{x, y}) {
				return true
			}
			if y == lastRow {
				break
			}
		}
		if x == lastColumn {
			return false
		}
	}
}

// yAt divides in 32 bits, which hold the square of a map's side and are far quicker.
func (s *Segment) yAt(x int) int { return s[1] + int(int32((x-s[0])*(s[3]-s[1]))/int32(s[2]-s[0])) }

// squareOf returns the column or the row that holds a coordinate, or the nearest of those that there are.
func squareOf(coordinate, count int) int { return min(max(0, coordinate/Unit), count-1) }

func sign(n int) int { return min(max(n, -1), 1) }
