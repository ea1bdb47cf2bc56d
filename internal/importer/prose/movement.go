package prose

import (
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// This file reads what a map plays: pushes, granted moves, teleports, auras and ways of getting about.

var (
	movesAgain = compile("* move/fly/flies/swim/swims up to half? of? its flying/fly/swim/swimming/walking? speed|" +
		"* move/fly/flies half of? its flying/fly? speed")
	movesFeet  = compile("move up to # feet")
	jumps      = compile("* jumps/jump up to # feet by spending # feet of movement")
	unprovoked = compile("without provoking")
	teleports  = compile("* teleports ** up to # feet to unoccupied space")
	takesNamed = compile("take dash/disengage/hide")
	reelsIn    = compile("* pulls each target grappled by it up to # feet|* pulls 1 target ** restrained ** up to " +
		"# feet")
	darkens     = compile("# feet radius of magical darkness extends|magical darkness fills # feet emanation")
	upToMinutes = compile("up to # minute")
	afterAKill  = compile("when * reduce target to 0 hp with melee attack on its turn")
)

// pushed reads "is pushed up to 10 feet away from the turtle" and "the merrow pulls the target 15 feet toward itself".
func (r *reader) pushed(m *match) bool {
	feet, rest := min(m.number, rules.MaxSpeed), r.rest()
	whither := rest.upTo("and", "if", "or", "on", "unless", ";")
	if len(whither) > 0 {
		whither = whither.upToPause()
	}
	active := m.tokens.has("pushes", "pulls")
	if feet == 0 || whither.has("random", "direction", "up", "into", "side", amountWord) || r.every != 0 ||
		active && (m.wild.has(conditionals...) || m.wild.has("target")) {
		return false
	}
	if m.tokens.has("pulled", "pulls") {
		feet = -feet
	}
	if !r.add(effect{Step: rules.Step{Verb: &rules.MoveVerb{Push: rules.Number(feet)}}}) {
		return false
	}
	if whither.at(0).is("straight", "directly", "away", "back", "backward", "toward", "closer") {
		r.at += len(whither)
	}
	return true
}

// grantedMove returns the percentage of its speed that a sentence lets the monster move, and how many tokens say so.
func grantedMove(s tokens) (percent, length int) {
	m, ok := movesAgain.match(s)
	switch {
	case !ok || m.tokens.has("target", "targets", "ally", "if", "when", "must", "cant"):
		return 0, 0
	case m.tokens.has("half"):
		return 50, m.length
	}
	return 100, m.length
}

// moveAfterwards takes "The dragon can then fly up to half its flying speed" out of a saving throw's later sentences.
func moveAfterwards(sentences []tokens) (rest []tokens, percent int) {
	for _, s := range sentences {
		if moves, length := grantedMove(s); length == len(s) && !s[0].is("it") {
			percent = moves
		} else {
			rest = append(rest, s)
		}
	}
	return rest, percent
}

func moveStep(percent int) rules.Step {
	return rules.Step{Verb: &rules.MoveVerb{Move: percent}, Who: rules.OnSelf}
}

// Movement reads an action or a trait that is about getting somewhere, and reports whether it is one. speed is the
// monster's best.
func (t *Text) Movement(f *rules.Feature, speed int) bool {
	first := t.all.upTo(fullStop)
	if t.HasFigures() || f.Time == rules.Reaction || first.has("if", "when", "while", "after") {
		return false
	}
	if opening, ok := asBonusAction.match(first); ok {
		first = first[opening.length:]
	}
	return t.nimble(f, first) || f.Time != "" &&
		(t.moves(f, first, speed) || leaps(f, first) || t.blinks(f, first) || t.reels(f, first) ||
			t.darkens(f, first) || detects(f, t.all))
}

var looksAbout = compile("* make wis ** perception ** check")

// detects reads a legendary Detect, which is the Search action.
func detects(f *rules.Feature, s tokens) bool {
	if !looksAbout.opens(s) || len(s.sentences()) > 1 || s.has("target", "targets", "or") {
		return false
	}
	f.Do, f.Targets.Self = []rules.Step{{Verb: &rules.SearchVerb{Search: true}}}, true
	return true
}

// nimble reads Nimble Escape and Cunning Action.
func (t *Text) nimble(f *rules.Feature, s tokens) bool {
	m, ok := takesNamed.find(s)
	if !ok || f.Time != rules.BonusAction && !s.has("bonus") || s[:m.start()].has("target", "targets", "ally") {
		return false
	}
	var actions []string
	for _, word := range s[m.start():] {
		if name := names.Capital(word.word); word.is("dash", "disengage", "hide") && !slices.Contains(actions, name) {
			step := rules.Step{Verb: &rules.UseVerb{Use: name}, Who: rules.OnSelf}
			if s.has("or") {
				step.Choice, f.Choices = word.word, append(f.Choices, word.word)
			}
			actions, f.Do = append(actions, name), append(f.Do, step)
		}
	}
	f.Time, f.Targets.Self = rules.BonusAction, true
	if f.Uses.IsZero() && f.Recharge == 0 {
		f.Modifiers = append(f.Modifiers,
			rules.Modifier{Has: rules.SetOf(rules.AsBonus), Test: rules.Test{With: actions}})
	}
	return true
}

// moves reads Aggressive, and a legendary move.
func (t *Text) moves(f *rules.Feature, s tokens, speed int) bool {
	percent, length := grantedMove(s)
	if m, ok := movesFeet.find(s); ok && speed > 0 && !s.has("target", "targets", "ally") {
		const most = 300
		percent = min((m.number*100+speed-1)/speed, most)
	}
	if percent == 0 {
		return false
	}
	move := &rules.MoveVerb{Move: percent, Swims: s[:length].has("swim", "swimming")}
	f.Do, f.Targets.Self = []rules.Step{{Verb: move, Who: rules.OnSelf}}, true
	move.Unprovoked = unprovoked.in(s) || t.all.has("immune")
	if len(t.all.sentences()) > 1 || length < len(s) && !unprovoked.opens(s[length:]) {
		f.Reminder = t.quoteAll()
	}
	return true
}

// leaps reads a jump that costs less than its length, as so much more movement.
func leaps(f *rules.Feature, s tokens) bool {
	if !jumps.opens(s) {
		return false
	}
	length, _ := s.at(s.index("feet") - 1).number()
	cost, _ := s.at(s.index("spending") + 1).number()
	gain := length - cost
	if gain < grid.Feet {
		return false
	}
	clears := modifiers(rules.Modifier{To: rules.ToJump, Least: rules.Number(min(length, rules.MaxSpeed))})
	f.Targets.Self, f.Do = true, []rules.Step{
		{Verb: &rules.MoveVerb{MoveFeet: feet(gain)}, Who: rules.OnSelf},
		{Verb: &rules.EffectVerb{Lasting: clears, Until: rules.ThisTurnEnds}, Who: rules.OnSelf},
	}
	return true
}

func (t *Text) blinks(f *rules.Feature, s tokens) bool {
	m, ok := teleports.match(s)
	if !ok || s.at(s.index("teleports")+1).is("target", "1") {
		return false
	}
	f.Do = []rules.Step{{Verb: &rules.MoveVerb{Teleport: feet(m.number), Unseen: !s.has("see")}}}
	f.Targets.Self, f.Magical = true, true
	if len(t.all.sentences()) > 1 || s.has("willing") {
		f.Reminder = t.quoteAll()
	}
	return true
}

func (t *Text) reels(f *rules.Feature, s tokens) bool {
	m, ok := reelsIn.match(s)
	if ok {
		f.Do = []rules.Step{{Verb: &rules.MoveVerb{Push: rules.Number(-min(m.number, rules.MaxSpeed))}}}
		f.Targets.Area, f.Only = s.has("each"), requirementIn(s[s.index("pulls"):])
	}
	return ok
}

// darkens reads a darkmantle's aura, which does not blind its maker.
func (t *Text) darkens(f *rules.Feature, s tokens) bool {
	m, timed := upToMinutes.find(t.all)
	if !darkens.in(s) || !timed || m.number == 0 {
		return false
	}
	f.Range, f.Area = t.Extent(true)
	f.Lasts, f.Concentration, f.Lingers = rules.Duration(m.number)*rules.Minute, t.all.has("concentration"), true
	f.Zone, f.Magical, f.Targets.Self, f.WithoutMap = &rules.Zone{Dark: true}, true, true, t.quoteAll()
	f.Modifiers = append(f.Modifiers, rules.Modifier{Has: rules.SetOf(rules.SeesInDarkness)})
	return true
}

// rampage grants its move by itself, and leaves the bite to the table.
func (r *traitReader) rampage(s tokens) bool {
	if !afterAKill.opens(s) {
		return false
	}
	percent, _ := grantedMove(s[max(0, s.index("move")):])
	if percent == 0 {
		return false
	}
	step := moveStep(percent)
	step.Remind = names.Clip(r.quote(s), rules.MaxReminder)
	atHand := rules.Test{Within: rules.Square, Unless: rules.Facts{}.With(true, rules.OffTurn)}
	return r.trigger(rules.Trigger{When: rules.Killing, Test: atHand, Once: rules.OnceATurn, Do: []rules.Step{step}})
}

// gaits are the sentences that say how a monster gets about, and what each makes so of it.
var gaits = []struct {
	pattern pattern
	has     rules.Quality
}{
	{compile("doesnt provoke opportunity attack when it flies/move/swims"), rules.Disengaged},
	{compile("ignores difficult terrain"), rules.Surefooted},
	{compile("can enter hostile/another? target/targets/enemys space|can occupy another targets space"),
		rules.PassesFoes},
	{compile("can occupy another targets space and vice versa"), rules.YieldsSpace},
	{compile("as narrow as 1 inch"), rules.Amorphous},
	{compile("neednt spend extra movement to move|no extra movement to drag"), rules.DragsFreely},
	{throughSolids, rules.Incorporeal},
	{compile("magical darkness doesnt impede|unimpeded by magical darkness"), rules.SeesInDarkness},
}

// gait notes those that a sentence has, and reports whether there are any.
func (r *traitReader) gait(s tokens) (found bool) {
	for _, gait := range gaits {
		m, ok := gait.pattern.find(s)
		limited := s[:m.start()].has("if", "when", "while", "until", "form", "other", "targets") ||
			s.at(m.length).is("caused", "composed", "made", "from", "of")
		if ok && !limited {
			found = r.modify(rules.Modifier{Has: rules.SetOf(gait.has)})
		}
	}
	return found
}

// Zone returns how an aura that the table is prompted to use at some moment acts by itself on a map. It is nil for
// one that somebody may choose to avoid or to withhold, as a gaze is.
func (t *Text) Zone(area rules.Area, when rules.Moments) *rules.Zone {
	if !area.IsAura() || t.all.has("avert", "force", "gaze", "underwater") {
		return nil
	}
	z := &rules.Zone{Always: true, Rough: t.all.has("difficult"), Conscious: t.all.has("incapacitated")}
	near, others := comesNear.find(t.all)
	switch {
	case when == rules.Dropped:
	case others && near.tokens.has("start"):
		z.When = rules.OnItsTurnStart
	case others:
		z.When = rules.OnItsTurnEnd
	default:
		z.When = map[rules.Moments]rules.ZoneMoments{
			rules.TurnStart: rules.OnMyTurnStart, rules.TurnEnd: rules.OnMyTurnEnd,
		}[when]
	}
	if z.When != 0 || when == rules.Dropped {
		return z
	}
	return nil
}
