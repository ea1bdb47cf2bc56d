package rules

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/names"
)

// Tag is a plain fact about a roll, or about the creature that a modifier or a trigger is on.
type Tag uint8

// Tags is a set of them.
type Tags = flags[Tag]

func (Tag) vocabulary() *vocabulary { return &tagWords }

// The tags, in the order of tagWords.
const (
	Melee Tag = iota
	Ranged
	WeaponAttack
	SpellCast
	Cantrip
	Magic // a spell or another magical effect
	FinesseOrRanged
	HeavyWeapon
	LightWeapon
	BothHands
	Unarmed
	MonkWeapon
	WorkedOut // the number comes from the sheet, and was not typed whole
	usesSTR   // and the other five abilities, in their order
	_
	_
	_
	_
	_
	WithAdvantage
	WithDisadvantage
	AllyNear
	CriticalHit
	BySource // the other creature is the one that the effect came from
	TargetHurt
	Bloodied
	Armoured
	HeavyArmoured
	Shielded
	DeathSave
	ConcentrationSave
	InitiativeCheck
	Trained
	ForHalf
	TargetDown
	TargetLarge   // Large or larger
	TargetInMetal // known only to a step's advantage and disadvantage
	Fighting      // known only to a step: the two are foes in one encounter
	ThrownWeapon
	CustomWeapon // not one of the standard weapons, so that its properties are unknown
	OffHand
	Down
	NaturalOne
	AnyOne        // either die of the roll shows 1
	Wordless      // known to what bars a spell: its caster needs no words for it
	NaturalTwenty // known to what follows a hit
	Outright      // the damage would kill at once
	Outsized      // the other creature is two sizes larger, or more
	TargetBloodied
	TargetElf // known only to a step and a requirement
	Charming  // the other creature is charmed by this one
	// These two are known only to the steps that follow a save or a hit.
	FailedByFive
	Felled        // its damage took the target to 0 hit points
	FirstRound    // the attack is made in the first round of a fight
	TargetUnready // and its target has yet to have a turn
	OffTurn       // the attack is made in another's turn
	Opportunity
	Silvered
	Accompanied // known to what prevents a condition: an ally is in the fight and, on a map, within 30 ft
	Grappling   // the creature has the other in its hold
	UsedBefore  // the feature has been used since it last came back
	// These two are known only to a step.
	DealtDamage  // the damage just done was more than none
	Shapechanger // the other creature has that trait
	Animated     // known only to a step: the other creature has Antimagic Susceptibility
	Larger       // known only to a step and a requirement: the other creature is of a larger size
	Ambushed     // the attack is in the first round, on one who began the fight surprised
	// Caught is known only to a step: the other creature is under an effect that this user's entry has left.
	Caught
	// Harmful is known to a trigger for being targeted: the spell is against a foe, with no area and no attack roll.
	Harmful
	TargetArmoured // known only to a step and a requirement
	Printed        // the damage is a stat block's
	Close          // the attack is from within 5 ft or, with no map, is melee
	Sneaking       // the attack is a sneak attack
	Forgone        // the attack gave up its advantage
	Slotless       // the spell is cast with no slot, or is used again
	Repeated       // an earlier use of this lasting spell has dealt damage; or the save is a repeated one
	HasMoved       // for a step or a requirement, the creature has moved in this turn; for a jump, it has a run-up
	Alone          // the save is against what targets this creature and no other
	PassedSave     // known to what answers a save
	NoAttack       // the damage needs no attack roll, and follows no hit
	Damaging       // the spell that targets it, or the save, deals damage
	Swimmer        // the creature has a swimming speed
	Bonded         // the attack is with its pact weapon
	HelperTrained  // whoever helps with the check is proficient in its skill
	// These are known only to a step, but for Mapped.
	Friend     // the other creature is on the user's side
	Itself     // the other creature is the user
	Holding    // what the user concentrates on is on another creature
	Mapped     // the user stands on a map
	ByGrappler // the other creature has this one in its hold
	// SourceUnseen is known only to a step: on a map, where the effect came from is out of its bearer's sight.
	SourceUnseen
	TrueSighted // the other creature sees this one as it truly is
	// These three are known only to a step and a requirement.
	TargetSummoned
	TargetShaped  // the other creature has changed its shape by magic
	TargetShifted // it has by any means
	Hurried       // known to a check: the creature has moved more than half its speed in this turn
	// These two are known only to a step, on a map: the other creature is in water; a foe sees the user, with less than
	// three-quarters cover.
	TargetInWater
	Watched
	Obscured    // known to a modifier of attacks on the creature: fog or darkness hides it from the attacker
	TargetAloft // the other creature is off the ground, on a map
	Silenced    // the creature can make no sound
)

