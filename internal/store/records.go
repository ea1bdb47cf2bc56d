package store

import (
	"cmp"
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

var settingsKey = recordKey{Kind: campaign.SettingsKind}

func idKey(k campaign.Kind, id rules.ID) recordKey {
	return recordKey{k, strconv.FormatInt(int64(id), 10)}
}

func playerKey(user rules.UserID) recordKey { return recordKey{campaign.PlayerKind, string(user)} }

func encounterKey(channel rules.ChannelID) recordKey {
	return recordKey{campaign.EncounterKind, string(channel)}
}

func preparedKey(name string) recordKey { return recordKey{campaign.PreparedKind, names.Fold(name)} }

// Settings returns the campaign's settings.
func (tx *Tx) Settings() *campaign.Settings {
	return loadOrZero[campaign.Settings](tx, settingsKey)
}

// Player returns what is remembered about a user.
func (tx *Tx) Player(user rules.UserID) *campaign.Player {
	return loadOrZero[campaign.Player](tx, playerKey(user))
}

// Economy returns what a creature has spent of its turn.
func (tx *Tx) Economy(id rules.ID) *combat.Economy {
	return &tx.recent(id).Economy
}

// Aim returns what the turn panel remembers for a creature.
func (tx *Tx) Aim(id rules.ID) *campaign.Aim { return &tx.recent(id).Aim }

func (tx *Tx) recent(id rules.ID) *campaign.Recent {
	return loadOrZero[campaign.Recent](tx, idKey(campaign.RecentKind, id))
}

// Listing is enough about a creature on the table to find it by.
type Listing struct {
	ID     rules.ID
	Name   string
	Owner  rules.UserID
	Hidden bool
}

func listingOf(c *rules.Creature) Listing { return Listing{c.ID, c.Name, c.Owner, c.Hidden} }

// Roster lists the creatures on the table, oldest first. Callers must not change the list.
func (tx *Tx) Roster() []Listing {
	if tx.roster == nil && tx.writing && !tx.relisted {
		tx.roster = tx.store.cache.roster(tx.generation)
	}
	if tx.roster == nil {
		tx.roster = tx.readRoster()
	}
	return tx.roster
}

// currentRoster is the roster as it is stored after a flush, or nil if that is not known.
func (tx *Tx) currentRoster() []Listing {
	switch {
	case tx.relisted:
		return nil
	case tx.roster == nil:
		return tx.store.cache.roster(tx.generation)
	}
	return tx.roster
}

func (tx *Tx) readRoster() []Listing {
	// One text is far cheaper to fetch than a row each. Names hold neither tabs nor line breaks.
	var text sql.NullString
	tx.row(`SELECT group_concat(concat_ws(char(9), key, coalesce(hidden, 0), coalesce(owner, ''), name), char(10))
		FROM records WHERE campaign = ? AND kind = 'creature'`, []any{int64(tx.generation)}, &text)
	roster := []Listing{}
	for line := range strings.Lines(text.String) {
		key, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		hidden, rest, _ := strings.Cut(rest, "\t")
		owner, name, _ := strings.Cut(rest, "\t")
		id, err := strconv.ParseInt(key, 10, 64)
		tx.damaged("roster", err)
		roster = append(roster, Listing{rules.ID(id), name, rules.UserID(owner), hidden == "1"})
	}
	slices.SortFunc(roster, func(a, b Listing) int { return cmp.Compare(a.ID, b.ID) })
	return roster
}

// Creature returns a creature on the table, or nil.
func (tx *Tx) Creature(id rules.ID) *rules.Creature {
	return load[rules.Creature](tx, idKey(campaign.CreatureKind, id))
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

// Revising is Creatures for those whose whole sheets will be compared with another. That takes about as long
// as saving them does, and so counts as much against the transaction's limit.
func (tx *Tx) Revising(listings []Listing) []*rules.Creature {
	for _, l := range listings {
		tx.spend(campaign.CreatureKind, 2*tx.record(idKey(campaign.CreatureKind, l.ID)).stored.weight)
	}
	return tx.Creatures(listings)
}

// Seat puts a new creature on the table and gives it an ID.
func (tx *Tx) Seat(c *rules.Creature) error {
	if err := tx.ClaimName(c); err != nil {
		return err
	}
	if len(tx.Roster()) >= campaign.MaxCreatures {
		return refusal.Newf("A campaign holds at most %d creatures. Clear some with `/monster remove`.",
			campaign.MaxCreatures)
	}
	tx.lastCreature++
	// An import may have ids beyond the count.
	for slices.ContainsFunc(tx.roster, func(l Listing) bool { return l.ID == tx.lastCreature }) {
		tx.lastCreature++
	}
	c.ID, tx.seated = tx.lastCreature, true
	tx.put(idKey(campaign.CreatureKind, c.ID), c)
	tx.roster = append(slices.Clip(tx.roster), listingOf(c))
	return nil
}

// Admit is Seat for a summoned creature. One that an amendment brings back keeps its ID and, if that is free, its name.
func (tx *Tx) Admit(c *rules.Creature) error {
	if c.ID == 0 {
		return tx.Seat(c)
	}
	if _, taken := tx.holder(c.Name, c.ID); taken {
		group, _ := names.Group(c.Name)
		c.Name = numbered(group, tx.LastNumber(group, true)+1)
	}
	tx.put(idKey(campaign.CreatureKind, c.ID), c)
	tx.roster = append(slices.Clip(tx.Roster()), listingOf(c))
	return nil
}

// Remove takes a creature off the table. It must have left its encounter.
func (tx *Tx) Remove(c *rules.Creature) {
	tx.roster = slices.DeleteFunc(slices.Clone(tx.Roster()), func(l Listing) bool { return l.ID == c.ID })
	tx.put(idKey(campaign.CreatureKind, c.ID), nil)
	tx.put(idKey(campaign.RecentKind, c.ID), nil)
}

// Encounter returns a channel's encounter, or nil.
func (tx *Tx) Encounter(channel rules.ChannelID) *combat.Encounter {
	return load[combat.Encounter](tx, encounterKey(channel))
}

// Fight returns a channel's encounter with its creatures, if it has one.
func (tx *Tx) Fight(channel rules.ChannelID) (combat.Fight, bool) {
	e := tx.Encounter(channel)
	if e == nil {
		return combat.Fight{}, false
	}
	f := combat.Fight{Encounter: e, Creatures: map[rules.ID]*rules.Creature{}}
	for _, place := range e.Order {
		f.Creatures[place.ID] = tx.Creature(place.ID)
		if f.Creatures[place.ID] == nil {
			tx.fail(fmt.Errorf("creature %d is in an encounter but not on the table", place.ID))
			return combat.Fight{}, false
		}
	}
	return f, true
}

// StartEncounter opens an encounter in a channel that has none.
func (tx *Tx) StartEncounter(channel rules.ChannelID) {
	tx.put(encounterKey(channel), &combat.Encounter{Channel: channel, Began: tx.NextNumber()})
}

// DropEncounter discards an encounter that has ended, and its map.
func (tx *Tx) DropEncounter(channel rules.ChannelID) {
	tx.put(encounterKey(channel), nil)
	tx.Lay(channel, nil)
}

// Prepared returns the prepared encounter of that name, or nil.
func (tx *Tx) Prepared(name string) *campaign.Prepared {
	return load[campaign.Prepared](tx, preparedKey(name))
}

// AllPrepared returns every prepared encounter, by name.
func (tx *Tx) AllPrepared() []*campaign.Prepared {
	var all []*campaign.Prepared
	for _, key := range tx.preparedKeys() {
		if p := tx.Prepared(key); p != nil {
			all = append(all, p)
		}
	}
	return all
}

// preparedKeys sees this transaction's changes.
func (tx *Tx) preparedKeys() []string {
	keys := column[string](tx.session, `SELECT key FROM records WHERE campaign = ? AND kind = 'prepared'`,
		int64(tx.generation))
	for _, r := range tx.records {
		if r.Kind != campaign.PreparedKind || !r.decided {
			continue
		}
		keys = slices.DeleteFunc(keys, func(key string) bool { return key == r.Key })
		if r.value != nil {
			keys = append(keys, r.Key)
		}
	}
	slices.Sort(keys)
	return keys
}

// Prepare keeps an encounter, in place of any of the same name.
func (tx *Tx) Prepare(p *campaign.Prepared) error {
	if err := p.Validate(); err != nil {
		return err
	}
	if tx.Prepared(p.Name) == nil && len(tx.preparedKeys()) >= campaign.MaxPrepared {
		return refusal.Newf("A campaign holds at most %d prepared encounters. Clear some with `/encounter forget`.",
			campaign.MaxPrepared)
	}
	tx.put(preparedKey(p.Name), p)
	return nil
}

// Unprepare removes a prepared encounter.
func (tx *Tx) Unprepare(name string) { tx.put(preparedKey(name), nil) }
