package dice

import (
	"iter"
	"math"
	"math/bits"
	"slices"

	"gambeson/internal/refusal"
)

// The limits on an exact distribution.
const (
	// ExplosionCutOff is the chance below which a chain of explosions is followed no further.
	ExplosionCutOff = 1e-12
	// MaxTotals is how far apart the lowest and highest totals may be.
	MaxTotals = 10_000
	maxSteps  = 50_000_000
)

// Dist is the exact chance of each total of an expression. Its methods never change it.
type Dist struct {
	least   int
	chances []float64
}

// All yields each possible total with its chance, in rising order.
func (d Dist) All() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i, chance := range d.chances {
			if chance > 0 && !yield(d.least+i, chance) {
				return
			}
		}
	}
}

// Span returns how many totals lie from the lowest to the highest.
func (d Dist) Span() int { return len(d.chances) }

// Mean returns the average total.
func (d Dist) Mean() float64 {
	mean := 0.0
	for total, chance := range d.All() {
		mean += float64(total) * chance
	}
	return mean
}

func (d Dist) most() int { return d.least + len(d.chances) - 1 }

func certain(n int) Dist { return Dist{n, []float64{1}} }

// trimmed drops the impossible totals at either end.
func (d Dist) trimmed() Dist {
	for len(d.chances) > 1 && d.chances[0] == 0 {
		d = Dist{d.least + 1, d.chances[1:]}
	}
	for len(d.chances) > 1 && d.chances[len(d.chances)-1] == 0 {
		d.chances = d.chances[:len(d.chances)-1]
	}
	return d
}

// Dist returns the distribution of what Roll gives, or refuses an expression that is too large.
func (e Expr) Dist(critical Critical) (Dist, error) {
	s := solver{critical: critical}
	d := s.node(e.root)
	if critical == Doubled {
		d = s.combine(multiply, d, certain(2))
	}
	if s.tooLarge {
		return Dist{}, refusal.Newf("Those dice are too many for exact odds: the limit is %d different totals and "+
			"%d million steps. "+
			"Ask about fewer or smaller dice.", MaxTotals, maxSteps/1_000_000)
	}
	return d, nil
}

// solver keeps the budget. Once it is spent, every step gives a cheap, meaningless answer.
type solver struct {
	critical Critical
	steps    int
	tooLarge bool
}

func (s *solver) afford(span, steps int) bool {
	s.steps += steps
	s.tooLarge = s.tooLarge || span > MaxTotals || s.steps > maxSteps
	return !s.tooLarge
}

func (s *solver) node(n *node) Dist {
	switch {
	case n == nil:
		return certain(0)
	case n.op == number:
		return certain(n.value)
	case n.op == dice:
		d := s.pool(n.pool)
		switch s.critical {
		case Twice:
			return s.combine(add, d, d)
		case PlusMax:
			return Dist{d.least + n.pool.most, d.chances}
		default:
			return d
		}
	case n.op == set:
		return s.set(n.group)
	}
	return s.combine(n.op, s.node(n.left), s.node(n.right))
}

func (s *solver) combine(op operator, a, b Dist) Dist {
	w, x := op.apply(a.least, b.least), op.apply(a.least, b.most())
	y, z := op.apply(a.most(), b.least), op.apply(a.most(), b.most())
	least := min(w, x, y, z)
	span := max(w, x, y, z) - least + 1
	if !s.afford(span, a.Span()*b.Span()) {
		return certain(1)
	}
	out := Dist{least, make([]float64, span)}
	for i, p := range a.chances {
		for j, q := range b.chances {
			out.chances[op.apply(a.least+i, b.least+j)-least] += p * q
		}
	}
	return out
}

func (s *solver) pool(p *pool) Dist {
	one := s.finishedDie(p)
	switch {
	case p.another != faces{}:
		return s.withAnother(p, one)
	case p.dropsRanks(p.count):
		return s.kept(p, one)
	}
	return s.times(p.count, s.sifted(p.keeping, one))
}

func (s *solver) times(count int, one Dist) Dist {
	sum := certain(0)
	s.afford(count*(one.Span()-1), 0)
	for range count {
		sum = s.combine(add, sum, one)
	}
	return sum
}

// sifted counts as 0 the totals that k drops by value.
func (s *solver) sifted(k keeping, d Dist) Dist {
	if k.sieve == nil {
		return d
	}
	least, most := k.sieve.bounds(d.least, d.most())
	if !s.afford(most-least+1, d.Span()) {
		return certain(1)
	}
	out := Dist{least, make([]float64, most-least+1)}
	for total, chance := range d.All() {
		out.chances[k.sieve.worth(total)-least] += chance
	}
	return out
}

