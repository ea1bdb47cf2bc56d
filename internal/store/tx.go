package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
)

// Tx is one campaign inside one transaction.
//
// Records are loaded once and handed out as pointers. When a write ends, whichever of them have
// changed are saved and journalled, so callers have nothing to save and nothing to write for undo.
//
// Its methods return no faults. After the first, they do nothing and find nothing, and Read or
// Write returns that fault in place of whatever the caller made of it.
type Tx struct {
	conn     *conn
	guild    campaign.GuildID
	campaign int64 // 0 until the guild's first write
	number   int64 // the latest entry's
	fault    error

	records []*record
	byKey   map[recordKey]*record
	roster  []Listing
	saved   []recordKey
	touched []rules.ChannelID
}

type kind string

const (
	settingsKind  kind = "settings"
	creatureKind  kind = "creature"
	bestiaryKind  kind = "bestiary"
	encounterKind kind = "encounter"
	playerKind    kind = "player"
	habitKind     kind = "habit"
)

type recordKey struct {
	Kind kind   `json:"kind"`
	Key  string `json:"key"`
}

type record struct {
	recordKey
	stored []byte // nil if there is no row
	// value is what should be stored, once decided is set: a pointer, or nil for no row.
	value   any
	decided bool
}

func (tx *Tx) fail(err error) {
	if tx.fault == nil {
		tx.fault = err
	}
}

// exec returns the rows changed and the last row id.
func (tx *Tx) exec(query string, args ...any) (changed, id int64) {
	if tx.fault != nil {
		return 0, 0
	}
	result, err := tx.conn.exec(query, args...)
	if tx.fail(err); err != nil {
		return 0, 0
	}
	changed, _ = result.RowsAffected() // this driver's never fail
	id, _ = result.LastInsertId()
	return changed, id
}

func (tx *Tx) each(query string, args []any, scan func(*sql.Rows) error) {
	if tx.fault == nil {
		tx.fail(tx.conn.each(query, args, scan))
	}
}

// row scans a query's only row, if it has one.
func (tx *Tx) row(query string, args []any, into ...any) {
	tx.each(query, args, func(rows *sql.Rows) error { return rows.Scan(into...) })
}

func (tx *Tx) encode(value any) []byte {
	text, err := json.Marshal(value)
	tx.fail(err)
	return text
}

func begin(c *conn, guild campaign.GuildID) *Tx {
	tx := &Tx{conn: c, guild: guild, byKey: map[recordKey]*record{}}
	var settings []byte
	tx.row(`SELECT id, max(entry_floor, coalesce((SELECT max(number) FROM entries WHERE campaign = c.id), 0)),
		(SELECT body FROM records WHERE campaign = c.id AND kind = 'settings')
		FROM campaigns c WHERE guild = ?`, []any{string(guild)}, &tx.campaign, &tx.number, &settings)
	tx.track(recordKey{Kind: settingsKind}, settings)
	return tx
}

// Read runs fn on a snapshot of a campaign. It never waits for a write, and saves nothing.
func (s *Store) Read(ctx context.Context, guild campaign.GuildID, fn func(*Tx) error) error {
	return s.readers.read(ctx, func(c *conn) error {
		tx := begin(c, guild)
		return tx.verdict(fn(tx))
	})
}

func (tx *Tx) verdict(err error) error {
	if tx.fault != nil {
		return tx.fault
	}
	return err
}

// ErrRepeat means that the interaction has been applied already.
var ErrRepeat = errors.New("repeated interaction")

// Change says where a write comes from. Interaction may be empty, if it cannot be delivered twice.
type Change struct {
	Guild       campaign.GuildID
	Interaction string
	At          time.Time
}

// Write runs fn and commits all that it changed, durably, or nothing. fn returns the log entry
// that describes the change, or nil to leave none. It may run on another goroutine, but never beside another write.
func (s *Store) Write(ctx context.Context, change Change, fn func(*Tx) (*campaign.Entry, error)) error {
	return s.writer.write(ctx, func(c *conn) error {
		tx := begin(c, change.Guild)
		if tx.campaign == 0 {
			_, tx.campaign = tx.exec(`INSERT INTO campaigns (guild) VALUES (?)`, string(change.Guild))
		}
		if change.Interaction != "" {
			if fresh, _ := tx.exec(`INSERT OR IGNORE INTO interactions VALUES (?, ?)`, change.Interaction, change.At.Unix()); fresh == 0 {
				return tx.verdict(ErrRepeat)
			}
		}
		entry, err := fn(tx)
		if err != nil {
			return tx.verdict(err)
		}
		images := tx.flush()
		tx.touchSaved()
		if entry != nil {
			entry.Number, entry.At = tx.NextNumber(), change.At
			tx.journal(entry, images)
		}
		return tx.fault
	})
}

func (tx *Tx) track(key recordKey, stored []byte) *record {
	r := &record{recordKey: key, stored: stored}
	tx.records, tx.byKey[key] = append(tx.records, r), r
	return r
}

func (tx *Tx) record(key recordKey) *record {
	if r := tx.byKey[key]; r != nil {
		return r
	}
	var stored []byte
	tx.row(`SELECT body FROM records WHERE campaign = ? AND kind = ? AND key = ?`, []any{tx.campaign, string(key.Kind), key.Key}, &stored)
	return tx.track(key, stored)
}

// put decides what a record should hold: a pointer, or nil to delete it.
func (tx *Tx) put(key recordKey, value any) {
	r := tx.record(key)
	r.value, r.decided = value, true
}

// load returns a record's value, or nil if there is none.
func load[T any](tx *Tx, key recordKey) *T {
	r := tx.record(key)
	if !r.decided && r.stored != nil {
		value := new(T)
		if err := json.Unmarshal(r.stored, value); err != nil {
			tx.fail(fmt.Errorf("stored %s %q: %s", key.Kind, key.Key, err.Error())) // unwrapped, so that it is never taken for a refusal
			return nil
		}
		r.value, r.decided = value, true
	}
	value, _ := r.value.(*T)
	return value
}

// loadOrZero is for records whose zero value is what no row means.
func loadOrZero[T any](tx *Tx, key recordKey) *T {
	value := load[T](tx, key)
	if value == nil {
		value = new(T)
		tx.put(key, value)
	}
	return value
}

// flush saves the records that have changed, and returns them as they were.
func (tx *Tx) flush() []image {
	images := []image{}
	for _, r := range tx.records {
		if !r.decided {
			continue
		}
		var body []byte
		if r.value != nil {
			if body = tx.encode(r.value); string(body) == "{}" {
				body = nil
			}
		}
		if !bytes.Equal(body, r.stored) {
			images = append(images, image{r.recordKey, r.stored})
			tx.save(r.recordKey, body)
		}
	}
	return images
}

func (tx *Tx) save(key recordKey, body []byte) {
	tx.saved = append(tx.saved, key)
	if body == nil {
		tx.exec(`DELETE FROM records WHERE campaign = ? AND kind = ? AND key = ?`, tx.campaign, string(key.Kind), key.Key)
		return
	}
	// An upsert would check the row and read its JSON twice, and most saves are updates.
	args := []any{tx.campaign, string(key.Kind), key.Key, string(body)}
	if changed, _ := tx.exec(`UPDATE records SET body = ?4 WHERE campaign = ?1 AND kind = ?2 AND key = ?3`, args...); changed == 0 {
		tx.exec(`INSERT INTO records (campaign, kind, key, body) VALUES (?, ?, ?, ?)`, args...)
	}
}
