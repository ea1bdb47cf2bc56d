package commands

import (
	"gambeson/internal/combat"
	"gambeson/internal/grid"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
)

// reachAsKnown returns where a creature could go if the board were as its player knows it. The squares that it can
// truly reach are returned as they are if nothing is kept from that player; otherwise their gaps would be a map of
// secret areas and unseen foes.
func (c *call) reachAsKnown(who rules.ID, truly []grid.Square) []grid.Square {
	if c.gm || truly == nil {
		return truly
	}
	g := c.game()
	b := g.Board(c.Channel)
	known := knownTable{Table: g.Table, creatures: map[rules.ID]*rules.Creature{}, fight: new(*b.Fight)}
	known.fight.Field.Doors = b.AsRecalled().Changed
	for creature := range b.Creatures() {
		seen := c.reader().Seen(creature)
		if seen.ID != who && !b.Shows(seen) {
			seen = seen.Clone()
			seen.Seat.At = nil
		}
		if seen != creature {
			known.creatures[seen.ID] = seen
		}
	}
	if len(known.creatures)+len(b.Fight.Field.Recalled) == 0 {
		return truly
	}
	g.Table = known
	return tactics.For(g, g.Creature(who)).InReach()
}

// withoutMonstersSecrets returns the table with the fight's monsters as the caller sees them, so that no distance or
// path on a panel tells of a secret effect.
func (c *call) withoutMonstersSecrets() combat.Table {
	fight := c.tx.Encounter(c.Channel)
	if fight == nil {
		return c.tx
	}
	known := knownTable{Table: c.tx, creatures: map[rules.ID]*rules.Creature{}, fight: fight}
	for _, place := range fight.Order {
		creature := c.tx.Creature(place.ID)
		if seen := c.reader().Seen(creature); seen != creature && seen.IsMonster() {
			known.creatures[seen.ID] = seen
		}
	}
	return known
}

// knownTable is a table with other records in the place of its encounter and some of its creatures.
type knownTable struct {
	combat.Table
	fight     *combat.Encounter
	creatures map[rules.ID]*rules.Creature
}

func (t knownTable) Encounter(channel rules.ChannelID) *combat.Encounter {
	if channel == t.fight.Channel {
		return t.fight
	}
	return t.Table.Encounter(channel)
}

func (t knownTable) Creature(id rules.ID) *rules.Creature {
	if c := t.creatures[id]; c != nil {
		return c
	}
	return t.Table.Creature(id)
}
