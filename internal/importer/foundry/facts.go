package foundry

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/features"
	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Fact returns what a formula means by @path. Only what has been worked out so far is known.
func (a *Actor) Fact(path string) (string, bool) {
	path = strings.ToLower(strings.TrimSuffix(fieldName(path), ".value"))
	if value, ok := a.facts[path]; ok {
		return value, true
	}
	// "@prof-1" is a subtraction, though "@scale.monk.martial-arts" is not.
	if cut := strings.LastIndexByte(path, '-'); cut > 0 {
		value, ok := a.facts[path[:cut]]
		return value + path[cut:], ok && input.Scalar(path[cut+1:]).IsNumber()
	}
	return "0", false
}

func (a *Actor) learn(path string, value int) { a.facts[strings.ToLower(path)] = strconv.Itoa(value) }

func (a *Actor) learnScores() {
	for i, score := range a.Scores {
		a.sheet.Scores[i] = cmp.Or(score, 10)
	}
	dc := 8 + a.sheet.PB() + a.changed(a.own("bonuses.spell.dc").Int(), a.changes.take("bonuses.spell.dc"))
	for i, ability := range rules.Abilities {
		path, mod := "abilities."+string(ability), a.Mod(ability)
		a.learn(path, a.Scores[i])
		a.learn(path+".mod", mod)
		a.learn(path+".dc", dc+mod)
		a.learn(path+".attack", a.sheet.PB()+mod)
	}
	casting := a.Mod(a.CastingAbility())
	casterLevel := cmp.Or(a.own("attributes.spell.level"), a.own("details.spellLevel")).Int()
	for path, value := range map[string]int{
		"attributes.spelldc": dc + casting, "attributes.spell.dc": dc + casting,
		"attributes.spellmod": casting, "attributes.spell.mod": casting,
		"attributes.spell.attack": a.sheet.PB() + casting,
		"details.spelllevel":      casterLevel, "attributes.spell.level": casterLevel,
		"resources.legact.max": a.own("resources.legact.max").Int(),
		"resources.legres.max": a.own("resources.legres.max").Int(),
	} {
		a.learn(path, value)
	}
}

// CastingAbility returns the ability that its spells use.
func (a *Actor) CastingAbility() rules.Ability {
	return cmp.Or(rules.Ability(a.own("attributes.spellcasting").Lower()), rules.INT)
}

// learnScales learns the columns of a class's table, at its level.
func (a *Actor) learnScales(owner *Item, level int) {
	for _, column := range owner.Advancement {
		if column.Type != "ScaleValue" {
			continue
		}
		name := cmp.Or(column.Configuration.Identifier.Name(), features.Slug(cmp.Or(column.Title, column.Name).Name()))
		path := strings.ToLower("scale." + owner.Key() + "." + name)
		a.facts[path] = "0"
		for at := 0; at <= level; at++ {
			step, listed := column.Configuration.Scale[strconv.Itoa(at)]
			if faces := cmp.Or(step.Faces, step.Die).Name(); faces != "" {
				a.facts[path] = cmp.Or(step.Number, step.N).Name() + "d" + faces
				a.facts[path+".die"], a.facts[path+".faces"] = "d"+faces, faces
			} else if listed {
				a.facts[path] = step.Value.Name()
			}
		}
	}
}

// Roll works a formula out as far as its dice allow. mod is what "@mod" means there. One that cannot be worked
// out is noted under what, and comes to 0.
func (a *Actor) Roll(formula input.Scalar, mod int, what string) (dice.Expr, bool) {
	if formula == "" {
		return dice.Flat(0), true
	}
	a.learn("mod", mod)
	e, ok := evaluate(string(formula), a.Fact)
	if !ok {
		a.cannotWorkOut(formula, what)
		return dice.Flat(0), false
	}
	return e, true
}

func (a *Actor) cannotWorkOut(formula input.Scalar, what string) {
	a.notes.LeaveOut("%s: the formula “%s”, which I cannot work out.", what, quoted(formula))
}

func quoted(text input.Scalar) string {
	return names.Clip(string(text[:min(len(text), maxFormula)]), 60)
}

// Flat is Roll for a value that may have no dice.
func (a *Actor) Flat(formula input.Scalar, what string) int {
	if formula.IsNumber() {
		return formula.Int()
	}
	e, _ := a.Roll(formula, 0, what)
	if e.HasDice() {
		a.notes.LeaveOut("%s: the dice of “%s”.", what, quoted(formula))
	}
	return bounded(float64(e.Fixed()))
}

func bounded(n float64) int { return int(math.Floor(min(max(n, -input.MaxNumber), input.MaxNumber))) }

// changed returns a number after these changes.
func (a *Actor) changed(n int, list changes) int {
	for _, c := range list {
		if c.mode == multiply && c.value.IsNumber() {
			n = bounded(float64(n) * c.value.Float())
			continue
		}
		e, ok := evaluate(string(c.value), a.Fact)
		if !ok || e.HasDice() {
			a.cannotWorkOut(c.value, c.from.Name)
			continue
		}
		value := bounded(float64(e.Fixed()))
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

// maxTerms is the most things that one bonus, or one attack's damage, may add up.
const maxTerms = 20

// formulas returns what a field that holds a bonus adds up, after these changes.
func (list changes) formulas(own input.Scalar) []input.Scalar {
	all := []input.Scalar{own}
	for _, c := range list {
		switch {
		case c.mode == override:
			all = []input.Scalar{c.value}
		case len(all) < maxTerms && (c.mode == add || c.mode == custom):
			all = append(all, c.value)
		default:
			c.used = false
		}
	}
	return all
}
