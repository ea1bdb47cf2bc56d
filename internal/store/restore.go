package store

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gambeson/internal/refusal"
	"gambeson/migrations"
)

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
		return refusal.Newf("%s is empty. If it should not be, put a backup in its place with: bot restore FILE", path)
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
		return fmt.Errorf("%s: %w: %s", path, ErrDamaged, verdict)
	}
	return diagnose(err)
}

// Restore puts a checked backup in the place of a database that no bot is using. The old database,
// even a damaged one, is kept beside it, and Restore returns where, or "" if there was none.
// Whenever it is cut short, the database's name holds the old one or the new one.
func Restore(backup, database string, now time.Time) (kept string, err error) {
	if err := Check(backup); err != nil {
		cause, _, _ := strings.Cut(err.Error(), ". ") // without its advice
		return "", refusal.Newf("%s cannot be restored, and nothing was changed: %s. Name a backup that the bot made, and that uid %d may read.",
			backup, strings.TrimSuffix(cause, "."), os.Getuid())
	}
	if inUse(database) {
		return "", refusal.Newf("A running bot is using %s. Stop it, restore, and start it again.", database)
	}
	fresh := database + ".restoring"
	defer os.Remove(fresh)
	if err := copyDatabase(backup, fresh); err != nil {
		return "", err
	}
	if kept, err = setAside(database, now); err != nil {
		return "", err
	}
	// An old WAL must never meet the new file. inUse has folded it into the old one, unless that is damaged.
	for _, suffix := range []string{"-wal", "-shm"} {
		if err := os.Remove(database + suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	dir := filepath.Dir(database)
	if err := syncFolder(dir); err != nil {
		return "", err
	}
	if err := os.Rename(fresh, database); err != nil {
		return "", err
	}
	return kept, syncFolder(dir)
}

// setAside copies a database byte for byte, since it may be damaged.
func setAside(database string, now time.Time) (kept string, err error) {
	aside := database + ".before-restore-" + now.UTC().Format(stampLayout)
	for exists(aside) || exists(aside+"-wal") {
		aside += "+"
	}
	for _, suffix := range []string{"", "-wal"} {
		if !exists(database + suffix) {
			continue
		}
		kept = aside
		err := putFile(aside+suffix, func(partial *os.File) error {
			old, err := os.Open(database + suffix)
			if err != nil {
				return err
			}
			_, err = io.Copy(partial, old)
			return errors.Join(err, old.Close())
		})
		if err != nil {
			return "", err
		}
	}
	return kept, nil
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
