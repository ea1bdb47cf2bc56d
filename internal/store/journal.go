package store

import (
	"database/sql"
	"encoding/json"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
)

// NextNumber returns the number that this transaction's log entry will get.
func (tx *Tx) NextNumber() int64 { return tx.number + 1 }

const (
	// pruneEvery spreads the cost of forgetting over many writes.
	pruneEvery = 64
	// keepFor is how long interactions and staged imports are remembered. Discord's tokens last 15 minutes.
	keepFor = time.Hour
)

// journal logs an entry. A bare roll changes nothing, and so is never a thing to undo.
func (tx *Tx) journal(e *campaign.Entry, images []image) {
	id := tx.insertEntry(e)
	if len(e.Events) == 0 || e.Events[0].Kind != campaign.RollEvent {
		tx.exec(`INSERT INTO images VALUES (?, ?)`, id, string(tx.encode(images)))
	}
	if e.Amends != 0 {
		tx.markAmended(e.Amends, true)
	}
	if e.Number%pruneEvery == 0 {
		tx.exec(`DELETE FROM images WHERE entry IN (SELECT id FROM entries WHERE campaign = ? AND number <= ? ORDER BY number DESC LIMIT ?)`,
			tx.campaign, e.Number-campaign.UndoDepth, 4*pruneEvery) // with room to spare, since a number may have been passed over
	}
	if id%pruneEvery == 0 { // ids rise with time, so the expired ones come first
		expired := e.At.Add(-keepFor).Unix()
		tx.exec(`DELETE FROM interactions WHERE at < ? AND id IN (SELECT id FROM interactions ORDER BY id LIMIT ?)`, expired, 4*pruneEvery)
		tx.exec(`DELETE FROM staged WHERE at < ?`, expired)
	}
}

func (tx *Tx) markAmended(number int64, amended bool) {
	tx.exec(`UPDATE entries SET amended = ? WHERE campaign = ? AND number = ?`, amended, tx.campaign, number)
}

func (tx *Tx) insertEntry(e *campaign.Entry) (id int64) {
	var events, volley sql.NullString
	if len(e.Events) > 0 {
		events = sql.NullString{String: string(tx.encode(e.Events)), Valid: true}
	}
	if e.Volley != nil {
		volley = sql.NullString{String: string(tx.encode(e.Volley)), Valid: true}
	}
	_, id = tx.exec(`INSERT INTO entries (campaign, number, at, channel, user, summary, secret, undone, amends, amended, events, volley)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		tx.campaign, e.Number, e.At.Unix(), string(e.Channel), string(e.User), e.Summary, e.Secret, e.Undone, e.Amends, e.Amended, events, volley)
	return id
}

// The start of a query for entries, with and without their dice. ?1 is the campaign.
const (
	entryColumns = `SELECT number, at, channel, user, summary, secret, undone, amends, amended, events, `
	wholeEntries = entryColumns + `volley FROM entries WHERE campaign = ?1 `
	briefEntries = entryColumns + `NULL FROM entries WHERE campaign = ?1 `
)

func (tx *Tx) eachEntry(visit func(campaign.Entry), query string, args ...any) {
	tx.each(query, append([]any{tx.campaign}, args...), func(rows *sql.Rows) error {
		var (
			e              campaign.Entry
			at             int64
			events, volley sql.RawBytes
		)
		err := rows.Scan(&e.Number, &at, &e.Channel, &e.User, &e.Summary, &e.Secret, &e.Undone, &e.Amends, &e.Amended, &events, &volley)
		if err == nil && events != nil {
			err = json.Unmarshal(events, &e.Events)
		}
		if err == nil && volley != nil {
			err = json.Unmarshal(volley, &e.Volley)
		}
		if e.At = time.Unix(at, 0).UTC(); err == nil {
			visit(e)
		}
		return err
	})
}

func (tx *Tx) entries(query string, args ...any) []campaign.Entry {
	found := []campaign.Entry{}
	tx.eachEntry(func(e campaign.Entry) { found = append(found, e) }, query, args...)
	return found
}

func (tx *Tx) entry(query string, args ...any) *campaign.Entry {
	if found := tx.entries(query, args...); len(found) > 0 {
		return &found[0]
	}
	return nil
}

// Entry returns the log entry of that number, or nil.
func (tx *Tx) Entry(number int64) *campaign.Entry {
	return tx.entry(wholeEntries+`AND number = ?2`, number)
}

// Reader is who reads the log. Secret entries are shown to GMs and to their own user.
// The zero Reader is the public.
type Reader struct {
	User rules.UserID
	GM   bool
}

// Sees reports whether the reader may be shown an entry.
func (r Reader) Sees(e *campaign.Entry) bool { return !e.Secret || r.GM || e.User == r.User }

// Log returns the latest entries that the reader may see, newest first and without their dice.
func (tx *Tx) Log(r Reader, limit int) []campaign.Entry {
	return tx.entries(briefEntries+`AND (NOT secret OR ?2 OR user = ?3) ORDER BY number DESC LIMIT ?4`, r.GM, string(r.User), limit)
}

// Stats adds up what the reader may see from entry number since on, in one channel or, with "", in all.
func (tx *Tx) Stats(r Reader, channel rules.ChannelID, since int64) []campaign.Tally {
	var stats campaign.Stats
	tx.eachEntry(stats.Add, briefEntries+`AND (NOT secret OR ?2 OR user = ?3) AND ?4 IN ('', channel) AND number >= ?5
		AND events IS NOT NULL ORDER BY number`, r.GM, string(r.User), string(channel), since)
	return stats.Tallies()
}

// LatestAttack returns the latest attack in a channel that still stands and that the reader may see, or nil.
func (tx *Tx) LatestAttack(r Reader, channel rules.ChannelID) *campaign.Entry {
	return tx.entry(wholeEntries+`AND (NOT secret OR ?2 OR user = ?3) AND channel = ?4 AND number > ?5
		AND volley IS NOT NULL AND NOT undone AND NOT amended ORDER BY number DESC LIMIT 1`,
		r.GM, string(r.User), string(channel), tx.number-campaign.UndoDepth)
}

// Amendment returns the standing entry that took an attack's place, or nil.
func (tx *Tx) Amendment(number int64) *campaign.Entry {
	return tx.entry(wholeEntries+`AND number > ?2 AND amends = ?2 AND NOT undone ORDER BY number LIMIT 1`, number)
}
