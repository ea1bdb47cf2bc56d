package combat

import (
	"cmp"
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Validate refuses a play that no command could have made. It guards whatever comes from a file.
func (p *Play) Validate() error {
	broken := refusal.Newf("A roll in the log is incomplete, or has a figure out of range.")
	draws := 0
	for _, tape := range p.Dice {
		if tape == nil {
			return broken
		}
		draws += len(*tape)
	}
	const releasedDraws = 2_000_000 // the first release had no budget of dice
	if p.Action() == nil || len(p.Amendments) > maxAmendments+rules.MaxSwings || draws > releasedDraws {
		return broken
	}
	isFace := func(roll int) bool { return roll >= 0 && roll <= 20 }
	isBonus := func(n int) bool { return n >= -maxAmendments*rules.MaxBonus && n <= maxAmendments*rules.MaxBonus }
	sound := !slices.ContainsFunc(p.Amendments, func(a Amendment) bool { return !isBonus(a.Defence) || a.Slot < 0 || a.Swing < 0 })
	for _, a := range append(slices.Clip(p.Attacks), *cmp.Or(p.Attack, &Attack{})) {
		sound = sound && isFace(a.Roll) && isBonus(a.Cover) && isBonus(a.Reaction) && a.Times >= 0 && a.Skip >= 0
	}
	if a := p.Save; a != nil {
		sound = sound && isFace(a.Roll) && a.DC >= 0 && a.DC <= rules.MaxDC && a.Rounds >= 0 && a.Rounds <= rules.MaxRounds
	}
	if a := p.Death; a != nil {
		sound = sound && isFace(a.Roll)
	}
	if a := p.Check; a != nil {
		sound = sound && isFace(a.Roll) && len(a.Who) > 0 && len(a.Who) <= rules.MaxTargets
	}
	var err error
	if a := p.Use; a != nil {
		sound = sound && isFace(a.Roll) && a.Slot >= 0 && a.Points >= 0 && a.Points <= rules.MaxHP
		if a.Form != nil {
			err = a.Form.Validate()
		}
	}
	if p.Before != nil {
		err = cmp.Or(err, p.Before.Validate())
	}
	return cmp.Or(err, when(!sound, broken))
}

// Validate refuses an encounter that play could not have led to. It guards whatever comes from a file.
func (e *Encounter) Validate() error {
	switch {
	case e.Channel == "":
		return refusal.Newf("It has no channel.")
	case len(e.Order) > MaxCombatants:
		return refusal.Newf("It has %d creatures where the limit is %d.", len(e.Order), MaxCombatants)
	case e.Began < 0 || e.Round < 0 || e.Step < 0:
		return refusal.Newf("Its count of rounds or turns is negative.")
	}
	return nil
}

// Validate refuses a habit that play could not have left. It guards whatever comes from a file.
func (h *Habit) Validate() error {
	if len(h.Engaged) > 2*MaxCombatants || len(h.Turn.Once) > rules.MaxListed || h.Turn.Swings < 0 || h.Turn.Made < 0 {
		return refusal.Newf("What it remembers of a turn is out of range.")
	}
	return nil
}
