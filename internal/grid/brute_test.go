package grid

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// These tests hold each quick answer to a slow one that can be read at a glance.

// randomGround has some of every terrain, and thin walls and doors of which half lie on grid lines.
func randomGround(random *rand.Rand, side, segments int) Ground {
	layout, _ := Field(side, side)
	for _, terrain := range []Terrain{Wall, Wall, Rough, Water, LowCover, Pit, Doorway} {
		layout = layout.Painted([]Square{randomSquare(random, side), randomSquare(random, side)}, terrain)
	}
	for i := range segments {
		grain := []int{1, Unit}[i%2]
		near := func(to int) int { return min(max(0, to+random.IntN(400)-200), side*Unit) / grain * grain }
		x, y := random.IntN(side*Unit), random.IntN(side*Unit)
		if segment := (Segment{near(x), near(y), near(x), near(y)}); i%7 == 6 {
			layout.Doors = append(layout.Doors, Door{Span: segment, State: DoorStates[random.IntN(len(DoorStates))]})
		} else {
			layout.Walls = append(layout.Walls, segment)
		}
	}
	return Ground{Map: New(layout)}
}

func randomSquare(random *rand.Rand, side int) Square {
	return Square{random.IntN(side), random.IntN(side)}
}

func randomFloor(random *rand.Rand, g Ground) Square {
	for {
		if s := randomSquare(random, g.Columns()); g.At(s) == Floor {
			return s
		}
	}
}

// slowTouches solves for where the two lines cross, in fractions.
func slowTouches(a, b Segment) bool {
	ax, ay, bx, by := int64(a[2]-a[0]), int64(a[3]-a[1]), int64(b[2]-b[0]), int64(b[3]-b[1])
	dx, dy := int64(b[0]-a[0]), int64(b[1]-a[1])
	if determinant := ax*by - ay*bx; determinant != 0 {
		within := func(r *big.Rat) bool { return r.Sign() >= 0 && r.Cmp(big.NewRat(1, 1)) <= 0 }
		return within(big.NewRat(dx*by-dy*bx, determinant)) && within(big.NewRat(dx*ay-dy*ax, determinant))
	}
	on := func(s Segment, x, y int) bool {
		return (x-s[0])*(y-s[3]) == (x-s[2])*(y-s[1]) && (x-s[0])*(x-s[2]) <= 0 && (y-s[1])*(y-s[3]) <= 0
	}
	return on(a, b[0], b[1]) || on(a, b[2], b[3]) || on(b, a[0], a[1]) || on(b, a[2], a[3])
}

func TestSegmentsTouchWhereTheyCross(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	segment := func() Segment { return Segment{random.IntN(6), random.IntN(6), random.IntN(6), random.IntN(6)} }
	for range 20_000 {
		if a, b := segment(), segment(); a.touches(&b) != slowTouches(a, b) {
			t.Fatalf("%v and %v: touches is %v", a, b, a.touches(&b))
		}
	}
}

// slowWalls lists every segment that blocks, with doors in the states given.
func slowWalls(g Ground, shut ...DoorState) []Segment {
	walls := slices.Clone(g.Walls)
	for s := range g.Squares() {
		if edges := s.edges(); g.At(s) == Wall {
			walls = append(walls, edges[:]...)
		}
	}
	for _, door := range g.Doors {
		if slices.Contains(shut, door.State) {
			walls = append(walls, door.segments()...)
		}
	}
	return walls
}

func slowCover(walls []Segment, from, to Square) Cover {
	best := TotalCover
	for _, eye := range from.innerCorners() {
		lines := 0
		for _, corner := range to.innerCorners() {
			if slices.ContainsFunc(walls, touchedBy(Line(eye, corner))) {
				lines++
			}
		}
		best = min(best, coverByLines[lines])
	}
	return best
}

func TestCoverAndSightAgreeWithEveryWallBeingTried(t *testing.T) {
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 2))
		g := randomGround(random, 12, 20)
		walls, from := slowWalls(g, Closed, Locked, Secret), randomFloor(random, g)
		var seen Squares
		g.Lookout(BoxAt(from), nil).Explore(&seen)
		for to := range g.Squares() {
			if g.At(to) == Wall {
				continue
			}
			slow, quick := slowCover(walls, from, to), g.Cover(BoxAt(from), BoxAt(to), nil)
			if screened := slow == NoCover && quick == HalfCover; quick != slow && !screened ||
				seen.Has(to) != (slow != TotalCover) {
				t.Fatalf("seed %d, %v to %v: cover %d and seen %v, want cover %d", seed, from, to, quick, seen.Has(to),
					slow)
			}
		}
	}
}

