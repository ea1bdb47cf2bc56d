package store

import (
	"context"
	"iter"

	"gambeson/internal/campaign"
	"gambeson/internal/grid"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func laidKey(channel rules.ChannelID) recordKey { return recordKey{campaign.LaidKind, string(channel)} }

func mapKey(name string) recordKey { return recordKey{campaign.MapKind, names.Fold(name)} }

// Laid returns the map under a channel's encounter, or nil.
func (tx *Tx) Laid(channel rules.ChannelID) *campaign.Map {
	return load[campaign.Map](tx, laidKey(channel))
}

// Map is Laid, as play asks it.
func (tx *Tx) Map(channel rules.ChannelID) *grid.Map { return tx.Laid(channel).Compiled() }

// Map returns the map as the entry left it: one that lays or paints a map does so before its play.
func (t pastTable) Map(channel rules.ChannelID) *grid.Map {
	if after := loadPast[campaign.Map](pastTable{t.past, t.at + 1}, laidKey(channel)); after != nil {
		return after.Compiled()
	}
	return loadPast[campaign.Map](t, laidKey(channel)).Compiled()
}

// Lay puts a valid map under a channel's encounter, or with nil takes away the one that is there.
// The game hears of it through combat.Lay.
func (tx *Tx) Lay(channel rules.ChannelID, m *campaign.Map) {
	if m == nil {
		tx.put(laidKey(channel), nil)
		return
	}
	tx.put(laidKey(channel), m.Under(channel))
}

// Background returns the picture of the map under a channel's encounter, or nil. Laid has its id, which is far
// cheaper to ask for.
func (tx *Tx) Background(channel rules.ChannelID) campaign.Picture {
	if m := tx.Laid(channel); m != nil {
		return tx.Picture(m.Picture)
	}
	return nil
}

// Picture returns nil for one that the campaign does not have, as when an export had no room for it.
func (tx *Tx) Picture(id campaign.PictureID) campaign.Picture {
	var body []byte
	tx.row(`SELECT body FROM pictures WHERE campaign = ? AND id = ?`, []any{int64(tx.generation), string(id)}, &body)
	return body
}

func (tx *Tx) storePicture(p campaign.Picture) {
	tx.exec(`INSERT OR IGNORE INTO pictures (campaign, id, body) VALUES (?, ?, ?)`,
		int64(tx.generation), string(p.ID()), []byte(p))
}

// ImportedMap returns the campaign's own map of that name, or nil.
func (tx *Tx) ImportedMap(name string) *campaign.Map { return load[campaign.Map](tx, mapKey(name)) }

// MapNames lists the imported maps. It does not see this transaction's changes.
func (tx *Tx) MapNames() []string {
	return column[string](tx.session, `SELECT name FROM records WHERE campaign = ? AND kind = 'map' ORDER BY key`,
		int64(tx.generation))
}

// KeepMap keeps a map, in place of any of the same name, with the picture that it names if it has one.
func (tx *Tx) KeepMap(m *campaign.Map, picture campaign.Picture) (replaced bool, err error) {
	replaced = tx.record(mapKey(m.Name)).stored.body != nil
	if !replaced && len(tx.MapNames()) >= campaign.MaxMaps {
		return false, refusal.Newf("A campaign holds at most %d maps. Clear some with `/map forget`.", campaign.MaxMaps)
	}
	if picture != nil {
		if err := picture.Validate(); err != nil {
			return false, err
		}
		tx.storePicture(picture)
	}
	tx.put(mapKey(m.Name), m)
	return replaced, nil
}

// ForgetMap removes an imported map. An encounter that is on it keeps its copy.
func (tx *Tx) ForgetMap(name string) { tx.put(mapKey(name), nil) }

// picturesInUse is a query for the ids of the pictures that the records of the campaign ?1 name.
const picturesInUse = `SELECT body ->> 'picture' AS id FROM records
	WHERE campaign = ?1 AND kind IN ('laid', 'map') AND body ->> 'picture' IS NOT NULL`

// pictureBodies gives the pictures that are in use as JSON, those under an encounter first.
func (tx *Tx) pictureBodies() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		const query = picturesInUse + ` GROUP BY 1 ORDER BY min(kind), 1`
		for _, id := range column[campaign.PictureID](tx.session, query, int64(tx.generation)) {
			if picture := tx.Picture(id); picture != nil && !yield("", tx.encode(picture)) {
				return
			}
		}
	}
}

// sweepPictures erases those that neither a record nor an undo image names. It looks inside the write, since the
// same picture may be imported again at any time.
func (s *Store) sweepPictures(ctx context.Context, id int64) error {
	const unused = `campaign = ?1 AND id NOT IN (` + picturesInUse + `) AND NOT EXISTS (
		SELECT 1 FROM entries JOIN images ON entry = entries.id WHERE entries.campaign = ?1
		AND (instr(touched, 'map:') OR instr(touched, 'laid:')) AND instr(images.body, pictures.id))`
	found, err := s.ids(ctx, `SELECT rowid FROM pictures WHERE `+unused, id)
	for _, row := range found {
		if err == nil {
			err = s.erase(ctx, "pictures", bodySize, `rowid = ?2 AND `+unused, id, row)
		}
	}
	return err
}
