package store

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func bestiaryKey(shelf rules.Edition, name string) recordKey {
	return recordKey{campaign.BestiaryKind, campaign.ShelfKey(shelf, name)}
}

func keyOfEntry(entry *rules.Creature) recordKey { return bestiaryKey(entry.Origin.Shelf, entry.Name) }

// Filed returns the campaign's own bestiary entry of that name, on one edition's shelf; or nil.
func (tx *Tx) Filed(shelf rules.Edition, name string) *rules.Creature {
	return load[rules.Creature](tx, bestiaryKey(shelf, name))
}

// FiledName returns the spelling of the entry of that name, or "". It does not see this transaction's changes.
func (tx *Tx) FiledName(shelf rules.Edition, name string) (spelling string) {
	tx.row(`SELECT name FROM records WHERE campaign = ? AND kind = 'bestiary' AND key = ?`,
		[]any{int64(tx.generation), campaign.ShelfKey(shelf, name)}, &spelling)
	return spelling
}

// FiledKeys returns the folded names of the campaign's own entries on each shelf, in order.
// It does not see this transaction's changes.
func (tx *Tx) FiledKeys() map[rules.Edition][]string {
	shelves := map[rules.Edition][]string{}
	for _, key := range tx.recordKeysFiled() {
		shelf, name := campaign.SplitShelfKey(key)
		shelves[shelf] = append(shelves[shelf], name)
	}
	return shelves
}

func (tx *Tx) recordKeysFiled() []string {
	const all = `SELECT group_concat(key, char(10)) FROM records WHERE campaign = ? AND kind = 'bestiary'`
	var text sql.NullString
	tx.row(all, []any{int64(tx.generation)}, &text) // which reads the index alone
	if !text.Valid {
		return nil
	}
	keys := strings.Split(text.String, "\n")
	slices.Sort(keys)
	return keys
}

// FiledListing is what a search of the bestiary goes by.
type FiledListing struct {
	Key  string
	Type rules.CreatureType
	CR   rules.CR
}

// FiledListings lists the campaign's own entries under their campaign.ShelfKey, without decoding them.
func (tx *Tx) FiledListings() map[string]FiledListing {
	const query = `SELECT key, coalesce(bestiary_bodies.body ->> 'type', ''), coalesce(cr, 0)
		FROM records JOIN bestiary_bodies ON bestiary_bodies.id = records.body ->> 'shelved'
		WHERE records.campaign = ? AND kind = 'bestiary'`
	all := map[string]FiledListing{}
	tx.each(query, []any{int64(tx.generation)}, func(rows *sql.Rows) error {
		var e FiledListing
		err := rows.Scan(&e.Key, &e.Type, &e.CR)
		all[e.Key] = e
		return err
	})
	return all
}

// File puts a few entries into the bestiary, in place of those of the same names, and returns how
// many it replaced. Many go through StoreBodies.
func (tx *Tx) File(entries ...*rules.Creature) (replaced int, err error) {
	for _, entry := range entries {
		tx.put(keyOfEntry(entry), entry)
	}
	return tx.roomFor(entries)
}

// roomFor refuses entries that would overfill the bestiary, and returns how many would replace one.
func (tx *Tx) roomFor(entries []*rules.Creature) (replaced int, err error) {
	filed := tx.recordKeysFiled()
	for _, entry := range entries {
		if _, found := slices.BinarySearch(filed, keyOfEntry(entry).Key); found {
			replaced++
		}
	}
	if total := len(filed) + len(entries) - replaced; total > campaign.MaxBestiary {
		return 0, refusal.Newf("That would make %d bestiary entries and the limit is %d. "+
			"File fewer, or use `/monster forget`.",
			total, campaign.MaxBestiary)
	}
	return replaced, nil
}

// SeatedByEntry lists the monsters on the table under the folded names of their entries, without decoding them.
// It does not see this transaction's changes.
func (tx *Tx) SeatedByEntry() map[string][]Listing {
	seated := map[string][]Listing{}
	const monsters = `SELECT key, name, coalesce(body ->> '$.origin.entry', '') FROM records
		WHERE campaign = ? AND kind = 'creature' AND owner IS NULL ORDER BY CAST(key AS INTEGER)`
	tx.each(monsters, []any{int64(tx.generation)}, func(rows *sql.Rows) error {
		var m rules.Creature
		err := rows.Scan(&m.ID, &m.Name, &m.Origin.Entry)
		key := names.Fold(m.EntryName())
		seated[key] = append(seated[key], listingOf(&m))
		return err
	})
	return seated
}

