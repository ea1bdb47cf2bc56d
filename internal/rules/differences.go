package rules

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
)

// Change is one thing as two books have it. For what a book lacks, its side is the zero value.
type Change[T any] struct {
	Name          string
	Before, After T
}

// Differences is all that sets one book apart from another.
type Differences struct {
	// Options are those of /rules set, the ruleset first.
	Options, Tunables []Change[string]
	// Materials are a table's own, with their DR.
	Materials []Change[*int]
	Armours   []Change[*ArmourRow]
	// Homebrew has the spells and the features. One side may be a built-in entry, which the other replaces.
	Homebrew []Change[*Feature]
}

// Count returns how many differences there are.
func (d Differences) Count() int {
	return len(d.Options) + len(d.Tunables) + len(d.Materials) + len(d.Armours) + len(d.Homebrew)
}

// Departures returns how the book differs from the text of its ruleset.
func (b *Book) Departures() Differences { return b.With(b.Rules.Untuned()).Compare(b) }

// Compare returns what would change if the next book took this one's place.
func (b *Book) Compare(next *Book) (d Differences) {
	was, now := b.Rules, next.Rules
	capped := map[bool]string{false: "false", true: "true"}
	d.Options = slices.DeleteFunc([]Change[string]{
		{"ruleset", string(was.Name()), string(now.Name())},
		{"edition", was.Edition.String(), now.Edition.String()},
		{"size", string(cmp.Or(was.Size, SizeRules[0])), string(cmp.Or(now.Size, SizeRules[0]))},
		{"unarmoured", string(cmp.Or(was.Unarmoured, UnarmouredRules[0])),
			string(cmp.Or(now.Unarmoured, UnarmouredRules[0]))},
		{"sneak", string(cmp.Or(was.Sneak, SneakRules[0])), string(cmp.Or(now.Sneak, SneakRules[0]))},
		{"damage-cap", capped[was.DamageCap], capped[now.DamageCap]},
	}, func(c Change[string]) bool { return c.Before == c.After })
	for _, t := range tunables {
		if t.Own(was) != t.Own(now) {
			d.Tunables = append(d.Tunables, Change[string]{t.Name, t.In(b), t.In(next)})
		}
	}
	d.Materials = changes(slices.Concat(was.OwnGear(), now.OwnGear()), b, next, (*Book).ownMaterial)
	d.Armours = changes(slices.Concat(was.OwnGear(), now.OwnGear()), b, next, func(b *Book, name string) *ArmourRow {
		return rowOf(b.armours, Armour(name))
	})
	var homebrew []string
	for _, f := range slices.Concat(was.Own().homebrew(), now.Own().homebrew()) {
		homebrew = append(homebrew, cmp.Or(next.Feature(f.Name), f).Name)
	}
	d.Homebrew = changes(homebrew, b, next, (*Book).Feature)
	return d
}

func (b *Book) ownMaterial(name string) *int {
	if dr, own := b.Rules.Own().Materials[Material(name)]; own {
		return &dr
	}
	return nil
}

// changes looks each name up in both books, and returns those that differ in alphabetical order.
func changes[T any](all []string, before, after *Book, lookUp func(*Book, string) *T) (changed []Change[*T]) {
	slices.Sort(all)
	for _, name := range slices.Compact(all) {
		if was, now := lookUp(before, name), lookUp(after, name); was != now && !sameJSON(was, now) {
			changed = append(changed, Change[*T]{name, was, now})
		}
	}
	return changed
}

// sameJSON compares plain data as it would be stored.
func sameJSON(a, b any) bool {
	first, _ := json.Marshal(a) // plain data cannot fail
	second, _ := json.Marshal(b)
	return bytes.Equal(first, second)
}
