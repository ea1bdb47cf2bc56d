package rules

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"gambeson/internal/refusal"
)

// Feature is a spell, a class feature, a monster's trait or action, an item or a condition. It is
// data, and immutable once it is in a Book or on a sheet. Its JSON keys are also those of the rules
// file, which docs/homebrew.md describes.
type Feature struct {
	Name string `json:"name,omitzero"`
	// Edition is the one that wrote it. An entry that both have, and any that is not built in, is of the first.
	Edition Edition `json:"-"`
	// About is a line on what it does, or a stat block's own words.
	About string `json:"about,omitzero"`
	// Also lists other names for it, such as "blessed".
	Also []string `json:"also,omitempty"`

	// Level is set for a spell alone, and is 0 for a cantrip.
	Level  *int   `json:"level,omitzero"`
	School School `json:"school,omitzero"`
	// Class is, for a spell, the classes that learn it and, for a feature, the class whose level it follows.
	Class []ClassName `json:"class,omitempty"`
	// Ability sets its DC and "mod", in place of the class's spellcasting ability.
	Ability Ability `json:"ability,omitzero"`
	// AbilityOf has one that everyone has take them from the ability that its user wields this weapon with.
	AbilityOf WeaponName `json:"ability-of,omitzero"`
	// Magical marks a feature whose effects count as magic. Spells always do.
	Magical bool `json:"magical,omitzero"`
	// Species marks a trait of a species, which some changes of shape give up.
	Species bool `json:"species,omitzero"`
	// Everyone gives it to every creature, as Grapple and potions are.
	Everyone bool `json:"everyone,omitzero"`
	// Usual offers a reaction to characters that have no class, whose features the bot cannot know.
	Usual bool `json:"usual,omitzero"`
	// Grants lists the features that come with it at each level, as a subclass's do.
	Grants map[int][]string `json:"grants,omitempty"`
	// Pick makes it a choice between these features, which its owner adds to the sheet.
	Pick []string `json:"pick,omitempty"`
	// Arms lists the standard weapons that come with it.
	Arms []WeaponName `json:"arms,omitempty"`
	// Item makes it a thing that is carried.
	Item *Item `json:"item,omitzero"`
	// Heads gives its owner several, which fall and grow again.
	Heads *Heads `json:"heads,omitzero"`

	Cost
	// Once keeps it from being used twice in a turn.
	Once Once `json:"once,omitzero"`
	// Among names a group of riders, of which one hit takes AtMost, or else one. With no When it is a group of
	// ways to bend the next spell, which takes one.
	Among  string `json:"among,omitzero"`
	AtMost Amount `json:"at-most,omitzero"`
	// Refund gives back what it spent if the roll that it answers fails all the same.
	Refund bool `json:"refund,omitzero"`

	Concentration bool     `json:"concentration,omitzero"`
	Lasts         Duration `json:"lasts,omitzero"`
	// Longer is how long it lasts from each higher slot, and SettlesAt the slot from which it needs no concentration.
	Longer    map[int]Duration `json:"longer,omitempty"`
	SettlesAt int              `json:"settles-at,omitzero"`
	// Lingers marks one that goes on, as a zone does, whether or not anyone is caught.
	Lingers bool `json:"lingers,omitzero"`
	// DispelProof marks a spell whose effects outlast a Dispel step.
	DispelProof bool `json:"dispel-proof,omitzero"`
	// IgnoresCover marks one whose targets get nothing from cover.
	IgnoresCover bool `json:"ignores-cover,omitzero"`
	// ThroughWalls lets it reach one who is behind a wall.
	ThroughWalls bool `json:"through-walls,omitzero"`
	// Spots is at how many places its area may be put at once, if more than one.
	Spots int `json:"spots,omitzero"`
	// Permanent has what it has done stay for good, if it is concentrated on to the end.
	Permanent bool `json:"permanent,omitzero"`
	// Stores has it keep a spell of up to this level, which is paid for with it, until a second use lets that loose.
	Stores int `json:"stores,omitzero"`
	// Toggle makes a second use end the first, for nothing.
	Toggle bool `json:"toggle,omitzero"`
	// Dismiss is the part of a turn that such a use takes, if any.
	Dismiss Time `json:"dismiss,omitzero"`
	// Sight has it work only on those whom its user can see.
	Sight bool `json:"sight,omitzero"`
	// SightOfPlace has it go only where its user can see.
	SightOfPlace bool `json:"sight-of-place,omitzero"`
	// Together is how far its targets may be from each other. Arcs is how far the others may be from the first, which
	// alone must be in range.
	Together Feet `json:"together,omitzero"`
	Arcs     Feet `json:"arcs,omitzero"`
	// Clears names the entries whose zones end where its area touches them.
	Clears []string `json:"clears,omitempty"`
	// ClearsUpTo spares those that were cast at a higher level.
	ClearsUpTo int      `json:"clears-up-to,omitzero"`
	Targets    Targets  `json:"targets,omitzero"`
	Choices    []string `json:"choices,omitempty"`
	// ChoiceEach lets each target have a choice of its own.
	ChoiceEach bool `json:"choice-each,omitzero"`
	// Raises are done to the sheet's scores, once, by the level that brings it.
	Raises []Raise `json:"raises,omitempty"`
	// Range is how far off its targets or its Area may be, on a map.
	Range Feet `json:"range,omitzero"`
	// Further is its range from each higher level.
	Further map[int]Feet `json:"further,omitempty"`
	Area    Area         `json:"area,omitzero"`
	// Areas has the area of a choice, where that is not Area.
	Areas map[string]Area `json:"areas,omitempty"`
	// Zone has the area stay on the map.
	Zone *Zone `json:"zone,omitzero"`
	// Spirit has it used from a thing that stays on the map.
	Spirit *Spirit `json:"spirit,omitzero"`
	// Tether ends its effect on a creature that comes to be further than this from its user, and its
	// zone if its user is so far from that.
	Tether Feet `json:"tether,omitzero"`
	// Costs has the points that a choice takes, where that is not Points.
	Costs map[string]int `json:"costs,omitempty"`
	// Form limits the creature that it may turn its targets into.
	Form *FormLimit `json:"form,omitzero"`
	// Hostile marks one that is for foes although it rolls nothing against them.
	Hostile bool `json:"hostile,omitzero"`
	// Affects and Spares limit it by creature type, where the sheet has one.
	Affects []CreatureType `json:"affects,omitempty"`
	Spares  []CreatureType `json:"spares,omitempty"`
	// Only is what it asks of a target. Unlike those, it refuses a use that has no such target.
	Only *Requirement `json:"only,omitzero"`
	// Timing is when in a turn it is meant for. A use at another point stands, with a warning.
	Timing *Sequence `json:"timing,omitzero"`
	// SparesImmune passes over those who are immune to any of these conditions. Its saves count as against them.
	SparesImmune Conditions `json:"spares-immune,omitzero"`

	// When makes it a reaction or a rider: a choice offered at these moments, if Test holds.
	When Moments `json:"when,omitzero"`
	Test
	// Do is what using it does.
	Do []Step `json:"do,omitempty"`
	// Again lets it be used again, for nothing, while it lasts.
	Again *Again `json:"again,omitzero"`

	// Lasting is always in force on a creature that has the feature.
	Lasting
	// Ends and Until are how a condition of this name ends.
	Ends  Endings `json:"ends,omitzero"`
	Until Until   `json:"until,omitzero"`

	// Reminder is what the table must judge, and Why the reason that the bot cannot.
	Reminder string `json:"reminder,omitzero"`
	Why      string `json:"why,omitzero"`
	// AtWill is a spell whose casting it takes the place of, on itself or on a type that it affects.
	AtWill string `json:"at-will,omitzero"`
	// WithoutMap is a reminder of what a map would do by itself.
	WithoutMap string `json:"without-map,omitzero"`
}

