package discord

import (
	"context"
	"fmt"

	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
)

// Application is the bot's own application.
type Application struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Application asks whose token this is.
func (a *API) Application(ctx context.Context) (app Application, err error) {
	err = a.get(ctx, "/oauth2/applications/@me", &app)
	return app, err
}

// InviteURL is the link that adds the bot to a server. Replies need no permissions, so it asks only for the tracker's.
func (app Application) InviteURL() string {
	const link = "https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d"
	return fmt.Sprintf(link, app.ID, campaign.TrackerPermissions)
}

// CheckDelivery refuses an application whose interactions go to an HTTP endpoint, and so never reach the gateway.
func (a *API) CheckDelivery(ctx context.Context) error {
	var app struct {
		Endpoint string `json:"interactions_endpoint_url"`
	}
	if err := a.get(ctx, "/applications/@me", &app); err != nil || app.Endpoint == "" {
		return err
	}
	return refusal.Newf("An Interactions Endpoint URL is set, so Discord sends commands there and not to this bot. " +
		"In the developer portal, open General Information and clear it.")
}

// GatewayInfo is where to connect, and how many sessions may still be started today.
type GatewayInfo struct {
	URL   string `json:"url"`
	Limit struct {
		Total      int `json:"total"`
		Remaining  int `json:"remaining"`
		ResetAfter int `json:"reset_after"` // milliseconds
	} `json:"session_start_limit"`
}

// Gateway asks for the gateway.
func (a *API) Gateway(ctx context.Context) (info GatewayInfo, err error) {
	err = a.get(ctx, "/gateway/bot", &info)
	return info, err
}

// Server is one that the bot is in.
type Server struct {
	ID          campaign.GuildID `json:"id"`
	Name        string           `json:"name"`
	Permissions scalar           `json:"permissions"`
}

// Lacks returns what the bot's roles do not give it for a tracker. A channel may give or take more.
func (s Server) Lacks() campaign.Permissions {
	return lacking(campaign.TrackerPermissions, s.Permissions)
}

// Servers asks for the bot's first 200 servers.
func (a *API) Servers(ctx context.Context) (servers []Server, err error) {
	err = a.get(ctx, "/users/@me/guilds", &servers)
	return servers, err
}
