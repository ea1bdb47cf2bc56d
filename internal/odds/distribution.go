package odds

// distribution is the chance of each state with each amount of damage taken so far. Damage past a
// row's length falls off the end.
type distribution []row

// row's chances are 0 outside from:to.
type row struct {
	chances  []float64
	from, to int
}

// newDistribution starts with no damage, in the chain's first state.
func newDistribution(c *chain, length int) distribution {
	s := make(distribution, c.states)
	for i := range s {
		s[i].chances = make([]float64, length)
	}
	s[c.start].chances[0], s[c.start].to = 1, 1
	return s
}

// add adds weighted chances from an amount of damage on, and returns the steps that took.
func (r *row) add(from int, chances []float64, weight float64) (steps int) {
	to := min(from+len(chances), len(r.chances))
	if from >= to {
		return 0
	}
	into := r.chances[from:to]
	for i, chance := range chances[:len(into)] {
		into[i] += chance * weight
	}
	if r.to == 0 || from < r.from {
		r.from = from
	}
	r.to = max(r.to, to)
	return to - from + 10
}

// between returns the row's chances within from:to, and where they begin.
func (r *row) between(from, to int) (chances []float64, first int) {
	from, to = max(from, r.from), min(to, r.to)
	if from >= to {
		return nil, 0
	}
	return r.chances[from:to], from
}

// advance overwrites next with s after one strike of a use, and returns the steps that took. No strike is made
// once the damage has reached hitPoints. made, unless nil, is told the chance that the strike is made from each state.
func (s distribution) advance(
	c *chain, strike, hitPoints int, next distribution, made func(*strikeOdds, float64),
) (steps int) {
	for i := range next {
		clear(next[i].chances[next[i].from:next[i].to])
		next[i].from, next[i].to = 0, 0
	}
	regained := 0
	if strike == c.strikes()-1 {
		regained = c.perTurn
	}
	for state := range s {
		source, end := &s[state], hitPoints
		dropped, first := source.between(hitPoints, source.to)
		steps += next[state].add(first, dropped, 1)
		for i := len(c.bands) - 1; i >= 0; i-- {
			chances, first := source.between(c.bands[i].from, end)
			end = min(end, c.bands[i].from)
			if chances == nil {
				continue
			}
			odds := &c.bands[i].phases[strike][state]
			for _, m := range odds.transitions {
				steps += next[m.state&^regained].add(first+m.hp, chances, m.chance)
			}
			if made != nil {
				made(odds, total(chances))
			}
		}
	}
	return steps + len(s)
}

func total(chances []float64) (sum float64) {
	for _, chance := range chances {
		sum += chance
	}
	return sum
}

// trim drops chances too small to transition a percentile from each row's ends, and returns the total.
func (s distribution) trim() (sum float64) {
	const negligible = 1e-16
	for i := range s {
		r := &s[i]
		for ; r.from < r.to && r.chances[r.from] < negligible; r.from++ {
			r.chances[r.from] = 0
		}
		for ; r.from < r.to && r.chances[r.to-1] < negligible; r.to-- {
			r.chances[r.to-1] = 0
		}
		sum += total(r.chances[r.from:r.to])
	}
	return sum
}
