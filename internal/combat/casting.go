package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has what the effects that are already in play ask of a casting.

// checkTwin refuses a second target for which too few points were paid. The effect keeps those as its charges.
func (g *Game) checkTwin(used *Used, f *frame) error {
	if !used.IsSpell() || used.Again || len(used.Targets) != 2 || used.MostTargets(&f.values) != 1 {
		return nil
	}
	by := g.Book.Quality(used.Who, rules.TwinsSpells, f.occasion(nil))
	paid := used.Who.Under(by)
	if paid == nil || paid.Charges == 0 || paid.Charges >= used.Slot {
		return nil
	}
	return refusal.Newf("%s costs %d points for this spell, and had %d. Undo it, and use it with `amount:%d`. %s",
		by, used.Slot, paid.Charges, used.Slot, ErrUnfit)
}

// checkSculpted refuses a spell that would spare more creatures than its level allows.
func (g *Game) checkSculpted(used *Used, f *frame) error {
	spared, by := 0, ""
	for _, c := range used.Targets {
		if len(c.Effects) == 0 {
			continue
		}
		if name := g.Book.Quality(c, rules.Sculpted, f.occasion(used.Who)); name != "" {
			spared, by = spared+1, name
		}
	}
	if spared <= 1+used.Slot {
		return nil
	}
	return refusal.Newf("%s spares %d at most from this spell, and is on %d. Undo it, and name fewer. %s",
		by, 1+used.Slot, spared, ErrUnfit)
}

// halfCast marks a caster whose spell, which is the effect's choice, needs the action of its next turn too.
const halfCast = "Half-Cast Spell"

// delayed rolls for a caster whose spells may take two turns, and reports whether this one does. If so it has taken
// the action, and is paid for when it is finished.
func (g *Game) delayed(f *frame, used *Used) bool {
	const slowFrom = 11
	user := used.Who
	if len(user.Effects) == 0 || !used.IsSpell() || used.Again {
		return false
	}
	if begun := user.Under(halfCast); begun != nil && begun.Choice == used.Name {
		g.end(user, UsedUp, named(halfCast))
		return false
	}
	by := g.Book.Quality(user, rules.DelaysSpells, f.occasion(nil))
	if by == "" || g.timeOf(user, used.Known) != rules.Action {
		return false
	}
	e := &TableRolled{On: On{user}, Name: by, Means: "the spell is in time"}
	e.Rolled = g.roll(nil, rules.DiceParts{{Dice: dice.Pool(1, 20)}}, g.dice(forOthers, user.ID))
	g.tell(e)
	if e.Rolled.Total() < slowFrom {
		return false
	}
	e.Means = "the spell takes two turns. Cast it again in the next, which is when it is paid for"
	g.takeTime(user, rules.Action)
	mark := rules.Effect{Name: halfCast, Feature: true, Source: user.ID, Scale: rules.Scale{Choice: used.Name}}
	g.timeUntil(&mark, rules.MyTurnEnds, user, user)
	g.place(user, mark)
	return true
}

// atWill returns the feature that casts a spell at these targets for no slot, or else the spell, which may be nil.
func (a *Use) atWill(g *Game, user *rules.Creature, spell *rules.Known) *rules.Known {
	if spell == nil || !spell.IsSpell() || a.Free || a.Slot > spell.LowestSlot() || len(a.Targets) > 1 {
		return spell
	}
	if action := g.actionCasting(user, spell); action != nil {
		return action
	}
	for _, known := range g.Book.Kit(user).Features {
		if known.AtWill != spell.Name || g.barsCasting(user, spell) != "" {
			continue
		}
		spent := known.Most > 0 && known.Left(user) == 0
		if spent || known.Choices != nil && (a.Form == nil || !slices.Contains(known.Choices, a.Form.Name)) {
			continue
		}
		target := user
		if len(a.Targets) == 1 {
			target = g.need(a.Targets[0])
		}
		if known.Targets.Self && target == user ||
			slices.Contains(known.Affects, target.Type) && g.Bars(user, known, "", target) == "" {
			return known
		}
	}
	return spell
}

// actionCasting returns the action of a stat block that casts a spell which its monster has in no other way, or nil.
func (g *Game) actionCasting(c *rules.Creature, spell *rules.Known) *rules.Known {
	kit := g.Book.Kit(c)
	if !c.IsMonster() || kit.Known(spell.Name) != nil || g.resumes(c, spell) {
		return nil
	}
	for _, known := range kit.Features {
		if cast := g.spellIn(c, known); known.Own && cast != nil && cast.Name == spell.Name {
			return known
		}
	}
	return nil
}

// stopsAtWill lets foes answer the spell that a feature stands for, and reports whether one has stopped it.
func (g *Game) stopsAtWill(used *Used) bool {
	if used.AtWill == "" {
		return false
	}
	spell := g.Book.Spell(used.Who, used.AtWill)
	if spell == nil {
		return false
	}
	f := g.frameOf(used.Who, spell, spell.Scale)
	return g.stopsBorrowed(&f, spell, used.Targets)
}
