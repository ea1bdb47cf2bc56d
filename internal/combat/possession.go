package combat

import (
	"cmp"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has one creature taking over another's body. The possessor takes the host's shape, hit points and place.
// The host stands in for the soul that was put out, where the possessor's own body lies.

// possessing names the shape that a possessor is in. The source of that effect is the host, and its Spell the entry.
const possessing = "Possessing"

func isPossessing(e *rules.Effect) bool { return e.Shape && e.Name == possessing }

func (g *Game) possess(f *frame, v *rules.EffectVerb, host *rules.Creature, e rules.Effect) {
	soul := f.user
	if soul == nil || soul == host || host.HP == 0 {
		return
	}
	if soul.TrueForm != nil {
		halt(refusal.Newf("%s is in another body already, and must leave that first.", soul.Name))
	}
	soul.Inhabit(host, v.Possess)
	g.Book.Ready(soul)
	g.tell(&Shaped{On{soul}, host.Name})
	g.place(soul, rules.Effect{
		Name: possessing, Feature: true, Shape: true, Source: host.ID, Spell: f.name, Scale: f.values.Scale,
	})
	g.afflict(host, soul, e, f.facts)
	g.changePlaces(soul, host)
}

func (g *Game) changePlaces(one, other *rules.Creature) {
	if b := g.BoardOf(one); b != nil && b.has(other) {
		one.Seat.At, other.Seat.At = other.Seat.At, one.Seat.At
		one.Prone, other.Prone = other.Prone, one.Prone
		b.explore(one)
	}
}

// leaveHost gives a body back, as the shape that possessed it ends. A shape that is broken has been killed.
func (g *Game) leaveHost(soul *rules.Creature, e *rules.Effect, why Cause) {
	host, hp, known := g.Creature(e.Source), soul.HP, g.Known(soul, e.Spell, false, true)
	soul.Revert()
	g.Book.Ready(soul)
	if host == nil || known == nil {
		return
	}
	b := g.BoardOf(soul)
	far := b != nil && b.has(host) && known.Range > 0 && b.Feet(soul, host) > int(known.Range)
	if far && why != Broken && againMarker(soul, e.Spell) != nil {
		halt(refusal.Newf("%s is more than %d ft from where it left its body. Move nearer first.", soul.Name,
			int(known.Range)))
	}
	g.changePlaces(soul, host)
	g.end(host, Removed, func(own *rules.Effect) bool { return own.Name == e.Spell && own.Source == soul.ID })
	dies := far
	if why == Broken && !far {
		f, told := g.frameOf(soul, known, e.Scale), len(g.events)
		g.follow(&f, []rules.Step{{Verb: &rules.SaveVerb{Save: rules.CHA}}}, soul)
		dies = !cmp.Or(first(Find[*Saved](g.events[told:])), &Saved{Passed: true}).Passed
	}
	if why == Broken || far {
		g.kill(host, nil)
	} else {
		g.setHP(host, min(hp, host.Maximum()))
	}
	if dies {
		g.end(soul, Broken, named(e.Spell))
		g.kill(soul, nil)
	}
}
