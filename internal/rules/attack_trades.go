package rules

import (
	"slices"

	"gambeson/internal/dice"
)

// This file has what an attacker's features give up for an attack, and what they do to its finished damage.

// forgoAdvantage takes all advantage off an attack that has no disadvantage, if the attacker has chosen to.
func (a *AttackRoll) forgoAdvantage(attacker *reading, o *Occasion) {
	hindered := func(c Circumstance) bool { return c.Mode == Disadvantage }
	if !attacker.has.Has(ForgoesAdvantage) || slices.ContainsFunc(a.Circumstances, hindered) {
		return
	}
	attacker.modifiers(toBeing, o, func(m inForce) {
		if !m.Has.Has(ForgoesAdvantage) {
			return
		}
		a.Circumstances, a.Occasion.Facts = a.Circumstances[:0], a.Occasion.With(true, Forgone)
		if m.Once != "" {
			a.SpentOnRoll = append(a.SpentOnRoll, m.spend())
		}
	})
}

// SneakDice returns how many dice the sneak attack has left.
func (a *AttackRoll) SneakDice() int {
	if sides := a.Sneak.FirstDie(); sides > 0 {
		return (a.Sneak.Highest() - a.Sneak.Fixed()) / sides
	}
	return 0
}

// SneakCost returns what giving up some sneak attack dice takes off the attack roll: their mean, where they deal no
// damage.
func (a *AttackRoll) SneakCost(count int) int {
	if a.sneakWounds {
		return 0
	}
	return count * (a.Sneak.FirstDie() + 1) / 2
}

// ForgoSneak gives up some of the sneak attack's dice.
func (a *AttackRoll) ForgoSneak(count int) {
	a.Sneak = dice.Pool(1, max(1, a.Sneak.FirstDie())).Times(max(0, a.SneakDice()-count)).PlusFlat(a.Sneak.Fixed())
	i := slices.IndexFunc(a.Parts, func(p DicePart) bool { return p.Name == a.sneakName })
	switch {
	case i < 0:
	case a.Sneak.HasDice():
		a.Parts[i].Dice = a.Sneak
	default:
		a.Parts = slices.Delete(a.Parts, i, i+1)
	}
}

func (a *AttackRoll) raiseFaces() {
	for i := 0; a.leastFace > 0 && i < len(a.Parts); i++ {
		if part := &a.Parts[i]; part.Dice.Highest() > part.Dice.Fixed() { // a die that is taken off stays as it is
			part.Dice = part.Dice.AtLeast(a.leastFace)
		}
	}
}

// TakeCover gives the target half cover, if it has less. Revise must follow.
func (a *AttackRoll) TakeCover() { a.situation.Cover = max(a.situation.Cover, HalfCover) }

// Cover is the bonus of the cover that counts, which an effect or a reaction may have made more than the strike's.
func (a *AttackRoll) Cover() int { return a.situation.Cover }
