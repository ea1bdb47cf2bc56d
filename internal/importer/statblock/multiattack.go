package statblock

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/importer/prose"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Alongside is an action that a Multiattack names and that makes no attack roll, such as Frightful Presence.
type Alongside struct {
	// Name is the action's own, or "Spellcasting" for any spell.
	Name  string
	Times int
	// Instead is whether it takes the place of attacks, and is not simply made as well.
	Instead bool
}

const maxRoutines = 10

// multiattackReader reads one Multiattack's prose, a sentence at a time.
type multiattackReader struct {
	*Monster
	actions []*namedAction
	// heads is how many the monster has, or 0.
	heads    int
	routines []routine
	// doubts say why the routines may be wrong, and unread are the sentences that changed nothing.
	doubts, unread []string
	// unknown are the names that the block does not have.
	unknown []string
	// melee says that it speaks of melee attacks, which a weapon that is thrown does not make.
	melee bool
}

var headCount = pattern(`(?i)\b(?:has|with) (\w+) heads`)

var secondOnHit = pattern(`(?i)^[^.]*\bmakes one\b[^.]*\. If (?:that|the|this) attack hits,[^.]*\bmakes? one\b`)

var followsHits = pattern(`\bIf (?:both|all|two)\b[^.]*\bhit\b[^.]*\.`)

// readMultiattacks puts each option before the other attacks. The first is plain "Multiattack".
func (m *Monster) readMultiattacks(features []feature, b *block) {
	const most, mostSentences = 3, 8
	if len(features) == 0 {
		return
	}
	r := multiattackReader{Monster: m, actions: m.namedActions(b)}
	for _, f := range b.features {
		if strings.Contains(f.text, "heads") && headCount.MatchString(f.text) && r.heads == 0 {
			r.heads, _ = countIn(headCount.FindStringSubmatch(f.text)[1])
		}
	}
	var all []routine
	for _, f := range features[:min(len(features), most)] {
		r.routines = nil
		for n, text := 0, strings.ReplaceAll(f.text, "ft. ", "ft "); text != "" && n < mostSentences; n++ {
			var sentence string
			sentence, text = firstSentence(text)
			r.read(sentence)
		}
		r.keepAlongside(r.routines, false)
		all = append(all, r.routines...)
	}
	options := r.options(all)
	for i := range options {
		options[i].Chained = len(options[i].Routine) == 2 && secondOnHit.MatchString(features[0].text)
		reminder := m.vary(&options[i], features[0].text)
		swapped := m.open(&options[i], all, features[0].text)
		if !swapped || slices.Contains(options[i].Opens, anySpell) {
			reminder = cmp.Or(reminder, m.swaps(features[0].text))
		}
		options[i].Reminder = names.Clip(reminder, rules.MaxReminder)
	}
	r.report(options)
	m.Attacks = append(options, m.Attacks...)
}

const anySpell = "Spellcasting"

// open gives a Multiattack the other actions that go with its attacks, and reports whether one takes the place of some.
func (m *Monster) open(option *rules.Attack, all []routine, text string) bool {
	var instead []string
	attacks := slices.Sorted(slices.Values(option.Routine))
	for _, a := range m.Alongside {
		hasIt := func(one routine) bool {
			return slices.Equal(slices.Sorted(slices.Values(one.attackNames())), attacks) &&
				slices.ContainsFunc(one, func(s swing) bool { return s.ref.name == a.Name })
		}
		if a.Instead && !slices.ContainsFunc(all, hasIt) {
			continue
		}
		option.Opens = append(option.Opens, slices.Repeat(m.optionsOf(a.Name), a.Times)...)
		option.OpensAfter = attacksBefore(a.Name, text, option.Routine)
		if a.Instead {
			option.OpensAfter, instead = len(option.Routine), append(instead, a.Name)
		}
	}
	option.Opens = option.Opens[:min(len(option.Opens), rules.MaxSwings)]
	if instead != nil && strings.HasSuffix(option.Name, ")") {
		named := strings.TrimSuffix(option.Name, ")") + ", " + names.Or(instead)
		option.Name = names.Clip(named, len("Multiattack (")+maxName) + ")"
	}
	return instead != nil
}

// optionsOf returns the actions that a name stands for: those that spend its uses, as a sphinx's roars do, or itself.
func (m *Monster) optionsOf(name string) (all []string) {
	for _, a := range m.Attacks {
		if a.Spends == name {
			all = append(all, a.Name)
		}
	}
	if all == nil {
		return []string{name}
	}
	return all
}

