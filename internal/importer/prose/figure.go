package prose

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// figure is an amount, a saving throw or another DC.
type figure struct {
	text string
	used bool

	// dice is zero if the amount cannot be rolled. printed is the average beside it, or 0.
	dice    dice.Expr
	printed int
	// damage is set if the amount is called that, or has a type. otherKind is a second type that it may have.
	damage, magical bool
	// ongoing damage comes again at the end of each of the target's turns.
	ongoing         bool
	kind, otherKind dice.Type
	// misspelt is the word that was taken for its type, if that is not the type's own.
	misspelt string

	dc                    int
	ability, otherAbility rules.Ability
	// labelled marks a save in the 2024 layout, after which its sentence says who makes it.
	labelled bool
}

// plainNumber reports whether it is an amount with no dice and no type, as in "takes 30 damage or more".
func (f *figure) plainNumber() bool {
	return f.dc == 0 && !f.dice.IsZero() && !f.dice.HasDice() && f.kind == dice.Untyped
}

func (f *figure) part() dice.Part { return dice.Part{Dice: f.dice, Type: f.kind} }

// isRolled reports whether the token is an amount that can be rolled, and isDamage whether that is of damage.
func (t token) isRolled() bool { return t.word == amountWord && !t.dice.IsZero() }

func (t token) isDamage() bool { return t.isRolled() && t.damage }

const (
	diceTerm = `(?:\d+ ?)?d\d+`
	anyTerm  = `(?:` + diceTerm + `|\d+|pb\b)`
	// anySum is taken whole, dice or not, so that the end of one that cannot be rolled is never read as the amount.
	anySum = anyTerm + `(?: ?[-+*×x/]+ ?` + anyTerm + `)*`
)

var (
	// amountText is "7 (1d8 + 3)", "(1d8 + 3)", "1d8 + 3" or "1d8 + 3 (7)".
	amountText = regexp.MustCompile(`^(?:(\d{1,4}) ?\(([^()]*d ?\d[^()]*|\d+)\)|\((` + anySum + `)\)|(` + anySum +
		`)(?: \((\d{1,4})\))?)`)
	// printedSigns are a long dash written as two, and a letter that stands for ×.
	printedSigns = strings.NewReplacer("--", "-", "x", "*", "d ", "d")
)

// amountAt reads the dice that text opens with, if it does.
func amountAt(text string) (f *figure, length int) {
	const longest = 100
	text = text[:min(len(text), longest)]
	if rest := strings.TrimLeft(text, "0123456789( "); rest == "" || !mayGoOnAsDice(rest) {
		return nil, 0
	}
	m := amountText.FindStringSubmatch(text)
	if m == nil || m[2] == "" && !strings.Contains(m[0], "d") {
		return nil, 0
	}
	f = new(figure)
	f.printed, _ = strconv.Atoi(m[1] + m[5]) // 0 if there is none
	if rolled, err := dice.Parse(printedSigns.Replace(m[2] + m[3] + m[4])); err == nil &&
		rolled.Highest() <= rules.MaxHP {
		f.dice = rolled
	}
	return f, len(m[0])
}

// mayGoOnAsDice spares most plain numbers the regular expression. rest is what follows the number.
func mayGoOnAsDice(rest string) bool {
	return strings.ContainsRune("d+)", rune(rest[0])) || len(rest) > 2 && rest[1] == 'd' && isDigit(rest[2]) ||
		strings.HasPrefix(rest, "pb")
}

func (t token) damageType() dice.Type {
	if slices.Contains(dice.Types, dice.Type(t.word)) {
		return dice.Type(t.word)
	}
	return dice.Untyped
}

func (t token) asAbility() rules.Ability {
	if slices.Contains(rules.Abilities, rules.Ability(t.word)) {
		return rules.Ability(t.word)
	}
	return ""
}

// foldFigures makes one token of each amount with its damage type, and of each DC with its save.
func foldFigures(all tokens) tokens {
	folded := all[:0]
	for i := 0; i < len(all); {
		t, length := all[i], 1
		switch _, isNumber := t.number(); {
		case t.word == amountWord || isNumber:
			length = foldDamage(&t, all[i:])
		case t.word == "dc":
			length = foldDC(&t, all[i:], folded.at(len(folded)-1))
		case t.asAbility() != "":
			length = foldSaveBeforeDC(&t, all[i:])
		}
		t.end = all[i+length-1].end
		folded, i = append(folded, t), i+length
	}
	return folded
}

