package combat

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has the weapons, hands and clouds that a spell keeps on a map. Each is kept as a zone is, with its own
// room as the area's Source.

// spiritArea returns what is kept of a spirit in some room, with its reach.
func spiritArea(box grid.Box, feet int) *grid.Area {
	return &grid.Area{Template: grid.Template{Shape: grid.Aura, Size: feet}, At: box.Position, Source: box}
}

// widthOf returns the squares across a spirit, or the middle of a burst.
func widthOf(large bool) int {
	if large {
		return 2
	}
	return 1
}

// aimSpirit takes a spirit to its target. With Approach, one that cannot get there goes as near as it can.
func (b *Board) aimSpirit(a *aim) (aimed, error) {
	target := first(a.named)
	if target != nil && !b.has(target) || target == nil && a.at.IsZero() && a.spirit != nil {
		return aimed{targets: a.named}, nil
	}
	to, why := b.spiritPlace(a, target)
	switch {
	case why == "" || a.anyway:
		return aimed{targets: a.named, caught: a.named, area: spiritArea(to, grid.Feet)}, nil
	case !a.at.IsZero():
		return aimed{}, b.tooFar(a, a.at.Square.String(), why)
	case a.spirit == nil:
		return aimed{}, b.tooFar(a, cmp.Or(target, a.user).Name, why)
	case a.approach:
		return aimed{area: spiritArea(b.spiritTowards(a, b.Box(target)), grid.Feet), short: true}, nil
	}
	return aimed{}, refusal.Newf("%s: %s is %s. Choose another target, or move it with a square in `at` alone.",
		a.known.Name, target.Name, why)
}

// spiritPlace returns where a spirit goes, for a target that may be nil; and why it cannot, or "".
func (b *Board) spiritPlace(a *aim, target *rules.Creature) (to grid.Box, why string) {
	size, bars := widthOf(a.known.Spirit.Large), b.spiritBars(a)
	if a.at.Square != nil {
		to = grid.Box{Position: a.at.position(), Size: size}
		switch {
		case !b.isFree(to):
			return to, "not a free space"
		case target != nil && b.BeyondBox(to, b.Box(target), grid.Feet) != "":
			return to, "not within 5 ft of " + target.Name
		}
		return to, bars(to)
	}
	from, theirs := *cmp.Or(a.spirit, new(b.Box(a.user))), b.Box(cmp.Or(target, a.user))
	places := b.placesBeside(theirs, size, from)
	if a.known.Spirit.GuardsWith != "" { // it keeps to its user's side of the target
		own := b.Box(a.user)
		places = prefer(places, b.isFree)
		nearer := func(one, other grid.Box) int { return crowFlies(own, one) - crowFlies(own, other) }
		slices.SortStableFunc(places, nearer)
	}
	if i := slices.IndexFunc(places, func(box grid.Box) bool { return bars(box) == "" }); i >= 0 {
		return places[i], ""
	}
	to = cmp.Or(first(places), grid.Box{Position: theirs.Position, Size: size})
	if a.spirit == nil {
		return to, cmp.Or(b.BeyondBox(from, theirs, a.Range), "not where it can be reached from here")
	}
	if feet := b.Distance(from, theirs); feet > int(a.known.Spirit.Moves)+grid.Feet {
		return to, fmt.Sprintf("%d ft from it, and it moves %d and reaches 5", feet, int(a.known.Spirit.Moves))
	}
	return to, "behind a wall from it"
}

// placesBeside lists the rooms of some size within 5 ft of a box: the free first, then those that face it
// squarely, and then the nearest to another.
func (b *Board) placesBeside(theirs grid.Box, size int, near grid.Box) []grid.Box {
	var free, taken []grid.Box
	level := max(min(near.Level, theirs.Level+theirs.Size), theirs.Level-size)
	topLeft, bottomRight := grid.Square{X: -size, Y: -size}, grid.Square{X: theirs.Size, Y: theirs.Size}
	for s := range grid.Between(theirs.Square.Plus(topLeft), theirs.Square.Plus(bottomRight)) {
		box := grid.Box{Position: grid.Position{Square: s, Level: level}, Size: size}
		switch {
		case box.Overlaps(theirs) || !b.Fits(box) || !b.InSight(box, theirs):
		case b.isFree(box):
			free = append(free, box)
		default:
			taken = append(taken, box)
		}
	}
	nearer := func(one, other grid.Box) int {
		return cmp.Or(crowFlies(theirs, one)-crowFlies(theirs, other), crowFlies(near, one)-crowFlies(near, other))
	}
	slices.SortStableFunc(free, nearer)
	slices.SortStableFunc(taken, nearer)
	return append(free, taken...)
}

// crowFlies returns the square of the distance between the middles of two boxes, for comparing.
func crowFlies(one, other grid.Box) int {
	x := 2*(one.Square.X-other.Square.X) + one.Size - other.Size
	y := 2*(one.Square.Y-other.Square.Y) + one.Size - other.Size
	z := 2*(one.Level-other.Level) + one.Size - other.Size
	return x*x + y*y + z*z
}

