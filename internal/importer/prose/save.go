package prose

import (
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

var (
	someSucceed    = compile("succeed automatically|automatically fail")
	sparesKin      = compile("that isnt demon/devil")
	saveLead       = compile("must? each? make/succeed/attempt? on/at? successful? %|fail %")
	damageLead     = compile("take/deal/causes/: extra/additional? $")
	conditionLed   = compile("is/fall knocked? ~")
	terseCondition = compile("~ for? # round/minute/hour|~ until|knocked prone")
	targetWords    = strings.Fields("target targets each every all any anyone anything everyone everything those " +
		"whoever 1 humanoid humanoids")
)

const oneBoltEach = "Each target takes one bolt. For another at the same target, use it again with free:true."

// Save reads a paragraph whose targets make a saving throw, and reports whether it is one.
func (t *Text) Save() (a rules.Attack, ok bool) {
	sentences := t.all.sentences()
	at := slices.IndexFunc(sentences, func(s tokens) bool { return s.has(saveWord) })
	if at < 0 {
		return a, false
	}
	r := reader{Text: t, onTarget: true, wholeAction: true}
	first, from := openingOf(sentences, at)
	for _, s := range sentences[:first] {
		if s.has(amountWord, dcWord, "teleports", "jump", "concentration") ||
			slices.ContainsFunc(s[1:], token.isState) && s.has("is") && !s.has("that", "by") {
			r.remind(afterEither, s)
		}
	}
	if first < at { // the save's sentence only lessens the one before
		r.branch, r.postposed = onFailure, true
	}
	r.read(sentences[first], from)
	later, move := moveAfterwards(sentences[first+1:])
	if percent, _ := grantedMove(sentences[0]); first > 0 {
		move = max(move, percent)
	}
	if m, ok := someSucceed.find(sentences[at]); ok && m.tokens[0].aside {
		r.remind(afterEither, sentences[at][slices.IndexFunc(sentences[at],
			func(t token) bool { return t.aside }):m.length])
	}
	r.readAll(later)
	if r.save == nil { // its sentence was given up, and is a reminder
		r.takeSave(sentences[at], sentences[at].index(saveWord))
	}

	a.Damage = r.saveDamage()
	a.Save = &rules.Save{Ability: r.useSave().ability, DC: r.save.dc, Half: r.half && a.Damage != nil, Move: move}
	a.Save.Or, a.Save.Unprovoked = r.save.otherAbility, move > 0 && unprovoked.in(t.all)
	lead := t.all[:t.all.index(saveWord)]
	if r.save.labelled {
		lead = sentences[at].withoutAsides()
	}
	a.Save.Targets = targetsIn(lead)
	if m, ok := someBolts.find(lead); ok && m.number > 1 && m.number <= rules.MaxTargets {
		a.Save.Targets = rules.Targets{Count: rules.Number(m.number)}
		r.reminders[afterEither] = append(r.reminders[afterEither], oneBoltEach)
	}
	a.Save.Range, a.Save.Area = t.Extent(a.Save.Targets.Count.IsZero())
	a.Save.Sight = a.Save.Area.IsZero() && needsSight(lead.upTo("failure"))
	if r.save.labelled {
		a.Only = requirementIn(lead.upTo("failure"))
	} else {
		opening := sentences[first].at(from)
		a.Only = requirementIn(lead.before(opening))
	}
	a.Only = withCircumstances(withSenses(a.Only, t.whomItBefalls()), t.whomItBefalls())
	if m, ok := sparesKin.find(lead); ok {
		r.reminders[onFailure] = append(r.reminders[onFailure], "It spares a "+m.tokens[len(m.tokens)-1].word+".")
	}
	a.Save.Physical = slices.ContainsFunc(a.Damage, func(p dice.Part) bool { return p.Type.IsWeapon() })
	a.Magical = saysMagic(t.source[:sentences[at][len(sentences[at])-1].end])
	r.branches(&a)
	t.reword(&a)
	return a, true
}

// branches fills in what follows a failure and a success.
func (r *reader) branches(a *rules.Attack) {
	regardless := r.steps(always)
	for i := range regardless {
		if s, ok := regardless[i].Verb.(*rules.DamageVerb); ok {
			r.doubt("deals %s whether or not the save succeeds", s.Damage)
			s.WeaponLike = s.Damage.Append(nil, "", &rules.Values{}).Types()&^rules.WeaponTypes == 0
		}
	}
	if r.postposed && r.half && r.steps(onFailure) != nil &&
		!r.saveSentence.has("negates", "isnt", "not", "avoids", "prevents", "no") {
		r.doubt("brings its other effects on a failed save alone, where the block does not say")
	}
	if !r.half && a.Damage != nil && r.mayHalve() {
		r.doubt("deals none of its damage on a successful save, though the block speaks of half")
	}
	reminders := slices.Concat(r.reminders[always], r.reminders[onFailure], r.reminders[afterEither])
	a.Riders, a.Reminder = withReminders(slices.Concat(regardless, r.steps(onFailure), r.steps(afterEither)), reminders)
	a.Passed = slices.Concat(regardless, r.outcome(onSuccess))
	if r.immunity != nil {
		r.grantImmunity(a)
	}
	if a.Damage == nil && a.Riders == nil && a.Reminder == "" {
		a.Reminder = names.Clip(r.quote(r.saveSentence), rules.MaxReminder)
	}
}

// mayHalve reports whether the paragraph has a "half" that is not of speed, cover or the like.
func (t *Text) mayHalve() bool {
	for i, word := range t.all {
		near := t.all[max(0, i-3):min(i+4, len(t.all))]
		if word.is("half", "halves", "halved") && !near.has("speed", "movement", "cover", "hp", "deal", "distance") {
			return true
		}
	}
	return false
}

// openingOf returns the sentence and the token from which a save action says what befalls its targets. Before that
// it says who they are.
func openingOf(sentences []tokens, at int) (sentence, from int) {
	s := sentences[at]
	save := s.index(saveWord)
	postposed := isPostposed(s, save)
	if from, found := firstEffect(s[:save], postposed); found {
		return at, from
	}
	if postposed && at > 0 {
		if from, found := firstEffect(sentences[at-1], true); found {
			return at - 1, from
		}
	}
	m, _ := saveLead.find(s)
	return at, m.start()
}

// firstEffect finds the first damage that is dealt outright or, failing that and if asked, the first condition.
func firstEffect(s tokens, conditions bool) (at int, found bool) {
	ifAt := -1
	for i, t := range s {
		switch {
		case t.is("if", "when", "while", "provided"):
			ifAt = i
		case t.pause || t.is("each", "all", ":"):
			ifAt = -1
		}
		if ifAt >= 0 || s.at(i-1).is("that") {
			continue
		}
		if t.is("take", "is", "fall") && !s[:i].has(targetWords...) {
			continue // it befalls the monster
		}
		if m, ok := damageLead.match(s[i:]); ok && !m.figure().plainNumber() || conditions && opensCondition(s, i) {
			return i, true
		}
	}
	return 0, false
}

// opensCondition reports whether a target is put in a condition at i, with a verb or as in "target frightened 1
// minute".
func opensCondition(s tokens, i int) bool {
	return conditionLed.opens(s[i:]) || terseCondition.opens(s[i:]) && s[:i].has(targetWords...)
}

var (
	oneTarget   = compile("1 * target/humanoid/beast")
	someTargets = compile("up to # * targets")
	someBolts   = compile("# bolts")
)

// targetsIn reads how many a save action is for. Where that is not plain, it may be used on any number.
func targetsIn(s tokens) rules.Targets {
	if m, ok := someTargets.find(s); ok && m.number > 0 && m.number <= rules.MaxTargets && !m.wild.has("feet") {
		return rules.Targets{Count: rules.Number(m.number)}
	}
	if oneTarget.in(s) && !s.has("each", "all", "any", "every", "more", "other", "cone", "line", "radius") {
		return rules.Targets{Count: rules.Number(1)}
	}
	return rules.Targets{}
}

func saysMagic(text string) bool {
	text = strings.NewReplacer("nonmagical", "", "non-magical", "").Replace(strings.ToLower(text))
	return strings.Contains(text, "magical") || strings.Contains(text, "this magic")
}

// ForcesSave reports whether the paragraph is about a save that it forces, and is not a charge or an attack that
// leads to one.
func (t *Text) ForcesSave() bool {
	sentences := t.all.sentences()
	at := slices.IndexFunc(sentences, func(s tokens) bool { return s.has(saveWord) })
	if at < 0 || charging.in(sentences[0]) && sentences[0].has("hit") {
		return false
	}
	if at > 0 && (makesAttack.opens(sentences[0]) || smothers.in(sentences[at]) || hitsBystander.opens(sentences[at])) {
		return false
	}
	lead := sentences[at][:sentences[at].index(saveWord)]
	if m, ok := perceives.find(lead); ok { // that "can" is the targets', and leaves nobody a choice
		lead = slices.Concat(lead[:m.start()], lead[m.start()+len(m.tokens):])
	}
	return !lead.has("can") || slices.ContainsFunc(t.all, func(t token) bool { return t.is("target", "targets") })
}

// SavesItself reports whether the first save is made by the monster of this name.
func (t *Text) SavesItself(name string) bool {
	for _, s := range t.all.sentences() {
		if m, ok := saveLead.find(s); ok {
			subject, own := s[:m.start()], names.Of(lex(name), func(t token) string { return t.word })
			return len(subject) > 0 && subject.only(own...) && !subject.has(targetWords...)
		}
	}
	return false
}

var makesAttack = compile("* make * attack")
