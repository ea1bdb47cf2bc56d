package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

var (
	sizeLine = regexp.MustCompile(`(?i)^(tiny|small|medium|large|huge|gargantuan)( or \w+)? \pL`)
	// typeLine is a size and a kind of creature, as every block has beneath its name.
	typeLine = regexp.MustCompile(`(?i)^\w+( or \w+)? (aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)\b`)
	// A web page's label may be copied with no space after it. Those that begin other words need one, or a digit.
	fieldLine = regexp.MustCompile(`(?i)^(?:(armou?r class|hit points|saving throws|skills|senses|languages|proficiency bonus|` +
		`(?:damage |condition )?(?:resistances?|immunit(?:y|ies)|vulnerabilit(?:y|ies)))|` +
		`(ac|hp|speed|initiative|saves|gear|challenge(?: rating)?|cr)(?:\b|(\d))) ?:? ?(.*)`)
	sectionLine = regexp.MustCompile(`(?i)^(traits|(bonus |legendary |mythic |lair )?actions|reactions|regional effects):?$`)
)

// field returns the kind of field that a line begins, such as "ac", and its value.
func field(l line) (kind, value string) {
	m := fieldLine.FindStringSubmatch(l.text)
	if m == nil {
		return "", ""
	}
	label, value := strings.TrimPrefix(strings.ToLower(m[1]+m[2]), "damage "), m[3]+m[4]
	for prefix, kind := range fieldKinds {
		if strings.HasPrefix(label, prefix) {
			return kind, value
		}
	}
	return label, value
}

var fieldKinds = map[string]string{
	"armo": "ac", "hit": "hp", "sav": "saves", "resist": "resist", "immun": "immune", "vulner": "vulnerable", "challenge": "cr",
}

func readText(text string, limit int) ([]*block, error) {
	lines := stripMarkup(text)
	starts := blockStarts(lines)
	if len(starts) > limit {
		return nil, tooMany(limit)
	}
	blocks, end := make([]*block, len(starts)), len(lines)
	for n, start := range slices.Backward(starts) {
		b, title := newBlock(""), start
		if title > 1 && sizeLine.MatchString(lines[title-1].text) || title > 0 && isTypeLine(lines[title-1]) {
			title--
			b.size = lines[title].text
		}
		if title > 0 {
			title--
			b.name = lines[title].text
		}
		b.readBody(lines[start:max(start, end)])
		blocks[n], end = b, title
	}
	return blocks, nil
}

var alignment = regexp.MustCompile(`(?i), .*(aligned|alignment|good|evil|neutral)\W*$`)

func isTypeLine(l line) bool { return !l.heading && alignment.MatchString(l.text) }

// blockStarts finds where each block's body begins: after a size and type, or else at an Armor Class
// with Hit Points close behind. An "AC 10" that prose happens to wrap before is neither.
func blockStarts(lines []line) []int {
	var starts []int
	lacksAC := false // whether the latest block has yet to give one
	for i, l := range lines {
		kind, _ := field(l)
		switch {
		case i > 0 && sizeLine.MatchString(lines[i-1].text) && isTypeLine(lines[i-1]) && (kind != "" || typeLine.MatchString(lines[i-1].text)):
			starts, lacksAC = append(starts, i), true
		case kind == "ac" && (!lacksAC || i > starts[len(starts)-1]+maxPreamble) && slices.ContainsFunc(lines[i+1:min(i+4, len(lines))], isHitPoints):
			starts = append(starts, i)
		}
		lacksAC = lacksAC && kind != "ac"
	}
	return starts
}

// maxPreamble is how many lines, such as a source or other fields, may stand between a type and its Armor Class.
const maxPreamble = 3

func isHitPoints(l line) bool {
	kind, _ := field(l)
	return kind == "hp"
}

// readBody reads the fields, which may wrap, and then the features.
func (b *block) readBody(lines []line) {
	lines = b.takeScores(lines)
	fields, kind := map[string][]string{}, ""
	for len(lines) > 0 {
		next, value := field(lines[0])
		if _, _, isFeature := splitFeature(lines[0].text); next == "" && kind != "" && (isFeature || lines[0].heading || lines[0].bold || sectionLine.MatchString(lines[0].text)) {
			break
		}
		if next == "" {
			value = lines[0].text
		}
		kind = cmp.Or(next, kind)
		fields[kind], lines = append(fields[kind], value), lines[1:]
	}
	for kind, wrapped := range fields {
		b.setField(kind, rejoin(wrapped))
	}
	b.readFeatures(lines)
}