// isFree reports whether a thing has room in a box. It gives away nobody who is hidden.
func (b *Board) isFree(box grid.Box) bool {
	for c := range b.Creatures() {
		if !c.Hidden && b.Box(c).Overlaps(box) && b.fills(c) {
			return false
		}
	}
	return b.Fits(box)
}

// spiritBars returns a test of why a spirit cannot come to some room, which gives "" if it can.
func (b *Board) spiritBars(a *aim) func(grid.Box) string {
	if a.spirit == nil {
		return func(to grid.Box) string { return b.BeyondBox(b.Box(a.user), to, a.Range) }
	}
	from, most := grid.Box{Position: a.spirit.Position, Size: 1}, int(a.known.Spirit.Moves)
	var steps *grid.Steps
	return func(to grid.Box) string {
		to.Size = 1
		feet := b.Distance(from, to)
		switch {
		case feet > most:
			return fmt.Sprintf("%d ft from where it is, and it moves %d", feet, most)
		case a.known.Spirit.Teleports:
			return b.BeyondBox(b.Box(a.user), to, 0)
		case b.Clear(from, to):
			return ""
		}
		if steps == nil {
			walls := b.squaresOf(b.zones(isSolid), func(z *Zone) bool { return z.Shape != grid.Aura })
			open := func(s grid.Square) bool { return !walls.Has(s) && grid.BoxAt(s).Within(from, most+from.Height()) }
			steps = new(b.StepsTo([]grid.Square{from.Square}, open))
		}
		if steps.From(to)*grid.Feet > most {
			return "behind a wall from it"
		}
		return ""
	}
}

// spiritTowards returns the free room that a spirit can come to and that is nearest to a box.
func (b *Board) spiritTowards(a *aim, goal grid.Box) grid.Box {
	from, n, bars := *a.spirit, int(a.known.Spirit.Moves)/grid.Feet, b.spiritBars(a)
	best, level := from, min(max(goal.Level, from.Level-n), from.Level+n)
	for offset := range grid.Between(grid.Square{X: -n, Y: -n}, grid.Square{X: n, Y: n}) {
		s := from.Square.Plus(offset)
		box := grid.Box{Position: grid.Position{Square: s, Level: level}, Size: from.Size}
		if crowFlies(goal, box) < crowFlies(goal, best) && b.isFree(box) && bars(box) == "" {
			best = box
		}
	}
	return best
}

// SpiritReaches reports whether a further use could take a feature's spirit to a creature, walls aside. Where it has
// none on the map, it could.
func (b *Board) SpiritReaches(user *rules.Creature, known *rules.Known, c *rules.Creature) bool {
	marker := b.marker(user, known.Name)
	return marker == nil || !known.Spirit.Strikes() ||
		b.Distance(marker.Zone.Source, b.Box(c)) <= int(known.Spirit.Moves)+grid.Feet
}

// fromAfar reports whether what the frame does comes from a spirit or the middle of a burst, and not from its user.
func (f *frame) fromAfar() bool {
	return f.area != nil && f.entry != nil && (f.entry.Spirit.Strikes() || f.entry.Area.Burst)
}

// keepUp has a spirit stay beside a creature that it has pushed.
func (b *Board) keepUp(f *frame, c *rules.Creature) {
	marker := b.marker(f.user, f.name)
	places := b.placesBeside(b.Box(c), f.area.Source.Size, f.area.Source)
	if marker != nil && places != nil {
		placed := *marker.Zone
		placed.Area = *spiritArea(places[0], grid.Feet)
		marker.Zone = &placed
	}
}

// Core returns the room of the thing in a zone's middle, if it has one.
func (z *Zone) Core() (grid.Box, bool) {
	return z.Source, z.entry.Area.Burst || z.entry.Spirit.Strikes()
}

// guards reports whether a zone is a spirit that was last told to shield its user.
func (z *Zone) guards() bool {
	return z.entry.Spirit != nil && z.choice != "" && z.choice == z.entry.Spirit.GuardsWith
}

// guarded reports whether what goes from one box to another starts in, or crosses, a spirit that shields whoever is
// in the second.
func (b *Board) guarded(from, to grid.Box) bool {
	for _, z := range b.zones(func(z *rules.Zone) bool { return z == &inert }) {
		if !z.guards() || b.Box(z.Owner) != to {
			continue
		}
		var room grid.Squares
		for s := range z.Source.Squares() {
			room.Add(s)
		}
		if z.Source.Overlaps(from) || !b.Lookout(from, room).Sees(to) {
			return true
		}
	}
	return false
}

// settleBeside keeps up what a zone gives its owner for being next to its core.
func (b *Board) settleBeside(z *Zone) {
	g, owner := b.game, b.game.Creature(z.Owner.ID)
	name := z.Beside[0].Effect().As
	near := b.BeyondBox(z.Source, b.Box(owner), grid.Feet) == ""
	if !near {
		g.end(owner, Broken, named(name))
	} else if owner.Under(name) == nil {
		b.actWith(z, z.Beside, []*rules.Creature{owner})
	}
}
