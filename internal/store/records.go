package store

import (
	"database/sql"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

func idKey(k kind, id rules.ID) recordKey { return recordKey{k, strconv.FormatInt(int64(id), 10)} }

func bestiaryKey(name string) recordKey { return recordKey{bestiaryKind, names.Fold(name)} }

// Settings returns the campaign's settings.
func (tx *Tx) Settings() *campaign.Settings {
	return loadOrZero[campaign.Settings](tx, recordKey{Kind: settingsKind})
}

// Player returns what is remembered about a user.
func (tx *Tx) Player(user rules.UserID) *campaign.Player {
	return loadOrZero[campaign.Player](tx, recordKey{playerKind, string(user)})
}

// Habit returns what is remembered about a creature's attacks.
func (tx *Tx) Habit(id rules.ID) *campaign.Habit {
	return loadOrZero[campaign.Habit](tx, idKey(habitKind, id))
}

// Listing is enough about a creature on the table to find it by.
type Listing struct {
	ID     rules.ID
	Name   string
	Owner  rules.UserID
	Hidden bool
}

// Roster lists the creatures on the table, oldest first. Callers must not change the list.
func (tx *Tx) Roster() []Listing {
	if tx.roster != nil {
		return tx.roster
	}
	// One text is far cheaper to fetch than a row each. Names hold neither tabs nor line breaks.
	var text sql.NullString
	tx.row(`SELECT group_concat(concat_ws(char(9), key, coalesce(hidden, 0), coalesce(owner, ''), name), char(10))
		FROM records WHERE campaign = ? AND kind = 'creature'`, []any{tx.campaign}, &text)
	tx.roster = []Listing{}
	for line := range strings.Lines(text.String) {
		key, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		hidden, rest, _ := strings.Cut(rest, "\t")
		owner, name, _ := strings.Cut(rest, "\t")
		id, err := strconv.ParseInt(key, 10, 64)
		tx.fail(err)
		tx.roster = append(tx.roster, Listing{rules.ID(id), name, rules.UserID(owner), hidden == "1"})
	}
	slices.SortFunc(tx.roster, func(a, b Listing) int { return int(a.ID - b.ID) })
	return tx.roster
}

// Creature returns a creature on the table, or nil.
func (tx *Tx) Creature(id rules.ID) *rules.Creature {
	return load[rules.Creature](tx, idKey(creatureKind, id))
}

// Creatures returns the listed creatures.
func (tx *Tx) Creatures(listings []Listing) []*rules.Creature {
	var creatures []*rules.Creature
	for _, l := range listings {
		if c := tx.Creature(l.ID); c != nil {
			creatures = append(creatures, c)
		}
	}
	return creatures
}

// NameTaken reports whether a creature other than except has this name.
func (tx *Tx) NameTaken(name string, except rules.ID) bool {
	key := names.Fold(name)
	return slices.ContainsFunc(tx.Roster(), func(l Listing) bool { return l.ID != except && names.Fold(l.Name) == key })
}

// Seat puts a new creature on the table and gives it an ID.
func (tx *Tx) Seat(c *rules.Creature) error {
	if tx.NameTaken(c.Name, 0) {
		return refusal.Newf("The name %s is taken. Choose another.", c.Name)
	}
	if len(tx.Roster()) >= campaign.MaxCreatures {
		return refusal.Newf("A campaign holds at most %d creatures. Clear some with `/monster remove`.", campaign.MaxCreatures)
	}
	tx.row(`UPDATE campaigns SET last_creature = last_creature + 1 WHERE id = ? RETURNING last_creature`, []any{tx.campaign}, &c.ID)
	tx.put(idKey(creatureKind, c.ID), c)
	tx.roster = append(tx.roster, Listing{c.ID, c.Name, c.Owner, c.Hidden})
	return nil
}

// Remove takes a creature off the table. It must have left its encounter.
func (tx *Tx) Remove(c *rules.Creature) {
	tx.roster = slices.DeleteFunc(slices.Clone(tx.Roster()), func(l Listing) bool { return l.ID == c.ID })
	tx.put(idKey(creatureKind, c.ID), nil)
	tx.put(idKey(habitKind, c.ID), nil)
}

// Encounter returns a channel's encounter, or nil.
func (tx *Tx) Encounter(channel rules.ChannelID) *combat.Encounter {
	return load[combat.Encounter](tx, recordKey{encounterKind, string(channel)})
}

// Fight returns a channel's encounter with its creatures, if it has one.
func (tx *Tx) Fight(channel rules.ChannelID) (combat.Fight, bool) {
	e := tx.Encounter(channel)
	if e == nil {
		return combat.Fight{}, false
	}
	f := combat.Fight{Encounter: e, Rules: tx.Settings().Rules, Creatures: map[rules.ID]*rules.Creature{}}
	for _, place := range e.Order {
		if f.Creatures[place.ID] = tx.Creature(place.ID); f.Creatures[place.ID] == nil {
			tx.fail(fmt.Errorf("creature %d is in an encounter but not on the table", place.ID))
			return combat.Fight{}, false
		}
	}
	return f, true
}

// StartEncounter opens an encounter in a channel that has none.
func (tx *Tx) StartEncounter(channel rules.ChannelID) {
	tx.put(recordKey{encounterKind, string(channel)}, &combat.Encounter{Channel: channel, Began: tx.NextNumber()})
}

// EndEncounter closes an encounter and frees its creatures.
func (tx *Tx) EndEncounter(f combat.Fight) {
	f.End()
	tx.put(recordKey{encounterKind, string(f.Channel)}, nil)
}

// Filed returns the campaign's own bestiary entry of that name, or nil.
func (tx *Tx) Filed(name string) *rules.Creature { return load[rules.Creature](tx, bestiaryKey(name)) }

// FiledName returns the spelling of the entry of that name, or "". It does not see this transaction's changes.
func (tx *Tx) FiledName(name string) (spelling string) {
	tx.row(`SELECT name FROM records WHERE campaign = ? AND kind = 'bestiary' AND key = ?`, []any{tx.campaign, names.Fold(name)}, &spelling)
	return spelling
}

// FiledKeys returns the folded names of the campaign's own entries in order, all of them or
// those of one challenge rating. It does not see this transaction's changes.
func (tx *Tx) FiledKeys(cr *rules.CR) []string {
	var text sql.NullString
	if cr == nil { // this one reads the index alone
		tx.row(`SELECT group_concat(key, char(10)) FROM records WHERE campaign = ? AND kind = 'bestiary'`, []any{tx.campaign}, &text)
	} else {
		tx.row(`SELECT group_concat(key, char(10)) FROM records WHERE campaign = ? AND kind = 'bestiary' AND coalesce(cr, 0) = ?`,
			[]any{tx.campaign, float64(*cr)}, &text)
	}
	if !text.Valid {
		return nil
	}
	keys := strings.Split(text.String, "\n")
	slices.Sort(keys)
	return keys
}

// File puts entries into the bestiary, in place of those of the same names, and returns how many it replaced.
func (tx *Tx) File(entries ...*rules.Creature) (replaced int, err error) {
	var filed int
	tx.row(`SELECT count(*) FROM records WHERE campaign = ? AND kind = 'bestiary'`, []any{tx.campaign}, &filed)
	for _, entry := range entries {
		if tx.record(bestiaryKey(entry.Name)).stored != nil {
			replaced++
		}
		tx.put(bestiaryKey(entry.Name), entry)
	}
	if total := filed + len(entries) - replaced; total > campaign.MaxBestiary {
		return 0, refusal.Newf("That would make %d bestiary entries and the limit is %d. File fewer, or use `/monster forget`.", total, campaign.MaxBestiary)
	}
	return replaced, nil
}

// Forget removes a bestiary entry.
func (tx *Tx) Forget(name string) { tx.put(bestiaryKey(name), nil) }
