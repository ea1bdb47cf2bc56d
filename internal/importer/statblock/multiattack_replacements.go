package statblock

import (
	"slices"

	"gambeson/internal/rules"
)

// limit reads "only one of which can be a bite", and reports whether the phrase was of that kind.
func (r *multiattackReader) limit(p phrase) bool {
	isLimit := p.has("only", "which") || p.has("be") && p.has("these", "those", "them") && !p.has("replaced")
	if !isLimit || r.routines == nil || p.has("replace", "replaced", "insteadof") {
		return false
	}
	most := 1
	if i := slices.IndexFunc(p,
		func(w word) bool { return slices.Contains(numberWords, w.text) || timesIn(w.text) > 0 }); i >= 0 {
		most = max(slices.Index(numberWords, p[i].text), timesIn(p[i].text))
	}
	var limited []swing
	for _, w := range p {
		if w.ref != nil {
			r.checkName(w)
		}
		if w.ref != nil && !w.ref.unknown {
			limited = append(limited, swing{ref: w.ref})
		}
	}
	others := slices.DeleteFunc(slices.Clone(r.routines), func(one routine) bool {
		return slices.ContainsFunc(limited, func(s swing) bool {
			_, tooMany := one.less(s, most+1)
			return tooMany
		})
	})
	var with []routine
	for _, s := range limited {
		for _, base := range slices.Concat(others, with) {
			i := slices.IndexFunc(base, func(o swing) bool { return !slices.Contains(limited, o) })
			if i >= 0 && !slices.Contains(base, s) && len(with) < maxOptions && alike(base[i], s) {
				with = append(with,
					slices.Concat(base[:i], base[min(i+most, len(base)):], slices.Repeat(routine{s}, most)))
			}
		}
	}
	if p.has("must") && with != nil {
		others = nil
	}
	r.routines = slices.Concat(others, with)
	return true
}

// alike reports whether two swings are both in melee, or both at range.
func alike(x, y swing) bool {
	return x.ref.attack == nil || y.ref.attack == nil || x.use().Ranged == y.use().Ranged
}

// replace reads a sentence that gives up some attacks for something else, and reports whether it was one.
func (r *multiattackReader) replace(p phrase) bool {
	out, in, found := sidesOf(p)
	if !found || r.routines == nil {
		return false
	}
	given := r.countsOf(out)
	if len(given) == 0 {
		given = []attackCount{{count: 1}}
		if i := slices.IndexFunc(out, func(w word) bool { return slices.Contains(numberWords, w.text) }); i >= 0 {
			given[0].count = slices.Index(numberWords, out[i].text)
		}
	}
	taken := r.alternatives(in)
	r.keepAlongside(taken, true)
	repeats := out.has("any", "each", "all", "either", "both") && len(given) == 1 && !out.has("one") ||
		out.has("more", "both")
	from := r.routines
	for range rules.MaxSwings {
		var kept []routine
		for _, one := range from {
			kept = append(kept, without(one, given, out, taken)...)
		}
		from = nil
		if kept != nil && taken != nil {
			from = product(kept, taken)
		}
		r.routines = append(r.routines, from...)
		if !repeats || from == nil || len(r.routines) >= maxOptions {
			break
		}
	}
	return true
}

// sidesOf returns what a sentence gives up and what it takes for that.
func sidesOf(p phrase) (out, in phrase, found bool) {
	// cut parts a phrase at the first of the words that is not within "attack with its claws".
	cut := func(rest phrase, words ...string) (before, after phrase, found bool) {
		var at []int
		for i, w := range rest {
			if w.is(words...) {
				at = append(at, i)
			}
		}
		if at == nil {
			return nil, nil, false
		}
		i := at[0]
		if len(at) > 1 && rest.at(i+1).is(possessives...) && rest.at(i+2).ref != nil && at[1] == i+3 {
			i = at[1]
		}
		return rest[:i], rest[i+1:], true
	}
	i := p.index("replace", "replaces", "replacing", "replaced", "substitute", "substitutes", "swap", "forgo", "forego",
		"insteadof")
	switch {
	case i < 0:
		return nil, nil, false
	case p[i].is("replaced"):
		return p[:i], p[i+1:], true
	case p[i].is("insteadof") && !p[:i].namesAnAction():
		return cut(p[i+1:], "it", "he", "she")
	case p[i].is("insteadof"):
		return p[i+1:], p[:i], true
	case p[i].is("substitute", "substitutes") && p[i:].has("for"):
		in, out, found = cut(p[i+1:], "for")
		return out, in, found
	}
	return cut(p[i+1:], "with", "for", "to", "by")
}

// without returns each way to take the given swings out of a routine. "One attack" is any that is not already one
// of those taken.
func without(from routine, given []attackCount, wording phrase, taken []routine) []routine {
	options := []routine{from}
	var all []routine
	for k, it := range given {
		if k > 0 && it.link >= or {
			all, options = append(all, options...), []routine{from}
		}
		var next []routine
		for _, one := range options {
			for i, s := range one {
				isTaken := slices.ContainsFunc(taken, func(t routine) bool { return t[0].ref == s.ref })
				fits := it.choices == nil && s.ref.attack != nil && !isTaken &&
					(it.kind == "" || s.use().Ranged == (it.kind == "ranged")) ||
					it.choices != nil && s.ref == it.choices[0].ref
				if !fits || slices.Contains(one[:i], s) {
					continue
				}
				count := max(it.count, 1)
				if it.count == 0 && wording.has("attacks") { // "its claw attacks"
					count = len(one) - len(slices.DeleteFunc(slices.Clone(one), func(o swing) bool { return o == s }))
				}
				if rest, ok := one.less(s, count); ok && len(next) < maxOptions {
					next = append(next, rest)
				}
			}
		}
		options = next
	}
	return append(all, options...)
}

func (r routine) less(s swing, count int) (routine, bool) {
	rest := make(routine, 0, len(r))
	for _, o := range r {
		if o == s && count > 0 {
			count--
		} else {
			rest = append(rest, o)
		}
	}
	return rest, count == 0
}
