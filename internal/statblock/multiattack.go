package statblock

import (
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
		routines = m.reconcile(routines, f.text, traits)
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

// reconcile returns a format's own routines, or else those of the prose. Where a lone routine and
// the prose name the same attacks and count them differently, the prose is right.
func (m *Monster) reconcile(listed []routine, text string, traits []feature) []routine {
	if len(listed) > 1 {
		return listed
	}
	quiet := &Monster{Creature: m.Creature} // its guesses would repeat those about the listed routine
	if listed == nil {
		quiet = m
	}
	worded := quiet.readRoutines(strings.ToLower(text), traits)
	if listed == nil {
		return worded
	}
	kinds := func(r routine) []string { return slices.Compact(slices.Sorted(slices.Values(r))) }
	for _, r := range worded {
		if slices.Equal(kinds(r), kinds(listed[0])) && len(r) != len(listed[0]) {
			m.guess("Multiattack follows its text (%s), where its fields count differently", rules.Tally(r))
			return []routine{r}
		}
	}
	return listed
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
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return loose(text).number()
	}
	n := 1
	if rolled, err := dice.Parse(text); err == nil {
		if dist, err := rolled.Dist(dice.Normal); err == nil {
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
