package campaign

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"gambeson/internal/book"
	"gambeson/internal/campaign/deep"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

const (
	// maxSerial bounds ids and entry numbers, and maxNumber any other number, so that no sum of them overflows.
	maxSerial, maxNumber = 1e12, 1e13
	// maxLabel bounds the ids of users, roles and channels, and the names in the log.
	maxLabel = 100
	// maxSummary is the most characters in a log entry's summary.
	maxSummary = 1000
	// maxNamed is the most creatures that one file may refer to, gone or not. The statistics hold a line for each.
	maxNamed = 100_000
)

// Outline is what is known of an export once all of it has been checked.
type Outline struct {
	Contents
	Guild    GuildID
	Settings Settings
	// Fights are the channels that have an encounter.
	Fights []rules.ChannelID

	numbers []int64 // of the log's entries, which rise
	lastID  rules.ID
}

// checker checks an export's records one by one, and remembers what it takes to check them against each other.
type checker struct {
	outline Outline
	keys    map[[2]string]bool // by kind
	named   map[rules.ID]bool
	// seats is where each creature says that it is fighting, and places where an encounter says so.
	seats, places map[rules.ID]rules.ChannelID
	// wearers names a creature for each kind of gear, which the settings may define later in the file.
	wearers map[rules.Gear]string
	// mapped lists the channels that have a map laid.
	mapped []rules.ChannelID
}

func newChecker() *checker {
	return &checker{
		outline: Outline{Contents: Contents{Count: map[Kind]int{}}}, keys: map[[2]string]bool{},
		named: map[rules.ID]bool{},
		seats: map[rules.ID]rules.ChannelID{}, places: map[rules.ID]rules.ChannelID{}, wearers: map[rules.Gear]string{},
	}
}

// decode is the one way in which a record comes out of a file. Its size is checked before it is
// decoded and again as it would be stored, then each value by its type, and then the whole by its Validate method.
func decode[T any](c *checker, kind Kind, text []byte) (*T, error) {
	if string(text) == "null" {
		return nil, refusal.Newf("It is an empty record.")
	}
	if err := kind.CheckSize(text); err != nil {
		return nil, err
	}
	value := new(T)
	if err := json.Unmarshal(text, value); err != nil {
		return nil, unreadable(err)
	}
	if err := c.values(value); err != nil {
		return nil, err
	}
	if creature, ok := any(value).(*rules.Creature); ok {
		for _, g := range GearOf(creature) {
			c.wearers[rules.Gear{Armour: g.Armour, Material: g.Material, Shield: g.Shield}] = creature.Name
		}
	}
	if record, ok := any(value).(interface{ Validate() error }); ok {
		if err := record.Validate(); err != nil {
			return nil, named(value, err)
		}
	}
	stored, err := json.Marshal(value)
	if err != nil {
		return nil, unreadable(err)
	}
	return value, kind.CheckSize(stored)
}

func unreadable(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		key := wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:]
		return refusal.Newf("Its “%s” has the wrong type, or is out of range.", cmp.Or(key, "record"))
	}
	if refused := refusal.As(err); refused != nil {
		return refused
	}
	return refusal.Newf("A value cannot be read (%s).", err.Error())
}

func named(record any, err error) error {
	if c, ok := record.(*rules.Creature); ok && c.Name != "" {
		return refusal.Newf("%s: %s", c.Name, err)
	}
	return err
}

