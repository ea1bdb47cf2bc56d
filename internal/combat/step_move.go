package combat

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Shifted is Who being moved by something of a name, or being let move.
type Shifted struct {
	On
	Name string
	How  Shift
	// Feet is how far it went or, where To is nil, how far it is to go.
	Feet int
	// To is where it came to. It is nil where that is for the table to settle.
	To *grid.Position
	// Unprovoked says that the move which it may make draws no opportunity attack.
	Unprovoked bool
}

// Shift is a way of being moved.
type Shift uint8

// The ways. One that is Hurried has movement to spend.
const (
	Pushed Shift = iota
	Pulled
	Lifted
	Lowered
	Teleported
	Hurried
	Carried
	Freed
)

// pitDepth is how far a creature falls into a pit.
const pitDepth = 10

func (g *Game) moveStep(f *frame, v *rules.MoveVerb, c *rules.Creature) {
	if c.Out() || v == f.moved {
		return
	}
	if by := g.anchoredBy(c); by != "" {
		g.tell(&Reminded{On: On{c}, Name: by, Text: "It stays where it is, since nothing can move it."})
		return
	}
	e, b := &Shifted{On: On{c}, Name: f.name}, g.BoardOf(c)
	switch push := v.Push.Number(&f.values); {
	case v.Move > 0:
		e.How, e.Feet, e.Unprovoked = Hurried, g.grantMove(c, v), v.Unprovoked
		g.tell(e)
	case v.MoveFeet > 0 && g.Book.Movement(c).Furthest(false) > 0:
		e.How, e.Feet = Hurried, int(v.MoveFeet)
		if b != nil {
			c.Seat.Feet = max(c.Seat.Feet-e.Feet, -rules.MaxSpeed)
		}
		g.tell(e)
	case v.SpendFeet > 0 && b != nil:
		c.Seat.Feet = min(c.Seat.Feet+int(v.SpendFeet), rules.MaxSpeed)
	case v.Drive != "":
		g.driveStep(f, v.Drive, c)
	case v.Teleport > 0 && !v.Blocked.IsZero() && b != nil && f.destination != nil &&
		b.checkRoom(f.user, *f.destination) != nil:
		g.damageStep(f, &rules.DamageVerb{Damage: v.Blocked}, g.just(c))
	case v.Teleport > 0:
		e.How, e.Feet = Teleported, int(v.Teleport)
		g.teleport(f, e)
	case v.Lift != 0:
		g.lift(e, min(v.Lift, g.roomToMove(f, v, c)))
	case push != 0:
		g.pushStep(f, v, e, push)
	}
}

// grantMove gives a creature a part of its speed to move with now, and returns the feet.
func (g *Game) grantMove(c *rules.Creature, v *rules.MoveVerb) (feet int) {
	if v.Swims {
		feet = g.allowMove(c, g.Book.Movement(c).Swim*v.Move/100)
	} else {
		feet = g.hurry(c, v.Move)
	}
	if v.Unprovoked && g.BoardOf(c) != nil {
		c.Seat.Clear = feet
	}
	return feet
}

// pushStep pushes a creature so many feet or, below 0, pulls it.
func (g *Game) pushStep(f *frame, v *rules.MoveVerb, e *Shifted, push int) {
	c, b := e.Who, g.BoardOf(e.Who)
	e.Feet = min(max(push, -push), g.roomToMove(f, v, c))
	if push < 0 {
		e.How = Pulled
	}
	g.tell(e)
	if b != nil && f.source != nil && b.has(f.source) {
		b.push(e, f.origin(b, c))
	}
	if tens := e.Feet / 10; !v.Blocked.IsZero() && e.Feet < push && tens > 0 {
		slam := slices.Repeat(v.Blocked.Append(nil, "", &f.values), tens)
		g.damageStep(f, &rules.DamageVerb{Damage: rules.AmountOf(slam.Damage())}, g.just(c))
	}
	if b != nil && f.fromAfar() && f.entry.Spirit != nil {
		b.keepUp(f, c)
	}
}

// anchoredBy names what keeps a creature from being moved by any means, or is "".
func (g *Game) anchoredBy(c *rules.Creature) string {
	if len(c.Effects) == 0 {
		return ""
	}
	return g.Book.Quality(c, rules.Immovable, rules.Occasion{})
}

// roomToMove returns the most feet that a step may push or lift a creature.
func (g *Game) roomToMove(f *frame, v *rules.MoveVerb, c *rules.Creature) int {
	b := g.BoardOf(c)
	switch {
	case !v.InRange || b == nil || f.entry == nil || f.source == nil || !b.has(f.source):
		return max(rules.MaxSpeed, rules.MaxHeight)
	case f.area != nil:
		return max(0, f.area.At.Height()+f.area.Height-c.Seat.At.Height())
	case v.Lift > 0:
		return max(0, f.source.Seat.At.Height()+int(f.entry.Range)-c.Seat.At.Height())
	}
	return max(0, int(f.entry.Range)-b.Feet(f.source, c))
}

