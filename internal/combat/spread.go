package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// This file has the spell attacks that burst, leap or splash.

// rollWatched rolls the dice of an attack that depends on their faces.
func (g *Game) rollWatched(e *Attacked, part *rules.DicePart, style dice.Critical, src dice.Source) {
	roll, sides := part.Expr().Roll(src, style), part.Dice.FirstDie()
	e.Rolled = append(e.Rolled, RolledPart{*part, roll.Total, &roll})
	faces := roll.Faces()
	for i, added := 0, 0; i < len(faces); i++ {
		e.paired = e.paired || slices.Index(faces, faces[i]) < i
		if faces[i] == sides && added < e.Strike.Bursts {
			burst := rules.DicePart{Name: "burst", Dice: dice.Pool(1, sides), Type: part.Type, Joined: true}
			rolled := g.rollPart(&burst, dice.Normal, src)
			e.Rolled, faces = append(e.Rolled, rolled), append(faces, rolled.Total)
			added++
		}
	}
}

// spread makes an attack at the first target, and at another each time that it leaps.
func (g *Game) spread(f *frame, v *rules.AttackVerb, named []*rules.Creature) {
	f = g.frames.hold(*f)
	f.named = nil
	var struck []rules.ID
	for target := named[0]; target != nil; {
		told := len(g.events)
		g.doVerb(f, v, g.just(target))
		struck = append(struck, target.ID)
		made := first(Find[*Attacked](g.events[told:]))
		if made == nil || !made.paired || len(struck) > v.Leaps.Number(&f.values) || g.Book.Misses(made.Outcome) {
			return
		}
		f.from = target
		target, f.mode, f.typed = g.leapFrom(f, target, named, struck), "", 0
	}
}

// leapFrom returns whom an attack leaps to, or nil: the next that was named or else, on a map, the nearest foe in view
// that no damage would wake or set free.
func (g *Game) leapFrom(f *frame, from *rules.Creature, named []*rules.Creature, struck []rules.ID) *rules.Creature {
	b := g.BoardOf(from)
	open := func(c *rules.Creature) bool {
		return !slices.Contains(struck, c.ID) && (b == nil || !b.has(c) || b.Beyond(from, c, rules.LeapFeet) == "")
	}
	if i := slices.IndexFunc(named, open); i >= 0 {
		return named[i]
	}
	if b == nil || f.user == nil {
		g.tell(&Reminded{On: On{f.user}, Name: f.name, Text: mayLeap})
		return nil
	}
	fragile := func(e rules.Effect) bool { return e.Ends&(rules.EndsOnDamage|rules.EndsOnMySideDamage) != 0 }
	var nearest *rules.Creature
	for c := range b.Creatures() {
		if c.HP == 0 || c.Hidden || Allied(f.user, c) || !open(c) || slices.ContainsFunc(c.Effects, fragile) {
			continue
		}
		if nearest == nil || b.Feet(from, c) < b.Feet(from, nearest) {
			nearest = c
		}
	}
	return g.Creature(IDOf(nearest))
}

const mayLeap = "Two dice match, so it may leap to a new target within 30 ft. " +
	"Cast it again at this level with free:true, or name the targets in order beforehand."

// splashed returns a target, the others that were named and, on a map, all who are near it.
func (g *Game) splashed(f *frame, target *rules.Creature, feet int) []*rules.Creature {
	all := append([]*rules.Creature{target}, without(f.reached, target)...)
	b := g.BoardOf(target)
	if b == nil {
		return all
	}
	for c := range b.Creatures() {
		near := !c.Out() && b.Feet(target, c) <= feet && b.InSight(b.Box(target), b.Box(c))
		if near && !slices.Contains(IDs(all...), c.ID) {
			all = append(all, g.need(c.ID))
		}
	}
	return all
}
