package dice

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"gambeson/internal/names"
)

// label reads "[bless]". It leaves "[fire]" for damageType, and refuses what may have been meant for a
// type, since that damage would otherwise go untyped in silence.
func (p *parser) label() string {
	if p.peek() != '[' {
		return ""
	}
	ahead := *p
	if ahead.damageType(new(Type)) {
		return ""
	}
	inside, _, closed := strings.Cut(p.asTyped(p.rest)[1:], "]")
	label := names.Tidy(inside)
	switch {
	case !closed:
		p.fail("A label in those dice is never closed. Add the missing `]`.")
	case label == "":
		p.fail("A label in those dice is empty. Write it like `1d4[bless]`, or leave the `[]` out.")
	default:
		p.rest = p.rest[len("[]")+len(inside):]
	}
	if p.limits == typedLimits { // what was once accepted must always be read back
		p.checkLabel(label)
	}
	return label
}

func (p *parser) checkLabel(label string) {
	words := wordsOf(label)
	for _, word := range words {
		if namesType(word) {
			p.fail("The label “%s” holds a damage type. Give the type by itself, after any label, like "+
				"`1d8[magical] %s`.", label, Type(word))
		}
		p.checkSpelling(word, len(words) == 1)
	}
}

// wordsOf returns the words of a label or a comment in lower case, without "damage".
func wordsOf(text string) []string {
	words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
	return slices.DeleteFunc(words, func(word string) bool { return word == "damage" })
}

// checkSpelling refuses a word of free text that is a damage type misspelt or cut short. Many short
// words lie close to one ("for", "forge", "first"), so those count only when they stand alone.
func (p *parser) checkSpelling(word string, alone bool) {
	if len(word) < 3 || len(word) < 6 && !alone || slices.Contains(lookalikes, word) {
		return
	}
	for _, near := range names.Suggest(word, names.Strings(Types), len(Types)) {
		sameStart := word[0] == near[0] || word[0] == near[1] && word[1] == near[0] ||
			len(word) > 4 && len(word) >= len(near)-1
		longer := len(word) > len(near)+1 // "poisoned", "fireball"
		if sameStart && !longer && word != near {
			p.fail("“%s” is not a damage type. Did you mean %s?", word, near)
		}
	}
}

// lookalikes are words of the game that lie a slip away from a damage type.
var lookalikes = []string{"aid", "con", "first", "five", "forge", "light", "piercer", "potion", "prison", "raid",
	"slasher", "slam"}

var (
	// boldWords begins a comment, though a star otherwise multiplies.
	boldWords = regexp.MustCompile(`^\*+\pL`)
	// mention is how Discord writes a user, a channel or an emoji, which begins a comment and no comparison.
	mention = regexp.MustCompile(`^<([@#:]|a:)`)
	// goesOn is one word with more dice after it, which so stands where a damage type would.
	goesOn = regexp.MustCompile(`^\pL+( damage)? *[-+,] *\d`)
	// slippedDice is a comment that was surely meant as notation: "5", "1d4", "x2", "r1", ")".
	slippedDice = regexp.MustCompile(`^(\d+(d[\d%]|$|[^\pL\d])|\(+ *\d|(x *|r[<>=]*|[<>=]+ *)\d|[)\]=/*]($|[^\pL*]))`)
	// modes must not pass as comments, for the roll would be made without them.
	modes = []string{"adv", "advantage", "dis", "disadv", "disadvantage"}
)

// comment takes all that is left as free text. from is where it starts, which may be before a damage type.
func (p *parser) comment(from string) string {
	if p.peek() == 0 {
		return ""
	}
	before := p.typed[:len(p.typed)-len(p.rest)]
	apart := strings.TrimRightFunc(before, unicode.IsSpace) != before || strings.IndexByte("#:,;", p.peek()) >= 0
	word := p.word()
	if !apart || slippedDice.MatchString(p.rest) || slices.Contains(modes, word) {
		p.failHere()
	}
	if words := wordsOf(p.rest); len(words) > 0 {
		p.checkSpelling(words[0], len(words) == 1 || goesOn.MatchString(p.rest))
	}
	p.rest = ""
	return names.Tidy(strings.TrimLeft(p.asTyped(from), " #:,;"))
}