// origin returns what a creature is pushed away from: the middle of an area that was put at a distance, or else the
// source. A line that is a zone, as a wind is, pushes along itself.
func (f *frame) origin(b *Board, c *rules.Creature) grid.Box {
	if f.fromAfar() {
		return f.area.Source
	}
	if f.area != nil && f.area.Shape == grid.Ray && f.entry != nil && f.entry.Zone != nil {
		upwind, from, to := b.Box(c), f.area.Source.Square, f.area.At.Square
		upwind.Square = upwind.Square.Plus(grid.Square{X: from.X - to.X, Y: from.Y - to.Y})
		return upwind
	}
	if f.area != nil && f.area.Source.Size == 0 && f.area.Shape != grid.Cube {
		return grid.Box{Position: f.area.At, Size: 1}
	}
	return b.Box(f.source)
}

// push drives a creature square by square, until it meets an obstacle or goes over the edge of a pit.
func (b *Board) push(e *Shifted, from grid.Box) {
	c, most := e.Who, e.Feet
	start, obstacles := b.Box(c), slices.Concat(b.Obstacles(c), b.solids(c))
	barsOnlyTheWilling := func(z Zone) bool { return z.picksTypes() }
	shells := slices.DeleteFunc(b.zones(isSolid), barsOnlyTheWilling)
	e.Feet, e.To = 0, c.Seat.At
	for feet := grid.Feet; feet <= most && !c.Out(); feet += grid.Feet {
		signed := feet
		if e.How == Pulled {
			signed = -feet
		}
		at := b.Pushed(start, from, signed, obstacles)
		if at == *e.To || c.Seat.At != e.To { // it is stopped, or something else has moved it meanwhile
			return
		}
		if slices.ContainsFunc(shells, func(z Zone) bool { return z.shuts(c, b.Box(c), b.BoxAt(c, at)) }) {
			return
		}
		e.Feet = feet
		b.enter(c, at)
		e.To = c.Seat.At
		if b.overPit(c) && !b.game.staysAloft(c) {
			b.game.land(c, pitDepth)
			return
		}
	}
}

func (b *Board) overPit(c *rules.Creature) bool {
	for s := range b.Box(c).Squares() {
		if b.At(s) != grid.Pit {
			return false
		}
	}
	return c.Seat.At.Level == 0
}

// lift raises a creature, which then falls unless something keeps it up; or lowers it gently.
func (g *Game) lift(e *Shifted, feet int) {
	c, b := e.Who, g.BoardOf(e.Who)
	e.How, e.Feet = Lifted, max(feet, -feet)
	if b == nil {
		if feet > 0 {
			g.tell(e)
		}
		return
	}
	from := *c.Seat.At
	to := grid.Position{Square: from.Square, Level: min(max(0, from.Height()+feet), rules.MaxHeight) / grid.Feet}
	to = b.underRoof(c, to)
	if to == from {
		return
	}
	if feet < 0 {
		e.How = Lowered
	}
	if to.Level == 0 {
		to.Square = b.nearestRoom(c, []grid.Square{to.Square})
	}
	e.Feet, e.To = max(to.Height()-from.Height(), from.Height()-to.Height()), &to
	c.Seat.Aloft = to.Level > 0
	g.tell(e)
	b.enter(c, to)
}

// teleport takes a creature to where its use was aimed or, if somebody is there, to the nearest room.
func (g *Game) teleport(f *frame, e *Shifted) {
	c, b := e.Who, g.BoardOf(e.Who)
	if slices.ContainsFunc(Find[*Shifted](g.events),
		func(old *Shifted) bool { return old.Who == c && old.How == e.How }) {
		return // a user that was named among its own companions
	}
	if by := g.Book.Quality(c, rules.CannotTeleport, rules.Occasion{}); by != "" {
		g.tell(&Unaffected{On{c}, f.name, by})
		return
	}
	holds := func(hold *rules.Effect) bool { return isGrapple(hold) || g.encloses(hold) }
	if b == nil || f.destination == nil {
		g.tell(e)
		g.end(c, Broken, holds)
		return
	}
	to := *f.destination
	if b.checkRoom(c, to) != nil {
		to = grid.Position{Square: b.nearestRoom(c, []grid.Square{to.Square})}
	}
	if !b.letsTeleport(f, c, b.BoxAt(c, to)) {
		return
	}
	g.tell(e)
	e.Feet, e.To = b.Distance(cornerAt(*c.Seat.At), cornerAt(to)), &to
	c.Seat.Aloft = to.Level > 0
	g.end(c, Broken, holds)
	b.enter(c, to)
}

