// Package rules holds creatures, the form that spells and features are written in, and the Book that reads them both.
//
// It is pure: no Discord, SQL, clock or randomness, and it plays nothing out. A Book reads a creature
// into a Defence and an attack into an AttackRoll. The attack then takes two steps on plain values,
// AttackRoll.Contact and Damage.Harm, and whoever rolls the dice, or lists them all, goes through those same steps.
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
	ID     ID     `json:"id,omitzero"`
	Name   string `json:"name"`
	Owner  UserID `json:"owner,omitzero"` // empty for a monster
	Hidden bool   `json:"hidden,omitzero"`
	Sheet
	State  `json:"vitals"`
	Seat   Seat   `json:"seat,omitzero"`
	Origin Origin `json:"origin,omitzero"`
	// Friendly puts it on the characters' side though it is a monster.
	Friendly bool      `json:"friendly,omitzero"`
	Summoned Summoning `json:"summoned,omitzero"`

	kit *Kit // see Book.Ready
}

// Sheet is what a creature is. Its lists and maps are replaced whole, never edited in place, so copies share them.
type Sheet struct {
	// Edition is that of its classes, features and spells. SpellEditions has the spells that are of the other.
	Edition       Edition            `json:"edition,omitzero"`
	SpellEditions map[string]Edition `json:"spell_editions,omitempty"`

	Level   int          `json:"level,omitzero"`
	Classes []ClassLevel `json:"classes,omitempty"`
	CR      CR           `json:"cr,omitzero"`
	AC      int          `json:"ac,omitzero"` // as printed in a monster's stat block
	MaxHP   int          `json:"max_hp"`
	Scores  Scores       `json:"scores"`
	Size    Size         `json:"size"`
	Type    CreatureType `json:"type,omitzero"`
	Speed   int          `json:"speed"`
	Fly     int          `json:"fly,omitzero"` // its flying speed, or 0
	Hover   bool         `json:"hover,omitzero"`
	Swim    int          `json:"swim,omitzero"`
	Climb   int          `json:"climb,omitzero"`
	Burrow  int          `json:"burrow,omitzero"`
	Gear    Gear         `json:"gear,omitzero"`
	Attacks []Attack     `json:"attacks,omitempty"`

	// InLair has a monster fight at home, where its stat block may give it more uses.
	InLair bool `json:"in_lair,omitzero"`

	HitDice    dice.Expr `json:"hit_dice,omitzero"`
	Sneak      dice.Expr `json:"sneak,omitzero"`
	Athletics  Skill     `json:"athletics,omitzero"`
	Acrobatics Skill     `json:"acrobatics,omitzero"`
	// Skills has the other sixteen. Use Skill and SetSkill for any of them.
	Skills          map[SkillName]Skill `json:"skills,omitempty"`
	Saves           map[Ability]Skill   `json:"saves,omitempty"`
	Initiative      Skill               `json:"initiative,omitzero"`
	CheckBonus      map[Ability]int     `json:"check_bonus,omitempty"` // what items add to every check with an ability
	SaveBonus       int                 `json:"save_bonus,omitzero"`
	Resist          Susceptibilities    `json:"resist,omitempty"`
	Immune          Susceptibilities    `json:"immune,omitempty"`
	Vulnerable      Susceptibilities    `json:"vulnerable,omitempty"`
	ConditionImmune Conditions          `json:"condition_immune,omitzero"`

	// Features and Spells name entries of the book. A class's own features are not listed.
	Features []string `json:"features,omitempty"`
	Spells   []string `json:"spells,omitempty"`
	// Masteries are the kinds of weapon that it has chosen to master. Book.Mastered says which count.
	Masteries []WeaponName `json:"masteries,omitempty"`
	// Traits are a stat block's own traits, and its actions that are neither attacks nor saves.
	Traits  []*Feature    `json:"traits,omitempty"`
	Casting *Spellcasting `json:"casting,omitzero"`
	Items   []Carried     `json:"items,omitempty"`
}

