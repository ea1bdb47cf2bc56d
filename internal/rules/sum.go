package rules

// Term is one named step of a sum.
type Term struct {
	Value int
	Label string
}

// Sum is a number together with how it came about.
type Sum []Term

func base(value int) Sum { return Sum{{Value: value}} }

// plus returns s with one more term, unless that term is 0. It never writes into s.
func (s Sum) plus(value int, label string) Sum {
	if value == 0 {
		return s
	}
	return append(s[:len(s):len(s)], Term{value, label})
}

// atLeast returns s with a term that lifts it to floor, if it is below.
func (s Sum) atLeast(floor int) Sum {
	return s.plus(max(0, floor-s.Total()), "to reach the minimum")
}

// Total adds the terms.
func (s Sum) Total() int {
	total := 0
	for _, term := range s {
		total += term.Value
	}
	return total
}
