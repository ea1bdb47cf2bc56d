package grid

import "slices"

// Shape is the form of an area.
type Shape string

// The shapes. An aura is all that is within some distance of its source. A curtain is a spell's wall, no longer
// than its size. A ring is one that stands just outside a cylinder of its size.
const (
	Sphere   Shape = "sphere"
	Cylinder Shape = "cylinder"
	Cone     Shape = "cone"
	Ray      Shape = "line"
	Cube     Shape = "cube"
	Aura     Shape = "aura"
	Curtain  Shape = "wall"
	Ring     Shape = "ring"
)

// Shapes lists them.
var Shapes = []Shape{Sphere, Cylinder, Cone, Ray, Cube, Aura, Curtain, Ring}

// Template is an area that has yet to be placed.
type Template struct {
	Shape Shape `json:"shape"`
	// Size is a radius, a length or a side, in feet.
	Size int `json:"size"`
	// Width is a line's or a curtain's, in feet, which is 5 at least. Height is a cylinder's, a wall's or a flat
	// cube's; 0 is no limit.
	Width  int `json:"width,omitzero"`
	Height int `json:"height,omitzero"`
	// Spreads has it go round corners.
	Spreads bool `json:"spreads,omitzero"`
	// Barred says that attacks and spells pass through its sides, even where bodies cannot.
	Barred bool `json:"barred,omitzero"`
}

// IsWall reports whether it is a curtain or a ring.
func (t Template) IsWall() bool { return t.Shape == Curtain || t.Shape == Ring }

// Area is a template in its place.
type Area struct {
	Template
	// At is what a cone, a line or a cube with a Source points towards. A sphere or a cylinder is centred on its top
	// left corner, and a cube with no Source has it as its top left square.
	At Position `json:"at"`
	// Source is whom it comes out of, or the zero Box. A cone, a line and an aura need one.
	Source Box `json:"source,omitzero"`
	// End is the last square of a curtain, whose first is At.
	End Square `json:"end,omitzero"`
}

// Region is an area worked out on some ground.
type Region struct {
	Area
	ground Ground
	// origin is where walls are judged from, apex where the shape is measured from, and aim its direction in squares.
	origin    Point
	apex, aim vector
	cube      Box
	// spread has the squares that an area which goes round corners gets to.
	spread Squares
	// fringe, if there is one, takes the place of the shape.
	fringe []Square
}

// Region works an area out.
func (g Ground) Region(a Area) *Region {
	r := new(Region)
	start := r.outline(g, a)
	if a.Spreads && g.Holds(start) && !g.Bare() {
		r.spread = r.spreadFrom(start, nil)
	}
	return r
}

// Sketch makes it the region of an area as if that went round no corner, which is far quicker to work out.
func (r *Region) Sketch(g Ground, a Area) { r.outline(g, a) }

// outline sets all but the spread, and returns the square that this would start from.
func (r *Region) outline(g Ground, a Area) Square {
	*r = Region{Area: a, ground: g, origin: a.At.Square.innerCorners()[0]}
	r.apex = vector{a.At.Square.X * Unit, a.At.Square.Y * Unit, a.At.Level*Unit + half}
	r.cube = Box{a.At, max(1, a.Size/Feet)}
	start := a.At.Square
	if a.Source.Size > 0 {
		from := a.Source.nearest(a.At)
		start, r.origin, r.apex = from.Square, from.Square.Centre(), Box{from, 1}.centre()
		r.aim = Box{a.At, 1}.centre().minus(r.apex).shrunk(Unit)
		r.cube.Position = r.adjoining(from)
	}
	if a.Shape == Curtain {
		r.origin, r.apex = start.Centre(), Box{a.At, 1}.centre()
		r.aim = vector{a.End.X - start.X, a.End.Y - start.Y, 0}
	}
	return start
}

// nearest returns the part of a box that is nearest to a position.
func (b Box) nearest(to Position) Position {
	within := func(n, least int) int { return min(max(n, least), least+b.Size-1) }
	return Position{Square{within(to.Square.X, b.Square.X), within(to.Square.Y, b.Square.Y)}, within(to.Level, b.Level)}
}

// adjoining returns where a cube stands that touches a square: square to one side of it, or at a corner if the aim is
// diagonal.
func (r *Region) adjoining(from Position) Position {
	offset := func(along, across int) int {
		switch {
		case 2*along*along <= across*across:
			return -(r.cube.Size - 1) / 2
		case along > 0:
			return 1
		}
		return -r.cube.Size
	}
	return Position{from.Square.Plus(Square{offset(r.aim.x, r.aim.y), offset(r.aim.y, r.aim.x)}), from.Level}
}

