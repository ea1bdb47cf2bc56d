// Package formula works out Foundry's roll formulas, for the readers of its characters and of its monsters.
package formula

import (
	"regexp"
	"strconv"
	"strings"

	"gambeson/internal/dice"
)

var (
	reference = regexp.MustCompile(`@[\w.-]*\w`)
	flavour   = regexp.MustCompile(`\[([^\]]*)\]`)
	// innermost is a bracket that holds no other, with the function that it belongs to, if any.
	innermost = regexp.MustCompile(`(max|min|floor|ceil|abs)?\(([^()]*)\)`)
	// Foundry's r rerolls once, and its min is our mi.
	rerollOnce    = regexp.MustCompile(`(d\d+)r([<>=\d])`)
	leastFace     = regexp.MustCompile(`(d\d+\S*?)min(\d)`)
	diceSets      = strings.NewReplacer("{", "(", "}", ")", "Math.", "")
	maskedBracket = strings.NewReplacer("«", "(", "»", ")")
)

// maxBrackets is how many a formula may have.
const maxBrackets = 10

// Work works a formula out as far as its dice allow, and reports whether it could. The empty formula is 0.
// lookUp returns what "@path" stands for.
func Work(text string, lookUp func(path string) (string, bool)) (dice.Expr, bool) {
	known := true
	s := reference.ReplaceAllStringFunc(flavour.ReplaceAllString(text, ""), func(ref string) string {
		value, ok := lookUp(ref[1:])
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

// Term is one of the things that a formula adds up, with the flavour in its square brackets, such as a damage type.
type Term struct{ Text, Flavour string }

// Terms cuts a formula at each plus that is outside every bracket.
func Terms(text string) []Term {
	var terms []Term
	depth, start := 0, 0
	for i, r := range text + "+" {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == '+' && (depth == 0 || i == len(text)):
			if term := strings.TrimSpace(text[start:i]); term != "" {
				terms = append(terms, Term{term, strings.Trim(flavour.FindString(term), "[] ")})
			}
			start = i + 1
		}
	}
	return terms
}
