package commands

import (
	"sync"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// gameAsKnown returns the game at this channel's fight as the caller knows it, so that no distance, path or shaded
// square on a panel tells of a secret effect, an unseen foe or a door that has changed out of sight.
func (c *call) gameAsKnown() *combat.Game {
	g, fight := c.game(), c.tx.Encounter(c.Channel)
	g.Blind = !c.gm
	if c.gm || fight == nil {
		return g
	}
	known := knownTable{Table: c.tx, creatures: map[rules.ID]*rules.Creature{}, fight: fight}
	b := g.Board(c.Channel)
	if b != nil && len(fight.Field.Recalled) > 0 {
		known.fight = new(*fight)
		known.fight.Field.Doors = b.AsRecalled().Changed
	}
	for _, place := range fight.Order {
		creature := c.tx.Creature(place.ID)
		seen := c.reader().Seen(creature)
		if seen != creature && (seen.IsMonster() || !c.controls(creature)) {
			known.creatures[seen.ID] = seen
		}
	}
	g.Table = known
	if b == nil {
		return g
	}
	g.Unseen = sync.OnceValue(func() (unseen []rules.ID) {
		for creature := range b.Creatures() {
			if !b.Shows(creature) {
				unseen = append(unseen, creature.ID)
			}
		}
		return unseen
	})
	return g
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