var tagWords = vocabularyOf("fact", `
	melee ranged weapon spell cantrip magic finesse-or-ranged heavy light two-handed unarmed monk-weapon worked-out
	str dex con int wis cha advantage disadvantage ally critical source target-hurt bloodied armoured heavy-armour
	shield death concentration initiative proficient for-half target-down target-large target-in-metal fighting
	thrown custom off-hand down natural-1 any-1 wordless natural-20
	outright outsized target-bloodied target-elf charming failed-by-5 felled
	first-round target-unready
	off-turn opportunity silvered accompanied
	grappling used dealt shapechanger animated larger ambushed caught harmful target-armoured printed close
	sneak forgone slotless repeated moved alone
	passed no-attack damaging swimmer bonded helper-proficient friend itself holding on-map
	grappler source-unseen true-sighted target-summoned target-shaped target-shifted
	hurried target-in-water watched obscured target-aloft silenced`)

// CreatureType is a stat block's type. The zero value is for the table to say.
type CreatureType string

// CreatureTypes lists the fourteen.
var CreatureTypes = []CreatureType{
	"aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey",
	"fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead",
}

// UnmarshalText refuses an unknown type.
func (t *CreatureType) UnmarshalText(text []byte) error {
	return readWord("creature type", CreatureTypes, text, t)
}

// School is a school of magic.
type School string

// Schools lists the eight.
var Schools = []School{"abjuration", "conjuration", "divination", "enchantment", "evocation", "illusion", "necromancy",
	"transmutation"}

// UnmarshalText refuses an unknown school.
func (s *School) UnmarshalText(text []byte) error { return readWord("school", Schools, text, s) }

// Facts are all that a modifier or a trigger may ask about a moment.
type Facts struct {
	Tags Tags
	// kinds has the damage types, the other creature's type, the skill and the school.
	kinds uint64
	// conditions has those about conditions, by name: "prone", "target-prone" and "against-prone".
	conditions Conditions
}

var (
	kindWords = vocabulary{"fact", slices.Concat(
		names.Strings(dice.Types), names.Strings(CreatureTypes), names.Strings(SkillNames), names.Strings(Schools))}
	factWords = vocabulary{"fact", slices.Concat(tagWords.words, kindWords.words)}
)

// And returns the facts that are in either.
func (f Facts) And(g Facts) Facts {
	return Facts{f.Tags.And(g.Tags), f.kinds | g.kinds, f.conditions.With(g.conditions)}
}

// With adds a tag, if it applies.
func (f Facts) With(applies bool, tag Tag) Facts {
	if applies {
		f.Tags = f.Tags.With(tag)
	}
	return f
}

func (f Facts) withKind(offset, index int) Facts {
	if index >= 0 {
		f.kinds |= 1 << (offset + index)
	}
	return f
}

// Using adds the ability that a roll is made with.
func (f Facts) Using(a Ability) Facts { return f.With(a != "", usesSTR+Tag(a.index())) }

// Dealing adds damage types.
func (f Facts) Dealing(types DamageTypes) Facts {
	f.kinds |= uint64(types & EveryType)
	return f
}

// Against adds the conditions that a save would avoid or end.
func (f Facts) Against(set Conditions) Facts {
	for name := range set.All() {
		f.conditions = f.conditions.With((againstPrefix + name).Set())
	}
	return f
}

// Of adds a spell's school.
func (f Facts) Of(school School) Facts {
	if school == "" {
		return f
	}
	return f.withKind(len(dice.Types)+len(CreatureTypes)+len(SkillNames), slices.Index(Schools, school))
}

func (f Facts) withSkill(skill SkillName) Facts {
	return f.withKind(len(dice.Types)+len(CreatureTypes), slices.Index(SkillNames, skill))
}

