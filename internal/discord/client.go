package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/refusal"
)

// Client connects a bot to Discord. A process may run only one, since discordgo's logger is global.
type Client struct {
	API *API
	Bot *commands.Bot
	// Guild, if set, is the one server in which commands are registered.
	Guild campaign.GuildID
	Log   *slog.Logger
	// Out gets the invite link.
	Out io.Writer

	live, commandsRefused atomic.Bool

	limiter  limiter
	recent   recent
	parents  parents
	trackers *trackers
	mu       sync.Mutex
	stopping bool
	working  sync.WaitGroup
}

// Health returns why users cannot reach the bot, or nil.
func (c *Client) Health() error {
	switch {
	case !c.live.Load():
		return errors.New("the gateway is not connected")
	case c.commandsRefused.Load():
		return errors.New("the commands were refused by Discord; bot doctor says why")
	}
	return nil
}

// stopGrace is how long replies under way may take at a stop. Docker allows 10 seconds.
const stopGrace = 7 * time.Second

// Run serves until ctx ends, and then finishes the replies under way. It returns early only for
// what no retry can mend, such as a revoked token.
func (c *Client) Run(ctx context.Context) error {
	var app Application
	err := c.persist(ctx, "Discord cannot be reached", func() (err error) {
		app, err = c.API.Application(ctx)
		return err
	})
	if err != nil || stopped(ctx) {
		return err
	}
	fmt.Fprintf(c.Out, "Invite %s to your server: %s\n", app.Name, app.InviteURL())

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	registered := make(chan struct{})
	firstTry := sync.OnceFunc(func() { close(registered) })
	c.spawn(func() { // the commands from last time still work, so a failure here must not keep the bot from listening
		_ = c.persist(ctx, "the commands could not be registered", func() error {
			defer firstTry()
			err := c.register(ctx, app)
			if err == nil {
				c.Log.Info("the commands are registered")
			}
			return err
		})
		if err := c.API.CheckDelivery(ctx); refusal.As(err) != nil {
			c.Log.Error(err.Error())
		}
	})
	<-registered

	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	defer abandon()
	c.trackers = newTrackers(work, ctx.Done(), c.API, c.Bot, c.Log)
	c.trackers.resume()
	err = c.supervise(ctx, func(e delivery) {
		c.spawn(func() { c.answer(work, app, e) })
	})
	stop()
	c.mu.Lock()
	c.stopping = true
	c.mu.Unlock()
	defer time.AfterFunc(stopGrace, abandon).Stop()
	c.working.Wait()
	c.trackers.working.Wait()
	return err
}

// spawn runs work that a stop waits for. A panic in it is logged, and stops nothing.
func (c *Client) spawn(work func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stopping {
		return
	}
	c.working.Go(func() {
		defer func() {
			if cause := recover(); cause != nil {
				c.Log.Error("a panic was contained", "cause", cause)
			}
		}()
		work()
	})
}

// persist retries until try succeeds, the token is rejected or ctx ends.
func (c *Client) persist(ctx context.Context, failure string, try func() error) error {
	for failures := 2; ; failures++ {
		err := try()
		if stopped(ctx) {
			return nil
		}
		if err == nil || errors.Is(err, ErrBadToken) {
			return err
		}
		wait := backOff(failures, err)
		c.Log.Warn(failure, "error", err, "retry_in", wait.Round(time.Second))
		if !sleep(ctx, wait) {
			return nil
		}
	}
}

// stopped reports whether the bot has been asked to stop, which is no failure.
func stopped(ctx context.Context) bool { return ctx.Err() != nil }

// backOff doubles from a quarter of a second to two minutes, or is as long as a 429 asked.
func backOff(failures int, cause error) time.Duration {
	wait := min(250*time.Millisecond<<min(failures, 10), 2*time.Minute)
	wait += rand.N(wait / 4)
	return max(wait, answerIn(cause).wait())
}