// Origin returns where the area comes from: its source, or else its middle.
func (r *Region) Origin() Box {
	switch {
	case r.Source.Size > 0:
		return r.Source
	case r.Shape == Cube:
		return Box{Position{r.At.Square.Plus(Square{r.cube.Size / 2, r.cube.Size / 2}), r.At.Level}, 1}
	}
	return Box{r.At, 1}
}

// Round returns the squares that the area gets to by going round corners, where some more squares stand in its way.
func (r *Region) Round(blocked Squares) Squares { return r.spreadFrom(r.Origin().Square, blocked) }

func (r *Region) spreadFrom(start Square, blocked Squares) (spread Squares) {
	spread.Add(start)
	for queue := []Square{start}; len(queue) > 0; queue = queue[1:] {
		for direction, offset := range Directions {
			next := queue[0].Plus(offset)
			inside := r.encloses(Position{next, r.apex.z / Unit})
			if inside && !spread.Has(next) && !blocked.Has(next) && r.ground.canStep(queue[0], direction, nil) {
				spread.Add(next)
				queue = append(queue, next)
			}
		}
	}
	return spread
}

// encloses reports whether a square's centre is inside the shape or on its edge, walls aside.
func (r *Region) encloses(p Position) bool {
	box := Box{p, 1}
	offset, size := box.centre().minus(r.apex), r.Size*Unit/Feet
	if r.Height > 0 && p.Height() >= r.At.Height()+r.Height {
		return false
	}
	if r.fringe != nil {
		return slices.Contains(r.fringe, p.Square)
	}
	switch r.Shape {
	case Curtain:
		return r.alongCurtain(p.Square)
	case Ring:
		x, y := max(offset.x, -offset.x), max(offset.y, -offset.y)
		nearX, nearY := max(half, x-Unit), max(half, y-Unit) // of its neighbours, the nearest to the middle
		return x*x+y*y > size*size && nearX*nearX+nearY*nearY <= size*size
	case Sphere:
		return offset.dot(offset) <= size*size
	case Cylinder:
		return offset.x*offset.x+offset.y*offset.y <= size*size
	case Cube:
		return box.Overlaps(r.cube)
	case Aura:
		return r.ground.Distance(r.Source, box) <= r.Size
	case Cone, Ray:
		return r.alongAim(offset.shrunk(Unit))
	}
	return false
}

// alongCurtain reports whether a square is one of those that are stepped on, from a curtain's start to its end.
// A diagonal step takes a corner with it, so that nothing slips through.
func (r *Region) alongCurtain(s Square) bool {
	x, y := s.X-r.At.Square.X, s.Y-r.At.Square.Y
	steps := max(r.aim.x, -r.aim.x, r.aim.y, -r.aim.y)
	if r.Width > Feet && steps > 0 {
		return r.inBand(vector{x, y, 0})
	}
	after := func(n, part int) int { return (2*n*part + sign(part)*steps) / (2 * steps) }
	near := max(x, -x, y, -y)
	for n := max(1, near); n <= min(near+1, steps, r.Size/Feet-1); n++ {
		if x == after(n, r.aim.x) && (y == after(n, r.aim.y) || y == after(n-1, r.aim.y) && x != after(n-1, r.aim.x)) {
			return true
		}
	}
	return near == 0
}

// inBand judges a thick curtain, given an offset in squares. It lies to both sides of the line between its ends.
func (r *Region) inBand(offset vector) bool {
	scale, along, across := r.aim.dot(r.aim), offset.dot(r.aim), r.aim.x*offset.y-r.aim.y*offset.x
	length, width := r.Size/Feet-1, r.Width/Feet
	if width%2 == 0 {
		width += sign(across)
	}
	return along >= 0 && along <= scale && along*along <= length*length*scale && 4*across*across < width*width*scale
}

// Side tells the two sides of a wall apart, as 1 and -1. The inside of a ring is 1, and so is a curtain's own line.
func (r *Region) Side(s Square) int {
	offset, radius := BoxAt(s).centre().minus(r.apex), r.Size*Unit/Feet
	if r.Shape == Ring && offset.x*offset.x+offset.y*offset.y > radius*radius ||
		r.Shape != Ring && r.aim.x*offset.y < r.aim.y*offset.x {
		return -1
	}
	return 1
}

