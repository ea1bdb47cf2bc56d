package forecast

import (
	"context"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// appraisal is what a power can be expected to do to one creature, both being unhurt and with nothing on them.
// Everything in it is measured in hit points.
type appraisal struct {
	// damageChance is the chance that there is any damage.
	damage, damageChance float64
	heal                 float64
	// onTarget is the worth of what it leaves on its target, and onUser of what it does for its user whatever becomes
	// of that.
	onTarget, onUser worth
	// brings has the conditions that it may leave.
	brings rules.Conditions
	// exposes marks what only makes its target easier to hurt, and so is wasted on any but the one being attacked.
	exposes, stabilises, pooled bool
	// upTo is the most hit points that it works on, or 0. If pooled, its targets share that.
	upTo int
	// targets is how many creatures it is used on, and beams how many beams it may share out.
	targets, beams int
	choice         string
	// filled tells an appraisal from the empty place for one.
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

func (o *appraisal) total() float64 {
	return o.damage + o.heal + o.onTarget.within(horizon) + o.onUser.within(horizon)
}

// appraiser puts a worth on what package odds expects of each power. An appraisal depends on the setup alone, so it
// makes no difference which are kept. It is for one goroutine.
type appraiser struct {
	*setup
	yielder
	odds odds.Estimator
	// kept is by power, slot and target's kind, and capacity how many more may be kept.
	kept     [][][]appraisal
	capacity int
	// dprs is, by the kinds of attacker and target, the most damage in a round that costs nothing.
	dprs [][]float64
}

func newAppraiser(ctx context.Context, s *setup, capacity int) *appraiser {
	a := &appraiser{setup: s, capacity: capacity}
	a.kept, a.dprs = make([][][]appraisal, s.powers), make([][]float64, len(s.kinds))
	a.yielder = yielder{ctx: ctx, stopped: ctx.Err() != nil}
	unspent := slices.Repeat([]*combat.Economy{{}}, len(s.combatants))
	a.odds = odds.Estimator{
		Game:     &combat.Game{Book: s.book, Table: &combat.Memory{Economies: unspent}},
		AllyNear: s.hasAlly,
		Spend:    a.spend,
	}
	return a
}

// hasAlly reports whether a creature has anyone on its side, who is then taken to be next to its target.
func (s *setup) hasAlly(c *rules.Creature) bool { return s.headcount[s.combatants[c.ID-1].side] > 1 }

// appraisal returns what a power does at a level of slot, which is 0 if it takes none. Callers must not change it.
func (a *appraiser) appraisal(m *power, slot int, user, target *kind) *appraisal {
	if a.kept[m.id] == nil {
		a.kept[m.id] = make([][]appraisal, rules.MaxSlot+1)
	}
	row := a.kept[m.id][slot]
	if row == nil && a.capacity >= len(a.kinds) {
		row, a.capacity = make([]appraisal, len(a.kinds)), a.capacity-len(a.kinds)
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

// dprAgainst returns the most damage that one kind can deal another in a round, for nothing.
func (a *appraiser) dprAgainst(user, target *kind) float64 {
	if a.dprs[user.index] == nil {
		a.dprs[user.index] = make([]float64, len(a.kinds))
	}
	dpr := &a.dprs[user.index][target.index]
	if *dpr == 0 {
		*dpr = negligible
		for _, m := range user.powers {
			if m.atWill {
				*dpr = max(*dpr, a.damageOf(m, user.model, target.model))
			}
		}
	}
	return *dpr
}

// negligible is less damage than matters, and more than none.
const negligible = 1e-3

// damageOf returns the damage of a whole action spent on one power.
func (a *appraiser) damageOf(m *power, user, target *rules.Creature) float64 {
	if m.known != nil {
		return a.odds.Use(m.known, m.steps, 0, "", user, target).Damage
	}
	armed, swings := rules.FindArmed(a.book.Arsenal(user), m.name), 1
	if armed.Routine == nil {
		swings = a.book.AttacksPerAction(user)
	}
	return a.odds.Attack(armed.Strikes, swings, user, target).Damage
}

// appraise takes the best of a power's choices.
func (a *appraiser) appraise(m *power, slot int, user, target *kind) (best appraisal) {
	if m.armed != nil {
		return a.appraisalOf(a.odds.Attack(m.armed.Strikes, 1, user.model, target.model), user, target)
	}
	for i, choice := range m.choices {
		o := a.appraisalOf(a.odds.Use(m.known, m.steps, slot, choice, user.model, target.model), user, target)
		o.choice = choice
		o.targets, o.beams = a.targetCounts(m, &rules.Values{Scale: m.known.At(slot), Of: user.model, Slot: slot})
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

// appraisalOf puts a worth on all that an estimate has.
func (a *appraiser) appraisalOf(e odds.Estimate, user, target *kind) appraisal {
	o := appraisal{
		damage: e.Damage, damageChance: e.DamageChance, heal: e.Healing, stabilises: e.Stabilises,
		upTo: e.HPUpTo, pooled: e.Pooled, targets: 1, beams: 1, filled: true,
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

func (a *appraiser) targetCounts(m *power, v *rules.Values) (targets, beams int) {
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
func (a *appraiser) addFurtherUses(o *appraisal, m *power, slot int, user, target *kind) {
	again, steps := m.known.Again, m.known.AgainSteps()
	if m.aim != atFoes && rules.Harms(steps) {
		target = a.typical[1-user.side][0]
	}
	gain := a.odds.Use(m.known, steps, slot, o.choice, user.model, target.model).Damage
	if m.known.Targets.Area {
		gain *= float64(min(a.Area, a.headcount[1-user.side]))
	}
	if isAction(again.Time) {
		gain = max(0, gain-user.dpr)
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
