package rules

import (
	"slices"
	"sync"
)

// itemIndex is an edition's magic items, with the features that they grant. Many tables never need them, so they are
// read only when one is named or all are listed.
type itemIndex struct {
	keys func() []string // sorted
	read func() *Catalogue
}

// find returns the entry of this name from an index, which may be nil; or nil.
func (s *itemIndex) find(name string) *Feature {
	if s == nil {
		return nil
	}
	if _, listed := slices.BinarySearch(s.keys(), featureKey(name)); !listed {
		return nil
	}
	return s.read().own(name)
}

// Stock tells a new library where its magic items are. listed gives their names cheaply, and read their entries, of
// which a later one replaces an earlier. A fault in those is a panic when they are first needed.
func (l *Library) Stock(listed func() []string, read func() ([]*Feature, error)) {
	l.items = &itemIndex{
		keys: sync.OnceValue(func() (keys []string) {
			for _, name := range listed() {
				keys = append(keys, featureKey(name))
			}
			slices.Sort(keys)
			return keys
		}),
		read: sync.OnceValue(func() *Catalogue {
			entries, err := read()
			if err != nil {
				panic(err)
			}
			whole := l.with(entries)
			whole.items = nil
			if err := l.checkReferences(whole, entries); err != nil {
				panic(err)
			}
			return new(Catalogue).with(entries)
		}),
	}
}

// BuiltInItems lists the built-in magic items and the features that they grant, by name. Callers must not change the
// list.
func (s *Catalogue) BuiltInItems() []*Feature {
	if s.items == nil {
		return nil
	}
	return s.items.read().features
}