// Across returns the step that crosses a curtain most squarely, away from the side that a square is on.
func (r *Region) Across(from Square) Square {
	part := func(along, other int) int {
		if 2*along*along <= other*other {
			return 0
		}
		return sign(along) * r.Side(from)
	}
	return Square{part(r.aim.y, r.aim.x), -part(r.aim.x, r.aim.y)}
}

// Margin returns the region that lies within so many feet of a wall: on one Side of it or, with 0, on both.
func (r *Region) Margin(feet, side int) *Region {
	beside, n, squares := *r, feet/Feet, r.Squares()
	beside.fringe = []Square{}
	var taken Squares
	for _, s := range squares {
		taken.Add(s)
	}
	for _, own := range squares {
		for s := range Between(own.Plus(Square{-n, -n}), own.Plus(Square{n, n})) {
			if taken.Has(s) || r.ground.At(s) == Wall || side != 0 && r.Side(s) != side {
				continue
			}
			near := r.ground.Distance(BoxAt(own), BoxAt(s)) <= feet
			if near && !r.ground.blocked(Line(own.Centre(), s.Centre())) {
				taken.Add(s)
				beside.fringe = append(beside.fringe, s)
			}
		}
	}
	return &beside
}

// Through returns the ends of a row of up to so many squares that has one in its middle, and runs in one of the
// Directions both ways, as far as the walls allow.
func (g Ground) Through(middle, direction Square, squares int) (first, last Square) {
	run := func(step Square, most int) Square {
		end := middle
		for ; most > 0 && g.At(end.Plus(step)) != Wall &&
			!g.blocked(Line(end.Centre(), end.Plus(step).Centre())); most-- {
			end = end.Plus(step)
		}
		return end
	}
	return run(Square{-direction.X, -direction.Y}, (squares-1)/2), run(direction, squares/2)
}

// alongAim judges a cone or a line, given an offset in squares. Lengths are squared and scaled by the aim's, to stay
// whole.
func (r *Region) alongAim(offset vector) bool {
	scale, along := r.aim.dot(r.aim), offset.dot(r.aim)
	if along <= 0 || along*along*Feet*Feet > r.Size*r.Size*scale {
		return false
	}
	across := offset.dot(offset)*scale - along*along
	if r.Shape == Cone {
		return 4*across <= along*along
	}
	width := max(1, r.Width/Feet)
	if width%2 == 0 { // lines side by side leave one more on the right than on the left
		width += sign(r.aim.x*offset.y - r.aim.y*offset.x)
	}
	return 4*across <= width*width*scale
}

// Covers reports whether the area reaches a position.
func (r *Region) Covers(p Position) bool {
	if !r.encloses(p) || r.ground.At(p.Square) == Wall {
		return false
	}
	if r.spread.Has(p.Square) || r.fringe != nil {
		return true
	}
	if r.Shape == Aura {
		return r.ground.InSight(r.Source, Box{p, 1})
	}
	return !r.ground.blocked(Line(r.origin, p.Square.Centre()))
}

// Catches reports whether the area reaches any part of a box.
func (r *Region) Catches(b Box) bool {
	if b.Size == 1 {
		return r.Covers(b.Position)
	}
	if r.Shape == Aura && r.ground.Distance(r.Source, b) > r.Size {
		return false
	}
	for s := range b.Squares() {
		for level := b.Level; level < b.Level+b.Size; level++ {
			if r.Covers(Position{s, level}) {
				return true
			}
		}
	}
	return false
}

// Encloses reports whether the area would reach any part of a box, were there no walls.
func (r *Region) Encloses(b Box) bool {
	for i := range b.Size * b.Size * b.Size {
		offset := Square{i % b.Size, i / b.Size % b.Size}
		if r.encloses(Position{b.Square.Plus(offset), b.Level + i/b.Size/b.Size}) {
			return true
		}
	}
	return false
}

// Squares returns those that the area reaches on the ground, or at its origin's height.
func (r *Region) Squares() (all []Square) {
	if r.fringe != nil {
		return r.fringe
	}
	centre, radius := Square{r.apex.x / Unit, r.apex.y / Unit}, (r.Size*3/2+r.Width)/Feet+r.Source.Size+1
	topLeft := Square{max(0, centre.X-radius), max(0, centre.Y-radius)}
	bottomRight := Square{min(r.ground.Columns()-1, centre.X+radius), min(r.ground.Rows()-1, centre.Y+radius)}
	for s := range Between(topLeft, bottomRight) {
		if r.Covers(Position{Square: s}) || r.apex.z > Unit && r.Covers(Position{s, r.apex.z / Unit}) {
			all = append(all, s)
		}
	}
	return all
}
