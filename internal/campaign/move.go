package campaign

import (
	"reflect"
	"slices"

	"gambeson/internal/campaign/deep"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Destination is the campaign that an export is to replace.
type Destination struct {
	Guild GuildID
	// Channel is where the import was confirmed, and Plays reports whether another channel plays in this campaign too.
	Channel rules.ChannelID
	Plays   func(rules.ChannelID) bool
	GMRole  RoleID
	// LastEntry is the latest number that its log has used.
	LastEntry int64
}

// Move fits an export to its destination.
//
// Another server's role means nothing there, so the destination keeps its own. An encounter stays in
// its channel if that plays in the campaign. Of the others the first moves to the destination's
// channel, if that is free, and the rest end. The log is numbered on from the destination's, so that an old
// button never meets a new entry.
type Move struct {
	Settings Settings
	// LastCreature is the id to count on from. It is far short of the limit, whatever the file holds.
	LastCreature rules.ID
	// Moved says whether an encounter changes its channel, and Ended how many end.
	Moved bool
	Ended int

	from, to rules.ChannelID
	ended    map[rules.ChannelID]bool
	offset   int64
	numbers  []int64
}

// MoveTo plans an import.
func (o *Outline) MoveTo(d Destination) *Move {
	m := &Move{
		Settings: o.Settings, LastCreature: min(o.lastID, maxSerial/2),
		to: d.Channel, ended: map[rules.ChannelID]bool{}, offset: d.LastEntry, numbers: o.numbers,
	}
	if o.Guild != d.Guild {
		m.Settings.GMRole = d.GMRole
	}
	free := o.Guild != d.Guild || !slices.Contains(o.Fights, d.Channel)
	for _, channel := range o.Fights {
		switch {
		case o.Guild == d.Guild && d.Plays(channel):
		case free && !m.Moved:
			m.from, m.Moved = channel, true
		default:
			m.ended[channel] = true
			m.Ended++
		}
	}
	return m
}

// plausible is the highest that real play could take a count of entries, rounds or turns. An import
// brings a higher one down, so that counting on from it never passes the limits of an export.
const plausible = 10_000_000

// LastEntry is the latest number that the log has used after the import.
func (m *Move) LastEntry() int64 { return m.number(maxNumber) }

// number is what an entry number becomes. Any past the end of the log becomes the one after the end.
func (m *Move) number(old int64) int64 {
	var last int64
	if len(m.numbers) > 0 {
		last = m.numbers[len(m.numbers)-1]
	}
	if last <= plausible {
		return m.offset + min(max(old, 1), last+1)
	}
	rank, _ := slices.BinarySearch(m.numbers, old)
	return m.offset + int64(rank) + 1
}

// reference is what a reference to an entry becomes: none, if that entry is not in the file.
func (m *Move) reference(old int64) int64 {
	if _, found := slices.BinarySearch(m.numbers, old); !found {
		return 0
	}
	return m.number(old)
}

// Apply changes a part of the export.
func (m *Move) Apply(part *Archive) {
	part.Encounters = slices.DeleteFunc(part.Encounters, func(e *combat.Encounter) bool { return m.ended[e.Channel] })
	part.Laid = slices.DeleteFunc(part.Laid, func(laid *Map) bool { return m.ended[laid.Channel] })
	for _, e := range part.Encounters {
		e.Began, e.Round, e.Step = m.number(e.Began), min(e.Round, plausible), min(e.Step, plausible)
		for i := range e.Order {
			e.Order[i].Acted = min(e.Order[i].Acted, e.Round)
		}
	}
	for _, c := range part.Creatures {
		if m.ended[c.Seat.Channel] {
			c.Seat = rules.Seat{}
		}
	}
	for _, recent := range part.Recent {
		if recent.Fight != 0 {
			recent.Fight = m.number(recent.Fight)
		}
	}
	for i := range part.Log {
		e := &part.Log[i]
		e.Number, e.Amends = m.number(e.Number), m.reference(e.Amends)
		m.applyBefore(e.Before)
	}
	if !m.Moved {
		return
	}
	records := *part
	records.Pictures = nil // millions of bytes, and no channel among them
	deep.Leaves(&records, func(v reflect.Value) {
		if v.Type() == reflect.TypeFor[rules.ChannelID]() && v.CanSet() && v.String() == string(m.from) {
			v.SetString(string(m.to))
		}
	})
}
