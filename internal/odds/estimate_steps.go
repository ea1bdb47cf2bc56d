package odds

import (
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// branch is one way that a use can have gone so far.
type branch struct {
	rules.Activation
	target *rules.Creature
	// chance is that of coming here, and failChance that of failing the save that led here.
	chance, failChance float64
	rounds             int
	// depth counts the attacks, tables and borrowed features that led here.
	depth int
}

// maxDepth is how far an estimate follows those, since homebrew could have them lead to each other for ever.
const maxDepth = 3

func (e *Estimator) branchOf(known *rules.Known, slot int, user, target *rules.Creature) branch {
	at := branch{Activation: known.Activate(user, e.Game.Book.ScaleAt(user, known, slot)), target: target, chance: 1}
	at.Values.Slot, at.Values.Spent, at.rounds = slot, known.Most, max(0, int(known.Lasts))
	return at
}

// times returns the branch that is taken so often from this one.
func (at branch) times(share float64) branch {
	at.chance *= share
	return at
}

func (at *branch) onAlly() bool { return combat.Allied(at.User, at.target) }

// addDamage counts damage that is dealt in a branch: its mean, and the chance that there is any.
func (total *Estimate) addDamage(at *branch, mean, chance float64) {
	if at.onAlly() {
		total.FriendlyFire += at.chance * mean
		return
	}
	total.Damage += at.chance * mean
	total.DamageChance = min(1, total.DamageChance+at.chance*chance)
}

func (e *Estimator) steps(total *Estimate, at branch, steps []rules.Step) {
	target := at.target
	for i := range steps {
		if at.chance == 0 || !e.spend(stepWork) {
			return
		}
		s := &steps[i]
		at.target = target
		if s.Who != rules.OnTarget {
			at.target = at.User
		}
		if s.HPUpTo > 0 && target.HP > s.HPUpTo && hasOtherwise(steps, s) {
			continue
		}
		if e.applies(total, &at, s, target) {
			e.step(total, &at, s)
		}
	}
}

// hasOtherwise reports whether one of some steps is for all who have too many hit points for another.
func hasOtherwise(steps []rules.Step, bounded *rules.Step) bool {
	return rules.AnyOf(steps, func(s *rules.Step) bool { return s.HPAbove == bounded.HPUpTo && s.HPUpTo == 0 })
}

// applies leaves an opening bound on hit points to the caller, since the target's change while an estimate is kept.
func (e *Estimator) applies(total *Estimate, at *branch, s *rules.Step, facing *rules.Creature) bool {
	subject := at.target
	opening := at.chance == 1 && total.Damage == 0 && total.Healing == 0 && total.Effects == nil
	if opening && s.HPUpTo > 0 && subject.HP > s.HPUpTo {
		total.HPUpTo, subject = s.HPUpTo, subject.Clone()
		subject.HP = s.HPUpTo
	}
	return s.Fits(subject, at.Values.Choice) &&
		e.Game.Book.Holds(&s.Test, at.User, at.Occasion(facing), at.Values.Level)
}

// step has no default, so that the linter finds a verb that it forgets.
//
//nolint:gocyclo // one case for each verb
func (e *Estimator) step(total *Estimate, at *branch, s *rules.Step) {
	switch v := s.Verb.(type) {
	case *rules.AttackVerb:
		strike := v.Strike(at.Name, &at.Values, at.Facts, at.Traits)
		strike.Riders = nil // they are the verb's Hit
		e.attacks(total, *at, []rules.Strike{strike}, v.Times.Number(&at.Values), &v.Blows)
	case *rules.WeaponVerb:
		e.weapon(total, at, v)
	case *rules.SaveVerb:
		e.save(total, at, v)
	case *rules.DamageVerb:
		e.damage(total, at, v)
	case *rules.PoolVerb:
		total.HPUpTo, total.Pooled = int(v.Pool.Mean(&at.Values)), true
		e.steps(total, *at, v.Fail)
	case *rules.UseVerb:
		e.borrow(total, at, v.Use)
	case *rules.ContestVerb, *rules.MightVerb: // taken to be even
		e.steps(total, at.times(0.5), s.Branches().Fail)
		e.steps(total, at.times(0.5), s.Branches().Pass)
	case *rules.ChanceVerb:
		e.steps(total, at.times(float64(v.Chance)/100), v.Pass)
		e.steps(total, at.times(float64(100-v.Chance)/100), v.Fail)
	case *rules.RollVerb:
		e.table(total, *at, v)
	case *rules.KillVerb, *rules.DropVerb:
		total.addDamage(at, float64(at.target.HP), 1)
		total.Fells = true
	case *rules.HealVerb:
		if at.onAlly() {
			total.Healing += at.chance * v.Heal.Mean(&at.Values)
			total.ToHalf = total.ToHalf || v.ToHalf
		}
	case *rules.TempHPVerb:
		if at.onAlly() {
			total.TempHP += at.chance * v.TempHP.Mean(&at.Values)
		}
	case *rules.StabiliseVerb:
		total.Stabilises = true
	case *rules.MoveVerb:
		if feet := v.Push.Number(&at.Values); feet > 0 {
			total.PushChance, total.PushFeet = min(1, total.PushChance+at.chance), feet
		}
	case *rules.EffectVerb:
		total.addEffect(at, v, s.Who)
	case *rules.ReviveVerb, *rules.EndVerb, *rules.DispelVerb, *rules.CounterVerb, *rules.BreakFreeVerb,
		*rules.HideVerb, *rules.SearchVerb, *rules.SummonVerb, *rules.SplitVerb, *rules.RestVerb,
		*rules.RegainVerb, *rules.DecoyVerb, *rules.ChangeVerb: // what these do depends on the moment
	}
}

// addEffect counts an effect that several branches leave once, with all their chances.
func (total *Estimate) addEffect(at *branch, v *rules.EffectVerb, who rules.Who) {
	for i := range total.Effects {
		if known := &total.Effects[i]; known.Verb == v && known.Bearer == at.target {
			known.Chance += at.chance
			return
		}
	}
	total.Effects = append(total.Effects, LikelyEffect{
		Verb: v, Who: who, Bearer: at.target, From: at.Activation,
		Chance: at.chance, FailChance: at.failChance, Rounds: at.rounds,
	})
}

func (e *Estimator) table(total *Estimate, at branch, v *rules.RollVerb) {
	if at.depth >= maxDepth {
		return
	}
	at.depth++
	rolls := float64(max(1, v.Times.Number(&at.Values)))
	for result, chance := range e.dist(sumOf(v.Roll.Append(nil, "", &at.Values)), dice.Normal).All() {
		e.steps(total, at.times(rolls*chance), v.Row(result))
	}
}

// borrow follows a step that uses another of the user's features or attacks.
func (e *Estimator) borrow(total *Estimate, at *branch, name string) {
	known := e.Game.Known(at.User, name, false, true)
	switch {
	case known == nil:
		e.weapon(total, at, &rules.WeaponVerb{Weapon: name})
	case at.depth < maxDepth:
		inner := e.branchOf(known, 0, at.User, at.target)
		inner.chance, inner.depth = at.chance, at.depth+1
		e.steps(total, inner, known.Do)
	}
}

// circumstances returns what a step says of its own d20.
func (e *Estimator) circumstances(at *branch, v *rules.RollMode) rules.Circumstances {
	o := at.Occasion(at.target)
	o.Facts = o.With(!at.onAlly(), rules.Fighting)
	return e.Game.Book.Circumstances(v, at.User, o).With(v.Mode, "")
}

func (e *Estimator) damage(total *Estimate, at *branch, v *rules.DamageVerb) {
	halvings := 0
	if v.Half {
		halvings = 1
	}
	darts := min(max(1, v.Times.Number(&at.Values)), rules.MaxTargets)
	for darts > 0 {
		wasBoosted := at.Boosted
		blast := e.Game.Book.Blast(&at.Activation, v.Damage, v.Meets())
		total.Types |= blast.Parts.Types()
		alike := darts
		if at.Boosted != wasBoosted { // the caster's features add to one dart alone
			alike = 1
		}
		mean := e.meanOf(at, &blast, halvings)
		total.addDamage(at, float64(alike)*mean, 1)
		at.Values.Dealt = int(mean)
		darts -= alike
	}
}

// meanOf returns the mean of what a blast deals to a branch's target.
func (e *Estimator) meanOf(at *branch, blast *rules.Blast, halvings int) (mean float64) {
	e.eachHarm(blastRoll(e.Game.Book, blast, halvings, at.Source, at.target), func(h rules.Harm, chance float64) {
		mean += chance * float64(h.HP)
	})
	return mean
}

func (e *Estimator) save(total *Estimate, at *branch, v *rules.SaveVerb) {
	b := e.Game.Book
	blast := b.Blast(&at.Activation, v.Damage, v.Meets(at.Rider))
	total.Types |= blast.Parts.Types()
	after := *at
	after.Values.DC = at.Values.SaveDC(v.DC)
	if len(blast.Parts) > 0 || !at.Rider { // a rider's save with no damage of its own is about the hit's
		after.Values.Dealt = 0
	}
	if v.Willing && at.onAlly() {
		after.failChance = 1
		e.steps(total, after, v.Fail)
		return
	}
	situation := rules.SaveSituation{Circumstances: e.circumstances(at, &v.RollMode)}
	roll := b.SaveRoll(&at.Activation, v, &blast, at.target, situation)
	results := saveResults(&roll, e.dist(sumOf(roll.Check.Boosts), dice.Normal))
	after.failChance = 1 - results[0].chance
	for _, result := range results {
		next := after.times(result.chance)
		if share := roll.Share(result.passed); len(blast.Parts) > 0 && !share.None && next.chance > 0 {
			mean := e.meanOf(at, &blast, share.Halvings)
			total.addDamage(&next, mean, 1)
			next.Values.Dealt = int(mean)
		}
		next.Facts = next.Facts.With(result.failedByFive, rules.FailedByFive)
		e.steps(total, next, v.After(result.passed))
	}
}
