package console

import (
	"context"
	"fmt"

	"gambeson/internal/view"
)

var demoTable = []string{
	"/setup class:paladin level:5",
	"/setup class:rogue owner:ana",
	"/setup class:wizard owner:bo",
	"/setup class:cleric owner:cy",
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
	fmt.Fprint(c.Out, boxed(view.Reply{Content: "**Gambeson** · a throwaway table under the house rules. " +
		"You are the GM.\n" +
		"The party, at level 5: Brienne the paladin (yours), Mira the rogue (`:as ana`),\n" +
		"Odo the wizard (`:as bo`) and Ansel the cleric (`:as cy`).\n" +
		"Against them: an Ogre, a Troll, Goblin 1 and Goblin 2.\n\n" +
		"Try `/attack attacker:Ogre target:Brienne`, then `:press Working`.\n" +
		"Or `/cast spell:Fireball who:Odo targets:Goblin, Troll`, or `/armour compare against:Troll`.\n" +
		"For a whole fight against the bot: `/setup`, `:press Meet some goblins`, `:press Begin`.\n" +
		"Then `:press My turn` plays a creature yourself, and `:press Play its turn` leaves it to the bot.\n" +
		"`/help` lists the commands, and `:help` the console's own. Ctrl-D leaves."}, c.Colour))
}
