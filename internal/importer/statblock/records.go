package statblock

import (
	"iter"
	"slices"
	"strings"

	"gambeson/internal/importer/input"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// reader fills in a block from a measured record of one format.
type reader func(b *block, data input.JSON) error

// barestBlock is how many keys a monster has that gives little but its name, AC and hit points.
const barestBlock = 4

// readerFor tells a monster's format by its keys. It returns nil for a record of none.
func readerFor(r input.Object) reader {
	switch {
	case r.Has("_copy"):
		return unreadable("It is a _copy of another monster. Export it from 5etools with the copy resolved.")
	case r.Has("model") && r["fields"].IsObject():
		return (*block).readOpen5eFixture
	case r.Has("armor_class") && r["ability_scores"].IsObject():
		return (*block).readOpen5e
	case r.Has("armor_class"):
		return (*block).readAPI
	case r["stats"].Object().Has("armorclass", "abilityscores"):
		return (*block).readCritterDB
	case r.First("system", "data").IsObject() && r.Has("type") && r.Has("name"):
		return (*block).readFoundry
	case isImprovedInitiative(r):
		return (*block).readImprovedInitiative
	case is5etools(r):
		return (*block).read5etools
	case isObsidian(r):
		return (*block).readObsidian
	}
	return nil
}

func isImprovedInitiative(r input.Object) bool {
	nested := r["abilities"].IsObject() && r["hp"].IsObject()
	return r.Has("abilities") && r.Has("hp") && (nested || r.Has("initiativemodifier", "damageimmunities"))
}

func is5etools(r input.Object) bool {
	shaped := r["ac"].IsList() || r["hp"].IsObject() || r.Has("action", "trait")
	return r.Has("ac") && shaped && !r.Has("stats", "actions")
}

func isObsidian(r input.Object) bool {
	full := r.Has("ac", "hp") && r.Has("stats", "actions", "traits", "hit_dice", "cr", "statblock")
	bare := r.Has("ac") && r.Has("hp") && len(r) <= barestBlock
	namesAnother := r.First("monster", "creature", "extends").Scalar() != ""
	return full || bare || namesAnother
}

func unreadable(why string) reader {
	return func(*block, input.JSON) error { return refusal.Newf(why) }
}

// readRecord reads one valid JSON value as a monster.
func readRecord(data input.JSON) *block {
	r := data.Object()
	if inner := r["statblock"]; inner.IsObject() { // one of an Improved Initiative encounter
		data, r = inner, inner.Object()
	}
	b := newBlock(r.Text("name"))
	read, kind := readerFor(r), foreignKind(r)
	switch err := checkSize(data); {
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

// readJSON reads one value, or one after another.
func (c *collector) readJSON(text []byte) error {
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
func (c *collector) readDocument(data input.JSON) error {
	top := data.Object()
	if kind := foreignKind(top); kind != "" && c.count == 0 {
		return kind.refuseFile()
	}
	count := c.count
	for range recordsIn(data, top) {
		if count++; count > c.Limit {
			return c.tooMany()
		}
	}
	if top.Has("results") && top.Text("next") != "" {
		c.remark("This is one page of %d monsters. Save and import the other pages, or add limit=1000 to the address to get more on one.",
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
func recordsIn(data input.JSON, top input.Object) iter.Seq[input.JSON] {
	return func(yield func(input.JSON) bool) {
		holdsOthers := data.IsList()
		if readerFor(top) == nil {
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
				case data.IsList(), strings.HasPrefix(key, "creatures."), readerFor(value.Object()) != nil:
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