var (
	afterUse     = pattern(`or it makes (\w+) [^.]* if it used (\w+) this turn`)
	rolledCount  = pattern(`\bmakes (\d?d\d{1,2}(?: ?\+ ?\d)?) `)
	onePerHead   = pattern(`as many [^.]* as it has heads`)
	twoTargets   = pattern(`can't make both attacks against the same target`)
	namesAttacks = pattern(`\battacks?\b`)
)

// vary gives a routine what its text says besides a list of attacks, and returns what the table must be told of that.
func (m *Monster) vary(a *rules.Attack, text string) (reminder string) {
	alike := len(slices.Compact(slices.Clone(a.Routine))) == 1
	if count := rolledCount.FindStringSubmatch(text); count != nil && alike {
		a.Count, _ = dice.Parse(count[1]) // one that cannot be rolled stays at its average
	}
	after := afterUse.FindStringSubmatch(text)
	if after != nil && slices.Index(numberWords, after[1]) == len(a.Routine) {
		a.Only = &rules.Requirement{Test: rules.Test{Under: after[2]}}
	}
	headed := slices.ContainsFunc(m.Traits, func(f *rules.Feature) bool { return f.Heads != nil })
	a.PerHead, a.Apart = alike && headed && onePerHead.MatchString(text), twoTargets.MatchString(text)
	a.Riders = prose.Read(text).AfterHits(&prose.Repertoire{Attacks: m.Attacks, Actions: m.Traits})
	switch {
	case a.Apart:
		return "Each of these attacks needs a target of its own."
	case strings.Contains(text, "While flying") && slices.Contains(a.Routine, "Claws"):
		return "It has the Claws in this only while it flies."
	case a.Riders == nil:
		return followsHits.FindString(text)
	}
	return ""
}

// attacksBefore returns how many of a routine's attacks its text names before some action.
func attacksBefore(action, text string, routine []string) int {
	before, after, _ := strings.Cut(strings.ToLower(text), strings.ToLower(action))
	switch {
	case !namesAttacks.MatchString(before):
		return 0
	case namesAttacks.MatchString(after):
		return max(0, slices.IndexFunc(routine, func(name string) bool { return name != routine[0] }))
	}
	return len(routine)
}

// swaps returns the sentence by which a Multiattack may use another action twice or in the place of attacks, or "".
func (m *Monster) swaps(text string) string {
	for sentence := ""; text != ""; {
		sentence, text = firstSentence(text)
		named := func(a Alongside) bool {
			return (a.Instead || a.Times > 1) && strings.Contains(strings.ToLower(sentence), strings.ToLower(a.Name))
		}
		if slices.ContainsFunc(m.Alongside, named) {
			return sentence + "."
		}
	}
	return ""
}

var sentenceEnd = pattern(`\.( |$)`)

func firstSentence(text string) (sentence, rest string) {
	if at := sentenceEnd.FindStringIndex(text); at != nil {
		return text[:at[0]], text[at[1]:]
	}
	return text, ""
}

// targetClause is where a sentence turns from what the monster does to what befalls its target.
var targetClause = pattern(`(?i)\b(?:the|that|each) (?:target|creature) (?:must|is|takes|has|makes|falls)|` +
	`\bDC ?\d|saving throw|\bdamage\b`)

func (r *multiattackReader) read(sentence string) {
	whole := sentence
	if at := targetClause.FindStringIndex(sentence); at != nil {
		r.unread = append(r.unread, whole)
		sentence = sentence[:at[0]]
		if r.routines != nil {
			return
		}
	}
	p := phraseOf(sentence, r.actions)
	r.melee = r.melee || p.has("melee")
	if p.has("like") && p.has("form") { // "in hybrid form it can attack like a bear" says nothing new
		p = p[p.index("like"):]
		p = p[max(0, slices.IndexFunc(p, func(w word) bool { return w.is("make", "makes") })):]
		if p.at(0).is("like") {
			return
		}
	}
	p, condition := r.withoutConditions(p)
	if r.routines != nil && !p.mayChangeRoutines() {
		r.noteUnread(whole)
		return
	}
	before := len(r.routines)
	for _, part := range splitAtChange(p) {
		if !r.limit(part) && !r.replace(part) {
			r.add(part, condition)
		}
	}
	r.routines = r.routines[:min(len(r.routines), maxOptions)]
	if before > 0 && len(r.routines) == before && !p.namesAnAction() {
		r.noteUnread(whole)
	}
}

// mayChangeRoutines tells a later sentence that offers attacks from one that only speaks of them.
func (p phrase) mayChangeRoutines() bool {
	counts := slices.ContainsFunc(p, func(w word) bool {
		_, counted := countOf(w)
		return counted && !w.is("a", "an") || timesIn(w.text) > 0
	})
	offers := p.has("make", "makes", "use", "uses", "then", "also", "replace", "replaced", "insteadof", "substitute") &&
		!p.has("only")
	return !p.has("can't", "cannot", "not", "doesn't") && (counts || offers)
}

