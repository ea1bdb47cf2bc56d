package commands

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// game returns the game at this transaction's table.
func (c *call) game() *combat.Game { return &combat.Game{Book: c.book(), Table: c.tx, Dice: c.Dice} }

// do plays an action, and puts it in the log with its dice, so that it can be played again. An entry holds one action:
// for several, use combat.Each.
func (c *call) do(a combat.Action) ([]combat.Event, error) {
	p, err := c.record(a)
	return p.Events, err
}

// record is do for an action that may be amended.
func (c *call) record(a combat.Action, targets ...*rules.Creature) (view.Played, error) {
	play := combat.Record(a)
	play.Bystanders = c.bystanders(targets)
	if c.secret {
		play.Secret = c.User
	}
	return c.perform(play)
}

func (c *call) perform(play *combat.Play) (view.Played, error) {
	events, err := c.game().Do(play)
	for _, joined := range combat.Find[*combat.Joined](events) {
		if !joined.Who.Hidden {
			c.tx.Reveal(joined.Who)
		}
		*c.tx.Aim(joined.Who.ID) = campaign.Aim{}
	}
	for _, spotted := range combat.Find[*combat.Spotted](events) {
		c.tx.Reveal(spotted.Who)
	}
	c.entry.Play, c.entry.Events = play, campaign.EventsOf(events)
	return view.Played{Entry: c.tx.NextNumber(), Play: play, Events: events}, err
}

// largestParty is the most characters that are taken to be travelling together.
const largestParty = 12

// bystanders returns the characters who could help a target that is a character in no encounter,
// where nothing else says who is near.
func (c *call) bystanders(targets []*rules.Creature) (ids []rules.ID) {
	travelling := func(t *rules.Creature) bool { return !t.IsMonster() && t.Seat.Channel == "" }
	if !slices.ContainsFunc(targets, travelling) {
		return nil
	}
	party := c.listed(isCharacter)
	if len(party) > largestParty {
		return nil
	}
	for _, other := range c.tx.Creatures(party) {
		if other.Seat.Channel == "" && combat.HelpsAllies(c.book(), other) {
			ids = append(ids, other.ID)
		}
	}
	return ids
}

// play records and shows what a creature, which may be nil, does to some others. It is private if it is secret
// or one of them is hidden. Otherwise it gives a hidden actor away.
func (c *call) play(
	a combat.Action, actor *rules.Creature, secret bool, targets ...*rules.Creature,
) (view.Reply, error) {
	if use, ok := a.(*combat.Use); ok {
		if err := c.chooseSummons(use, actor); err != nil {
			return view.Reply{}, err
		}
	}
	secret = secret || slices.ContainsFunc(targets, func(t *rules.Creature) bool { return t.Hidden })
	if actor != nil && actor.Hidden && !secret {
		c.tx.Reveal(actor)
	}
	c.secret = secret
	p, err := c.record(a, targets...)
	if err != nil {
		return view.Reply{}, c.overridable(err, a, actor, secret, targets)
	}
	c.panels().Note(a, p.Events, secret)
	p.Actor, p.Turn = actor, c.turnOf(actor)
	p.Again, p.Given = c.tap.Action == view.AttackAgain, c.given(rules.WeaponLikeSaves)
	return c.view().PrivateIf(secret).Play(p), nil
}

// tappedEntry returns the log entry that a button refers to.
func (c *call) tappedEntry() (*campaign.Entry, error) {
	if e := c.tx.Entry(c.tap.Args[0]); e != nil && c.reader().Sees(e) {
		return e, nil
	}
	return nil, errStale
}

// tappedPlay returns the latest version of the play that a button refers to.
func (c *call) tappedPlay() (*campaign.Entry, error) {
	e, err := c.tappedEntry()
	if err != nil {
		return nil, err
	}
	e = c.tx.LatestVersion(e)
	if e.Play == nil || !c.reader().Sees(e) {
		return nil, errStale
	}
	return e, nil
}

// actorOf returns whose doing a play is, as it is now, or nil.
func (c *call) actorOf(p *combat.Play) *rules.Creature {
	if id := p.Actor(); id != 0 {
		return c.tx.Creature(id)
	}
	return nil
}
