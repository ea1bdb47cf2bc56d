package prose

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// phrase is something that a sentence may say. read reports whether it makes sense where it stands, and changes
// nothing if not.
type phrase struct {
	pattern pattern
	role    role
	read    func(*reader, *match) bool
}

type role int

// A joint begins a new clause, and a tail says more about the effect before it.
const (
	statement role = iota
	joint
	tail
)

const (
	succeeding = "on success|on successful save/1|if it/target succeed on? save?|if save is successful|" +
		"if save succeed|if successful"
	eachTurn   = "at start/end of each? of? * turn|on each of its turn"
	lowered    = "is? reduced/decreases/decreased/lowered by"
	ownMaximum = "has? its/targets hp maximum " + lowered
)

var (
	halfPhrase = compile("or? take? only? half as much * damage|or? take? only? half as much|" +
		"or? take? only? half of? * damage|" +
		"or take? half|for half|half|halves * damage|halves|reduce * damage/it/this to/by half|damage is halved|" +
		"negates * damage/effect/condition|negates")
	failedPhrase = compile("on failed save/1|on failure/fail|if it/target fail this/its? save?|if save fail|" +
		"that fail this/its? save?")
)

// phrases are tried in order.
var phrases []phrase

func init() { // its readers refer to it
	phrases = append(newerPhrases(), []phrase{
		{compile("failure or success :?"), joint, (*reader).either},
		{compile("if save fail by 5 or more|if it/target fail save? by 5 or more|failure by 5 or more :?|" +
			"if its save result is # or lower"), joint, (*reader).failedBadly},
		{compile("first? failure :|first failure"), joint, (*reader).failed},
		{compile("second failure :?"), joint, (*reader).failedAgain},
		{compile("otherwise? target that fail save"), joint, (*reader).failed},
		{failedPhrase, joint, (*reader).failed},
		{compile("end * on itself? on/with? success|end * on successful save|success end effect on? itself?|" +
			"or? end effect on success|effect/condition end on it/target|effect/condition end"),
			statement, (*reader).endsOnSuccess},
		{compile("success :|" + succeeding + "|that succeed on? save?|that make save"), statement, (*reader).succeeded},
		{compile("must? each? make/succeed/attempt? on/at? successful? %|that? fail %|if it/target fail %|" +
			"with/on successful %|" +
			"unless/if it/target succeed/make/passes on? successful? %|that succeed/make on? successful? %"), joint,
			(*reader).saves},
		{halfPhrase, statement, (*reader).halved},
		{compile("isnt/not/avoids/negates knocked? ~ condition?|or/nor knocked? ~|only|no damage"), statement,
			(*reader).spared},
		{compile("it? otherwise"), joint, (*reader).otherwise},
		{compile("if it is still ~"), tail, func(r *reader, _ *match) bool { return r.again }},
		{compile("if target/it die"), joint, (*reader).ifKilled},
		{compile("if target/it take any? harm/damage or * command"), statement, (*reader).repeatsWhenHurt},
		{compile("if target/it"), tail, (*reader).guarded},
		{compile("if * isnt already|if * doesnt already? has"), tail, (*reader).hasRoom},
		{compile("while it/target? is? ~ in this way|while it/target? is? ~|while in this state"),
			tail, (*reader).while},
		{compile("until * take/use action to douse/extinguish/smother/put out? fire/flames"), tail, (*reader).while},
		{compile("until this/that? grapple/poison/curse end"), tail, (*reader).while},
		{compile("until this? disease is cured|until this? disease end"), tail, (*reader).untilCured},
		{compile("each/any? ~ target/targets|each target ~ by it"), statement, (*reader).stateSubject},
		{compile("target/it die if ** maximum/score/str/dex/con/int/wis/cha to 0"), statement, (*reader).diesAtZero},
		{compile("has? its/targets str/dex/con/int/wis/cha score? " + lowered + " #/$"), statement, (*reader).sapped},
		{compile(ownMaximum + " amount? equal to * damage taken/dealt|" +
			"" + ownMaximum + " amount? equal to * damage it/target take|" +
			ownMaximum + " same/that amount|" + ownMaximum + " $"), statement, (*reader).drained},
		{compile("* regain hp equal to that/this amount"), statement, (*reader).feeds},
		{compile("* regain $ hp|* regain hp equal to damage dealt|* regain hp equal to damage target take"),
			statement, (*reader).feasts},
		{compile("its/targets? speed is halved|has its speed halved|" +
			"has? its/targets? speed is? reduced/drop? to? 0 feet?|" +
			"has? its/targets speed is? reduced/decreases by # feet"),
			statement, (*reader).slowed},
		{compile("each/any? target/targets hit/struck by this? attack|tiny/small/medium/large/huge or smaller target|" +
			"each/any? target/targets|it|those"), statement, (*reader).subject},
		{compile("and/;/:|in addition|as well"), joint, func(*reader, *match) bool { return true }},
		{compile("take/deal/causes/plus/+? extra/additional? $|lose $ hp"), tail, (*reader).hurt},
		{nextTurn, tail, (*reader).onNextTurn},
		{compile(eachTurn), tail, (*reader).eachRound},
		{compile("is subjected to following effect"), statement, (*reader).announces},
		{compile("start to turn to stone"), statement, func(r *reader, _ *match) bool { return r.onTarget }},
		{compile("grapple end|grappled condition end|that? is? no longer grappled"), statement, (*reader).letsGo},
		{compile("* swallows target"), statement, (*reader).swallows},
		{compile("is? pushed/pulled/shoved back/away? up? to? # feet|* pushes/pulls target/it up? to? # feet"),
			statement, (*reader).pushed},
		{compile("is/has/fall/gain? knocked/rendered/instantly/instead? ~ condition?"), statement, (*reader).afflicted},
		{compile("contract disease"), statement, (*reader).contracts},
		{compile("gain no benefit from finishing? short/long or? long? rest/rests"), statement, (*reader).restless},
		{compile("has total cover against attack and other effect outside"), statement, (*reader).sheltered},
		{compile("subtracts $ from its damage roll"), statement, (*reader).enfeebled},
		{compile("drop to 0 hp"), statement, (*reader).drops},
		{compile("for same duration"), tail, (*reader).lastsAsLong},
		{compile("for $ round/minute/hour"), tail, (*reader).lastsRolled},
		{compile("that end early if it/target take any? damage"), tail, (*reader).endsWhenHurt},
		{compile("gain/take 1? level of exhaustion|gain 1 exhaustion level"), statement, (*reader).exhausted},
		{compile("* grapples target/it"), statement, (*reader).grapples},
		{compile("to target"), tail, func(r *reader, _ *match) bool { return r.adjoining }},
		{compile("save end at end of * turn|save end"), tail, (*reader).saveEnds},
		{compile("at that point it/target repeat save|when it/target repeat save"), tail, (*reader).repeatsAsItEnds},
		{compile("is ~ on failure"), statement, (*reader).worsens},
		{compile("escape @|@ to escape"), tail, (*reader).escapes},
		{compile("cant regain hp|cant take/use reaction|is unable to take/use reaction|is unable to regain hp"),
			statement, (*reader).barred},
		{compile("has disadvantage on"), statement, (*reader).hindered},
		{compile("die"), statement, (*reader).dies},
		{compile("for? next? # round/minute/hour/day|after # round/minute/hour it succeed automatically"), tail,
			(*reader).lastsFor},
		{compile("until start/end of * turn"), tail, (*reader).lastsUntil},
		{compile("until it/target finishes/completes/take short or long rest|" +
			"until it/target finishes/completes/take short/long rest|" +
			"or? until it/target take damage"), tail, (*reader).lastsTill},
		{compile("otherwise? this/these? effect/reduction/poison/condition/curse last"), statement, (*reader).lasting},
		{compile("can/must? repeat this? save|can? re save"), statement, (*reader).repeats},
		{compile("or? when ~? it/target take damage|or? each time it/target take damage"), statement,
			(*reader).repeatsWhenHurt},
		{compile("* choice"), tail, func(_ *reader, m *match) bool { return m.tokens[0].aside }},
		{compile("instead of ~ condition?"), tail, func(r *reader, _ *match) bool { return r.worse }},
	}...)
}

