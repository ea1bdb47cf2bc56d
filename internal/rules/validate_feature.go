package rules

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// The limits on one feature.
const (
	MaxAbout    = 3000
	maxSteps    = 100
	maxListItem = 40
)

func validateFeatures(features []*Feature) error {
	for _, f := range features {
		if f == nil {
			return refusal.Newf("A spell or feature is empty.")
		}
		if err := cmp.Or(named(f.Name), f.Validate()); err != nil {
			return refusal.Newf("%s: %s", f.Name, err)
		}
	}
	return nil
}

func distinct(features []*Feature) error {
	seen := map[string]bool{}
	for _, f := range features {
		if seen[featureKey(f.Name)] {
			return &EntryError{f.Name, refusal.Newf("Two spells or features are called %s. Rename one.", f.Name)}
		}
		seen[featureKey(f.Name)] = true
	}
	return nil
}

// EntryError is a refusal that is about one entry, so that a file's reader can give its line.
type EntryError struct {
	Name string
	Err  error
}

func (e *EntryError) Error() string { return e.Err.Error() }
func (e *EntryError) Unwrap() error { return e.Err }

func shortList(what string, list []string) error {
	err := within("number of "+what, len(list), 0, maxListItem)
	for _, item := range list {
		err = cmp.Or(err, named(item))
	}
	return err
}

// Validate refuses a feature that is malformed. Its name, and what it says of other features, are checked apart.
func (f *Feature) Validate() error {
	steps := 0
	if f.AnyStep(func(*Step) bool { steps++; return steps > maxSteps }) {
		return refusal.Newf("It has more than %d steps, which is the limit.", maxSteps)
	}
	err := cmp.Or(
		within("level", *cmp.Or(f.Level, new(0)), 0, MaxSlot),
		within("description's length", utf8.RuneCountInString(f.About), 0, MaxAbout),
		within("reminder's length", utf8.RuneCountInString(f.Reminder+f.Why+f.WithoutMap), 0, 2*MaxReminder),
		shortList("other names", f.Also), shortList("choices", f.Choices), shortList("features", f.Pick),
		shortList("classes", names.Strings(f.Class)),
		within("number of levels that grant features", len(f.Grants), 0, MaxLevel),
		within("number of weapons", len(f.Arms), 0, maxListItem),
		f.Cost.validate(), f.Test.validate(), f.Lasting.validate(), validateSteps(f.Do), f.Only.validate(),
		f.Heads.validate(),
	)
	for i := range f.Raises {
		err = cmp.Or(err, f.Raises[i].validate())
	}
	for _, granted := range f.Grants {
		err = cmp.Or(err, shortList("features", granted))
	}
	if f.Again != nil {
		err = cmp.Or(err, validateSteps(f.Again.Do), within("number of uses", f.Again.Uses, 0, maxCount),
			within("damage that it deals", f.Again.Deals, 0, maxCount))
	}
	for choice, points := range f.Costs {
		err = cmp.Or(err, spelt("choice", choice, names.Of(f.Choices, Word)), within("cost", points, 1, maxCount))
	}
	for choice := range f.Areas {
		err = cmp.Or(err, spelt("choice", choice, names.Of(f.Choices, Word)))
	}
	for slot := range f.Longer {
		err = cmp.Or(err, within("slot in longer", slot, 1, MaxSlot))
	}
	return cmp.Or(err, f.checkParts(), f.validateZone(), f.validateSpirit(), f.validateItem(), f.checkSense())
}

func (f *Feature) checkSense() error {
	var stray string
	switch {
	case f.When != 0 && f.Do == nil:
		return refusal.Newf("With `when` it needs `do`, which says what happens then.")
	case f.When == 0 && Alters(f.Do):
		return refusal.Newf("A step such as `add`, `extra` or `halve` answers a roll, so it needs `when`, like " +
			"`when: hit`.")
	case f.IsSpell() && !f.Lasting.isZero():
		return refusal.Newf("A spell's `modifiers` and `triggers` go in a step under `do`, since they begin when it " +
			"is cast.")
	case (f.Concentration || f.Again != nil || f.Lingers) && f.Lasts == 0:
		return refusal.Newf("With `concentration`, `again` or `lingers` it needs `lasts`, like `lasts: 1 minute`.")
	case f.AnyStep(func(s *Step) bool { stray = s.Choice; return stray != "" && !slices.Contains(f.Choices, stray) }):
		return refusal.Newf("A step is for the choice “%s”, which is not among its `choices`.", stray)
	}
	return checkAnswers(f.When, f.Do)
}

// checkAnswers refuses a step that would change a roll at a moment that has no such roll.
func checkAnswers(when Moments, steps []Step) (err error) {
	for i := range steps {
		if change, ok := steps[i].Verb.(*ChangeVerb); ok {
			err = cmp.Or(err, change.checkMoments(when))
		}
	}
	return err
}

func (c *Cost) validate() error {
	return cmp.Or(within("recharge", c.Recharge, 0, 6), within("points", c.Points, 0, maxCount),
		named(cmp.Or(c.Spends, "none")),
		within("slot that it stands for", c.StandsFor, 0, MaxSlot), within("lowest slot", c.SlotFrom, 0, MaxSlot))
}

