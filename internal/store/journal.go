package store

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"iter"
	"strings"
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
	if len(images) > 0 || len(e.Events) == 0 || e.Events[0].Kind != campaign.RollEvent {
		touched, body := tx.encodeImages(images)
		tx.exec(`INSERT INTO images VALUES (?, ?, ?)`, id, touched, body)
	}
	if e.Amends != 0 {
		tx.markAmended(e.Amends, true)
	}
	if e.Number%pruneEvery == 0 {
		// With room to spare, since a number may have been passed over, or a batch cut short by large images.
		const old = `entry IN (SELECT id FROM entries WHERE campaign = ? AND number <= ? ORDER BY number DESC LIMIT ?)`
		tx.exec(erasure("images", bodySize, old), int64(tx.generation), e.Number-campaign.UndoDepth, 2*pruneEvery)
	}
	if id%pruneEvery == 0 { // ids rise with time, so the expired ones come first
		tx.exec(`DELETE FROM interactions WHERE at < ? AND id IN (SELECT id FROM interactions ORDER BY id LIMIT ?)`,
			e.At.Add(-keepFor).Unix(), 4*pruneEvery)
	}
}

// encodeImages joins the JSON itself, since the encoder would go over every body again.
func (tx *Tx) encodeImages(images []image) (touched, body string) {
	var keys, list strings.Builder
	list.WriteByte('[')
	for i, img := range images {
		if i > 0 {
			keys.WriteByte('\n')
			list.WriteByte(',')
		}
		keys.WriteString(img.String())
		list.Grow(len(img.Before) + len(img.Key) + 50)
		list.Write(bytes.TrimSuffix(tx.encode(img.recordKey), []byte("}")))
		if img.Before != nil {
			list.WriteString(`,"before":`)
			list.Write(img.Before)
		}
		list.WriteByte('}')
	}
	list.WriteByte(']')
	return keys.String(), list.String()
}

func (tx *Tx) markAmended(number int64, amended bool) {
	tx.exec(`UPDATE entries SET amended = ? WHERE campaign = ? AND number = ?`, amended, int64(tx.generation), number)
}

// encodeRolls returns an entry's events and its play as their columns hold them, which is NULL unless they are set.
func (tx *Tx) encodeRolls(e *campaign.Entry) (events, volley any) {
	if len(e.Events) > 0 {
		text := tx.encode(e.Events)
		tx.checkSize(campaign.EntryKind, text)
		events = string(text)
	}
	if e.Play != nil {
		volley = string(tx.encode(e.Play))
	}
	return events, volley
}

