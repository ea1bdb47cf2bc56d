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

// forgetOnce takes that note back.
func (g *Game) forgetOnce(c *rules.Creature, name string) {
	if econ := g.editEconomy(c); econ != nil {
		econ.Turn.Once = without(econ.Turn.Once, name)
	}
}