// Forget removes a bestiary entry.
func (tx *Tx) Forget(entry *rules.Creature) { tx.put(keyOfEntry(entry), nil) }

// stub is the record of a bestiary entry, whose body is a row of bestiary_bodies.
type stub struct {
	Body int64    `json:"shelved"`
	Name string   `json:"name"`
	CR   rules.CR `json:"cr"`
}

// isStub is false for a whole entry, as the undo images of format 1 have them.
func isStub(body []byte) bool { return bytes.HasPrefix(body, []byte(`{"shelved":`)) }

// stubFor returns the stub for a record's body, which may be a stub already, or nil.
func (tx *Tx) stubFor(body []byte) []byte {
	if body == nil || isStub(body) {
		return body
	}
	var s stub
	tx.damaged("bestiary entry", json.Unmarshal(body, &s))
	return tx.storeBody(s, body)
}

func (tx *Tx) storeBody(s stub, body []byte) []byte {
	_, s.Body = tx.exec(`INSERT INTO bestiary_bodies (campaign, body) VALUES (?, ?)`,
		int64(tx.generation), string(body))
	return tx.encode(s)
}

func (tx *Tx) wholeBody(body []byte) (whole []byte) {
	if !isStub(body) {
		return body
	}
	tx.row(`SELECT body FROM bestiary_bodies WHERE id = ? ->> 'shelved'`, []any{string(body)}, &whole)
	return whole
}

// Bodies is entries that are in the database, but not yet in the bestiary. If they never get there, Tidy erases them.
type Bodies struct {
	generation generation
	entries    []*rules.Creature
	stubs      [][]byte
}

// batchBytes is how much is written, or erased, in one of the short transactions that a large job is made of.
const batchBytes = 1 << 20

// StoreBodies stores entries of different names in short transactions, so that filing them all takes only one more.
func (s *Store) StoreBodies(ctx context.Context, place Place, entries []*rules.Creature) (*Bodies, error) {
	written := &Bodies{entries: entries}
	err := s.Write(ctx, Change{Place: place}, func(tx *Tx) (*campaign.Entry, error) {
		written.generation = tx.generation
		_, err := tx.roomFor(entries)
		return nil, err
	})
	for err == nil && len(entries) > 0 {
		var bodies [][]byte
		bodies, err = encodeBatch(entries)
		if err != nil {
			break
		}
		err = s.aside(ctx, written.generation, func(tx *Tx) {
			for i, body := range bodies {
				written.stubs = append(written.stubs,
					tx.storeBody(stub{Name: entries[i].Name, CR: entries[i].CR}, body))
			}
		})
		entries = entries[len(bodies):]
	}
	return written, err
}

// encodeBatch encodes the first entries, as many as make a batch.
func encodeBatch(entries []*rules.Creature) (bodies [][]byte, err error) {
	const rowBytes = 1 << 10 // what a row costs beyond its body, in time
	for size := 0; size < batchBytes && len(bodies) < len(entries); {
		entry := entries[len(bodies)]
		body, err := json.Marshal(entry)
		if err != nil {
			return nil, err
		}
		if err := campaign.BestiaryKind.CheckSize(body); err != nil {
			return nil, refusal.Newf("%s cannot be filed. %s Shorten it, or leave it out.", entry.Name, err)
		}
		bodies = append(bodies, body)
		size += len(body) + rowBytes
	}
	return bodies, nil
}

// FileBodies is File for entries that have been stored.
func (tx *Tx) FileBodies(s *Bodies) (replaced int, err error) {
	if s.generation != tx.generation {
		return 0, ErrReplaced
	}
	replaced, err = tx.roomFor(s.entries)
	if err != nil {
		return 0, err
	}
	tx.trackBestiary()
	for i, entry := range s.entries {
		key := keyOfEntry(entry)
		if tx.byKey[key] == nil {
			tx.track(key, stored{})
		}
		tx.put(key, json.RawMessage(s.stubs[i]))
	}
	return replaced, nil
}

// trackBestiary fetches every stub with one query.
func (tx *Tx) trackBestiary() {
	tx.each(`SELECT key, body FROM records WHERE campaign = ? AND kind = 'bestiary'`, []any{int64(tx.generation)},
		func(rows *sql.Rows) error {
			key := recordKey{Kind: campaign.BestiaryKind}
			var body []byte
			err := rows.Scan(&key.Key, &body)
			if tx.byKey[key] == nil {
				tx.track(key, stored{body: body})
			}
			return err
		})
}
