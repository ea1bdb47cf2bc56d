package combat

import "gambeson/internal/rules"

func (g *Game) rageLapses(c *rules.Creature) bool {
	return g.Book.Quality(c, rules.RageLapses, rules.Occasion{}) != ""
}

// feedRage notes an attack or a wound, whether or not the rage has begun.
func (g *Game) feedRage(c *rules.Creature) {
	if g.rageLapses(c) && g.InFight(c) {
		g.editEconomy(c).Fought = true
	}
}

// coolRage ends a rage with a turn, if nothing has fed it since the last.
func (g *Game) coolRage(c *rules.Creature) {
	switch {
	case !g.rageLapses(c):
	case g.Economy(c).Fought:
		g.editEconomy(c).Fought = false
	case c.Has(rules.Raging):
		g.end(c, Broken, named(string(rules.Raging)))
		const why = "It ended after a round with no attack made and no damage taken."
		g.tell(&Reminded{On: On{c}, Name: "Rage", Text: why})
	}
}
