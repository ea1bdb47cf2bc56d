package combat

import (
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// This file has what a Multiattack does besides a fixed run of attacks.

// routineOf returns an attack's strikes, less the first few.
func (g *Game) routineOf(c *rules.Creature, a *rules.Armed, skip int) []rules.Strike {
	strikes := a.Strikes
	switch {
	case len(strikes) == 0:
	case a.PerHead && g.Book.Kit(c).Headed != nil:
		strikes = slices.Repeat(strikes[:1], g.Book.HeadsOf(c))
	case skip > 0 && !a.Count.IsZero(): // what was rolled is not kept, but at least one was left
		skip = min(skip, len(strikes)-1)
	}
	return strikes[min(max(0, skip), len(strikes)):]
}

// inItsShape returns the first Multiattack that a monster can make in its present shape, if the plain one cannot be.
// Otherwise it is nil.
func (p *Plan) inItsShape() *Attack {
	barred := func(s rules.Strike) bool { return s.Only.BarsShape(p.attacker) }
	if p.Armed == nil || p.Armed.Routine == nil || p.Anyway || strings.Contains(p.Armed.Name, "(") ||
		!slices.ContainsFunc(p.strikes, barred) {
		return nil
	}
	for _, armed := range p.game.Book.Arsenal(p.attacker) {
		if armed.Routine != nil && !slices.ContainsFunc(armed.Strikes, barred) {
			other := *p.Attack
			other.With = armed.Name
			return &other
		}
	}
	return nil
}

// NeedsOtherTarget reports whether the rest of an attack, which may be nil, cannot go at a target, since each of its
// blows needs its own. made is how many have been struck.
func (g *Game) NeedsOtherTarget(c *rules.Creature, a *rules.Armed, made int, target rules.ID) bool {
	return made > 0 && a != nil && a.Apart && g.Economy(c).Turn.Attacked == target
}

// rollCount settles how many attacks there are, where the dice say.
func (p *Plan) rollCount() {
	if p.Armed == nil || p.Armed.Count.IsZero() || p.Skip > 0 || p.slowedBy != "" {
		return
	}
	g := p.game
	rolled := g.roll(nil, rules.DiceParts{{Dice: p.Armed.Count}}, g.dice(forOthers, p.attacker.ID))
	g.tell(&TableRolled{On: On{p.attacker}, Name: p.Armed.Name, Rolled: rolled, Means: "attacks"})
	p.strikes = slices.Repeat(p.strikes[:1], min(max(1, rolled.Total()), rules.MaxSwings))
}

func (p *Plan) apart() bool { return p.Armed != nil && p.Armed.Apart }

// followAll does what follows a Multiattack whose every attack has hit.
func (p *Plan) followAll(hits int) {
	if p.Armed == nil || p.Armed.Routine == nil || p.Armed.Riders == nil || hits < len(p.Armed.Routine) {
		return
	}
	f := p.game.frames.hold(frame{user: p.attacker, source: p.attacker, name: p.Armed.Name, rider: true})
	f.values.Of = p.attacker
	p.game.follow(f, p.Armed.Riders, p.target)
}

// opens reports whether another action goes with these attacks. One that has acted in this turn has used it apart.
func (p *Plan) opens() bool {
	return p.Armed != nil && p.Armed.Opens != nil && p.Skip == 0 && p.game.InFight(p.attacker) &&
		p.game.Economy(p.attacker).Turn.Actions == 0
}

// open uses that action, if it is ready and could work on someone. It is offered instead where there is a choice to
// make: of several, or of where it goes.
func (p *Plan) open() {
	g, c := p.game, p.attacker
	alike := p.Armed.Opens[0] == p.Armed.Opens[len(p.Armed.Opens)-1] // one action, perhaps more than once
	for _, name := range p.Armed.Opens {
		known := g.Book.Kit(c).Known(name)
		if known == nil || !g.CanAct(c) || !g.affords(c, known) {
			continue
		}
		barred := func(other *rules.Creature) bool { return other.HP == 0 || g.Bars(c, known, "", other) != "" }
		plain := alike && known.Do != nil && known.Choices == nil &&
			(known.Area.IsZero() || known.Area.IsAura())
		targets := g.foes(c)
		if plain {
			targets = p.caughtBy(known)
		}
		switch targets = slices.DeleteFunc(targets, barred); {
		case len(targets) == 0:
		case plain:
			g.payLeniently(c, known)
			f := g.frames.hold(g.frameOf(c, known, known.Scale))
			f.aside = true
			g.activate(f, known.Feature, targets)
		default:
			g.tell(&Reminded{On{c}, name, "It may be used as part of this Multiattack.", known.Usable()})
		}
	}
}

// caughtBy returns whom an action that goes with the attacks is on. With no map, a small aura has just their target.
func (p *Plan) caughtBy(known *rules.Known) []*rules.Creature {
	const wide = 60
	g, c := p.game, p.attacker
	switch b := g.BoardOf(c); {
	case known.Area.IsAura() && b != nil:
		aura := b.auraOf(c, known.Feature)
		return g.needAll(IDs(b.inside(&aura)...))
	case known.Area.Size >= wide, known.Targets.Area && known.Only.NeedsOpening():
		return g.foes(c)
	case g.Space(c, p.target).Beyond(c, p.target, int(known.Range)) != "":
		return nil
	}
	return []*rules.Creature{p.target}
}
