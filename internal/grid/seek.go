package grid

import (
	"cmp"
	"slices"
)

// Seeker finds one good route at a time, where Routes finds the best to everywhere. It goes straight where it can, and
// searches only where it must. Its memory is used again, so a route lasts until the next is sought. It is for one
// goroutine.
type Seeker struct {
	surveyor
	// Unthreatened has no step draw an attack.
	Unthreatened bool
	// reachOf settles an Other's Reach, and settled has a bit for each of the threats for which it has.
	reachOf func(other int) int
	settled uint64

	routes []*Route
	used   int
	// waiting is a heap of the routes that are yet to be taken further.
	waiting []lead
	// marks has, by square, the least cost at which the present search has come to it.
	marks  []mark
	search uint32
}

type lead struct {
	route *Route
	rank  int
}

type mark struct {
	search uint32
	cost   int32
}

// Goal is the positions that have a box in sight and within so many feet. With 0 feet it is the box's own position.
type Goal struct {
	Box
	Within int
}

// Begin has it seek for a mover. The Reach of each of the Others need only be a bound: reachOf, if it is not nil, is
// asked for the real one when a step could leave that.
func (s *Seeker) Begin(g Ground, m *Mover, reachOf func(other int) int) {
	s.watch(g, m, MaxSide*Feet)
	s.reachOf, s.settled = reachOf, 0
}

func (s *Seeker) next() *Route {
	if s.used == len(s.routes) {
		s.routes = append(s.routes, new(Route))
	}
	return s.routes[s.used]
}

// start returns the route that goes nowhere, and forgets all others.
func (s *Seeker) start() *Route {
	s.used = 0
	route := s.next()
	*route = Route{To: s.mover.Position, OddDiagonal: s.mover.OddDiagonal}
	s.used++
	return route
}

func (s *Seeker) boxAt(at Position) Box { return s.ground.Squeezed(Box{at, s.mover.Size}) }

// left returns a bit for each threat that can reach one box and not another.
func (s *Seeker) left(from, to Box) (drawn uint64) {
	if s.Unthreatened {
		return 0
	}
	for bit, i := range s.threats {
		other := &s.mover.Others[i]
		if !from.Within(other.Box, other.Reach) || to.Within(other.Box, Feet) && s.ground.InSight(other.Box, to) {
			continue
		}
		if s.reachOf != nil && s.settled&(1<<bit) == 0 {
			other.Reach, s.settled = s.reachOf(i), s.settled|1<<bit
		}
		if other.Reach > 0 && s.reaches(other, from) && !s.reaches(other, to) {
			drawn |= 1 << bit
		}
	}
	return drawn
}

// directionOf has the index in Directions of each step, by its row and then its column, from -1.
var directionOf = [3][3]int{{7, 0, 1}, {6, straightUp, 2}, {5, 4, 3}}

// try returns a route with one more step, whatever that costs; or nil if it cannot be taken. The next try overwrites
// it, unless it is kept.
func (s *Seeker) try(from *Route, to Position) *Route {
	x, y, z := to.Square.X-from.To.Square.X, to.Square.Y-from.To.Square.Y, to.Level-from.To.Level
	if max(x, -x, y, -y, z, -z) != 1 || z != 0 && (!s.mover.Flies || to.Level < 0) || !s.ground.Holds(to.Square) {
		return nil
	}
	var there place
	box := s.survey(&there, to)
	if there.barred {
		return nil
	}
	var way crossing
	if !s.ground.Bare() {
		var open bool
		way, open = s.crossing(from.To, directionOf[y+1][x+1])
		if !open {
			return nil
		}
	}
	next := s.next()
	s.lengthen(next, from, to, &there, way)
	next.drawn |= s.left(s.boxAt(from.To), box)
	return next
}

func (s *Seeker) keep(route *Route) *Route {
	s.used++
	return route
}

// Follow returns the route through some positions, or nil if it cannot be taken or afforded.
func (s *Seeker) Follow(path []Position) *Route {
	route := s.start()
	for _, to := range path {
		route = s.try(route, to)
		if route == nil || route.Feet > s.mover.Budget {
			return nil
		}
		s.keep(route)
	}
	if route.occupied {
		return nil
	}
	return route
}

// To returns a route to a goal that the mover can afford, or nil.
func (s *Seeker) To(goal Goal) *Route {
	if s.toGo(s.mover.Position, &goal)*Feet > s.mover.Budget {
		return nil
	}
	if route, _ := s.straight(&goal); s.arrived(route, &goal) {
		return route
	}
	if route := s.seek(&goal, s.mover.Budget); s.arrived(route, &goal) {
		return route
	}
	return nil
}

