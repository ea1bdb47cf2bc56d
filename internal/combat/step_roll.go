package combat

import (
	"slices"

	"gambeson/internal/rules"
)

func (g *Game) rollStep(f *frame, v *rules.RollVerb, c *rules.Creature) {
	f = g.frames.hold(*f)
	f.firstSave = &Saved{}
	for range min(max(1, v.Times.Number(&f.values)), rules.MaxTargets) {
		rolled := g.rollAmount(f, v.Roll, g.dice(forOthers, c.ID))
		g.tell(&TableRolled{On: On{c}, Name: f.name, Rolled: rolled})
		g.follow(f, v.Row(rolled.Total()), c)
	}
}

// poolStep passes over those who are down, or immune to all that it would bring.
func (g *Game) poolStep(f *frame, v *rules.PoolVerb, targets []*rules.Creature) {
	rolled := g.rollAmount(f, v.Pool, g.dice(forDamage, 0))
	g.tell(&Pooled{On{f.user}, f.name, rolled})
	left, brings := rolled.Total(), v.Threatens(f.values.Choice)
	for _, c := range slices.SortedStableFunc(slices.Values(targets),
		func(a, b *rules.Creature) int { return a.HP - b.HP }) {
		switch {
		case c.HP == 0 || c.Has(rules.Unconscious):
		case brings != "" && brings.Without(g.Book.Immunities(c, f.occasion(f.source))) == "":
			g.tell(&Unaffected{On: On{c}, What: f.name})
		case c.HP <= left:
			left -= c.HP
			g.follow(g.nested(f), v.Fail, c)
		default:
			g.tell(&Unaffected{On{c}, f.name, "too many hit points"})
			g.follow(g.nested(f), v.Pass, c)
		}
	}
}