// values checks every id and number in a record, however deep it lies.
func (c *checker) values(record any) (err error) {
	deep.Leaves(record, func(v reflect.Value) {
		switch v.Type() {
		case reflect.TypeFor[rules.ID]():
			err = cmp.Or(err, c.id(rules.ID(v.Int())))
		case reflect.TypeFor[rules.UserID](), reflect.TypeFor[rules.ChannelID](), reflect.TypeFor[RoleID]():
			if len(v.String()) > maxLabel*utf8.UTFMax || strings.ContainsFunc(v.String(), unicode.IsControl) {
				err = refusal.Newf("“%s” is not the id of a user, a role or a channel.", v.String())
			}
		case reflect.TypeFor[rules.WeaponName]():
			err = cmp.Or(err, book.Library().CheckWeapon(rules.WeaponName(v.String())))
		case reflect.TypeFor[rules.Conditions]():
			err = cmp.Or(err, book.Library().Glossary.Check(new(rules.Conditions), v.String()))
		default:
			if v.CanInt() && (v.Int() > maxNumber || v.Int() < -maxNumber) {
				err = refusal.Newf("The number %d is out of range.", v.Int())
			}
		}
	})
	return err
}

func (c *checker) id(id rules.ID) error {
	if id < 0 || id > maxSerial {
		return refusal.Newf("The id %d is out of range.", id)
	}
	if len(c.named) > maxNamed {
		return refusal.Newf("The file refers to more than %d creatures, which is the limit.", maxNamed)
	}
	c.named[id] = true
	c.outline.lastID = max(c.outline.lastID, id)
	return nil
}

// repeats reports whether an earlier record of this kind had this key.
func (c *checker) repeats(kind Kind, key string) bool {
	seen := c.keys[[2]string{string(kind), key}]
	c.keys[[2]string{string(kind), key}] = true
	return seen
}

func (c *checker) settings(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	settings, err := decode[Settings](c, SettingsKind, text)
	if err != nil {
		return refusal.Newf("Under “settings”: %s", err)
	}
	c.outline.Settings = *settings
	return nil
}

// add checks a record and puts it in part.
func (c *checker) add(part *Archive, kind Kind, key string, text []byte) error {
	switch kind {
	case CreatureKind:
		return addTo(&part.Creatures, c, kind, text, c.creature)
	case BestiaryKind:
		return addTo(&part.Bestiary, c, kind, text, func(m *rules.Creature) error {
			if c.repeats(kind, ShelfKey(m.Origin.Shelf, m.Name)) {
				return refusal.Newf("Two creatures are called %s.", m.Name)
			}
			return nil
		})
	case EncounterKind:
		return addTo(&part.Encounters, c, kind, text, c.encounter)
	case PreparedKind:
		return addTo(&part.Prepared, c, kind, text, func(p *Prepared) error {
			return c.name(kind, "encounters", p.Name)
		})
	case LaidKind:
		return addTo(&part.Laid, c, kind, text, c.laidMap)
	case MapKind:
		return addTo(&part.Maps, c, kind, text, func(m *Map) error { return c.name(kind, "maps", m.Name) })
	case PictureKind:
		return c.picture(part, text)
	case PlayerKind:
		return addAt(part.Players, rules.UserID(key), c, kind, text)
	case RecentKind:
		id, err := strconv.ParseInt(key, 10, 64)
		if err != nil || key != strconv.FormatInt(id, 10) {
			return refusal.Newf("“%s” is not a creature's id.", key)
		}
		return addAt(part.Recent, rules.ID(id), c, kind, text)
	}
	return c.entry(part, text)
}

func addTo[T any](list *[]*T, c *checker, kind Kind, text []byte, fits func(*T) error) error {
	value, err := decode[T](c, kind, text)
	if err != nil {
		return err
	}
	*list = append(*list, value)
	return fits(value)
}

func addAt[K comparable, T any](records map[K]*T, key K, c *checker, kind Kind, text []byte) (err error) {
	if err := c.values(key); err != nil {
		return err
	}
	if c.repeats(kind, fmt.Sprint(key)) {
		return refusal.Newf("It is listed twice.")
	}
	records[key], err = decode[T](c, kind, text)
	return err
}

func (c *checker) name(kind Kind, things, name string) error {
	if c.repeats(kind, names.Fold(name)) {
		return refusal.Newf("Two %s are called %s.", things, name)
	}
	return nil
}

func (c *checker) creature(creature *rules.Creature) error {
	if _, taken := c.seats[creature.ID]; taken || creature.ID == 0 {
		return refusal.Newf("%s has no id of its own.", creature.Name)
	}
	c.seats[creature.ID] = creature.Seat.Channel
	return c.name(CreatureKind, "creatures", creature.Name)
}

