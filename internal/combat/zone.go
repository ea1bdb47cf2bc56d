package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has the areas that stay on a map. Each is kept on the effect that marks its spell on its caster.

// Zone is a lasting area, as it lies now.
type Zone struct {
	Name  string
	Owner *rules.Creature
	*rules.Zone
	// Secret is the user who made it in secret, if any.
	Secret rules.UserID
	// Region has its Squares.
	*grid.Region

	entry *rules.Feature
	// choice is the one that it was made with, and above how many levels its slot was above the lowest.
	choice string
	above  int
	// wall is the zone that it is the fringe of, or nil.
	wall *grid.Region
	// guests are those who were in an aura that stays, as it was made.
	guests []rules.ID
}

func (z *Zone) reversed() bool { return z.ReversedWith != "" && z.ReversedWith == z.choice }

// Follows reports whether it goes with its owner.
func (z *Zone) Follows() bool { return z.entry.Follows() }

// Faint reports whether it is only the ground beside a wall, or what a spirit can reach.
func (z *Zone) Faint() bool { return z.wall != nil || z.entry.Spirit != nil }

func (z *Zone) steps() []rules.Step {
	if z.Do != nil {
		return z.Do
	}
	return z.entry.ZoneSteps()
}

// inert is the zone of a spirit, or of an aura that does not last, which does nothing by itself.
var inert rules.Zone

// Zones returns all that are on the board.
func (b *Board) Zones() []Zone { return b.zones(func(*rules.Zone) bool { return true }) }

// zones returns those of a kind. The others are not worked out.
func (b *Board) zones(wanted func(*rules.Zone) bool) (zones []Zone) {
	if b.game.noZones {
		return nil
	}
	for c := range b.Creatures() {
		for _, aura := range b.auras(c) {
			if wanted(aura.Zone) && !b.game.overlooks(c) {
				zones = append(zones, b.auraOf(c, aura))
			}
		}
		for i := range c.Effects {
			e := &c.Effects[i]
			if !b.holdsZone(e) {
				continue
			}
			known := b.game.Known(b.game.Creature(c.ID), e.Name, false, true)
			if known != nil && (!known.Follows() || !b.game.overlooks(c)) {
				zones = b.appendPlaced(zones, c, e, known.Feature, wanted)
			}
		}
	}
	return zones
}

// appendPlaced adds the zone that an effect keeps, and its fringe, if they are wanted.
func (b *Board) appendPlaced(
	zones []Zone, c *rules.Creature, e *rules.Effect, f *rules.Feature, wanted func(*rules.Zone) bool,
) []Zone {
	z := Zone{Name: e.Name, Owner: c, Zone: f.Zone, Secret: e.Secret, entry: f, choice: e.Choice, above: e.Above}
	z.guests = e.Zone.Inside
	if f.Spirit != nil {
		z.Zone = &inert
	}
	if z.Zone == nil {
		return zones
	}
	if !z.Prevails(e.Choice) {
		z.Zone = new(*z.Zone)
		z.Rough, z.Fog = false, false
	}
	if z.Armed > 0 && e.Rounds <= 0 {
		z.Zone = &rules.Zone{When: z.When & rules.OnUse}
	}
	if e.Zone.Gaps != nil && z.Panels != nil {
		gaps := z
		z.Region, gaps.Region = b.Region(e.Zone.Area).Split(e.Zone.Gaps)
		gaps.Zone, gaps.wall = &rules.Zone{When: z.Panels.When}, z.Region
		return append(zones, slices.DeleteFunc([]Zone{z, gaps}, func(part Zone) bool { return !wanted(part.Zone) })...)
	}
	if wanted(z.Zone) {
		z.Region = b.Region(b.following(c, f, e.Zone.Area))
		zones = append(zones, z)
	}
	fringe := z.Fringe
	if fringe == nil {
		return zones
	}
	z.Zone = &rules.Zone{When: fringe.When, Do: fringe.Do}
	if !wanted(z.Zone) {
		return zones
	}
	side := 0
	z.wall = b.Region(e.Zone.Area)
	if fringe.OneSide {
		side = -z.wall.Side(e.Zone.From)
	}
	if slices.Contains(fringe.NearWith, e.Choice) {
		side = -side
	}
	z.Region = z.wall.Margin(int(fringe.Feet), side)
	return append(zones, z)
}

