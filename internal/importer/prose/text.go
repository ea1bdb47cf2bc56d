// Package prose reads one paragraph of a stat block into the form that the engine plays.
//
// A paragraph is cut into tokens that are the same for any publisher, and read a phrase at a time. Only
// what is understood whole is played. The rest becomes a reminder, and every dice expression and DC is
// tracked, so that the caller can report those that were not used.
package prose

import (
	"fmt"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
)

// Text is a paragraph, and the record of what has been made of it. It is for one reading.
type Text struct {
	source string
	all    tokens
	// figures are in the order written.
	figures []*figure
	// Doubts are the choices that the reading had to make. Each goes on from the name of the paragraph.
	Doubts []string
	// Advantaged is the damage that an attack adds when it is made with advantage.
	Advantaged dice.Damage
}

// Read prepares a paragraph, which must be on one line, with plain quotes and dashes.
func Read(paragraph string) *Text {
	t := &Text{source: paragraph, all: foldFigures(lex(paragraph))}
	for _, token := range t.all {
		if token.figure != nil {
			token.text = strings.TrimSpace(paragraph[token.start:token.end])
			t.figures = append(t.figures, token.figure)
		}
	}
	return t
}

func (t *Text) doubt(format string, args ...any) {
	if doubt := fmt.Sprintf(format, args...); !slices.Contains(t.Doubts, doubt) {
		t.Doubts = append(t.Doubts, doubt)
	}
}

// Unused lists the dice and DCs that nothing plays, as they are written.
func (t *Text) Unused() []string {
	var unused []string
	for _, f := range t.figures {
		if words := names.Clip(f.text, 50); !f.used && !f.plainNumber() && !slices.Contains(unused, words) {
			unused = append(unused, words)
		}
	}
	return unused
}

// HasFigures reports whether the paragraph has any dice, damage or DC.
func (t *Text) HasFigures() bool { return t.figures != nil }

// Miscounted describes each printed average that its dice do not give.
func (t *Text) Miscounted() []string {
	var wrong []string
	for _, f := range t.figures {
		if f.printed == 0 || f.dice.IsZero() {
			continue
		}
		mean := max(f.dice.Mean(), 1)
		if off := float64(f.printed) - mean; off > 0.5 || off < -0.5 { // publishers round either way
			wrong = append(wrong, fmt.Sprintf("%s, which averages %d where the block prints %d", f.dice, int(mean),
				f.printed))
		}
	}
	return wrong
}

// quote returns the words that some tokens were written as, as a sentence of their own.
func (t *Text) quote(s tokens) string {
	for s.at(0).is("and", "or", ";", ":") && len(s) > 1 {
		s = s[1:]
	}
	if s.at(0).is("is") && s[0].end-s[0].start != len("being") {
		s = s[1:]
	}
	if len(s) == 0 {
		return ""
	}
	words := t.source[s[0].lead:s[len(s)-1].end]
	if strings.Count(words, "(") > strings.Count(words, ")") {
		words += ")"
	}
	return names.Capital(words) + "."
}

// between returns the words that some tokens were written as.
func (t *Text) between(s tokens) string {
	if len(s) == 0 {
		return ""
	}
	return t.source[s[0].start:s[len(s)-1].end]
}
