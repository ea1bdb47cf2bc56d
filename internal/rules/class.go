package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
)

// ClassName names a class, in lower case.
type ClassName string

// UnmarshalText takes any case.
func (name *ClassName) UnmarshalText(text []byte) error {
	*name = ClassName(names.Fold(string(text)))
	return nil
}

// ClassLevel is a character's levels in one class.
type ClassLevel struct {
	Class ClassName `json:"class"`
	Level int       `json:"level"`
}

// Class is what the levels of a class bring.
type Class struct {
	Name   ClassName `json:"name,omitzero"`
	HitDie int       `json:"hit-die"`
	Saves  []Ability `json:"saves"`
	// Armour is the heaviest that it is proficient with.
	Armour ArmourTraining `json:"armour,omitzero"`
	// Shield is for one that is trained with shields, though not with medium armour.
	Shield bool `json:"shield,omitzero"`
	// Casts is its spellcasting ability, and Slots how its slots grow. Both are zero for a class without spells.
	Casts Ability     `json:"casts,omitzero"`
	Slots Progression `json:"slots,omitzero"`
	// Features lists what each level adds.
	Features map[int][]string `json:"features"`
}

func (c *Class) trains(a Ability) bool { return slices.Contains(c.Saves, a) }

// Progression is how fast a class gains spell slots.
type Progression string

// The progressions.
const (
	FullCaster Progression = "full"
	HalfCaster Progression = "half"
	// HalfCasterUp has slots from its first level, and rounds up beside other classes too.
	HalfCasterUp Progression = "half-up"
	PactMagic    Progression = "pact"
)

// UnmarshalText refuses an unknown word.
func (p *Progression) UnmarshalText(text []byte) error {
	return readWord("kind of slots", []Progression{FullCaster, HalfCaster, HalfCasterUp, PactMagic}, text, p)
}

// Spellcasting is a stat block's Spellcasting and Innate Spellcasting, or what a character has besides its classes'.
// Its spells are in the sheet's Spells. It is immutable.
type Spellcasting struct {
	Ability Ability `json:"ability,omitzero"`
	// DC and ToHit are as printed. Where one is not, it is worked out.
	DC    int   `json:"dc,omitzero"`
	ToHit *int  `json:"to_hit,omitzero"`
	Level int   `json:"level,omitzero"` // as a caster
	Slots Slots `json:"slots,omitzero"`
	// HitBonus and DCBonus are what a character's items add to those that are worked out.
	HitBonus int `json:"hit_bonus,omitzero"`
	DCBonus  int `json:"dc_bonus,omitzero"`
	// Innate lists the spells that take no slot.
	Innate []Innate `json:"innate,omitempty"`
}

// Innate is a spell that is cast without a slot.
type Innate struct {
	Spell string `json:"spell"`
	// PerDay is 0 for one cast at will.
	PerDay int `json:"per_day,omitzero"`
	// Level is the level that it is cast at, if above its own.
	Level int `json:"level,omitzero"`
	// Time is what it takes, if not its own, and Spends the trait whose uses it takes, if any.
	Time   Time   `json:"time,omitzero"`
	Spends string `json:"spends,omitzero"`
	// Through names the action that casts it, where that has no uses to spend.
	Through string `json:"through,omitzero"`
	// Lasts takes the place of its own duration. Self keeps it to its caster.
	Lasts Duration `json:"lasts,omitzero"`
	Self  bool     `json:"self,omitzero"`
	// Other keeps it from its caster, and Sole has each casting end the last.
	Other bool `json:"other,omitzero"`
	Sole  bool `json:"sole,omitzero"`
	// Reminder is what else the block says of it, for the table to judge.
	Reminder string `json:"reminder,omitzero"`
	// Bare has it need no concentration, and give no temporary hit points.
	Bare bool `json:"bare,omitzero"`
	// Only is the one creature that it summons, and Becomes the only types that it turns its caster into.
	Only    string `json:"only,omitzero"`
	Becomes Facts  `json:"becomes,omitzero"`
	// Despite names the caster's action whose damage does not end it.
	Despite string `json:"despite,omitzero"`
}

