package store

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"gambeson/internal/refusal"
)

// Backups says where automatic backups go, and how many of each occasion are kept. With Keep at 0
// there are no daily ones, and one is still kept from before the latest migration.
type Backups struct {
	Dir  string
	Keep int
}

// Folder returns Dir or, if that is empty, the folder "backups" beside the database.
func (b Backups) Folder(database string) string {
	return cmp.Or(b.Dir, filepath.Join(filepath.Dir(database), "backups"))
}

// occasion starts the name of an automatic backup.
type occasion string

const (
	daily           occasion = "gambeson-daily-"
	beforeMigration occasion = "gambeson-before-migration-"
	stampLayout              = "20060102T150405Z"
)

// list returns the times of an occasion's backups, oldest first. It sees no file that it did not name.
func (b Backups) list(o occasion) []time.Time {
	files, _ := os.ReadDir(b.Dir) // no folder, no backups
	var times []time.Time
	for _, file := range files {
		at, err := time.Parse(stampLayout+".db", strings.TrimPrefix(file.Name(), string(o)))
		if err == nil && file.Name() == filepath.Base(b.path(o, at)) {
			times = append(times, at)
		}
	}
	return times
}

func (b Backups) path(o occasion, at time.Time) string {
	return filepath.Join(b.Dir, string(o)+at.UTC().Format(stampLayout)+".db")
}

func (b Backups) take(database string, o occasion, now time.Time) error {
	b.Dir = b.Folder(database)
	if err := copyDatabase(database, b.path(o, now)); err != nil {
		return err
	}
	times := b.list(o)
	var err error
	for _, at := range times[:max(0, len(times)-max(1, b.Keep))] {
		err = errors.Join(err, os.Remove(b.path(o, at)))
	}
	return err
}

// Daily takes a backup unless one was taken within the last day. It returns the new file's path, or "".
func (b Backups) Daily(database string, now time.Time) (string, error) {
	b.Dir = b.Folder(database)
	recent := func(at time.Time) bool { return now.Sub(at).Abs() < 24*time.Hour }
	if b.Keep == 0 || slices.ContainsFunc(b.list(daily), recent) {
		return "", nil
	}
	return b.path(daily, now), b.take(database, daily, now)
}

// Backup writes a consistent copy of a database, which may be in use, to a new file.
func Backup(database, to string) error {
	if !exists(database) {
		return refusal.Newf("There is no database at %s. Check DATABASE_PATH.", database)
	}
	if exists(to) {
		return refusal.Newf("%s exists already, and was left alone. Name a new file.", to)
	}
	return copyDatabase(database, to)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// copyDatabase refuses a file with nothing in it, since a copy of that would pass for a backup.
func copyDatabase(from, to string) error {
	db, err := open(from, readOnly)
	if err != nil {
		return err
	}
	defer db.Close()
	var ours int
	if err := db.QueryRow(`SELECT count(*) FROM sqlite_schema WHERE name = 'campaigns'`).Scan(&ours); err != nil {
		return diagnose(err)
	}
	if ours == 0 {
		return refusal.Newf("%s is empty, or is not a Gambeson database, so no backup was made. Check DATABASE_PATH.",
			from)
	}
	return putFile(to, func(partial *os.File) error {
		_, err := db.Exec(`VACUUM INTO ?`, partial.Name())
		return diagnose(err)
	})
}

// putFile makes or replaces a file in one step, and durably: after a crash, the name holds all of it or what it held
// before.
func putFile(path string, fill func(partial *os.File) error) error {
	dir := filepath.Dir(path)
	if err := makeFolder(dir); err != nil {
		return err
	}
	partial, err := os.CreateTemp(dir, ".gambeson-partial-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	if err := fill(partial); err != nil {
		return err
	}
	if err := partial.Sync(); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), path); err != nil {
		return err
	}
	return syncFolder(dir)
}

// makeFolder is os.MkdirAll, made durable.
func makeFolder(dir string) error {
	parent := filepath.Dir(dir)
	if exists(dir) || parent == dir {
		return nil
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	return syncFolder(parent)
}

// syncFolder makes the names in a folder durable, as a file's own Sync does not. Windows has no such call.
func syncFolder(dir string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
