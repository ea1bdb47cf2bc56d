package tactics

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has how a creature gets to where a plan can be carried out.

// footing is where the creature whose turn it is could go on its map, and what going would cost.
type footing struct {
	// rooted has it weigh only what it can do from where it stands.
	rooted bool
	// unplaced says that it has moved for an area, or tried to, and so is not to for another.
	unplaced bool
	// feet is the movement that it has left, and sprint that with what its bonus action could add.
	feet, sprint int
	flies        bool
	// crowded says that a foe is beside it, and provoked is the worth of the attacks that leaving would draw.
	crowded  bool
	provoked float64
	// feared is the foe that it dare not go nearer to, or nil.
	feared *fighter
	// zones are those on the map, if surveyed.
	zones    []combat.Zone
	surveyed bool
	shelters []grid.Square
}

// hampered is the share of its worth that an attack keeps at a disadvantage.
const hampered = 0.55

// takeBearings finds where everyone stands from the creature.
func (t *Tactician) takeBearings() {
	me, b := t.who, t.board
	me.box = b.Box(me.Creature)
	for _, side := range [...][]*fighter{t.friends, t.foes} {
		for _, c := range side {
			c.box = b.Box(c.Creature)
			c.feet, c.seen = b.Distance(me.box, c.box), b.Clear(me.box, c.box)
		}
	}
	t.crowded, t.provoked, t.feared, t.surveyed = false, 0, nil, false
	for _, foe := range t.foes {
		foe.provoked = 0
		if foe.feet > hand || !foe.seen || !t.Game.CanAct(foe.Creature) {
			continue
		}
		t.crowded = t.crowded || foe.feet <= grid.Feet
		if m := t.match(foe.kind, me.kind); m.blow != nil && foe.feet <= m.blow.near &&
			!t.Game.HasReacted(foe.Creature) {
			foe.provoked, t.provoked = m.parting, t.provoked+m.parting
		}
	}
	if t.provoked > 0 && t.Game.Book.Quality(me.Creature, rules.Disengaged, rules.Occasion{}) != "" {
		t.provoked = 0
	}
	if t.maySlip() {
		t.provoked = min(t.provoked, me.kind.dpr/10)
	}
	t.takeMovement()
}

func (t *Tactician) takeMovement() {
	me := t.who
	t.feet, t.sprint, t.flies = 0, 0, false
	if !t.own || slices.Contains(me.Seat.Forfeited, rules.MoveForfeit) {
		return
	}
	t.feet = t.Game.MovementLeft(me.Creature, false)
	t.sprint = t.feet
	if (me.kind.dashes || me.kind.hurry != nil) && !t.spent.Bonus && me.Seat.Dashed == "" {
		t.sprint = t.Game.MovementLeft(me.Creature, true)
	}
	t.flies = (me.Fly > 0 || len(me.Effects) > 0) && !me.Prone && t.Game.Book.FlySpeed(me.Creature).Total > 0
	for i := range me.Effects {
		if e := &me.Effects[i]; e.Source != 0 && e.Brings(frightened) {
			if at, found := t.find(e.Source); found && slices.Contains(t.foes, &t.fighters[at]) {
				t.feared = &t.fighters[at]
			}
		}
	}
}

const frightened rules.Condition = "frightened"

func (t *turn) maySlip() bool { return t.own && t.who.kind.slips && !t.spent.Bonus }

// standStill has the creature stay where it is, until the function that it returns is called.
func (t *turn) standStill() (undo func()) {
	was := t.rooted
	t.rooted = true
	return func() { t.rooted = was }
}

func (c *fighter) within(feet int) bool { return c.feet <= feet && c.seen }

// canGetAt reports whether another creature is within so many feet, or should be after a move.
func (t *Tactician) canGetAt(c *fighter, feet int) bool {
	return t.board == nil || c.within(feet) || t.canClose(c, feet)
}

func (t *Tactician) canClose(c *fighter, feet int) bool {
	return !t.rooted && t.sprint > 0 && c.feet-feet <= t.sprint && c.beyond < feet && c != t.feared &&
		t.canRise(c, feet)
}

