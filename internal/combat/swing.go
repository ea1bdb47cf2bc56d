package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// newSwing returns an attack roll whose Strike is still to be filled in.
func (g *Game) newSwing(attacker, target *rules.Creature) *Attacked {
	e := g.attacks.next()
	g.swings++
	e.Who, e.Attacker, e.Swing = target, attacker, g.swings
	e.Boosts, e.Rolled, e.later = e.Boosts[:0], e.Rolled[:0], e.later[:0]
	e.AllyAssumed, e.Turned, e.forced, e.madeBy, e.onHit = false, "", nil, nil, nil
	e.Answer, e.rollsTwice, e.rerollsDamage, e.paired, e.groups = false, false, rerolls{}, false, nil
	return e
}

// resolve makes one attack roll and applies all that follows. from is the frame of the spell or
// feature that makes it, or nil. A typed face other than 0 stands for the d20.
func (g *Game) resolve(e *Attacked, typed int, from *frame) {
	outer, outerBlow := g.swing, g.blow
	if len(g.firing) == 0 { // an attack that a trigger makes is part of the blow that it answers
		g.blow = len(g.counterblows)
	}
	g.swing = e.Swing
	g.count()
	g.tell(e)
	attacker, target, roll := e.Attacker, e.Who, &e.Roll
	g.amendStrike(e)
	g.Book.Aim(roll, &e.Strike, attacker, target, g.Spent(attacker, target))
	e.Damage, e.Defence = &roll.Damage, &roll.Defence

	src := g.dice(toHit, 0)
	e.Die = rollD20(roll.Circumstances.Mode(), typed, src)
	e.Bonus = g.rollPart(&rules.DicePart{Dice: e.Strike.ToHit}, dice.Normal, src)
	e.Boosts = g.roll(e.Boosts, roll.Boosts, src)
	if roll.Futile != "" {
		e.forced, e.Turned = new(rules.Miss), roll.Futile
	}
	g.amendRoll(e)
	e.judge()

	g.answerRoll(e)
	target = e.Who // it may have been redirected
	if !e.Contact.Avoided() {
		roll.Occasion.Facts = roll.Occasion.With(e.Contact.Critical, rules.CriticalHit).
			With(e.Die.Face == 20, rules.NaturalTwenty)
		g.addExtras(e)
		g.answerHit(e, beforeDamage)
		g.amendDamage(e)
		g.rollDamage(e)
		g.soak(target, &e.Wound)
	}
	if e.forced != nil { // it has gone elsewhere
		roll.Damage.Graze = 0
	}
	e.reckon()
	knocksOut := g.pullBlow(e)
	g.dropIdleOffers(e)
	g.spend(roll.SpentOnRoll...)
	if attacker != nil {
		g.engage(attacker, target, !e.Strike.Ranged)
		g.noteLight(e)
		g.endOn(attacker, rules.EndsOnAttack)
		g.endOnHarm(target, attacker, e.Strike.Name, rules.EndsOnMySideHarm)
	}
	g.suffer(target, attacker, &e.Wound)
	if knocksOut {
		g.knockOut(target, attacker)
	}
	if g.Book.Misses(e.Outcome) {
		g.followMiss(e)
	} else {
		g.followHit(e, from)
	}
	if len(g.firing) == 0 {
		g.counterblows = g.counterblows[:g.blow]
	}
	g.swing, g.blow = outer, outerBlow
}

// judge adds the roll up, and finds what catches it.
func (e *Attacked) judge() {
	e.Total = e.Die.Face + e.Bonus.Total + e.Boosts.Total() + e.Roll.Opening
	e.Contact = e.Roll.Contact(e.Die.Face, e.Total)
	if e.forced != nil {
		e.Contact = *e.forced
	}
}

// answerRoll gives the attacker, the target and the target's allies their say once the d20 is seen.
func (g *Game) answerRoll(e *Attacked) {
	if g.hears(e.Attacker, rules.Attacking) {
		g.fire(moment{when: rules.Attacking, who: e.Attacker, occasion: e.Die.seen(e.Roll.Occasion), attack: e})
	}
	if e.Attacker != nil && g.heard(rules.AllyAttacking) {
		g.fireForAllies(moment{when: rules.AllyAttacking, who: e.Attacker, occasion: e.Roll.Occasion, attack: e})
	}
	if g.hears(e.Who, rules.Attacked) {
		g.fire(moment{when: rules.Attacked, who: e.Who, occasion: e.Roll.AsTarget(), attack: e})
	}
	if g.heard(rules.AllyAttacked) {
		g.fireForAllies(moment{when: rules.AllyAttacked, who: e.Who, occasion: e.Roll.AsTarget(), attack: e})
	}
}

