package statblock

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// Rereading is what an earlier release made of a monster's block, as far as that can be told, and what is made
// of it now. Where the monster differs from Old, it has been changed by hand.
type Rereading struct {
	Old, New rules.Sheet
	// Text is the block without its erratum. It is empty if the monster has no block.
	Text string
}

// Reread reads the block in a stored monster's Origin.Text again. Without one, it goes by the monster's figures.
func Reread(m *rules.Creature) (Rereading, error) {
	own := &rules.Creature{Name: m.EntryName(), Sheet: m.OwnSheet(), Origin: m.Origin}
	b, hasText := blockOf(own)
	if _, listed := errata[b.name]; listed && !hasText {
		b = b.withAttacksOf(own)
	}
	before, err := b.convert()
	if err != nil {
		return Rereading{}, err
	}
	after, right := before, b.corrected()
	if right != b {
		after, err = right.convert()
	}
	r := Rereading{Old: before.Sheet, New: after.Sheet}
	r.Old.Fly, r.Old.Swim, r.Old.Climb, r.Old.Burrow, r.Old.Hover = 0, 0, 0, 0, false
	r.Old.Gear.DodgeBonus, r.Old.Gear.Natural = 0, max(0, r.Old.Gear.Natural)
	// A block that was written out from JSON lost the word "hover". A flier that cannot walk or fall over does.
	if r.New.Fly > 0 && (strings.HasPrefix(b.speed, "0 ") || r.New.ConditionImmune.Has(rules.Prone)) {
		r.New.Hover = true
	}
	own.Gear.Parry = r.Old.Gear.Parry
	if own.Gear != r.Old.Gear || own.AC != r.Old.AC || own.Mod(rules.DEX) != r.Old.Mod(rules.DEX) {
		r.Old.Gear = r.New.Gear // its defence is the GM's own
	}
	if hasText {
		r.Text = right.source()
		r.Old.Attacks, r.Old.Traits = b.readEarlier(own, before.Creature)
	}
	return r, err
}

// readEarlier returns the attacks and traits that an earlier reading gave a monster.
func (b *block) readEarlier(own, today *rules.Creature) (attacks []rules.Attack, traits []*rules.Feature) {
	hasTrait := func(c *rules.Creature, name string) bool { return Monster{Creature: c}.hasTrait(name) }
	parts := names.Of(b.titled(), func(p titledFeature) string { return p.title })
	removed := func(name string) bool {
		return slices.Contains(parts, name) && own.Saved(name) == nil && !hasTrait(own, name)
	}
	for _, read := range today.Attacks {
		switch a := own.Saved(read.Name); {
		case a != nil && hasPrintedFigures(*a, read, b.part(read.Name)):
			earlier := *a
			earlier.Traits, earlier.Magic, earlier.CritRange, earlier.Ranged = read.Traits, 0, 0, read.Ranged
			attacks = append(attacks, earlier)
		case a != nil, read.Routine != nil, removed(read.Name):
			attacks = append(attacks, withoutExtent(read))
		}
	}
	for _, a := range own.Attacks {
		if today.Saved(a.Name) == nil && hasTrait(today, a.Name) {
			attacks = append(attacks, a)
		}
	}
	traits = slices.Clone(own.Traits) // no command edits one
	for _, read := range today.Traits {
		if removed(read.Name) {
			traits = append(traits, read)
		}
	}
	return attacks, traits
}

// withoutExtent takes away an attack's reach, range and shape, so that one which a GM has edited gains them too.
func withoutExtent(a rules.Attack) rules.Attack {
	a.Range = rules.Range{}
	if a.Save != nil {
		save := *a.Save
		save.Range, save.Area, save.Zone, save.Move = 0, rules.Area{}, nil, 0
		a.Save = &save
	}
	a.Variants = slices.Clone(a.Variants)
	for i := range a.Variants {
		a.Variants[i].Run = 0
	}
	return a
}

// hasPrintedFigures reports whether an attack's roll is the one that is read, and all of its damage is in its
// paragraph, which may be nil. One that a GM has edited has other figures.
func hasPrintedFigures(a, read rules.Attack, f *feature) bool {
	dcOf := func(a rules.Attack) int {
		if a.Save == nil {
			return 0
		}
		return a.Save.DC
	}
	words := strings.ToLower(cmp.Or(f, &feature{}).text + read.Damage.String())
	words = strings.NewReplacer(" ", "", ")", "").Replace(words)
	isOwn := func(part dice.Part) bool {
		return !strings.Contains(words, part.Dice.String()+string(part.Type))
	}
	return a.Routine == nil && a.Weapon == "" && a.ToHit.Equal(read.ToHit) && dcOf(a) == dcOf(read) &&
		!slices.ContainsFunc(a.Damage, isOwn)
}
