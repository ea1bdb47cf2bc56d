package commands

import (
	"cmp"

	"gambeson/internal/view"
)

func logCommands() Group {
	return Group{"log", "What has happened", []Command{
		command("show", "The latest events", logShow,
			integer("count", "How many; 20 if you leave it out", 1, 50)).with(reads),
		command("stats", "Damage dealt and taken, and what each shield and armour stopped", logStats).with(slow),
		command("export", "The log as a file", logExport,
			oneOf("format", "CSV if you leave it out", view.CSV, view.JSON)).with(slow),
	}}
}

func logShow(c *call) (view.Reply, error) {
	return c.view().Private().Log(c.tx.Log(c.reader(), cmp.Or(c.number("count"), 20))), nil
}

func logStats(c *call) (view.Reply, error) {
	return c.readWhole(func() (view.Reply, error) {
		return c.view().Private().Stats(c.tx.Stats(c.reader(), "", 0)),
			nil
	})
}

func logExport(c *call) (view.Reply, error) {
	format := cmp.Or(view.LogFormat(c.text("format")), view.CSV)
	return c.readWhole(func() (view.Reply,
		error) {
		return c.view().Private().LogExport(c.tx.WholeLog(c.reader()), format)
	})
}
