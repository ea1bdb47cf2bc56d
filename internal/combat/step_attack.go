package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func (g *Game) weaponStep(f *frame, v *rules.WeaponVerb, targets []*rules.Creature) {
	if v.Weapon == rules.SameAttack {
		g.turnAttack(f)
		return
	}
	var strikes []rules.Strike
	if f.user != nil {
		strikes = g.Wielded(f.user, v, &f.values)
	}
	switch {
	case f.user == nil || !v.FollowsUp():
	case len(strikes) == 0:
		halt(refusal.NoWeapon.Newf("%s has no weapon that %s can be made with.", f.user.Name, f.name))
	default:
		g.onceATurn(f.user, f.name)
	}
	if len(strikes) == 0 {
		g.tell(&Reminded{On: On{f.user}, Name: f.name, Text: "It has no attack called " + v.Weapon + " to make."})
		return
	}
	if tags := strikes[0].Facts.Tags; v.Weapon == rules.OffHandWeapon && !tags.Has(rules.LightWeapon) &&
		strikes[0].Weapon != "" {
		text := "It takes two light weapons, and this is not one. Undo it, unless a feat allows it."
		g.tell(&Reminded{On: On{f.user}, Name: f.name, Text: text})
	}
	g.attackStep(f, &v.Blows, strikes, targets, true)
}

func turnsAttack(s *rules.Step) bool {
	v, attacks := s.Verb.(*rules.WeaponVerb)
	return attacks && v.Weapon == rules.SameAttack
}

// scapegoat returns the weakest of an attacker's own side that its attack could be turned on, or nil.
func (g *Game) scapegoat(e *Attacked) (weakest *rules.Creature) {
	for _, c := range knownTo(e.Who, g.alliesWithin(e.Attacker, cmp.Or(e.Strike.Range.Reach, rules.Square))) {
		if c != e.Who && c.HP > 0 && (weakest == nil || c.HP < weakest.HP) {
			weakest = c
		}
	}
	return weakest
}

// chosenScapegoat returns the creature that an amendment turns an attack on, or nil.
func (g *Game) chosenScapegoat(e *Attacked) *rules.Creature {
	for _, a := range g.amendments() {
		if a.Onto == 0 || a.Swing != e.Swing {
			continue
		}
		c, reach := g.need(a.Onto), cmp.Or(e.Strike.Range.Reach, rules.Square)
		if c == e.Who || c == e.Attacker || g.Space(e.Attacker, c).Beyond(e.Attacker, c, reach) != "" {
			halt(refusal.Newf("The attack can be turned only on a third creature within its reach. " +
				"Name another in `target`."))
		}
		return c
	}
	return nil
}

func (g *Game) turnAttack(f *frame) {
	if f.moment == nil || f.moment.missed == nil || f.moment.missed.Attacker == nil {
		return
	}
	e := f.moment.missed
	target := cmp.Or(g.chosenScapegoat(e), g.scapegoat(e))
	if target == nil {
		halt(refusal.Newf("None of %s's side is within its reach, so %s has nobody to turn the attack on.",
			e.Attacker.Name, f.name))
	}
	turned := g.nested(cmp.Or(e.madeBy, f))
	turned.user, turned.source, turned.moment = e.Attacker, e.Attacker, f.moment
	g.attackStep(turned, &rules.Blows{Hit: e.onHit}, []rules.Strike{e.Strike}, g.just(target), true)
}

