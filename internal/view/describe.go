package view

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// An entry is described from its keys, as the rules file has them, so the description cannot part from what is played.

//go:embed describe.txt
var describeText string

// phrasing is one section of describeText.
type phrasing struct {
	keys    []string // in the order in which they are said
	phrases map[string]string
}

var phrasings = sync.OnceValue(func() map[string]*phrasing {
	all, section := map[string]*phrasing{}, &phrasing{}
	for line := range strings.Lines(describeText) {
		line = strings.TrimSpace(line)
		keys, phrase, isPhrase := strings.Cut(line, " =")
		if strings.HasPrefix(line, "[") {
			section = &phrasing{phrases: map[string]string{}}
			all[strings.Trim(line, "[]")] = section
		} else if isPhrase && line[0] != '#' {
			for key := range strings.SplitSeq(keys, ", ") {
				section.keys, section.phrases[key] = append(section.keys, key), strings.TrimSpace(phrase)
			}
		}
	}
	return all
})

// point is a line of a description, in plain text, with the points that stand under it.
type point struct {
	text  string
	under []point
}

// describe words a spell, a feature or a weapon by a section of describeText, as a Markdown list.
func describe(section string, entry any) []string {
	var tree map[string]any
	text, _ := json.Marshal(entry) // the book holds only what JSON can
	_ = json.Unmarshal(text, &tree)
	whole := partPoint(phrasings()[section], tree)
	if whole.text == "" {
		return listLines(whole.under, "")
	}
	return listLines(append([]point{{text: whole.text}}, whole.under...), "")
}

func listLines(points []point, indent string) (lines []string) {
	for _, p := range points {
		for len(p.under) == 1 {
			only, joint := p.under[0], ": "
			if only.under != nil || strings.Contains(only.text, ":") {
				joint = " · "
			}
			p = point{strings.TrimSuffix(p.text, ":") + joint + only.text, only.under}
		}
		lines = append(lines, indent+"- "+esc(capital(p.text)))
		lines = append(lines, listLines(p.under, indent+"  ")...)
	}
	return lines
}

// pointsOf words a part of the form, or a list of them.
func pointsOf(section string, value any) (points []point) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			points = append(points, pointsOf(section, item)...)
		}
	case map[string]any:
		if section == "levels" {
			return levelPoints(value)
		}
		p := partPoint(phrasings()[section], value)
		if p.text == "" {
			return p.under
		}
		points = append(points, p)
	default:
		points = append(points, point{text: plainValue(value)})
	}
	return points
}

// levelPoints words a table by level, roll or choice.
func levelPoints(table map[string]any) (points []point) {
	byNumber := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(table), byNumber) {
		row := pointsOf("step", table[key])
		if list, isList := table[key].([]any); isList && len(list) > 0 && plainValue(list[0]) == list[0] {
			row = []point{{text: plainValue(list)}}
		}
		points = append(points, point{key, row})
	}
	return points
}

var blank = regexp.MustCompile(`\{([a-z-]*) ?(or)?\}`)

func partPoint(section *phrasing, part map[string]any) (p point) {
	unknown := slices.DeleteFunc(slices.Sorted(maps.Keys(part)), func(key string) bool {
		return slices.Contains(section.keys, key)
	})
	for _, key := range slices.Concat(section.keys, unknown) {
		value, given := part[key]
		phrase, known := section.phrases[key]
		if phrase == "(test)" {
			phrase = phrasings()["test"].phrases[key]
		}
		if !known {
			phrase = strings.ReplaceAll(key, "-", " ") + " {}"
		}
		label, inner, nests := strings.Cut(phrase, ">")
		switch {
		case !given || phrase == "":
		case nests && label == "":
			p.under = append(p.under, pointsOf(inner, value)...)
		case nests:
			p.under = append(p.under, point{strings.TrimSpace(label), pointsOf(inner, value)})
		default:
			p.say(blank.ReplaceAllStringFunc(phrase, func(hole string) string { return fillBlank(hole, value) }))
		}
	}
	return p
}

func (p *point) say(clause string) {
	clause = strings.TrimSpace(clause)
	switch {
	case p.text == "":
		p.text = clause
	case strings.HasSuffix(p.text, ":"):
		p.text += " " + clause
	default:
		p.text += ", " + clause
	}
}

