package commands

import (
	"errors"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// react uses the reaction that a button offers, and puts the new result in the old one's place.
func react(c *call) (view.Reply, error) {
	user, err := c.tappedOwn(c.tap.Args[1])
	gone := errors.Is(err, combat.ErrGone)
	if err != nil && !gone {
		return view.Reply{}, err
	}
	e, err := c.tappedPlay()
	if err != nil {
		return view.Reply{}, err
	}
	was, err := c.recall(e)
	if err != nil {
		return view.Reply{}, err
	}
	if gone {
		user, err = c.tappedSummons(was)
		if err != nil {
			return view.Reply{}, err
		}
	}
	name, err := c.tappedOffer(e, was, user)
	if err != nil {
		return view.Reply{}, err
	}
	if err := c.needSameRound(e, name); err != nil {
		return view.Reply{}, err
	}
	openings := combat.Openings(was, user.ID, name)
	if c.tap.Action == view.Steady {
		openings = slices.DeleteFunc(openings, func(o *combat.Offered) bool { return !o.ForConcentration() })
	}
	if len(openings) == 0 {
		return view.Reply{}, combat.ErrNotDue
	}
	p, aftermath, err := c.amended(e, &combat.Amend{Change: combat.Best(openings).Amendment()})
	if err != nil {
		return view.Reply{}, err
	}
	v := c.view().PrivateIf(e.Secret)
	reply := v.WithChange(v.Play(p), user, name, was, p.Events)
	reply.Replaces = e.Play.Next == nil // a turn's mention must keep its buttons
	return v.WithAftermath(reply, aftermath), nil
}

// tappedOwn returns a creature that a button is for, if the caller controls it.
func (c *call) tappedOwn(id int64) (*rules.Creature, error) {
	creature, err := c.creature(rules.ID(id))
	if err != nil {
		return nil, err
	}
	return creature, c.needControl(creature)
}

// tappedSummons returns the caller's summoned creature that a button is for, which went as the play dropped it.
func (c *call) tappedSummons(events []combat.Event) (*rules.Creature, error) {
	for _, offer := range combat.OffersTo(events, rules.ID(c.tap.Args[1])) {
		if offer.Who.Summoned.By != 0 && offer.Who.HP == 0 && c.controls(offer.Who) {
			return offer.Who, nil
		}
	}
	return nil, combat.ErrGone
}

// tappedOffer returns the reaction that a button names, if the latest version of its play still offers that.
func (c *call) tappedOffer(latest *campaign.Entry, events []combat.Event, user *rules.Creature) (string, error) {
	posted, err := c.tappedEntry()
	if err != nil || posted.Play == nil {
		return "", errStale
	}
	tapped := func(name string) bool { return int64(view.KeyOf(name)) == c.tap.Args[2] }
	all := latest.Play.Amendments
	for _, a := range all[min(len(posted.Play.Amendments), len(all)):] {
		if a.Who == user.ID && tapped(a.With) {
			return "", refusal.Newf("%s has used %s there already. To take it back, use `/undo`.", user.Name, a.With)
		}
	}
	for _, offer := range combat.OffersTo(events, user.ID) {
		if tapped(offer.Name) {
			return offer.Name, nil
		}
	}
	return "", refusal.Newf("Things have changed, and that is no longer open to %s there. "+
		"Amend, under the result, has what is.", user.Name)
}

// needSameRound refuses a reaction's button once a round has passed. /amend is less strict, as it is typed on purpose.
func (c *call) needSameRound(e *campaign.Entry, name string) error {
	span, err := c.tx.UpTo(e)
	if err != nil {
		return err
	}
	then := span.History[span.At].Before.Encounter(e.Channel)
	if then != nil && then.Round > 0 && c.tx.Encounter(e.Channel).RoundSince(then) {
		return refusal.Newf("The fight has moved on, so it is too late for %s there. "+
			"`/amend` reaches the latest roll.", name)
	}
	return nil
}

// usePrompted opens the panel on something that a result has prompted a creature to use.
func usePrompted(c *call) (view.Reply, error) {
	user, err := c.tappedOwn(c.tap.Args[0])
	if err != nil {
		return view.Reply{}, err
	}
	f, fighting := c.fight(c.Channel)
	if !fighting {
		return view.Reply{}, errFightOver
	}
	g := c.game()
	between := g.OutOfTurn(g.Creature(user.ID))
	options := slices.Concat(between, g.Options(g.Creature(user.ID))) // a Multiattack prompts in its own turn
	i := slices.IndexFunc(options, func(o combat.Option) bool { return int64(view.KeyOf(o.Name())) == c.tap.Args[1] })
	if i < 0 {
		return view.Reply{}, refusal.Newf("%s cannot use that now. To use it anyway, type `/use` with `free:true`.",
			user.Name)
	}
	picks := view.Picks{OutOfTurn: i < len(between), Option: view.OptionKey(&options[i])}
	reply, err := c.openPanel(f, view.Draft{Who: user.ID, Picks: picks})
	reply.Replaces = false
	return reply, err
}