func (r *reader) rest() tokens { return r.sentence[r.at:] }

func (r *reader) announces(*match) bool {
	r.carried = r.guard
	return true
}

func (r *reader) either(*match) bool {
	r.branch, r.doubtful = afterEither, true
	return r.save != nil
}

func (r *reader) failed(m *match) bool {
	if r.save == nil || r.rest().at(0).is("by") || r.again {
		return false
	}
	if r.repeated {
		return r.failedAgain(m)
	}
	r.branch, r.onTarget = onFailure, true
	r.doubtful = r.doubtful && !m.tokens.has(":")
	if m.tokens[0].is("otherwise") && r.latest((*effect).needsBadFailure) != nil {
		r.guard.Unless = failedByFive
	}
	return true
}

func (r *reader) failedAgain(*match) bool {
	r.worse = r.latest(func(e *effect) bool { return e.Tally > 0 }) != nil
	r.onTarget = true
	return r.worse
}

func (r *reader) succeeded(*match) bool {
	if r.save != nil && !r.repeated {
		r.branch = onSuccess
	}
	return r.save != nil
}

func (r *reader) endsOnSuccess(*match) bool { return r.repeated }

func (r *reader) saves(m *match) bool {
	if m.figure() == r.save && r.postposed {
		r.branch = onSuccess
		return true
	}
	if r.save != nil || r.doubtful || r.during != nil || r.every != 0 || !r.onTarget && !m.figure().labelled {
		return false
	}
	r.takeSave(r.sentence, r.at-1)
	rest := r.rest()
	skipped := 0
	switch {
	case r.save.labelled:
		skipped = len(rest.upTo("failure"))
	case rest.at(0).is("against"):
		skipped = len(rest.upTo("or", "take", "on", ";"))
	case rest.at(0).aside && !m.tokens[len(m.tokens)-1].aside:
		skipped = len(rest.upToPause())
	}
	if !rest[:skipped].has(amountWord) {
		r.at, rest = r.at+skipped, rest[skipped:]
	}
	r.branch, r.onTarget = afterEither, true
	if rest.at(0).is("or") || m.tokens.has("fail") || failure.in(rest) || r.half && rest.has("half") {
		r.branch = onFailure
	}
	if rest.at(0).is("or") {
		r.at++
	}
	return true
}

