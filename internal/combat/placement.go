package combat

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Placement is one place to put an area.
type Placement struct {
	// At is for a Use or a Save. It is zero for a zone that is used where it lies.
	At   Spot
	Area grid.Area
	// Foes and Friends are those whom it catches, of the creatures that its user may know of. A user is its own friend.
	Foes, Friends []*rules.Creature
	// Arrival marks the end of a teleport: beside the one foe or friend or, with neither, away from the foes.
	Arrival bool
	// AllRound marks an aura, which goes nowhere.
	AllRound bool
}

func (p *Placement) part(user *rules.Creature, caught []*rules.Creature) {
	for _, c := range caught {
		if Allied(user, c) {
			p.Friends = append(p.Friends, c)
		} else {
			p.Foes = append(p.Foes, c)
		}
	}
}

// mostPlacements is how many are worth choosing between.
const mostPlacements = 5

// Placements returns the best few places for the area of a feature that is used with a slot, or with 0 its lowest.
// They are within range from where the user stands, and each catches a different set of those whom it is meant for.
// There are none for a feature that has no area, and neither teleports nor summons.
func (b *Board) Placements(user *rules.Creature, known *rules.Known, slot int) []Placement {
	if known.Summons() {
		return b.summonsPlaces(user, known)
	}
	a := b.aimFor(user, known, slot)
	a.teleport = known.Teleport(first(known.Choices))
	if a.teleport != nil && (!known.TeleportsFirst() || !a.Area.IsZero()) { // an attack goes by its target
		return b.arrivals(&a)
	}
	if a.Area.IsZero() {
		return nil
	}
	if a.lies != nil && known.Zone.When&rules.OnUse != 0 {
		p := Placement{Area: *a.lies}
		p.part(user, b.caught(&a, p.Area, knownTo(user, slices.Collect(b.Creatures())), b.barriers(stopsSpells)))
		return []Placement{p}
	}
	return b.placements(&a, nil)
}

// mostCaught returns how many creatures a feature's area can work on.
func mostCaught(known *rules.Known, v *rules.Values) int {
	if known.Targets.Count.IsZero() {
		return rules.MaxTargets
	}
	return known.MostTargets(v)
}

// spotToCatch returns the best spot that catches a creature. If none does, it is the creature's own.
func (b *Board) spotToCatch(a *aim, c *rules.Creature) (spot Spot, found bool) {
	if spot := b.centredOn(a, c); a.shutsIn() && b.Holds(*spot.Square) && b.spotBeyond(a, spot) == "" {
		return spot, true
	}
	if all := b.placements(a, c); len(all) > 0 {
		return all[0].At, true
	}
	return Spot{Square: &c.Seat.At.Square, Level: c.Seat.At.Level}, false
}

// placements returns those that catch one creature or, if that is nil, any that the area is meant for.
func (b *Board) placements(a *aim, must *rules.Creature) []Placement {
	helps := a.Area.AlliesOnly || a.known.Do != nil && !a.known.Harmful()
	var known, wanted []*rules.Creature
	for c := range b.Creatures() {
		if b.game.isGone(c) || c.Hidden && !Allied(a.user, c) && c != must {
			continue
		}
		known = append(known, c)
		inRange := a.furthest() == 0 || b.Feet(a.user, c) <= a.furthest()
		if inRange && (c == must || must == nil && Allied(a.user, c) == helps) {
			wanted = append(wanted, c)
		}
	}
	better := func(one, other Placement) int {
		if helps {
			return cmp.Or(len(other.Friends)-len(one.Friends), len(one.Foes)-len(other.Foes))
		}
		spared := len(one.Friends) - len(other.Friends)
		return cmp.Or(len(other.Foes)-len(one.Foes)+spared, spared)
	}
	// Going round corners is slow to work out, so that is done only for the spots that are best without it.
	direct := *a
	direct.Area.Spreads = false
	all := b.distinct(&direct, b.spots(a, wanted), known, wanted)
	slices.SortStableFunc(all, better)
	if a.Area.Spreads {
		var best []Spot
		for _, p := range all[:min(len(all), 3*mostPlacements)] {
			best = append(best, p.At)
		}
		all = b.distinct(a, slices.Values(best), known, wanted)
		slices.SortStableFunc(all, better)
	}
	return all[:min(len(all), mostPlacements)]
}

