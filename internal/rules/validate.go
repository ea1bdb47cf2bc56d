package rules

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// The limits on a creature, set well above real play.
const (
	MaxHP         = 1_000_000
	MaxScore      = 30
	MaxLevel      = 30
	MaxAC         = 50
	MaxSpeed      = 1000
	MaxBonus      = 50 // for any gear bonus or printed skill, up or down
	MaxAttacks    = 50
	MaxEffects    = 40
	MaxListed     = 400 // features, and spells, named on one sheet
	MaxTraits     = 60
	MaxSlot       = 9
	MaxTargets    = 100
	MaxDR         = 50
	MaxDiceAtRest = 50
	MaxRounds     = 14_400 // a day
	MaxSwings     = 20
	MaxReminder   = 400
	MaxDC         = 50
	maxCR         = 30
	maxVariants   = 8
	maxKnown      = 1000
)

func within(what string, value, least, most int) error {
	if value < least || value > most {
		return refusal.Newf("Its %s is %d, and must be from %d to %d.", what, value, least, most)
	}
	return nil
}

// among accepts the zero value too.
func among[T ~string](what string, value T, allowed []T) error {
	if value != "" && !slices.Contains(allowed, value) {
		return refusal.Newf("“%s” is not a known %s.", string(value), what)
	}
	return nil
}

func named(name string) error {
	const groupNumber = len(" 65535")
	if name != names.Tidy(name) {
		return refusal.Newf("The name “%s” has a line break, an invisible character or stray spaces in it.", name)
	}
	return within("name's length", utf8.RuneCountInString(name), 1, names.MaxLength+groupNumber)
}

// Validate refuses a creature that no command could have made. It guards whatever comes from a file.
// Whether the book has its armour is for Book.CheckGear to say.
func (c *Creature) Validate() error {
	return cmp.Or(
		named(c.Name), named(cmp.Or(string(c.Owner), "nobody")), c.Sheet.validate(), c.State.Validate(),
		within("hit point total", c.HP, 0, c.restedMaximum()),
		c.Origin.validate(), named(cmp.Or(string(c.Summoned.Player), "nobody")),
		within("momentum owed", c.Seat.Owed, 0, MaxSpeed),
		within("number of forfeits", len(c.Seat.Forfeited), 0, len(Forfeits)),
		c.Seat.Footing.validate(),
	)
}

func (s *Sheet) validate() error {
	err := cmp.Or(
		within("hit point maximum", s.MaxHP, 1, MaxHP),
		within("level", s.Level, 0, MaxLevel), within("challenge rating", int(s.CR), 0, maxCR),
		within("armour class", s.AC, 0, MaxAC), within("speed", s.Speed, 0, MaxSpeed),
		within("flying speed", s.Fly, 0, MaxSpeed), within("swimming speed", s.Swim, 0, MaxSpeed),
		within("climbing speed", s.Climb, 0, MaxSpeed), within("burrowing speed", s.Burrow, 0, MaxSpeed),
		within("bonus to saves", s.SaveBonus, -MaxBonus, MaxBonus),
		within("number of attacks", len(s.Attacks), 0, MaxAttacks),
		within("number of traits", len(s.Traits), 0, MaxTraits),
		within("number of masteries", len(s.Masteries), 0, MaxListed),
		within("number of features", len(s.Features), 0, MaxListed),
		within("number of spells", max(len(s.Spells), len(s.SpellEditions)), 0, MaxListed),
		among("size", cmp.Or(s.Size, "no size"), Sizes),
		s.Athletics.validate(), s.Acrobatics.validate(), s.Gear.Validate(), validateClasses(s.Classes),
		s.Casting.validate(), validateItems(s.Items),
	)
	for i, score := range s.Scores {
		err = cmp.Or(err, within(abilityNames[i], score, 1, MaxScore))
	}
	for ability, save := range s.Saves {
		err = cmp.Or(err, among("ability", ability, Abilities), save.validate())
	}
	err = cmp.Or(err, s.Initiative.validate())
	for _, bonus := range s.CheckBonus {
		err = cmp.Or(err, within("bonus to checks", bonus, -MaxBonus, MaxBonus))
	}
	for _, skill := range s.Skills {
		err = cmp.Or(err, skill.validate())
	}
	for _, s := range slices.Concat(s.Resist, s.Immune, s.Vulnerable) {
		err = cmp.Or(err, among("damage type", s.Type, dice.Types))
	}
	for _, name := range slices.Concat(s.Features, s.Spells) {
		err = cmp.Or(err, named(name))
	}
	for _, attack := range s.Attacks {
		err = cmp.Or(err, attack.validate())
	}
	return cmp.Or(err, validateFeatures(s.Traits))
}

func validateClasses(classes []ClassLevel) error {
	for i, cl := range classes {
		if slices.ContainsFunc(classes[:i], func(earlier ClassLevel) bool { return earlier.Class == cl.Class }) {
			return refusal.Newf("The class %s is there twice. Give it once, with all its levels.", string(cl.Class))
		}
		if err := cmp.Or(named(string(cl.Class)), within("level in a class", cl.Level, 1, MaxLevel)); err != nil {
			return err
		}
	}
	return within("level", totalLevel(classes), 0, MaxLevel)
}

