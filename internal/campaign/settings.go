// Package campaign holds what belongs to a whole table: its settings, its log, and the archive
// that carries all of it to another server.
package campaign

import (
	"slices"

	"gambeson/internal/book"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// The limits on a campaign, set well above real play.
const (
	MaxCreatures = 1000
	MaxBestiary  = 5000
	MaxPrepared  = 200
	// UndoDepth is how many of the latest log entries can be undone.
	UndoDepth = 1000
	// MaxArchive is the most bytes of JSON in an export, and MaxArchivedLog the most log entries.
	MaxArchive     = 64 << 20
	MaxArchivedLog = 50_000
)

// RoleID is a Discord role.
type RoleID string

// Settings are a campaign's choices. The zero value is a new campaign's.
type Settings struct {
	Rules   rules.Rules `json:"rules,omitzero"`
	GMRole  RoleID      `json:"gm_role,omitzero"`
	Secrecy Secrecy     `json:"secrecy,omitzero"`
}

// Clone returns a copy that may be changed. The lists and maps of the rules, which may be large, are
// replaced whole and never edited in place, so the copy shares those.
func (s *Settings) Clone() *Settings { return new(*s) }

// Book returns the campaign's rules, ready to be asked.
func (s *Settings) Book() *rules.Book { return book.Library().Book(s.Rules) }

// Validate refuses settings that no command could have made.
func (s *Settings) Validate() error {
	if s.Secrecy != "" && !slices.Contains(Secrecies, s.Secrecy) {
		return refusal.Newf("“%s” is not a known secrecy.", string(s.Secrecy))
	}
	return book.Library().Check(s.Rules)
}

// Player is what is remembered about a user.
type Player struct {
	// Active is the character they chose. If it is not theirs any more, their first one is active.
	Active rules.ID `json:"active,omitzero"`
}
