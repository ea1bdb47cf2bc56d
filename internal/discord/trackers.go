package discord

import (
	"context"
	"log/slog"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/rules"
)

const (
	// editGap keeps a channel within Discord's five edits in five seconds.
	// Changes that come meanwhile share the next edit.
	editGap = time.Second
	// trackerRate is the calls a second for all trackers together. Discord allows 50, not counting replies.
	trackerRate = 40
	// resumeWithin is how lately a tracker must have been posted to be brought up to date at a start.
	resumeWithin = 24 * time.Hour
	// maxFailures is how often in a row an update is tried. After that it waits for the next change.
	maxFailures = 6
)

type place struct {
	guild   campaign.GuildID
	channel rules.ChannelID
}

// visit is what an interaction tells of its channel.
type visit struct {
	parent  rules.ChannelID
	thread  bool
	lacks   campaign.Permissions
	webhook webhook
}

// news is what has happened in a channel since its tracker last looked.
type news struct {
	// latest is nil if the changes all came from other channels.
	latest   *visit
	receipts []receipt
}

// trackers keeps every channel's live tracker. Each has at most one goroutine, which reads the encounter afresh before
// each call and makes one call at a time. So an older state never follows a newer, and no answer waits for an edit.
type trackers struct {
	ctx context.Context
	// stopping cuts the waits short, so that the last changes are shown before the bot stops.
	stopping <-chan struct{}
	api      *API
	bot      *commands.Bot
	log      *slog.Logger
	budget   *rate.Limiter
	working  sync.WaitGroup

	mu   sync.Mutex
	live map[place]*watch
}

// watch is a tracker with its inbox. All but the tracker is guarded by trackers.mu.
type watch struct {
	tracker      *liveTracker
	news         news
	due, running bool
}

func newTrackers(
	ctx context.Context, stopping <-chan struct{}, api *API, bot *commands.Bot, log *slog.Logger,
) *trackers {
	return &trackers{
		ctx: ctx, stopping: stopping, api: api, bot: bot, log: log, budget: rate.NewLimiter(trackerRate, 5),
		live: map[place]*watch{},
	}
}

// resume brings up to date the trackers that a crash may have left behind their encounters.
func (ts *trackers) resume() {
	saved, err := ts.bot.Store.TrackersSince(ts.ctx, time.Now().Add(-resumeWithin))
	if err != nil {
		ts.log.Warn("the trackers could not be read", "error", err)
	}
	ts.mu.Lock()
	defer ts.mu.Unlock()
	for _, t := range saved {
		ts.wake(place{t.Guild, t.Channel})
	}
}

// notice takes an interaction that has been answered, and returns at once.
func (ts *trackers) notice(here place, latest visit, sent receipt, touched []rules.ChannelID) {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	if ts.live[here] != nil || sent.tracker != "" || slices.Contains(touched, here.channel) {
		w := ts.wake(here)
		w.news = news{&latest, append(w.news.receipts, sent)}
	}
	for _, channel := range touched {
		ts.wake(place{here.guild, channel})
	}
}

// wake needs the lock.
func (ts *trackers) wake(at place) *watch {
	w := ts.live[at]
	if w == nil {
		w = &watch{tracker: &liveTracker{trackers: ts, place: at}}
		ts.live[at] = w
	}
	w.due = true
	if !w.running {
		w.running = true
		ts.working.Go(func() { ts.keep(w) })
	}
	return w
}

// keep updates a tracker until nothing more is due.
func (ts *trackers) keep(w *watch) {
	t := w.tracker
	for failures := 0; ts.collect(w, failures > 0); {
		called, err := t.update()
		if err == nil {
			failures = 0
			if called {
				ts.pause(max(editGap, ts.api.limits.wait(request{path: channelPath(t.channel)})))
			}
			continue
		}
		failures++
		ts.log.Warn("a tracker could not be updated", "guild", t.guild, "channel", t.channel, "error", err)
		if !ts.pause(max(editGap, backOff(failures, err))) || failures == maxFailures || answerIn(err).refused() {
			failures = 0
		}
	}
}

// collect hands a tracker its news, and reports whether it has work. One with no work and no encounter is forgotten.
func (ts *trackers) collect(w *watch, retrying bool) bool {
	ts.mu.Lock()
	defer ts.mu.Unlock()
	w.running = w.due || retrying
	w.tracker.hear(w.news)
	w.news, w.due = news{}, false
	if !w.running && w.tracker.finished {
		delete(ts.live, w.tracker.place)
	}
	return w.running
}

// pause reports whether it waited in full, and the bot is not stopping.
func (ts *trackers) pause(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ts.stopping:
		return false
	}
}
