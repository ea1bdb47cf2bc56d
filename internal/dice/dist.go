package dice

import (
	"iter"
	"math"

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

// Dist returns the distribution of what Roll gives, or refuses an expression that is too large.
func (e Expr) Dist(critical bool) (Dist, error) {
	s := solver{critical: critical}
	d := s.node(e.root)
	if s.tooLarge {
		return Dist{}, refusal.Newf("Those dice are too many for exact odds: the limit is %d different totals and %d million steps. Ask about fewer or smaller dice.", MaxTotals, maxSteps/1_000_000)
	}
	return d, nil
}

// solver keeps the budget. Once it is spent, every step gives a cheap, meaningless answer.
type solver struct {
	critical bool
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
		if s.critical {
			return s.combine(add, d, d)
		}
		return d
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
	if p.high-p.low < p.count {
		return s.kept(p, one)
	}
	sum := certain(0)
	s.afford(p.count*(one.Span()-1), 0)
	for range p.count {
		sum = s.combine(add, sum, one)
	}
	return sum
}

// faceChances returns the chance of each face, by index, after rerolls and clamps.
func (p *pool) faceChances() []float64 {
	chances := make([]float64, p.highestFace()+1)
	for face := 1; face <= p.sides; face++ {
		chances[face] = 1 / float64(p.sides)
	}
	for _, rule := range p.faceRules {
		next, rerolled := make([]float64, len(chances)), 0.0
		for face, chance := range chances {
			switch {
			case rule.action == raiseTo || rule.action == lowerTo:
				next[rule.clamp(face)] += chance
			case rule.on.has(face):
				rerolled += chance
			default:
				next[face] += chance
			}
		}
		for face := 1; face <= p.sides && rerolled > 0; face++ {
			if rule.action == rerollOnce {
				next[face] += rerolled / float64(p.sides)
			} else if !rule.on.has(face) {
				next[face] += rerolled / float64(p.sides-rule.on.size())
			}
		}
		chances = next
	}
	return chances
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
