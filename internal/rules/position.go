package rules

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/grid"
)

// Side is one of the two sides of a fight.
type Side uint8

// The sides.
const (
	Party Side = iota
	Foes
)

// Side returns whose side the creature fights on.
func (c *Creature) Side() Side {
	if c.IsMonster() && !c.Friendly {
		return Foes
	}
	return Party
}

// Furthest returns the most feet at which the strike can be made, or 0 if that is not known.
func (s *Strike) Furthest() int {
	if s.Ranged {
		return max(s.Range.Normal, s.Range.Long)
	}
	return s.Range.Reach
}

// LongestReach returns how far the longest of a creature's attacks reaches.
func (b *Book) LongestReach(c *Creature) int {
	if known := b.Kit(c).reach; known > 0 && len(c.Effects) == 0 {
		return known
	}
	feet, arsenal := Square, b.Arsenal(c)
	for i := range arsenal {
		if strikes := arsenal[i].Strikes; len(strikes) > 0 {
			feet = max(feet, strikes[0].Range.Reach)
		}
	}
	return feet
}

// Close reports whether the strike is made from within 5 ft. With no map, that is whether it is melee.
func (s *Strike) Close() bool {
	if s.Distance == 0 {
		return !s.Ranged
	}
	return s.Distance <= Square
}

func (s *Strike) atLongRange() bool {
	return s.Ranged && s.Range.Normal > 0 && s.Distance > s.Range.Normal
}

// isReachWeapon goes by the weapon, or by a stat block's name for it. A long arm does not make one.
func (b *Book) isReachWeapon(s *Strike) bool {
	named, _, _ := b.ParseWeapon(s.Name)
	return b.Weapon(s.Weapon).Reach > Square || b.Weapon(named).Reach > Square
}

// futility names what makes the attack miss whatever is rolled, or is "".
func (a *AttackRoll) futility(attacker, target *reading, theirs *Occasion) string {
	s, away := a.Strike, target.quality(Absent, theirs)
	if away == "" && s.Ranged && s.Facts.Tags.Has(WeaponAttack) {
		away = cmp.Or(target.quality(Windswept, theirs), attacker.quality(Windswept, &a.Occasion))
	}
	switch {
	case s.Deflector != "" && s.Ranged && !s.Facts.Tags.Has(SpellCast) && attacker.c.SizeNow().Squares() <= 2:
		return s.Deflector // what a giant hurls is too heavy for it
	case s.Shell != "" && !s.Ranged && !s.Facts.Tags.Has(SpellCast) && !a.book.isReachWeapon(s):
		return s.Shell
	case away == "" && s.atLongRange():
		return attacker.quality(ShootsShort, &a.Occasion)
	}
	return away
}

// weighPosition adds the advantage and disadvantage that come of where creatures stand.
// A mode that was asked for overrules them.
func (a *AttackRoll) weighPosition(attacker *reading) {
	s := a.Strike
	if s.Unafraid {
		a.Circumstances = a.Circumstances.Unafraid()
	}
	if s.Mode != "" {
		return
	}
	if s.is&awkward != 0 && s.Distance == Square {
		a.Circumstances = a.Circumstances.With(Disadvantage, "too close for a "+strings.ToLower(string(s.Weapon)))
	}
	if s.AttackerUnseen {
		a.Circumstances = append(a.Circumstances, Circumstance{Mode: Advantage, Why: unseenAttacker})
	}
	if s.TargetUnseen {
		a.Circumstances = append(a.Circumstances, Circumstance{Mode: Disadvantage, Why: unseenTarget})
	}
	if s.Squeezed {
		a.Circumstances = a.Circumstances.With(Disadvantage, "squeezing")
	}
	if s.TargetSqueezed {
		a.Circumstances = a.Circumstances.With(Advantage, "target squeezing")
	}
	if s.Flanked && a.book.flankersGainAdvantage {
		a.Circumstances = a.Circumstances.With(Advantage, "flanking")
	}
	if s.Ranged && s.Distance > 0 {
		a.weighShot(attacker, s.atLongRange())
	}
}

func (a *AttackRoll) weighShot(attacker *reading, far bool) {
	if a.Strike.Crowded && attacker.quality(ShootsInMelee, &a.Occasion) == "" {
		a.Circumstances = a.Circumstances.With(Disadvantage, "a foe within 5 ft")
	}
	if far && attacker.quality(ShootsFar, &a.Occasion) == "" {
		a.Circumstances = a.Circumstances.With(Disadvantage, "long range")
	}
}

// Squares returns how many squares wide a creature of the size is.
func (s Size) Squares() int {
	switch s {
	case "large":
		return 2
	case "huge":
		return 3
	case "gargantuan":
		return 4
	default:
		return 1
	}
}

// SizesApart returns how many categories two creatures' present sizes differ by.
func SizesApart(a, b *Creature) int {
	apart := slices.Index(Sizes, a.SizeNow()) - slices.Index(Sizes, b.SizeNow())
	return max(apart, -apart)
}

// MaxHeight is the most feet above the ground that a map keeps.
const MaxHeight = 500

// Footing is where a creature stands on its encounter's map, and how it has moved there this turn.
type Footing struct {
	// At is nil if it has no place on a map. It is replaced, never changed.
	At *grid.Position `json:"at,omitzero"`
	// Aloft says that it is above the ground by flying, and so may fall.
	Aloft bool `json:"aloft,omitzero"`
	// Feet is the movement that it has spent, less any that it was granted, and Squares those that it has crossed.
	Feet    int `json:"feet,omitzero"`
	Squares int `json:"squares,omitzero"`
	// Clear is how far its next move may go and draw no opportunity attack.
	Clear int `json:"clear,omitzero"`
	// OddDiagonal says that its next diagonal is a dear one, where they alternate.
	OddDiagonal bool `json:"odd_diagonal,omitzero"`
}

func (f *Footing) validate() error {
	at := cmp.Or(f.At, &grid.Position{})
	return cmp.Or(
		within("column", at.Square.X, 0, grid.MaxSide-1), within("row", at.Square.Y, 0, grid.MaxSide-1),
		within("height", at.Height(), 0, MaxHeight), within("movement spent", f.Feet, -MaxSpeed, 10*MaxSpeed),
		within("number of squares crossed", f.Squares, 0, 10*MaxSpeed),
	)
}

// DiagonalRule says what a diagonal step counts as. The zero value is 5 ft.
type DiagonalRule string

// DiagonalRules lists them, in the order of grid.Diagonals.
var DiagonalRules = []DiagonalRule{"5", "5-10"}

// UnmarshalText refuses an unknown word.
func (d *DiagonalRule) UnmarshalText(text []byte) error {
	return readWord("rule for diagonals", DiagonalRules, text, d)
}

// Diagonals returns how this table counts them.
func (b *Book) Diagonals() grid.Diagonals { return b.diagonals }

// FlankingRule says what flanking does. The zero value is the ruleset's own.
type FlankingRule string

// FlankingRules lists them. The second gives advantage too.
var FlankingRules = []FlankingRule{"ruleset", "advantage"}

// UnmarshalText refuses an unknown word.
func (f *FlankingRule) UnmarshalText(text []byte) error {
	return readWord("rule for flanking", FlankingRules, text, f)
}

// RewardsFlanking reports whether flanking changes an attack.
func (b *Book) RewardsFlanking() bool { return b.flankersGainAdvantage || b.Uses(Flanking) }
