package tactics

import (
	"cmp"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has where an area goes on a map.

// placing is where an area is aimed, and from where.
type placing struct {
	set bool
	// from is where its user stands, which is known only for one that comes out of its user.
	from grid.Box
	at   grid.Position
	// end is what a wall runs towards, if it has one.
	end    grid.Square
	hasEnd bool
	// unaimed marks an aura, or a zone that is used where it lies. rams is whom a zone is driven at, or 0.
	unaimed bool
	rams    rules.ID
}

func (p *placing) spot() combat.Spot {
	switch {
	case p.unaimed:
		return combat.Spot{}
	case p.rams != 0:
		return combat.Spot{Creature: p.rams}
	case p.hasEnd:
		return combat.Spot{Square: new(p.at.Square), Level: p.at.Level, End: new(p.end)}
	}
	return combat.Spot{Square: new(p.at.Square), Level: p.at.Level}
}

// aiming is the search for the best place for one area.
type aiming struct {
	*Tactician
	power *power
	shape rules.Area
	// origin is what its range is measured from.
	origin grid.Box
	feet   int
	// leashed says that no move would change that.
	leashed bool
	// pool is the hit points that those whom it catches share, or 0.
	pool int
	// seeds are a few of the foes that it is worth catching, and all the worth of catching every one.
	seeds [6]*fighter
	sown  int
	all   float64

	best  placing
	worth float64
}

// weighArea places an area for the highest slot, and then sees whether the lowest would do as well there.
func (t *Tactician) weighArea(option *combat.Option, m *power, lowest, highest int, floor float64) (best plan) {
	o := t.appraisal(m, highest, t.who.kind, t.focus.kind)
	x := &m.extents[o.choice]
	a := aiming{Tactician: t, power: m, shape: x.Area, origin: t.who.box, feet: cmp.Or(x.Range, unknownRange)}
	if a.shape.IsZero() || !m.again && m.known.Zone != nil && t.who.Under(m.name) != nil {
		return best
	}
	a.shape.Template = a.shape.Above(m.known.At(highest).Above)
	if o.pooled {
		a.pool = o.upTo
	}
	a.weighFoes(highest)
	own := t.onUser(o, m)
	if a.sown == 0 || a.all+own-t.price(m, lowest) <= floor {
		return best
	}
	a.weighFriends(highest)
	a.search()
	if !a.best.set {
		return best
	}
	best = plan{option, m, highest, a.worth + own - t.price(m, highest), t.focus, a.best}
	if lowest < highest {
		loss := a.score(&a.best)
		a.weighFoes(lowest)
		loss -= a.score(&a.best)
		best.prefer(&plan{option, m, lowest, a.worth - loss + own - t.price(m, lowest), t.focus, a.best})
	}
	if best.value <= 0 {
		return plan{}
	}
	return best
}

// pinned reports whether the area must be placed from where its user stands.
func (a *aiming) pinned() bool { return a.rooted || a.unplaced || a.feared != nil }

// weighFoes finds the worth of catching each foe that could be caught.
func (a *aiming) weighFoes(slot int) {
	furthest := a.shape.Size
	if !a.shape.FromUser() {
		furthest += a.feet
	}
	if !a.pinned() {
		furthest += a.Tactician.feet
	}
	a.all, a.sown = 0, 0
	stride := (len(a.foes) + len(a.seeds) - 1) / len(a.seeds)
	for i, foe := range a.foes {
		foe.gain = 0
		if foe.feet > furthest && !a.power.again {
			continue
		}
		foe.gain = a.against(a.appraisal(a.power, slot, a.who.kind, foe.kind), a.power, foe) * foe.weight
		if zone := a.power.known.Zone; zone.Waits() && zone.When&^(rules.OnEntering|rules.OnEachSquare) == 0 {
			foe.gain /= 3 // it does nothing to one who stays put
		}
		a.all += foe.gain
		if foe.gain > 0 && a.sown <= i/stride && a.sown < len(a.seeds) {
			a.seeds[a.sown], a.sown = foe, a.sown+1
		}
	}
}

// weighFriends finds the cost of catching each friend, which is far more than the same harm to a foe is worth.
func (a *aiming) weighFriends(slot int) {
	const dearer = 4
	for _, friend := range a.friends {
		friend.gain = 0
		if a.shape.Spares(a.who.Creature, friend.Creature) {
			continue
		}
		o := a.appraisal(a.power, slot, a.who.kind, friend.kind)
		switch {
		case o.friendlyFire >= float64(friend.HP) && o.friendlyFire > 0:
			friend.gain = -dearer * (float64(friend.MaxHP) + o.friendlyFire)
		case o.friendlyFire > 0 || o.onTarget != (worth{}):
			friend.gain = -dearer * (o.friendlyFire + max(0, -o.onTarget.within(horizon)) + friend.kind.threat)
		}
	}
}

func (a *aiming) search() {
	var lies *rules.Placed
	if marker := a.who.Under(a.power.name); a.power.again && marker != nil {
		lies = marker.Zone
	}
	switch {
	case lies != nil && a.power.known.Spirit.IsCloud():
		a.origin, a.leashed = lies.Source, true
		a.atRange()
	case lies != nil && !a.shape.FromUser():
		a.reuse(lies)
	case a.shape.FromUser():
		a.fromUser()
	default:
		a.atRange()
	}
}

// reuse is for a zone that is on the map already. To move it gains nothing on those who are in it now.
func (a *aiming) reuse(lies *rules.Placed) {
	zone := a.power.known.Zone
	a.leashed = true
	a.origin, a.feet, a.shape.Template = grid.Box{Position: lies.At, Size: 1}, int(zone.Moves), lies.Template
	switch {
	case zone.When&rules.OnUse != 0:
		a.consider(placing{from: a.who.box, at: lies.At, end: lies.End, hasEnd: true, unaimed: true}, 0)
	case zone.When&rules.OnRamming != 0:
		for _, foe := range a.foes {
			if foe.gain > a.worth && foe.seen && a.board.Distance(a.origin, foe.box) <= a.feet-grid.Feet {
				a.best, a.worth = placing{set: true, from: a.who.box, rams: foe.ID}, foe.gain
			}
		}
	case zone.Moves > 0:
		now := a.score(&placing{from: a.who.box, at: lies.At})
		a.atRange()
		a.worth -= max(0, now)
	}
}

// atRange tries the area on each seed, among that one's neighbours, and then all round it. Then it nudges the
// best.
func (a *aiming) atRange() {
	radius, shift := a.shape.Size/grid.Feet, 0
	if a.shape.Shape == grid.Cube { // it is placed by its corner
		radius /= 2
		shift = -radius
	}
	try := func(seed *fighter, s grid.Square) {
		at := grid.Position{Square: s.Plus(grid.Square{X: shift, Y: shift}), Level: seed.box.Level}
		a.considerAtRange(placing{from: a.who.box, at: at})
	}
	for _, seed := range a.seeds[:a.sown] {
		if a.shape.Shape == grid.Curtain {
			a.walls(seed)
			continue
		}
		try(seed, a.middle(seed, 2*radius*grid.Feet))
		try(seed, seed.box.Square)
	}
	for _, seed := range a.seeds[:a.sown] {
		for _, way := range grid.Directions {
			if a.worth >= a.all*0.99 || a.shape.Shape == grid.Curtain {
				return
			}
			far := max(1, radius-1)
			if way.X != 0 && way.Y != 0 {
				far = max(1, far*7/10)
			}
			out := grid.Square{X: far*way.X + max(0, way.X), Y: far*way.Y + max(0, way.Y)} // it is centred on a corner
			try(seed, seed.box.Square.Plus(out))
		}
	}
	for _, way := range grid.Directions {
		if nudged := a.best; nudged.set && a.worth < a.all*0.99 {
			nudged.at.Square = nudged.at.Square.Plus(way)
			a.considerAtRange(nudged)
		}
	}
}

func (a *aiming) walls(seed *fighter) {
	a.considerAtRange(placing{from: a.who.box, at: seed.box.Position})
	for _, other := range a.seeds[:a.sown] {
		if other != seed {
			a.considerAtRange(placing{from: a.who.box, at: seed.box.Position, end: other.box.Square, hasEnd: true})
		}
	}
}

// middle returns the square amid the foes that are worth catching within so many feet of one.
func (a *aiming) middle(seed *fighter, feet int) grid.Square {
	least, most := seed.box.Square, seed.box.Square
	for _, foe := range a.foes {
		if s := foe.box.Square; foe.gain > 0 && foe.box.Within(seed.box, feet) {
			least = grid.Square{X: min(least.X, s.X), Y: min(least.Y, s.Y)}
			most = grid.Square{X: max(most.X, s.X), Y: max(most.Y, s.Y)}
		}
	}
	return grid.Square{X: (least.X + most.X + 1) / 2, Y: (least.Y + most.Y + 1) / 2}
}

func (a *aiming) considerAtRange(p placing) {
	box := grid.Box{Position: p.at, Size: 1}
	if a.board.At(box.Square) == grid.Wall {
		return
	}
	var penalty float64
	if over := a.board.Distance(a.origin, box) - a.feet; over > 0 {
		if a.pinned() || over > a.Tactician.feet || a.leashed {
			return
		}
		penalty = a.provoked + negligible
	}
	if worth := a.score(&p) - penalty; worth > a.worth && a.board.Clear(a.who.box, box) {
		p.set = true
		a.best, a.worth = p, worth
	}
}

// fromUser tries the area from where its user stands, and then from all round the foes.
func (a *aiming) fromUser() {
	me := a.who.box
	a.aimFrom(me, 0)
	if a.pinned() || a.Tactician.feet == 0 || a.worth >= a.all*0.99 {
		return
	}
	seed := a.seeds[0]
	if a.focus.gain > 0 {
		seed = a.focus
	}
	centre, at := a.middle(seed, a.shape.Size), me
	far := min(max(1, a.shape.Size*6/10/grid.Feet), 6)
	if a.shape.IsAura() || a.temper == Careless {
		centre, far = seed.box.Square, seed.box.Size
	}
	if a.flies {
		at.Level = seed.box.Level
		if a.shape.Size > hand && seed.box.Level == 0 {
			at.Level = min(a.safeLevel()-1, 2)
		}
		at.Level = max(0, at.Level)
	}
	for _, way := range grid.Directions {
		out := far
		if way.X != 0 && way.Y != 0 {
			out = max(1, far*7/10)
		}
		at.Square = centre.Plus(grid.Square{X: out*way.X + min(0, way.X)*(me.Size-1),
			Y: out*way.Y + min(0, way.Y)*(me.Size-1)})
		a.aimAfterMove(at)
	}
	if !a.best.set { // it is too far off for any of those, but may just get one in
		steps := a.Tactician.feet / grid.Feet
		toward := func(from, to int) int { return from + min(max(to-from, -steps), steps) }
		at.Square = grid.Square{X: toward(me.Square.X, centre.X), Y: toward(me.Square.Y, centre.Y)}
		a.aimAfterMove(at)
	}
}

func (a *aiming) aimAfterMove(at grid.Box) {
	if at == a.who.box || !a.isNear(at.Position, a.Tactician.feet) || !a.isFree(at) {
		return
	}
	penalty := a.provoked + negligible
	if a.who.kind.shooter && !a.shape.IsAura() {
		penalty += max(0, a.danger(at, nil)-a.danger(a.who.box, nil)) / 2
	}
	a.aimFrom(at, penalty)
}

func (a *aiming) aimFrom(from grid.Box, penalty float64) {
	if a.shape.IsAura() {
		a.consider(placing{from: from, at: from.Position, unaimed: true}, penalty)
		return
	}
	centred := false
	for _, seed := range a.seeds[:a.sown] {
		if a.all-penalty <= a.worth || !seed.box.Within(from, a.shape.Size) {
			continue
		}
		at := seed.box.Position
		at.Square = at.Square.Plus(grid.Square{X: seed.box.Size / 2, Y: seed.box.Size / 2})
		a.consider(placing{from: from, at: at}, penalty)
		if !centred {
			centred, at.Square = true, a.middle(seed, a.shape.Size)
			a.consider(placing{from: from, at: at}, penalty)
		}
	}
}

func (a *aiming) consider(p placing, penalty float64) {
	if !p.unaimed && p.from.Overlaps(grid.Box{Position: p.at, Size: 1}) {
		return
	}
	if worth := a.score(&p) - penalty; worth > a.worth {
		p.set = true
		a.best, a.worth = p, worth
	}
}

// score returns the worth of the foes that a placing surely catches, less that of the friends that it might.
func (a *aiming) score(p *placing) (worth float64) {
	spot := combat.Spot{Square: &p.at.Square, Level: p.at.Level}
	if p.hasEnd {
		spot.End = &p.end
	}
	a.region.Sketch(a.board.Ground, a.board.AreaFrom(p.from, &a.shape, spot))
	around, pool := p.from, a.pool
	if !a.shape.FromUser() {
		around = grid.Box{Position: p.at, Size: 1}
	}
	for _, foe := range a.foes {
		if foe.gain == 0 || !foe.box.Within(around, a.shape.Size) || a.pool > 0 && foe.HP > pool {
			continue
		}
		if a.region.Catches(foe.box) {
			worth, pool = worth+foe.gain, pool-foe.HP
		}
	}
	for _, friend := range a.friends {
		if worth > 0 && friend.gain != 0 && friend.box.Within(around, a.shape.Size) && a.region.Encloses(friend.box) {
			worth += friend.gain
		}
	}
	a.Spend(lookWork)
	return worth
}

// closeForArea makes the move that a placing needs, if any. It reports whether the area can now go there: after any
// other move than the one foreseen, it must be placed afresh.
func (t *Tactician) closeForArea(p *plan) bool {
	placed, x := &p.placed, p.power.extents[t.appraisal(p.power, p.slot, t.who.kind, t.focus.kind).choice]
	goal := grid.Goal{Box: grid.Box{Position: placed.at, Size: 1}, Within: cmp.Or(x.Range, unknownRange)}
	switch {
	case x.Area.FromUser() && placed.from == t.who.box:
		return true
	case x.Area.IsAura():
		goal = grid.Goal{Box: t.focus.box, Within: max(grid.Feet, x.Area.Size/3/grid.Feet*grid.Feet)}
	case x.Area.FromUser():
		goal = grid.Goal{Box: grid.Box{Position: placed.from.Position, Size: 1}}
	case p.power.again && (p.power.known.Zone != nil || p.power.known.Spirit != nil):
		return true
	case t.board.Distance(t.who.box, goal.Box) <= goal.Within:
		return true
	}
	t.spent.Bonus = t.spent.Bonus || p.option.Time == rules.BonusAction
	moved := t.walk(false, func(s *combat.Pathfinder) *combat.FoundMove {
		if going := s.To(goal); going != nil && (going.Risk() == 0 || t.provoked > 0) {
			return going
		}
		return nil
	})
	if moved && t.board.Box(t.who.Creature) == placed.from && t.Game.CanAct(t.who.Creature) {
		return true
	}
	t.unplaced = true
	return false
}
