package statblock

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// scalar is short for the type of nearly every field of every format.
type scalar = input.Scalar

// recordLimit is for one record, set well above the largest real ones.
var recordLimit = input.Size{Values: 40_000, Items: 40_000, Objects: 40_000, Longest: 1000, Depth: 32}

// checkSize refuses a record that is too large to read.
func checkSize(data input.JSON) error {
	const maxBytes = 2 << 20
	if len(data) > maxBytes {
		return refusal.Newf("It is larger than %d MiB, which is the limit for one monster.", maxBytes>>20)
	}
	return data.Within(recordLimit)
}

// unquoted returns the JSON that a string holds, once its size has been checked.
func unquoted(data input.JSON) (input.JSON, error) {
	if err := checkSize(data); err != nil || data.Scalar() == "" {
		return nil, err
	}
	inner := []byte(data.Scalar())
	if !json.Valid(inner) { // Open5e's fixtures escape their apostrophes
		inner = bytes.ReplaceAll(inner, []byte(`\'`), []byte("'"))
	}
	if !json.Valid(inner) {
		return nil, refusal.Newf("The JSON inside one of its texts is broken. Export it again.")
	}
	return inner, checkSize(inner)
}

// record is a monster in any format but Foundry's. They differ mostly in what they call each field, so one
// reader asks for it under all of its names.
type record struct {
	// values has the fields by their keys in lower case, without spaces, hyphens or underscores. "actions+" is
	// a second value of "actions".
	values map[string][]input.JSON
	// unread has the spelling of each key that nothing has asked for.
	unread map[string]string
}

var keySpelling = strings.NewReplacer(" ", "", "-", "", "_", "", "+", "")

func recordOf(data input.JSON) (record, error) {
	r := record{map[string][]input.JSON{}, map[string]string{}}
	for spelling, value := range data.Members {
		key, isQuoted := strings.CutSuffix(strings.ToLower(spelling), "_json")
		if !strings.HasSuffix(key, "-") { // which takes away from an Obsidian block's parent
			key = keySpelling.Replace(key)
		}
		listsFeatures := strings.HasSuffix(key, "actions") || key == "specialabilities"
		if value.IsString() && (isQuoted || listsFeatures && input.HoldsJSON([]byte(value.Scalar()))) {
			var err error
			value, err = unquoted(value)
			if err != nil {
				return r, err
			}
		}
		if !slices.Contains([]string{"", "null", `""`, "[]"}, string(value)) {
			r.values[key], r.unread[key] = append(r.values[key], value), strings.ToLower(spelling)
		}
	}
	return r, nil
}

// all returns the values under some keys, which have spaces between them.
func (r record) all(keys string) (found []input.JSON) {
	for key := range strings.FieldsSeq(keys) {
		found = append(found, r.values[key]...)
		delete(r.unread, key)
	}
	return found
}

// first returns the first of all, or nil.
func (r record) first(keys string) input.JSON {
	if found := r.all(keys); found != nil {
		return found[0]
	}
	return nil
}

func (r record) text(keys string) string { return string(r.first(keys).Scalar()) }

// scalarIn returns a bare value as it is, and otherwise the first of these members of it.
func scalarIn(value input.JSON, keys ...string) string {
	return string(cmp.Or(value.Scalar(), value.Object().First(keys...).Scalar()))
}

// itemsOf returns a list's values, or else the one value that there is.
func itemsOf(value input.JSON) (items []input.JSON) {
	if value != nil && !value.IsList() {
		return []input.JSON{value}
	}
	for _, item := range value.Members {
		items = append(items, item)
	}
	return items
}

var (
	// loreKey is a field for the GM or an index to read, in which a DC or dice are no part of a fight.
	loreKey = pattern(`desc|lore|note|flavo|bio|regional|treasure|loot|source|document|ima?ge?|url|slug|key|id$|` +
		`hash|html|layout|^name$|str$|tags|forced`)
	// figureKey is a field that holds figures, whatever its value looks like.
	figureKey  = pattern(`resist|immun|vulnerab|saving`)
	rollInJSON = pattern(`(?i)to.?hit|attack.?(roll|bonus)|\bDC ?\d|\b\d+d\d+\b`)
)

// reportUnread names each unread field that looks like part of a fight. People add fields of their own, and so do
// other programs that write these formats.
func (b *block) reportUnread(r record) {
	for _, key := range slices.Sorted(maps.Keys(r.unread)) {
		value := r.values[key][0]
		if len(value) > len(`"-"`) && !loreKey.MatchString(key) &&
			(figureKey.MatchString(key) || rollInJSON.Match(value)) {
			b.leaveOut("its field “%s”, which is not one that I read", names.Clip(names.Tidy(r.unread[key]), 40))
		}
	}
}
