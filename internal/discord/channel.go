package discord

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

type channel struct {
	ID   rules.ChannelID       `json:"id"`
	Type discordgo.ChannelType `json:"type"`
	// Parent is a thread's channel, but any other channel's category.
	Parent rules.ChannelID `json:"parent_id"`
}

func (ch channel) isThread() bool { return (&discordgo.Channel{Type: ch.Type}).IsThread() }

func channelPath(id rules.ChannelID) string { return "/channels/" + url.PathEscape(string(id)) }

// parents remembers the threads whose channels had to be asked for. The zero value is ready for use.
type parents struct {
	mu    sync.Mutex
	known map[rules.ChannelID]rules.ChannelID
}

func (p *parents) get(thread rules.ChannelID) rules.ChannelID {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.known[thread]
}

func (p *parents) set(thread, parent rules.ChannelID) {
	const most = 4096
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.known == nil || len(p.known) == most {
		p.known = map[rules.ChannelID]rules.ChannelID{}
	}
	p.known[thread] = parent
}

// parentOf returns the channel that ch is a thread of, or "". An interaction usually names it, but need not.
func (c *Client) parentOf(ctx context.Context, ch channel) rules.ChannelID {
	if !ch.isThread() {
		return ""
	}
	if ch.Parent != "" {
		return ch.Parent
	}
	if parent := c.parents.get(ch.ID); parent != "" {
		return parent
	}
	if err := c.API.get(ctx, channelPath(ch.ID), &ch); err != nil {
		c.Log.Warn("a thread's channel is unknown, so the thread is taken for a channel of its own",
			"thread", ch.ID, "error", err)
		return ""
	}
	c.parents.set(ch.ID, ch.Parent)
	return ch.Parent
}

// toEdit is what editing a tracker needs. Posting one needs toSend as well.
const toEdit = campaign.ViewChannel | campaign.EmbedLinks

func toSend(thread bool) campaign.Permissions {
	if thread {
		return campaign.SendInThreads
	}
	return campaign.SendMessages
}

// lacking returns those of the needed permissions that are not granted. If Discord did not say, it assumes the best.
func lacking(needed campaign.Permissions, granted scalar) campaign.Permissions {
	bits, err := strconv.ParseInt(string(granted), 10, 64)
	if err != nil || bits&discordgo.PermissionAdministrator != 0 {
		return 0
	}
	return needed &^ campaign.Permissions(bits)
}

// post sends a message that answers nobody. Its nonce makes a retry safe.
func (a *API) post(ctx context.Context, in rules.ChannelID, reply view.Reply) (campaign.MessageID, error) {
	const longestNonce = 25
	m := messageOf(reply)
	m.Nonce, m.EnforceNonce = rand.Text()[:longestNonce], true
	var result posted
	err := a.do(ctx, request{
		method: http.MethodPost, path: channelPath(in) + "/messages", payload: m, files: reply.Files,
		patience: time.Minute,
	}, &result)
	return result.ID, err
}

func messagePath(in rules.ChannelID, id campaign.MessageID) string {
	return channelPath(in) + "/messages/" + url.PathEscape(string(id))
}

// edit rewrites a public message of any age. It tries once: by a second try there may be something newer to say.
func (a *API) edit(ctx context.Context, in rules.ChannelID, id campaign.MessageID, reply view.Reply) error {
	req := request{method: http.MethodPatch, path: messagePath(in, id), payload: editOf(reply), files: reply.Files}
	return a.do(ctx, req, nil)
}

func (a *API) remove(ctx context.Context, in rules.ChannelID, id campaign.MessageID) error {
	return a.do(ctx, request{method: http.MethodDelete, path: messagePath(in, id)}, nil)
}
