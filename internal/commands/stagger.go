package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func staggerCommands() Group {
	return Group{"stagger", "Stagger points: how steady you are on your feet", []Command{
		command("show", "Stagger points, and what they do to your defence", staggering(onAny(staggerShow)), who(anyone)).with(reads),
		command("recover", "Give up part of your turn to regain 5 points", staggering(onOwn(staggerRecover)),
			oneOf("forfeit", "What you give up", rules.Forfeits...).required(), who(controlled)),
		command("stand", "Get up from prone", staggering(onOwn(stand)), who(controlled)),
		command("damage", "Lose stagger points outright", staggering(onOwn(staggerDamage)),
			bonus("amount", "How many: a number or dice").required(), who(controlled)),
		command("reset", "Restore every point, stand up and clear momentum", staggering(onOwn(staggerReset)), who(controlled)),
		command("round", "Everyone's start-of-round recovery, if you keep the turns yourselves", staggering(staggerRound)).forGM(),
	}}
}

func moveCommand() Group {
	run := onOwn(func(c *call, creature *rules.Creature) (view.Reply, error) {
		return c.move(creature, c.number("feet"), c.flag("dash"))
	})
	return bare(command("move", "Say how far you move this turn, and gain momentum", staggering(run),
		integer("feet", "The turn's whole distance", 0, 2*rules.MaxSpeed).required(),
		flag("dash", "You dash, which doubles your speed"), who(controlled)))
}

func (c *call) needStagger() error {
	if !c.rules().Uses(rules.Stagger) {
		return refusal.Newf("The %s rules have no stagger or momentum. A GM can switch to %s with `/rules set`; to stand up, use `/condition remove name:prone`.",
			c.rules().Name(), names.Or(names.Strings(rules.Stagger.Users())))
	}
	return nil
}

// staggering refuses a command under the rulesets that have no stagger.
func staggering(run runner) runner {
	return func(c *call) (view.Reply, error) {
		if err := c.needStagger(); err != nil {
			return view.Reply{}, err
		}
		return run(c)
	}
}

func staggerShow(c *call, creature *rules.Creature) (view.Reply, error) {
	return c.view().Inside(creature).Stagger(creature), nil
}

func staggerRecover(c *call, creature *rules.Creature) (view.Reply, error) {
	return c.recover(creature, rules.Forfeit(c.text("forfeit")))
}

func (c *call) recover(creature *rules.Creature, f rules.Forfeit) (view.Reply, error) {
	points, err := creature.Recover(f)
	return c.withTurn(creature, c.view().About(creature).Recovered(creature, f, points)), err
}

func stand(c *call, creature *rules.Creature) (view.Reply, error) {
	err := c.rules().Stand(creature)
	return c.withTurn(creature, c.view().About(creature).Stood(creature)), err
}

func (c *call) move(creature *rules.Creature, feet int, dash bool) (view.Reply, error) {
	demanded, err := c.rules().Move(creature, feet, dash)
	return c.withTurn(creature, c.view().About(creature).Moved(creature, feet, dash, demanded)), err
}

func staggerDamage(c *call, creature *rules.Creature) (view.Reply, error) {
	rolled, err := c.rollAmount("/stagger recover")
	floored := creature.LoseStagger(rolled.Total())
	v := c.view().About(creature)
	return v.PrivateIf(!v.SeesDefenceOf(creature)).Staggered(creature, rolled, floored), err // Discord would show the amount typed
}

func staggerReset(c *call, creature *rules.Creature) (view.Reply, error) {
	creature.ResetStagger()
	return c.view().About(creature).StaggerReset(creature), nil
}

// staggerRound leaves alone those whose encounter has begun, or they would recover twice a round.
func staggerRound(c *call) (view.Reply, error) {
	all := c.tx.Creatures(c.listed(anyone))
	loose := slices.DeleteFunc(slices.Clone(all), func(creature *rules.Creature) bool {
		e := c.tx.Encounter(creature.Seat.Channel)
		return e != nil && e.Round > 0
	})
	return c.view().LooseRound(combat.LooseRound(c.rules(), loose), len(all)-len(loose)), nil
}
