package battlemap

import (
	"cmp"
	"image"
	"slices"

	"gambeson/internal/grid"
)

// A picture of the action is so many squares across, and widens to the most to hold everybody.
const (
	across, mostAcross = 14, 18
	fewestRows         = 10
)

// action returns the window that holds an actor, or else whoever's turn it is, and then all that fits of what matters.
func (s *Scene) action(actor, extent image.Rectangle) image.Rectangle {
	tokens := slices.DeleteFunc(slices.Clone(s.Tokens), func(t Token) bool { return t.Dead })
	held := cmp.Or(actor, focus(tokens), extent)
	first := held
	hold := func(more image.Rectangle, most int) {
		if both := held.Union(more); max(both.Dx(), both.Dy()) <= most {
			held = both
		}
	}
	hold(bounds(s.Area), mostAcross)
	if held == first && s.Area != nil { // too far off to share a picture with its caster
		held = bounds(s.Area)
	}
	var everybody image.Rectangle
	for _, t := range tokens {
		everybody = everybody.Union(rectOf(t.Box))
	}
	hold(everybody, mostAcross-2)
	away := func(t Token) int { return span(first.Union(rectOf(t.Box))) }
	slices.SortStableFunc(tokens, func(a, b Token) int { return away(a) - away(b) })
	for _, t := range tokens {
		hold(rectOf(t.Box), across-1)
	}
	hold(bounds(s.Reach), mostAcross-2)
	for _, p := range slices.Backward(s.Trail) {
		hold(rectOf(grid.BoxAt(grid.Square{X: p.X / grid.Unit, Y: p.Y / grid.Unit})), max(across, span(held)))
	}
	size := image.Pt(max(across, held.Dx()+2), max(fewestRows, held.Dy()+2))
	if extent.Dy() <= fewestRows+2 { // a row or two is not worth cutting off
		size.Y = max(size.Y, extent.Dy())
	}
	return s.around(held, image.Pt(min(size.X, mostAcross), min(size.Y, mostAcross)), extent)
}

// focus returns the room of whoever's turn it is, or else of one of the party, or else of anybody.
func focus(tokens []Token) image.Rectangle {
	if len(tokens) == 0 {
		return image.Rectangle{}
	}
	i := slices.IndexFunc(tokens, func(t Token) bool { return t.Acting })
	if i < 0 {
		i = slices.IndexFunc(tokens, func(t Token) bool { return !t.Foe })
	}
	return rectOf(tokens[max(0, i)].Box)
}

func span(r image.Rectangle) int { return max(r.Dx(), r.Dy()) }

func bounds(squares []grid.Square) (r image.Rectangle) {
	for _, s := range squares {
		r = r.Union(rectOf(grid.BoxAt(s)))
	}
	return r
}

// around returns a window of some size that has a part of the map in its middle, moved so as to waste the least on
// what is outside the extent, and cut to the map.
func (s *Scene) around(held image.Rectangle, size image.Point, extent image.Rectangle) image.Rectangle {
	extent = extent.Union(held)
	start := func(size, heldSum, least, most, whole int) int {
		at := min(max((heldSum-size)/2, least), most-size)
		if most-least < size {
			at = (least + most - size) / 2
		}
		return max(0, min(at, whole-size))
	}
	corner := image.Pt(
		start(size.X, held.Min.X+held.Max.X, extent.Min.X, extent.Max.X, s.Size.X),
		start(size.Y, held.Min.Y+held.Max.Y, extent.Min.Y, extent.Max.Y, s.Size.Y),
	)
	return image.Rectangle{Min: corner, Max: corner.Add(size)}.Intersect(image.Rectangle{Max: s.Size})
}
