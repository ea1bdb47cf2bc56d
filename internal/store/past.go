package store

import (
	"database/sql"
	"encoding/json"
	"iter"
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/rules"
)

// Before returns a view of the campaign's records as they were just before a log entry. ok is false
// if that entry has no images: it is a bare roll, undone, imported or past the depth of undo.
//
// Each call makes a new view, with its own copies of the records, and nothing done to it is saved.
// It does not see what this transaction has yet to save. Its NextNumber is the entry's; its log and
// its lists of bestiary entries and prepared encounters are today's.
func (tx *Tx) Before(number int64) (view *Tx, ok bool) {
	if number <= tx.number-campaign.UndoDepth {
		return nil, false
	}
	p := &past{session: tx.session, first: map[recordKey]int64{}, images: map[int64]map[recordKey][]byte{}}
	tx.eachTouched(number, func(later, row int64, touched string) {
		ok = ok || later == number
		for key := range keysIn(touched) {
			if p.first[key] == 0 {
				p.first[key] = row
			}
		}
	})
	if !ok {
		return nil, false
	}
	view = tx.view(tx.place, tx.header)
	view.past, view.number = p, number-1
	return view, true
}

// past finds records as they were before some entry.
type past struct {
	*session
	// first is the row of the earliest entry since then that touched each record.
	first  map[recordKey]int64
	images map[int64]map[recordKey][]byte
}

// image returns a record's body, if it has changed since. A nil past is the present.
func (p *past) image(key recordKey) (body []byte, changed bool) {
	if p == nil || p.first[key] == 0 {
		return nil, false
	}
	row := p.first[key]
	if p.images[row] == nil {
		p.images[row] = map[recordKey][]byte{}
		for _, img := range p.imagesAt(row) {
			p.images[row][img.recordKey] = img.Before
			p.spend(img.Kind, len(img.Before))
		}
	}
	return p.images[row][key], true
}

// rewind takes today's roster back to a view's own time.
func (tx *Tx) rewind(roster []Listing) []Listing {
	roster = slices.DeleteFunc(roster, func(l Listing) bool { return tx.past.first[idKey(campaign.CreatureKind, l.ID)] != 0 })
	for key := range tx.past.first {
		if key.Kind != campaign.CreatureKind {
			continue
		}
		if c := load[rules.Creature](tx, key); c != nil {
			roster = append(roster, listingOf(c))
		}
	}
	return roster
}

// eachTouched visits, in order, the standing entries from a number on.
func (tx *Tx) eachTouched(from int64, visit func(number, row int64, touched string)) {
	const query = `SELECT number, id, touched FROM entries JOIN images ON entry = id WHERE campaign = ? AND number >= ? ORDER BY number`
	tx.each(query, []any{int64(tx.edition), from}, func(rows *sql.Rows) error {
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
