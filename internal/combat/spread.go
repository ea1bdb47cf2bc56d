package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// This file has the spell attacks that burst, leap or splash.

// rollWatched rolls the dice of an attack that depends on their faces.
func (g *Game) rollWatched(e *Attacked, part *rules.Part, style dice.Critical, src dice.Source) {
	roll, sides := part.Expr().Roll(src, style), part.Dice.FirstDie()
	e.Rolled = append(e.Rolled, RolledPart{*part, roll.Total, &roll})
	faces := roll.Faces()
	for i, added := 0, 0; i < len(faces); i++ {
		e.paired = e.paired || slices.Index(faces, faces[i]) < i
		if faces[i] == sides && added < e.Strike.Bursts {
			burst := rules.Part{Name: "burst", Dice: dice.Pool(1, sides), Type: part.Type, Joined: true}
			rolled := g.rollPart(&burst, dice.Normal, src)
			e.Rolled, faces = append(e.Rolled, rolled), append(faces, rolled.Total)
			added++
		}
	}
}

// spread makes an attack at the first target, and at the next each time that it leaps.
func (g *Game) spread(f *frame, v *rules.AttackVerb, targets []*rules.Creature) {
	f = g.frames.hold(*f)
	f.named = nil
	for i, target := range targets {
		told := len(g.events)
		g.doVerb(f, v, g.just(target))
		made := first(Find[*Attacked](g.events[told:]))
		if made == nil || !made.paired || i >= v.Leaps.Number(&f.values) || g.Book.Misses(made.Outcome) {
			return
		}
		if i+1 == len(targets) || slices.Contains(targets[:i+1], targets[i+1]) || !g.mayLeap(target, targets[i+1]) {
			g.tell(&Reminded{On: On{f.user}, Name: f.name, Text: mayLeap})
			return
		}
		f.mode, f.typed = "", 0
	}
}

const mayLeap = "Two dice match, so it may leap to a new target within 30 ft. " +
	"Cast it again at this level with free:true, or name the targets in order beforehand."

func (g *Game) mayLeap(from, to *rules.Creature) bool {
	b := g.BoardOf(from)
	return b == nil || !b.has(to) || b.Feet(from, to) <= rules.LeapFeet
}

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
