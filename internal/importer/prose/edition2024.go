package prose

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// This file reads the riders that the stat blocks of 2024 brought in.

// newerPhrases are tried before the others, several of which they begin like.
func newerPhrases() []phrase {
	return []phrase{
		{compile("from 1/both/all of? #/its? * tentacles/claws/chains/pincers/talons/hands/arms/tendrils"), tail,
			func(r *reader, _ *match) bool { return r.adjoining && r.last().root().Condition.Has(grappled) }},
		{compile("must make following save"), statement, (*reader).announces},
		{compile("if target is target and doesnt already has infernal wound"), joint, (*reader).subject},
		{compile("receives infernal wound if it doesnt has 1|receives infernal wound"), statement, (*reader).wounded},
		{compile("wound closes after # minute"), statement, (*reader).woundCloses},
		{compile("start burning"), statement, (*reader).ignites},
		{compile("* attaches to target/it"), statement, (*reader).attaches},
		{compile("while * is attached|while attached"), tail, (*reader).whileAttached},
		{compile("while in whirlwind"), tail, (*reader).leftToTable},
		{compile("until song end"), tail, (*reader).endsWithSinger},
		{compile("while it has ~ condition"), tail, (*reader).while},
		{compile("can take either action or bonus action on its turn not both|" +
			"can move or take 1 action on its turn not both|is suffocating unless it can breathe water|" +
			"* cant make * attack against other targets|* cant make * attack"), statement, (*reader).leftToTable},
		{compile("cant take bonus action or reaction"), statement, (*reader).barredBoth},
		{compile("take - # penalty to ac"), statement, (*reader).lowersAC},
		{compile("has disadvantage on save to maintain concentration"), statement, (*reader).distracted},
		{compile("roll $ when it make ability check or attack roll and subtracts number rolled from $ test"), statement,
			(*reader).addled},
		{compile("* has advantage/disadvantage on next attack roll it make before end of * turn"), statement,
			(*reader).nextRoll},
		{compile("next attack roll made against target before start of * turn has advantage"), statement,
			(*reader).laidOpen},
		{compile("* move target up? to? # feet straight toward itself"), statement, (*reader).hauled},
		{compile("die if it is reduced to 0 hp by this attack|die and turn to dust if reduced to 0 hp by this attack"),
			statement, (*reader).diesIfFelled},
		{compile("until start/end of * turn"), tail, (*reader).opensWithDuration},
	}
}

// leftToTable has the table told of some words, on which nothing else in their sentence depends.
func (r *reader) leftToTable(m *match) bool {
	if m.wild.has(conditionals...) {
		return false
	}
	r.tell()
	return true
}

func (r *reader) wounded(*match) bool { return r.add(effect{state: "wounded"}) }

// woundCloses takes the time and the check that end a wound, and leaves magical healing to the table.
func (r *reader) woundCloses(m *match) bool {
	wound := r.latest(func(e *effect) bool { return e.state == "wounded" })
	if wound == nil || m.number == 0 {
		return false
	}
	wound.Lasts = rules.Duration(m.number) * rules.Minute
	if check := r.rest().at(r.rest().index(dcWord)); check.figure != nil && r.rest().has("medicine") {
		wound.setEscape(check.figure)
		wound.EscapeWith = []rules.CheckName{"medicine"}
	}
	r.tell()
	r.at = len(r.sentence)
	return true
}

func (r *reader) ignites(*match) bool {
	return r.add(effect{EffectVerb: rules.EffectVerb{Condition: burning.Set()}})
}

const burning = rules.Condition("burning")

func (r *reader) attaches(m *match) bool {
	if m.wild.has(conditionals...) || !r.add(effect{state: "attached", EffectVerb: rules.EffectVerb{Mark: true}}) {
		return false
	}
	r.last().Ends = rules.EndsWithSourceOut
	return true
}

func (r *reader) whileAttached(*match) bool {
	held := r.latest(func(e *effect) bool { return e.state == "attached" })
	if held == nil || r.adjoining || r.rest().at(0).is("to") {
		return false
	}
	r.during, r.onTarget, r.doubtful = held, true, false
	return true
}

func (r *reader) endsWithSinger(*match) bool {
	if !r.adjoining {
		return false
	}
	r.last().root().Ends |= rules.EndsWithSource
	r.tell()
	return true
}

func (r *reader) barredBoth(*match) bool {
	return r.modify(rules.Modifier{Has: rules.SetOf(rules.CannotReact, rules.NoBonusActions)})
}

func (r *reader) lowersAC(m *match) bool {
	return m.number <= rules.MaxBonus && r.modify(rules.Modifier{To: rules.ToAC, Add: rules.Number(-m.number)})
}

func (r *reader) distracted(*match) bool {
	return r.modify(rules.Modifier{To: rules.ToSave, Mode: rules.Disadvantage,
		Test: rules.Test{If: factsOf("concentration")}})
}

// addled reads a die that comes off the target's checks and attack rolls.
func (r *reader) addled(m *match) bool {
	die := m.tokens[1].figure
	if die.dice.IsZero() {
		return false
	}
	m.figure().used = true // the d20 of "D20 Test"
	less := rules.Modifier{To: rules.ToAttack | rules.ToCheck,
		Add: rules.AmountOf(dice.Damage{{Dice: die.dice.Negated()}})}
	return r.add(effect{EffectVerb: rules.EffectVerb{Lasting: modifiers(less)}, figures: []*figure{die}})
}

