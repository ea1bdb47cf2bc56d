package dice

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// The limits on typed notation.
const (
	MaxLength = 200
	MaxDice   = 1000
	MaxSides  = 1000
)

type limits struct{ length, dice, magnitude int }

var (
	typedLimits = limits{MaxLength, MaxDice, 1e9}
	// What is stored may be several typed expressions added together.
	storedLimits = limits{50 * MaxLength, 20 * MaxDice, 1e11}
)

// Parse reads notation that has no damage types, such as a bonus to hit.
func Parse(text string) (Expr, error) {
	d, err := ParseDamage(text)
	if err == nil && d[0].Type != Untyped {
		err = refusal.Newf("A damage type such as %s has no meaning here. Give only dice and numbers, like `1d4+5`.", d[0].Type)
	}
	return d.Sum(), err
}

// ParseDamage reads typed parts, such as "1d8+3 slashing + 2d6 fire". A type closes a part, and
// terms after the last type join the last part.
func ParseDamage(text string) (Damage, error) { return parse(text, typedLimits) }

var pasted = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‐", "-", "×", "*", "÷", "/")

type parser struct {
	limits
	rest  string // what is left to read, in lower case
	count int    // dice so far
	err   error  // the first refusal; after it rest is empty
}

func parse(text string, l limits) (Damage, error) {
	if n := utf8.RuneCountInString(text); n > l.length {
		return nil, refusal.Newf("Those dice take %d characters and the limit is %d. Shorten them.", n, l.length)
	}
	if utf8.RuneCountInString(text) != len(text) { // plain ASCII, the usual case, needs no mending
		text = names.Tidy(pasted.Replace(text))
	}
	p := parser{limits: l, rest: strings.ToLower(text)}
	d := p.damage()
	for _, part := range d {
		if p.err == nil {
			p.bounds(part.Dice.root)
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return d, nil
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = refusal.Newf(format, args...)
	}
	p.rest = ""
}

func (p *parser) failHere() {
	if word := p.word(); len(word) > 2 {
		near := names.Suggest(word, names.Strings(Types), 1)
		switch {
		case slices.Contains(near, word):
			p.fail("“%s” must follow its dice, outside any brackets, like `(1d8+3) %s`.", word, Type(word))
		case strings.HasPrefix(word, "adv") || strings.HasPrefix(word, "dis"):
			p.fail("For advantage roll `2d20kh1`, and for disadvantage `2d20kl1`. In an attack or a save, use `mode`.")
		case slices.Contains(strings.Fields("str dex con int wis cha mod prof"), word):
			p.fail("Write “%s” as its number, like `1d8+3`. A standard weapon saved with `/weapon add` follows the sheet by itself.", word)
		case len(near) > 0:
			p.fail("“%s” is not a damage type. Did you mean %s?", word, near[0])
		default:
			p.fail("“%s” is neither dice nor a damage type. Write dice like `1d8+3 slashing`.", word)
		}
	}
	if p.peek() == 0 {
		p.fail("Those dice stop short: a number or a die is missing. Write them like `1d8+3`.")
	}
	p.fail("I cannot read the dice from “%s” on. Write them like `1d8+3`; `/help topic:dice` has the notation.", p.rest)
}

// peek skips spaces and returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	for p.rest != "" && p.rest[0] <= ' ' {
		p.rest = p.rest[1:]
	}
	if p.rest == "" {
		return 0
	}
	return p.rest[0]
}

func (p *parser) take(b byte) bool {
	if p.peek() != b {
		return false
	}
	p.rest = p.rest[1:]
	return true
}

// word returns the next run of letters without taking it.
func (p *parser) word() string {
	p.peek()
	n := 0
	for n < len(p.rest) && p.rest[n] >= 'a' && p.rest[n] <= 'z' {
		n++
	}
	return p.rest[:n]
}

func (p *parser) takeWord(word string) bool {
	if p.word() != word {
		return false
	}
	p.rest = p.rest[len(word):]
	return true
}