// attackStep makes some strikes, as often as a verb says. A weapon's have riders of their own, which are not the
// frame's.
func (g *Game) attackStep(f *frame, v *rules.Blows, strikes []rules.Strike, targets []*rules.Creature, weapon bool) {
	blows := max(len(targets), len(f.named), v.Times.Number(&f.values), 1) * len(strikes)
	if by := g.slowedBy(f.user); by != "" && blows > 1 && f.single {
		blows = 1
		g.tell(&Reminded{On: On{f.user}, Name: by, Text: oneAttackOnly})
	}
	var reached *rules.Creature
	g.shareOut(f, blows, targets, func(n int, target *rules.Creature) {
		strike := &strikes[n%len(strikes)]
		if strike.Afar != nil && g.Space(f.user, target).Beyond(f.user, target, strike.Furthest()) != "" {
			strike = strike.Afar
		}
		if b := g.BoardOf(target); b != nil && blows > 1 && (weapon || f.castsOn(b)) {
			if b.Beyond(f.user, target, g.reachOfBlow(f, strike, weapon)) == "" {
				reached = target
			} else if reached == target { // an earlier blow has pushed it away
				g.tell(&Stranded{On{f.user}, target})
				return
			}
		}
		e := g.newSwing(f.user, target)
		e.Strike, e.Answer = *strike, f.moment != nil
		e.madeBy, e.onHit = f, v.Hit
		g.situateBlow(f, v, e)
		if weapon {
			g.resolve(e, f.typed, nil)
		} else {
			g.resolve(e, f.typed, f)
		}
		target = e.Who
		if e.lost {
			return
		}
		if g.Book.Misses(e.Outcome) {
			if e.Contact.Avoided() {
				g.missWide(f, v, e, weapon)
			}
			g.follow(g.after(f, e), v.Miss, target)
		} else if weapon {
			g.follow(g.after(f, e), v.Hit, target)
		}
	})
}

// missWide deals half of a spell's damage after a miss, if its caster's misses do. A weapon's is part of that.
func (g *Game) missWide(f *frame, v *rules.Blows, e *Attacked, weapon bool) {
	blows := rules.Blows{Damage: v.Damage}
	if weapon && f.facts.Tags.Has(rules.SpellCast) {
		parts := slices.Clone(e.Roll.Parts)
		for i := range v.Hit {
			if change, adds := v.Hit[i].Verb.(*rules.ChangeVerb); adds && v.Hit[i].From <= f.values.Level {
				parts = parts.Join(change.Extra, f.name, &f.values)
			}
		}
		blows.Damage = rules.AmountOf(parts.Damage())
	}
	g.follow(g.after(f, e), g.Book.OnWideMiss(&blows, f.user, f.occasion(e.Who)), e.Who)
}

// castsOn reports whether the frame is a spell's, and its caster is on a map.
func (f *frame) castsOn(b *Board) bool {
	return f.facts.Tags.Has(rules.SpellCast) && f.user != nil && b.has(f.user)
}

// reachOfBlow returns how far a weapon's strike goes, or the frame's spell.
func (g *Game) reachOfBlow(f *frame, strike *rules.Strike, weapon bool) int {
	if weapon {
		return strike.Furthest()
	}
	if known := g.Known(f.user, f.name, true, true); known != nil {
		return g.Book.RangeOf(f.user, known)
	}
	return 0
}

// situateBlow gives an attack that a step makes its mode, and all that follows from where it is made.
func (g *Game) situateBlow(f *frame, v *rules.Blows, e *Attacked) {
	target := e.Who
	switches := f.switchesAgainst(target)
	e.Strike.Mode, e.Strike.Circumstances = cmp.Or(f.mode, switches.Mode(), v.Mode),
		g.circumstances(f, &v.RollMode, target)
	e.Strike.Via, e.Strike.Situation = f.name, switches.Situation()
	if switches&NoMastery != 0 {
		e.Strike.Mastery = nil
	}
	e.AllyAssumed = g.situate(&e.Strike, switches.Ally(), f.user, target)
	if b := g.BoardOf(target); b != nil && f.fromAfar() {
		there := b.SituationFrom(f.area.Source, switches.Situation(), f.user, target)
		e.Strike.Cover, e.Strike.Flanked = there.Cover, there.Flanked
	} else if b != nil && f.from != nil && b.has(f.from) {
		there := b.Situation(switches.Situation(), f.from, target)
		e.Strike.Cover = there.Cover
		if !e.Strike.Ranged {
			e.Strike.Distance, e.Strike.Flanked = there.Distance, there.Flanked
		}
	}
	if target.Seat.At == nil && f.moment != nil && f.entry != nil && f.entry.If.Tags.Has(rules.Close) {
		e.Strike.Crowded = true // the foe that it answers is beside it
	}
	e.Strike.Facts = e.Strike.Facts.With(g.offTurn(f.user), rules.OffTurn).
		With(f.isOpportunity(), rules.Opportunity)
	if e.Strike.Phantom {
		e.Attacker, e.AllyAssumed, e.Strike.Situation = nil, false, switches.Situation()
	}
}

