package odds

import (
	"cmp"
	"math"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Fitting is one armour tried on a character.
type Fitting struct {
	Gear      rules.Gear
	Current   bool
	Drawbacks rules.Drawbacks
	// Damage is the mean of the first round, and Rounds the mean to drop with nothing recovering.
	Damage, Rounds float64
}

func (f Fitting) compare(other Fitting) int {
	round := func(x float64) float64 { return math.Round(x * 1e9) } // a smaller difference is rounding
	return cmp.Or(cmp.Compare(round(f.Damage), round(other.Damage)), cmp.Compare(round(other.Rounds), round(f.Rounds)))
}

// Ties reports whether two armours do exactly as well.
func (f Fitting) Ties(other Fitting) bool { return f.compare(other) == 0 }

// Model returns the wearer as armours are tried on it: unhurt and on its feet, but with its conditions.
func Model(wearer *rules.Creature) *rules.Creature {
	model := wearer.Fresh()
	model.Effects = slices.DeleteFunc(wearer.Clone().Effects, func(e rules.Effect) bool { return e.Is(rules.Unconscious) || e.Shape })
	return model
}

// Armours tries each armour of the ruleset on the wearer's Model, against one use of the order a
// round, and ranks them from the least damage to the most.
func Armours(r *rules.Book, o combat.Plan, foe, wearer *rules.Creature) ([]Fitting, error) {
	var (
		b        budget
		fittings []Fitting
	)
	model, current := Model(wearer), false
	for _, gear := range append(r.Wardrobe(wearer.Gear), wearer.Gear) {
		same := sameArmour(r, gear, wearer.Gear)
		if same && current {
			continue
		}
		if current = current || same; same {
			gear = wearer.Gear
		}
		model.Gear = gear
		odds, err := b.odds(r, o, foe, model, means)
		if err != nil {
			return nil, err
		}
		fittings = append(fittings, Fitting{gear, same, r.Drawbacks(model), odds.MeanHP, odds.Drop.Mean})
	}
	slices.SortStableFunc(fittings, Fitting.compare)
	return fittings, nil
}

// sameArmour reports whether two sets of gear, alike but for the armour, are one armour to this ruleset.
func sameArmour(r *rules.Book, a, b rules.Gear) bool {
	if a.Magic != b.Magic || a.Mithril != b.Mithril {
		return false
	}
	if r.Uses(rules.Construction) && a.Worn() {
		return r.Build(a) == r.Build(b)
	}
	return a.Armour == b.Armour
}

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