// Again is a further use of a lasting spell.
type Again struct {
	Time Time `json:"time,omitzero"`
	// Do is the feature's own steps, if it is empty.
	Do []Step `json:"do,omitempty"`
	// Uses is how many times it can be used on anyone, the first included, before it ends. With 0 there is no limit.
	Uses int `json:"uses,omitzero"`
	// Deals is how much damage it can deal before it ends, or 0.
	Deals int `json:"deals,omitzero"`
	// Advances has each use take the next of the Choices, unless it names one.
	Advances bool `json:"advances,omitzero"`
	// Moves ends what the earlier uses left on creatures.
	Moves bool `json:"moves,omitzero"`
	// AfterDrop makes it a fresh use for as long as the creature that bears the last one is up.
	AfterDrop bool `json:"after-drop,omitzero"`
	// Later has that wait for another turn than the one in which it dropped.
	Later bool `json:"later,omitzero"`
	// Far frees it from the feature's range and its need of sight, and Unseen from the second alone.
	Far    bool `json:"far,omitzero"`
	Unseen bool `json:"unseen,omitzero"`
	// AtOnce has a first use that names a target take this Time too.
	AtOnce bool `json:"at-once,omitzero"`
	// Lends gives the further uses to its targets, and not to its user. They fill this area.
	Lends Area `json:"lends,omitzero"`
}

