package grid

// Cover is how much of a target is behind something.
type Cover uint8

// The degrees of cover, from the least.
const (
	NoCover Cover = iota
	HalfCover
	ThreeQuartersCover
	TotalCover
)

// coverByLines is what so many of the four lines to a square give, if they touch a wall.
var coverByLines = [5]Cover{NoCover, HalfCover, HalfCover, ThreeQuartersCover, TotalCover}

// Cover returns what a target has against an attacker, who takes the best corner of its own and square of the target's.
// others are the third creatures that are on their feet.
func (g Ground) Cover(attacker, target Box, others []Box) Cover {
	var screens []Box
	if g.Distance(attacker, target) > Feet {
		screens = g.screens(make([]Box, 0, 8), attacker, target, others)
	}
	if len(screens) == 0 && g.Bare() {
		return NoCover
	}
	best := TotalCover
	for own := range attacker.Squares() {
		for _, eye := range own.innerCorners() {
			best = min(best, g.coverFrom(eye, target, screens))
			if best == NoCover {
				return best
			}
		}
	}
	return best
}

// CoverFrom returns what a target has against an area, from its origin.
func (g Ground) CoverFrom(area Area, target Box, others []Box) Cover {
	if area.Source.Size > 0 {
		return g.Cover(area.Source, target, others)
	}
	origin := Box{area.At, 1}
	var screens []Box
	if g.Distance(origin, target) > Feet {
		screens = g.screens(nil, origin, target, others)
	}
	return g.coverFrom(area.At.Square.innerCorners()[0], target, screens)
}

// screens appends the creatures and cover squares that could count between two boxes. They must be level with the
// target.
func (g Ground) screens(screens []Box, attacker, target Box, others []Box) []Box {
	topLeft := Square{min(attacker.Square.X, target.Square.X), min(attacker.Square.Y, target.Square.Y)}
	bottomRight := Square{
		max(attacker.Square.X+attacker.Size, target.Square.X+target.Size) - 1,
		max(attacker.Square.Y+attacker.Size, target.Square.Y+target.Size) - 1,
	}
	from, to := attacker.centre(), target.centre()
	line := Line(Point{from.x, from.y}, Point{to.x, to.y})
	x, y := to.x-from.x, to.y-from.y
	slant, widest := (max(x, -x)+max(y, -y))*half, max(attacker.Size, target.Size)
	// Every line between the two lies in the band that the wider would sweep along the line between their centres.
	inBand := func(b Box) bool {
		centre := b.centre()
		off := line.side(centre.x, centre.y)
		return max(off, -off) <= (widest+b.Size)*slant
	}
	for _, other := range others {
		between := other.Square.X <= bottomRight.X && other.Square.X+other.Size > topLeft.X &&
			other.Square.Y <= bottomRight.Y && other.Square.Y+other.Size > topLeft.Y
		if _, _, rise := other.gaps(target); between && rise == 0 && inBand(other) {
			screens = append(screens, other)
		}
	}
	if target.Level > 0 || !g.screened {
		return screens
	}
	for y := max(0, topLeft.Y); y <= min(bottomRight.Y, g.Rows()-1); y++ {
		row := g.Terrain[y]
		for x := max(0, topLeft.X); x <= min(bottomRight.X, len(row)-1); x++ {
			if Terrain(row[x]) != LowCover {
				continue
			}
			if box := BoxAt(Square{x, y}); inBand(box) && !box.Within(attacker, Feet) && !box.Overlaps(target) {
				screens = append(screens, box)
			}
		}
	}
	return screens
}

func (g Ground) coverFrom(eye Point, target Box, screens []Box) Cover {
	best := TotalCover
	for s := range target.Squares() {
		walled, screened := 0, 0
		for _, corner := range s.innerCorners() {
			line := Line(eye, corner)
			if len(g.barriers) > 0 && g.blocked(line) {
				walled++
			} else if screened < 2 && line.touchesAny(screens) {
				screened++
			}
		}
		if walled == 0 && screened >= 2 {
			best = min(best, HalfCover)
		} else {
			best = min(best, coverByLines[walled])
		}
		if best == NoCover {
			break
		}
	}
	return best
}

// Lookout answers what can be seen from one box. It is for one goroutine.
type Lookout struct {
	ground Ground
	eyes   []eye
	murk   Squares
}

// eye is a corner to look from, with what last blocked its view: the next square is most often behind that too.
type eye struct {
	Point
	last shadow
	// shadows has the same for each bearing, while all of a map is looked over.
	shadows *[bearings]shadow
}

