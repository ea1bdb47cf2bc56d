package grid

import "slices"

// Split returns what stands of a wall that has gaps at some squares, and those gaps.
func (r *Region) Split(gaps []Square) (standing, open *Region) {
	standing, open = new(*r), new(*r)
	standing.fringe = slices.DeleteFunc(append([]Square{}, r.Squares()...),
		func(s Square) bool { return slices.Contains(gaps, s) })
	open.fringe = gaps
	return standing, open
}
