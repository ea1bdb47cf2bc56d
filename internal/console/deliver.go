package console

import (
	"context"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/commands/tracker"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Counts counts what play would have cost on Discord, refusals included.
type Counts struct {
	// Typed is commands and forms, and Taps is presses and answers to menus.
	Typed, Taps int
	// Public is new messages that everyone sees, trackers included. An edit is none.
	Public int
}

type place struct {
	guild   campaign.GuildID
	channel rules.ChannelID
}

// trackerIn returns a channel's tracker.
// The console's own are not saved, so it never disturbs those of a bot on the same database.
func (c *Console) trackerIn(channel rules.ChannelID) *tracker.Tracker {
	if c.trackers == nil {
		c.trackers = map[place]*tracker.Tracker{}
	}
	at := place{c.Guild, channel}
	if c.trackers[at] == nil {
		c.trackers[at] = &tracker.Tracker{}
	}
	return c.trackers[at]
}

// Tracker returns this channel's tracker as it now stands, if it has one.
func (c *Console) Tracker() (view.Reply, bool) {
	t := c.trackerIn(c.request().Channel)
	return t.Shown.Reply, t.Message != ""
}

// deliver posts a reply and updates the trackers. It returns the reply followed by any tracker that is worth printing.
func (c *Console) deliver(ctx context.Context, req commands.Request, reply view.Reply) view.Reply {
	here, adopted := c.trackerIn(req.Channel), false
	for _, m := range reply.Messages() {
		shown := c.post(m, req)
		c.latest = append(c.latest, shown)
		switch {
		case m.Tracker:
			// On a fault it is retired, and the next change posts one.
			now, _ := c.Bot.Tracker(ctx, req.Guild, req.Channel, req.Parent)
			c.screen.remove(here.Message)
			here.Adopt(shown.ID, m, now)
			adopted = true
		case isNewAndPublic(m):
			here.Below++
		}
	}
	if tapped := c.screen.find(req.Tapped.ID); tapped != nil && reply.Refused {
		c.latest = append(c.latest, tapped)
	}

	// Scripts read the order in the reply to /encounter, even if that left it as it was.
	asked := !adopted && !reply.Private && reply.Result.Encounter != nil
	channels := slices.Clone(reply.Touched)
	if (asked || here.Message != "" && here.Below >= tracker.FarAway) && !slices.Contains(channels, req.Channel) {
		channels = append(channels, req.Channel)
	}
	for _, channel := range channels {
		if shown, moved := c.refresh(ctx, req, channel); shown.Tracker && (moved || asked && channel == req.Channel) {
			reply.Then = append(reply.Then,
				c.Bot.Illustrate(ctx, commands.Request{Guild: req.Guild, Channel: channel}, shown))
		}
	}
	if m := c.screen.find(here.Message); m != nil {
		c.latest = append(c.latest, m)
	}
	return reply
}

func isNewAndPublic(m view.Reply) bool { return !m.Private && !m.Replaces && m.Form == nil }

func (c *Console) post(m view.Reply, req commands.Request) *message {
	if isNewAndPublic(m) {
		c.Counts.Public++
	}
	return c.screen.show(m, req)
}

// refresh brings a channel's tracker up to date, and returns it if there is one.
// It becomes the latest message only if its order moved in the channel of the request.
func (c *Console) refresh(
	ctx context.Context, req commands.Request, channel rules.ChannelID,
) (shown view.Reply, moved bool) {
	now, err := c.Bot.Tracker(ctx, req.Guild, channel, "")
	if err != nil {
		c.Bot.Log.Error("a tracker could not be updated", "channel", channel, "error", err)
		return shown, false
	}
	t := c.trackerIn(channel)
	step, old := t.Next(now), c.screen.find(t.Message)
	if now.Began == 0 {
		c.screen.remove(t.Message)
		*t = tracker.Tracker{}
		return shown, false
	}
	shown, moved = now.Reply, t.Moved(now)
	if step == tracker.Post {
		c.Counts.Public++
		t.Below = 0
	}
	if old != nil && (!moved || channel != req.Channel) {
		old.buttons, old.menus = offered(shown)
	} else {
		c.screen.remove(t.Message)
		t.Message = c.screen.show(now.Reply, commands.Request{Channel: channel}).ID
	}
	t.Shown = now
	return shown, moved
}
