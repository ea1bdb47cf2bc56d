package commands

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func campaignExport(c *call) (view.Reply, error) {
	return c.readWhole(func() (view.Reply, error) {
		export, err := c.tx.Export(view.MaxFile)
		return c.view().Private().Exported(c.tx.Campaign(), export), err
	})
}

// keepsake exports a campaign that is about to go.
// One too large for that gives nil, since the database keeps it anyway.
func keepsake(tx *store.Tx) (*campaign.Export, error) {
	export, err := tx.Export(view.MaxFile)
	if errors.Is(err, campaign.ErrTooLarge) {
		return nil, nil
	}
	return &export, err
}

func outline(file []byte) (*campaign.Outline, error) {
	return campaign.Scan(file, func(*campaign.Archive) error { return nil })
}

func campaignImport(c *call) (view.Reply, error) {
	file, err := c.file()
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (reply view.Reply, err error) {
		incoming, err := outline(file)
		if err != nil {
			return reply, err
		}
		now := time.Now()
		if err := c.Store.Stage(c.ctx, c.place(), now.UnixNano(), now, file); err != nil {
			return reply, err
		}
		return c.write(func() (view.Reply, error) {
			c.tx.StageOnly(now.UnixNano())
			return c.view().Private().AskToImport(present(c.tx), incoming.Contents, now.UnixNano()), nil
		})
	})
}

func campaignReset(c *call) (view.Reply, error) {
	return c.view().Private().AskToReset(present(c.tx)), nil
}

func present(tx *store.Tx) view.CurrentCampaign {
	return view.CurrentCampaign{Ref: tx.Campaign(), Creatures: len(tx.Roster()), Next: tx.NextNumber()}
}

// unchanged refuses a button that confirms something, if anything has happened in the campaign since it was asked
// about.
func (c *call) unchanged(tx *store.Tx) error {
	if tx.NextNumber() != c.tap.Args[0] {
		return refusal.Newf("The campaign has changed since you were asked, so nothing was done. " +
			"Run the command again.")
	}
	return nil
}

func confirmReset(c *call) (view.Reply, error) {
	return c.inTurn(c.files, func() (view.Reply, error) { return c.replace(nil) })
}

func confirmImport(c *call) (view.Reply, error) {
	return c.inTurn(c.files, func() (view.Reply, error) {
		var file []byte
		err := c.read(func() error {
			file = c.tx.Staged(c.tap.Args[1], time.Now())
			if file == nil {
				return refusal.Newf("That import is done, cancelled or over an hour old. Run `/campaign import` again.")
			}
			return c.unchanged(c.tx)
		})
		if err != nil {
			return view.Reply{}, err
		}
		return c.replace(file)
	})
}

// replace builds a campaign from a file, or an empty one from nil, and then puts it in this one's place.
func (c *call) replace(file []byte) (reply view.Reply, err error) {
	incoming, cause := &campaign.Outline{}, campaign.Reset // being from no server, it leaves the GM role as it is
	if file != nil {
		cause = campaign.Import
		incoming, err = outline(file)
		if err != nil {
			return reply, err
		}
	}
	var move *campaign.Move
	err = c.read(func() error {
		move = incoming.MoveTo(campaign.Destination{
			Guild: c.Guild, Channel: c.Channel, Plays: c.tx.Plays, GMRole: c.tx.Settings().GMRole,
			LastEntry: c.tx.NextNumber() - 1,
		})
		return c.unchanged(c.tx)
	})
	if err != nil {
		return reply, err
	}
	replacement, err := c.Store.NewReplacement(c.ctx, c.Guild, move, time.Now())
	if err != nil {
		return reply, err
	}
	defer func() {
		if err := replacement.Close(c.ctx); err != nil {
			c.Log.Warn("erasing an old campaign is put off", "guild", c.Guild, "error", err)
		}
	}()
	if file != nil {
		_, err = campaign.Scan(file, func(part *campaign.Archive) error {
			move.Apply(part)
			return replacement.Add(c.ctx, part)
		})
	}
	var old *campaign.Export
	if err == nil {
		err = c.read(func() (err error) {
			old, err = keepsake(c.tx)
			return err
		})
	}
	if err != nil {
		return reply, err
	}
	return c.write(func() (view.Reply, error) {
		if err := cmp.Or(c.needGM(), c.unchanged(c.tx)); err != nil {
			return view.Reply{}, err
		}
		reply := c.view().Private().Erased(old)
		if file != nil {
			reply = c.view().Private().Replaced(incoming.Contents, move, old)
		}
		return reply, c.tx.Adopt(replacement, cause, time.Now())
	})
}

var errClosed = refusal.Newf("That question is closed: it was answered already, or the campaign has changed since. " +
	"There is nothing to cancel.")

func cancelReplace(c *call) (view.Reply, error) {
	if c.unchanged(c.tx) != nil {
		return view.Reply{}, errClosed
	}
	c.tx.Withdraw()
	return view.Cancelled(), nil
}

// kept returns what the caller may bring back: this campaign's copies for its GM, and a deleted campaign for one of its
// own.
func (c *call) kept() []campaign.Kept {
	return slices.DeleteFunc(c.tx.Kept(time.Now()), func(k campaign.Kept) bool {
		if k.Cause == campaign.Delete {
			return !c.isGM(k.GMRole)
		}
		return !c.gm
	})
}

func suggestKept(c *call, typed string) []Choice {
	return suggestFrom(typed, view.KeptLabels(c.kept()))
}

func campaignRestore(c *call) (view.Reply, error) {
	kept := c.kept()
	if len(kept) == 0 {
		return view.Reply{}, cmp.Or(c.needGM(),
			refusal.Newf("There is nothing to bring back. A campaign is kept for %d days "+
				"after a reset, an import or its deletion. For an export of your own, use `/campaign import`.",
				campaign.KeptDays))
	}
	i := 0
	if c.has("name") {
		var err error
		i, err = names.Pick("kept campaign", c.text("name"), view.KeptLabels(kept))
		if err != nil {
			return view.Reply{}, err
		}
	}
	return c.view().Private().AskToRestore(present(c.tx), kept[i], len(kept)-1), nil
}

// restoring returns the kept campaign that a button asks about.
func (c *call) restoring() (campaign.Kept, error) {
	kept := c.kept()
	i := slices.IndexFunc(kept, func(k campaign.Kept) bool { return k.Copy == c.tap.Args[1] })
	if i < 0 {
		return campaign.Kept{}, cmp.Or(c.needGM(), refusal.Newf("That copy is back already, or is no longer kept. "+
			"`/campaign list` shows what is."))
	}
	return kept[i], c.unchanged(c.tx)
}

func confirmRestore(c *call) (view.Reply, error) {
	k, err := c.restoring()
	if err != nil {
		return view.Reply{}, err
	}
	reply := c.view().Private().Restored(k, c.tx.FightsElsewhere(k))
	return reply, c.tx.Revive(k, time.Now())
}

func cancelRestore(c *call) (view.Reply, error) {
	if _, err := c.restoring(); err != nil {
		return view.Reply{}, errClosed
	}
	return cancelReplace(c)
}