// canRise reports whether the creature could get within so many feet of another's height.
func (t *Tactician) canRise(c *fighter, feet int) bool {
	over := t.who.box
	over.Square = c.box.Square
	return t.flies || over.Within(c.box, feet)
}

// net returns what is left of the value of a power, which may be nil, once its user has got to where it can be used on
// a creature.
func (t *Tactician) net(m *power, c *fighter, value float64) float64 {
	switch {
	case m == nil:
		return 0
	case t.board == nil || c == t.who:
		return value
	}
	k := t.who.kind
	if k.sneaks && m.armed != nil && !t.isEngaged(c) {
		value *= 0.7
	}
	if m.shot && !k.shooter { // it would rather be in the thick of it
		value *= 0.9
	}
	switch {
	case c.within(m.near) && m.shot && t.crowded:
		return max(value*hampered, t.afterLeaving(value))
	case c.within(m.near):
		return value
	case t.canClose(c, m.near) && m.atHand() && k.shooter && m.aim == atFoes:
		return max(0, value*0.6-max(0, t.provoked-c.provoked))
	case t.canClose(c, m.near):
		return max(negligible*value, value*0.98-2*max(0, t.provoked-c.provoked))
	case t.canGetAt(c, m.far):
		return value * hampered
	}
	return 0
}

// afterLeaving returns what a value comes to if the creature first steps away from the foes beside it.
func (t *Tactician) afterLeaving(value float64) float64 {
	if t.rooted || t.feet == 0 || t.temper == Careless {
		return 0
	}
	return value - t.provoked
}

// isEngaged reports whether one of the creature's friends is beside a foe.
func (t *Tactician) isEngaged(foe *fighter) bool {
	for _, friend := range t.friends {
		if friend != t.who && friend.HP > 0 && friend.box.Within(foe.box, grid.Feet) {
			return true
		}
	}
	return false
}

// ratherRun reports whether a plan is only a feeble shot, by one that would do better to dash into the fight.
func (t *Tactician) ratherRun(p *plan) bool {
	const feeble = 0.4
	k := t.who.kind
	if t.board == nil || p.power == nil || !p.power.atWill || p.power.atHand() || k.shooter || k.blow == nil {
		return false
	}
	foe := p.target
	return t.spent.Actions == 0 && t.feet > 0 && !t.crowded && foe.feet-k.blow.near > 2*t.feet && foe != t.feared &&
		foe.beyond == 0 && t.canRise(foe, k.blow.near) && p.value < feeble*t.match(k, foe.kind).blowDamage
}

// close makes the move that a plan begins with, if any, and reports whether the plan can now be carried out.
func (t *Tactician) close(p *plan) bool {
	m, c := p.power, p.target
	switch {
	case t.board == nil || c == nil || c == t.who:
		return true
	case p.placed.set:
		return t.closeForArea(p)
	case t.rooted || t.sprint == 0:
		return true
	case p.option.Time == rules.BonusAction: // which is then not for a Dash or a Disengage
		t.spent.Bonus = true
	}
	if t.Game.MovesOrActs(t.who.Creature) {
		if t.inRange(c, m.far) {
			return true
		}
		t.takeStand(p)
		c.beyond = max(c.beyond, m.far)
		return false
	}
	t.takeStand(p)
	if t.inRange(c, m.far) {
		return true
	}
	if t.Game.CanAct(t.who.Creature) && m.far > m.near && t.look() && t.canClose(c, m.far) &&
		t.reach(grid.Goal{Box: c.box, Within: m.far}) && t.inRange(c, m.far) {
		return true
	}
	c.beyond = max(c.beyond, m.far)
	return false
}

