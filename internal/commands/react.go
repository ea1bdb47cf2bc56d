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
	posted, err := c.tappedEntry()
	if err != nil || posted.Play == nil {
		return view.Reply{}, errStale
	}
	user, err := c.creature(rules.ID(c.tap.Args[1]))
	if err == nil {
		err = c.needControl(user)
	}
	if err != nil {
		return view.Reply{}, err
	}
	events, err := c.recall(posted)
	if err != nil {
		return view.Reply{}, err
	}
	offers, which := view.Reactions(events, user.ID), c.tap.Args[2]
	e, err := c.tappedPlay()
	if err != nil || which < 0 || which >= int64(len(offers)) {
		return view.Reply{}, errStale
	}
	name := offers[which].Name
	if slices.ContainsFunc(e.Play.Amendments[min(len(posted.Play.Amendments), len(e.Play.Amendments)):], func(a combat.Amendment) bool {
		return a.With == name && a.Who == user.ID
	}) {
		return view.Reply{}, refusal.Newf("%s has used %s there already. To take it back, use `/undo`.", user.Name, name)
	}
	reply, err := c.showAmended(e, &combat.Amend{Change: combat.Amendment{With: name, Who: user.ID}})
	reply.Replaces = e.Play.Next == nil
	return reply, err
}

// concentrate rolls the checks that one entry's damage called for, once. They become part of that
// entry's play, so that an amendment judges the same dice again.
func concentrate(c *call) (view.Reply, error) {
	creature, err := c.creature(rules.ID(c.tap.Args[1]))
	if err == nil {
		err = c.needControl(creature)
	}
	if err != nil {
		return view.Reply{}, err
	}
	if e, err := c.tappedEntry(); err == nil && e.Play == nil {
		return c.concentrateAsReleased(e, creature)
	}
	e, err := c.tappedPlay()
	if err != nil {
		return view.Reply{}, err
	}
	if e.Undone || c.answered(e.Number, creature.ID) {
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

// concentrateAsReleased answers a button that the first release put under a save or plain damage, of which it kept no dice.
func (c *call) concentrateAsReleased(e *campaign.Entry, creature *rules.Creature) (view.Reply, error) {
	check := &combat.Concentrate{Who: creature.ID}
	for _, event := range e.Events {
		if event.Target.ID == creature.ID && event.ConcentrationDC > 0 && e.Counts() && !c.answered(e.Number, creature.ID) {
			check.DCs = append(check.DCs, event.ConcentrationDC)
		}
	}
	events, err := c.do(check)
	if err != nil {
		return view.Reply{}, err
	}
	c.entry.Events[0].Answers = e.Number
	return c.view().PrivateIf(e.Secret).About(creature).Concentrated(creature, events), nil
}

// answered reports whether a creature has made, as an entry of their own, the Concentration checks that an entry called for.
func (c *call) answered(number int64, id rules.ID) bool {
	since := c.tx.Log(campaign.Audience{GM: true}, int(min(c.tx.NextNumber()-number, campaign.UndoDepth)))
	return slices.ContainsFunc(since, func(e campaign.Entry) bool {
		return e.Counts() && len(e.Events) > 0 && e.Events[0].Answers == number && e.Events[0].Target.ID == id
	})
}
