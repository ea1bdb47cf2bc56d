package rules

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"unicode/utf8"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// The limits on what a table makes its own.
const (
	MaxOwnArmour    = 100
	MaxOwnMaterials = 20
	MaxHomebrew     = 1000 // spells and features together
	maxGearName     = 32
)

// Validate refuses unknown rule options, and a tuning that is out of range or contradicts itself.
// Whether its homebrew agrees with the built-in book is for Library.Check to say.
func (r Rules) Validate() error {
	err := cmp.Or(
		spelt("ruleset", r.Ruleset, Rulesets()), spelt("size rule", r.Size, SizeRules),
		spelt("unarmoured rule", r.Unarmoured, UnarmouredRules), spelt("sneak rule", r.Sneak, SneakRules),
	)
	if err != nil || r.Tuning == nil {
		return err
	}
	t := r.Tuning
	homebrew := t.homebrew()
	err = cmp.Or(
		within("number of armours", len(t.Armour), 0, MaxOwnArmour),
		within("number of materials", len(t.Materials), 0, MaxOwnMaterials),
		within("number of spells and features", len(homebrew), 0, MaxHomebrew), validateFeatures(homebrew),
	)
	for _, figure := range slices.Sorted(maps.Keys(t.Figures)) {
		err = cmp.Or(err, figure.Check(t.Figures[figure]))
	}
	for _, m := range slices.Sorted(maps.Keys(t.Materials)) {
		err = cmp.Or(err, m.CheckOwn(t.Materials[m]))
	}
	for _, name := range slices.Sorted(maps.Keys(t.Armour)) {
		err = cmp.Or(err, t.CheckArmour(name, t.Armour[name]))
	}
	if err != nil {
		return err
	}
	return distinct(homebrew)
}

// Check refuses a value outside the figure's range.
func (f Figure) Check(value int) error {
	if row := f.Row(); value < row.Least || value > row.Most {
		return refusal.Newf("%s must be from %d to %d, not %d.", row.Name, row.Least, row.Most, value)
	}
	return nil
}

func gearName(name string) error {
	if name != Word(name) || !gearNames.MatchString(name) || utf8.RuneCountInString(name) > maxGearName {
		return refusal.Newf("“%s” will not do as a name here. Begin with a letter, and use at most %d letters, "+
			"digits and hyphens.",
			name, maxGearName)
	}
	return nil
}

// gearNames hold no markup, so they are shown as they are.
var gearNames = regexp.MustCompile(`^\pL[\pL\pM\d'-]*$`)

// spelt is among with the nearest right word in its refusal.
func spelt[T ~string](what string, value T, allowed []T) error {
	if err := among(what, value, allowed); err != nil {
		_, nearest := vocabulary{what, names.Strings(allowed)}.index(string(value))
		return cmp.Or(nearest, err)
	}
	return nil
}

// CheckOwn refuses a table's own material that has a built-in one's name, or a DR out of range.
func (m Material) CheckOwn(dr int) error {
	if i := slices.Index(builtInMaterials, m); i >= 0 {
		return refusal.Newf("%s is built in. To change its DR, tune `%s`.", string(m), SteelDR+Figure(i))
	}
	if m == Material(NoArmour) {
		return refusal.Newf("“none” has a meaning of its own, and cannot be a material. Choose another name.")
	}
	return cmp.Or(gearName(string(m)), within("DR", dr, 0, MaxDR))
}

// CheckArmour refuses a table's own armour that has a reserved name, a figure out of range or an unknown material.
// A fault in one key is an EntryError that names it.
func (t *Tuning) CheckArmour(name Armour, d ArmourDefinition) error {
	if name == NoArmour || slices.Contains(Coverages, name) || slices.Contains(unworn, name) {
		return refusal.Newf("“%s” has a meaning of its own, and cannot be defined. Choose another name.", string(name))
	}
	if err := gearName(string(name)); err != nil {
		return err
	}
	row, materials := d.row(name), slices.Concat(builtInMaterials, slices.Sorted(maps.Keys(t.Materials)))
	for _, key := range []EntryError{
		{"like", spelt("armour of the twelve", d.Like, StandardArmours())},
		{"type", spelt("type of armour", d.Type, Coverages)},
		{"material", spelt("material", d.Material, materials)}, {"dr", within("DR", row.DR, 0, MaxDR)},
		{"encumbrance", within("encumbrance", row.Encumbrance, 0, MaxBonus)},
		{"strength", within("Strength", row.Strength, 0, MaxScore)},
		{"block", within("Block", row.Block, 0, MaxDR)},
	} {
		if key.Err != nil {
			return &key
		}
	}
	return nil
}
