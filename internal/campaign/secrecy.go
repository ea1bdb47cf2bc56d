package campaign

import "gambeson/internal/rules"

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

// SeesHP reports whether it may see the hit points of a monster, or of a character, as numbers.
func (a Audience) SeesHP(monster bool) bool { return !monster || a.GM || a.Secrecy == HideNone }

// SeesDefence reports whether it may see ACs, DR, stagger and the damage taken before DR.
func (a Audience) SeesDefence(monster bool) bool { return a.SeesHP(monster) || a.Secrecy != HideAll }

// Renaming is a change of name that kept a hidden monster from showing.
type Renaming struct{ From, To string }
