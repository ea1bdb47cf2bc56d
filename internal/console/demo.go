package console

import (
	"context"
	"fmt"

	"gambeson/internal/view"
)

var demoTable = []string{
	"/character create name:Brienne level:5 hp:44 str:16 dex:14 con:14 athletics:proficient saves:str, con " +
		"armour:hauberk shield:wood weapon:longsword",
	"/character create name:Mira owner:ana level:5 hp:33 dex:18 con:12 acrobatics:expert saves:dex, int sneak:3d6 " +
		"armour:studded-leather weapon:rapier",
	"/weapon add who:Mira name:shortbow",
	"/character create name:Odo owner:bo level:5 hp:27 str:8 dex:14 con:12 int:18 saves:int, wis armour:mage-armour",
	"/spell add who:Odo name:Fire Bolt damage:2d10 fire",
	"/spell add who:Odo name:Fireball damage:8d6 fire save:dex half:true",
	"/monster spawn name:Ogre",
	"/monster spawn name:Goblin count:2",
	"/monster spawn name:Troll",
}

// SeatDemo fills a new table with a small party and some monsters. It rolls no dice, and uses a
// channel of its own so that /undo leaves the table alone.
func (c *Console) SeatDemo(ctx context.Context) error {
	setup := Console{Bot: c.Bot, Guild: c.Guild, channel: "setup"}
	for _, line := range demoTable {
		if reply, _ := setup.Answer(ctx, line); reply.Refused {
			return fmt.Errorf("seating the table: %s: %s", line, Text(reply))
		}
	}
	return nil
}

// Greet tells a newcomer who is at the demo table, and what to try.
func (c *Console) Greet() {
	fmt.Fprint(c.Out, boxed(view.Reply{Content: "**Gambeson** · a throwaway table under the house rules. You are the GM.\n" +
		"The party: Brienne (yours), Mira (`:as ana`) and Odo (`:as bo`).\n" +
		"Against them: an Ogre, a Troll, Goblin 1 and Goblin 2.\n\n" +
		"Try `/attack attacker:Ogre target:Brienne`, then `/armour compare against:Troll`.\n" +
		"`/help` lists the commands, and `:help` the console's own. Ctrl-D leaves."}, c.Colour))
}
