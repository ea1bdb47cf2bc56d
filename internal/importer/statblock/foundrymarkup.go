package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

var (
	// An inline roll or a look-up, a link to a document, or a link to a rule. Each may have a label.
	enricher = pattern(`(?:\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\]|(?:@\w+|&(?:amp;)?[Rr]eference)\[([^\[\]]+)\])(?:\{([^{}]*)\})?`)
	argument = pattern(`(\w+)=("[^"]*"|\S+)`)
	// Prose may say again what its markup shows.
	saidTwice = strings.NewReplacer("damage damage", "damage", "throw saving throw", "throw", "throw save", "throw",
		"to hit to hit", "to hit", "..", ".")
	averagedTwice = pattern(`(\d) ?\(\d+ \(([^()]*)\)[a-z ]*\)`)
)

// enrich turns Foundry's markup into the words that it shows.
func (s *foundrySheet) enrich(text string, item *foundryItem) string {
	const most = 100
	count := 0
	text = saidTwice.Replace(enricher.ReplaceAllStringFunc(text, func(markup string) string {
		m := enricher.FindStringSubmatch(markup)
		if count++; count > most || len(markup) > maxStatLine {
			s.leaveOut("some of the markup in “%s”", item.name)
			return m[3]
		}
		if m[1] == "" {
			return cmp.Or(m[3], s.linkWords(m[2]))
		}
		return s.commandWords(parseCommand(m[1]), m[3], item)
	}))
	return averagedTwice.ReplaceAllString(text, "$1 ($2)")
}

// linkWords names what a link with no label leads to.
func (s *foundrySheet) linkWords(target string) string {
	id := target[strings.LastIndex(target, ".")+1:]
	if i := slices.IndexFunc(s.items, func(item *foundryItem) bool { return item.id == id }); i >= 0 && id != "" {
		return s.items[i].name
	}
	c := parseCommand("link " + id)
	return cmp.Or(strings.Join(c.words, " "), c.named["condition"], c.named["rule"])
}

// command is what stands between double brackets, such as "/damage 2d6 fire average" or "/save ability=dex dc=15".
type command struct {
	verb  string
	words []string
	named map[string]string
}

func parseCommand(text string) command {
	c := command{named: map[string]string{}}
	text, _, _ = strings.Cut(text, "#")
	for _, m := range argument.FindAllStringSubmatch(text, -1) {
		c.named[strings.ToLower(m[1])] = strings.Trim(m[2], `"`)
	}
	c.words = strings.Fields(argument.ReplaceAllString(text, ""))
	if len(c.words) > 0 && (c.words[0][0] == '/' || c.words[0] == "lookup" || c.words[0] == "link") {
		c.verb, c.words = strings.ToLower(strings.TrimPrefix(c.words[0], "/")), c.words[1:]
	}
	return c
}

// flag reports whether a switch is given in any of its forms, and takes it from the words.
func (c *command) flag(name string) bool {
	before := len(c.words)
	c.words = slices.DeleteFunc(c.words, func(word string) bool { return strings.EqualFold(word, name) })
	return len(c.words) < before || c.named[name] == "true" ||
		strings.EqualFold(c.named["format"], name) || strings.EqualFold(c.named["attackmode"], name)
}

// activity returns the activity that a command names, or else the item's first of one of the kinds.
func (c command) activity(item *foundryItem, kinds ...string) *foundryActivity {
	isNamed := func(a *foundryActivity) bool { return a.id != "" && strings.EqualFold(a.id, c.named["activity"]) }
	if i := slices.IndexFunc(item.activities, isNamed); i >= 0 {
		return item.activities[i]
	}
	return item.activity(kinds...)
}

var rollVerbs = strings.Fields("r roll gmr gmroll br broll blindroll sr selfroll pr publicroll")

func (s *foundrySheet) commandWords(c command, label string, item *foundryItem) string {
	switch c.verb {
	case "lookup": // its label is only a fallback
		return cmp.Or(s.lookUp(c, item), label)
	case "attack":
		return cmp.Or(label, s.attackWords(c, item))
	case "damage", "heal", "healing":
		return cmp.Or(label, s.damageCommandWords(c, item))
	case "save", "check", "skill", "tool", "concentration":
		return cmp.Or(label, s.saveWords(c, item))
	case "item":
		return cmp.Or(label, s.linkWords(strings.Join(c.words, " ")))
	}
	mod := 0
	if a := c.activity(item, "attack", "save", "damage"); a != nil {
		mod = s.attackMod(item, a)
	}
	if c.verb != "" && !slices.Contains(rollVerbs, c.verb) { // an award or a macro
		return cmp.Or(label, strings.Join(c.words, " "))
	}
	formula := s.resolve(strings.Join(c.words, " "), mod)
	if bonus, isAttack := strings.CutPrefix(formula, "1d20"); isAttack && label == "" {
		return cmp.Or(strings.ReplaceAll(bonus, " ", ""), "+0")
	}
	if strings.Contains(formula, "d") && label != "" && strings.Trim(label, "0123456789") == "" { // an average in place of its dice
		return label + " (" + formula + ")"
	}
	return cmp.Or(label, formula)
}

