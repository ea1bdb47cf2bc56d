package rules

import (
	"maps"
	"slices"
)

// Step is one thing that a feature does. It has one verb, which is a field of the first group below
// or the making of an effect, and any of the others that go with that verb.
type Step struct {
	// Attack makes a spell attack, for Damage, and then does Hit or Miss.
	Attack Reach `json:"attack,omitzero"`
	// Weapon makes one of the user's own attacks, or a standard weapon's. AnyWeapon is the one last used, and the words
	// beside it narrow that. Damage, if given, takes the place of the weapon's dice.
	Weapon string `json:"weapon,omitzero"`
	// Save has the target save against Damage, and then does Fail or Pass.
	Save Ability `json:"save,omitzero"`
	// Contest sets the user's skill against the target's best of Versus, and then does Fail or Pass, as the target did.
	Contest SkillName `json:"contest,omitzero"`
	// Might is a contest of a d20 plus this against the target's best of Versus, or else its Strength.
	// "mod" alone makes it a check with the user's spellcasting ability.
	Might Amount `json:"might,omitzero"`
	// Roll rolls for each target, Times over, and does the row of Table with the highest number that the result reaches.
	Roll  Amount         `json:"roll,omitzero"`
	Table map[int][]Step `json:"table,omitempty"`
	// Dispel ends the spells on the target: outright up to the slot's level, and by a check above it.
	Dispel bool `json:"dispel,omitzero"`
	// Counter stops the spell that it answers, in the same way.
	Counter bool `json:"counter,omitzero"`
	// Chance does Pass this many times in a hundred, and otherwise Fail.
	Chance int `json:"chance,omitzero"`
	// Pool does Fail to the targets from the weakest up, for as long as it covers their hit points.
	Pool Amount `json:"pool,omitzero"`
	// Damage alone is dealt with no roll.
	Damage Amount `json:"damage,omitzero"`
	Heal   Amount `json:"heal,omitzero"`
	TempHP Amount `json:"temp-hp,omitzero"`
	// Drain lowers this score by Amount, as an effect. A creature whose score falls to 0 dies.
	Drain Ability `json:"drain,omitzero"`
	// Revive brings the dead back with this many hit points, and then does Pass.
	Revive    Amount `json:"revive,omitzero"`
	Stabilise bool   `json:"stabilise,omitzero"`
	Kill      bool   `json:"kill,omitzero"`
	// Drop takes the target to 0 hit points.
	Drop bool `json:"drop,omitzero"`
	// End takes off the conditions and effects of these names. LoweredMaximum is whatever lowers the hit point maximum,
	// LoweredScores whatever drains a score, an Affliction each effect that is one, and OwnTempHP the temporary hit
	// points that this feature gave. By spares the effects that came from other types of creature.
	End []string       `json:"end,omitempty"`
	By  []CreatureType `json:"by,omitempty"`
	// Regain gives back Amount uses of the feature that it names, or is one of the Regain words below.
	// IfEmpty has it do so only when none are left.
	Regain  string `json:"regain,omitzero"`
	IfEmpty bool   `json:"if-empty,omitzero"`
	// BreakFree has the target try to get out of a grapple, or of an effect that has an Escape.
	BreakFree bool `json:"break-free,omitzero"`
	// Use does what another of the user's features or actions does.
	Use string `json:"use,omitzero"`
	// Remind tells the table what it must judge now. Prompt also offers it the feature to use.
	Remind string `json:"remind,omitzero"`
	Prompt bool   `json:"prompt,omitzero"`

	// These change the roll or the damage that a reaction or a trigger answers.
	// Add goes to the d20's total, Guard to every layer, Extra to the damage, and Reduce comes off it.
	Add     Amount `json:"add,omitzero"`
	Guard   Amount `json:"guard,omitzero"`
	Extra   Amount `json:"extra,omitzero"`
	Reduce  Amount `json:"reduce,omitzero"`
	Halve   bool   `json:"halve,omitzero"`
	Reroll  Reroll `json:"reroll,omitzero"`
	Succeed bool   `json:"succeed,omitzero"`
	Avoid   bool   `json:"avoid,omitzero"`
	// Decoy turns an attack on one of its effect's Charges if a d20 reaches this, by the charges left. A hit on it spends the charge.
	Decoy Amount `json:"decoy,omitzero"`
	// Survive leaves a creature that would drop with 1 hit point.
	Survive bool `json:"survive,omitzero"`

	// These make an effect, which lasts as the feature does unless Lasts or Until says otherwise.
	Condition Conditions `json:"condition,omitzero"`
	Lasting
	// Mark leaves an effect that only shows. As names the effect, in place of the feature.
	Mark bool   `json:"mark,omitzero"`
	As   string `json:"as,omitzero"`
	// Charges is how many decoys the effect has.
	Charges int `json:"charges,omitzero"`
	// MaxHP raises the hit point maximum, and hit points with it, or lowers it.
	MaxHP Amount `json:"max-hp,omitzero"`
	// Grow makes the target this many sizes larger, or smaller.
	Grow int `json:"grow,omitzero"`
	// Tie has the effect, which is the user's own, take the feature's effects on its targets with it when it ends.
	Tie   bool     `json:"tie,omitzero"`
	Shape Shape    `json:"shape,omitzero"`
	Lasts Duration `json:"lasts,omitzero"`
	Until Until    `json:"until,omitzero"`
	Ends  Endings  `json:"ends,omitzero"`
	// Repeat has the save that let the effect in made again at these moments, and a success end it.
	Repeat Moments `json:"repeat,omitzero"`
	// RepeatWith is that save's ability, where no save let the effect in.
	RepeatWith Ability `json:"repeat-with,omitzero"`
	// Tally is how many of those saves settle it: as many successes end it, and as many failures make it stay, and bring Worsens.
	Tally   int        `json:"tally,omitzero"`
	Worsens Conditions `json:"worsens,omitzero"`
	// Escape is the DC to break free of it or, with a d20, the roll to beat. EscapeWith is the checks that may, where
	// those are not the usual ones.
	Escape     Amount  `json:"escape,omitzero"`
	EscapeWith []Trial `json:"escape-with,omitempty"`

	Who Who `json:"who,omitzero"`
	// Test is asked of the user, facing the target.
	Test
	// Choice, Size and the two bounds on hit points each pass over the step unless they fit.
	Choice  string `json:"choice,omitzero"`
	Size    Size   `json:"size,omitzero"` // the largest
	HPUpTo  int    `json:"hp-up-to,omitzero"`
	HPAbove int    `json:"hp-above,omitzero"`
	// So do these two, on the Intelligence score.
	IntUpTo  int `json:"int-up-to,omitzero"`
	IntAbove int `json:"int-above,omitzero"`
	// CRUpTo passes over all but monsters of this challenge rating or lower.
	CRUpTo CR `json:"cr-up-to,omitzero"`

	// Times is the number of beams, darts or blows, shared out among the targets in turn. It multiplies an effect's duration.
	Times  Amount `json:"times,omitzero"`
	Amount Amount `json:"amount,omitzero"`
	// Of narrows "dealt" to the damage of these types.
	Of DamageTypes `json:"of,omitzero"`
	// DC is the user's own, if it is not given.
	DC Amount `json:"dc,omitzero"`
	// Half is what a successful save takes or, with no save, what is dealt.
	Half bool `json:"half,omitzero"`
	// Willing has the user's own side take it without a save. LeavesOne keeps its damage from taking the last hit point.
	Willing   bool `json:"willing,omitzero"`
	LeavesOne bool `json:"leaves-one,omitzero"`
	// Shared spreads one amount of healing over the targets in turn, as each needs it.
	// ToHalf spreads it over the worst hurt first, and lifts none above half.
	Shared bool `json:"shared,omitzero"`
	ToHalf bool `json:"to-half,omitzero"`
	// Advantage and Disadvantage go to the step's d20 if any of these is so of the user, facing the target.
	Advantage    Facts `json:"advantage,omitzero"`
	Disadvantage Facts `json:"disadvantage,omitzero"`
	// WeaponLike says whether DR meets all of the damage or none. Unset, DR meets a save's weapon types.
	WeaponLike *bool       `json:"weapon-like,omitzero"`
	Mode       Mode        `json:"mode,omitzero"`
	Versus     []SkillName `json:"versus,omitempty"`
	Hit        []Step      `json:"hit,omitempty"`
	Miss       []Step      `json:"miss,omitempty"`
	Fail       []Step      `json:"fail,omitempty"`
	Pass       []Step      `json:"pass,omitempty"`
}

