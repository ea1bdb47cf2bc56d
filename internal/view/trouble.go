package view

import (
	"errors"

	"github.com/bwmarrin/discordgo"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

const maxContent = 2000

func refuse(text string) Reply {
	return Reply{Content: "⚠️ " + names.Clip(text, maxContent-10), Private: true, Refused: true}
}

// Refusal tells the caller, in a new private message, why nothing happened. err must hold a refusal.
func Refusal(err error) Reply {
	escape := func(text string) string { return esc(names.Clip(text, 600)) }
	r := refuse(refusal.As(err).Render(escape, withWayOut))
	if remediable, ok := errors.AsType[*remediableError](err); ok {
		var offered buttons
		for _, remedy := range remediable.remedies {
			offered = append(offered, button(remedy.Label, discordgo.PrimaryButton, remedy.Tap))
		}
		r.offer(offered...)
	}
	return r
}

// Remedy is a button that mends a refusal.
type Remedy struct {
	Label string
	Tap   Tap
}

type remediableError struct {
	error
	remedies []Remedy
}

func (e *remediableError) Unwrap() error { return e.error }

// WithRemedies returns a refusal that is shown with buttons. It returns nil for nil.
func WithRemedies(err error, remedies ...Remedy) error {
	if err == nil {
		return nil
	}
	return &remediableError{err, remedies}
}

// Trouble is a failure that is not the user's doing.
type Trouble int

// The troubles.
const (
	Fault Trouble = iota
	DiskFull
	Unwritable
	Busy
	Damaged
	TooFast
)

// Apology tells the caller, in private, about a trouble.
func Apology(t Trouble) Reply {
	return refuse([]string{
		Fault: "Something went wrong on my side, and nothing was changed. " +
			"Try again; if it keeps happening, the bot's admin will find the cause in its log.",
		DiskFull: "The bot's disk is full, so that was not saved and nothing was changed. " +
			"Everything from before is safe. Ask the bot's admin to free some space, then try again.",
		Unwritable: "The bot cannot write to its disk (it is full or read-only), " +
			"so that was not saved and nothing was changed. Ask the bot's admin to run `bot doctor`, then try again.",
		Busy: "The bot's database is busy, so nothing was changed. Try again in a moment.",
		Damaged: "The bot's database is damaged, so nothing was changed. " +
			"Ask the bot's admin to stop it and put a backup in its place with `bot restore`.",
		TooFast: "That is too many commands at once, so this one was not run. Wait a second and try again.",
	}[t])
}

// Mishap is why a message did not reach its channel.
type Mishap int

// The mishaps.
const (
	Rejected Mishap = iota
	Filtered
	TooLarge
	// Unconfirmed may have got there all the same.
	Unconfirmed
)

// Unshown stands in for a reply that Discord did not take. It holds nobody's text, so that no filter can stop it too.
func Unshown(r Reply, why Mishap) Reply {
	cause := []string{
		Rejected:    "Discord would not take my reply.",
		Filtered:    "This server's AutoMod blocked my reply, probably for a name in it.",
		TooLarge:    "My reply was too large for Discord.",
		Unconfirmed: "Discord may have lost my reply.",
	}[why]
	switch {
	case r.Refused:
		cause = "That was refused, and nothing was changed. " + cause
	case r.Entry != 0:
		cause = "That was saved, so do not repeat it. " + cause + " `/log show` has it."
	default:
		cause = "That was carried out. " + cause
	}
	return Reply{Content: cause, Private: true}
}

// Answered closes a private prompt whose result is public.
func Answered(result Reply) Reply {
	return Reply{Content: "✓ Chosen.", Private: true, Replaces: true, Then: []Reply{result}, Result: result.Result}
}

// Done settles a private "thinking…" placeholder for the moment that a public reply takes to follow it.
func Done() Reply { return Reply{Content: "Done.", Private: true} }
