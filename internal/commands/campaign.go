package commands

import (
	"slices"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func campaignCommands() Group {
	return Group{"campaign", "GMs: this campaign's settings, its copies, and the server's other campaigns", []Command{
		command("set", "Who the GMs are, and what players may see", advising(campaignSet),
			Option{Name: "gm-role", About: "Members with this role are GMs too", Type: Role},
			oneOf("secrecy", "What players do not see of monsters: their hp, all their numbers, or none",
				campaign.Secrecies...),
			flag("no-gm-role", "Forget the GM role"),
		).forGM(),
		command("export", "The whole campaign as a file", campaignExport).forGM().with(slow),
		command("import", "Replace this campaign with an export. It asks first", campaignImport,
			Option{Name: "file", About: "A file from /campaign export", Type: File, Required: true}).forGM().with(slow),
		command("reset", "Erase this campaign. It asks first", campaignReset).forGM().with(reads),
		command("restore", "GM: bring back a campaign that was reset, replaced or deleted. It asks first",
			campaignRestore,
			text("name", "Which copy, or deleted campaign; the latest if you leave it out").
				suggesting(suggestKept),
		).with(reads),
		command("create", "Manage Server: start another campaign, played in this channel and its threads",
			campaignCreate,
			text("name", "What to call it").required()),
		command("use", "Play another campaign in this channel. Needs Manage Server, or a GM of both", campaignUse,
			campaignOption()).forGM(),
		command("list", "This server's campaigns, and where each is played", advising(campaignList)).with(reads),
		command("delete", "GM: remove a campaign from this server. It asks first", campaignDelete,
			campaignOption()).with(reads),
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

// isGM reports whether the caller is a GM of a campaign that has this GM role.
func (c *call) isGM(role campaign.RoleID) bool {
	// The @everyone role has the server's id, and Discord does not list it among a member's roles.
	return c.Manager || role != "" && (slices.Contains(c.Roles, role) || string(role) == string(c.Guild))
}

func campaignNames(all []campaign.Listing) []string {
	return names.Of(all, func(l campaign.Listing) string { return l.Name })
}

func campaignOption() Option {
	suggest := func(c *call, typed string) []Choice { return suggestFrom(typed, campaignNames(c.tx.Campaigns())) }
	return text("name", "Which campaign").suggesting(suggest).required()
}

// namedCampaign returns the campaign that "name" names, of which the caller must be a GM.
func (c *call) namedCampaign() (*store.Tx, error) {
	all := c.tx.Campaigns()
	i, err := names.Pick("campaign", c.text("name"), campaignNames(all))
	if err != nil {
		return nil, err
	}
	return c.governed(all[i].ID)
}

// governed returns one of the server's campaigns, of which the caller must be a GM.
func (c *call) governed(id campaign.ID) (*store.Tx, error) {
	other := c.tx.Sibling(id)
	if other == nil {
		return nil, refusal.Newf("That campaign has been deleted. `/campaign restore` brings it back.")
	}
	if !c.isGM(other.Settings().GMRole) {
		return nil, refusal.Newf("Only a GM of %s can do that. Ask one of them, or someone with Manage Server.",
			other.Campaign().Name)
	}
	return other, nil
}

func campaignCreate(c *call) (view.Reply, error) {
	if !c.Manager {
		return view.Reply{}, refusal.Newf("Starting a campaign needs Manage Server. " +
			"Ask someone who has it to run this here.")
	}
	name, err := names.Clean(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	created, err := c.tx.Create(name)
	return view.Bound(created, c.tx.Campaign(), true), err
}

func campaignUse(c *call) (view.Reply, error) {
	other, err := c.namedCampaign()
	if err != nil {
		return view.Reply{}, err
	}
	reply := view.Bound(other.Campaign(), c.tx.Campaign(), false)
	if other.Campaign() == c.tx.Campaign() {
		return reply, nil
	}
	return reply, c.tx.Bind(other.Campaign().ID)
}

func campaignList(c *call) (view.Reply, error) {
	return c.view().Private().Campaigns(c.tx.Campaigns(), c.tx.Campaign(), c.kept()), nil
}

func campaignDelete(c *call) (view.Reply, error) {
	doomed, err := c.namedCampaign()
	if err != nil {
		return view.Reply{}, err
	}
	if doomed.Campaign().ID == campaign.Main {
		return view.Reply{}, refusal.Newf("The first campaign cannot be deleted, " +
			"since every unbound channel plays in it. `/campaign reset` empties it.")
	}
	return c.view().Private().AskToDelete(present(doomed)), nil
}

// doomed returns the campaign that a button asks about deleting, if nothing has happened in it since.
func (c *call) doomed() (*store.Tx, error) {
	doomed, err := c.governed(campaign.ID(c.tap.Args[1]))
	switch {
	case err != nil:
		return nil, err
	case doomed.Campaign().ID == campaign.Main:
		return nil, errStale
	}
	return doomed, c.unchanged(doomed)
}

func confirmDelete(c *call) (view.Reply, error) {
	return c.inTurn(c.files, func() (view.Reply, error) {
		var old *campaign.Export
		err := c.read(func() error {
			doomed, err := c.doomed()
			if err == nil {
				old, err = keepsake(doomed)
			}
			return err
		})
		if err != nil {
			return view.Reply{}, err
		}
		return c.write(func() (view.Reply, error) {
			doomed, err := c.doomed()
			if err != nil {
				return view.Reply{}, err
			}
			c.tx.Delete(doomed, time.Now())
			return c.view().Private().Deleted(doomed.Campaign(), old), nil
		})
	})
}

func cancelDelete(c *call) (view.Reply, error) {
	doomed, err := c.doomed()
	if err != nil {
		return view.Reply{}, errClosed
	}
	c.tx.WithdrawFrom(doomed)
	return view.Cancelled(), nil
}
