// Package names compares the names that people type with the names on record.
package names

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"gambeson/internal/refusal"
)

// MaxLength is the longest name in characters. With a group's number after it, a name still
// fits one of Discord's 100-character choices.
const MaxLength = 80

const zeroWidthJoiner = '\u200d' // holds emoji sequences together, so it stays

// Tidy puts text on one line with single spaces and no control or format characters. Stored names
// are checked against it and filed under Fold, so neither may ever remove more than it does.
func Tidy(text string) string {
	if isPlain(text) {
		return text
	}
	text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == zeroWidthJoiner || !unicode.In(r, unicode.Cc, unicode.Cf) {
			return r
		}
		return -1
	}, text)
	return strings.Join(strings.Fields(norm.NFC.String(text)), " ")
}

// blanks are drawn as empty space, though Unicode files them as letters, symbols or marks: the Hangul
// fillers, the empty Braille cell, the object placeholder, and the blanks of hieroglyphs, Khitan and music.
const blanks = "\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159"

// visible is Tidy without any character that is blank or that Unicode says to ignore. A joiner or a
// variation selector stays where it can shape something: after an emoji, a digit or another script.
func visible(text string) string {
	shapeable := false
	return Tidy(strings.Map(func(r rune) rune {
		switch {
		case r == zeroWidthJoiner || unicode.Is(unicode.Variation_Selector, r):
			if shapeable {
				return r
			}
			return -1
		case strings.ContainsRune(blanks, r):
			r = ' '
		case unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r):
			return -1
		}
		shapeable = r > unicode.MaxASCII && !unicode.Is(unicode.Latin, r) || strings.ContainsRune("#*0123456789", r)
		return r
	}, Tidy(text)))
}

// Clean returns a new name as it should be stored, or refuses it.
func Clean(typed string) (string, error) {
	name := visible(typed)
	if !strings.ContainsFunc(Fold(name), func(r rune) bool { return r != ' ' && !unicode.IsMark(r) }) {
		return "", refusal.Newf("A name cannot be blank. Type at least one letter.")
	}
	if strings.ContainsRune(name, utf8.RuneError) {
		return "", refusal.Newf("A letter of “%s” was lost on its way here. Type the name again or, if it comes "+
			"from a file, save that as UTF-8.", Clip(name, MaxLength))
	}
	if n := utf8.RuneCountInString(name); n > MaxLength {
		return "", refusal.Newf("That name has %d characters and the limit is %d. Shorten it.", n, MaxLength)
	}
	return name, nil
}

// Fold returns the key under which two spellings are one name: case, accents and extra spaces are gone.
func Fold(name string) string {
	if isPlain(name) {
		return strings.ToLower(name)
	}
	return Tidy(strings.Map(func(r rune) rune {
		switch {
		case r >= '\u0300' && r <= '\u036f', r == zeroWidthJoiner: // other scripts' marks are letters, not accents
			return -1
		case r == '’':
			return '\''
		}
		return r
	}, cases.Fold().String(norm.NFKD.String(name))))
}

// isPlain reports whether name is printable ASCII with single spaces inside it.
func isPlain(name string) bool {
	previous := byte(' ')
	for i := range len(name) {
		b := name[i]
		if b < ' ' || b > '~' || b == ' ' && previous == ' ' {
			return false
		}
		previous = b
	}
	return previous != ' '
}

// Same reports whether two spellings are one name.
func Same(a, b string) bool { return Fold(a) == Fold(b) }

// Group splits "Goblin 3" into "Goblin" and 3. A name without a number is its own group, numbered 0.
func Group(name string) (group string, number int) {
	if i := strings.LastIndexByte(name, ' '); i > 0 {
		if n, err := strconv.ParseUint(name[i+1:], 10, 16); err == nil && n > 0 {
			return name[:i], int(n)
		}
	}
	return name, 0
}

// Title capitalises each word of a name that has only one case, and leaves any other as it was written.
func Title(name string) string {
	if name != strings.ToLower(name) && name != strings.ToUpper(name) {
		return name
	}
	words := strings.Fields(strings.ToLower(name))
	for i, word := range words {
		if i > 0 && (word == "of" || word == "the") {
			continue
		}
		if at := strings.IndexFunc(word, unicode.IsLetter); at >= 0 {
			first, size := utf8.DecodeRuneInString(word[at:])
			words[i] = word[:at] + string(unicode.ToTitle(first)) + word[at+size:]
		}
	}
	return strings.Join(words, " ")
}

// Capital returns text with its first letter in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Clip shortens text to at most limit characters, ending in an ellipsis if it had to.
func Clip(text string, limit int) string {
	if len(text) <= limit || utf8.RuneCountInString(text) <= limit {
		return text
	}
	return string([]rune(text)[:limit-1]) + "…"
}

// Of returns the name of each item.
func Of[T any](items []T, name func(T) string) []string {
	out := make([]string, len(items))
	for i, item := range items {
		out[i] = name(item)
	}
	return out
}

// Strings returns an enum's values as plain strings.
func Strings[T ~string](values []T) []string {
	return Of(values, func(v T) string { return string(v) })
}
