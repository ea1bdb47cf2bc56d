package campaign

import (
	"slices"

	"gambeson/internal/rules"
)

// Secrecy is how much of a monster players may see.
type Secrecy string

// The degrees of secrecy. The zero value is HideHP too.
const (
	HideHP   Secrecy = "hp"
	HideAll  Secrecy = "all"
	HideNone Secrecy = "none"
)

// Secrecies lists them, the default first.
var Secrecies = []Secrecy{HideHP, HideAll, HideNone}

// Audience is who reads something, and it alone decides what they may know. Handlers, the store and
// the view all ask it. The zero Audience is the public, which knows what any player may.
type Audience struct {
	User    rules.UserID
	GM      bool
	Secrecy Secrecy
}

// Knows reports whether the audience may know that a creature, hidden or not, exists.
func (a Audience) Knows(hidden bool) bool { return !hidden || a.GM }

// Sees reports whether it may be shown a log entry. A secret one is for GMs and its own user.
func (a Audience) Sees(e *Entry) bool { return !e.Secret || a.GM || e.User == a.User }

// Shares reports whether it may know what a user did in secret. With no user, it was done in the open.
func (a Audience) Shares(secret rules.UserID) bool { return secret == "" || a.GM || secret == a.User }

// Seen returns a creature, which may be nil, as it would be without the effects that are kept from the
// audience. That is the creature itself if there are none, and otherwise a copy.
func (a Audience) Seen(c *rules.Creature) *rules.Creature {
	kept := func(e rules.Effect) bool { return !a.Shares(e.Secret) }
	if c == nil || !slices.ContainsFunc(c.Effects, kept) {
		return c
	}
	seen := c.Clone()
	seen.Effects = slices.DeleteFunc(seen.Effects, kept)
	if !slices.ContainsFunc(seen.Effects, func(e rules.Effect) bool { return e.Shape }) {
		seen.Revert()
	}
	seen.HP = min(seen.HP, seen.Maximum())
	return seen
}

// Read returns an entry that the audience may see, less the events that are for GMs alone.
func (a Audience) Read(e Entry) Entry {
	secret := func(event Event) bool { return event.Secret }
	if !a.GM && slices.ContainsFunc(e.Events, secret) {
		e.Events = slices.DeleteFunc(slices.Clone(e.Events), secret)
	}
	return e
}

// SeesHP reports whether it may see the hit points of a monster, or of a character, as numbers.
func (a Audience) SeesHP(monster bool) bool { return !monster || a.GM || a.Secrecy == HideNone }

// SeesDefence reports whether it may see ACs, DR, stagger and the damage taken before DR.
func (a Audience) SeesDefence(monster bool) bool { return a.SeesHP(monster) || a.Secrecy != HideAll }

// Renaming is a change of name that kept a hidden monster from showing.
type Renaming struct{ From, To string }
