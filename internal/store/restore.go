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
	source, err := backup, Check(backup)
	if errors.Is(err, ErrUnwritable) { // SQLite reads a database in WAL mode only where it can make files beside it
		source = database + ".incoming"
		defer func() { err = errors.Join(err, remove(source, source+"-wal", source+"-shm")) }()
		if err := copyFiles(backup, source); err != nil {
			return "", err
		}
		err = Check(source)
	}
	if err != nil {
		cause, _, _ := strings.Cut(strings.ReplaceAll(err.Error(), source, backup), ". ") // without its advice
		return "", refusal.Newf("%s cannot be restored, and nothing was changed: %s. "+
			"Name a backup that the bot made, and that uid %d may read.", backup,
			strings.TrimSuffix(cause, "."), os.Getuid())
	}
	if inUse(database) {
		return "", refusal.Newf("A running bot is using %s. Stop it, restore, and start it again.", database)
	}
	fresh := database + ".restoring"
	defer os.Remove(fresh)
	if err := copyDatabase(source, fresh); err != nil {
		return "", err
	}
	kept, err = setAside(database, now)
	if err != nil {
		return "", err
	}
	// An old WAL must never meet the new file. inUse has folded it into the old one, unless that is damaged.
	if err := remove(database+"-wal", database+"-shm"); err != nil {
		return "", err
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

// remove deletes those of some files that exist.
func remove(paths ...string) error {
	for _, path := range paths {
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// setAside keeps a copy of a database, which may be damaged, and returns its path, or "" if there is none.
func setAside(database string, now time.Time) (kept string, err error) {
	if !exists(database) && !exists(database+"-wal") {
		return "", nil
	}
	kept = database + ".before-restore-" + now.UTC().Format(stampLayout)
	for exists(kept) || exists(kept+"-wal") {
		kept += "+"
	}
	return kept, copyFiles(database, kept)
}

// copyFiles copies a database and its WAL byte for byte.
func copyFiles(from, to string) error {
	if err := remove(to+"-wal", to+"-shm"); err != nil { // another's must never meet it
		return err
	}
	for _, suffix := range []string{"", "-wal"} {
		if !exists(from + suffix) {
			continue
		}
		err := putFile(to+suffix, func(partial *os.File) error {
			old, err := os.Open(from + suffix)
			if err != nil {
				return err
			}
			_, err = io.Copy(partial, old)
			return errors.Join(err, old.Close())
		})
		if err != nil {
			return err
		}
	}
	return nil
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
