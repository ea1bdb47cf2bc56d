package odds

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Tried is what one round does to a creature under two books.
type Tried struct {
	Name          string
	Before, After Toll
}

// Trial tries one use of an attack on each creature, unhurt, under two books. It stops at the limit on the work.
func Trial(before, after *rules.Book, p combat.Plan, foe *rules.Creature, party []*rules.Creature) (rows []Tried) {
	var b budget
	for _, c := range party {
		var tolls [2]Toll
		for i, r := range []*rules.Book{before, after} {
			chain, err := b.chainOf(r, p, foe, c.Fresh())
			if err == nil {
				tolls[i], err = chain.toll(&b)
			}
			if err != nil {
				return rows
			}
		}
		rows = append(rows, Tried{c.Name, tolls[0], tolls[1]})
	}
	return rows
}