// IsLent reports whether its further uses are its targets'.
func (f *Feature) IsLent() bool { return f.Again != nil && !f.Again.Lends.IsZero() }

// AsLent returns what a further use is of: the same, unless that is lent.
func (k *Known) AsLent() *Known {
	if !k.IsLent() {
		return k
	}
	known, lent := *k, *k.Feature
	lent.Do, lent.Range, lent.Area, lent.Targets = k.Again.Do, 0, k.Again.Lends, Targets{Area: true}
	known.Feature = &lent
	return &known
}

// LastsAt returns how long it lasts when it is used with a slot of this level.
func (f *Feature) LastsAt(slot int) Duration {
	for ; slot > 0; slot-- {
		if lasts := f.Longer[slot]; lasts != 0 {
			return lasts
		}
	}
	return f.Lasts
}

// HeldAt reports whether it needs concentration when it is used with a slot of this level.
func (f *Feature) HeldAt(slot int) bool {
	return f.Concentration && (f.SettlesAt == 0 || slot < f.SettlesAt)
}

// IsSpell reports whether the feature is cast.
func (f *Feature) IsSpell() bool { return f.Level != nil }

// IsCast reports whether the feature is a spell, or stands for the casting of one.
func (f *Feature) IsCast() bool { return f.IsSpell() || f.AtWill != "" }

// LowestSlot returns the lowest level of slot that it takes, or 0 if it takes none.
func (f *Feature) LowestSlot() int {
	if f.IsSpell() {
		return *f.Level
	}
	if f.Slot {
		return max(1, f.SlotFrom)
	}
	return 0
}

// HighestWorthwhile returns the level of slot past which a higher one adds nothing, or 0 if it takes none.
func (f *Feature) HighestWorthwhile() int {
	highest := f.LowestSlot()
	if highest == 0 {
		return 0
	}
	if f.AnyStep(Is[*DispelVerb]) || f.AnyStep(countersByLevel) {
		return MaxSlot
	}
	highest = max(highest, f.Targets.Count.growsUntil())
	for slot := range f.Longer {
		highest = max(highest, slot)
	}
	f.AnyStep(func(s *Step) bool {
		for _, a := range s.amounts() {
			highest = max(highest, a.growsUntil())
		}
		return false
	})
	return min(highest, MaxSlot)
}

// Usable reports whether there is anything to use, as opposed to a trait that is just there.
func (f *Feature) Usable() bool { return f.IsSpell() || f.Do != nil || f.Time != "" }

// IsOnlyWords reports whether it has nothing but a name, a description and perhaps a cost.
func (f *Feature) IsOnlyWords() bool {
	return reflect.DeepEqual(*f, Feature{Name: f.Name, About: f.About, Cost: f.Cost})
}

// Harmful reports whether it is used on foes.
func (f *Feature) Harmful() bool { return f.Hostile || Harms(f.Do) }

// Hurts reports whether it is used on foes to do more than charm or mark them.
func (f *Feature) Hurts() bool {
	return f.Harmful() && f.AnyStep(func(s *Step) bool {
		if effect := s.Effect(); effect != nil {
			return effect.Condition.Without(charmed.Set()) != "" || effect.Modifiers != nil || effect.Shape != ""
		}
		return Is[*KillVerb](s) || Is[*DropVerb](s) || s.DealsDamage()
	})
}

// AnswersOnly reports whether it changes a roll, and so cannot be used without one.
func (f *Feature) AnswersOnly() bool { return Alters(f.Do) }

// Reacts reports whether it is a reaction or a rider, or leaves an effect that offers one.
func (f *Feature) Reacts() bool {
	asks := func(t Trigger) bool { return t.Ask }
	return f.When != 0 || slices.ContainsFunc(f.Triggers, asks) ||
		f.AnyStep(func(s *Step) bool { return slices.ContainsFunc(s.Branches().Triggers, asks) })
}

// AgainSteps returns what a further use does.
func (f *Feature) AgainSteps() []Step {
	if f.Again != nil && f.Again.Do != nil {
		return f.Again.Do
	}
	return f.Do
}

