package tactics

import (
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has where a creature ends its turn.

// finish spends what movement is left: into the fight or out of harm's way, and then on momentum or on recovering.
func (t *Tactician) finish() {
	c := t.who.Creature
	t.spent = t.Game.Economy(c).Turn
	if !t.isSettled() && t.Game.MovementLeft(c, false) > 0 && t.look() && t.feet > 0 {
		switch {
		case t.keepsAway():
			t.withdraw(nil, 0)
		case !t.inMelee() && t.provoked <= t.focus.provoked:
			t.advance(false)
		case t.temper != Careless && t.hazard(t.who.box) > 0:
			t.engage(t.focus, max(grid.Feet, t.focus.feet))
		}
		t.keepMoving()
	}
	if t.Game.CanAct(c) && t.reeling() {
		if !c.Seat.Moved && !c.Seat.Stood {
			t.recover(rules.MoveForfeit)
		}
		t.recover(rules.BonusForfeit)
	}
}

// isSettled reports whether the creature is trading blows and has no reason to move, which saves another look.
func (t *Tactician) isSettled() bool {
	c, k := t.who.Creature, t.who.kind
	return t.swung && t.focus.HP > 0 && !k.shooter && !k.slips && !t.flies && len(t.zones) == 0 &&
		combat.SquaresOwed(c) == 0 && !t.momentumPays()
}

// keepsAway reports whether the creature does best to end its turn out of reach: a shooter, one that can leave a fight
// for nothing, or a flier that has no need to come down.
func (t *Tactician) keepsAway() bool {
	k := t.who.kind
	switch {
	case t.temper == Careless || t.hasAura():
		return false
	case k.shooter || k.usual == nil:
		return t.struck || t.canGetAt(t.focus, t.fightingRange())
	case t.flies && t.struck && !t.swung:
		return true
	}
	return t.swung && t.crowded && (t.provoked == 0 && t.flies || t.maySlip())
}

// fightingRange is how far off the creature can fight.
func (t *turn) fightingRange() int {
	switch k := t.who.kind; {
	case k.shooter:
		return k.bolt.near
	case k.blow != nil:
		return k.blow.near
	}
	return unknownRange
}

// hasAura reports whether the creature keeps up something that harms those around it.
func (t *turn) hasAura() bool {
	for i := range t.who.Effects {
		if zone := t.who.Effects[i].Zone; zone != nil && zone.Shape == grid.Aura && zone.Size <= hand {
			known := t.who.kit.Known(t.who.Effects[i].Name)
			return known != nil && known.Area.IsAura() && known.Harmful()
		}
	}
	return false
}

func (t *turn) inMelee() bool {
	reach := grid.Feet
	if blow := t.who.kind.blow; blow != nil {
		reach = blow.near
	}
	for _, foe := range t.foes {
		if foe.within(reach) {
			return true
		}
	}
	return false
}

// refuge is a place to end a move, and what it would cost to be there.
type refuge struct {
	at   grid.Box
	cost float64
}

// withdraw goes to the safest place that it finds, if that is safer than where it stands. A target, which may be nil,
// must be within so many feet of it, with no foe beside it.
func (t *Tactician) withdraw(target *fighter, feet int) {
	const trifle = 0.04 // of its hit points
	me, gunner := t.who, t.worstGunner()
	stay := t.exposure(me.box, gunner, 0)
	if stay == 0 || target == nil && stay < trifle*float64(me.HP) {
		return
	}
	// The two best are kept, since there may be no way to the first.
	first := refuge{me.box, stay*0.9 - t.provoked}
	if target != nil {
		first.cost = stay + rescue
	}
	second, enough := first, first.cost
	suits := func(at grid.Box) bool { return target == nil || t.hasWithin(at, target, feet) && !t.isCrowded(at) }
	consider := func(at grid.Box) {
		if at == me.box || !suits(at) {
			return
		}
		found := refuge{at, t.exposure(at, gunner, second.cost)}
		switch {
		case found.cost >= second.cost || !t.isFree(at):
		case found.cost < first.cost:
			first, second = found, first
		default:
			second = found
		}
	}
	if first.cost > 0 {
		t.eachRefuge(gunner, consider)
	}
	for _, to := range [...]grid.Box{first.at, second.at} {
		goal := grid.Goal{Box: grid.Box{Position: to.Position, Size: 1}}
		safely := func(s *combat.Pathfinder) *combat.FoundMove {
			going := s.Straight(goal)
			if going == nil || going.Risk() > 0 && t.provoked == 0 {
				return nil
			}
			if end := (grid.Box{Position: going.To, Size: to.Size}); end != to &&
				(!suits(end) || t.exposure(end, gunner, 0) >= enough) {
				return nil
			}
			return going
		}
		if to == me.box || t.walk(false, safely) {
			return
		}
	}
}

func (t *turn) isCrowded(at grid.Box) bool {
	for _, foe := range t.foes {
		if foe.box.Within(at, grid.Feet) {
			return true
		}
	}
	return false
}

// eachRefuge visits the places that are worth weighing: as far as it can go each way, and behind cover from a foe,
// which may be nil.
func (t *Tactician) eachRefuge(from *fighter, visit func(grid.Box)) {
	const mostShelters = 3
	b, me, steps := t.board, t.who.box, t.feet/grid.Feet
	at := me
	if t.flies {
		at.Level = min(max(t.safeLevel(), me.Level-steps), me.Level+steps)
		visit(at)
	}
	foe := t.focus.box.Square
	for _, way := range grid.Directions {
		towards := way.X*(foe.X-me.Square.X) + way.Y*(foe.Y-me.Square.Y)
		if towards > 0 && t.focus.feet <= t.feet && !t.crowded {
			continue
		}
		far := steps
		if way.X != 0 && way.Y != 0 && b.Diagonals == grid.AlternateDiagonals {
			far = steps * 2 / 3
		}
		for ; far > 0; far-- { // a wall cuts it short
			at.Square.X = min(max(0, me.Square.X+far*way.X), b.Columns()-me.Size)
			at.Square.Y = min(max(0, me.Square.Y+far*way.Y), b.Rows()-me.Size)
			if b.Bare() || b.Fits(at) && b.InSight(me, at) {
				visit(at)
				break
			}
		}
	}
	if from == nil || at.Level > 0 {
		return
	}
	t.shelters = b.Shelters(t.shelters, me.Square, steps)
	for _, s := range t.shelters[:min(len(t.shelters), mostShelters)] {
		x, y := s.X-from.box.Square.X, s.Y-from.box.Square.Y
		at.Square = s.Plus(grid.Square{X: leaning(x, y), Y: leaning(y, x)})
		if t.isNear(at.Position, t.feet) {
			visit(at)
		}
	}
}

// leaning returns the step along one axis that goes most nearly in a direction.
func leaning(along, across int) int {
	if 4*along*along < across*across {
		return 0
	}
	return min(max(along, -1), 1)
}

// safeLevel returns the lowest height, in squares, that no foe on the ground can reach.
func (t *Tactician) safeLevel() (level int) {
	for _, foe := range t.foes {
		if blow := foe.kind.blow; blow != nil && foe.Fly == 0 {
			level = max(level, foe.box.Size+blow.near/grid.Feet+1)
		}
	}
	return level
}

// worstGunner returns the foe that it most needs cover from, or nil.
func (t *Tactician) worstGunner() (worst *fighter) {
	var most float64
	for _, foe := range t.foes {
		m := t.match(foe.kind, t.who.kind)
		if foe.kind.shooter && m.bolt != nil && m.bolt.shot && m.boltDamage > most && foe.feet > grid.Feet {
			worst, most = foe, m.boltDamage
		}
	}
	return worst
}

// exposure returns what it would cost the creature to end its turn in a box: the harm that it would be open to, and the
// turn that it would lose by being too far off. It need not be exact if it is above enough, unless that is 0.
func (t *Tactician) exposure(at grid.Box, gunner *fighter, enough float64) float64 {
	me := t.who
	cost := t.danger(at, nil)
	if t.Game.Book.Uses(rules.Stagger) && at != me.box {
		squares := t.board.Distance(grid.Box{Position: me.box.Position, Size: 1},
			grid.Box{Position: at.Position, Size: 1})
		momentum := rules.MomentumOf(me.Seat.Squares*grid.Feet+squares, me.Seat.Feet+t.feet, false)
		cost *= 1 - float64(momentum)*t.match(t.focus.kind, me.kind).perMomentum
	}
	keep := t.fightingRange()
	if !me.kind.shooter {
		keep += max(me.Speed, me.Fly) / 2
	}
	if over := t.board.Distance(at, t.focus.box) - keep; over > 0 {
		cost += me.kind.threat * float64(over) / 60
	}
	cost += t.straying(at)
	const bestCover = 0.5
	if gunner == nil || enough > 0 && cost*bestCover >= enough {
		return cost
	}
	// The cover that it has from the worst is taken to be what it has from all who shoot.
	cover := t.board.Cover(gunner.box, at, nil)
	if cover == grid.NoCover {
		return cost
	}
	return cost - min(cost*bestCover, [...]float64{0, 0.2, 0.4, 0.5}[cover]*t.danger(at, isShooter))
}

// straying returns the cost of being further from its friends than help can come.
func (t *Tactician) straying(at grid.Box) float64 {
	const help = 30
	nearest := 0
	for _, friend := range t.friends {
		if friend == t.who {
			continue
		}
		if friend.box.Within(at, help) {
			return 0
		}
		if feet := t.board.Distance(at, friend.box); nearest == 0 || feet < nearest {
			nearest = feet
		}
	}
	return t.who.kind.dpr * float64(max(0, nearest-help)) / 80
}

func isShooter(k *kind) bool { return k.shooter }

// danger returns the damage that the creature could expect in a box before its next turn, from all or, if among is not
// nil, from some kinds of foe.
func (t *Tactician) danger(at grid.Box, among func(*kind) bool) (damage float64) {
	var burst float64
	for _, foe := range t.foes {
		if among != nil && !among(foe.kind) {
			continue
		}
		burst = max(burst, foe.kind.burst)
		m, feet := t.match(foe.kind, t.who.kind), t.board.Distance(at, foe.box)
		var blow, bolt float64
		if m.blow != nil {
			blow = m.blowDamage * likelihood(foe, at, feet, m.blow.near)
		}
		if m.bolt != nil && feet <= m.bolt.far+foe.Speed {
			bolt = 0.4 * m.boltDamage
		}
		if len(foe.Effects) == 0 || t.Game.CanAct(foe.Creature) {
			damage += max(blow, bolt)
		}
	}
	if among != nil {
		return damage
	}
	return damage + t.bunching(at, burst) + t.hazard(at)
}

// likelihood returns how likely a foe with some reach is to strike at a box that is so many feet from it.
func likelihood(foe *fighter, at grid.Box, feet, reach int) float64 {
	under, speed := foe.box, max(foe.Speed, foe.Fly)
	under.Square = at.Square
	switch {
	case feet <= reach:
		return 0.9
	case foe.Fly == 0 && !under.Within(at, reach), feet > reach+speed:
		return 0
	}
	return 0.6 - 0.3*float64(feet)/float64(reach+speed)
}

// bunching returns the cost of standing close to friends, against an area that deals so much.
func (t *Tactician) bunching(at grid.Box, burst float64) (cost float64) {
	const tight, loose, mostCounted = 10, 20, 3
	if burst == 0 {
		return 0
	}
	for _, friend := range t.friends {
		switch {
		case friend == t.who || friend.HP == 0:
		case friend.box.Within(at, tight):
			cost += burst / 8
		case friend.box.Within(at, loose):
			cost += burst / 16
		}
	}
	return min(cost, mostCounted*burst/8)
}

// hazard returns the cost of standing in the zones that would harm the creature in a box.
func (t *Tactician) hazard(at grid.Box) (cost float64) {
	if !t.surveyed {
		t.zones, t.surveyed = t.board.Zones(), true
	}
	for i := range t.zones {
		if z := &t.zones[i]; z.Harms(t.who.Creature, at) {
			cost += float64(t.who.MaxHP) / 5
		}
	}
	return cost
}

// keepMoving runs out the momentum that the creature owes, or runs on for more where that pays. It keeps to the foe
// that it is fighting, or else clear of them all.
func (t *Tactician) keepMoving() {
	c := t.who.Creature
	if !t.book.Uses(rules.Stagger) || c.Prone || t.stale && t.Game.MovementLeft(c, false) == 0 {
		return
	}
	if combat.SquaresOwed(c) == 0 && !t.momentumPays() || !t.look() || t.feet == 0 {
		return
	}
	squares := min(combat.SquaresOwed(c), t.feet/grid.Feet)
	if t.momentumPays() {
		squares = t.feet / grid.Feet
	}
	if squares == 0 {
		return
	}
	home, partner := t.who.box, t.partner()
	allowed := func(to grid.Position) bool {
		at := grid.Box{Position: to, Size: home.Size}
		if partner != nil {
			return at.Within(partner.box, partner.feet) && at.Within(home, grid.Feet)
		}
		return at.Within(home, grid.Feet) && !t.isCrowded(at)
	}
	t.walk(false, func(s *combat.Pathfinder) *combat.FoundMove { return s.Roam(squares, allowed) })
}

// partner returns the foe that the creature is hand to hand with, or nil.
func (t *turn) partner() *fighter {
	if t.focus.feet <= hand && t.swung {
		return t.focus
	}
	for _, foe := range t.foes {
		if foe.feet <= grid.Feet {
			return foe
		}
	}
	return nil
}

// momentumPays reports whether running on would spare the creature a real part of the hit points that it has left.
func (t *Tactician) momentumPays() bool {
	const realPart, wit = 0.1, 8
	c := t.who
	if t.temper == Careless || !t.book.Uses(rules.Stagger) || c.Score(rules.INT) < wit || t.reeling() {
		return false
	}
	speed := c.Seat.Feet + t.feet
	gained := rules.MomentumOf(c.Seat.Squares*grid.Feet+t.feet, speed, false)
	if c.Seat.Moved {
		gained -= c.Momentum
	}
	share := float64(gained) * t.match(t.focus.kind, c.kind).perMomentum
	return share > 0 && share*t.danger(c.box, nil) > realPart*float64(c.HP)
}