// nextRoll reads disadvantage on the target's next attack, or advantage on the monster's own.
func (r *reader) nextRoll(m *match) bool {
	subject := m.tokens.upTo("has")
	next := rules.Modifier{To: rules.ToAttack, Mode: rules.Disadvantage, Once: rules.OnceOnly}
	e := effect{EffectVerb: rules.EffectVerb{Until: rules.ItsTurnEnds}}
	switch {
	case len(subject) == 0 && m.tokens.has("disadvantage") && isTargets(m.wild):
	case len(subject) == 1 && !subject.has("target", "it", "and") && m.tokens.has("advantage") && m.tokens.has("this"):
		next.Mode, e.Who, e.Until = rules.Advantage, rules.OnSelf, rules.ThisTurnEnds
	default:
		return false
	}
	e.Lasting = modifiers(next)
	return r.add(e)
}

func (r *reader) laidOpen(m *match) bool {
	open := rules.Modifier{To: rules.ToAttacked, Mode: rules.Advantage, Once: rules.OnceOnly}
	return !isTargets(m.wild) &&
		r.add(effect{EffectVerb: rules.EffectVerb{Lasting: modifiers(open), Until: rules.MyTurnStarts}})
}

func (r *reader) hauled(m *match) bool {
	if m.wild.has(conditionals...) || m.wild.has("target") || m.number == 0 {
		return false
	}
	return r.add(effect{Step: rules.Step{Verb: &rules.MoveVerb{Push: rules.Number(-min(m.number, rules.MaxSpeed))}}})
}

func (r *reader) diesIfFelled(*match) bool {
	if r.save != nil || len(r.effects) >= maxEffects {
		return false
	}
	kill := rules.Step{Verb: &rules.KillVerb{Kill: true}}
	r.effects = append(r.effects, &effect{Step: kill, guard: guard{Test: rules.Test{If: factsOf("felled")}}})
	return true
}

// opensWithDuration reads "Until the end of its next turn," before what lasts that long.
func (r *reader) opensWithDuration(m *match) bool {
	if r.at != m.length || !r.rest().at(0).pause {
		return false
	}
	r.until = untilIn(m)
	return true
}

// timeOpening gives the duration that a sentence opened with to what the sentence has brought.
func (r *reader) timeOpening() {
	for _, e := range r.effects[min(r.first, len(r.effects)):] {
		if r.until != "" && e.parent == nil && e.lingers() && !e.timed() {
			e.Until = r.until
		}
	}
}

var (
	worseLasts  = compile("for # minute/hour|after # minute/hour it succeed automatically")
	worseWakes  = compile("effect end for target if it take damage")
	worseRepeat = compile("repeat save at end of each of its turn")
)

// readWorse reads from "Second Failure:" to the paragraph's next label, and reports whether this sentence is among
// those.
func (r *reader) readWorse(s tokens) bool {
	if s.at(1).is(":") || s.has("failure") && !s[0].is("second") {
		r.worsening = nil
	}
	e := r.worsening
	if s[0].is("second") && s.at(1).is("failure") {
		e = r.latest(func(e *effect) bool { return e.Tally > 0 })
		at := slices.IndexFunc(s, func(t token) bool { return t.condition() != "" })
		if e == nil || at < 0 || s.has(amountWord) {
			return false
		}
		e.Worsens, r.worsening = s[at].condition(), e
	}
	if e == nil {
		return false
	}
	lasts, timed := worseLasts.find(s)
	if timed {
		unit := lasts.tokens[lasts.tokens.index("minute", "hour")].word
		e.WorseLasts = min(rules.Duration(lasts.number)*timeUnits[unit], rules.Year)
	}
	if worseWakes.in(s) {
		e.WorseEnds |= rules.EndsOnDamage
	}
	if s.has("wake") {
		e.WorseEnds |= rules.EndsOnRescue
	}
	e.WorseRepeats = e.WorseRepeats || worseRepeat.in(s)
	if !timed && !s[0].is("second") || s.has("if") {
		r.remind(onFailure, s)
	}
	return true
}

var (
	leftStable   = compile("if ** reduce/reduced ** 0 hp ** is stable ** poisoned condition for # hour")
	whileNumbed  = compile("while ** poisoned ** paralysed condition")
	holdsInstead = compile("if target is * or smaller target * can give it grappled condition escape @ instead " +
		"of deal damage")
)

// readLaterVenom is readVenom for the two sentences that 2024 has for it.
func (r *reader) readLaterVenom(s tokens) bool {
	if whileNumbed.opens(s) && len(r.effects) > 0 && r.last().guard.If == factsOf("felled") {
		return true
	}
	if !leftStable.opens(s) || !whileNumbed.in(r.all) {
		return false
	}
	r.numb(s)
	return true
}

// holdInstead reads a hit that may grapple in place of its damage, and what the rest of the paragraph says of that.
func (t *Text) holdInstead(a *rules.Attack, sentences []tokens) bool {
	if len(sentences) == 0 {
		return false
	}
	m, ok := holdsInstead.match(sentences[0])
	size, sized := orSmaller.find(m.tokens)
	if !ok || !sized {
		return false
	}
	r := reader{Text: t, onTarget: true}
	r.effects = []*effect{{EffectVerb: rules.EffectVerb{Condition: grappled.Set(), Ends: rules.EndsWithSource}}}
	r.last().guard.size = sizeIn(&size)
	r.last().setEscape(m.figure())
	r.readAll(sentences[1:])
	a.Variants = append(a.Variants, rules.Variant{Label: "grapple", Riders: r.allSteps()})
	return true
}

var hadAdvantage = compile("if * had advantage on attack")

// doublesWithAdvantage reads "or 4d6 + 4 if it had advantage", where that is the hit's own dice once more.
func (r *reader) doublesWithAdvantage(usual dice.Damage, l link) bool {
	again := diceAlone(usual)
	if !hadAdvantage.opens(l.condition) || len(usual) != 1 || again == nil ||
		usual[0].Dice.Merge(again[0].Dice).String() != l.dice.String() {
		return false
	}
	r.Advantaged = again
	return true
}
