package campaign

import (
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Recent is the record of what a creature has done lately. The engine sees only its own half.
type Recent struct {
	combat.Habit
	Aim
}

// Aim is what the turn panel remembers for a creature, from when it joins a fight. No rule reads it.
type Aim struct {
	// Target is whom it last attacked or took aim at.
	Target   rules.ID        `json:"target,omitzero"`
	Switches combat.Switches `json:"switches,omitzero"`
	// Favourite is the attack or the cantrip to offer it again.
	Favourite string `json:"favourite,omitzero"`
}
