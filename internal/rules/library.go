package rules

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"gambeson/internal/names"
)

// Contents is what a file of the book holds. The names of the entries are the keys that they stand under.
type Contents struct {
	Conditions []*Feature `json:"conditions,omitempty"`
	Weapons    []*Weapon  `json:"weapons,omitempty"`
	Classes    []*Class   `json:"classes,omitempty"`
	Spells     []*Feature `json:"spells,omitempty"`
	Features   []*Feature `json:"features,omitempty"`
}

// Library is the built-in conditions, weapons, classes, spells and features, from which each campaign's Book is made.
// It is safe for concurrent use.
type Library struct {
	*Glossary
	armoury
	classes map[ClassName]*Class
	catalogue

	mu    sync.Mutex
	books map[Rules]*Book
	// homebrew has the bytes of homebrew in each tuning that the books keep alive.
	homebrew map[*Tuning]int
}

// catalogue is spells and features, ready to be looked up.
type catalogue struct {
	byName map[string]*Feature
	// byKey has the folded names, and the other names too.
	byKey            map[string]*Feature
	spells, features []*Feature // by name
	everyones        []*Known
}

func featureKey(name string) string { return strings.ReplaceAll(Word(name), "'", "") }

// with returns the catalogue and more entries, which take the place of any with the same names.
func (s catalogue) with(entries []*Feature) catalogue {
	out := catalogue{byName: map[string]*Feature{}, byKey: map[string]*Feature{}}
	maps.Copy(out.byName, s.byName)
	maps.Copy(out.byKey, s.byKey)
	for _, f := range entries {
		key := featureKey(f.Name)
		if old := out.byKey[key]; old != nil && featureKey(old.Name) == key {
			replacement := *f
			replacement.Name, f = old.Name, &replacement // sheets and effects know it by that spelling
			for _, also := range old.Also {
				out.byKey[featureKey(also)] = f
			}
		}
		out.byName[f.Name], out.byKey[key] = f, f
		for _, also := range f.Also {
			if out.byKey[featureKey(also)] == nil {
				out.byKey[featureKey(also)] = f
			}
		}
	}
	for _, f := range sortedByName(out.byName) {
		switch {
		case f.IsSpell():
			out.spells = append(out.spells, f)
		case f.Everyone:
			out.everyones = append(out.everyones, &Known{Feature: f})
			fallthrough
		default:
			out.features = append(out.features, f)
		}
	}
	return out
}

// Feature returns the spell or feature of this name or other name, whatever its case, or nil.
func (s *catalogue) Feature(name string) *Feature {
	if f := s.byName[name]; f != nil {
		return f
	}
	return s.byKey[featureKey(name)]
}

// Spells lists the spells by name. Callers must not change the list.
func (s *catalogue) Spells() []*Feature { return s.spells }

// Features lists all but the spells by name. Callers must not change the list.
func (s *catalogue) Features() []*Feature { return s.features }

// FeatureName returns f.Name, for names.Of.
func FeatureName(f *Feature) string { return f.Name }

// Pick returns the entry among some that typed names or begins, or refuses with the nearest names.
func (s *catalogue) Pick(what, typed string, among []*Feature) (*Feature, error) {
	if f := s.Feature(typed); f != nil && slices.Contains(among, f) {
		return f, nil
	}
	i, err := names.Pick(what, typed, names.Of(among, FeatureName))
	if err != nil {
		return nil, err
	}
	return among[i], nil
}

// NewLibrary puts the book's files together, and refuses them if they do not agree.
func NewLibrary(files ...Contents) (*Library, error) {
	l := &Library{classes: map[ClassName]*Class{}, books: map[Rules]*Book{}, homebrew: map[*Tuning]int{}}
	var entries, conditions []*Feature
	var weapons []*Weapon
	for _, file := range files {
		entries = slices.Concat(entries, file.Spells, file.Features)
		for _, class := range file.Classes {
			l.classes[class.Name] = class
		}
		conditions = append(conditions, file.Conditions...)
		weapons = append(weapons, file.Weapons...)
	}
	glossary, err := NewGlossary(conditions)
	if err != nil {
		return nil, err
	}
	if err := distinct(entries); err != nil {
		return nil, err
	}
	l.Glossary, l.armoury, l.catalogue = glossary, newArmoury(weapons), catalogue{}.with(entries)
	return l, l.checkReferences(l.catalogue, entries)
}

// The limits on the books that are kept, and on their homebrew as JSON. Making a book again is quick.
const (
	maxBooks        = 128
	maxKeptHomebrew = 2 << 20
)

// Book returns the book of a campaign's rules, which must be valid. The same rules usually give the same book.
func (l *Library) Book(r Rules) *Book {
	l.mu.Lock()
	b := l.books[r]
	size, weighed := l.homebrew[r.Tuning]
	l.mu.Unlock()
	if b != nil {
		return b
	}
	if !weighed {
		text, _ := json.Marshal(r.Own().homebrew()) // it has been stored as JSON, or soon will be
		size = len(text)
	}
	b = newBook(l, r)
	l.keep(b, size)
	return b
}

func (l *Library) keep(b *Book, size int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.homebrew[b.Rules.Tuning] = size
	total := 0
	for _, size := range l.homebrew {
		total += size
	}
	if len(l.books) >= maxBooks || total > max(size, maxKeptHomebrew) {
		clear(l.books)
		l.homebrew = map[*Tuning]int{b.Rules.Tuning: size}
	}
	l.books[b.Rules] = b
}
