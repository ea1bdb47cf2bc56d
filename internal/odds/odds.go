// Package odds computes exactly what an attack can do. It samples nothing: it lists every way
// the dice can fall, and sends each through the same two steps as a rolled attack.
package odds

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Odds describes one use of an attack: a single strike, or all of a Multiattack.
type Odds struct {
	// Outcomes is each outcome's chance, averaged over the strikes.
	Outcomes map[rules.Outcome]float64
	// Damage is the chance of each amount of hit point damage, by index.
	Damage              []float64
	MeanHP, MeanStagger float64
	Strikes             int
	Drop                Drop
}

// Drop is how many uses of an attack it takes to bring the target to 0 hit points, from its present
// state. Stagger builds and a fall makes it prone, but nothing recovers or moves.
type Drop struct {
	// Mean is +Inf if the target may never drop.
	Mean float64
	// Median and P90 are 0 if they were not counted, or lie past the limit on the work.
	Median, P90 int
}

// depth is how much to work out: comparisons need only the means.
type depth int

const (
	means depth = iota
	distributions
)

// Of returns the odds of an order against a target, changing neither creature.
func Of(r *rules.Book, o combat.Plan, attacker, target *rules.Creature) (*Odds, error) {
	return new(budget).odds(r, o, attacker, target, distributions)
}

func (b *budget) odds(r *rules.Book, o combat.Plan, attacker, target *rules.Creature, depth depth) (*Odds, error) {
	c, err := b.chain(r.Quiet(), o.Strikes(), attacker, target)
	if err != nil {
		return nil, err
	}
	odds := c.firstUse()
	if depth == distributions {
		if odds.Damage, err = c.damage(b); err != nil {
			return nil, err
		}
	}
	if life := target.HP + target.TempHP; target.HP > 0 {
		odds.Drop, err = c.drop(b, life, depth)
	}
	return odds, err
}

// firstUse follows the target's stance through one use.
func (c *chain) firstUse() *Odds {
	odds := &Odds{Outcomes: map[rules.Outcome]float64{}, Strikes: len(c.phases)}
	for _, outcome := range rules.Outcomes {
		odds.Outcomes[outcome] = 0
	}
	now := make([]float64, c.stances)
	now[0] = 1
	for _, phase := range c.phases {
		next := make([]float64, c.stances)
		for stance, chance := range now {
			step := &phase[stance]
			for i, outcome := range rules.Outcomes {
				odds.Outcomes[outcome] += chance * step.outcomes[i] / float64(len(c.phases))
			}
			odds.MeanStagger += chance * step.meanStagger
			for _, m := range step.moves {
				odds.MeanHP += chance * m.chance * float64(m.hp)
				next[m.stance] += chance * m.chance
			}
		}
		now = next
	}
	return odds
}

// damage returns the distribution of one use's hit point damage.
func (c *chain) damage(b *budget) ([]float64, error) {
	span := 1
	for _, phase := range c.phases {
		span += mostDamage(phase)
	}
	if err := b.spend(0, span*c.stances); err != nil {
		return nil, err
	}
	now, next := newSpread(c.stances, span), newSpread(c.stances, span)
	for _, phase := range c.phases {
		if err := b.spend(now.advance(phase, next), 0); err != nil {
			return nil, err
		}
		now, next = next, now
	}
	total := make([]float64, span)
	for _, row := range now {
		for i, chance := range row.chances[row.from:row.to] {
			total[row.from+i] += chance
		}
	}
	for len(total) > 1 && total[len(total)-1] == 0 {
		total = total[:len(total)-1]
	}
	return total, nil
}