// facing adds what is known of the other creature, its conditions aside. It may be nil.
func (f Facts) facing(other *Creature) Facts {
	if other == nil {
		return f
	}
	if kind := other.TypeTo(f.Tags.Has(Magic)); kind != "" {
		f = f.withKind(len(dice.Types), creatureTypeIndex.of(string(kind)))
	}
	if other.Summoned.Also != "" {
		f = f.withKind(len(dice.Types), creatureTypeIndex.of(string(other.Summoned.Also)))
	}
	size := other.SizeNow()
	large := size == "large" || size == "huge" || size == "gargantuan"
	f = f.With(other.Bloodied(), TargetBloodied).With(other.Seat.Aloft, TargetAloft)
	return f.With(other.HP < other.Maximum(), TargetHurt).With(other.HP == 0, TargetDown).With(large, TargetLarge)
}

// Circumstances returns the advantage and disadvantage that a step gives its own d20, each with the fact behind it.
func (b *Book) Circumstances(s *RollMode, user *Creature, o Occasion) (all Circumstances) {
	if s.Advantage == (Facts{}) && s.Disadvantage == (Facts{}) {
		return nil
	}
	r := b.read(user)
	facts := r.facts(&o)
	facts.Facts = facts.With(b.InMetal(o.Other), TargetInMetal)
	for i, asked := range []Facts{s.Advantage, s.Disadvantage} {
		if facts.hasAny(asked) {
			so, _ := facts.among(asked).MarshalText()
			all = all.With(Modes[i], strings.ReplaceAll(string(so), "-", " "))
		}
	}
	return all
}

// InMetal goes by the fifth edition armour that the creature's counts as.
func (b *Book) InMetal(c *Creature) bool {
	armour := b.Kit(c).armour
	return armour.on && armour.row.Weight != Light && armour.row.Armour != "hide"
}

// MarshalText lists the facts.
func (f Facts) MarshalText() ([]byte, error) {
	conditions := f.conditions.Names()
	slices.SortStableFunc(conditions, func(a, b string) int { return conditionFactRank(a) - conditionFactRank(b) })
	words := slices.Concat(f.Tags.words(), kindWords.members(f.kinds), conditions)
	return []byte(strings.Join(words, ", ")), nil
}

// UnmarshalText reads a list of facts. Any other word is taken to be about a condition: whether a library has that is
// for Glossary.Check to say.
func (f *Facts) UnmarshalText(text []byte) error {
	*f = Facts{}
	var conditions []string
	for _, word := range items(text) {
		switch i := slices.Index(factWords.words, Word(word)); {
		case i < 0:
			conditions = append(conditions, word)
		case i < len(tagWords.words):
			f.Tags = f.Tags.With(Tag(i))
		default:
			f.kinds |= 1 << (i - len(tagWords.words))
		}
	}
	return f.conditions.UnmarshalText([]byte(strings.Join(conditions, ",")))
}

// Test says when a modifier, a trigger or a step applies. The zero Test always holds.
type Test struct {
	// If must all be so, one of Any must be so, and none of Unless.
	If     Facts `json:"if,omitzero"`
	Any    Facts `json:"any,omitzero"`
	Unless Facts `json:"unless,omitzero"`
	// With names the weapons, attacks or spells that it is for. "choice" has the user choose one weapon of those.
	With []string `json:"with,omitempty"`
	// Without names those that it is not for.
	Without []string `json:"without,omitempty"`
	// From is the lowest level at which it applies, and Below the first at which it no longer does.
	From  int `json:"from,omitzero"`
	Below int `json:"below,omitzero"`
	// SlotUpTo is the highest level of spell that it applies to.
	SlotUpTo int `json:"slot-up-to,omitzero"`
	// Under names a spell or a feature whose effect the creature must bear, and NotUnder one that it must not.
	// TargetUnder names one that it must have put on the other creature.
	Under       string `json:"under,omitzero"`
	NotUnder    string `json:"not-under,omitzero"`
	TargetUnder string `json:"target-under,omitzero"`
	// Within is how near the other creature must be, on a map. Beyond is how far off, and never holds without a map.
	Within Feet `json:"within,omitzero"`
	Beyond Feet `json:"beyond,omitzero"`
}

// Occasion is a roll or a moment, as one creature sees it.
type Occasion struct {
	Facts
	// Other is the creature on the far side of it, or nil.
	Other *Creature
	// Name and Weapon are what it is done with, and Via the feature that a weapon's attack is part of.
	Name, Via string
	Weapon    WeaponName
	// Slot is the level of the spell being cast, or 0.
	Slot int
	// Spent lists the modifiers that have had their one use.
	Spent []Spend

	// place stands for Other where only its distance matters, so that no facts about it are sought.
	place *Creature
	base  string // the saved attack that Name is a way to use, if it is one
}

