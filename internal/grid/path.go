package grid

import (
	"cmp"
	"math/bits"
	"slices"
)

// Mover is a creature that is about to move, with all that bears on its way.
type Mover struct {
	Box
	// Budget is the most feet that it may spend.
	Budget int
	// Ceiling is the highest level that a flier's search goes to. One that walks keeps to the level that it is on.
	Flies   bool
	Ceiling int
	// Swims makes water no dearer than floor, Surefooted does so for all rough terrain, and Crawls makes every step
	// dearer.
	Swims, Surefooted, Crawls bool
	// Flows makes squeezing no dearer. Phases takes it through walls as through rough ground, though it cannot stop
	// there.
	Flows, Phases bool
	// Leap is the widest pit that it can clear after a run of two squares, and StandingLeap without one. Run is the
	// squares that it has come already. Only Routes leaps.
	Leap, StandingLeap, Run int
	// OddDiagonal says that its next diagonal is a dear one, where they alternate.
	OddDiagonal bool
	Others      []Other
	// Rough has the squares that something besides their terrain makes rough, and Hazards those that hurt to enter.
	Rough, Hazards Squares
	// StepCost, if set, has the last word on the feet that a step costs. With Unreachable it cannot be taken.
	StepCost func(from, to Position, feet int, flies bool) int
}

// Other is a creature that a mover must reckon with.
type Other struct {
	Box
	// Bars says that the mover cannot pass through it.
	Bars bool
	// Reach is in feet, if leaving that would draw its attack; or else 0.
	Reach int
}

// Route is one way to a position.
type Route struct {
	To Position
	// Feet is what it costs, and Squares how many steps it has.
	Feet, Squares int
	// Hazards counts the steps into one.
	Hazards int
	// OddDiagonal is as for a Mover, at its end.
	OddDiagonal bool

	// occupied says that it cannot stop at its end.
	occupied bool
	// drawn has a bit for each of the search's threats whose attack it draws, and inReach for each that can reach its
	// end.
	drawn, inReach uint64
	// length is about how far it is as the crow flies, in tenths, and more for each door: of equal routes, the
	// straightest wins.
	length int
	opens  []int
	from   *Route
	// rival is the route that was kept to the same position before this one.
	rival *Route
}

// Risk counts the opportunity attacks and the hazards on the way.
func (r *Route) Risk() int { return bits.OnesCount64(r.drawn) + r.Hazards }

// Better orders routes from the safest, and then from the cheapest.
func Better(a, b *Route) int { return cmp.Or(a.Risk()-b.Risk(), a.Feet-b.Feet, a.length-b.length) }

// noWorse reports whether whatever could follow another route would do as well after this one.
func (r *Route) noWorse(other *Route) bool {
	dearer := r.Feet > other.Feet || r.Feet == other.Feet && r.OddDiagonal && !other.OddDiagonal
	return !dearer && r.drawn&^other.drawn == 0 && r.Hazards <= other.Hazards
}

// Step is one step of a route.
type Step struct {
	To Position
	// Feet is what the route has cost by the end of it.
	Feet int
	// Opens lists the doors that it opens, and Draws the mover's Others whose attack comes just before it, by index.
	Opens, Draws []int
}

// surveyor knows what each step costs one mover.
type surveyor struct {
	ground Ground
	mover  *Mover
	// threats are the indexes of the Others with a Reach, and nearby of those that it could run into.
	threats, nearby []int
}

// watch looks out for the Others that a mover could meet within so many feet.
func (r *surveyor) watch(g Ground, m *Mover, feet int) {
	r.ground, r.mover, r.threats, r.nearby = g, m, r.threats[:0], r.nearby[:0]
	for i := range m.Others {
		other := &m.Others[i]
		distance := EvenDiagonals.Distance(m.Box, other.Box)
		if distance <= feet {
			r.nearby = append(r.nearby, i)
		}
		if other.Reach > 0 && distance <= feet+other.Reach && len(r.threats) < 64 {
			r.threats = append(r.threats, i)
		}
	}
}