// recast returns a spell as the stat block has it cast.
func (i Innate) recast(spell *Feature) *Feature {
	usual := Innate{Spell: i.Spell, PerDay: i.PerDay, Level: i.Level, Time: i.Time, Despite: i.Despite,
		Through: i.Through}
	if i == usual && (i.Time == "" || i.Time == cmp.Or(spell.Time, Action)) {
		return spell
	}
	own := *spell
	own.Time, own.Spends = cmp.Or(i.Time, own.Time), i.Spends
	if i.Lasts != 0 {
		own.Lasts, own.Longer = i.Lasts, nil
	}
	if i.Self && len(own.Choices) > 1 && HarmsWith(own.Do, own.Choices[1]) != HarmsWith(own.Do, own.Choices[0]) {
		own.Choices = slices.DeleteFunc(slices.Clone(own.Choices), func(c string) bool { return HarmsWith(own.Do, c) })
		own.Do = slices.DeleteFunc(slices.Clone(own.Do), func(s Step) bool { return s.harms() })
	}
	if i.Self && !own.Harmful() {
		own.Targets = Targets{Self: true}
	}
	own.Targets.Other, own.Reminder = own.Targets.Other || i.Other, cmp.Or(i.Reminder, own.Reminder)
	if i.Sole {
		kept := spell.Name + " (kept up)"
		own.Do = slices.Concat([]Step{{Verb: &EndVerb{End: []string{kept}}, Who: OnSelf}}, own.Do,
			[]Step{{Verb: &EffectVerb{Mark: true, As: kept, Tie: true}, Who: OnSelf}})
	}
	if i.Only != "" && own.Summons() {
		own.Choices, own.Do = []string{i.Only}, slices.Clone(own.Do)
		for j := range own.Do {
			if v, summons := own.Do[j].Verb.(*SummonVerb); summons {
				named := *v
				named.Types, own.Do[j].Verb = nil, &named
			}
		}
	}
	if i.Becomes != (Facts{}) && own.Form != nil {
		form := *own.Form
		form.Any, own.Form = i.Becomes, &form
	}
	if i.Bare {
		own.Concentration, own.About = false, "It changes shape, with no concentration and no temporary hit points."
		own.Do = slices.DeleteFunc(slices.Clone(own.Do), func(s Step) bool { return Is[*TempHPVerb](&s) })
	}
	return &own
}

// Outlasts reports whether an innate spell goes on through the damage of an action. The Spellcasting may be nil.
func (s *Spellcasting) Outlasts(spell, action string) bool {
	return s != nil && action != "" &&
		slices.ContainsFunc(s.Innate, func(i Innate) bool { return i.Spell == spell && i.Despite == action })
}

// PaidBy lists the innate spells that a trait casts. The Spellcasting may be nil.
func (s *Spellcasting) PaidBy(trait string) (spells []string) {
	for _, innate := range cmp.Or(s, &Spellcasting{}).Innate {
		if cmp.Or(innate.Spends, innate.Through) == trait {
			spells = append(spells, innate.Spell)
		}
	}
	return spells
}

// slotLevels lists, for each level of slot, the caster levels at which one more is gained.
var slotLevels = [MaxSlot][]int{{1, 1, 2, 3}, {3, 3, 4}, {5, 5, 6}, {7, 8, 9}, {9, 10, 18}, {11, 19}, {13, 20}, {15},
	{17}}

func reached(levels []int, level int) (n int) {
	for _, from := range levels {
		if level >= from {
			n++
		}
	}
	return n
}

// Pact is a warlock's slots, which are all of one level and come back on a short rest.
type Pact struct{ Level, Count int }

// slotsOf follows the multiclass table. A half caster with no other spellcasting class rounds up, as its own table
// does.
func (s *Catalogue) slotsOf(classes []ClassLevel) (slots Slots, pact Pact) {
	casterLevel, casters, odd := 0, 0, 0
	for _, cl := range classes {
		switch class := s.Class(cl.Class); {
		case class == nil:
		case class.Slots == FullCaster:
			casterLevel += cl.Level
			casters++
		case class.Slots == HalfCaster && cl.Level > 1:
			casterLevel += cl.Level / 2
			casters++
			odd = cl.Level % 2
		case class.Slots == HalfCasterUp:
			casterLevel += (cl.Level + 1) / 2
			casters++
		case class.Slots == PactMagic:
			pact = Pact{min(5, (cl.Level+1)/2), reached([]int{1, 2, 11, 17}, cl.Level)}
		}
	}
	if casters == 1 {
		casterLevel += odd
	}
	for i, levels := range slotLevels {
		slots[i] = reached(levels, casterLevel)
	}
	return slots, pact
}

// levelIn returns the highest level in any of these classes or, with none of them, the creature's own level.
func (s *Sheet) levelIn(classes []ClassName) int {
	level := 0
	for _, cl := range s.Classes {
		if slices.Contains(classes, cl.Class) {
			level = max(level, cl.Level)
		}
	}
	switch {
	case level > 0:
		return level
	case s.Level > 0:
		return s.Level
	case s.Casting != nil && s.Casting.Level > 0:
		return s.Casting.Level
	}
	return max(1, int(s.CR))
}

var (
	classSeparator = regexp.MustCompile(`(?i)[,;/+&]|\band\b`)
	classLevel     = regexp.MustCompile(`\d{1,3}`)
	levelWord      = regexp.MustCompile(`(?i)\b(level|lvl)\b`)
)

