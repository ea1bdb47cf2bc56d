package store

import (
	"database/sql"
	"encoding/json"
	"fmt"

	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// image is a record as it was before an entry changed it. Its state afterwards is not kept: while
// no later entry has touched the record, that is simply the record.
type image struct {
	recordKey
	Before json.RawMessage `json:"before,omitempty"`
}

// Undoable returns the latest entries that can be undone, newest first. A channel or a user other
// than "" narrows them.
func (tx *Tx) Undoable(channel rules.ChannelID, user rules.UserID, limit int) []campaign.Entry {
	return tx.entries(briefEntries+`AND ?2 IN ('', channel) AND ?3 IN ('', user) AND number > ?4
		AND EXISTS (SELECT 1 FROM images WHERE entry = entries.id) ORDER BY number DESC LIMIT ?5`,
		string(channel), string(user), tx.number-campaign.UndoDepth, limit)
}

// ConflictError says that undoing an entry would lose a later change.
type ConflictError struct {
	Later *campaign.Entry
	// Creature is what both changed, if that is a creature that is on the table.
	Creature *rules.Creature
}

func (e *ConflictError) Error() string {
	return fmt.Sprintf("entry %d changed the same record later", e.Later.Number)
}

// Undo puts back everything that an entry changed, and returns the creatures it restored.
func (tx *Tx) Undo(e *campaign.Entry) ([]*rules.Creature, error) {
	var (
		id   int64
		body []byte
	)
	tx.row(`SELECT id, body FROM entries JOIN images ON entry = id WHERE campaign = ? AND number = ?`, []any{tx.campaign, e.Number}, &id, &body)
	switch {
	case e.Undone:
		return nil, refusal.Newf("That has been undone already. `/log show` lists what stands.")
	case body == nil && e.Number > tx.number-campaign.UndoDepth:
		return nil, refusal.Newf("That cannot be undone: it is a bare roll, or it came here in an import. Put things right with `/hp`, `/heal` or `/armour set`.")
	case e.Number <= tx.number-campaign.UndoDepth:
		return nil, refusal.Newf("That cannot be undone: only this server's latest %d changes can. Put it right with `/hp`, `/heal` or `/armour set`.", campaign.UndoDepth)
	case e.Amended:
		if later := tx.Amendment(e.Number); later != nil {
			return nil, &ConflictError{Later: later}
		}
	}
	var images []image
	tx.fail(json.Unmarshal(body, &images))
	changedSince := tx.changedSince(e.Number)
	if err := tx.conflict(images, changedSince); err != nil {
		return nil, err
	}
	for _, img := range images {
		if changedSince[img.recordKey] == 0 {
			tx.save(img.recordKey, img.Before)
			tx.untrack(img.recordKey)
		}
	}
	tx.exec(`UPDATE entries SET undone = 1 WHERE id = ?`, id)
	tx.exec(`DELETE FROM images WHERE entry = ?`, id)
	if e.Amends != 0 {
		tx.markAmended(e.Amends, false)
	}
	return tx.restored(images)
}

// changedSince returns, for each record that a standing entry after number changed, the latest such entry.
func (tx *Tx) changedSince(number int64) map[recordKey]int64 {
	changed := map[recordKey]int64{}
	tx.each(`SELECT value ->> 'kind', value ->> 'key', number FROM entries JOIN images ON entry = entries.id, json_each(body)
		WHERE campaign = ? AND number > ?`, []any{tx.campaign, number}, func(rows *sql.Rows) error {
		var (
			key   recordKey
			later int64
		)
		err := rows.Scan(&key.Kind, &key.Key, &later)
		changed[key] = max(changed[key], later)
		return err
	})
	return changed
}

// conflict passes over habits and active characters: a later choice of those just stays.
func (tx *Tx) conflict(images []image, changedSince map[recordKey]int64) error {
	for _, img := range images {
		later := changedSince[img.recordKey]
		if later == 0 || img.Kind == habitKind || img.Kind == playerKind {
			continue
		}
		conflict := &ConflictError{Later: tx.Entry(later)}
		if img.Kind == creatureKind {
			conflict.Creature = load[rules.Creature](tx, img.recordKey)
		}
		return tx.verdict(conflict)
	}
	return nil
}

// untrack makes the next load read a record afresh.
func (tx *Tx) untrack(key recordKey) {
	if r := tx.byKey[key]; r != nil {
		r.decided = false
		delete(tx.byKey, key)
	}
}

func (tx *Tx) restored(images []image) ([]*rules.Creature, error) {
	var creatures []*rules.Creature
	tx.roster = nil
	for _, img := range images {
		if img.Kind != creatureKind {
			continue
		}
		c := load[rules.Creature](tx, img.recordKey)
		if c == nil {
			continue
		}
		if tx.NameTaken(c.Name, c.ID) {
			return nil, refusal.Newf("Undoing that would bring back a name that another creature has now. Rename or remove that one first.")
		}
		creatures = append(creatures, c)
	}
	return creatures, nil
}