// The words that Step.Weapon, Step.Regain and Step.End take besides names.
const (
	AnyWeapon     = "any"
	MeleeWeapon   = "melee"
	RangedWeapon  = "ranged"
	OffHandWeapon = "off-hand"
	RegainSlot    = "slot"
	RegainNewSlot = "new-slot"
	RegainPact    = "pact"
	RegainAction  = "action"

	LoweredMaximum = "max-hp"
	LoweredScores  = "scores"
	OwnTempHP      = "temp-hp"
)

// MakesEffect reports whether the step leaves something on its target.
func (s *Step) MakesEffect() bool {
	return s.Condition != 0 || !s.Lasting.isZero() || !s.MaxHP.IsZero() || s.Shape != "" || s.Mark ||
		s.Drain != "" || s.Affliction != "" || s.Grow != 0 || s.Tie
}

// Contested reports whether breaking free of the step's effect is a contest against a d20 and a bonus.
func (s *Step) Contested() bool { return s.Escape.hasDice() }

// Alters reports whether the step changes the roll or the damage that it answers.
func (s *Step) Alters() bool {
	return !s.Add.IsZero() || !s.Guard.IsZero() || !s.Extra.IsZero() || !s.Reduce.IsZero() ||
		s.Halve || s.Reroll != "" || s.Succeed || s.Avoid || s.Survive || !s.Decoy.IsZero()
}