// shareOut deals blows out among targets in turn. Those at a target that has dropped are held back.
func (g *Game) shareOut(f *frame, blows int, reached []*rules.Creature, blow func(n int, target *rules.Creature)) {
	blows = min(blows, rules.MaxTargets)
	targets := reached
	if f.named != nil {
		targets = f.named
	}
	for t, target := range targets {
		if !slices.Contains(reached, target) {
			continue
		}
		wasUp := target.HP > 0
		for n := t; n < blows; n += len(targets) {
			if n > t && runStops(target, wasUp) {
				g.tell(&HeldBack{On: On{target}, Count: (blows - n + len(targets) - 1) / len(targets)})
				break
			}
			blow(n, target)
		}
	}
}

// blast rolls a step's damage.
func (g *Game) blast(f *frame, damage rules.Amount, meets rules.Armouring) blast {
	a := f.activation()
	b := blast{Blast: g.Book.Blast(&a, damage, meets)}
	f.boosted = a.Boosted
	b.Parts = g.lessened(f, b.Parts)
	b.rolled = g.roll(nil, b.Parts, g.blastDice(f, b.Parts))
	return b
}

func (g *Game) damageStep(f *frame, v *rules.DamageVerb, targets []*rules.Creature) {
	var halved mitigation
	if v.Half {
		halved.halvings = 1
	}
	hurt := func(b *blast, target *rules.Creature) {
		w := g.wound(b, target, f.source, g.brace(target, f.source, b, halved))
		g.tell(&Hurt{On{target}, f.source, f.name, w})
		if v.Loss {
			g.loseHP(moment{who: target, dealt: w.HP, occasion: rules.Occasion{Other: f.source}}, w.HP)
		} else {
			g.suffer(target, f.source, w)
		}
		f.values.Dealt = w.HP
	}
	if v.Times.IsZero() {
		b := g.blast(f, v.Damage, v.Meets())
		for _, target := range targets {
			hurt(&b, target)
		}
		return
	}
	g.shareOut(f, v.Times.Number(&f.values), targets, func(_ int, target *rules.Creature) {
		b := g.blast(f, v.Damage, v.Meets())
		hurt(&b, target)
	})
}

func (g *Game) killStep(f *frame, c *rules.Creature) {
	if !g.cheatsDeath(c, f.facts) {
		g.kill(c, f.source)
	}
}

func (g *Game) dropStep(f *frame, c *rules.Creature) {
	if g.cheatsDeath(c, f.facts.With(true, rules.Felled)) {
		g.setHP(c, 1)
	} else {
		g.setHP(c, 0)
	}
}

// cheatsDeath uses up a creature's ward against an end that needs no damage, and reports whether it had one.
func (g *Game) cheatsDeath(c *rules.Creature, facts rules.Facts) bool {
	ward := g.Book.Quality(c, rules.CheatsDeath, rules.Occasion{Facts: facts})
	if ward == "" || c.HP == 0 {
		return false
	}
	g.tell(&Survived{On{c}, ward})
	g.end(c, UsedUp, named(ward))
	return true
}

// isOpportunity reports whether a frame answers a foe's leaving, or is a use of what is made for that alone.
func (f *frame) isOpportunity() bool {
	if f.moment != nil {
		return f.moment.when == rules.FoeLeaving
	}
	return f.entry != nil && f.entry.When == rules.FoeLeaving
}
