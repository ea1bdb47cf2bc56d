package statblock

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// isMonster tells a monster from whatever else a file holds, by its keys.
func isMonster(o input.Object) bool {
	figures := o.Has("ac", "hp") &&
		o.Has("stats", "abilities", "actions", "action", "traits", "trait", "hit_dice", "cr", "statblock")
	return figures || o.Has("ac") && o.Has("hp") || o.Has("armor_class", "_copy") || isFoundry(o) || isCritterDB(o) ||
		o.Has("model") && o["fields"].IsObject() || o.First("monster", "creature", "extends").Scalar() != ""
}

func isFoundry(o input.Object) bool {
	return o.First("system", "data").IsObject() && o.Has("type") && o.Has("name")
}

func isCritterDB(o input.Object) bool { return o["stats"].Object().Has("armorclass", "abilityscores") }

// readRecord reads one value as a monster.
func readRecord(data input.JSON) *block {
	if inner := data.Object()["statblock"]; inner.IsObject() { // one of an Improved Initiative encounter
		data = inner
	}
	o := data.Object()
	b := newBlock(cmp.Or(o.Text("name"), o["fields"].Object().Text("name")))
	model := o["model"].Scalar().Lower() // of a row of Open5e's own database
	switch kind, err := otherKindOf(o), checkSize(data); {
	case kind != "":
		b.problem = kind.refuseRecord()
	case err != nil:
		b.problem = err
	case !isMonster(o):
		b.problem = refusal.Newf("It has no armour class and hit points in a form that I know.")
	case o.Has("_copy"):
		b.problem = refusal.Newf("It is a _copy of another monster. Export it from 5etools with the copy resolved.")
	case strings.HasSuffix(model, ".monster"):
		b.problem = b.readFields(o["fields"])
	case o["fields"].IsObject() && model != "":
		b.problem = refusal.Newf(
			"It is a row of Open5e's database, but not a whole monster. Save one from their API instead.")
	case isCritterDB(o):
		b.problem = b.readFields(o["stats"])
	case isFoundry(o):
		b.problem = b.readFoundry(data)
	default:
		b.problem = b.readFields(data)
	}
	return b
}

// readJSON reads one value, or one after another.
func (c *fileReader) readJSON(text []byte) error {
	for document, err := range input.Documents(text) {
		if err == nil {
			err = c.readDocument(document)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readDocument reads a valid JSON value, which is one monster or holds many.
func (c *fileReader) readDocument(data input.JSON) error {
	top := data.Object()
	if kind := otherKindOf(top); kind != "" && c.count == 0 {
		return kind.refuseFile()
	}
	count := c.count
	for range recordsIn(data, top) {
		count++
		if count > c.Limit {
			return c.tooMany()
		}
	}
	if top.Has("results") && top.Text("next") != "" {
		c.remark("This is one page of %d monsters. "+
			"Save and import the other pages, or add limit=1000 to the address to get more on one.",
			top["count"].Scalar().Int())
	}
	lairs := lairsIn(top)
	for value := range recordsIn(data, top) {
		var err error
		if value.IsString() {
			value, err = unquoted(value)
		}
		b := readRecord(value)
		if err != nil {
			b.problem = err
		}
		// A note that shows the monster which it has just defined.
		if b.onlyShows && c.sources[names.Fold(b.parent)] != "" {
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
var listKeys = strings.Fields("monster monsters results creatures actors bestiary data npcs combatants")

// recordsIn yields the records of a list, of an object's lists of monsters, or of an object that files
// them by name. Any other value is itself the one record.
func recordsIn(data input.JSON, top input.Object) iter.Seq[input.JSON] {
	return func(yield func(input.JSON) bool) {
		holdsOthers := data.IsList()
		if !isMonster(top) {
			for key, value := range data.Members {
				key = strings.TrimPrefix(strings.ToLower(key), "improvedinitiative.")
				switch {
				case value.IsList() && slices.Contains(listKeys, key):
					holdsOthers = true
					for _, inner := range value.Members {
						if !yield(inner) {
							return
						}
					}
				case data.IsList(), strings.HasPrefix(key, "creatures."), isMonster(value.Object()):
					holdsOthers = true
					if !yield(value) {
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
