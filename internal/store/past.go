package store

import (
	"database/sql"
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// maxHistory is the most entries that one amendment plays again.
const maxHistory = 200

var errTooOld = refusal.Newf("That is too old to play again. Put things right with `/damage` or `/heal`.")

// Span is a run of the log, as the engine replays it.
type Span struct {
	History combat.History
	// Entries has the latest version of each entry of the history, and At is the place of the one that was asked for.
	Entries []*campaign.Entry
	At      int
}

// Since returns the history that it takes to amend an entry, which may be any version of a play.
// The transaction must not have changed anything yet.
func (tx *Tx) Since(e *campaign.Entry) (*Span, error) { return tx.span(e, true) }

// UpTo returns the history that it takes to recall an entry, which ends with that.
func (tx *Tx) UpTo(e *campaign.Entry) (*Span, error) { return tx.span(e, false) }

func (tx *Tx) span(e *campaign.Entry, toPresent bool) (*Span, error) {
	for e != nil && e.Amends != 0 {
		e = tx.Entry(e.Amends)
	}
	if e == nil {
		return nil, errTooOld
	}
	p := tx.pastFrom(tx.unamendedFrom(e.Number))
	if p == nil {
		return nil, errTooOld
	}
	span := &Span{At: slices.IndexFunc(p.entries, func(j journalled) bool { return j.number == e.Number })}
	length := span.At + 1
	if toPresent {
		length = len(p.entries)
	}
	if span.At < 0 || length > maxHistory {
		return nil, combat.ErrTooMuchSince
	}
	for i, j := range p.entries[:length] {
		entry := tx.weighedEntry(j.number)
		if entry == nil {
			return nil, errTooOld
		}
		before := pastTable{p, i}
		logged := combat.Logged{Book: before.book(), Before: before}
		if entry.Amends != 0 {
			logged.Amended = tableKeys(j.touched)
		} else {
			logged.First = entry.Play
			entry = tx.LatestVersion(entry)
			logged.Latest = entry.Play
		}
		if logged.First != nil && logged.Latest == nil { // its dice were too large to keep
			return nil, errTooOld
		}
		span.History, span.Entries = append(span.History, logged), append(span.Entries, entry)
	}
	return span, nil
}

// weighedEntry is Entry, counted against the transaction's limit.
func (tx *Tx) weighedEntry(number int64) *campaign.Entry {
	const decoded = 8 // bytes of memory for each of JSON, at most
	var size int
	tx.row(`SELECT coalesce(octet_length(events), 0) + coalesce(octet_length(volley), 0) FROM entries
		WHERE campaign = ? AND number = ?`, []any{int64(tx.generation), number}, &size)
	tx.spend(campaign.EntryKind, decoded*size)
	return tx.Entry(number)
}

// LatestVersion returns the standing entry that has taken an entry's place, or else the entry itself.
func (tx *Tx) LatestVersion(e *campaign.Entry) *campaign.Entry {
	for e.Amended {
		later := tx.Amendment(e.Number)
		if later == nil {
			break
		}
		e = later
	}
	return e
}

// unamendedFrom returns the latest number, up to one, from which on no entry amends one before it.
// Only there do the images show the table as it truly was.
func (tx *Tx) unamendedFrom(number int64) int64 {
	for number > tx.number-campaign.UndoDepth {
		earliest := number
		tx.row(`SELECT coalesce(min(amends), ?2) FROM entries WHERE campaign = ?1 AND number >= ?2
			AND amends BETWEEN 1 AND ?2 AND NOT undone`, []any{int64(tx.generation), number}, &earliest)
		if earliest == number {
			break
		}
		number = earliest
	}
	return number
}

// BookBefore returns the rules as they were just before an entry, or nil if that entry has no images.
func (tx *Tx) BookBefore(number int64) *rules.Book {
	p := tx.pastFrom(number)
	if p == nil {
		return nil
	}
	return pastTable{p, 0}.book()
}

// Owing returns the latest standing entries that left a character with a Concentration check to roll, newest first.
func (tx *Tx) Owing(id rules.ID, limit int) []campaign.Entry {
	return tx.entries(wholeEntries+`AND number > ?2 AND NOT undone AND NOT amended
		AND EXISTS (SELECT 1 FROM json_each(volley, '$.owed') WHERE value = ?3) ORDER BY number DESC LIMIT ?4`,
		tx.number-maxHistory, int64(id), limit)
}

// journalled is a standing entry that has images.
type journalled struct {
	number, row int64
	touched     string
}

// past finds records as they were before each entry from some entry on. It decodes each version once.
type past struct {
	tx      *Tx
	entries []journalled
	// changes lists, for each record, the places of the entries that changed it.
	changes map[recordKey][]int
	images  map[int][]image
	values  map[version]any
}

// version is a record as the entry at some place found it.
type version struct {
	recordKey
	at int
}

// pastFrom returns nil if the entry has no images: it is a bare roll, undone, or too old.
func (tx *Tx) pastFrom(number int64) *past {
	if number <= tx.number-campaign.UndoDepth {
		return nil
	}
	p := &past{tx: tx, changes: map[recordKey][]int{}, images: map[int][]image{}, values: map[version]any{}}
	tx.eachTouched(number, func(later, row int64, touched string) {
		for key := range keysIn(touched) {
			if key.Kind != campaign.BestiaryKind { // of which there may be thousands
				p.changes[key] = append(p.changes[key], len(p.entries))
			}
		}
		p.entries = append(p.entries, journalled{later, row, touched})
	})
	if len(p.entries) == 0 || p.entries[0].number != number {
		return nil
	}
	return p
}

// pastTable is the table as the entry at some place found it. What it hands out must not be changed.
type pastTable struct {
	*past
	at int
}

// loadPast returns a record's value, or nil if there was none.
func loadPast[T any](t pastTable, key recordKey) *T {
	changes := t.changes[key]
	next, _ := slices.BinarySearch(changes, t.at)
	if next == len(changes) {
		return load[T](t.tx, key)
	}
	v := version{key, changes[next]}
	if value, decoded := t.values[v].(*T); decoded {
		return value
	}
	if t.images[v.at] == nil {
		t.images[v.at] = t.tx.imagesAt(t.entries[v.at].row)
		for _, img := range t.images[v.at] {
			t.tx.spend(img.Kind, len(img.Before))
		}
	}
	var value *T
	for _, img := range t.images[v.at] {
		if img.recordKey == key && img.Before != nil {
			t.tx.spend(key.Kind, campaign.Weight(img.Before))
			t.tx.damaged(key.String(), json.Unmarshal(img.Before, &value))
		}
	}
	t.values[v] = value
	return value
}

func (t pastTable) book() *rules.Book {
	if settings := loadPast[campaign.Settings](t, settingsKey); settings != nil {
		return settings.Book()
	}
	return new(campaign.Settings).Book()
}

func (t pastTable) Creature(id rules.ID) *rules.Creature {
	return loadPast[rules.Creature](t, idKey(campaign.CreatureKind, id))
}

func (t pastTable) Economy(id rules.ID) *combat.Economy {
	if recent := loadPast[campaign.Recent](t, idKey(campaign.RecentKind, id)); recent != nil {
		return &recent.Economy
	}
	return new(combat.Economy)
}

func (t pastTable) Encounter(channel rules.ChannelID) *combat.Encounter {
	return loadPast[combat.Encounter](t, encounterKey(channel))
}

// tableKeys returns those of an entry's records that the engine plays with. The list is never nil.
func tableKeys(touched string) []combat.Key {
	keys := []combat.Key{}
	for key := range keysIn(touched) {
		switch key.Kind {
		case campaign.CreatureKind:
			keys = append(keys, combat.Key{Creature: key.id()})
		case campaign.RecentKind:
			keys = append(keys, combat.Key{Economy: key.id()})
		case campaign.EncounterKind:
			keys = append(keys, combat.Key{Encounter: rules.ChannelID(key.Key)})
		}
	}
	return keys
}

// id returns the creature that a key made by idKey is for.
func (k recordKey) id() rules.ID {
	id, _ := strconv.ParseInt(k.Key, 10, 64)
	return rules.ID(id)
}

// eachTouched visits, in order, the standing entries from a number on.
func (tx *Tx) eachTouched(from int64, visit func(number, row int64, touched string)) {
	const query = `SELECT number, id, touched FROM entries JOIN images ON entry = id
		WHERE campaign = ? AND number >= ? ORDER BY number`
	tx.each(query, []any{int64(tx.generation), from}, func(rows *sql.Rows) error {
		var (
			number, row int64
			touched     string
		)
		err := rows.Scan(&number, &row, &touched)
		visit(number, row, touched)
		return err
	})
}

func keysIn(touched string) iter.Seq[recordKey] {
	return func(yield func(recordKey) bool) {
		for line := range strings.SplitSeq(touched, "\n") {
			kind, key, found := strings.Cut(line, ":")
			if found && !yield(recordKey{campaign.Kind(kind), key}) {
				return
			}
		}
	}
}

func (s *session) imagesAt(row int64) (images []image) {
	var body []byte
	s.row(`SELECT body FROM images WHERE entry = ?`, []any{row}, &body)
	s.damaged("undo image", json.Unmarshal(body, &images))
	return images
}
