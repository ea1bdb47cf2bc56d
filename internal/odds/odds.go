// Package odds computes exactly what an attack can do. It samples nothing: it lists every way
// the dice can fall, and sends each through the same two steps as a rolled attack.
package odds

import (
	"math"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Odds describes one use of an attack: a single strike, or a run of them, which stops when its target drops.
type Odds struct {
	// Outcomes is each outcome's chance, averaged over the strikes that are made.
	Outcomes map[rules.Outcome]float64
	// Damage is the chance of each amount of hit point damage, by index.
	Damage              []float64
	MeanHP, MeanStagger float64
	Strikes             int
	Drop                Drop
	// LeftOut names what may bear on the attack, and is not counted: reactions, riders and triggers.
	LeftOut []string
}

// Drop is how many uses of an attack it takes to bring the target to 0 hit points, from its present
// state. Stagger builds and a fall makes it prone, but nothing recovers or transitions.
type Drop struct {
	// Mean is +Inf if the target may never drop.
	Mean float64
	// Median and P90 are 0 if they were not counted, or lie past the limit on the work.
	Median, P90 int
}

// depth is how much to work out: comparisons need no percentiles.
type depth int

const (
	means depth = iota
	distributions
)

// Of returns the odds of an attack against a target, changing neither creature. attacker may be nil.
func Of(r *rules.Book, p combat.Plan, attacker, target *rules.Creature) (*Odds, error) {
	return new(budget).odds(r, p, attacker, target, distributions)
}

// newPair copies the creatures. attacker may be nil.
func newPair(r *rules.Book, attacker, target *rules.Creature) *pair {
	s := &pair{book: r.Quiet(), target: target.Clone()}
	s.book.Ready(s.target)
	if attacker != nil {
		s.attacker = attacker.Clone()
		s.book.Ready(s.attacker)
	}
	return s
}

func (b *budget) odds(r *rules.Book, p combat.Plan, attacker, target *rules.Creature, depth depth) (*Odds, error) {
	s := newPair(r, attacker, target)
	strikes, hitPoints := p.Strikes(), target.HP+target.TempHP
	if target.HP == 0 || p.IgnoresHP {
		hitPoints = math.MaxInt
	}
	if target.Out() {
		strikes = strikes[:1]
	}
	c, err := b.chain(s, strikes, p.Spent)
	if err != nil {
		return nil, err
	}
	odds, err := c.firstUse(b, hitPoints)
	if err != nil {
		return nil, err
	}
	odds.LeftOut = s.leftOut(strikes)
	if target.HP > 0 && !p.IgnoresHP {
		odds.Drop, err = c.drop(b, hitPoints, depth)
	}
	return odds, err
}

// firstUse follows one use, which stops when the damage reaches hitPoints.
func (c *chain) firstUse(b *budget, hitPoints int) (*Odds, error) {
	span := 1
	for strike := range c.strikes() {
		most, _ := c.size(strike)
		span = min(span, hitPoints) + most
	}
	if err := b.spend(0, span*c.states); err != nil {
		return nil, err
	}
	odds := &Odds{Outcomes: map[rules.Outcome]float64{}, Strikes: c.strikes(), Damage: make([]float64, span)}
	made := 0.0
	count := func(s *strikeOdds, chance float64) {
		made += chance
		odds.MeanHP += chance * s.meanHP
		odds.MeanStagger += chance * s.meanStagger
		for i, outcome := range rules.Outcomes {
			odds.Outcomes[outcome] += chance * s.outcomes[i]
		}
	}
	now, next := newDistribution(c, span), newDistribution(c, span)
	for strike := range c.strikes() {
		if err := b.spend(now.advance(c, strike, hitPoints, next, count), 0); err != nil {
			return nil, err
		}
		now, next = next, now
	}
	for outcome := range odds.Outcomes {
		odds.Outcomes[outcome] /= made
	}
	all := row{chances: odds.Damage}
	for _, r := range now {
		all.add(r.from, r.chances[r.from:r.to], 1)
	}
	for len(odds.Damage) > 1 && odds.Damage[len(odds.Damage)-1] == 0 {
		odds.Damage = odds.Damage[:len(odds.Damage)-1]
	}
	return odds, nil
}