// Towards returns as much as the mover can afford of a route to a goal or, with none, to as near as it can get. That
// may be no step at all.
func (s *Seeker) Towards(goal Goal) *Route {
	route, stopped := s.straight(&goal)
	if stopped || !s.ground.InSight(s.boxAt(route.To), goal.Box) {
		route = s.seek(&goal, Unreachable)
	}
	return s.afforded(route)
}

// toGo returns the fewest steps that could be left from a position.
func (s *Seeker) toGo(at Position, goal *Goal) int {
	if goal.Within == 0 {
		return max(Box{at, 1}.gaps(Box{goal.Position, 1}))
	}
	return max(0, max(Box{at, s.mover.Size}.gaps(goal.Box))-goal.Within/Feet)
}

func (s *Seeker) arrived(route *Route, goal *Goal) bool {
	if goal.Within == 0 || route.occupied {
		return route.To == goal.Position && !route.occupied
	}
	box := s.boxAt(route.To)
	return box.Within(goal.Box, goal.Within) && s.ground.Distance(box, goal.Box) <= goal.Within &&
		s.ground.InSight(box, goal.Box)
}

// heading returns the step that leads straight at a goal.
func (s *Seeker) heading(at Position, goal *Goal) vector {
	target, size := goal.Box, s.mover.Size
	if goal.Within == 0 {
		target.Size, size = 1, 1
	}
	along := func(from, to int) int { return sign(max(0, to-(from+size-1)) - max(0, from-(to+target.Size-1))) }
	step := vector{along(at.Square.X, target.Square.X), along(at.Square.Y, target.Square.Y), 0}
	if s.mover.Flies {
		step.z = along(at.Level, target.Level)
	}
	return step
}

// Straight goes towards a goal without searching, as far as it can safely and the mover can afford.
func (s *Seeker) Straight(goal Goal) *Route {
	route, _ := s.straight(&goal)
	return s.afforded(route)
}

func (s *Seeker) afforded(route *Route) *Route {
	for route.from != nil && (route.Feet > s.mover.Budget || route.occupied) {
		route = route.from
	}
	return route
}

// straight goes towards a goal until it is there or has spent all, stepping aside only a little. It reports whether
// it was stopped short.
func (s *Seeker) straight(goal *Goal) (route *Route, stopped bool) {
	const mostAside = 2
	route = s.start()
	var unavoidable uint64
	if goal.Within == 0 {
		unavoidable = s.left(s.boxAt(route.To), s.boxAt(goal.Position))
	}
	for aside := 0; route.Feet+Feet <= s.mover.Budget && !s.arrived(route, goal); {
		next := s.onward(route, goal, unavoidable, 0)
		if next == nil && aside < mostAside {
			next, aside = s.onward(route, goal, unavoidable, Feet), aside+1
		}
		if next == nil {
			return route, true
		}
		route = next
	}
	return route, false
}

// onward takes a safe step towards a goal that wastes no more than so many feet, or returns nil.
func (s *Seeker) onward(from *Route, goal *Goal, unavoidable uint64, waste int) *Route {
	step, toGo := s.heading(from.To, goal), s.toGo(from.To, goal)
	ahead := directionOf[step.y+1][step.x+1]
	for _, turn := range [...]int{0, 1, len(Directions) - 1} {
		to := Position{from.To.Square, from.To.Level + step.z}
		if ahead != straightUp {
			to.Square = to.Square.Plus(Directions[(ahead+turn)%len(Directions)])
		}
		lost := (s.toGo(to, goal) - toGo + 1) * Feet
		if lost > waste || from.from != nil && from.from.To == to {
			continue
		}
		next := s.try(from, to)
		if next == nil || next.Hazards > 0 || next.drawn&^unavoidable != 0 || next.Feet > s.mover.Budget {
			continue
		}
		if next.OddDiagonal != from.OddDiagonal && from.OddDiagonal { // a dear diagonal is no waste
			lost -= Feet
		}
		if lost+next.Feet-from.Feet-Feet <= waste {
			return s.keep(next)
		}
	}
	return nil
}

// riskFeet is how far a search goes out of its way to avoid an attack or a hazard.
const riskFeet = 30

