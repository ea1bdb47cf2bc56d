package view

import (
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
)

// WithNamesNoted adds a private message, if a list took some characters' names for groups or, to a
// GM, if hidden monsters have changed their names.
func (v View) WithNamesNoted(reply Reply, captured []string, renamed []campaign.Renaming) Reply {
	var notes []string
	for _, name := range captured {
		notes = append(notes, "ℹ️ "+bold(esc(name))+" was read as the group. "+
			"For the character of that name, put it in quotes: \""+esc(name)+"\".")
	}
	if v.gm && len(renamed) > 0 {
		changes := names.Of(renamed, func(r campaign.Renaming) string { return esc(r.From) + " is now " + esc(r.To) })
		notes = append(notes, "ℹ️ So that no name gives a hidden monster away, "+few(changes, 6)+".")
	}
	if notes != nil {
		text := names.Clip(strings.Join(notes, "\n"), maxContent)
		reply.Then = append(reply.Then, Reply{Content: text, Private: true})
	}
	return reply
}
