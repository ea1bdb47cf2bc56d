package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has the zones that stand in the way: of steps, pushes, attacks and spells.

func isSolid(z *rules.Zone) bool     { return z.Solid }
func stopsSpells(z *rules.Zone) bool { return z.Solid || z.Seals }

// isShell reports whether it is a zone's edge that is solid, as a dome's or a cage's is.
func (z *Zone) isShell() bool { return z.Solid && !z.IsWall() && z.Shape != grid.Aura }

func isCreatureType(word string) bool {
	return slices.Contains(rules.CreatureTypes, rules.CreatureType(word))
}

// picksTypes reports whether a zone's entry lets its user choose between types of creature.
func (z *Zone) picksTypes() bool { return slices.ContainsFunc(z.entry.Choices, isCreatureType) }

// stops reports whether a solid zone is so to a creature. One that picks types stops the chosen one, or all on offer.
func (z *Zone) stops(c *rules.Creature) bool {
	switch {
	case isCreatureType(z.choice):
		return string(c.TypeTo(z.isMagic())) == z.choice
	case z.picksTypes():
		return slices.Contains(z.entry.Choices, string(c.TypeTo(z.isMagic())))
	case z.Stays:
		return !slices.Contains(z.guests, c.ID)
	case z.Shape == grid.Aura:
		return z.entry.Area.Burst || !z.entry.Area.Spares(z.Owner, c) && z.entry.Reaches(c)
	}
	return true
}

// cuts reports whether a solid wall, or a shell's edge, runs through a box.
func (z *Zone) cuts(box grid.Box) bool {
	if !z.Catches(box) {
		return false
	}
	for s := range box.Squares() {
		if z.IsWall() || !z.Covers(grid.Position{Square: s, Level: box.Level}) {
			return true
		}
	}
	return false
}

// shuts reports whether a shell keeps a creature from going between two rooms.
func (z *Zone) shuts(c *rules.Creature, from, to grid.Box) bool {
	if (z.ReversedWith != "" || z.picksTypes()) && z.Catches(from) != z.reversed() { // it bars one way only
		return false
	}
	return z.isShell() && z.stops(c) && (z.Catches(from) != z.Catches(to) || z.cuts(to) && !z.cuts(from))
}

// underRoof returns how far a creature gets straight up or down, towards some position, before a shell stops it.
func (b *Board) underRoof(c *rules.Creature, to grid.Position) grid.Position {
	zones, at := b.zones(isSolid), *c.Seat.At
	for at != to {
		next := grid.Position{Square: at.Square, Level: at.Level + cmp.Compare(to.Level, at.Level)}
		if slices.ContainsFunc(zones, func(z Zone) bool { return z.shuts(c, b.BoxAt(c, at), b.BoxAt(c, next)) }) {
			break
		}
		at = next
	}
	return at
}

// solids returns the parts of zones that a creature cannot move into. One that is in such a zone may leave it.
func (b *Board) solids(c *rules.Creature) (boxes []grid.Box) {
	own := b.Box(c)
	add := func(box grid.Box) {
		if !box.Overlaps(own) {
			boxes = append(boxes, box)
		}
	}
	for _, z := range b.inTheWay(c, b.zones(isSolid)) {
		if z.isShell() || !z.stops(c) {
			continue
		}
		if core, has := z.Core(); has {
			add(core)
			continue
		}
		bottom, top := 0, max(1, min(z.Height, rules.MaxHeight)/grid.Feet)
		if z.Shape == grid.Aura {
			radius := z.Size / grid.Feet
			bottom, top = max(0, z.Source.Level-radius), z.Source.Level+z.Source.Size+radius
		}
		for _, s := range b.working(&z) {
			for level := bottom; level < top; level++ {
				add(grid.Box{Position: grid.Position{Square: s, Level: level}, Size: 1})
			}
		}
	}
	return boxes
}

// stepCost returns a mover's StepCost among some zones, or nil if none of them has any.
func (b *Board) stepCost(c *rules.Creature, zones []Zone) func(from, to grid.Position, feet int, flies bool) int {
	if len(zones) == 0 {
		return nil
	}
	size := c.SizeNow()
	slight := size == "tiny" || size == "small" || b.game.Book.Quality(c, rules.Amorphous, rules.Occasion{}) != ""
	zones = slices.DeleteFunc(slices.Clone(zones), func(z Zone) bool {
		return !z.Thick && !z.Headwind && !z.isShell() && (!z.Deflects || !slight)
	})
	if len(zones) == 0 {
		return nil
	}
	const thickCost = 4 * grid.Feet
	return func(start, end grid.Position, feet int, flies bool) int {
		from, to := b.BoxAt(c, start), b.BoxAt(c, end)
		for i := range zones {
			switch z := &zones[i]; {
			case z.shuts(c, from, to), z.Deflects && slight && flies && z.Catches(to) && !z.Catches(from):
				return grid.Unreachable
			case z.Thick && (!flies || z.Height != grid.Feet) && z.catches(c, to):
				feet = max(feet, thickCost)
			case z.Headwind && z.catches(c, to) && b.Distance(z.Source, to) < b.Distance(z.Source, from):
				feet += grid.Feet
			}
		}
		return feet
	}
}

