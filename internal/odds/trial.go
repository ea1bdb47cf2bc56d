package odds

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Tried is what one round does to a creature under two books.
type Tried struct {
	Name          string
	Before, After *Odds
}

// Trial tries one use of an attack on each creature, unhurt, under two books. It stops at the limit on the work.
func Trial(before, after *rules.Book, p combat.Plan, foe *rules.Creature, party []*rules.Creature) (rows []Tried) {
	var b budget
	for _, c := range party {
		was, err := b.odds(before, p, foe, c.Fresh(), means)
		if err != nil {
			break
		}
		now, err := b.odds(after, p, foe, c.Fresh(), means)
		if err != nil {
			break
		}
		rows = append(rows, Tried{c.Name, was, now})
	}
	return rows
}
