package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"gambeson/internal/rules"
)

// The SRDs' texts are the same for every server, so they are kept once, outside any campaign and its journal.

// KeepTexts stores an edition's texts under their keys, in the place of any that it had.
func (s *Store) KeepTexts(ctx context.Context, edition rules.Edition, texts map[string]string) error {
	all, err := json.Marshal(texts)
	if err != nil {
		return err
	}
	return s.aside(ctx, 0, func(tx *Tx) {
		tx.exec(`DELETE FROM srd_texts WHERE edition = ?`, edition.String())
		tx.exec(`INSERT INTO srd_texts SELECT ?, key, value FROM json_each(?)`, edition.String(), string(all))
	})
}

// Text returns the text under the first of some keys that has one, and whether the edition's have been fetched at all.
func (tx *Tx) Text(edition rules.Edition, keys []string) (text string, fetched bool) {
	const query = `SELECT EXISTS (SELECT 1 FROM srd_texts WHERE edition = ?1), (
		SELECT text FROM json_each(?2) AS wanted JOIN srd_texts ON edition = ?1 AND srd_texts.key = wanted.value
		ORDER BY wanted.key LIMIT 1)`
	var found sql.NullString
	tx.row(query, []any{edition.String(), string(tx.encode(keys))}, &fetched, &found)
	return found.String, fetched
}
