package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Rest has creatures rest. The dead are passed over.
type Rest struct {
	Who  []rules.ID
	Kind rules.Rest
	// HitDice is how many each spends on a short rest.
	HitDice int
}

func (a *Rest) do(g *Game) error {
	resting := slices.DeleteFunc(g.needAll(a.Who), func(c *rules.Creature) bool { return c.Life() == rules.Dead })
	switch {
	case len(resting) == 0:
		return refusal.Newf("Nobody living is there to rest. The dead come back only with `/hp`.")
	case a.HitDice > 0 && a.Kind == rules.LongRest:
		return refusal.Newf("A long rest restores every hit point. Leave `hit-dice` out, or take a short one.")
	}
	for _, c := range resting {
		g.tell(&Rested{On{c}, a.Kind})
		g.outlast(c, a.Kind)
		if err := g.spendHitDice(c, a.HitDice, len(resting) == 1); err != nil {
			return err
		}
		g.refresh(c, rules.EachTurn)
		g.refresh(c, rules.EachShortRest)
		if c.PactUsed = 0; a.Kind == rules.LongRest {
			c.Used, c.SlotsUsed, c.TempHP = nil, rules.Slots{}, 0
			c.HitDiceUsed = max(0, c.HitDiceUsed-max(1, len(g.Book.HitDice(c))/2))
			g.setHP(c, c.Maximum())
			g.liftExhaustion(c)
		}
		g.resetStagger(c)
		if a.Kind == rules.LongRest {
			g.fire(moment{when: rules.LongResting, who: c})
		} else {
			g.fire(moment{when: rules.ShortResting, who: c})
		}
	}
	return nil
}

// outlast ends what does not last through a rest. A long one ends every timed condition, but only counts against a spell.
func (g *Game) outlast(c *rules.Creature, kind rules.Rest) {
	long := kind == rules.LongRest
	g.endOn(c, rules.EndsOnShortRest|when(long, rules.EndsOnLongRest))
	g.end(c, RanOut, func(e *rules.Effect) bool {
		if e.Rounds == 0 {
			return e.Last
		}
		e.Rounds = max(0, e.Rounds-int(kind.Duration()))
		return e.Rounds == 0 || long && !e.Feature
	})
}

// spendHitDice takes the largest first. Of a party, each spends what it has, and the unhurt none.
func (g *Game) spendHitDice(c *rules.Creature, count int, strict bool) error {
	if count == 0 || !strict && c.HP == c.Maximum() {
		return nil
	}
	left := g.Book.HitDiceLeft(c)
	if strict && count > len(left) {
		return refusal.Newf("%s has %d hit dice left. Spend fewer; a long rest brings half of them back.", c.Name, len(left))
	}
	var rolled dice.Expr
	for _, sides := range left[:min(count, len(left))] {
		rolled = rolled.Merge(dice.Pool(1, sides).PlusFlat(c.Mod(rules.CON)))
		c.HitDiceUsed++
	}
	if !rolled.IsZero() {
		g.heal(&Healed{On: On{c}, Name: "Hit dice"}, rules.Parts{{Dice: rolled}}, "")
	}
	return nil
}