// barrier is a zone with its squares worked out.
type barrier struct {
	Zone
	squares grid.Squares
}

// barriers returns the walls and the shells of a kind that are not barred.
func (b *Board) barriers(wanted func(*rules.Zone) bool) []barrier {
	return b.barriersOf(b.zones(wanted))
}

func (b *Board) barriersOf(zones []Zone) (all []barrier) {
	for _, z := range zones {
		if z.Shape != grid.Aura && !z.Barred {
			all = append(all, barrier{z, b.squaresOf([]Zone{z}, func(*Zone) bool { return true })})
		}
	}
	return all
}

// between returns the first of some barriers that every line between two boxes goes through, or nil.
func (b *Board) between(from, to grid.Box, barriers []barrier) *barrier {
	for i := range barriers {
		z := &barriers[i]
		holdsOne, holdsOther := z.Catches(from), z.Catches(to)
		if z.isShell() && holdsOne != holdsOther {
			return z
		}
		top := cmp.Or(z.Height, z.Size)
		low := max(from.Height(), to.Height()) < top || z.IsWall() && z.Height == 0
		if !holdsOne && !holdsOther && low && !b.Lookout(from, z.squares).Sees(to) && b.InSight(from, to) {
			return z
		}
	}
	return nil
}

// walledOff reports whether something that a spell has made stops all that would go between two boxes.
func (b *Board) walledOff(from, to grid.Box) bool {
	zones := b.zones(stopsSpells)
	shelters := func(z Zone) bool { return z.Seals && z.Shape == grid.Aura && z.Catches(to) && !z.Catches(from) }
	return b.between(from, to, b.barriersOf(zones)) != nil || slices.ContainsFunc(zones, shelters)
}

// shielded reports whether one of some barriers keeps an area from a box, and is not gone round.
func (b *Board) shielded(area *grid.Region, box grid.Box, barriers []barrier) bool {
	if len(barriers) == 0 || area.IsWall() {
		return false
	}
	z := b.between(area.Origin(), box, barriers)
	if z == nil || z.Area == area.Area {
		return false
	}
	sealed := z.isShell() && z.Catches(area.Origin()) != z.Catches(box)
	return sealed || !area.Spreads || !area.Round(z.squares).Has(box.Square)
}

// screen adds what the walls that are not solid do to a line between two boxes.
func (b *Board) screen(s *rules.Situation, from, to grid.Box, coverSaid bool) {
	if !coverSaid && b.guarded(from, to) {
		s.Cover = max(s.Cover, rules.HalfCover)
	}
	walls := b.barriers(func(z *rules.Zone) bool { return z.Screens || z.Deflects })
	for i := range walls {
		z := b.between(from, to, walls[i:i+1])
		if z != nil && z.Screens && !coverSaid {
			s.Cover = max(s.Cover, rules.ThreeQuartersCover)
		}
		if z != nil && z.Deflects {
			s.Deflector = z.Name
		}
	}
}

// warded returns the zone that keeps a frame's spell from a creature by its level, or "".
func (g *Game) warded(f *frame, c *rules.Creature) string {
	b := g.BoardOf(c)
	if b == nil || !b.has(f.source) {
		return ""
	}
	cast := f.values.Level
	if f.facts.Tags.Has(rules.Cantrip) {
		cast = 0
	}
	from := b.Box(f.source)
	if marker := b.marker(f.source, f.name); marker != nil && !f.entry.Follows() {
		from.Square = marker.Zone.From
	}
	for _, z := range b.zones(func(z *rules.Zone) bool { return !z.Wards.IsZero() }) {
		level := cast
		if z.WardsUpcast && f.entry != nil && f.entry.IsSpell() {
			level = *f.entry.Level
		}
		if level <= z.wardsUpTo(c) && z.Catches(b.Box(c)) != z.Catches(from) && (z.Seals || !z.Catches(from)) {
			return z.Name
		}
	}
	return ""
}

// makeWay pushes aside those whom a new wall or shell cuts through: its user's foes to the far side.
func (b *Board) makeWay(user *rules.Creature, name string) {
	for _, z := range b.zones(isSolid) {
		if z.Owner.ID != user.ID || z.Name != name || z.Shape == grid.Aura {
			continue
		}
		for c := range b.Creatures() {
			if !c.Out() && z.stops(c) && z.cuts(b.Box(c)) {
				b.pushAside(&z, b.game.need(c.ID))
			}
		}
	}
}

