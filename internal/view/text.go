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
	`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "`", "\\`", "|", `\|`, "[", `\[`, "]", `\]`,
	"<", `\<`, ">", `\>`, "#", `\#`, "://", `\://`, "@", `\@`, "\n", " ", "\r", " ",
)

// esc makes users' text show as it was typed. It is not for footers, labels or choices, which take no markup.
func esc(text string) string {
	text = escaper.Replace(text)
	digits := len(text) - len(strings.TrimLeft(text, "0123456789"))
	if strings.HasPrefix(text[digits:], ". ") || strings.HasPrefix(text, "- ") {
		return text[:digits] + `\` + text[digits:] // at the start of a line it would begin a list
	}
	return text
}

func bold(text string) string { return "**" + text + "**" }

func mention(user rules.UserID) string { return "<@" + string(user) + ">" }

// nonEmpty drops the empty texts.
func nonEmpty(texts ...string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}

// dotted joins the texts that are not empty.
func dotted(texts ...string) string { return strings.Join(nonEmpty(texts...), " · ") }

// spaced is dotted with spaces.
func spaced(texts ...string) string { return strings.Join(nonEmpty(texts...), " ") }

// commas is dotted with commas.
func commas(texts ...string) string { return strings.Join(nonEmpty(texts...), ", ") }

// labelled puts a label before a text. An empty text stays empty.
func labelled(label, text string) string {
	if text == "" {
		return ""
	}
	return label + text
}

// bracket returns " (a, b)", or nothing if the texts are empty.
func bracket(texts ...string) string {
	list := commas(texts...)
	if list == "" {
		return ""
	}
	return " (" + list + ")"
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

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return number(n) + " " + noun + "s"
}

// times puts "3 × " before a text, unless there is only one.
func times(n int, text string) string {
	if n > 1 {
		return number(n) + " × " + text
	}
	return text
}

func number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "−", 1) }

func signed(n int) string {
	if n < 0 {
		return number(n)
	}
	return "+" + number(n)
}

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
func plus(n int) string {
	if n < 0 {
		return " − " + number(-n)
	}
	return " + " + number(n)
}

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
