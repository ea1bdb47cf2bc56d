package store

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestAnEmptyFileIsNotBackedUp(t *testing.T) {
	dir := t.TempDir()
	empty := filepath.Join(dir, "empty.db")
	check(t, os.WriteFile(empty, nil, 0o600))
	_, dailyErr := Backups{Keep: 1}.Daily(empty, time.Now())
	for _, err := range []error{Backup(empty, filepath.Join(dir, "copy.db")), dailyErr} {
		if err == nil || !strings.Contains(err.Error(), "is empty") {
			t.Errorf("got %v", err)
		}
	}
	if files, _ := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("that left %v", files)
	}
}

func TestARestoreNeverTakesTheDatabaseAway(t *testing.T) {
	s, backup := newStore(t), filepath.Join(t.TempDir(), "new", "folders", "copy.db")
	check(t, errors.Join(s.Write(ctx, Change{Place: home}, seat("Mira")), Backup(s.path, backup), s.Close()))
	done, missed := make(chan struct{}), make(chan bool)
	go func() { // whatever this could see, a crash could leave
		for {
			select {
			case <-done:
				missed <- false
				return
			default:
				if !exists(s.path) {
					missed <- true
					return
				}
			}
		}
	}()
	for range 20 {
		_, err := Restore(backup, s.path, time.Now())
		check(t, err)
	}
	close(done)
	if <-missed {
		t.Error("for a moment there was no database")
	}
}

func TestADamagedDatabaseIsNamedAndCanBeRestored(t *testing.T) {
	s, backup := newStore(t), filepath.Join(t.TempDir(), "copy.db")
	check(t, errors.Join(s.Write(ctx, Change{Place: home}, seat("Mira")), Backup(s.path, backup)))
	var page int
	s.sql(t, `SELECT rootpage FROM sqlite_schema WHERE name = 'records'`, &page)
	check(t, s.Close())
	damaged, err := os.ReadFile(s.path)
	check(t, err)
	clear(damaged[(page-1)*4096:][:4096])
	check(t, os.WriteFile(s.path, damaged, 0o600))

	s, err = Open(ctx, s.path, Backups{})
	check(t, err)
	errs := []error{s.Write(ctx, Change{Place: home}, seat("Odo")), Check(s.path), Backup(s.path, backup+"2")}
	check(t, s.Close())
	for i, err := range errs {
		if !errors.Is(err, ErrDamaged) {
			t.Errorf("%d: got %v", i, err)
		}
	}
	kept, err := Restore(backup, s.path, time.Now())
	check(t, err)
	if aside, _ := os.ReadFile(kept); !bytes.Equal(aside, damaged) || reopen(t, s).seated(t) != 1 {
		t.Error("the damaged file was not kept, or the backup is not in its place")
	}
}
