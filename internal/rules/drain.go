package rules

import (
	"slices"

	"gambeson/internal/dice"
)

// Score returns one ability score as effects have left it. The sheet's own is Sheet.Score.
func (c *Creature) Score(a Ability) int {
	score, drained := c.Sheet.Score(a), 0
	for i := range c.Effects {
		e := &c.Effects[i]
		if e.Drained > 0 && e.Drains == a {
			drained += e.Drained
		}
		score = e.Raise.Lift(a, score)
	}
	return max(0, score-drained)
}

// Mod returns the modifier of an ability as effects have left it.
func (c *Creature) Mod(a Ability) int { return c.Score(a)/2 - 5 }

// Best returns the ability with the highest score as effects have left them; the first, among equals.
func (c *Creature) Best(abilities ...Ability) Ability {
	return slices.MaxFunc(abilities, func(a, b Ability) int { return c.Score(a) - c.Score(b) })
}

// weaken moves the numbers of a strike that were printed, and so did not follow a score, by what effects did to that.
func (c *Creature) weaken(s *Strike, a *Attack, ability Ability) {
	givesBonus := func(by Ability) bool { return c.Sheet.Mod(by)+c.PB() == a.ToHit.Fixed() }
	if a.Ability == "" && a.Weapon == "" && !a.ToHit.IsZero() && !givesBonus(ability) { // a stat block does not say
		if i := slices.IndexFunc(Abilities, givesBonus); i >= 0 {
			ability = Abilities[i]
		}
	}
	loss := c.Mod(ability) - c.Sheet.Mod(ability)
	if loss == 0 {
		return
	}
	if !s.WorkedHit {
		s.ToHit = s.ToHit.Merge(dice.Flat(loss))
	}
	if !s.WorkedDamage && len(s.Damage) > 0 && ability.index() <= DEX.index() {
		s.Damage[0].Dice = s.Damage[0].Dice.Merge(dice.Flat(loss))
	}
}
