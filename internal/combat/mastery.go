package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// This file has what follows from the kind of weapon that an attack was made with: its mastery, and the second attack
// that a light weapon allows.

// followMastery does what an attack's mastery does after a hit.
func (g *Game) followMastery(e *Attacked) {
	m := e.Roll.Mastery
	if m == nil {
		return
	}
	if m.Cleaves {
		g.cleave(e)
	}
	use, told := e.Roll.MasteryUse(), len(g.events)
	f := g.frames.hold(frame{user: use.User, source: use.Source, name: use.Name, values: use.Values,
		traits: use.Traits})
	g.follow(g.after(f, e), m.Hit, e.Who)
	for _, gained := range Find[*Gained](g.events[min(told, len(g.events)):]) {
		if gained.Effect.Source != e.Attacker.ID || gained.Who != e.Who {
			continue
		}
		gained.Mastery = m
		g.events = slices.DeleteFunc(g.events, func(event Event) bool { // it is renewed, and so has not ended
			lost, ok := event.(*Lost)
			return ok && lost.Who == e.Who && lost.Effect.Replaces(&gained.Effect)
		})
	}
}

// cleave makes the second attack on a map. With none, only the table knows whether anyone stands close enough.
func (g *Game) cleave(first *Attacked) {
	attacker, name := first.Attacker, first.Roll.Mastery.Name
	once := rules.Spend{Holder: attacker.ID, Name: name, Once: rules.OnceATurn}
	if first.Strike.Ranged || slices.Contains(g.Spent(attacker, nil), once) {
		return
	}
	b, onMap := g.Space(attacker, first.Who).(*Board)
	if !onMap {
		g.offerCleave(first)
		return
	}
	second := b.secondFoe(first)
	if second == nil {
		return
	}
	g.spend(once)
	e := g.newSwing(attacker, second)
	e.Strike, e.Answer = first.Strike.Cleaving(), true
	e.Strike.Name, e.Strike.Situation, e.Strike.Mode, e.Strike.Crit = name, rules.Situation{}, "", false
	e.Strike.Sneak = dice.Expr{}
	e.Strike.Facts.Tags = e.Strike.Facts.Tags.Without(rules.SetOf(rules.AllyNear))
	g.situate(&e.Strike, nil, attacker, second)
	g.resolve(e, 0, nil)
}

func (g *Game) offerCleave(first *Attacked) {
	attacker := first.Attacker
	if econ := g.editEconomy(attacker); econ != nil {
		known := func(foe *rules.Creature) bool { return foe != first.Who && !foe.Hidden }
		if econ.Turn.Cleft != 0 || !slices.ContainsFunc(g.foes(attacker), known) {
			return
		}
		econ.Turn.Cleft = first.Who.ID
	}
	const text = "If a second foe is beside it and in reach, use Cleave on that one."
	g.tell(&Reminded{On: On{attacker}, Name: first.Roll.Mastery.Name, Text: text})
}

// secondFoe returns a foe beside an attack's target that the attacker can reach, or nil. One whom damage would free
// from a spell is left alone.
func (b *Board) secondFoe(first *Attacked) *rules.Creature {
	g, attacker := b.game, first.Attacker
	for _, foe := range g.foes(attacker) {
		wakes := func(e rules.Effect) bool { return g.Book.Endings(&e)&rules.EndsOnDamage != 0 }
		if foe == first.Who || !b.has(foe) || foe.Hidden || foe.Has(rules.Hiding) ||
			slices.ContainsFunc(foe.Effects, wakes) {
			continue
		}
		if b.Feet(first.Who, foe) <= grid.Feet && b.Beyond(attacker, foe, first.Strike.Furthest()) == "" {
			return foe
		}
	}
	return nil
}

// noteLight keeps the light weapon that a creature has attacked with in its own turn, if its other hand is free.
func (g *Game) noteLight(e *Attacked) {
	tags := e.Strike.Facts.Tags
	if !tags.Has(rules.LightWeapon) || tags.Meets(rules.SetOf(rules.OffHand, rules.OffTurn)) || g.secret != "" {
		return
	}
	c := e.Attacker
	if econ := g.editEconomy(c); econ != nil && !c.IsMonster() && c.Gear.Shield == "" && g.Book.HasFollowUps(c) {
		econ.Turn.Light = e.Strike.Weapon
	}
}

// secondLight returns the light weapon for a second attack, or nil. Since it must be another weapon, it is of another
// kind if the sheet has one, and otherwise one of a pair. One that saves the bonus action comes first.
func (g *Game) secondLight(c *rules.Creature) *rules.Armed {
	held := g.heldLight(c)
	all := g.singles(c, func(s *rules.Strike) bool { return s.Facts.Tags.Has(rules.LightWeapon) && !s.Thrown() })
	all = prefer(all, func(a *rules.Armed) bool { return a.Weapon != held })
	return first(prefer(all, nicks))
}

func (g *Game) heldLight(c *rules.Creature) rules.WeaponName {
	if c.ID != 0 && g.Economy(c).Turn.Light != "" {
		return g.Economy(c).Turn.Light
	}
	if usual := g.Usual(c, true); usual != nil {
		return usual.Weapon
	}
	return ""
}

func nicks(a *rules.Armed) bool {
	return a != nil && len(a.Strikes) == 1 && a.Strikes[0].Mastery != nil && a.Strikes[0].Mastery.Nicks
}

// nicking reports whether either of a creature's two light weapons makes the second attack part of its action.
func (g *Game) nicking(c *rules.Creature) bool {
	held := g.heldLight(c)
	isHeld := func(s *rules.Strike) bool { return s.Weapon == held }
	return nicks(g.secondLight(c)) || slices.ContainsFunc(g.singles(c, isHeld), nicks)
}

// opensFollowUp reports whether this turn's attacks allow a feature that must follow one. Any other needs nothing.
func (g *Game) opensFollowUp(c *rules.Creature, known *rules.Known) bool {
	weapon := known.FollowsWith()
	if weapon == "" {
		return true
	}
	turn := g.Economy(c).Turn
	opened := turn.Light != ""
	if weapon == rules.CleavingWeapon {
		opened = turn.Cleft != 0
	}
	return opened && !slices.Contains(turn.Once, known.Name)
}