// cornerAt is what a teleport is measured by, since the gap between a large creature's two spaces is less than it goes.
func cornerAt(at grid.Position) grid.Box { return grid.Box{Position: at, Size: 1} }

// destination returns where a use that teleports goes: a square, or the free one beside a creature that is nearest.
func (b *Board) destination(a *aim) (*grid.Position, error) {
	from := b.Box(a.user)
	beyond := func(to grid.Position) string {
		box := b.BoxAt(a.user, to)
		if start := cornerAt(from.Position); b.Distance(start, cornerAt(to)) > int(a.teleport.Teleport) {
			return b.BeyondBox(start, cornerAt(to), int(a.teleport.Teleport))
		}
		if void := cmp.Or(b.voidAt(from), b.voidAt(box)); void != "" {
			return "cut off by " + void
		}
		if !a.teleport.Unseen && !b.seesRoom(a.user, box) {
			return fmt.Sprintf("%d ft away, and out of sight", b.Distance(from, box))
		}
		return ""
	}
	var to *grid.Position
	if other := b.game.Creature(a.at.Creature); other != nil && b.has(other) {
		to = b.roomBeside(a.user, other)
	}
	if a.at.Square != nil {
		to = new(a.at.position())
	}
	if to == nil {
		return nil, refusal.Newf("Where does %s take %s? Give a square in `at`, or a creature with room beside it.",
			a.known.Name, a.user.Name)
	}
	if err := b.checkRoom(a.user, *to); err != nil && (a.teleport.Blocked.IsZero() || b.looksTaken(a.user, *to)) {
		return nil, err
	}
	if why := beyond(*to); why != "" && !a.anyway {
		return nil, refusal.Newf("%s: %s is %s. %s", a.known.Name, to.Square, why, ErrTooFar)
	}
	return to, nil
}

// looksTaken reports whether a creature can tell that some place has no room for it.
func (b *Board) looksTaken(c *rules.Creature, at grid.Position) bool {
	box := b.BoxAt(c, at)
	for other := range b.Creatures() {
		if b.Box(other).Overlaps(box) && b.fills(other) && other.ID != c.ID {
			return Allied(c, other) || !other.Hidden && b.Sees(c, other) && !b.game.unseenBy(c, other)
		}
	}
	return true
}

// aimOnArrival aims a use from where its user teleports to. Told no place, the user stays if its target is in reach,
// and otherwise arrives beside it.
func (b *Board) aimOnArrival(a aim) (aimed, error) {
	if a.at.IsZero() {
		result, err := b.aim(&a)
		if err == nil || len(a.named) == 0 {
			return result, err
		}
		a.at.Creature = a.named[0].ID
	}
	to, err := b.destination(&a)
	if err != nil {
		return aimed{}, err
	}
	if len(a.named) == 0 && a.Area.IsZero() && a.at.Creature != 0 {
		a.named = append(a.named, b.game.need(a.at.Creature))
	}
	from := a.user.Seat.At
	a.user.Seat.At, a.at = to, Spot{}
	result, err := b.aim(&a)
	a.user.Seat.At, result.destination = from, to
	return result, err
}

// arrivals returns where a use that teleports might go: as far from the foes as it can, or beside another creature.
func (b *Board) arrivals(a *aim) (all []Placement) {
	add := func(to grid.Position, p Placement) bool {
		a.at = Spot{Square: &to.Square}
		if _, err := b.destination(a); err != nil || to == *a.user.Seat.At {
			return false
		}
		p.At, p.Arrival = a.at, true
		p.Area = grid.Area{Template: grid.Template{Shape: grid.Cube, Size: b.Box(a.user).Size * grid.Feet}, At: to}
		all = append(all, p)
		return true
	}
	others := slices.DeleteFunc(knownTo(a.user, slices.Collect(b.Creatures())), func(c *rules.Creature) bool {
		return c.Out() || c.ID == a.user.ID || !b.Sees(a.user, c)
	})
	slices.SortStableFunc(others,
		func(one, other *rules.Creature) int { return b.Feet(a.user, one) - b.Feet(a.user, other) })
	for _, s := range b.refuges(a, others) {
		if add(grid.Position{Square: s}, Placement{}) {
			break
		}
	}
	for _, c := range others {
		beside := Placement{Foes: []*rules.Creature{c}}
		if Allied(a.user, c) {
			beside = Placement{Friends: beside.Foes}
		}
		if len(all) == mostPlacements || b.Feet(a.user, c) <= grid.Feet {
			continue
		}
		if to := b.roomBeside(a.user, c); to != nil {
			add(*to, beside)
		}
	}
	return all
}

