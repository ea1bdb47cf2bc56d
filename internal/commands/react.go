package commands

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// react uses the reaction that a button offers, and puts the new result in the old one's place.
func react(c *call) (view.Reply, error) {
	user, err := c.tappedOwn(c.tap.Args[1])
	if err != nil {
		return view.Reply{}, err
	}
	posted, name, err := c.tappedOffer(user)
	if err != nil {
		return view.Reply{}, err
	}
	e, err := c.tappedPlay()
	if err != nil {
		return view.Reply{}, err
	}
	if slices.ContainsFunc(e.Play.Amendments[min(len(posted.Play.Amendments), len(e.Play.Amendments)):], func(a combat.Amendment) bool {
		return a.With == name && a.Who == user.ID
	}) {
		return view.Reply{}, refusal.Newf("%s has used %s there already. To take it back, use `/undo`.", user.Name, name)
	}
	was, err := c.recall(e)
	if err != nil {
		return view.Reply{}, err
	}
	openings := combat.Openings(was, user.ID, name)
	if err := c.needOpening(e, user, name, openings); err != nil {
		return view.Reply{}, err
	}
	p, err := c.amended(e, &combat.Amend{Change: combat.Best(openings).Amendment()})
	if err != nil {
		return view.Reply{}, err
	}
	v := c.view().PrivateIf(e.Secret)
	reply := v.WithChange(v.Play(p), user, name, was, p.Events)
	reply.Replaces = e.Play.Next == nil // a turn's mention must keep its buttons
	return reply, nil
}

// tappedOwn returns a creature that a button is for, if the caller controls it.
func (c *call) tappedOwn(id int64) (*rules.Creature, error) {
	creature, err := c.creature(rules.ID(id))
	if err != nil {
		return nil, err
	}
	return creature, c.needControl(creature)
}

// tappedOffer returns the version of a play that a button was posted under, and the reaction that it named there.
func (c *call) tappedOffer(user *rules.Creature) (posted *campaign.Entry, name string, err error) {
	if posted, err = c.tappedEntry(); err != nil || posted.Play == nil {
		return nil, "", errStale
	}
	events, err := c.recall(posted)
	if err != nil {
		return nil, "", err
	}
	offers, which := view.Reactions(events, user.ID), c.tap.Args[2]
	if which < 0 || which >= int64(len(offers)) {
		return nil, "", errStale
	}
	return posted, offers[which].Name, nil
}

// needOpening refuses a reaction's button whose moment has passed. /amend is less strict, since it is typed on purpose.
func (c *call) needOpening(e *campaign.Entry, user *rules.Creature, name string, openings []*combat.Offered) error {
	past, err := c.past(e)
	if err != nil {
		return err
	}
	_, table := past()
	switch then := table.Encounter(e.Channel); {
	case len(openings) == 0:
		return refusal.Newf("That result has changed, and %s can no longer help %s there.", name, user.Name)
	case then != nil && then.Round > 0 && c.tx.Encounter(e.Channel).RoundSince(then):
		return refusal.Newf("The fight has moved on, so it is too late for %s there. `/amend` reaches the latest roll.", name)
	case openings[0].TakesReaction() && c.game().Habit(user).Reacted:
		return refusal.Newf("%s's reaction is spent until their next turn. To use %s anyway, name it in `/amend with:`.", user.Name, name)
	}
	return nil
}

// usePrompted opens the panel on something that a result has prompted a creature to use.
func usePrompted(c *call) (view.Reply, error) {
	user, err := c.tappedOwn(c.tap.Args[0])
	if err != nil {
		return view.Reply{}, err
	}
	f, fighting := c.tx.Fight(c.Channel)
	if !fighting {
		return view.Reply{}, errFightOver
	}
	options := c.game().OutOfTurn(c.game().Creature(user.ID))
	i := slices.IndexFunc(options, func(o combat.Option) bool { return int64(view.KeyOf(o.Name())) == c.tap.Args[1] })
	if i < 0 {
		return view.Reply{}, refusal.Newf("%s cannot use that now. To use it anyway, type `/use` with `free:true`.", user.Name)
	}
	reply, err := c.openPanel(f, view.Draft{Who: user.ID, Picks: view.Picks{OutOfTurn: true, Option: view.OptionKey(&options[i])}})
	reply.Replaces = false
	return reply, err
}

// concentrate rolls the checks that one entry's damage called for, once. They become part of that
// entry's play, so that an amendment judges the same dice again.
func concentrate(c *call) (view.Reply, error) {
	creature, err := c.tappedOwn(c.tap.Args[1])
	if err != nil {
		return view.Reply{}, err
	}
	e, err := c.tappedPlay()
	if err != nil {
		return view.Reply{}, err
	}
	if e.Undone {
		return view.Reply{}, combat.ErrNotDue
	}
	events, err := c.replay(e, &combat.Amend{Concentrate: creature.ID})
	if err != nil {
		return view.Reply{}, err
	}
	reply := c.view().PrivateIf(e.Secret).About(creature).Concentrated(creature, events)
	reply.Summary = names.Clip(e.Summary+" · "+reply.Summary, view.MaxSummary)
	return reply, nil
}