// takeStand goes to where a plan's power does its best.
func (t *Tactician) takeStand(p *plan) {
	m, c := p.power, p.target
	switch {
	case m.atHand() && m.aim == atFoes:
		t.engage(c, m.near)
	case m.shot && t.crowded && c.within(m.near):
		if t.afterLeaving(p.value+t.provoked) > 0 && p.value > hampered*(p.value+t.provoked) {
			t.withdraw(c, m.near)
		}
	case m.shot && !t.who.kind.shooter && t.who.kind.blow != nil && t.provoked == 0 && c.feet > 2*grid.Feet:
		t.approach(c, max(2*grid.Feet, max(t.who.Speed, t.who.Fly)-2*grid.Feet), false) // near enough for next turn
	case !c.within(m.near) && t.canClose(c, m.near):
		t.reach(grid.Goal{Box: c.box, Within: m.near})
	}
}

// inRange reports whether the creature, as it is after any move, can act on another within so many feet.
func (t *Tactician) inRange(c *fighter, feet int) bool {
	if !t.stale {
		return c.within(feet)
	}
	from, to := t.board.Box(t.who.Creature), t.board.Box(c.Creature)
	return t.Game.CanAct(t.who.Creature) && t.board.Distance(from, to) <= feet &&
		t.board.Clear(from, to)
}

// finder is a way to choose among a creature's ways. It returns nil for none.
type finder = func(*combat.Pathfinder) *combat.FoundMove

// walk takes the way that is found, if any is, and reports whether it did. One that can slip away does that first, if
// the way would draw an attack.
func (t *Tactician) walk(dash bool, find finder) bool {
	c := t.who.Creature
	going := find(t.board.Pathfinder(c, dash))
	if going != nil && going.Risk() > going.Hazards && t.maySlip() && !dash && t.takeAction(disengage) {
		t.spent.Bonus = true
		going = find(t.board.Pathfinder(c, dash))
	}
	if going == nil || t.feared != nil && t.board.Distance(t.board.BoxAt(c, going.To), t.feared.box) < t.feared.feet {
		return false
	}
	return t.try("", going)
}

// reach goes all the way to a goal, on its bonus action if it must, and reports whether it set out.
func (t *Tactician) reach(goal grid.Goal) bool {
	find := func(s *combat.Pathfinder) *combat.FoundMove { return s.To(goal) }
	if t.walk(false, find) {
		return true
	}
	k, c := t.who.kind, t.who.Creature
	switch {
	case t.sprint == t.feet || t.spent.Bonus:
		return false
	case k.dashes:
		return t.walk(true, find)
	}
	return find(t.board.Pathfinder(c, true)) != nil && t.hurry() && t.walk(false, find)
}

func (t *Tactician) hurry() bool {
	known := t.who.kind.hurry
	t.spent.Bonus = true
	options := t.Game.AppendTimely(nil, t.who.Creature, []*rules.Known{known})
	return combat.Offers(options, known.Name) && t.takeAction(known.Name)
}

// approach gets as near as it can to being within so many feet of a creature, and reports whether it moved.
func (t *Tactician) approach(c *fighter, feet int, dash bool) bool {
	goal := grid.Goal{Box: c.box, Within: feet}
	return !c.within(feet) && t.walk(dash, func(s *combat.Pathfinder) *combat.FoundMove { return s.Towards(goal) })
}

// advance goes towards the focus, as far as the creature needs to fight it, and reports whether it moved.
func (t *Tactician) advance(dash bool) bool {
	k, feet := t.who.kind, grid.Feet
	switch {
	case t.rooted || !dash && t.feet == 0, k.usual == nil && !slices.ContainsFunc(k.powers, aimsAtFoes):
		return false
	case k.shooter:
		feet = k.bolt.near
	case k.blow != nil:
		feet = k.blow.near
	}
	if !t.canRise(t.focus, feet) { // it gets underneath, in case the other comes down
		feet = max(feet, t.focus.box.Height()-t.who.box.Height(), t.who.box.Height())
	}
	return t.approach(t.focus, feet, dash)
}

func aimsAtFoes(m *power) bool { return m.aim == atFoes }

