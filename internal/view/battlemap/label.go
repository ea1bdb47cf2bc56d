package battlemap

import (
	"strconv"
	"strings"
	"unicode"

	"gambeson/internal/names"
)

// label gives each token a short label of its own: "G2" for Goblin 2, or "Go2" if there is a Ghoul too.
func label(tokens []Token) {
	kinds := map[string]string{} // the first kind of creature to have each initial
	shared := map[string]bool{}
	for _, t := range tokens {
		kind, number := names.Group(t.Name)
		initial := abbreviate(kind, 1, t.Foe)
		if number > 0 && kinds[initial] == "" {
			kinds[initial] = kind
		}
		shared[initial] = shared[initial] || number > 0 && kinds[initial] != kind
	}
	taken := map[string]bool{}
	for i, t := range tokens {
		kind, number := names.Group(t.Name)
		text := abbreviate(kind, 2+min(t.Size, 4), t.Foe)
		if initial := abbreviate(kind, 1, t.Foe); number > 0 && shared[initial] {
			text = abbreviate(kind, 2, t.Foe) + strconv.Itoa(number)
		} else if number > 0 {
			text = initial + strconv.Itoa(number)
		}
		for n := 0; text == "" || taken[text]; n++ {
			text = abbreviate(kind, 2, t.Foe) + string(rune('A'+n%26)) + strings.Repeat("'", n/26)
		}
		tokens[i].Label, taken[text] = text, true
	}
}

// abbreviate returns at most so many letters for a name: the initials of a monster's, such as Goblin Boss, or else its
// start. It keeps to the scripts that the font has.
func abbreviate(name string, letters int, monster bool) string {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) && (r < '0' || r > '9')
	})
	short := []rune(strings.Join(words, ""))
	if monster && len(words) > 1 {
		short = nil
		for _, word := range words {
			short = append(short, unicode.ToUpper([]rune(word)[0]))
		}
	}
	return string(short[:min(letters, len(short))])
}
