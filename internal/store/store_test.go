package store

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
	"gambeson/migrations"
)

var (
	ctx  = context.Background()
	home = Place{Guild: "1"}
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newStore's path has the characters that would silently name another file if they were not escaped.
func newStore(t testing.TB) *Store {
	s, err := Open(ctx, filepath.Join(t.TempDir(), "new folder", "what? #1 100%.db"), Backups{})
	check(t, err)
	return s
}

func seat(name string) func(*Tx) (*campaign.Entry, error) {
	return func(tx *Tx) (*campaign.Entry, error) {
		c := rules.New(name)
		c.SetMaxHP(10)
		return &campaign.Entry{Summary: name}, tx.Seat(c)
	}
}

func (s *Store) seated(t *testing.T) (n int) {
	t.Helper()
	check(t, s.Read(ctx, home, func(tx *Tx) error {
		n = len(tx.Roster())
		return nil
	}))
	return n
}

func (s *Store) sql(t testing.TB, query string, into ...any) {
	t.Helper()
	c := <-s.writer.pool
	defer func() { s.writer.pool <- c }()
	if len(into) > 0 {
		check(t, c.db.QueryRow(query).Scan(into...))
		return
	}
	_, err := c.db.Exec(query)
	check(t, err)
}

func halfWay(tx *Tx) (*campaign.Entry, error) {
	_, _ = seat("Half")(tx)
	tx.flush()
	panic("half way")
}

// Many at once share flushes. With room on the disk or without, each that succeeded is there, and no other.
func TestChangesThatShareAFlushFailAlone(t *testing.T) {
	for _, pages := range []string{"1000000", "16"} {
		s := newStore(t)
		s.sql(t, "PRAGMA max_page_count = "+pages)
		var (
			all   sync.WaitGroup
			saved atomic.Int32
		)
		for i := range 300 {
			all.Go(func() {
				change := seat(strconv.Itoa(i))
				if i%3 == 0 {
					change = halfWay
				}
				if s.Write(ctx, Change{Place: home}, change) == nil {
					saved.Add(1)
				}
			})
		}
		all.Wait()
		if got := s.seated(t); got != int(saved.Load()) || (got == 200) != (pages != "16") {
			t.Errorf("with %s pages, %d changes succeeded and %d are there", pages, saved.Load(), got)
		}
		check(t, errors.Join(s.Close(), Check(s.path)))
	}
}

func TestAFailedChangeLeavesNothing(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	change := Change{Place: home, Interaction: "a", At: time.Now()}
	if err := s.Write(ctx, change, halfWay); err == nil || s.seated(t) != 0 {
		t.Error("the panic left a creature behind")
	}
	check(t, s.Write(ctx, change, seat("Whole")))
	if err := s.Write(ctx, change, seat("Twice")); !errors.Is(err, ErrRepeat) || s.seated(t) != 1 {
		t.Errorf("the repeat gave %v", err)
	}
	if _, err := os.Stat(s.path); err != nil {
		t.Error(err)
	}
}

func TestDiskTroubleIsNamedAndHarmless(t *testing.T) {
	for pragma, want := range map[string]error{"max_page_count = 1": ErrFull, "query_only = 1": ErrUnwritable} {
		s := newStore(t)
		s.sql(t, "PRAGMA "+pragma)
		var err error
		saved := 0
		for ; err == nil && saved < 500; saved++ {
			err = s.Write(ctx, Change{Place: home}, seat(strconv.Itoa(saved)))
		}
		if !errors.Is(err, want) || s.seated(t) != saved-1 {
			t.Errorf("%s: got %v, with %d of %d saved", pragma, err, s.seated(t), saved-1)
		}
		s.sql(t, "PRAGMA max_page_count = 1000000; PRAGMA query_only = 0")
		check(t, errors.Join(s.Write(ctx, Change{Place: home}, seat("Afterwards")), s.Close(), Check(s.path)))
	}
}

func TestPruningKeepsTheStatistics(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	s.sql(t, "PRAGMA synchronous = OFF")
	const writes = campaign.UndoDepth + 5*pruneEvery
	for i := range writes {
		change := Change{Place: home, Interaction: strconv.Itoa(1e6 + i), At: time.Unix(int64(60*i), 0)}
		check(t, s.Write(ctx, change, func(*Tx) (*campaign.Entry, error) {
			event := campaign.Event{Kind: campaign.DamageEvent, HP: 1}
			event.Target.ID = 1
			return &campaign.Entry{Events: []campaign.Event{event}}, nil
		}))
	}
	var images, interactions int
	s.sql(t, "SELECT (SELECT count(*) FROM images), (SELECT count(*) FROM interactions)", &images, &interactions)
	if images < campaign.UndoDepth || images > campaign.UndoDepth+pruneEvery || interactions > 61+pruneEvery {
		t.Errorf("%d images and %d interactions are kept", images, interactions)
	}
	check(t, s.Write(ctx, Change{Place: home}, func(tx *Tx) (*campaign.Entry, error) {
		if taken := tx.Stats(campaign.Audience{}, "", 0)[0].Taken; taken != writes {
			t.Errorf("the statistics count %d of %d", taken, writes)
		}
		if _, err := tx.Undo(tx.Entry(writes - campaign.UndoDepth)); err == nil {
			t.Error("an entry past the depth was undone")
		}
		_, err := tx.Undo(tx.Entry(writes - campaign.UndoDepth + 1))
		return nil, err
	}))
}

// nextRelease is today's schema and one more migration.
func nextRelease(t *testing.T) fs.FS {
	schema := fstest.MapFS{}
	files, _ := fs.Glob(migrations.Files, "*.sql")
	for _, name := range files {
		text, err := migrations.Files.ReadFile(name)
		check(t, err)
		schema[name] = &fstest.MapFile{Data: text}
	}
	schema[strconv.Itoa(len(files)+1)+"_next.sql"] = &fstest.MapFile{
		Data: []byte("-- +goose Up\nCREATE TABLE next (x);"),
	}
	return schema
}

func TestUpgradeBacksUpAndDowngradeIsRefusedUntouched(t *testing.T) {
	s := newStore(t)
	check(t, errors.Join(s.Write(ctx, Change{Place: home}, seat("Mira")), s.Close()))
	backups := Backups{Dir: t.TempDir()}
	upgraded, err := openWith(ctx, s.path, backups, nextRelease(t))
	check(t, err)
	check(t, upgraded.Close())

	before, _ := os.ReadFile(s.path)
	_, err = Open(ctx, s.path, backups)
	after, _ := os.ReadFile(s.path)
	if err == nil || !strings.Contains(err.Error(), "newer Gambeson") || !bytes.Equal(before, after) {
		t.Errorf("opening the newer database: %v", err)
	}

	_, err = Restore(backups.path(beforeMigration, backups.list(beforeMigration)[0]), s.path, time.Now())
	check(t, err)
	s, err = Open(ctx, s.path, backups)
	check(t, err)
	defer s.Close()
	if s.seated(t) != 1 {
		t.Error("the backup from before the migration lacks the creature")
	}
}

// The fixture of format 1 has neither a replaced bestiary entry, a staged import nor a spoilt count of ids.
func TestMigrationKeepsUndoAndStagedImports(t *testing.T) {
	first, err := migrations.Files.ReadFile("00001_campaigns.sql")
	check(t, err)
	path := filepath.Join(t.TempDir(), "old.db")
	check(t, migrate(ctx, path, Backups{}, fstest.MapFS{"00001_campaigns.sql": {Data: first}}))
	db, err := open(path, readWrite)
	check(t, err)
	_, err = db.Exec(`INSERT INTO campaigns VALUES (7, '1', 9223372036854775807, 0);
		INSERT INTO records (campaign, kind, key, body)
		VALUES (7, 'bestiary', 'orc', '{"name":"Orc","cr":0.5,"max_hp":20}');
		INSERT INTO entries VALUES (1, 7, 1, 0, 'a', 'gm', 'Filed', 0, 0, 0, 0, NULL, NULL),
			(2, 7, 2, 0, '', '', '', 0, 0, 0, 0, NULL, NULL);
		INSERT INTO images VALUES
			(1, '[{"kind":"bestiary","key":"orc","before":{"name":"ORC","cr":2,"max_hp":15}}]'), (2, '[]');
		INSERT INTO staged VALUES (7, 42, unixepoch(), x'7b7d')`)
	check(t, errors.Join(err, db.Close()))

	s, err := Open(ctx, path, Backups{})
	check(t, err)
	s.change(t, func(tx *Tx) {
		if tx.Filed(rules.Edition2014, "orc").MaxHP != 20 || tx.FiledListings()["orc"].CR != 0.5 ||
			string(tx.Staged(42, time.Now())) != "{}" {
			t.Error("the entry or the staged import is lost")
		}
		_, err := tx.Undo(tx.Entry(1))
		check(t, errors.Join(err, tx.Seat(monster("Mira"))))
	})
	check(t, s.Tidy(ctx, time.Now().Add(24*time.Hour)))
	s.look(t, func(tx *Tx) {
		if tx.Filed(rules.Edition2014, "orc").MaxHP != 15 || tx.FiledName(rules.Edition2014, "orc") != "ORC" ||
			tx.Roster()[0].ID != 500_000_000_001 {
			t.Errorf("after the undo: %+v, %+v", tx.Filed(rules.Edition2014, "orc"), tx.Roster())
		}
	})
	check(t, errors.Join(s.Close(), Check(path)))
}

func TestAnotherProgramsDatabaseIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "theirs.db")
	db, err := open(path, "")
	check(t, err)
	_, err = db.Exec("CREATE TABLE recipes (name)")
	check(t, errors.Join(err, db.Close()))
	if _, err := Open(ctx, path, Backups{}); err == nil || !strings.Contains(err.Error(), "other program") {
		t.Errorf("got %v", err)
	}
}

func TestDailyBackupsAreRotated(t *testing.T) {
	s := newStore(t)
	defer s.Close()
	b := Backups{Dir: t.TempDir(), Keep: 3}
	check(t, os.WriteFile(filepath.Join(b.Dir, "gambeson-daily-mine.db"), nil, 0o600))
	start, taken := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), 0
	for hour := 0; hour <= 5*24; hour += 6 {
		path, err := b.Daily(s.path, start.Add(time.Duration(hour)*time.Hour))
		check(t, err)
		if path != "" {
			taken++
			check(t, Check(path))
		}
	}
	files, _ := os.ReadDir(b.Dir)
	if kept := b.list(daily); taken != 6 || len(files) != 4 || kept[0].Day() != 4 {
		t.Errorf("took %d, and kept %v among %d files", taken, kept, len(files))
	}
}
