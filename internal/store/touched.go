package store

import (
	"slices"

	"gambeson/internal/campaign"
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
	for _, r := range tx.records {
		if !r.saved {
			continue
		}
		switch r.Kind {
		case campaign.EncounterKind, campaign.LaidKind:
			tx.touch(rules.ChannelID(r.Key))
		case campaign.CreatureKind:
			if c := load[rules.Creature](tx, r.recordKey); c != nil {
				tx.touch(c.Seat.Channel)
			}
		case campaign.SettingsKind:
			tx.touchAll(tx.generation)
		}
	}
}

func (tx *Tx) touchAll(e generation) {
	const query = `SELECT key FROM records WHERE campaign = ? AND kind = 'encounter' ORDER BY key`
	tx.touched = append(tx.touched, column[rules.ChannelID](tx.session, query, int64(e))...)
	slices.Sort(tx.touched)
	tx.touched = slices.Compact(tx.touched)
}
