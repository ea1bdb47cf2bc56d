package prose

import (
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// cues are the wordings that say when a trait matters. The first that fits counts.
var cues = []struct {
	pattern pattern
	when    rules.Moments
}{
	{compile("target/targets/humanoid ** start/end its turn"), rules.TurnEnd},
	{compile("trigger : ** make attack roll against it|trigger : attack is made against it"), rules.Attacked},
	{compile("trigger : attack roll hit"), rules.Struck},
	{compile("trigger : ** is bloodied|trigger : * take damage"), rules.Damaged},
	{compile("when/if * reduce target to 0 hp|when/if * kills target"), rules.Killing},
	{compile("when/if * die|when/if * is destroyed/killed/slain|when/if * drop/reduced to 0 hp|" +
		"when/if * is reduced to 0 hp"), rules.Dropped},
	{compile("when/if * start its turn|at start of each? of? its turn|at start of each of * turn"), rules.TurnStart},
	{compile("when/if * end its/any turn|at end of each? of? its turn|at end of each of * turn"), rules.TurnEnd},
	{compile("when/if ** is subjected to * damage|target/weapon ** that ** hit|when target hit|when/if * is hit|" +
		"when/if hit by|when/if ** is hurled at|weapon ** after deal damage to"), rules.Struck},
	{compile("when/if * take * damage|when/if * take $|while ** take only half * damage"), rules.Damaged},
	{compile("is targeted by|if targeted by|cant is affected ** spell"), rules.Targeted},
	{compile("attack roll? against * has disadvantage|disadvantage on attack roll? against it"), rules.Attacked},
	{compile("advantage/disadvantage on * attack|disadvantage on $ tests"), rules.Attacking},
	{compile("while/in ** advantage/disadvantage on * save"), rules.Saving},
	{compile("advantage on * perception/stealth * check"), rules.Checking},
	{compile("when/if * hit"), rules.Hitting},
}

const ownMoments = rules.Dropped | rules.TurnStart | rules.TurnEnd | rules.Damaged | rules.Hitting

func cueIn(s tokens) rules.Moments {
	if !s.has("when", "if", "turn", "hit", "advantage", "disadvantage", "targeted", "affected", "half",
		"trigger", "after") {
		return 0
	}
	for _, cue := range cues {
		m, found := cue.pattern.find(s)
		aboutAnother := m.tokens[:min(3, len(m.tokens))].has("target", "humanoid", "ally") ||
			s[:m.start()].has("target")
		if found && (!aboutAnother || cue.when&ownMoments == 0 || !m.tokens[0].is("when", "if", "at")) {
			return cue.when
		}
	}
	return 0
}

// Moment returns when a trait or a reaction is called for, or 0 if it does not say. What others set off by
// starting their turns nearby is recalled as the monster's own turn ends.
func (t *Text) Moment() rules.Moments {
	sentences := t.all.sentences()
	for _, s := range sentences[:min(len(sentences), 2)] {
		if when := cueIn(s); when != 0 {
			return when
		}
	}
	return 0
}

// AwaitsSomething reports whether the paragraph opens with what sets it off.
func (t *Text) AwaitsSomething() bool { return t.all.upTo(fullStop).has("if", "when", "reaction") }

// TakesBonusAction reports whether the paragraph says that it is used as a bonus action.
func (t *Text) TakesBonusAction() bool {
	first := t.all.upTo(fullStop)
	return asBonusAction.opens(first) ||
		asBonusAction.in(first) && !first.has("if", "when", "while", "until", "after") && !first.has("hit", "target")
}

var asBonusAction = compile("as bonus action")

var subjected = compile("when/if ** is subjected to * damage")

// recall reminds the table of a trait's unread sentences, from the first that names a moment.
func (r *traitReader) recall(unread []tokens) {
	at := slices.IndexFunc(unread, func(s tokens) bool { return cueIn(s) != 0 })
	if at < 0 || r.f.When != 0 {
		return
	}
	s := unread[at]
	words := names.Of(unread[at:], r.quote)
	t := rules.Trigger{When: cueIn(s), Do: []rules.Step{{Remind: reminderSteps(words)[0].Remind, Who: rules.OnSelf}}}
	if subjected.in(s) { // by any means, and though it takes none
		t.When = rules.Damaged | rules.Unharmed
	}
	if t.When&(rules.Damaged|rules.Struck) != 0 {
		t.Any = rules.Facts{}.Dealing(damageTypesIn(s.upToPause().upTo("damage")))
	}
	t.If = t.If.With(t.When == rules.Struck && s.has("hurled"), rules.Ranged)
	if t.When == rules.Checking {
		t.If = factsOf(s[s.index("perception", "stealth")].word)
	}
	if t.When&(rules.TurnStart|rules.TurnEnd|rules.Dropped) == 0 {
		t.Once = rules.OnceATurn
	}
	r.trigger(t)
}

// Recall reminds the table of a reaction that is not played, at its moment.
func (t *Text) Recall(f *rules.Feature) {
	r := traitReader{Text: t, f: f}
	r.recall(t.all.sentences())
}
