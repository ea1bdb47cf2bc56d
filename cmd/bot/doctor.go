package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/discord"
	"gambeson/internal/refusal"
	"gambeson/internal/store"
)

// checkup prints each finding, and counts the problems.
type checkup struct{ problems int }

func (c *checkup) report(what string, err error, finding string) (ok bool) {
	if err != nil {
		c.problems++
		fmt.Printf("PROBLEM  %s: %s\n", what, strings.ReplaceAll(explain(err), "\n", " "))
		return false
	}
	fmt.Printf("ok       %s: %s\n", what, finding)
	return true
}

// warn prints what is worth mending, but does not stop play.
func warn(what, format string, args ...any) {
	fmt.Printf("warning  %s: %s\n", what, fmt.Sprintf(format, args...))
}

// doctor checks all that it can, and changes nothing. It does not connect to the gateway, so it spends no session.
func doctor(ctx context.Context, s settings, settingsErr error) error {
	var c checkup
	c.report("settings", settingsErr, "all can be read")
	data, backups := filepath.Dir(s.database), s.backups.Folder(s.database)
	c.report("data folder", writable(data), data+" can be written")
	c.report("backup folder", writable(backups), backups+" can be written")
	if file, err := os.OpenFile(s.database, os.O_WRONLY, 0); errors.Is(err, fs.ErrNotExist) {
		c.report("database", nil, s.database+" will be made at the first start")
	} else if err != nil {
		c.report("database", err, "")
	} else if c.report("database", errors.Join(file.Close(), store.Check(s.database)), s.database+" is whole") {
		c.checkTroubles(s.database)
	}

	if s.token == "" {
		c.report("token", errNoToken, "")
	} else if s.apiURL != nil {
		c.checkDiscord(ctx, discord.NewAPI(s.apiURL, s.token), s.guild)
	}
	if c.problems > 0 {
		return refusal.Newf("problems found: %d", c.problems)
	}
	return nil
}

// checkTroubles tells of what the running bot has met and recorded.
func (c *checkup) checkTroubles(database string) {
	const recently = 30 * 24 * time.Hour
	troubles, err := store.ReadTroubles(database, time.Now().Add(-recently))
	if err != nil {
		c.report("database", err, "")
	}
	if troubles.RegistrationRefusal != "" {
		c.report("registration", fmt.Errorf("the bot's latest try was refused: %s", troubles.RegistrationRefusal), "")
	}
	for _, t := range troubles.Trackers {
		lacks := t.Lacks | t.Denied
		warn("tracker", "in its latest fight, channel %s of server %s had %s. Give the bot's role there: %s",
			t.Channel, t.Guild, lossWithout(lacks), strings.Join(lacks.Names(), ", "))
	}
}

// lossWithout says what a table goes without while the bot lacks some permissions.
func lossWithout(lacks campaign.Permissions) string {
	if lacks == campaign.AttachFiles {
		return "no way to show a map on its tracker"
	}
	return "no live tracker"
}

func (c *checkup) checkCommands(
	ctx context.Context, api *discord.API, app discord.Application, guild campaign.GuildID,
) {
	missing, err := api.Unregistered(ctx, app, guild)
	switch {
	case err != nil && refusal.As(err) == nil:
		warn("commands", "they could not be checked (%v)", err)
	case err == nil && missing != nil:
		warn("commands", "Discord does not have %d of them, such as %s. The bot registers them when it starts",
			len(missing), missing[0])
	default:
		c.report("commands", err, "Discord has them all")
	}
}

func checkPermissions(ctx context.Context, api *discord.API) {
	servers, err := api.Servers(ctx)
	if err != nil {
		warn("permissions", "they could not be checked (%v)", err)
	}
	for _, server := range servers {
		if lacks := server.Lacks(); lacks != 0 {
			warn("permissions", "server %q may get %s. "+
				"Open the invite link again, or give the bot's role: %s",
				server.Name, lossWithout(lacks), strings.Join(lacks.Names(), ", "))
		}
	}
}

func (c *checkup) checkDiscord(ctx context.Context, api *discord.API, guild campaign.GuildID) {
	app, err := api.Application(ctx)
	if err != nil && refusal.As(err) == nil {
		err = fmt.Errorf("it could not be checked (%w); check the network and DISCORD_API_URL", err)
	}
	if !c.report("token", err, "accepted for "+app.Name) {
		return
	}
	c.report("delivery", api.CheckDelivery(ctx), "commands come over the gateway")
	c.checkCommands(ctx, api, app, guild)
	checkPermissions(ctx, api)
	info, err := api.Gateway(ctx)
	c.report("gateway", err, fmt.Sprintf("%d of today's %d sessions are left", info.Limit.Remaining, info.Limit.Total))
	fmt.Println("\nInvite link:", app.InviteURL())
}

// writable tries a small file in a folder or, if that does not exist yet, in the nearest one above it.
func writable(dir string) error {
	probe, err := os.CreateTemp(dir, ".gambeson-doctor-")
	if errors.Is(err, fs.ErrNotExist) && filepath.Dir(dir) != dir {
		return writable(filepath.Dir(dir))
	}
	if err == nil {
		_, err = probe.Write(make([]byte, 64<<10))
		err = errors.Join(err, probe.Sync(), probe.Close(), os.Remove(probe.Name()))
	}
	if err != nil {
		return fmt.Errorf("%w (%w)", store.ErrUnwritable, err)
	}
	return nil
}
