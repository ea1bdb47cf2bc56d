package store

import (
	"database/sql"
	"encoding/json"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Use is a creature, or a bestiary entry, that needs something of the table's own rules.
type Use struct {
	Who, What string
	Filed     bool
}

// Uses returns who needs any of what is withdrawn: those on the table, and then the bestiary's entries.
func (tx *Tx) Uses(withdrawn rules.Withdrawn) (uses []Use) {
	if !withdrawn.Any() {
		return nil
	}
	for _, c := range append(tx.Creatures(tx.Roster()), tx.filedGear()...) {
		if what := withdrawn.UsedBy(c); what != "" {
			uses = append(uses, Use{c.Name, what, c.ID == 0})
		}
	}
	return uses
}

// filedGear returns the bestiary's entries with nothing but their names and gear. Decoding them whole could take
// seconds, so it cuts the gear out of the text: in JSON, quotes that are not escaped can only be a key's.
func (tx *Tx) filedGear() (entries []*rules.Creature) {
	const query = `SELECT name, substr(CAST(bestiary_bodies.body AS BLOB),
			nullif(instr(CAST(bestiary_bodies.body AS BLOB), CAST(?2 AS BLOB)), 0) + length(?2), 1000)
		FROM records JOIN bestiary_bodies ON bestiary_bodies.id = records.body ->> 'shelved'
		WHERE records.campaign = ?1 AND kind = 'bestiary' ORDER BY key`
	tx.each(query, []any{int64(tx.generation), `"gear":`}, func(rows *sql.Rows) error {
		var text sql.NullString
		entry := new(rules.Creature)
		if err := rows.Scan(&entry.Name, &text); err != nil || !text.Valid {
			return err
		}
		entries = append(entries, entry)
		return json.NewDecoder(strings.NewReader(text.String)).Decode(&entry.Gear)
	})
	return entries
}

// stranded refuses an undo that has left anyone with something that the rules do not have.
// before is the book as it was.
func (tx *Tx) stranded(before *rules.Book, images []image, restored []*rules.Creature) error {
	book := tx.Settings().Book()
	if uses := tx.Uses(before.WithdrawnBy(book)); len(uses) > 0 {
		return refusal.Newf("Undoing that would take away %s, which %s has. Change that first.",
			uses[0].What, uses[0].Who)
	}
	for _, img := range images {
		if img.Kind == campaign.BestiaryKind && img.Before != nil {
			restored = append(tx.filedGear(), restored...)
			break
		}
	}
	for _, c := range restored {
		if err := checkGear(book, c); err != nil {
			return refusal.Newf("Undoing that would give %s gear that the rules no longer have. "+
				"%s Define it again first.",
				c.Name, err)
		}
	}
	return nil
}
