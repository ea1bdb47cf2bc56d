package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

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

// endLatest ends the last effect to have come of those that some words of Step.End end.
func (g *Game) endLatest(c *rules.Creature, words []string) {
	cured := func(e *rules.Effect) bool {
		return slices.ContainsFunc(words, func(word string) bool { return g.curedBy(word)(e) })
	}
	for _, latest := range slices.Backward(c.Effects) {
		if cured(&latest) {
			g.end(c, Removed, func(e *rules.Effect) bool {
				return e.Name == latest.Name && e.Source == latest.Source && cured(e)
			})
			return
		}
	}
}

// cure ends a condition. An effect that is stubborn keeps it, unless the creature makes that effect's save.
func (g *Game) cure(c *rules.Creature, condition rules.Condition) {
	brings := named(string(condition))
	stubborn := func(e *rules.Effect) bool { return e.Ability != "" && g.Book.Lasting(e).Gives(rules.Stubborn) }
	g.end(c, Removed, func(e *rules.Effect) bool { return brings(e) && !stubborn(e) })
	for _, e := range slices.Clone(c.Effects) {
		if brings(&e) && stubborn(&e) {
			e.Tally = 0
			g.inSecret(e.Secret, func() { g.repeatSave(c, &e) })
		}
	}
}

// absorb returns the types of a wound that a creature is immune to, and heals it by those that it feeds on.
func (g *Game) absorb(c *rules.Creature, w *Wound) (unfelt rules.DamageTypes) {
	if w.Contact.Avoided() || c.Out() {
		return 0
	}
	for i := range w.Damage.Types {
		typed := &w.Damage.Types[i]
		if !typed.Immune {
			continue
		}
		o := rules.Occasion{Facts: rules.Facts{}.Dealing(rules.TypeSet(typed.Type))}
		trait, amount := g.Book.Quality(c, rules.Absorbs, o), w.Amounts[i]>>w.Damage.Halvings
		if trait != "" && amount > 0 {
			g.heal(&Healed{On: On{c}, Name: trait}, rules.DiceParts{{Dice: dice.Flat(amount)}}, "")
		}
		if amount > 0 {
			unfelt |= rules.TypeSet(typed.Type)
		}
	}
	return unfelt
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

// dependents are the conditions that hang on another when one effect brings both, as in "paralysed while poisoned in
// this way". Any other pair, such as frightened and incapacitated, comes side by side.
var dependents = map[rules.Condition]rules.Conditions{
	"charmed":        "incapacitated",
	rules.Frightened: "paralysed",
	rules.Grappled:   "blinded, restrained",
	"poisoned":       "paralysed, unconscious",
}
