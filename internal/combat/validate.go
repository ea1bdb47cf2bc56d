package combat

import (
	"slices"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Validate refuses a play that no command could have made. It guards whatever comes from a file.
func (p *Play) Validate() error {
	if !p.soundAction() || !p.soundDice() || !p.soundAmendments() || !p.soundAttacks() || !p.soundFigures() {
		return refusal.Newf("A roll in the log is incomplete, or has a figure out of range.")
	}
	if p.Use == nil || p.Use.Form == nil && p.Use.Forms == nil {
		return nil
	}
	for _, form := range append(slices.Clip(p.Use.Forms), p.Use.Form) {
		if form == nil {
			return refusal.Newf("A roll in the log lacks the creature that was turned into.")
		}
		if err := form.Validate(); err != nil {
			return err
		}
	}
	return nil
}

// soundAction checks that there is an action, with the creatures that it cannot do without.
func (s *Stored) soundAction() bool {
	unsound := func(one Stored) bool { return one.Each != nil || one.Turn != nil || !one.soundAction() }
	if s.Turn != nil && !s.Turn.sound() {
		return false
	}
	return s.Action() != nil && (s.Reorder == nil || len(s.Reorder.Who) > 0) && !slices.ContainsFunc(s.Each, unsound)
}

// isFace allows 0, for a roll that was not typed.
func isFace(roll int) bool { return roll >= 0 && roll <= 20 }

func isBonus(n int) bool {
	return n >= -maxAmendments*rules.MaxBonus && n <= maxAmendments*rules.MaxBonus
}

func (p *Play) soundDice() bool {
	const maxDraws = 2_000_000 // plays of format 1 had no budget of dice
	draws := 0
	for _, tape := range p.Dice {
		if tape == nil {
			return false
		}
		draws += len(*tape)
	}
	return draws <= maxDraws
}

func (p *Play) soundAmendments() bool {
	unsound := func(a Amendment) bool { return !isBonus(a.Defence) || !isFace(a.Roll) || a.Slot < 0 || a.Swing < 0 }
	return len(p.Amendments) <= maxAmendments+rules.MaxSwings && !slices.ContainsFunc(p.Amendments, unsound)
}

func (p *Play) soundAttacks() bool {
	unsound := func(a Attack) bool {
		return !isFace(a.Roll) || !isBonus(a.Cover) || !isBonus(a.Reaction) || a.Times < 0 || a.Skip < 0
	}
	return !slices.ContainsFunc(p.Attacks, unsound) && (p.Attack == nil || !unsound(*p.Attack))
}

// soundFigures checks the actions that are not attacks.
func (p *Play) soundFigures() bool {
	sound := true
	if a := p.Save; a != nil {
		sound = isFace(a.Roll) && a.DC >= 0 && a.DC <= rules.MaxDC && a.Rounds >= 0 && a.Rounds <= rules.MaxRounds
	}
	if a := p.Death; a != nil {
		sound = sound && isFace(a.Roll)
	}
	if a := p.Check; a != nil {
		sound = sound && isFace(a.Roll) && len(a.Who) > 0 && len(a.Who) <= rules.MaxTargets
	}
	if a := p.Use; a != nil {
		sound = sound && isFace(a.Roll) && a.Slot >= 0 && a.Summons >= 0 && a.Points >= 0 && a.Points <= rules.MaxHP
	}
	return sound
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
	return e.Field.validate()
}

// Validate refuses an economy that play could not have left. It guards whatever comes from a file.
func (econ *Economy) Validate() error {
	turn := &econ.Turn
	if len(econ.Engaged) > 2*MaxCombatants || len(turn.Once) > rules.MaxListed || turn.Swings < 0 || turn.Made < 0 {
		return refusal.Newf("What it remembers of a turn is out of range.")
	}
	return nil
}