// Routes is every position that a mover can afford to get to.
type Routes struct {
	surveyor
	// places is by position, over the columns, rows and levels of bounds from corner.
	places []place
	corner Position
	bounds vector
	// queue holds the routes that wait to be taken further, by their cost in squares.
	queue [][]*Route
	spare []Route
}

// place is what is known of one position.
type place struct {
	// latest is the route that was kept last, whose rivals lead to all the others.
	latest *Route
	// queued is the route to it that was found last.
	queued                    *Route
	kept                      int
	inReach                   uint64
	known, barred, occupied   bool
	rough, hazard, isSqueezed bool
	// gap says that it is barred only for being over a pit.
	gap bool
}

// maxRivals is how many routes of different risks are kept to one position. Only a throng of foes comes to more.
const maxRivals = 12

// Routes finds every way that a mover can afford.
func (g Ground) Routes(m *Mover) *Routes {
	steps := m.Budget / Feet
	r := &Routes{queue: make([][]*Route, steps+1)}
	r.watch(g, m, m.Budget)
	r.corner = Position{Square{max(0, m.Square.X-steps), max(0, m.Square.Y-steps)}, m.Level}
	top := m.Level
	if m.Flies {
		r.corner.Level, top = max(0, m.Level-steps), max(m.Level, min(m.Ceiling, m.Level+steps))
	}
	r.bounds = vector{
		min(g.Columns(), m.Square.X+steps+1) - r.corner.Square.X,
		min(g.Rows(), m.Square.Y+steps+1) - r.corner.Square.Y,
		top + 1 - r.corner.Level,
	}
	r.places = make([]place, r.bounds.x*r.bounds.y*r.bounds.z)
	r.queue[0] = []*Route{{To: m.Position, OddDiagonal: m.OddDiagonal, inReach: r.place(m.Position).inReach}}
	for _, waiting := range r.queue {
		slices.SortStableFunc(waiting, Better)
		for _, route := range waiting {
			if here := r.place(route.To); !here.has(route) {
				route.rival, here.latest = here.latest, route
				here.kept++
				r.extend(route)
			}
		}
	}
	return r
}

// has reports whether a route would add nothing to those that are kept.
func (p *place) has(route *Route) bool {
	safest := true
	for kept := p.latest; kept != nil; kept = kept.rival {
		if kept.noWorse(route) {
			return true
		}
		safest = safest && route.Risk() < kept.Risk()
	}
	return p.kept >= maxRivals && !safest
}

// place returns what is known of a position, or nil if it is out of bounds.
func (r *Routes) place(at Position) *place {
	x, y, z := at.Square.X-r.corner.Square.X, at.Square.Y-r.corner.Square.Y, at.Level-r.corner.Level
	if min(x, y, z) < 0 || x >= r.bounds.x || y >= r.bounds.y || z >= r.bounds.z {
		return nil
	}
	p := &r.places[(z*r.bounds.y+y)*r.bounds.x+x]
	if !p.known {
		p.inReach = r.reaching(r.survey(p, at))
	}
	return p
}

// survey fills in all about a position but who can reach it, and returns the room that the mover would take there.
func (r *surveyor) survey(p *place, at Position) Box {
	g, m := &r.ground, r.mover
	box := g.Squeezed(Box{at, m.Size})
	p.known, p.isSqueezed, p.barred = true, box.Size < m.Size && !m.Flows, !g.Fits(box)
	if p.barred && m.Phases && g.Holds(at.Square) && g.Holds(at.Square.Plus(Square{box.Size - 1, box.Size - 1})) {
		p.barred, p.occupied, p.rough = false, true, true
	}
	r.surveyGround(p, box)
	for _, i := range r.nearby {
		if other := &m.Others[i]; other.Overlaps(box) {
			p.occupied, p.rough = true, true
			p.barred = p.barred || other.Bars
		}
	}
	p.gap, p.barred = p.gap && !p.barred, p.barred || p.gap
	return box
}

