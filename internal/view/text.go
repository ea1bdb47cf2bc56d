package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var escaper = strings.NewReplacer(
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`, "<", `\<`, ">", `\>`, "#", `\#`,
	"://", `\://`, "@", `\@`, "\n", " ", "\r", " ",
)

// esc makes users' text show as it was typed. It is not for footers, labels or choices, which take no markup.
func esc(text string) string {
	text = escaper.Replace(text)
	if digits := len(text) - len(strings.TrimLeft(text, "0123456789")); strings.HasPrefix(text[digits:], ". ") || strings.HasPrefix(text, "- ") {
		return text[:digits] + `\` + text[digits:] // at the start of a line it would begin a list
	}
	return text
}

func bold(text string) string { return "**" + text + "**" }

func mention(user rules.UserID) string { return "<@" + string(user) + ">" }

// present drops the empty texts.
func present(texts ...string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}

// dotted joins the texts that are not empty.
func dotted(texts ...string) string { return strings.Join(present(texts...), " · ") }

// when returns text if the condition holds.
func when(condition bool, text string) string { return either(condition, text, "") }

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// bracket returns " (a, b)", or nothing if the texts are empty.
func bracket(texts ...string) string {
	if texts = present(texts...); len(texts) == 0 {
		return ""
	}
	return " (" + strings.Join(texts, ", ") + ")"
}

func capital[T ~string](text T) string { return names.Capital(string(text)) }

// and joins texts as "a, b and c".
func and(texts []string) string {
	last := len(texts) - 1
	if last < 1 {
		return strings.Join(texts, "")
	}
	return strings.Join(texts[:last], ", ") + " and " + texts[last]
}

// few lists up to limit names, and counts the rest.
func few(all []string, limit int) string {
	if len(all) > limit {
		all = append(slices.Clone(all[:limit-1]), fmt.Sprintf("%d more", len(all)-limit+1))
	}
	return and(all)
}

func creatureNames(creatures []*rules.Creature) []string {
	return names.Of(creatures, func(c *rules.Creature) string { return c.Name })
}

func count(n int, noun string) string { return number(n) + " " + noun + when(n != 1, "s") }

func number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

func signed(n int) string { return when(n >= 0, "+") + number(n) }

// terms shows the working of a sum, as "10 + 2 DEX − 1 stagger".
func terms(s rules.Sum) string {
	var out strings.Builder
	for i, term := range s.Terms {
		if i == 0 {
			out.WriteString(number(term.Value))
		} else {
			out.WriteString(plus(term.Value))
		}
		if term.Label != "" {
			out.WriteString(" " + term.Label)
		}
	}
	return out.String()
}

// plus returns " + 2" or " − 2".
func plus(n int) string { return either(n < 0, " − ", " + ") + strconv.Itoa(max(n, -n)) }

// worked shows a sum's total in bold, with its working if there is any.
func worked(s rules.Sum) string {
	total := bold(number(s.Total))
	if len(s.Terms) == 1 {
		return total + bracket(s.Terms[0].Label)
	}
	return total + " = " + terms(s)
}

// meter draws value out of most in ten cells. Only a full one is full, and only an empty one empty.
func meter(value, most int) string {
	filled := 10 * min(value, most) / max(1, most)
	if value > 0 {
		filled = max(1, filled)
	}
	return strings.Repeat("▰", filled) + strings.Repeat("▱", 10-filled)
}

func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.0005:
		return "<0.1%"
	case chance > 0.9995 && chance < 1-1e-12:
		return ">99.9%"
	}
	return strings.TrimSuffix(strconv.FormatFloat(100*chance, 'f', 1, 64), ".0") + "%"
}
