package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// onceATurn notes something that may be done once a turn, with a warning if it has been.
func (g *Game) onceATurn(c *rules.Creature, name string) {
	once := rules.Spend{Holder: c.ID, Name: name, Once: rules.OnceATurn}
	if slices.Contains(g.Spent(c, nil), once) {
		g.tell(&Overspent{On{c}, name, true})
	}
	g.spend(once)
}

// hasLeft reports whether a creature could still take some part of a turn.
func (g *Game) hasLeft(c *rules.Creature, time rules.Time) bool {
	econ := g.Economy(c)
	if time == rules.Reaction {
		return g.CanAct(c) && !econ.Reacted && g.Book.Quality(c, rules.CannotReact, rules.Occasion{}) == ""
	}
	return c.HP > 0 && g.Book.Idle(c) == "" && g.mayTake(c, time) && !econ.Turn.late(time)
}

// takeTimeOf takes a part of a turn, if one is given, from each of some creatures.
func (g *Game) takeTimeOf(all []*rules.Creature, time rules.Time) {
	for i := 0; time != "" && i < len(all); i++ {
		g.takeTime(all[i], time)
	}
}

// noteDealt marks a lasting spell as having dealt damage, if it has since some event. What adds to one roll of a
// casting is then spent.
func (g *Game) noteDealt(user *rules.Creature, name string, since int) {
	marker := againMarker(user, name)
	if marker != nil && !marker.Dealt {
		marker.Dealt = anyDamage(g.events[min(since, len(g.events)):], user)
	}
}

// forgetOnce takes that note back.
func (g *Game) forgetOnce(c *rules.Creature, name string) {
	if econ := g.editEconomy(c); econ != nil {
		econ.Turn.Once = without(econ.Turn.Once, name)
	}
}