// ParseClasses reads "rogue", "rogue 5" or "paladin 6, sorcerer 2". One class with no level takes the level given.
// "none" is no class.
func (b *Book) ParseClasses(typed string, level int) ([]ClassLevel, error) {
	if names.Same(typed, "none") {
		return nil, nil
	}
	var classes []ClassLevel
	all := b.ClassNames()
	pieces := slices.DeleteFunc(classSeparator.Split(typed, -1),
		func(piece string) bool { return strings.TrimSpace(piece) == "" })
	for _, piece := range pieces {
		digits := classLevel.FindString(piece)
		i, err := names.Pick("class", strings.TrimSpace(levelWord.ReplaceAllString(strings.Replace(piece, digits, " ",
			1), "")), names.Strings(all))
		if err != nil {
			return nil, err
		}
		cl := ClassLevel{all[i], level}
		if digits != "" {
			cl.Level, _ = strconv.Atoi(digits) // three digits
		} else if len(pieces) > 1 {
			return nil, refusal.Newf("With several classes, give each its level, like `paladin 6, sorcerer 2`.")
		}
		classes = append(classes, cl)
	}
	if len(classes) == 0 {
		return nil, refusal.Newf("That names no class. Write one like `rogue 5`, or `none`.")
	}
	return classes, validateClasses(classes)
}

// CouldLearn reports whether a spell is on the list of one of the creature's classes.
func (b *Book) CouldLearn(c *Creature, spell *Feature) bool {
	return slices.ContainsFunc(c.Classes, func(cl ClassLevel) bool { return slices.Contains(spell.Class, cl.Class) })
}

// SetClasses gives the sheet its classes, and the level that they add up to.
func (s *Sheet) SetClasses(classes []ClassLevel) {
	s.Classes = classes
	if len(classes) > 0 {
		s.Level = totalLevel(classes)
	}
}

// SetLevel changes the level, and that of a single class with it.
func (s *Sheet) SetLevel(level int) error {
	switch {
	case len(s.Classes) > 1 && level != s.Level:
		return refusal.Newf("With several classes, say which has the new level, like `class:paladin 6, sorcerer 3`.")
	case len(s.Classes) == 1:
		s.Classes = []ClassLevel{{s.Classes[0].Class, level}}
	}
	s.Level = level
	return nil
}

func totalLevel(classes []ClassLevel) (level int) {
	for _, cl := range classes {
		level += cl.Level
	}
	return level
}

const usualHitDie = 8

// HitDice lists the sides of each of a creature's hit dice: a character's by class, in the order taken.
func (b *Book) HitDice(c *Creature) []int {
	var sides []int
	for _, cl := range c.Classes {
		die := usualHitDie
		if class := b.Of(c).Class(cl.Class); class != nil {
			die = class.HitDie
		}
		sides = append(sides, slices.Repeat([]int{die}, cl.Level)...)
	}
	if die := c.HitDice.FirstDie(); die > 0 {
		return slices.Repeat([]int{die}, min(MaxDiceAtRest, max(1, (c.HitDice.Highest()-c.HitDice.Fixed())/die)))
	}
	if sides == nil {
		return slices.Repeat([]int{usualHitDie}, max(1, c.Level))
	}
	return sides
}

// HitDiceLeft lists the hit dice that a creature has not spent, the largest first.
func (b *Book) HitDiceLeft(c *Creature) []int {
	all := b.HitDice(c)
	slices.Sort(all)
	slices.Reverse(all)
	return all[min(c.HitDiceUsed, len(all)):]
}

// TypicalHP returns a character's hit points by the fixed figures: a whole die at first level, and just over half after
// it. What its features add is among them.
func (b *Book) TypicalHP(c *Creature) (hp int) {
	for i, die := range b.HitDice(c) {
		if i > 0 {
			die = die/2 + 1
		}
		hp += max(1, die+c.Sheet.Mod(CON))
	}
	r := b.read(c)
	r.modifiers(ToHitPoints, &Occasion{}, func(m inForce) { hp += m.Add.Number(&m.values) })
	return min(max(1, hp), MaxHP)
}

// FollowTypicalHP works a character's hit points out again after a change to its features, if they were the typical
// figure before it. Any other figure was typed or imported, and is final.
func (b *Book) FollowTypicalHP(c *Creature, before int) {
	if !c.IsMonster() && c.MaxHP == before {
		c.SetMaxHP(b.TypicalHP(c.Clone()))
	}
}

// AddsHitPoints reports whether the feature changes what TypicalHP comes to.
func (f *Feature) AddsHitPoints() bool { return f.Lasting.scope().rolls&ToHitPoints != 0 }
