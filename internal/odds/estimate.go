package odds

import (
	"math"

	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// Estimator says what attacks, spells and features do on average. Where Of is exact or refuses, it always answers,
// and quickly: it enumerates small dice and samples large ones, and takes every step to meet the creatures as they
// stand now, with no reactions. The same question always has the same answer. It is for one goroutine.
type Estimator struct {
	// Game has the book, which should be quiet, and says which weapon a step means. Nothing is played in it.
	Game *combat.Game
	// AllyNear, if set, reports whether an attacker has an ally next to its target.
	AllyNear func(attacker *rules.Creature) bool
	// Spend, if set, is told of work done, in about tenths of a microsecond. Once it returns false, answers are cut
	// short and must be discarded.
	Spend func(work int) bool

	aim   rules.AttackRoll
	dists map[distKey]dice.Dist
}

// Estimate is what one use comes to on one target, on average.
type Estimate struct {
	// Damage is dealt to the user's foes, with DamageChance that there is any. FriendlyFire is dealt to its own side.
	Damage, DamageChance, FriendlyFire float64
	Stagger                            float64
	// PushChance is the chance that the target is pushed away, by PushFeet.
	PushChance float64
	PushFeet   int
	// Types are those of the damage.
	Types rules.DamageTypes
	// Healing and TempHP are given to its own side.
	Healing, TempHP float64
	// ToHalf says that the healing lifts nobody above half.
	ToHalf, Stabilises bool
	// Fells says that some of the damage is a death or a drop to 0, whatever the hit points.
	Fells bool
	// HPUpTo, unless 0, is the most hit points that it works on: the rest of the estimate is for a target that has no
	// more. If Pooled, its targets share that many.
	HPUpTo int
	Pooled bool
	// Effects are those that it may leave.
	Effects []LikelyEffect
}

// LikelyEffect is an effect that a use may leave.
type LikelyEffect struct {
	Verb *rules.EffectVerb
	// Who is the step's word for the Bearer.
	Who    rules.Who
	Bearer *rules.Creature
	// From is the use that leaves it.
	From rules.Activation
	// Chance is how often it is left. It may pass 1 if several blows each could.
	Chance float64
	// FailChance is that of failing the save that let it in, or 0.
	FailChance float64
	// Rounds is how long the feature lasts, or 0 if it does not say.
	Rounds int
}

// Use estimates a spell or a feature on one target, by its own steps or by those of a further use.
// slot is 0 if it takes none, and a feature that asks for points is given all that it has.
func (e *Estimator) Use(
	known *rules.Known, steps []rules.Step, slot int, choice string, user, target *rules.Creature,
) Estimate {
	var total Estimate
	b := e.Game.Book
	if !known.Reaches(target) || known.SparesImmune.Shared(b.Immunities(target, rules.Occasion{})) != "" {
		return total
	}
	if known.IsSpell() && !combat.Allied(user, target) && b.SpellProof(target, slot) != "" {
		return total
	}
	at := e.branchOf(known, slot, user, target)
	at.Values.Choice = choice
	e.steps(&total, at, steps)
	return total
}

// Steps estimates some steps of a use on one target.
func (e *Estimator) Steps(use rules.Activation, steps []rules.Step, target *rules.Creature) Estimate {
	var total Estimate
	e.steps(&total, branch{Activation: use, target: target, chance: 1}, steps)
	return total
}

// Attack estimates some strikes with their riders, all made so many times in one turn.
func (e *Estimator) Attack(strikes []rules.Strike, times int, attacker, target *rules.Creature) Estimate {
	var total Estimate
	use := rules.Activation{User: attacker, Source: attacker, Values: rules.Values{Of: attacker}}
	e.attacks(&total, branch{Activation: use, target: target, chance: 1}, strikes, times, &rules.Blows{})
	return total
}

// The work of things, in Spend's units.
const stepWork, harmWork, aimWork, distWork = 2, 1, 20, 500

func (e *Estimator) spend(work int) bool { return e.Spend == nil || e.Spend(work) }

// maxCombinations is the most ways for some dice to fall that an Estimator lists, and maxDists how many
// distributions it keeps.
const maxCombinations, maxDists = 64, 500

// span returns about how many totals some dice can come to.
func span(sum dice.Expr) float64 { return 2*(float64(sum.Highest())-sum.Mean()) + 1 }

type distKey struct {
	sum   string
	style dice.Critical
}

// dist returns the distribution of some dice or, if they are too many, the certainty of their mean.
func (e *Estimator) dist(sum dice.Expr, style dice.Critical) dice.Dist {
	key := distKey{sum.String(), style}
	if known, ok := e.dists[key]; ok {
		return known
	}
	if e.dists == nil || len(e.dists) >= maxDists {
		e.dists = map[distKey]dice.Dist{}
	}
	var dist dice.Dist
	err := errTooLarge
	if span(sum) <= 2*maxCombinations && e.spend(distWork) {
		dist, err = sum.Dist(style)
	}
	if err != nil {
		dist, _ = dice.Flat(int(math.Round(sum.Mean()))).Dist(dice.Normal) // one total is never too many
	}
	e.dists[key] = dist
	return dist
}

// eachHarm visits what a damage roll can do, with the chance of each.
func (e *Estimator) eachHarm(roll damageRoll, visit func(h rules.Harm, chance float64)) {
	combinations := 1.0
	for _, p := range roll.pools {
		combinations *= span(p.sum)
	}
	if combinations > maxCombinations {
		e.spend(samples*harmWork + roll.sample(visit)/10)
		return
	}
	dists := make([]dice.Dist, len(roll.pools))
	for i, p := range roll.pools {
		dists[i] = e.dist(p.sum, p.style)
	}
	roll.enumerate(dists, visit)
	e.spend(int(combinations) * harmWork)
}
