package sheetfile

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

var (
	reference = regexp.MustCompile(`@[\w.-]*\w`)
	flavour   = regexp.MustCompile(`\[([^\]]*)\]`)
	// innermost is a bracket that holds no other, with the function that it belongs to, if any.
	innermost = regexp.MustCompile(`(max|min|floor|ceil|abs)?\(([^()]*)\)`)
	// Foundry's r rerolls once, and its min is our mi.
	rerollOnce = regexp.MustCompile(`(d\d+)r([<>=\d])`)
	leastFace  = regexp.MustCompile(`(d\d+\S*?)min(\d)`)
	// diceIn finds a die, or a column of a class's table, which in damage is one.
	diceIn        = regexp.MustCompile(`(^|[\d\W])d[\d(]|@scale`)
	diceSets      = strings.NewReplacer("{", "(", "}", ")", "Math.", "")
	maskedBracket = strings.NewReplacer("«", "(", "»", ")")
)

// maxBrackets is how many a formula may have.
const maxBrackets = 10

// formula works out one of Foundry's formulas as far as its dice allow. The empty formula is 0.
func (f *foundry) formula(text field) (dice.Expr, bool) {
	known := true
	s := reference.ReplaceAllStringFunc(flavour.ReplaceAllString(string(text), ""), func(ref string) string {
		value, ok := f.lookUp(ref[1:])
		known = known && ok
		return value
	})
	s = diceSets.Replace(s)
	brackets := strings.Count(s, "(")
	if brackets > maxBrackets || len(s) > dice.MaxLength {
		return dice.Expr{}, false
	}
	for range brackets {
		s = innermost.ReplaceAllStringFunc(s, reduceBracket)
	}
	s = leastFace.ReplaceAllString(rerollOnce.ReplaceAllString(maskedBracket.Replace(s), "${1}ro$2"), "${1}mi$2")
	if strings.TrimSpace(s) == "" {
		return dice.Flat(0), known
	}
	e, err := dice.Parse(s)
	return e, known && err == nil
}

// reduceBracket turns a bracket into its number if it has one, and otherwise into our notation, with its brackets masked.
func reduceBracket(bracket string) string {
	function, inner, _ := strings.Cut(strings.TrimSuffix(bracket, ")"), "(")
	switch function {
	case "max":
		inner = "«" + inner + ",»kh1"
	case "min":
		inner = "«" + inner + ",»kl1"
	case "abs":
		inner = "«" + inner + ",0-«" + inner + "»»kh1"
	case "ceil": // our division rounds down, so a quotient is rounded up by turning it over twice
		if strings.ContainsAny(inner, "+-") {
			return "?"
		}
		inner = "0-«-" + inner + "»"
	}
	e, err := dice.Parse(maskedBracket.Replace(inner))
	if err != nil || e.HasDice() {
		return "«" + inner + "»"
	}
	return strconv.Itoa(e.Fixed())
}

// lookUp returns what a formula means by @path. Only what has been worked out so far is known.
func (f *foundry) lookUp(path string) (string, bool) {
	path = strings.TrimSuffix(fieldName(path), ".value")
	if value, ok := f.facts[path]; ok {
		return value, true
	}
	if cut := strings.LastIndexByte(path, '-'); cut > 0 { // "@prof-1" is a subtraction, though "@scale.monk.martial-arts" is not
		value, ok := f.facts[path[:cut]]
		return value + path[cut:], ok && field(path[cut+1:]).isNumber()
	}
	return "0", false
}

func (f *foundry) learn(path string, value int) { f.facts[path] = strconv.Itoa(value) }

func (f *foundry) learnScores() {
	for i, a := range rules.Abilities {
		f.learn("abilities."+string(a), f.Scores[i])
		f.learn("abilities."+string(a)+".mod", f.mod(a))
	}
}

