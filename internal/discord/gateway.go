package discord

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"golang.org/x/time/rate"

	"gambeson/internal/refusal"
)

// Discord resets a token after 1,000 identifies in a day. A run of them is spaced out, a day of them
// comes to 730 at most, and Discord's own count, which covers restarts, is never run down to the end.
const (
	identifyGap     = 5 * time.Second
	identifyBurst   = 10
	identifyRefill  = 2 * time.Minute
	identifyReserve = 20
)

const (
	// steady is how long a connection must last to count as a success.
	steady = 30 * time.Second
	// maxResumes is how often in a row a resume may fail before the session is given up.
	maxResumes = 4
)

// fatalCloses are the close codes that no retry can mend.
var fatalCloses = map[int]error{
	4004: ErrBadToken,
	4010: refusal.Newf("Discord refused the connection's shard (close code 4010). Gambeson uses one shard; " +
		"check DISCORD_API_URL."),
	4011: refusal.Newf("The bot is in too many servers for one shard (close code 4011). " +
		"Gambeson's limit is 2,500: remove it from some, or run a second bot."),
	4012: refusal.Newf("Discord no longer accepts this gateway version (close code 4012). Upgrade Gambeson."),
	4013: refusal.Newf("Discord refused the connection's intents (close code 4013). Gambeson asks for none; " +
		"upgrade it."),
	4014: refusal.Newf("Discord refused an intent that is not approved (close code 4014). " +
		"Gambeson asks for none; check DISCORD_API_URL, or upgrade it."),
}

// errSessionOver means that the session cannot be resumed.
var errSessionOver = errors.New("the session is over")

// supervise keeps a gateway connection up until ctx ends or Discord refuses for good. discordgo's
// own reconnecting is off: it can deadlock, ignores close codes, and identifies without limit.
func (c *Client) supervise(ctx context.Context, deliver func(delivery)) error {
	var current atomic.Pointer[link]
	discordgo.Logger = func(_, _ int, format string, args ...any) { // never written out: it is given the token
		if l := current.Load(); l != nil {
			l.overhear(format, args)
		}
	}
	budget := []*rate.Limiter{
		rate.NewLimiter(rate.Every(identifyRefill), identifyBurst), rate.NewLimiter(rate.Every(identifyGap), 1),
	}

	var s *session
	for failures, resumes := 0, 0; ; failures++ {
		var err error
		if s == nil {
			s, err = c.newSession(ctx, budget, &current, deliver)
		}
		if err == nil {
			l := newLink()
			current.Store(l)
			began := time.Now()
			err = c.hold(ctx, s, l)
			resumes++
			if l.wasReady.Load() {
				resumes = 0
			}
			if l.wasReady.Load() && (l.wasUsed.Load() || time.Since(began) > steady) {
				failures = 0
			}
		}
		if stopped(ctx) {
			return nil
		}
		code := closeCode(err)
		if errors.Is(err, ErrBadToken) || fatalCloses[code] != nil {
			return cmp.Or(fatalCloses[code], err)
		}
		if s != nil && (resumes >= maxResumes || !s.readyToResume(err)) {
			s, resumes = nil, 0
		}
		wait := backOff(failures, err)
		c.Log.Warn("the gateway is down", "cause", err, "resume", s != nil, "retry_in", wait.Round(10*time.Millisecond))
		if !sleep(ctx, wait) {
			return nil
		}
	}
}

// readyToResume reports whether the session outlives the link that ended this way, and has let go of it.
func (s *session) readyToResume(cause error) bool {
	const badSequence, timedOut = 4007, 4009
	code := closeCode(cause)
	return !errors.Is(cause, errSessionOver) && code != badSequence && code != timedOut && s.resumeURL.Load() != nil &&
		s.close(websocket.CloseServiceRestart, closeTimeout)
}

func closeCode(err error) int {
	if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
		return closed.Code
	}
	return 0
}

// hold opens a connection, and returns why it ended.
func (c *Client) hold(ctx context.Context, s *session, l *link) error {
	defer l.sever()
	defer c.live.Store(false)
	s.open(l)
	ready, late := l.ready, time.After(handshakeTimeout)
	for {
		select {
		case <-ready:
			c.live.Store(true)
			c.Log.Info("connected to Discord")
			ready, late = nil, nil
		case <-late:
			return errors.Join(errors.New("the handshake timed out"), errSessionOver)
		case err := <-l.ended:
			return err
		case <-ctx.Done():
			// Long enough to say goodbye; discordgo then sleeps a second.
			s.close(websocket.CloseNormalClosure, 100*time.Millisecond)
			return nil
		}
	}
}

// newSession asks Discord where to connect, and waits until the budget allows an identify. If
// today's are nearly spent it fails as a 429 would, with the time until they reset.
func (c *Client) newSession(
	ctx context.Context, budget []*rate.Limiter, current *atomic.Pointer[link], deliver func(delivery),
) (*session, error) {
	info, err := c.API.Gateway(ctx)
	if err != nil {
		return nil, err
	}
	if limit := info.Limit; limit.Total > 0 && limit.Remaining <= min(identifyReserve, limit.Total/10) {
		c.Log.Error("today's gateway sessions are nearly spent, and Discord resets the token if they run out; "+
			"waiting for the count to reset. Is something restarting the bot, or is a second copy running?",
			"remaining", limit.Remaining)
		seconds := float64(limit.ResetAfter) / 1000
		return nil, &apiError{
			status: http.StatusTooManyRequests, Message: "too few identifies left", RetryAfter: seconds,
		}
	}
	for _, limiter := range budget {
		if err := limiter.Wait(ctx); err != nil {
			return nil, err
		}
	}
	return newSession(c.API.token, info.URL, current, deliver)
}
