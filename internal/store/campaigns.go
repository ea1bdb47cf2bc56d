package store

import (
	"database/sql"
	"slices"
	"time"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Campaign says which of its server's campaigns this is.
func (tx *Tx) Campaign() campaign.Ref { return tx.ref }

// Campaigns lists the server's campaigns, oldest first.
func (tx *Tx) Campaigns() []campaign.Listing {
	all := []campaign.Listing{{Ref: campaign.Ref{ID: campaign.Main, Name: mainName}}}
	const query = `SELECT serial, name FROM campaigns WHERE guild = ? AND state = 'live' AND serial != 0
		ORDER BY serial`
	tx.each(query, []any{string(tx.place.Guild)}, func(rows *sql.Rows) error {
		var l campaign.Listing
		err := rows.Scan(&l.ID, &l.Name)
		all = append(all, l)
		return err
	})
	for i, l := range all {
		all[i].Channels = column[rules.ChannelID](tx.session,
			`SELECT channel FROM channels WHERE guild = ? AND serial = ? ORDER BY channel`,
			string(tx.place.Guild), int64(l.ID))
	}
	return all
}

// Sibling returns a read-only view of one of the server's campaigns, or nil if there is no such one.
func (tx *Tx) Sibling(id campaign.ID) *Tx {
	h := tx.session.header(headerOf+`?2`, string(tx.place.Guild), int64(id))
	if h.ref.ID != id {
		return nil
	}
	return tx.view(tx.place, h)
}

// Plays reports whether a channel or thread, as far as is known of it, plays in this campaign.
func (tx *Tx) Plays(channel rules.ChannelID) bool {
	if channel == tx.place.Channel {
		return true
	}
	var id campaign.ID
	tx.row(`SELECT coalesce(serial, (SELECT serial FROM channels WHERE guild = ?1 AND channel = c.parent), 0)
		FROM channels c WHERE guild = ?1 AND channel = ?2`, []any{string(tx.place.Guild), string(channel)}, &id)
	return id == tx.ref.ID
}

// noteThread remembers whose thread an encounter is in, so that the channel is not rebound from under it.
func (tx *Tx) noteThread(channel rules.ChannelID) {
	if p := tx.place; channel == p.Channel && p.Parent != "" {
		tx.exec(`INSERT OR IGNORE INTO channels VALUES (?, ?, ?, NULL)`, string(p.Guild), string(p.Channel),
			string(p.Parent))
	}
}

// Create makes a new campaign, and binds this channel to it.
func (tx *Tx) Create(name string) (campaign.Ref, error) {
	if err := tx.roomForCampaign(name); err != nil {
		return campaign.Ref{}, err
	}
	_, id := tx.exec(`INSERT INTO campaigns (guild, name, state) VALUES (?, ?, 'draft')`, string(tx.place.Guild), name)
	tx.exec(`UPDATE campaigns SET serial = id, state = 'live' WHERE id = ?`, id)
	return campaign.Ref{ID: campaign.ID(id), Name: name}, tx.Bind(campaign.ID(id))
}

func (tx *Tx) roomForCampaign(name string) error {
	all := tx.Campaigns()
	if slices.ContainsFunc(all, func(l campaign.Listing) bool { return names.Same(l.Name, name) }) {
		return refusal.Newf("This server has a campaign called %s already. "+
			"`/campaign use` plays in it, and `/campaign delete` frees its name.", name)
	}
	if len(all) >= campaign.MaxCampaigns {
		return refusal.Newf("A server holds at most %d campaigns. Clear one with `/campaign delete`.",
			campaign.MaxCampaigns)
	}
	return nil
}

// Bind makes this channel, with those of its threads that are not bound themselves, play in
// another campaign from the next transaction on. It refuses to leave a running encounter behind.
func (tx *Tx) Bind(id campaign.ID) error {
	p := tx.place
	fighting := column[rules.ChannelID](tx.session, `SELECT key FROM records WHERE campaign = ?1 AND kind = 'encounter'
		AND (key = ?3 OR key IN (SELECT channel FROM channels WHERE guild = ?2 AND parent = ?3 AND serial IS NULL))`,
		int64(tx.generation), string(p.Guild), string(p.Channel))
	switch {
	case slices.Contains(fighting, p.Channel):
		return refusal.Newf("An encounter is running in this channel. Finish it with `/encounter end` first.")
	case len(fighting) > 0:
		return refusal.Newf("An encounter is running in this channel's thread <#%s>. "+
			"Finish it there with `/encounter end` first.", fighting[0])
	}
	// A channel that is bound to what it would play in anyway is not bound, so that a thread follows its channel again.
	tx.exec(`INSERT OR REPLACE INTO channels VALUES (?1, ?2, ?3,
		nullif(?4, coalesce((SELECT serial FROM channels WHERE guild = ?1 AND channel = ?3), 0)))`,
		string(p.Guild), string(p.Channel), string(p.Parent), int64(id))
	if other := tx.Sibling(id); other != nil {
		tx.touchAll(other.generation) // it may have been restored with an encounter here
	}
	return nil
}

// Delete takes a campaign other than the first out of play, and keeps it. Its channels are no longer bound.
func (tx *Tx) Delete(doomed *Tx, at time.Time) {
	tx.keep(doomed, campaign.Delete, at)
	tx.exec(`UPDATE channels SET serial = NULL WHERE guild = ? AND serial = ?`, string(tx.place.Guild),
		int64(doomed.ref.ID))
}

// keep takes a generation out of play. Unless it is deleted, an empty one is not kept, so that it never crowds out
// another.
func (tx *Tx) keep(old *Tx, cause campaign.Cause, at time.Time) {
	tx.touchAll(old.generation)
	tx.exec(`UPDATE campaigns SET since = ?2, cause = ?3, entry_floor = ?4, state = iif(?3 = 'delete'
		OR EXISTS (SELECT 1 FROM records WHERE campaign = ?1
			AND NOT (kind = 'settings' AND json_remove(body, '$.gm_role') = '{}'))
		OR EXISTS (SELECT 1 FROM entries WHERE campaign = ?1), 'kept', 'dropped') WHERE id = ?1`,
		int64(old.generation), at.UnixMicro(), string(cause), old.number+1)
	tx.exec(`UPDATE campaigns SET state = 'dropped' WHERE id IN (
		SELECT id FROM campaigns WHERE guild = ?1 AND state = 'kept'
		AND iif(?3 = 'delete', cause = 'delete', serial = ?2 AND cause != 'delete')
		ORDER BY since DESC LIMIT -1 OFFSET ?4)`,
		string(tx.place.Guild), int64(old.ref.ID), string(cause), campaign.MaxKept)
}

const keptFor = campaign.KeptDays * 24 * time.Hour

// Kept lists what can be brought back from here, the latest first: this campaign's earlier copies,
// and the server's deleted campaigns.
func (tx *Tx) Kept(now time.Time) (all []campaign.Kept) {
	const query = `SELECT id, serial, name, cause, since,
		(SELECT count(*) FROM records WHERE campaign = c.id AND kind = 'creature'),
		coalesce((SELECT body ->> 'gm_role' FROM records WHERE campaign = c.id AND kind = 'settings'), '')
		FROM campaigns c WHERE guild = ? AND state = 'kept' AND (serial = ? OR cause = 'delete') AND since >= ?
		ORDER BY since DESC`
	tx.each(query, []any{string(tx.place.Guild), int64(tx.ref.ID), now.Add(-keptFor).UnixMicro()},
		func(rows *sql.Rows) error {
			var (
				k  campaign.Kept
				at int64
			)
			err := rows.Scan(&k.Copy, &k.ID, &k.Name, &k.Cause, &at, &k.Creatures, &k.GMRole)
			k.At = time.UnixMicro(at).UTC()
			all = append(all, k)
			return err
		})
	return all
}

// FightsElsewhere returns the channels in which a kept copy has a fight, and which play in another campaign now.
func (tx *Tx) FightsElsewhere(k campaign.Kept) []rules.ChannelID {
	const query = `SELECT key FROM records WHERE campaign = ? AND kind = 'encounter' ORDER BY key`
	channels := column[rules.ChannelID](tx.session, query, k.Copy)
	if k.ID != tx.ref.ID {
		return channels
	}
	return slices.DeleteFunc(channels, tx.Plays)
}

// Revive brings back one of those that Kept lists. An earlier copy takes this campaign's place,
// which is kept in its turn. A deleted campaign comes back with no channels.
func (tx *Tx) Revive(k campaign.Kept, at time.Time) error {
	if k.Cause != campaign.Delete {
		tx.exec(`UPDATE campaigns SET state = 'draft' WHERE id = ?`, k.Copy) // so that making room cannot drop it
		return tx.giveWay(generation(k.Copy), campaign.Restore, at)
	}
	if err := tx.roomForCampaign(k.Name); err != nil {
		return err
	}
	tx.exec(`UPDATE campaigns SET state = 'live' WHERE id = ?`, k.Copy)
	return nil
}

// ErrReplaced refuses work that was prepared for a campaign which is not there any more.
var ErrReplaced = refusal.Newf("The campaign has changed meanwhile, so nothing was done. Run the command again.")

// giveWay makes a replacement the live generation. The transaction must do nothing else.
func (tx *Tx) giveWay(replacement generation, cause campaign.Cause, at time.Time) error {
	tx.Withdraw()
	tx.touchAll(replacement)
	tx.keep(tx, cause, at)
	changed, _ := tx.exec(`UPDATE campaigns SET state = 'live', serial = ?, name = ?, entry_floor = max(entry_floor, ?),
		last_creature = max(last_creature, ?) WHERE id = ? AND state = 'draft'`,
		int64(tx.ref.ID), tx.ref.Name, tx.number, int64(tx.lastCreature), int64(replacement))
	if changed == 0 {
		return ErrReplaced
	}
	return nil
}