// auras returns the features whose zones go with a creature now. One that bursts as it dies is not yet among them.
func (b *Board) auras(c *rules.Creature) (all []*rules.Feature) {
	if !b.game.Book.Kit(b.game.Creature(c.ID)).HasAura {
		return nil
	}
	add := func(f *rules.Feature) {
		if f == nil || f.Zone == nil || !f.Zone.Always || f.Zone.When == 0 && f.Do != nil {
			return
		}
		if c.HP > 0 && (!f.Zone.Conscious || b.game.CanAct(b.game.Creature(c.ID))) {
			all = append(all, f)
		}
	}
	for _, trait := range c.Traits {
		add(trait)
	}
	for _, name := range c.Features {
		add(b.game.Book.Entry(c, name))
	}
	for i := range c.Attacks {
		if a := &c.Attacks[i]; a.Save != nil && a.Save.Zone != nil {
			add(b.game.Known(b.game.Creature(c.ID), a.Name, false, false).Feature)
		}
	}
	return all
}

// burst sets off the auras of a creature that has dropped, of the kind that name no moment of their own.
func (g *Game) burst(c *rules.Creature) {
	b := g.BoardOf(c)
	if b == nil {
		return
	}
	for _, known := range g.Book.Kit(c).Features {
		if z := known.Zone; z != nil && z.Always && z.When == 0 && known.Do != nil {
			aura := b.auraOf(c, known.Feature)
			b.act(&aura, b.inside(&aura)...)
		}
	}
}

func (b *Board) auraOf(c *rules.Creature, f *rules.Feature) Zone {
	area := grid.Area{Template: f.Area.Template, At: *c.Seat.At, Source: b.Box(c)}
	return Zone{Name: f.Name, Owner: c, Zone: cmp.Or(f.Zone, &inert), Region: b.Region(area), entry: f}
}

func (b *Board) holdsZone(e *rules.Effect) bool {
	return e.Zone != nil && e.Zone.Fight == b.Fight.Began && e.Zone.Map == b.Fight.Field.Name
}

// marker returns the effect that a creature keeps a zone on, or nil. It is stale once the effects change.
func (b *Board) marker(c *rules.Creature, name string) *rules.Effect {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Name == name && b.holdsZone(e) {
			return e
		}
	}
	return nil
}

// following moves an area that comes out of a creature along with it.
func (b *Board) following(c *rules.Creature, f *rules.Feature, area grid.Area) grid.Area {
	carried := area.Shape == grid.Aura && f.Areas != nil && f.Area.Shape != grid.Aura // one choice of several may be
	if !f.Follows() && !carried {
		return area
	}
	was, now := area.Source, b.Box(c)
	area.At.Square = area.At.Square.Plus(grid.Square{X: now.Square.X - was.Square.X, Y: now.Square.Y - was.Square.Y})
	area.At.Level += now.Level - was.Level
	area.Source = now
	return area
}

// zoneAt returns what a marker keeps of the area that a use has put on the map. It is nil for a use with no zone.
func (g *Game) zoneAt(f *frame, feature *rules.Feature) *rules.Placed {
	b := g.BoardOf(f.user)
	if f.area == nil || b == nil || feature.Spirit == nil && (feature.Zone == nil || feature.Zone.Always) {
		return nil
	}
	if !b.Holds(f.area.At.Square) || f.area.At.Level < 0 { // it has followed its user, and stays as it was kept
		return nil
	}
	placed := &rules.Placed{Area: *f.area, Fight: b.Fight.Began, Map: b.Fight.Field.Name, From: f.user.Seat.At.Square}
	if z := feature.Zone; z != nil && z.Stays && z.Solid {
		within := b.inside(&Zone{Owner: f.user, Zone: z, Region: b.Region(*f.area), entry: feature})
		placed.Inside = IDs(append(within, f.user)...)
	}
	if feature.Spirit.IsCloud() {
		placed.Area = *spiritArea(grid.BoxAt(placed.From), int(feature.Spirit.Cloud))
	}
	return placed
}

