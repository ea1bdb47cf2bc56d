package bestiary

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"gambeson/internal/book"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Revision is a change to a monster's sheet, which can be carried over to copies of it. A copy takes what has changed,
// unless it has been changed by hand in the same place.
type Revision struct {
	Old, New rules.Sheet
	// Mended names the attacks and traits that a copy takes as New has them, whatever it has done to its own.
	Mended []string
}

// Upgrade gives a monster on the table the next version of its entry, and reports whether that changed it.
// old is nil if the entry had been forgotten.
func Upgrade(m, old, next *rules.Creature, mended ...string) bool {
	r := Revision{Old: cmp.Or(old, next).Sheet, New: next.Sheet, Mended: mended}
	if old == nil || next.Origin.Read && !m.Origin.Read {
		// What it was seated from is not known, so only its figures and its extra attacks are taken to be the GM's.
		own := m.OwnSheet()
		r.Old.Attacks = slices.DeleteFunc(slices.Clone(own.Attacks), func(a rules.Attack) bool {
			return next.Saved(a.Name) == nil && cmp.Or(old, next).Saved(a.Name) == nil
		})
		r.Old.Traits, r.Old.Features, r.Old.Spells, r.Old.Casting = own.Traits, nil, nil, own.Casting
		r.Old.Type, r.Old.Skills, r.Old.ConditionImmune = own.Type, own.Skills, own.ConditionImmune
	}
	m.Origin.Entry, m.Origin.Read = next.Name, next.Origin.Read
	return r.Apply(m)
}

// Apply revises a monster, keeps its wounds, and reports whether anything changed.
func (r Revision) Apply(m *rules.Creature) bool {
	was := m.OwnSheet()
	own, old := r.withoutMended(was), r.withoutMended(r.Old)
	next := mergeFields(figures(own), figures(old), figures(r.New))
	next.Attacks = mergeNamed(own.Attacks, old.Attacks, r.New.Attacks, rules.AttackName, mergeFields)
	next.Traits = mergeNamed(own.Traits, old.Traits, r.New.Traits, rules.FeatureName, mergeWhole)
	next.Features = mergeNamed(own.Features, old.Features, r.New.Features, itself, mergeWhole)
	next.Spells = mergeNamed(own.Spells, old.Spells, r.New.Spells, itself, mergeWhole)
	if gear := mergeFields(own.Gear, old.Gear, r.New.Gear); gear.Validate() == nil {
		next.Gear = gear
	}
	next.Attacks = inOrderOf(was.Attacks, withoutBrokenRoutines(next.Attacks))
	next.Attacks, next.Traits = first(next.Attacks, rules.MaxAttacks), first(next.Traits, rules.MaxTraits)
	next.Features, next.Spells = first(next.Features, rules.MaxListed), first(next.Spells, rules.MaxListed)
	if slices.EqualFunc(next.Attacks, was.Attacks, same) && slices.EqualFunc(next.Traits, was.Traits, same) &&
		same(figures(next), figures(was)) {
		return false
	}
	m.Resheet(next)
	return true
}

// figures is a sheet without its attacks and traits, which are most of it and are compared one by one.
func figures(s rules.Sheet) rules.Sheet {
	s.Attacks, s.Traits = nil, nil
	return s
}

func itself(name string) string { return name }

func first[T any](list []T, most int) []T { return list[:min(len(list), most)] }

// withoutMended takes a Multiattack's other routines with it, which are named "Multiattack (…)".
func (r Revision) withoutMended(s rules.Sheet) rules.Sheet {
	for _, name := range r.Mended {
		s.RemoveFeature(name)
		s.Attacks = slices.DeleteFunc(slices.Clone(s.Attacks), func(a rules.Attack) bool {
			return names.Same(a.Name, name) || a.Routine != nil && strings.HasPrefix(a.Name, name+" ")
		})
	}
	return s
}

// inOrderOf puts mended attacks back in their places. A new one stays behind the attack that it follows.
func inOrderOf(was, attacks []rules.Attack) []rules.Attack {
	places, place := map[string]int{}, -1
	for _, a := range attacks {
		if i := slices.IndexFunc(was, func(other rules.Attack) bool { return other.Name == a.Name }); i >= 0 {
			place = i
		}
		places[a.Name] = place
	}
	slices.SortStableFunc(attacks, func(a, b rules.Attack) int { return cmp.Compare(places[a.Name], places[b.Name]) })
	return attacks
}

// withoutBrokenRoutines drops each Multiattack that names an attack which has gone.
func withoutBrokenRoutines(attacks []rules.Attack) []rules.Attack {
	have := map[string]bool{}
	for _, a := range attacks {
		for _, way := range book.Library().WaysToUse(a) {
			have[way.Name] = true
		}
	}
	return slices.DeleteFunc(attacks, func(a rules.Attack) bool {
		return slices.ContainsFunc(a.Routine, func(name string) bool { return !have[name] })
	})
}

// same compares values as they are stored.
func same[T any](a, b T) bool {
	if reflect.DeepEqual(a, b) {
		return true
	}
	stored := func(value any) []byte {
		data, _ := json.Marshal(value) // every part of a sheet has JSON
		if slices.Contains([]string{"[]", "{}"}, string(data)) {
			return []byte("null")
		}
		return data
	}
	return bytes.Equal(stored(a), stored(b))
}

// mergeWhole returns next, unless own has departed from old.
func mergeWhole[T any](own, old, next T) T {
	if same(own, old) {
		return next
	}
	return own
}

// mergeFields is mergeWhole for each exported field of a struct.
func mergeFields[T any](own, old, next T) T {
	merged, before, after := reflect.ValueOf(&own).Elem(), reflect.ValueOf(old), reflect.ValueOf(next)
	for i := range merged.NumField() {
		if field := merged.Field(i); field.CanSet() && same(field.Interface(), before.Field(i).Interface()) {
			field.Set(after.Field(i))
		}
	}
	return own
}

// mergeNamed merges lists item by item. They keep own's order, and a new item comes after the one that it follows
// in next.
func mergeNamed[T any](own, old, next []T, name func(T) string, merge func(own, old, next T) T) []T {
	index := func(list []T, item T) int {
		return slices.IndexFunc(list, func(other T) bool { return strings.EqualFold(name(other), name(item)) })
	}
	var merged []T
	for _, item := range own {
		switch before, after := index(old, item), index(next, item); {
		case before < 0: // added by hand
			merged = append(merged, item)
		case after >= 0:
			merged = append(merged, merge(item, old[before], next[after]))
		}
	}
	at := 0
	for _, item := range next {
		switch i := index(merged, item); {
		case i >= 0:
			at = i + 1
		case index(old, item) < 0:
			merged = slices.Insert(merged, at, item)
			at++
		}
	}
	return merged
}
