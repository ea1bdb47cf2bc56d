package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// noteLeftover is for a legendary creature whose own turn follows the one that has just ended. People are told of its
// chance to act between the two only once its uses have been renewed, so what it had left is kept for that.
func (g *Game) noteLeftover(c *rules.Creature) {
	due := func(event Event) bool {
		e, ok := event.(*LegendaryDue)
		return ok && e.Who == c
	}
	if g.Decide != nil || !slices.ContainsFunc(g.events, due) {
		return
	}
	kit, turn := g.Book.Kit(c), &g.editEconomy(c).Turn
	for _, known := range kit.Features {
		if pool := kit.Known(known.Spends); known.Time == rules.Legendary && pool != nil {
			turn.Leftover = pool.Left(c)
		}
	}
}

// legendary lists the legendary actions that a creature could take before the present turn gets under way.
func (g *Game) legendary(c *rules.Creature) []Option {
	e, turn := g.fightOf(c), g.Economy(c).Turn
	options := g.appendTimed(nil, c, rules.Legendary)
	if e != nil && e.IsTurnOf(c.ID) && !e.InLair {
		options = slices.DeleteFunc(options,
			func(o Option) bool { return turn.Legendary || max(1, o.Known.Points) > turn.Leftover })
	}
	for i := range options {
		options[i].Late, options[i].Paid = turn.Legendary, turn.Leftover > 0
	}
	return options
}

// Legends returns those in a fight who could take a legendary action now, and have not since the last turn ended.
func (g *Game) Legends(e *Encounter) (legends []*rules.Creature) {
	for _, place := range e.Order {
		c := g.Table.Creature(place.ID)
		if place.Lair || !c.IsMonster() || len(c.Traits)+len(c.Features) == 0 {
			continue
		}
		g.Book.Ready(c)
		if g.CanAct(c) && slices.ContainsFunc(g.legendary(c), func(o Option) bool { return !o.Late }) {
			legends = append(legends, c)
		}
	}
	return legends
}

// offerLegendary tells of those who may take a legendary action, now that a turn has ended.
func (g *Game) offerLegendary(e *Encounter) {
	if g.noLegends {
		return
	}
	for i := range e.Order {
		place := &e.Order[i]
		c := g.Table.Creature(place.ID)
		if place.Lair || !c.IsMonster() || len(c.Traits)+len(c.Features) == 0 {
			continue
		}
		g.Book.Ready(c)
		affordable := func(k *rules.Known) bool { return g.affords(c, k) }
		if slices.ContainsFunc(g.Book.Kit(c).Legendary, affordable) && !e.IsTurnOf(c.ID) && g.CanAct(c) {
			g.tell(&LegendaryDue{On{c}})
		}
	}
}

// leftoverPays reports whether a legendary action that is taken as its user's own turn begins belongs to the last
// round, and so spends nothing of this one's.
func (g *Game) leftoverPays(c *rules.Creature, k *rules.Known) bool {
	if k.Time != rules.Legendary {
		return false
	}
	turn := g.Economy(c).Turn
	return !turn.Legendary && max(1, k.Points) <= turn.Leftover
}

// untilFor returns when an effect ends. For a legendary action, the turn that it comes before is the next one.
func (g *Game) untilFor(until rules.Until, on, source *rules.Creature) rules.Until {
	if until == rules.ItsTurnEnds && g.comesBefore(source, on) ||
		until == rules.MyTurnEnds && g.comesBefore(source, source) {
		return rules.ThisTurnEnds
	}
	return until
}

// comesBefore reports whether a creature's legendary action counts as taken before another's present turn. People
// are told of it only once that turn has begun, so it does until the other has done something.
func (g *Game) comesBefore(legend, other *rules.Creature) bool {
	e := g.fightOf(other)
	if e == nil || legend == nil || g.Decide != nil || e.InLair || !e.IsTurnOf(other.ID) {
		return false
	}
	turn := g.Economy(other).Turn
	return g.Economy(legend).Turn.Legendary && turn.Actions == 0 && !turn.Bonus && !other.Seat.Moved
}

// startUnder works the triggers that a new effect has for the start of its bearer's turn, if it is from a legendary
// action that counts as having come before that.
func (g *Game) startUnder(c, legend *rules.Creature, e *rules.Effect) {
	if legend == c || !g.comesBefore(legend, c) {
		return
	}
	for _, due := range g.Book.Triggers(nil, c, rules.TurnStart, &rules.Occasion{}) {
		if due.Known == nil && !due.Ask && due.Effect.Replaces(e) {
			g.trigger(&moment{when: rules.TurnStart, who: c}, &due)
		}
	}
}

// LegendaryTwin returns the legendary action that shares an action's name, if it is another's turn; or nil.
func (g *Game) LegendaryTwin(c *rules.Creature, name string) *rules.Known {
	if !g.offTurn(c) {
		return nil
	}
	return g.Book.Kit(c).Known(name + " (legendary)")
}
