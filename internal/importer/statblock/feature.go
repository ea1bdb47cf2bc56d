package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/names"
)

// section is the heading that a feature stands under.
type section int

const (
	traitSection section = iota
	actionSection
	bonusSection
	reactionSection
	legendarySection
	mythicSection
	lairSection
)

var sectionHeadings = []string{
	"Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions", "Mythic Actions", "Lair Actions",
}

// feature is a named paragraph: a trait, or any kind of action.
type feature struct {
	section section
	name    string
	usage   usage
	// text has a line for each paragraph, and for each list of spells.
	text string
	// options are the choices that it offers, such as a metallic dragon's breaths. They share its usage.
	options []feature
}

// The limits on one block's features.
const (
	maxFeatures = 80
	maxTitle    = 120
)

// add adds a feature from a format's fields, with any markup still in them.
func (b *block) add(s section, title, text string) {
	if last := len(b.features) - 1; last >= 0 && b.features[last].section == s && isSentence(title) {
		title, text = "", strings.TrimRight(title, ". ")+". "+text
	}
	if len(b.features) < maxFeatures {
		b.addParagraphs(s, oneLine(title), b.linesOf(text))
	} else {
		b.leaveOut("traits and actions after the first %d", maxFeatures)
	}
}

// isSentence tells a later paragraph's first sentence, which a scraper took for a name, from a name.
func isSentence(title string) bool {
	const longestName = 8
	name := withoutUsage(title)
	return strings.Count(name, " ") >= longestName && !inTitleCase(name) && name != strings.ToUpper(name)
}

// addParagraphs adds a feature, unless it is a count of legendary actions, or a list of the spellcasting before it.
func (b *block) addParagraphs(s section, title string, paragraphs []line) {
	switch label := strings.TrimRight(title, ".:") + ":"; {
	case title == "" && paragraphs == nil:
	case s == legendarySection && b.readLegendaryUses(title+" "+joinLines(paragraphs, " ")):
	case b.endsInSpellcasting(s) && spellList.MatchString(label):
		b.features[len(b.features)-1].append(label + " " + joinLines(paragraphs, " "))
	default:
		b.addFeature(s, title, paragraphs)
	}
}

// addFeature makes named paragraphs the feature's options if it makes no roll of its own, and otherwise
// features in their own right if they are attacks.
func (b *block) addFeature(s section, title string, paragraphs []line) {
	f := newFeature(s, title, "")
	for i, p := range paragraphs {
		name, rest, named := "", "", false
		if (i > 0 || f.name == "") && !f.isSpellcasting() {
			name, rest, named = splitFeature(p)
			named = named && (rest != "" || i+1 < len(paragraphs) && !p.item)
		}
		switch last := len(f.options) - 1; {
		case named && f.name != "" && !makesRoll(f.text) && last < maxFeatures:
			f.options = append(f.options, newFeature(s, name, rest))
		case named && (f.name == "" || opensAttack(rest)):
			b.keep(f)
			f = newFeature(s, name, rest)
		case s == lairSection && p.item:
			b.keep(f)
			f = newFeature(s, fmt.Sprintf("Lair Action %d", len(b.in(s))+1), p.text)
		case last >= 0:
			f.options[last].append(p.text)
		default:
			f.append(p.text)
		}
	}
	b.keep(f)
}

func (b *block) endsInSpellcasting(s section) bool {
	last := len(b.features) - 1
	return last >= 0 && b.features[last].section == s && b.features[last].isSpellcasting()
}

func newFeature(s section, title, text string) feature {
	f := feature{section: s}
	f.name, f.usage = parseTitle(names.Clip(title, maxTitle))
	if s == legendarySection || s == mythicSection {
		f.usage.takeBareCost()
	}
	f.append(text)
	return f
}

// append adds a paragraph. The first may open with the usage, where that has strayed past the name's full stop.
func (f *feature) append(paragraph string) {
	if inside, rest, closed := strings.Cut(paragraph, ")"); f.text == "" && closed && strings.HasPrefix(inside, "(") {
		if len(inside) < maxTitle && parseUsage(inside).limited() {
			f.usage, paragraph = parseUsage(f.usage.String()+inside), strings.TrimLeft(rest, ".: ")
		}
	}
	if len(f.text) <= maxSource {
		f.text = strings.TrimSpace(f.text + "\n" + paragraph)
	}
}

