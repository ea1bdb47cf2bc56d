package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// This file has how near a creature must be, on a map, to answer what happens to another.

// inRange reports whether a reaction reaches whom it is done to and, if it has an aura, the ally whom it helps.
func (g *Game) inRange(m *moment, known *rules.Known) bool {
	b := g.BoardOf(m.who)
	if b == nil || m.when == rules.FoeLeaving { // that is made as the foe leaves
		return true
	}
	x := g.Extent(m.who, known, "", 0)
	reaches := func(c *rules.Creature, feet int) bool {
		return feet == 0 || c == nil || c.ID == m.who.ID || !b.has(c) || b.Beyond(m.who, c, feet) == ""
	}
	if m.when == rules.AllyAttacked && x.Area.IsAura() && !reaches(m.attack.Who, x.Area.Size) {
		return false
	}
	if m.when == rules.AllyAttacked && rules.Shelters(known.Do) {
		return reaches(m.attack.Who, x.Range)
	}
	return reaches(m.target(), x.Range)
}

// worksByItself reports whether a help to an ally needs no asking: it costs nothing, and the map knows that
// the ally is within its range.
func (g *Game) worksByItself(m *moment, known *rules.Known) bool {
	free := known.Time == rules.Free && known.Most == 0 && known.Spends == "" && known.LowestSlot() == 0
	if !free || known.Range == 0 || m.when&(rules.AllySaving|rules.AllyAttacked) == 0 {
		return free && m.when == rules.FoeDropping
	}
	b := g.BoardOf(m.who)
	if m.attack != nil {
		return rules.Shelters(known.Do) && b != nil && b.has(m.attack.Who)
	}
	return b != nil && b.has(m.save.Who)
}

// outdoes reports whether a save has had as much from something of the same name, since two do not stack. A reroll adds
// nothing, whatever else its feature does.
func (m *moment) outdoes(known *rules.Known) bool {
	if m.save == nil {
		return false
	}
	i := slices.IndexFunc(m.save.Boosts, func(b RolledPart) bool { return b.Name == known.Name })
	if i < 0 {
		return false
	}
	shift := rules.Shift(known.Do, &rules.Values{Scale: known.Scale, Of: m.who})
	if m.when == rules.AllySaving && known.Range > 0 && known.Time == rules.Free && m.who.Seat.At != nil {
		return m.save.Boosts[i].Total >= shift
	}
	return shift != 0 || m.when != rules.Saving
}

// workAura does such a help. One that adds nothing to the roll is kept for a save that has failed.
func (g *Game) workAura(m *moment, known *rules.Known) {
	if m.save == nil || !m.save.Passed || rules.Alters(known.Do) {
		if m.save != nil { // a weaker one gives way
			m.save.Boosts = slices.DeleteFunc(m.save.Boosts, func(b RolledPart) bool { return b.Name == known.Name })
		}
		f := g.frameOf(m.who, known, known.Scale)
		g.answer(m, &f, known.Do)
	}
}

// shareAuras has a help to allies' saves that suppresses a condition on its bearer do so on the allies in its range.
func (b *Board) shareAuras() {
	g := b.game
	if !g.heard(rules.AllySaving) {
		return
	}
	for bearer := range b.Creatures() {
		for _, known := range g.Book.Kit(g.Creature(bearer.ID)).Reactions {
			if known.When == rules.AllySaving && len(known.Modifiers) > 0 && known.Modifiers[0].Suppresses != "" {
				b.shareAura(g.Creature(bearer.ID), known)
			}
		}
	}
}

func (b *Board) shareAura(bearer *rules.Creature, known *rules.Known) {
	g, suppresses := b.game, known.Modifiers[0].Suppresses
	shared := func(e rules.Effect) bool { return e.Name == known.Name && e.Source == bearer.ID && !e.Last }
	for c := range b.Creatures() {
		if c.ID == bearer.ID || len(c.Effects) == 0 {
			continue
		}
		covered := c.HasAll(suppresses) && Allied(bearer, c) &&
			b.Beyond(bearer, c, g.Book.RangeOf(bearer, known)) == "" &&
			g.Book.Holds(&known.Modifiers[0].Test, bearer, rules.Occasion{}, known.Scale.Level)
		switch has := slices.ContainsFunc(c.Effects, shared); {
		case covered && !has:
			calm := rules.Effect{Name: known.Name, Feature: true, Source: bearer.ID, Ends: rules.EndsOnShortRest}
			calm.Own = &rules.Lasting{Modifiers: []rules.Modifier{{Suppresses: suppresses}}}
			g.afflict(g.Creature(c.ID), bearer, calm, rules.Facts{})
		case has && !covered:
			g.end(g.Creature(c.ID), Broken, func(e *rules.Effect) bool { return shared(*e) })
		}
	}
}

// fromAura reports whether an effect is one that a stat block's aura keeps on those who are inside it.
func (g *Game) fromAura(e *rules.Effect) bool {
	source := g.Creature(e.Source)
	return source != nil && slices.ContainsFunc(source.Traits, func(f *rules.Feature) bool {
		return f.Name == e.Name && f.Zone != nil && f.Zone.Always && f.Zone.When&rules.WhileInside != 0
	})
}
