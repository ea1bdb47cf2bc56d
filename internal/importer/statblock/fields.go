package statblock

import (
	"slices"
	"strings"
	"unicode"
)

// field is a kind of stat line, named by how its label begins.
type field string

const (
	acField         field = "ac"
	hpField         field = "hp"
	speedField      field = "speed"
	initiativeField field = "initiative"
	savesField      field = "sav"
	skillsField     field = "skills"
	resistField     field = "resist"
	immuneField     field = "immun"
	vulnerableField field = "vulner"
	conditionField  field = "condition"
	sensesField     field = "senses"
	gearField       field = "gear"
	crField         field = "cr"
)

var (
	// A web page's label may be copied with no space after it. Those that begin other words need one, or a digit.
	fieldLine = pattern(`(?i)^(?:(armou?r class|hit points|saving throws|skills|senses|languages|proficiency bonus|` +
		`(?:damage |condition )?(?:resistances?|immunit(?:y|ies)|vulnerabilit(?:y|ies)))|` +
		`(ac|hp|speed|initiative|saves|gear|challenge(?: rating)?|cr|resistant|immune|vulnerable|proficiency)` +
		`(?:\b|(\d))) ?[:.]? ?`)
	fieldAliases = map[field]field{"armo": acField, "hit": hpField, "challenge": crField}
	fieldKinds   = []field{
		"armo", "hit", "challenge", "proficiency", savesField, resistField, immuneField, vulnerableField,
		conditionField,
	}
)

// fieldOf returns the kind of field that a line begins, and its value. "Speed Burst. It dashes." begins none.
func fieldOf(l line) (field, string) {
	m := fieldLine.FindStringSubmatch(l.text)
	if m == nil {
		return "", ""
	}
	heading, value := strings.ToLower(m[1]+m[2]), m[3]+l.text[len(m[0]):]
	if name, stop, rest := cutName(l.text); stop == "." && len(strings.Fields(rest)) > 3 &&
		!strings.ContainsAny(name, "0123456789,") {
		if len(name) > len(heading) || !namesDamage(rest) && !strings.ContainsAny(rest, "0123456789") {
			return "", ""
		}
	}
	kind := field(strings.TrimPrefix(heading, "damage "))
	if i := slices.IndexFunc(fieldKinds,
		func(f field) bool { return strings.HasPrefix(string(kind), string(f)) }); i >= 0 {
		kind = fieldKinds[i]
	}
	if alias, ok := fieldAliases[kind]; ok {
		kind = alias
	}
	return kind, value
}

// takeFields reads the stat lines, and returns the other lines. A field may also stand among the traits.
func (b *block) takeFields(lines []line) (others []line) {
	var order []field
	var kind field // of the field in hand
	values := map[field][]string{}
	for i, l := range lines {
		next, value := fieldOf(l)
		_, isHeading, _ := sectionOf(l)
		switch {
		case next != "" && values[next] == nil && (others == nil || kind != "" || strayField(l, lines[i-1])):
			kind, order = next, append(order, next)
			values[kind] = []string{value}
		case kind == speedField && passiveScores.MatchString(l.text):
		case kind != "" && !isHeading && continuesField(l, values[kind], lines[min(i+1, len(lines)-1)]):
			values[kind] = append(values[kind], l.text)
		case order != nil:
			kind, others = "", append(others, l)
		}
	}
	for _, kind := range order {
		b.setField(kind, rejoin(values[kind]))
	}
	return others
}

// passiveScores follow the speed in a block for Tales of the Valiant.
var passiveScores = pattern(`(?i)^(perception|stealth) \d`)

var fullLabel = pattern(`(?i)^(damage (res|imm|vul)|condition imm|saving throws:? \w{3,12} [+-]\d|` +
	`skills:? \w+ [+-]\d|(challenge|cr):? \d|speed:? \d)`)

// strayField reports whether a field's line, met after the first feature, is one and not a wrapped sentence.
func strayField(l, before line) bool {
	opensSentence := strings.HasSuffix(before.text, ".") || unicode.IsUpper([]rune(l.text)[0])
	return l.bold != "" || opensSentence && fullLabel.MatchString(l.text)
}

func continuesField(l line, value []string, next line) bool {
	if len(value) == 1 && value[0] == "" && !l.heading {
		return true
	}
	name, rest, isFeature := splitFeature(l)
	isFeature = isFeature && !strings.HasSuffix(strings.ToLower(name), " ft")
	midList := strings.ContainsAny(lastOf(value[len(value)-1]), ",;") && rest == ""
	return !l.heading && l.bold == "" && (midList || !isFeature && !standsAlone(l, next, false))
}

func (b *block) setField(kind field, value string) {
	switch kind {
	case acField:
		b.setArmourClass(value)
	case hpField:
		b.setHitPoints(value)
	case speedField:
		b.speed = value
	case initiativeField:
		b.initiative = value
	case savesField:
		b.readTotals(value, b.addSave)
	case skillsField:
		b.readTotals(value, b.addSkill)
	case resistField:
		b.resist = value
	case vulnerableField:
		b.vulnerable = value
	case immuneField:
		b.immune = value
	case conditionField:
		b.conditionImmune = value
	case sensesField:
		b.senses = value
	case gearField:
		b.gear = value
	case crField:
		b.setChallenge(value)
	}
}