// engage goes to the best place from which a foe is within so many feet.
func (t *Tactician) engage(foe *fighter, feet int) {
	there := foe.within(feet)
	if there && (t.temper == Careless || t.feet == 0 || !t.mightFlank(foe) && t.hazard(t.who.box) == 0) {
		return
	}
	if t.temper != Careless {
		to, found := t.bestStand(foe, feet)
		if found && to == t.who.box.Position {
			return
		}
		goal := grid.Goal{Box: grid.Box{Position: to, Size: 1}}
		safely := func(s *combat.Pathfinder) *combat.FoundMove {
			if going := s.To(goal); going != nil && (going.Risk() == 0 || t.provoked > foe.provoked && !there) {
				return going
			}
			return nil
		}
		if found && t.walk(false, safely) || there {
			return
		}
	}
	t.reach(grid.Goal{Box: foe.box, Within: feet})
}

// mightFlank reports whether a foe has one of the creature's friends beside it, and a flank would do any good.
func (t *Tactician) mightFlank(foe *fighter) bool {
	const slight = 0.02
	m := t.match(t.who.kind, foe.kind)
	return m.flanking > slight*m.blowDamage && t.isEngaged(foe)
}

// bestStand returns the position at the edge of the creature's reach of a foe that is best to fight from, of those that
// it might get to. Where it stands is one of them, if that is within reach.
func (t *Tactician) bestStand(foe *fighter, feet int) (best grid.Position, found bool) {
	me, steps := t.who.box, feet/grid.Feet
	var most float64
	if foe.within(feet) {
		best, found, most = me.Position, true, t.standWorth(me, foe)+t.who.kind.dpr/20
	}
	at := me
	if t.flies { // as high as it can be
		at.Level = min(foe.box.Level+foe.box.Size-1+steps, rules.MaxHeight/grid.Feet)
		if steps == 1 {
			at.Level = foe.box.Level
		}
	}
	before, after := me.Size-1+steps, foe.box.Size-1+steps
	for y := -before; y <= after; y++ {
		skip := before + after
		if y == -before || y == after {
			skip = 1
		}
		for x := -before; x <= after; x += skip {
			at.Square = foe.box.Square.Plus(grid.Square{X: x, Y: y})
			if !t.isNear(at.Position, t.feet) {
				continue
			}
			if worth := t.standWorth(at, foe); (!found || worth > most) && t.isFree(at) && t.hasWithin(at, foe, feet) {
				best, found, most = at.Position, true, worth
			}
		}
	}
	return best, found
}

// isNear reports whether a position is within so many feet of the creature's, as the crow flies.
func (t *turn) isNear(at grid.Position, feet int) bool {
	return grid.Box{Position: at, Size: 1}.Within(grid.Box{Position: t.who.box.Position, Size: 1}, feet)
}

func (t *Tactician) hasWithin(from grid.Box, c *fighter, feet int) bool {
	return t.board.Distance(from, c.box) <= feet && t.board.InSight(from, c.box)
}

// isFree reports whether the creature could stand in a box, as far as it knows.
func (t *Tactician) isFree(at grid.Box) bool {
	if !t.board.Fits(at) || !t.flies && t.board.At(at.Square) == grid.Pit {
		return false
	}
	for _, side := range [...][]*fighter{t.foes, t.friends} {
		for _, c := range side {
			if c != t.who && c.box.Overlaps(at) {
				return false
			}
		}
	}
	return true
}

// standWorth weighs a place to fight a foe from: a flank is good, and a long way, other foes and a crowd are bad.
func (t *Tactician) standWorth(at grid.Box, foe *fighter) (worth float64) {
	me := t.who
	x, y := at.Square.X-me.box.Square.X, at.Square.Y-me.box.Square.Y
	worth = -me.kind.dpr * float64(x*x+y*y) / 2000
	flanking := t.match(me.kind, foe.kind).flanking
	for _, friend := range t.friends {
		if flanking > 0 && friend != me && friend.HP > 0 && friend.box.Within(foe.box, grid.Feet) &&
			grid.Flanks(foe.box, at, friend.box) {
			worth, flanking = worth+2*flanking, 0 // the friend gains as much
		}
	}
	var burst float64
	for _, other := range t.foes {
		burst = max(burst, other.kind.burst)
		if other != foe && other.box.Within(at, grid.Feet) {
			worth -= other.kind.dpr / 4
		}
	}
	return worth - t.bunching(at, burst) - t.hazard(at)
}
