package combat

import "gambeson/internal/rules"

func (g *Game) rageLapses(c *rules.Creature) bool {
	return g.Book.Quality(c, rules.RageLapses, rules.Occasion{}) != ""
}

// feedRage notes an attack or a wound, whether or not the rage has begun.
func (g *Game) feedRage(c *rules.Creature) {
	if g.rageLapses(c) && g.InFight(c) && !g.rageNeedsUpkeep(c) {
		g.editEconomy(c).Fought = true
	}
}

// rageAt notes an attack or a forced save, which must be on a foe. In a fight with one side only, as a duel is,
// anyone else is that.
func (g *Game) rageAt(c, target *rules.Creature) {
	if c != target && g.rageLapses(c) && (!Allied(c, target) || len(g.foes(c)) == 0) {
		g.feedRage(c)
		g.keepRage(c)
	}
}

func (g *Game) rageNeedsUpkeep(c *rules.Creature) bool {
	return g.Book.Quality(c, rules.RageNeedsUpkeep, rules.Occasion{}) != ""
}

// keepRage notes what keeps up a rage that needs it. c may be nil.
func (g *Game) keepRage(c *rules.Creature) {
	if c != nil && g.rageNeedsUpkeep(c) && g.InFight(c) && !g.offTurn(c) {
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
		why := "It ended after a round with no attack made on a foe and no damage taken."
		if g.rageNeedsUpkeep(c) {
			why = "It ended after a turn with no attack on a foe, no save forced and no bonus action to keep it up."
		}
		g.tell(&Reminded{On: On{c}, Name: "Rage", Text: why})
	}
}
