package store

import (
	"encoding/json"
	"maps"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// An export carries the past of at most so many entries, and so many bytes of it.
const exportedEntries, exportedBytes = 30, 256 << 10

// importedMark begins the list of what an imported entry touched. Its images serve to amend, and not to undo.
const importedMark = "imported"

// undoable narrows a query of images to those that can be undone.
const undoable = ` touched NOT LIKE '` + importedMark + `%' `

// latestBefores returns what the latest entries changed, by their numbers. They reach back no further than a
// change of the settings or of a map, since an import brings only today's.
func (tx *Tx) latestBefores() map[int64]*campaign.Before {
	var latest []journalled
	tx.eachTouched(tx.number-exportedEntries, func(number, row int64, touched string) {
		latest = append(latest, journalled{number, row, touched})
	})
	uncarried := func(key recordKey) bool { return key == settingsKey || key.Kind == campaign.LaidKind }
	befores, room := map[int64]*campaign.Before{}, exportedBytes
	for _, j := range slices.Backward(latest) {
		if slices.ContainsFunc(slices.Collect(keysIn(j.touched)), uncarried) {
			break
		}
		before := new(campaign.Before)
		if len(tableKeys(j.touched)) > 0 {
			var size int
			tx.row(`SELECT octet_length(body) FROM images WHERE entry = ?`, []any{j.row}, &size)
			room -= size
			if room < 0 {
				break
			}
			before = tx.beforeOf(tx.imagesAt(j.row))
		}
		befores[j.number] = before
	}
	return befores
}

func (tx *Tx) beforeOf(images []image) *campaign.Before {
	b := &campaign.Before{Recent: map[rules.ID]*campaign.Recent{}}
	for _, img := range images {
		switch {
		case img.Kind == campaign.RecentKind:
			b.Recent[img.id()] = decodeImage[campaign.Recent](tx, img)
		case img.Before == nil:
		case img.Kind == campaign.CreatureKind:
			b.Creatures = append(b.Creatures, decodeImage[rules.Creature](tx, img))
		case img.Kind == campaign.EncounterKind:
			b.Encounters = append(b.Encounters, decodeImage[combat.Encounter](tx, img))
		}
	}
	return b
}

// decodeImage returns the zero value for a record that was not there.
func decodeImage[T any](tx *Tx, img image) *T {
	value := new(T)
	if img.Before != nil {
		tx.damaged(img.String(), json.Unmarshal(img.Before, value))
	}
	return value
}

// importEntry logs an entry of an export.
func (tx *Tx) importEntry(e *campaign.Entry) {
	row := tx.insertEntry(e)
	if e.Before == nil || e.Undone {
		return
	}
	var images []image
	for _, c := range e.Before.Creatures {
		images = append(images, image{idKey(campaign.CreatureKind, c.ID), tx.encode(c)})
	}
	for _, fight := range e.Before.Encounters {
		images = append(images, image{encounterKey(fight.Channel), tx.encode(fight)})
	}
	for _, id := range slices.Sorted(maps.Keys(e.Before.Recent)) {
		images = append(images, image{idKey(campaign.RecentKind, id), tx.bodyOf(e.Before.Recent[id])})
	}
	touched, body := tx.encodeImages(images)
	tx.exec(`INSERT INTO images VALUES (?, ?, ?)`, row, importedMark+"\n"+touched, body)
}
