package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

func (g *Game) healStep(f *frame, v *rules.HealVerb, targets []*rules.Creature) {
	had := othersHP(f.user, targets)
	switch {
	case v.ToHalf:
		g.healToHalf(f, v.Heal, targets)
	case v.HitDie:
		for _, c := range targets {
			g.healByHitDie(f, v, c)
		}
	case v.Shared:
		g.healInTurn(f, v.Heal, targets)
	default:
		for _, c := range targets {
			g.count()
			g.healBy(f, v, c)
		}
	}
	if !f.again && othersHP(f.user, targets) > had {
		g.afterHealing(f, targets)
	}
}

func othersHP(user *rules.Creature, all []*rules.Creature) (hp int) {
	for _, c := range all {
		if c != user {
			hp += c.HP
		}
	}
	return hp
}

// healBy adds the healer's features to a use of its own, and not to what a trigger heals.
func (g *Game) healBy(f *frame, v *rules.HealVerb, c *rules.Creature) {
	e := g.heals.hold(Healed{On: On{c}, Source: f.source, Name: f.name, minimumOne: v.MinimumOne})
	parts := v.Heal.Append(nil, "", &f.values)
	switch {
	case c.Life() == rules.Dead:
		g.tell(&Unaffected{On{c}, f.name, string(rules.Dead)})
	case f.moment == nil && f.user != nil:
		o, had := f.occasion(c), c.HP
		e.by = f
		g.heal(e, g.Book.Healing(parts, f.user, o), g.Book.Quality(f.user, rules.HealsOthersFully, o))
		g.shareHealing(f, c, c.HP-had)
	case c.HP < c.Maximum():
		g.heal(e, parts, "")
	}
	g.closeWounds(f, e)
}

// closeWounds ends what only magical healing does. The table is told of a wound that a deliberate healing leaves open.
func (g *Game) closeWounds(f *frame, e *Healed) {
	c := e.Who
	if e.Amount == 0 || e.Temporary || len(c.Effects) == 0 {
		return
	}
	if f.facts.Tags.Has(rules.SpellCast) {
		g.endOn(c, rules.EndsOnMagicHealing|rules.EndsOnSpellHealing)
	} else if f.facts.Tags.Has(rules.Magic) || f.entry != nil && f.entry.Item != nil {
		g.endOn(c, rules.EndsOnMagicHealing)
	}
	open := slices.IndexFunc(c.Effects, func(wound rules.Effect) bool {
		return wound.Secret == "" && wound.Ends&(rules.EndsOnMagicHealing|rules.EndsOnSpellHealing) != 0
	})
	if open < 0 || f.moment != nil {
		return
	}
	text := "The wound stays open, since only a spell's healing closes it. If this was that, remove it."
	if c.Effects[open].Ends&rules.EndsOnMagicHealing != 0 {
		text = "The wound stays open, since only magical healing closes it. If this was that, remove it."
	}
	g.tell(&Reminded{On: On{c}, Name: c.Effects[open].Name, Text: text})
}

func (g *Game) healByHitDie(f *frame, v *rules.HealVerb, c *rules.Creature) {
	left := g.Book.HitDiceLeft(c)
	if len(left) == 0 {
		g.tell(&Unaffected{On{c}, f.name, "no hit dice left"})
		return
	}
	c.HitDiceUsed++
	parts := v.Heal.Append(rules.DiceParts{{Dice: dice.Pool(1, left[0])}}, "", &f.values)
	g.heal(&Healed{On: On{c}, Source: f.source, Name: f.name, minimumOne: v.MinimumOne}, parts, "")
}

func (g *Game) healInTurn(f *frame, amount rules.Amount, targets []*rules.Creature) {
	left := g.rollAmount(f, amount, g.dice(forOthers, 0)).Total()
	for _, c := range targets {
		share, before := min(left, c.Maximum()-c.HP), c.HP
		g.healBy(f, &rules.HealVerb{Heal: rules.Number(share)}, c)
		left -= min(share, c.HP-before)
	}
}

// healToHalf gives each point to whoever has the fewest, and is below half.
func (g *Game) healToHalf(f *frame, amount rules.Amount, targets []*rules.Creature) {
	left := g.rollAmount(f, amount, g.dice(forOthers, 0)).Total()
	shares := make([]int, len(targets))
	for range min(left, rules.MaxHP) {
		neediest := -1
		for i, c := range targets {
			hp := c.HP + shares[i]
			if !c.Out() && hp < c.Maximum()/2 && (neediest < 0 || hp < targets[neediest].HP+shares[neediest]) {
				neediest = i
			}
		}
		if neediest < 0 {
			break
		}
		shares[neediest]++
	}
	for i, c := range targets {
		if shares[i] == 0 && !c.Out() {
			g.tell(&Unaffected{On{c}, f.name, "others need it more, or it has half its hit points"})
		} else {
			g.healBy(f, &rules.HealVerb{Heal: rules.Number(shares[i])}, c)
		}
	}
}

func (g *Game) tempHPStep(f *frame, v *rules.TempHPVerb, c *rules.Creature) {
	if v.FromShape() && c.TrueForm == nil {
		return
	}
	if c.Life() == rules.Dead {
		g.tell(&Unaffected{On{c}, f.name, string(rules.Dead)})
		return
	}
	e := &Healed{On: On{c}, Source: f.source, Name: f.name, Temporary: true, minimumOne: v.MinimumOne}
	g.heal(e, v.TempHP.Append(nil, "", &f.values), "")
}

func (g *Game) stabiliseStep(f *frame, c *rules.Creature) {
	if c.Life() != rules.Dying {
		g.tell(&Unaffected{On{c}, f.name, "not dying"})
	}
	g.stabilise(c)
}

// afterHealing works the healer's triggers, once however many were healed.
func (g *Game) afterHealing(f *frame, targets []*rules.Creature) {
	other := slices.IndexFunc(targets, func(c *rules.Creature) bool { return c != f.user && c.HP > 0 })
	if f.user != nil && f.moment == nil && other >= 0 {
		g.fire(moment{when: rules.HealingAnother, who: f.user, occasion: f.occasion(targets[other])})
	}
}

func (g *Game) reviveStep(f *frame, v *rules.ReviveVerb, c *rules.Creature) {
	if !c.Out() {
		g.tell(&Unaffected{On{c}, f.name, "not dead"})
		return
	}
	amount := g.rollAmount(f, v.Revive, g.dice(forOthers, c.ID)).Total()
	g.setHP(c, min(c.Maximum(), max(1, amount)))
	g.tell(&Became{On: On{c}, Life: c.Life()})
	g.endOn(c, rules.EndsOnHealing)
	g.follow(g.nested(f), v.Pass, c)
}

// shareHealing tells the creatures that one has summoned of the hit points that it has regained.
func (g *Game) shareHealing(f *frame, c *rules.Creature, regained int) {
	if regained <= 0 {
		return
	}
	for _, follower := range g.summonedBy(c) {
		g.fire(moment{when: rules.SummonerHealed, who: follower, occasion: f.occasion(c), dealt: regained})
	}
}
