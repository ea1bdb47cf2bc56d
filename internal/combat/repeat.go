package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// repeatSaves has a creature save against each effect that it may shake off at this moment.
func (g *Game) repeatSaves(c *rules.Creature, now rules.Moments) {
	var due []rules.Effect
	for i := range c.Effects {
		if c.Effects[i].Fresh && now == rules.TurnEnd {
			c.Effects[i].Fresh = false
		} else if c.Effects[i].Repeat&now != 0 && c.HP > 0 {
			due = append(due, c.Effects[i])
		}
	}
	for i := range due {
		effect := &due[i]
		if !slices.ContainsFunc(c.Effects, func(e rules.Effect) bool { return e.Replaces(effect) }) {
			continue // it went with an earlier one
		}
		g.inSecret(effect.Secret, func() { g.repeatSave(c, effect) })
	}
}

func (g *Game) repeatSave(c *rules.Creature, effect *rules.Effect) {
	e := g.saves.hold(Saved{
		On: On{c}, Source: g.Creature(effect.Source), Name: effect.Name,
		Kind: RepeatedSave, Ability: effect.Ability, DC: effect.DC,
	})
	facts := rules.Facts{}.Against(g.Book.Brings(effect).With(effect.Worsens)).With(effect.Magic, rules.Magic)
	facts = facts.With(true, rules.Repeated)
	if entry := g.Book.EntryOf(effect); entry != nil && effect.Feature {
		facts = facts.And(entry.Facts().Against(entry.SparesImmune))
	}
	e.Check.Circumstances = effect.Hinder(nil, c)
	g.save(e, facts)
	if g.shakesOff(c, effect, e.Passed) {
		g.end(c, ShakenOff, func(other *rules.Effect) bool {
			otherDose := other.Imposes.Shared(effect.Worsens) != "" || other.Tally > 0
			sibling := effect.Feature && other.Name == effect.Name && other.Source == effect.Source && !other.Again
			return other.Replaces(effect) || sibling && !otherDose
		})
	}
}

// shakesOff counts a repeated save, and reports whether it ends the effect. The last failure of a tally makes the
// effect stay.
func (g *Game) shakesOff(c *rules.Creature, effect *rules.Effect, passed bool) bool {
	i := slices.IndexFunc(c.Effects, func(e rules.Effect) bool { return e.Replaces(effect) })
	if i < 0 || effect.Tally == 0 {
		return passed
	}
	e := &c.Effects[i]
	if passed {
		e.Passes++
	} else {
		e.Fails++
	}
	switch {
	case e.Passes >= e.Tally:
		return true
	case e.Fails < e.Tally:
		g.tell(&SaveCounted{On{c}, *e})
		return false
	}
	worse := e.Worsens.Without(g.Book.Immunities(c, rules.Occasion{}))
	if worse == "" && e.Worsens != "" && e.Tally == 1 { // the first stage was only for a turn
		return true
	}
	settled := *e
	c.Effects = slices.Delete(c.Effects, i, i+1)
	settled.Repeat, settled.Tally, settled.Passes, settled.Fails, settled.Worsens = 0, 0, 0, 0, ""
	settled.Ends, settled.Worsening = settled.Ends|effect.WorseEnds, rules.Worsening{}
	if effect.WorseLasts > 0 {
		g.time(&settled, Timing{Rounds: int(effect.WorseLasts)}, c, nil)
	}
	if effect.WorseRepeats {
		settled.Repeat = effect.Repeat
	}
	if worse != "" && settled.Feature {
		settled.Imposes = worse
	} else if worse != "" {
		settled.Name = worse.Names()[0]
	}
	g.afflict(c, g.Creature(settled.Source), settled, rules.Facts{})
	return false
}

// settles reports whether an effect would stay for good at the end of its spell. One that is still being fought does
// not.
func (g *Game) settles(e *rules.Effect) bool {
	if !e.Held || e.Again || e.Repeat != 0 {
		return false
	}
	entry := g.Book.EntryOf(e)
	return entry != nil && entry.Permanent || g.Book.Lasting(e).Gives(rules.Permanent)
}

// staysForGood puts back an effect that has run out, if it settles, and reports whether it does.
func (g *Game) staysForGood(c *rules.Creature, e *rules.Effect) bool {
	if !g.settles(e) {
		return false
	}
	e.Held, e.Rounds, e.Anchor, e.Last = false, 0, 0, false
	g.place(c, *e)
	g.tell(&Reminded{On: On{c}, Name: e.Name, Text: "It has run its whole time, and now lasts until it is ended."})
	return true
}
