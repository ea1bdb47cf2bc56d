// Package rules holds creatures, their gear and the rulesets that read them.
//
// It is pure: no Discord, SQL, clock or randomness. A ruleset reads a creature into a Defence.
// An attack then takes two steps on plain values, Aim.Contact and Blow.Harm, and whoever rolls
// the dice, or lists them all, goes through those same steps.
package rules

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
)

// ID identifies a creature within its campaign, and is never given to a second one. 0 is nobody.
type ID int64

// UserID is a Discord user.
type UserID string

// ChannelID is a Discord channel or thread.
type ChannelID string

// Creature is a character or a monster. A bestiary entry is a monster with no ID.
type Creature struct {
	ID      ID     `json:"id,omitzero"`
	Name    string `json:"name"`
	Owner   UserID `json:"owner,omitzero"` // empty for a monster
	Hidden  bool   `json:"hidden,omitzero"`
	Level   int    `json:"level,omitzero"`
	CR      CR     `json:"cr,omitzero"`
	AC      int    `json:"ac,omitzero"` // as printed in a monster's stat block
	MaxHP   int    `json:"max_hp"`
	Scores  Scores `json:"scores"`
	Size    Size   `json:"size"`
	Speed   int    `json:"speed"`
	Gear    Gear   `json:"gear,omitzero"`
	Vitals  `json:"vitals"`
	Attacks []Attack `json:"attacks,omitempty"`

	HitDice    dice.Expr         `json:"hit_dice,omitzero"`
	Sneak      dice.Expr         `json:"sneak,omitzero"`
	Athletics  Skill             `json:"athletics,omitzero"`
	Acrobatics Skill             `json:"acrobatics,omitzero"`
	Saves      map[Ability]Skill `json:"saves,omitempty"`
	Resist     Susceptibilities  `json:"resist,omitempty"`
	Immune     Susceptibilities  `json:"immune,omitempty"`
	Vulnerable Susceptibilities  `json:"vulnerable,omitempty"`

	Seat Seat `json:"seat,omitzero"`
}

// Seat is a creature's place in an encounter. The zero Seat is in none.
type Seat struct {
	Channel ChannelID `json:"channel"`
	// Moved and Owed describe its latest turn: whether it moved, and the momentum it began with.
	Moved bool `json:"moved,omitzero"`
	Owed  int  `json:"owed,omitzero"`
	// DeathSaved is whether it made its death save in that turn.
	DeathSaved bool `json:"death_saved,omitzero"`
	// Forfeited is what it has given up this round.
	Forfeited []Forfeit `json:"forfeited,omitempty"`
}

// New returns an unarmoured Medium creature with every score at 10.
func New(name string) *Creature {
	return &Creature{Name: name, Scores: Scores{10, 10, 10, 10, 10, 10}, Size: Medium, Speed: 30}
}

// Clone returns a copy that may be changed. Sheets' lists and maps are replaced whole, never
// edited in place, so the copy shares those.
func (c *Creature) Clone() *Creature {
	clone := *c
	clone.Vitals = c.Snapshot()
	clone.Attacks = slices.Clone(c.Attacks)
	clone.Seat.Forfeited = slices.Clone(c.Seat.Forfeited)
	return &clone
}

// IsMonster reports whether the creature is the GM's.
func (c *Creature) IsMonster() bool { return c.Owner == "" }

// Ability is one of the six.
type Ability string

// The abilities.
const (
	STR Ability = "str"
	DEX Ability = "dex"
	CON Ability = "con"
	INT Ability = "int"
	WIS Ability = "wis"
	CHA Ability = "cha"
)

// Abilities lists them in the order of Scores.
var Abilities = []Ability{STR, DEX, CON, INT, WIS, CHA}

var abilityNames = []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}

// Label returns "STR".
func (a Ability) Label() string { return strings.ToUpper(string(a)) }

// ParseAbility reads "dex" or "Dexterity".
func ParseAbility(text string) (Ability, bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	for i, name := range abilityNames {
		if len(text) >= 3 && strings.HasPrefix(name, text) {
			return Abilities[i], true
		}
	}
	return "", false
}

// Scores are the ability scores, in the order of Abilities.
type Scores [6]int

// Score returns one ability score.
func (c *Creature) Score(a Ability) int { return c.Scores[slices.Index(Abilities, a)] }

// Mod returns an ability's modifier.
func (c *Creature) Mod(a Ability) int { return c.Score(a)/2 - 5 }

// PB returns the proficiency bonus of the creature's level or challenge rating.
func (c *Creature) PB() int { return 2 + (max(c.Level, int(c.CR), 1)-1)/4 }

// Training is how well a character knows a skill or a saving throw.
type Training string

// The degrees of training. The zero value is untrained too.
const (
	Untrained  Training = "untrained"
	Proficient Training = "proficient"
	Expert     Training = "expert"
)

// Trainings lists the degrees, each worth one more proficiency bonus than the last.
var Trainings = []Training{Untrained, Proficient, Expert}

// Skill is a character's training in something, or the total that a stat block prints for it.
type Skill struct {
	Training Training `json:"training,omitzero"`
	Printed  *int     `json:"printed,omitzero"`
}

// Bonus returns the modifier for a skill or save that uses ability a.
func (c *Creature) Bonus(s Skill, a Ability) Sum {
	sum := Sum{{c.Mod(a), a.Label()}}
	if s.Printed != nil {
		return sum.plus(*s.Printed-c.Mod(a), "training")
	}
	return sum.plus(max(0, slices.Index(Trainings, s.Training))*c.PB(), "PB")
}

// Size is a size category.
type Size string

// Medium is the default size.
const Medium Size = "medium"

// Sizes lists the categories from the smallest up.
var Sizes = []Size{"tiny", "small", Medium, "large", "huge", "gargantuan"}

// CR is a challenge rating.
type CR float64

var fractions = strings.NewReplacer("⅛", "1/8", "¼", "1/4", "½", "1/2", " ", "")

// ParseCR reads "1/4", "¼", "0.25" or "5".
func ParseCR(text string) (CR, error) {
	denominator, isFraction := strings.CutPrefix(fractions.Replace(text), "1/")
	n, err := strconv.ParseFloat(denominator, 64)
	if isFraction {
		n = 1 / n
	}
	if err == nil && (n == 0.125 || n == 0.25 || n == 0.5 || n >= 0 && n <= maxCR && n == math.Trunc(n)) {
		return CR(n), nil
	}
	return 0, refusal.Newf("“%s” is not a challenge rating. Use 0, 1/8, 1/4, 1/2 or a whole number up to %d.", text, maxCR)
}

func (cr CR) String() string {
	if cr > 0 && cr < 1 {
		return "1/" + strconv.Itoa(int(1/cr))
	}
	return strconv.Itoa(int(cr))
}

// TypicalHP returns the hit points of a character of this level with a d8 hit die.
func (c *Creature) TypicalHP() int {
	return max(1, 8+c.Mod(CON)) + (c.Level-1)*max(1, 5+c.Mod(CON))
}

// SetMaxHP changes the maximum. An unhurt creature stays unhurt, and a hurt one keeps what it has.
func (c *Creature) SetMaxHP(maximum int) {
	if c.HP == c.MaxHP || c.HP > maximum {
		c.HP = maximum
	}
	c.MaxHP = maximum
}
