package rules

import (
	"cmp"
	"maps"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Check refuses rules that are not valid, or whose homebrew names what is not in the book or uses itself.
func (l *Library) Check(r Rules) error {
	if err := r.Validate(); err != nil || r.Tuning == nil {
		return err
	}
	l = l.In(r.Edition)
	homebrew := slices.Concat(r.Tuning.Spells, r.Tuning.Features)
	return l.checkReferences(l.with(homebrew), homebrew)
}

func (l *Library) checkReferences(s *Catalogue, entries []*Feature) error {
	classes := vocabulary{"class", names.Strings(slices.Sorted(maps.Keys(l.classes)))}
	cleared := map[*Feature]bool{}
	for _, f := range entries {
		err := cmp.Or(f.checkPlaces(), l.checkItem(s, f.Item), s.checkLoop(f, nil, cleared))
		for _, class := range f.Class {
			_, unknown := classes.index(string(class))
			err = cmp.Or(err, unknown)
		}
		for _, weapon := range f.Arms {
			err = cmp.Or(err, l.CheckWeapon(weapon))
		}
		for _, name := range f.references() {
			if err == nil && s.Feature(name) == nil {
				err = s.unknown(name)
			}
		}
		if err != nil {
			return &EntryError{f.Name, refusal.Newf("%s: %s", f.Name, err)}
		}
	}
	return nil
}

// checkPlaces refuses the keys that would do nothing at the top of a spell or a feature.
func (f *Feature) checkPlaces() error {
	tested := f.AsksFacts() || f.With != nil || f.Without != nil ||
		f.From != 0 || f.Below != 0
	switch {
	case f.Ends != 0 || f.Until != "":
		return refusal.Newf("`ends` and `until` go in the step that makes the effect, under `do`.")
	case tested && f.When == 0:
		return refusal.Newf("Here, `if` and its like say when a reaction is offered. Add `when`, or move them into " +
			"a step or a modifier.")
	}
	return nil
}

// Respell changes homebrew, in place, to spell what it spends and blocks as those entries are spelled.
func (l *Library) Respell(homebrew []*Feature) {
	s := l.with(homebrew)
	respell := func(name *string) {
		if f := s.Feature(*name); f != nil {
			*name = f.Name
		}
	}
	respellBlocks := func(lasting *Lasting) {
		for i := range lasting.Modifiers {
			for j := range lasting.Modifiers[i].Blocks {
				name := &lasting.Modifiers[i].Blocks[j]
				if school := School(Word(*name)); slices.Contains(Schools, school) {
					*name = string(school)
					continue
				}
				respell(name)
			}
		}
	}
	for _, f := range homebrew {
		respell(&f.Spends)
		respellBlocks(&f.Lasting)
		f.AnyStep(func(step *Step) bool {
			if effect := step.Effect(); effect != nil {
				respellBlocks(&effect.Lasting)
			}
			return false
		})
	}
}

// references lists the other entries that a feature names.
func (f *Feature) references() (all []string) {
	for _, granted := range f.Grants {
		all = append(all, granted...)
	}
	all = append(append(all, f.Pick...), f.Spends, f.Under, f.NotUnder, f.TargetUnder)
	all = append(all, f.Clears...)
	f.AnyStep(func(s *Step) bool {
		if use, ok := s.Verb.(*UseVerb); ok {
			all = append(all, use.Use)
		}
		if regain, ok := s.Verb.(*RegainVerb); ok {
			all = append(all, regain.feature())
		}
		return false
	})
	slices.Sort(all)
	return slices.DeleteFunc(all, func(name string) bool { return name == "" })
}

// checkLoop refuses a feature whose steps come round to using it again.
func (s *Catalogue) checkLoop(f *Feature, path []string, cleared map[*Feature]bool) (err error) {
	if slices.ContainsFunc(path, func(name string) bool { return featureKey(name) == featureKey(f.Name) }) {
		return refusal.Newf("It uses itself, by way of %s, and so would loop for ever. Take out one `use`.",
			path[len(path)-1])
	}
	if cleared[f] {
		return nil
	}
	f.AnyStep(func(step *Step) bool {
		if use, ok := step.Verb.(*UseVerb); ok && s.Feature(use.Use) != nil {
			err = s.checkLoop(s.Feature(use.Use), append(path, f.Name), cleared)
		}
		return err != nil
	})
	cleared[f] = true
	return err
}

func (s *Catalogue) unknown(name string) error {
	if near := names.Suggest(name, names.Of(slices.Concat(s.spells, s.features), FeatureName), 1); len(near) > 0 {
		return refusal.Newf("It names “%s”, which is not in the book. Did you mean %s?", name, near[0])
	}
	return refusal.Newf("It names “%s”, which is not in the book. Add that too, or take the name out.", name)
}