func (r *multiattackReader) noteUnread(sentence string) {
	if !slices.Contains(r.unread, sentence) {
		r.unread = append(r.unread, sentence)
	}
}

// withoutConditions takes out each "if…" and "in bear form", and returns their words.
func (r *multiattackReader) withoutConditions(p phrase) (rest, condition phrase) {
	for i := 0; i < len(p); i++ {
		inForm := p[i].is("in", "as") && p[i:min(i+7, len(p))].has("form")
		if !inForm && !p[i].is("if", "when", "while", "unless", "provided", "against", "before", "after", "besides") {
			rest = append(rest, p[i])
			continue
		}
		end := i + 1
		for end < len(p) && !p.endsCondition(i, end) {
			end++
		}
		taken := p[i:end]
		if !p[i].is("against", "besides") {
			condition = append(condition, taken...)
		}
		if p[i].is("besides") {
			rest = append(rest, word{text: "also"})
		}
		if !inForm && !p[i].is("against", "before", "after", "besides") &&
			!taken.has("available", "can", "able", "recharged", "form") {
			r.doubt("the table must judge “" + names.Clip(taken.String(), 80) + "”")
		}
		if p.at(end).is(",") && (i == 0 || p[i-1].is(",")) { // the comma that closes it
			end++
		}
		i = end - 1
	}
	return rest, condition
}

func (p phrase) endsCondition(start, i int) bool {
	_, counted := countOf(p.at(i + 1))
	resumes := p[i].is("it", "he", "she") && i > start+1 && start == 0 && (p.isVerb(i+1) || p.at(i+1).is("can"))
	joins := p[i].is("and", "or") && start > 0 &&
		(counted && !p.at(i+1).is("a") || p.isVerb(i+1) || p.at(i+1).is("it", "then", "can"))
	return p[i].is(",", ";", ":") || resumes || joins || p[start].is("in", "as") && p[i-1].is("form")
}

// splitAtChange parts "makes two attacks" from ", only one of which…" or "and can replace…".
func splitAtChange(p phrase) []phrase {
	for i := 1; i < len(p); i++ {
		rest := p[i+1:]
		opens := p[i].is(",", ";", "and", "but", "or") &&
			(rest.at(0).is("it", "can", "may", "but", "replacing") || rest[:min(3, len(rest))].has("only") ||
				rest[:min(4, len(rest))].has("which"))
		if opens && p[:i].has("attacks", "attack", "twice") && !p[:i].has("insteadof") && !rest.at(1).is("makes") &&
			rest.has("replace", "replacing", "replaced", "substitute", "insteadof", "only", "which") {
			return []phrase{p[:i], rest}
		}
	}
	return []phrase{p}
}

// add reads a sentence of attacks, which are an alternative to those before it, or go with them.
func (r *multiattackReader) add(p, condition phrase) {
	more := r.alternatives(p)
	followsUp := condition.has("hit", "hits", "grappling", "grappled", "grapples") ||
		p.has("also", "additional", "extra", "another")
	isAlternative := p.at(0).is("or", "alternatively") || p.has("instead", "alternatively")
	switch {
	case isAlternative:
		r.routines = append(r.routines, more...)
	case !slices.ContainsFunc(r.routines, routine.attacks), !slices.ContainsFunc(more, routine.attacks),
		(p.has("then") || followsUp) && condition == nil && !p.has("can", "may"):
		r.routines = product(r.routines, more)
	case !followsUp && !p.has("then"):
		r.routines = append(r.routines, more...)
	case len(r.routines[0]) > 1 && condition.has("hit", "hits", "grappling", "grappled", "grapples"):
		r.routines = append(r.routines, product(r.routines, more)...)
	default: // it is the monster's to choose, or its only second swing
		r.routines = append(product(r.routines, more), r.routines...)
	}
}

func (r routine) attacks() bool {
	return slices.ContainsFunc(r, func(s swing) bool { return s.ref.attack != nil })
}

func (r routine) couldThrow() bool {
	return slices.ContainsFunc(r, func(s swing) bool {
		return s.ref.attack != nil && !s.use().Ranged && swing{s.ref, true}.use().Ranged
	})
}

// weapons returns what "melee attacks", "ranged attacks" or just "attacks" may be.
func (r *multiattackReader) weapons(kind string) []swing {
	var all []swing
	for _, ref := range r.actions {
		if s := (swing{ref, kind == "ranged"}); ref.free && (kind == "" || s.use().Ranged == s.ranged) {
			all = append(all, s)
		}
	}
	return all
}

