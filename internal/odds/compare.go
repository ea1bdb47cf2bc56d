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
