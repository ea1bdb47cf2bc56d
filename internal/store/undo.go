package store

import (
	"encoding/json"
	"fmt"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// image is a record as it was before an entry changed it. Its state afterwards is not kept: while
// no later entry has touched the record, that is simply the record.
type image struct {
	recordKey
	Before json.RawMessage `json:"before,omitempty"`
}

// Undoable returns the latest entries that can be undone, newest first and without their events. A
// channel or a user other than "" narrows them.
func (tx *Tx) Undoable(channel rules.ChannelID, user rules.UserID, limit int) []campaign.Entry {
	return tx.entries(bareEntries+`AND ?2 IN ('', channel) AND ?3 IN ('', user) AND number > ?4
		AND EXISTS (SELECT 1 FROM images WHERE entry = entries.id AND`+undoable+`) ORDER BY number DESC LIMIT ?5`,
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
	var row int64
	tx.row(`SELECT id FROM entries JOIN images ON entry = id WHERE campaign = ? AND number = ? AND`+undoable,
		[]any{int64(tx.generation), e.Number}, &row)
	switch {
	case e.Undone:
		return nil, refusal.Newf("That has been undone already. `/log show` lists what stands.")
	case e.Number <= tx.number-campaign.UndoDepth:
		return nil, refusal.Newf("That cannot be undone: only this campaign's latest %d changes can. "+
			"Put it right with `/hp`, `/heal` or `/armour set`.", campaign.UndoDepth)
	case row == 0:
		return nil, refusal.Newf("That cannot be undone: it is a bare roll, or it came here in an import. " +
			"Put things right with `/hp`, `/heal` or `/armour set`.")
	case e.Amended:
		if later := tx.Amendment(e.Number); later != nil {
			return nil, &ConflictError{Later: later}
		}
	}
	images := tx.imagesAt(row)
	andItself := append(slices.Clip(images), image{recordKey: entryKey(e.Number)})
	changedSince := tx.changedSince(e.Number, andItself)
	if err := tx.conflict(andItself, changedSince); err != nil {
		return nil, err
	}
	if err := tx.checkChannels(images); err != nil {
		return nil, err
	}
	// A change pays once for a record as it was and twice as it becomes, so taking it back costs at most double.
	tx.weight -= maxWeight
	if len(images) > 100 && images[len(images)-1].Kind == campaign.BestiaryKind { // an import
		tx.trackBestiary()
	}
	book := tx.Settings().Book()
	for _, img := range images {
		if img.Kind == campaign.EntryKind {
			tx.unrevise(img)
		} else if changedSince[img.recordKey] == 0 {
			r := tx.record(img.recordKey)
			tx.save(r, img.Before)
			r.value, r.decided = nil, false
		}
	}
	tx.exec(`UPDATE entries SET undone = 1 WHERE id = ?`, row)
	tx.exec(`DELETE FROM images WHERE entry = ?`, row)
	if e.Amends != 0 {
		tx.markAmended(e.Amends, false)
	}
	if err := tx.overfull(images); err != nil {
		return nil, err
	}
	restored, err := tx.restored(images)
	if err != nil {
		return nil, err
	}
	return restored, tx.stranded(book, images, restored)
}

// changedSince returns, for the record of each image, the latest standing entry after number that changed it, or 0.
func (tx *Tx) changedSince(number int64, images []image) map[recordKey]int64 {
	changed := make(map[recordKey]int64, len(images))
	for _, img := range images {
		changed[img.recordKey] = 0
	}
	tx.eachTouched(number+1, func(later, _ int64, touched string) {
		for key := range keysIn(touched) {
			if _, wanted := changed[key]; wanted {
				changed[key] = later
			}
		}
	})
	return changed
}

// conflict passes over what creatures have done lately, and active characters: a later choice of those stays.
func (tx *Tx) conflict(images []image, changedSince map[recordKey]int64) error {
	for _, img := range images {
		later := changedSince[img.recordKey]
		if later == 0 || img.Kind == campaign.RecentKind || img.Kind == campaign.PlayerKind {
			continue
		}
		conflict := &ConflictError{Later: tx.Entry(later)}
		if img.Kind == campaign.CreatureKind {
			conflict.Creature = load[rules.Creature](tx, img.recordKey)
		}
		return conflict
	}
	return nil
}

// checkChannels refuses to bring a fight back in a channel that has moved to another campaign.
func (tx *Tx) checkChannels(images []image) error {
	for _, img := range images {
		if img.Kind == campaign.EncounterKind && img.Before != nil && !tx.Plays(rules.ChannelID(img.Key)) {
			return refusal.Newf("That was part of a fight in <#%s>, which plays in another campaign now. "+
				"Bring that channel back with `/campaign use` first.", img.Key)
		}
	}
	return nil
}

// overfull refuses an undo that has brought back records whose room has been taken since.
// An export of that could not be read.
func (tx *Tx) overfull(images []image) error {
	limits := map[campaign.Kind]int{
		campaign.CreatureKind: campaign.MaxCreatures, campaign.BestiaryKind: campaign.MaxBestiary,
		campaign.PreparedKind: campaign.MaxPrepared, campaign.MapKind: campaign.MaxMaps,
	}
	for _, img := range images {
		limit := limits[img.Kind]
		if limit == 0 || img.Before == nil {
			continue
		}
		delete(limits, img.Kind)
		var count int
		tx.row(`SELECT count(*) FROM records WHERE campaign = ? AND kind = ?`,
			[]any{int64(tx.generation), string(img.Kind)}, &count)
		if count > limit {
			return refusal.Newf("Undoing that would bring back more than there is room for: the limit is %d. "+
				"Remove some others first.", limit)
		}
	}
	return nil
}

func (tx *Tx) restored(images []image) ([]*rules.Creature, error) {
	var creatures []*rules.Creature
	tx.roster, tx.relisted = nil, true
	holders := map[string]int{}
	for _, l := range tx.Roster() {
		holders[names.Fold(l.Name)]++
	}
	for _, img := range images {
		if img.Kind != campaign.CreatureKind {
			continue
		}
		c := load[rules.Creature](tx, img.recordKey)
		if c == nil {
			continue
		}
		if holders[names.Fold(c.Name)] > 1 && tx.ClaimName(c) != nil {
			return nil, refusal.Newf("Undoing that would bring back a name that another creature has now. " +
				"Rename or remove that one first.")
		}
		creatures = append(creatures, c)
	}
	return creatures, nil
}
