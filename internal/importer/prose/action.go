package prose

import (
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Repertoire is what an action may refer to by name.
type Repertoire struct {
	// Attacks are the monster's, and Actions its other features that can be used.
	Attacks []rules.Attack
	Actions []*rules.Feature
	Book    *rules.Book
	// Speed is the best that it has.
	Speed int
}

func singular(word string) string {
	if word == "hooves" {
		return "hoof"
	}
	return strings.TrimSuffix(strings.TrimSuffix(word, "s"), "e")
}

// mention returns where a name is among the tokens, whatever its case or number, or -1.
func (s tokens) mention(name string) int {
	at, _ := s.span(name)
	return at
}

func (s tokens) span(name string) (at, length int) {
	bare, _, _ := strings.Cut(name, " (")
	words := lex(bare)
	if len(words) > 1 && words[len(words)-1].is("attack") {
		words = words[:len(words)-1]
	}
	same := func(a, b token) bool { return singular(a.word) == singular(b.word) }
	for i := 0; len(words) > 0 && i+len(words) <= len(s); i++ {
		if slices.EqualFunc(words, s[i:i+len(words)], same) {
			return i, len(words)
		}
	}
	return -1, 0
}

// Mentions reports whether the paragraph names something.
func (t *Text) Mentions(name string) bool { return t.all.mention(name) >= 0 }

// option is a use of one of the monster's attacks or actions that a sentence names.
type option struct {
	name       string
	step       rules.Step
	at, length int
	targets    rules.Targets
}

// optionsIn finds what a sentence has the monster do, in the order written. Of two names that overlap, the longer
// counts.
func (rep *Repertoire) optionsIn(s tokens) []option {
	var found []option
	add := func(name string, step rules.Step, targets rules.Targets) {
		at, length := s.span(name)
		overlaps := func(o option) bool { return o.at < at+length && at < o.at+o.length }
		if at < 0 || slices.ContainsFunc(found, func(o option) bool { return overlaps(o) && o.length >= length }) {
			return
		}
		if n := timesIn(s, at); n > 1 && n <= rules.MaxSwings && step.Blows() != nil {
			step.Blows().Times = rules.Number(n)
		}
		found = append(slices.DeleteFunc(found, overlaps), option{name, step, at, length, targets})
	}
	for _, a := range rep.Attacks {
		if a.Save == nil {
			add(a.Name, rules.Step{Verb: &rules.WeaponVerb{Weapon: a.Name}}, rules.Targets{})
		} else {
			count := a.Save.Targets.Count
			add(a.Name, rules.Step{Verb: &rules.UseVerb{Use: a.Name}},
				rules.Targets{Count: count, Area: count.IsZero()})
		}
	}
	for _, f := range rep.Actions {
		if f.Do != nil && f.Time != rules.Legendary && f.When == 0 {
			add(f.Name, useOf(f), f.Targets)
		}
	}
	slices.SortFunc(found, func(a, b option) int { return a.at - b.at })
	return found
}

// timesIn returns how often the attack named at a place is made: "two claw attacks", "twice with its claws".
func timesIn(s tokens, at int) int {
	for i := at - 1; i >= 0 && !s[i].is("or", "and"); i-- {
		if n, counted := s[i].number(); counted &&
			s[i+1:at].only("attack", "with", "its", "melee", "ranged", "weapon") {
			return n
		}
		if s[i].is("twice") {
			return 2
		}
	}
	return 1
}

func useOf(f *rules.Feature) rules.Step {
	if f.Targets.Self && !f.Harmful() {
		return rules.Step{Verb: &rules.UseVerb{Use: f.Name}, Who: rules.OnSelf}
	}
	return rules.Step{Verb: &rules.UseVerb{Use: f.Name}}
}

var (
	acts              = compile("* move ** and it? make/use/attack|* make/use/attack/cast")
	unprovokedAttacks = compile("without provoking opportunity attack")
	// actingWords are all that "makes one tail attack or uses its Fling" may have besides its names.
	actingWords = strings.Fields("make use attack with its or and it can either 1 2 3 4 once twice melee ranged " +
		"weapon action")
	ifHit = compile("if this/that? attack hit|on hit")
)

// Borrowed reads an action that makes the monster's attacks, uses its other actions or leaves an effect that may bear
// on them, and reports whether it is one.
func (t *Text) Borrowed(f *rules.Feature, rep *Repertoire) bool {
	sentences := t.all.sentences()
	if len(sentences) == 0 {
		return false
	}
	if f.Time != rules.Reaction && t.lasting(f, rep) {
		return true
	}
	s := sentences[0]
	if f.Time == rules.Reaction && s[0].is("when", "if") { // its cue is recalled apart
		s = s[len(s.upToPause()):]
	}
	opening, ok := acts.match(s)
	if !ok || opening.tokens.has("if", "when", "target", "ally", "cant") || s.has(saveWord) {
		return false
	}
	verb := opening.length - 1
	if s.has("cast") {
		return t.casts(f, rep, s)
	}
	options := rep.optionsIn(s[verb:])
	if options == nil {
		return false
	}
	r := reader{Text: t, onTarget: true}
	named, healing := cutHealing(s[verb:])
	if len(options) == 1 {
		named, f.Only = cutRequirement(named)
	}
	percent, moved := grantedMove(s)
	move := &rules.MoveVerb{Move: percent}
	if percent > 0 && moved < verb {
		f.Do = append(f.Do, rules.Step{Verb: move, Who: rules.OnSelf})
	}
	if slipping, ok := unprovokedAttacks.match(s[moved:]); ok && percent > 0 {
		move.Unprovoked, moved = true, moved+slipping.length
	}
	if opening.tokens.has("move") && !s.at(moved).is("and") || !onlyNames(named, options) {
		r.remind(always, s)
	}
	later := sentences[1:]
	if len(options) == 1 {
		later = t.readHit(options[0].step.Blows(), later)
	}
	for _, s := range later {
		r.remind(always, s)
	}
	offer(f, options, s[verb:].has("or"))
	f.Targets.Area = f.Targets.Area || s.has("each", "all")
	f.Do = slices.Concat(f.Do, healing, reminderSteps(r.reminders[always]))
	return true
}

// lasting reads an action that one of lastingActions knows.
func (t *Text) lasting(f *rules.Feature, rep *Repertoire) bool {
	for _, read := range lastingActions {
		if read(t, f, rep) {
			return true
		}
	}
	return false
}

// cutRequirement takes "against a creature that it is grappling" off the words that name an attack.
func cutRequirement(named tokens) (tokens, *rules.Requirement) {
	against := named.index("against")
	if against < 0 {
		return named, nil
	}
	only := requirementIn(named[against:])
	if only == nil {
		return named, nil
	}
	return named[:against], only
}

// readHit gives an attack what follows "If the attack hits", and returns the sentences that are left. blows may be nil.
func (t *Text) readHit(blows *rules.Blows, sentences []tokens) []tokens {
	if blows == nil || len(sentences) == 0 {
		return sentences
	}
	m, follows := ifHit.match(sentences[0])
	if !follows {
		return sentences
	}
	hit := reader{Text: t, onTarget: true}
	hit.readAll(slices.Concat([]tokens{sentences[0][m.length:]}, sentences[1:]))
	blows.Hit = hit.allSteps()
	t.rewordEffect(blows.Hit)
	return nil
}

func onlyNames(s tokens, options []option) bool {
	if s.at(len(s) - 2).is("against") {
		s = s[:len(s)-2]
	}
	for i, t := range s {
		covers := func(o option) bool { return i >= o.at && i < o.at+o.length }
		if !t.is(actingWords...) && !slices.ContainsFunc(options, covers) {
			return false
		}
	}
	return true
}

// offer makes options the feature's steps: all of them, or a choice of one.
func offer(f *rules.Feature, options []option, choose bool) {
	const most = 12
	for _, o := range options[:min(len(options), most)] {
		if choose && len(options) > 1 {
			f.Choices, o.step.Choice = append(f.Choices, o.name), o.name
		}
		f.Do, f.Targets.Area = append(f.Do, o.step), f.Targets.Area || o.targets.Area
		if o.targets.Count.Number(&rules.Values{}) > 1 && !f.Targets.Area {
			f.Targets.Count = o.targets.Count
		}
		if !o.step.Times().IsZero() && !f.Targets.Area {
			f.Targets.Count = o.step.Times()
		}
	}
}

var onItself = compile("on itself")

// casts reads "casts Darkness, Faerie Fire or Web".
func (t *Text) casts(f *rules.Feature, rep *Repertoire, s tokens) bool {
	named := s[s.index("cast")+1:].upTo(afterSpells...)
	if len(named) == 0 {
		return false
	}
	var options []option
	for _, spell := range spellsIn(t.listed(named), rep.Book) {
		if spell.entry == nil {
			return false
		}
		at := rules.Values{Scale: (&rules.Known{Feature: spell.entry}).At(spell.level)}
		targets := rules.Targets{Area: spell.entry.Targets.Area, Count: rules.Number(spell.entry.MostTargets(&at))}
		cast := option{name: spell.name, step: useOf(spell.entry), targets: targets}
		f.Choices = spell.entry.Choices
		cast.step.Verb = &rules.UseVerb{Use: spell.name, Slot: spell.level}
		if onItself.in(s) {
			cast.step.Who, cast.targets, f.Targets.Self = rules.OnSelf, rules.Targets{}, true
		}
		options = append(options, cast)
	}
	if len(options) > 1 { // the choice is then of a spell
		f.Choices = nil
	}
	offer(f, options, true)
	if and := s.index("and"); and >= 0 && f.Targets.Self {
		if percent, _ := grantedMove(s[and+1:]); percent > 0 {
			f.Do = append(f.Do, moveStep(percent))
		}
	}
	if t.SaysMore() || s.has("level") && !named.has("version") {
		f.Reminder = names.Clip(t.source, rules.MaxReminder)
	}
	return options != nil
}

var (
	parrying = compile("adds +? # to its ac|gain +? # bonus to its? ac|+ # to its? ac|" +
		"increase/increases/raises its ac by #")
	oneAttack     = compile("against 1/that/this? melee/ranged? weapon? attack")
	guardsAnother = compile("when/if * within # feet? ** is hit/attacked/targeted|target adds/gain")
	healing       = compile("regain $ hp|regain # hp")
	turnsUnseen   = compile("* turn/is invisible until|* and its light turn/is/has invisible condition? until")
)

// Parry returns what a reaction adds to AC against one attack, or 0.
func (t *Text) Parry(f *rules.Feature) int {
	m, ok := parrying.find(t.all)
	against, found := oneAttack.find(t.all)
	if !ok || !found || m.number > rules.MaxBonus || t.all.has("ally") || guardsAnother.in(t.all) {
		return 0
	}
	f.When, f.Do = rules.Attacked, []rules.Step{{Verb: &rules.ChangeVerb{Guard: rules.Number(m.number)}}}
	f.Sight = t.all.has("see")
	if kind := t.all.index("melee", "ranged"); kind >= 0 && t.all.at(kind+1).is("attack", "weapon") &&
		(against.tokens.has("melee", "ranged") || kind < m.start()) {
		f.If = factsOf(t.all[kind].word)
	}
	if t.all[against.length:].has("if", "when", "teleports") {
		f.Reminder = names.Clip(t.source, rules.MaxReminder)
	}
	return m.number
}

var halvesBlow = compile("when/if ** hit ** halves * damage")

// Softens reads a reaction that halves a hit's damage, and reports whether it is one.
func (t *Text) Softens(f *rules.Feature) bool {
	if !halvesBlow.opens(t.all) || t.all.has("ally", "another") || guardsAnother.in(t.all) ||
		damageTypesIn(t.all) != 0 {
		return false
	}
	f.When, f.Do = rules.Struck, []rules.Step{{Verb: &rules.ChangeVerb{Halve: true}}}
	f.If = f.If.With(t.all.has("melee"), rules.Melee).With(t.all.has("ranged") && !t.all.has("melee"), rules.Ranged)
	return true
}

// Plain reads an action that needs no roll: healing, turning invisible or damage. It reports whether it found any.
func (t *Text) Plain(f *rules.Feature) bool {
	sentences := t.all.sentences()
	for i, s := range sentences[:min(len(sentences), 2)] {
		outside := slices.DeleteFunc(slices.Clone(s), func(t token) bool { return t.aside })
		if outside.has("if", "when", "instead", "check", "start") || t.all.has(saveWord, "save", dcWord) {
			return false
		}
		if t.heals(f, s) || t.vanishes(f, s) || t.hurts(f, s, sentences[i+1:]) {
			return true
		}
	}
	return false
}

func amountOf(m *match) rules.Amount {
	if f := m.figure(); f != nil {
		f.used = !f.dice.IsZero()
		if !f.used {
			return rules.Amount{}
		}
		return rules.AmountOf(dice.Damage{f.part()})
	}
	return rules.Number(m.number)
}

func (t *Text) heals(f *rules.Feature, s tokens) bool {
	m, ok := healing.find(s)
	if !ok || s.has("take", "cant") || s.at(m.length).is("for", "per", "at", "each") || amountOf(&m).IsZero() {
		return false
	}
	before := t.all.upTo("regain")
	f.Do, f.Targets.Self = []rules.Step{{Verb: &rules.HealVerb{Heal: amountOf(&m)}}},
		!before.has("target", "targets", "ally", "touches")
	f.Targets.Area = !f.Targets.Self && before.has("each", "all")
	f.Targets.Other = !f.Targets.Area && touchesAnother.in(before)
	if ended := curesIn(t.all); ended != nil { // first, since a curse may forbid the healing
		f.Do = slices.Insert(f.Do, 0, rules.Step{Verb: &rules.EndVerb{End: ended}})
	} else if m.length < len(s) || len(t.all.sentences()) > 2 {
		f.Reminder = names.Clip(t.source, rules.MaxReminder)
	}
	return true
}

var touchesAnother = compile("touches another")

var upToHours = compile("up to # hour")

func (t *Text) vanishes(f *rules.Feature, s tokens) bool {
	m, ok := turnsUnseen.match(s)
	if !ok || m.tokens.has("target") || !s.has("attack") {
		return false
	}
	step := rules.Step{Verb: &rules.EffectVerb{Condition: rules.Condition("invisible").Set(), Ends: rules.EndsOnAttack}}
	if s.has("cast") {
		step.Effect().Ends |= rules.EndsOnCast
	}
	f.Do, f.Targets.Self, f.Magical = []rules.Step{step}, true, true
	if s.has("concentration") {
		f.Concentration, f.Lasts = true, rules.Forever
	}
	if most, timed := upToHours.find(s); timed && most.number > 0 {
		f.Lasts = min(rules.Duration(most.number)*rules.Hour, rules.Year)
	}
	return true
}

func (t *Text) hurts(f *rules.Feature, s tokens, later []tokens) bool {
	from, found := firstEffect(s, false)
	if !found || !s[from].is("take") || !s[:from].has("target", "targets") || s.has("extra", "additional", "attack") {
		return false
	}
	r := reader{Text: t, onTarget: true}
	r.read(s, from)
	if len(r.effects) == 0 || r.effects[0].every != 0 {
		return false
	}
	r.readAll(later)
	f.Do, f.Targets = r.allSteps(), targetsIn(s[:from])
	if m, ok := teleports.match(s); ok {
		f.Do = append(f.Do, rules.Step{Verb: &rules.MoveVerb{Teleport: feet(m.number)}, Who: rules.OnSelf})
	}
	f.Targets.Area, f.Only = f.Targets.Count.IsZero(), requirementIn(s[:from])
	return true
}

// Casts reports whether the paragraph casts a spell with numbers of its own.
func (t *Text) Casts() bool { return t.all.has("cast") && t.all.has(dcWord) }
