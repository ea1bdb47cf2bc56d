package rules

import "strings"

// flag is a word of a vocabulary that has up to 192 of them, by its place there.
type flag interface {
	~uint8
	vocabulary() *vocabulary
}

// flags is a set of them. The zero value is empty, and == compares two sets.
type flags[F flag] struct{ low, mid, high uint64 }

const flagsInAWord = 64

// SetOf returns the set of some tags, or of some qualities.
func SetOf[F flag](members ...F) (set flags[F]) { //nolint:revive // callers know it as Tags or Qualities
	for _, member := range members {
		set = set.With(member)
	}
	return set
}

// Has reports whether one is in the set.
func (s flags[F]) Has(member F) bool {
	return s.Meets(flags[F]{}.With(member))
}

// With returns the set with one more.
func (s flags[F]) With(member F) flags[F] {
	// A shift past the end of a word leaves 0.
	return flags[F]{s.low | 1<<member, s.mid | 1<<(member-flagsInAWord), s.high | 1<<(member-2*flagsInAWord)}
}

// And returns those that are in either set.
func (s flags[F]) And(other flags[F]) flags[F] {
	return flags[F]{s.low | other.low, s.mid | other.mid, s.high | other.high}
}

// Shared returns those that are in both sets.
func (s flags[F]) Shared(other flags[F]) flags[F] {
	return flags[F]{s.low & other.low, s.mid & other.mid, s.high & other.high}
}

// Without returns those that are not in the other set.
func (s flags[F]) Without(other flags[F]) flags[F] {
	return flags[F]{s.low &^ other.low, s.mid &^ other.mid, s.high &^ other.high}
}

// Meets reports whether any is in both sets.
func (s flags[F]) Meets(other flags[F]) bool { return !s.Shared(other).IsZero() }

// IsZero reports whether the set is empty.
func (s flags[F]) IsZero() bool { return s.low|s.mid|s.high == 0 }

func (s flags[F]) words() (words []string) {
	for i, word := range F(0).vocabulary().words {
		if s.Has(F(i)) {
			words = append(words, word)
		}
	}
	return words
}

// MarshalText lists the set.
func (s flags[F]) MarshalText() ([]byte, error) { return []byte(strings.Join(s.words(), ", ")), nil }

// UnmarshalText reads a list, and refuses an unknown word.
func (s *flags[F]) UnmarshalText(text []byte) error {
	*s = flags[F]{}
	for _, word := range items(text) {
		i, err := F(0).vocabulary().index(word)
		if err != nil {
			return err
		}
		*s = s.With(F(i))
	}
	return nil
}