func foldDamage(t *token, s tokens) (length int) {
	n := 1
	if s.at(n).is("points", "point") && s.at(n+1).is("of") {
		n += 2
	}
	magical, ongoing := s.at(n).is("magical"), s.at(n).is("ongoing")
	if s.at(n).is("non") {
		n++
	}
	if s.at(n).is(damageAdjectives...) {
		n++
	}
	kind, other, words := typesOfDamage(s[min(n, len(s)):])
	var misspelt string
	if kind == dice.Untyped && s.at(n+1).is("damage") {
		kind = nearestType(s.at(n).word)
		if kind != dice.Untyped {
			misspelt, words = s.at(n).word, 1
		}
	}
	n += words
	if s.at(n).is("damage") {
		n++
	} else if spelt := t.word != amountWord && t.end-t.start > len(t.word); kind == dice.Untyped || spelt {
		// "one Radiant Horn" is no damage
		return 1
	}
	if flat, isNumber := t.number(); isNumber {
		if s.at(1).pause {
			return 1
		}
		t.word, t.figure = amountWord, &figure{dice: dice.Flat(flat)}
	}
	t.damage, t.magical, t.ongoing, t.kind, t.otherKind = true, magical, ongoing, kind, other
	t.misspelt = misspelt
	if bonus, isNumber := s.at(n + 1).number(); isNumber && s[n].is("+") && s.at(n+2).is(fullStop, "") &&
		!t.dice.IsZero() {
		t.dice, n = t.dice.PlusFlat(bonus), n+2 // "1d8 slashing + 3"
	}
	return n
}

var damageAdjectives = strings.Fields("magical nonmagical extra additional ongoing lethal nonlethal")

// typesOfDamage reads "fire", or "cold, fire or acid", up to the last "damage". other is the last of several.
func typesOfDamage(s tokens) (kind, other dice.Type, length int) {
	kind = s.at(0).damageType()
	if kind == dice.Untyped {
		return kind, other, 0
	}
	n := 1
	for s.at(n).damageType() != dice.Untyped || s.at(n).is("damage") {
		n++
	}
	other = s.at(n + 1).damageType()
	if other != dice.Untyped && (s[n].is("or") || s[n].is("and") && s.at(n+2).is("damage")) {
		return kind, other, n + 2
	}
	return kind, dice.Untyped, 1
}

// nearestType returns the type that a word is a misspelling of, such as "lighting", or Untyped.
func nearestType(word string) dice.Type {
	const shortest = 6 // below that, too many other words are one slip from a type
	near := names.Suggest(word, names.Strings(dice.Types), 1)
	if len(word) < shortest || len(near) == 0 || near[0][0] != word[0] ||
		max(len(word)-len(near[0]), len(near[0])-len(word)) > 1 {
		return dice.Untyped
	}
	return dice.Type(near[0])
}

// foldDC reads "DC 13", or "DC 13 Strength or Dexterity saving throw".
func foldDC(t *token, s tokens, before token) (length int) {
	n := 1
	if s.at(n).is("of", ":") {
		n++
	}
	dc, ok := s.at(n).number()
	if !ok || dc == 0 {
		return 1
	}
	n++
	t.word, t.figure = dcWord, &figure{dc: dc}
	ability, end := s.at(n).asAbility(), n+1
	var other rules.Ability
	if s.at(end).is("or") && s.at(end+1).asAbility() != "" {
		other, end = s.at(end+1).asAbility(), end+2
	}
	if ability == "" || dc > rules.MaxDC || before.is("escape") ||
		!s.at(end).is("save", "saving", "half", "halves", "negates", "or", "for") {
		return n
	}
	t.word, t.ability, t.otherAbility = saveWord, ability, other
	if s.at(end).is("save", "saving") {
		end++
	}
	return end
}

var (
	saveBeforeDC = compile("save :/with/against? dc of/:? #")
	bareDC       = compile("dc # save?")
)

// foldSaveBeforeDC reads "Dexterity Saving Throw: DC 13", "Dexterity save (DC 13)" or "Dex DC 13 for half".
func foldSaveBeforeDC(t *token, s tokens) (length int) {
	m, ok := saveBeforeDC.match(s[1:])
	if s.at(1).is("dc") && s.at(3).is("for", "half", "halves", "negates", "save", "or") {
		m, ok = bareDC.match(s[1:4])
	}
	if !ok || s[1].pause || m.number == 0 || m.number > rules.MaxDC || s.at(1+m.length).is("+", "plus") {
		return 1
	}
	t.figure = &figure{dc: m.number, ability: t.asAbility(), labelled: s[2].is(":")}
	t.word = saveWord
	return 1 + m.length
}
