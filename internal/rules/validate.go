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
	MaxConditions = 20
	MaxRounds     = 14_400 // a day
	MaxSwings     = 20
	MaxReminder   = 400
	MaxDC         = 50
	maxCR         = 30
	maxVariants   = 8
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
func (c *Creature) Validate() error {
	err := cmp.Or(
		named(c.Name), named(cmp.Or(string(c.Owner), "nobody")),
		within("hit point maximum", c.MaxHP, 1, MaxHP), within("hit point total", c.HP, 0, c.MaxHP),
		within("temporary hit point total", c.TempHP, 0, MaxHP),
		within("level", c.Level, 0, MaxLevel), within("challenge rating", int(c.CR), 0, maxCR),
		within("armour class", c.AC, 0, MaxAC), within("speed", c.Speed, 0, MaxSpeed),
		within("stagger damage", c.StaggerDamage, 0, 100), within("momentum", c.Momentum, 0, MaxSpeed),
		within("number of attacks", len(c.Attacks), 0, MaxAttacks),
		within("number of conditions", len(c.Conditions), 0, MaxConditions),
		among("size", cmp.Or(c.Size, "no size"), Sizes),
		c.Athletics.validate(), c.Acrobatics.validate(), c.Gear.Validate(),
	)
	for i, score := range c.Scores {
		err = cmp.Or(err, within(abilityNames[i], score, 1, MaxScore))
	}
	for ability, save := range c.Saves {
		err = cmp.Or(err, among("ability", ability, Abilities), save.validate())
	}
	for _, s := range slices.Concat(c.Resist, c.Immune, c.Vulnerable) {
		err = cmp.Or(err, among("damage type", s.Type, dice.Types))
	}
	for _, condition := range c.Conditions {
		err = cmp.Or(err, named(string(condition.Name)), within("condition's rounds", condition.Rounds, 0, MaxRounds))
	}
	for _, attack := range c.Attacks {
		err = cmp.Or(err, attack.validate())
	}
	return err
}

func (s Skill) validate() error {
	if s.Printed != nil {
		return within("skill or save", *s.Printed, -MaxBonus, MaxBonus)
	}
	return among("training", s.Training, Trainings)
}

func (a Attack) validate() error {
	err := cmp.Or(
		named(a.Name), among("weapon", a.Weapon, WeaponNames()), among("ability", a.Ability, Abilities),
		within("weapon's magic", a.Magic, 0, MaxBonus), within("critical range", a.CritRange, 0, 20),
		within("reminder's length", utf8.RuneCountInString(a.Reminder), 0, MaxReminder),
		within("number of attacks in a Multiattack", len(a.Routine), 0, MaxSwings),
		within("number of ways to use an attack", len(a.Variants), 0, maxVariants),
	)
	for _, use := range a.Uses() {
		err = cmp.Or(err, within("attack's name's length", utf8.RuneCountInString(use.Name), 1, 100))
	}
	if a.Save != nil {
		err = cmp.Or(err, among("ability", cmp.Or(a.Save.Ability, "none"), Abilities), within("save DC", a.Save.DC, 0, MaxDC))
	}
	return err
}

// Validate refuses unknown rule options.
func (r Rules) Validate() error {
	return cmp.Or(
		among("ruleset", r.Ruleset, Rulesets), among("size rule", r.Size, SizeRules),
		among("unarmoured rule", r.Unarmoured, UnarmouredRules), among("sneak rule", r.Sneak, SneakRules),
	)
}