// moveZone keeps a zone or a spirit where a further use has put it, and returns the time that the use takes.
func (g *Game) moveZone(f *frame, feature *rules.Feature, marker *rules.Effect) rules.Time {
	placed := g.zoneAt(f, feature)
	if placed == nil {
		return feature.Again.Time
	}
	if old := marker.Zone; g.BoardOf(f.user).holdsZone(marker) {
		placed.From, placed.Turn, placed.Met, placed.Inside = old.From, old.Turn, old.Met, old.Inside
		placed.Gaps = old.Gaps
		if feature.Spirit.IsCloud() {
			placed.Area = old.Area
		}
	}
	marker.Zone = placed
	if f.pointed && feature.Zone != nil && feature.Zone.MovingTakes != "" {
		return feature.Zone.MovingTakes
	}
	return feature.Again.Time
}

// carryHeld takes those whom a zone holds as far as a further use has moved it, the foremost first.
func (g *Game) carryHeld(f *frame, feature *rules.Feature, was *rules.Placed) {
	b := g.BoardOf(f.user)
	if b == nil || was == nil || f.area == nil || feature.Zone == nil || !feature.Zone.Carries || f.area.At == was.At {
		return
	}
	shift := grid.Square{X: f.area.At.Square.X - was.At.Square.X, Y: f.area.At.Square.Y - was.At.Square.Y}
	held := slices.DeleteFunc(slices.Collect(b.Creatures()), func(c *rules.Creature) bool {
		e := c.Under(f.name)
		return e == nil || e.Source != f.user.ID || e.Imposes == ""
	})
	ahead := func(c *rules.Creature) int { return c.Seat.At.Square.X*shift.X + c.Seat.At.Square.Y*shift.Y }
	slices.SortStableFunc(held, func(one, other *rules.Creature) int { return ahead(other) - ahead(one) })
	for _, c := range g.needAll(IDs(held...)) {
		from := *c.Seat.At
		to := grid.Position{Square: from.Square.Plus(shift), Level: from.Level}
		if b.checkRoom(c, to) != nil {
			to = grid.Position{Square: b.nearestRoom(c, []grid.Square{f.area.At.Square})}
		}
		g.tell(&Shifted{On: On{c}, Name: f.name, Feet: b.Distance(cornerAt(from), cornerAt(to)), To: &to})
		b.enter(c, to)
	}
}

// actsAlone reports whether a creature has a feature's zone on the map, and no further use would move it or set it off.
func (g *Game) actsAlone(c *rules.Creature, known *rules.Known) bool {
	if known.Zone == nil || known.Zone.Moves > 0 || known.Zone.When&rules.OnUse != 0 {
		return false
	}
	b := g.BoardOf(c)
	return b != nil && b.marker(c, known.Name) != nil
}

// catches reports whether the zone would act on a creature that had some room.
func (z *Zone) catches(c *rules.Creature, box grid.Box) bool {
	if z.wall != nil && z.Do == nil && z.wall.Catches(box) { // the wall does the same to it
		return false
	}
	if z.Frees && z.Height > 0 && box.Height() == z.At.Height()+z.Height { // it floats on top
		box.Level--
	}
	covered := func(s grid.Square) bool { return z.Covers(grid.Position{Square: s, Level: box.Level}) }
	if z.Wholly && !everySquare(box, covered) {
		return false
	}
	return !c.Out() && !z.entry.Area.Spares(z.Owner, c) && z.Catches(box) != z.reversed()
}

// act has a zone do its steps to some creatures, unless it has ended meanwhile.
func (b *Board) act(z *Zone, targets ...*rules.Creature) {
	if z.Once {
		targets = slices.DeleteFunc(slices.Clone(targets), func(c *rules.Creature) bool { return !b.meets(z, c) })
	}
	walls := b.barriers(stopsSpells)
	behind := func(c *rules.Creature) bool {
		return b.shielded(z.Region, b.Box(c), walls) || z.isMagic() && b.voidAt(b.Box(c)) != ""
	}
	b.actWith(z, z.steps(), slices.DeleteFunc(slices.Clone(targets), behind))
}

