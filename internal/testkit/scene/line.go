package scene

import (
	"encoding"
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// line is a command with its options. Reading an option takes it out, so that one which nothing reads is noticed.
type line struct {
	*Table
	command string
	options map[string]string
}

var optionName = regexp.MustCompile(` ([a-z-]+):`)

func (table *Table) parse(text string) *line {
	pieces := optionName.Split(text, -1)
	l := &line{Table: table, command: pieces[0], options: map[string]string{}}
	for i, match := range optionName.FindAllStringSubmatch(text, -1) {
		l.options[match[1]] = pieces[i+1]
	}
	return l
}

func (l *line) has(option string) bool { return l.options[option] != "" }

func (l *line) text(option string) string {
	defer delete(l.options, option)
	return l.options[option]
}

func (l *line) flag(option string) bool { return l.text(option) == "true" }

func (l *line) optionalFlag(option string) *bool {
	if !l.has(option) {
		return nil
	}
	return new(l.flag(option))
}

// parsed reads an option, or gives the zero value if it is not there.
func parsed[T any](l *line, option string, parse func(string) (T, error)) (value T) {
	l.t.Helper()
	if !l.has(option) {
		return value
	}
	value, err := parse(l.text(option))
	l.must(err)
	return value
}

func (l *line) number(option string) int         { return parsed(l, option, strconv.Atoi) }
func (l *line) bonus(option string) dice.Expr    { return parsed(l, option, dice.Parse) }
func (l *line) damage(option string) dice.Damage { return parsed(l, option, dice.ParseDamage) }
func (l *line) mode() rules.Mode                 { return rules.Mode(l.text("mode")) }

func (l *line) set(option string, field encoding.TextUnmarshaler) {
	if l.has(option) {
		l.must(field.UnmarshalText([]byte(l.text(option))))
	}
}

func (l *line) who() *rules.Creature { return l.find(l.text("who")) }

func (l *line) id(option string) rules.ID {
	if !l.has(option) {
		return 0
	}
	return l.find(l.text(option)).ID
}

func (l *line) ids(option string) (ids []rules.ID) {
	if !l.has(option) {
		return nil
	}
	for name := range strings.SplitSeq(l.text(option), ", ") {
		ids = append(ids, l.find(name).ID)
	}
	return ids
}

// fixedDice show what :dice says, or else roll.
type fixedDice struct {
	source    dice.Source
	face, d20 int
}

func (d *fixedDice) fix(faces string) {
	face, d20, _ := strings.Cut(faces, " ")
	d.face, _ = strconv.Atoi(face) // "off" is 0
	d.d20, _ = strconv.Atoi(d20)
}

func (d *fixedDice) IntN(sides int) int {
	switch {
	case d.face == 0:
		return d.source.IntN(sides)
	case sides == 20:
		return d.d20 - 1
	}
	return min(d.face, sides) - 1
}
