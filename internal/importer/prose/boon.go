package prose

import (
	"fmt"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file reads the actions that make no roll, and leave an effect.

// lastingActions each report whether they have read a paragraph.
var lastingActions = []func(*Text, *rules.Feature, *Repertoire) bool{
	(*Text).wards, (*Text).blights, (*Text).empowers, (*Text).enlarges, (*Text).engulfs, (*Text).flings,
	(*Text).heartens, (*Text).gulps, (*Text).shakes, (*Text).prowls,
}

var (
	betterAC      = compile("gain + # bonus to its? ac")
	forARound     = compile("until end of * next turn")
	nimbler       = compile("has advantage on dex save")
	stopsHealing  = compile("targets within ** cant regain hp until end of * next turn")
	spendsSlot    = compile("expend spell slot to cause its melee weapon attack to deal extra $")
	growsWithSlot = compile("increases by $ for each level above 1 st")
	growsLarge    = compile("while enlarged ** doubles its damage dice ** str check and str save with advantage")
	lastsMinutes  = compile("for # minute")
	smothers      = compile("% at start of each of * turn or take $")
	thrownAside   = compile("is thrown up to # feet ** and knocked prone|is thrown ** and knocked prone")
	hitsBystander = compile("if target is thrown at another target")
)

func (t *Text) quoteAll() string { return names.Clip(t.source, rules.MaxReminder) }

// wards reads a bonus to AC until the end of the monster's next turn.
func (t *Text) wards(f *rules.Feature, _ *Repertoire) bool {
	m, ok := betterAC.find(t.all)
	if !ok || !forARound.in(t.all) || m.number > rules.MaxBonus || t.all.has("if", "when", "against", saveWord) {
		return false
	}
	ward := &rules.EffectVerb{Lasting: modifiers(rules.Modifier{To: rules.ToAC, Add: rules.Number(m.number)}),
		Until: rules.MyTurnEnds}
	if nimbler.in(t.all) {
		dodges := rules.Modifier{To: rules.ToSave, Mode: rules.Advantage, Test: rules.Test{If: factsOf("dex")}}
		ward.Modifiers = append(ward.Modifiers, dodges)
	}
	f.Do, f.Targets.Self = []rules.Step{{Verb: ward}}, !t.all.has("target", "ally")
	if t.all[m.length:].has("and") {
		f.Reminder = t.quoteAll()
	}
	return true
}

func (t *Text) blights(f *rules.Feature, _ *Repertoire) bool {
	if !stopsHealing.in(t.all) || t.HasFigures() {
		return false
	}
	f.Do = []rules.Step{{Verb: &rules.EffectVerb{Lasting: modifiers(rules.Modifier{Has: rules.SetOf(rules.CannotHeal)}),
		Until: rules.MyTurnEnds}}}
	f.Targets.Area, f.Hostile = true, true
	return true
}

// empowers reads a priest's Divine Eminence.
func (t *Text) empowers(f *rules.Feature, _ *Repertoire) bool {
	m, ok := spendsSlot.find(t.all)
	if !ok || !m.tokens[len(m.tokens)-1].isDamage() {
		return false
	}
	extra := m.figure()
	text := fmt.Sprint(extra.dice, " ", extra.kind)
	more, grows := growsWithSlot.find(t.all)
	if grows {
		text = fmt.Sprint(extra.dice, " + ", more.figure().dice, " per slot ", extra.kind)
	}
	amount, err := rules.ParseAmount(text)
	if err != nil {
		return false
	}
	extra.used = true
	if grows {
		more.figure().used = true
	}
	smite := rules.Modifier{To: rules.ToDamage, Add: amount, Test: rules.Test{If: factsOf("melee", "weapon")}}
	f.Slot, f.Targets.Self = true, true
	f.Do = []rules.Step{{Verb: &rules.EffectVerb{Lasting: modifiers(smite), Until: rules.ThisTurnEnds}}}
	return true
}

// enlarges reads a duergar's Enlarge, which gives each attack the damage of its variant "enlarged".
func (t *Text) enlarges(f *rules.Feature, rep *Repertoire) bool {
	m, timed := lastsMinutes.find(t.all)
	if !growsLarge.in(t.all) || !timed || m.number == 0 {
		return false
	}
	stronger := rules.Modifier{To: rules.ToSave | rules.ToCheck, Mode: rules.Advantage,
		Test: rules.Test{If: factsOf("str")}}
	grown := &rules.EffectVerb{Lasting: modifiers(stronger), Lasts: rules.Duration(m.number) * rules.Minute}
	if t.all.has("large") {
		grown.Grow = 1
	}
	for _, a := range rep.Attacks {
		for _, v := range a.Variants {
			if again := diceAlone(a.Damage); v.Label == "enlarged" && again != nil &&
				len(grown.Modifiers) < maxEffects {
				with := rules.Test{With: []string{a.Name, a.Name + " (" + rules.Thrown + ")"}}
				with.Without = []string{a.Name + " (" + v.Label + ")"}
				grown.Modifiers = append(grown.Modifiers,
					rules.Modifier{To: rules.ToDamage, Add: rules.AmountOf(again[:1]), Test: with})
			}
		}
	}
	f.Do, f.Targets.Self = []rules.Step{{Verb: grown}}, true
	return true
}

// engulfs reads an action whose save is not made now, but as each of the monster's turns starts.
func (t *Text) engulfs(f *rules.Feature, _ *Repertoire) bool {
	m, ok := smothers.find(t.all)
	if !ok || momentOf(&m) == 0 || !m.tokens[len(m.tokens)-1].isDamage() {
		return false
	}
	save, hurt := m.tokens[0].figure, m.figure()
	save.used, hurt.used = true, true
	crush := rules.Step{Verb: &rules.SaveVerb{Save: save.ability, DC: rules.Number(save.dc),
		Damage: rules.AmountOf(dice.Damage{hurt.part()})}}
	held := &rules.EffectVerb{Ends: rules.EndsWithSourceOut | rules.EndsWithGrip}
	held.Triggers = []rules.Trigger{{When: momentOf(&m), Do: []rules.Step{crush}}}
	sentences := t.all[:m.start()].sentences()
	if len(sentences) < 2 {
		return false
	}
	for _, word := range sentences[len(sentences)-1] {
		held.Condition = held.Condition.With(word.condition())
	}
	f.Do, f.Hostile, f.Reminder = []rules.Step{{Verb: held}}, true, t.quoteAll()
	f.Only = requirementIn(sentences[0])
	return true
}

// flings reads a kraken's Fling, whose save is a bystander's.
func (t *Text) flings(f *rules.Feature, _ *Repertoire) bool {
	first := t.all.upTo(fullStop)
	m, ok := thrownAside.find(first)
	if !ok {
		return false
	}
	f.Do = []rules.Step{
		{Verb: &rules.EndVerb{End: []string{string(rules.Grappled)}}},
		{Verb: &rules.MoveVerb{Push: rules.Number(m.number)}},
		{Verb: &rules.EffectVerb{Condition: prone.Set()}},
	}
	f.Hostile, f.Reminder = true, t.quoteAll()
	f.Only = requirementIn(first[:m.start()])
	return true
}

// cures are the words for what a healing touch ends.
var cures = map[string]string{
	"curse": string(rules.Curse), "curses": string(rules.Curse),
	"disease": string(rules.Disease), "diseases": string(rules.Disease),
	"poison": "poisoned", "poisons": "poisoned", "blindness": "blinded", "deafness": "deafened",
}

var frees = compile("is freed from any|removes all")

// curesIn reads "is freed from any curse, disease or poison".
func curesIn(s tokens) (ended []string) {
	m, ok := frees.find(s)
	if !ok {
		return nil
	}
	for _, t := range s[m.length:].upTo(fullStop) {
		if cured := cures[t.word]; cured != "" && len(ended) < len(cures) {
			ended = append(ended, cured)
		}
	}
	return ended
}

var bothHit = compile("if both/all/2 attack hit tiny/small/medium/large/huge or smaller target")

// AfterHits returns what follows a Multiattack of which every attack hits, or nil.
func (t *Text) AfterHits(rep *Repertoire) []rules.Step {
	m, ok := bothHit.find(t.all)
	if !ok {
		return nil
	}
	size, _ := orSmaller.find(m.tokens)
	s := t.all[m.length:].upTo(fullStop)
	effects := s
	if s.has("use") {
		effects = s.upTo("and")
	}
	r := reader{Text: t, onTarget: true}
	r.read(effects, 0)
	steps := r.allSteps()
	for _, o := range rep.optionsIn(s[len(effects):]) {
		steps = append(steps, o.step)
	}
	for i := range steps {
		steps[i].Size = sizeIn(&size)
	}
	return steps
}