func (b *Board) actWith(z *Zone, steps []rules.Step, targets []*rules.Creature) {
	g := b.game
	owner := g.Creature(z.Owner.ID)
	known, marker := g.Known(owner, z.Name, false, true), b.marker(owner, z.Name)
	if known == nil || marker == nil && !z.Always {
		return
	}
	targets = slices.DeleteFunc(g.needAll(IDs(targets...)), func(c *rules.Creature) bool {
		return !known.Reaches(c) || g.Bars(owner, known, "", c) != ""
	})
	if len(targets) == 0 {
		return
	}
	f := g.zoneFrame(owner, known, marker)
	f.area = &z.Area
	g.doForZone(&f, known, z.Secret, steps, targets)
}

// zoneFrame returns the frame in which a zone acts. marker is nil for an aura that is always there.
func (g *Game) zoneFrame(owner *rules.Creature, known *rules.Known, marker *rules.Effect) frame {
	f := g.frameOf(owner, known, known.Scale)
	if marker != nil {
		f.values.Scale, f.rounds, f.held = marker.Scale, marker.Rounds, marker.Held
		f.facts = f.facts.With(true, rules.Slotless).With(marker.Dealt, rules.Repeated)
		if known.LowestSlot() > 0 {
			f.values.Slot = marker.Level
		}
	}
	return f
}

func (g *Game) doForZone(f *frame, known *rules.Known, by rules.UserID, steps []rules.Step, on []*rules.Creature) {
	g.inSecret(by, func() {
		first := len(g.events)
		on = g.reached(f, known.Feature, on)
		for i := range steps {
			g.step(f, &steps[i], on)
			on = slices.DeleteFunc(slices.Clone(on), g.isGone)
		}
		for _, e := range Find[*Saved](g.events[first:]) {
			if e.Kind == NewSave {
				e.Kind = ZoneSave
			}
		}
		g.noteDealt(f.user, known.Name, first)
		if known.Again != nil && known.Again.Deals > 0 {
			g.dwindle(f.user, known.Name, dealtWith(g.events[first:], f.user, known.Name))
		}
	})
}

// meets reports whether a zone has yet to act on a creature in this turn, and notes that it now has.
func (b *Board) meets(z *Zone, c *rules.Creature) bool {
	marker := b.marker(z.Owner, z.Name)
	if marker == nil || z.wall != nil && z.entry.Zone.Fringe != nil {
		return true
	}
	placed := *marker.Zone
	if placed.Turn != b.Fight.Step {
		placed.Turn, placed.Met = b.Fight.Step, nil
	}
	if slices.Contains(placed.Met, c.ID) {
		return false
	}
	placed.Met = append(slices.Clip(placed.Met), c.ID)
	marker.Zone = &placed
	return true
}

// unmet returns those of a use's targets that its zone may still act on in this turn, and tells of the rest.
func (g *Game) unmet(user *rules.Creature, feature *rules.Feature, all []*rules.Creature) []*rules.Creature {
	if feature.Zone == nil || !feature.Zone.Once || g.BoardOf(user) == nil {
		return all
	}
	b, targets := g.BoardOf(user), all
	for _, c := range all {
		if !b.meets(&Zone{Name: feature.Name, Owner: user}, c) {
			g.tell(&Unaffected{On{c}, feature.Name, "once in a turn"})
			targets = without(targets, c)
		}
	}
	return targets
}

// reach has a zone that has moved act on those whom it did not catch where it lay before.
func (b *Board) reach(z *Zone, before grid.Area) {
	if z.When&rules.OnReaching == 0 {
		return
	}
	was := b.Region(before)
	b.act(z, slices.DeleteFunc(b.inside(z), func(c *rules.Creature) bool { return was.Catches(b.Box(c)) })...)
}

func actsAt(moments rules.ZoneMoments) func(*rules.Zone) bool {
	return func(z *rules.Zone) bool { return z.When&moments != 0 }
}

// cross has the zones act on a creature that has just taken a step out of some room, and those that go with it on
// whomever they reach.
func (b *Board) cross(c *rules.Creature, from grid.Box) {
	for _, z := range b.Zones() {
		if z.Owner.ID == c.ID && z.Follows() && z.Shape == grid.Aura {
			b.reach(&z, grid.Area{Template: z.Template, At: from.Position, Source: from})
			if z.Solid {
				b.burstsShell(&z, from)
			}
		}
		if z.Zone.Inside != nil { // what it does may cut the move short
			b.settleZone(&z)
		}
		if z.When&whileMoving != 0 && z.catches(c, b.Box(c)) && b.setsOff(&z, c, from) {
			b.act(&z, c)
		}
	}
}

