package prose

import (
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Trait is what a trait does besides being a feature.
type Trait struct {
	// Attacks is what it makes all of the monster's attacks.
	Attacks rules.Traits
	// Extra is damage that it adds to hits when the table judges that it applies.
	Extra dice.Damage
	// Included is set if its damage is in the attacks' own already.
	Included bool
}

// traitReader fills in a feature from a trait's sentences.
type traitReader struct {
	*Text
	f *rules.Feature
	Trait
	// limited is set after a sentence that was not read, and that may say when the next ones hold.
	limited bool
}

// traitSentences each report whether they have read a sentence.
var traitSentences = []func(*traitReader, tokens) bool{
	(*traitReader).frenzy, (*traitReader).blur, (*traitReader).newerAuras, (*traitReader).surprise,
	(*traitReader).includedDamage, (*traitReader).magicWeapons, (*traitReader).chosenSuccess,
	(*traitReader).regeneration,
	(*traitReader).regenerationStops, (*traitReader).regenerationAtZero, (*traitReader).lastStand,
	(*traitReader).fortitude,
	(*traitReader).evasion, (*traitReader).recklessness, (*traitReader).extraDamage, (*traitReader).attackAdvantage,
	(*traitReader).saveAdvantage, (*traitReader).retaliation, (*traitReader).aura, (*traitReader).incorporeal,
	(*traitReader).immunities, (*traitReader).hardToHit, (*traitReader).fixedTrait, (*traitReader).spellImmunity,
	(*traitReader).absorption, (*traitReader).aversion, (*traitReader).invisibility,
	(*traitReader).barbedHide, (*traitReader).rampage, (*traitReader).keenSenses,
}

// Trait reads a paragraph that is always in force into f. What is not played is recalled at its moment, if it has one.
func (t *Text) Trait(f *rules.Feature) Trait {
	const mostSentences = 12
	r := traitReader{Text: t, f: f}
	sentences := t.all.sentences()
	var unread []tokens
	for _, s := range sentences[:min(len(sentences), mostSentences)] {
		moves := r.gait(s)
		if !slices.ContainsFunc(traitSentences,
			func(read func(*traitReader, tokens) bool) bool { return read(&r, s) }) && !moves {
			unread = append(unread, s)
			r.limited = r.limited || s[0].is("if", "when", "while")
		}
	}
	r.recall(unread)
	t.overlay("adds", f)
	return r.Trait
}

func (r *traitReader) modify(m ...rules.Modifier) bool {
	r.f.Modifiers = append(r.f.Modifiers, m...)
	return len(m) > 0
}

func (r *traitReader) trigger(t rules.Trigger) bool {
	r.f.Triggers = append(r.f.Triggers, t)
	return true
}

// circumstances are the words by which a sentence comes to hold only now and then.
var circumstances = strings.Fields("if when while unless in during until as after once")

// opening returns what a pattern finds in a sentence, if nothing before that limits it.
func opening(p pattern, s tokens) (match, bool) {
	m, ok := p.find(s)
	before := s[:m.start()]
	return m, ok && !before.has(circumstances...) &&
		!before.has("target", "targets", "ally", "can", "cant", "other", "against")
}

func (r *traitReader) includedDamage(s tokens) bool {
	at := s.index("included")
	if at < 0 || !s.has("extra", "additional", "damage", amountWord) {
		return false
	}
	r.magicWeapons(s)
	for _, t := range s[:at] {
		if t.word == amountWord {
			t.used = true
		}
	}
	r.Included = true
	return true
}

var magicalAttacks = compile("attack is/count as? considered? magical")

func (r *traitReader) magicWeapons(s tokens) bool {
	m, ok := opening(magicalAttacks, s)
	if !ok || s[m.length:].has("if", "when", "while") && !s.has("included") {
		return false
	}
	r.Attacks.Magical = true
	return r.modify(rules.Modifier{Has: rules.SetOf(rules.MagicWeapons)}) && !s.has(amountWord)
}

var (
	choosesSuccess = compile("if/when * fail save ** succeed|choose to succeed on? failed save|" +
		"fail save ** succeed instead")
	regains = compile("regain #/$ hp at start of * turn|" +
		"at start of * turn * regain #/$ hp")
	stoppedBy = compile("if/when * take ** doesnt function/work/regenerate|" +
		"doesnt function/work/regenerate ** if * take")
	diesOnlyIf = compile("die/destroyed only if ** 0 hp")
	unlessHurt = compile("and? unless/if it has/hasnt? took/taken * damage since its last/previous turn")
	stillUp    = compile("if/provided it has at least 1 hp/hit|as long as it has at least 1 hp|if it has 1 hp or more")
)

func (r *traitReader) chosenSuccess(s tokens) bool {
	if !choosesSuccess.in(s) || r.f.Do != nil || s.has("ally", "against") ||
		slices.ContainsFunc(s, func(t token) bool { return t.asAbility() != "" }) {
		return false
	}
	r.f.When, r.f.Time, r.f.Do = rules.Saving, rules.Free, []rules.Step{{Verb: &rules.ChangeVerb{Succeed: true}}}
	if len(r.all.sentences()) > 1 || !s.at(len(s)-1).is("instead", "succeed", "save") {
		r.f.Reminder = names.Clip(r.source, rules.MaxReminder)
	}
	return true
}

// regeneration is played unless it needs something, and is recalled as well if something may stop it.
func (r *traitReader) regeneration(s tokens) bool {
	m, ok := opening(regains, s)
	if !ok {
		return false
	}
	rest := s[m.length:]
	up, _ := stillUp.match(rest)
	rest = rest[up.length:]
	if len(rest) > 0 && !rest.has("isnt", "unless", "hasnt", "not") || amountOf(&m).IsZero() {
		return false
	}
	step := rules.Step{Verb: &rules.HealVerb{Heal: amountOf(&m)}}
	var stoppers rules.DamageTypes
	if since, ok := unlessHurt.match(rest); ok && since.length == len(rest) {
		stoppers = damageTypesIn(rest)
	}
	if len(rest) > 0 && stoppers == 0 {
		step.Remind = names.Clip(r.quote(s), rules.MaxReminder)
	}
	return r.trigger(rules.Trigger{When: rules.TurnStart, StoppedBy: stoppers, Do: []rules.Step{step}})
}

func (r *traitReader) healsEachTurn() *rules.Trigger {
	for i := range r.f.Triggers {
		if t := &r.f.Triggers[i]; t.When == rules.TurnStart && rules.Is[*rules.HealVerb](&t.Do[0]) {
			return t
		}
	}
	return nil
}

func damageTypesIn(s tokens) (types rules.DamageTypes) {
	for _, t := range s {
		types |= rules.TypeSet(t.damageType())
	}
	return types
}

func (r *traitReader) regenerationStops(s tokens) bool {
	heals := r.healsEachTurn()
	if heals == nil || !stoppedBy.in(s) {
		return false
	}
	causes := s[s.index("take")+1:].upTo("this", "that", "it", "its", "regeneration", "doesnt")
	plain := causes.upTo("damage")
	if !causes.at(len(plain) + 1).is("from") { // "slashing damage from a silvered weapon" is not all slashing damage
		heals.StoppedBy = damageTypesIn(plain)
	}
	if len(causes) > len(plain)+1 || heals.StoppedBy == 0 {
		heals.Do[0].Remind = names.Clip(strings.TrimSpace(heals.Do[0].Remind+" "+r.quote(s)), rules.MaxReminder)
	}
	return true
}

func (r *traitReader) regenerationAtZero(s tokens) bool {
	heals := r.healsEachTurn()
	if heals == nil || !diesOnlyIf.in(s) {
		return false
	}
	heals.AtZero = true
	const stirs = "It rises again as its turn starts, " +
		"unless slain outright or its regeneration is stopped. Keep the fight going."
	return r.trigger(rules.Trigger{When: rules.Dropped, Do: []rules.Step{{Who: rules.OnSelf, Remind: stirs}}})
}

var (
	survives = compile("reduced/drop to 1 hp instead|instead is? reduced/drop to 1 hp")
	upTo     = compile("take $ or fewer|take # or fewer damage")
	dcOfHurt = compile("@ +/plus damage taken/dealt")
)

func (r *traitReader) lastStand(s tokens) bool {
	if !survives.in(s) {
		return false
	}
	if s.has("success") { // the second half of fortitude
		return slices.ContainsFunc(r.f.Triggers, func(t rules.Trigger) bool { return t.When == rules.Dropping })
	}
	m, limited := upTo.find(s)
	if f := m.figure(); f != nil {
		m.number, f.used = f.dice.Highest(), true
	}
	if !s.has("0") || s.has("save", "while", "unless", "ally") || !limited && r.f.Uses.IsZero() {
		return false
	}
	return r.trigger(rules.Trigger{When: rules.Dropping, UpTo: m.number,
		Do: []rules.Step{{Verb: &rules.ChangeVerb{Survive: true}}}})
}

func (r *traitReader) fortitude(s tokens) bool {
	m, ok := dcOfHurt.find(s)
	ability := s.at(s.index("save") - 1).asAbility()
	if !ok || ability == "" || !s.has("0") || !survives.in(r.all) {
		return false
	}
	m.figure().used = true
	save := rules.Step{Verb: &rules.SaveVerb{Save: ability, DC: mustAmount(strconv.Itoa(m.figure().dc) + " + dealt"),
		FailOrPass: rules.FailOrPass{Pass: []rules.Step{{Verb: &rules.ChangeVerb{Survive: true}}}}}}
	unless := rules.Facts{}.Dealing(damageTypesIn(s)).With(s.has("critical"), rules.CriticalHit)
	return r.trigger(rules.Trigger{When: rules.Dropping, Test: rules.Test{Unless: unless}, Do: []rules.Step{save}})
}

var evades = compile("dex save ** half damage ** no damage")

func (r *traitReader) evasion(s tokens) bool {
	test := rules.Test{If: factsOf("dex")}
	if r.all.has("incapacitated") {
		test.Unless = factsOf("incapacitated")
	}
	return evades.in(s) && !s.has("while", "ally") &&
		r.modify(rules.Modifier{Has: rules.SetOf(rules.EvasiveSaves), Test: test})
}

var reckless = compile("can gain/has advantage on ** attack roll? against it has advantage until start")

func (r *traitReader) recklessness(s tokens) bool {
	if !reckless.in(s) || r.f.Do != nil {
		return false
	}
	own := rules.Modifier{To: rules.ToAttack, Mode: rules.Advantage, Test: rules.Test{If: factsOf("melee", "weapon")}}
	open := rules.Modifier{To: rules.ToAttacked, Mode: rules.Advantage}
	r.f.Time, r.f.Targets.Self = rules.Free, true
	r.f.Do = []rules.Step{
		{Verb: &rules.EffectVerb{Lasting: rules.Lasting{Modifiers: []rules.Modifier{own}}, Until: rules.ThisTurnEnds}},
		{Verb: &rules.EffectVerb{Lasting: rules.Lasting{Modifiers: []rules.Modifier{open}}, Until: rules.MyTurnStarts}},
	}
	return true
}

var (
	extra       = compile("extra/additional $")
	allyBeside  = compile("ally ** within 5 feet|within 5 feet of * ally|ally * adjacent|adjacent to * ally")
	oncePerTurn = compile("once per/each/on * turn")
)

// extraDamage plays the kinds that depend on advantage or an ally, and hands any other to the table.
func (r *traitReader) extraDamage(s tokens) bool {
	m, ok := extra.find(s)
	if !ok || m.figure().dice.IsZero() || !m.figure().damage || !s.has("hit", "attack") || r.Extra != nil {
		return false
	}
	f := m.figure()
	if !allyBeside.in(s) {
		r.Extra = dice.Damage{f.part()}
		return true
	}
	modifier := rules.Modifier{To: rules.ToDamage, Add: amountOf(&m), Test: rules.Test{If: factsOf("ally")}}
	if s.has("advantage") {
		modifier.Test = rules.Test{Any: factsOf("advantage", "ally"), Unless: factsOf("disadvantage")}
		if f.kind == dice.Untyped {
			modifier.To = rules.ToSneak
		}
	}
	modifier.If = modifier.If.With(s.has("weapon"), rules.WeaponAttack).With(s.has("melee") &&
		!s.has("ranged"), rules.Melee)
	if oncePerTurn.in(s) || r.f.Per == rules.EachTurn {
		modifier.Once, r.f.Cost = rules.OnceATurn, rules.Cost{}
	}
	return r.modify(modifier)
}

var (
	advantageOn = compile("has? advantage on/:")
	onAttacks   = compile("all/its? melee/ranged? weapon? attack roll? against")
	hurtTarget  = compile("any? target/targets that? doesnt has all of? its hp|" +
		"any? target/targets that? is? below its? hp maximum|" +
		"any? target/targets that? is? missing any? of? its? hp|any? target/targets that isnt at its? maximum/full hp")
	heldTarget  = compile("any? target/targets grappled by|any? target/targets it is grappling")
	stateTarget = compile("any? ~ target/targets|any? target/targets that is ~")
)

func (r *traitReader) attackAdvantage(s tokens) bool {
	m, ok := advantageOn.find(s)
	if !ok || !s[m.length:].has("attack") || s.has("disadvantage", "save") {
		return false
	}
	modifier := rules.Modifier{To: rules.ToAttack, Mode: rules.Advantage}
	rolls, _ := onAttacks.match(s[m.length:])
	whom := s[m.length+rolls.length:]
	_, unlimited := opening(advantageOn, s)
	hurt, isHurt := hurtTarget.match(whom)
	state, inState := stateTarget.match(whom)
	switch {
	case allyBeside.in(s) && (unlimited || s[0].is("if", "when", "while") && allyBeside.in(s[:m.start()])) &&
		!s.has("2", "3"):
		modifier.If = factsOf("ally")
	case unlimited && isHurt && hurt.length == len(whom):
		modifier.If = factsOf("target-hurt")
	case unlimited && inState && state.length == len(whom) && whom.has(conditionWords...):
		modifier.If = factsOf("target-" + whom[whom.index(conditionWords...)].word)
	case unlimited && heldTarget.opens(whom):
		modifier.If = factsOf("grappling")
	case s[0].is("while") && s.at(1).is("bloodied") && s.at(len(s)-1).is("roll", "attack") && m.start() < 6:
		modifier.If = factsOf("bloodied")
	default:
		return false
	}
	modifier.If = modifier.If.With(s[m.length:].upTo("attack").has("melee"), rules.Melee)
	return r.modify(modifier)
}

var attacksOnIt = compile("melee/ranged? weapon/spell? attack roll? against * has disadvantage")

func (r *traitReader) hardToHit(s tokens) bool {
	m, ok := attacksOnIt.match(s)
	if !ok || m.length < len(s) || m.wild.has("target", "targets", "ally", "other") {
		return false
	}
	kinds := names.Of(s.upTo("attack"), func(t token) string { return t.word })
	return r.modify(rules.Modifier{To: rules.ToAttacked, Mode: rules.Disadvantage,
		Test: rules.Test{If: factsOf(kinds...)}})
}

var saveFillers = strings.Fields("and or other all is knocked effect made that would knock it to resist as well " +
	"against avoid end condition on save")

// saveAdvantage reads advantage on saves against magic, conditions or poison, with any abilities that it is limited to.
func (r *traitReader) saveAdvantage(s tokens) bool {
	s = withoutHeadCount(s)
	m, ok := opening(advantageOn, s)
	rest := s[m.length:]
	if !ok || !rest.has("save") {
		return false
	}
	if perceptionChecks.opens(rest) {
		r.modify(rules.Modifier{To: rules.ToCheck, Mode: rules.Advantage, Test: rules.Test{If: factsOf("perception")}})
	}
	if checks := rest.upTo("save").index("check"); checks >= 0 {
		rest = rest[checks+1:]
	}
	var abilities, against []string
	whole := true
	for i, t := range rest {
		switch {
		case t.asAbility() != "" && rest[i:].has("save"):
			abilities = append(abilities, t.word)
		case t.condition() != "":
			against = append(against, "against-"+t.word)
		case t.is("magic", "magical", "spell") && !rest.at(i+1).is("cant", "that"):
			against = append(against, t.word)
		case t.is("poison"):
			against = append(against, "poison", "against-poisoned")
		case t.is("illusions"):
			against = append(against, "illusion")
		case t.is(saveFillers...):
		case against != nil && rest[i-1].is("and", ";"):
			whole = false
		default:
			return false
		}
		if !whole {
			break
		}
	}
	return r.modify(savesWithAdvantage(abilities, against)...) && whole
}

func savesWithAdvantage(abilities, against []string) (all []rules.Modifier) {
	if slices.Contains(against, "magical") {
		against = append(slices.DeleteFunc(against,
			func(word string) bool { return word == "magical" || word == "spell" }), "magic")
	}
	if abilities == nil && against != nil {
		abilities = []string{""}
	}
	for _, ability := range abilities[:min(len(abilities), len(rules.Abilities))] {
		all = append(all, rules.Modifier{To: rules.ToSave, Mode: rules.Advantage,
			Test: rules.Test{If: factsOf(ability), Any: factsOf(against...)}})
	}
	return all
}

var (
	strikesIt = compile("any/each? target that ** hit * with melee weapon? attack ** take $|" +
		"when target ** hit * with melee weapon? attack ** take $")
	whileAble = compile("unless * has incapacitated condition")
	burnsNear = compile("target/targets ** within/emanation/aura ** take $")
)

func (r *traitReader) retaliation(s tokens) bool {
	m, ok := strikesIt.match(s)
	if !ok || r.limited || s.has(saveWord, "save", dcWord, "if") || m.length < len(s) || !s[m.length-1].isDamage() {
		return false
	}
	touching := factsOf("melee").With(within.in(s), rules.Close)
	when := rules.Struck
	if s.has("touches") {
		when |= rules.Touched
	}
	return r.trigger(rules.Trigger{When: when, Test: rules.Test{If: touching},
		Do: []rules.Step{{Verb: &rules.DamageVerb{Damage: amountOf(&m)}}}})
}

// aura makes damage to all who are near something to use, and prompts for it at its moment.
func (r *traitReader) aura(s tokens) bool {
	m, ok := burnsNear.find(s)
	if !ok || s.has(saveWord, "save") || s[1:].has("if") || r.f.Do != nil || !s[m.length-1].isDamage() {
		return false
	}
	when, rest := cueIn(s), s[m.length:]
	if when&(rules.TurnStart|rules.TurnEnd|rules.Dropped) == 0 || len(rest) > 0 && !rest[0].is("and") &&
		!whileAble.opens(rest) ||
		rest.has(amountWord) {
		return false
	}
	r.f.Time, r.f.Targets.Area, r.f.Do = rules.Free, true, []rules.Step{{Verb: &rules.DamageVerb{Damage: amountOf(&m)}}}
	if when == rules.Dropped {
		r.f.Time = rules.Reaction
	}
	own := Text{source: r.source, all: s}
	r.f.Range, r.f.Area = own.Extent(true)
	r.f.Zone = own.Zone(r.f.Area, when)
	return r.trigger(rules.Trigger{When: when,
		Do: []rules.Step{{Prompt: true, Remind: names.Clip(r.quote(s), rules.MaxReminder)}}})
}

var (
	immuneTo    = compile("is immune/resistant to|has resistance/immunity to")
	immuneWords = strings.Fields("and to it is damage condition")
)

// immunities reads a plain list of what the monster is immune or resistant to. To resist a condition is to save
// against it with advantage.
func (r *traitReader) immunities(s tokens) bool {
	m, ok := opening(immuneTo, s)
	if !ok {
		return false
	}
	var modifier rules.Modifier
	var resisted rules.Conditions
	immune := false
	for _, t := range s[m.start():] {
		types, conditions := rules.TypeSet(t.damageType()), t.condition()
		if t.is("exhaustion") {
			conditions = rules.Exhaustion.Set()
		}
		switch {
		case t.is("immune", "immunity", "resistant", "resistance"):
			immune = t.is("immune", "immunity")
		case types == 0 && conditions == "" && !t.is(immuneWords...) && !t.is("has"):
			return false
		case immune:
			modifier.Immune, modifier.Prevents = modifier.Immune|types, modifier.Prevents.With(conditions)
		default:
			modifier.Resist, resisted = modifier.Resist|types, resisted.With(conditions)
		}
	}
	if resisted != "" {
		r.modify(rules.Modifier{To: rules.ToSave, Mode: rules.Advantage,
			Test: rules.Test{Any: rules.Facts{}.Against(resisted)}})
	}
	return (modifier.Immune|modifier.Resist != 0 || modifier.Prevents != "") && r.modify(modifier) || resisted != ""
}

var throughSolids = compile("move through other? targets and/or objects")

func (r *traitReader) incorporeal(s tokens) bool {
	_, found := opening(throughSolids, slices.DeleteFunc(slices.Clone(s), func(t token) bool { return t.is("can") }))
	r.Attacks.Ethereal = r.Attacks.Ethereal || found
	return found
}
