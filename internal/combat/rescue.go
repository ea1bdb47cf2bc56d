package combat

import (
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has one creature free or wake another.

func (g *Game) breakFreeStep(f *frame, c *rules.Creature) {
	if f.user == nil || f.user == c {
		g.breakFree(f, c)
		return
	}
	if plight(c) == nil {
		halt(refusal.NotHeld.Newf("%s is under nothing that another's action ends.", c.Name))
	}
	hold := *plight(c)
	if holder := g.Creature(hold.Source); holder != nil {
		g.fire(moment{when: rules.Pulled, who: holder, occasion: rules.Occasion{Other: f.user}})
	}
	if hold.Escape > 1 {
		ability, skill := rules.STR, rules.SkillName("")
		if slices.Contains(hold.EscapeWith, "athletics") { // only the one who is held can wriggle
			skill = "athletics"
		} else if hold.EscapeWith != nil {
			ability, skill = g.bestEscape(f.user, &hold)
		}
		e := g.test(f.user, ability, skill, f.mode, f.typed)
		e.DC, e.Passed = hold.Escape, e.Meets(hold.Escape)
		g.dropOffersToWinners()
		if !e.Passed {
			return
		}
	}
	g.end(c, Removed, func(other *rules.Effect) bool {
		return other.Replaces(&hold) || other.Source == hold.Source && other.Escape == hold.Escape && hold.Escape > 1
	})
}

// plight returns the first effect on a creature that another could end with an action, or nil.
func plight(c *rules.Creature) *rules.Effect {
	for i := range c.Effects {
		if e := &c.Effects[i]; rescuable(*e) || e.Escape == 1 && !e.Contested {
			return e
		}
	}
	return nil
}

// besideHolder reports whether a creature is next to the one in whose grip another is, and so can get at that other.
func (b *Board) besideHolder(c, held *rules.Creature) bool {
	hold := plight(held)
	if hold == nil || !hold.Brings(rules.Grappled) {
		return false
	}
	holder := b.game.Creature(hold.Source)
	return holder != nil && b.has(holder) && b.Feet(c, holder) <= rules.Square
}