// seek searches, the most promising first, no further than so many feet. If it does not get to the goal, it returns the
// route that came nearest. It keeps one route to each square, so a flier's height just follows the goal's.
func (s *Seeker) seek(goal *Goal, most int) (nearest *Route) {
	if squares := s.ground.Columns() * s.ground.Rows(); len(s.marks) < squares {
		s.marks = make([]mark, squares)
	}
	s.search++
	nearest = s.start()
	s.waiting = append(s.waiting[:0], lead{route: nearest})
	patience := mostJostling
	for least := s.toGo(nearest.To, goal); len(s.waiting) > 0 && patience > 0; {
		route := s.pop()
		if s.arrived(route, goal) {
			return route
		}
		if toGo := s.toGo(route.To, goal); toGo < least && !route.occupied {
			nearest, least = route, toGo
		}
		if least <= 1 && s.ground.InSight(s.boxAt(nearest.To), goal.Box) {
			patience--
		}
		level := route.To.Level + s.heading(route.To, goal).z
		for _, offset := range Directions {
			s.consider(route, Position{route.To.Square.Plus(offset), level}, goal, most)
		}
		if level != route.To.Level {
			s.consider(route, Position{route.To.Square, level}, goal, most)
		}
	}
	return nearest
}

func (s *Seeker) consider(from *Route, to Position, goal *Goal, most int) {
	toGo := s.toGo(to, goal) * Feet
	if !s.ground.Holds(to.Square) || from.Feet+Feet+toGo > most {
		return
	}
	seen := &s.marks[s.ground.index(to.Square)]
	beaten := func(cost int) bool {
		return seen.search == s.search && int(seen.cost) <= cost && to.Level == from.To.Level
	}
	if beaten(from.Feet + Feet + riskFeet*from.Risk()) {
		return
	}
	next := s.try(from, to)
	if next == nil || next.Feet+toGo > most {
		return
	}
	cost := next.Feet + riskFeet*next.Risk()
	if beaten(cost) || to.Level != from.To.Level && s.used > mostClimbs {
		return
	}
	*seen = mark{s.search, int32(cost)}
	const ties = 1 << 12 // of equal promise, the nearest to the goal is first
	x, y, _ := Box{to, 1}.gaps(goal.Box)
	s.push(lead{s.keep(next), (cost+toGo)*ties + toGo + x + y})
}

// mostJostling is how many positions a search tries once it is a step from its goal, which may well be hemmed in.
const mostJostling = 24

// mostClimbs bounds a search whose changes of height never settle.
const mostClimbs = 2000

func (s *Seeker) push(l lead) {
	s.waiting = append(s.waiting, l)
	for i := len(s.waiting) - 1; i > 0 && s.waiting[(i-1)/2].rank > l.rank; i = (i - 1) / 2 {
		s.waiting[i], s.waiting[(i-1)/2] = s.waiting[(i-1)/2], l
	}
}

func (s *Seeker) pop() *Route {
	heap, last := s.waiting, len(s.waiting)-1
	first := heap[0].route
	heap[0], s.waiting = heap[last], heap[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].rank < heap[child].rank {
			child++
		}
		if heap[i].rank <= heap[child].rank {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	return first
}

// Roam returns a route of up to so many safe steps, among the positions that pass a test. It turns back only where it
// must.
func (s *Seeker) Roam(squares int, allowed func(Position) bool) *Route {
	route, heading := s.start(), 0
	for route.Squares < squares {
		var next *Route
		for _, turn := range [...]int{0, 1, 7, 2, 6, 3, 5, 4} {
			direction := (heading + turn) % len(Directions)
			next = s.roam(route, Position{route.To.Square.Plus(Directions[direction]), route.To.Level}, allowed)
			if next != nil {
				heading = direction
				break
			}
		}
		if next == nil {
			break
		}
		route = s.keep(next)
	}
	return route
}

func (s *Seeker) roam(from *Route, to Position, allowed func(Position) bool) *Route {
	if !allowed(to) {
		return nil
	}
	next := s.try(from, to)
	if next == nil || next.occupied || next.Risk() > 0 || next.opens != nil || next.Feet > s.mover.Budget {
		return nil
	}
	return next
}

// Shelters returns the walls and the squares of low cover that are within so many steps of a square, the nearest first.
func (m *Map) Shelters(room []Square, near Square, steps int) []Square {
	shelters := room[:0]
	for y := max(0, near.Y-steps); y <= min(near.Y+steps, m.Rows()-1) && (m.solid || m.screened); y++ {
		row := m.Terrain[y]
		for x := max(0, near.X-steps); x <= min(near.X+steps, len(row)-1); x++ {
			if terrain := Terrain(row[x]); terrain == LowCover || terrain == Wall {
				shelters = append(shelters, Square{x, y})
			}
		}
	}
	away := func(s Square) int { return (s.X-near.X)*(s.X-near.X) + (s.Y-near.Y)*(s.Y-near.Y) }
	slices.SortStableFunc(shelters, func(one, other Square) int { return cmp.Compare(away(one), away(other)) })
	return shelters
}
