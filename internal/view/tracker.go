package view

import (
	"strings"

	"gambeson/internal/campaign"
)

// Tracker is all that the live tracker shows. It takes no files, and no tap on it may replace it.
// As a public reply it becomes the channel's tracker; as a private one it is a copy that stays as it is.
func (v View) Tracker(f Fight) Reply {
	r := v.Encounter(f)
	r.Tracker = !r.Private
	return r
}

// RetiredTracker is what is left of a tracker once there is a newer one, or none.
func RetiredTracker(over bool) Reply {
	if over {
		return Reply{Content: "-# This encounter is over."}
	}
	return Reply{Content: "-# The tracker has moved down."}
}

// WithTrackerAdvice adds to a reply which permissions the tracker needs in this channel, if it lacks any.
func WithTrackerAdvice(r Reply, lacks campaign.Permissions) Reply {
	if lacks != 0 {
		advice := "⚠️ I cannot keep one live tracker in this channel, so I post the order again as it changes. " +
			"To mend that, give my role " + bold(and(lacks.Names())) + " here."
		r.Content = strings.Join(nonEmpty(r.Content, advice), "\n")
	}
	return r
}
