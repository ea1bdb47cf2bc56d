package sheetfile

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/formula"
	"gambeson/internal/rules"
)

// diceIn finds a die, or a column of a class's table, which in damage is one.
var diceIn = regexp.MustCompile(`(^|[\d\W])d[\d(]|@scale`)

func (f *foundry) formula(text field) (dice.Expr, bool) { return formula.Work(string(text), f.lookUp) }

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
	terms := formula.Terms(string(text))
	if len(terms) > maxTerms {
		return nil, false
	}
	for _, term := range terms {
		e, ok := f.formula(field(term.Text))
		if !ok {
			return nil, false
		}
		damage = append(damage, dice.Part{Dice: e, Type: cmp.Or(damageType(field(term.Flavour)), usual)})
	}
	return damage, true
}