func (tx *Tx) insertEntry(e *campaign.Entry) (id int64) {
	events, volley := tx.encodeRolls(e)
	_, id = tx.exec(`INSERT INTO entries
		(campaign, number, at, channel, user, summary, secret, undone, amends, amended, events, volley)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		int64(tx.generation), e.Number, e.At.Unix(), string(e.Channel), string(e.User),
		e.Summary, e.Secret, e.Undone, e.Amends, e.Amended, events, volley)
	return id
}

// The start of a query for entries: whole, without their dice, and without their events either.
// ?1 is the campaign. The dice of format 1 had no limit, and those past today's are left behind.
const (
	entryColumns = `SELECT number, at, channel, user, summary, secret, undone, amends, amended, `
	wholeEntries = entryColumns +
		`events, iif(octet_length(volley) < 1 << 20, volley, NULL) FROM entries WHERE campaign = ?1 `
	briefEntries = entryColumns + `events, NULL FROM entries WHERE campaign = ?1 `
	bareEntries  = entryColumns + `NULL, NULL FROM entries WHERE campaign = ?1 `
	// seen narrows one to what a reader may see: ?2 is whether they are a GM, and ?3 who they are.
	seen = `AND (NOT secret OR ?2 OR user = ?3) `
)

// scanEntries gives a query's entries one at a time. The transaction must not be used meanwhile.
func (tx *Tx) scanEntries(query string, args ...any) iter.Seq[campaign.Entry] {
	return func(yield func(campaign.Entry) bool) {
		tx.each(query, append([]any{int64(tx.generation)}, args...), func(rows *sql.Rows) error {
			var (
				e              campaign.Entry
				at             int64
				events, volley sql.RawBytes
			)
			err := rows.Scan(&e.Number, &at, &e.Channel, &e.User, &e.Summary, &e.Secret, &e.Undone, &e.Amends,
				&e.Amended, &events, &volley)
			e.At = time.Unix(at, 0).UTC()
			if events != nil {
				tx.damaged("events", json.Unmarshal(events, &e.Events))
			}
			if volley != nil {
				tx.damaged("dice", json.Unmarshal(volley, &e.Play))
			}
			if err == nil && (tx.fault != nil || !yield(e)) {
				return errEnough
			}
			return err
		})
	}
}

// maxEvents is how many events a list of entries may pass before it is cut short, to bound its memory.
const maxEvents = 20_000

func (tx *Tx) entries(query string, args ...any) []campaign.Entry {
	found, events := []campaign.Entry{}, 0
	for e := range tx.scanEntries(query, args...) {
		found = append(found, e)
		events += len(e.Events)
		if events > maxEvents {
			break
		}
	}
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

// Log returns the latest entries that the reader may see, newest first and without their dice. It
// returns fewer if they are very large.
func (tx *Tx) Log(r campaign.Audience, limit int) []campaign.Entry {
	latest := tx.entries(briefEntries+seen+`ORDER BY number DESC LIMIT ?4`, r.GM, string(r.User), limit)
	for i := range latest {
		latest[i] = r.Read(latest[i])
	}
	return tx.Labelled(r, latest)
}

// WholeLog is Log with no limit, one entry at a time. The transaction must not be used meanwhile.
func (tx *Tx) WholeLog(r campaign.Audience) iter.Seq[campaign.Entry] {
	return func(yield func(campaign.Entry) bool) {
		left := tx.countEntries(r, 0, tx.number)
		for e := range tx.scanEntries(briefEntries+seen+`ORDER BY number DESC`, r.GM, string(r.User)) {
			e.Label = left.label(&e)
			if e.Secret {
				left.secret--
			} else {
				left.public--
			}
			if !yield(r.Read(e)) {
				return
			}
		}
	}
}

// Stats adds up what the reader may see from entry number since on, in one channel or, with "", in
// all. A write, which holds up every other, looks back over some thousands of attacks at most.
func (tx *Tx) Stats(r campaign.Audience, channel rules.ChannelID, since int64) []campaign.CreatureStats {
	if tx.writing {
		tx.row(`SELECT coalesce(min(number), ?2)
			FROM (SELECT number, sum(size) OVER (ORDER BY number DESC) - size AS later FROM (
			SELECT number, coalesce(octet_length(events), 0) AS size FROM entries WHERE campaign = ?1 AND number >= ?2
			ORDER BY number DESC LIMIT 10000)) WHERE later < ?3`,
			[]any{int64(tx.generation), since, 2 * batchBytes}, &since)
	}
	var stats campaign.Stats
	const query = briefEntries + seen +
		`AND ?4 IN ('', channel) AND number >= ?5 AND events IS NOT NULL ORDER BY number`
	for e := range tx.scanEntries(query, r.GM, string(r.User), string(channel), since) {
		stats.Add(r.Read(e))
	}
	return stats.ByCreature()
}

// LatestAimed returns the latest attack or save in a channel that the reader may see, in its latest version; or nil.
func (tx *Tx) LatestAimed(r campaign.Audience, channel rules.ChannelID) *campaign.Entry {
	e := tx.entry(wholeEntries+seen+`AND channel = ?4 AND number > ?5
		AND NOT undone AND amends = 0 AND volley ->> 'aimed' ORDER BY number DESC LIMIT 1`,
		r.GM, string(r.User), string(channel), tx.number-campaign.UndoDepth)
	if e == nil {
		return nil
	}
	return tx.LatestVersion(e)
}

// Amendment returns the standing entry that took an attack's place, or nil.
func (tx *Tx) Amendment(number int64) *campaign.Entry {
	return tx.entry(wholeEntries+`AND number > ?2 AND amends = ?2 AND NOT undone ORDER BY number LIMIT 1`, number)
}
