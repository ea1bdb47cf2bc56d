package names

import (
	"math/bits"
	"slices"
	"strings"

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
	if matches == 0 && !isPlain(query) && Fold(visible(typed)) != query { // typed again as it was before Clean had it
		return Find(visible(typed), names)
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
		return 0, refusal.Newf("There is no %s called “%s”. Choose from the suggestions, such as %s.", what, typed,
			Or(names[:Offered]))
	}
	return 0, refusal.Newf("There is no %s called “%s”, only %s.", what, typed, Or(names))
}

// Offered is how many names a refusal offers.
const Offered = 6

// SlipError is the refusal of a name that is near to some others.
type SlipError struct {
	error
	Typed string
	Near  []string
}

// Unwrap returns the refusal.
func (s *SlipError) Unwrap() error { return s.error }

// DidYouMean refuses a name that matches none or several, and offers the nearest.
func DidYouMean(what, typed string, near []string) error {
	return &SlipError{refusal.Newf("“%s” does not name exactly one %s. Did you mean %s?", typed, what, Or(near)), typed,
		near}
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
		case len(holds) < limit &&
			!slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(key, w) }):
			holds = append(holds, name)
		}
	}
	found := slices.Concat(exact, starts, holds)
	if len(found) == 0 {
		found = misspelt(query, names)
	}
	return found[:min(limit, len(found))]
}

// misspelt returns the names whose beginning is within a few slips of query, nearest first: one slip
// for about every four letters, and one more for a name that starts with the same three.
func misspelt(query string, names []string) []string {
	const mostSlips = 3
	var bySlips [mostSlips + 1][]string
	typed, want := []rune(query), letters(query)
	if len(typed) < 3 {
		return nil
	}
	start, known := string(typed[:3]), map[string]int{}
	for _, name := range names {
		// No more of it can count, and long lists repeat their beginnings.
		key := beginning(Fold(name), len(typed)+mostSlips)
		allowed := (len(typed) + 1) / 4
		if len(typed) > 4 && strings.HasPrefix(key, start) {
			allowed++
		}
		allowed = min(allowed, mostSlips)
		if want.lacking(letters(key)) > allowed { // each absent letter costs a slip, and this is far cheaper
			continue
		}
		n, ok := known[key]
		if !ok {
			n = slips(typed, []rune(key))
			known[key] = n
		}
		if n <= allowed {
			bySlips[n] = append(bySlips[n], name)
		}
	}
	return slices.Concat(bySlips[:]...)
}

// beginning returns the first n characters of text.
func beginning(text string, n int) string {
	for at := range text {
		n--
		if n < 0 {
			return text[:at]
		}
	}
	return text
}

// slips counts the letters that must be added, dropped, changed or swapped with the next to make typed begin name.
func slips(typed, name []rune) int {
	// Each row holds the slips from so much of typed to each beginning of name.
	width := len(name) + 1
	rows := make([]int, 3*width)
	older, last, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range last {
		last[j] = j
	}
	for i, t := range typed {
		row[0] = i + 1
		for j, n := range name {
			row[j+1] = min(last[j], last[j+1], row[j]) + 1
			if t == n {
				row[j+1] = last[j]
			} else if i > 0 && j > 0 && t == name[j-1] && n == typed[i-1] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		older, last, row = last, row, older
	}
	return slices.Min(last)
}

// letterSet has a bit for each character in a text, modulo 64.
type letterSet uint64

func letters(text string) letterSet {
	var set letterSet
	for _, r := range text {
		set |= 1 << (r % 64)
	}
	return set
}

func (s letterSet) lacking(other letterSet) int { return bits.OnesCount64(uint64(s &^ other)) }
