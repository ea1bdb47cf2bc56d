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
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

// API makes REST calls. It does not use discordgo's client, which shares one rate-limit lock among
// all replies, keeps a bucket for every interaction, and sleeps on a 429 without limit.
type API struct {
	base   *url.URL
	token  string
	client *http.Client
	limits rateLimits
}

// NewAPI returns a client that sends every call to base's scheme and host.
func NewAPI(base *url.URL, token string) *API {
	return &API{base: base, token: token, client: &http.Client{
		Transport: &http.Transport{
			Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true, MaxIdleConnsPerHost: 64,
			IdleConnTimeout: 90 * time.Second,
			// Or one dead connection would swallow every reply.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 30 * time.Second},
		},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// ErrBadToken means that Discord does not accept the bot's token.
var ErrBadToken = refusal.Newf("Discord rejected DISCORD_TOKEN. " +
	"In the developer portal, open your application, then Bot, then Reset Token, " +
	"and put the new token in DISCORD_TOKEN.")

// errRetriedLate marks a callback whose retry came too late, although an earlier attempt may have been in time.
var errRetriedLate = errors.New("the retry was too late")

// request is one call. Its path may hold an interaction's token, so it never appears in an error.
type request struct {
	method, path string
	// payload is sent as JSON, in a multipart form if there are files.
	payload any
	files   []view.File
	// anonymous leaves the bot's token out, for the routes that an interaction's token opens.
	anonymous bool
	// timeout bounds one attempt, if the usual does not suit. patience is how long to go on retrying.
	timeout, patience time.Duration
	// unrepeatable would take effect twice, so it is retried only if it certainly did not get through.
	unrepeatable bool
}

const (
	apiPath      = "/api/v10"
	maxAttempts  = 5
	usualTimeout = 15 * time.Second
	// maxHold is how long even an impatient request waits for a rate limit to reset.
	maxHold = 10 * time.Second
)

// do makes a call, retrying 429s, 5xx and network failures. It waits on its own goroutine and holds
// no lock, so one server's trouble never stalls another's.
func (a *API) do(ctx context.Context, r request, result any) error {
	body, err := encode(r.payload, r.files)
	if err != nil {
		return err
	}
	giveUp := time.Now().Add(r.patience)
	for attempt := 1; ; attempt++ {
		err := a.attempt(ctx, r, body, result)
		answer := answerIn(err)
		switch {
		case err == nil, answer.Code == alreadyAnswered && attempt > 1: // then an earlier attempt got through
			return nil
		case answer.Code == unknownInteraction && attempt > 1:
			return fmt.Errorf("%w: %w", errRetriedLate, err)
		case answer.status == http.StatusUnauthorized && !r.anonymous:
			return ErrBadToken
		case answer.refused(), r.unrepeatable && mayHaveArrived(err):
			return err
		}
		wait := max(time.Duration(attempt*attempt)*100*time.Millisecond, answer.wait())
		if attempt == maxAttempts || time.Now().Add(wait).After(giveUp) || !sleep(ctx, wait) {
			return err
		}
	}
}

func (a *API) attempt(ctx context.Context, r request, sent body, result any) error {
	if wait := a.limits.wait(r); wait > max(maxHold, r.patience) || wait > 0 && !sleep(ctx, wait) {
		return &apiError{status: http.StatusTooManyRequests, Message: "its limit is spent", RetryAfter: wait.Seconds()}
	}
	upload := time.Duration(len(sent.data)) * time.Second / (1 << 17) // at a megabit a second
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(r.timeout, usualTimeout)+upload)
	defer cancel()
	req, err := http.NewRequestWithContext(ctx, r.method, a.base.Scheme+"://"+a.base.Host+apiPath+r.path,
		bytes.NewReader(sent.data))
	if err != nil {
		return withoutURL(err)
	}
	req.Header.Set("User-Agent", "DiscordBot (https://github.com/bwmarrin/discordgo, "+discordgo.VERSION+") Gambeson")
	if sent.data != nil {
		req.Header.Set("Content-Type", sent.contentType)
	}
	if !r.anonymous {
		req.Header.Set("Authorization", "Bot "+a.token)
	}
	resp, err := a.client.Do(req)
	if err != nil {
		return withoutURL(err)
	}
	defer resp.Body.Close()
	a.limits.note(r, resp.Header)
	data, err := io.ReadAll(io.LimitReader(resp.Body, 1<<20))
	switch {
	case resp.StatusCode >= 300:
		answer := &apiError{status: resp.StatusCode}
		answer.RetryAfter, _ = strconv.ParseFloat(resp.Header.Get("Retry-After"), 64)
		_ = json.Unmarshal(data, answer) // a proxy's error page is not JSON, and the status says enough
		return answer
	case result == nil || resp.StatusCode == http.StatusNoContent:
		return nil
	case err != nil:
		return err
	}
	return json.Unmarshal(data, result)
}

type body struct {
	data        []byte
	contentType string
}

func encode(payload any, files []view.File) (body, error) {
	if payload == nil {
		return body{}, nil
	}
	text, err := json.Marshal(payload)
	if err != nil || len(files) == 0 {
		return body{text, "application/json"}, err
	}
	var out bytes.Buffer
	form := multipart.NewWriter(&out)
	err = form.WriteField("payload_json", string(text))
	for i, file := range files {
		part, partErr := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		if partErr == nil {
			_, partErr = part.Write(file.Data)
		}
		err = errors.Join(err, partErr)
	}
	err = errors.Join(err, form.Close())
	return body{out.Bytes(), form.FormDataContentType()}, err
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
