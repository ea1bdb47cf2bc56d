package rules

import (
	"slices"

	"gambeson/internal/refusal"
)

// Every class raises ability scores, or takes a feat, at improvingLevels, and two do so at more.
var (
	improvingLevels = []int{4, 8, 12, 16, 19}
	moreImproving   = map[ClassName][]int{"fighter": {6, 14}, "rogue": {10}}
)

// highestImproved is the score past which a level's improvement cannot go.
const highestImproved = 20

// Improvements counts the ability score improvements that a character's levels have brought.
func (s *Sheet) Improvements() (n int) {
	for _, cl := range s.Classes {
		n += reached(improvingLevels, cl.Level) + reached(moreImproving[cl.Class], cl.Level)
	}
	return n
}

// Improvable lists the abilities that an improvement could still raise.
func (s *Sheet) Improvable() []Ability {
	return slices.DeleteFunc(slices.Clone(Abilities), func(a Ability) bool { return s.Score(a) >= highestImproved })
}

// Improve raises one ability score by 2, or two by 1.
func (s *Sheet) Improve(abilities []Ability) error {
	if len(abilities) != 1 && len(abilities) != 2 {
		return refusal.Newf("Pick one score to raise by 2, or two to raise by 1.")
	}
	by := 2 / len(abilities)
	for _, a := range abilities {
		if s.Score(a)+by > highestImproved {
			return refusal.Newf("%s cannot pass %d. Pick two scores, to raise each by 1, or another.", a.Label(),
				highestImproved)
		}
		s.Scores[a.index()] += by
	}
	return nil
}

// RaiseScores does the raises of the features that a character has gained since it was as before, and takes back those
// of the ones that it has lost. A score that has been changed meanwhile is taken as final.
func (b *Book) RaiseScores(c, before *Creature) {
	had, has := b.Kit(before), b.Kit(c.Clone())
	for _, known := range had.Features {
		for _, raise := range known.Raises {
			i := raise.Ability.index()
			if has.Known(known.Name) == nil && c.Scores[i] == before.Scores[i] {
				c.Scores[i] = max(1, c.Scores[i]-raise.By)
			}
		}
	}
	for _, known := range has.Features {
		for _, raise := range known.Raises {
			i := raise.Ability.index()
			if had.Known(known.Name) == nil && c.Scores[i] == before.Scores[i] {
				c.Scores[i] = raise.Lift(raise.Ability, c.Scores[i])
			}
		}
	}
}

// Grow adds to the hit point maximum, and as much to the hit points, so that wounds stay.
func (c *Creature) Grow(hp int) {
	sheet := c.Sheet
	sheet.MaxHP = min(max(1, c.MaxHP+hp), MaxHP)
	c.Resheet(sheet)
}

// wholeXP has the XP of each whole challenge rating.
var wholeXP = [...]int{
	10, 200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900, 7200, 8400, 10000, 11500, 13000,
	15000, 18000, 20000, 22000, 25000, 33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
}

// XP returns what a monster of this rating is worth.
func (cr CR) XP() int {
	if cr > 0 && cr < 1 {
		return int(cr * 200)
	}
	return wholeXP[min(int(cr), len(wholeXP)-1)]
}