// plainValue writes a value as it stands. A key that is simply true needs no word.
func plainValue(value any) string {
	switch value := value.(type) {
	case bool:
		return ""
	case []any:
		return commas(names.Of(value, plainValue)...)
	case map[string]any:
		return partPoint(&phrasing{}, value).text
	}
	return fmt.Sprint(value)
}

func fillBlank(hole string, value any) string {
	parts, text := blank.FindStringSubmatch(hole), plainValue(value)
	section, join := parts[1], and
	if section == "or" || parts[2] != "" {
		join = names.Or
	} else if section == "fact" || section == "quality" {
		join = func(all []string) string { return commas(all...) }
	}
	switch section {
	case "":
		return text
	case "amount":
		return amountWords(text)
	case "signed":
		if strings.HasPrefix(text, "-") {
			return "−" + amountWords(text[1:])
		}
		return "+" + amountWords(text)
	case "ability":
		return strings.ToUpper(text)
	}
	phrases := names.Of(strings.Split(text, ", "), func(word string) string { return wordFor(section, word) })
	if section == "fact" || section == "zone-moment" {
		phrases = withoutRepeats(phrases)
	}
	return join(phrases)
}

// withoutRepeats turns "while prone", "while blinded" into "while prone", "blinded".
func withoutRepeats(phrases []string) []string {
	short := slices.Clone(phrases)
	for i := 1; i < len(phrases); i++ {
		for _, opening := range []string{"while ", "for ", "against the type ", "against being ", "on whoever "} {
			if strings.HasPrefix(phrases[i-1], opening) {
				short[i] = strings.TrimPrefix(short[i], opening)
			}
		}
	}
	return short
}

// wordFor words one member of a list by a section, or else as it is written.
func wordFor(section, word string) string {
	if words := phrasings()[section]; words != nil && words.phrases[word] != "" {
		return words.phrases[word]
	}
	if section != "fact" {
		return strings.ReplaceAll(word, "-", " ")
	}
	prefix, rest, _ := strings.Cut(word, "-")
	switch {
	case prefix == "target":
		return "if the target is " + rest
	case prefix == "against":
		return "against being " + rest
	case slices.Contains(rules.Abilities, rules.Ability(word)):
		return "for " + strings.ToUpper(word)
	case slices.Contains(rules.CreatureTypes, rules.CreatureType(word)):
		return "against the type " + word
	case slices.Contains(rules.SkillNames, rules.SkillName(word)):
		return "for " + rules.SkillName(word).Label()
	case slices.Contains(dice.Types, dice.Type(word)), slices.Contains(rules.Schools, rules.School(word)):
		return "for " + word
	}
	return "while " + strings.ReplaceAll(word, "-", " ")
}

var (
	perSlot   = regexp.MustCompile(` \+ (\S+) per slot`)
	statWord  = regexp.MustCompile(`\b(str|dex|con|int|wis|cha|pb|dc|mod|choice|spent|dealt)\b`)
	statWords = map[string]string{
		"mod": "your spellcasting modifier", "dc": "your DC", "choice": "of the chosen type",
		"spent": "the points spent", "dealt": "the damage dealt",
	}
)

// amountWords words "8d6 + 1d6 per slot fire" as "8d6 fire (+1d6 for each higher slot)", and a table by its levels.
func amountWords(amount string) string {
	var rows, more []string
	for i, row := range strings.Split(amount, "; ") {
		level, value, inTable := strings.Cut(row, ": ")
		switch {
		case !inTable:
			rows = append(rows, row)
		case i == 0:
			rows = append(rows, value)
		default:
			more = append(more, value+" from level "+level)
		}
	}
	text := strings.Join(rows, "; ")
	for _, term := range perSlot.FindAllStringSubmatch(text, -1) {
		more = append(more, "+"+term[1]+" for each higher slot")
	}
	return statWord.ReplaceAllStringFunc(perSlot.ReplaceAllString(text, "")+bracket(more...), func(word string) string {
		return cmp.Or(statWords[word], strings.ToUpper(word))
	})
}
