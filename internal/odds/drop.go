package odds

import (
	"math"
	"math/bits"
)

func (c *chain) drop(b *budget, life int, depth depth) (Drop, error) {
	mean, err := c.meanUses(b, life)
	drop := Drop{Mean: mean}
	if err == nil && depth == distributions && !math.IsInf(mean, 1) && life*c.stances <= maxCells {
		drop.Median, drop.P90 = c.percentiles(b, life)
	}
	return drop, err
}

// meanUses solves for the uses still to begin from each strike, stance and hit point total, working
// up from 1 hit point and down from the last stance, so that only "nothing lasting happened" refers back.
func (c *chain) meanUses(b *budget, life int) (float64, error) {
	moves, most := 0, 0
	for strike := range c.strikes() {
		damage, count := c.size(strike)
		most, moves = max(most, damage), moves+count
	}
	t := tally{chain: c, ring: 1 << bits.Len(uint(min(most, life)))}
	if err := b.spend(2*life*moves, t.ring*c.strikes()*c.stances); err != nil {
		return 0, err
	}
	t.uses = make([]float64, t.ring*c.strikes()*c.stances)
	t.round = make([]prospect, c.strikes()*(c.turnly+1))
	for hp := 1; hp <= life; hp++ {
		phases := c.bandAt(life - hp).phases
		for stance := c.stances - 1; stance >= 0; stance-- {
			if stance&c.turnly == 0 {
				t.solve(phases, stance, hp)
			}
		}
	}
	return *t.at(0, c.start, life), nil
}

// tally holds the uses still to begin. Only the latest hit point totals are ever looked at, so they share a ring.
type tally struct {
	*chain
	ring int
	uses []float64
	// round is room for solve, by strike and the bits that count once a turn.
	round []prospect
}

func (t *tally) at(strike, stance, hp int) *float64 {
	return &t.uses[(strike*t.stances+stance)*t.ring+hp&(t.ring-1)]
}

// prospect is the uses still to begin, as onward + stays × those at the start of the next use if nothing
// lasting happens. leaves is 1 − stays, summed apart so that it is exactly 0 when nothing ever does.
type prospect struct{ onward, stays, leaves float64 }

// solve fills in one stance at one hit point total, with each set of the things that count once a turn.
func (t *tally) solve(phases [][]step, stance, hp int) {
	for strike := len(phases) - 1; strike >= 0; strike-- {
		for used := range t.turnly + 1 {
			if used&^t.turnly == 0 {
				t.round[strike*(t.turnly+1)+used] = t.prospect(&phases[strike][stance|used], strike, stance, hp)
			}
		}
	}
	again := t.round[0].onward / t.round[0].leaves // +Inf if nothing ever happens
	for i, p := range t.round {
		if strike, used := i/(t.turnly+1), i%(t.turnly+1); used&^t.turnly == 0 {
			*t.at(strike, stance|used, hp) = p.onward + weigh(p.stays, again)
		}
	}
}

func (t *tally) prospect(s *step, strike, stance, hp int) (p prospect) {
	next, regained := strike+1, 0
	if next == t.strikes() {
		next, regained = 0, t.turnly
	}
	if strike == 0 {
		p.onward = 1
	}
	for _, m := range s.moves {
		switch {
		case m.hp >= hp:
			p.leaves += m.chance
		case m.hp > 0 || m.stance&^t.turnly != stance:
			p.leaves += m.chance
			p.onward += weigh(m.chance, *t.at(next, m.stance&^regained, hp-m.hp))
		case next == 0:
			p.stays += m.chance
		default:
			later := t.round[next*(t.turnly+1)+m.stance&t.turnly]
			p.onward += weigh(m.chance, later.onward)
			p.stays += m.chance * later.stays
			p.leaves += m.chance * later.leaves
		}
	}
	return p
}

// weigh is chance × value, where something impossible counts for nothing even if it is infinite.
func weigh(chance, value float64) float64 {
	if chance == 0 {
		return 0
	}
	return chance * value
}

// percentiles plays the distribution forward, use by use, for as long as the budget lasts.
func (c *chain) percentiles(b *budget, life int) (median, p90 int) {
	const slack = 1e-9 // so that a chance of exactly a half is not lost to rounding
	now, next := newSpread(c, life), newSpread(c, life)
	for use := 1; ; use++ {
		for strike := range c.strikes() {
			if b.spend(now.advance(c, strike, life, next, nil), 0) != nil {
				return median, 0
			}
			now, next = next, now
		}
		standing := now.trim()
		if median == 0 && standing <= 0.5+slack {
			median = use
		}
		if standing <= 0.1+slack {
			return median, use
		}
	}
}
