package combat

import (
	"fmt"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// alter changes the roll or the damage that a frame answers.
func (g *Game) alter(f *frame, v *rules.ChangeVerb) {
	m := f.moment
	switch {
	case m == nil:
	case m.survivor != nil && v.Survive:
		*m.survivor = survival{f.name, v.Leaves.Number(&f.values)}
	case m.turned != nil && v.Avoid:
		*m.turned = f.name
	case m.softened != nil:
		g.soften(f, v, m.softened)
	case m.when&(rules.RollingDamage|rules.RollingHealing) != 0:
		m.rerolls.add(f, v)
		text := "The worst die was rolled again."
		if low := v.LowDice.Number(&f.values); low > 0 {
			text = fmt.Sprintf("Up to %d low damage dice were rolled again.", low)
		}
		g.tell(&Reminded{On: On{f.user}, Name: f.name, Text: text})
	case m.attack != nil:
		g.alterAttack(f, v, m.attack)
	case m.save != nil:
		g.alterSave(f, v, m.save)
	case m.check != nil:
		g.alterCheck(f, v, &m.check.Checked)
	}
}

func (g *Game) alterAttack(f *frame, v *rules.ChangeVerb, e *Attacked) {
	roll, src := &e.Roll, g.dice(forOthers, f.user.ID)
	if f.moment.phase == whole {
		e.Boosts = g.roll(e.Boosts, v.Add.Append(nil, f.name, &f.values), src)
		if v.Reroll != "" {
			e.Die = e.Die.rerolled(v.Reroll, f.name, src)
		}
		if v.Redirect {
			g.redirect(e)
		}
		if v.Avoid {
			e.forced, e.Turned, e.lost = new(rules.Miss), f.name, true
		}
		if v.Succeed && e.Contact.Avoided() {
			e.forced, e.Turned = new(roll.Contact(2, roll.Defence.Layers()[0].Below.Total)), f.name
		}
	}
	if len(roll.Parts) > 0 && f.wound == nil { // what is under `hit` has gone to that hit
		roll.Parts = roll.Parts.Join(v.Extra, f.name, &f.values)
	}
	if v.Cover {
		roll.TakeCover()
	}
	if v.Forgo > 0 {
		if cost := roll.SneakCost(v.Forgo); cost > 0 {
			e.Boosts = g.roll(e.Boosts, rules.DiceParts{{Name: f.name, Flat: -cost}}, src)
			e.judge()
		}
		roll.ForgoSneak(v.Forgo)
	}
	if v.Halve {
		roll.Damage.Halvings++
	}
	roll.Damage.Reduction += max(0, g.rollAmount(f, v.Reduce, src).Total())
	e.rollsTwice = e.rollsTwice || v.RollTwice
	e.rerollsDamage.add(f, v)
	if v.Halve || v.RollTwice || v.RerollDamage || !v.Reduce.IsZero() {
		roll.Shapers = append(roll.Shapers, f.name)
	}
	roll.Revise(g.rollAmount(f, v.Guard, src).Total())
	if f.moment.phase == whole {
		e.judge()
	}
}

func (g *Game) alterSave(f *frame, v *rules.ChangeVerb, e *Saved) {
	src := g.dice(forOthers, f.user.ID)
	g.alterDie(f, v, &e.Checked)
	if v.Cover && !slices.ContainsFunc(e.Boosts, func(boost RolledPart) bool { return boost.Name == rules.CoverName }) {
		e.Boosts = g.roll(e.Boosts, rules.DiceParts{{Name: rules.CoverName, Flat: rules.HalfCover}}, src)
	}
	if v.Succeed || v.Avoid {
		e.Turned, e.avoided = f.name, e.avoided || v.Avoid
	}
	g.soften(f, v, &e.mitigation)
	e.judge()
}

func (g *Game) soften(f *frame, v *rules.ChangeVerb, by *mitigation) {
	if v.Halve {
		by.halvings++
	}
	by.reduction += max(0, g.rollAmount(f, v.Reduce, g.dice(forOthers, f.user.ID)).Total())
}

// brace gives a creature its say before a blast that it has no save against, and returns what then comes off that.
func (g *Game) brace(c, source *rules.Creature, b *blast, by mitigation) mitigation {
	if !g.hears(c, rules.Hurting) {
		return by
	}
	softened := by
	o := rules.Occasion{Facts: b.Facts.Dealing(b.Parts.Types()).With(true, rules.Damaging), Other: source}
	g.fire(moment{when: rules.Hurting, who: c, occasion: o, softened: &softened})
	return softened
}

func (g *Game) alterDie(f *frame, v *rules.ChangeVerb, e *Checked) {
	src := g.dice(forOthers, f.user.ID)
	e.Boosts = g.roll(e.Boosts, v.Add.Append(nil, f.name, &f.values), src)
	if v.Reroll != "" {
		e.Die = e.Die.rerolled(v.Reroll, f.name, src)
	}
}

// alterCheck takes success as a 20 on the die, since a check may have no mark to reach.
func (g *Game) alterCheck(f *frame, v *rules.ChangeVerb, e *Checked) {
	g.alterDie(f, v, e)
	if v.Succeed {
		e.Check.Least, e.Check.LeastBy = 20, f.name
	}
	e.add()
}

// decoyStep has an attack or a spell go at one of its target's decoys, which have its Dexterity and nothing else.
func (g *Game) decoyStep(f *frame, v *rules.DecoyVerb) {
	c, effect := f.user, f.user.Under(f.name)
	if f.moment == nil || f.moment.phase != whole || effect == nil || effect.Charges == 0 {
		return
	}
	e, afterHit := f.moment.attack, !v.Each.IsZero()
	switch {
	case f.moment.turned != nil && g.drawsDecoy(f, v, effect.Charges):
		*f.moment.turned = f.name
	case e == nil || afterHit && e.Contact.Avoided() || !g.drawsDecoy(f, v, effect.Charges):
		return
	default:
		e.forced, e.Turned, e.lost = new(rules.Miss), f.name, true
		if !afterHit && (e.Die.Face == 1 || e.Die.Face < 20 && e.Total < 10+c.Mod(rules.DEX)) {
			return
		}
	}
	if effect.Charges == 1 {
		g.end(c, UsedUp, named(f.name))
		return
	}
	effect.Charges--
	g.tell(&ChargeLost{On{c}, f.name, effect.Charges})
}

// drawsDecoy rolls for whether one of so many decoys draws what the frame answers.
func (g *Game) drawsDecoy(f *frame, v *rules.DecoyVerb, decoys int) bool {
	c, foe := f.user, f.moment.occasion.Other
	if b := g.BoardOf(c); b != nil && foe != nil && b.has(foe) && !b.Sees(foe, c) {
		return false // fog or darkness hides the doubles too
	}
	left := rules.Values{Scale: rules.Scale{Level: decoys}}
	drew := &TableRolled{On: On{c}, Name: f.name, Rolled: g.rollForDecoys(v, c, &left), Needs: v.Decoy.Number(&left)}
	g.tell(drew)
	return drew.Rolled.Total() >= drew.Needs
}

// rollForDecoys returns a d20, or the best of a roll for each decoy that is left.
func (g *Game) rollForDecoys(v *rules.DecoyVerb, c *rules.Creature, left *rules.Values) (best Rolled) {
	src := g.dice(forOthers, c.ID)
	if v.Each.IsZero() {
		return g.roll(nil, rules.DiceParts{{Dice: dice.Pool(1, 20)}}, src)
	}
	for range min(left.Level, rules.MaxLevel) {
		if rolled := g.roll(nil, v.Each.Append(nil, "", left), src); best == nil || rolled.Total() > best.Total() {
			best = rolled
		}
	}
	return best
}
