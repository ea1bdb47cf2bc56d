package rules

import "slices"

// InEachArmour returns gear with no armour, and then with each armour of this ruleset in turn, a table's own among
// them.
func (b *Book) InEachArmour(g Gear) []Gear {
	g.Wear(NoArmour)
	all := []Gear{g}
	for _, row := range b.armours {
		if !b.Uses(Construction) || !row.Armour.IsStandard() { // there the twelve are among the builds
			g.Wear(row.Armour)
			all = append(all, g)
		}
	}
	if !b.Uses(Construction) {
		return all
	}
	for _, coverage := range Coverages {
		for _, material := range b.MaterialNames(false) {
			for _, reinforced := range []bool{false, true} {
				g.Armour, g.Material, g.Reinforced = coverage, material, &reinforced
				all = append(all, g)
			}
		}
	}
	return all
}

// IsOwn reports whether the armour is one that a table has added.
func (a Armour) IsOwn() bool {
	return Gear{Armour: a}.Worn() && !a.IsStandard() && !slices.Contains(Coverages, a)
}

// ArmourTraining is the heaviest armour that a class is proficient with.
type ArmourTraining string

// armourTrainings lists them: none, and then each Weight.
var armourTrainings = []ArmourTraining{"none", "light", "medium", "heavy"}

// UnmarshalText refuses an unknown word.
func (t *ArmourTraining) UnmarshalText(text []byte) error {
	return readWord("weight of armour", armourTrainings, text, t)
}

func (w Weight) String() string { return string(armourTrainings[w+1]) }

// ArmourPenalties is what some armour would cost a creature, besides the damage that it lets through.
type ArmourPenalties struct {
	Drawbacks
	// Heavier is set if it is heavier than both what the creature wears and what its classes teach. For one
	// with no class, light armour is taken for granted. Untrained is the same, but only if its classes are known.
	Heavier, Untrained bool
	Weight             Weight
	// Loses names the features that work in its present armour, and would not in this.
	Loses []string
}

// Suits reports whether the creature has the Strength and the training for the armour, and keeps its features.
func (p ArmourPenalties) Suits() bool { return p.NeedsStrength == 0 && !p.Untrained && p.Loses == nil }

// PenaltiesOf returns what it would cost a creature to change into other gear.
func (b *Book) PenaltiesOf(c *Creature, g Gear) ArmourPenalties {
	changed := c.Clone()
	changed.Gear = g
	was, now := b.Kit(c), b.Kit(changed)
	p := ArmourPenalties{Drawbacks: b.Drawbacks(changed), Weight: now.armour.row.Weight}

	heaviest, known := b.training(c)
	if was.armour.on {
		heaviest = max(heaviest, was.armour.row.Weight)
	}
	p.Heavier = now.armour.on && p.Weight > heaviest
	p.Untrained = p.Heavier && known

	gained := now.gearTags.Without(was.gearTags)
	for _, f := range was.Features {
		stopsModifier := slices.ContainsFunc(f.Modifiers, func(m Modifier) bool { return m.Unless.Tags.Meets(gained) })
		if stopsModifier || f.AnyStep(func(s *Step) bool { return s.Unless.Tags.Meets(gained) }) {
			p.Loses = append(p.Loses, f.Name)
		}
	}
	return p
}

// training returns the heaviest armour that a creature's classes teach, which is below Light if they teach none.
// Only a first class teaches heavy armour.
func (b *Book) training(c *Creature) (heaviest Weight, known bool) {
	heaviest = Light - 1
	for i, cl := range c.Classes {
		if class := b.Of(c).Class(cl.Class); class != nil && class.Armour != "" {
			taught := Weight(slices.Index(armourTrainings, class.Armour) - 1)
			if i > 0 {
				taught = min(taught, MediumWeight)
			}
			heaviest, known = max(heaviest, taught), true
		}
	}
	if !known {
		return Light, false
	}
	switch has := b.Kit(c).scope.has; {
	case has.Has(HeavyTraining):
		return Heavy, true
	case has.Has(MediumTraining):
		return max(heaviest, MediumWeight), true
	}
	return heaviest, true
}
