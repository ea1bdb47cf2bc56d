package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// This file has the further action of a hastened creature. It is counted as the last attack of its turn, until it goes
// on something else.

// hasteLeft returns how many such actions a creature has left in the present turn, which is 0 or 1.
func (g *Game) hasteLeft(c *rules.Creature) int {
	if len(c.Effects) == 0 || g.Book.Quality(c, rules.Hastened, rules.Occasion{}) == "" || !g.inOwnTurn(c) ||
		g.Economy(c).Turn.Hastened {
		return 0
	}
	return 1
}

// hasteSwings is hasteLeft, for an attack. One that is held to a single attack can still run with that action.
func (g *Game) hasteSwings(c *rules.Creature) int {
	if g.slowedBy(c) != "" {
		return 0
	}
	return g.hasteLeft(c)
}

// inHaste reports whether a creature's use of a feature would be that action.
func (g *Game) inHaste(c *rules.Creature, known *rules.Known) bool {
	return known.Everyone && g.hasteLeft(c) > 0 && slices.Contains([]string{"Dash", "Disengage", "Hide"}, known.Name)
}

func (g *Game) spendHaste(c *rules.Creature) {
	turn := &g.editEconomy(c).Turn
	turn.Hastened, turn.Swings = true, max(0, turn.Swings-1)
}

// attacksOf returns how many of an Attack action's attacks the turn still allows.
func (t *Turn) attacksOf(most int) int {
	if t.Hastened {
		return max(1, most-1)
	}
	return most
}