func (s *Step) harmful() bool {
	return s.Attack != "" || s.Weapon != "" || s.Save != "" || s.Contest != "" || s.Use != "" || s.Kill || s.Drop ||
		!s.Damage.IsZero() || !s.Pool.IsZero() || !s.Might.IsZero() ||
		s.Table != nil && slices.ContainsFunc(s.rows(), func(from int) bool { return Harms(s.Table[from]) })
}

// Harms reports whether any of the steps is done against its targets.
func Harms(steps []Step) bool {
	return anyOf(steps, func(s *Step) bool { return s.Who == OnTarget && s.harmful() })
}

// Alters reports whether any of the steps changes the roll or the damage that it answers.
func Alters(steps []Step) bool { return anyOf(steps, (*Step).Alters) }

// MostBlows returns the most beams, darts or blows that any of the steps shares out.
func MostBlows(steps []Step, v *Values) int {
	most := 1
	for i := range steps {
		most = max(most, steps[i].Times.Number(v))
	}
	return most
}

// Shift returns the most that steps could move a d20's total against its mark: up for what they add, and down for what they guard.
func Shift(steps []Step, v *Values) (shift int) {
	furthest := func(a Amount) (n int) {
		var room [2]Part
		for _, part := range a.Append(room[:0], "", v) {
			if part.Dice.Mean() < 0 {
				n += part.Flat - part.Dice.Negated().Highest()
			} else {
				n += part.Flat + part.Dice.Highest()
			}
		}
		return n
	}
	for i := range steps {
		s := &steps[i]
		shift += furthest(s.Add) - furthest(s.Guard)
		for m := range s.Modifiers {
			shift -= bonusIf(s.Modifiers[m].To&ToAC != 0, furthest(s.Modifiers[m].Add))
		}
	}
	return shift
}

// WouldBlock reports whether steps could do anything about being the target of a spell. Those that make an effect must block it by name.
func WouldBlock(steps []Step, spell string) bool {
	return anyOf(steps, func(s *Step) bool {
		return !s.MakesEffect() || slices.ContainsFunc(s.Modifiers, func(m Modifier) bool { return slices.Contains(m.Blocks, spell) })
	})
}