const whileMoving = rules.OnEntering | rules.OnEachSquare | rules.OnTouching

// setsOff reports whether a step out of some room, which has ended in a zone, makes that act.
func (b *Board) setsOff(z *Zone, c *rules.Creature, from grid.Box) bool {
	switch {
	case z.OwnTurn && b.game.offTurn(c):
		return false
	case z.When&rules.OnEachSquare != 0: // a teleport crosses no ground
		return b.Distance(cornerAt(from.Position), cornerAt(*c.Seat.At)) <= grid.Feet
	case z.When&rules.OnTouching != 0 && z.Source.Overlaps(b.Box(c)) && !z.Source.Overlaps(from):
		return true
	}
	return z.When&rules.OnEntering != 0 && !z.catches(c, from) && (z.Once || b.meets(z, c))
}

// zonesAtTurn has the zones act as a creature's turn starts or ends: on it at its moment, and on all at their owner's.
func (g *Game) zonesAtTurn(c *rules.Creature, its, owners rules.ZoneMoments) {
	if g.noZones {
		return
	}
	b := g.BoardOf(c)
	if b == nil {
		g.awaitedAt(c, its)
		return
	}
	if owners == rules.OnMyTurnStart {
		b.drift(c)
	}
	for _, z := range b.zones(actsAt(its | owners)) {
		if z.When&its != 0 && z.catches(c, b.Box(c)) {
			if its == rules.OnItsTurnStart && z.When&rules.OnEntering != 0 && !z.Once {
				b.meets(&z, c)
			}
			b.act(&z, c)
		}
		if z.When&owners != 0 && z.Owner.ID == c.ID {
			all := b.inside(&z)
			upFirst := func(one, other *rules.Creature) int { return min(other.HP, 1) - min(one.HP, 1) }
			slices.SortStableFunc(all, upFirst)
			if z.Do == nil {
				all = all[:min(len(all), mostCaught(&rules.Known{Feature: z.entry}, &rules.Values{Of: c}))]
			}
			if marker := b.marker(c, z.Name); marker != nil && z.entry.Again != nil && z.entry.Again.Advances {
				marker.Choice = z.entry.ChoiceAfter(marker.Choice)
			}
			b.act(&z, all...)
		}
	}
}

func (b *Board) inside(z *Zone) (all []*rules.Creature) {
	for c := range b.Creatures() {
		if z.catches(c, b.Box(c)) {
			all = append(all, c)
		}
	}
	return all
}

// drift moves those of a creature's zones that roll away from it.
func (b *Board) drift(c *rules.Creature) {
	for _, z := range b.zones(func(z *rules.Zone) bool { return z.Drifts > 0 }) {
		if marker := b.marker(c, z.Name); z.Owner.ID == c.ID && marker != nil && b.Holds(z.At.Square) {
			placed := *marker.Zone
			marker.Zone = &placed
			if z.Shape == grid.Curtain {
				b.roll(&z, &placed)
			} else {
				placed.At = b.blown(grid.Box{Position: placed.At, Size: 1}, b.Box(c), int(z.Drifts))
			}
			before := z.Area
			z.Region = b.Region(placed.Area)
			b.reach(&z, before)
		}
	}
}

// settleZones brings up to date what the zones do to those who are inside them.
func (b *Board) settleZones() {
	watches := func(z *rules.Zone) bool { return z.When&rules.WhileInside != 0 || z.Inside != nil || z.Frees }
	for _, z := range b.zones(watches) {
		b.settleZone(&z)
	}
	for _, z := range b.zones(func(z *rules.Zone) bool { return z.Beside != nil }) {
		b.settleBeside(&z)
	}
}

