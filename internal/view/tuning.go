package view

import (
	"fmt"
	"math"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/odds"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// RulesChange is the rules before and after a change, and what that does.
type RulesChange struct {
	Before, After *rules.Book
	SampleRound   SampleRound
}

// SampleRound is one monster's round against each character, before and after. Others counts the characters not tried.
type SampleRound struct {
	Foe    *rules.Creature
	Rows   []odds.Change
	Others int
}

// MaxTried is the most characters in a SampleRound.
const MaxTried = 12

func arrow(before, after string) string {
	if before == after {
		return before
	}
	return before + " → " + bold(after)
}

func tenths(x float64) string { return fmt.Sprintf("%.1f", x) }

// moved reports whether the change makes any difference in the trial.
func (t SampleRound) moved() bool {
	return slices.ContainsFunc(t.Rows, func(r odds.Change) bool {
		return math.Abs(r.Before.HP-r.After.HP)+math.Abs(r.Before.Stagger-r.After.Stagger) > 1e-9
	})
}

func (t SampleRound) show(card *card) {
	if len(t.Rows) == 0 {
		return
	}
	lines := names.Of(t.Rows, func(r odds.Change) string {
		line := esc(r.Name) + ": " + tenths(r.Before.HP) + " → " + bold(tenths(r.After.HP))
		if was, now := tenths(r.Before.Stagger), tenths(r.After.Stagger); was != now {
			line += " · stagger " + arrow(was, now)
		}
		return line
	})
	if t.Others > 0 {
		lines = append(lines, "…and "+number(t.Others)+" more.")
	}
	foe, _ := names.Group(t.Foe.Name)
	card.section("Mean damage from one round of "+esc(foe), lines...)
}

// IsNow stands between a tunable's name and its value in a suggestion.
const IsNow = " = "

// TunableChoice labels a tunable with its present value.
func (v View) TunableChoice(t *rules.Tunable) string {
	return names.Clip(t.Name+IsNow+t.In(v.book)+" · "+t.About, MaxChoice)
}

func (v View) defaultOf(t *rules.Tunable) string { return t.In(v.book.With(v.book.Rules.Untuned())) }

// DefaultChoice labels the value that restores a tunable.
func (v View) DefaultChoice(t *rules.Tunable) string {
	return rules.Default + " (" + v.defaultOf(t) + ") · it takes " + t.Range
}

// idle says that something is saved, but counts only under other rulesets.
func (v View) idle(what string, needs rules.Mechanic) string {
	if needs == 0 || v.book.Uses(needs) {
		return ""
	}
	return fmt.Sprintf("ℹ️ The %s rules take no notice of %s; it counts under %s.",
		v.book.Ruleset(), what, and(names.Strings(needs.Users())))
}

// changed logs a change of rules, unless they are as they were.
func (v View) changed(card *card, change RulesChange, summary string) Reply {
	card.colour, card.footer = green, []string{v.rulesFooter()}
	if change.Before.Compare(change.After).Count() == 0 {
		card.colour, card.tail = grey, append(card.tail, "It was so already, and nothing has changed.")
		return v.Private().reply(card)
	}
	return v.change(card, summary)
}

// Tuned shows what the change of a tunable does.
func (v View) Tuned(t *rules.Tunable, change RulesChange) Reply {
	was, now := t.In(change.Before), t.In(change.After)
	card := &card{title: t.Name + ": " + now}
	if was != now {
		card.title = t.Name + ": " + was + " → " + now
	}
	usual := "That is the default."
	if t.Own(v.book.Rules) != "" {
		usual = "The default is " + v.defaultOf(t) + "."
	}
	card.add(t.About+". "+usual, v.idle("this", t.Needs))
	change.SampleRound.show(card)
	return v.changed(card, change, "Tuned "+t.Name+" from "+was+" to "+now)
}

func buildColumns(b *rules.Book, build rules.Build) string {
	return fmt.Sprintf("%s: armour AC %d, DR %d", build, b.BuildAC(build), b.MaterialDR(build.Material))
}

// ArmourDefined shows a table's armour under every ruleset. given is what was typed.
func (v View) ArmourDefined(name rules.Armour, given rules.ArmourDefinition, change RulesChange) Reply {
	isNew := !slices.Contains(change.Before.ArmourNames(), name)
	card, verb := v.armourCard(name, change, isNew), "Changed"
	if isNew {
		verb = "Defined"
		card.title += " is a new armour"
		card.paragraph("To wear it: `/armour set armour:" + string(name) + "`")
	}
	forDodge := given.DR != nil || given.Encumbrance != nil || given.Strength != nil || given.Clunky != nil
	forLayers := given.Type != "" || given.Material != "" || given.Reinforced != nil
	switch {
	case v.book.Uses(rules.Construction) && given.DR != nil && given.Material == "":
		card.note("ℹ️ `dr` is for the dodge rules. " +
			"Here DR comes from the `material`, and `/armour material` makes a new one.")
	case forLayers && !forDodge && given.Block == nil:
		card.tail = []string{v.idle("how armour is built", rules.Construction)}
	}
	return v.changed(card, change, verb+" the armour "+name.Label())
}

func (v View) armourCard(name rules.Armour, change RulesChange, isNew bool) *card {
	gear := rules.Gear{Armour: name}
	before := change.Before
	if isNew {
		before = change.After
	}
	was, now := before.ArmourRow(gear), change.After.ArmourRow(gear)
	card := &card{title: capital(name.Label())}
	card.add(
		"House and layered: "+arrow(buildColumns(before, was.Build), buildColumns(change.After, now.Build)),
		"Dodge: "+arrow(dodgeColumns(was), dodgeColumns(now)),
		"Evasion: "+arrow("Block "+number(was.Block), "Block "+number(now.Block)),
		"Plain: "+arrow(plainColumns(was), plainColumns(now)),
	)
	if change.SampleRound.moved() {
		change.SampleRound.show(card)
	}
	return card
}

// MaterialDefined confirms a table's own material.
func (v View) MaterialDefined(m rules.Material, change RulesChange) Reply {
	was, now := change.Before.MaterialDR(m), change.After.MaterialDR(m)
	isNew := !slices.Contains(change.Before.MaterialNames(false), m)
	dr := number(now)
	if !isNew && was != now {
		dr = number(was) + " → " + dr
	}
	card := &card{title: capital(m) + ": DR " + dr}
	card.addf("`/armour set` takes it as `material:%s` or `shield:%[1]s`.", m)
	if !v.book.Uses(rules.Construction) {
		card.addf("ℹ️ Under the %s rules it counts as steel.", v.book.Ruleset())
	}
	if change.SampleRound.moved() {
		change.SampleRound.show(card)
	}
	return v.changed(card, change, fmt.Sprintf("Gave the material %s DR %d", m, now))
}

// GearForgotten confirms that an armour or a material is gone, or that one of the twelve is restored.
func (v View) GearForgotten(name string, change RulesChange) Reply {
	armour := rules.Armour(name)
	if !armour.IsStandard() {
		return v.changed(&card{title: capital(armour.Label()) + " is forgotten"}, change, "Forgot "+armour.Label())
	}
	card := v.armourCard(armour, change, false)
	card.title += " is as the rules have it again"
	return v.changed(card, change, "Restored the armour "+armour.Label())
}

// User is a creature or, if Filed, a bestiary entry.
type User struct {
	Name  string
	Filed bool
}

// InUse refuses to take away something that these have.
func InUse(what string, users []User) error {
	who := names.Of(users, func(u User) string {
		if u.Filed {
			return u.Name + " in the bestiary"
		}
		return u.Name
	})
	return refusal.Newf("That would take away %s, which is in use by %s. Nothing was changed. Keep it, or first "+
		"take it off them with `/armour set`, `/feature remove`, `/condition remove` or `/monster forget`.",
		what, few(who, 6))
}
