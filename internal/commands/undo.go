package commands

import (
	"errors"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func undoCommand() Group {
	return bare(command("undo", "Take back your latest change in this channel; again for the one before", undo,
		text("entry", "A log entry's number. A GM may pick anyone's").suggesting(suggestUndo)))
}

func suggestUndo(c *call, typed string) []Choice {
	user := c.User
	if c.gm {
		user = ""
	}
	var choices []Choice
	for _, e := range c.tx.Labelled(c.reader(), c.tx.Undoable("", user, 200)) {
		if label := view.EntryChoice(e); strings.Contains(names.Fold(label), names.Fold(typed)) {
			choices = append(choices, Choice{label, strings.TrimPrefix(e.Label.String(), "#")})
		}
	}
	return choices
}

func undo(c *call) (view.Reply, error) {
	if c.has("entry") {
		if e := c.tx.EntryAt(c.reader(), campaign.ParseLabel(c.text("entry"))); e != nil {
			return c.undo(e)
		}
		return view.Reply{}, refusal.Newf("The log has no entry “%s”. "+
			"Choose from the suggestions, or find its number with `/log show`.", c.text("entry"))
	}
	latest := c.tx.Undoable(c.Channel, c.User, 1)
	if len(latest) == 0 {
		return view.Reply{}, refusal.Newf("You have nothing to undo in this channel. " +
			"To pick a change from elsewhere, give its number in `entry`; a GM can pick anyone's.")
	}
	return c.undo(c.tx.Entry(latest[0].Number))
}

func undoTapped(c *call) (view.Reply, error) {
	e, err := c.tappedEntry()
	if err != nil {
		return view.Reply{}, err
	}
	return c.undo(e)
}

func (c *call) undo(e *campaign.Entry) (view.Reply, error) {
	if !c.gm && e.User != c.User {
		return view.Reply{}, refusal.Newf("That was someone else's doing, so only they or a GM can undo it. " +
			"Ask one of them.")
	}
	before := c.turnNow()
	restored, err := c.tx.Undo(e)
	if conflict, ok := errors.AsType[*store.ConflictError](err); ok {
		if c.reader().Sees(conflict.Later) {
			conflict.Later.Label = c.tx.Label(c.reader(), conflict.Later)
		} else {
			conflict.Later = nil
		}
		err = view.Conflict(conflict.Later, conflict.Creature)
	}
	e.Label = c.tx.Label(c.reader(), e)
	reply := c.undone(e, restored)
	if now := c.turnNow(); now != before && now.who != 0 { // the latest buttons in the channel are out of date
		f, _ := c.fight(c.Channel)
		reply.Then = append(reply.Then, c.view().Tracker(c.shown(f)))
	} else if err == nil {
		reply = c.withShortcutsAgain(reply, e)
	}
	return reply, err
}
