package store

import (
	"encoding/json"
	"strconv"

	"gambeson/internal/campaign"
)

func entryKey(number int64) recordKey {
	return recordKey{campaign.EntryKind, strconv.FormatInt(number, 10)}
}

// Revise gives an earlier entry another summary, events and dice. Undoing this transaction's entry puts them back,
// and until then the earlier one cannot be undone.
func (tx *Tx) Revise(was, is *campaign.Entry) {
	tx.revised = append(tx.revised, image{entryKey(was.Number), tx.encode(was)})
	tx.rewrite(is)
}

// Pin keeps an earlier entry from being undone while this transaction's entry stands.
func (tx *Tx) Pin(e *campaign.Entry) {
	tx.revised = append(tx.revised, image{recordKey: entryKey(e.Number)})
}

// unrevise puts back an entry from its image.
func (tx *Tx) unrevise(img image) {
	if img.Before == nil {
		return
	}
	var was campaign.Entry
	tx.damaged(img.String(), json.Unmarshal(img.Before, &was))
	tx.rewrite(&was)
}

func (tx *Tx) rewrite(e *campaign.Entry) {
	events, volley := tx.encodeRolls(e)
	tx.exec(`UPDATE entries SET summary = ?, events = ?, volley = ? WHERE campaign = ? AND number = ?`,
		e.Summary, events, volley, int64(tx.generation), e.Number)
}
