package prose

import (
	"cmp"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file reads what may follow a save or a hit besides damage and conditions.

var failedByFive = factsOf("failed-by-5")

// needsBadFailure reports whether the effect comes only of failing by 5 or more.
func (e *effect) needsBadFailure() bool { return e.guard.If == failedByFive }

// failedBadly reads "if the saving throw fails by 5 or more", and "if its result is 5 or lower" where that is the same.
func (r *reader) failedBadly(m *match) bool {
	if r.save == nil || r.repeated || m.tokens.has("result") && m.number != r.save.dc-5 {
		return false
	}
	r.branch, r.onTarget, r.doubtful = onFailure, true, false
	r.guard.If = failedByFive
	return true
}

// shareDuration makes the effect of a bad failure last as long as the one before it, unless it has an end of its own.
// Sleep that comes of a poison is itself that poison, and so is cured with it.
func (r *reader) shareDuration(e *effect) {
	poisons := func(earlier *effect) bool { return earlier.Condition.Has("poisoned") }
	if e.needsBadFailure() && e.Condition.Has(rules.Unconscious) && slices.ContainsFunc(r.effects, poisons) {
		e.Condition = e.Condition.With("poisoned")
	}
	if !e.needsBadFailure() || e.timed() || e.Condition.Has("petrified") {
		return
	}
	for _, earlier := range r.effects[:slices.Index(r.effects, e)] {
		if earlier.lingers() && earlier.parent == nil {
			e.Lasts, e.Until, e.Repeat = earlier.Lasts, earlier.Until, earlier.Repeat
		}
	}
}

func (r *reader) lastsAsLong(*match) bool {
	if !r.adjoining || !r.last().needsBadFailure() {
		return false
	}
	r.shareDuration(r.last())
	return true
}

// lastsRolled reads "for 5 (1d10) minutes".
func (r *reader) lastsRolled(m *match) bool {
	e, f := r.timing(), m.figure()
	if e == nil || e.timed() || f.dice.IsZero() || f.dice.Highest() > rules.MaxLevel {
		return false
	}
	e.Lasts, e.EffectVerb.Times = timeUnits[m.tokens[m.length-1].word], rules.AmountOf(dice.Damage{{Dice: f.dice}})
	e.figures = append(e.figures, f)
	return true
}

func (r *reader) endsWhenHurt(*match) bool {
	if r.adjoining && r.last().parent == nil && r.last().lingers() {
		r.last().Ends |= rules.EndsOnDamage
		r.shareDuration(r.last())
		return true
	}
	return false
}

func (r *reader) last() *effect { return r.effects[len(r.effects)-1] }

var afflictions = map[string]rules.Affliction{"diseased": rules.Disease, "cursed": rules.Curse}

// nameCurse reads "with mummy rot".
func (r *reader) nameCurse(e *effect) {
	const mostWords = 4
	if rest := r.rest(); rest.at(0).is("with") {
		words := rest.upToPause().upTo("for", "until", "and", "if", "unless")
		if len(words) > 1 && len(words) <= mostWords {
			e.As = names.Clip(names.Title(names.Tidy(r.between(words[1:]))), names.MaxLength)
			r.at += len(words)
		}
	}
}

func (r *reader) contracts(*match) bool {
	return r.add(effect{state: "diseased",
		EffectVerb: rules.EffectVerb{Lasting: rules.Lasting{Affliction: rules.Disease}}})
}

// untilCured reads "until the disease is cured", before or after what lasts that long.
func (r *reader) untilCured(*match) bool {
	disease := r.latest(func(e *effect) bool { return e.Affliction == rules.Disease })
	switch {
	case r.adjoining && disease == nil && r.last().lingers():
		r.last().root().Affliction = rules.Disease
	case disease == nil:
		return false
	case !r.adjoining:
		r.during, r.onTarget = disease, true
	}
	return true
}

func (r *reader) restless(m *match) bool {
	var denied rules.Qualities
	if m.tokens.has("short") {
		denied = denied.With(rules.NoShortRest)
	}
	if m.tokens.has("long") {
		denied = denied.With(rules.NoLongRest)
	}
	return r.modify(rules.Modifier{Has: denied})
}

// sapped reads "the target's Strength score is reduced by 1d4".
func (r *reader) sapped(m *match) bool {
	f := m.figure()
	e := effect{EffectVerb: rules.EffectVerb{Amount: rules.Number(m.number), Ends: r.usualRecovery()}}
	if f != nil && f.dice.IsZero() || f == nil && m.number == 0 {
		return false
	}
	if f != nil {
		e.Amount, e.figures = rules.AmountOf(dice.Damage{{Dice: f.dice}}), []*figure{f}
	}
	for _, t := range m.tokens {
		e.Drain = cmp.Or(e.Drain, t.asAbility())
	}
	r.onTarget = r.onTarget || m.tokens.has("targets")
	return r.add(e)
}

// usualRecovery is what restores a lowered score or maximum if the paragraph does not say, as those of 2024 do not.
func (t *Text) usualRecovery() rules.Endings {
	if t.all.has("until", "last", "permanent", "permanently") {
		return 0
	}
	return rules.EndsOnLongRest
}

func (r *reader) drops(*match) bool {
	return r.branch == onFailure && r.sentence.has(saveWord, ":", "failure") &&
		r.add(effect{Step: rules.Step{Verb: &rules.DropVerb{Drop: true}}})
}

func (e *effect) kills() bool { return rules.Is[*rules.KillVerb](&e.Step) }

func (r *reader) ifKilled(*match) bool {
	if r.latest((*effect).kills) == nil {
		return false
	}
	r.branch, r.onTarget = onFailure, true
	return true
}

// feasts reads what the monster regains by a kill, or by the damage that it has just dealt.
func (r *reader) feasts(m *match) bool {
	heal := effect{Step: rules.Step{Verb: &rules.HealVerb{Heal: mustAmount("dealt")}, Who: rules.OnSelf}}
	cause := r.latest((*effect).isPlainDamage)
	if f := m.figure(); f != nil && f.dice.HasDice() {
		heal.Verb, heal.figures = &rules.HealVerb{Heal: rules.AmountOf(dice.Damage{{Dice: f.dice}})}, []*figure{f}
		cause = r.latest((*effect).kills)
	}
	subject := m.tokens.upTo("regain")
	if cause == nil || len(subject) == 0 || subject.has("target", "it", "and", "cant") || subject.has(conditionals...) {
		return false
	}
	return r.add(heal)
}

// letsGo reads "and the grapple ends", of a target that has been swallowed.
func (r *reader) letsGo(*match) bool {
	swallowed := r.latest(func(e *effect) bool { return e.state == "swallowed" })
	if swallowed == nil || len(r.effects) >= maxEffects {
		return false
	}
	freed := rules.Step{Verb: &rules.EndVerb{End: []string{string(grappled)}}}
	r.effects = append(r.effects, &effect{Step: freed, branch: swallowed.branch, guard: swallowed.guard})
	return true
}

// swallows reads "the behir swallows the target".
func (r *reader) swallows(m *match) bool {
	if r.at-m.length != r.opened || m.wild.has(conditionals...) {
		return false
	}
	return r.add(effect{state: "swallowed", EffectVerb: rules.EffectVerb{Ends: rules.EndsWithSourceOut}})
}

// sheltered passes over total cover, which a wording plays, and keeps the target as the subject.
func (r *reader) sheltered(*match) bool {
	if !r.all.has("swallowed", "swallows") {
		r.tell()
	}
	r.at += len(r.rest().upToPause().upTo("and"))
	return true
}

func (r *reader) enfeebled(m *match) bool {
	f := m.figure()
	if f.dice.IsZero() {
		return false
	}
	less := rules.Modifier{To: rules.ToDamage, Add: rules.AmountOf(dice.Damage{{Dice: f.dice.Negated()}})}
	unaimed := less
	unaimed.If = unaimed.If.With(true, rules.NoAttack)
	return r.add(effect{EffectVerb: rules.EffectVerb{Lasting: modifiers(less, unaimed)}, figures: []*figure{f}})
}

// otherwise reads what befalls a target that had too many hit points for what came before.
func (r *reader) otherwise(*match) bool {
	if len(r.effects) == 0 || r.last().guard.hpUpTo == 0 {
		return false
	}
	r.doubtful = false
	r.guard, r.onTarget = guard{hpAbove: r.last().guard.hpUpTo}, true
	return true
}

var numbingVenom = compile("reduce/reduced target? to 0 hp ** is stable but poisoned for # hour ** paralysed")

// readVenom reads the sentence by which a spider leaves its victim stable and paralysed, and reports whether this is
// it.
func (r *reader) readVenom(s tokens) bool {
	if !numbingVenom.in(s) {
		return false
	}
	r.numb(s)
	return true
}

// numb leaves a target that has dropped stable, poisoned and paralysed, for the hours that a sentence gives.
func (r *reader) numb(s tokens) {
	hours, _ := s.at(s.index("hour") - 1).number()
	when, felled := afterEither, guard{Test: rules.Test{If: factsOf("felled")}}
	if r.save == nil {
		when = always
	}
	numbed := rules.Step{Verb: &rules.EffectVerb{Condition: "paralysed, poisoned"}}
	numbed.Effect().Lasts = min(rules.Duration(hours)*rules.Hour, rules.Year)
	r.effects = append(r.effects,
		&effect{Step: rules.Step{Verb: &rules.StabiliseVerb{Stabilise: true}}, branch: when, guard: felled},
		&effect{Step: numbed, branch: when, guard: felled})
}

var immuneFor = compile("for next? # hour/day")

// grantImmunity plays "if its save is successful or the effect ends for it, it is immune for 24 hours".
func (r *reader) grantImmunity(a *rules.Attack) {
	m, _ := immuneFor.find(r.immunity)
	proof := modifiers(rules.Modifier{Has: rules.SetOf(rules.ImmuneToThis)})
	immune := rules.Step{Verb: &rules.EffectVerb{Lasting: proof}}
	immune.Effect().Lasts = min(rules.Duration(m.number)*timeUnits[r.immunity[m.length-1].word], rules.Year)
	if r.immunity.has("all") {
		immune.Effect().Modifiers[0].Has = rules.SetOf(rules.ImmuneToThis, rules.ImmuneToKin)
	}
	a.Passed = append(a.Passed, immune)
	at := slices.IndexFunc(a.Riders, func(s rules.Step) bool {
		return s.Effect() != nil && s.Effect().Condition.Without(prone.Set()) != ""
	})
	if at >= 0 && r.immunity.has("end") {
		left := a.Riders[at].Effect()
		left.Triggers = append(left.Triggers, rules.Trigger{When: rules.Ending, Do: []rules.Step{immune}})
	}
}

var nextTurn = compile("at? start/end of * next turn|on/during its/targets next turn")

// delay returns the moment of the next turn that the words after some damage name. It is 0 if that cannot be played.
func delay(s tokens) (when rules.Moments, delayed bool) {
	m, ok := nextTurn.match(s)
	switch {
	case !ok:
		return 0, false
	case m.tokens[0].is("on", "during"):
		return rules.TurnStart, true
	}
	return momentOf(&m), true
}

// onNextTurn reads "at the end of its next turn", before or after the damage that comes then.
func (r *reader) onNextTurn(m *match) bool {
	if r.adjoining {
		return r.last().once
	}
	when, _ := delay(m.tokens)
	if r.again || when == 0 || r.rest().has("repeat") || !r.rest().upTo(saveWord).has(amountWord) {
		return false
	}
	r.every, r.once = when, true
	if r.branch == afterEither {
		r.branch = onFailure
	}
	return true
}
