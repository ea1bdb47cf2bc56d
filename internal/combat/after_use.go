package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// This file has the limits on a use besides its price, and what follows one.

func (g *Game) payFor(used *Used, price payment) {
	g.pay(used.Who, price)
	used.price, used.TookSlot = price, price.slot
	if price.own != nil {
		used.PaidBy = price.own.Name
	}
	if price.freeCast.Once != "" {
		g.spend(price.freeCast)
	}
	if used.Once != "" && !used.Free {
		g.spend(rules.Spend{Holder: used.Who.ID, Name: used.Name, Once: used.Once})
	}
	g.unsettled = g.unsettled || used.Refund || used.Once != "" || used.Answer && price.own != nil
}

// afterUse works the user's triggers that wait for a use.
func (g *Game) afterUse(f *frame, used *Used) {
	if used.Time != "" || !used.Answer { // a rider takes no time unless it says so
		g.acted(used.Who, used.Time, used.Name)
	}
	if !g.hears(used.Who, rules.HasUsed) {
		return
	}
	o, since := f.occasion(nil), max(0, slices.Index(g.events, Event(used)))
	o.Facts = o.With(!used.TookSlot, rules.Slotless).With(anyDamage(g.events[since:], used.Who), rules.DealtDamage)
	g.fire(moment{when: rules.HasUsed, who: used.Who, occasion: o, points: used.Points})
}

// acted ends what lasts until a creature has acted, but for what the deed of that name has just left. An Attack action
// with attacks to come is over with the turn, at the latest.
func (g *Game) acted(c *rules.Creature, time rules.Time, name string) {
	due := func(e *rules.Effect) bool { return e.Ends&rules.EndsOnActing != 0 && e.Name != name }
	if time == rules.Free || len(c.Effects) == 0 {
		return
	}
	if time != rules.OneAttack || !g.inOwnTurn(c) || g.Economy(c).Turn.Swings == 0 {
		g.end(c, Broken, due)
		return
	}
	for i := range c.Effects {
		if e := &c.Effects[i]; due(e) {
			g.timeUntil(e, rules.ThisTurnEnds, c, c)
		}
	}
}

// afterDash is afterUse for a Dash that was taken as part of a move.
func (g *Game) afterDash(c *rules.Creature, time rules.Time) {
	if time != rules.Free {
		g.acted(c, time, "")
		g.fire(moment{when: rules.HasUsed, who: c, occasion: rules.Occasion{Name: "Dash"}})
	}
}

// anyDamage reports whether a creature dealt damage in some events.
func anyDamage(events []Event, by *rules.Creature) bool {
	return slices.ContainsFunc(events, func(event Event) bool {
		switch e := event.(type) {
		case *Attacked:
			return e.Attacker == by && e.HP > 0
		case *Saved:
			return e.Source == by && e.Wound != nil && e.Wound.HP > 0
		case *Hurt:
			return e.Source == by && e.HP > 0
		}
		return false
	})
}

// settleUses gives back what was spent in vain, once every roll of an action has been judged. It withdraws the earlier
// offers of what has since had its last use, or its one use in the turn.
func (g *Game) settleUses() {
	if !g.unsettled {
		return
	}
	g.events = slices.DeleteFunc(g.events, func(event Event) bool {
		offer, ok := event.(*Offered)
		return ok && offer.Known != nil && (offer.Known.Once != "" || offer.Known.Most > 0) &&
			!g.affords(offer.Who, offer.Known)
	})
	for _, used := range Find[*Used](g.events) {
		if !used.Refund || used.answered == nil || !g.failed(used.answered) {
			continue
		}
		if own := used.price.own; own != nil {
			g.regain(used.Who, own.Name, used.price.ownPoints())
		}
		if pool := used.price.pool; pool != nil {
			g.regain(used.Who, pool.Name, used.price.points)
		}
	}
}

// failed reports whether the attack or the check of a moment is known to have failed.
func (g *Game) failed(m *moment) bool {
	if m.attack != nil {
		return g.Book.Misses(m.attack.Outcome)
	}
	return m.check != nil && !m.check.Passed && (m.check.DC != 0 || m.check.Against != nil)
}

// hasRoomFor reports whether the hit can take a rider, which may be nil, besides those that it has.
func (m *moment) hasRoomFor(known *rules.Known) bool {
	if known == nil || m.attack == nil || m.when != rules.Hitting {
		return true
	}
	taken := 0
	for _, group := range m.attack.groups {
		if group == known.Among {
			taken++
		}
	}
	most := max(1, known.AtMost.Number(&rules.Values{Scale: known.Scale, Of: m.who}))
	e, price := m.attack, rules.SneakPrice(known.Do)
	if cost := e.Roll.SneakCost(price); cost > 0 && e.forced == nil &&
		e.Roll.Contact(e.Die.Face, e.Total-cost).Caught != e.Contact.Caught {
		return false
	}
	return taken < most && price <= e.Roll.SneakDice()
}

// wouldRestore is false for steps that only heal the unhurt, or give back uses that are not spent.
func (g *Game) wouldRestore(c *rules.Creature, steps []rules.Step) bool {
	return rules.AnyOf(steps, func(s *rules.Step) bool {
		if regain, ok := s.Verb.(*rules.RegainVerb); ok && g.Book.Kit(c).Known(regain.Regain) != nil {
			return c.UsedOf(regain.Regain) > 0
		}
		return !rules.Is[*rules.HealVerb](s) || c.HP < c.Maximum()
	})
}

// steadied is what an extended spell adds to the concentration on it.
var steadied = rules.Lasting{Modifiers: []rules.Modifier{{
	To: rules.ToSave, Mode: rules.Advantage,
	Test: rules.Test{If: rules.Facts{Tags: rules.SetOf(rules.ConcentrationSave)}},
}}}

// heighten moves what its caster has put on a creature beforehand into the spell itself, so that it lasts as that does.
func (g *Game) heighten(f *frame, used *Used) {
	if !used.IsSpell() || g.Book.Kit(used.Who).Features == nil {
		return
	}
	all := used.Targets
	if b := g.BoardOf(used.Who); b != nil && used.Zone != nil { // its saves may be yet to come
		all = slices.Collect(b.Creatures())
	}
	for _, c := range all {
		if len(c.Effects) == 0 {
			continue
		}
		if name := g.Book.Quality(c, rules.Heightened, rules.Occasion{Other: used.Who}); name != "" {
			f.values.Hinders = c.ID
			g.take(g.need(c.ID), named(name))
			return
		}
	}
}

// seeDrop gives those who fight a creature their say as it drops, on a map. by, who dropped it, has had its own.
func (g *Game) seeDrop(c, by *rules.Creature) {
	b := g.BoardOf(c)
	if b == nil || !g.heard(rules.FoeDropping) {
		return
	}
	for _, other := range slices.Collect(b.Creatures()) {
		if other.ID != IDOf(by) && other.HP > 0 && !Allied(other, c) && other.MayReact() {
			g.fire(moment{when: rules.FoeDropping, who: g.Creature(other.ID), occasion: rules.Occasion{Other: c}})
		}
	}
}