// shadow is the barriers of one square, as a part of Map.near, and the one of them that last blocked a line.
type shadow struct{ first, end, likeliest int32 }

const bearings = 512

// bearing sorts lines by their direction. It only chooses which barrier is tried first, so it need not be exact.
func bearing(from, to Point) int {
	x, y := int32(to.X-from.X), int32(to.Y-from.Y)
	quarter := y * (bearings / 4) / (max(x, -x) + max(y, -y) + 1)
	if x < 0 {
		quarter = bearings/2 - quarter
	}
	return int(quarter) & (bearings - 1)
}

// Lookout returns the view from a box. Nothing is seen in or through the squares of murk.
func (g Ground) Lookout(from Box, murk Squares) *Lookout {
	l := &Lookout{ground: g, murk: murk}
	for s := range from.Squares() {
		for _, corner := range s.innerCorners() {
			l.eyes = append(l.eyes, eye{Point: corner})
		}
	}
	return l
}

// Sees reports whether a box lacks total cover, along a line that is clear of murk.
func (l *Lookout) Sees(target Box) bool {
	for s := range target.Squares() {
		if l.sees(s) {
			return true
		}
	}
	return false
}

func (l *Lookout) sees(s Square) bool {
	corners := s.innerCorners()
	for i := range l.eyes {
		for n := range corners {
			if l.clear(&l.eyes[i], corners[n]) {
				return true
			}
		}
	}
	return false
}

// hides reports whether any of a shadow's barriers blocks a line.
func (g *Ground) hides(s *shadow, line *Segment) bool {
	for _, i := range g.near[s.first:s.end] {
		if b := &g.barriers[i]; line.touches(&b.Segment) && g.blocks(b) {
			s.likeliest = i
			return true
		}
	}
	return false
}

func (l *Lookout) clear(e *eye, to Point) bool {
	g, line, known := &l.ground, Line(e.Point, to), &e.last
	if e.shadows != nil {
		known = &e.shadows[bearing(e.Point, to)]
	}
	if known.end > 0 && (line.touches(&g.barriers[known.likeliest].Segment) || g.hides(known, &line)) {
		return false
	}
	if known != &e.last && g.hides(&e.last, &line) {
		*known = e.last
		return false
	}
	blocked := len(g.barriers) > 0 && line.walk(g.columns, g.rows, func(s Square) bool {
		i := g.index(s)
		here := shadow{first: g.starts[i], end: g.starts[i+1]}
		if here.first == here.end || !g.hides(&here, &line) {
			return false
		}
		e.last, *known = here, here
		return true
	})
	if blocked || len(l.murk) == 0 {
		return !blocked
	}
	return !line.walk(l.ground.Columns(), l.ground.Rows(), func(s Square) bool {
		return l.murk.Has(s) && line.touchesBox(BoxAt(s))
	})
}

// Explore adds to seen the squares that are in sight. A wall square never is: only its face.
func (l *Lookout) Explore(seen *Squares) {
	const small = 400 // squares, which take less time to look over than shadows do to make
	for i := 0; i < len(l.eyes) && l.ground.Columns()*l.ground.Rows() > small; i++ {
		l.eyes[i].shadows = new([bearings]shadow)
	}
	for s := range l.ground.Squares() {
		if !seen.Has(s) && l.ground.At(s) != Wall && l.sees(s) {
			seen.Add(s)
		}
	}
}

// InSight reports whether one box lacks total cover against another.
func (g Ground) InSight(from, target Box) bool {
	return len(g.barriers) == 0 || g.inSight(from, target)
}

// inSight tries one line before all the rest, since that is most often clear.
func (g Ground) inSight(from, target Box) bool {
	return !g.blocked(Line(from.Square.innerCorners()[0], target.Square.innerCorners()[0])) ||
		g.Lookout(from, nil).Sees(target)
}

// Squares is a set of squares on a map of any size. The zero value is empty.
type Squares []byte

func (s Square) bit() (index int, mask byte) {
	n := s.Y*MaxSide + s.X
	return n / 8, 1 << (n % 8)
}

// Has reports whether a square is in the set.
func (set Squares) Has(s Square) bool {
	if s.X < 0 || s.Y < 0 || s.X >= MaxSide {
		return false
	}
	index, mask := s.bit()
	return index < len(set) && set[index]&mask != 0
}

// Add puts a square of a map in the set.
func (set *Squares) Add(s Square) {
	index, mask := s.bit()
	if index >= len(*set) {
		*set = append(*set, make(Squares, index+1-len(*set))...)
	}
	(*set)[index] |= mask
}
