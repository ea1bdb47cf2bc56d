package odds

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Matchup is one ruleset's odds.
type Matchup struct {
	Ruleset rules.Ruleset
	*Odds
}

// Rulesets gives one order's odds under each ruleset and plain fifth edition, with r's options.
func Rulesets(r *rules.Book, o combat.Plan, attacker, target *rules.Creature) ([]Matchup, error) {
	var (
		b        budget
		matchups []Matchup
	)
	for _, name := range rules.Rulesets() {
		odds, err := b.odds(r.Under(name), o, attacker, target, means)
		if err != nil {
			return nil, err
		}
		matchups = append(matchups, Matchup{name, odds})
	}
	return matchups, nil
}

// Change is what one round does to a creature under two books.
type Change struct {
	Name          string
	Before, After MeanDamage
}

// Changes tries one use of an attack on each creature, unhurt, under two books. It stops at the limit on the work.
func Changes(before, after *rules.Book, p combat.Plan, foe *rules.Creature, party []*rules.Creature) (rows []Change) {
	var b budget
	for _, c := range party {
		var means [2]MeanDamage
		for i, r := range []*rules.Book{before, after} {
			chain, err := b.chainOf(r, p, foe, c.Fresh())
			if err == nil {
				means[i], err = chain.meanDamage(&b)
			}
			if err != nil {
				return rows
			}
		}
		rows = append(rows, Change{c.Name, means[0], means[1]})
	}
	return rows
}
