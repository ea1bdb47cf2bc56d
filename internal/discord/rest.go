// Package discord connects the bot to Discord: the gateway brings interactions in, and REST takes replies out.
package discord

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/refusal"
)

// API makes REST calls. It does not use discordgo's client, which shares one rate-limit lock among
// all replies, keeps a bucket for every interaction, and sleeps on a 429 without limit.
type API struct {
	base   *url.URL
	token  string
	client *http.Client
}

// NewAPI returns a client that sends every call to base's scheme and host.
func NewAPI(base *url.URL, token string) *API {
	return &API{base: base, token: token, client: &http.Client{
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: 64, IdleConnTimeout: 90 * time.Second,
			HTTP2: &http.HTTP2Config{SendPingTimeout: 30 * time.Second}, // or one dead connection would swallow every reply
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// ErrBadToken means that Discord does not accept the bot's token.
var ErrBadToken = refusal.Newf("Discord rejected DISCORD_TOKEN. In the developer portal, open your application, then Bot, then Reset Token, and put the new token in DISCORD_TOKEN.")

// apiError is an answer that is not a success.
type apiError struct {
	status     int
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after"`
}

func (e *apiError) Error() string {
	return fmt.Sprintf("Discord answered HTTP %d (code %d: %s)", e.status, e.Code, e.Message)
}

func (e *apiError) wait() time.Duration {
	return time.Duration(min(e.RetryAfter, 86400) * float64(time.Second))
}

// request is one call. Its path may hold an interaction's token, so it never appears in an error.
type request struct {
	method, path string
	body         []byte
	contentType  string
	// anonymous leaves the bot's token out, for the routes that an interaction's token opens.
	anonymous bool
	// patience is how long to go on retrying.
	patience time.Duration
}

const (
	maxAttempts    = 5
	attemptTimeout = 15 * time.Second
	// alreadyAnswered is Discord's code for a second response to one interaction.
	alreadyAnswered = 40060
)

// do makes a call, retrying 429s, 5xx and network failures. It waits on its own goroutine and holds
// no lock, so one server's trouble never stalls another's.
func (a *API) do(ctx context.Context, r request, result any) error {
	giveUp := time.Now().Add(r.patience)
	for attempt := 1; ; attempt++ {
		err := a.attempt(ctx, r, result)
		wait := time.Duration(attempt*attempt) * 100 * time.Millisecond
		answer, answered := errors.AsType[*apiError](err)
		switch {
		case err == nil, answered && answer.Code == alreadyAnswered && attempt > 1: // then an earlier attempt got through
			return nil
		case answered && answer.status == http.StatusUnauthorized && !r.anonymous:
			return ErrBadToken
		case answered && answer.status == http.StatusTooManyRequests:
			wait = max(wait, answer.wait())
		case answered && answer.status < 500:
			return err
		}
		if attempt == maxAttempts || time.Now().Add(wait).After(giveUp) || !sleep(ctx, wait) {
			return err
		}
	}
}

func (a *API) attempt(ctx context.Context, r request, result any) error {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout+time.Duration(len(r.body)>>17)*time.Second) // and a second for each megabit
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, r.method, a.base.Scheme+"://"+a.base.Host+"/api/v"+discordgo.APIVersion+r.path, bytes.NewReader(r.body))
	if err != nil {
		return withoutURL(err)
	}
	req.Header.Set("User-Agent", "DiscordBot (https://github.com/bwmarrin/discordgo, "+discordgo.VERSION+") Gambeson")
	if r.body != nil {
		req.Header.Set("Content-Type", cmp.Or(r.contentType, "application/json"))
	}
	if !r.anonymous {
		req.Header.Set("Authorization", "Bot "+a.token)
	}
	resp, err := a.client.Do(req)
	if err != nil {
		return withoutURL(err)
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(io.LimitReader(resp.Body, 1<<20))
	switch {
	case resp.StatusCode >= 300:
		answer := &apiError{status: resp.StatusCode}
		answer.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
		_ = json.Unmarshal(body, answer) // a proxy's error page is not JSON, and the status says enough
		return answer
	case result == nil:
		return nil
	case err != nil:
		return err
	}
	return json.Unmarshal(body, result)
}

func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}

// sleep reports whether it slept in full, and was not cancelled.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}

func (a *API) get(ctx context.Context, path string, result any) error {
	return a.do(ctx, request{method: http.MethodGet, path: path, patience: 5 * time.Second}, result)
}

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

// InviteURL is the link that adds the bot to a server. Replies need no permissions, so it asks for none.
func (app Application) InviteURL() string {
	return "https://discord.com/oauth2/authorize?client_id=" + app.ID + "&scope=bot+applications.commands&permissions=0"
}

// CheckDelivery refuses an application whose interactions go to an HTTP endpoint, and so never reach the gateway.
func (a *API) CheckDelivery(ctx context.Context) error {
	var app struct {
		Endpoint string `json:"interactions_endpoint_url"`
	}
	if err := a.get(ctx, "/applications/@me", &app); err != nil || app.Endpoint == "" {
		return err
	}
	return refusal.Newf("An Interactions Endpoint URL is set, so Discord sends commands there and not to this bot. In the developer portal, open General Information and clear it.")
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
