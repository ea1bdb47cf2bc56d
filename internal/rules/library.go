package rules

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"gambeson/internal/refusal"
)

// Contents is what a file of the book holds. The names of the entries are the keys that they stand under.
type Contents struct {
	General    *General   `json:"general,omitzero"`
	Conditions []*Feature `json:"conditions,omitempty"`
	Weapons    []*Weapon  `json:"weapons,omitempty"`
	Masteries  []*Mastery `json:"masteries,omitempty"`
	Classes    []*Class   `json:"classes,omitempty"`
	Spells     []*Feature `json:"spells,omitempty"`
	Features   []*Feature `json:"features,omitempty"`
	// Dropped names the first edition's spells and features that the later one lacks.
	Dropped []string `json:"dropped,omitempty"`
}

func joined(files []Contents) (all Contents) {
	for _, file := range files {
		all.General = cmp.Or(file.General, all.General)
		all.Conditions = append(all.Conditions, file.Conditions...)
		all.Weapons = append(all.Weapons, file.Weapons...)
		all.Masteries = append(all.Masteries, file.Masteries...)
		all.Classes = append(all.Classes, file.Classes...)
		all.Spells = append(all.Spells, file.Spells...)
		all.Features = append(all.Features, file.Features...)
		all.Dropped = append(all.Dropped, file.Dropped...)
	}
	return all
}

// Library is one edition's built-in rules, conditions, weapons, classes, spells and features, from which each
// campaign's Book is made. It is safe for concurrent use.
//
// The editions have the same names for their conditions and weapons, so either library can check a name.
type Library struct {
	*Glossary
	armoury
	*Catalogue

	edition   Edition
	general   General
	masteries map[string]*Mastery
	// other returns the other edition's library, which may have to be read first.
	other func() *Library

	mu    sync.Mutex
	books map[Rules]*Book
	// homebrew has the bytes of homebrew in each tuning that the books keep alive.
	homebrew map[*Tuning]int
}

// NewLibrary puts the first edition's files together, and refuses them if they do not agree. Until SetLater, it stands
// for the later edition too.
func NewLibrary(files ...Contents) (*Library, error) {
	l := &Library{}
	l.other = func() *Library { return l }
	all := joined(files)
	return l, l.fill(&all, nil, nil)
}

// fill gives a library its entries: those of all, and those that it shares with another.
func (l *Library) fill(all *Contents, shared []*Feature, other *lender) (err error) {
	l.books, l.homebrew = map[Rules]*Book{}, map[*Tuning]int{}
	l.general, l.armoury = *cmp.Or(all.General, &General{}), newArmoury(all.Weapons)
	l.Glossary, err = NewGlossary(all.Conditions)
	if err != nil {
		return err
	}
	l.masteries = map[string]*Mastery{}
	for _, m := range all.Masteries {
		l.masteries[m.Name] = m
	}
	classes := map[ClassName]*Class{}
	for _, class := range all.Classes {
		classes[class.Name] = class
	}
	entries := slices.Concat(all.Spells, all.Features, shared)
	if err := distinct(entries); err != nil {
		return err
	}
	l.Catalogue = (&Catalogue{classes: classes, lender: other}).with(entries)
	return l.checkReferences(l.Catalogue, entries)
}

// Revised returns the later edition's library. Its files hold what differs: an entry takes the place of this
// library's of the same name, and all that is neither replaced nor dropped is shared.
func (l *Library) Revised(files ...Contents) (*Library, error) {
	all := joined(files)
	shared := maps.Clone(l.byName)
	for _, name := range all.Dropped {
		if shared[name] == nil {
			return nil, refusal.Newf("“%s” is dropped twice, or is no entry's exact name.", name)
		}
		delete(shared, name)
	}
	for _, f := range slices.Concat(all.Spells, all.Features) {
		f.Edition = Edition2024
		if old := l.own(f.Name); old != nil && old.IsCalled(f.Name) {
			f.Name = old.Name
			delete(shared, old.Name)
		}
	}
	if err := l.lendRest(&all); err != nil {
		return nil, err
	}
	later := &Library{edition: Edition2024, other: func() *Library { return l }}
	return later, later.fill(&all, sortedByName(shared), &lender{
		names: func() []string { return all.Dropped },
		entry: func(key string) *Feature { return l.byKey[key] },
	})
}

// lendRest adds the general rules, conditions, weapons and classes that a later edition leaves as they are.
func (l *Library) lendRest(later *Contents) error {
	conditions := make([]*Feature, len(l.conditions))
	for i, entry := range l.conditions {
		conditions[i] = entry.Feature
	}
	for _, f := range later.Conditions {
		if !l.IsCondition(f.Name) {
			return refusal.Newf("Every edition has the same conditions. Write %s in the first.", f.Name)
		}
		conditions[l.index.of(f.Name)] = f
	}
	for _, w := range later.Weapons {
		if err := l.CheckWeapon(w.Name); err != nil {
			return err
		}
	}
	later.General, later.Conditions = cmp.Or(later.General, &l.general), conditions
	later.Weapons = append(slices.Collect(maps.Values(l.weapons)), later.Weapons...)
	later.Classes = append(slices.Collect(maps.Values(l.classes)), later.Classes...)
	return nil
}

// Model returns the built-in entry of exactly this name, and of the same type as another: a *Weapon, a *Class or a
// *Feature, which may be a condition. With none, the pointer is nil.
func (l *Library) Model(sameType any, name string) any {
	switch sameType.(type) {
	case *Weapon:
		return l.weapons[WeaponName(name)]
	case *Class:
		return l.classes[ClassName(name)]
	}
	return cmp.Or(l.byName[name], l.Condition(Condition(name)), l.items.find(name))
}

// SetLater tells a new library where its later edition is. That is read only when a campaign or a sheet is of that
// edition, or when this library is asked for a name that it lacks and that is among those listed.
func (l *Library) SetLater(read func() *Library, listed func() []string) {
	lacked := sync.OnceValue(func() map[string]string {
		byKey := map[string]string{}
		for _, name := range listed() {
			if l.own(name) == nil {
				byKey[featureKey(name)] = strings.Clone(name) // and not the whole of its file
			}
		}
		return byKey
	})
	l.other = read
	l.lender = &lender{
		unread: true,
		names:  func() []string { return slices.Sorted(maps.Values(lacked())) },
		entry: func(key string) *Feature {
			if lacked()[key] == "" {
				return nil
			}
			return read().byKey[key]
		},
	}
}

// In returns an edition's library.
func (l *Library) In(e Edition) *Library {
	if e == l.edition {
		return l
	}
	return l.other()
}

// The limits on the books that are kept, and on their homebrew as JSON. Making a book again is quick.
const (
	maxBooks        = 128
	maxKeptHomebrew = 2 << 20
)

// Book returns the book of a campaign's rules, which must be valid. The same rules usually give the same book.
func (l *Library) Book(r Rules) *Book {
	l = l.In(r.Edition)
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
