package statblock

import (
	"slices"
	"strconv"
	"strings"
)

var firstNumber = pattern(`[+-]?(\d{1,3}(,\d{3}){1,2}\b|\d{1,9})`)

var numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")

// countIn reads "three" or "3".
func countIn(word string) (int, bool) {
	if n := slices.Index(numberWords, strings.ToLower(word)); n >= 0 {
		return n, true
	}
	n, err := strconv.ParseUint(word, 10, 16)
	return int(n), err == nil
}

// term is one part of a sum: count dice of so many sides, or with no sides the number count.
type term struct{ count, sides int }

// termsOf reads a plain sum such as "2d6 + 3 + -1".
func termsOf(formula string) ([]term, bool) {
	formula = strings.ReplaceAll(strings.ReplaceAll(formula, " ", ""), "--", "+")
	var terms []term
	for part := range strings.SplitSeq(strings.ReplaceAll(formula, "-", "+-"), "+") {
		if part == "" {
			continue
		}
		count, sides, isDice := strings.Cut(strings.TrimSuffix(part, ".0"), "d")
		if !isDice {
			sides = "0"
		} else if count == "" {
			count = "1"
		}
		n, err := strconv.ParseInt(count, 10, 24)
		faces, facesErr := strconv.ParseUint(sides, 10, 16)
		if err != nil || facesErr != nil {
			return nil, false
		}
		terms = append(terms, term{int(n), int(faces)})
	}
	return terms, terms != nil
}

// average returns a plain sum's average as a block prints it, rounded down.
func average(formula string) (int, bool) {
	terms, ok := termsOf(formula)
	twice := 0
	for _, t := range terms {
		twice += t.count * (max(t.sides, 1) + 1)
	}
	return twice / 2, ok
}
