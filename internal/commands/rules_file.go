package commands

import (
	"cmp"
	"encoding/json"
	"hash/crc32"
	"time"

	"gambeson/internal/book"
	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func rulesExportCommand() Command {
	return command("export", "These rules as a short file, to edit or to share", rulesExport).with(slow)
}

func rulesImportCommand() Command {
	return command("import", "Replace the rules with those of a file. It asks first", rulesImport,
		Option{Name: "file", About: "A rules file, in YAML", Type: File, Required: true}).forGM().with(slow)
}

func rulesExport(c *call) (view.Reply, error) {
	return c.readWhole(func() (view.Reply, error) {
		file, err := book.WriteRules(c.book().Rules)
		return c.view().Private().RulesExported(file), err
	})
}

// fingerprint lets a Confirm button tell that the rules are still those that it was compared with.
func fingerprint(r rules.Rules) int64 { return int64(crc32.ChecksumIEEE(stored(r))) }

func stored(r rules.Rules) []byte {
	text, _ := json.Marshal(r) // plain data cannot fail
	return text
}

// proposal reads a rules file and sets it against the present rules. It refuses one that drops something in use.
func (c *call) proposal(file []byte) (change view.RulesChange, err error) {
	err = c.read(func() error {
		change.Before = c.book()
		return nil
	})
	if err != nil {
		return change, err
	}
	incoming, err := book.ReadRulesIn(change.Before.Rules.Edition, file)
	if err == nil {
		err = campaign.SettingsKind.CheckSize(stored(incoming))
	}
	if err != nil {
		return change, refusal.Newf("%s Nothing was changed.", err)
	}
	change.After = change.Before.With(incoming)
	return change, c.read(func() error { return c.needUnused(change.After) })
}

func rulesImport(c *call) (view.Reply, error) {
	file, err := c.file()
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (view.Reply, error) {
		change, err := c.proposal(file)
		if err != nil {
			return view.Reply{}, err
		}
		now, differences := time.Now(), change.Before.Compare(change.After)
		if differences.Count() == 0 {
			return view.SameRules(), nil
		}
		if err := c.Store.Stage(c.ctx, c.place(), now.UnixNano(), now, file); err != nil {
			return view.Reply{}, err
		}
		change.SampleRound = c.trial(change)
		present := fingerprint(change.Before.Rules)
		return c.write(func() (view.Reply, error) {
			c.tx.StageOnly(now.UnixNano())
			return c.view().Private().AskToImportRules(change, differences, now.UnixNano(), present), nil
		})
	})
}

// stagedRules returns the file that a button asks about.
func (c *call) stagedRules() ([]byte, error) {
	if file := c.tx.Staged(c.tap.Args[0], time.Now()); file != nil {
		return file, nil
	}
	return nil, refusal.Newf("That import is done, cancelled or over an hour old. Run `/rules import` again.")
}

var errRulesChanged = refusal.Newf("The rules have changed since you were asked, so nothing was done. Run `/rules " +
	"import` again.")

func confirmRules(c *call) (view.Reply, error) {
	return c.inTurn(c.files, func() (view.Reply, error) {
		var file []byte
		err := c.read(func() (err error) {
			file, err = c.stagedRules()
			return err
		})
		if err != nil {
			return view.Reply{}, err
		}
		change, err := c.proposal(file)
		if err != nil {
			return view.Reply{}, err
		}
		differences := change.Before.Compare(change.After)
		return c.answerOnce(func() (view.Reply, error) {
			if fingerprint(c.book().Rules) != c.tap.Args[1] {
				return view.Reply{}, errRulesChanged
			}
			if err := cmp.Or(c.needGM(), c.needUnused(change.After)); err != nil {
				return view.Reply{}, err
			}
			c.tx.StageOnly(0)
			c.tx.Settings().Rules = change.After.Rules
			return c.view().RulesImported(differences), nil
		})
	})
}

func cancelRules(c *call) (view.Reply, error) {
	if _, err := c.stagedRules(); err != nil {
		return view.Reply{}, errClosed
	}
	c.tx.StageOnly(0)
	return view.Cancelled(), nil
}
