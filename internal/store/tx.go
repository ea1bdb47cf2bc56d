package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
)

// Place is where something is done, which decides the campaign. With no channel it is the server's first.
type Place struct {
	Guild   campaign.GuildID
	Channel rules.ChannelID
	// Parent is the channel that Channel is a thread of, if it is one.
	Parent rules.ChannelID
}

// generation is a row of the table of campaigns: one campaign between two imports or resets. 0 is a
// campaign that has never been written to.
type generation int64

// Tx is one campaign inside one transaction.
//
// Records are loaded once and handed out as pointers. When a write ends, whichever of them have
// changed are saved and journalled, so callers have nothing to save and nothing to write for undo.
//
// Its methods return no faults. After the first, they do nothing and find nothing, and Read or
// Write returns that fault in place of whatever the caller made of it.
type Tx struct {
	*session
	header
	place Place
	// writing is false for a snapshot, and for a view of another campaign.
	writing bool

	records []*record
	byKey   map[recordKey]*record
	roster  []Listing
	// seated is whether a creature was given an id, and relisted whether the stored roster has changed.
	seated, relisted bool
	renamed          []campaign.Renaming
	touched          []rules.ChannelID
	// revised has the images of the earlier log entries that this one changes.
	revised []image
}

// header is a campaign's own row.
type header struct {
	generation   generation
	ref          campaign.Ref
	number       int64 // the latest entry's
	lastCreature rules.ID
}

// session is what the views of one transaction share.
type session struct {
	store *Store
	conn  *conn
	fault error
	// weight is that of the records which have been loaded and saved.
	weight int
}

func (s *session) fail(err error) {
	if s.fault == nil {
		s.fault = err
	}
}

// damaged fails for stored JSON that cannot be read. The cause is not wrapped, so that it is never taken for a refusal.
func (s *session) damaged(what string, cause error) {
	if cause != nil {
		s.fail(fmt.Errorf("%w: stored %s: %s", ErrDamaged, what, cause.Error()))
	}
}

// run returns the first fault, or else what fn returns. A fault outranks a panic too, since fn may
// have been surprised to find nothing after it.
func (s *session) run(fn func() error) (err error) {
	defer func() {
		if s.fault != nil {
			_ = recover()
			err = s.fault
		}
	}()
	return fn()
}

// exec returns the rows changed and the last row id.
func (tx *Tx) exec(query string, args ...any) (changed, id int64) {
	if !tx.writing {
		tx.fail(errors.New("a read-only view was asked to write"))
	}
	if tx.fault != nil {
		return 0, 0
	}
	result, err := tx.conn.exec(query, args...)
	if err != nil {
		tx.fail(err)
		return 0, 0
	}
	changed, _ = result.RowsAffected() // this driver's never fail
	id, _ = result.LastInsertId()
	return changed, id
}

// errEnough ends a query early, and is no fault.
var errEnough = errors.New("enough rows")

func (s *session) each(query string, args []any, scan func(*sql.Rows) error) {
	if s.fault != nil {
		return
	}
	if err := s.conn.each(query, args, scan); !errors.Is(err, errEnough) {
		s.fail(err)
	}
}

// row scans a query's only row, if it has one.
func (s *session) row(query string, args []any, into ...any) {
	s.each(query, args, func(rows *sql.Rows) error { return rows.Scan(into...) })
}

// column returns the values of a query that has one column.
func column[T any](s *session, query string, args ...any) (values []T) {
	s.each(query, args, func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		values = append(values, value)
		return err
	})
	return values
}

func (s *session) encode(value any) []byte {
	text, err := json.Marshal(value)
	s.fail(err)
	return text
}

func (s *session) view(place Place, h header) *Tx {
	return &Tx{session: s, place: place, header: h, byKey: map[recordKey]*record{}}
}

const mainName = "main"

// headerOf starts a query for a live campaign of the server ?1, and lacks only the serial.
const headerOf = `SELECT id, serial, name, last_creature,
	max(entry_floor, coalesce((SELECT max(number) FROM entries WHERE campaign = c.id), 0))
	FROM campaigns c WHERE guild = ?1 AND state = 'live' AND serial = `

func (s *session) header(query string, args ...any) header {
	h := header{ref: campaign.Ref{Name: mainName}}
	s.row(query, args, &h.generation, &h.ref.ID, &h.ref.Name, &h.lastCreature, &h.number)
	return h
}

// begin finds the campaign of a place: its channel's, or else its parent's, or else the first.
func (s *Store) begin(c *conn, p Place) *Tx {
	session := &session{store: s, conn: c}
	const query = headerOf + `coalesce(
		(SELECT serial FROM channels WHERE guild = ?1 AND channel = ?2),
		(SELECT serial FROM channels WHERE guild = ?1 AND channel = ?3), 0)`
	return session.view(p, session.header(query, string(p.Guild), string(p.Channel), string(p.Parent)))
}

// Read runs fn on a snapshot of a campaign. It never waits for a write, and saves nothing.
func (s *Store) Read(ctx context.Context, place Place, fn func(*Tx) error) error {
	return s.readers.read(ctx, func(c *conn) error {
		tx := s.begin(c, place)
		return tx.run(func() error { return fn(tx) })
	})
}

// ErrRepeat means that the interaction has been applied already.
var ErrRepeat = errors.New("repeated interaction")

// Change says where a write comes from. Interaction may be empty, if it cannot be delivered twice.
type Change struct {
	Place
	Interaction string
	At          time.Time
}

// Write runs fn and commits all that it changed, durably, or nothing. fn returns the log entry
// that describes the change, or nil to leave none. It may run on another goroutine, but never beside another write.
func (s *Store) Write(ctx context.Context, change Change, fn func(*Tx) (*campaign.Entry, error)) error {
	return s.writer.write(ctx, func(c *conn) error {
		tx := s.begin(c, change.Place)
		tx.writing = true
		if err := tx.run(func() error { return tx.apply(change, fn) }); err != nil {
			return err
		}
		s.cache.publish(tx.generation, tx.records, tx.currentRoster())
		return nil
	})
}

func (tx *Tx) apply(change Change, fn func(*Tx) (*campaign.Entry, error)) error {
	if tx.generation == 0 {
		_, id := tx.exec(`INSERT INTO campaigns (guild) VALUES (?)`, string(change.Guild))
		tx.generation = generation(id)
	}
	if change.Interaction != "" {
		fresh, _ := tx.exec(`INSERT OR IGNORE INTO interactions VALUES (?, ?)`, change.Interaction, change.At.Unix())
		if fresh == 0 {
			return ErrRepeat
		}
	}
	entry, err := fn(tx)
	if err != nil {
		return err
	}
	images := tx.flush()
	tx.touchSaved()
	if entry != nil {
		entry.Number, entry.At = tx.NextNumber(), change.At
		tx.validate(entry, nil)
		tx.journal(entry, append(images, tx.revised...))
	}
	return nil
}

// aside runs a write that touches no live record, and so is neither journalled nor cached.
func (s *Store) aside(ctx context.Context, e generation, fn func(*Tx)) error {
	return s.writer.write(ctx, func(c *conn) error {
		tx := (&session{store: s, conn: c}).view(Place{}, header{generation: e})
		tx.writing = true
		fn(tx)
		return tx.fault
	})
}
