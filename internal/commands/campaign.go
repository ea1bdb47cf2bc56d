package commands

import (
	"bytes"
	"compress/gzip"
	"io"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
	"gambeson/internal/view"
)

func campaignCommands() Group {
	return Group{"campaign", "GMs: this server's settings, and moving it elsewhere", []Command{
		command("set", "Who the GMs are, and what players may see", advising(campaignSet),
			Option{Name: "gm-role", About: "Members with this role are GMs too", Type: Role},
			oneOf("secrecy", "What players do not see of monsters: their hp, all their numbers, or none", campaign.Secrecies...),
			flag("no-gm-role", "Forget the GM role"),
		).forGM(),
		command("export", "The whole campaign as a file", campaignExport).forGM().with(slow),
		command("import", "Replace this campaign with an export. It asks first", campaignImport,
			Option{Name: "file", About: "A file from /campaign export", Type: File, Required: true}).forGM().with(slow),
		command("reset", "Erase this campaign. It asks first", campaignReset).forGM().with(reads),
	}}
}

func campaignSet(c *call) (view.Reply, error) {
	s := c.tx.Settings()
	if c.flag("no-gm-role") {
		s.GMRole = ""
	}
	setChoice(c, "gm-role", &s.GMRole)
	setChoice(c, "secrecy", &s.Secrecy)
	return c.view().CampaignSet(s), c.needChange("secrecy:all")
}

// archive reads the whole campaign from a snapshot.
func (c *call) archive() (a *campaign.Archive, v view.View, err error) {
	err = c.read(func() error {
		a, v = c.tx.Archive(), c.view().Private()
		return nil
	})
	return a, v, err
}

func campaignExport(c *call) (view.Reply, error) {
	return c.compute(func() (view.Reply, error) {
		a, v, err := c.archive()
		if err != nil {
			return view.Reply{}, err
		}
		file, err := view.ArchiveFile(a)
		return v.Exported(a, file), err
	})
}

// readArchive reads an export, compressed or not.
func readArchive(data []byte) (*campaign.Archive, error) {
	if packed, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		if data, err = io.ReadAll(io.LimitReader(packed, campaign.MaxArchive+1)); err != nil || len(data) > campaign.MaxArchive {
			return nil, refusal.Newf("That compressed file is damaged, or unpacks to more than %d MiB, which is the limit. Export the campaign again.", campaign.MaxArchive>>20)
		}
	}
	return campaign.ReadArchive(data)
}

func campaignImport(c *call) (view.Reply, error) {
	data, err := c.file()
	if err != nil {
		return view.Reply{}, err
	}
	return c.compute(func() (view.Reply, error) {
		incoming, err := readArchive(data)
		if err != nil {
			return view.Reply{}, err
		}
		return c.write(func() (view.Reply, error) {
			now := time.Now()
			c.tx.Stage(now.UnixNano(), now, data)
			return c.view().Private().AskFirst(incoming, len(c.tx.Roster()), c.tx.NextNumber(), now.UnixNano()), nil
		})
	})
}

func campaignReset(c *call) (view.Reply, error) {
	return c.view().Private().AskFirst(nil, len(c.tx.Roster()), c.tx.NextNumber(), 0), nil
}

// confirmReplace carries out an import or a reset, if nothing has happened since it was asked about.
func confirmReplace(c *call) (view.Reply, error) {
	return c.compute(func() (view.Reply, error) {
		incoming, err := c.staged()
		if err != nil {
			return view.Reply{}, err
		}
		outgoing, v, err := c.archive()
		if err != nil {
			return view.Reply{}, err
		}
		keepsake, err := view.ArchiveFile(outgoing)
		if err != nil {
			return view.Reply{}, err
		}
		return c.write(func() (view.Reply, error) {
			if c.tx.NextNumber() != c.tap.Args[0] {
				return view.Reply{}, refusal.Newf("The campaign has changed since you were asked, so nothing was done. Run the command again.")
			}
			role := c.tx.Settings().GMRole
			if incoming == nil { // the GM role stays, or a GM by role would lock themselves out
				c.tx.Replace(&campaign.Archive{Settings: campaign.Settings{GMRole: role}})
				return v.Replaced(nil, keepsake, 0), nil
			}
			ended := incoming.MoveTo(c.Guild, c.Channel, role)
			c.tx.Replace(incoming)
			return v.Replaced(incoming, keepsake, ended), nil
		})
	})
}

// staged returns the archive that a Confirm button is for, or nil if it confirms a reset.
func (c *call) staged() (incoming *campaign.Archive, err error) {
	if c.tap.Action != view.ConfirmImport {
		return nil, nil
	}
	err = c.read(func() error {
		data := c.tx.Staged(c.tap.Args[1], time.Now())
		if data == nil {
			return refusal.Newf("That import is done, cancelled or over an hour old. Run `/campaign import` again.")
		}
		incoming, err = readArchive(data)
		return err
	})
	return incoming, err
}

func cancelReplace(c *call) (view.Reply, error) {
	if c.tx.NextNumber() != c.tap.Args[0] {
		return view.Reply{}, refusal.Newf("That question is closed: it was answered already, or the campaign has changed since. There is nothing to cancel.")
	}
	c.tx.Withdraw()
	return view.Cancelled(), nil
}
