package store

import (
	"database/sql"
	"slices"

	"gambeson/internal/rules"
)

// Touched returns, once a write has ended, the channels whose encounters it may have changed the look of.
func (tx *Tx) Touched() []rules.ChannelID { return tx.touched }

func (tx *Tx) touch(channel rules.ChannelID) {
	if channel != "" && !slices.Contains(tx.touched, channel) {
		tx.touched = append(tx.touched, channel)
	}
}

// touchSaved finds the encounters that the saved records show in. A creature that leaves one changes its order too.
func (tx *Tx) touchSaved() {
	for _, key := range tx.saved {
		switch key.Kind {
		case encounterKind:
			tx.touch(rules.ChannelID(key.Key))
		case creatureKind:
			if c := load[rules.Creature](tx, key); c != nil {
				tx.touch(c.Seat.Channel)
			}
		case settingsKind:
			tx.touchAll()
		}
	}
}

func (tx *Tx) touchAll() {
	tx.each(`SELECT key FROM records WHERE campaign = ? AND kind = 'encounter' ORDER BY key`, []any{tx.campaign}, func(rows *sql.Rows) error {
		var channel rules.ChannelID
		err := rows.Scan(&channel)
		tx.touch(channel)
		return err
	})
}
