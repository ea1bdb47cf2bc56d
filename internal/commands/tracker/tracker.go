// Package tracker decides when a channel's live tracker is edited, posted afresh or retired.
// Discord and the console each carry the steps out in their own way.
package tracker

import (
	"reflect"

	"gambeson/internal/campaign"
	"gambeson/internal/view"
)

// FarAway is how many of the bot's own public messages may follow a tracker before it is posted afresh.
// The bot cannot see anyone else's.
const FarAway = 12

// Snapshot is what a channel's tracker should show now.
type Snapshot struct {
	Reply view.Reply
	// Began tells one encounter from the next. It is 0 if the channel has none.
	Began int64
	Round int
	// Order differs whenever the order or the turn does.
	Order string
}

// Step is what brings a tracker up to date.
type Step int

// The steps. Post retires the old message too, if there is one.
const (
	Keep Step = iota
	Edit
	Post
	Retire
)

// Tracker is the message that shows a channel's encounter. The zero value has none.
type Tracker struct {
	Message campaign.MessageID
	// Shown is what the message holds. After a restart only its Began and Round are known.
	Shown Snapshot
	// Below counts the public messages since it was posted.
	Below int
}

// Next returns the step that makes the tracker show s.
func (t *Tracker) Next(s Snapshot) Step {
	switch {
	case s.Began == 0 && t.Message == "":
		return Keep
	case s.Began == 0:
		return Retire
	case t.Message == "" || s.Began != t.Shown.Began || s.Round > t.Shown.Round || t.Below >= FarAway:
		return Post
	case !sameLook(s.Reply, t.Shown.Reply):
		return Edit
	}
	return Keep
}

func sameLook(a, b view.Reply) bool {
	a, b = view.WithoutPicture(a), view.WithoutPicture(b) // one may have been drawn, and the other not yet
	sameWords := a.Content == b.Content && reflect.DeepEqual(a.Embed, b.Embed) && reflect.DeepEqual(a.Rows, b.Rows)
	return sameWords && reflect.DeepEqual(a.Map, b.Map)
}

// Moved reports whether s has another order or turn than the one shown: a change that a table cannot play without.
func (t *Tracker) Moved(s Snapshot) bool { return s.Order != t.Shown.Order }

// Adopt makes a message that was posted as a reply the tracker. The reply may be a moment older than s.
func (t *Tracker) Adopt(message campaign.MessageID, posted view.Reply, s Snapshot) {
	if !sameLook(posted, s.Reply) {
		s.Reply, s.Order = posted, ""
	}
	*t = Tracker{Message: message, Shown: s}
}
