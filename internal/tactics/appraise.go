package tactics

import (
	"gambeson/internal/odds"
	"gambeson/internal/rules"
)

// appraisal is what a power can be expected to do to one creature, both being unhurt and with nothing on them.
// Everything in it is measured in hit points.
type appraisal struct {
	// damageChance is the chance that there is any damage.
	damage, damageChance float64
	// lingers is what an area that stays goes on to deal it, and friendlyFire the damage to the user's own side.
	lingers, friendlyFire, heal float64
	// sears is the healing that it keeps from one who regenerates.
	sears float64
	// cleave is the damage that it takes as the second creature of a Cleave.
	cleave float64
	// pushChance is the chance that it is pushed away, by pushFeet.
	pushChance float64
	pushFeet   int
	// onTarget is the worth of what it leaves on its target, and onUser of what it does for its user whatever becomes
	// of that.
	onTarget, onUser worth
	// brings has the conditions that it may leave.
	brings rules.Conditions
	// exposes marks what only makes its target easier to hurt, and so is wasted on any but the one being attacked.
	exposes bool
	// fells marks a death or a drop that no hit points stand against.
	fells, stabilises, pooled bool
	// toHalf marks healing that lifts nobody above half.
	toHalf bool
	// upTo is the most hit points that it works on, or 0. If pooled, its targets share that.
	upTo int
	// targets is how many creatures it is used on, and beams how many beams it may share out.
	targets, beams int
	// choice is the best of the power's, by its index.
	choice int
	// filled tells an appraisal from the empty place for one.
	filled bool
}

// worth is what something lasting gains in its first round, and in the rest of a fight that lasts horizon rounds.
type worth struct{ now, later float64 }

// horizon is how many rounds the tactician looks ahead.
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
	return o.damage + o.lingers + o.heal + o.onTarget.within(horizon) + o.onUser.within(horizon)
}

// appraisal returns what a power does at a level of slot, which is 0 if it takes none. Callers must not change it.
// It depends on the kinds alone, so it makes no difference which are kept.
func (t *Tactician) appraisal(m *power, slot int, user, target *kind) *appraisal {
	if row := m.kept[slot]; target.index < len(row) && row[target.index].filled {
		return &row[target.index]
	}
	o, more := new(t.appraise(m, slot, user, target)), len(t.kinds)-len(m.kept[slot])
	if more <= t.Room {
		m.kept[slot], t.Room = append(m.kept[slot], make([]appraisal, more)...), t.Room-more
		m.kept[slot][target.index] = *o
	}
	return o
}

// negligible is less damage than matters, and more than none.
const negligible = 1e-3

// damageOf returns the damage of a whole action spent on one power.
func (t *Tactician) damageOf(m *power, user, target *rules.Creature) float64 {
	if m.known != nil {
		return t.odds.Use(m.known, m.steps, 0, "", user, target).Damage
	}
	armed, swings := rules.FindArmed(t.book.Arsenal(user), m.name), 1
	if armed.Routine == nil {
		swings = t.book.AttacksOf(user, armed)
	}
	return t.odds.Attack(armed.Strikes, swings, user, target).Damage
}

// appraise takes the best of a power's choices.
func (t *Tactician) appraise(m *power, slot int, user, target *kind) (best appraisal) {
	if m.armed != nil {
		best = t.appraisalOf(t.odds.Attack(m.armed.Strikes, 1, user.model, target.model), user, target)
		if cleaves(*m.armed) {
			second := []rules.Strike{m.armed.Strikes[0].Cleaving()}
			best.cleave = t.odds.Attack(second, 1, user.model, target.model).Damage
		}
		return best
	}
	for i, choice := range m.choices {
		o := t.appraisalOf(t.odds.Use(m.known, m.steps, slot, choice, user.model, target.model), user, target)
		o.choice = i
		o.targets, o.beams = t.targetCounts(m, i, user,
			&rules.Values{Scale: m.known.At(slot), Of: user.model, Slot: slot})
		if m.known.Again != nil && !m.again {
			t.addFurtherUses(&o, m, slot, user, target)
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
func (t *Tactician) appraisalOf(e odds.Estimate, user, target *kind) appraisal {
	o := appraisal{
		damage: e.Damage, damageChance: e.DamageChance, heal: e.Healing, stabilises: e.Stabilises,
		friendlyFire: e.FriendlyFire, fells: e.Fells, toHalf: e.ToHalf, pushChance: e.PushChance, pushFeet: e.PushFeet,
		upTo: e.HPUpTo, pooled: e.Pooled, targets: 1, beams: 1, filled: true,
	}
	o.onUser.now = staggerWorth*e.Stagger - e.FriendlyFire
	o.sears = e.DamageChance * regrowth(target, e.Types)
	spareHP := e.TempHP
	for i := range e.Effects {
		effect, bearer := &e.Effects[i], target
		if effect.Bearer == user.model {
			bearer = user
		}
		if bearer.side == user.side && !effect.Verb.MaxHP.IsZero() {
			spareHP += effect.Chance * effect.Verb.MaxHP.Mean(&effect.From.Values)
		} else {
			t.addEffect(&o, effect, user, bearer)
		}
	}
	o.onTarget.later += t.caution(user.side) * spareHP / 2
	return o
}

// regrowth returns what a kind would heal in a round, were it not for damage of some types.
func regrowth(k *kind, types rules.DamageTypes) (hp float64) {
	for _, known := range k.kit.Features {
		for _, trigger := range known.Triggers {
			for i := 0; trigger.StoppedBy&types != 0 && i < len(trigger.Do); i++ {
				if heal, heals := trigger.Do[i].Verb.(*rules.HealVerb); heals {
					hp += heal.Heal.Mean(&rules.Values{Scale: known.Scale, Of: k.model})
				}
			}
		}
	}
	return hp
}

func (t *Tactician) targetCounts(m *power, choice int, user *kind, v *rules.Values) (targets, beams int) {
	switch targets := m.known.Targets; {
	case targets.Area && m.aim == atFriends:
		return rules.MaxTargets, 1
	case targets.Area:
		return t.catch(m.extents[choice].Area, user), 1
	case !targets.Count.IsZero():
		return m.known.MostTargets(v), 1
	}
	return 1, rules.MostBlows(m.steps, v)
}

// addFurtherUses adds the worth of using a spell again in later rounds, less that of the action which this would take.
func (t *Tactician) addFurtherUses(o *appraisal, m *power, slot int, user, target *kind) {
	again, steps := m.known.Again, m.known.AgainSteps()
	if m.aim != atFoes && rules.Harms(steps) {
		target = t.typical[1-user.side][0]
	}
	gain := t.odds.Use(m.known, steps, slot, m.choices[o.choice], user.model, target.model).Damage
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
	if m.known.Targets.Area && m.aim == atFoes && !isAction(again.Time) {
		o.lingers = gain * float64(rounds)
		return
	}
	o.onUser.later += gain * float64(rounds)
	if !m.harms && again.Time != m.known.Time { // it can be used in the turn that it is cast
		o.onUser.now += gain
	}
}
