package statblock

import (
	"slices"
	"strings"
	"unicode"
)

var sectionLine = pattern(`(?i)^(?:(?:special )?(traits|abilities|features)|` +
	`(bonus|legendary|mythic|lair|villain) actions?|` +
	`(actions?|attacks|reactions?|utility spells)|regional effects|description)(?: \([^()]*\))?:?$`)

// sectionOf returns the section that a heading opens. What follows "Description" or "Regional Effects" is in none.
func sectionOf(l line) (s section, isHeading, within bool) {
	const longest = 60
	if len(l.text) > longest {
		return 0, false, false
	}
	m := sectionLine.FindStringSubmatch(strings.ToLower(l.text))
	switch {
	case m == nil, m[0] == "attacks" && !l.heading && l.bold == "": // the end of a list of resistances
		return 0, false, false
	case m[1] != "":
		return traitSection, true, true
	case m[2] == "villain":
		return legendarySection, true, true
	case strings.HasPrefix(m[3], "reaction"):
		return reactionSection, true, true
	case m[3] != "":
		return actionSection, true, true
	}
	i := slices.IndexFunc(sectionHeadings, func(h string) bool {
		return m[2] != "" && strings.HasPrefix(strings.ToLower(h), m[2])
	})
	return section(max(i, 0)), true, i >= 0
}

// withoutProse drops what follows a block: all that is outside its quotation or frame and, once it has actions,
// all under a heading that is no part of a stat block. A section that it has not had yet takes it up again.
func withoutProse(lines []line) []line {
	var kept []line
	var seen []section
	ended, depth := false, 0
	for i, l := range lines {
		s, isHeading, opens := sectionOf(l)
		kind, _ := fieldOf(l)
		next := lines[min(i+1, len(lines)-1)]
		switch {
		case kind == acField && seen == nil && !ended:
			depth = l.depth
		case opens && !slices.Contains(seen, s):
			ended, depth, seen = false, l.depth, append(seen, s)
		case l.depth < depth, l.heading && seen != nil && !opens && (isHeading || !standsAlone(l, next, false)):
			ended = true
		}
		if !ended {
			kept = append(kept, l)
		}
	}
	return kept
}

// readBody reads the fields, which may wrap, and the features. A heading that is no part of a stat block
// ends them, until one that is.
func (b *block) readBody(lines []line) {
	lines = splitAtAttacks(b.takeFields(b.takeScores(withoutProse(lines))))
	g, within := featureReader{block: b}, true
	for i, l := range lines {
		var next line
		if i+1 < len(lines) {
			next = lines[i+1]
		}
		s, isHeading, opens := sectionOf(l)
		switch {
		case isHeading && (!g.open || l.heading || inTitleCase(l.text) || strings.Contains(l.text, " ") ||
			strings.EqualFold(l.text, "actions")):
			g.flush()
			g.section, within = s, opens
			if m := bracketed.FindStringSubmatch(l.text); m != nil && s == legendarySection {
				b.legendaryActions = max(0, scalar(m[1]).Int())
			}
		case l.heading && !standsAlone(l, next, false):
			within = false
		case within:
			g.take(l, next)
		}
	}
	g.flush()
}

// featureReader collects the lines of one feature after another.
type featureReader struct {
	*block
	section section
	title   string
	// paragraphs are finished, and wrapped are the lines of the one in hand, which first began.
	paragraphs []line
	wrapped    []string
	first      line
	// open is whether the latest line stopped short of its sentence's end.
	open bool
}

func (g *featureReader) endParagraph() {
	g.first.text = rejoin(g.wrapped)
	if g.first.text != "" {
		g.paragraphs = append(g.paragraphs, g.first)
	}
	g.wrapped, g.first = nil, line{}
}

func (g *featureReader) flush() {
	g.endParagraph()
	g.addParagraphs(g.section, g.title, g.paragraphs)
	g.title, g.paragraphs, g.open = "", nil, false
}

// longestWrapped is the length past which a line is a whole paragraph, and not one cut to fit a column.
const longestWrapped = 110

