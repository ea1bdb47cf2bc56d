package combat

import (
	"maps"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// Play is an action with all that it takes to play it again: its dice, and what was decided once
// they were seen. It is itself an action, which uses the dice that it has and keeps any that it rolls.
type Play struct {
	// One of these is set.
	Attack  *Attack     `json:"attack,omitzero"`
	Attacks Attacks     `json:"attacks,omitempty"`
	Save    *Save       `json:"save,omitzero"`
	Use     *Use        `json:"use,omitzero"`
	Damage  *Damage     `json:"damage,omitzero"`
	Check   *Check      `json:"check,omitzero"`
	Death   *DeathSave  `json:"death,omitzero"`
	Next    *Next       `json:"next,omitzero"`
	Round   *LooseRound `json:"round,omitzero"`

	Amendments []Amendment `json:"amendments,omitempty"`
	// Bystanders are those who may help an ally who is in no encounter, as a paladin's aura does.
	Bystanders []rules.ID `json:"bystanders,omitempty"`
	// Concentrated lists the characters whose Concentration checks have been rolled.
	Concentrated []rules.ID            `json:"concentrated,omitempty"`
	Dice         map[string]*dice.Tape `json:"dice,omitempty"`
	// Aimed says that it has something to amend: an attack roll, a save or a spell's target.
	Aimed bool `json:"aimed,omitzero"`
}

// Record returns a play of an action, or nil if the action is of a kind that is never played again.
func Record(a Action) *Play {
	switch a := a.(type) {
	case *Attack:
		return &Play{Attack: a}
	case Attacks:
		return &Play{Attacks: a}
	case *Save:
		return &Play{Save: a}
	case *Use:
		return &Play{Use: a}
	case *Damage:
		return &Play{Damage: a}
	case *Check:
		return &Play{Check: a}
	case *DeathSave:
		return &Play{Death: a}
	case *Next:
		return &Play{Next: a}
	case *LooseRound:
		return &Play{Round: a}
	}
	return nil
}

// Action returns what the play is of, or nil if it is damaged.
func (p *Play) Action() Action {
	switch {
	case p.Attack != nil:
		return p.Attack
	case p.Attacks != nil:
		return p.Attacks
	case p.Save != nil:
		return p.Save
	case p.Use != nil:
		return p.Use
	case p.Damage != nil:
		return p.Damage
	case p.Check != nil:
		return p.Check
	case p.Death != nil:
		return p.Death
	case p.Next != nil:
		return p.Next
	case p.Round != nil:
		return p.Round
	}
	return nil
}

func (p *Play) do(g *Game) error {
	if p.Dice == nil {
		p.Dice = map[string]*dice.Tape{}
	}
	unrolled := func(_ string, tape *dice.Tape) bool { return tape == nil || len(*tape) == 0 }
	maps.DeleteFunc(p.Dice, unrolled)
	defer maps.DeleteFunc(p.Dice, unrolled)
	for _, tape := range p.Dice {
		g.budget.Drawn += len(*tape)
	}
	g.record, g.sources, g.applied = p, map[string]dice.Source{}, make([]bool, len(p.Amendments))
	err := p.Action().do(g)
	p.Aimed = slices.ContainsFunc(g.events, func(event Event) bool {
		switch e := event.(type) {
		case *Attacked, *Offered:
			return true
		case *Saved:
			return e.Kind != ConcentrationCheck
		case *Hurt:
			return p.Use != nil && p.Use.Spell
		}
		return false
	})
	return err
}

// Matters reports whether a play is worth keeping, given what it came to.
func (p *Play) Matters(events []Event) bool {
	return p.Aimed || p.Concentrated != nil || len(Find[*ConcentrationDue](events)) > 0
}

// Clone returns a copy that may be amended and played.
func (p *Play) Clone() *Play {
	clone := *p
	clone.Amendments, clone.Concentrated = slices.Clone(p.Amendments), slices.Clone(p.Concentrated)
	clone.Dice = make(map[string]*dice.Tape, len(p.Dice))
	for key, tape := range p.Dice {
		if tape != nil {
			clone.Dice[key] = new(slices.Clone(*tape))
		}
	}
	return &clone
}

// Actor returns whose doing the play is, or 0.
func (p *Play) Actor() rules.ID {
	switch {
	case p.Attack != nil:
		return p.Attack.Attacker
	case len(p.Attacks) > 0:
		return p.Attacks[0].Attacker
	case p.Save != nil:
		return p.Save.Who
	case p.Use != nil:
		return p.Use.Who
	case p.Death != nil:
		return p.Death.Who
	}
	return 0
}

// Target returns the one creature that an attack or a use is aimed at, or 0.
func (p *Play) Target() rules.ID {
	switch {
	case p.Attack != nil:
		return p.Attack.Target
	case p.Use != nil && len(p.Use.Targets) == 1:
		return p.Use.Targets[0]
	}
	return 0
}
