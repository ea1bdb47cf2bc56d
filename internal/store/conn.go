package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/mattn/go-sqlite3"
)

// The troubles that users are told about by name.
var (
	ErrFull       = errors.New("the disk is full")
	ErrUnwritable = errors.New("the database cannot be written")
	ErrDamaged    = errors.New("the file is damaged, or is not a database")
	ErrBusy       = errors.New("the database is busy")
)

// diagnose wraps err in the trouble it stands for, if any.
func diagnose(err error) error {
	cause, _ := errors.AsType[sqlite3.Error](err)
	switch cause.Code {
	case sqlite3.ErrFull:
		return fmt.Errorf("%w: %w", ErrFull, err)
	case sqlite3.ErrReadonly, sqlite3.ErrIoErr, sqlite3.ErrCantOpen, sqlite3.ErrPerm:
		return fmt.Errorf("%w: %w", ErrUnwritable, err)
	case sqlite3.ErrCorrupt, sqlite3.ErrNotADB:
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	case sqlite3.ErrBusy, sqlite3.ErrLocked:
		return fmt.Errorf("%w: %w", ErrBusy, err)
	}
	return err
}

// The wait for another process's lock is shorter than Discord's three seconds.
const (
	common    = "_busy_timeout=2000&_foreign_keys=on&_synchronous=FULL&_mutex=no&_cache_size=-1000"
	readWrite = common + "&_journal_mode=WAL&_txlock=immediate"
	readOnly  = common + "&mode=ro"
	// migrating lets a migration rebuild a table that others refer to.
	migrating = "_foreign_keys=off&" + readWrite
)

func open(path, settings string) (*sql.DB, error) {
	return sql.Open("sqlite3", address(path, settings))
}

func address(path, settings string) string {
	return "file:" + (&url.URL{Path: path}).EscapedPath() + "?" + settings
}

// conn is one SQLite connection with its prepared statements. One goroutine holds it at a time.
// It takes no contexts: its statements are short, and the driver spends a goroutine on each context.
type conn struct {
	db         *sql.DB
	statements map[string]*sql.Stmt
	// uncommitted is set once a change has succeeded, and so told the cache, and stays set if the commit fails.
	uncommitted bool
}

func (c *conn) statement(query string) (*sql.Stmt, error) {
	if stmt := c.statements[query]; stmt != nil {
		return stmt, nil
	}
	stmt, err := c.db.Prepare(query)
	if err == nil {
		c.statements[query] = stmt
	}
	return stmt, err
}

func (c *conn) exec(query string, args ...any) (sql.Result, error) {
	stmt, err := c.statement(query)
	if err != nil {
		return nil, err
	}
	return stmt.Exec(args...)
}

// each calls scan for each row. scan must not use the connection.
func (c *conn) each(query string, args []any, scan func(*sql.Rows) error) error {
	stmt, err := c.statement(query)
	if err != nil {
		return err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// pool lends connections in order of arrival.
type pool chan *conn

func newPool(path, settings string, size int) (pool, error) {
	p := make(pool, size)
	for range size {
		db, err := open(path, settings)
		if err != nil {
			return nil, err
		}
		db.SetMaxOpenConns(1) // so that BEGIN and COMMIT reach the same connection
		p <- &conn{db: db, statements: map[string]*sql.Stmt{}}
	}
	return p, nil
}

// maxWait is how long a command queues for a connection before it is told that the database is busy.
const maxWait = 20 * time.Second

// read runs fn on a snapshot.
func (p pool) read(ctx context.Context, fn func(*conn) error) error {
	select {
	case c := <-p:
		return diagnose(p.use(c, "BEGIN", fn))
	case <-time.After(maxWait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
}

// use runs fn between begin and COMMIT, and gives the connection back. An error or a panic rolls everything back.
func (p pool) use(c *conn, begin string, fn func(*conn) error) (err error) {
	if c == nil {
		return sql.ErrConnDone
	}
	committed := false
	defer func() {
		if !committed {
			_, _ = c.exec("ROLLBACK") // fails harmlessly if SQLite has rolled back by itself
		}
		p <- c
	}()
	_, err = c.exec(begin)
	if err == nil {
		err = fn(c)
	}
	if err == nil {
		_, err = c.exec("COMMIT")
	}
	committed = err == nil
	c.uncommitted = c.uncommitted && !committed
	return err
}

// close waits for every connection to come back.
func (p pool) close() (err error) {
	for range cap(p) {
		err = errors.Join(err, (<-p).db.Close())
	}
	close(p)
	return err
}
