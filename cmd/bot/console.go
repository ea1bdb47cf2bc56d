package main

import (
	"context"
	"encoding/binary"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/term"

	"gambeson/internal/campaign"
	"gambeson/internal/commands"
	"gambeson/internal/console"
	"gambeson/internal/importer/srdtext"
	"gambeson/internal/refusal"
)

func playConsole(ctx context.Context, s settings, args []string) (err error) {
	flags, source := flag.NewFlagSet("bot console", flag.ContinueOnError), unseededDice()
	path := flags.String("db", "", "the database `file`; without it, a throwaway table with a party and some monsters")
	guild := flags.String("guild", "console", "the `id` of the server whose campaign to play")
	asJSON := flags.Bool("json", false, "print one line of JSON for each reply")
	fileDir := flags.String("files", "", "the `folder` for pictures and exports; without it, a new temporary one")
	var forecastSeed uint64
	flags.Func("seed", "a `number` that makes the dice repeat", func(text string) error {
		n, err := strconv.ParseInt(text, 10, 64)
		var seed [32]byte
		binary.LittleEndian.PutUint64(seed[:], uint64(n))
		source, forecastSeed = rand.New(rand.NewChaCha8(seed)), uint64(n)
		return err
	})
	if err := flags.Parse(args); err != nil {
		return err
	}
	if flags.NArg() > 0 {
		return refusal.Newf("bot console takes only options. To play a file of commands, send it to standard input: " +
			"bot console < FILE")
	}

	demo := *path == ""
	if demo {
		dir, err := os.MkdirTemp("", "gambeson-table-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(dir)
		*path = filepath.Join(dir, "table.db")
	}
	db, err := openStore(ctx, *path, s.backups)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	onTerminal := !*asJSON && term.IsTerminal(int(os.Stdout.Fd()))
	dice := &console.Dice{Source: source}
	c := &console.Console{
		Bot: commands.New(commands.Config{
			Store: db, Dice: dice, Log: s.logger(), SRDURL: s.srdURL, SRDTexts: srdtext.Files(s.srdTextURL),
			SRD2024URLs: s.srd2024URLs, BeyondURL: s.beyondURL, Seed: forecastSeed,
		}),
		Dice:  dice,
		Guild: campaign.GuildID(*guild), Out: os.Stdout, JSON: *asJSON,
		Colour: onTerminal && os.Getenv("NO_COLOR") == "", FileDir: *fileDir,
	}
	if demo {
		if err := c.SeatDemo(ctx); err != nil {
			return err
		}
		if !*asJSON {
			c.Greet()
		}
	}
	if onTerminal && term.IsTerminal(int(os.Stdin.Fd())) {
		return c.RunTerminal(ctx)
	}
	return c.Run(ctx, os.Stdin)
}
