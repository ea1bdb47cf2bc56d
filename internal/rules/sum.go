package rules

// Term is one named step of a sum.
type Term struct {
	Value int
	Label string
}

// Sum is a number together with how it came about. A quiet Book's sums have no Terms.
type Sum struct {
	Total int
	Terms []Term
}

// sum starts a sum with its first term, even if that is 0.
func (b *Book) sum(value int, label string) Sum {
	if b.quiet {
		return Sum{Total: value}
	}
	return Sum{value, []Term{{value, label}}}
}

// nothing starts a sum that has no terms yet.
func (b *Book) nothing() Sum {
	if b.quiet {
		return Sum{}
	}
	return Sum{Terms: []Term{}}
}

// plus returns s with one more term, unless that term is 0. It never writes into s.
func (s Sum) plus(value int, label string) Sum {
	s.Total += value
	if s.Terms != nil && value != 0 {
		s.Terms = append(s.Terms[:len(s.Terms):len(s.Terms)], Term{value, label})
	}
	return s
}

// and returns s followed by the terms of other.
func (s Sum) and(other Sum) Sum {
	s.Total += other.Total
	if s.Terms != nil {
		s.Terms = append(s.Terms[:len(s.Terms):len(s.Terms)], other.Terms...)
	}
	return s
}

// atLeast returns s with a term that lifts it to floor, if it is below.
func (s Sum) atLeast(floor int) Sum {
	return s.plus(max(0, floor-s.Total), "to reach the minimum")
}
