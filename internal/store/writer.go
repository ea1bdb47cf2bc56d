package store

import (
	"context"
	"database/sql"
	"fmt"
	"runtime/debug"
	"time"
)

// writer is the one connection that writes.
//
// A change that finds it free has a transaction to itself. Changes that arrive meanwhile are run by
// whoever holds the connection, each in a nested transaction that succeeds or fails alone, and share
// that one flush to disk. Nobody hears of success before the flush. So the busier the bot is, the
// less each change costs.
type writer struct {
	pool
	queued chan *job
	cache  *cache
	// version is SQLite's number that changes whenever another connection commits.
	// It belongs to whoever holds the connection.
	version int64
}

type job struct {
	run  func(*conn) error
	err  error
	done chan struct{}
}

// maxShared bounds how long a change waits for those behind it.
const maxShared = 16

// write runs fn in a transaction, and returns once that is durable or has been rolled back.
func (w *writer) write(ctx context.Context, fn func(*conn) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	j := &job{run: fn}
	select {
	case c := <-w.pool: // the usual case, which needs no timer
		w.lead(c, j)
		return diagnose(j.err)
	default:
	}
	j.done = make(chan struct{})
	select {
	case c := <-w.pool:
		w.lead(c, j)
	case w.queued <- j:
		<-j.done
	case <-time.After(maxWait):
		return ErrBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	return diagnose(j.err)
}

func (w *writer) lead(c *conn, first *job) {
	var shared []*job
	first.err = w.use(c, "BEGIN IMMEDIATE", func(c *conn) error {
		if err := w.checkCache(c); err != nil {
			return err
		}
		if err := first.attempt(c); err != nil {
			return err
		}
		c.uncommitted = true
		for len(shared) < maxShared {
			select {
			case j := <-w.queued:
				shared = append(shared, j)
				if err := j.nest(c); err != nil {
					return err
				}
			default:
				return nil
			}
		}
		return nil
	})
	for _, j := range shared {
		if first.err != nil { // whatever it saw or did is gone
			j.err = first.err
		}
		close(j.done)
	}
}

// checkCache empties the cache if the database may differ from it.
func (w *writer) checkCache(c *conn) error {
	var version int64
	err := c.each(`PRAGMA data_version`, nil, func(rows *sql.Rows) error { return rows.Scan(&version) })
	if version != w.version || c.uncommitted {
		w.cache.empty()
	}
	w.version, c.uncommitted = version, false
	return err
}

// attempt turns a panic into the job's own failure, since it may be running on another's goroutine.
func (j *job) attempt(c *conn) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return j.run(c)
}

// nest runs the job in a nested transaction. It fails only if the outer one is lost, as it may be to a full disk.
func (j *job) nest(c *conn) error {
	if _, err := c.exec("SAVEPOINT change"); err != nil {
		return err
	}
	j.err = j.attempt(c)
	if j.err != nil {
		if _, err := c.exec("ROLLBACK TO change"); err != nil {
			return fmt.Errorf("%w: %s", ErrUnwritable, j.err.Error())
		}
	}
	_, err := c.exec("RELEASE change")
	return err
}
