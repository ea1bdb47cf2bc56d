package combat

import "gambeson/internal/rules"

// outline is what a walk over all of a feature's steps finds. Features never change, so a game keeps it.
type outline struct {
	summons                                  bool
	shapes, hurts, leavesEffect, takesAmount bool
	// parts has the names of those of its effects that have been left so far.
	parts map[*rules.EffectVerb]string
}

// maxOutlines bounds what a game keeps, since a use with a choice may be of a fresh copy of its feature.
const maxOutlines = 1000

func (g *Game) outline(f *rules.Feature) *outline {
	if known := g.outlines[f]; known != nil {
		return known
	}
	if g.outlines == nil || len(g.outlines) >= maxOutlines {
		g.outlines = map[*rules.Feature]*outline{}
	}
	o := &outline{
		shapes: f.Shapes(), hurts: f.Hurts(),
		// An item's may be a spell that it confers.
		leavesEffect: f.FirstEffect() != nil || f.Summons() || f.Item != nil,

		takesAmount: f.TakesAmount(), summons: f.Summons(),
		parts: map[*rules.EffectVerb]string{},
	}
	g.outlines[f] = o
	return o
}

func (g *Game) partOf(f *rules.Feature, v *rules.EffectVerb) string {
	parts := g.outline(f).parts
	name, known := parts[v]
	if !known {
		name = f.PartOf(v)
		parts[v] = name
	}
	return name
}
