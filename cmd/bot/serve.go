package main

import (
	"context"
	crand "crypto/rand"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"sync"
	"syscall"

	"gambeson/internal/book"
	"gambeson/internal/commands"
	"gambeson/internal/discord"
	"gambeson/internal/importer/srdtext"
	"gambeson/internal/store"
)

func serve(ctx context.Context, s settings) (err error) {
	if s.token == "" {
		return errNoToken
	}
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGTERM, os.Interrupt)
	defer stop()
	log := s.logger()
	log.Info("starting", "version", version, "database", s.database)
	go readBook()
	db, err := openStore(ctx, s.database, s.backups)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	client := &discord.Client{
		API: discord.NewAPI(s.apiURL, s.token), Guild: s.guild, Log: log, Out: os.Stdout,
		Bot: commands.New(commands.Config{
			Store: db, Dice: unseededDice(), Log: log, SRDURL: s.srdURL, SRDTexts: srdtext.Files(s.srdTextURL),
			SRD2024URLs: s.srd2024URLs, BeyondURL: s.beyondURL,
		}),
	}
	var chores sync.WaitGroup
	chores.Go(func() { serveHealth(ctx, s.httpAddr, client, db, log) })
	chores.Go(func() { backUpDaily(ctx, s, log) })
	chores.Go(func() { tidyHourly(ctx, db, log) })
	err = client.Run(ctx)
	stop()
	chores.Wait()
	log.Info("stopped")
	return err
}

// readBook has the book ready for the first command, while the bot connects, and gives back the memory that reading it
// took.
func readBook() {
	// The parser makes much garbage, and collecting it as usual takes a fifth of the start.
	usual := debug.SetGCPercent(200)
	book.Library()
	debug.SetGCPercent(usual)
	runtime.GC() // the parser pools its buffers, and they outlive one collection
	debug.FreeOSMemory()
}

func openStore(ctx context.Context, path string, backups store.Backups) (*store.Store, error) {
	db, err := store.Open(context.WithoutCancel(ctx), path, backups)
	if err != nil {
		return nil, fmt.Errorf("opening %s: %w", path, err)
	}
	return db, nil
}

func unseededDice() *rand.Rand {
	var seed [32]byte
	_, _ = crand.Read(seed[:]) // never fails
	return rand.New(rand.NewChaCha8(seed))
}
