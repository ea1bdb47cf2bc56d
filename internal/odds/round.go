package odds

import (
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// Toll is the mean of what a round deals to a creature that stays up through all of it. Unlike the
// odds of a run, which stops when its target drops, it tells armours apart however few hit points there are.
type Toll struct{ HP, Stagger float64 }

// chainOf returns the chain of one use of an attack, with nothing used up.
func (b *budget) chainOf(r *rules.Book, p combat.Plan, attacker, target *rules.Creature) (*chain, error) {
	return b.chain(newScene(r, attacker, target), p.Strikes(), nil)
}

// toll follows one use. It needs the damage so far only as far as that changes what a strike does.
func (c *chain) toll(b *budget) (toll Toll, err error) {
	last := c.bands[len(c.bands)-1].from
	width := last + 1
	if err := b.spend(0, c.stances*width); err != nil {
		return toll, err
	}
	now, next := make([]float64, c.stances*width), make([]float64, c.stances*width)
	now[c.start*width] = 1
	for strike := range c.strikes() {
		steps := len(now)
		for cell, chance := range now {
			if chance == 0 {
				continue
			}
			damage := cell % width
			step := &c.bandAt(damage).phases[strike][cell/width]
			toll.HP, toll.Stagger = toll.HP+chance*step.meanHP, toll.Stagger+chance*step.meanStagger
			for _, m := range step.moves {
				next[m.stance*width+min(damage+m.hp, last)] += chance * m.chance
			}
			steps += 2 * len(step.moves)
		}
		if err := b.spend(steps, 0); err != nil {
			return toll, err
		}
		now, next = next, now
		clear(next)
	}
	return toll, nil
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

// burst returns the toll of one of Bursts on one creature.
func (b *budget) burst(r *rules.Book, action *rules.Known, user, target *rules.Creature) (toll Toll, err error) {
	r = r.Quiet()
	use, save := action.Activate(user, action.Scale), action.SavingThrow()
	blast := r.Blast(&use, save.Damage, save.Meets(false))
	roll := r.SaveRoll(&use, save, &blast, target, rules.SaveSituation{})
	boosts, err := sumOf(roll.Check.Boosts).Dist(dice.Normal)
	if err != nil {
		return toll, err
	}
	for _, result := range saveResults(&roll, boosts) {
		share := roll.Share(result.passed)
		if share.None {
			continue
		}
		harms, err := b.harms(blastRoll(r, &blast, share.Halvings, user, target))
		if err != nil {
			return toll, err
		}
		for _, h := range harms {
			toll.HP += result.chance * h.chance * float64(h.hp)
			toll.Stagger += result.chance * h.chance * float64(h.stagger)
		}
	}
	return toll, nil
}
