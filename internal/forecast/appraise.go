package forecast

import (
	"context"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// outlook is what a move can be expected to do to one creature, both being unhurt and with nothing on them.
// Everything in it is measured in hit points.
type outlook struct {
	// damageChance is the chance that there is any damage.
	damage, damageChance float64
	heal                 float64
	// onTarget is the worth of what it leaves on its target, and onUser of what it does for its user whatever becomes of that.
	onTarget, onUser worth
	// brings has the conditions that it may leave.
	brings rules.Conditions
	// opens marks what only makes its target easier to hurt, and so is wasted on any but the one being attacked.
	opens, stabilises, pooled bool
	// upTo is the most hit points that it works on, or 0. If pooled, its targets share that.
	upTo int
	// targets is how many creatures it is used on, and blows how many beams it may share out.
	targets, blows int
	choice         string
	// filled tells an outlook from the empty place for one.
	filled bool
}

// worth is what something lasting gains in its first round, and in the rest of a fight that lasts horizon rounds.
type worth struct{ now, later float64 }

// horizon is how many rounds the policy looks ahead.
const horizon = 4

func (w *worth) add(perRound, rounds float64) {
	w.now += perRound * min(rounds, 1)
	w.later += perRound * max(0, min(rounds, horizon)-1)
}

// within returns the worth if there are only so many rounds to go.
func (w worth) within(rounds float64) float64 {
	if rounds < 1 {
		return w.now * rounds
	}
	return w.now + w.later*min(1, (rounds-1)/(horizon-1))
}

func (o *outlook) total() float64 {
	return o.damage + o.heal + o.onTarget.within(horizon) + o.onUser.within(horizon)
}

// appraiser puts a worth on what package odds expects of each move. An outlook depends on the stage alone, so it
// makes no difference which are kept. It is for one goroutine.
type appraiser struct {
	*stage
	pacer
	odds odds.Estimator
	// kept is by move, slot and target's kind, and room how many more may be kept.
	kept [][][]outlook
	room int
	// paces is, by the kinds of attacker and target, the most damage in a round that costs nothing.
	paces [][]float64
}

func newAppraiser(ctx context.Context, s *stage, room int) *appraiser {
	a := &appraiser{stage: s, kept: make([][][]outlook, s.moves), room: room, paces: make([][]float64, len(s.kinds))}
	a.pacer = pacer{ctx: ctx, stopped: ctx.Err() != nil}
	unspent := slices.Repeat([]*combat.Economy{{}}, len(s.cast))
	a.odds = odds.Estimator{
		Game:     &combat.Game{Book: s.book, Table: &combat.Memory{Economies: unspent}},
		AllyNear: s.hasAlly,
		Spend:    a.spend,
	}
	return a
}

// hasAlly reports whether a creature has anyone on its side, who is then taken to be next to its target.
func (s *stage) hasAlly(c *rules.Creature) bool { return s.heads[s.cast[c.ID-1].side] > 1 }

// outlook returns what a move does at a level of slot, which is 0 if it takes none. Callers must not change it.
func (a *appraiser) outlook(m *move, slot int, user, target *kind) *outlook {
	if a.kept[m.id] == nil {
		a.kept[m.id] = make([][]outlook, rules.MaxSlot+1)
	}
	row := a.kept[m.id][slot]
	if row == nil && a.room >= len(a.kinds) {
		row, a.room = make([]outlook, len(a.kinds)), a.room-len(a.kinds)
		a.kept[m.id][slot] = row
	}
	if row == nil {
		return new(a.appraise(m, slot, user, target))
	}
	o := &row[target.index]
	if !o.filled {
		*o = a.appraise(m, slot, user, target)
	}
	return o
}

// paceAgainst returns the most damage that one kind can deal another in a round, for nothing.
func (a *appraiser) paceAgainst(user, target *kind) float64 {
	if a.paces[user.index] == nil {
		a.paces[user.index] = make([]float64, len(a.kinds))
	}
	pace := &a.paces[user.index][target.index]
	if *pace == 0 {
		*pace = negligible
		for _, m := range user.moves {
			if m.atWill {
				*pace = max(*pace, a.damageOf(m, user.model, target.model))
			}
		}
	}
	return *pace
}

// negligible is less damage than matters, and more than none.
const negligible = 1e-3

// damageOf returns the damage of a whole action spent on one move.
func (a *appraiser) damageOf(m *move, user, target *rules.Creature) float64 {
	if m.known != nil {
		return a.odds.Use(m.known, m.steps, 0, "", user, target).Damage
	}
	armed, swings := rules.FindArmed(a.book.Arsenal(user), m.name), 1
	if armed.Routine == nil {
		swings = a.book.AttacksPerAction(user)
	}
	return a.odds.Attack(armed.Strikes, swings, user, target).Damage
}

// appraise takes the best of a move's choices.
func (a *appraiser) appraise(m *move, slot int, user, target *kind) (best outlook) {
	if m.armed != nil {
		return a.outlookOf(a.odds.Attack(m.armed.Strikes, 1, user.model, target.model), user, target)
	}
	for i, choice := range m.choices {
		o := a.outlookOf(a.odds.Use(m.known, m.steps, slot, choice, user.model, target.model), user, target)
		o.choice = choice
		o.targets, o.blows = a.breadth(m, &rules.Values{Scale: m.known.At(slot), Of: user.model, Slot: slot})
		if m.known.Again != nil && !m.again {
			a.addFurtherUses(&o, m, slot, user, target)
		}
		if i == 0 || o.total() > best.total() {
			best = o
		}
	}
	return best
}

// staggerWorth is what a point of stagger is worth in hit points.
const staggerWorth = 0.2

// outlookOf puts a worth on all that an estimate has.
func (a *appraiser) outlookOf(e odds.Estimate, user, target *kind) outlook {
	o := outlook{
		damage: e.Damage, damageChance: e.DamageChance, heal: e.Healing, stabilises: e.Stabilises,
		upTo: e.HPUpTo, pooled: e.Pooled, targets: 1, blows: 1, filled: true,
	}
	o.onUser.now = staggerWorth*e.Stagger - e.FriendlyFire
	spareHP := e.TempHP
	for i := range e.Effects {
		effect, bearer := &e.Effects[i], target
		if effect.Bearer == user.model {
			bearer = user
		}
		if bearer.side == user.side && !effect.Verb.MaxHP.IsZero() {
			spareHP += effect.Chance * effect.Verb.MaxHP.Mean(&effect.From.Values)
		} else {
			a.addEffect(&o, effect, user, bearer)
		}
	}
	o.onTarget.later += a.caution(user.side) * spareHP / 2
	return o
}

func (a *appraiser) breadth(m *move, v *rules.Values) (targets, blows int) {
	switch t := m.known.Targets; {
	case t.Area && m.aim == atFriends:
		return rules.MaxTargets, 1
	case t.Area:
		return a.Area, 1
	case !t.Count.IsZero():
		return m.known.MostTargets(v), 1
	}
	return 1, rules.MostBlows(m.steps, v)
}

// addFurtherUses adds the worth of using a spell again in later rounds, less that of the action which this would take.
func (a *appraiser) addFurtherUses(o *outlook, m *move, slot int, user, target *kind) {
	again, steps := m.known.Again, m.known.AgainSteps()
	if m.aim != atFoes && rules.Harms(steps) {
		target = a.samples[1-user.side][0]
	}
	gain := a.odds.Use(m.known, steps, slot, o.choice, user.model, target.model).Damage
	if m.known.Targets.Area {
		gain *= float64(min(a.Area, a.heads[1-user.side]))
	}
	if isAction(again.Time) {
		gain = max(0, gain-user.pace)
	}
	rounds := horizon - 1
	switch {
	case again.Uses > 0 && m.harms: // casting it is the first use
		rounds = min(rounds, again.Uses-1)
	case again.Uses > 0:
		rounds = min(rounds, again.Uses)
	}
	o.onUser.later += gain * float64(rounds)
	if !m.harms && again.Time != m.known.Time { // it can be used in the turn that it is cast
		o.onUser.now += gain
	}
}
