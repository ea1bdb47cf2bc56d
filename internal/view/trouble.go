package view

import (
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

const maxContent = 2000

func refuse(text string) Reply {
	return Reply{Content: "⚠️ " + names.Clip(text, maxContent-10), Private: true, Refused: true}
}

// Refusal tells the caller, in private, why nothing happened.
func Refusal(e *refusal.Error) Reply {
	return refuse(e.Render(func(text string) string { return esc(names.Clip(text, 600)) }))
}

// Trouble is a failure that is not the user's doing.
type Trouble int

// The troubles.
const (
	Fault Trouble = iota
	DiskFull
	Unwritable
	Busy
	TooFast
)

// Apology tells the caller, in private, about a trouble.
func Apology(t Trouble) Reply {
	return refuse([]string{
		Fault:      "Something went wrong on my side, and nothing was changed. Try again; if it keeps happening, the bot's admin will find the cause in its log.",
		DiskFull:   "The bot's disk is full, so that was not saved and nothing was changed. Everything from before is safe. Ask the bot's admin to free some space, then try again.",
		Unwritable: "The bot cannot write to its disk (it is full or read-only), so that was not saved and nothing was changed. Ask the bot's admin to run `bot doctor`, then try again.",
		Busy:       "The bot's database is busy, so nothing was changed. Try again in a moment.",
		TooFast:    "That is too many commands at once, so this one was not run. Wait a second and try again.",
	}[t])
}

// Done settles a private "thinking…" placeholder when the real reply is public.
func Done() Reply { return Reply{Content: "Done.", Private: true} }