func (s *foundrySheet) attackWords(c command, item *foundryItem) string {
	extended, a := c.flag("extended"), c.activity(item, "attack")
	short := c.flag("short")
	w := attackRollWords{melee: true}
	if a != nil {
		w = s.attackRoll(item, a)
	}
	if formula := cmp.Or(c.named["formula"], strings.Join(c.words, " ")); strings.ContainsAny(formula, "@0123456789") {
		w.bonus = fmt.Sprintf("%+d", s.bonus(loose(formula)))
	}
	switch {
	case w.bonus == "":
		s.leaveOut("%s's attack roll, which its fields do not give", item.name)
		return ""
	case extended:
		return w.String()
	case short:
		return w.bonus
	}
	return w.bonus + " to hit"
}

func (s *foundrySheet) damageCommandWords(c command, item *foundryItem) string {
	extended, twoHanded := c.flag("extended"), c.flag("twohanded")
	for _, other := range []string{"average", "long", "short", "onehanded", "thrown", "offhand", "temp", "temphp", "healing"} {
		c.flag(other)
	}
	var parts []damagePart
	mod, a := 0, c.activity(item, "attack", "save", "damage", "heal")
	if a != nil {
		mod = s.attackMod(item, a)
	}
	for text := range strings.SplitSeq(c.named["formula"]+" "+strings.Join(c.words, " ")+" "+c.named["type"], "&") {
		var p damagePart
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" /|", r) }) {
			if word = strings.TrimPrefix(word, "amp;"); isDamageType(strings.ToLower(word)) {
				p.types = append(p.types, word)
			} else if strings.ContainsAny(word, "0123456789@+-*()") {
				p.formula += " " + word
			}
		}
		if p.formula != "" {
			parts = append(parts, damagePart{s.resolve(p.formula, mod), p.types})
		}
	}
	switch {
	case parts == nil && a != nil && a.Type.lower() == "heal":
		return amountWords(s.resolve(a.Healing.formula(), mod))
	case parts == nil && a != nil:
		parts = s.damageOf(item, a, twoHanded)
	}
	if extended && parts != nil {
		return "Hit: " + damageWords(parts) + " damage"
	}
	return damageWords(parts)
}

func (s *foundrySheet) saveWords(c command, item *foundryItem) string {
	long := c.flag("long")
	dc, what := c.named["dc"], []string{c.named["ability"], c.named["skill"]}
	for _, word := range c.words {
		if strings.ContainsAny(word, "@0123456789") {
			dc = word
		} else {
			what = append(what, word)
		}
	}
	if a := c.activity(item, "save"); a != nil && c.verb == "save" && joinList(what, "") == "" {
		dc, what = s.saveDC(a), slices.Clone(a.Save.Ability)
	}
	for i, word := range what {
		if k := slices.IndexFunc(allSkills, func(k skill) bool { return k.key == word }); k >= 0 {
			word = allSkills[k].name
		}
		what[i] = abilityName(word)
	}
	words := joinList(what, " or ")
	if dc != "" {
		words = "DC " + s.resolve(dc, 0) + " " + words
	}
	switch {
	case c.verb == "save": // whatever its format, for the reader goes by these words
		return words + " saving throw"
	case long:
		return words + " check"
	}
	return words
}

func (s *foundrySheet) lookUp(c command, item *foundryItem) string {
	lower := c.flag("lowercase")
	if len(c.words) == 0 {
		return ""
	}
	path := strings.ToLower(strings.TrimPrefix(c.words[0], "@"))
	a := c.activity(item, "save", "attack", "damage", "utility")
	if n, ok := s.figure(path); ok {
		return fmt.Sprint(n)
	}
	switch {
	case path == "name" && lower:
		return strings.ToLower(oneLine(s.name))
	case path == "name":
		return oneLine(s.name)
	case path == "item.name":
		return item.name
	case a == nil || len(a.fields) > maxSource:
		return ""
	case path == "save.dc.value":
		return s.saveDC(a)
	}
	value := a.fields
	for key := range strings.SplitSeq(path, ".") {
		value = recordOf(value)[key]
	}
	return oneLine(string(looseOf(value)))
}
