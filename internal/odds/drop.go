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

// meanUses solves for the uses still to begin from each phase, stance and hit point total, working
// up from 1 hit point and down from the last stance, so that only "nothing happened" refers back.
func (c *chain) meanUses(b *budget, life int) (float64, error) {
	moves, most := 0, 0
	for _, phase := range c.phases {
		most = max(most, mostDamage(phase))
		for _, s := range phase {
			moves += len(s.moves)
		}
	}
	// Only the last `most` hit point totals are ever looked at, so they share a ring.
	phases, ring := len(c.phases), 1<<bits.Len(uint(min(most, life)))
	if err := b.spend(2*life*moves, ring*phases*c.stances); err != nil {
		return 0, err
	}
	uses := make([]float64, ring*phases*c.stances)
	at := func(phase, stance, hp int) *float64 { return &uses[(phase*c.stances+stance)*ring+hp&(ring-1)] }

	onward, stays := make([]float64, phases), make([]float64, phases)
	for hp := 1; hp <= life; hp++ {
		for stance := c.stances - 1; stance >= 0; stance-- {
			// From phase p: uses = onward[p] + stays[p] × uses from phase p+1, round in a circle.
			total, reach, leaves := 0.0, 1.0, 0.0
			for p, phase := range c.phases {
				onward[p], stays[p] = 0, 0
				next := (p + 1) % phases
				for _, m := range phase[stance].moves {
					if m.hp == 0 && m.stance == stance {
						stays[p] = m.chance
						continue
					}
					leaves += reach * m.chance
					if m.hp < hp && m.chance > 0 {
						onward[p] += m.chance * *at(next, m.stance, hp-m.hp)
					}
				}
				if p == 0 {
					onward[p]++
				}
				total += weigh(reach, onward[p])
				reach *= stays[p]
			}
			following := total / leaves // +Inf if nothing ever happens
			*at(0, stance, hp) = following
			for p := phases - 1; p > 0; p-- {
				following = onward[p] + weigh(stays[p], following)
				*at(p, stance, hp) = following
			}
		}
	}
	return *at(0, 0, life), nil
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
	now, next := newSpread(c.stances, life), newSpread(c.stances, life)
	for use := 1; ; use++ {
		for _, phase := range c.phases {
			if b.spend(now.advance(phase, next), 0) != nil {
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

// spread is the chance of each stance with each amount of damage taken so far. Damage past a
// row's length falls off the end.
type spread []row

// row's chances are 0 outside from:to.
type row struct {
	chances  []float64
	from, to int
}

// newSpread starts with no damage in the first stance.
func newSpread(stances, length int) spread {
	s := make(spread, stances)
	for i := range s {
		s[i].chances = make([]float64, length)
	}
	s[0].chances[0], s[0].to = 1, 1
	return s
}

// advance overwrites next with s after one strike, and returns the steps that took.
func (s spread) advance(phase []step, next spread) (steps int) {
	for i := range next {
		clear(next[i].chances[next[i].from:next[i].to])
		next[i].from, next[i].to = 0, 0
	}
	for stance, source := range s {
		for _, m := range phase[stance].moves {
			target := &next[m.stance]
			from, to := source.from+m.hp, min(source.to+m.hp, len(target.chances))
			if from >= to {
				continue
			}
			into := target.chances[from:to]
			for i, chance := range source.chances[source.from:][:len(into)] {
				into[i] += chance * m.chance
			}
			if target.to == 0 || from < target.from {
				target.from = from
			}
			target.to = max(target.to, to)
			steps += to - from + 10
		}
	}
	return steps + len(s)
}

// trim drops chances too small to move a percentile from each row's ends, and returns the total.
func (s spread) trim() (total float64) {
	const negligible = 1e-16
	for i := range s {
		r := &s[i]
		for ; r.from < r.to && r.chances[r.from] < negligible; r.from++ {
			r.chances[r.from] = 0
		}
		for ; r.from < r.to && r.chances[r.to-1] < negligible; r.to-- {
			r.chances[r.to-1] = 0
		}
		for _, chance := range r.chances[r.from:r.to] {
			total += chance
		}
	}
	return total
}
