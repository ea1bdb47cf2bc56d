package dice

import (
	"cmp"
	"slices"
)

// keeping says which of a pool's dice, or of a set's members, count: by rank or by value, never both.
type keeping struct {
	// low and high bound the ranks that are kept, counting up from the lowest.
	low, high int
	byRank    bool
	sieve     *sieve
}

func keepAll(count int) keeping { return keeping{high: count} }

func (k keeping) keepsRank(rank int) bool   { return rank >= k.low && rank < k.high }
func (k keeping) dropsRanks(count int) bool { return k.high-k.low < count }

// sieve keeps the values from least to most, or drops them.
type sieve struct {
	least, most int
	drops       bool
}

// keeps is true of every value for the nil sieve.
func (s *sieve) keeps(value int) bool {
	return s == nil || (value >= s.least && value <= s.most) != s.drops
}

// worth returns what a value adds to the total.
func (s *sieve) worth(value int) int {
	if s.keeps(value) {
		return value
	}
	return 0
}

// bounds returns the least and most that a value from least to most can be worth.
func (s *sieve) bounds(least, most int) (low, high int) {
	low, high = s.worth(least), s.worth(least)
	// Worth changes its course only at the sieve's edges. An open edge wraps around, and so lands on least or most.
	for _, edge := range []int{most, s.least - 1, s.least, s.most, s.most + 1} {
		worth := s.worth(min(max(edge, least), most))
		low, high = min(low, worth), max(high, worth)
	}
	return low, high
}

// candidate is a finished die or a set's member, up for keeping.
type candidate struct {
	value int
	// from and to are its marks in a roll's record.
	from, to int
}

// sum adds up the candidates that are kept, and marks the others as dropped in marks. It reorders them.
func (k keeping) sum(candidates []candidate, marks []mark) int {
	if k.byRank {
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.value, b.value) })
	}
	total := 0
	for rank, c := range candidates {
		if k.keepsRank(rank) && k.sieve.keeps(c.value) {
			total += c.value
			continue
		}
		for i := c.from; i < c.to; i++ {
			marks[i].dropped = true
		}
	}
	return total
}
