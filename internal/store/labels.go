package store

import "gambeson/internal/campaign"

// Labels are counted and never stored. The counts read two indexes and none of the entries' own rows.

// labelCounts is how many public entries there are in a stretch of the log, and how many secret ones a reader may see.
type labelCounts struct{ public, secret int64 }

// countEntries counts those after one number, up to and including another.
func (tx *Tx) countEntries(r campaign.Audience, after, upTo int64) (n labelCounts) {
	const stretch = `FROM entries WHERE campaign = ?1 AND number > ?4 AND number <= ?5`
	const query = `SELECT (SELECT count(*) ` + stretch + `) - count(*), count(*) FILTER (WHERE ?2 OR user = ?3) ` +
		stretch + ` AND secret`
	tx.row(query, []any{int64(tx.generation), r.GM, string(r.User), after, upTo}, &n.public, &n.secret)
	return n
}

// label returns that of the last entry counted.
func (n labelCounts) label(e *campaign.Entry) campaign.Label {
	if e.Secret {
		return campaign.Label{Secret: true, Count: n.secret}
	}
	return campaign.Label{Count: n.public}
}

// Label returns what a reader calls an entry that they may see.
func (tx *Tx) Label(r campaign.Audience, e *campaign.Entry) campaign.Label {
	return tx.countEntries(r, 0, e.Number).label(e)
}

// Labelled sets the Label of some entries that the reader may see, given newest first, and returns them.
func (tx *Tx) Labelled(r campaign.Audience, entries []campaign.Entry) []campaign.Entry {
	var total labelCounts
	var counted int64
	for i := len(entries) - 1; i >= 0; i-- {
		e := &entries[i]
		more := tx.countEntries(r, counted, e.Number)
		total.public += more.public
		total.secret += more.secret
		e.Label, counted = total.label(e), e.Number
	}
	return entries
}

// EntryAt returns the entry that a reader calls by a label, or nil.
func (tx *Tx) EntryAt(r campaign.Audience, label campaign.Label) *campaign.Entry {
	const secrets = `SELECT number FROM entries WHERE campaign = ?1 AND secret `
	query := `SELECT number FROM entries WHERE campaign = ?1 AND number NOT IN (` + secrets + `) `
	if label.Secret {
		query = secrets + seen
	}
	var number int64
	if label.Count > 0 {
		args := []any{int64(tx.generation), r.GM, string(r.User), label.Count - 1}
		tx.row(query+`ORDER BY number LIMIT 1 OFFSET ?4`, args, &number)
	}
	return tx.Entry(number)
}
