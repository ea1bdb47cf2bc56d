package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/rules"
)

// This file has what follows from one creature's holding another, or standing beside it.

// company is how near an ally must be for a creature to be Accompanied.
const company = 30

// othersWith lists those others in a creature's encounter who pass a test. The creature may be nil.
func (g *Game) othersWith(c *rules.Creature, test func(*rules.Creature) bool) (all []*rules.Creature) {
	if c == nil || c.Seat.Channel == "" {
		return nil
	}
	e := g.Table.Encounter(c.Seat.Channel)
	if e == nil {
		return nil
	}
	for _, place := range e.Order {
		if other := g.Creature(place.ID); !place.Lair && other != c && !other.Out() && test(other) {
			all = append(all, other)
		}
	}
	return all
}

// gripped lists those whom a creature grapples or clings to, but for one. Either may be nil.
func (g *Game) gripped(c, except *rules.Creature) []*rules.Creature {
	return g.othersWith(c, func(other *rules.Creature) bool {
		for i := range other.Effects {
			e := &other.Effects[i]
			if e.Source == c.ID && (e.Brings(rules.Grappled) || g.Book.Lasting(e).Gives(rules.Attached)) {
				return other != except
			}
		}
		return false
	})
}

func isGrapple(e *rules.Effect) bool { return e.Brings(rules.Grappled) }

// slipGrips ends the grapples on a creature that is out of everyone's reach, and those that it keeps.
func (g *Game) slipGrips(c *rules.Creature) {
	g.end(c, Broken, isGrapple)
	g.letGo(c)
}

// letGo ends the grapples that a creature keeps.
func (g *Game) letGo(c *rules.Creature) {
	for _, held := range g.gripped(c, nil) {
		g.end(held, Broken, func(e *rules.Effect) bool { return e.Source == c.ID && e.Brings(rules.Grappled) })
	}
}

// bearing lists those who bear a creature's effect of some name.
func (g *Game) bearing(c *rules.Creature, name string) []*rules.Creature {
	return g.othersWith(c, func(other *rules.Creature) bool {
		return slices.ContainsFunc(other.Effects,
			func(e rules.Effect) bool { return e.Source == c.ID && e.Name == name })
	})
}

// keepSole takes a source's effect off all but its latest bearer, unless that one was proof against it.
func (g *Game) keepSole(source, latest *rules.Creature, name string) {
	all := g.bearing(source, name)
	if latest != source && !slices.Contains(all, latest) {
		return
	}
	for _, c := range without(all, latest) {
		g.end(c, Broken, func(e *rules.Effect) bool { return e.Source == source.ID && e.Name == name })
	}
}

// sate takes the damage that an effect has dealt off its charges, and ends it when those are gone.
func (g *Game) sate(m *moment, feeding *rules.Effect, dealt int) {
	if m.when != rules.SourceTurnStart || feeding.Charges == 0 {
		return
	}
	c := m.who
	if dealt >= feeding.Charges {
		g.end(c, UsedUp, feeding.Replaces)
		return
	}
	for i := range c.Effects {
		if feeding.Replaces(&c.Effects[i]) {
			c.Effects[i].Charges -= dealt
		}
	}
}

// disgorge frees all who are inside a creature, or whom it clings to and perhaps blinds.
func (g *Game) disgorge(c *rules.Creature) {
	inside := func(e *rules.Effect) bool {
		lasting, covers := g.Book.Lasting(e), e.Escape > 0 && e.Brings("blinded")
		return e.Source == c.ID && (lasting.Gives(rules.Enclosed) || lasting.Gives(rules.Attached) || covers)
	}
	for _, other := range g.othersWith(c, func(*rules.Creature) bool { return true }) {
		g.end(other, Broken, inside)
	}
}

// sharer returns who takes a part of a creature's wounds, or nil: the source of an effect that says so, or else one
// that it holds. With mirrors, that is as much as it takes itself, and otherwise the rest.
func (g *Game) sharer(c *rules.Creature) (other *rules.Creature, trait string, mirrors bool) {
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Source != c.ID && g.Book.Lasting(e).Gives(rules.SharesDamage) {
			source := g.Creature(e.Source)
			if source != nil && g.Book.Quality(c, rules.SharesDamage, rules.Occasion{Other: source}) != "" {
				return source, e.Name, false
			}
		}
	}
	if !c.IsMonster() || c.Traits == nil && c.Features == nil {
		return nil, "", false
	}
	shares := g.Book.Quality(c, rules.SharesDamage, rules.Occasion{})
	trait = cmp.Or(shares, g.Book.Quality(c, rules.MirrorsDamage, rules.Occasion{}))
	if trait == "" {
		return nil, "", false
	}
	return first(g.gripped(c, nil)), trait, shares == ""
}

// shareDamage halves a wound to a creature that passes its wounds on to another.
func (g *Game) shareDamage(c *rules.Creature, w *Wound) {
	victim, trait, mirrors := g.sharer(c)
	if victim == nil || w.HP == 0 {
		return
	}
	passed := w.HP - w.HP/2
	if mirrors {
		passed = w.HP / 2
	}
	g.count()
	w.HP /= 2
	b := blast{Blast: rules.Blast{Parts: rules.DiceParts{{Flat: passed}}}}
	b.rolled = g.roll(nil, b.Parts, g.dice(forOthers, c.ID))
	share := g.wound(&b, victim, nil, mitigation{})
	g.tell(&Hurt{On{victim}, c, trait, share})
	g.suffer(victim, nil, share)
}

// alliesWithin lists a creature's allies in its encounter: on a map, those within so many feet.
func (g *Game) alliesWithin(c *rules.Creature, feet int) []*rules.Creature {
	return g.othersWith(c, func(other *rules.Creature) bool {
		return Allied(c, other) && g.Space(c, other).Beyond(c, other, feet) == ""
	})
}

func redirects(s *rules.Step) bool {
	v, alters := s.Verb.(*rules.ChangeVerb)
	return alters && v.Redirect
}

// standIn returns the sturdiest Small or Medium ally beside a creature, or nil.
func (g *Game) standIn(c *rules.Creature) (best *rules.Creature) {
	for _, ally := range g.alliesWithin(c, rules.Square) {
		fits := ally.SizeNow() == "small" || ally.SizeNow() == rules.Medium
		if fits && ally.Hidden == c.Hidden && (best == nil || ally.HP > best.HP) {
			best = ally
		}
	}
	return best
}

// redirect has the target of an attack roll swap places with an ally, against whom that roll then stands.
func (g *Game) redirect(e *Attacked) {
	c, ally := e.Who, g.standIn(e.Who)
	if ally == nil {
		return
	}
	if c.Seat.At != nil && ally.Seat.At != nil {
		c.Seat.At, ally.Seat.At = ally.Seat.At, c.Seat.At
	}
	e.Who = ally
	g.Book.Aim(&e.Roll, &e.Strike, e.Attacker, ally, g.Spent(e.Attacker, ally))
}