func TestAreasAgreeWithTrigonometry(t *testing.T) {
	const slack = 1e-9
	g, random := field(21), rand.New(rand.NewPCG(1, 3))
	for range 200 {
		from, towards, feet := Square{10, 10}, randomSquare(random, 21), 5*(1+random.IntN(10))
		heading := math.Atan2(float64(towards.Y-from.Y), float64(towards.X-from.X))
		for s := range g.Squares() {
			x, y := float64(s.X-from.X), float64(s.Y-from.Y)
			along, across := x*math.Cos(heading)+y*math.Sin(heading), math.Abs(y*math.Cos(heading)-x*math.Sin(heading))
			ahead := towards != from && along > slack && along*Feet <= float64(feet)+slack
			for shape, inside := range map[Shape]bool{
				Cone:   ahead && across <= along/2+slack,
				Ray:    ahead && across <= 0.5+slack,
				Sphere: math.Hypot(float64(s.X-towards.X)+0.5, float64(s.Y-towards.Y)+0.5)*Feet <= float64(feet),
			} {
				area := Area{Template: Template{Shape: shape, Size: feet}, At: Position{Square: towards}}
				if shape != Sphere {
					area.Source = BoxAt(from)
				}
				if g.Region(area).Catches(BoxAt(s)) != inside {
					t.Fatalf("%+v catching %v should be %v", area, s, inside)
				}
			}
		}
	}
}

// slowRoutes tries every walk that can be afforded, and returns the least risk, and then cost, to each square.
func slowRoutes(g Ground, m *Mover) map[Square][2]int {
	walls, best := slowWalls(g, Locked, Secret), map[Square][2]int{}
	reaches := func(o Other, s Square) bool {
		return g.Distance(o.Box, BoxAt(s)) <= o.Reach && g.InSight(o.Box, BoxAt(s))
	}
	var walk func(s Square, feet, hazards int, drawn []int)
	walk = func(s Square, feet, hazards int, drawn []int) {
		found := [2]int{hazards + len(drawn), feet}
		if old, known := best[s]; !known || slices.Compare(found[:], old[:]) < 0 {
			best[s] = found
		}
		for _, offset := range Directions {
			next, cost, hurts, draws := s.Plus(offset), Feet, 0, slices.Clone(drawn)
			if slices.Contains([]Terrain{Rough, Water, LowCover}, g.At(next)) {
				cost *= 2
			}
			taken := slices.ContainsFunc(m.Others, func(o Other) bool { return o.Square == next })
			if feet+cost > m.Budget || taken || g.At(next) == Wall || g.At(next) == Pit ||
				slices.ContainsFunc(walls, touchedBy(Line(s.Centre(), next.Centre()))) {
				continue
			}
			if m.Hazards.Has(next) {
				hurts++
			}
			for i, other := range m.Others {
				if reaches(other, s) && !reaches(other, next) && !slices.Contains(draws, i) {
					draws = append(draws, i)
				}
			}
			walk(next, feet+cost, hazards+hurts, draws)
		}
	}
	walk(m.Square, 0, 0, nil)
	return best
}

func TestRoutesAgreeWithEveryWalkBeingTried(t *testing.T) {
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 4))
		g := randomGround(random, 8, 6)
		m := &Mover{Box: BoxAt(randomFloor(random, g)), Budget: 25}
		for range 3 {
			m.Hazards.Add(randomFloor(random, g))
			if foe := BoxAt(randomFloor(random, g)); foe != m.Box {
				m.Others = append(m.Others, Other{foe, true, Feet * (1 + random.IntN(2))})
			}
		}
		slow, quick := slowRoutes(g, m), g.Routes(m).All(m.Budget)
		want(t, "the number of squares reached", len(quick), len(slow))
		for _, route := range quick {
			if got := [2]int{route.Risk(), route.Feet}; got != slow[route.To.Square] {
				t.Fatalf("seed %d, to %v: risk and feet are %v, want %v", seed, route.To.Square, got,
					slow[route.To.Square])
			}
		}
	}
}

// BenchmarkGeometry is on a map of 60 × 60 squares with 2,000 segments.
func BenchmarkGeometry(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 5))
	g, open := randomGround(random, 60, 2000), field(60)
	me, foe := BoxAt(Square{30, 30}), BoxAt(Square{38, 33})
	for name, run := range map[string]func(){
		"prepare":       func() { New(g.Layout) },
		"cover":         func() { g.Cover(me, foe, nil) },
		"explore":       func() { g.Lookout(me, nil).Explore(new(Squares)) },
		"walk of 60 ft": func() { open.Routes(&Mover{Box: me, Budget: 60, Others: []Other{{foe, true, 5}}}) },
		"flight of 80":  func() { open.Routes(&Mover{Box: me, Budget: 80, Flies: true, Ceiling: 4}) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run()
			}
		})
	}
}

func touchedBy(line Segment) func(Segment) bool {
	return func(wall Segment) bool { return line.touches(&wall) }
}
