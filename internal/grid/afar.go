package grid

import "math"

// This file is for what lies further off than one move.

// Steps has how many steps each square of a map is from the nearest of some goals.
type Steps struct {
	m *Map
	// counts is one more than that, and 0 where there is no way.
	counts []uint16
}

// Unreachable is the steps from a square that has no way to a goal.
const Unreachable = math.MaxUint16

// StepsTo counts steps round walls and through the doors that a move opens, over the squares that pass a test.
func (g Ground) StepsTo(goals []Square, passable func(Square) bool) Steps {
	steps := Steps{g.Map, make([]uint16, g.Columns()*g.Rows())}
	var queue []Square
	for _, s := range goals {
		if g.Holds(s) {
			steps.counts[g.index(s)], queue = 1, append(queue, s)
		}
	}
	var opened []int
	for i := 0; i < len(queue); i++ {
		s := queue[i]
		for direction, offset := range Directions {
			next := s.Plus(offset)
			if opened = opened[:0]; !g.canStep(s, direction, &opened) {
				continue
			}
			if steps.counts[g.index(next)] == 0 && passable(next) {
				steps.counts[g.index(next)], queue = steps.counts[g.index(s)]+1, append(queue, next)
			}
		}
	}
	return steps
}

// From returns the fewest steps from any square under a box.
func (steps Steps) From(b Box) int {
	fewest := Unreachable
	for s := range b.Squares() {
		if steps.m.Holds(s) && steps.counts[steps.m.index(s)] > 0 {
			fewest = min(fewest, int(steps.counts[steps.m.index(s)])-1)
		}
	}
	return fewest
}

// Thresholds returns the squares that are one step on from those that are known: through a closed door, and else
// into the unknown. A square may come more than once.
func (g Ground) Thresholds(known func(Square) bool) (doors, unknown []Square) {
	var opened []int
	for s := range g.Squares() {
		if g.At(s) == Wall || !known(s) {
			continue
		}
		for direction, offset := range Directions {
			opened = opened[:0]
			switch next := s.Plus(offset); {
			case !g.canStep(s, direction, &opened):
			case len(opened) > 0:
				doors = append(doors, next)
			case !known(next):
				unknown = append(unknown, next)
			}
		}
	}
	return doors, unknown
}

// OpensDoor reports whether a route's last step opens one.
func (r *Route) OpensDoor() bool { return len(r.opens) > 0 }

// Descent returns the squares of a shortest way from one to the goals, both ends included, as straight as may be. It is
// nil if there is none.
func (steps Steps) Descent(g Ground, from Square) (way []Square) {
	var opened []int
	for left := steps.From(BoxAt(from)); left != Unreachable; left-- {
		way = append(way, from)
		if left == 0 {
			break
		}
		for _, direction := range [...]int{2, 6, 0, 4, 1, 3, 5, 7} {
			next := from.Plus(Directions[direction])
			if g.canStep(from, direction, &opened) && steps.From(BoxAt(next)) < left {
				from = next
				break
			}
		}
	}
	return way
}
