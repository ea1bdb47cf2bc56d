package main

import (
	"fmt"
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
