package dice

import (
	"slices"
	"strconv"
)

// Pool returns count dice of these sides, or the zero Expr if there are none.
func Pool(count, sides int) Expr {
	if count < 1 || sides < 1 {
		return Expr{}
	}
	return Expr{&node{op: dice, pool: plainPool(count, sides)}}
}

// Times returns n copies of e merged: 2d6 times 3 is 6d6. For n below 1 it is the zero Expr.
func (e Expr) Times(n int) Expr {
	if n == 1 {
		return e
	}
	if n > 1 && e.isPlainPool() {
		return Pool(n*e.root.pool.count, e.root.pool.sides)
	}
	var sum terms
	own := e.terms()
	for range n {
		sum = sum.merge(own)
	}
	return sum.expr()
}

// Merge is Plus, but a plain pool joins an earlier one of the same sides, and flat numbers add up:
// 8d6 and 1d6 are 9d6, and 1d8+3 and 2 are 1d8+5. Terms with different labels stay apart.
func (e Expr) Merge(other Expr) Expr {
	if e.IsZero() || other.IsZero() {
		return e.Plus(other)
	}
	if e.isPlainPool() && other.isPlainPool() && e.root.pool.sides == other.root.pool.sides {
		return Pool(e.root.pool.count+other.root.pool.count, e.root.pool.sides)
	}
	return terms(nil).merge(e.terms()).merge(other.terms()).expr()
}

// isPlainPool reports whether e is just NdM.
func (e Expr) isPlainPool() bool {
	return e.root != nil && e.root.op == dice && e.root.label == "" && e.root.pool.isPlain()
}

// Negated returns the expression that takes away what e adds.
func (e Expr) Negated() Expr {
	sum := e.terms()
	for i := range sum {
		sum[i].negative = !sum[i].negative
	}
	return sum.expr()
}

// RerollOnce returns e with each plain pool rerolling once the faces up to atMost.
func (e Expr) RerollOnce(atMost int) Expr {
	if atMost < 1 {
		return e
	}
	return Expr{e.root.withRule("ro<="+strconv.Itoa(atMost), func(sides int) faceRule {
		return faceRule{action: rerollOnce, on: faces{1, min(atMost, sides)}}
	})}
}

// AtLeast returns e with each die of a plain pool counting as face, if it shows less.
func (e Expr) AtLeast(face int) Expr {
	return Expr{e.root.withRule("mi"+strconv.Itoa(face), func(int) faceRule {
		return faceRule{action: raiseTo, bound: face}
	})}
}

func (n *node) withRule(suffix string, rule func(sides int) faceRule) *node {
	if n == nil || n.op == number || n.op == dice && !n.pool.isPlain() {
		return n
	}
	changed := *n
	switch n.op {
	case dice:
		changed.pool = new(*n.pool)
		changed.pool.faceRules = []faceRule{rule(n.pool.sides)}
		changed.pool.suffix = suffix
		changed.pool.measure()
	case set:
		changed.group = new(*n.group)
		changed.group.members = make([]*node, len(n.group.members))
		for i, member := range n.group.members {
			changed.group.members[i] = member.withRule(suffix, rule)
		}
	default:
		changed.left, changed.right = n.left.withRule(suffix, rule), n.right.withRule(suffix, rule)
	}
	return &changed
}

// term is one of the things that an expression adds up or takes away.
type term struct {
	*node
	negative bool
}

type terms []term

func (e Expr) terms() terms { return terms(nil).gather(e.root, false) }

func (ts terms) gather(n *node, negative bool) terms {
	switch {
	case n == nil:
		return ts
	case n.op == add || n.op == subtract || n.op == negate:
		return ts.gather(n.left, negative).gather(n.right, negative != (n.op != add))
	}
	return append(ts, term{n, negative})
}

// merge adds more to ts, in place.
func (ts terms) merge(more terms) terms {
	for _, t := range more {
		if i := slices.IndexFunc(ts, t.joins); i >= 0 {
			ts[i] = ts[i].plus(t)
		} else {
			ts = append(ts, t)
		}
	}
	return ts
}

func (t term) joins(other term) bool {
	if t.op != other.op || t.label != other.label {
		return false
	}
	return t.op == number ||
		t.op == dice && t.negative == other.negative && t.pool.isPlain() && other.pool.isPlain() &&
			t.pool.sides == other.pool.sides
}

// plus adds a term that joins t.
func (t term) plus(other term) term {
	sum := *t.node
	if t.op == dice {
		sum.pool = plainPool(t.pool.count+other.pool.count, t.pool.sides)
		return term{&sum, t.negative}
	}
	value := t.signed() + other.signed()
	sum.value = max(value, -value)
	return term{&sum, value < 0}
}

func (t term) signed() int {
	if t.negative {
		return -t.value
	}
	return t.value
}

// expr adds the terms up, leaving out a 0 unless it is all there is.
func (ts terms) expr() Expr {
	var sum *node
	for _, t := range ts {
		switch {
		case t.op == number && t.value == 0:
		case !t.negative:
			sum = join(sum, t.node)
		case sum != nil:
			sum = &node{op: subtract, left: sum, right: t.node}
		case t.op == multiply || t.op == divide: // a leading minus binds tighter than these
			sum = signed(true, &node{op: brackets, right: t.node})
		default:
			sum = signed(true, t.node)
		}
	}
	if sum == nil && len(ts) > 0 {
		return Flat(0)
	}
	return Expr{sum}
}
