package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"gambeson/internal/refusal"
	"gambeson/migrations"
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
		if at, err := time.Parse(stampLayout+".db", strings.TrimPrefix(file.Name(), string(o))); err == nil && file.Name() == filepath.Base(b.path(o, at)) {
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
	if _, err := os.Stat(database); errors.Is(err, fs.ErrNotExist) {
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

// copyDatabase never leaves half a file under the name to.
func copyDatabase(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o750); err != nil {
		return err
	}
	partial, err := os.CreateTemp(filepath.Dir(to), ".gambeson-partial-")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	defer partial.Close()
	db, err := open(from, readOnly)
	if err != nil {
		return err
	}
	defer db.Close()
	if _, err := db.Exec(`VACUUM INTO ?`, partial.Name()); err != nil {
		return diagnose(err)
	}
	if err := partial.Sync(); err != nil {
		return err
	}
	return os.Rename(partial.Name(), to)
}

// Check reports what is wrong with the database at path, without writing to it.
func Check(path string) error {
	file, err := os.Open(path) // SQLite would not say why it cannot
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	version, err := versionOf(path, migrations.Files)
	if err != nil {
		return diagnose(err)
	}
	if version == 0 {
		return refusal.Newf("%s is empty.", path)
	}
	db, err := open(path, readOnly)
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	err = db.QueryRow(`SELECT coalesce((SELECT 'a broken reference in ' || "table" FROM pragma_foreign_key_check),
		(SELECT integrity_check FROM pragma_integrity_check))`).Scan(&verdict)
	if err == nil && verdict != "ok" {
		return refusal.Newf("%s is damaged: %s.", path, verdict)
	}
	return err
}

// Restore puts a checked backup in the place of a database that no bot is using. The old database,
// even a damaged one, is kept beside it, and Restore returns where, or "" if there was none.
func Restore(backup, database string, now time.Time) (kept string, err error) {
	if err := Check(backup); err != nil {
		return "", refusal.Newf("%s cannot be restored, and nothing was changed: %s. Name a backup that the bot made, and that uid %d may read.",
			backup, strings.TrimSuffix(err.Error(), "."), os.Getuid())
	}
	if inUse(database) {
		return "", refusal.Newf("A running bot is using %s. Stop it, restore, and start it again.", database)
	}
	fresh := database + ".restoring"
	if err := copyDatabase(backup, fresh); err != nil {
		return "", err
	}
	aside := database + ".before-restore-" + now.UTC().Format(stampLayout)
	for exists(aside) {
		aside += "+"
	}
	for _, suffix := range []string{"", "-wal", "-shm"} { // an old WAL must never meet the new file
		if err := os.Rename(database+suffix, aside+suffix); err == nil {
			kept = aside
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, os.Rename(fresh, database)
}

// inUse asks for a lock that SQLite grants only if no other connection has the database open.
func inUse(database string) bool {
	db, err := open(database, "mode=rw&_locking_mode=EXCLUSIVE&_busy_timeout=200")
	if err != nil {
		return false
	}
	defer db.Close()
	_, err = db.Exec(`BEGIN EXCLUSIVE; COMMIT`)
	return errors.Is(diagnose(err), ErrBusy)
}
