package combat

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"gambeson/internal/grid"
	"gambeson/internal/rules"
)

// Key names one thing on a table. One of its fields is set.
type Key struct {
	Creature, Economy rules.ID
	Encounter         rules.ChannelID
}

// on returns the pointer that a table has for the key, which may be nil.
func (k Key) on(t Table) any {
	switch {
	case k.Economy != 0:
		return t.Economy(k.Economy)
	case k.Creature != 0:
		return t.Creature(k.Creature)
	}
	return t.Encounter(k.Encounter)
}

func missing(thing any) bool { return reflect.ValueOf(thing).IsNil() }

func clone(thing any) any {
	if missing(thing) {
		return thing
	}
	switch thing := thing.(type) {
	case *rules.Creature:
		return thing.Clone()
	case *Encounter:
		return thing.Clone()
	case *Economy:
		return new(*thing)
	}
	return thing
}

// overwrite makes one thing a copy of another, if both are there.
func overwrite(thing, with any) {
	if !missing(thing) && !missing(with) {
		reflect.ValueOf(thing).Elem().Set(reflect.ValueOf(clone(with)).Elem())
	}
}

// same reports whether two things would be stored alike.
func same(a, b any) bool {
	if reflect.DeepEqual(clone(a), clone(b)) {
		return true
	}
	one, err := json.Marshal(a)
	other, otherErr := json.Marshal(b)
	return err == nil && otherErr == nil && bytes.Equal(one, other)
}

// copies is a table that hands out its own copy of each thing, and so knows what was taken from it.
type copies struct {
	// of is where things come from, unless they are among those instead.
	of      Table
	instead map[Key]any
	taken   map[Key]any
}

func newCopies(of Table, instead map[Key]any) *copies { return &copies{of, instead, map[Key]any{}} }

// original returns a thing as it was before it was taken. It must not be changed.
func (t *copies) original(k Key) any {
	if thing, ok := t.instead[k]; ok {
		return thing
	}
	return k.on(t.of)
}

// peek returns a thing as it is, without taking it. It must not be changed.
func (t *copies) peek(k Key) any {
	if thing, ok := t.taken[k]; ok {
		return thing
	}
	return t.original(k)
}

func take[T any](t *copies, k Key) *T {
	if t.taken[k] == nil {
		t.taken[k] = clone(t.original(k))
	}
	thing, _ := t.taken[k].(*T)
	return thing
}

func (t *copies) Creature(id rules.ID) *rules.Creature {
	return take[rules.Creature](t, Key{Creature: id})
}

func (t *copies) Economy(id rules.ID) *Economy { return take[Economy](t, Key{Economy: id}) }

func (t *copies) Encounter(channel rules.ChannelID) *Encounter {
	return take[Encounter](t, Key{Encounter: channel})
}

func (t *copies) Map(channel rules.ChannelID) *grid.Map { return t.of.Map(channel) }

// showAs turns the creatures that were taken into copies of another table's, so that events show how they stand there.
func (t *copies) showAs(now Table) {
	for k, thing := range t.taken {
		if k.Creature != 0 {
			overwrite(thing, k.on(now))
		}
	}
}

// Clone returns a copy that may be changed.
func (e *Encounter) Clone() *Encounter {
	clone := *e
	clone.Order = slices.Clone(e.Order)
	return &clone
}
