package statblock

import (
	"bytes"
	"html"
	"iter"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"gambeson/internal/names"
)

var typography = strings.NewReplacer("-\u00ad‐", "-", "\u00ad", "",
	"−", "-", "–", "-", "—", "--", "‐", "-", "⁄", "/", "’", "'")

// wholePhrases are single characters that would grow elevenfold in normal form.
var wholePhrases = strings.NewReplacer("\ufdfa", "", "\ufdfb", "")

// plainText puts text on one line, without the typesetting that copying carries along.
func plainText(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r > '~' || r < ' ' && r != '\n' }) {
		return names.Tidy(typography.Replace(norm.NFKC.String(wholePhrases.Replace(text))))
	}
	if !strings.Contains(text, "  ") && !strings.Contains(text, "\n") {
		return strings.TrimSpace(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

// plainLines drops the empty lines of text, and the spaces around the others.
func plainLines(text string) string {
	var kept []string
	for l := range strings.Lines(text) {
		l = strings.TrimSpace(l)
		if l != "" {
			kept = append(kept, l)
		}
	}
	return strings.Join(kept, "\n")
}

// line is a line of text without its markup, and what the markup said about it.
type line struct {
	text string
	// bold is the words in bold that it opens with.
	bold string
	// heading is a heading, and item an item of a list.
	heading, item bool
	// depth is how many of a Markdown quotation and Homebrewery's frames it stands in.
	depth int
}

func joinLines(lines []line, between string) string {
	return strings.Join(names.Of(lines, func(l line) string { return l.text }), between)
}

// maxLine is how many bytes of a line, or of a feature in a field, are read, markup included.
const maxLine = 2 * maxSource

var breakingTag = pattern(`(?i)^<(?:br ?/?|/?(?:p|div|tr|li|ul|h\d|section)(?:\s[^<>]*)?)>`)

// rawLines splits text where a line ends, or an HTML tag ends one. It copies no more than a line.
func rawLines(text []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		const longestTag = 300
		for start, at := 0, 0; at <= len(text); at++ {
			switch {
			case at == len(text), text[at] == '\n', text[at] == '\r':
			case text[at] != '<' || !breakingTag.Match(text[at:min(at+longestTag, len(text))]):
				continue
			}
			if raw := bytes.TrimSpace(text[start:at]); len(raw) > 0 &&
				!yield(strings.ToValidUTF8(string(raw[:min(len(raw), maxLine)]), "")) {
				return
			}
			start = at
			if at < len(text) && text[at] != '<' {
				start++
			}
		}
	}
}

// rewrite is a piece of markup, and the words that it shows. It is looked for only in text that holds its sign.
type rewrite struct {
	sign    string
	pattern lazyRegexp
	shows   string
}

var rewrites = []rewrite{
	// Obsidian's links as its plugin stores them, and the mark that lets a note link to a block.
	{"-LINK>", pattern(`<STATBLOCK-\w+-LINK>(?:[^<>|]*\|)?([^<>]*)<STATBLOCK-\w+-LINK>`), "$1"},
	{"^", pattern(`^\^[\w-]+$`), ""},
	{"<", pattern(`(?i)^<h\d\b[^<>]*>`), "# "},
	{"<", pattern(`(?i)^<li\b[^<>]*>`), "- "},
	{"<", pattern(`(?i)</?(?:b|strong)\b[^<>]*>`), "** "},
	{"<", pattern(`</?[a-zA-Z][^<>]*>|<!--.*?-->`), " "},
	// Obsidian's dice roller, which shows its text, or else is followed by its formula in brackets.
	{"dice:", pattern("`?dice: ?[^|`]{1,40}(?:\\|\\w+)*\\|text\\(([^()]*)\\)`?"), "$1"},
	{"dice:", pattern("`?dice: ?1?d20[^|`(]{0,10}(?:\\|\\w+)*`? ?\\(`?([+-][^()`]*)`?\\)"), "$1"},
	{"dice:", pattern("`?dice: ?[-+\\dd ]{1,40}(?:\\|\\w+)*`? ?\\("), "("},
	{"dice:", pattern(`dice: ?(\d*d\d[-+\dd ]*)(?:\|\w+)*`), "$1"},
	{"[[", pattern(`!?\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]`), "$1"},
	{"](", pattern(`!\[[^\[\]]*\]\([^()]*\)|\]\((?:[^()]|\([^()]*\))*\)`), ""},
	{"{{", pattern(`\{\{[\w,:#.-]*`), " "},
	{`\`, pattern(`(?i)\\(?:page|column)\w*`), " "},
	{"*", pattern(`(\d ?)\*( ?\d)`), "${1}x$2"},
	// A badge that D&D Beyond puts after a name.
	{"reflect", pattern(`(?i)legacy\s+this doesn.t reflect[^.]*\.\s+learn more`), ""},
	{"REFLECT", pattern(`LEGACY\s+THIS DOESN.T REFLECT[^.]*\.\s+LEARN MORE`), ""},
}

var (
	linePrefix = pattern(`^[>\s]*([-*+] +|[•▪◦] ?)?`)
	// restOfSum looks like an item of a list, and is the end of "(2d6 + 3)" wrapped before its sign.
	restOfSum = pattern(`^[-+] +\d+(?:d\d+)?(?:\)| ?[-+(]| [a-z]+ damage|$)`)
	boldStart = pattern(`^[*_]? ?(?:\*\*|__)[*_ ]*([^*_]+)[*_]`)
	emphasis  = strings.NewReplacer("*", "", "_", "", "[", "", "]", "", "`", "", `\`, "", "}}", " ", "::", " ",
		"|", " ")
)