var errSeats = refusal.Newf("Its encounters and its creatures disagree about who is fighting.")

func (c *checker) encounter(e *combat.Encounter) error {
	for _, place := range e.Order {
		if place.Lair {
			continue
		}
		if c.places[place.ID] != "" {
			return errSeats
		}
		c.places[place.ID] = e.Channel
	}
	// A lair without its monster.
	if slices.ContainsFunc(e.Order, func(p combat.Place) bool { return c.places[p.ID] != e.Channel }) {
		return errSeats
	}
	if c.repeats(EncounterKind, string(e.Channel)) || e.Turn != 0 && c.places[e.Turn] != e.Channel {
		return errSeats
	}
	c.outline.Fights = append(c.outline.Fights, e.Channel)
	return nil
}

// GearOf lists what a creature wears: now, and in its true form if it is in another shape.
func GearOf(c *rules.Creature) []rules.Gear {
	if c.TrueForm == nil {
		return []rules.Gear{c.Gear}
	}
	return []rules.Gear{c.Gear, c.TrueForm.Sheet.Gear}
}

// checkGear checks that the campaign's book has all that its creatures wear.
func (c *checker) checkGear() error {
	b := c.outline.Settings.Book()
	for gear, wearer := range c.wearers {
		if err := b.CheckGear(gear); err != nil {
			return refusal.Newf("%s: %s", wearer, err)
		}
	}
	return nil
}

// checkSeats checks that creatures, encounters and maps agree about who is where.
func (c *checker) checkSeats() error {
	for id, channel := range c.seats {
		if c.places[id] != channel {
			return errSeats
		}
	}
	for id, channel := range c.places {
		if c.seats[id] != channel {
			return errSeats
		}
	}
	return c.checkMaps()
}

func (c *checker) entry(part *Archive, text []byte) error {
	e, err := decode[Entry](c, EntryKind, text)
	if err != nil {
		return err
	}
	if numbers := c.outline.numbers; len(numbers) > 0 && e.Number <= numbers[len(numbers)-1] {
		return refusal.Newf("Entry %d is out of order.", e.Number)
	}
	c.outline.numbers = append(c.outline.numbers, e.Number)
	part.Log = append(part.Log, *e)
	return nil
}

// fitEntry leaves out the dice of an entry that is too large with them, as format 1 allowed. It
// stays in the log and the statistics, and only cannot be amended.
func fitEntry(text []byte) []byte {
	var entry struct {
		Dice json.RawMessage `json:"volley"`
	}
	if EntryKind.CheckSize(text) == nil || json.Unmarshal(text, &entry) != nil || entry.Dice == nil {
		return text
	}
	return bytes.Replace(text, entry.Dice, []byte("null"), 1)
}

// Validate refuses an entry that no command could have logged.
func (e *Entry) Validate() error {
	switch {
	case e.Number < 1 || e.Number > maxSerial || e.Amends < 0 || e.Amends >= e.Number:
		return refusal.Newf("The entry number %d, or the one that it amends, is out of range.", e.Number)
	case e.At.Before(time.Time{}) || e.At.UTC().Year() > 9999:
		return refusal.Newf("Its time is out of range.")
	case utf8.RuneCountInString(e.Summary) > maxSummary:
		return refusal.Newf("Its summary is longer than %d characters.", maxSummary)
	}
	for _, event := range e.Events {
		if event.Kind == "" ||
			max(utf8.RuneCountInString(event.Actor.Name), utf8.RuneCountInString(event.Target.Name)) > maxLabel {
			return refusal.Newf("One of its events has no kind, or a name of more than %d characters.", maxLabel)
		}
	}
	if e.Before != nil {
		if err := e.Before.Validate(); err != nil {
			return err
		}
	}
	if e.Play == nil {
		return nil
	}
	return e.Play.Validate()
}
