package names

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"gambeson/internal/refusal"
)

// Find returns the index of the name that typed means: an exact name, or else the only name that
// starts that way, word by word. It never guesses between two.
func Find(typed string, names []string) (index int, ok bool) {
	query := Fold(typed)
	matches := 0
	for i, name := range names {
		key := Fold(name)
		if key == query {
			return i, true
		}
		if query != "" && abbreviates(query, key) {
			index = i
			matches++
		}
	}
	return index, matches == 1
}

// abbreviates reports whether each word of query starts the same word of key. A number must match
// whole, or "Goblin 1" would find Goblin 10 once Goblin 1 had left the table.
func abbreviates(query, key string) bool {
	for query != "" {
		var want, have string
		want, query, _ = strings.Cut(query, " ")
		have, key, _ = strings.Cut(key, " ")
		isNumber := strings.Trim(want, "0123456789") == ""
		if !strings.HasPrefix(have, want) || isNumber && have != want {
			return false
		}
	}
	return true
}

// Pick is Find with a refusal that offers the nearest names. what is the kind of thing sought.
func Pick(what, typed string, names []string) (int, error) {
	if i, ok := Find(typed, names); ok {
		return i, nil
	}
	if near := Suggest(typed, names, Offered); len(near) > 0 {
		return 0, DidYouMean(what, typed, near)
	}
	switch {
	case len(names) == 0:
		return 0, refusal.Newf("There is no %s called “%s”.", what, typed)
	case len(names) > Offered:
		return 0, refusal.Newf("There is no %s called “%s”. Choose from the suggestions, such as %s.", what, typed, Or(names[:Offered]))
	}
	return 0, refusal.Newf("There is no %s called “%s”, only %s.", what, typed, Or(names))
}

// Offered is how many names a refusal offers.
const Offered = 6

// DidYouMean refuses a name that matches none or several, and offers the nearest.
func DidYouMean(what, typed string, near []string) error {
	return refusal.Newf("“%s” does not name exactly one %s. Did you mean %s?", typed, what, Or(near))
}

// Or joins names as "a, b or c".
func Or(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	separator := ", "
	if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, ",") }) {
		separator = "; "
	}
	return strings.Join(names[:last], separator) + " or " + names[last]
}

// Suggest returns up to limit names for what has been typed so far: an exact one, those that start
// that way, then those that hold every word. If there are none it returns likely misspellings.
func Suggest(typed string, names []string, limit int) []string {
	query := Fold(typed)
	words := strings.Fields(query)
	var exact, starts, holds []string
	for _, name := range names {
		switch key := Fold(name); {
		case key == query:
			exact = append(exact, name)
		case len(starts) == limit:
		case strings.HasPrefix(key, query) || abbreviates(query, key):
			starts = append(starts, name)
		case len(holds) < limit && !slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(key, w) }):
			holds = append(holds, name)
		}
	}
	found := slices.Concat(exact, starts, holds)
	if len(found) == 0 {
		found = misspelt(query, names)
	}
	return found[:min(limit, len(found))]
}

// misspelt returns the names whose beginning is within a few slips of query, nearest first.
func misspelt(query string, names []string) []string {
	byDistance := make([][]string, min(len(query)/3+1, 3)+1)
	want := letters(query)
	for _, name := range names {
		key := Fold(name)
		start := key[:min(len(key), len(query))]
		if want.lacking(letters(key)) >= len(byDistance) { // each absent letter costs a slip, and this is far cheaper
			continue
		}
		distance := levenshtein.ComputeDistance(query, start)
		if len(key) > len(start) && len(key) <= len(start)+2 {
			distance = min(distance, levenshtein.ComputeDistance(query, key))
		}
		if distance < len(byDistance) && distance < len(query) {
			byDistance[distance] = append(byDistance[distance], name)
		}
	}
	return slices.Concat(byDistance...)
}

// letterSet has a bit for each byte value in a text, modulo 64.
type letterSet uint64

func letters(text string) letterSet {
	var set letterSet
	for i := range len(text) {
		set |= 1 << (text[i] % 64)
	}
	return set
}

func (s letterSet) lacking(other letterSet) int { return bits.OnesCount64(uint64(s &^ other)) }
