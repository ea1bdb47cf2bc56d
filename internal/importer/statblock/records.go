package statblock

import (
	"bytes"
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// record is a JSON object's values, undecoded, by their keys in lower case. Those that are null are left out.
type record map[string][]byte

func recordOf(data []byte) record {
	if !isObject(data) {
		return nil
	}
	r := record{}
	for key, value := range members(data) {
		if len(r) == maxListLength {
			break
		}
		if string(value) != "null" {
			r[strings.ToLower(key)] = value
		}
	}
	return r
}

// first returns the value of the first of keys that the record has.
func (r record) first(keys ...string) []byte {
	for _, key := range keys {
		if value := r[key]; value != nil {
			return value
		}
	}
	return nil
}

// has reports whether the record has any of keys.
func (r record) has(keys ...string) bool { return r.first(keys...) != nil }

func (r record) text(key string) string { return string(looseOf(r[key])) }

func (r record) child(key string) record { return recordOf(r[key]) }

// reader fills in a block from a measured record of one format.
type reader func(b *block, data []byte) error

// barestBlock is how many keys a monster has that gives little but its name, AC and hit points.
const barestBlock = 4

// reader tells a monster's format by its keys. It returns nil for a record of none.
func (r record) reader() reader {
	switch {
	case r.has("_copy"):
		return unreadable("It is a _copy of another monster. Export it from 5etools with the copy resolved.")
	case r.has("model") && isObject(r["fields"]):
		return (*block).readOpen5eFixture
	case r.has("armor_class") && isObject(r["ability_scores"]):
		return (*block).readOpen5e
	case r.has("armor_class"):
		return (*block).readAPI
	case r.child("stats").has("armorclass", "abilityscores"):
		return (*block).readCritterDB
	case isObject(r.first("system", "data")) && r.has("type") && r.has("name"):
		return (*block).readFoundry
	case r.isImprovedInitiative():
		return (*block).readImprovedInitiative
	case r.is5etools():
		return (*block).read5etools
	case r.isObsidian():
		return (*block).readObsidian
	}
	return nil
}

func (r record) isImprovedInitiative() bool {
	nested := isObject(r["abilities"]) && isObject(r["hp"])
	return r.has("abilities") && r.has("hp") && (nested || r.has("initiativemodifier", "damageimmunities"))
}

func (r record) is5etools() bool {
	shaped := isList(r["ac"]) || isObject(r["hp"]) || r.has("action", "trait")
	return r.has("ac") && shaped && !r.has("stats", "actions")
}

func (r record) isObsidian() bool {
	full := r.has("ac", "hp") && r.has("stats", "actions", "traits", "hit_dice", "cr", "statblock")
	bare := r.has("ac") && r.has("hp") && len(r) <= barestBlock
	namesAnother := looseOf(r.first("monster", "creature", "extends")) != ""
	return full || bare || namesAnother
}

func unreadable(why string) reader { return func(*block, []byte) error { return refusal.Newf(why) } }

// readRecord reads one valid JSON value as a monster.
func readRecord(data []byte) *block {
	r := recordOf(data)
	if inner := r["statblock"]; isObject(inner) { // one of an Improved Initiative encounter
		data, r = inner, recordOf(inner)
	}
	b := newBlock(r.text("name"))
	read, kind := r.reader(), r.foreignKind()
	switch err := measure(data); {
	case kind != "":
		b.problem = kind.refuseRecord()
	case err != nil:
		b.problem = err
	case read == nil:
		b.problem = refusal.Newf("It has no armour class and hit points in a form that I know.")
	default:
		b.problem = read(b, data)
	}
	return b
}

// readJSON reads the JSON that begins at start: one value, or one after another.
func (c *collector) readJSON(text []byte, start int) error {
	rest := bytes.TrimRight(text[start:], "`"+jsonSpace)
	for len(rest) > 0 {
		value := rest[:max(1, valueLength(rest))]
		if !json.Valid(value) {
			return brokenJSON(text[:start], rest)
		}
		if err := c.readDocument(value); err != nil {
			return err
		}
		after := bytes.TrimLeft(rest[len(value):], ","+jsonSpace)
		start, rest = start+len(rest)-len(after), after
	}
	return nil
}

func brokenJSON(before, broken []byte) error {
	err := json.Unmarshal(broken, new(struct{}))
	line := lineAt(before, len(before))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		line += lineAt(broken, int(syntax.Offset)) - 1
	}
	return refusal.Newf("That JSON is broken at line %d: %s. Mend it, or export it again.", line, err.Error())
}

// readDocument reads a valid JSON value, which is one monster or holds many.
func (c *collector) readDocument(data []byte) error {
	top := recordOf(data)
	if kind := top.foreignKind(); kind != "" && c.count == 0 {
		return kind.refuseFile()
	}
	count := c.count
	for range recordsIn(data, top) {
		if count++; count > c.Limit {
			return c.tooMany()
		}
	}
	if top.has("results") && top.text("next") != "" {
		c.remark("This is one page of %d monsters. Save and import the other pages, or add limit=1000 to the address to get more on one.",
			looseOf(top["count"]).number())
	}
	lairs := lairsIn(top)
	for value := range recordsIn(data, top) {
		var err error
		if value[0] == '"' {
			value, err = unquoted(value)
		}
		b := readRecord(value)
		if err != nil {
			b.problem = err
		}
		if b.onlyShows && c.sources[names.Fold(b.parent)] != "" { // a note that shows the monster which it has just defined
			continue
		}
		c.inherit(b)
		b.addLair(lairs, value)
		if err := c.add(b); err != nil {
			return err
		}
	}
	return nil
}

// listKeys are where a file keeps its list of monsters.
var listKeys = []string{"monster", "monsters", "results", "creatures", "actors", "bestiary", "data", "npcs", "combatants"}

// recordsIn yields the records of a list, of an object's lists of monsters, or of an object that files
// them by name. Any other value is itself the one record.
func recordsIn(data []byte, top record) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		holdsOthers := isList(data)
		if top.reader() == nil {
			for key, value := range members(data) {
				key = strings.TrimPrefix(strings.ToLower(key), "improvedinitiative.")
				switch {
				case isList(value) && slices.Contains(listKeys, key):
					holdsOthers = true
					for _, inner := range members(value) {
						if !yield(inner) {
							return
						}
					}
				case isList(data), strings.HasPrefix(key, "creatures."), recordOf(value).reader() != nil:
					if holdsOthers = true; !yield(value) {
						return
					}
				}
			}
		}
		if !holdsOthers {
			yield(data)
		}
	}
}
