package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func staggerCommands() Group {
	return Group{"stagger", "Stagger points: how steady you are on your feet", []Command{
		command("show", "Stagger points, and what they do to your defence", staggering(onAny(staggerShow)),
			who(anyone)).with(reads),
		command("recover", "Give up part of your turn to regain points", staggering(onOwn(staggerRecover)),
			oneOf("forfeit", "What you give up", rules.Forfeits...).required(), who(controlled)),
		command("stand", "Get up from prone", staggering(onOwn(stand)), who(controlled)),
		command("damage", "Lose stagger points outright", staggering(onOwn(staggerDamage)),
			bonus("amount", "How many: a number or dice").required(), who(controlled)),
		command("reset", "Restore every point, stand up and clear momentum", staggering(onOwn(staggerReset)),
			who(controlled)),
		command("round", "Everyone's start-of-round recovery, if you keep the turns yourselves",
			staggering(staggerRound)).forGM(),
	}}
}

// staggering refuses a command under the rulesets that have no stagger.
func staggering(run runner) runner {
	return func(c *call) (view.Reply, error) {
		if err := combat.NeedStagger(c.book()); err != nil {
			return view.Reply{}, err
		}
		return run(c)
	}
}

func staggerShow(c *call, creature *rules.Creature) (view.Reply, error) {
	return c.view().Inside(creature).Stagger(creature), nil
}

// footwork plays something that a creature does about its stagger or its movement.
func (c *call) footwork(creature *rules.Creature, a combat.Action) (view.Reply, error) {
	events, err := c.do(a)
	if err != nil {
		return view.Reply{}, err
	}
	v := c.view().About(creature)
	return v.WithTurn(v.Footwork(creature, events), c.turnOf(creature)), nil
}

func staggerRecover(c *call, creature *rules.Creature) (view.Reply, error) {
	return c.footwork(creature, &combat.Recover{Who: creature.ID, Forfeit: rules.Forfeit(c.text("forfeit"))})
}

func stand(c *call, creature *rules.Creature) (view.Reply, error) {
	return c.footwork(creature, &combat.Stand{Who: creature.ID})
}

func staggerDamage(c *call, creature *rules.Creature) (view.Reply, error) {
	events, err := c.do(&combat.LoseStagger{Who: creature.ID, Amount: c.bonus("amount")})
	v := c.view().About(creature)
	// Discord would show the amount typed.
	return v.PrivateIf(!v.SeesDefenceOf(creature)).Footwork(creature, events), err
}

func staggerReset(c *call, creature *rules.Creature) (view.Reply, error) {
	events, err := c.do(&combat.ResetStagger{Who: creature.ID})
	return c.view().About(creature).Footwork(creature, events), err
}

func staggerRound(c *call) (view.Reply, error) {
	all := c.tx.Creatures(c.listed(anyone))
	tracked := slices.ContainsFunc(all, c.game().InFight)
	p, err := c.record(&combat.UntrackedRound{Who: combat.IDs(all...)})
	return c.view().UntrackedRound(p, tracked), err
}
