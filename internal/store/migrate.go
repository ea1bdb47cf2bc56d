package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/mattn/go-sqlite3"
	"github.com/pressly/goose/v3"

	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
)

func migrate(ctx context.Context, path string, backups Backups, schema fs.FS) error {
	version, err := versionOf(path, schema)
	if err != nil || version == latest(schema) {
		return err
	}
	if version > 0 {
		if err := backups.take(path, beforeMigration, time.Now()); err != nil {
			return fmt.Errorf("backing up before a migration: %w", err)
		}
	}
	db := sql.OpenDB(migrator{path})
	defer db.Close()
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, schema)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// migrator connects to a database as migrations need it: with the SQL functions upgrade(format, kind, json) and
// name_parts(creature, settings).
type migrator struct{ path string }

func (m migrator) Connect(context.Context) (driver.Conn, error) {
	return m.Driver().Open(address(m.path, migrating))
}

func (migrator) Driver() driver.Driver {
	upgrade := func(format int, kind, body string) string {
		return string(campaign.Upgrade(format, campaign.Kind(kind), []byte(body)))
	}
	nameParts := func(creature, settings string) string {
		return string(campaign.NameParts([]byte(creature), []byte(settings)))
	}
	register := func(c *sqlite3.SQLiteConn) error {
		return errors.Join(c.RegisterFunc("upgrade", upgrade, true), c.RegisterFunc("name_parts", nameParts, true))
	}
	return &sqlite3.SQLiteDriver{ConnectHook: register}
}

// latest is the schema's version. Migrations are numbered from 1 without gaps.
func latest(schema fs.FS) int {
	files, _ := fs.Glob(schema, "*.sql")
	return len(files)
}

// versionOf reads a database's version without writing to it. A missing or empty one is version 0.
func versionOf(path string, schema fs.FS) (version int, err error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db, err := open(path, readOnly)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	var tables, ours int
	err = db.QueryRow(`SELECT count(*) FILTER (WHERE name NOT IN ('goose_db_version', 'sqlite_sequence')),
		count(*) FILTER (WHERE name IN ('goose_db_version', 'campaigns')) FROM sqlite_schema`).Scan(&tables, &ours)
	if err != nil || tables == 0 {
		return 0, err
	}
	if ours != 2 {
		return 0, refusal.Newf("%s is some other program's database, and was left untouched. "+
			"Name a Gambeson database, or a new file.", path)
	}
	if err := db.QueryRow(`SELECT max(version_id) FROM goose_db_version`).Scan(&version); err != nil {
		return 0, err
	}
	if version > latest(schema) {
		return 0, refusal.Newf("%s was written by a newer Gambeson (schema %d; this one knows %d), "+
			"and was left untouched. "+
			"Run the newer version, or restore a backup from before the upgrade.", path, version, latest(schema))
	}
	return version, nil
}
