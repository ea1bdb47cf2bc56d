package statblock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/importer/foundry"
)

var (
	// An inline roll or a look-up, a link to a document, or a link to a rule. Each may have a label.
	enricher = pattern(`(?:\[\[((?:[^\[\]]|\[[^\[\]]*\])+)\]\]|(?:@\w+|` +
		`&(?:amp;)?[Rr]eference)\[([^\[\]]+)\])(?:\{([^{}]*)\})?`)
	argument = pattern(`(\w+)=("[^"]*"|\S+)`)
	// Prose may say again what its markup shows.
	saidTwice = strings.NewReplacer("damage damage", "damage", "throw saving throw", "throw", "throw save", "throw",
		"to hit to hit", "to hit", "..", ".")
	averagedTwice = pattern(`(\d) ?\(\d+ \(([^()]*)\)[a-z ]*\)`)
)

// enrich turns Foundry's markup into the words that it shows.
func (r *foundryReader) enrich(text string, item *foundry.Item) string {
	const most = 100
	count := 0
	text = saidTwice.Replace(enricher.ReplaceAllStringFunc(text, func(markup string) string {
		m := enricher.FindStringSubmatch(markup)
		count++
		if count > most || len(markup) > maxStatLine {
			r.leaveOut("some of the markup in “%s”", item.Name)
			return m[3]
		}
		if m[1] == "" {
			return cmp.Or(m[3], r.linkWords(m[2]))
		}
		return r.commandWords(parseCommand(m[1]), m[3], item)
	}))
	return averagedTwice.ReplaceAllString(text, "$1 ($2)")
}

// linkWords names what a link with no label leads to.
func (r *foundryReader) linkWords(target string) string {
	id := target[strings.LastIndex(target, ".")+1:]
	if i := slices.IndexFunc(r.actor.Items, func(item *foundry.Item) bool { return string(item.ID) == id }); i >= 0 &&
		id != "" {
		return r.actor.Items[i].Name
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
func (c command) activity(item *foundry.Item, kinds ...string) *foundry.Activity {
	isNamed := func(a *foundry.Activity) bool {
		return a.ID != "" && strings.EqualFold(string(a.ID), c.named["activity"])
	}
	if i := slices.IndexFunc(item.Activities, isNamed); i >= 0 {
		return item.Activities[i]
	}
	return item.Activity(kinds...)
}

var rollVerbs = strings.Fields("r roll gmr gmroll br broll blindroll sr selfroll pr publicroll")

func (r *foundryReader) commandWords(c command, label string, item *foundry.Item) string {
	switch c.verb {
	case "lookup": // its label is only a fallback
		return cmp.Or(r.lookUp(c, item), label)
	case "attack":
		return cmp.Or(label, r.attackWords(c, item))
	case "damage", "heal", "healing":
		return cmp.Or(label, r.damageCommandWords(c, item))
	case "save", "check", "skill", "tool", "concentration":
		return cmp.Or(label, r.saveWords(c, item))
	case "item":
		return cmp.Or(label, r.linkWords(strings.Join(c.words, " ")))
	}
	if c.verb != "" && !slices.Contains(rollVerbs, c.verb) { // an award or a macro
		return cmp.Or(label, strings.Join(c.words, " "))
	}
	mod := r.actor.ModOf(item, c.activity(item, "attack", "save", "damage"))
	formula := r.resolve(scalar(strings.Join(c.words, " ")), mod, item.Name)
	if bonus, isAttack := strings.CutPrefix(formula, "1d20"); isAttack && label == "" {
		return cmp.Or(strings.ReplaceAll(bonus, " ", ""), "+0")
	}
	// An average in place of its dice.
	if strings.Contains(formula, "d") && label != "" && strings.Trim(label, "0123456789") == "" {
		return label + " (" + formula + ")"
	}
	return cmp.Or(label, formula)
}

func (r *foundryReader) attackWords(c command, item *foundry.Item) string {
	extended, a := c.flag("extended"), c.activity(item, "attack")
	short := c.flag("short")
	w := attackRollWords{melee: true}
	if a != nil {
		w = r.attackRoll(item, a)
	}
	if formula := cmp.Or(c.named["formula"], strings.Join(c.words, " ")); strings.ContainsAny(formula, "@0123456789") {
		w.bonus = fmt.Sprintf("%+d", r.actor.Flat(scalar(formula), item.Name))
	}
	switch {
	case w.bonus == "":
		r.leaveOut("%s's attack roll, which its fields do not give", item.Name)
		return ""
	case extended:
		return w.String()
	case short:
		return w.bonus
	}
	return w.bonus + " to hit"
}

func (r *foundryReader) damageCommandWords(c command, item *foundry.Item) string {
	extended, twoHanded := c.flag("extended"), c.flag("twohanded")
	for other := range strings.FieldsSeq("average long short onehanded thrown offhand temp temphp healing") {
		c.flag(other)
	}
	var parts []damagePart
	a := c.activity(item, "attack", "save", "damage", "heal")
	mod := r.actor.ModOf(item, a)
	for text := range strings.SplitSeq(c.named["formula"]+" "+strings.Join(c.words, " ")+" "+c.named["type"], "&") {
		var p damagePart
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" /|", r) }) {
			word = strings.TrimPrefix(word, "amp;")
			if isDamageType(strings.ToLower(word)) {
				p.types = append(p.types, word)
			} else if strings.ContainsAny(word, "0123456789@+-*()") {
				p.formula += " " + word
			}
		}
		if p.formula != "" {
			parts = append(parts, damagePart{r.resolve(scalar(p.formula), mod, item.Name), p.types})
		}
	}
	switch {
	case parts == nil && a != nil && a.Type.Lower() == "heal":
		return amountWords(r.resolve(a.Heals(), mod, item.Name))
	case parts == nil && a != nil:
		parts = r.damageOf(item, a, twoHanded)
	}
	if extended && parts != nil {
		return "Hit: " + damageWords(parts) + " damage"
	}
	return damageWords(parts)
}

func (r *foundryReader) saveWords(c command, item *foundry.Item) string {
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
		dc, what = r.saveDC(item, a), slices.Clone(a.Save.Ability)
	}
	for i, word := range what {
		what[i] = cmp.Or(strings.ReplaceAll(string(foundry.Skills[word]), "-", " "), abilityName(word))
	}
	words := joinList(what, " or ")
	if dc != "" {
		words = "DC " + r.resolve(scalar(dc), 0, item.Name) + " " + words
	}
	switch {
	case c.verb == "save": // whatever its format, for the reader goes by these words
		return words + " saving throw"
	case long:
		return words + " check"
	}
	return words
}

func (r *foundryReader) lookUp(c command, item *foundry.Item) string {
	lower := c.flag("lowercase")
	if len(c.words) == 0 {
		return ""
	}
	path := strings.ToLower(strings.TrimPrefix(c.words[0], "@"))
	a := c.activity(item, "save", "attack", "damage", "utility")
	if value, ok := r.actor.Fact(path); ok {
		return value
	}
	switch {
	case path == "name" && lower:
		return strings.ToLower(oneLine(r.name))
	case path == "name":
		return oneLine(r.name)
	case path == "item.name":
		return item.Name
	case a == nil || len(a.Fields) > maxSource:
		return ""
	case path == "save.dc.value":
		return r.saveDC(item, a)
	}
	value := a.Fields
	for key := range strings.SplitSeq(path, ".") {
		value = value.Object()[key]
	}
	return oneLine(string(value.Scalar()))
}