func (r *surveyor) surveyGround(p *place, box Box) {
	m, at := r.mover, box.Position
	overPit := !m.Flies
	for y := range box.Size {
		for x := range box.Size {
			s := at.Square.Plus(Square{x, y})
			terrain := r.ground.At(s)
			overPit = overPit && terrain == Pit
			underfoot := terrain == Rough || terrain == LowCover || terrain == Water && !m.Swims
			p.rough = p.rough || underfoot && !m.Flies && !m.Surefooted || at.Level == 0 && m.Rough.Has(s)
			p.hazard = p.hazard || at.Level == 0 && m.Hazards.Has(s)
		}
	}
	p.gap = overPit
}

// reaching returns a bit for each of the threats that can reach a box.
func (r *surveyor) reaching(box Box) (inReach uint64) {
	for bit, i := range r.threats {
		if r.reaches(&r.mover.Others[i], box) {
			inReach |= 1 << bit
		}
	}
	return inReach
}

func (r *surveyor) reaches(other *Other, box Box) bool {
	return r.ground.Distance(other.Box, box) <= other.Reach && r.ground.InSight(other.Box, box)
}

// straightUp stands in for one of the Directions, in a step that only changes level.
const straightUp = len(Directions)

func (r *Routes) extend(from *Route) {
	for direction := range straightUp + 1 {
		square := from.To.Square
		if direction != straightUp {
			square = square.Plus(Directions[direction])
		}
		way, open := r.crossing(from.To, direction)
		for level := from.To.Level - 1; level <= from.To.Level+1 && open; level++ {
			if to := (Position{square, level}); to != from.To {
				r.step(from, to, way)
			}
		}
		if r.mover.Leap > 0 && direction != straightUp {
			r.leap(from, direction)
		}
	}
}

// leap takes a route straight over the pit that lies next to it in a direction, if the mover can clear that.
func (r *Routes) leap(from *Route, direction int) {
	const runUp = 2
	widest := r.mover.StandingLeap
	if r.mover.Run+from.Squares >= runUp {
		widest = r.mover.Leap
	}
	for width := 0; width <= widest; width += Feet {
		to := Position{from.To.Square.Plus(Directions[direction]), from.To.Level}
		way, open := r.crossing(from.To, direction)
		there := r.place(to)
		if !open || there == nil {
			return
		}
		if !there.gap {
			r.step(from, to, way)
			return
		}
		over := new(Route)
		r.lengthen(over, from, to, there, way)
		over.meet(there)
		from = over
	}
}

// meet notes the attacks that a route's last step draws.
func (r *Route) meet(there *place) {
	r.drawn, r.inReach = r.from.drawn|r.from.inReach&^there.inReach, there.inReach
}

// crossing is what lies between a square and the next: doors that are opened, or a wall that is gone through.
type crossing struct {
	opens  []int
	walled bool
}

// crossing reports whether the mover can leave a position in a direction, and through what.
func (r *surveyor) crossing(from Position, direction int) (c crossing, open bool) {
	if direction != straightUp {
		c.walled = !r.canStep(from, direction, &c.opens)
	}
	if r.mover.Phases { // it opens no door, and has paid for a wall that it is in
		return crossing{walled: (c.walled || len(c.opens) > 0) && r.ground.At(from.Square) != Wall}, true
	}
	return c, !c.walled
}

// canStep asks it of the mover's squares when it squeezes, which are all that must get through.
func (r *surveyor) canStep(from Position, direction int, opens *[]int) bool {
	if r.mover.Size <= 2 {
		return r.ground.canStep(from.Square, direction, opens)
	}
	for s := range (Box{from, r.mover.Size - 1}).Squares() {
		if !r.ground.Holds(s) || !r.ground.canStep(s, direction, opens) {
			return false
		}
	}
	return true
}

// lengthen makes next a route that is one step longer than another, but for the attacks that the step draws.
func (r *surveyor) lengthen(next, from *Route, to Position, there *place, way crossing) {
	*next = Route{
		To: to, Feet: from.Feet + Feet, Squares: from.Squares + 1, Hazards: from.Hazards, OddDiagonal: from.OddDiagonal,
		drawn: from.drawn, opens: way.opens, from: from, occupied: there.occupied,
	}
	x, y, z := Box{from.To, 1}.gaps(Box{to, 1})
	next.length = from.length + 6 + 4*(x+y+z) + 100*len(way.opens)
	if x+y+z > 1 && r.ground.Diagonals == AlternateDiagonals {
		next.OddDiagonal = !from.OddDiagonal
	}
	rough := there.rough || way.walled
	for _, dearer := range [...]bool{rough, there.isSqueezed, r.mover.Crawls, from.OddDiagonal && !next.OddDiagonal} {
		if dearer {
			next.Feet += Feet
		}
	}
	if r.mover.StepCost != nil {
		next.Feet = from.Feet + r.mover.StepCost(from.To, to, next.Feet-from.Feet, r.mover.Flies)
	}
	if there.hazard {
		next.Hazards++
	}
}

