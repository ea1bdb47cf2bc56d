package dice

import (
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
	// MaxMembers is how many things a set may hold.
	MaxMembers = 20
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
		err = refusal.Newf("A damage type such as %s has no meaning here. Give only dice and numbers, like `1d4+5`.",
			d[0].Type)
	}
	return d.Sum(), err
}

// ParseDamage reads typed parts, such as "1d8+3 slashing + 2d6 fire". A type closes a part, and
// terms after the last type join the last part.
func ParseDamage(text string) (Damage, error) { return parse(text, typedLimits) }

// pasted pads each sign to the bytes it had, so that a place in the result is the same place in what was typed.
var pasted = strings.NewReplacer("−", "-  ", "–", "-  ", "—", "-  ", "‐", "-  ", "×", "* ", "÷", "/ ")

type parser struct {
	limits
	typed string
	rest  string // what is left to read of typed, with ASCII letters in lower case and plain signs
	count int    // dice so far
	err   error  // the first refusal; after it rest is empty
	query bool   // whether a comparison or a comment may follow the dice
}

func newParser(text string, l limits) parser {
	p := parser{limits: l, typed: text, rest: text}
	length := utf8.RuneCountInString(text)
	if length > l.length {
		p.fail("Those dice take %d characters and the limit is %d. Shorten them.", length, l.length)
	} else if length != len(text) { // plain ASCII, the usual case, needs no mending
		p.typed = names.Tidy(text)
		p.rest = pasted.Replace(p.typed)
	}
	p.rest = lowerASCII(p.rest)
	return p
}

func lowerASCII(text string) string {
	lower := []byte(text)
	for i, b := range lower {
		if b >= 'A' && b <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// asTyped returns the end of what was typed that rest stands for.
func (p *parser) asTyped(rest string) string { return p.typed[len(p.typed)-len(rest):] }

func parse(text string, l limits) (Damage, error) {
	p := newParser(text, l)
	d, _ := p.damage()
	if p.peek() != 0 {
		p.failHere()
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
	if p.peek() == 0 {
		p.fail("Those dice stop short: a number or a die is missing. Write them like `1d8+3`.")
	}
	from := p.asTyped(p.rest)
	p.take('[')
	if word := p.word(); len(word) > 2 {
		p.failAtWord(word)
	}
	p.fail("I cannot read the dice from “%s” on. Write them like `1d8+3`; `/help topic:dice` has the notation.", from)
}

func (p *parser) failAtWord(word string) {
	near := names.Suggest(word, names.Strings(Types), 1)
	switch {
	case slices.Contains(near, word):
		p.fail("“%s” must follow its dice, outside any brackets, like `(1d8+3) %s`.", word, Type(word))
	case strings.HasPrefix(word, "adv") || strings.HasPrefix(word, "dis"):
		p.fail("For advantage roll `2d20kh1`, and for disadvantage `2d20kl1`. In an attack or a save, use `mode`.")
	case slices.Contains(strings.Fields("str dex con int wis cha mod prof"), word):
		p.fail("Write “%s” as its number, like `1d8+3`. A standard weapon saved with `/weapon add` follows the "+
			"sheet by itself.", word)
	case len(near) > 0:
		p.fail("“%s” is not a damage type. Did you mean %s?", word, near[0])
	default:
		p.fail("“%s” is neither dice nor a damage type. Write dice like `1d8+3 slashing`, or a label like "+
			"`1d4[bless]`.", word)
	}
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
		p.rest = p.rest[1:]
		if p.rest == "" {
			break
		}
	}
	return n, ok
}

// damage reads parts for as long as there are any. afterDice is what followed the last number or die.
func (p *parser) damage() (d Damage, afterDice string) {
	for {
		part := Part{Dice: Expr{p.sum()}}
		afterDice = p.rest
		closed := p.damageType(&part.Type)
		if closed || len(d) == 0 {
			d = append(d, part)
		} else {
			d = d.Plus(Damage{part})
		}
		if !closed || !p.nextPart() {
			break
		}
	}
	for _, part := range d {
		p.checkBounds(part.Dice)
	}
	return d, afterDice
}

// nextPart takes what stands between two parts, and reports whether another follows.
func (p *parser) nextPart() bool {
	if p.peek() == 0 {
		return false
	}
	before := p.rest
	p.take(',')
	_ = p.takeWord("plus") || p.takeWord("and")
	if p.query && !p.atDice() {
		p.rest = before
		return false
	}
	return true
}

// atDice reports whether what comes next begins as dice do.
func (p *parser) atDice() bool {
	ahead := *p
	ahead.rest = strings.TrimLeft(p.rest, "( ")
	return strings.IndexByte("+-0123456789", ahead.peek()) >= 0 || ahead.word() == "d"
}

// damageType reads "fire", "[fire]" or "fire damage", and reports whether one was there.
func (p *parser) damageType(t *Type) bool {
	before := p.rest
	bracket := p.take('[')
	word := p.word()
	closed := namesType(word) && p.takeWord(word)
	p.takeWord("damage")
	if bracket && (!closed || !p.take(']')) {
		p.rest = before
		return false
	}
	p.takeWord("damage")
	if closed && word != untypedWord {
		*t = Type(word)
	}
	return closed
}

func namesType(word string) bool { return word == untypedWord || slices.Contains(Types, Type(word)) }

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
		if op != multiply && op != divide || p.query && boldWords.MatchString(p.rest) {
			return n
		}
		p.take(byte(op))
		if op == divide {
			p.take('/') // other bots write "//" for the division that rounds down
		}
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
	n := p.bareAtom()
	n.label = p.label()
	return n
}

func (p *parser) bareAtom() *node {
	if p.take('(') {
		return p.bracketed()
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

// bracketed reads what follows an opening bracket: a sum, or a set if there is a comma.
func (p *parser) bracketed() *node {
	members := []*node{p.sum()}
	isSet := p.peek() == ','
	for p.take(',') && p.peek() != ')' {
		members = append(members, p.sum())
	}
	switch {
	case p.peek() == 0:
		p.fail("A bracket in those dice is never closed. Add the missing `)`.")
	case !p.take(')'):
		p.failHere()
	case len(members) > MaxMembers:
		p.fail("A set holds at most %d things. Use fewer.", MaxMembers)
	}
	if !isSet {
		return &node{op: brackets, right: members[0]}
	}
	g := &group{members: members, keeping: keepAll(len(members))}
	g.suffix = p.suffix(func() bool { return p.keep(&g.keeping) })
	return &node{op: set, group: g}
}

// checkBounds refuses an expression that could overflow or divide by zero, critical or not.
func (p *parser) checkBounds(e Expr) {
	if p.err != nil {
		return
	}
	b := bounder{utmost: true, magnitude: float64(p.magnitude)}
	b.node(e.root)
	switch {
	case b.tooLarge:
		p.fail("Those dice could pass %d, which is the limit. Use smaller numbers.", p.magnitude)
	case b.byZero:
		p.fail("Those dice could divide by zero. Change what follows the `/`.")
	}
}
