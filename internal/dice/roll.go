package dice

// Source gives a number from 0 to n-1. A *rand.Rand of math/rand/v2 is one.
type Source interface{ IntN(n int) int }

// Critical is what a critical hit does to a roll.
type Critical uint8

// The ways to roll.
const (
	// Normal rolls once.
	Normal Critical = iota
	// Twice rolls every pool twice, and counts the numbers once.
	Twice
	// PlusMax adds each pool's highest, without explosions, to one roll of it.
	PlusMax
	// Doubled rolls once and counts the whole total twice.
	Doubled
)

// Roll is a rolled expression with every die it saw.
type Roll struct {
	Total    int
	expr     Expr
	critical Critical
	marks    []mark
}

// mark is one line of a roll's record: a face that was seen, or the heading of a pool or of a set's member.
// Headings come in the order of the notation, each before what it heads.
type mark struct {
	face     int  // 0 in a heading
	dropped  bool // rerolled, clamped or not kept
	exploded bool
}

// Roll rolls the expression.
func (e Expr) Roll(src Source, critical Critical) Roll {
	r := roller{src: src, critical: critical, marks: make([]mark, 0, 6)}
	total := r.total(e)
	return Roll{Total: total, expr: e, critical: critical, marks: r.marks}
}

// Total is Roll's total, from the same dice in the same order. It keeps no record, and so
// allocates only to keep some of more than 16 dice.
func (e Expr) Total(src Source, critical Critical) int {
	n, total := e.root, 0
	if n != nil && n.op == add && n.right.op == number {
		n, total = n.left, n.right.value
	}
	if n == nil || n.op != dice || !n.pool.isPlain() || critical != Normal {
		r := roller{src: src, critical: critical}
		return r.total(e)
	}
	for range n.pool.count { // nearly every roll is NdM+K, which is not worth a walk of the tree
		total += src.IntN(n.pool.sides) + 1
	}
	return total
}

// roller computes a tree from left to right.
type roller struct {
	src      Source
	marks    []mark // nil to keep no record
	critical Critical
	blank    bool // whether every pool counts as 0, unrolled
}

// fewDice is how many candidates fit on the stack.
const fewDice = 16

func (r *roller) note(m mark) {
	if r.marks != nil {
		r.marks = append(r.marks, m)
	}
}

func (r *roller) total(e Expr) int {
	if r.critical == Doubled {
		return 2 * r.node(e.root)
	}
	return r.node(e.root)
}

func (r *roller) node(n *node) int {
	switch {
	case n == nil, n.op == dice && r.blank:
		return 0
	case n.op == number:
		return n.value
	case n.op == set:
		return r.set(n.group)
	case n.op != dice:
		left := r.node(n.left)
		return n.op.apply(left, r.node(n.right))
	}
	r.note(mark{})
	total := r.pool(n.pool)
	switch r.critical {
	case Twice:
		return total + r.pool(n.pool)
	case PlusMax:
		return total + n.pool.most
	default:
		return total
	}
}

func (r *roller) set(g *group) int {
	members := make([]candidate, 0, fewDice)
	for _, member := range g.members {
		c := candidate{from: len(r.marks)}
		r.note(mark{})
		c.to = len(r.marks)
		c.value = r.node(member)
		members = append(members, c)
	}
	return g.sum(members, r.marks)
}

func (r *roller) pool(p *pool) int {
	if !p.isPlain() {
		return r.modified(p)
	}
	total := 0
	for range p.count {
		face := r.src.IntN(p.sides) + 1
		r.note(mark{face: face})
		total += face
	}
	return total
}

func (r *roller) modified(p *pool) int {
	if p.byRank || p.sieve != nil {
		return r.kept(p)
	}
	total, earned := 0, false
	for range p.count {
		value := r.die(p)
		if !earned && p.another.has(value) {
			earned = true
			r.noteExplosion()
		}
		total += value
	}
	if earned {
		total += r.face(p)
	}
	return total
}

func (r *roller) kept(p *pool) int {
	finished := make([]candidate, 0, fewDice)
	for range p.count {
		c := candidate{from: len(r.marks)}
		c.value = r.die(p)
		c.to = len(r.marks)
		finished = append(finished, c)
	}
	return p.sum(finished, r.marks)
}

// die rolls one die with its explosions.
func (r *roller) die(p *pool) int {
	total := 0
	for explosions := 0; ; explosions++ {
		face := r.face(p)
		total += face
		if explosions == maxExplosions || !p.explode.has(face) {
			return total
		}
		r.noteExplosion()
	}
}

func (r *roller) noteExplosion() {
	if r.marks != nil {
		r.marks[len(r.marks)-1].exploded = true
	}
}

// face rolls one face with its rerolls and clamps.
func (r *roller) face(p *pool) int {
	face := r.src.IntN(p.sides) + 1
	for _, rule := range p.faceRules {
		before := face
		switch {
		case rule.action == raiseTo || rule.action == lowerTo:
			face = rule.clamp(face)
			if face == before {
				continue
			}
		case !rule.on.has(face):
			continue
		case rule.action == rerollOnce:
			face = r.src.IntN(p.sides) + 1
		default: // one draw among the other faces has the same odds as rerolling until one comes up
			face = r.src.IntN(p.sides-rule.on.size()) + 1
			if face >= rule.on.least {
				face += rule.on.size()
			}
		}
		r.note(mark{face: before, dropped: true})
	}
	r.note(mark{face: face})
	return face
}
