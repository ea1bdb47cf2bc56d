// Package dice turns dice notation into rolls and exact distributions.
//
// Parsing refuses whatever could fail later (division by zero, overflow, a reroll that never
// ends), so rolling always succeeds and always halts.
package dice

import (
	"strconv"
)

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
)

type node struct {
	op          operator
	value       int
	pool        *pool
	left, right *node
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

// HasDice reports whether anything in the expression is rolled.
func (e Expr) HasDice() bool { return e.root.hasDice() }

func (n *node) hasDice() bool {
	return n != nil && (n.op == dice || n.left.hasDice() || n.right.hasDice())
}

// Explodes reports whether any of its dice do.
func (e Expr) Explodes() (explodes bool) {
	e.root.eval(func(p *pool) int {
		explodes = explodes || p.explode != faces{}
		return 1
	})
	return explodes
}

// Fixed returns the expression's value with every die at 0: the 3 of 1d8+3.
func (e Expr) Fixed() int {
	return e.root.eval(func(*pool) int { return 0 })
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

// eval computes the tree, asking roll for each pool from left to right.
func (n *node) eval(roll func(*pool) int) int {
	switch {
	case n == nil:
		return 0
	case n.op == number:
		return n.value
	case n.op == dice:
		return roll(n.pool)
	}
	left := n.left.eval(roll)
	return n.op.apply(left, n.right.eval(roll))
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

// String returns notation that parses back to the same expression.
func (e Expr) String() string {
	return string(e.root.write(nil, false, func(out []byte, p *pool) []byte { return p.write(out) }))
}

// write appends the tree's notation. For reading, operators get spaces and their printed signs.
func (n *node) write(out []byte, forReading bool, writePool func([]byte, *pool) []byte) []byte {
	if n == nil {
		return out
	}
	switch n.op {
	case number:
		return strconv.AppendInt(out, int64(n.value), 10)
	case dice:
		return writePool(out, n.pool)
	case brackets:
		return append(n.right.write(append(out, '('), forReading, writePool), ')')
	default:
		out = append(n.left.write(out, forReading, writePool), n.op.sign(forReading)...)
		return n.right.write(out, forReading, writePool)
	}
}

func (op operator) sign(forReading bool) string {
	switch {
	case !forReading && op == negate:
		return "-"
	case !forReading:
		return string(op)
	case op == negate:
		return "−"
	case op == subtract:
		return " − "
	case op == multiply:
		return " × "
	case op == divide:
		return " / "
	}
	return " + "
}

// MarshalText stores the expression as its notation.
func (e Expr) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads stored notation.
func (e *Expr) UnmarshalText(text []byte) error {
	var d Damage
	err := d.UnmarshalText(text)
	*e = d.Sum()
	return err
}
