package campaign

import (
	"encoding/json"
	"slices"
)

// upgrade is one change to the JSON of some kinds of record.
//
// It works on JSON and not on today's types, which go on changing. It must leave alone what is in the new
// shape already, since an edited export may give its version last, and what is damaged, which the checks refuse.
type upgrade struct {
	kinds  []Kind
	change func(object)
}

// upgrades lists, in order, the changes that bring a record up to a format from the one before.
func upgrades(format int) []upgrade {
	if format != 3 {
		return nil
	}
	return []upgrade{
		{[]Kind{EntryKind}, upgradePlay},
		{[]Kind{EncounterKind}, markWhoHasActed},
		{[]Kind{RecentKind}, tieSwitchesToTarget},
		{[]Kind{CreatureKind}, takeMobileOutOfSpeed},
	}
}

// Upgrade brings a record or a log entry up to a format from the one before. The import of an older export
// calls it, and so does that format's migration: for records, undo images, and each entry's events and play.
func Upgrade(format int, kind Kind, text []byte) []byte {
	for _, u := range upgrades(format) {
		if slices.Contains(u.kinds, kind) {
			text = edited(text, u.change)
		}
	}
	if format == Version && (kind == CreatureKind || kind == BestiaryKind) {
		return rereadMonster(kind, text)
	}
	return text
}

// object is a JSON object whose members are decoded only when they are asked for.
type object map[string]json.RawMessage

// edited returns an object's JSON after a change, and any other JSON as it is.
func edited(text []byte, change func(object)) []byte {
	var o object
	if json.Unmarshal(text, &o) != nil || o == nil {
		return text
	}
	change(o)
	text, _ = json.Marshal(o) // it holds only JSON
	return text
}

// member decodes one. It is zero if it is missing or has the wrong type.
func member[T any](o object, key string) (value T) {
	_ = json.Unmarshal(o[key], &value)
	return value
}

func (o object) set(key string, value any) {
	o[key], _ = json.Marshal(value) // upgrades set only plain values
}

// take moves a member of another object to this one, if it is there.
func (o object) take(key string, from object, fromKey string) {
	if value := from[fromKey]; value != nil {
		delete(from, fromKey)
		o[key] = value
	}
}

// edit changes a member that is an object.
func (o object) edit(key string, change func(object)) {
	if o[key] != nil {
		o[key] = edited(o[key], change)
	}
}

// editEach changes the objects in a member that is a list, one at a time.
func (o object) editEach(key string, change func(object)) {
	list := member[[]json.RawMessage](o, key)
	for i := range list {
		list[i] = edited(list[i], change)
	}
	if list != nil {
		o.set(key, list)
	}
}
