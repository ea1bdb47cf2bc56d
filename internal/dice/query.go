package dice

import "strings"

// Query is a bare roll: dice, then perhaps a comparison, then perhaps a comment.
type Query struct {
	Damage Damage
	// Comparison, if there is one, sets the total against a roll of Against.
	Comparison Comparison
	Against    Expr
	// Comment is users' text.
	Comment string
}

// Comparison is how one total must stand to another, as its printed sign.
type Comparison string

// The comparisons. The zero value is none.
const (
	AtLeast Comparison = "≥"
	AtMost  Comparison = "≤"
	Above   Comparison = ">"
	Below   Comparison = "<"
	Equals  Comparison = "="
	Differs Comparison = "≠"
)

// comparisons lists the spellings, each before any that it begins with.
var comparisons = []struct {
	typed string
	means Comparison
}{
	{">=", AtLeast}, {"=>", AtLeast}, {"≥", AtLeast}, {"<=", AtMost}, {"=<", AtMost}, {"≤", AtMost},
	{"==", Equals}, {"!=", Differs}, {"≠", Differs}, {">", Above}, {"<", Below}, {"=", Equals},
}

// Holds reports whether total stands so to against.
func (c Comparison) Holds(total, against int) bool {
	switch {
	case total > against:
		return c == Above || c == AtLeast || c == Differs
	case total < against:
		return c == Below || c == AtMost || c == Differs
	}
	return c == Equals || c == AtLeast || c == AtMost
}

// ParseQuery reads what ParseDamage does, and also "1d20+5 >= 15" and "1d20+5 stealth".
func ParseQuery(text string) (Query, error) {
	p := newParser(text, typedLimits)
	p.query = true
	var q Query
	var afterDice string
	q.Damage, afterDice = p.damage()
	q.Comparison = p.comparison()
	if q.Comparison != "" {
		q.Against = Expr{p.sum()}
		p.checkBounds(q.Against)
	}
	endsInType := q.Comparison == "" && len(q.Damage) == 1 && strings.TrimSpace(afterDice) != strings.TrimSpace(p.rest)
	if endsInType && p.word() != "" { // in "8d6 lightning bolt", both words are the comment
		q.Damage[0].Type = Untyped
		q.Comment = p.comment(afterDice)
	} else {
		q.Comment = p.comment(p.rest)
	}
	if p.err != nil {
		return Query{}, p.err
	}
	return q, nil
}

// String returns the notation, without labels or comment.
func (q Query) String() string {
	if q.Comparison == "" {
		return q.Damage.String()
	}
	return q.Damage.String() + " " + string(q.Comparison) + " " + q.Against.String()
}

// comparison takes a comparison's sign, if one comes next.
func (p *parser) comparison() Comparison {
	p.peek()
	for _, c := range comparisons {
		rest, found := strings.CutPrefix(p.rest, c.typed)
		if found && !mention.MatchString(p.rest) {
			p.rest = rest
			return c.means
		}
	}
	return ""
}

// atUnequal reports whether a query's " !=" comes next. Without the space, "1d6!=5" explodes on 5.
func (p *parser) atUnequal() bool {
	return p.query && strings.HasPrefix(p.rest, "!=") && strings.HasSuffix(p.typed[:len(p.typed)-len(p.rest)], " ")
}

// Answer is a rolled query.
type Answer struct {
	Query Query
	// Parts holds a roll for each part of the query's damage, and Sum their sum.
	Parts   []Roll
	Sum     int
	Against Roll
}

// Roll rolls each part in the order written, and then what they are compared with.
func (q Query) Roll(src Source) Answer {
	a := Answer{Query: q, Parts: make([]Roll, len(q.Damage))}
	for i, part := range q.Damage {
		a.Parts[i] = part.Dice.Roll(src, Normal)
		a.Sum += a.Parts[i].Total
	}
	a.Against = q.Against.Roll(src, Normal)
	return a
}

// Passed reports whether there was a comparison, and it held.
func (a Answer) Passed() bool { return a.Query.Comparison.Holds(a.Sum, a.Against.Total) }

// Total is the sum or, for a comparison, 1 if it passed and 0 if not.
func (a Answer) Total() int {
	switch {
	case a.Query.Comparison == "":
		return a.Sum
	case a.Passed():
		return 1
	}
	return 0
}