func (t *Test) validate() error {
	return cmp.Or(shortList("names", t.With), shortList("names", t.Without), within("level", t.From, 0, MaxLevel),
		within("level", t.Below, 0, MaxLevel), named(cmp.Or(t.Under, "none")), named(cmp.Or(t.NotUnder, "none")),
		named(cmp.Or(t.TargetUnder, "none")))
}

func (l *Lasting) validate() error {
	err := cmp.Or(within("number of modifiers", len(l.Modifiers), 0, maxListItem),
		within("number of triggers", len(l.Triggers), 0, maxListItem))
	for i := range l.Modifiers {
		err = cmp.Or(err, l.Modifiers[i].Validate())
	}
	for i := range l.Triggers {
		err = cmp.Or(err, l.Triggers[i].Validate())
	}
	return err
}

// Validate refuses a modifier that would do nothing, or that asks of a roll what it cannot take.
func (m *Modifier) Validate() error {
	const d20s = ToAttack | ToAttacked | ToSave | ToCheck
	changes := false
	for _, op := range []struct {
		key   string
		given bool
		takes Rolls
	}{
		{"add", !m.Add.IsZero(), ^(ToWeaponDie | ToNaturalArmour | ToFly | ToWalk | ToMasteries)},
		{"least", !m.Least.IsZero(),
			ToDamage | ToSave | ToCheck | ToAC | ToNaturalArmour | ToWeaponDie | ToAttacks | ToSpeed | ToFly | ToRange |
				ToWalk | ToMasteries | ToJump},
		{"mastery", m.Mastery != "", ToAttack},
		{"percent", m.Percent != nil, ToSpeed | ToDamage | ToDamaged | ToRange | ToFall | ToJump},
		{"mode", m.Mode != "", d20s},
		{"fail", m.Fail, ToSave | ToCheck},
		{"reroll", m.Reroll != 0, ToDamage},
		{"may-deal", m.MayDeal != 0, ToDamage},
		{"turns", m.Turns != 0, ToDamage},
		{"into", m.Into != 0, ToDamage},
		{"least-face", m.LeastFace != 0, ToDamage},
		{"replaces", m.Replaces != "", ToDamage},
		{"using", m.Using != "", ToWeaponDie | ToCheck | ToJump},
		{"for-strength", m.ForStrength, ToWeaponDie},
		{"deals", m.Deals != 0, ToWeaponDie},
	} {
		if op.given && (m.To == 0 || m.To&^op.takes != 0) {
			takes := rollWords.members(uint64(op.takes & (toResponse - 1)))
			return refusal.Newf("In a modifier, %s needs `to`, with %s.", op.key, names.Or(takes))
		}
		changes = changes || op.given
	}
	switch {
	case !changes && (m.To != 0 || m.rolls() == 0):
		return refusal.Newf("That modifier changes nothing. Write one like `{to: attack, add: 1d4}` or `{resist: " +
			"fire}`.")
	case m.To&(ToAC|ToDR|ToSpeed|ToAttacks|ToCritRange|ToNaturalArmour|ToFly|ToHitPoints|ToRange|ToFall|ToDC|
		ToSlot|ToWalk|ToMasteries|ToStride|ToJump|ToFinesse) != 0 &&
		(m.Add.hasDice() || m.Least.hasDice()):
		return refusal.Newf("That number is never rolled, so it takes no dice. Give a plain number, like `add: 2`.")
	case m.Percent != nil && m.To&ToFall != 0 && *m.Percent != 0:
		return refusal.Newf("A fall's damage can only be taken away, with `percent: 0`.")
	case m.Percent != nil && m.To&(ToDamage|ToDamaged) != 0 && *m.Percent != 50:
		return refusal.Newf("Damage can only be halved, with `percent: 50`.")
	}
	return cmp.Or(
		within("percent", *cmp.Or(m.Percent, new(0)), 0, 1000), within("reroll", m.Reroll, 0, 20),
		within("level of spell", m.BlocksUpTo, 0, MaxSlot), within("least face", m.LeastFace, 0, 20),
		among("ability", m.Using, append(names.Strings(Abilities), SpellcastingAbility)), shortList("spells", m.Blocks),
		m.Test.validate(), m.validateTypes(),
	)
}

// Validate refuses a trigger that is incomplete, or that would set itself off.
func (t *Trigger) Validate() error {
	hurtsItself := func(s *Step) bool { return s.Who == OnSelf && s.DealsDamage() }
	attacks := func(s *Step) bool { return s.Blows() != nil }
	savesAgain := func(s *Step) bool { return Is[*SaveVerb](s) && s.Who != OnSource }
	switch {
	case t.When == 0 || t.Do == nil:
		return refusal.Newf("A trigger needs `when` and `do`, like `{when: turn-start, do: [{heal: 5}]}`.")
	case t.Once != "" || t.Ask:
	case t.When&Damaged != 0 && anyStep(t.Do, hurtsItself), t.When&(Attacking|Hitting) != 0 && anyStep(t.Do, attacks),
		t.When&Saving != 0 && anyStep(t.Do, savesAgain):
		return refusal.Newf("That trigger does what sets it off, and so would loop for ever. Give it `once: turn`, " +
			"or change `when`.")
	}
	return cmp.Or(t.Test.validate(), validateSteps(t.Do), checkAnswers(t.When, t.Do))
}

func validateSteps(steps []Step) error {
	err := within("number of steps", len(steps), 0, maxSteps)
	for i := range steps {
		err = cmp.Or(err, steps[i].Validate())
	}
	return err
}
