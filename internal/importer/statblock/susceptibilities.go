package statblock

import (
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var conditionWords = strings.Fields("blinded charmed deafened exhaustion exhausted fatigue frightened grappled " +
	"incapacitated invisible paralyzed paralysed petrified poisoned prone restrained stunned unconscious disease " +
	"diseased dazed confused slowed strife")

func isDamageType(word string) bool { return slices.Contains(dice.Types, dice.Type(word)) }

func namesDamage(clause string) bool {
	return slices.ContainsFunc(lettersOf(clause), func(word string) bool {
		return isDamageType(word) || slices.Contains([]string{"damage", "weapons", "attacks", "all"}, word)
	})
}

// separateConditions moves conditions from the damage immunities, whose line they share in the 2024 layout.
func (b *block) separateConditions() {
	isCondition := func(word string) bool { return slices.Contains(conditionWords, word) }
	if !slices.ContainsFunc(lettersOf(b.immune), isCondition) {
		return
	}
	var damage, conditions []string
	for clause := range strings.SplitSeq(b.immune, ";") {
		words := strings.Fields(clause)
		first := slices.IndexFunc(words, func(word string) bool {
			return slices.ContainsFunc(lettersOf(word), isCondition)
		})
		if first < 0 || first > 0 && slices.ContainsFunc(lettersOf(words[first-1]), opensCondition) {
			damage = append(damage, strings.TrimSpace(clause))
			continue
		}
		var later []string
		for item := range strings.SplitSeq(strings.Join(words[first:], " "), ",") {
			item = strings.TrimSpace(item)
			if isDamageType(strings.ToLower(item)) {
				later = append(later, item)
			} else {
				conditions = append(conditions, item)
			}
		}
		damage = append(damage,
			joinList(append([]string{strings.TrimRight(strings.Join(words[:first], " "), ",")}, later...), ", "))
	}
	b.immune, b.conditionImmune = joinList(damage, "; "), joinList(append(conditions, b.conditionImmune), ", ")
}

// joinList joins the items that are not empty.
func joinList(items []string, between string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(items),
		func(item string) bool { return strings.TrimSpace(item) == "" }), between)
}

func opensCondition(word string) bool {
	return slices.Contains(strings.Fields("while when if unless only during until in against wielded under is being"),
		word)
}

var (
	// splitWeaponTypes is the usual three, cut apart by a format that keeps a list's items apart.
	splitWeaponTypes = pattern(`bludgeoning ?[;,] ?piercing ?[;,] ?(?:and )?slashing|\bb/p/s\b|\bbps\b|\bphysical\b`)
	allExcept        = pattern(`^all(?: damage)?(?: types)?,? \(?(?:except|but|other than)(?: for)? ([^()]*)\)?$`)
	lastTwo          = pattern(`(^|, )(\w+) and (\w+)$`)
	negation         = pattern(`\b(?:non|un)[- ]?(magic|silver|adamantine)`)
	listWords        = strings.NewReplacer("w/", "with ", "aren't", "are not", "arent", "are not", "isn't", "is not",
		"; and ", ", and ")
	// qualities are the words of a condition that the bot can judge, and listFillers those that say nothing.
	qualities   = strings.Fields("magic magical silver silvered adamantine")
	listFillers = strings.Fields("and or from to damage attack attacks weapon weapons that which are is made with by " +
		"dealt not none all types source sources of a")
)

// readSusceptibilities keeps what it understands of a list, and reports the rest.
func (m *Monster) readSusceptibilities(what, list string) rules.Susceptibilities {
	var all rules.Susceptibilities
	list = splitWeaponTypes.ReplaceAllString(listWords.Replace(strings.ToLower(list)),
		"bludgeoning, piercing, and slashing")
	for clause := range strings.SplitSeq(list, ";") {
		for _, e := range damageClausesOf(strings.TrimSpace(clause)) {
			understood, unknown := e.understand()
			kept, err := rules.ParseSusceptibilities(understood)
			switch {
			case err != nil || len(kept) == 0 && unknown:
				m.leaveOut("%s “%s”, which the table must judge", what, names.Clip(e.text, 120))
			case unknown:
				m.guess("%s “%s” is taken as %s; the table must judge the rest", what, names.Clip(e.text, 120), kept)
			}
			for _, s := range kept {
				if !slices.Contains(all, s) {
					all = append(all, s)
				}
			}
		}
	}
	return all
}

