package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has what is out of reach on a map, the move that mends that, and the attack on one who leaves a reach.

// ErrTooFar is part of each refusal for what is out of reach, range or sight, which Anyway overrides.
var ErrTooFar = refusal.Newf("Move first, choose another target, or do it anyway.")

// ErrMoveFirst takes its place where Approach would do.
var ErrMoveFirst = refusal.Newf("A move would bring it near enough. %s", ErrTooFar)

// tooFar refuses something that goes so many feet.
func (g *Game) tooFar(c, target *rules.Creature, name, why string, feet int) error {
	wayOut := ErrTooFar
	if b := g.BoardOf(c); b.WayWithin(c, b.Box(target), feet, false) != nil {
		wayOut = ErrMoveFirst
	}
	return refusal.Newf("%s: %s is %s. %s", cmp.Or(name, "That attack"), target.Name, why, wayOut)
}

// beyond returns why one of the plan's strikes cannot get to its target, or "".
func (p *Plan) beyond(s *rules.Strike) string {
	if p.Opportunity { // it is made as the target leaves
		return ""
	}
	return p.game.Space(p.attacker, p.target).Beyond(p.attacker, p.target, s.Furthest())
}

// suited returns the strike of one swing: thrown or shot, if it is a Multiattack's that can be and does not reach.
func (p *Plan) suited(swing int) *rules.Strike {
	s := &p.strikes[swing%len(p.strikes)]
	if s.Afar != nil && p.Ranged == nil && p.target != nil && p.beyond(s) != "" {
		return s.Afar
	}
	return s
}

// thrownInstead returns a monster's single attack as it is made from afar, if the target is out of reach. It is nil if
// there is no such way, or the attack is to be made as it stands.
func (p *Plan) thrownInstead() *Attack {
	if p.Armed == nil || !p.attacker.IsMonster() || p.Approach || p.Anyway || p.Ranged != nil || !p.OutOfReach() {
		return nil
	}
	way := rules.FindThrown(p.game.Book.Arsenal(p.attacker), p.Armed.Name)
	if way == nil {
		return nil
	}
	thrown := *p.Attack
	thrown.With = way.Name
	return &thrown
}

// furthest returns the most feet at which all of the plan's strikes can be made, or 0 if none is known.
func (p *Plan) furthest() (feet int) {
	for i := range p.strikes {
		if reaches := p.strikes[i].Furthest(); reaches > 0 && (feet == 0 || reaches < feet) {
			feet = reaches
		}
	}
	return feet
}

// longest returns the most feet at which any of them can.
func (p *Plan) longest() (feet int) {
	for i := range p.strikes {
		feet = max(feet, p.suited(i).Furthest())
	}
	return feet
}

// Way returns the move that Approach would make first. It is nil if none is needed, or none would do.
func (p *Plan) Way() *Way {
	b, onMap := p.game.Space(p.attacker, p.target).(*Board)
	if !onMap || p.Opportunity || b.Beyond(p.attacker, p.target, p.furthest()) == "" {
		return nil
	}
	if normal := p.strikes[0].Range.Normal; p.strikes[0].Ranged && normal > 0 {
		if way := b.WayWithin(p.attacker, b.Box(p.target), normal, false); way != nil {
			return way
		}
	}
	if way := b.WayWithin(p.attacker, b.Box(p.target), p.furthest(), false); way != nil {
		return way
	}
	if p.longest() == p.furthest() || !p.OutOfReach() {
		return nil
	}
	return b.WayWithin(p.attacker, b.Box(p.target), p.longest(), false) // for a part of a Multiattack
}

// OutOfReach reports whether the plan's target is beyond all of its strikes, from where the attacker stands.
func (p *Plan) OutOfReach() bool {
	for i := range p.strikes {
		if p.beyond(p.suited(i)) == "" {
			return false
		}
	}
	return true
}

// From has the plan suppose that the attacker stands elsewhere or, with nil, that there is no map.
func (p *Plan) From(at *grid.Position) {
	p.attacker = p.attacker.Clone()
	p.attacker.Seat.At = at
	p.game.Book.Ready(p.attacker)
}

// Approach has an attack, a save or a use begin with the move that brings it near enough.
func Approach(a Action) {
	switch a := a.(type) {
	case *Attack:
		a.Approach = true
	case *Save:
		a.Approach = true
	case *Use:
		a.Approach = true
	}
}

// approach makes that move, and reports whether the attacker goes on to attack.
func (p *Plan) approach() bool {
	way := p.Way()
	return way == nil || p.game.BoardOf(p.attacker).walk(p.attacker, way, false)
}

