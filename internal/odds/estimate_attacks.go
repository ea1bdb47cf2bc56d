package odds

import (
	"cmp"
	"math"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// attackResult is one way that an attack roll can go: its chance, and the means of what it deals times that chance.
type attackResult struct{ chance, damage, stagger float64 }

// attackResults are all the ways. A miss may still stagger.
type attackResults struct {
	miss, hit, critical attackResult
	// wide is the chance of a miss that meets nothing.
	wide float64
	// mastery is the one that follows a hit, or nil, and use what its steps are done with.
	mastery *rules.Mastery
	use     rules.Activation
}

func (e *Estimator) weapon(total *Estimate, at *branch, v *rules.WeaponVerb) {
	e.attacks(total, *at, e.Game.Wielded(at.User, v, &at.Values), v.Times.Number(&at.Values), &v.Blows)
}

// attacks follows some strikes, all made so many times. What counts once, as a sneak attack does, counts on each
// by the chance that no earlier one has hit.
func (e *Estimator) attacks(total *Estimate, at branch, strikes []rules.Strike, times int, v *rules.Blows) {
	if at.depth > maxDepth {
		return
	}
	at.depth++
	var spentOnRoll, spentOnHit []rules.Spend
	allMissed, on := 1.0, edge{}
	for n := range min(max(1, times)*len(strikes), rules.MaxTargets) {
		if !e.spend(aimWork) {
			return
		}
		strike := strikes[n%len(strikes)]
		strike.Circumstances = e.circumstances(&at, &v.RollMode)
		strike.Facts = strike.Facts.With(e.AllyNear != nil && e.AllyNear(at.User), rules.AllyNear)
		if spentOnHit != nil {
			results := e.resultsWith(on, &at, &strike, v, slices.Concat(spentOnRoll, spentOnHit))
			e.followAttack(total, at.times(1-allMissed), &strike, v, results)
		}
		results := e.resultsWith(on, &at, &strike, v, spentOnRoll)
		total.Types |= e.aim.Parts.Types()
		spentOnRoll = append(spentOnRoll, e.aim.SpentOnRoll...)
		spends := slices.Clone(e.aim.SpentOnHit)
		e.followAttack(total, at.times(allMissed), &strike, v, results)
		if hit := 1 - results.miss.chance; results.mastery != nil && hit > 0 {
			dealt := int((results.hit.damage + results.critical.damage) / hit)
			on = on.after(e.sequelOf(results.mastery, results.use, at.target, dealt), hit)
		} else {
			on.opened = 0
		}
		if len(spends) > 0 {
			spentOnHit, allMissed = spends, allMissed*results.miss.chance
		}
	}
}

func (e *Estimator) attackResults(
	at *branch, strike *rules.Strike, v *rules.Blows, spent []rules.Spend,
) (results attackResults) {
	b, aim := e.Game.Book, &e.aim
	b.Aim(aim, strike, at.User, at.target, spent)
	e.addExtras(at, v)
	if aim.Mastery != nil {
		results.mastery, results.use = aim.Mastery, aim.MasteryUse()
	}
	for _, c := range contacts(aim, e.dist(strike.ToHit.Plus(sumOf(aim.Boosts)), dice.Normal)) {
		if c.Avoided() {
			results.wide += c.chance
		}
		e.eachHarm(hitRoll(aim, c.Contact), func(h rules.Harm, chance float64) {
			result := &results.hit
			if b.Misses(h.Outcome) {
				result = &results.miss
			} else if c.Critical {
				result = &results.critical
			}
			chance *= c.chance
			result.chance += chance
			result.damage += chance * float64(h.HP) * burstShare(strike, c.Critical)
			result.stagger += chance * float64(h.Stagger)
		})
	}
	return results
}

// addExtras adds to the damage of the attack being aimed what its step has under `hit`.
func (e *Estimator) addExtras(at *branch, v *rules.Blows) {
	for i := range v.Hit {
		s := &v.Hit[i]
		change, ok := s.Verb.(*rules.ChangeVerb)
		if !ok || change.Extra.IsZero() || len(e.aim.Parts) == 0 || !s.Fits(at.User, at.Values.Choice) {
			continue
		}
		if e.Game.Book.Holds(&s.Test, at.User, at.Occasion(at.target), at.Values.Level) {
			e.aim.Parts = e.aim.Parts.Join(change.Extra, at.Name, &at.Values)
			e.aim.Revise(0)
		}
	}
}

// followAttack counts an attack roll's damage, and follows the steps that come after it.
func (e *Estimator) followAttack(total *Estimate, at branch, strike *rules.Strike, v *rules.Blows, r attackResults) {
	total.addDamage(&at, r.miss.damage+r.hit.damage+r.critical.damage, r.hit.chance+r.critical.chance)
	total.Stagger += at.chance * (r.miss.stagger + r.hit.stagger + r.critical.stagger)
	at.Name, at.Rider, at.Values.Dealt = cmp.Or(at.Name, strike.Name), true, 0
	at.Boostable = strike.Facts.Tags.Has(rules.SpellCast)
	e.steps(total, at.times(r.miss.chance), v.Miss)
	if strike.Facts.Tags.Has(rules.SpellCast) {
		e.steps(total, at.times(r.wide), e.Game.Book.OnWideMiss(v, at.User, at.Occasion(at.target)))
	}
	for i, result := range [...]attackResult{r.hit, r.critical} {
		if result.chance == 0 {
			continue
		}
		next := at.times(result.chance)
		next.Values.Dealt, next.Boostable = int(result.damage/result.chance), false
		next.Facts = next.Facts.With(i == 1, rules.CriticalHit)
		e.steps(total, next, v.Hit)
		if strike.Riders != nil { // a weapon's own riders are no part of the feature that swings it
			next.Activation = rules.Activation{
				User: at.User, Source: at.User, Name: strike.Name, Traits: strike.Traits, Rider: true,
				Values: rules.Values{Of: at.User, Dealt: next.Values.Dealt},
				Facts:  rules.Facts{}.With(i == 1, rules.CriticalHit),
			}
			e.steps(total, next, strike.Riders)
		}
		if r.mastery != nil {
			r.use.Values.Dealt = next.Values.Dealt
			next.Activation = r.use
			e.steps(total, next, r.mastery.Hit)
		}
	}
}

// burstShare returns how many times its dice a strike rolls on average, with those that burst.
func burstShare(strike *rules.Strike, critical bool) float64 {
	if strike.Bursts <= 0 || len(strike.Damage) == 0 || !strike.Damage[0].Dice.HasDice() {
		return 1
	}
	own := strike.Damage[0].Dice
	top := 1 / float64(own.FirstDie())
	count := float64(own.Highest()-own.Fixed()) * top
	if critical {
		count *= 2
	}
	// With no limit, the number added has the negative binomial distribution.
	added, exactly, atLeast := 0.0, math.Pow(1-top, count), 1.0
	for n := range strike.Bursts {
		atLeast -= exactly
		added += atLeast
		exactly *= top * (count + float64(n)) / float64(n+1)
	}
	return 1 + added/count
}
