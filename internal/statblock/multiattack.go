package statblock

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// routine is one Multiattack option: attack names, once for each swing.
type routine []string

const maxRoutines = 10

// readMultiattacks puts each option before the other attacks. The first is plain "Multiattack".
func (m *Monster) readMultiattacks(features, traits []feature) {
	var options []rules.Attack
	for _, f := range features {
		var routines []routine
		for _, steps := range f.routines {
			routines = append(routines, m.follow(steps, traits))
		}
		if routines == nil {
			routines = m.readRoutines(strings.ToLower(f.text), traits)
		}
		for _, r := range routines {
			known := func(a rules.Attack) bool {
				return slices.Equal(slices.Sorted(slices.Values(a.Routine)), slices.Sorted(slices.Values(r)))
			}
			if len(r) == 0 || len(r) > rules.MaxSwings || len(options) == maxRoutines || slices.ContainsFunc(options, known) {
				continue
			}
			name := "Multiattack"
			if len(options) > 0 {
				name += " (" + names.Clip(strings.NewReplacer("(", "", ")", "").Replace(rules.Tally(r)), 60) + ")"
			}
			options = append(options, rules.Attack{Name: name, Routine: r})
		}
	}
	if len(features) > 0 && len(options) == 0 {
		m.leaveOut("Multiattack, which names no attack that I can roll")
	}
	m.Attacks = append(options, m.Attacks...)
}

// stem is a name as prose may give it: without case, brackets or a plural.
func stem(name string) string {
	bare, _ := splitUsage(name)
	return strings.TrimSuffix(strings.ToLower(bare), "s")
}

// weapons returns the attacks that make an attack roll.
func (m *Monster) weapons() []rules.Attack {
	return slices.DeleteFunc(slices.Clone(m.Attacks), func(a rules.Attack) bool { return a.Save != nil })
}

// useOf names the way to use an attack at range, if that is asked for and there is one.
func useOf(a rules.Attack, ranged bool) rules.Attack {
	for _, use := range a.Uses() {
		if ranged && use.Ranged {
			return use
		}
	}
	return a
}

func swings(name string, count int) routine {
	return slices.Repeat(routine{name}, max(0, min(count, rules.MaxSwings+1)))
}

// follow turns a format's own list of steps into a routine.
func (m *Monster) follow(steps []step, traits []feature) routine {
	var r routine
	weapons := m.weapons()
	for _, s := range steps {
		i := slices.IndexFunc(weapons, func(a rules.Attack) bool { return stem(a.Name) == stem(s.name) })
		if i < 0 {
			m.leaveOut("%s within Multiattack, since it makes no attack roll; use it apart", names.Clip(s.name, 60))
			continue
		}
		r = append(r, swings(useOf(weapons[i], s.ranged).Name, m.count(s.count, traits))...)
	}
	return r
}

var (
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten")
	heads       = regexp.MustCompile(`(?i)has (\w+) heads`)
)

// count reads how many times an attack is made. Dice count as their average, and "as many" as its heads.
func (m *Monster) count(text string, traits []feature) int {
	text = strings.ToLower(text)
	if n := max(slices.Index(numberWords, text), slices.Index([]string{"", "once", "twice"}, text)); n > 0 {
		return n
	}
	if n, err := strconv.Atoi(text); err == nil {
		return n
	}
	n := 1
	if rolled, err := dice.Parse(text); err == nil {
		if dist, err := rolled.Dist(false); err == nil {
			n = int(dist.Mean() + 0.5)
		}
	}
	for _, trait := range traits {
		if found := heads.FindStringSubmatch(trait.text); found != nil {
			n = m.count(found[1], nil)
		}
	}
	m.guess("Multiattack makes %d attacks, where the block says “%s”", n, names.Clip(text, 30))
	return n
}

var (
	countWord   = regexp.MustCompile(`\b(one|two|three|four|five|six|seven|eight|nine|ten|as many|\dd\d|\d\d?)\b`)
	repeatWord  = regexp.MustCompile(`^s? (once|twice)\b`)
	replacing   = regexp.MustCompile(`replace (.*) with (.*)|(.*) (?:in place of|instead of) (.*)`)
	listOpening = regexp.MustCompile(`^.*?(:|--)`)
)

// readRoutines reads Multiattack's prose, a sentence at a time.
func (m *Monster) readRoutines(text string, traits []feature) []routine {
	var all []routine
	for text != "" && len(all) < 2*maxRoutines {
		var sentence string
		sentence, text = firstSentence(text)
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
	var options []routine
	for segment := range strings.SplitSeq(listOpening.ReplaceAllString(sentence, ""), " or ") {
		named := m.mentioned(segment, traits)
		switch counted := countWord.MatchString(segment) || strings.Contains(segment, "twice"); {
		case len(named) == 0:
			options = append(options, m.unnamed(segment, traits)...)
		case counted || len(options) == 0:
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

// mentioned returns the attacks that text names, each as often as the count before it says.
func (m *Monster) mentioned(text string, traits []feature) routine {
	weapons := m.weapons()
	slices.SortStableFunc(weapons, func(a, b rules.Attack) int { return len(b.Name) - len(a.Name) }) // Tail Spike before Tail
	var r routine
	for at, from := 0, 0; at < len(text); at++ {
		i := slices.IndexFunc(weapons, func(a rules.Attack) bool {
			return (at == 0 || text[at-1] == ' ') && strings.HasPrefix(text[at:], stem(a.Name))
		})
		if i < 0 || stem(weapons[i].Name) == "" {
			continue
		}
		end, count := at+len(stem(weapons[i].Name)), "one"
		if before := countWord.FindAllString(text[from:at], -1); before != nil {
			count = before[len(before)-1]
		}
		if after := repeatWord.FindStringSubmatch(text[end:]); after != nil {
			count = after[1]
		}
		r = append(r, swings(useOf(weapons[i], strings.Contains(text[from:at], " ranged")).Name, m.count(count, traits))...)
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
