package statblock

import (
	"cmp"
	"slices"

	"gambeson/internal/rules"
)

// swing is one use of something within a Multiattack.
type swing struct {
	ref    *namedAction
	ranged bool
}

// routine is one Multiattack option.
type routine []swing

// maxOptions bounds the routines that are worked out on the way to those that are kept.
const maxOptions = 40

// clause is what one verb's worth of a sentence says.
type clause struct {
	*multiattackReader
	// mixed is "in any combination", and distinct "each with a different weapon".
	mixed, distinct bool
	// total is the count that it opens with and then spells out, or 0.
	total int
}

// alternatives reads the routines of a sentence that has no conditions in it.
func (r *multiattackReader) alternatives(p phrase) []routine {
	c := clause{multiattackReader: r, mixed: p.has("combination", "mix")}
	c.distinct = p.has("different") && !p.has("target", "targets", "creature")
	items := r.countsOf(p)
	var all []routine
	start, either := 0, false
	for i, it := range items {
		if it.link >= or && !either &&
			(it.verb || it.choices == nil && i > 0 && items[start].choices == nil && !it.each ||
				it.kind != "" && items[start].kind != "" && it.kind != items[start].kind) {
			all, start = append(all, c.read(items[start:i])...), i
		}
		either = it.either && i > start || either && it.link < or
	}
	return append(all, c.read(items[start:])...)
}

func (c clause) read(items []attackCount) []routine {
	var before []attackCount // "uses Roar and makes three attacks:"
	for i, it := range items[:max(0, len(items)-1)] {
		if next := items[i+1]; it.choices == nil && !next.verb &&
			(next.link == colon || next.link <= comma && next.choices != nil) {
			before, items, c.total = items[:i], slices.Clone(items[i+1:]), it.count
			items[0].link = adjacent
			if items[0].count == 0 {
				items[0].count, items[0].shared = it.count, true
			}
			for k := range items {
				items[k].kind = cmp.Or(items[k].kind, it.kind)
			}
			break
		}
	}
	items = c.withChoices(items)
	routines, sure := c.arrange(items, asWorded)
	for _, reading := range []orScope{nearOr, wideOr} {
		if other, _ := c.arrange(items, reading); !c.addsUp(routines) && c.addsUp(other) {
			routines = other
		}
	}
	if c.total > 1 && len(routines) > 0 && !c.addsUp(routines[:1]) {
		c.doubt("it counts its attacks in two ways")
	} else if !sure && c.total == 0 {
		c.doubt("its “or” can be read in two ways")
	}
	if before != nil {
		opening, _ := c.arrange(c.withChoices(before), asWorded)
		routines = product(opening, routines)
	}
	return routines
}

// addsUp reports whether each routine has the total. An action that makes no attack roll may count or not.
func (c clause) addsUp(routines []routine) bool {
	return c.total > 0 && !slices.ContainsFunc(routines, func(r routine) bool {
		attacks := len(slices.DeleteFunc(slices.Clone(r), func(s swing) bool {
			return s.ref.attack == nil && !s.ref.unknown
		}))
		return c.total < attacks || c.total > len(r)
	})
}

// withChoices gives each item a count and its choices. Names with no count of their own join the item before
// them if "or" or "any combination" makes them its choices, and otherwise are made once.
func (c clause) withChoices(items []attackCount) []attackCount {
	var out []attackCount
	var named []swing
	for i := 0; i < len(items); i++ {
		head, end := items[i], i+1
		for end < len(items) && items[end].count == 0 && !items[end].verb && items[end].choices != nil &&
			items[end].link != then {
			end++
		}
		rest := items[i+1 : end]
		lastOr := lastChoice(rest)
		switch shares := head.shared && head.count > 1 && len(rest) > 0 && rest[0].choices[0].ref.attack != nil; {
		case head.choices == nil:
			rest = nil
		case c.mixed && head.count > 1:
		case lastOr >= 0:
			rest = rest[:lastOr+1]
		case shares && head.count <= len(rest)+1:
			head.count, rest = 1, nil
		case shares:
			c.doubt("it does not say how the attacks are shared out")
		default:
			rest = nil
		}
		for _, it := range rest {
			head.choices = append(slices.Clip(head.choices), it.choices...)
		}
		i += len(rest)
		head.count = max(head.count, 1)
		out = append(out, c.expand(head, named)...)
		named = append(named, head.choices...)
	}
	return out
}

// lastChoice returns where a list such as ", Ladle, or Cleaver" ends, or -1 if the items open with none.
func lastChoice(items []attackCount) int {
	last := -1
	for k, it := range items {
		if it.link >= or {
			last = k
		} else if it.link != comma {
			break
		}
	}
	return last
}