// FirstEffect returns the first step that leaves something on a creature, or nil.
func (f *Feature) FirstEffect() (first *Step) {
	anyStep(f.Do, func(s *Step) bool {
		if effect := s.Effect(); effect != nil && (effect.Condition != Prone.Set() || !effect.Lasting.isZero()) {
			first = s
		}
		return first != nil
	})
	return first
}

// Facts returns what is so of everything that the feature does.
func (f *Feature) Facts() Facts {
	spell := f.IsSpell()
	return Facts{}.With(spell, SpellCast).With(spell && *f.Level == 0, Cantrip).With(spell || f.Magical,
		Magic).Of(f.School)
}

// Answers reports whether typed is the feature's whole name, or one of its other names.
func (f *Feature) Answers(typed string) bool {
	key := featureKey(typed)
	return key == featureKey(f.Name) ||
		slices.ContainsFunc(f.Also, func(also string) bool { return featureKey(also) == key })
}

// IsCalled reports whether a name is its own, however it is spelt.
func (f *Feature) IsCalled(name string) bool { return featureKey(name) == featureKey(f.Name) }

// TakesAmount reports whether a use says how many points it spends, as Lay on Hands does.
func (f *Feature) TakesAmount() bool {
	spends := func(a Amount) bool { return a.uses("spent") }
	return f.Costs == nil && f.AnyStep(func(s *Step) bool { return slices.ContainsFunc(s.amounts(), spends) })
}

// OnlyRegains reports whether all that a use does is to give back uses or slots.
func (f *Feature) OnlyRegains() bool {
	return f.Do != nil && !AnyOf(f.Do, func(s *Step) bool {
		regain, ok := s.Verb.(*RegainVerb)
		return !ok || regain.Regain == RegainAction || regain.Regain == RegainRage
	})
}

// SharesOut reports whether it has beams, darts or blows to share out among its targets.
func (f *Feature) SharesOut() bool {
	return AnyOf(f.Do, func(s *Step) bool { return !s.Times().IsZero() })
}

// Spreads reports whether it goes on from its first target to any others that are named.
func (f *Feature) Spreads() bool { return AnyOf(f.Do, (*Step).Spreads) }

// ChoiceNamed returns the choice that one of its other names stands for, as Reduce and Deafness do; or "".
func (f *Feature) ChoiceNamed(typed string) string {
	const stem = 4
	key := featureKey(typed)
	if len(key) < stem || key == featureKey(f.Name) || !f.Answers(typed) {
		return ""
	}
	for _, choice := range f.Choices {
		if strings.HasPrefix(featureKey(choice), key[:stem]) {
			return choice
		}
	}
	return ""
}

// Shapes reports whether a use needs a creature to turn into.
func (f *Feature) Shapes() bool {
	return f.AnyStep(func(s *Step) bool { return s.Effect() != nil && s.Effect().Shape != "" })
}

// MostTargets returns how many creatures one use may name.
func (f *Feature) MostTargets(v *Values) int {
	switch {
	case f.Targets.Area, !f.Area.IsZero() && f.Targets == Targets{}:
		return MaxTargets
	case !f.Targets.Count.IsZero():
		return max(1, f.Targets.Count.Number(v))
	}
	return MostBlows(f.Do, v)
}

// ChoiceAfter returns the next of the Choices, or the last.
func (f *Feature) ChoiceAfter(choice string) string {
	return f.Choices[min(slices.Index(f.Choices, choice)+1, len(f.Choices)-1)]
}

// Humanoid is the type of most characters.
const Humanoid CreatureType = "humanoid"

// Reaches reports whether a creature's type lets the feature work on it. A character with none is a humanoid.
func (f *Feature) Reaches(c *Creature) bool {
	seems := c.TypeTo(f.IsSpell() || f.Magical)
	if seems == "" && c.IsMonster() {
		return true
	}
	is := func(kind CreatureType) bool { return kind == cmp.Or(seems, Humanoid) || kind == c.Summoned.Also }
	return (f.Affects == nil || slices.ContainsFunc(f.Affects, is)) && !slices.ContainsFunc(f.Spares, is)
}

// AnyStep reports whether any of its steps, however deep, passes a test. They are visited in one fixed order.
func (f *Feature) AnyStep(test func(*Step) bool) bool {
	return anyStep(f.Do, test) || f.Again != nil && anyStep(f.Again.Do, test) || anyTriggered(f.Triggers, test) ||
		f.Zone.anyStep(test)
}

