package discord

import (
	"context"
	"errors"
	"net/http"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/commands/tracker"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

// liveTracker carries out one channel's steps, by whatever way Discord leaves open. Only its goroutine touches it.
type liveTracker struct {
	*trackers
	place
	tracker.Tracker

	// latest is the channel as last seen. Its webhook is kept only until the news that it came with has been shown.
	latest   visit
	receipts []receipt
	// denied is what Discord has refused although it said that it was granted. Each refusal counts towards a ban,
	// so the bot asks again only when the permissions change or the tracker is due to be posted afresh.
	denied campaign.Permissions
	// closed is set for a thread or a channel that takes no edits, until someone plays there again.
	closed bool
	// old is the messages that wait to be retired.
	old []campaign.MessageID

	saved *store.Tracker
	// called is whether this update has called Discord, and finished whether there is nothing left to track.
	called, finished bool
}

func (t *liveTracker) hear(n news) {
	t.receipts = append(t.receipts, n.receipts...)
	if n.latest == nil {
		return
	}
	if n.latest.lacks != t.latest.lacks {
		t.denied = 0
	}
	t.latest, t.closed = *n.latest, false
}

func (t *liveTracker) visited() bool { return t.latest.webhook != "" }

func (t *liveTracker) may(needed campaign.Permissions) bool {
	return !t.closed && (t.latest.lacks|t.denied)&needed == 0
}

// update makes the channel show its encounter as it now stands, and reports whether that took a call to Discord.
func (t *liveTracker) update() (called bool, err error) {
	t.called = false
	if err := t.load(); err != nil {
		return false, err
	}
	if t.saved == nil { // nobody from this server has played there, and an imported file may name any channel
		t.finished = true
		return false, nil
	}
	now, err := t.bot.Tracker(t.ctx, t.guild, t.channel, t.latest.parent)
	if err != nil {
		return false, err
	}
	t.takeReceipts(now)
	err = t.step(now)
	if err == nil || answerIn(err).refused() {
		t.latest.webhook = ""
	}
	err = errors.Join(err, t.save(), t.retire(now.Began == 0))
	t.finished = now.Began == 0
	return t.called, err
}

// load reads what was kept, the first time.
func (t *liveTracker) load() error {
	if t.saved != nil {
		return nil
	}
	err := t.bot.Store.Read(t.ctx, store.Place{Guild: t.guild}, func(tx *store.Tx) error {
		t.saved = tx.Tracker(t.channel)
		return nil
	})
	switch saved := t.saved; {
	case err != nil:
	case saved != nil:
		t.Tracker = tracker.Tracker{
			Message: saved.Message, Shown: tracker.Snapshot{Began: saved.Began, Round: saved.Round},
		}
		if !t.visited() {
			t.latest = visit{parent: saved.Parent, thread: saved.Parent != "", lacks: saved.Lacks}
		}
	case t.visited():
		t.saved = &store.Tracker{}
	}
	return err
}

func (t *liveTracker) save() error {
	row := store.Tracker{
		Guild: t.guild, Channel: t.channel, Parent: t.latest.parent, Lacks: t.latest.lacks, Denied: t.denied,
		Message: t.Message, Began: t.Shown.Began, Round: t.Shown.Round,
	}
	if row == *t.saved {
		return nil
	}
	err := t.bot.Store.SaveTracker(t.ctx, row, time.Now())
	if err == nil {
		t.saved = &row
	}
	return err
}

func (t *liveTracker) takeReceipts(now tracker.Snapshot) {
	for _, sent := range t.receipts {
		if sent.tracker != "" {
			t.abandon()
			t.Adopt(sent.tracker, sent.shows, now)
		}
		t.Below += sent.public
	}
	t.receipts = nil
}

// abandon leaves the message to be retired.
func (t *liveTracker) abandon() {
	if t.Message != "" {
		t.old = append(t.old, t.Message)
	}
	t.Tracker = tracker.Tracker{}
}

func (t *liveTracker) step(now tracker.Snapshot) error {
	switch t.Next(now) {
	case tracker.Keep:
		t.Shown = now
	case tracker.Edit:
		return t.edit(now)
	case tracker.Post:
		if t.visited() {
			t.denied = 0
		}
		return t.post(now)
	case tracker.Retire:
		t.abandon()
	}
	return nil
}

// call makes a call with the bot's token, and learns from a refusal. suspect is the permission to blame for a plain
// 403. It reports whether the call went through, and fails only with what the tracker has not learnt from.
func (t *liveTracker) call(suspect campaign.Permissions, do func() error) (done bool, err error) {
	if err := t.budget.Wait(t.ctx); err != nil {
		return false, err
	}
	t.called = true
	err = do()
	switch answer := answerIn(err); {
	case answer.Code == unknownChannel:
		t.Tracker, t.old, t.closed = tracker.Tracker{}, nil, true
	case answer.Code == threadArchived || answer.Code == threadLocked:
		t.closed = true
	case answer.Code == noAccess:
		t.denied |= campaign.ViewChannel
	case answer.status == http.StatusForbidden:
		t.denied |= suspect
	default:
		return err == nil, err
	}
	return false, nil
}

// withMap sends a tracker with its picture, or in words if that may not be attached, is slow or is refused.
func (t *liveTracker) withMap(r view.Reply, send func(view.Reply) error) error {
	const patience = 5 * time.Second
	if (t.latest.lacks|t.denied)&campaign.AttachFiles != 0 {
		return send(view.WithAttachAdvice(r))
	}
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	drawn := t.bot.Illustrate(ctx, commands.Request{Guild: t.guild, Channel: t.channel, Parent: t.latest.parent}, r)
	err := send(drawn)
	switch answer := answerIn(err); {
	case len(drawn.Files) == 0:
	case answer.status == http.StatusRequestEntityTooLarge:
		err = send(view.WithoutPicture(r))
	case answer.status == http.StatusForbidden && answer.Code != noAccess:
		err = send(view.WithAttachAdvice(r))
		if err == nil { // so it was the file that Discord minded
			t.denied |= campaign.AttachFiles
		}
	}
	return err
}

func (t *liveTracker) edit(now tracker.Snapshot) error {
	if t.may(toEdit) {
		done, err := t.call(toEdit, func() error {
			return t.withMap(now.Reply, func(r view.Reply) error { return t.api.edit(t.ctx, t.channel, t.Message, r) })
		})
		switch code := answerIn(err).Code; {
		case done:
			t.Shown = now
			return nil
		case code == unknownMessage:
			t.Message = ""
			return t.post(now)
		case code == tooManyOldEdits:
			return t.post(now)
		case err != nil:
			return err
		}
	}
	if t.Moved(now) { // a blow's own reply shows the wound, so only the order is worth a new message
		return t.post(now)
	}
	return nil
}

// post sends a new tracker or, if the bot may not, has it follow the latest reply, which needs no permission.
func (t *liveTracker) post(now tracker.Snapshot) (err error) {
	var (
		id   campaign.MessageID
		done bool
		send = toSend(t.latest.thread)
	)
	if t.may(toEdit | send) {
		done, err = t.call(send, func() error {
			return t.withMap(now.Reply, func(r view.Reply) (err error) {
				id, err = t.api.post(t.ctx, t.channel, r)
				return err
			})
		})
	}
	if err == nil && !done && t.visited() {
		hook := t.latest.webhook
		t.latest.webhook, t.called = "", true // a second try could post twice
		err = t.withMap(now.Reply, func(r view.Reply) (err error) {
			id, err = t.api.followUp(t.ctx, hook, r)
			return err
		})
		done = err == nil
	}
	if done {
		t.abandon()
		t.Tracker = tracker.Tracker{Message: id, Shown: now}
	}
	return err
}

// retire strips the old trackers down to a line. Those that the bot may not edit stay, and their buttons know that they
// are stale.
func (t *liveTracker) retire(over bool) error {
	for len(t.old) > 0 && t.may(campaign.ViewChannel) {
		if t.called {
			t.pause(editGap)
		}
		id := t.old[0]
		t.old = t.old[1:]
		_, err := t.call(toEdit, func() error {
			err := t.api.edit(t.ctx, t.channel, id, view.RetiredTracker(over))
			if answerIn(err).Code == tooManyOldEdits {
				return t.api.remove(t.ctx, t.channel, id)
			}
			return err
		})
		if err != nil && !answerIn(err).refused() {
			t.old = append(t.old, id)
			return err
		}
	}
	t.old = nil
	return nil
}