// use returns the attack, or its use at range if that is asked for and there is one.
func (s swing) use() rules.Attack {
	for _, use := range s.ref.attack.Ways() {
		if s.ranged && use.Ranged {
			return use
		}
	}
	return *s.ref.attack
}

func (r *multiattackReader) doubt(why string) { r.doubts = withNote(r.doubts, "%s", why) }

// checkName notes an unknown name, and doubts one that has words which its attack's has not, as "tail spike" has
// for Tail.
func (r *multiattackReader) checkName(w word) {
	if w.ref.unknown {
		r.unknown = withNote(r.unknown, "%s", names.Clip(w.text, 60))
	}
	said := stems(w.text)
	isOwn := func(s string) bool {
		return strings.Contains(strings.Join(lettersOf(w.ref.name), ""), s) || slices.Contains(w.ref.stems, s)
	}
	if w.ref.attack != nil && slices.ContainsFunc(said, func(s string) bool { return !isOwn(s) }) {
		r.doubt("“" + names.Clip(w.text, 40) + "” is taken for " + w.ref.name)
	}
}

func (r *multiattackReader) keepAlongside(routines []routine, instead bool) {
	for _, one := range routines {
		for _, s := range one {
			known := func(a Alongside) bool { return a.Name == s.ref.name }
			if s.ref.attack != nil || s.ref.unknown || slices.ContainsFunc(r.Alongside, known) {
				continue
			}
			rest := slices.DeleteFunc(slices.Clone(one), func(o swing) bool { return o.ref == s.ref })
			longer := func(other routine) bool {
				return len(other.attackNames()) > len(one.attackNames()) && !slices.Contains(other, s)
			}
			r.Alongside = append(r.Alongside,
				Alongside{s.ref.name, len(one) - len(rest), instead || slices.ContainsFunc(routines, longer)})
		}
	}
}

func (r routine) attackNames() []string {
	var all []string
	for _, s := range r {
		if s.ref.attack != nil {
			all = append(all, s.use().Name)
		}
	}
	return all
}

// options returns the different routines, as attacks.
func (r *multiattackReader) options(routines []routine) []rules.Attack {
	var options []rules.Attack
	var seen [][]string
	for _, one := range routines {
		swings := one.attackNames()
		sorted := slices.Sorted(slices.Values(swings))
		name := "Multiattack"
		if len(options) > 0 {
			name += " (" + names.Clip(strings.NewReplacer("(", "", ")", "").Replace(rules.DescribeRoutine(swings)),
				60) + ")"
		}
		switch {
		case swings == nil, slices.ContainsFunc(seen, func(s []string) bool { return slices.Equal(s, sorted) }):
		case len(swings) > rules.MaxSwings:
			r.leaveOut("a Multiattack of more than %d attacks", rules.MaxSwings)
		case len(options) == maxRoutines, slices.Contains(names.Of(options, rules.AttackName), name):
			r.leaveOut("the ways to make its Multiattack after the first %d; make those attacks one by one",
				len(options))
		default:
			option := rules.Attack{Name: name, Routine: swings, MeleeOnly: r.melee && one.couldThrow()}
			options, seen = append(options, option), append(seen, sorted)
		}
	}
	return options
}

// report says what was not understood, beside what was kept.
func (r *multiattackReader) report(options []rules.Attack) {
	kept := ""
	if len(options) > 0 {
		kept = names.Clip(rules.DescribeRoutine(options[0].Routine), 80)
	}
	for _, name := range r.unknown {
		r.leaveOut("“%s” within Multiattack, since it has no such action; that leaves %s", name,
			cmp.Or(kept, "nothing"))
	}
	for _, a := range r.Alongside {
		opened := func(option rules.Attack) bool { return slices.Contains(option.Opens, r.optionsOf(a.Name)[0]) }
		if !slices.ContainsFunc(options, opened) || !a.Instead && len(r.Alongside) > 1 {
			r.leaveOut("%s within Multiattack, since it makes no attack roll; use it apart", names.Clip(a.Name, 60))
		}
	}
	for _, sentence := range r.unread {
		played := len(options) > 0 && (options[0].Riders != nil || options[0].Apart)
		if !played {
			r.leaveOut("“%s” within Multiattack, which the table must apply", names.Clip(sentence, 160))
		}
	}
	if kept == "" {
		r.leaveOut("Multiattack, which names no attack that I can roll")
	} else if r.doubts != nil && !options[0].PerHead && options[0].Count.IsZero() {
		r.guess("Multiattack is %s, but %s", kept, names.Clip(strings.Join(r.doubts, ", and "), 200))
	}
}
