package view

import (
	"strings"
	"unicode"

	"gambeson/internal/names"
)

// phoneWidth is the pixels that a line of an embed has on a screen 390 wide, less a margin for bold type.
const phoneWidth = 278

// width estimates the pixels that plain text takes in an embed's 14-pixel type. It errs on the wide side.
func width(text string) (pixels int) {
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case strings.ContainsRune(" iljI.,:;'!|·`", r):
			pixels += 4
		case strings.ContainsRune("ftr()/-", r):
			pixels += 6
		case strings.ContainsRune("cszvxy", r):
			pixels += 7
		case strings.ContainsRune("mwMW@…", r):
			pixels += 13
		case r >= 0x2600 && unicode.Is(unicode.So, r) || r == '▶':
			pixels += 19
		case r >= 0x2000:
			pixels += 14
		case unicode.IsUpper(r):
			pixels += 10
		default:
			pixels += 8
		}
	}
	return pixels
}

// fitName clips a name to a width, and keeps its number.
func fitName(name string, room int) string {
	fitted := name
	for limit := min(len(name), room/4); limit > 1 && width(fitted) > room; limit-- {
		fitted = shortName(name, limit)
	}
	return fitted
}

// fitList lists as many texts as fit a width, and counts the rest as "+2". The first may be clipped.
func fitList(texts []string, room int) string {
	for shown := len(texts); shown > 0; shown-- {
		if list := strings.Join(texts[:shown], ", ") + andMore(len(texts)-shown); width(list) <= room {
			return list
		}
	}
	if len(texts) == 0 {
		return ""
	}
	const fewestLetters = 5
	more := andMore(len(texts) - 1)
	for limit := min(len(texts[0]), room/4); limit >= fewestLetters; limit-- {
		if clipped := names.Clip(texts[0], limit) + more; width(clipped) <= room {
			return clipped
		}
	}
	return "+" + number(len(texts))
}

// andMore counts what a list leaves out, as " +2".
func andMore(n int) string {
	if n == 0 {
		return ""
	}
	return " +" + number(n)
}