// Seat is a creature's place in an encounter. The zero Seat is in none.
type Seat struct {
	Channel ChannelID `json:"channel"`
	// Moved and Owed describe its latest turn: whether it moved, and the momentum it began with.
	Moved bool `json:"moved,omitzero"`
	Owed  int  `json:"owed,omitzero"`
	// Stood is whether it got up in that turn, and Dashed the part of the turn that its Dash took, if it made one.
	Stood  bool `json:"stood,omitzero"`
	Dashed Time `json:"dashed,omitzero"`
	// DeathSaved is whether it made its death save in that turn.
	DeathSaved bool `json:"death_saved,omitzero"`
	// Forfeited is what it has given up this round. It is replaced whole.
	Forfeited []Forfeit `json:"forfeited,omitempty"`
	Footing
}

// New returns an unarmoured Medium creature with every score at 10.
func New(name string) *Creature {
	return &Creature{Name: name, Sheet: Sheet{Scores: Scores{10, 10, 10, 10, 10, 10}, Size: Medium, Speed: 30}}
}

// Clone returns a copy that may be changed, sheet and all.
func (c *Creature) Clone() *Creature {
	clone := new(Creature)
	clone.Reset(c)
	clone.Unready()
	return clone
}

// Unready drops what Book.Ready keeps with the creature, which leaves plain data.
func (c *Creature) Unready() {
	c.kit = nil
	for i := range c.Effects {
		c.Effects[i].linked = link{}
	}
}

// Reset makes c a copy of another creature, reusing its own memory. Unlike Clone, it keeps the copy Ready.
func (c *Creature) Reset(from *Creature) {
	effects, used := c.Effects[:0], c.Used[:0]
	effects = append(effects, from.Effects...)
	used = append(used, from.Used...)
	*c = *from
	c.Effects, c.Used = effects, used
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

var (
	abilityNames  = []string{"strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"}
	abilityLabels = [...]string{"STR", "DEX", "CON", "INT", "WIS", "CHA"}
)

// Label returns "STR".
func (a Ability) Label() string { return abilityLabels[a.index()] }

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

func (a Ability) index() int {
	switch a {
	case DEX:
		return 1
	case CON:
		return 2
	case INT:
		return 3
	case WIS:
		return 4
	case CHA:
		return 5
	default:
		return 0
	}
}

// UnmarshalText reads "dex" or "Dexterity".
func (a *Ability) UnmarshalText(text []byte) error {
	var ok bool
	*a, ok = ParseAbility(string(text))
	if !ok && len(text) > 0 {
		return refusal.Newf("“%s” is not a known ability. Use str, dex, con, int, wis or cha.", string(text))
	}
	return nil
}

// Score returns one ability score, as the items on the sheet leave it.
func (s *Sheet) Score(a Ability) int {
	if len(s.Items) > 0 {
		return s.raised(a, s.Scores[a.index()])
	}
	return s.Scores[a.index()]
}

// Mod returns an ability's modifier.
func (s *Sheet) Mod(a Ability) int { return s.Score(a)/2 - 5 }

// PB returns the proficiency bonus of the creature's level or challenge rating.
func (s *Sheet) PB() int { return 2 + (max(s.Level, int(s.CR), 1)-1)/4 }

// Size is a size category.
type Size string

// Medium is the default size.
const Medium Size = "medium"

// Sizes lists the categories from the smallest up.
var Sizes = []Size{"tiny", "small", Medium, "large", "huge", "gargantuan"}

// UnmarshalText refuses an unknown size.
func (s *Size) UnmarshalText(text []byte) error { return readWord("size", Sizes, text, s) }

// Below reports whether the size is smaller than another.
func (s Size) Below(other Size) bool { return slices.Index(Sizes, s) < slices.Index(Sizes, other) }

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
	return 0, refusal.Newf("“%s” is not a challenge rating. Use 0, 1/8, 1/4, 1/2 or a whole number up to %d.", text,
		maxCR)
}

func (cr CR) String() string {
	if cr > 0 && cr < 1 {
		return "1/" + strconv.Itoa(int(1/cr))
	}
	return strconv.Itoa(int(cr))
}