func (b *Board) settleZone(z *Zone) {
	g, marker, now := b.game, b.marker(z.Owner, z.Name), b.inside(z)
	if z.Follows() && g.away(g.Creature(z.Owner.ID)) != "" {
		now = nil
	}
	var before []rules.ID
	switch {
	case z.Always: // it keeps no list, and its bearer has what it gives by nature
		now = slices.DeleteFunc(now, func(c *rules.Creature) bool { return c.ID == z.Owner.ID })
		before = IDs(g.bearing(g.Creature(z.Owner.ID), z.Name)...)
	case marker == nil:
		return
	default:
		before = marker.Zone.Inside
	}
	after := IDs(now...)
	if slices.Equal(before, after) {
		return
	}
	if !z.Always {
		placed := *marker.Zone
		placed.Inside, marker.Zone = after, &placed
	}
	for _, id := range before {
		if c := g.Creature(id); c != nil && !slices.Contains(after, id) {
			g.end(c, Broken, func(e *rules.Effect) bool {
				return e.Name == z.Name && e.Source == z.Owner.ID && e.Zone == nil
			})
		}
	}
	steps := z.Zone.Inside
	if steps == nil && z.When&rules.WhileInside == 0 {
		return
	}
	if steps == nil {
		steps = z.steps()
	}
	b.actWith(z, steps, slices.DeleteFunc(now, func(c *rules.Creature) bool { return slices.Contains(before, c.ID) }))
}

// Harms reports whether a creature would come to harm by staying in some room, as far as anyone may know.
func (z *Zone) Harms(c *rules.Creature, box grid.Box) bool {
	return z.When&^rules.OnAppearing != 0 && z.Secret == "" && z.catches(c, box) && z.entry.Reaches(c) &&
		rules.Harms(z.steps())
}

// squaresOf returns those of the zones that pass a test.
func (b *Board) squaresOf(zones []Zone, test func(*Zone) bool) (set grid.Squares) {
	for i := range zones {
		if test(&zones[i]) {
			for _, s := range b.working(&zones[i]) {
				set.Add(s)
			}
		}
	}
	return set
}

// hinder tells a mover of the zones that slow, harm or stop it. It keeps clear of none that is a secret.
func (b *Board) hinder(c *rules.Creature, m *grid.Mover) {
	b.burden(c, m)
	defer b.unbody(c, m, len(m.Others))
	if b.game.noZones {
		return
	}
	zones := b.inTheWay(c, b.Zones())
	m.Rough = b.squaresOf(zones, func(z *Zone) bool {
		return z.Rough && !z.entry.Area.Spares(z.Owner, c) &&
			b.game.Book.Quality(c, rules.Surefooted, rules.Occasion{Facts: z.entry.Facts(), Name: z.Name}) == ""
	})
	for i := range zones {
		if z := &zones[i]; z.guards() && !Allied(z.Owner, c) {
			for s := range z.Source.Squares() {
				m.Rough.Add(s)
			}
		}
	}
	m.Hazards = b.squaresOf(zones, func(z *Zone) bool {
		harms := z.When&whileMoving != 0 && rules.Harms(z.steps()) && b.game.Book.Blocker(c, z.Name) == ""
		return harms && z.Secret == "" && !z.entry.Area.Spares(z.Owner, c)
	})
	m.StepCost = b.stepCost(c, zones)
	for _, box := range b.solids(c) {
		m.Others = append(m.Others, grid.Other{Box: box, Bars: true})
	}
}

// Murk returns the squares that a creature can see neither into nor through.
func (b *Board) Murk(c *rules.Creature) grid.Squares {
	zones := b.zones(func(z *rules.Zone) bool { return z.Fog || z.Dark })
	return b.squaresOf(zones, func(z *Zone) bool {
		return z.Fog || !b.game.Book.SeesInDarkness(c, z.At)
	})
}

// inMurk reports whether a creature stands wholly where it can see nothing.
func (g *Game) inMurk(c *rules.Creature) bool {
	b := g.BoardOf(c)
	if b == nil {
		return false
	}
	murk := b.Murk(c)
	return everySquare(b.Box(c), murk.Has)
}

func everySquare(box grid.Box, test func(grid.Square) bool) bool {
	for s := range box.Squares() {
		if !test(s) {
			return false
		}
	}
	return true
}

// obscured reports whether it is murk alone that keeps a creature in one box from seeing another box.
func (b *Board) obscured(c *rules.Creature, from, to grid.Box) bool {
	murk := b.Murk(c)
	return murk != nil && !b.Lookout(from, murk).Sees(to) && b.InSight(from, to)
}
