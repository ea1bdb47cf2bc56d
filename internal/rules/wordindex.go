package rules

import (
	"math/bits"

	"gambeson/internal/names"
)

// wordIndex finds a word in a list of up to 64 by its first letter. Every attack looks several up, and this is quicker
// than a map.
type wordIndex struct {
	words []string
	// starting has, for each byte, the places of the words that begin with it, as bits.
	starting [256]uint64
}

func indexWords[T ~string](words []T) *wordIndex {
	index := &wordIndex{words: names.Strings(words)}
	for i, word := range index.words {
		index.starting[word[0]] |= 1 << i
	}
	return index
}

// of returns a word's place, or -1.
func (x *wordIndex) of(word string) int {
	if word == "" {
		return -1
	}
	for places := x.starting[word[0]]; places != 0; places &= places - 1 {
		if i := bits.TrailingZeros64(places); x.words[i] == word {
			return i
		}
	}
	return -1
}