var (
	bracketed = regexp.MustCompile(`\(([^()]*)\)`)
	speedItem = regexp.MustCompile(`(?i)([a-z]*) ?(\d{1,4}) ?(?:ft|feet|'|,|$)`)
	totalItem = regexp.MustCompile(`(?i)([a-z]+) ?([+-]) ?(\d{1,3})`)
	rating    = regexp.MustCompile(`^\d+( ?[/.] ?\d+)?`)
)

func (b *block) setField(kind, value string) {
	inBrackets := ""
	if m := bracketed.FindStringSubmatch(value); m != nil {
		inBrackets = m[1]
	}
	switch kind {
	case "ac":
		b.ac, _ = numberIn(value)
		if before, _, _ := strings.Cut(strings.ToLower(value), "initiative"); strings.Contains(before, "(") {
			b.acFrom = inBrackets
		}
	case "hp":
		b.hp, _ = numberIn(value)
		b.hitDice = inBrackets
	case "speed":
		for _, m := range speedItem.FindAllStringSubmatch(value, -1) {
			b.addSpeed(cmp.Or(strings.ToLower(m[1]), "walk"), loose(m[2]).number())
		}
	case "saves":
		readTotals(b.saves, value)
	case "skills":
		readTotals(b.skills, value)
	case "resist":
		b.resist = []string{value}
	case "vulnerable":
		b.vulnerable = []string{value}
	case "immune": // the 2024 layout lists conditions on the same line
		clauses := strings.Split(value, ";")
		b.immune = slices.DeleteFunc(slices.Clone(clauses), func(clause string) bool { return !namesDamage(clause) })
		b.conditionImmune = b.conditionImmune || len(b.immune) < len(clauses)
	case "condition immunities", "condition immunity":
		b.conditionImmune = true
	case "gear":
		b.gear = value
	case "cr":
		b.cr = rating.FindString(value)
	}
}

func namesDamage(clause string) bool {
	words := strings.FieldsFunc(strings.ToLower(clause), func(r rune) bool { return r < 'a' || r > 'z' })
	return slices.ContainsFunc(words, func(word string) bool { return word == "damage" || slices.Contains(dice.Types, dice.Type(word)) })
}

func readTotals(totals map[string]int, text string) {
	for _, m := range totalItem.FindAllStringSubmatch(text, -1) {
		totals[strings.ToLower(m[1])] = loose(m[2] + m[3]).number()
	}
}

var (
	scoreLine  = regexp.MustCompile(`(?i)^(str(ength)?|dex(terity)?|con(stitution)?|int(elligence)?|wis(dom)?|cha(risma)?|mod(ifier)?|save|score|stat|ability|[-+\d(): ])+$`)
	scoreToken = regexp.MustCompile(`(?i)\([^()]*\)|[a-z]+|[+-]?\d+`)
)

// takeScores reads the table of ability scores, and returns the other lines.
func (b *block) takeScores(lines []line) []line {
	for start := 0; start < len(lines); start++ {
		end := start
		for end < len(lines) && scoreLine.MatchString(lines[end].text) {
			end++
		}
		if end > start && b.readScores(lines[start:end]) {
			return slices.Concat(lines[:start], lines[end:])
		}
		start = end
	}
	return lines
}

// readScores takes six labels and then their scores, or each label with its own score, modifier and save.
func (b *block) readScores(table []line) bool {
	var labels []rules.Ability
	var numbers [][]string // those after each label
	for _, l := range table {
		for _, token := range scoreToken.FindAllString(l.text, -1) {
			if ability, ok := rules.ParseAbility(token); ok {
				labels, numbers = append(labels, ability), append(numbers, nil)
			} else if _, isNumber := numberIn(token); isNumber && token[0] != '(' && len(labels) > 0 {
				numbers[len(labels)-1] = append(numbers[len(labels)-1], token)
			}
		}
	}
	if len(labels) != len(rules.Abilities) {
		return false
	}
	row := slices.DeleteFunc(slices.Concat(numbers...), func(n string) bool { return n[0] == '+' || n[0] == '-' || n == "0" })
	for i, ability := range labels {
		own := numbers[i]
		if len(numbers[0]) == 0 || len(own) == 0 {
			own = row[min(i, len(row)):min(i+1, len(row))]
		}
		if len(own) > 0 {
			b.scores[slices.Index(rules.Abilities, ability)] = loose(own[0]).number()
		}
		if len(own) == 3 && loose(own[2]).number() != loose(own[1]).number() {
			b.saves[string(ability)] = loose(own[2]).number()
		}
	}
	return true
}
