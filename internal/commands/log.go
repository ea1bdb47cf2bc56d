package commands

import (
	"cmp"

	"gambeson/internal/view"
)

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