// stripMarkup reads a line of Markdown, Homebrewery or HTML as the text that it shows. It reports
// whether that has a letter or a digit.
func stripMarkup(raw string) (line, bool) {
	if l, isPlain := unmarked(raw); isPlain {
		return l, true
	}
	raw = untag(strings.ReplaceAll(raw, "\u00a0", " ")) // before the markup is read, whose spaces count too
	for _, r := range rewrites {
		if strings.Contains(raw, r.sign) {
			raw = r.pattern.ReplaceAllString(raw, r.shows)
		}
	}
	raw = html.UnescapeString(raw)
	prefix := linePrefix.FindStringSubmatch(raw)
	if prefix[1] != "" && restOfSum.MatchString(raw[len(prefix[0])-len(prefix[1]):]) {
		prefix[0], prefix[1] = strings.TrimSuffix(prefix[0], prefix[1]), ""
	}
	raw = strings.TrimSpace(raw[len(prefix[0]):])
	words := strings.TrimLeft(raw, "#")
	l := line{text: withoutEmphasis(words), heading: words != raw, item: prefix[1] != ""}
	if m := boldStart.FindStringSubmatch(raw); m != nil && strings.HasPrefix(l.text, withoutEmphasis(m[1])) {
		l.bold = withoutEmphasis(m[1])
	}
	return l, strings.ContainsFunc(l.text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// unmarked spares most lines the search for markup: they open with a letter or a digit, and have none of its signs.
func unmarked(raw string) (line, bool) {
	opens := raw != "" && raw[0] <= unicode.MaxASCII &&
		(unicode.IsLetter(rune(raw[0])) || unicode.IsDigit(rune(raw[0])))
	if !opens || strings.ContainsAny(raw, "<&{[*_\\") || strings.Contains(raw, "dice:") ||
		strings.Contains(strings.ToLower(raw), "reflect") {
		return line{}, false
	}
	return line{text: withoutEmphasis(raw)}, true
}

func withoutEmphasis(text string) string {
	if strings.ContainsAny(text, "*_[]`\\}|") || strings.Contains(text, "::") {
		text = emphasis.Replace(text)
	}
	text = plainText(text) + " "
	for _, stop := range []string{" ,", " . ", " : ", "( ", " )"} { // where a tag stood
		text = strings.ReplaceAll(text, stop, strings.Replace(stop, " ", "", 1))
	}
	return strings.TrimSpace(text)
}

// linesOf returns the paragraphs of a field.
func (b *block) linesOf(text string) []line {
	if len(text) > maxLine {
		text = text[:maxLine]
		b.leaveOut("the end of a paragraph of more than %d characters", maxLine)
	}
	const most = 200
	var lines []line
	for raw := range rawLines([]byte(text)) {
		if len(lines) == most {
			b.leaveOut("the end of a trait or action of more than %d paragraphs", most)
			break
		}
		if l, ok := stripMarkup(raw); ok {
			lines = append(lines, l)
		}
	}
	return lines
}

// oneLine returns the words that a short field shows.
func oneLine(text string) string {
	if text == "" {
		return ""
	}
	l, _ := stripMarkup(plainText(names.Clip(text[:min(len(text), maxLine)], 10*maxStatLine)))
	return names.Clip(l.text, maxStatLine)
}

var brokenWord = pattern(`\pL-\n\pL`)

// rejoin puts wrapped lines back together, and mends words that were hyphenated across them.
func rejoin(wrapped []string) string {
	text := strings.Join(wrapped, "\n")
	if strings.Contains(text, "-\n") {
		text = brokenWord.ReplaceAllStringFunc(text, func(s string) string { return strings.Replace(s, "-\n", "", 1) })
	}
	return strings.TrimSpace(strings.ReplaceAll(text, "\n", " "))
}
