package campaign

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Recent is the record of what a creature has done lately. The engine sees only its own half.
type Recent struct {
	combat.Economy
	Aim
}

// Aim is what the turn panel remembers for a creature, from when it joins a fight. No rule reads it.
type Aim struct {
	// Target is whom it last attacked or took aim at.
	Target rules.ID `json:"target,omitzero"`
	// Favourite is the attack or the cantrip to offer it again.
	Favourite string `json:"favourite,omitzero"`
	// ForTurn has advantage or disadvantage, and any other switch that waits for a target to be chosen.
	ForTurn TurnSwitches `json:"turn_switches,omitzero"`
	// ForTargets has the other switches, as they stand between the creature and each target.
	ForTargets []TargetSwitches `json:"target_switches,omitempty"`
}

// Switched is how some switches were left.
type Switched struct {
	On combat.Switches `json:"on,omitzero"`
	// After is the latest log entry at the time.
	After int64 `json:"after,omitzero"`
}

// TurnSwitches count only while the encounter is at one step.
type TurnSwitches struct {
	Step int `json:"step"`
	// FirstAttack is the log entry of the creature's first attack at that step, or 0.
	FirstAttack int64 `json:"first_attack,omitzero"`
	Switched
}

// TargetSwitches count only against one creature.
type TargetSwitches struct {
	Target rules.ID `json:"target"`
	Switched
}