// expand fills in the choices of an item that names none.
func (c clause) expand(it attackCount, named []swing) []attackCount {
	if it.each {
		var each []attackCount
		for k, s := range named {
			if !slices.Contains(named[:k], s) {
				each = append(each, attackCount{link: it.link, count: it.count, choices: []swing{s}})
				it.link = and
			}
		}
		return each
	}
	if it.choices == nil {
		it.choices, it.open = c.weapons(it.kind), true
	}
	it.choices = slices.Clone(it.choices)
	for k := range it.choices {
		it.choices[k].ranged = it.choices[k].ranged || it.kind == "ranged"
	}
	return []attackCount{it}
}

// orScope is how far an "or" between two counted items reaches.
type orScope int

const (
	asWorded orScope = iota
	// nearOr parts only the items on either side of it, and wideOr whole routines.
	nearOr
	wideOr
)

// arrange multiplies items out into routines. sure is whether the wording allows no other way.
func (c clause) arrange(items []attackCount, how orScope) (routines []routine, sure bool) {
	var groups [][]attackCount // parted by "or"
	for i, it := range items {
		if closing := slices.IndexFunc(items[i:],
			func(later attackCount) bool { return later.link != comma }); it.link == comma && closing > 0 {
			if items[i+closing].link >= or && how == asWorded &&
				!slices.ContainsFunc(items[:i], func(e attackCount) bool { return e.link == and }) {
				it.link = commaOr
			}
		}
		if i == 0 || it.link >= or {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], it)
	}
	sure = true
	var slots [][]routine // of the routine in hand: the options for each of its places
	for g, group := range groups {
		near := false
		if g > 0 {
			var certain bool
			near, certain = isNear(groups[g-1], group)
			near, sure = how == nearOr || near && how == asWorded, sure && certain
		}
		for k, it := range group {
			switch {
			case k == 0 && near:
				slots[len(slots)-1] = append(slots[len(slots)-1], c.optionsOf(it)...)
			case k == 0 && g > 0:
				routines, slots = append(routines, product(slots...)...), [][]routine{c.optionsOf(it)}
			default:
				slots = append(slots, c.optionsOf(it))
			}
		}
	}
	return append(routines, product(slots...)...), sure
}

// isNear reports whether the "or" between two groups parts only the items next to it.
func isNear(left, right []attackCount) (near, certain bool) {
	last, first := left[len(left)-1], right[0]
	size := func(group []attackCount) (n int) {
		for _, it := range group {
			if len(it.choices) > 0 && it.choices[0].ref.attack != nil {
				n += it.count
			}
		}
		return n
	}
	switch {
	case last.either && len(left) > 1, len(right) > 1 && right[1].link == then && first.link == or, last.link == then &&
		first.link == or:
		return true, true
	case len(left) > 1 && size(left[:len(left)-1]) == 0, len(left) == 1 && len(right) > 1 && size(right[1:]) == 0 &&
		last.count == first.count:
		return true, true // the rest makes no attack roll
	case first.link == commaOr, len(left) == 1 == (len(right) == 1), size(left) == size(right):
		return false, true
	}
	return last.count == first.count, false
}

// optionsOf returns the ways to make one item: all of each choice, and then any mixes.
func (c clause) optionsOf(it attackCount) []routine {
	count := min(it.count, rules.MaxSwings+1)
	var options []routine
	if !c.distinct || count < 2 || len(it.choices) < count {
		for _, s := range it.choices {
			options = append(options, slices.Repeat(routine{s}, count))
		}
	}
	var mix func(chosen routine, from int)
	mix = func(chosen routine, from int) {
		if len(chosen) == count {
			if chosen[0] != chosen[count-1] {
				options = append(options, slices.Clone(chosen))
			}
			return
		}
		for k := from; k < len(it.choices) && len(options) < maxOptions; k++ {
			if !c.distinct {
				mix(append(chosen, it.choices[k]), k)
			} else if len(it.choices)-k >= count-len(chosen) {
				mix(append(chosen, it.choices[k]), k+1)
			}
		}
	}
	if c.mixed || c.distinct || it.open {
		it.choices = slices.CompactFunc(slices.Clone(it.choices), func(x, y swing) bool { return x == y })
		mix(nil, 0)
	}
	return options
}

// product returns each way to take one routine from every slot. An empty slot is passed over.
func product(slots ...[]routine) []routine {
	var all []routine
	for _, options := range slots {
		if all == nil || options == nil {
			all = append(all, options...)
			continue
		}
		var longer []routine
		for _, r := range all {
			for _, option := range options {
				if len(longer) < maxOptions {
					longer = append(longer, slices.Concat(r[:min(len(r), 2*rules.MaxSwings)], option))
				}
			}
		}
		all = longer
	}
	return all
}
