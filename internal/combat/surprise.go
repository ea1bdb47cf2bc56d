package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// rollAgainUnder has a creature that has joined an encounter already roll its initiative again, if a condition that
// it has just been given is one that only bears on that roll. A group goes by the roll of its first.
func (g *Game) rollAgainUnder(c *rules.Creature, condition string) {
	e := g.Table.Encounter(c.Seat.Channel)
	spent := func(s rules.Spend) bool { return s.Name == condition }
	if e == nil || !g.Book.IsCondition(condition) || !slices.ContainsFunc(g.Book.Initiative(c).Spends, spent) {
		return
	}
	i := e.index(c.ID, false)
	if e.Round > 0 || e.Order[i].Shares {
		g.take(c, named(condition))
		if e.Round > 0 {
			g.tell(&Unaffected{On{c}, condition, "the fight has begun"})
		}
		return
	}
	group := slices.Clone(e.group(i))
	e.Order = slices.Delete(e.Order, i, i+len(group))
	joined := &Joined{On: On{c}}
	g.tell(joined)
	joined.Check = g.rollInitiative(c)
	joined.Initiative = joined.Check.Total
	for j := range group {
		group[j].Initiative = joined.Initiative
	}
	e.Order = slices.Insert(e.Order, e.rank(group[0]), group...)
}
