package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// Own returns all that the table has made its own. It is never nil, and callers must not change it.
func (r Rules) Own() *Tuning { return cmp.Or(r.Tuning, &Tuning{}) }

// Untuned returns the same ruleset and options as their texts have them.
func (r Rules) Untuned() Rules {
	r.Tuning = nil
	return r
}

// edit gives change a copy of the tuning, whose maps and lists it must replace and not write into.
func (r Rules) edit(change func(*Tuning) error) (Rules, error) {
	t := *r.Own()
	if err := change(&t); err != nil {
		return r, err
	}
	r.Tuning = &t
	entries := len(t.Figures) + len(t.Materials) + len(t.Armour) + len(t.Spells) + len(t.Features)
	if entries == 0 && t.DRIgnores == nil && t.Critical == "" && t.CriticalDR == "" &&
		t.Diagonals == "" && t.Flanking == "" {
		r.Tuning = nil
	}
	return r, nil
}

// Tune returns the rules with one tunable at a value as people type it, which may be Default.
func (r Rules) Tune(tunable *Tunable, value string) (Rules, error) {
	switch Word(value) {
	case "":
		return r, refusal.Newf("%s needs a value: %s.", tunable.Name, tunable.Range)
	case Default:
		value = ""
	}
	return r.edit(func(t *Tuning) error { return tunable.set(t, value) })
}

// WithHomebrew returns the rules with these spells and features, in place of any before. Library.Check says if they
// will do.
func (r Rules) WithHomebrew(spells, features []*Feature) Rules {
	r, _ = r.edit(func(t *Tuning) error {
		t.Spells, t.Features = spells, features
		return nil
	})
	return r
}

// WithMaterial returns the rules with a material of the table's own, or with another DR for one.
func (r Rules) WithMaterial(m Material, dr int) (Rules, error) {
	return r.edit(func(t *Tuning) error {
		t.Materials = with(t.Materials, m, dr)
		if len(t.Materials) > MaxOwnMaterials {
			return refusal.Newf("A table may have %d materials of its own. Forget one first.", MaxOwnMaterials)
		}
		return m.CheckOwn(dr)
	})
}

// ArmourCalled returns the name under which an armour is defined. "Full Plate" and "chainmail" are among the twelve.
func ArmourCalled(typed string) Armour {
	name := Word(typed)
	bare := strings.ReplaceAll(strings.TrimPrefix(strings.TrimSuffix(name, "-armour"), "full-"), "-", "")
	for _, row := range standardArmour {
		if known := strings.ReplaceAll(string(row.Armour), "-", ""); bare == known || bare == known+"mail" {
			return row.Armour
		}
	}
	return Armour(name)
}

// StandardArmours lists the twelve.
func StandardArmours() []Armour {
	all := make([]Armour, len(standardArmour))
	for i, row := range standardArmour {
		all[i] = row.Armour
	}
	return all
}

// WithArmour returns the rules with an armour defined or changed. What d leaves out stays, and its words may be in any
// spelling.
func (r Rules) WithArmour(name Armour, d ArmourDefinition) (Rules, error) {
	return r.edit(func(t *Tuning) error {
		old := t.Armour[name]
		d = ArmourDefinition{
			Like: cmp.Or(ArmourCalled(string(d.Like)), old.Like), DR: cmp.Or(d.DR, old.DR),
			Encumbrance: cmp.Or(d.Encumbrance, old.Encumbrance),
			Strength:    cmp.Or(d.Strength, old.Strength), Clunky: cmp.Or(d.Clunky, old.Clunky),
			Block:      cmp.Or(d.Block, old.Block),
			Type:       cmp.Or(Armour(Word(string(d.Type))), old.Type),
			Material:   cmp.Or(Material(Word(string(d.Material))), old.Material),
			Reinforced: cmp.Or(d.Reinforced, old.Reinforced),
		}
		t.Armour = with(t.Armour, name, d)
		if standard := rowOf(standardArmour, name); standard != nil && *standard == d.row(name) {
			delete(t.Armour, name)
		}
		if len(t.Armour) > MaxOwnArmour {
			return refusal.Newf("A table may define %d armours. Forget one first.", MaxOwnArmour)
		}
		return t.CheckArmour(name, d)
	})
}

// OwnGear lists the armours that the table has defined or changed, and then its materials.
func (r Rules) OwnGear() []string {
	t := r.Own()
	return append(names.Strings(slices.Sorted(maps.Keys(t.Armour))),
		names.Strings(slices.Sorted(maps.Keys(t.Materials)))...)
}

// Forget returns the rules without one of OwnGear. If an armour and a material share the name, the armour goes first.
func (r Rules) Forget(name string) (Rules, error) {
	return r.edit(func(t *Tuning) error {
		if _, defined := t.Armour[Armour(name)]; defined {
			t.Armour = maps.Clone(t.Armour)
			delete(t.Armour, Armour(name))
			return nil
		}
		for _, armour := range slices.Sorted(maps.Keys(t.Armour)) {
			if t.Armour[armour].Material == Material(name) {
				return refusal.MaterialInUse.Newf("The armour %s is made of %s.", string(armour), name)
			}
		}
		t.Materials = maps.Clone(t.Materials)
		delete(t.Materials, Material(name))
		return nil
	})
}

// Withdrawn names the armours, materials, spells and features that one book has and another lacks.
type Withdrawn struct {
	armours   []Armour
	materials []Material
	features  []string
}

// WithdrawnBy returns what would be gone if the next book took this one's place.
func (b *Book) WithdrawnBy(next *Book) Withdrawn {
	return Withdrawn{
		armours: slices.DeleteFunc(b.ArmourNames(),
			func(a Armour) bool { return slices.Contains(next.ArmourNames(), a) }),
		materials: slices.DeleteFunc(b.MaterialNames(false),
			func(m Material) bool { return slices.Contains(next.MaterialNames(false), m) }),
		features: slices.DeleteFunc(names.Of(b.Rules.Own().homebrew(), FeatureName),
			func(name string) bool { return next.Feature(name) != nil }),
	}
}

// Any reports whether anything is withdrawn.
func (w Withdrawn) Any() bool { return len(w.armours)+len(w.materials)+len(w.features) > 0 }

// UsedBy returns the first of them that a creature wears, knows or is under, in any of its shapes; or "".
func (w Withdrawn) UsedBy(c *Creature) string {
	used := w.onSheet(&c.Sheet)
	if c.TrueForm != nil {
		used = cmp.Or(used, w.onSheet(&c.TrueForm.Sheet))
	}
	for i := range c.Effects {
		if e := &c.Effects[i]; e.Feature && e.Own == nil && slices.Contains(w.features, e.Name) {
			used = cmp.Or(used, e.Name)
		}
	}
	return used
}

func (w Withdrawn) onSheet(s *Sheet) string {
	if slices.Contains(w.armours, s.Gear.Armour) {
		return string(s.Gear.Armour)
	}
	for _, m := range w.materials {
		if s.Gear.Material == m || s.Gear.Shield == m {
			return string(m)
		}
	}
	for _, name := range slices.Concat(s.Features, s.Spells, names.Of(s.Items, Carried.Label)) {
		if slices.ContainsFunc(w.features, func(gone string) bool { return strings.EqualFold(gone, name) }) {
			return name
		}
	}
	return ""
}
