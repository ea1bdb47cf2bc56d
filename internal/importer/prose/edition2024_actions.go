package prose

import (
	"gambeson/internal/dice"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file reads the actions, reactions and traits that the stat blocks of 2024 brought in.

// cutCondition parts "While underwater," or "Trigger: … Response:" from what the monster then does.
func cutCondition(sentences []tokens) (condition tokens, rest []tokens) {
	first := sentences[0]
	if first[0].is("trigger") && len(sentences) > 1 && sentences[1][0].is("response") && len(sentences[1]) > 2 {
		return first, append([]tokens{sentences[1][2:]}, sentences[2:]...)
	}
	opening := first.upToPause()
	if !first[0].is("if", "while", "after") || len(opening) == len(first) || first[len(opening)].aside {
		return nil, sentences
	}
	return opening, append([]tokens{first[len(opening):]}, sentences[1:]...)
}

// Conditional reads an action that says first when it may be taken, which is left to the table. It reports whether it
// has read the rest.
func (t *Text) Conditional(f *rules.Feature, rep *Repertoire) bool {
	sentences := t.all.sentences()
	if len(sentences) == 0 {
		return false
	}
	condition, rest := cutCondition(sentences)
	if condition == nil || len(rest) > 1 || rest[0].has("cast", "but") {
		return false
	}
	main := &Text{source: t.source, all: rest[0]}
	modifiers := f.Modifiers
	if !main.Borrowed(f, rep) && !main.Movement(f, rep.Speed) {
		return false
	}
	f.Modifiers, f.Reminder = modifiers, names.Clip("Only "+uncapitalised(t.quote(condition)), rules.MaxReminder)
	if condition[0].is("trigger") || main.all.has("drop") {
		f.Reminder = t.quoteAll()
	}
	return true
}

func uncapitalised(sentence string) string {
	if sentence[0] >= 'A' && sentence[0] <= 'Z' {
		return string(sentence[0]+'a'-'A') + sentence[1:]
	}
	return sentence
}

var andRegains = compile("and regain $ hp")

// cutHealing takes "and regains 5 (1d10) Hit Points" off the words that name an action.
func cutHealing(named tokens) (tokens, []rules.Step) {
	m, ok := andRegains.find(named)
	if !ok || m.length < len(named) || amountOf(&m).IsZero() {
		return named, nil
	}
	return named[:m.start()], []rules.Step{{Verb: &rules.HealVerb{Heal: amountOf(&m)}, Who: rules.OnSelf}}
}

var prowls = compile("* teleport/teleports up to # feet ** and it make")

// prowls reads a teleport before an attack.
func (t *Text) prowls(f *rules.Feature, rep *Repertoire) bool {
	m, ok := prowls.match(t.all)
	if !ok || m.number == 0 {
		return false
	}
	options := rep.optionsIn(t.all[m.length-1:])
	if len(options) != 1 {
		return false
	}
	f.Do = []rules.Step{{Verb: &rules.MoveVerb{Teleport: feet(m.number)}, Who: rules.OnSelf}, options[0].step}
	return true
}

var (
	gainsTempHP = compile("gain $ temporary hp and")
	untilNext   = compile("until start/end of * turn")
	acIncreases = compile("its ac increases by #")
	attacksWell = compile("has advantage on attack roll until")
)

// heartens reads temporary hit points that come with a better AC, or with advantage.
func (t *Text) heartens(f *rules.Feature, _ *Repertoire) bool {
	gift, ok := gainsTempHP.find(t.all)
	rest := t.all[gift.length:]
	until, timed := untilNext.find(rest)
	if !ok || !timed || t.all.has("if", "when", saveWord) {
		return false
	}
	boon := rules.Modifier{To: rules.ToAttack, Mode: rules.Advantage}
	if ac, raises := acIncreases.match(rest); raises && ac.number <= rules.MaxBonus {
		boon = rules.Modifier{To: rules.ToAC, Add: rules.Number(ac.number)}
	} else if !attacksWell.opens(rest) {
		return false
	}
	if amountOf(&gift).IsZero() {
		return false
	}
	f.Do = []rules.Step{
		{Verb: &rules.TempHPVerb{TempHP: amountOf(&gift)}},
		{Verb: &rules.EffectVerb{Lasting: modifiers(boon), Until: untilIn(&until)}},
	}
	return true
}

var (
	gulpsDown = compile("* swallows * or smaller target it is grappling")
	digests   = compile("take $")
)

// gulps reads a swallow that needs no roll.
func (t *Text) gulps(f *rules.Feature, _ *Repertoire) bool {
	m, ok := gulpsDown.match(t.all)
	hurt, found := digests.find(t.all)
	if !ok || !found || !hurt.tokens[1].isDamage() || !t.all.has("blinded") || !t.all.has("restrained") {
		return false
	}
	inside := &rules.EffectVerb{Condition: "blinded, restrained"}
	digest := []rules.Step{{Verb: &rules.DamageVerb{Damage: amountOf(&hurt)}}}
	inside.Triggers = []rules.Trigger{{When: rules.SourceTurnEnd, Do: digest}}
	if t.all.has("disgorges") { // only its next turn counts
		last := &rules.EffectVerb{Lasting: inside.Lasting, As: "Digested", Until: rules.ThisTurnEnds}
		inside.Until = rules.MyTurnEnds
		inside.Triggers = []rules.Trigger{{When: rules.SourceTurnStart, Do: []rules.Step{{Verb: last}}}}
	}
	f.Do = []rules.Step{{Verb: &rules.EndVerb{End: []string{string(grappled)}}}, {Verb: inside}}
	t.rewordEffect(f.Do)
	f.Only, f.Hostile, f.Reminder = requirementIn(m.tokens), true, t.quoteAll()
	return true
}

var shockWave = compile("lose concentration and if * or smaller has prone condition")

// shakes reads a tarrasque's World-Shaking Movement.
func (t *Text) shakes(f *rules.Feature, _ *Repertoire) bool {
	m, ok := shockWave.find(t.all)
	size, sized := orSmaller.find(m.tokens)
	if !ok || !sized {
		return false
	}
	f.Do = []rules.Step{
		moveStep(100),
		{Verb: &rules.EndVerb{End: []string{string(rules.Concentrating)}}},
		{Verb: &rules.EffectVerb{Condition: prone.Set()}, Size: sizeIn(&size)},
	}
	f.Targets.Area, f.Hostile = true, true
	f.Reminder = "The shock wave is from where its move ends. To choose that, place it there first."
	return true
}

var (
	addsToRoll  = compile("trigger : * or another target within # feet make ability check or save . response : * adds")
	addsHowMuch = compile("adds # to roll")
	reducesBlow = compile("reduce damage it take from attack by $")
)

// Helps reads a reaction that adds to a check or a save, and reports whether it is one.
func (t *Text) Helps(f *rules.Feature) bool {
	near, _ := within.find(t.all)
	bonus, adds := addsHowMuch.find(t.all)
	if !adds || !addsToRoll.opens(t.all) || bonus.number > rules.MaxBonus {
		return false
	}
	f.When, f.Range = rules.Saving|rules.AllySaving|rules.Checking|rules.AllyChecking, feet(near.number)
	f.Do = []rules.Step{{Verb: &rules.ChangeVerb{Add: rules.Number(bonus.number)}}}
	return true
}

func auraOf(size int) (area rules.Area) {
	area.Shape, area.Size = grid.Aura, int(feet(size))
	return area
}

// Deflects reads a reaction that takes dice off a ranged hit, and reports whether it is one.
func (t *Text) Deflects(f *rules.Feature) bool {
	m, ok := reducesBlow.find(t.all)
	cue := t.all.upTo(fullStop)
	if !ok || !cue.has("ranged") || !cue.has("hit") || amountOf(&m).IsZero() {
		return false
	}
	f.When, f.If, f.Any = rules.Struck, factsOf("ranged"), rules.Facts{}.Dealing(damageTypesIn(cue))
	f.Do = []rules.Step{{Verb: &rules.ChangeVerb{Reduce: amountOf(&m)}}}
	return true
}

// Granted reads "casts Bless or Sanctuary", as spells that are cast at the paragraph's own cost. It returns nil unless
// the book has them all. times is how many castings one use gives.
func (t *Text) Granted(book *rules.Book) (spells []rules.Innate, times int) {
	first := t.all.upTo(fullStop)
	at := first.index("cast")
	if at < 0 || first[:at].has("if", "when", "while", "after", "spellcasting") || t.all.has(saveWord, "following") {
		return nil, 0
	}
	times = 1
	lists := []tokens{first[at+1:].upTo(afterSpells...)}
	if first.has("twice") {
		times = 2
	}
	if m, ok := orAnother.find(t.all); ok {
		lists = append(lists, t.all[m.length:].upTo(fullStop))
	}
	for _, list := range lists {
		for _, s := range spellsIn(t.listed(list), book) {
			if s.entry == nil {
				return nil, 0
			}
			spells = append(spells, s.innate(t.source))
		}
	}
	return spells, times
}

var (
	afterSpells = []string{"requiring", "using", "without", "on", "at", "in", ":", "with", "as", "once", "twice"}
	orAnother   = compile("it can replace 1 * with")
)

// listed returns the words of a list of spells, with the bracket that closes the last.
func (t *Text) listed(s tokens) string {
	if words := t.between(s); len(s) > 0 && s[len(s)-1].aside {
		return words + ")"
	}
	return t.between(s)
}

// SaysMore reports whether the paragraph has a sentence after its first.
func (t *Text) SaysMore() bool { return len(t.all.sentences()) > 1 }

var (
	whileBloodied = compile("while bloodied * has advantage on|* has advantage on ** while it is bloodied")
	blurred       = compile("attack roll against * is made with disadvantage unless * has incapacitated condition")
	roughGround   = compile("ground in # feet emanation ** is difficult terrain")
	catchFire     = compile("targets and flammable objects in emanation start burning")
)

// frenzy reads advantage while the monster is bloodied.
func (r *traitReader) frenzy(s tokens) bool {
	if !whileBloodied.opens(s) {
		return false
	}
	rolls := s[s.index("advantage")+2:].upTo("while")
	all, length := rollsIn(rolls, rules.Advantage)
	for i := range all {
		all[i].If = all[i].If.And(factsOf("bloodied"))
	}
	return length == len(rolls) && r.modify(all...)
}

func (r *traitReader) blur(s tokens) bool {
	return blurred.opens(s) && r.modify(rules.Modifier{To: rules.ToAttacked, Mode: rules.Disadvantage,
		Test: rules.Test{Unless: factsOf("incapacitated")}})
}

// newerAuras reads rough ground, and an aura's setting fire.
func (r *traitReader) newerAuras(s tokens) bool {
	if m, ok := roughGround.match(s); ok {
		r.f.Area, r.f.Zone = auraOf(m.number), &rules.Zone{Always: true, Rough: true}
		return true
	}
	if catchFire.opens(s) && r.f.Do != nil {
		r.f.Do = append(r.f.Do, rules.Step{Verb: &rules.EffectVerb{Condition: burning.Set()}})
		return true
	}
	return false
}

var (
	ambushes   = compile("has advantage on attack roll? against any? target it has surprised")
	forestalls = compile("during its first turn * has advantage on attack roll? against any target that hasnt " +
		"taken turn")
	assassinates = compile("any? hit * against surprised target is critical")
	hitsSurprise = compile("surprises/surprised ** extra $")
)

// surprise reads what a monster does to the surprised, and to those who have yet to act.
func (r *traitReader) surprise(s tokens) bool {
	surprised := rules.Test{Any: factsOf("target-surprised").And(factsOf("ambushed"))}
	m, hurts := hitsSurprise.find(s)
	switch {
	case ambushes.in(s):
		return r.modify(rules.Modifier{To: rules.ToAttack, Mode: rules.Advantage, Test: surprised})
	case forestalls.opens(s):
		return r.modify(rules.Modifier{To: rules.ToAttack, Mode: rules.Advantage,
			Test: rules.Test{If: factsOf("target-unready"), Unless: factsOf("off-turn")}})
	case assassinates.opens(s):
		return r.modify(rules.Modifier{Has: rules.SetOf(rules.Assassinates)})
	case hurts && m.figure().damage && m.figure().kind == dice.Untyped && !amountOf(&m).IsZero() && s.has("hit") &&
		!s.has("advantage", "ally"):
		return r.modify(rules.Modifier{To: rules.ToDamage, Add: amountOf(&m), Test: surprised})
	}
	return false
}
