package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var (
	anyType = "(" + strings.Join(names.Strings(dice.Types), "|") + ")"
	anyTerm = `(?:(?:\d+ ?)?d\d+|\d+|pb)`
	// damagePhrase is "7 (1d8 + 3) slashing damage", "1 piercing damage" or "1d8+3 slashing". It takes a
	// whole sum, dice or not, so that the end of one that cannot be rolled is never read as the damage.
	damagePhrase = regexp.MustCompile(`(?i)(?:\d+ ?\(([^()]+)\)|\(?\b(` + anyTerm + `(?: ?[-+*×x/]+ ?` + anyTerm + `)*)\)?) ?` +
		`(?:points? of )?(?:nonmagical |(magical) )?(?:` + anyType + `(?:,? or ` + anyType + `)?(?: damage)?|damage)`)
	// printedSigns are a dash that plain has doubled, and a letter that stands for ×.
	printedSigns    = strings.NewReplacer("--", "-", "x", "*")
	opensWithAmount = regexp.MustCompile(`(?i)^\(?(d?\d|pb\b)`)
	sentenceEnd     = regexp.MustCompile(`\.( |$)`)
	// joint is what may stand between two amounts of one hit: a condition on the first, then a link.
	joint       = regexp.MustCompile(`(?i)^[ ,-]*(.*?)[ ,-]*(?:(\+|\b(?:plus|and|or))(?: an extra)? ?)?$`)
	conditional = regexp.MustCompile(`(?i)^[ ,(]*(if|when|while|against|on|to|unless|with|in|at|for)\b`)
	newClause   = regexp.MustCompile(`(?i)\b(must|sav(e|ing)|tak(e|es|ing))\b`)
)

func firstSentence(text string) (sentence, rest string) {
	if at := sentenceEnd.FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[1]:]
	}
	return text, ""
}

// amount is one damage phrase of a hit.
type amount struct {
	part    dice.Part
	magical bool
	// link is "plus", "+", "and", "or" or, in a list of alternatives, nothing.
	link string
	// condition is the words after it, such as "if used with two hands".
	condition  string
	start, end int
}

// amounts reads the chain of damage phrases that text opens with, to the end of its sentence or to
// where a new clause begins.
func (m *Monster) amounts(name, text string) []amount {
	sentence, _ := firstSentence(text)
	var chain []amount
	for _, at := range damagePhrase.FindAllStringSubmatchIndex(sentence, -1) {
		group := func(n int) string { return strings.ToLower(sentence[max(0, at[2*n]):max(0, at[2*n+1])]) }
		rolled, err := dice.Parse(printedSigns.Replace(group(1) + group(2)))
		if err != nil {
			break
		}
		next := amount{part: dice.Part{Dice: rolled, Type: dice.Type(group(4))}, magical: group(3) != "", start: at[0], end: at[1]}
		if len(chain) == 0 {
			if lead := sentence[:at[0]]; strings.Contains(strings.ToLower(lead), "sav") || len(lead) > len("the target takes ") || strings.ContainsAny(lead, "+(0123456789") {
				break
			}
		} else {
			last := &chain[len(chain)-1]
			gap := joint.FindStringSubmatch(sentence[last.end:at[0]])
			if newClause.MatchString(gap[1]) || gap[1] != "" && !conditional.MatchString(gap[1]) {
				break
			}
			last.condition, next.link = gap[1], strings.ToLower(gap[2])
		}
		if group(5) != "" {
			m.guess("%s deals %s, where the block offers %s too", name, group(4), group(5))
		}
		chain = append(chain, next)
	}
	if len(chain) == 0 && opensWithAmount.MatchString(sentence) {
		m.leaveOut("%s's damage “%s”, which is not dice that I can roll; it is shown as a reminder", name, names.Clip(sentence, 80))
	}
	if len(chain) > 0 {
		last := &chain[len(chain)-1]
		if tail := sentence[last.end:]; conditional.MatchString(tail) {
			last.condition, _, _ = strings.Cut(strings.TrimLeft(tail, " ,"), ",")
		}
	}
	return chain
}

// readHit reads the damage that text opens with. "Plus" adds a part, "or" makes a variant, and
// anything conditional goes into the reminder, never into the damage.
func (m *Monster) readHit(a *rules.Attack, text string) {
	chain, told := m.amounts(a.Name, text), 0 // the text from told on is the reminder
	separate := false                         // whether a "plus" now belongs to the latest variant alone
	for i, next := range chain {
		switch {
		case i == 0:
			a.Damage, a.Magical = dice.Damage{next.part}, a.Magical || next.magical
		case next.link == "or" || next.link == "":
			separate = len(a.Damage) > 1
			if len(a.Variants) < 4 {
				a.Variants = append(a.Variants, variant(next))
			}
		case next.condition != "" && !separate && (a.Save == nil || !strings.Contains(strings.ToLower(next.condition), "fail")):
			a.Reminder = sentenceCase("plus " + text[next.start:])
			return
		default:
			for v := range a.Variants {
				if !separate || v == len(a.Variants)-1 {
					a.Variants[v].Damage = append(slices.Clip(a.Variants[v].Damage), next.part)
				}
			}
			if !separate {
				a.Damage = append(a.Damage, next.part)
			}
		}
		if told = next.end; i > 0 && a.Save == nil || len(chain) > 1 && i == 0 {
			told += strings.Index(text[told:], next.condition) + len(next.condition)
		}
	}
	a.Reminder = sentenceCase(text[told:])
}

var labelFillers = regexp.MustCompile(`^((if|when|while|with|in|the|it|is|a) )+`)

func variant(a amount) rules.Variant {
	v := rules.Variant{Damage: dice.Damage{a.part}}
	switch condition := strings.ToLower(a.condition); {
	case strings.Contains(condition, "two hands"):
		v.Label = rules.TwoHanded
	case strings.Contains(condition, "range") || strings.Contains(condition, "thrown"):
		v.Label, v.Ranged = rules.Thrown, true
	case strings.Contains(condition, "half of its hit points") || strings.Contains(condition, "bloodied"):
		v.Label = "bloodied"
	default:
		v.Label = names.Clip(cmp.Or(labelFillers.ReplaceAllString(condition, ""), v.Damage.String()), 30)
	}
	return v
}

var leadingLink = regexp.MustCompile(`(?i)^[ ,.]*(and )?`)

// sentenceCase makes the rest of a sentence stand on its own.
func sentenceCase(text string) string { return names.Capital(leadingLink.ReplaceAllString(text, "")) }