// withAnother follows the pool die by die, keeping apart the falls in which no die has yet earned the added one.
func (s *solver) withAnother(p *pool, one Dist) Dist {
	earns, fails := Dist{one.least, slices.Clone(one.chances)}, Dist{one.least, slices.Clone(one.chances)}
	for i := range one.chances {
		if p.another.has(one.least + i) {
			fails.chances[i] = 0
		} else {
			earns.chances[i] = 0
		}
	}
	earns = s.combine(add, earns, one)
	earned, unearned := Dist{0, []float64{0}}, certain(0)
	for range p.count {
		earned = union(s.combine(add, earned, one), s.combine(add, unearned, earns))
		unearned = s.combine(add, unearned, fails)
	}
	return union(earned, unearned).trimmed()
}

// union adds up the chances of two sets of falls that exclude each other.
func union(a, b Dist) Dist {
	least := min(a.least, b.least)
	out := Dist{least, make([]float64, max(a.most(), b.most())-least+1)}
	for _, d := range []Dist{a, b} {
		for total, chance := range d.All() {
			out.chances[total-least] += chance
		}
	}
	return out
}

// finishedDie returns the distribution of one die with its explosions.
func (s *solver) finishedDie(p *pool) Dist {
	face := p.faceChances()
	done, going, reach := []float64{}, []float64{1}, 1.0
	for explosions := 0; reach > 0; explosions++ {
		span := len(going) + len(face) - 1
		if !s.afford(span, len(going)*len(face)) {
			return certain(1)
		}
		last := explosions == maxExplosions || reach < ExplosionCutOff
		done = append(done, make([]float64, span-len(done))...)
		next := make([]float64, span)
		reach = 0
		for sum, a := range going {
			for f, b := range face {
				if !last && p.explode.has(f) {
					next[sum+f] += a * b
					reach += a * b
				} else {
					done[sum+f] += a * b
				}
			}
		}
		going = next
	}
	return Dist{1, done[1:]}
}

// kept sums the kept ranks. It deals the values out from the lowest up: placed[n][sum] is the
// weight of n dice having got a value so far, the kept ones among them adding up to sum.
func (s *solver) kept(p *pool, one Dist) Dist {
	keep := p.high - p.low
	span := keep*one.most() + 1
	if !s.afford(span, one.Span()*(p.count+1)*(p.count+2)/2*(span+20)) {
		return certain(1)
	}
	placed := make([][]float64, p.count+1)
	for n := range placed {
		placed[n] = make([]float64, span)
	}
	placed[0][0] = 1
	for value, chance := range one.All() {
		for n := p.count - 1; n >= 0; n-- { // downwards, so that each row is read before it is added to
			logWeight := 0.0
			for k := 1; n+k <= p.count; k++ {
				logWeight += math.Log(chance * float64(p.count-n-k+1) / float64(k))
				weight, gain := math.Exp(logWeight), value*max(0, min(n+k, p.high)-max(n, p.low))
				for sum, before := range placed[n][:span-gain] {
					placed[n+k][sum+gain] += before * weight
				}
			}
		}
	}
	return Dist{keep, placed[p.count][keep:]}
}

func (s *solver) set(g *group) Dist {
	members := make([]Dist, len(g.members))
	for i, member := range g.members {
		members[i] = s.sifted(g.keeping, s.node(member))
	}
	if g.dropsRanks(len(members)) {
		return s.keptMembers(g.keeping, members)
	}
	sum := certain(0)
	for _, member := range members {
		sum = s.combine(add, sum, member)
	}
	return sum
}

// keptMembers is kept for things that differ, so a row of placed stands for which of them have a
// value, one bit each, and not for how many. Sums count up from the least that any member can be.
func (s *solver) keptMembers(k keeping, members []Dist) Dist {
	const stepsPerCell = 25 // so that the budget bounds the memory too
	least, most, values := math.MaxInt, math.MinInt, 0
	for _, member := range members {
		least, most, values = min(least, member.least), max(most, member.most()), values+member.Span()
	}
	keep, rows := k.high-k.low, 1<<len(members)
	span := max(keep, 1)*(most-least) + 1
	if !s.afford(span, 0) || !s.afford(span, rows*span*(values+stepsPerCell)) {
		return certain(1)
	}
	placed := make([]float64, rows*span)
	placed[0] = 1
	for value := least; value <= most; value++ {
		for i, member := range members {
			if value < member.least || value > member.most() {
				continue
			}
			for row := range rows {
				if row&(1<<i) != 0 {
					continue
				}
				gain := 0
				if k.keepsRank(bits.OnesCount(uint(row))) {
					gain = value - least
				}
				next := placed[(row|1<<i)*span+gain:]
				for sum, before := range placed[row*span:][:span-gain] {
					next[sum] += before * member.chances[value-member.least]
				}
			}
		}
	}
	return Dist{keep * least, slices.Clone(placed[(rows-1)*span:])}.trimmed()
}
