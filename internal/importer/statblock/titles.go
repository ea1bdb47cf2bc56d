package statblock

import (
	"slices"
	"strings"
	"unicode"
)

const (
	nameWords   = `(?:\+\d )?\pL[\pL'/+\d&-]*(?:,? [\pL'/+\d&-]+){0,6}(?: ?\([^()]{1,80}\)){0,2}`
	attackLabel = `(?:melee|ranged)(?: or (?:melee|ranged))?(?: \w+)? (?:attack|damage)\b`
)

var (
	// featureStart is a name, which may have a colon in it, and the stop after it.
	featureStart = pattern(`^(` + nameWords + `) ?([.:!?])( |\pL{3}|$)`)
	numbering    = pattern(`^\d{1,2}(?:-\d{1,2})?[.:)] ?`)
	// shortAttack is an attack as a GM's notes have it, with no stop after its name.
	shortAttack = pattern(`(?i)^(\pL[\pL' -]{0,30}?(?: \([^()]*\))?)[, -]+` +
		`(?:[+-]\d+ to hit|` + attackLabel + `(?: roll)? ?: ?[+-])`)
	attackOpening = pattern(`(?i)^(?:` + attackLabel + `|(?:melee |ranged )?[+-] ?\d+ to hit|melee[:,]|ranged[:,])`)
	rollOpening   = pattern(`(?i)^` + attackLabel + `(?: roll)? ?[:.] ?[+-]? ?\d`)
	// innerLabel is what stands before a colon within a feature.
	innerLabel = pattern(`(?i)^(?:hit|miss|hit or miss|trigger|response|effect|at higher levels|` +
		`legendary action uses|` +
		`or|melee|ranged|melee or|(?:\w+ )?(?:failure|success)(?: or success| by \d.*)?|\w+ sav(?:e|ing throw)|` +
		`(?:weapon |spell )?attack(?: roll)?|` + attackLabel + `(?: roll)?)$`)
	// proseWords begin sentences and wrapped lines, but seldom a feature's name.
	proseWords = strings.Fields("the it its if a an each on one when while until this that in at any for ft they he " +
		"she otherwise melee ranged weapon spell attack and or to of cantrips legendary strength dexterity " +
		"constitution intelligence wisdom charisma")
	verbs = strings.Fields(
		"is are has have can can't cannot must takes makes uses ends lasts dies gains regains does doesn't isn't")
	minorWords = strings.Fields("a an and of the or to in on from with for by at into")
	// certainFeature is a line that begins a feature, even after one that ends without a full stop.
	certainFeature = pattern(`(?i)^(multi-?attack|parry|\w+ weapons|incorporeal movement|(innate )?spellcasting)[.:]|` +
		`^[^.]*\((recharge|costs|\d/day)`)
)

func opensAttack(text string) bool { return attackOpening.MatchString(text) }

// splitFeature splits "Bite. Melee Weapon Attack…" into its name and its text. It goes by bold type,
// or else by a name being short and not reading as a sentence does, in whatever case it is written.
func splitFeature(l line) (name, rest string, ok bool) {
	text := numbering.ReplaceAllString(l.text, "")
	if spellList.MatchString(text) || rollOpening.MatchString(text) {
		return "", "", false
	}
	name = numbering.ReplaceAllString(l.bold, "")
	if isBoldName(name) && strings.HasPrefix(text, name) {
		return name, strings.TrimLeft(text[len(name):], ".:- "), true
	}
	if m := shortAttack.FindStringSubmatch(text); m != nil && !innerLabel.MatchString(m[1]) && readsAsName(m[1]) {
		return m[1], strings.TrimLeft(text[len(m[1]):], ", -"), true
	}
	name, stop, rest := cutName(text)
	if stop == ":" && !innerLabel.MatchString(name) && !isMultiattack(name) { // "Variant: Hatpin."
		second, stop, after := cutName(rest)
		if stop != "" && stop != ":" && !innerLabel.MatchString(second) &&
			(opensAttack(after) || after != "" && inTitleCase(second)) {
			name, rest = name+": "+second, after
		}
	}
	if innerLabel.MatchString(name) { // unless the attack is called "Melee Attack"
		return name, rest, rollOpening.MatchString(rest)
	}
	return name, rest, name != "" && (opensAttack(rest) || readsAsName(name))
}

func cutName(text string) (name, stop, rest string) {
	at := featureStart.FindStringSubmatchIndex(text)
	if at == nil {
		return "", "", ""
	}
	return text[:at[3]], text[at[4]:at[5]], strings.TrimSpace(text[at[5]:])
}

func isBoldName(bold string) bool {
	name := strings.TrimRight(bold, ".: ")
	return name != "" && len(name) <= maxTitle && unicode.IsLetter([]rune(strings.TrimLeft(name, "+123( ") + ".")[0]) &&
		!innerLabel.MatchString(name) && !strings.Contains(strings.ToLower(name), ". melee") &&
		!strings.Contains(strings.ToLower(name), ". ranged") &&
		!diceFormula.MatchString(name) && !makesRoll(name)
}

func readsAsName(title string) bool {
	name, usage := parseTitle(title)
	words := strings.Fields(strings.ToLower(name))
	switch {
	case len(words) == 0:
		return false
	case usage.limited(), len(words) > 1 && inTitleCase(name):
		return true
	}
	const longest = 5
	isVerb := func(word string) bool { return slices.Contains(verbs, word) }
	return len(words) <= longest && !slices.Contains(proseWords, words[0]) &&
		!slices.ContainsFunc(words, isVerb) && !strings.Contains(name, ",")
}

func inTitleCase(title string) bool {
	name := withoutUsage(title)
	for i, word := range strings.Fields(name) {
		if unicode.IsLower([]rune(word)[0]) && (i == 0 || !slices.Contains(minorWords, word)) {
			return false
		}
	}
	return name != strings.ToUpper(name)
}
