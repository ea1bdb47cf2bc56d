package rules

import (
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
)

// Catalogue is one edition's classes, spells and features, ready to be looked up. It is immutable.
type Catalogue struct {
	classes map[ClassName]*Class
	byName  map[string]*Feature
	// byKey has the folded names, and the other names too.
	byKey            map[string]*Feature
	spells, features []*Feature // by name
	everyones        []*Known
	lender           *lender
	items            *itemIndex
}

func featureKey(name string) string { return strings.ReplaceAll(Word(name), "'", "") }

// with returns the catalogue and more entries, which take the place of any with the same names.
func (s *Catalogue) with(entries []*Feature) *Catalogue {
	if len(entries) == 0 {
		return s
	}
	out := &Catalogue{
		classes: s.classes, lender: s.lender, items: s.items,
		byName: map[string]*Feature{}, byKey: map[string]*Feature{},
	}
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

// Feature returns the spell or feature of this name or other name, whatever its case, or nil. One that only the
// other edition has is found too.
func (s *Catalogue) Feature(name string) *Feature {
	if f := s.own(name); f != nil || s.lender == nil {
		return f
	}
	return s.lender.entry(featureKey(name))
}

// AtHand is Feature, but never has the later edition read to find a name.
func (s *Catalogue) AtHand(name string) *Feature {
	if s.lender != nil && s.lender.unread {
		return s.own(name)
	}
	return s.Feature(name)
}

// lender is the other edition, as a catalogue borrows from it.
type lender struct {
	// names lists what only it has, and entry returns its entry for a key, or nil.
	names func() []string
	entry func(key string) *Feature
	// unread says that it is read only when an entry is first asked of it.
	unread bool
}

// borrowable names what only the other edition has, without reading that.
func (s *Catalogue) borrowable() []string {
	if s.lender == nil {
		return nil
	}
	return s.lender.names()
}

// Elsewhere lists the spells, or else the features, that only the other edition has and whose names are like typed.
func (s *Catalogue) Elsewhere(typed string, spells bool) []string {
	return slices.DeleteFunc(names.Suggest(typed, s.borrowable(), names.Offered), func(name string) bool {
		f := s.Feature(name)
		return f == nil || f.IsSpell() != spells
	})
}

// own is Feature, in this edition alone.
func (s *Catalogue) own(name string) *Feature {
	if f := s.byName[name]; f != nil {
		return f
	}
	if f := s.byKey[featureKey(name)]; f != nil {
		return f
	}
	return s.items.find(name)
}

// Spells lists the edition's spells by name. Callers must not change the list.
func (s *Catalogue) Spells() []*Feature { return s.spells }

// Features lists all but the spells by name. Callers must not change the list.
func (s *Catalogue) Features() []*Feature { return s.features }

// FeatureName returns f.Name, for names.Of.
func FeatureName(f *Feature) string { return f.Name }

// Pick returns the entry among some that typed names or begins, or refuses with the nearest names.
func (s *Catalogue) Pick(what, typed string, among []*Feature) (*Feature, error) {
	if f := s.Feature(typed); f != nil && slices.Contains(among, f) {
		return f, nil
	}
	i, err := names.Pick(what, typed, names.Of(among, FeatureName))
	if err != nil {
		return nil, err
	}
	return among[i], nil
}

// Class returns a class, or nil.
func (s *Catalogue) Class(name ClassName) *Class { return s.classes[name] }

// ClassNames lists the classes in alphabetical order.
func (s *Catalogue) ClassNames() []ClassName { return slices.Sorted(maps.Keys(s.classes)) }
