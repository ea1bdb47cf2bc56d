package campaign

// MessageID is a message in a channel.
type MessageID string

// Permissions is a set of the bot's own permissions in a channel, in Discord's bits.
type Permissions int64

// The permissions that a tracker needs, AttachFiles only for its map. Replies need none.
const (
	ViewChannel   Permissions = 1 << 10
	SendMessages  Permissions = 1 << 11
	EmbedLinks    Permissions = 1 << 14
	AttachFiles   Permissions = 1 << 15
	SendInThreads Permissions = 1 << 38

	TrackerPermissions = ViewChannel | SendMessages | EmbedLinks | AttachFiles | SendInThreads
)

// Names returns them as Discord's settings spell them.
func (p Permissions) Names() []string {
	var names []string
	for _, known := range []struct {
		bit  Permissions
		name string
	}{
		{ViewChannel, "View Channel"}, {SendMessages, "Send Messages"}, {SendInThreads, "Send Messages in Threads"},
		{EmbedLinks, "Embed Links"}, {AttachFiles, "Attach Files"},
	} {
		if p&known.bit != 0 {
			names = append(names, known.name)
		}
	}
	return names
}
