// Package dice turns dice notation into rolls and exact distributions.
//
// Parsing refuses whatever could fail later (division by zero, overflow, a reroll that never
// ends), so rolling always succeeds and always halts.
package dice

import "slices"

// Expr is an immutable dice expression. The zero Expr is empty and rolls 0.
type Expr struct{ root *node }

type operator byte

const (
	number   operator = 'n'
	dice     operator = 'd'
	add      operator = '+'
	subtract operator = '-'
	multiply operator = '*'
	divide   operator = '/'
	negate   operator = '~' // of right
	brackets operator = '(' // around right
	set      operator = ',' // of group's members
)

type node struct {
	op          operator
	value       int
	pool        *pool
	group       *group
	left, right *node
	label       string // users' text, on a number, a pool, brackets or a set
}

// group is a set such as (1d4, 2)kh1.
type group struct {
	members []*node
	keeping
	suffix string // the keeps as notation
}

// Flat returns the expression that is just n.
func Flat(n int) Expr {
	if n < 0 {
		return Expr{&node{op: negate, right: &node{op: number, value: -n}}}
	}
	return Expr{&node{op: number, value: n}}
}

// IsZero reports whether the expression is empty.
func (e Expr) IsZero() bool { return e.root == nil }

// Plus returns e followed by the terms of other.
func (e Expr) Plus(other Expr) Expr { return Expr{join(e.root, other.root)} }

// PlusFlat returns e with n added, or e itself if n is 0.
func (e Expr) PlusFlat(n int) Expr {
	if n == 0 {
		return e
	}
	return e.Plus(Flat(n))
}

// join appends b's terms to a's, folding a leading minus into a subtraction.
func join(a, b *node) *node {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	case b.op == add || b.op == subtract:
		return &node{op: b.op, left: join(a, b.left), right: b.right}
	case b.op == negate:
		return &node{op: subtract, left: a, right: b.right}
	}
	return &node{op: add, left: a, right: b}
}

// Equal reports whether the two are written alike, labels included.
func (e Expr) Equal(other Expr) bool {
	return e.root == other.root || slices.Equal(e.appendStored(nil), other.appendStored(nil))
}

// HasDice reports whether anything in the expression is rolled.
func (e Expr) HasDice() bool { return e.FirstDie() > 0 }

// FirstDie returns the sides of the first die written, or 0 if there is none.
func (e Expr) FirstDie() (sides int) {
	if p := e.root.find(func(*pool) bool { return true }); p != nil {
		return p.sides
	}
	return 0
}

// Explodes reports whether any of its dice do.
func (e Expr) Explodes() bool {
	return e.root.find(func(p *pool) bool { return p.explode != faces{} }) != nil
}

// find returns the first pool that is wanted, or nil.
func (n *node) find(wanted func(*pool) bool) *pool {
	switch {
	case n == nil:
		return nil
	case n.op == dice && wanted(n.pool):
		return n.pool
	case n.op == set:
		for _, member := range n.group.members {
			if p := member.find(wanted); p != nil {
				return p
			}
		}
	}
	if p := n.left.find(wanted); p != nil {
		return p
	}
	return n.right.find(wanted)
}

// Fixed returns the expression's value with every die at 0: the 3 of 1d8+3.
func (e Expr) Fixed() int {
	r := roller{blank: true}
	return r.node(e.root)
}

// Modifier returns what a roll holds beyond its base, which is its dice or, if it has none,
// its first number: 3 for both 1d8+3 and 7+3.
func (e Expr) Modifier() int {
	if e.IsZero() || e.HasDice() {
		return e.Fixed()
	}
	first := e.root
	for first.op == add || first.op == subtract || first.op == brackets {
		if first.op == brackets {
			first = first.right
		} else {
			first = first.left
		}
	}
	return e.Fixed() - Expr{first}.Fixed()
}

func (op operator) apply(a, b int) int {
	switch op {
	case subtract, negate:
		return a - b
	case multiply:
		return a * b
	case divide:
		if b == 0 { // only Fixed gets here, with dice for a divisor
			return 0
		}
		if a%b != 0 && (a < 0) != (b < 0) {
			return a/b - 1
		}
		return a / b
	default:
		return a + b
	}
}

// MarshalText stores the expression as its notation, labels included.
func (e Expr) MarshalText() ([]byte, error) { return e.appendStored(nil), nil }

// UnmarshalText reads stored notation.
func (e *Expr) UnmarshalText(text []byte) error {
	var d Damage
	err := d.UnmarshalText(text)
	*e = d.Sum()
	return err
}