func (r *reader) halved(m *match) bool {
	if r.save == nil || !r.half && !m.tokens.has("negates") {
		return false
	}
	r.branch = onSuccess
	return true
}

func (r *reader) spared(*match) bool { return r.branch == onSuccess }

func (r *reader) subject(m *match) bool {
	if size, ok := orSmaller.find(m.tokens); ok {
		r.guard.size = sizeIn(&size)
	}
	r.onTarget = r.onTarget || r.during != nil || !m.tokens[0].is("it")
	return r.onTarget
}

func (r *reader) stateSubject(m *match) bool {
	e := r.inState(m.tokens[slices.IndexFunc(m.tokens, token.isState)])
	if e == nil {
		return false
	}
	r.during, r.onTarget = e, true
	if r.every != 0 { // what befalls it each round is no part of a success
		r.branch = e.branch
	}
	return true
}

var nounStates = map[string]string{
	"grapple": "grappled", "poison": "poisoned", "curse": "cursed", "state": "affected",
	"fire": "burning", "flames": "burning",
}

// while reads "while poisoned in this way" and "until this grapple ends", before or after what lasts that long.
func (r *reader) while(m *match) bool {
	var e *effect
	for _, t := range m.tokens {
		t.word = cmp.Or(nounStates[t.word], t.word)
		if t.isState() && e == nil {
			e = r.inState(t)
		}
	}
	switch {
	case e == nil:
		return false
	case !r.adjoining:
		r.during, r.onTarget = e, true
		if by := r.rest(); by.at(0).is("by") {
			r.at += len(by.upToPause().upTo("it", "target"))
		}
		if e.state == "burning" {
			r.tell()
		}
	default:
		if last := r.last().root(); last != e && last.lingers() && !last.needsBadFailure() {
			last.parent = e
		}
	}
	return true
}