// distinct returns the first spot in range to catch each set of the known creatures that has a wanted one in it.
func (b *Board) distinct(a *aim, spots iter.Seq[Spot], known, wanted []*rules.Creature) (all []Placement) {
	from, found := b.Box(a.user), map[string]bool{}
	lookout, walls := b.Lookout(from, nil), b.barriers(stopsSpells)
	for spot := range spots {
		box := grid.Box{Position: spot.position(), Size: 1}
		if !a.Area.FromUser() && (a.Range > 0 && b.Distance(from, box) > a.Range || b.At(box.Square) == grid.Wall) {
			continue
		}
		if b.offLeash(a, box, 0) != "" {
			continue
		}
		p := Placement{At: spot, Area: b.areaAt(a, spot), AllRound: a.Area.IsAura()}
		caught := b.caught(a, p.Area, known, walls)
		if !slices.ContainsFunc(caught, func(c *rules.Creature) bool { return slices.Contains(wanted, c) }) {
			continue
		}
		key := fmt.Sprint(IDs(caught...))
		if found[key] || !a.Area.FromUser() && (!lookout.Sees(box) || b.between(from, box, walls) != nil) {
			continue
		}
		found[key] = true
		p.part(a.user, caught)
		all = append(all, p)
	}
	return all
}

// spots yields those that are worth trying against some creatures, from the nearest to them.
func (b *Board) spots(a *aim, wanted []*rules.Creature) iter.Seq[Spot] {
	switch {
	case a.Area.IsAura():
		return slices.Values([]Spot{{Square: &a.user.Seat.At.Square}})
	case a.Area.Shape == grid.Curtain:
		return slices.Values(b.wallSpots(a, wanted))
	}
	const mostRings = 4 // a larger area is tried at wider steps
	radius, own := a.Area.Size/grid.Feet+widthOf(a.Area.Large)-1, b.Box(a.user)
	stride := (radius + mostRings - 1) / mostRings
	if a.Area.FromUser() {
		radius, stride = 2, 1
	}
	return func(yield func(Spot) bool) {
		tried := map[grid.Position]bool{}
		for ring := 0; ring <= radius; ring += stride {
			for _, c := range wanted {
				box := b.Box(c)
				last := ring + box.Size - 1
				for y := -ring; y <= last; y += stride {
					for x := -ring; x <= last; x += stride {
						at := grid.Position{Square: box.Square.Plus(grid.Square{X: x, Y: y}), Level: box.Level}
						if tried[at] || !b.Holds(at.Square) ||
							a.Area.FromUser() && own.Overlaps(grid.Box{Position: at, Size: 1}) {
							continue
						}
						tried[at] = true
						if !yield(Spot{Square: new(at.Square), Level: at.Level}) {
							return
						}
					}
				}
			}
		}
	}
}

// wallSpots has a wall across its user's line of sight at each creature, and one from each towards each other.
func (b *Board) wallSpots(a *aim, wanted []*rules.Creature) (spots []Spot) {
	for _, c := range wanted {
		spots = append(spots, Spot{Square: &c.Seat.At.Square})
		for other := range b.Creatures() {
			if other != c && !other.Hidden && !other.Out() && !Allied(a.user, other) {
				spots = append(spots, Spot{Square: &c.Seat.At.Square, End: &other.Seat.At.Square})
			}
		}
	}
	return spots
}

// shutsIn reports whether its zone is put round one creature: a ring, a cage, or what is for a single target.
func (a *aim) shutsIn() bool {
	zone := a.known.Zone
	if zone == nil || a.Area.FromUser() || a.Area.Burst || a.Area.Shape == grid.Curtain {
		return false
	}
	return a.Area.Shape == grid.Ring || zone.Solid || !a.known.Targets.Count.IsZero()
}

// centredOn returns the spot that has a creature in the middle of an area.
func (b *Board) centredOn(a *aim, c *rules.Creature) Spot {
	box := b.Box(c)
	shift := box.Size / 2
	if a.Area.Shape == grid.Cube {
		shift = (box.Size - a.Area.Size/grid.Feet) / 2
	}
	return Spot{Square: new(box.Square.Plus(grid.Square{X: shift, Y: shift})), Level: box.Level}
}
