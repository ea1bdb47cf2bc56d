package odds

import (
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// MeanDamage is what a round deals, on average, to a creature that stays up through all of it. Unlike the
// odds of a run, which stops when its target drops, it tells armours apart however few hit points there are.
type MeanDamage struct{ HP, Stagger float64 }

// chainOf returns the chain of one use of an attack, with nothing used up.
func (b *budget) chainOf(r *rules.Book, p combat.Plan, attacker, target *rules.Creature) (*chain, error) {
	return b.chain(newPair(r, attacker, target), p.Strikes(), nil)
}

// meanDamage follows one use. It needs the damage so far only as far as that changes what a strike does.
func (c *chain) meanDamage(b *budget) (mean MeanDamage, err error) {
	last := c.bands[len(c.bands)-1].from
	width := last + 1
	if err := b.spend(0, c.states*width); err != nil {
		return mean, err
	}
	now, next := make([]float64, c.states*width), make([]float64, c.states*width)
	now[c.start*width] = 1
	for strike := range c.strikes() {
		steps := len(now)
		for cell, chance := range now {
			if chance == 0 {
				continue
			}
			damage := cell % width
			odds := &c.bandAt(damage).phases[strike][cell/width]
			mean.HP += chance * odds.meanHP
			mean.Stagger += chance * odds.meanStagger
			for _, m := range odds.transitions {
				next[m.state*width+min(damage+m.hp, last)] += chance * m.chance
			}
			steps += 2 * len(odds.transitions)
		}
		if err := b.spend(steps, 0); err != nil {
			return mean, err
		}
		now, next = next, now
		clear(next)
	}
	return mean, nil
}

// Bursts returns a creature's actions that force a save against damage, as a breath does.
func Bursts(r *rules.Book, c *rules.Creature) (bursts []*rules.Known) {
	for _, known := range r.Kit(c).Features {
		if a := known.Attack; a != nil && a.Save != nil && a.Damage != nil {
			bursts = append(bursts, known)
		}
	}
	return bursts
}

// burst returns the mean damage of one of Bursts on one creature.
func (b *budget) burst(r *rules.Book, action *rules.Known, user, target *rules.Creature) (mean MeanDamage, err error) {
	r = r.Quiet()
	use, save := action.Activate(user, action.Scale), action.SavingThrow()
	blast := r.Blast(&use, save.Damage, save.Meets(false))
	roll := r.SaveRoll(&use, save, &blast, target, rules.SaveSituation{})
	boosts, err := sumOf(roll.Check.Boosts).Dist(dice.Normal)
	if err != nil {
		return mean, err
	}
	for _, result := range saveResults(&roll, boosts) {
		share := roll.Share(result.passed)
		if share.None {
			continue
		}
		harms, err := b.harms(blastRoll(r, &blast, share.Halvings, user, target))
		if err != nil {
			return mean, err
		}
		for _, h := range harms {
			mean.HP += result.chance * h.chance * float64(h.hp)
			mean.Stagger += result.chance * h.chance * float64(h.stagger)
		}
	}
	return mean, nil
}