// AsksFacts reports whether the test depends on any fact, which takes work to find out.
func (t *Test) AsksFacts() bool {
	return !t.If.isEmpty() || !t.Any.isEmpty() || !t.Unless.isEmpty() || t.asksState()
}

// tags returns all the tags that the test asks about.
func (t *Test) tags() Tags { return t.If.Tags.And(t.Any.Tags).And(t.Unless.Tags) }

// AlwaysHolds reports whether the test asks nothing.
func (t *Test) AlwaysHolds() bool {
	return !t.AsksFacts() && t.With == nil && t.Without == nil && t.From|t.Below|t.SlotUpTo == 0
}

func (f *Facts) isEmpty() bool { return f.Tags.IsZero() && f.kinds == 0 && f.conditions == "" }

func (t *Test) holds(facts *truths, o *Occasion, scale *Scale) bool {
	return facts.hasAll(t.If) && !facts.hasAny(t.Unless) && (t.Any.isEmpty() || facts.hasAny(t.Any)) &&
		t.fits(o, scale) && (!t.asksState() || t.suits(facts.bearer, cmp.Or(o.Other, o.place), facts.diagonals))
}

// fits is the part of the test that needs no facts.
func (t *Test) fits(o *Occasion, scale *Scale) bool {
	level := scale.Level
	return level >= t.From && (t.Below == 0 || level < t.Below) && (t.With == nil || t.names(o, scale.Choice)) &&
		(t.SlotUpTo == 0 || o.Slot <= t.SlotUpTo) && (t.Without == nil || !o.doneWith(t.Without))
}

// names reports whether the occasion is done with something in With. A weapon that was chosen takes the list's place.
func (t *Test) names(o *Occasion, choice string) bool {
	if slices.Contains(t.With, chosenWord) {
		if choice != "" {
			return choice == o.Name || choice == o.base
		}
		if len(t.With) == 1 {
			return true
		}
	}
	return o.doneWith(t.With)
}

// doneWith reports whether the occasion is done with any of some weapons, attacks or spells.
func (o *Occasion) doneWith(all []string) bool {
	return slices.ContainsFunc(all, func(name string) bool {
		return strings.EqualFold(name, o.Name) || strings.EqualFold(name, string(o.Weapon)) ||
			strings.EqualFold(name, o.Via) || strings.EqualFold(name, o.base)
	})
}

// DamageTypes is a set of damage types.
type DamageTypes uint16

const (
	// EveryType is all thirteen.
	EveryType DamageTypes = 1<<13 - 1
	// chosenType stands for the type that was chosen when the spell was cast.
	chosenType DamageTypes = 1 << 13
	// WeaponTypes are bludgeoning, piercing and slashing.
	WeaponTypes DamageTypes = 1<<1 | 1<<7 | 1<<11
)

var damageTypeWords = vocabulary{"damage type", append(names.Strings(dice.Types), chosenWord)}

var damageTypeIndex, creatureTypeIndex = indexWords(dice.Types), indexWords(CreatureTypes)

// TypeSet returns the set of one type, which is empty for untyped damage.
func TypeSet(t dice.Type) DamageTypes {
	if i := damageTypeIndex.of(string(t)); i >= 0 {
		return 1 << i
	}
	return 0
}

// Names lists the set.
func (d DamageTypes) Names() []string { return damageTypeWords.members(uint64(d)) }

// MarshalText lists the types.
func (d DamageTypes) MarshalText() ([]byte, error) {
	switch d {
	case 0:
		return []byte("none"), nil
	case EveryType:
		return []byte("all"), nil
	}
	return damageTypeWords.writeSet(uint64(d))
}

// UnmarshalText reads a list of types, "all" or "none".
func (d *DamageTypes) UnmarshalText(text []byte) error {
	switch Word(string(text)) {
	case "none":
		*d = 0
	case "all":
		*d = EveryType
	default:
		return readSet(damageTypeWords, text, d)
	}
	return nil
}

// DealtAmong returns the first of an entry's choices that is a type of the damage being dealt or, with ChoiceEach, a
// list of them all.
func (f Facts) DealtAmong(entry *Feature) string {
	var dealt []string
	for _, choice := range entry.Choices {
		if f.kinds&uint64(TypeSet(dice.Type(choice))) != 0 && (dealt == nil || entry.ChoiceEach) {
			dealt = append(dealt, choice)
		}
	}
	return strings.Join(dealt, ", ")
}
