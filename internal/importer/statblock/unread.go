package statblock

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
)

var (
	// loreKey is a field for the GM to read, in which a DC or dice are no part of a fight.
	loreKey = pattern(`desc|lore|note|flavo|bio|regional|treasure|loot|source|document|ima?ge?|url|slug|key|id$|hash|html|layout`)
	// figureKey is a field that holds figures, whatever its value looks like.
	figureKey  = pattern(`resist|immun|vulnerab|^saves?$|saving`)
	rollInJSON = pattern(`(?i)to.?hit|attack.?(roll|bonus)|\bDC ?\d|\b\d+d\d+\b`)
	// readByHand are the fields that a reader takes from the record itself, and not through its struct.
	readByHand = strings.Fields("name resistances resistant resist immunities immune vulnerabilities vulnerable hitpointsstr")
)

// reportUnread names each field of a record that looks like part of a fight, and that the struct it was read into has no place for.
// People add fields of their own, and so do other programs that write these formats.
func (b *block) reportUnread(r input.Object, readInto any) {
	read := map[string]bool{}
	for _, field := range reflect.VisibleFields(reflect.TypeOf(readInto)) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		read[name], read[strings.ToLower(field.Name)] = true, name == ""
	}
	for _, key := range slices.Sorted(maps.Keys(r)) {
		if value := r[key]; !read[key] && len(value) > len(`"-"`) && !slices.Contains(readByHand, key) && !loreKey.MatchString(key) &&
			(figureKey.MatchString(key) || rollInJSON.Match(value)) {
			b.leaveOut("its field “%s”, which is not one that I read", names.Clip(names.Tidy(key), 40))
		}
	}
}
