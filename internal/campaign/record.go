package campaign

import (
	"bytes"

	"gambeson/internal/importer/input"
	"gambeson/internal/refusal"
)

// Kind is a kind of record: the unit in which a campaign is stored, undone and exported.
type Kind string

// The kinds. Their spellings are stored.
const (
	SettingsKind  Kind = "settings"
	CreatureKind  Kind = "creature"
	BestiaryKind  Kind = "bestiary"
	EncounterKind Kind = "encounter"
	PreparedKind  Kind = "prepared"
	MapKind       Kind = "map"
	LaidKind      Kind = "laid"
	PictureKind   Kind = "picture"
	PlayerKind    Kind = "player"
	RecentKind    Kind = "habit"
	EntryKind     Kind = "entry"
)

// Weight estimates the bytes of memory that some JSON takes together with its decoded form, without
// decoding it. Text costs its length. What costs more is each value in a list or an object, and each term of some dice.
func Weight(text []byte) int {
	weight := 2 * len(text)
	for _, mark := range []byte("{[,") {
		weight += valueWeight * bytes.Count(text, []byte{mark})
	}
	for _, mark := range []byte("(+-*/") {
		weight += termWeight * bytes.Count(text, []byte{mark})
	}
	return weight
}

const (
	valueWeight, termWeight = 48, 160
	// maxItems bounds all the lists of one record together, since an item of two bytes may decode to hundreds.
	maxItems = 50_000
)

// maxWeight leaves room for a hundred stat blocks' text in a creature, for a save by every creature on
// the table in a log entry, for the largest map, and for a rules file of the largest size in the settings.
func (k Kind) maxWeight() int {
	switch k {
	case SettingsKind:
		return 16 << 20
	case EntryKind:
		return 8 << 20
	case MapKind, LaidKind:
		return 4 << 20
	}
	return 2 << 20
}

// CheckSize refuses a record that is too large to decode safely. Records are held to it both when
// they are saved and when they are imported, so that every export can be read again.
func (k Kind) CheckSize(text []byte) error {
	weight := Weight(text)
	if weight > k.maxWeight() || weight > maxItems*valueWeight && input.JSON(text).Size().Items > maxItems {
		return refusal.Newf("It is larger than one record may be: the limit is about %d KiB of text, or %d values.",
			k.maxWeight()>>11, min(maxItems, k.maxWeight()/valueWeight/1000*1000))
	}
	return nil
}