// Fits reports whether the step's choice, and its bounds on size, hit points and Intelligence, let it work on a creature.
func (s *Step) Fits(c *Creature, choice string) bool {
	return (s.Choice == "" || s.Choice == choice) && (s.HPUpTo == 0 || c.HP <= s.HPUpTo) && (s.HPAbove == 0 || c.HP > s.HPAbove) &&
		(s.IntUpTo == 0 || c.Score(INT) <= s.IntUpTo) && (s.IntAbove == 0 || c.Score(INT) > s.IntAbove) &&
		(s.CRUpTo == 0 || c.IsMonster() && c.CR <= s.CRUpTo) &&
		(s.Size == "" || !s.Size.Below(c.SizeNow()))
}

// bar returns which of the step's bounds a creature is past, or "".
func (s *Step) bar(c *Creature) string {
	switch score := c.Score(INT); {
	case s.HPUpTo != 0 && c.HP > s.HPUpTo:
		return "too many hit points"
	case s.Size != "" && s.Size.Below(c.SizeNow()):
		return "too large"
	case s.IntUpTo != 0 && score > s.IntUpTo:
		return "too clever"
	case s.IntAbove != 0 && score <= s.IntAbove:
		return "too little Intelligence"
	}
	return ""
}

func (s *Step) onlyReminds() bool { return s.Remind != "" && s.verbs() == nil }

// Barred returns why none of the steps for a choice can work on a creature, or "" if one may.
func Barred(steps []Step, c *Creature, choice string) (why string) {
	for i := range steps {
		if s := &steps[i]; (s.Choice == "" || s.Choice == choice) && !s.onlyReminds() {
			if why = s.bar(c); why == "" {
				break
			}
		}
	}
	return why
}

// HarmsWith is Harms for the steps that a choice lets in.
func HarmsWith(steps []Step, choice string) bool {
	return anyOf(steps, func(s *Step) bool { return s.Who == OnTarget && s.harmful() && (s.Choice == "" || s.Choice == choice) })
}

// Threatens returns the conditions that failing the step's save would bring.
func (s *Step) Threatens() Conditions { return s.ThreatensWith("") }

// ThreatensWith is Threatens for the steps that a choice lets in. With no choice, that is all of them.
func (s *Step) ThreatensWith(choice string) (set Conditions) {
	for i := range s.Fail {
		if fail := &s.Fail[i]; choice == "" || fail.Choice == "" || fail.Choice == choice {
			set |= fail.Condition
		}
	}
	return set
}

func anyStep(steps []Step, test func(*Step) bool) bool {
	for i := range steps {
		s := &steps[i]
		if test(s) || anyStep(s.Hit, test) || anyStep(s.Miss, test) || anyStep(s.Fail, test) || anyStep(s.Pass, test) || s.Lasting.anyStep(test) {
			return true
		}
		if s.Table != nil && slices.ContainsFunc(s.rows(), func(from int) bool { return anyStep(s.Table[from], test) }) {
			return true
		}
	}
	return false
}

func (s *Step) rows() []int { return slices.Sorted(maps.Keys(s.Table)) }

// Row returns the steps of the table for a result, or nil if it is below every row.
func (s *Step) Row(result int) (steps []Step) {
	for _, from := range s.rows() {
		if from <= result {
			steps = s.Table[from]
		}
	}
	return steps
}

// Willing reports whether the user's own side may take the steps without a save.
func Willing(steps []Step) bool { return anyOf(steps, func(s *Step) bool { return s.Willing }) }

// Aims reports whether any of the steps makes an attack roll.
func Aims(steps []Step) bool {
	return anyOf(steps, func(s *Step) bool { return s.Attack != "" || s.Weapon != "" })
}

// Reach is melee or ranged.
type Reach string

// The reaches.
const (
	InMelee Reach = "melee"
	AtRange Reach = "ranged"
)