// Reach returns how far a creature's melee attack in hand reaches.
func (g *Game) Reach(c *rules.Creature) int {
	return cmp.Or(g.wield(c, rules.MeleeWeapon)[0].Range.Reach, grid.Feet)
}

func leaving(foe, mover *rules.Creature) *moment {
	return &moment{when: rules.FoeLeaving, who: foe, occasion: rules.Occasion{Other: mover}}
}

// commonChoices returns the reactions that every creature has for a moment.
func (g *Game) commonChoices(m *moment) (choices []choice) {
	for _, known := range g.Book.Kit(m.who).Common {
		if known.When&m.when != 0 && g.fits(m, known) {
			choices = append(choices, choice{known: known})
		}
	}
	return choices
}

// deniesOpening names what keeps a foe from making an opportunity attack on a mover, or is "".
func (g *Game) deniesOpening(foe, mover *rules.Creature) string {
	by := g.Book.Quality(mover, rules.Disengaged, rules.Occasion{Other: foe})
	if by != "" && g.Book.Quality(foe, rules.IgnoresDisengage, rules.Occasion{}) == "" {
		return openName(mover, by)
	}
	if by := g.Book.Quality(foe, rules.NoOpportunities, rules.Occasion{Other: mover}); by != "" {
		return openName(foe, by)
	}
	return ""
}

// warnOfNoOpening says so when a foe, which may be nil, makes one all the same.
func (g *Game) warnOfNoOpening(foe, mover *rules.Creature) {
	if foe == nil {
		return
	}
	if by := g.deniesOpening(foe, mover); by != "" {
		g.tell(&Reminded{On: On{foe}, Name: by, Text: "It rules an opportunity attack out. Undo this, if it was one."})
	}
}

// threat returns the reach that a mover cannot leave without drawing a foe's attack, or 0.
func (g *Game) threat(foe, mover *rules.Creature) int {
	if g.deniesOpening(foe, mover) != "" ||
		g.Book.Quality(foe, rules.CannotReact, rules.Occasion{Other: mover}) != "" {
		return 0
	}
	able := func(c choice) bool { return g.available(foe, c) }
	if !slices.ContainsFunc(g.commonChoices(leaving(foe, mover)), able) {
		return 0
	}
	return g.Reach(foe)
}

// offerOpportunity numbers each foe's attack rolls apart from the action's own, so that one which is taken up late
// leaves the dice of all the others as they fell.
func (g *Game) offerOpportunity(foe, mover *rules.Creature) {
	own := g.swings
	g.swings = maxSteps * (1 + g.Table.Encounter(foe.Seat.Channel).index(foe.ID, false))
	g.open(leaving(foe, mover))
	g.swings = own
}

// guards is the foes whose attack one move draws by coming into their reach, and those that it has drawn already.
type guards struct {
	board       *Board
	mover       *rules.Creature
	foes, drawn []*rules.Creature
}

func (b *Board) guardsAgainst(c *rules.Creature, way *Way) guards {
	g, all := b.game, guards{board: b, mover: c}
	for _, foe := range way.others {
		if len(foe.Features) == 0 || way.gait.clear || Allied(c, foe) || b.Feet(c, foe) > way.Feet+2*grid.Feet {
			continue
		}
		foe = g.Creature(foe.ID)
		inHand := rules.Occasion{Name: string(g.wield(foe, rules.MeleeWeapon)[0].Weapon)}
		if g.Book.Quality(foe, rules.GuardsReach, inHand) != "" {
			all.foes = append(all.foes, foe)
		}
	}
	return all
}

// meet offers each its attack, if the step from some position has brought the mover into its reach.
func (all *guards) meet(from grid.Position) {
	b, c := all.board, all.mover
	for _, foe := range all.foes {
		reach := b.threatTo(c, foe)
		if reach == 0 || c.HP == 0 || b.Beyond(foe, c, reach) != "" {
			continue
		}
		if b.BeyondBox(b.Box(foe), b.BoxAt(c, from), reach) != "" {
			all.offer(foe)
		}
	}
}

// offer gives a foe its opportunity attack, unless it is a guard that has been offered one in this move.
func (all *guards) offer(foe *rules.Creature) {
	if slices.Contains(IDs(all.drawn...), foe.ID) {
		return
	}
	if slices.Contains(IDs(all.foes...), foe.ID) {
		all.drawn = append(all.drawn, foe)
	}
	all.board.game.offerOpportunity(foe, all.mover)
}