// keep adds f to the block. Words with no name go on from the feature before, or else introduce their section.
func (b *block) keep(f feature) {
	last := len(b.features) - 1
	switch {
	case f.name == "" && f.text == "":
		return
	case f.name == "" && last >= 0 && b.features[last].section == f.section:
		b.features[last].append(f.text)
		return
	case f.name == "" && !makesRoll(f.text):
		return
	case last+1 >= maxFeatures:
		b.leaveOut("traits and actions after the first %d", maxFeatures)
		return
	}
	f.name = cmp.Or(f.name, strings.TrimSuffix(sectionHeadings[f.section], "s"))
	b.features = append(b.features, f)
}

var legendaryUses = pattern(`(?i)\btakes? (?:up to )?(\w+) legendary action|legendary action uses\W+(\d+)`)

// readLegendaryUses reports whether text is the paragraph that says how many legendary actions there are.
func (b *block) readLegendaryUses(text string) bool {
	m := legendaryUses.FindStringSubmatch(names.Clip(text, 150))
	if m == nil || len(b.in(legendarySection)) > 0 {
		return false
	}
	n, ok := countIn(m[1] + m[2])
	if ok {
		b.legendaryActions, b.legendaryInLair = n, usesInLair(names.Clip(text, 150))
	}
	return ok
}

// in returns the features of one section.
func (b *block) in(s section) []feature {
	var found []feature
	for _, f := range b.features {
		if f.section == s {
			found = append(found, f)
		}
	}
	return found
}

const spellLabel = `(?:cantrips?(?: ?\([^()]*\))?|at[ -]will|constant|rituals?|` +
	`\d+ ?/ ?(?:day|(?:short |long )?rest|week)(?: each)?|` +
	`(?:\dst-)?\d(?:st|nd|rd|th)[ -]level(?: ?\([^()]*\))?) ?:`

var (
	spellList      = pattern(`(?i)^` + spellLabel)
	runOnSpellList = pattern(`(?i)[ ,;]*\b(` + spellLabel + `) ?`)
	offersChoice   = pattern(`(?i)(one|two|three|either|any) of (the following|these)|:$`)
	rollWords      = pattern(`\bdc ?\d|\d to hit|attack(?: roll)? ?: ?[+-]? ?\d`)
)

// makesRoll reports whether text has an attack roll or a DC.
func makesRoll(text string) bool {
	lower := strings.ToLower(text)
	for _, sign := range []string{" to hit", "dc", "attack"} {
		if at := strings.Index(lower, sign); at >= 0 && rollWords.MatchString(lower[max(0, at-1):]) {
			return true
		}
	}
	return false
}

func (f feature) isSpellcasting() bool {
	name := strings.ToLower(f.name)
	return strings.Contains(name, "spellcast") || name == "innate" || name == "spells" || name == "pact magic"
}

func (f feature) isMultiattack() bool {
	return strings.HasPrefix(strings.Join(lettersOf(f.name), ""), "multiattack")
}

func (b *block) finishFeatures() {
	slices.SortStableFunc(b.features, func(x, y feature) int { return cmp.Compare(x.section, y.section) })
	for i := 0; i < len(b.features); i++ {
		f := &b.features[i]
		switch {
		case f.isSpellcasting():
			f.text = plainLines(runOnSpellList.ReplaceAllString(f.text, "\n$1 "))
		case f.isMultiattack():
			f.name = "Multiattack"
		case f.options == nil && f.section != traitSection && f.section != lairSection:
			f.options = optionsAfter(*f, b.features[i+1:])
			b.features = slices.Delete(b.features, i+1, i+1+len(f.options))
		}
	}
	if len(b.in(legendarySection)) == 0 {
		b.legendaryActions = 0
	} else if b.legendaryActions <= 0 {
		b.legendaryActions = 3
	}
}

// optionsAfter returns the features that follow f and are the choices that it announces. They have no
// usage of their own, and either each shares a word with its name, or each is a saving throw.
func optionsAfter(f feature, following []feature) []feature {
	const longestAnnouncement = 400
	announces := len(f.text) < longestAnnouncement &&
		(strings.Contains(strings.ToLower(f.text), " of the") || strings.HasSuffix(f.text, ":"))
	if !announces || len(following) == 0 || !offersChoice.MatchString(f.text) || makesRoll(f.text) {
		return nil
	}
	belongs := func(next feature) bool {
		return slices.ContainsFunc(stems(next.name), func(word string) bool {
			return slices.Contains(stems(f.name), word)
		})
	}
	if !belongs(following[0]) {
		belongs = func(next feature) bool { return makesRoll(next.text) && !opensAttack(next.text) }
	}
	var options []feature
	for _, next := range following {
		if next.section != f.section || next.usage.limited() || next.options != nil || next.isSpellcasting() ||
			!belongs(next) {
			break
		}
		options = append(options, next)
	}
	return options
}
