package store

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"gambeson/internal/campaign"
)

// Tidy erases what is no longer wanted, in short transactions: campaigns that have been kept long
// enough, work that a crash cut short, and bestiary entries and pictures that no undo could bring back.
func (s *Store) Tidy(ctx context.Context, now time.Time) error {
	stale := now.Add(-keepFor).Unix()
	err := s.aside(ctx, 0, func(tx *Tx) {
		tx.exec(`UPDATE campaigns SET state = 'dropped'
			WHERE state = 'kept' AND since < ? OR state = 'draft' AND since < ?`,
			now.Add(-keptFor).UnixMicro(), now.Add(-keepFor).UnixMicro())
	})
	if err == nil {
		err = s.eraseDropped(ctx)
	}
	if err == nil {
		err = s.erase(ctx, "staged", bodySize, `at < ?`, stale)
	}
	if err == nil { // those that the journal had no time for
		err = s.eraseFound(ctx, "images", `SELECT entry FROM images CROSS JOIN entries e ON e.id = entry
			WHERE number <= (SELECT max(number) FROM entries WHERE campaign = e.campaign) - ?`, campaign.UndoDepth)
	}
	if err != nil {
		return err
	}
	live, err := s.ids(ctx, `SELECT id FROM campaigns WHERE state = 'live'`)
	for _, id := range live {
		if err == nil {
			err = s.sweep(ctx, id, stale)
		}
		if err == nil {
			err = s.sweepPictures(ctx, id)
		}
	}
	return err
}

func (s *Store) ids(ctx context.Context, query string, args ...any) (ids []int64, err error) {
	err = s.readers.read(ctx, func(c *conn) error {
		session := &session{store: s, conn: c}
		ids = column[int64](session, query, args...)
		return session.fault
	})
	return ids, err
}

const bodySize = "octet_length(body)"

// erasure is a statement that deletes the first of a table's rows that meet a condition, as many as make a batch.
func erasure(table, size, condition string) string {
	return fmt.Sprintf(`DELETE FROM %[1]s WHERE rowid IN (SELECT id FROM (
		SELECT id, sum(size) OVER (ROWS UNBOUNDED PRECEDING) - size AS before
		FROM (SELECT rowid AS id, %[2]s AS size FROM %[1]s WHERE %[3]s LIMIT 500)) WHERE before < %[4]d)`,
		table, size, condition, 4*batchBytes)
}

// erase deletes all the rows that meet a condition.
// It leaves the writer free for half the time, for the sake of other processes.
func (s *Store) erase(ctx context.Context, table, size, condition string, args ...any) error {
	for {
		var deleted int64
		start := time.Now()
		err := s.aside(ctx, 0, func(tx *Tx) { deleted, _ = tx.exec(erasure(table, size, condition), args...) })
		if err != nil || deleted == 0 {
			return err
		}
		time.Sleep(min(time.Since(start), 50*time.Millisecond))
	}
}

func (s *Store) eraseDropped(ctx context.Context) error {
	tables := []struct{ name, size string }{
		{"staged", bodySize}, {"records", bodySize}, {"bestiary_bodies", bodySize}, {"pictures", bodySize},
		{"entries", `coalesce(octet_length(events), 0) + coalesce(octet_length(volley), 0)
			+ coalesce((SELECT octet_length(body) FROM images WHERE entry = entries.id), 0)`},
	}
	dropped, err := s.ids(ctx, `SELECT id FROM campaigns WHERE state = 'dropped'`)
	if err != nil {
		return err
	}
	for _, id := range dropped {
		for _, table := range tables {
			if err := s.erase(ctx, table.name, table.size, `campaign = ?`, id); err != nil {
				return err
			}
		}
		if err := s.aside(ctx, 0, func(tx *Tx) { tx.exec(`DELETE FROM campaigns WHERE id = ?`, id) }); err != nil {
			return err
		}
	}
	return nil
}

// sweep erases a campaign's bestiary bodies that neither a record nor an undo image names. Only
// an import under way could name one again, so those younger than stale are spared.
func (s *Store) sweep(ctx context.Context, id, stale int64) error {
	return s.eraseFound(ctx, "bestiary_bodies", `SELECT id FROM bestiary_bodies WHERE campaign = ?1 AND at < ?2
		AND (SELECT count(*) FROM bestiary_bodies WHERE campaign = ?1) >
			(SELECT count(*) FROM records WHERE campaign = ?1 AND kind = 'bestiary')
		AND id NOT IN (SELECT body ->> 'shelved' FROM records WHERE campaign = ?1 AND kind = 'bestiary')
		AND id NOT IN (SELECT coalesce(value ->> '$.before.shelved', 0)
			FROM entries JOIN images ON entry = entries.id, json_each(body)
			WHERE campaign = ?1 AND instr(touched, 'bestiary:'))`, id, stale)
}

// eraseFound deletes the rows that a query finds. It looks on a snapshot, and so may take its time.
func (s *Store) eraseFound(ctx context.Context, table, query string, args ...any) error {
	found, err := s.ids(ctx, query, args...)
	for batch := range slices.Chunk(found, 500) {
		if err == nil {
			list, _ := json.Marshal(batch) // numbers always encode
			err = s.erase(ctx, table, bodySize, `rowid IN (SELECT value FROM json_each(?))`, string(list))
		}
	}
	return err
}
