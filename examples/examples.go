// Package examples offers the rules files beside it by name. The first line of each is a comment that says how it
// plays.
package examples

import (
	"bytes"
	"embed"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"gambeson/internal/book"
	"gambeson/internal/rules"
)

//go:embed *.yaml
var files embed.FS

// Tuning is one of the files.
type Tuning struct {
	Name, About string
	rules       rules.Rules
}

// Tunings lists them by name. Callers must not change the list.
var Tunings = sync.OnceValue(func() (all []Tuning) {
	paths, _ := fs.Glob(files, "*.yaml") // the pattern is sound
	for _, path := range paths {
		text, _ := files.ReadFile(path) // it has just been listed
		r, err := book.ReadRules(text)
		if err != nil {
			panic(err) // the file is embedded, and a test reads it
		}
		comment, _, _ := strings.Cut(string(text), "\n")
		all = append(all, Tuning{strings.TrimSuffix(path, ".yaml"), strings.Trim(comment, "# \r"), r})
	}
	return all
})

// InForce returns the tuning that a table's rules are, or the zero one.
func InForce(r rules.Rules) Tuning {
	for _, t := range Tunings() {
		if t.rules.Name() == r.Name() && alike(t.Over(r).Tuning, r.Tuning) {
			return t
		}
	}
	return Tuning{}
}

// Over returns a table's rules with this tuning's ruleset and numbers in place of their own, and without what another
// tuning brought. Their edition, their rules for maps and what the table has defined itself all stay. The zero Tuning
// restores the numbers of the text.
func (t Tuning) Over(r rules.Rules) rules.Rules {
	own, next := r.Own(), *t.rules.Own()
	materials, armour, features := maps.Clone(own.Materials), maps.Clone(own.Armour), slices.Clone(own.Features)
	for _, other := range Tunings() {
		brought := other.rules.Own()
		dropAlike(materials, brought.Materials)
		dropAlike(armour, brought.Armour)
		for _, f := range brought.Features {
			features = slices.DeleteFunc(features, func(has *rules.Feature) bool { return alike(has, f) })
		}
	}
	for _, f := range next.Features {
		namesake := func(has *rules.Feature) bool { return strings.EqualFold(has.Name, f.Name) }
		if !slices.ContainsFunc(features, namesake) {
			features = append(features, f)
		}
	}
	next.Materials, next.Armour = merged(next.Materials, materials), merged(next.Armour, armour)
	next.Diagonals, next.Flanking = own.Diagonals, own.Flanking
	if t.Name != "" {
		r.Ruleset = t.rules.Name()
	}
	r.Tuning = &next
	return r.WithHomebrew(own.Spells, features)
}

func dropAlike[K comparable, V any](from, these map[K]V) {
	for key, value := range these {
		if alike(from[key], value) {
			delete(from, key)
		}
	}
}

func merged[K comparable, V any](under, over map[K]V) map[K]V {
	if len(under) == 0 {
		return over
	}
	all := maps.Clone(under)
	maps.Copy(all, over)
	return all
}

// alike compares things as they are stored.
func alike(a, b any) bool {
	one, _ := json.Marshal(a) // plain data cannot fail
	other, _ := json.Marshal(b)
	return bytes.Equal(one, other)
}
