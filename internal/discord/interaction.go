package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/importer/download"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// interaction holds only the fields that are used, so that nothing new in the rest can spoil it.
// discordgo's own type comes out empty if it meets a component that it does not know.
type interaction struct {
	ID      string                    `json:"id"`
	Token   string                    `json:"token"`
	Type    discordgo.InteractionType `json:"type"`
	Guild   campaign.GuildID          `json:"guild_id"`
	Channel channel                   `json:"channel"`
	// ChannelID is on its way out, in favour of Channel.
	ChannelID      rules.ChannelID `json:"channel_id"`
	AppPermissions scalar          `json:"app_permissions"`
	Message        struct {
		ID    campaign.MessageID     `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
	} `json:"message"`
	Member struct {
		User struct {
			ID rules.UserID `json:"id"`
		} `json:"user"`
		Roles       []campaign.RoleID `json:"roles"`
		Permissions scalar            `json:"permissions"`
	} `json:"member"`
	Data struct {
		option
		CustomID   string   `json:"custom_id"`
		Values     []string `json:"values"`
		Components []input  `json:"components"`
		Resolved   struct {
			Attachments map[string]struct {
				Name string `json:"filename"`
				URL  string `json:"url"`
				Size int    `json:"size"`
			} `json:"attachments"`
		} `json:"resolved"`
	} `json:"data"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   scalar                                 `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []option                               `json:"options"`
}

// input is a form's text input, or a row or a label around one.
type input struct {
	Value      *string `json:"value"`
	Components []input `json:"components"`
	Component  *input  `json:"component"`
}

func (in input) texts() []string {
	var texts []string
	if in.Value != nil {
		texts = append(texts, *in.Value)
	}
	if in.Component != nil {
		texts = append(texts, in.Component.texts()...)
	}
	for _, inner := range in.Components {
		texts = append(texts, inner.texts()...)
	}
	return texts
}

// scalar is a string, a number or a boolean, as text. A half-typed number arrives as a string.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(s))
	}
	*s = scalar(data)
	return nil
}

// request returns the interaction as a request, and the name of the option being typed, if any.
func (in *interaction) request() (req commands.Request, focused string) {
	permissions, _ := strconv.ParseInt(string(in.Member.Permissions), 10, 64) // none, in a direct message
	req = commands.Request{
		ID: in.ID, Guild: in.Guild, Channel: cmp.Or(in.Channel.ID, in.ChannelID), User: in.Member.User.ID,
		Roles:   in.Member.Roles,
		Manager: permissions&(discordgo.PermissionManageServer|discordgo.PermissionAdministrator) != 0,
		Command: in.Data.Name, Options: map[string]string{},
		Component: in.Data.CustomID, Values: append(in.Data.Values, input{Components: in.Data.Components}.texts()...),
		Tapped: commands.Message{ID: in.Message.ID, Private: in.Message.Flags&discordgo.MessageFlagsEphemeral != 0},
		Lacks:  lacking(toEdit|toSend(in.Channel.isThread())|campaign.AttachFiles, in.AppPermissions),
	}
	if req.User == "" {
		req.Guild = ""
	}
	options := in.Data.Options
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		req.Command, options = req.Command+" "+options[0].Name, options[0].Options
	}
	for _, o := range options {
		req.Options[o.Name] = string(o.Value)
		if o.Focused {
			focused = o.Name
		}
	}
	return req, focused
}

const (
	// deferAfter leaves half of Discord's three seconds for the deferral to get there.
	deferAfter = 1500 * time.Millisecond
	// workLimit bounds a command's waiting and downloading, well within its token's 15 minutes.
	workLimit = 3 * time.Minute
)

// answer handles one interaction from the gateway.
func (c *Client) answer(ctx context.Context, app Application, e delivery) {
	var in interaction
	malformed := json.Unmarshal(e.event, &in) // a field of the wrong type leaves the others filled in
	if in.ID == "" || in.Token == "" {
		c.Log.Warn("an interaction could not be read, or answered")
		return
	}
	if !c.recent.first(in.ID) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, workLimit)
	defer cancel()
	req, focused := in.request()
	r := &responder{api: c.API, ctx: ctx, app: app.ID, id: in.ID, token: in.Token, tapped: req.Tapped.ID != ""}
	if req.Lacks&^campaign.AttachFiles == 0 {
		r.channel = req.Channel
	}
	suggesting := in.Type == discordgo.InteractionApplicationCommandAutocomplete
	allowed := c.limiter.allow(caller{string(req.Guild), string(req.User), suggesting}, time.Now())

	var err error
	switch {
	case suggesting && allowed:
		req.Parent = c.parentOf(ctx, in.Channel)
		err = r.suggest(c.Bot.Suggest(ctx, req, focused))
	case suggesting:
		err = r.suggest(nil)
	case !allowed:
		_, err = r.send(view.Apology(view.TooFast))
	case malformed != nil:
		c.Log.Error("an interaction is malformed", "error", malformed)
		_, err = r.send(view.Apology(view.Fault))
	case e.replayed && isLate(in.ID) && r.wait() != nil:
		// The user has been told that it failed, and has probably typed it again.
		c.Log.Warn("a command expired while the gateway was down, and was not run",
			"command", req.Command, "guild", req.Guild)
		return
	default:
		err = c.handle(ctx, &in, req, r)
	}
	if err != nil {
		c.Log.Warn("a reply was lost; /log has whatever was committed",
			"command", req.Command, "guild", req.Guild, "error", err)
	} else {
		c.Log.Debug("answered", "command", req.Command, "component", req.Component, "guild", req.Guild)
	}
}

// handle runs a command or a tap, and tells the trackers only once it has been answered.
func (c *Client) handle(ctx context.Context, in *interaction, req commands.Request, r *responder) error {
	req.Defer = func() { _ = r.wait() } // if it fails, so does the reply, which is logged
	req.Progress = r.progress
	req.Fetch = func(ctx context.Context, id string, limit int) (commands.Upload, error) {
		return c.fetch(ctx, in, id, limit)
	}
	defer time.AfterFunc(deferAfter, req.Defer).Stop()
	req.Parent = c.parentOf(ctx, in.Channel)
	reply, answered := c.Bot.Handle(ctx, req)
	if !answered {
		return nil
	}
	sent, err := r.send(reply)
	latest := visit{parent: req.Parent, thread: in.Channel.isThread(), lacks: req.Lacks, webhook: r.webhook()}
	c.trackers.notice(place{req.Guild, req.Channel}, latest, sent, reply.Touched)
	return err
}

// isLate reports whether an interaction may be past its three seconds. Clocks differ, so Discord
// has the last word, by taking a deferral or not. An age that no replay could have says nothing.
func isLate(id string) bool {
	made, err := discordgo.SnowflakeTimestamp(id)
	return err == nil && time.Since(made) > deferAfter && time.Since(made) < 24*time.Hour
}

// fetch downloads an attachment, from Discord's CDN or the configured API host alone.
func (c *Client) fetch(ctx context.Context, in *interaction, id string, limit int) (commands.Upload, error) {
	attachment, found := in.Data.Resolved.Attachments[id]
	if !found {
		return commands.Upload{}, refusal.Newf("That file did not arrive. Attach it again.")
	}
	if attachment.Size > limit {
		return commands.Upload{}, download.TooLarge(limit)
	}
	data, err := download.Get(ctx, attachment.URL, limit, c.API.servesAttachments)
	return commands.Upload{Name: attachment.Name, Data: data}, err
}

func (a *API) servesAttachments(u *url.URL) bool {
	return u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net") ||
		u.Scheme == a.base.Scheme && u.Host == a.base.Host
}