// refuges returns the squares in sight that a teleport could reach, the furthest from the foes among some creatures
// first.
func (b *Board) refuges(a *aim, others []*rules.Creature) (squares []grid.Square) {
	const furthest = 12 // squares, past which a fight is left behind
	own, n := b.Box(a.user), min(int(a.teleport.Teleport)/grid.Feet, furthest)
	lookout, safety := b.Lookout(own, b.Murk(a.user)), map[grid.Square]int{}
	for s := range grid.Between(own.Square.Plus(grid.Square{X: -n, Y: -n}), own.Square.Plus(grid.Square{X: n, Y: n})) {
		if b.At(s) == grid.Wall || b.At(s) == grid.Pit || !lookout.Sees(grid.BoxAt(s)) {
			continue
		}
		squares, safety[s] = append(squares, s), grid.Unreachable
		for _, c := range others {
			if !Allied(a.user, c) {
				safety[s] = min(safety[s], b.Distance(grid.BoxAt(s), b.Box(c)))
			}
		}
	}
	slices.SortStableFunc(squares, func(one, other grid.Square) int { return safety[other] - safety[one] })
	return squares
}

// roomBeside returns the free ground next to another creature that is nearest to one, or nil.
func (b *Board) roomBeside(c, other *rules.Creature) *grid.Position {
	theirs, size := b.Box(other), b.Box(c).Size
	var free []grid.Position
	topLeft, bottomRight := grid.Square{X: -size, Y: -size}, grid.Square{X: theirs.Size, Y: theirs.Size}
	for s := range grid.Between(theirs.Square.Plus(topLeft), theirs.Square.Plus(bottomRight)) {
		at := grid.Position{Square: s}
		if b.At(s) != grid.Pit && b.checkRoom(c, at) == nil && b.InSight(b.BoxAt(c, at), theirs) {
			free = append(free, at)
		}
	}
	if free == nil {
		return nil
	}
	far := func(at grid.Position) int {
		x, y := at.Square.X-c.Seat.At.Square.X, at.Square.Y-c.Seat.At.Square.Y
		return x*x + y*y
	}
	return new(slices.MinFunc(free, func(one, other grid.Position) int { return cmp.Compare(far(one), far(other)) }))
}

// hurry lets a creature move a percentage of its speed, and returns the feet.
func (g *Game) hurry(c *rules.Creature, percent int) int {
	m := g.Book.Movement(c)
	return g.allowMove(c, max(m.Walk, m.Fly)*percent/100)
}

// allowMove lets a creature move the whole squares of so many feet, and returns those feet. Outside its own turn, that
// is all it has.
func (g *Game) allowMove(c *rules.Creature, feet int) int {
	feet = feet / grid.Feet * grid.Feet
	if c.Seat.At == nil {
		return feet
	}
	if g.offTurn(c) {
		c.Seat.Feet = g.Book.Movement(c).Furthest(g.dashing(c))
	}
	c.Seat.Feet = max(c.Seat.Feet-feet, -rules.MaxSpeed)
	return feet
}

// part ends each hold that is no longer within its holder's reach, and each spell that is past its tether.
func (b *Board) part() {
	g := b.game
	for c := range b.Creatures() {
		if len(c.Effects) == 0 {
			continue
		}
		g.end(g.Creature(c.ID), Broken, func(e *rules.Effect) bool {
			source := g.Creature(e.Source)
			if source == nil || !b.has(source) {
				return false
			}
			if tether := g.tetherOf(e, source); tether > 0 {
				if b.holdsZone(e) {
					return b.Distance(b.Box(c), grid.Box{Position: e.Zone.At, Size: 1}) > tether
				}
				return b.Feet(source, c) > tether
			}
			holds := e.Brings(rules.Grappled) && !e.Magic || g.Book.Lasting(e).Gives(rules.Attached)
			return holds && b.Feet(source, c) > g.longestReach(source)
		})
	}
}

// longestReach returns how far off a creature can hold another: 5 ft, or as far as an attack of its own that grapples.
func (g *Game) longestReach(c *rules.Creature) int {
	feet := grid.Feet
	grapples := func(s *rules.Step) bool { return s.Effect() != nil && s.Effect().Condition.Has(rules.Grappled) }
	for i := range c.Attacks {
		a := &c.Attacks[i]
		if !(&rules.Feature{Do: a.Riders}).AnyStep(grapples) {
			continue
		}
		feet = max(feet, a.Range.Reach, a.Range.Normal, a.Range.Long)
		if a.Save != nil {
			feet = max(feet, int(a.Save.Range))
		}
	}
	return feet
}

// tetherOf returns the feet beyond which an effect ends, or 0.
func (g *Game) tetherOf(e *rules.Effect, source *rules.Creature) int {
	if !e.Feature {
		return 0
	}
	if entry := g.Book.EntryOf(e); entry != nil {
		return int(entry.Tether)
	}
	if trait := g.Book.Kit(source).Known(e.Name); trait != nil {
		return int(trait.Tether)
	}
	return 0
}
