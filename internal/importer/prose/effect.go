package prose

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// branch is when something befalls a target.
type branch int

const (
	always branch = iota
	onFailure
	onSuccess
	// afterEither is what follows the save, whichever way it went.
	afterEither
	branchCount
)

// guard limits whom something befalls.
type guard struct {
	rules.Test
	size            rules.Size
	hpUpTo, hpAbove int
}

func (g guard) on(s *rules.Step) {
	s.Test, s.Size, s.HPUpTo, s.HPAbove = g.Test, g.size, g.hpUpTo, g.hpAbove
}

// effect is one thing that befalls a target.
type effect struct {
	// Step has a verb if it is over at once. Otherwise EffectVerb is what it leaves.
	rules.Step
	rules.EffectVerb
	guard  guard
	branch branch
	// damage is dealt at once or, if every is set, at that moment of each round.
	damage dice.Damage
	every  rules.Moments
	// once limits every to the next turn.
	once bool
	// state is a word such as "swallowed", by which later sentences may refer to it.
	state string
	// parent is the effect that it lasts as long as.
	parent  *effect
	figures []*figure
}

const (
	prone      = rules.Prone
	grappled   = rules.Condition("grappled")
	restrained = rules.Condition("restrained")
)

var (
	conditionWords = strings.Fields(
		"blinded charmed deafened frightened grappled incapacitated paralysed petrified poisoned prone restrained " +
			"stunned unconscious")
	otherStates = strings.Fields("swallowed engulfed cursed diseased possessed wounded affected burning")
)

func (t token) isState() bool { return t.is(conditionWords...) || t.is(otherStates...) }

func (t token) condition() rules.Conditions {
	if t.is(conditionWords...) {
		return rules.Condition(t.word).Set()
	}
	return ""
}

// lingers reports whether it is something that a duration or a repeated save could end.
func (e *effect) lingers() bool {
	return e.Condition.Without(prone.Set()).Without(rules.Exhaustion.Set()) != "" || e.Modifiers != nil ||
		e.every != 0 && !e.once || e.state != ""
}

func (e *effect) timed() bool { return e.Lasts != 0 || e.Until != "" }

func (e *effect) root() *effect {
	for e.parent != nil {
		e = e.parent
	}
	return e
}

// steps writes out the effects of a branch, each with those that hang on it. Damage that goes with the save is left
// to saveDamage.
func (r *reader) steps(b branch) []rules.Step {
	var steps []rules.Step
	for _, e := range r.effects {
		if e.branch != b || e.parent != nil || e.isSaveDamage() {
			continue
		}
		r.shareDuration(e)
		step, left := e.Step, e.EffectVerb
		e.guard.on(&step)
		for _, member := range r.effects {
			if member.root() == e {
				r.join(&step, &left, member)
			}
		}
		if step.Verb == nil && !left.IsEmpty() {
			step.Verb = &left
		}
		if step.Verb != nil {
			steps = append(steps, step)
		}
	}
	return steps
}

func (e *effect) isSaveDamage() bool { return e.branch == onFailure && e.isPlainDamage() }

// isPlainDamage reports whether it is damage that is dealt at once, to any target.
func (e *effect) isPlainDamage() bool {
	return e.damage != nil && e.every == 0 && e.guard.size == "" && e.guard.hpUpTo+e.guard.hpAbove == 0 &&
		e.guard.If == rules.Facts{} && e.guard.Unless == rules.Facts{}
}

func (r *reader) join(step *rules.Step, left *rules.EffectVerb, e *effect) {
	r.use(e)
	switch {
	case e.every != 0:
		hurt := rules.Trigger{When: e.every,
			Do: []rules.Step{{Verb: &rules.DamageVerb{Damage: rules.AmountOf(e.damage)}}}}
		if e.once {
			hurt.Once = rules.OnceOnly
		}
		left.Triggers = append(left.Triggers, hurt)
	case e.damage != nil:
		step.Verb = &rules.DamageVerb{Damage: rules.AmountOf(e.damage)}
	case e.parent != nil:
		left.Condition, left.Modifiers = left.Condition.With(e.Condition), slices.Concat(left.Modifiers, e.Modifiers)
	}
}

func (r *reader) use(e *effect) {
	for _, f := range e.figures {
		r.useDamage(f)
	}
}

func (r *reader) saveDamage() (damage dice.Damage) {
	for _, e := range r.effects {
		if e.isSaveDamage() {
			damage = append(damage, e.damage...)
			r.use(e)
		}
	}
	return damage
}

// remind leaves some words to the table.
func (r *reader) remind(b branch, s tokens) {
	if words := r.quote(s); words != "" && !slices.Contains(r.reminders[b], words) {
		r.reminders[b] = append(r.reminders[b], words)
	}
}

// reminderSteps packs sentences into as few reminders as will hold them.
func reminderSteps(sentences []string) []rules.Step {
	const most = 4
	var steps []rules.Step
	for _, sentence := range sentences {
		sentence = names.Clip(sentence, rules.MaxReminder)
		last := len(steps) - 1
		switch {
		case last >= 0 && utf8.RuneCountInString(steps[last].Remind+sentence) < rules.MaxReminder:
			steps[last].Remind += " " + sentence
		case len(steps) < most:
			steps = append(steps, rules.Step{Remind: sentence})
		}
	}
	return steps
}

// withReminders returns steps with some reminders after them, except for the first, which is returned apart.
func withReminders(steps []rules.Step, sentences []string) (all []rules.Step, first string) {
	reminders := reminderSteps(sentences)
	if reminders == nil {
		return steps, ""
	}
	return append(steps, reminders[1:]...), reminders[0].Remind
}

// outcome returns what follows one result of the save.
func (r *reader) outcome(b branch) []rules.Step {
	return slices.Concat(r.steps(b), r.steps(afterEither), reminderSteps(r.reminders[b]))
}

func (r *reader) useSave() *figure {
	r.save.used = true
	return r.save
}

// riders returns all that was read as following a hit.
func (r *reader) riders() (steps []rules.Step, reminder string) {
	steps = r.steps(always)
	general := slices.Concat(r.reminders[always], r.reminders[afterEither])
	if r.save == nil {
		return withReminders(steps, general)
	}
	damage := r.saveDamage()
	save := &rules.SaveVerb{Damage: rules.AmountOf(damage), Half: r.half && damage != nil}
	save.Fail, save.Pass = r.outcome(onFailure), r.outcome(onSuccess)
	if damage == nil && save.Fail == nil { // what it is against was not found, so the table has all of it
		whole := r.quote(r.saveSentence)
		rest := slices.DeleteFunc(slices.Concat(r.reminders[onSuccess], general),
			func(words string) bool { return words == whole })
		return withReminders(steps, append([]string{whole}, rest...))
	}
	save.Save, save.Or, save.DC = r.useSave().ability, r.save.otherAbility, rules.Number(r.save.dc)
	save.Magical = saysMagic(r.quote(r.saveSentence))
	step := rules.Step{Verb: save}
	r.saveGuard.on(&step)
	return withReminders(append(steps, step), general)
}

// allSteps returns what was read as steps alone.
func (r *reader) allSteps() []rules.Step {
	steps, reminder := r.riders()
	if reminder == "" {
		return steps
	}
	firstReminder := slices.IndexFunc(steps, func(s rules.Step) bool { return s.Remind != "" })
	return slices.Insert(steps, cmp.Or(firstReminder+1, len(steps)+1)-1, rules.Step{Remind: reminder})
}
