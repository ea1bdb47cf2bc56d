package prose

import (
	"slices"
	"strings"

	"gambeson/internal/dice"
)

// link is one amount in a hit's chain of damage.
type link struct {
	*figure
	// joint is "plus", "+", "and", "or" or, in a list, nothing.
	joint string
	// condition is the words after it, such as "if used with two hands".
	condition tokens
	// start is where its joint is, and end where its condition ends.
	start, end int
}

var conditionOpeners = strings.Fields("if when while against on to unless with in at for per each every once " +
	"during only after")

// chainOf reads the amounts that a sentence opens with, up to where a new clause begins.
func chainOf(s tokens) []link {
	opening, _ := dealing.match(s)
	at := opening.length
	if bare := at == 0 && len(s) == 1 && s[0].isRolled(); !bare && !s.at(at).isDamage() {
		return nil
	}
	chain := []link{{figure: s[at].figure, end: at + 1}}
	for {
		last := &chain[len(chain)-1]
		next, gap, ok := linkAfter(s, last)
		if !ok {
			if tail := s[last.end:]; isCondition(tail) {
				last.condition = tail.upToPause()
			}
			return withListsJoined(chain)
		}
		last.condition, last.end = gap, last.end+len(gap)
		next.start = last.end
		chain = append(chain, next)
	}
}

// isCondition reports whether the words after an amount say when it is dealt.
func isCondition(tail tokens) bool {
	return tail.at(0).is(conditionOpeners...) || nextTurn.opens(tail) ||
		tail.at(0).aside && tail.upToPause().has("only")
}

// linkAfter returns the next amount, if it belongs to the chain, and the words between the last one and its joint.
func linkAfter(s tokens, last *link) (next link, gap tokens, ok bool) {
	gap = s[last.end:].upTo(amountWord)
	amount := s.at(last.end + len(gap))
	next = link{figure: amount.figure, end: last.end + len(gap) + 1}
	extra := gap.at(len(gap)-1).is("extra", "additional")
	if extra {
		gap = gap[:len(gap)-1]
	}
	if joint := gap.at(len(gap) - 1); joint.is("plus", "+", "and", "or") || extra && joint.is("with") {
		next.joint, gap = joint.word, gap[:len(gap)-1]
	}
	if len(gap) > 0 && (!isCondition(gap) || gap.has("must", "save", saveWord, "take", ";")) {
		return next, nil, false
	}
	offered := next.joint == "or" || next.joint == "" && amount.aside
	// "or 8 (1d10 + 3) if…" keeps the type.
	if offered && amount.isRolled() && !amount.damage && isCondition(s[next.end:]) {
		next.damage, next.kind = true, last.kind
	}
	return next, gap, amount.isDamage() && !next.ongoing
}

// withListsJoined gives the middle of "A, B and C" its "and". What is left without a joint is an alternative.
func withListsJoined(chain []link) []link {
	for i := 1; i < len(chain); i++ {
		l, before := &chain[i], chain[i-1]
		isChoice := slices.ContainsFunc(chain[i:],
			func(later link) bool { return later.joint == "or" && len(later.condition) == 0 })
		differs := l.kind != before.kind && l.kind != dice.Untyped
		if l.joint == "" && differs && !isChoice && len(l.condition)+len(before.condition) == 0 {
			l.joint = "and"
		}
	}
	return chain
}
