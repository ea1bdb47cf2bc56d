package dice

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Mean returns the average total. For sums of pools that neither drop nor explode it is exact and
// allocates nothing. Otherwise it is an estimate: Dist has the exact one, at a price.
func (e Expr) Mean() float64 { return e.root.mean() }

func (n *node) mean() float64 {
	switch {
	case n == nil:
		return 0
	case n.op == number:
		return float64(n.value)
	case n.op == dice:
		return n.pool.mean
	case n.op == set || n.op == divide && Expr{n.right}.HasDice():
		return n.sampledMean()
	}
	a, b := n.left.mean(), n.right.mean()
	switch {
	case n.op == subtract || n.op == negate:
		return a - b
	case n.op == multiply:
		return a * b
	case n.op != divide:
		return a + b
	case Expr{n.left}.HasDice():
		return a/b - (1-1/math.Abs(b))/2 // what rounding down loses if every remainder is as likely
	}
	return math.Floor(a / b)
}

// sampledMean is for shapes that have no formula. Its seed is fixed, so it always gives the same answer.
func (n *node) sampledMean() float64 {
	const samples = 256
	src, total := rand.New(rand.NewPCG(1, 1)), 0
	for range samples {
		total += Expr{n}.Total(src, Normal)
	}
	return float64(total) / samples
}

// measure sets a finished pool's bounds and mean.
func (p *pool) measure() {
	if p.isPlain() {
		p.least, p.most, p.mean = p.count, p.count*p.sides, float64(p.count*(p.sides+1))/2
		return
	}
	chances := p.faceChances()
	least, most, mean, square := math.MaxInt, 0, 0.0, 0.0
	for face, chance := range chances {
		if chance > 0 {
			worth := p.sieve.worth(face)
			least, most = min(least, worth), max(most, worth)
			mean += chance * float64(worth)
			square += chance * float64(worth*worth)
		}
	}
	kept := p.high - p.low
	p.least, p.most = kept*least, kept*most

	// The kept ranks are taken to lie as they would on an even spread of the same variance.
	spread := math.Sqrt(12 * max(0, square-mean*mean))
	offCentre := float64(p.low+p.high-p.count) / float64(2*(p.count+1))
	exploding := p.explode.chanceOf(chances)
	added := 1 - math.Pow(1-p.another.chanceOf(chances), float64(p.count))
	p.mean = float64(kept)*(mean+spread*offCentre)/(1-exploding) + added*mean
}

// Highest returns the highest total, leaving out explosions and the die that ra adds.
func (e Expr) Highest() int {
	b := bounder{magnitude: math.Inf(1)}
	_, most := b.node(e.root)
	return int(most)
}

// bounder finds limits on what a tree can roll. It counts in floats, which cannot overflow.
type bounder struct {
	// utmost allows for every explosion and any critical.
	utmost           bool
	magnitude        float64
	tooLarge, byZero bool
}

func (b *bounder) node(n *node) (least, most float64) {
	switch {
	case n == nil:
		return 0, 0
	case n.op == number:
		least, most = float64(n.value), float64(n.value)
	case n.op == dice:
		least, most = b.pool(n.pool)
	case n.op == set:
		least, most = b.set(n.group)
	default:
		least, most = b.combine(n)
	}
	if max(-least, most) > b.magnitude {
		b.tooLarge = true
		return 1, 1
	}
	return least, most
}

func (b *bounder) pool(p *pool) (least, most float64) {
	if !b.utmost {
		return float64(p.least), float64(p.most)
	}
	kept := float64(p.high - p.low)
	least, most = kept, kept*float64(p.highestFace())
	switch {
	case p.explode != faces{}:
		most *= maxExplosions + 1
	case p.another != faces{}:
		most += float64(p.highestFace())
	}
	if p.sieve != nil {
		least = 0
	}
	return least, 2 * most
}

func (b *bounder) set(g *group) (least, most float64) {
	lows, highs := make([]float64, len(g.members)), make([]float64, len(g.members))
	for i, member := range g.members {
		lows[i], highs[i] = b.node(member)
		if g.sieve != nil {
			low, high := g.sieve.bounds(int(lows[i]), int(highs[i]))
			lows[i], highs[i] = float64(low), float64(high)
		}
	}
	slices.Sort(lows)
	slices.Sort(highs)
	for rank := g.low; rank < g.high; rank++ {
		least, most = least+lows[rank], most+highs[rank]
	}
	return least, most
}

func (b *bounder) combine(n *node) (least, most float64) {
	w, x := b.node(n.left)
	y, z := b.node(n.right)
	switch {
	case n.op == subtract || n.op == negate:
		return w - z, x - y
	case n.op == multiply:
		return min(w*y, w*z, x*y, x*z), max(w*y, w*z, x*y, x*z)
	case n.op != divide:
		return w + y, x + z
	case y <= 0 && z >= 0:
		b.byZero = true
		return 0, 0
	}
	return math.Floor(min(w/y, w/z, x/y, x/z)), math.Floor(max(w/y, w/z, x/y, x/z))
}