// learnScales learns the columns of a class's table, at its level.
func (f *foundry) learnScales(owner *item, level int) {
	for _, a := range owner.Advancement {
		path := "scale." + owner.identifier() + "." + cmp.Or(string(a.Configuration.Identifier), slug(string(cmp.Or(a.Title, a.Name))))
		for at := 0; at <= level && a.Type == "ScaleValue"; at++ {
			step, ok := a.Configuration.Scale[strconv.Itoa(at)]
			if faces := cmp.Or(step.Faces, step.Die); faces != "" {
				f.facts[path] = string(cmp.Or(step.Number, step.N) + "d" + faces)
				f.facts[path+".die"], f.facts[path+".faces"] = "d"+string(faces), string(faces)
			} else if ok {
				f.facts[path] = string(step.Value)
			}
		}
		if _, reached := f.facts[path]; !reached && a.Type == "ScaleValue" {
			f.facts[path] = "0"
		}
	}
}

func (i *item) identifier() string { return cmp.Or(string(i.Identifier), slug(i.name)) }

// rolled is formula for a value that belongs to from. One that cannot be worked out is noted, and counts as 0.
func (f *foundry) rolled(text field, from string) dice.Expr {
	e, ok := f.formula(text)
	if !ok {
		f.notef(LeftOut, "%s: the formula “%s”, which I cannot work out.", from, text)
		return dice.Flat(0)
	}
	return e
}

// flat is rolled for a value that may have no dice.
func (f *foundry) flat(text field, from string) int {
	e := f.rolled(text, from)
	if e.HasDice() {
		f.notef(LeftOut, "%s: the dice of “%s”.", from, text)
	}
	return min(max(e.Fixed(), -largest), largest)
}

// changed returns a number after these changes.
func (f *foundry) changed(n int, list changes) int {
	for _, c := range list {
		if c.mode == multiply && c.value.isNumber() {
			n = field(strconv.FormatFloat(float64(n)*c.value.float(), 'f', -1, 64)).int()
			continue
		}
		e, ok := f.formula(c.value)
		if !ok || e.HasDice() {
			f.notef(LeftOut, "%s: the formula “%s”, which I cannot work out.", c.from, c.value)
			continue
		}
		value := min(max(e.Fixed(), -largest), largest)
		switch c.mode {
		case add, custom:
			n += value
		case upgrade:
			n = max(n, value)
		case downgrade:
			n = min(n, value)
		case override:
			n = value
		default:
			c.used = false
		}
	}
	return n
}

// bonus returns a field that holds a bonus, once changed. It may have dice.
func (f *foundry) bonus(own field, from string, list changes) dice.Expr {
	total := f.rolled(own, from)
	for i, c := range list {
		if i >= maxTerms || c.mode != add && c.mode != custom && c.mode != override {
			c.used = false
			continue
		}
		if c.mode == override {
			total = dice.Flat(0)
		}
		total = tidy(total.Plus(f.rolled(c.value, c.from)))
	}
	return total
}

// typed works out a damage formula, in which a term may name its own type in square brackets.
func (f *foundry) typed(text field, usual dice.Type) (damage dice.Damage, ok bool) {
	terms := splitTerms(string(text))
	if len(terms) > maxTerms {
		return nil, false
	}
	for _, term := range terms {
		e, ok := f.formula(field(term))
		if !ok {
			return nil, false
		}
		part := dice.Part{Dice: e, Type: usual}
		if named := flavour.FindStringSubmatch(term); named != nil {
			part.Type = cmp.Or(damageType(field(named[1])), usual)
		}
		damage = append(damage, part)
	}
	return damage, true
}

// splitTerms cuts a formula at each plus that is outside every bracket.
func splitTerms(text string) []string {
	var terms []string
	depth, start := 0, 0
	for i, r := range text + "+" {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == '+' && (depth == 0 || i == len(text)):
			if term := strings.TrimSpace(text[start:i]); term != "" {
				terms = append(terms, term)
			}
			start = i + 1
		}
	}
	return terms
}