func (r *Routes) step(from *Route, to Position, way crossing) {
	there := r.place(to)
	if there == nil || there.barred || there.latest != nil && there.latest.noWorse(from) {
		return
	}
	var next Route
	r.lengthen(&next, from, to, there, way)
	next.meet(there)
	if next.Feet > r.mover.Budget || there.has(&next) {
		return
	}
	if old := there.queued; old != nil && old.noWorse(&next) {
		if next.noWorse(old) && next.length < old.length { // it has yet to be taken further
			*old = next
		}
		return
	}
	if len(r.spare) == cap(r.spare) {
		r.spare = make([]Route, 0, 256)
	}
	r.spare = append(r.spare, next)
	there.queued = &r.spare[len(r.spare)-1]
	r.queue[next.Feet/Feet] = append(r.queue[next.Feet/Feet], there.queued)
}

// To returns the safest route to a position that costs no more than so many feet, and the cheapest of those.
// It is nil if there is none, or if somebody is there.
func (r *Routes) To(at Position, feet int) *Route {
	there := r.place(at)
	if there == nil || there.occupied && at != r.mover.Position {
		return nil
	}
	return there.best(feet)
}

func (p *place) best(feet int) (best *Route) {
	for route := p.latest; route != nil; route = route.rival {
		if route.Feet <= feet && (best == nil || Better(route, best) < 0) {
			best = route
		}
	}
	return best
}

// All returns what To would for each position, the mover's own included, from the safest and cheapest.
func (r *Routes) All(feet int) (all []*Route) {
	for i := range r.places {
		if best := r.places[i].best(feet); best != nil && (!r.places[i].occupied || best.Squares == 0) {
			all = append(all, best)
		}
	}
	slices.SortStableFunc(all, Better)
	return all
}

// Steps returns a route step by step.
func (r *surveyor) Steps(route *Route) []Step { return r.StepsIn(nil, route) }

// StepsIn is Steps for a caller that has room for them.
func (r *surveyor) StepsIn(room []Step, route *Route) []Step {
	steps := slices.Grow(room[:0], route.Squares)[:route.Squares]
	for ; route.from != nil; route = route.from {
		step := &steps[route.Squares-1]
		*step = Step{To: route.To, Feet: route.Feet, Opens: route.opens}
		for drawn := route.drawn &^ route.from.drawn; drawn != 0; drawn &= drawn - 1 {
			step.Draws = append(step.Draws, r.threats[bits.TrailingZeros64(drawn)])
		}
	}
	return steps
}

// Pushed returns where a box comes to rest when it is driven so many feet straight away from another, or towards it
// for feet below 0. It stops short of a wall, a shut door or any of the others.
func (g Ground) Pushed(b, from Box, feet int, others []Box) Position {
	away := b.centre().minus(from.centre())
	if feet < 0 {
		away, feet = vector{-away.x, -away.y, 0}, -feet
	}
	longest, start := max(away.x, -away.x, away.y, -away.y), b.Square
	for n := 1; n <= feet/Feet && longest > 0; n++ {
		rounded := func(part int) int { return (2*n*part + sign(part)*longest) / (2 * longest) }
		next := Box{Position{start.Plus(Square{rounded(away.x), rounded(away.y)}), b.Level}, b.Size}
		direction := slices.Index(Directions[:], Square{next.Square.X - b.Square.X, next.Square.Y - b.Square.Y})
		if !g.canStep(b.Square, direction, nil) || !g.Fits(next) || slices.ContainsFunc(others, next.Overlaps) {
			break
		}
		b = next
	}
	return b.Position
}
