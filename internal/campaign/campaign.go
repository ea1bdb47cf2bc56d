package campaign

import (
	"time"

	"gambeson/internal/rules"
)

// GuildID is a Discord server.
type GuildID string

// ID tells one server's campaigns apart. It outlasts an import or a reset, and is never given to a second campaign.
type ID int64

// Main is a server's first campaign, in which every channel plays until it is bound to another.
const Main ID = 0

// The limits on a server.
const (
	// MaxCampaigns is how many it may have at once.
	MaxCampaigns = 25
	// KeptDays is how long a campaign that was replaced or deleted can be brought back.
	KeptDays = 30
	// MaxKept is how many earlier copies one campaign keeps, and how many deleted campaigns a server does.
	MaxKept = 10
)

// Ref names a campaign.
type Ref struct {
	ID   ID
	Name string
}

// Listing is a campaign with the channels that are bound to it.
type Listing struct {
	Ref
	Channels []rules.ChannelID
}

// Cause is the command that took a campaign out of play.
type Cause string

// The causes.
const (
	Reset   Cause = "reset"
	Import  Cause = "import"
	Restore Cause = "restore"
	Delete  Cause = "delete"
)

// Kept is a campaign as it was when it was taken out of play.
type Kept struct {
	Ref
	// Copy tells it from every other.
	Copy      int64
	Cause     Cause
	At        time.Time
	Creatures int
	GMRole    RoleID
}