func (r *reader) hurt(m *match) bool {
	f, loses := m.figure(), m.tokens.has("lose")
	bare := m.tokens[0].is(amountWord, "plus", "+")
	last := r.effects[max(r.first, len(r.effects)-1):]
	goesOn := bare && len(last) > 0 && last[0].damage != nil &&
		r.sentence.at(r.at-len(m.tokens)-1).is(amountWord, "and")
	due, delayed := delay(r.rest())
	switch {
	case r.rest().upTo("and", ";").has("later"), delayed && due == 0:
		return false
	case f.dice.IsZero() || !f.damage && !loses || r.rest().at(0).is("or") && r.rest().at(1).is("more", "fewer"):
		return false
	case delayed:
		return r.add(effect{damage: dice.Damage{f.part()}, figures: []*figure{f}, every: due, once: true})
	case goesOn && r.branch != onSuccess && !f.ongoing && last[0].every == roundly(r.rest()):
		last[0].damage, last[0].figures = append(last[0].damage, f.part()), append(last[0].figures, f)
		r.adjoining = true
		return true
	}
	e := effect{damage: dice.Damage{f.part()}, figures: []*figure{f}, every: r.every, once: r.once}
	if e.every == 0 {
		e.every = roundly(r.rest())
	}
	if f.ongoing {
		e.every = cmp.Or(e.every, rules.TurnEnd)
	}
	return r.add(e)
}

var damageEachRound = compile("plus/and/+? $? at start/end of each of? * turn|at start/end of its/targets turn")

// roundly returns the moment of each round that the words after some damage name, or 0.
func roundly(s tokens) rules.Moments {
	if m, ok := damageEachRound.match(s); ok {
		return momentOf(&m)
	}
	return 0
}

func isTargets(whose tokens) bool {
	return whose.only("its", "targets", "each", "of", "next", "own", "that")
}

// momentOf reads "at the start of each of its turns". It returns 0 for the end of the monster's own turns.
func momentOf(m *match) rules.Moments {
	switch starts := m.tokens.has("start"); {
	case isTargets(m.wild) && starts:
		return rules.TurnStart
	case isTargets(m.wild):
		return rules.TurnEnd
	case starts:
		return rules.SourceTurnStart
	}
	return 0
}

func (r *reader) eachRound(m *match) bool {
	moment := momentOf(m)
	switch {
	case moment == 0:
		return false
	case r.again:
		return r.setRepeat(moment, m.tokens.has("next"))
	case m.tokens.has("next"):
		return false
	case r.adjoining:
		return r.last().every == moment
	}
	r.every = moment
	if held := r.latest((*effect).lingers); held != nil && r.during == nil && !r.rest().has("repeat") {
		r.during = held.root()
	}
	return r.rest().has("repeat") || r.during != nil
}

func (r *reader) afflicted(m *match) bool {
	state := m.tokens[slices.IndexFunc(m.tokens, token.isState)]
	if r.again || len(m.tokens) == 1 && r.at == 1 && !r.sentence.at(1).is("by", "") ||
		state.is("affected", "wounded") || r.every != 0 {
		return false
	}
	if r.worse && state.condition() != "" {
		counted := r.latest(func(e *effect) bool { return e.Tally > 0 })
		counted.Worsens = counted.Worsens.With(state.condition())
		return true
	}
	e := effect{EffectVerb: rules.EffectVerb{Condition: state.condition()}}
	if e.Condition.Has(grappled) {
		e.Ends = rules.EndsWithSource
	}
	if e.Condition == "" {
		e.state, e.Affliction = state.word, afflictions[state.word]
	}
	if state.is("swallowed", "engulfed") {
		e.Ends = rules.EndsWithSourceOut
	}
	if !r.add(e) {
		return false
	}
	if e.Affliction != "" {
		r.nameCurse(r.last())
	} else if e.state != "" && e.state != "burning" {
		r.tell()
	}
	if by := r.rest(); by.at(0).is("by") || by.at(0).is("of") && state.is("frightened") {
		r.at += len(by.upToPause().upTo("for", "until", "and", "if", "unless", "while", "on", "or"))
	}
	return true
}

