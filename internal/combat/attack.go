package combat

import (
	"cmp"
	"errors"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Attack is a creature's attack rolls at one target, each made after the last has landed.
type Attack struct {
	// Attacker may be 0 if With is empty.
	Attacker rules.ID `json:"attacker,omitzero"`
	Target   rules.ID `json:"target,omitzero"`
	// With names a saved attack, or is empty if ToHit and Damage say it all.
	With        string      `json:"with,omitzero"`
	ToHit       dice.Expr   `json:"to_hit,omitzero"`
	Damage      dice.Damage `json:"damage,omitempty"`
	ExtraHit    dice.Expr   `json:"extra_hit,omitzero"`
	ExtraDamage dice.Damage `json:"extra_damage,omitempty"`
	Sneak       dice.Expr   `json:"sneak,omitzero"`
	NoSneak     bool        `json:"no_sneak,omitzero"`
	Mode        rules.Mode  `json:"mode,omitzero"`
	Times       int         `json:"times,omitzero"`
	// NoMastery holds the weapon's mastery back, and KnockOut spares a target that a melee blow would drop.
	NoMastery bool `json:"no_mastery,omitzero"`
	KnockOut  bool `json:"knock_out,omitzero"`
	// Skip leaves out the first attacks of a Multiattack, which were made at another target.
	Skip   int   `json:"skip,omitzero"`
	Ranged *bool `json:"ranged,omitzero"`
	Crit   bool  `json:"crit,omitzero"`
	// Ally says whether an ally of the attacker is next to the target. Unset, an encounter may assume so.
	Ally *bool `json:"ally,omitzero"`
	// Opportunity makes it take the attacker's reaction, and none of its action.
	Opportunity bool `json:"opportunity,omitzero"`
	// Roll is a real d20 that stands for every swing's, or 0.
	Roll int `json:"roll,omitzero"`
	// Anyway makes it on a target that is not what it asks for.
	Anyway bool `json:"anyway,omitzero"`
	// Approach has the attacker move first, on a map, if it must and can.
	Approach bool `json:"approach,omitzero"`
	rules.Traits
	rules.Situation
}

// Plan is an attack worked out as far as it can be without its target's state or any dice.
type Plan struct {
	*Attack
	// Armed is the saved attack, or nil.
	Armed *rules.Armed
	// AllyAssumed says that the latest Strike counted on an ally that nobody declared.
	AllyAssumed bool
	// Spent is for odds, which see no table: what Game.Spent gives for the two creatures.
	Spent []rules.Spend
	// IgnoresHP asks for odds in which the target never drops, so that they do not give its hit points away.
	IgnoresHP bool

	strikes, fixed   []rules.Strike
	offTurn          bool
	slowedBy         string // what has cut several attacks to the first
	game             *Game
	attacker, target *rules.Creature
}

var typedOut = []rules.Strike{{Facts: rules.Facts{Tags: rules.SetOf(rules.WeaponAttack)}}}

// Plan prepares an attack by one creature, which may be nil, on another. It changes neither.
func (g *Game) Plan(a *Attack, attacker, target *rules.Creature) (p Plan, err error) {
	p = Plan{Attack: a, strikes: typedOut, offTurn: a.Opportunity || g.offTurn(attacker)}
	p.game, p.attacker, p.target = g, attacker, target
	if a.With != "" {
		if attacker == nil {
			return p, ErrGone
		}
		p.Armed, err = g.Book.PickAttack(attacker, a.With)
		if err != nil {
			return p, err
		}
		if p.Armed.Save != nil {
			return p, refusal.NeedsSave.Newf("%s calls for a saving throw, not an attack roll.", p.Armed.Name)
		}
		p.strikes = g.routineOf(attacker, p.Armed, a.Skip)
		if len(p.strikes) == 1 && p.Armed.Magic > 0 && g.deadened(target) != "" {
			p.strikes = []rules.Strike{g.Book.Strike(attacker, *p.Armed.Mundane())}
		}
		if len(p.strikes) == 0 {
			return p, refusal.Newf("%s holds no attack that can be rolled. Choose another in `with`.", p.Armed.Name)
		}
	}
	if p.Swings() > 1 {
		p.slowedBy = g.slowedBy(attacker)
		if p.slowedBy != "" {
			once := *a
			once.Times, p.Attack, p.strikes = 0, &once, p.strikes[:1]
		}
	}
	if a.Times > rules.MaxSwings || p.Swings() > rules.MaxSwings {
		return p, refusal.Newf("That comes to %d attacks and the limit is %d. Lower `times`.", p.Swings(),
			rules.MaxSwings)
	}
	return p, nil
}

const oneAttackOnly = "It makes one attack, and no more."

// slowedBy returns what holds a creature, which may be nil, to one attack in this turn, or "".
func (g *Game) slowedBy(c *rules.Creature) string {
	if c == nil || len(c.Effects) == 0 || g.offTurn(c) {
		return ""
	}
	return g.Book.Quality(c, rules.OneAttackOnly, rules.Occasion{})
}

// Swings returns how many attack rolls there are, if the target does not drop.
func (p *Plan) Swings() int { return max(1, p.Times) * len(p.strikes) }

// Strike fills in the strike of one swing, counting from 0.
func (p *Plan) Strike(s *rules.Strike, swing int) {
	*s = *p.suited(swing)
	p.game.Book.Suit(s, p.attacker, p.target)
	if s.Charge != nil && swing == slices.IndexFunc(p.strikes, func(s rules.Strike) bool { return s.Charge != nil }) &&
		(swing > 0 || p.game.Economy(p.attacker).Turn.Attacked != IDOf(p.target)) { // an earlier attack had the run-up
		p.game.charge(s, p.attacker, p.target)
	}
	if !p.ToHit.IsZero() {
		s.ToHit, s.WorkedHit = p.ToHit, false
	}
	if p.Damage != nil {
		s.Damage, s.WorkedDamage, s.Printed = rules.PartsOf(p.Damage), false, false
	}
	if p.Ranged != nil {
		s.Ranged = *p.Ranged
	}
	if p.ExtraDamage != nil {
		s.Damage = rules.PartsOf(s.Damage.Damage().Plus(p.ExtraDamage))
	}
	s.ToHit = s.ToHit.Plus(p.ExtraHit)
	s.Sneak, s.NoSneak, s.Crit, s.Mode = p.Sneak, p.NoSneak, p.Crit, p.Mode
	s.KnockOut = p.KnockOut
	onMap := p.target != nil && p.target.Seat.At != nil
	followed := onMap && swing < p.Swings()-1 && !s.Ranged // a push would put it out of reach
	if p.NoMastery || followed && s.Mastery.Pushes() {
		s.Mastery = nil
	}
	if followed && slices.ContainsFunc(s.Riders, rules.Step.Pushes) {
		s.Riders = slices.DeleteFunc(slices.Clone(s.Riders), rules.Step.Pushes)
	}
	s.Traits, s.Situation = s.With(p.Traits), p.Situation
	p.AllyAssumed = p.game.situate(s, p.Ally, p.attacker, p.target)
	s.Facts = s.Facts.With(p.offTurn, rules.OffTurn)
	s.Facts = s.Facts.With(p.Opportunity, rules.Opportunity)
}

// Strikes returns the strike of every swing that can be made as things stand or, if none can, of them all.
func (p *Plan) Strikes() []rules.Strike {
	if p.fixed != nil {
		return slices.Clone(p.fixed)
	}
	strikes := make([]rules.Strike, p.Swings())
	for i := range strikes {
		p.Strike(&strikes[i], i)
	}
	if p.refusal() != nil {
		return strikes
	}
	return slices.DeleteFunc(strikes, func(s rules.Strike) bool { return p.bars(&s) != "" })
}

// Fix settles Strikes as things stand, so that it may be asked once the table has been put away.
func (p *Plan) Fix() { p.fixed = p.Strikes() }

func (a *Attack) do(g *Game) error {
	attacker, target := g.Creature(a.Attacker), g.need(a.Target)
	p, err := g.Plan(a, attacker, target)
	if err != nil {
		return err
	}
	if other := cmp.Or(p.thrownInstead(), p.inItsShape()); other != nil {
		return other.do(g)
	}
	if a.Approach && !p.approach() {
		return nil
	}
	if err := p.refusal(); err != nil {
		return err
	}
	if p.slowedBy != "" {
		g.tell(&Reminded{On: On{attacker}, Name: p.slowedBy, Text: oneAttackOnly})
	}
	g.warnOfTurnLimit(attacker, rules.OneAttack)
	if a.Opportunity {
		g.warnOfCost(attacker, "Opportunity attack", rules.Reaction)
		g.warnOfNoOpening(attacker, target)
	}
	g.warnOfSneak(a, attacker)
	g.warnOfCharm(attacker, target)
	p.rollCount()
	made := p.swingAll()
	if attacker != nil {
		g.countAttack(attacker, &p, made)
		g.acted(attacker, p.time(), "")
	}
	return nil
}

// time returns the part of a turn that the attack takes.
func (p *Plan) time() rules.Time {
	switch {
	case p.Opportunity:
		return rules.Reaction
	case p.Armed != nil && p.Armed.Time != "" && p.Armed.Time != rules.Action:
		return p.Armed.Time
	}
	return rules.OneAttack
}

// swingAll makes the plan's attacks, with all that goes with them, and returns how many it came to.
func (p *Plan) swingAll() (made int) {
	g, target := p.game, p.target
	opens, wasUp, hits, swung := p.opens(), target.HP > 0, 0, false
	for ; made < p.Swings(); made++ {
		if swung && (runStops(target, wasUp) || p.apart() || !p.Anyway && g.isEnclosed(target)) {
			break
		}
		if opens && made == p.Armed.OpensAfter {
			opens = false
			p.open()
		}
		next := p.suited(made)
		if why := p.bars(next); why != "" {
			g.tell(&Unaffected{On{target}, next.Name, why})
			continue
		}
		swung = true
		e := g.newSwing(p.attacker, target)
		p.Strike(&e.Strike, made)
		e.AllyAssumed = p.AllyAssumed
		g.resolve(e, p.Roll, nil)
		if p.Armed != nil && (p.Armed.Routine != nil || made > 0) {
			g.spendMissile(p.attacker, p.strikes[made%len(p.strikes)].Name)
		}
		if e.Who == target && !g.Book.Misses(e.Outcome) {
			hits++
		}
	}
	if held := p.Swings() - made; held > 0 && !p.apart() {
		g.tell(&HeldBack{On: On{target}, Count: held, Enclosed: g.isEnclosed(target)})
	}
	p.followAll(hits)
	if opens {
		p.open()
	}
	return made
}

// runStops reports whether a run of attacks ends at this target. Going on would kill a character, which is for the GM
// to choose.
func runStops(target *rules.Creature, wasUp bool) bool {
	return target.HP == 0 && (wasUp || target.Out())
}

func (g *Game) warnOfSneak(a *Attack, attacker *rules.Creature) {
	if a.Sneak.IsZero() || attacker == nil {
		return
	}
	name := g.sneakName(attacker)
	if slices.Contains(g.Economy(attacker).Turn.Once, name) {
		g.tell(&Overspent{On{attacker}, name, true})
	}
}

func (g *Game) sneakName(c *rules.Creature) string {
	if _, feature := g.Book.Sneak(c); feature != "" {
		return feature
	}
	return "Sneak attack"
}

// countAttack notes what an attack took of its maker's turn and uses.
func (g *Game) countAttack(attacker *rules.Creature, p *Plan, made int) {
	if p.Armed == nil && p.Opportunity {
		g.takeTime(attacker, rules.Reaction)
		return
	}
	if p.Armed == nil {
		g.takeTime(attacker, rules.OneAttack)
		return
	}
	if known := g.Book.Kit(attacker).Known(p.Armed.Base); known != nil && known.Attack != nil {
		g.payLeniently(attacker, known)
	}
	if p.Armed.Routine != nil && p.Armed.Reminder != "" {
		g.tell(&Reminded{On: On{attacker}, Name: p.Armed.Name, Text: p.Armed.Reminder})
	}
	kept := g.Table.Economy(attacker.ID)
	if g.secret == "" && (kept.LastUsed != "" || len(g.Book.Arsenal(attacker)) > 1) {
		kept.LastUsed = p.Armed.Name
	}
	econ := g.editEconomy(attacker)
	switch {
	case econ == nil:
	case p.Opportunity:
		g.takeTime(attacker, rules.Reaction)
	case g.readied(attacker) != "":
		g.takeTime(attacker, rules.Action)
	case p.Armed.Time != "" && p.Armed.Time != rules.Action:
		g.takeTime(attacker, p.Armed.Time)
	case p.Armed.Routine == nil:
		g.countSwings(attacker, econ, &p.strikes[0], made)
	default:
		if p.Skip == 0 {
			econ.Turn.Actions++
		}
		unfinished := p.Times <= 1 && made < p.Swings()
		econ.Turn.Swings, econ.Turn.Held, econ.Turn.Made = g.hasteSwings(attacker), "", 0
		if unfinished {
			econ.Turn.Held, econ.Turn.Made = p.Armed.Name, p.Skip+made
		}
	}
}

// Attacks is several creatures' attacks as one action, as a group makes them. One whose target has dropped in the
// meantime is held back.
type Attacks []Attack

func (all Attacks) do(g *Game) error {
	if len(all) > MaxCombatants {
		return refusal.Newf("That is %d attackers and the limit is %d. Split them.", len(all), MaxCombatants)
	}
	var (
		attacked []rules.ID
		tooFar   error
	)
	for i := range all {
		if g.leavesOut(all[i].Attacker) {
			continue
		}
		target := g.need(all[i].Target)
		if target.HP == 0 && slices.Contains(attacked, target.ID) {
			g.tell(&HeldBack{On: On{target}, Count: 1})
			continue
		}
		err := all[i].do(g)
		if all[i].Approach && errors.Is(err, ErrTooFar) { // that is refused before anything has changed
			g.tell(&Stranded{On{g.need(all[i].Attacker)}, target})
			tooFar = err
			continue
		}
		if err != nil {
			return err
		}
		attacked = append(attacked, target.ID)
	}
	if attacked == nil {
		return tooFar
	}
	return nil
}

// Stranded is Who, one of a group, being unable to get near enough to attack. Its action is not spent.
type Stranded struct {
	On
	Target *rules.Creature
}

// spendMissile counts one more blow with an attack of which a monster has a stock, as a manticore has spikes.
func (g *Game) spendMissile(c *rules.Creature, name string) {
	if a := c.Saved(name); a == nil || a.Uses.IsZero() {
		return
	}
	if known := g.Book.Kit(c).Known(name); known != nil && known.Most > 1 {
		g.payLeniently(c, known)
	}
}
