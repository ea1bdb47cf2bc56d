package commands

import (
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/view"
)

func rollCommand() Group {
	return bare(command("roll", "Roll dice", roll, damage("dice", "Such as 2d6+3 or 4d6kh3").required(), flag("secret", "Show the result only to you")))
}

func roll(c *call) (view.Reply, error) {
	rolled := combat.RollDamage(c.damage("dice"), false, c.Dice)
	c.entry.Events = []campaign.Event{{Kind: campaign.RollEvent, With: c.damage("dice").String(), Total: rolled.Total()}}
	return c.view().PrivateIf(c.flag("secret")).Rolled(rolled, c.damage("dice").String()), nil
}
