package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

var (
	countWord   = regexp.MustCompile(`\b(once|twice|one|two|three|four|five|six|seven|eight|nine|ten|as many|\dd\d|\d\d?)\b`)
	repeatWord  = regexp.MustCompile(`^s? (once|twice)\b`)
	replacing   = regexp.MustCompile(`replace (.*) with (.*)|(.*) (?:in place of|instead of) (.*)`)
	subject     = regexp.MustCompile(`^the .{1,80}? (makes|attacks|can|uses)\b`)
	listOpening = regexp.MustCompile(`^.*?(:|--)`)
)

// readRoutines reads Multiattack's prose, a sentence at a time.
func (m *Monster) readRoutines(text string, traits []feature) []routine {
	var all []routine
	for text != "" && len(all) < 2*maxRoutines {
		var sentence string
		sentence, text = firstSentence(text)
		sentence = subject.ReplaceAllString(sentence, "$1") // the Claw Beast's name is not one of its attacks
		swap := replacing.FindStringSubmatch(sentence)
		switch {
		case swap != nil && len(all) > 0:
			all = append(all, replaced(all, m.mentioned(swap[1]+swap[4], traits), m.mentioned(swap[2]+swap[3], traits))...)
		case strings.HasPrefix(sentence, "if ") && len(all) > 0:
			if more := m.mentioned(sentence[strings.Index(sentence, ",")+1:], traits); len(more) > 0 {
				all = append(all, slices.Concat(all[0], more))
			}
		default:
			all = append(all, m.alternatives(sentence, traits)...)
		}
	}
	return all
}

// replaced returns each routine with the named swings, or else its last, given up for others.
func replaced(routines []routine, out, in routine) []routine {
	var variants []routine
	for _, r := range routines {
		kept := slices.Clone(r)
		if len(out) == 0 && len(kept) > 0 {
			kept = kept[:len(kept)-1]
		}
		for _, name := range out {
			if i := slices.Index(kept, name); i >= 0 {
				kept = slices.Delete(kept, i, i+1)
			}
		}
		if len(in) > 0 && len(kept) < len(r) {
			variants = append(variants, append(kept, in...))
		}
	}
	return variants
}

// alternatives reads a sentence's options. After an "or", a new count begins a new option, and a
// bare name stands in for the last one named.
func (m *Monster) alternatives(sentence string, traits []feature) []routine {
	if most, limit, found := strings.Cut(sentence, "only one of which"); found {
		once := m.mentioned(limit, traits)
		others := slices.DeleteFunc(m.unnamed(most, traits), func(r routine) bool { return len(r) == 0 || slices.Equal(r[:1], once) })
		return append(replaced(others, nil, once), others...)
	}
	if strings.Contains(sentence, "different weapon") {
		return pairs(m.unnamed(sentence, traits))
	}
	var options []routine
	for segment := range strings.SplitSeq(strings.ReplaceAll(listOpening.ReplaceAllString(sentence, ""), "--", " "), " or ") {
		named := m.mentioned(segment, traits)
		switch {
		case len(named) == 0:
			options = append(options, m.unnamed(segment, traits)...)
		case countWord.MatchString(segment) || len(options) == 0:
			options = append(options, named)
		default:
			last := options[len(options)-1]
			kept := slices.DeleteFunc(slices.Clone(last), func(name string) bool { return name == last[len(last)-1] })
			options = append(options, append(kept, swings(named[0], len(last)-len(kept))...))
		}
	}
	if strings.Contains(sentence, "any combination") && len(options) > 1 {
		for n := 1; n < min(len(options[0]), len(options[1])); n++ {
			options = append(options, slices.Concat(options[0][n:], options[1][:n]))
		}
	}
	return slices.DeleteFunc(options, func(r routine) bool { return len(r) == 0 })
}

// pairs returns every pair of different weapons, given a routine for each.
func pairs(each []routine) []routine {
	var all []routine
	for i, first := range each {
		for _, second := range each[i+1:] {
			all = append(all, routine{first[0], second[0]})
		}
	}
	return all
}

// call is what prose may call an attack.
type call struct {
	word   string
	attack rules.Attack
}

// calls lists whole names, longest first so that Tail Spike comes before Tail, and then last words, as "stinger" for Tail Stinger.
func (m *Monster) calls() []call {
	var whole, short []call
	for _, a := range m.weapons() {
		if name := stem(a.Name); len(name) > 1 {
			whole = append(whole, call{name, a})
			if last := name[strings.LastIndex(name, " ")+1:]; len(last) > 3 && last != "attack" && last != "weapon" {
				short = append(short, call{last, a})
			}
		}
	}
	slices.SortStableFunc(whole, func(a, b call) int { return len(b.word) - len(a.word) })
	return append(whole, short...)
}

// mentioned returns the attacks that text names, each as often as the count before it says.
func (m *Monster) mentioned(text string, traits []feature) routine {
	calls := m.calls()
	var r routine
	for at, from := 0, 0; at < len(text); at++ {
		i := slices.IndexFunc(calls, func(c call) bool { return (at == 0 || text[at-1] == ' ') && strings.HasPrefix(text[at:], c.word) })
		if i < 0 {
			continue
		}
		end, count := at+len(calls[i].word), "one"
		if before := countWord.FindAllString(text[from:at], -1); before != nil {
			count = before[len(before)-1]
		}
		if after := repeatWord.FindStringSubmatch(text[end:]); after != nil {
			count, end = after[1], end+len(after[0])
		}
		r = append(r, swings(useOf(calls[i].attack, strings.Contains(text[from:at], " ranged")).Name, m.count(count, traits))...)
		at, from = end-1, end
	}
	return r
}

var unnamedAttacks = regexp.MustCompile(`(\w+) (melee |ranged )?(?:weapon )?attacks`)

// unnamed reads "two melee attacks" as an option for each weapon of that kind.
func (m *Monster) unnamed(text string, traits []feature) []routine {
	found := unnamedAttacks.FindStringSubmatch(text)
	if found == nil || !countWord.MatchString(found[1]) {
		return nil
	}
	var options []routine
	for _, a := range m.weapons() {
		use, kind := useOf(a, found[2] == "ranged "), cmp.Or(found[2], "any")
		if count := m.count(found[1], traits); count > 0 && (kind == "any" || use.Ranged == (kind == "ranged ")) {
			options = append(options, swings(use.Name, count))
		}
	}
	return options
}