func (p *parser) number() (n int, ok bool) {
	for b := p.peek(); b >= '0' && b <= '9'; b = p.rest[0] {
		n, ok = min(n*10+int(b-'0'), p.magnitude+1), true
		if p.rest = p.rest[1:]; p.rest == "" {
			break
		}
	}
	return n, ok
}

func (p *parser) damage() Damage {
	var d Damage
	for {
		part := Part{Dice: Expr{p.sum()}}
		closed := p.damageType(&part.Type)
		if closed || len(d) == 0 {
			d = append(d, part)
		} else {
			d = d.Plus(Damage{part})
		}
		if p.peek() == 0 {
			return d
		}
		if !closed {
			p.failHere()
			return nil
		}
		p.take(',')
		_ = p.takeWord("plus") || p.takeWord("and")
	}
}

// damageType reads "fire", "[fire]" or "fire damage", and reports whether one was there.
func (p *parser) damageType(t *Type) bool {
	bracket := p.take('[')
	word := p.word()
	typed := slices.Contains(Types, Type(word))
	if typed {
		*t = Type(word)
	}
	closed := (typed || word == untypedWord) && p.takeWord(word)
	p.takeWord("damage")
	if bracket && (!closed || !p.take(']')) {
		p.failHere()
	}
	p.takeWord("damage")
	return closed
}

func (p *parser) sum() *node {
	n := p.product()
	for {
		switch {
		case p.take('+') || p.takeWord("plus"):
			n = join(n, p.product())
		case p.take('-'):
			n = &node{op: subtract, left: n, right: p.product()}
		default:
			return n
		}
	}
}

func (p *parser) product() *node {
	n := signed(p.signs(), p.atom())
	for {
		op := operator(p.peek())
		if op != multiply && op != divide {
			return n
		}
		p.take(byte(op))
		n = &node{op: op, left: n, right: signed(p.signs(), p.atom())}
	}
}

func signed(negative bool, n *node) *node {
	if negative {
		return &node{op: negate, right: n}
	}
	return n
}

// signs reads any run of + and -, and reports whether it comes to a minus.
func (p *parser) signs() (negative bool) {
	for {
		if p.take('-') {
			negative = !negative
		} else if !p.take('+') {
			return negative
		}
	}
}

func (p *parser) atom() *node {
	if p.take('(') {
		inner := p.sum()
		if p.peek() == 0 {
			p.fail("A bracket in those dice is never closed. Add the missing `)`.")
		} else if !p.take(')') {
			p.failHere()
		}
		return &node{op: brackets, right: inner}
	}
	n, counted := p.number()
	if p.takeWord("d") {
		if !counted {
			n = 1
		}
		return &node{op: dice, pool: p.pool(n)}
	}
	if !counted {
		p.failHere()
	}
	return &node{op: number, value: n}
}

// bounds returns limits on what n can roll, critical or not, and refuses a tree that could
// overflow or divide by zero.
func (p *parser) bounds(n *node) (least, most float64) {
	switch {
	case n == nil:
		return 0, 0
	case n.op == number:
		least, most = float64(n.value), float64(n.value)
	case n.op == dice:
		kept := float64(n.pool.high - n.pool.low)
		least, most = kept, 2*kept*float64(n.pool.highest())
	default:
		a, b := p.bounds(n.left)
		c, d := p.bounds(n.right)
		least, most = p.combine(n.op, a, b, c, d)
	}
	if max(-least, most) > float64(p.magnitude) {
		p.fail("Those dice could pass %d, which is the limit. Use smaller numbers.", p.magnitude)
	}
	return least, most
}

func (p *parser) combine(op operator, a, b, c, d float64) (least, most float64) {
	switch op {
	case subtract, negate:
		return a - d, b - c
	case multiply:
		return min(a*c, a*d, b*c, b*d), max(a*c, a*d, b*c, b*d)
	case divide:
		if c <= 0 && d >= 0 {
			p.fail("Those dice could divide by zero. Change what follows the `/`.")
			return 0, 0
		}
		return math.Floor(min(a/c, a/d, b/c, b/d)), math.Floor(max(a/c, a/d, b/c, b/d))
	default:
		return a + c, b + d
	}
}
