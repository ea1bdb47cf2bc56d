package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// This file has the zones of a table with no map, which knows only who was named as one was made.

// awaits has a new zone that acts only in its targets' turns wait for those, and reports whether it does. Its marker
// lists them. A forecast keeps no such list.
func (g *Game) awaits(f *frame, feature *rules.Feature, targets []*rules.Creature) bool {
	const inTheirTurns = rules.OnItsTurnStart | rules.OnItsTurnEnd
	marker := againMarker(f.user, feature.Name)
	if marker == nil || len(targets) == 0 || f.user.Seat.At != nil || g.Decide != nil || !g.InFight(f.user) {
		return false
	}
	if z := feature.Zone; !z.Waits() || z.When&inTheirTurns == 0 || z.Armed > 0 ||
		!rules.HarmsWith(feature.Do, f.values.Choice) {
		return false
	}
	marker.On = IDs(targets...)
	text := "It acts on those named as each one's turn ends."
	if feature.Zone.When&rules.OnItsTurnStart != 0 {
		text = "It acts on those named as each one's turn starts."
	}
	g.tell(&Reminded{On: On{f.user}, Name: feature.Name, Text: text})
	return true
}

// awaitedAt has the zones that wait for this moment of a creature's turn act on it.
func (g *Game) awaitedAt(c *rules.Creature, now rules.ZoneMoments) {
	waits := func(e rules.Effect) bool { return e.Again && slices.Contains(e.On, c.ID) }
	for _, place := range g.fightOf(c).Order {
		i := slices.IndexFunc(g.Table.Creature(place.ID).Effects, waits)
		if i < 0 {
			continue
		}
		owner := g.need(place.ID)
		marker := &owner.Effects[i]
		if known := g.Known(owner, marker.Name, false, true); known != nil && known.Zone != nil &&
			known.Zone.When&now != 0 {
			marker.On = without(marker.On, c.ID)
			f := g.zoneFrame(owner, known, marker)
			g.doForZone(&f, known, marker.Secret, known.AgainSteps(), g.just(c))
		}
	}
}
