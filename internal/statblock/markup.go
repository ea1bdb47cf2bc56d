package statblock

import (
	"html"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gambeson/internal/names"
)

var typography = strings.NewReplacer("-\u00ad‐", "-", "\u00ad", "", "−", "-", "–", "-", "—", "--", "‐", "-", "⁄", "/", "’", "'")

// plain puts text on one line, without the typesetting that copying carries along.
func plain(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return names.Tidy(typography.Replace(norm.NFKC.String(text)))
	}
	return strings.Join(strings.Fields(text), " ")
}

// line is a line of text without its markup, and what the markup said about it.
type line struct {
	text string
	// heading is a Markdown heading, and bold a line that opens in bold.
	heading, bold bool
}

var (
	// The last is a badge that D&D Beyond puts after a name.
	lineBreak  = regexp.MustCompile(`(?i)\r\n?|<br ?/?>|</(p|div|tr|li|h\d)>|legacy\s+this doesn.t reflect[^.]*\.\s+learn more`)
	markup     = regexp.MustCompile(`</?[a-zA-Z][^<>]*>|\{\{[\w,:#.-]*|\}\}|::|\||\\(?i:page|column)\w*|\]\([^()]*\)`)
	linePrefix = regexp.MustCompile(`^[>\s]*([-*+•] +)?`)
	emphasis   = strings.NewReplacer("*", "", "_", "", "[", "", "]", "", "`", "", `\`, "")
)

// stripMarkup reads Markdown, Homebrewery and HTML as the text that they show. Lines with no
// letter or digit in them, blank ones included, are dropped.
func stripMarkup(text string) []line {
	var lines []line
	text = strings.ReplaceAll(text, "\u00a0", " ") // before the markup is read, whose spaces count too
	for raw := range strings.SplitSeq(lineBreak.ReplaceAllString(text, "\n"), "\n") {
		raw = linePrefix.ReplaceAllString(html.UnescapeString(markup.ReplaceAllString(raw, " ")), "")
		l := line{
			text:    plain(emphasis.Replace(strings.TrimLeft(raw, "#"))),
			heading: strings.HasPrefix(raw, "#"),
			bold:    strings.HasPrefix(raw, "**") || strings.HasPrefix(raw, "__") || strings.HasPrefix(raw, "_**"),
		}
		if strings.ContainsFunc(l.text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
			lines = append(lines, l)
		}
	}
	return lines
}

var brokenWord = regexp.MustCompile(`\pL-\n\pL`)

// rejoin puts wrapped lines back together, and mends words that were hyphenated across them.
func rejoin(wrapped []string) string {
	text := brokenWord.ReplaceAllStringFunc(strings.Join(wrapped, "\n"), func(s string) string { return strings.Replace(s, "-\n", "", 1) })
	return strings.TrimSpace(strings.ReplaceAll(text, "\n", " "))
}