// damageClause is some damage types and the words that qualify them all.
type damageClause struct {
	text         string
	types, words []string
}

func newDamageClause(text string) damageClause {
	e := damageClause{text: strings.TrimSpace(text)}
	for _, word := range lettersOf(negation.ReplaceAllString(strings.ReplaceAll(text, "cold iron", "iron"), "not $1")) {
		if isDamageType(word) && !slices.ContainsFunc(e.words, opensCondition) {
			e.types = append(e.types, word)
		} else {
			e.words = append(e.words, word)
		}
	}
	return e
}

func (e damageClause) qualified() bool {
	return slices.ContainsFunc(e.words, func(word string) bool { return !slices.Contains(listFillers, word) })
}

func (e damageClause) ofWeapons() bool {
	return slices.ContainsFunc(e.types, func(t string) bool { return dice.Type(t).IsWeapon() })
}

// damageClausesOf splits a clause at its commas. The weapon types next to each other share a condition, as do the
// types of a list that "and" closes.
func damageClausesOf(clause string) []damageClause {
	if m := allExcept.FindStringSubmatch(clause); m != nil && !newDamageClause(m[1]).qualified() {
		spared := newDamageClause(m[1]).types
		rest := slices.DeleteFunc(names.Strings(dice.Types), func(t string) bool { return slices.Contains(spared, t) })
		return []damageClause{{text: clause, types: rest}}
	}
	var entries []damageClause
	for _, item := range splitOutsideBrackets(lastTwo.ReplaceAllString(clause, "$1$2, and $3")) {
		e := newDamageClause(item)
		for len(entries) > 0 && belongTogether(entries[len(entries)-1], e, item) {
			e = newDamageClause(entries[len(entries)-1].text + ", " + e.text)
			entries = entries[:len(entries)-1]
		}
		entries = append(entries, e)
	}
	return entries
}

// belongTogether reports whether next, which ends in item, shares a condition with the entry before it.
func belongTogether(before, next damageClause, item string) bool {
	words := lettersOf(item)
	switch {
	case len(words) == 0 || before.words == nil && before.types == nil:
		return false
	case next.types == nil && next.qualified() && len(before.words) > 0 &&
		slices.Contains(qualities, before.words[len(before.words)-1]):
		return true // "nonmagical, non-silvered weapons"
	case before.types == nil:
		return false
	case next.types == nil: // "…, except when", "…, or adamantine"
		return opensCondition(words[0]) || slices.Contains([]string{"except", "but", "that", "or", "from"}, words[0])
	case next.ofWeapons():
		leading := before.qualified() && !isDamageType(lettersOf(before.text)[0]) &&
			!strings.Contains(before.text, " and ")
		return before.ofWeapons() && (!before.qualified() || leading)
	}
	conditional := slices.Contains(next.words, "from") || slices.ContainsFunc(next.words, opensCondition)
	return conditional && !before.qualified() && slices.Contains(words, "and")
}

func splitOutsideBrackets(text string) []string {
	var items []string
	depth, start := 0, 0
	for i, r := range text {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == ',' && depth <= 0:
			items, start = append(items, text[start:i]), i+1
		}
	}
	return append(items, text[start:])
}

// understand returns the entry in words that the rules read, or none if the table must judge when it applies.
// unknown is whether anything of it was not understood.
func (e damageClause) understand() (words string, unknown bool) {
	var known []string
	exceptions := 0 // how many negations have gone by
	for _, word := range e.words {
		switch {
		case word == "not" || word == "except" && slices.Contains(known, "not"):
			exceptions++
			known = append(known, "not")
		case slices.Contains(qualities, word), word == "all":
			known = append(known, word)
		case slices.Contains(listFillers, word):
		case exceptions > 1 && !opensCondition(word): // nonmagical, and not of some metal that no attack here has
			unknown = true
		default:
			return "", true
		}
	}
	limited := slices.ContainsFunc(known, func(word string) bool { return slices.Contains(qualities, word) })
	namesNothing := e.types == nil && e.words != nil && !slices.Contains(known, "all")
	if limited && e.types != nil && !e.ofWeapons() || !limited && namesNothing {
		return "", !slices.Equal(e.words, []string{"none"}) // "nonmagical fire", or "weapons" alone
	}
	if e.types != nil {
		known = slices.DeleteFunc(known, func(word string) bool { return word == "all" })
	}
	return strings.Join(slices.Concat(e.types, known), " "), unknown
}