func (g *Game) answerHit(e *Attacked, phase phase) {
	if g.hears(e.Attacker, rules.Hitting) {
		o := e.Roll.Occasion
		o.Facts = o.With(e.hurts(phase), rules.DealtDamage)
		g.fire(moment{when: rules.Hitting, phase: phase, who: e.Attacker, occasion: o, attack: e, dealt: e.HP})
	}
	if g.hears(e.Who, rules.Struck) {
		o := e.Roll.AsTarget()
		g.fire(moment{when: rules.Struck, phase: phase, who: e.Who, occasion: o, attack: e, dealt: e.HP})
	}
}

// hurts reports whether a hit has dealt damage or, before that is rolled, whether it could.
func (e *Attacked) hurts(phase phase) bool {
	if phase == afterDamage {
		return e.HP > 0
	}
	return slices.ContainsFunc(e.Roll.Damage.Types, func(t rules.TypedDamage) bool { return !t.Immune })
}

// addExtras adds to a hit's damage what the step that made the attack has under `hit`.
func (g *Game) addExtras(e *Attacked) {
	for i := range e.onHit {
		s := &e.onHit[i]
		if change, ok := s.Verb.(*rules.ChangeVerb); ok && !change.Extra.IsZero() {
			f := g.nested(e.madeBy)
			f.moment = g.moments.hold(moment{when: rules.Hitting, phase: beforeDamage, who: e.Attacker, attack: e})
			f.facts, f.wound = f.facts.With(e.Contact.Critical, rules.CriticalHit), nil
			g.step(f, s, []*rules.Creature{e.Who})
		}
	}
}

func (g *Game) rollDamage(e *Attacked) {
	src := g.damageDice(e)
	for i := range e.Roll.Parts {
		part := &e.Roll.Parts[i]
		if style, rolled := e.Roll.Style(part, e.Contact); rolled && i == 0 && (e.Strike.Bursts > 0 || e.Strike.Leaps) {
			g.rollWatched(e, part, style, src)
		} else if rolled {
			e.Rolled = append(e.Rolled, g.rollPart(part, style, src))
		}
	}
	if e.rollsTwice && len(e.Rolled) > 0 {
		weapon := &e.Roll.Parts[0]
		style, _ := e.Roll.Style(weapon, e.Contact)
		if again := g.rollPart(weapon, style, g.dice(forOthers, e.Attacker.ID)); again.Total > e.Rolled[0].Total {
			e.Rolled[0] = again
		}
	}
}

// dropIdleOffers withdraws the target's offers to soften a blow that did nothing.
func (g *Game) dropIdleOffers(e *Attacked) {
	if e.HP > 0 || e.Stagger > 0 || g.Decide != nil {
		return
	}
	g.events = slices.DeleteFunc(g.events, func(event Event) bool {
		offer, ok := event.(*Offered)
		return ok && offer.Attack == e && offer.When == rules.Struck
	})
}

func (g *Game) followMiss(e *Attacked) {
	if g.hears(e.Attacker, rules.Missing) {
		g.fire(moment{when: rules.Missing, who: e.Attacker, occasion: e.Roll.Occasion})
	}
	if g.hears(e.Who, rules.Missed) {
		g.fire(moment{when: rules.Missed, who: e.Who, occasion: e.Roll.AsTarget(), missed: e})
	}
}

// followHit does all that needs a hit.
func (g *Game) followHit(e *Attacked, from *frame) {
	if e.Strike.Reminder != "" {
		g.tell(&Reminded{On: e.On, Name: e.Strike.Name, Text: e.Strike.Reminder})
	}
	if e.Strike.Riders != nil {
		if from == nil {
			from = g.frames.hold(frame{user: e.Attacker, source: e.Attacker, name: e.Strike.Saved()})
			from.values.Of, from.traits = e.Attacker, e.Strike.Traits
		}
		g.follow(g.after(from, e), e.Strike.Riders, e.Who)
	}
	for i := range e.later {
		g.step(g.after(e.later[i].frame, e), e.later[i].step, []*rules.Creature{e.later[i].target})
	}
	g.answerHit(e, afterDamage)
	g.spend(e.Roll.SpentOnHit...)
	if !e.Strike.Sneak.IsZero() && g.fightOf(e.Attacker) != nil {
		g.spend(rules.Spend{Holder: e.Attacker.ID, Name: g.sneakName(e.Attacker), Once: rules.OnceATurn})
	}
	g.followMastery(e)
}
