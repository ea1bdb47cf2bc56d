package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// effectName returns what a step's effect is called. A stat block's disease is "Disease (Bite)".
func effectName(f *frame, s *rules.Step) string {
	const longest = names.MaxLength - len(immuneTo)
	switch {
	case s.As != "":
		return s.As
	case s.Affliction != "" && f.entry == nil:
		return names.Capital(string(s.Affliction)) + " (" + names.Clip(f.name, longest) + ")"
	case slices.ContainsFunc(s.Modifiers, func(m rules.Modifier) bool { return m.Has&rules.ImmuneToThis != 0 }):
		return immuneTo + names.Clip(f.name, longest)
	}
	return f.name
}

// drain lowers a score. What one creature's attack drains adds up, and a creature whose score falls to 0 dies.
func (g *Game) drain(f *frame, s *rules.Step, c *rules.Creature, e rules.Effect) {
	loss := g.roll(nil, s.Amount.Append(nil, "", &f.values), g.dice(forOthers, c.ID)).Total()
	e.Drains, e.Drained = s.Drain, min(loss, c.Score(s.Drain))
	if e.Drained <= 0 {
		return
	}
	for _, earlier := range g.take(c, func(old *rules.Effect) bool { return old.Name == e.Name && old.Drains == e.Drains }) {
		e.Drained += earlier.Drained
	}
	g.afflict(c, f.source, e, f.facts)
	g.reread(c)
	if c.Score(s.Drain) == 0 {
		g.kill(c, f.source)
	}
}

// reread works out afresh what follows from a creature's scores.
func (g *Game) reread(c *rules.Creature) {
	c.Unready()
	g.Book.Ready(c)
}

// curedBy matches the effects that a word of Step.End ends.
func (g *Game) curedBy(word string) func(*rules.Effect) bool {
	byName := named(word)
	return func(e *rules.Effect) bool { return byName(e) || g.Book.Cures(word, e) }
}

// absorb heals a creature by the damage of a wound that it feeds on.
func (g *Game) absorb(c *rules.Creature, w *Wound) {
	if w.Contact.Avoided() || c.Out() {
		return
	}
	for i := range w.Damage.Types {
		typed := &w.Damage.Types[i]
		if !typed.Immune {
			continue
		}
		o := rules.Occasion{Facts: rules.Facts{}.Dealing(rules.TypeSet(typed.Type))}
		trait, amount := g.Book.Quality(c, rules.Absorbs, o), w.Amounts[i]>>w.Damage.Halvings
		if trait != "" && amount > 0 {
			g.heal(&Healed{On: On{c}, Name: trait}, rules.Parts{{Dice: dice.Flat(amount)}}, "")
		}
	}
}

// restless tells of what keeps a creature from gaining anything by a rest, and reports whether something does.
func (g *Game) restless(c *rules.Creature, kind rules.Rest) bool {
	quality := rules.NoShortRest
	if kind == rules.LongRest {
		quality = rules.NoLongRest
	}
	because := g.Book.Quality(c, quality, rules.Occasion{})
	if because != "" {
		g.tell(&Unaffected{On{c}, "the rest", because})
	}
	return because != ""
}
