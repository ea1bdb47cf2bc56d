package combat

import (
	"maps"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// What happens out of the party's sight leaves no mark on the map that players are shown.

// Shows reports whether players are shown where a creature on the board stands.
func (b *Board) Shows(c *rules.Creature) bool {
	if c.Side() != rules.Party && c.Has(rules.Hiding) {
		return !c.Hidden && b.located(c)
	}
	return !c.Hidden && (b.PartySees(c) || b.sensed(c))
}

// leaveTrail keeps a move's path for the map, unless it ends unseen: it would wipe out the one that players have.
func (b *Board) leaveTrail(c *rules.Creature, path []grid.Position) {
	if b.Shows(c) || b.noticed(c) {
		b.Fight.Field.Trail, b.Fight.Field.Mover = path, c.ID
	}
}

// AsRecalled returns the ground with each door as the party last saw it.
func (b *Board) AsRecalled() grid.Ground {
	ground := b.Ground
	ground.Changed = map[int]grid.DoorState{}
	maps.Copy(ground.Changed, b.Changed)
	maps.Copy(ground.Changed, b.Fight.Field.Recalled)
	return ground
}

// recall notes how a door that is about to change was last seen.
func (b *Board) recall(door int) {
	recalled := map[int]grid.DoorState{door: b.Door(door)}
	maps.Copy(recalled, b.Fight.Field.Recalled)
	b.Fight.Field.Recalled = recalled
}

// lookAtDoors brings the party up to date on each door that touches a square in one's sight.
func (b *Board) lookAtDoors(lookout *grid.Lookout) {
	var recalled map[int]grid.DoorState
	for door, state := range b.Fight.Field.Recalled {
		if door < 0 || door >= len(b.Doors) || b.seesDoor(lookout, b.Doors[door].Span) {
			continue
		}
		if recalled == nil {
			recalled = map[int]grid.DoorState{}
		}
		recalled[door] = state
	}
	b.Fight.Field.Recalled = recalled
}

func (b *Board) seesDoor(lookout *grid.Lookout, span grid.Segment) bool {
	first := grid.Square{X: (min(span[0], span[2]) - 1) / grid.Unit, Y: (min(span[1], span[3]) - 1) / grid.Unit}
	last := grid.Square{X: max(span[0], span[2]) / grid.Unit, Y: max(span[1], span[3]) / grid.Unit}
	for s := range grid.Between(first, last) {
		if b.At(s) != grid.Wall && lookout.Sees(grid.BoxAt(s)) {
			return true
		}
	}
	return false
}
