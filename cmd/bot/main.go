// Command bot is Gambeson: a Discord bot that rolls D&D attacks under house rules.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/store"
)

// version is set by the release script and the Dockerfile.
var version = "dev"

const usage = `Gambeson rolls D&D attacks under house rules, on Discord.

  bot                serve; needs DISCORD_TOKEN, in the environment or in .env
  bot console        play in the terminal, with no token (-h lists its options)
  bot forecast       play a fight many times over, from a campaign's export (-h lists its options)
  bot doctor         check the settings, the token and the data folder
  bot backup FILE    copy the database, even while the bot runs
  bot restore FILE   put a backup in the database's place
  bot health         exit 0 if the running bot is healthy
  bot version`

// softMemory makes the collector work harder as a large upload nears what the smallest host can give.
const softMemory = 90 << 20

func main() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemory)
	}
	err := run(context.Background(), os.Args[1:])
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return
	}
	fmt.Fprintln(os.Stderr, "gambeson:", explain(err))
	os.Exit(1)
}

func run(ctx context.Context, args []string) error {
	name := "serve"
	if len(args) > 0 {
		name, args = args[0], args[1:]
	}
	s, err := loadSettings()
	switch {
	case name == "help" || isHelp(name) || name != "console" && name != "forecast" && slices.ContainsFunc(args, isHelp):
		fmt.Println(usage)
		return nil
	case name == "version" || name == "--version":
		fmt.Println("gambeson", version, runtime.Version())
		return nil
	case name == "doctor" && len(args) == 0:
		return doctor(ctx, s, err)
	case name == "forecast":
		return runForecast(ctx, args, os.Stdout)
	case err != nil:
		return err
	case name == "console":
		return playConsole(ctx, s, args)
	case name == "serve" && len(args) == 0:
		return serve(ctx, s)
	case name == "health" && len(args) == 0:
		return checkHealth(ctx, s)
	case name == "backup" && len(args) == 1:
		return backUp(s, args[0])
	case name == "restore" && len(args) == 1:
		return restore(s, args[0])
	}
	return refusal.Newf("That is not one of my commands, or it has the wrong arguments.\n\n%s", usage)
}

func isHelp(arg string) bool { return arg == "-h" || arg == "-help" || arg == "--help" }

// explain adds the way out to the failures that an admin can mend.
func explain(err error) string {
	switch {
	case errors.Is(err, store.ErrFull):
		return err.Error() + ". Free some space, and try again."
	case errors.Is(err, store.ErrUnwritable) || errors.Is(err, os.ErrPermission):
		return fmt.Sprintf("%v. The folder must be on a writable disk, and belong to the user that runs the bot "+
			"(uid %d).", err, os.Getuid())
	case errors.Is(err, store.ErrDamaged):
		return err.Error() + ". Check the path, or put a backup in its place with: bot restore FILE"
	}
	return err.Error()
}