func (b *Board) pushAside(z *Zone, c *rules.Creature) {
	own, n := b.Box(c), b.Box(c).Size+1
	var rooms []grid.Box
	for s := range grid.Between(own.Square.Plus(grid.Square{X: -n, Y: -n}), own.Square.Plus(grid.Square{X: n, Y: n})) {
		box := grid.Box{Position: grid.Position{Square: s, Level: own.Level}, Size: own.Size}
		if b.At(s) != grid.Pit && b.checkRoom(c, box.Position) == nil && !z.Catches(box) && b.InSight(own, box) {
			rooms = append(rooms, box)
		}
	}
	if rooms == nil {
		return
	}
	wrongSide := func(box grid.Box) int {
		if z.IsWall() && (z.Side(box.Square) == z.Side(b.Box(z.Owner).Square)) != Allied(z.Owner, c) {
			return 1
		}
		return 0
	}
	to := slices.MinFunc(rooms, func(one, other grid.Box) int {
		return cmp.Or(wrongSide(one)-wrongSide(other), crowFlies(own, one)-crowFlies(own, other))
	})
	b.game.tell(&Shifted{On: On{c}, Name: z.Name, Feet: max(grid.Feet, b.Distance(own, to)), To: &to.Position})
	b.enter(c, to.Position)
}

// sealsOff returns the dome through which a frame's spell cannot take a creature to a box, or "".
func (b *Board) sealsOff(f *frame, c *rules.Creature, to grid.Box) string {
	if f.entry == nil || !f.entry.IsSpell() {
		return ""
	}
	for _, z := range b.zones(func(z *rules.Zone) bool { return z.Seals && !z.Wards.IsZero() }) {
		if f.values.Level <= z.wardsUpTo(c) && z.Catches(b.Box(c)) != z.Catches(to) {
			return z.Name
		}
	}
	return ""
}

func (z *Zone) wardsUpTo(c *rules.Creature) int {
	return z.Wards.Number(&rules.Values{Scale: rules.Scale{Above: z.above}, Of: c})
}

// letsTeleport has a creature save against each shell that would hold it, and reports whether it gets through.
func (b *Board) letsTeleport(f *frame, c *rules.Creature, to grid.Box) bool {
	g, from := b.game, b.Box(c)
	if dome := b.sealsOff(f, c, to); dome != "" {
		g.tell(&Reminded{On: On{c}, Name: dome, Text: "The spell cannot pass it, and is wasted."})
		return false
	}
	for _, z := range b.zones(func(z *rules.Zone) bool { return z.BarsTeleport }) {
		if z.Catches(to) && (!z.Solid || z.shuts(c, from, to)) {
			g.tell(&Reminded{On: On{c}, Name: z.Name, Text: "It bars the teleport, which is wasted."})
			return false
		}
	}
	for _, z := range b.zones(func(z *rules.Zone) bool { return z.TeleportSave != "" }) {
		if !z.shuts(c, from, to) || !z.Catches(from) && !z.picksTypes() {
			continue
		}
		told := len(g.events)
		b.actWith(&z, []rules.Step{{Verb: &rules.SaveVerb{Save: z.TeleportSave}}}, []*rules.Creature{c})
		if save := first(Find[*Saved](g.events[told:])); save != nil && !save.Passed {
			g.tell(&Reminded{On: On{c}, Name: z.Name, Text: "It holds, and the teleport is wasted."})
			return false
		}
	}
	return true
}

// blown returns where the middle of a cloud comes to, so many feet away from a box. A spell's wall stops it.
func (b *Board) blown(middle, from grid.Box, feet int) grid.Position {
	walls := b.barriers(func(z *rules.Zone) bool { return stopsSpells(z) || z.Deflects })
	for ; feet > 0; feet -= grid.Feet {
		to := grid.Box{Position: b.Pushed(middle, from, feet, nil), Size: 1}
		inWall := func(z barrier) bool { return z.IsWall() && z.Catches(to) }
		if b.between(middle, to, walls) == nil && !slices.ContainsFunc(walls, inWall) {
			return to.Position
		}
	}
	return middle.Position
}

// roll moves a wall squarely away from where its user stood, as far as the map goes, with those whom it carries.
func (b *Board) roll(z *Zone, placed *rules.Placed) {
	step, feet := z.Across(placed.From), 0
	for feet < int(z.Drifts) && b.Holds(placed.At.Square.Plus(step)) && b.Holds(placed.End.Plus(step)) {
		placed.At.Square, placed.End = placed.At.Square.Plus(step), placed.End.Plus(step)
		feet += grid.Feet
	}
	if !z.Carries || feet == 0 {
		return
	}
	carried := b.game.needAll(IDs(b.inside(z)...))
	ahead := func(c *rules.Creature) int { return c.Seat.At.Square.X*step.X + c.Seat.At.Square.Y*step.Y }
	slices.SortStableFunc(carried, func(one, other *rules.Creature) int { return ahead(other) - ahead(one) })
	for _, c := range carried {
		behind, e := b.Box(c), &Shifted{On: On{c}, Name: z.Name, Feet: feet}
		behind.Square = behind.Square.Plus(grid.Square{X: -step.X, Y: -step.Y})
		b.game.tell(e)
		b.push(e, behind)
	}
}

// shellBetween names a solid aura whose edge an attacker would have to reach through, or is "".
func (b *Board) shellBetween(attacker *rules.Creature, from, to grid.Box) string {
	for _, z := range b.zones(isSolid) {
		if z.entry.Area.IsAura() && z.stops(attacker) && z.Catches(from) != (z.Catches(to) || z.Source.Overlaps(to)) {
			return z.Name
		}
	}
	return ""
}
