package foundry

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

// The most bytes and brackets in a formula.
const (
	maxFormula  = 400
	maxBrackets = 10
)

// evaluate works a formula out as far as its dice allow, and reports whether it could. The empty formula is 0.
// lookUp returns what "@path" stands for.
func evaluate(text string, lookUp func(path string) (string, bool)) (dice.Expr, bool) {
	if len(text) > maxFormula {
		return dice.Expr{}, false
	}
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
	s = rerollOnce.ReplaceAllString(maskedBracket.Replace(s), "${1}ro$2")
	s = leastFace.ReplaceAllString(s, "${1}mi$2")
	if strings.TrimSpace(s) == "" {
		return dice.Flat(0), known
	}
	e, err := dice.Parse(s)
	return e, known && err == nil
}

// reduceBracket turns a bracket into its number, or else into our notation with its brackets masked.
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

// term is one of the things that a formula adds up, with the flavour in its square brackets, such as a damage type.
type term struct{ Text, Flavour string }

// termsOf cuts a formula at each plus that is outside every bracket.
func termsOf(text string) []term {
	var all []term
	depth, start := 0, 0
	for i, r := range text + "+" {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case r == '+' && (depth == 0 || i == len(text)):
			if piece := strings.TrimSpace(text[start:i]); piece != "" {
				all = append(all, term{piece, strings.Trim(flavour.FindString(piece), "[] ")})
			}
			start = i + 1
		}
	}
	return all
}
