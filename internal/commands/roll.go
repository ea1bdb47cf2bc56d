package commands

import (
	"gambeson/internal/campaign"
	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

func rollCommand() Group {
	notation := Option{Name: "dice", About: "Such as 2d6+3, 4d6kh3, 1d20+5 stealth or 1d20+5 >= 15",
		Max: dice.MaxLength}
	return bare(command("roll", "Roll dice", roll, notation.required(), flag("secret", "Show the result only to you")))
}

func roll(c *call) (_ view.Reply, err error) {
	defer dice.Halt(&err)
	query, err := dice.ParseQuery(c.text("dice"))
	if err != nil {
		return view.Reply{}, refusal.Newf("`dice`: %s", err)
	}
	answer := query.Roll(&dice.Budget{Source: c.Dice})
	c.entry.Events = []campaign.Event{{Kind: campaign.RollEvent, With: query.String(), Total: answer.Total()}}
	return c.view().PrivateIf(c.flag("secret")).Rolled(answer), nil
}
