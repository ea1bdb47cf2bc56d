package commands

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

// A prompt is one drawing of a message whose components have handlers marked once. All of those components carry the
// drawing's stamp at the end of their ids, and the first answer that is not refused spends it. So a double tap, a
// changed pick or a pick in a second menu acts once, while a panel that is drawn again is a new prompt.

const stampMark = "~"

// campaignMark comes between a component's own id and the campaign that posted it. The first campaign's have none.
const campaignMark = "@"

// stamp ties every component of a reply to its campaign, and makes each message a prompt of its own.
// A tracker is not one, since it is not redrawn for every tap.
func (c *call) stamp(reply view.Reply) {
	for _, message := range reply.Messages() {
		stamp := stampMark + strconv.FormatUint(rand.Uint64N(1<<51), 36) // 10 characters at most
		stamped := func(id string) string {
			if id == "" { // a link
				return id
			}
			if !message.Tracker && c.taps[view.ParseTap(id).Action].once {
				return id + c.campaignSuffix() + stamp
			}
			return id + c.campaignSuffix()
		}
		if message.Form != nil {
			message.Form.ID = stamped(message.Form.ID)
		}
		for _, row := range message.Rows {
			for i, component := range row.Components {
				switch component := component.(type) {
				case discordgo.Button:
					component.CustomID = stamped(component.CustomID)
					row.Components[i] = component
				case discordgo.SelectMenu:
					component.CustomID = stamped(component.CustomID)
					row.Components[i] = component
				}
			}
		}
	}
}

func (c *call) campaignSuffix() string {
	if c.campaign == nil { // it was refused before any transaction, with a remedy
		_ = c.read(func() error { return nil }) // failing that, the button will say that the channel has moved
	}
	if c.campaign == nil || *c.campaign == campaign.Main {
		return ""
	}
	return campaignMark + strconv.FormatInt(int64(*c.campaign), 10)
}

// unstamp takes the stamp and the campaign off the request's component.
func (c *call) unstamp() {
	c.Component, c.prompt, _ = strings.Cut(c.Component, stampMark)
	var serial string
	c.Component, serial, _ = strings.Cut(c.Component, campaignMark)
	id, _ := strconv.ParseInt(serial, 10, 64) // none is the first campaign
	c.campaign = new(campaign.ID(id))
}

// answerOnce spends the prompt, in the same transaction as whatever the answer changes.
func (c *call) answerOnce(run func() (view.Reply, error)) (view.Reply, error) {
	var panel *view.Reply
	reply, err := c.write(func() (view.Reply, error) {
		if c.prompt != "" && !c.tx.Answer(c.prompt, time.Now()) {
			return view.Reply{}, c.errAnswered()
		}
		reply, err := run()
		if reply.Replaces && reply.Summary == "" && len(reply.Then) == 1 {
			panel, reply = new(reply), reply.Then[0] // the log tells of the result, and not of the panel above it
		}
		return reply, err
	})
	switch {
	case panel != nil:
		reply = view.Under(*panel, reply)
	case !c.Tapped.Private || reply.Replaces || reply.Form != nil:
	case c.tap.Action == view.AttackAgain: // a secret result stays
	case reply.Private:
		reply.Replaces = true
	default:
		reply = view.Answered(reply)
	}
	return reply, err
}

func (c *call) errAnswered() error {
	if c.tap.Action == view.TapPanel {
		return c.errPanelUsed()
	}
	if c.tap.Action == view.AttackAgain {
		return refusal.Newf("That attack has been made again already. " +
			"For one more, press Attack again under the latest result.")
	}
	return refusal.Newf("That has been answered already, so nothing more was done. To take it back, use `/undo`.")
}

// verdicts are the buttons of the questions that guard a whole campaign. The campaign's own state lets each be
// answered only once.
var verdicts = []view.Action{
	view.ConfirmReset, view.ConfirmImport, view.Cancel,
	view.ConfirmRestore, view.CancelRestore, view.ConfirmDelete, view.CancelDelete,
}

// address settles how a reply travels. A message's privacy is fixed when it is posted, so a reply that would change
// it is a new message: a secret is never written over a public message, nor a result hidden in a panel.
func (c *call) address(reply view.Reply) view.Reply {
	reply.Replaces = reply.Replaces || slices.Contains(verdicts, c.tap.Action)
	reply.Replaces = reply.Replaces && c.Tapped.ID != "" && reply.Private == c.Tapped.Private && !reply.Refused
	reply.Entry, reply.Touched = c.saved, c.touched
	c.stamp(reply)
	return reply
}
