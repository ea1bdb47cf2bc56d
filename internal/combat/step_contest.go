package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// contestStep is won outright against a creature that cannot act.
func (g *Game) contestStep(f *frame, v *rules.ContestVerb, target *rules.Creature) {
	if f.user == nil || g.contestAsAttack(f, target) {
		return
	}
	won := !g.CanAct(target)
	if !won {
		mine := g.test(f.user, "", v.Contest,
			g.circumstances(f, &v.RollMode, target).With(cmp.Or(f.mode, v.Mode), "").Mode(), f.typed)
		g.contest([]*CheckRolled{mine}, g.test(target, "", g.bestSkill(target, v.Contest, v.Versus), "", 0))
		won = mine.Passed
		g.dropOffersToWinners()
	}
	g.follow(g.nested(f), v.After(!won), target)
}

// mightStep is a contest in which the user's side is a check with its spellcasting ability, or else a spell's force.
func (g *Game) mightStep(f *frame, v *rules.MightVerb, target *rules.Creature) {
	if f.user == nil {
		return
	}
	var mine *CheckRolled
	mode, circumstances := cmp.Or(f.mode, v.Mode), g.circumstances(f, &v.RollMode, target)
	if v.Might.String() == rules.SpellcastingAbility {
		mine = g.test(f.user, g.Book.CastingAbility(f.user, f.entry), "", circumstances.With(mode, "").Mode(), f.typed)
	} else {
		check := rules.Check{Boosts: v.Might.Append(nil, "", &f.values), Circumstances: circumstances}
		mine = g.force(f.user, f.name, check, mode, f.typed)
	}
	g.contest([]*CheckRolled{mine}, g.test(target, rules.STR, g.bestSkill(target, "", v.Versus), "", 0))
	g.dropOffersToWinners()
	g.follow(g.nested(f), v.After(!mine.Passed), target)
}

// force rolls for a spell's own strength, which nothing that is on its caster helps or hinders.
func (g *Game) force(caster *rules.Creature, name string, check rules.Check, mode rules.Mode, typed int) *CheckRolled {
	e := &CheckRolled{On: On{caster}, What: name}
	g.tell(e)
	e.Checked = g.check(caster, check, mode, typed, forSave)
	return e
}

// breakFree rolls against the hold's DC, or else the Athletics of whoever has hold.
func (g *Game) breakFree(f *frame, c *rules.Creature) {
	if Hold(c) == nil {
		halt(refusal.NotHeld.Newf("Nothing has hold of %s.", c.Name))
	}
	hold := *Hold(c)
	holder := g.Creature(hold.Source)
	if hold.Escape == 0 && holder == nil {
		halt(refusal.UnknownHolder.Newf("The bot does not know who has hold of %s.", c.Name))
	}
	if hold.Escape == 1 && !hold.Contested { // it takes the action, and no check
		g.end(c, Removed, func(other *rules.Effect) bool { return other.Replaces(&hold) })
		return
	}
	ability, skill := g.bestEscape(c, &hold)
	mode := f.mode
	if g.Book.Lasting(&hold).Gives(rules.Stuck) {
		mode = rules.Circumstances{}.With(mode, "").With(rules.Disadvantage, hold.Name).Mode()
	}
	e := g.test(c, ability, skill, mode, f.typed)
	switch {
	case hold.Contested && holder != nil:
		g.contest([]*CheckRolled{e},
			g.force(holder, hold.Name, rules.Check{Boosts: rules.DiceParts{{Flat: hold.Escape}}}, "", 0))
	case hold.Escape == 0:
		g.contest([]*CheckRolled{e}, g.test(holder, "", rules.Athletics, "", 0))
	default:
		e.DC, e.Passed = hold.Escape, e.Meets(hold.Escape)
	}
	g.dropOffersToWinners()
	if e.Passed {
		g.end(c, ShakenOff, func(other *rules.Effect) bool {
			return other.Replaces(&hold) ||
				other.Source == hold.Source && other.Escape == hold.Escape && hold.Escape > 0 && !other.Feature
		})
	}
}

// Hold returns the first effect on a creature that it could break free of, or nil.
func Hold(c *rules.Creature) *rules.Effect {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Escape > 0 || e.Brings(rules.Grappled) {
			return e
		}
	}
	return nil
}

// bestEscape returns the creature's best check of those that a hold allows.
// Unless the hold says, they are Athletics and Acrobatics for a grapple, and Strength for anything else.
func (g *Game) bestEscape(c *rules.Creature, hold *rules.Effect) (rules.Ability, rules.SkillName) {
	if len(hold.EscapeWith) == 0 && hold.Brings(rules.Grappled) {
		return rules.STR, g.bestSkill(c, "", opposing[rules.Athletics])
	}
	if len(hold.EscapeWith) == 0 {
		return rules.STR, ""
	}
	bonus := func(t rules.CheckName) int {
		ability, skill := t.Split()
		return g.Book.Quiet().AbilityCheck(c, ability, skill, rules.Occasion{}).Bonus.Total
	}
	return slices.MaxFunc(hold.EscapeWith, func(a, b rules.CheckName) int { return bonus(a) - bonus(b) }).Split()
}
