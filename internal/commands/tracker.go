package commands

import (
	"context"
	"fmt"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/commands/tracker"
	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

// Tracker returns what a channel's live tracker should show now, with its map yet to be drawn.
// parent is as in a Request.
func (b *Bot) Tracker(
	ctx context.Context, guild campaign.GuildID, channel, parent rules.ChannelID,
) (s tracker.Snapshot, err error) {
	c := &call{Bot: b, Request: Request{Guild: guild, Channel: channel, Parent: parent}, ctx: ctx}
	err = guard(func() error {
		return c.read(func() error {
			if f, fighting := c.fight(channel); fighting {
				order := names.Of(f.Order, func(p combat.Place) string { return fmt.Sprint(p.ID, p.Initiative) })
				s = tracker.Snapshot{Reply: c.view().Tracker(c.shown(f)), Began: f.Began, Round: f.Round,
					Order: fmt.Sprint(f.Began, f.Step, f.Turn, order)}
				s.Reply = c.withMap(s.Reply, battlemap.Framing{})
				c.stamp(s.Reply)
			}
			return nil
		})
	})
	return s, err
}

// advising adapts a handler whose reply should say what the tracker lacks in this channel.
func advising(run runner) runner {
	return func(c *call) (view.Reply, error) {
		lacks := c.Lacks
		t := c.tx.Tracker(c.Channel)
		if t != nil && t.Message != "" && t.Lacks == c.Lacks { // a refusal stands until the permissions change
			lacks |= t.Denied
		}
		reply, err := run(c)
		return view.WithTrackerAdvice(reply, lacks&^campaign.AttachFiles), err
	}
}