// Played reports whether the bot does anything for it beyond counting and reminding.
func (f *Feature) Played() bool {
	return f.Item != nil || f.Heads != nil || f.Modifiers != nil || f.Grants != nil || f.Pick != nil || f.Zone != nil ||
		f.Raises != nil || !f.Uses.IsZero() && !f.Usable() ||
		f.AnyStep(func(s *Step) bool {
			return s.Verb != nil && (s.Effect() == nil || s.Effect().changesNumbers())
		})
}

// Cost is what using something takes.
type Cost struct {
	Time Time `json:"time,omitzero"`
	// Uses is how many it has, regained each Per. One with a Recharge has a single use.
	Uses Amount `json:"uses,omitzero"`
	Per  Period `json:"per,omitzero"`
	// Recharge is the lowest face of a d6 that brings it back at the start of a turn.
	Recharge int `json:"recharge,omitzero"`
	// Spends names another feature whose uses it takes, such as Ki, and Points how many, if not 1.
	Spends string `json:"spends,omitzero"`
	Points int    `json:"points,omitzero"`
	// Slot marks a feature that takes a spell slot.
	Slot bool `json:"slot,omitzero"`
	// SlotFrom is the lowest level that such a slot may have, and PactSlot has it be a warlock's.
	SlotFrom int  `json:"slot-from,omitzero"`
	PactSlot bool `json:"pact-slot,omitzero"`
	// StandsFor is the level of spell that one of its uses pays for, when there is no slot for it.
	StandsFor int `json:"stands-for,omitzero"`
}

// Time is the part of a turn that something takes. The zero Time is an action.
type Time string

// The times. OneAttack takes the place of one attack, and Slow is too long for a fight.
const (
	Action      Time = "action"
	BonusAction Time = "bonus"
	Reaction    Time = "reaction"
	Free        Time = "free"
	OneAttack   Time = "attack"
	Legendary   Time = "legendary"
	Lair        Time = "lair"
	Slow        Time = "slow"
)

// Times lists them.
var Times = []Time{Action, BonusAction, Reaction, Free, OneAttack, Legendary, Lair, Slow}

// UnmarshalText refuses an unknown time.
func (t *Time) UnmarshalText(text []byte) error {
	return readWord("time", Times, []byte(strings.TrimSuffix(strings.ToLower(string(text)), " action")), t)
}

// Period is when uses come back. The zero Period is a long rest.
type Period string

// The periods. A long rest also brings back whatever a shorter period does.
const (
	EachTurn      Period = "turn"
	EachShortRest Period = "short-rest"
	EachLongRest  Period = "long-rest"
	// OneEachShortRest brings a single use back.
	OneEachShortRest Period = "short-rest-one"
)

// Periods lists them.
var Periods = []Period{EachTurn, EachShortRest, OneEachShortRest, EachLongRest}

// UnmarshalText refuses an unknown period.
func (p *Period) UnmarshalText(text []byte) error {
	if Word(string(text)) == "day" {
		text = []byte(EachLongRest)
	}
	return readWord("period", Periods, text, p)
}

// Targets says whom a feature is used on. The zero value is one creature, or one for each beam.
type Targets struct {
	// Other is one creature that is not its user.
	Self, Area, Other bool
	Count             Amount
}

// MarshalText writes "self", "area", "other" or the count.
func (t Targets) MarshalText() ([]byte, error) {
	switch {
	case t.Self:
		return []byte("self"), nil
	case t.Area:
		return []byte("area"), nil
	case t.Other:
		return []byte("other"), nil
	}
	return t.Count.MarshalText()
}

// UnmarshalText reads "self", "area", "other" or a count.
func (t *Targets) UnmarshalText(text []byte) error {
	word := Word(string(text))
	*t = Targets{Self: word == "self", Area: word == "area", Other: word == "other"}
	if t.Self || t.Area || t.Other {
		return nil
	}
	if err := t.Count.UnmarshalText(text); err != nil {
		return refusal.Newf("Targets are `self`, `area`, `other` or a number. %s", err)
	}
	return nil
}

// CastingAbility returns the ability that a creature casts a spell with. The spell may be nil.
func (b *Book) CastingAbility(c *Creature, spell *Feature) Ability {
	if spell == nil {
		return b.castingAbility(c, nil)
	}
	return cmp.Or(spell.Ability, b.castingAbility(c, spell.Class))
}
