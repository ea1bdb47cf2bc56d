package store

import (
	"context"
	"database/sql"
	"iter"
	"slices"
	"time"

	"gambeson/internal/campaign"
)

// Export returns the campaign as a file of at most size bytes.
func (tx *Tx) Export(size int) (campaign.Export, error) {
	return campaign.Source{
		Guild: tx.place.Guild, Settings: tx.Settings(), Records: tx.bodies, Log: tx.latest,
	}.Export(size)
}

// bodies gives the records of a kind as they are stored, one at a time.
func (tx *Tx) bodies(kind campaign.Kind) iter.Seq2[string, []byte] {
	if kind == campaign.PictureKind {
		return tx.pictureBodies()
	}
	return func(yield func(string, []byte) bool) {
		keys := column[string](tx.session, `SELECT key FROM records WHERE campaign = ?1 AND kind = ?2
			ORDER BY iif(?2 = 'creature', CAST(key AS INTEGER), key)`, int64(tx.generation), string(kind))
		for _, key := range keys {
			if !yield(key, tx.wholeBody(tx.body(recordKey{kind, key}))) {
				return
			}
		}
	}
}

func (tx *Tx) latest(limit int) (entries iter.Seq[campaign.Entry], more bool) {
	var leftOut int64
	tx.row(`SELECT number FROM entries WHERE campaign = ? ORDER BY number DESC LIMIT 1 OFFSET ?`,
		[]any{int64(tx.generation), limit}, &leftOut)
	befores := tx.latestBefores()
	entries = func(yield func(campaign.Entry) bool) {
		for e := range tx.scanEntries(wholeEntries+`AND number > ?2 ORDER BY number`, leftOut) {
			e.Before = befores[e.Number]
			if !yield(e) {
				return
			}
		}
	}
	return entries, leftOut != 0
}

// Replacement is a campaign that is being written beside the live one, in short transactions.
// Nobody sees it until it is adopted.
type Replacement struct {
	store      *Store
	generation generation
}

// NewReplacement starts a campaign that has only its settings. If it is neither adopted nor discarded, Tidy erases it.
func (s *Store) NewReplacement(
	ctx context.Context, guild campaign.GuildID, move *campaign.Move, at time.Time,
) (*Replacement, error) {
	r := &Replacement{store: s}
	return r, s.aside(ctx, 0, func(tx *Tx) {
		_, id := tx.exec(`INSERT INTO campaigns (guild, state, since, last_creature, entry_floor)
			VALUES (?, 'draft', ?, ?, ?)`,
			string(guild), at.UnixMicro(), int64(move.LastCreature), move.LastEntry())
		r.generation, tx.generation = generation(id), generation(id)
		tx.add(settingsKey, &move.Settings)
	})
}

// Add writes a part of a valid archive.
func (r *Replacement) Add(ctx context.Context, part *campaign.Archive) error {
	return r.store.aside(ctx, r.generation, func(tx *Tx) {
		for _, c := range part.Creatures {
			tx.add(idKey(campaign.CreatureKind, c.ID), c)
		}
		for _, entry := range part.Bestiary {
			tx.insert(keyOfEntry(entry), tx.storeBody(stub{Name: entry.Name, CR: entry.CR}, tx.encode(entry)))
		}
		for _, e := range part.Encounters {
			tx.add(encounterKey(e.Channel), e)
		}
		for _, p := range part.Prepared {
			tx.add(preparedKey(p.Name), p)
		}
		for _, m := range part.Laid {
			tx.add(laidKey(m.Channel), m)
		}
		for _, m := range part.Maps {
			tx.add(mapKey(m.Name), m)
		}
		for _, picture := range part.Pictures {
			tx.storePicture(picture)
		}
		for user, player := range part.Players {
			tx.add(playerKey(user), player)
		}
		for id, recent := range part.Recent {
			tx.add(idKey(campaign.RecentKind, id), recent)
		}
		for i := range part.Log {
			tx.importEntry(&part.Log[i])
		}
	})
}

func (tx *Tx) add(key recordKey, value any) {
	if body := tx.bodyOf(value); body != nil {
		tx.insert(key, body)
	}
}

// Close erases the replacement unless it was adopted, and whatever else is no longer kept.
func (r *Replacement) Close(ctx context.Context) error {
	err := r.store.aside(ctx, r.generation, func(tx *Tx) {
		tx.exec(`UPDATE campaigns SET state = 'dropped' WHERE id = ? AND state = 'draft'`, int64(r.generation))
	})
	if err != nil {
		return err
	}
	return r.store.eraseDropped(ctx)
}

// Adopt puts a replacement in this campaign's place, and keeps what was there. The transaction must do nothing else.
func (tx *Tx) Adopt(r *Replacement, cause campaign.Cause, at time.Time) error {
	tx.noteThread(tx.place.Channel) // an imported encounter may have moved here
	return tx.giveWay(r.generation, cause, at)
}

// Stage keeps an uploaded archive for an hour, or until its import is confirmed.
func (s *Store) Stage(ctx context.Context, place Place, ticket int64, at time.Time, file []byte) error {
	var e generation
	// An empty write makes the campaign, if need be.
	err := s.Write(ctx, Change{Place: place}, func(tx *Tx) (*campaign.Entry, error) {
		e = tx.generation
		return nil, nil
	})
	for i, part := range slices.Collect(slices.Chunk(file, batchBytes)) {
		if err != nil {
			break
		}
		err = s.aside(ctx, e, func(tx *Tx) {
			tx.exec(`INSERT INTO staged VALUES (?, ?, ?, ?, ?)`, int64(e), ticket, i, at.Unix(), part)
		})
	}
	return err
}

// Staged returns the archive that was staged under ticket, or nil.
func (tx *Tx) Staged(ticket int64, now time.Time) (file []byte) {
	const query = `SELECT body FROM staged WHERE campaign = ? AND ticket = ? AND at >= ? ORDER BY part`
	tx.each(query, []any{int64(tx.generation), ticket, now.Add(-keepFor).Unix()}, func(rows *sql.Rows) error {
		var part sql.RawBytes
		err := rows.Scan(&part)
		file = append(file, part...)
		return err
	})
	return file
}

// StageOnly drops every staged archive but one.
func (tx *Tx) StageOnly(ticket int64) {
	tx.exec(`DELETE FROM staged WHERE campaign = ? AND ticket != ?`, int64(tx.generation), ticket)
}

// Withdraw drops any staged archive, and passes over an entry number so that every Confirm button is stale.
func (tx *Tx) Withdraw() { tx.WithdrawFrom(tx) }

// WithdrawFrom is Withdraw for another of the server's campaigns.
func (tx *Tx) WithdrawFrom(other *Tx) {
	tx.exec(`DELETE FROM staged WHERE campaign = ?`, int64(other.generation))
	other.number++
	tx.exec(`UPDATE campaigns SET entry_floor = ? WHERE id = ?`, other.number, int64(other.generation))
}