// take adds a line, given the one after it.
func (g *featureReader) take(l, next line) {
	name, rest, named := splitFeature(l)
	switch {
	case named && g.isListedOption(l, rest):
		g.startParagraph(l)
	case named && g.startsFeature(l, name, rest):
		g.flush()
		g.title, g.wrapped = name, []string{rest}
	case standsAlone(l, next, g.open):
		g.flush()
		g.title = l.text
		return
	case l.item || spellList.MatchString(l.text) || g.isFootnote(l):
		g.startParagraph(l)
	default:
		g.wrapped = append(g.wrapped, l.text)
	}
	g.open = !strings.ContainsAny(lastOf(strings.TrimRight(l.text, `)"”`)), ".:!?") && len(l.text) <= longestWrapped
}

func (g *featureReader) startParagraph(l line) {
	g.endParagraph()
	g.wrapped, g.first = []string{l.text}, l
}

// isFootnote reports whether a line is a sentence after a list of spells, and not more of the list.
func (g *featureReader) isFootnote(l line) bool {
	return len(g.wrapped) > 0 && spellList.MatchString(g.wrapped[0]) && !inTitleCase(l.text) &&
		footnote.MatchString(lastOf(g.wrapped[len(g.wrapped)-1])+"\n"+l.text)
}

// isListedOption reports whether a named line is an item in the list that the feature in hand offers.
func (g *featureReader) isListedOption(l line, rest string) bool {
	if !l.item || g.title == "" || opensAttack(rest) {
		return false
	}
	return g.first.item || offersChoice.MatchString(rejoin(g.wrapped))
}

// startsFeature reports whether a line that opens with what could be a name does begin a feature here.
func (g *featureReader) startsFeature(l line, name, rest string) bool {
	midSentence := unicode.IsLower([]rune(l.text)[0]) && inTitleCase(g.title) // as after "20 ft."
	inSpellList := len(g.wrapped) > 0 && spellList.MatchString(g.wrapped[0])
	switch {
	case l.bold != "", opensAttack(rest) && (!g.open || readsAsName(name)):
		return true
	case midSentence, g.section == lairSection && l.item && rest == "":
		return false
	}
	return !g.open || certainFeature.MatchString(l.text) || inSpellList && rest != ""
}

func lastOf(text string) string { return text[max(0, len(text)-1):] }

// standsAlone reports whether l is a feature's name on a line of its own, with no stop after it.
func standsAlone(l, next line, open bool) bool {
	name, _, rest := cutName(l.text + ".")
	if name == "" || rest != "" || innerLabel.MatchString(name) || !readsAsName(name) {
		return false
	}
	_, usage := parseTitle(name)
	if opensAttack(next.text) || usage.limited() || isMultiattack(name) {
		return true
	}
	_, _, nextIsNamed := splitFeature(next)
	opensSentence := !nextIsNamed && next.text != "" && unicode.IsUpper([]rune(next.text)[0])
	return !open && opensSentence && inTitleCase(name) && (!l.heading || makesRoll(next.text))
}

// runOnAttack is an attack that follows another feature on the same line.
var runOnAttack = pattern(`\. ((?:\p{Lu}[\pL'-]* ?){1,4}(?:\([^()]*\))?\. (?i:` + attackLabel + `))`)

// splitAtAttacks gives each attack a line of its own, and puts together a name that is wrapped within its brackets.
func splitAtAttacks(lines []line) []line {
	var mended []line
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		if i+1 < len(lines) && strings.Count(l.text, "(") > strings.Count(l.text, ")") &&
			!strings.Contains(l.text, ". ") {
			joined := line{text: rejoin([]string{l.text, lines[i+1].text})}
			if name, _, _ := cutName(joined.text); len(name) > len(l.text) {
				l = joined
				i++
			}
		}
		for strings.Contains(l.text, "ttack") {
			at := runOnAttack.FindStringSubmatchIndex(l.text)
			if at == nil || at[0] < len("Multiattack") {
				break
			}
			before := l
			before.text, l = l.text[:at[0]+1], line{text: l.text[at[2]:]}
			mended = append(mended, before)
		}
		mended = append(mended, l)
	}
	return mended
}
