package statblock

import (
	"slices"
	"strings"

	"gambeson/internal/rules"
)

var (
	scoreLine = pattern(`(?i)^(str(ength)?|dex(terity)?|con(stitution)?|int(elligence)?|wis(dom)?|cha(risma)?|` +
		`mod(ifier)?s?|saving throws?|saves?|scores?|stats?|abilit(y|ies)|value|bonus|[-+\d():.,;/ ])+$`)
	// smallCapitals is an ability's name as it is copied from a PDF that sets it so.
	smallCapitals = strings.NewReplacer("S tr", "Str", "D ex", "Dex", "C on", "Con", "I nt", "Int", "W is", "Wis",
		"C ha", "Cha")
	scoreToken = pattern(`(?i)[a-z]+|[+-]? ?\d+`)
)

// scoreGroup is a run of abilities' names, and the numbers that follow it.
type scoreGroup struct {
	abilities []rules.Ability
	numbers   []string
}

// takeScores reads the table of ability scores, and returns the other lines.
func (b *block) takeScores(lines []line) []line {
	for start := 0; start < len(lines); start++ {
		table := tableAt(lines[start:])
		if groups, count := groupScores(table); count == len(rules.Abilities) {
			b.readScores(groups, strings.ToLower(joinLines(table, " ")))
			return slices.Concat(lines[:start], lines[start+len(table):])
		}
		start += max(0, len(table)-1)
	}
	return lines
}

// tableAt returns the lines of names and numbers that open lines, up to a seventh ability or a list of saves.
func tableAt(lines []line) []line {
	var table []line
	abilities, end := 0, 0
	for _, l := range lines {
		l.text = smallCapitals.Replace(l.text)
		if !scoreLine.MatchString(l.text) || table == nil && len(lettersOf(l.text)) == 0 {
			break
		}
		_, count := groupScores([]line{l})
		kind, _ := fieldOf(l)
		abilities += count
		if abilities > len(rules.Abilities) || kind == savesField && count > 0 {
			break
		}
		table = append(table, l)
		if strings.ContainsAny(l.text, "0123456789") {
			end = len(table)
		}
	}
	return table[:end]
}

// groupScores returns a table's groups, and how many abilities they name.
func groupScores(table []line) (groups []scoreGroup, count int) {
	for _, l := range table {
		for _, token := range scoreToken.FindAllString(l.text, -1) {
			last := len(groups) - 1
			ability, isAbility := rules.ParseAbility(token)
			switch {
			case isAbility && (last < 0 || groups[last].numbers != nil):
				groups = append(groups, scoreGroup{abilities: []rules.Ability{ability}})
			case isAbility:
				groups[last].abilities = append(groups[last].abilities, ability)
			case last >= 0 && len(lettersOf(token)) == 0:
				groups[last].numbers = append(groups[last].numbers, strings.ReplaceAll(token, " ", ""))
			}
			if isAbility {
				count++
			}
		}
	}
	return groups, count
}

// scoreCells are the numbers that a table gives for one ability.
type scoreCells struct {
	ability rules.Ability
	numbers []string
}

func isScore(number string) bool { return number[0] != '+' && number[0] != '-' && number != "0" }

// cells shares out the numbers: all of one ability's together, or else a row for each kind of number.
func (g scoreGroup) cells(inRows bool) []scoreCells {
	numbers, n := g.numbers, len(g.abilities)
	if len(numbers)%n != 0 {
		numbers = slices.DeleteFunc(slices.Clone(numbers), func(number string) bool { return !isScore(number) })
		numbers = numbers[:min(len(numbers), n)]
	}
	all := make([]scoreCells, n)
	for i, number := range numbers {
		owner := i / max(1, len(numbers)/n)
		if inRows {
			owner = i % n
		}
		all[owner].ability, all[owner].numbers = g.abilities[owner], append(all[owner].numbers, number)
	}
	return slices.DeleteFunc(all, func(c scoreCells) bool { return c.numbers == nil })
}

// scoreLayout is one way to read a table: which of each ability's numbers is the score, and which the modifier.
type scoreLayout struct {
	cells      []scoreCells
	score, mod int
}

// fit is higher the more scores look like scores, and the more modifiers agree with them.
func (l scoreLayout) fit() (fit int) {
	for _, c := range l.cells {
		if l.score >= len(c.numbers) || !isScore(c.numbers[l.score]) {
			continue
		}
		fit += 2
		if l.mod < len(c.numbers) && modOf(scalar(c.numbers[l.score]).Int()) == scalar(c.numbers[l.mod]).Int() {
			fit++
		}
	}
	return fit
}

func modOf(score int) int { return (&rules.Sheet{Scores: rules.Scores{score}}).Mod(rules.STR) }

// readScores takes whichever layout makes the modifiers agree with the scores. What is left over is the save.
func (b *block) readScores(groups []scoreGroup, words string) {
	var layouts []scoreLayout
	for _, inRows := range []bool{false, true} {
		var cells []scoreCells
		for _, g := range groups {
			cells = append(cells, g.cells(inRows)...)
		}
		layouts = append(layouts, scoreLayout{cells, 0, 1}, scoreLayout{cells, 1, 0}, scoreLayout{cells, 0, 2})
	}
	best := slices.MaxFunc(layouts, func(x, y scoreLayout) int { return x.fit() - y.fit() })
	if best.fit() == 0 {
		b.readModifiers(best.cells)
		return
	}
	for _, c := range best.cells {
		score := scalar(c.numbers[min(best.score, len(c.numbers)-1)]).Int()
		b.scores[slices.Index(rules.Abilities, c.ability)] = score
		save := 3 - best.score - best.mod
		if len(c.numbers) == 2 && strings.Contains(words, "sav") && !strings.Contains(words, "mod") {
			save = 1
		} else if best.mod < len(c.numbers) && scalar(c.numbers[best.mod]).Int() != modOf(score) {
			b.guess("its %s is %d, though the modifier beside that is %s", c.ability.Label(), score,
				c.numbers[best.mod])
		}
		if save < len(c.numbers) {
			b.addTableSave(c.ability, scalar(c.numbers[save]).Int())
		}
	}
}

// addTableSave adds a save from a table that lists them all, trained or not.
func (b *block) addTableSave(a rules.Ability, total int) {
	if total != b.mod(a) {
		b.saves[a] = total
	}
}

// readModifiers reads a table that gives no scores.
func (b *block) readModifiers(cells []scoreCells) {
	for _, c := range cells {
		b.scores[slices.Index(rules.Abilities, c.ability)] = max(1, 10+2*scalar(c.numbers[0]).Int())
		b.guess("its ability scores are worked out from its modifiers")
	}
}
