package commands

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func rollCommand() Group {
	return bare(command("roll", "Roll dice", roll, damage("dice", "Such as 2d6+3 or 4d6kh3").required(), flag("secret", "Show the result only to you")))
}

func roll(c *call) (view.Reply, error) {
	rolled := combat.RollDamage(c.damage("dice"), false, c.Dice)
	c.entry.Events = []campaign.Event{{Kind: campaign.RollEvent, With: c.damage("dice").String(), Total: rolled.Total()}}
	return c.view().PrivateIf(c.flag("secret")).Rolled(rolled, c.damage("dice").String()), nil
}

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
	for _, e := range c.tx.Undoable("", user, 200) {
		if label := view.EntryChoice(e); strings.Contains(names.Fold(label), names.Fold(typed)) {
			choices = append(choices, Choice{label, strconv.FormatInt(e.Number, 10)})
		}
	}
	return choices
}

func undo(c *call) (view.Reply, error) {
	if c.has("entry") {
		digits, _, _ := strings.Cut(strings.TrimPrefix(c.text("entry"), "#"), " ")
		number, _ := strconv.ParseInt(digits, 10, 64) // nonsense is 0, which is no entry
		if e := c.tx.Entry(number); e != nil && c.reader().Sees(e) {
			return c.undo(e)
		}
		return view.Reply{}, refusal.Newf("The log has no entry “%s”. Choose from the suggestions, or find its number with `/log show`.", c.text("entry"))
	}
	latest := c.tx.Undoable(c.Channel, c.User, 1)
	if len(latest) == 0 {
		return view.Reply{}, refusal.Newf("You have nothing to undo in this channel. To pick a change from elsewhere, give its number in `entry`; a GM can pick anyone's.")
	}
	return c.undo(&latest[0])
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
		return view.Reply{}, refusal.Newf("That was someone else's doing, so only they or a GM can undo it. Ask one of them.")
	}
	restored, err := c.tx.Undo(e)
	if conflict, ok := errors.AsType[*store.ConflictError](err); ok {
		if !c.reader().Sees(conflict.Later) {
			conflict.Later = nil
		}
		err = view.Conflict(conflict.Later, conflict.Creature)
	}
	return c.view().Undone(e, restored), err
}

// maxExport is the most log entries in one export. It bounds the memory that an export takes.
const maxExport = 20_000

func logCommands() Group {
	return Group{"log", "What has happened", []Command{
		command("show", "The latest events", logShow, integer("count", "How many; 20 if you leave it out", 1, 50)).with(reads),
		command("stats", "Damage dealt and taken, and what each shield and armour stopped", logStats).with(slow),
		command("export", "The log as a file", logExport, oneOf("format", "CSV if you leave it out", view.CSV, view.JSON)).with(slow),
	}}
}

func logShow(c *call) (view.Reply, error) {
	return c.view().Private().Log(c.tx.Log(c.reader(), cmp.Or(c.number("count"), 20))), nil
}

func logStats(c *call) (view.Reply, error) {
	return c.compute(func() (reply view.Reply, err error) {
		err = c.read(func() error {
			reply = c.view().Private().Stats(c.tx.Stats(c.reader(), "", 0))
			return nil
		})
		return reply, err
	})
}

func logExport(c *call) (view.Reply, error) {
	return c.compute(func() (reply view.Reply, err error) {
		err = c.read(func() error {
			entries := c.tx.Log(c.reader(), maxExport+1)
			reply, err = c.view().Private().LogExport(entries[:min(len(entries), maxExport)], len(entries) > maxExport, view.LogFormat(cmp.Or(c.text("format"), string(view.CSV))))
			return err
		})
		return reply, err
	})
}
