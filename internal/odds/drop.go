package odds

import (
	"math"
	"math/bits"
)

func (c *chain) drop(b *budget, hitPoints int, depth depth) (Drop, error) {
	mean, err := c.meanUses(b, hitPoints)
	drop := Drop{Mean: mean}
	if err == nil && depth == distributions && !math.IsInf(mean, 1) && hitPoints*c.states <= maxCells {
		drop.Median, drop.P90 = c.percentiles(b, hitPoints)
	}
	return drop, err
}

// meanUses solves for the uses still to begin from each strike, state and hit point total, working
// up from 1 hit point and down from the last state, so that only "nothing lasting happened" refers back.
func (c *chain) meanUses(b *budget, hitPoints int) (float64, error) {
	transitions, most := 0, 0
	for strike := range c.strikes() {
		damage, count := c.size(strike)
		most, transitions = max(most, damage), transitions+count
	}
	t := usesTable{chain: c, ring: 1 << bits.Len(uint(min(most, hitPoints)))}
	if err := b.spend(2*hitPoints*transitions, t.ring*c.strikes()*c.states); err != nil {
		return 0, err
	}
	t.uses = make([]float64, t.ring*c.strikes()*c.states)
	t.round = make([]usesLeft, c.strikes()*(c.perTurn+1))
	for hp := 1; hp <= hitPoints; hp++ {
		phases := c.bandAt(hitPoints - hp).phases
		for state := c.states - 1; state >= 0; state-- {
			if state&c.perTurn == 0 {
				t.solve(phases, state, hp)
			}
		}
	}
	return *t.at(0, c.start, hitPoints), nil
}

// usesTable holds the uses still to begin. Only the latest hit point totals are ever looked at, so they share a ring.
type usesTable struct {
	*chain
	ring int
	uses []float64
	// round is room for solve, by strike and the bits that count once a turn.
	round []usesLeft
}

func (t *usesTable) at(strike, state, hp int) *float64 {
	return &t.uses[(strike*t.states+state)*t.ring+hp&(t.ring-1)]
}

// usesLeft is the uses still to begin, as onward + stays × those at the start of the next use if nothing
// lasting happens. leaves is 1 − stays, summed apart so that it is exactly 0 when nothing ever does.
type usesLeft struct{ onward, stays, leaves float64 }

// solve fills in one state at one hit point total, with each set of the things that count once a turn.
func (t *usesTable) solve(phases [][]strikeOdds, state, hp int) {
	for strike := len(phases) - 1; strike >= 0; strike-- {
		for used := range t.perTurn + 1 {
			if used&^t.perTurn == 0 {
				t.round[strike*(t.perTurn+1)+used] = t.usesLeft(&phases[strike][state|used], strike, state, hp)
			}
		}
	}
	again := t.round[0].onward / t.round[0].leaves // +Inf if nothing ever happens
	for i, p := range t.round {
		if strike, used := i/(t.perTurn+1), i%(t.perTurn+1); used&^t.perTurn == 0 {
			*t.at(strike, state|used, hp) = p.onward + weigh(p.stays, again)
		}
	}
}

func (t *usesTable) usesLeft(s *strikeOdds, strike, state, hp int) (p usesLeft) {
	next, regained := strike+1, 0
	if next == t.strikes() {
		next, regained = 0, t.perTurn
	}
	if strike == 0 {
		p.onward = 1
	}
	for _, m := range s.transitions {
		switch {
		case m.hp >= hp:
			p.leaves += m.chance
		case m.hp > 0 || m.state&^t.perTurn != state:
			p.leaves += m.chance
			p.onward += weigh(m.chance, *t.at(next, m.state&^regained, hp-m.hp))
		case next == 0:
			p.stays += m.chance
		default:
			later := t.round[next*(t.perTurn+1)+m.state&t.perTurn]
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
func (c *chain) percentiles(b *budget, hitPoints int) (median, p90 int) {
	const slack = 1e-9 // so that a chance of exactly a half is not lost to rounding
	now, next := newDistribution(c, hitPoints), newDistribution(c, hitPoints)
	for use := 1; ; use++ {
		for strike := range c.strikes() {
			if b.spend(now.advance(c, strike, hitPoints, next, nil), 0) != nil {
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