// UnmarshalText refuses an unknown reach.
func (r *Reach) UnmarshalText(text []byte) error {
	return readWord("kind of attack", []Reach{InMelee, AtRange}, text, r)
}

// Who is whom a step is done to.
type Who string

// In a trigger, the target is the other creature of the moment, or the bearer if the moment has none.
// Self is the user or the bearer, and Source the creature that the effect came from.
const (
	OnTarget Who = ""
	OnSelf   Who = "self"
	OnSource Who = "source"
)

// UnmarshalText refuses an unknown word.
func (w *Who) UnmarshalText(text []byte) error {
	err := readWord("creature to do it to", []Who{"target", OnSelf, OnSource}, text, w)
	if *w == "target" {
		*w = OnTarget
	}
	return err
}

// Reroll says which die counts when a d20 is rolled again.
type Reroll string

// KeepNew makes the whole roll again, and KeepNewDie only the die that counted. KeepHigher and KeepLower roll one more.
// Hindered gives the roll disadvantage after the fact.
const (
	KeepNew    Reroll = "new"
	KeepHigher Reroll = "higher"
	KeepLower  Reroll = "lower"
	KeepNewDie Reroll = "die"
	Hindered   Reroll = "disadvantage"
)

// Rerolls lists them.
var Rerolls = []Reroll{KeepNew, KeepNewDie, KeepHigher, KeepLower, Hindered}

// UnmarshalText refuses an unknown word.
func (r *Reroll) UnmarshalText(text []byte) error {
	return readWord("die to keep", Rerolls, text, r)
}

// Shape says how much of a creature a change of shape replaces.
type Shape string

// BodyShape keeps the mind and the classes, as a druid does. WholeShape keeps neither.
const (
	BodyShape  Shape = "body"
	WholeShape Shape = "whole"
)

// UnmarshalText refuses an unknown word.
func (s *Shape) UnmarshalText(text []byte) error {
	return readWord("change of shape", []Shape{BodyShape, WholeShape}, text, s)
}

// Until ends an effect at the edge of a turn.
type Until string

// "My" turns are the user's next and "its" turns the target's next. ItsTurnPasses is the end of the target's present turn, or else of its next.
const (
	MyTurnStarts  Until = "my-turn-starts"
	MyTurnEnds    Until = "my-turn-ends"
	ItsTurnStarts Until = "its-turn-starts"
	ItsTurnEnds   Until = "its-turn-ends"
	ThisTurnEnds  Until = "this-turn-ends"
	ItsTurnPasses Until = "its-turn-passes"
)

// Untils lists them.
var Untils = []Until{MyTurnStarts, MyTurnEnds, ItsTurnStarts, ItsTurnEnds, ThisTurnEnds, ItsTurnPasses}

// UnmarshalText refuses an unknown word.
func (u *Until) UnmarshalText(text []byte) error { return readWord("end", Untils, text, u) }

// Endings are the things that end an effect early.
type Endings uint16

// The endings, in the order of endingWords. A long rest is a short one too.
const (
	EndsOnDamage Endings = 1 << iota
	EndsOnAttack
	EndsOnCast
	EndsIncapacitated
	EndsUnconscious
	EndsOnShortRest
	EndsOnLongRest
	EndsWithSource    // when the creature that it came from is incapacitated or drops
	EndsWithSourceOut // when that creature falls unconscious or drops
	EndsOnHostileCast
	EndsOnMySideDamage // when the creature that it came from, or one of that side, damages its bearer
	EndsOnMySideHarm   // or attacks it, or uses anything that would hurt it
)

var endingWords = vocabularyOf("way to end", `damage attack cast incapacitated unconscious short-rest long-rest source-down
	source-out hostile-cast my-side-damages my-side-harms`)

// MarshalText lists the endings.
func (e Endings) MarshalText() ([]byte, error) { return endingWords.writeSet(uint64(e)) }

// UnmarshalText reads a list of endings.
func (e *Endings) UnmarshalText(text []byte) error { return readSet(endingWords, text, e) }
