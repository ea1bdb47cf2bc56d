package prose

import (
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// reader reads what befalls a target, a sentence at a time.
type reader struct {
	*Text
	effects   []*effect
	reminders [branchCount][]string
	// charge and hold, which is the words that offer a grapple in place of damage, are other ways to use an attack.
	charge *Charge
	hold   tokens

	// save is the paragraph's first. half is whether a success halves its damage, and postposed whether it comes
	// after what it is against.
	save            *figure
	saveSentence    tokens
	saveGuard       guard
	half, postposed bool
	// wholeAction says that the save is all of an action, and immunity is the sentence that makes a target immune to
	// it.
	wholeAction bool
	immunity    tokens
	// repeated is set once the save is said to be made again, after which a failure is that one's.
	repeated bool

	// worsening is the effect that the sentences after "Second Failure:" are about.
	worsening *effect
	branch    branch
	// carried is a guard that one sentence sets for the next.
	carried guard
	// onTarget is whether the subject is the target.
	onTarget bool
	// doubtful is set after a sentence that was given up, on which what follows may depend. stopped is set once a
	// second save leaves no doubt.
	doubtful, stopped bool

	clause
}

// clause is what holds within one sentence.
type clause struct {
	sentence tokens
	// at is the next token, and opened where its clause began.
	at, opened int
	// first counts the effects that earlier sentences made.
	first int
	guard guard
	// during is the effect that the sentence says more about, and every the moment of each round that it speaks of.
	during *effect
	every  rules.Moments
	// once limits every to the next turn.
	once bool
	// adjoining is whether the last phrase was an effect, which the next words may therefore limit.
	adjoining bool
	// told is whether the table has been given the rest of the sentence.
	told bool
	// again is set in the sentence that has the save repeated, and worse in one that says what failing that brings.
	again, worse bool
	// until is the duration that the sentence opened with.
	until rules.Until
	// hurtFirst is set by "whenever it takes damage", before the save is said to be repeated.
	hurtFirst bool
}

var (
	// conditionals make what follows them, or the effect before them, depend on something.
	conditionals = strings.Fields("if unless when while instead only provided except can must once after before " +
		"every per until or")
	// limiters do so too, straight after an effect.
	limiters = strings.Fields("for each at on in during but against")
	// prepositions open a clause that sets the scene for the next.
	prepositions = strings.Fields("upon as with within without whether where should because since by to from")
	// ownVerbs leave the target as the subject.
	ownVerbs = strings.Fields("is has cant drop lose take fall gain pushed pulled flung thrown knocked catches " +
		"contract")

	halfDamage = compile("half as much|half of? that/this/total? * damage|halves * damage|damage is? halved|" +
		"damage to/by half|" +
		"% half/halves|for half|or half|take only? half|half on/with/if|success/save :? half/halves|" +
		"reduce it/this by half")
	// spares is a word for a save or its success, without which a later sentence's "half" is of something else.
	spares = compile("%/save/success/successful/successfully/succeed/make/made/passes/otherwise/" +
		"fail/failure/failed/resist/resists")
	dealsHalf = compile("deal only? half|half of? its/speed/cover/hp/movement/distance")
	failure   = compile("on failure/fail|on failed save/1|if it/target fail|that fail")
)

func (r *reader) readAll(sentences []tokens) {
	for _, s := range sentences {
		r.read(s, 0)
	}
}

// read reads a sentence from one of its tokens.
func (r *reader) read(s tokens, from int) {
	r.clause = clause{sentence: s, at: from, opened: from, first: len(r.effects), guard: r.carried}
	r.carried = guard{}
	if r.readWhole(s) {
		return
	}
	for r.at < len(s) {
		if !r.readPhrase() && !r.passOver() {
			r.giveUp()
		}
	}
	r.timeOpening()
	if r.saveSentence != nil && s.has(saveWord) && r.branch == onSuccess {
		r.branch = afterEither
	}
}

var (
	immuneAfterwards = compile("successful/successfully/succeed/success/save ** is immune|" +
		"is immune ** successful/succeeding on? save")
	regurgitates = compile("take $ or more on single turn from ** must succeed on % at end of that turn or " +
		"regurgitate")
	grapplesInstead = compile("instead of deal * damage * can grapple target escape @")
)

// readWhole deals with the sentences that are not read phrase by phrase, and reports whether this is one.
func (r *reader) readWhole(s tokens) bool {
	saves := s.index(saveWord)
	if saves >= 0 && r.save != nil {
		r.stopped = true
	}
	switch {
	case regurgitates.in(s): // that is a trait of its own
		r.stopped = true
	case r.stopped:
		r.remind(r.reminderBranch(), s)
	case r.save != nil && immuneAfterwards.in(s) && !s.has(amountWord, "half"):
		m, timed := immuneFor.find(s)
		if r.wholeAction && timed && m.number > 0 {
			r.immunity = s
		}
		if r.immunity == nil {
			r.remind(onSuccess, s)
		}
	case r.readWorse(s), r.readVenom(s), r.readLaterVenom(s), tripleDice.opens(s):
	case r.save == nil && r.at == 0 && r.charge == nil && s[0].is("if") && charging.in(s):
		r.charge = r.readCharge(s)
		if r.charge == nil {
			r.remind(always, s)
		}
		r.stopped = saves >= 0
	case r.save == nil && grapplesInstead.opens(s):
		m, _ := grapplesInstead.match(s)
		r.hold = m.tokens
		if m.length < len(s) {
			r.remind(always, s)
		}
	default:
		r.lookAhead(s, saves)
		return false
	}
	return true
}

// lookAhead settles the branch of effects that come before the words which say it.
func (r *reader) lookAhead(s tokens, saves int) {
	if saves >= 0 && isPostposed(s, saves) {
		r.takeSave(s, saves)
		r.branch, r.postposed = onFailure, true
		if lead := s[min(r.at, saves):saves]; !lead.has(amountWord) && !slices.ContainsFunc(lead, token.isState) {
			r.branch = onSuccess // all that it is against is in the sentence before
		}
	}
	if m, found := failure.find(s); found && saves < 0 && r.save != nil && !r.repeated &&
		!s[m.length:].upToPause().has("by") {
		r.branch, r.doubtful = onFailure, false
	}
	r.noteEscape(s)
	r.noteWaking(s)
}

// isPostposed reports whether the save at i is worded as lessening what has been said before it.
func isPostposed(s tokens, i int) bool {
	after := s[i+1:]
	lessens := after.at(0).is("half", "halves", "negates", "reduce", "prevents", "avoids") ||
		after.at(0).is("for") && after.at(1).is("half")
	near := s[max(0, i-5):i]
	succeeds := near.has("successful", "succeed", "make", "passes") && !near.has("must")
	halvedBefore := succeeds && halfDamage.in(s[:i]) && !dealsHalf.in(s[:i])
	halvedAfter := succeeds && near.has("that", "if") && !s.has(amountWord) && halfDamage.in(after)
	return lessens || halvedBefore || halvedAfter || succeeds && (near.has("unless") || near.has("half"))
}

func (r *reader) takeSave(s tokens, i int) {
	r.save, r.saveSentence, r.saveGuard, r.guard = s[i].figure, s, r.guard, guard{}
	rest := r.all[slices.IndexFunc(r.all, func(t token) bool { return t.start == s[0].start }):]
	own := rest.index(saveWord)
	rest = rest[:own+1+len(rest[own+1:].upTo("repeat"))]
	// A later "half" is of that save's damage.
	if next := rest[own+1:].index(saveWord); next >= 0 && rest[own+1+next:].has(amountWord) {
		rest = rest[:own+1+next]
	}
	for _, sentence := range rest.sentences() {
		r.half = r.half || r.halves(sentence)
	}
}

// halves reports whether a sentence has a success take half of the damage.
func (t *Text) halves(s tokens) bool {
	for at := range s {
		m, ok := halfDamage.match(s[at:])
		if !ok || dealsHalf.in(s[max(0, at-2):min(at+4, len(s))]) || s.at(at-2).is("equal") || !spares.in(s) {
			continue
		}
		if only := damageTypesIn(s[at : at+m.length+len(s[at+m.length:].upTo("on", "with", "if", "and"))]); only != 0 &&
			t.dealsBesides(only) {
			t.doubt("halves all of its damage on a successful save, where the block may halve only some")
		}
		return true
	}
	return false
}

// dealsBesides reports whether a saving throw is followed by damage of some other type.
func (t *Text) dealsBesides(types rules.DamageTypes) bool {
	after := t.all[t.all.index(saveWord):].upTo("half")
	return slices.ContainsFunc(after, func(t token) bool { return t.isDamage() && rules.TypeSet(t.kind)&^types != 0 })
}

func (r *reader) readPhrase() bool {
	rest := r.sentence[r.at:]
	for i := range phrases {
		p := &phrases[i]
		m, ok := p.pattern.match(rest)
		if !ok {
			continue
		}
		before, was := len(r.effects), r.branch
		r.at += m.length
		if !p.read(r, &m) {
			r.at -= m.length
			continue
		}
		r.adjoining = len(r.effects) > before || r.adjoining && p.role == tail
		if p.role == joint {
			r.opened = r.at
		}
		r.told = r.told && r.branch == was // another branch has reminders of its own
		return true
	}
	return false
}

// reminderBranch is the branch in which the table needs to hear what is being read.
func (r *reader) reminderBranch() branch {
	if r.save == nil {
		return always
	}
	if r.branch == always || r.branch == onSuccess && r.at == 0 {
		return afterEither
	}
	return r.branch
}

// tell leaves the sentence to the table: all of it, or from the present clause if it began with what is played anyway.
func (r *reader) tell() {
	if r.told {
		return
	}
	r.told = true
	from := 0
	played := r.sentence[:r.opened]
	follows := r.sentence.at(r.opened-1).is("and", "or", ";", ":", "failure") ||
		r.sentence.at(r.opened).pause && !played.has(saveWord)
	if follows && (played.has(saveWord, amountWord, dcWord) || played.has("failure") && played.has(":")) {
		from = r.opened
	}
	r.remind(r.reminderBranch(), r.sentence[from:])
}

var (
	nextInList = compile("target/it? is/take/has ~/$/knocked|its speed")
	duration   = compile("until start/end of * turn|for # round/minute/hour")
	saveClause = compile("unless|with? successful? %")
)

// passOver leaves an unknown clause to the table and goes on after it, if nothing else can depend on it.
func (r *reader) passOver() bool {
	rest := r.sentence[r.at:]
	if r.branch == onSuccess && r.save != nil && saysOnlySpared(rest) {
		r.at = len(r.sentence)
		return true
	}
	ownVerb := rest[0].is(ownVerbs...)
	unknown := r.unknownClause(rest, ownVerb)
	switch {
	case unknown.has(conditionals...) || unknown.has(saveWord, amountWord, dcWord):
		return false
	case rest[0].is(limiters...) || r.at == r.opened && rest[0].is(prepositions...):
		return false
	// It says which targets.
	case r.at > r.opened && !r.adjoining && !ownVerb && r.sentence[r.at-1].is("target", "targets"):
		return false
	}
	r.tell()
	r.onTarget = r.onTarget && (r.adjoining || ownVerb)
	r.at, r.adjoining = r.at+len(unknown), false
	r.opened = r.at
	return true
}

// unknownClause returns the tokens up to the next that may begin something known.
func (r *reader) unknownClause(rest tokens, inList bool) tokens {
	unknown := rest[:1+len(rest[1:].upTo("and", ";"))]
	for i := 1; i < len(unknown); i++ {
		next := unknown[i:]
		aboutSave := r.save != nil &&
			(r.half && halfPhrase.opens(next) || failedPhrase.opens(next) || r.postposed && saveClause.opens(next))
		listed := (inList || r.branch == onFailure && next[0].is("target")) && next[0].pause && !next[0].aside &&
			nextInList.opens(next)
		if aboutSave || listed || r.untimed() != nil && duration.opens(next) {
			return unknown[:i]
		}
	}
	return unknown
}

var sparedWords = strings.Fields(`
	% half halves negates prevents avoids isnt is not no none nor other effect take and or of each that this
	damage if it make successful succeed success save 1 with on for to target targets knocked as much only
	instead condition additional further blindness deafness fright fear poison paralysis stun exhaustion pushed
	pulled moved`)

// saysOnlySpared reports whether some words say no more than that a success is spared what a failure brings.
func saysOnlySpared(s tokens) bool {
	negated := false
	for _, t := range s {
		negated = negated || t.is("negates", "prevents", "avoids", "isnt", "not", "no", "nor")
		if (t.isState() || t.is("pushed", "pulled")) && !negated ||
			!t.isState() && !t.is(sparedWords...) && t.damageType() == "" {
			return false
		}
	}
	return true
}

// untimed returns the effect of this sentence that has been given no end, or nil.
func (r *reader) untimed() *effect {
	for _, e := range slices.Backward(r.effects[r.first:]) {
		if e.lingers() && !e.root().timed() && !e.root().Condition.Has(grappled) {
			return e
		}
	}
	return nil
}

// giveUp leaves the rest of a sentence to the table, and takes back the effects that the rest may limit.
func (r *reader) giveUp() {
	next := r.sentence[r.at]
	keeps := next.is("until") || next.is("or", "for") && r.sentence.at(r.at+1).is(amountWord, "until", "as", "same")
	keeps = keeps || r.adjoining && (next.pause && next.is("at", "on", "in") || next.is("or")) &&
		r.last().root().timed()
	if r.adjoining && !keeps && (next.is(conditionals...) || next.is(limiters...)) {
		r.effects = r.effects[:r.takeBackFrom()]
	}
	r.tell()
	if r.sentence[r.at:].has(saveWord) && r.save == nil || r.sentence[r.at:].has("repeat") {
		r.stopped, r.repeated = r.save == nil, true
	}
	r.doubtful = r.doubtful || !keeps
	r.at = len(r.sentence)
}

// takeBackFrom returns the first effect that a limit at the end of a clause may apply to. Damage before a condition
// is clear of it.
func (r *reader) takeBackFrom() int {
	from := len(r.effects) - 1
	for from > r.first && r.effects[from].damage == nil && r.effects[from-1].damage == nil {
		from--
	}
	if from < len(r.effects)-1 {
		r.opened, r.told = 0, false
	}
	return max(from, r.first)
}

// add adds an effect, if it is clear whom it befalls and when.
func (r *reader) add(e effect) bool {
	if !r.onTarget || r.branch == onSuccess || r.again || r.worse || r.unclear(&e) {
		return false
	}
	if r.branch == afterEither && !e.drains() && !rules.Is[*rules.HealVerb](&e.Step) && r.during == nil ||
		len(r.effects) >= maxEffects {
		return false
	}
	e.branch, e.guard = r.branch, r.guard
	if r.during != nil && r.during.needsBadFailure() {
		e.guard = r.during.guard
	}
	if r.sharesRolledTime(&e) {
		e.parent = r.last()
	}
	if e.needsBadFailure() || e.once { // each stands alone
		r.effects = append(r.effects, &e)
		return true
	}
	if r.during != nil {
		if !e.lingers() || e.guard.size != "" {
			return false
		}
		e.parent, e.branch = r.during, r.during.branch
	} else if e.lingers() {
		e.parent = r.companion(&e)
	}
	r.effects = append(r.effects, &e)
	return true
}

const maxEffects = 20

// unclear reports whether an effect may depend on a sentence that was given up.
func (r *reader) unclear(e *effect) bool {
	return r.doubtful && r.during == nil && (r.branch != afterEither || !e.drains())
}

// sharesRolledTime reports whether a bad failure's effect lasts as long as the last one, whose time is rolled.
func (r *reader) sharesRolledTime(e *effect) bool {
	return e.needsBadFailure() && len(r.effects) > r.first && !r.last().EffectVerb.Times.IsZero()
}

// companion returns the effect of this sentence that a new one ends with: "deafened and frightened for 1 minute".
func (r *reader) companion(e *effect) *effect {
	for _, earlier := range slices.Backward(r.effects[r.first:]) {
		root := earlier.root()
		holds := root.Condition.Has(grappled) && !e.Condition.Has(restrained) && e.every == 0 ||
			e.Condition.Has(grappled)
		if root.lingers() && !root.timed() && root.branch == e.branch && !holds {
			return root
		}
	}
	return nil
}

// latest returns the last effect that passes a test, or nil.
func (r *reader) latest(test func(*effect) bool) *effect {
	for _, e := range slices.Backward(r.effects) {
		if test(e) {
			return e
		}
	}
	return nil
}

// inState returns the effect that has put the target in a state, or nil.
func (r *reader) inState(t token) *effect {
	e := r.latest(func(e *effect) bool {
		return e.state == t.word || e.Condition.Shared(t.condition()) != "" || t.is("affected") && e.lingers()
	})
	if e == nil {
		return nil
	}
	return e.root()
}

var endsWhenHurt = compile("this? effect/condition/sleep end ** if/when it/target take any? damage|" +
	"it/target wakes/awakens up? if/when it take damage")

// noteWaking has damage end what the save brought, if that is all one condition.
func (r *reader) noteWaking(s tokens) {
	if e := r.latest((*effect).lingers); e != nil && e.parent == nil && !r.doubtful && endsWhenHurt.opens(s) {
		e.Ends |= rules.EndsOnDamage
	}
}

var checkToEscape = compile("@ str/dex * check")

// noteEscape takes the DC of a check that frees a restrained target.
func (r *reader) noteEscape(s tokens) {
	held := r.latest(func(e *effect) bool {
		return e.Condition.Has(restrained) || e.Condition.Has(grappled) || e.state == "attached"
	})
	if m, found := checkToEscape.find(s); found && held != nil && held.root().Escape.IsZero() &&
		s.has("action", "escape") {
		held.root().setEscape(m.figure())
	}
}
