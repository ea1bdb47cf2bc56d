// Package store keeps campaigns in SQLite: one transaction for each change, with a journal to undo it by.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"gambeson/internal/campaign"
	"gambeson/migrations"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	// Audit, which is slow and meant for tests, makes a write fail if it finds that a cached record was edited in
	// place.
	Audit bool

	cache   cache
	path    string
	writer  writer
	readers pool
}

const readers = 4

// Open opens the database at path, creating it if need be. It takes a backup before any migration
// of existing data, and refuses, untouched, a database that a newer release has written.
func Open(ctx context.Context, path string, backups Backups) (*Store, error) {
	return openWith(ctx, path, backups, migrations.Files)
}

func openWith(ctx context.Context, path string, backups Backups, schema fs.FS) (s *Store, err error) {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	if err := migrate(ctx, path, backups, schema); err != nil {
		return nil, diagnose(err)
	}
	s = &Store{path: path}
	s.writer = writer{queued: make(chan *job), cache: &s.cache}
	s.writer.pool, err = newPool(path, readWrite, 1)
	if err != nil {
		return nil, err
	}
	s.readers, err = newPool(path, readOnly, readers)
	if err != nil {
		return nil, err
	}
	if err := s.writer.read(ctx, checkSettings); err != nil {
		return nil, errors.Join(diagnose(err), s.Close())
	}
	return s, nil
}

// checkSettings reads the pragmas back, because the driver ignores a setting that it does not know.
func checkSettings(c *conn) error {
	var got string
	err := c.db.QueryRow(`SELECT journal_mode || ' ' || synchronous || ' ' || foreign_keys
		FROM pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`).Scan(&got)
	if err == nil && got != "wal 2 1" {
		return fmt.Errorf("SQLite did not take WAL, synchronous FULL and foreign keys (it reports %q); "+
			"keep the database on a local disk", got)
	}
	return err
}

// Close waits for running transactions. The writer closes last, and so folds the WAL into the file.
func (s *Store) Close() error { return errors.Join(s.readers.close(), s.writer.close()) }

// Ping reports whether the database file is still there and can be read.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := os.Stat(s.path); err != nil {
		return err
	}
	return s.Read(ctx, Place{}, func(*Tx) error { return nil })
}

// Registration returns where the commands were last registered, if they ever were.
func (s *Store) Registration(ctx context.Context) (guild campaign.GuildID, found bool, err error) {
	err = s.readers.read(ctx, func(c *conn) error {
		return c.each(`SELECT guild FROM registration`, nil, func(rows *sql.Rows) error {
			found = true
			return rows.Scan(&guild)
		})
	})
	return guild, found, err
}

// SetRegistration records where the commands are registered.
func (s *Store) SetRegistration(ctx context.Context, guild campaign.GuildID) error {
	return s.writer.write(ctx, func(c *conn) error {
		_, err := c.exec(`INSERT OR REPLACE INTO registration VALUES (1, ?)`, string(guild))
		return err
	})
}
