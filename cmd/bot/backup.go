package main

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	"gambeson/internal/store"
)

func backUp(s settings, file string) error {
	if err := store.Backup(s.database, file); err != nil {
		return err
	}
	fmt.Printf("Backed up %s to %s.\n", s.database, file)
	return nil
}

func restore(s settings, file string) error {
	kept, err := store.Restore(file, s.database, time.Now())
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s from %s.\n", s.database, file)
	if kept != "" {
		fmt.Printf("The database that was there is kept as %s.\n", kept)
	}
	return nil
}

// hourly runs a chore at start and then every hour, so that a bot which is often restarted still gets it done.
func hourly(ctx context.Context, chore func(now time.Time)) {
	for {
		chore(time.Now())
		select {
		case <-time.After(time.Hour):
		case <-ctx.Done():
			return
		}
	}
}

func backUpDaily(ctx context.Context, s settings, log *slog.Logger) {
	hourly(ctx, func(now time.Time) {
		path, err := s.backups.Daily(s.database, now)
		if err != nil {
			log.Error("the daily backup failed", "error", explain(err))
		} else if path != "" {
			log.Info("backed up", "file", path)
		}
	})
}

func tidyHourly(ctx context.Context, db *store.Store, log *slog.Logger) {
	hourly(ctx, func(now time.Time) {
		if err := db.Tidy(ctx, now); err != nil && ctx.Err() == nil {
			log.Error("erasing old campaigns failed", "error", explain(err))
		}
	})
}