// grapples reads "the crab grapples the target".
func (r *reader) grapples(m *match) bool {
	if r.at-m.length != r.opened || m.wild.has(conditionals...) || m.wild.has("target") {
		return false
	}
	return r.add(effect{EffectVerb: rules.EffectVerb{Condition: grappled.Set(), Ends: rules.EndsWithSource}})
}

func (r *reader) exhausted(*match) bool {
	return r.add(effect{EffectVerb: rules.EffectVerb{Condition: rules.Exhaustion.Set()}})
}

func (r *reader) dies(*match) bool {
	return r.branch == onFailure && r.sentence.has(saveWord, ":") &&
		r.add(effect{Step: rules.Step{Verb: &rules.KillVerb{Kill: true}}})
}

func (r *reader) escapes(m *match) bool {
	held := r.latest(func(e *effect) bool { return e.Condition.Has(grappled) || e.Condition.Has(restrained) })
	if held != nil {
		held.root().setEscape(m.figure())
	}
	return held != nil
}

func (e *effect) setEscape(dc *figure) {
	e.Escape, e.figures = rules.Number(dc.dc), append(e.figures, dc)
}

func (r *reader) modify(modifiers ...rules.Modifier) bool {
	return r.add(effect{EffectVerb: rules.EffectVerb{Lasting: rules.Lasting{Modifiers: modifiers}}})
}

func (r *reader) barred(m *match) bool {
	if m.tokens.has("hp") {
		return r.modify(rules.Modifier{Has: rules.SetOf(rules.CannotHeal)})
	}
	return r.modify(rules.Modifier{Has: rules.SetOf(rules.CannotReact)})
}

func (r *reader) slowed(m *match) bool {
	if m.tokens.has("by") {
		return r.modify(rules.Modifier{To: rules.ToSpeed, Add: rules.Number(-m.number)})
	}
	percent := 0
	if m.tokens.has("halved") {
		percent = 50
	}
	return r.modify(rules.Modifier{To: rules.ToSpeed, Percent: &percent})
}

var nextAttack = compile("its next attack roll?")

func (r *reader) hindered(*match) bool {
	modifiers, length := rollsIn(r.rest(), rules.Disadvantage)
	if m, ok := nextAttack.match(r.rest()); ok {
		modifiers, length = []rules.Modifier{{To: rules.ToAttack, Mode: rules.Disadvantage, Once: rules.OnceOnly}},
			m.length
	}
	if modifiers == nil || !r.modify(modifiers...) {
		return false
	}
	r.at += length
	return true
}

func (r *reader) drained(m *match) bool {
	e := effect{EffectVerb: rules.EffectVerb{MaxHP: mustAmount("-dealt"), Ends: r.usualRecovery()}}
	switch f := m.figure(); {
	case f != nil && f.dice.IsZero():
		return false
	case f != nil:
		e.MaxHP, e.figures = rules.AmountOf(dice.Damage{{Dice: f.dice.Negated()}}), []*figure{f}
	case len(m.wild) > 1 || len(m.wild) == 1 && m.wild[0].damageType() == dice.Untyped:
		return false
	case len(m.wild) == 1:
		e.Of = rules.TypeSet(m.wild[0].damageType())
	}
	r.onTarget = r.onTarget || m.tokens.has("targets")
	return r.add(e)
}

func mustAmount(text string) rules.Amount {
	amount, err := rules.ParseAmount(text)
	if err != nil {
		panic(err) // the text is the program's own
	}
	return amount
}

func (e *effect) drains() bool { return !e.MaxHP.IsZero() || e.Drain != "" }

func (r *reader) diesAtZero(*match) bool { return r.latest((*effect).drains) != nil }

func (r *reader) feeds(m *match) bool {
	drain := r.latest((*effect).drains)
	if drain == nil || drain.figures != nil || m.wild.has("and", "target") {
		return false
	}
	return r.add(effect{Step: rules.Step{Verb: &rules.HealVerb{Heal: mustAmount("dealt")}, Of: drain.Of,
		Who: rules.OnSelf}})
}