const maxCount = 1000

func (s Slots) validate() (err error) {
	for _, count := range s {
		err = cmp.Or(err, within("number of slots", count, 0, maxCount))
	}
	return err
}

func (s *Spellcasting) validate() error {
	if s == nil {
		return nil
	}
	err := cmp.Or(
		within("spell save DC", s.DC, 0, MaxDC),
		within("spell attack bonus", *cmp.Or(s.ToHit, new(0)), -MaxBonus, MaxBonus),
		within("bonus to spell attacks", s.HitBonus, -MaxBonus, MaxBonus),
		within("bonus to spell save DC", s.DCBonus, -MaxBonus, MaxBonus),
		within("caster level", s.Level, 0, MaxLevel), within("number of innate spells", len(s.Innate), 0, MaxListed),
		s.Slots.validate(),
	)
	for _, innate := range s.Innate {
		err = cmp.Or(err, named(innate.Spell), within("uses a day", innate.PerDay, 0, maxCount),
			within("spell level", innate.Level, 0, MaxSlot))
	}
	return err
}

// Validate refuses a state that play could not have reached, whatever the sheet.
func (s *State) Validate() error {
	const mostStagger = 200
	err := cmp.Or(
		within("hit point total", s.HP, 0, MaxHP), within("temporary hit point total", s.TempHP, 0, MaxHP),
		within("stagger damage", s.StaggerDamage, 0, mostStagger), within("momentum", s.Momentum, 0, MaxSpeed),
		within("number of conditions", len(s.Effects), 0, MaxEffects),
		within("number of things used", len(s.Used), 0, maxKnown),
		within("successful death saves", s.Death.Successes, 0, DeathSavesNeeded),
		within("failed death saves", s.Death.Failures, 0, DeathSavesNeeded),
		within("pact slots used", s.PactUsed, 0, maxCount), within("hit dice used", s.HitDiceUsed, 0, maxCount),
		s.SlotsUsed.validate(),
		s.SlotsMade.validate(), s.Necks.validate(),
	)
	for i := range s.Effects {
		err = cmp.Or(err, s.Effects[i].validate())
	}
	for _, used := range s.Used {
		err = cmp.Or(err, named(used.Name), within("number of uses", used.Count, 0, MaxHP))
	}
	if form := s.TrueForm; form != nil {
		err = cmp.Or(err, named(form.As), form.Sheet.validate(), within("true form's hit points", form.HP, 0, MaxHP))
	}
	return err
}

func (e *Effect) validate() error {
	err := cmp.Or(
		named(e.Name), named(cmp.Or(e.Spell, "none")), named(cmp.Or(e.Choice, "none")),
		within("condition's rounds", e.Rounds, 0, int(Year)), within("effect's level", e.Level, 0, MaxLevel),
		within("effect's slot", e.Above, 0, MaxSlot), within("effect's DC", e.DC, -MaxHP, MaxHP),
		within("escape DC", e.Escape, -MaxHP, MaxHP),
		within("effect's modifier", e.Mod, -MaxBonus, MaxBonus),
		within("effect's attack bonus", e.ToHit, -MaxBonus, MaxBonus),
		within("change to the hit point maximum", e.MaxHP, -MaxHP, MaxHP),
		within("number of targets", len(e.On), 0, maxCount),
		within("change of size", e.Grown, -len(Sizes), len(Sizes)),
		within("number of ways to escape", len(e.EscapeWith), 0, maxCount),
		within("loss to a score", e.Drained, 0, MaxScore), e.Zone.validate(), e.Raise.validate(),
	)
	if e.Own != nil {
		err = cmp.Or(err, e.Own.validate())
	}
	return err
}

func (s Skill) validate() error {
	if s.Printed != nil {
		return within("skill or save", *s.Printed, -MaxBonus, MaxBonus)
	}
	return cmp.Or(among("training", s.Training, Trainings), within("bonus to a roll", s.Bonus, -MaxBonus, MaxBonus))
}

func (a Attack) validate() error {
	err := cmp.Or(
		named(a.Name), among("ability", a.Ability, Abilities),
		within("weapon's magic", a.Magic, 0, MaxBonus), within("critical range", a.CritRange, 0, 20),
		within("reminder's length", utf8.RuneCountInString(a.Reminder), 0, MaxReminder),
		within("number of attacks in a Multiattack", len(a.Routine), 0, MaxSwings),
		within("number of ways to use an attack", len(a.Variants), 0, maxVariants),
		within("number of actions in a Multiattack", len(a.Opens), 0, MaxSwings), a.Cost.validate(),
		within("description's length", utf8.RuneCountInString(a.About), 0, MaxAbout), validateSteps(a.Passed),
		a.Only.validate(),
	)
	for _, use := range a.Ways() {
		err = cmp.Or(err, use.Range.validate())
		err = cmp.Or(err, within("attack's name's length", utf8.RuneCountInString(use.Name), 1, 100),
			validateSteps(use.Riders))
	}
	if a.Save != nil {
		err = cmp.Or(err, among("ability", cmp.Or(a.Save.Ability, "none"), Abilities),
			within("save DC", a.Save.DC, 0, MaxDC))
		err = cmp.Or(err, a.Save.validateExtent())
	}
	return err
}
