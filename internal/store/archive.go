package store

import (
	"database/sql"
	"slices"
	"strconv"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Archive returns the whole campaign.
func (tx *Tx) Archive() *campaign.Archive {
	a := &campaign.Archive{
		Format: campaign.Format, Version: campaign.Version, Guild: tx.guild, Settings: *tx.Settings(),
		Creatures: append([]*rules.Creature{}, tx.Creatures(tx.Roster())...), Bestiary: []*rules.Creature{}, Encounters: []*combat.Encounter{},
		Players: map[rules.UserID]*campaign.Player{}, Habits: map[rules.ID]*campaign.Habit{},
		Log: tx.entries(wholeEntries+`ORDER BY number DESC LIMIT ?2`, campaign.MaxArchivedLog+1),
	}
	a.Log, a.Abridged = a.Log[:min(len(a.Log), campaign.MaxArchivedLog)], len(a.Log) > campaign.MaxArchivedLog
	slices.Reverse(a.Log)
	var keys []recordKey
	tx.each(`SELECT kind, key FROM records WHERE campaign = ? ORDER BY kind, key`, []any{tx.campaign}, func(rows *sql.Rows) error {
		keys = append(keys, recordKey{})
		return rows.Scan(&keys[len(keys)-1].Kind, &keys[len(keys)-1].Key)
	})
	for _, key := range keys {
		switch key.Kind {
		case bestiaryKind:
			a.Bestiary = append(a.Bestiary, load[rules.Creature](tx, key))
		case encounterKind:
			a.Encounters = append(a.Encounters, load[combat.Encounter](tx, key))
		case playerKind:
			a.Players[rules.UserID(key.Key)] = load[campaign.Player](tx, key)
		case habitKind:
			id, err := strconv.ParseInt(key.Key, 10, 64)
			tx.fail(err)
			a.Habits[rules.ID(id)] = load[campaign.Habit](tx, key)
		case settingsKind, creatureKind:
		}
	}
	return a
}

// Replace discards the campaign, its log and undo history included, and takes a valid archive in its
// place. The archive's entries are numbered on from the old ones.
func (tx *Tx) Replace(a *campaign.Archive) {
	tx.touchAll()
	tx.exec(`DELETE FROM records WHERE campaign = ?`, tx.campaign)
	tx.exec(`DELETE FROM entries WHERE campaign = ?`, tx.campaign)
	tx.records, tx.byKey, tx.roster = nil, map[recordKey]*record{}, nil

	offset, lastCreature := tx.number, rules.ID(0)
	tx.put(recordKey{Kind: settingsKind}, &a.Settings)
	for _, c := range a.Creatures {
		tx.put(idKey(creatureKind, c.ID), c)
		lastCreature = max(lastCreature, c.ID)
	}
	for _, entry := range a.Bestiary {
		tx.put(bestiaryKey(entry.Name), entry)
	}
	for _, e := range a.Encounters {
		e.Began += offset
		tx.put(recordKey{encounterKind, string(e.Channel)}, e)
	}
	for user, player := range a.Players {
		tx.put(recordKey{playerKind, string(user)}, player)
	}
	for id, habit := range a.Habits {
		tx.put(idKey(habitKind, id), habit)
	}
	for _, e := range a.Log {
		if e.Number += offset; e.Amends != 0 {
			e.Amends += offset
		}
		for _, event := range e.Events { // the log may name creatures that are gone
			lastCreature = max(lastCreature, event.Actor.ID, event.Target.ID)
		}
		tx.insertEntry(&e)
		tx.number = e.Number
	}
	tx.exec(`UPDATE campaigns SET last_creature = max(last_creature, ?) WHERE id = ?`, int64(lastCreature), tx.campaign)
	tx.Withdraw()
}

// Stage keeps an uploaded archive for an hour, in place of any other, until its import is confirmed.
func (tx *Tx) Stage(ticket int64, at time.Time, body []byte) {
	tx.exec(`INSERT OR REPLACE INTO staged VALUES (?, ?, ?, ?)`, tx.campaign, ticket, at.Unix(), body)
}

// Staged returns the archive that was staged under ticket, or nil.
func (tx *Tx) Staged(ticket int64, now time.Time) (body []byte) {
	tx.row(`SELECT body FROM staged WHERE campaign = ? AND ticket = ? AND at >= ?`, []any{tx.campaign, ticket, now.Add(-keepFor).Unix()}, &body)
	return body
}

// Withdraw drops any staged archive, and passes over an entry number so that every Confirm button is stale.
func (tx *Tx) Withdraw() {
	tx.exec(`DELETE FROM staged WHERE campaign = ?`, tx.campaign)
	tx.number++
	tx.exec(`UPDATE campaigns SET entry_floor = ? WHERE id = ?`, tx.number, tx.campaign)
}
