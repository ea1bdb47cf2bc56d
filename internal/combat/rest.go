package combat

import (
	"fmt"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Rest has creatures rest. The dead are passed over.
type Rest struct {
	Who  []rules.ID `json:"who,omitempty"`
	Kind rules.Rest `json:"kind,omitzero"`
	// HitDice is how many each spends on a short rest.
	HitDice int `json:"hit_dice,omitzero"`
}

func (a *Rest) do(g *Game) error {
	resting := slices.DeleteFunc(g.needAll(a.Who), func(c *rules.Creature) bool { return c.Life() == rules.Dead })
	switch {
	case len(resting) == 0:
		return refusal.AllDead.Newf("Nobody living is there to rest.")
	case a.HitDice > 0 && a.Kind == rules.LongRest:
		return refusal.Newf("A long rest restores every hit point. Leave `hit-dice` out, or take a short one.")
	}
	for _, c := range resting {
		if c.Life() == rules.Dying || c.HP == 0 && (a.Kind == rules.LongRest || g.Book.General.ShortRestNeedsHP) {
			g.lieThrough(c, a.Kind)
			continue
		}
		if g.restless(c, a.Kind) {
			g.passTime(c, a.Kind)
			continue
		}
		g.tell(&Rested{On{c}, a.Kind})
		g.outlast(c, a.Kind)
		if err := g.spendHitDice(c, a.HitDice, len(resting) == 1); err != nil {
			return err
		}
		g.restore(c, a.Kind)
	}
	return nil
}

func (g *Game) restStep(v *rules.RestVerb, c *rules.Creature) {
	if c.HP == 0 || g.restless(c, v.Rest) {
		return
	}
	g.tell(&Rested{On{c}, v.Rest})
	g.restore(c, v.Rest)
}

// lieThrough passes a rest's time for a creature that began it at 0 hit points, and so gains nothing by it.
// One that is stable wakes within four hours.
func (g *Game) lieThrough(c *rules.Creature, kind rules.Rest) {
	g.tell(&Unaffected{On{c}, "the rest", "it began at 0 hit points"})
	g.outlast(c, kind)
	if c.Life() == rules.Stable && kind == rules.LongRest {
		g.heal(&Healed{On: On{c}, Name: "Coming round"}, rules.DiceParts{{Flat: 1}}, "")
	}
}

// restore gives back what a rest does.
func (g *Game) restore(c *rules.Creature, kind rules.Rest) {
	g.refresh(c, rules.EachTurn)
	g.refresh(c, rules.EachShortRest)
	c.PactUsed = 0
	rested := moment{when: rules.ShortResting, who: c}
	if kind == rules.LongRest {
		rested.when = rules.LongResting
		g.regainOvernight(c)
		c.SlotsUsed, c.SlotsMade, c.TempHP = rules.Slots{}, rules.Slots{}, 0
		c.HitDiceUsed = max(0, c.HitDiceUsed-max(1, len(g.Book.HitDice(c))*g.Book.General.HitDiceBack/100))
		if g.Book.General.LongRestRestores {
			g.end(c, RanOut, func(e *rules.Effect) bool { return e.Affliction == "" && (e.MaxHP < 0 || e.Drained > 0) })
		}
		g.liftExhaustion(c)
		g.healFully(c)
	}
	g.resetStagger(c)
	g.fire(rested)
}

// healFully gives back every hit point, unless something keeps the creature from regaining any.
func (g *Game) healFully(c *rules.Creature) {
	blocker := g.Book.Quality(c, rules.CannotHeal, rules.Occasion{})
	if blocker == "" {
		g.setHP(c, c.Maximum())
	} else if c.HP < c.Maximum() {
		g.tell(&Unaffected{On{c}, "healing", blocker})
	}
}

// tire applies what a new level of exhaustion does to hit points, and to life.
func (g *Game) tire(c *rules.Creature) {
	c.HP = min(c.HP, c.Maximum())
	if c.Exhaustion() == rules.MaxExhaustion && !g.cheatsDeath(c, rules.Facts{}) {
		g.kill(c, nil)
	}
}

// outlast ends what does not last through a rest. A long one ends every timed condition, but only counts against a
// spell.
func (g *Game) outlast(c *rules.Creature, kind rules.Rest) {
	long := kind == rules.LongRest
	ends := rules.EndsOnShortRest
	if long {
		ends |= rules.EndsOnLongRest
	}
	g.endOn(c, ends)
	g.passTime(c, kind)
}

// passTime counts the length of a rest against a creature's effects.
func (g *Game) passTime(c *rules.Creature, kind rules.Rest) {
	long := kind == rules.LongRest
	g.end(c, RanOut, func(e *rules.Effect) bool {
		if e.Rounds == 0 {
			return e.Last
		}
		e.Rounds = max(0, e.Rounds-int(kind.Duration()))
		return e.Rounds == 0 || long && !e.Feature
	})
	// What those endings leave for a round, as Haste does, is over as well.
	g.end(c, RanOut, func(e *rules.Effect) bool { return e.Rounds == 1 || e.Rounds == 0 && e.Last })
}

// spendHitDice takes the largest first. Of a party, each spends what it has, and the unhurt none.
func (g *Game) spendHitDice(c *rules.Creature, count int, strict bool) error {
	if count == 0 || !strict && c.HP == c.Maximum() {
		return nil
	}
	left := g.Book.HitDiceLeft(c)
	if strict && count > len(left) {
		return refusal.Newf("%s has %d hit dice left. Spend fewer; a long rest brings more back.", c.Name,
			len(left))
	}
	var rolled dice.Expr
	for _, sides := range left[:min(count, len(left))] {
		rolled = rolled.Merge(g.hitDie(sides, c.Mod(rules.CON)))
		c.HitDiceUsed++
	}
	if !rolled.IsZero() {
		g.heal(&Healed{On: On{c}, Name: "Hit dice"}, rules.DiceParts{{Dice: rolled}}, "")
	}
	return nil
}

func (g *Game) hitDie(sides, mod int) dice.Expr {
	least := g.Book.General.LeastFromHitDie
	if least == 0 || 1+mod >= least {
		return dice.Pool(1, sides).PlusFlat(mod)
	}
	die, _ := dice.Parse(fmt.Sprintf("1d%dmi%d", sides, min(sides, least-mod))) // it is sound notation
	return die.PlusFlat(max(mod, least-sides))
}
