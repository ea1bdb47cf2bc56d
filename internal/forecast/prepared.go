package forecast

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// KeepsTo reports whether the question leaves a fight on the map that it has.
func (q *Question) KeepsTo(name string) bool {
	return !q.Mapless() && (q.Map == nil || q.MapName == name)
}

// SetOut has the monsters, which must be the question's own, begin at their places on its map. Any place may be nil.
// The party has none there, wherever else it stands.
func (q *Question) SetOut(places []*grid.Position) {
	q.Placed = &combat.Field{Name: q.MapName}
	for i, m := range q.Monsters {
		m.Seat.At = places[i]
	}
	q.Unplace(func(*rules.Creature) bool { return true })
}

// Unplace takes no notice of where some of the party stand, since that is on another map.
func (q *Question) Unplace(elsewhere func(*rules.Creature) bool) {
	q.Party = slices.Clone(q.Party)
	for i, c := range q.Party {
		if c.Seat.At != nil && elsewhere(c) {
			q.Party[i] = c.Clone()
			q.Party[i].Seat.Footing = rules.Footing{}
		}
	}
}

// CheckGround refuses assumptions that were given together, and cannot both hold. mapGiven says that one was named.
func (a Assumptions) CheckGround(mapGiven bool) error {
	switch {
	case a.Area > 0 && mapGiven:
		return refusal.Newf("On a map an area catches whoever stands in it. Leave `area` out, or use `map:none`.")
	case a.Distance > 0 && a.Mapless():
		return refusal.Newf("With no map everyone reaches everyone. Leave out `distance`, or `map:none` and `area`.")
	}
	return nil
}
