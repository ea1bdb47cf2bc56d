package combat

import (
	"maps"
	"reflect"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// Play is an action with all that it takes to play it again: its dice, and what was decided once
// they were seen. It is itself an action, which uses the dice that it has and keeps any that it rolls.
type Play struct {
	Stored

	Amendments []Amendment `json:"amendments,omitempty"`
	// Bystanders are those who may help an ally who is in no encounter, as a paladin's aura does.
	Bystanders []rules.ID `json:"bystanders,omitempty"`
	// Concentrated lists the characters whose Concentration checks have been rolled.
	Concentrated []rules.ID `json:"concentrated,omitempty"`
	// Owed has a character for each check that has not.
	Owed []rules.ID            `json:"owed,omitempty"`
	Dice map[string]*dice.Tape `json:"dice,omitempty"`
	// Summoned are the creatures that it has put on the table, in order.
	Summoned []Ref `json:"summoned,omitempty"`
	// Secret is the user who made it in secret, if any.
	Secret rules.UserID `json:"secret,omitzero"`
	// Aimed says that it has something to amend: an attack roll, a save or a spell's target.
	Aimed bool `json:"aimed,omitzero"`

	// absent has the attackers of a group whom a replay leaves out, each with the attack rolls that it once made.
	absent map[rules.ID]int
}

// Stored is an action in the form that the log keeps. It has a field for every kind, and one of them is set.
type Stored struct {
	Attack       *Attack         `json:"attack,omitzero"`
	Attacks      Attacks         `json:"attacks,omitempty"`
	Save         *Save           `json:"save,omitzero"`
	Use          *Use            `json:"use,omitzero"`
	Damage       *Damage         `json:"damage,omitzero"`
	Check        *Check          `json:"check,omitzero"`
	Death        *DeathSave      `json:"death,omitzero"`
	Next         *Next           `json:"next,omitzero"`
	Round        *UntrackedRound `json:"round,omitzero"`
	Concentrate  *Concentrate    `json:"concentrate,omitzero"`
	Heal         *Heal           `json:"heal,omitzero"`
	SetHP        *SetHP          `json:"set_hp,omitzero"`
	AddEffect    *AddEffect      `json:"add_effect,omitzero"`
	RemoveEffect *RemoveEffect   `json:"remove_effect,omitzero"`
	Rest         *Rest           `json:"rest,omitzero"`
	Join         *Join           `json:"join,omitzero"`
	Leave        *Leave          `json:"leave,omitzero"`
	Reorder      *Reorder        `json:"reorder,omitzero"`
	End          *End            `json:"end,omitzero"`
	LoseStagger  *LoseStagger    `json:"lose_stagger,omitzero"`
	ResetStagger *ResetStagger   `json:"reset_stagger,omitzero"`
	Recover      *Recover        `json:"recover,omitzero"`
	Stand        *Stand          `json:"stand,omitzero"`
	Move         *Move           `json:"move,omitzero"`
	Walk         *Walk           `json:"walk,omitzero"`
	Put          *Put            `json:"put,omitzero"`
	Lay          *StartMap       `json:"lay,omitzero"`
	SetDoor      *SetDoor        `json:"set_door,omitzero"`
	Turn         *WholeTurn      `json:"turn,omitzero"`
	Each         storedEach      `json:"each,omitempty"`
}

// storedEach is an Each in the form that the log keeps.
type storedEach []Stored

func (all storedEach) do(g *Game) error {
	for i := range all {
		if err := all[i].Action().do(g); err != nil {
			return err
		}
	}
	return nil
}

// Record returns a play of an action. It panics if Stored has no field for that kind.
func Record(a Action) *Play {
	p := new(Play)
	if each, ok := a.(Each); ok {
		p.Each = make(storedEach, len(each))
		for i, one := range each {
			p.Each[i] = Record(one).Stored
		}
		return p
	}
	fields, action := reflect.ValueOf(&p.Stored).Elem(), reflect.ValueOf(a)
	for i := range fields.NumField() {
		if field := fields.Field(i); field.Type() == action.Type() {
			field.Set(action)
			return p
		}
	}
	panic("combat.Stored has no field for " + action.Type().String())
}

// Action returns the action, or nil if none is set.
func (s *Stored) Action() Action {
	fields := reflect.ValueOf(s).Elem()
	for i := range fields.NumField() {
		if field := fields.Field(i); !field.IsNil() {
			action, _ := reflect.TypeAssert[Action](field)
			return action
		}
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
	g.secret = p.Secret
	if err := p.Action().do(g); err != nil {
		return err
	}
	if g.mapped != "" { // a fall may be answered
		g.dropFliers()
	}
	g.noteOwed(p)
	p.Aimed = slices.ContainsFunc(g.events, func(event Event) bool {
		switch e := event.(type) {
		case *Attacked, *Offered:
			return true
		case *Saved:
			return e.Kind != ConcentrationCheck
		case *ConcentrationDue:
			return g.Book.Answers(e.Who)&rules.Saving != 0
		case *Hurt:
			return p.Use != nil && p.Use.Spell || p.Turn != nil
		}
		return false
	})
	return nil
}

// Open reports whether a play leaves anything to amend or to roll.
func (p *Play) Open() bool { return p.Aimed || len(p.Concentrated)+len(p.Owed) > 0 }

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

// Actor returns whose doing the action is, or 0.
func (s *Stored) Actor() rules.ID {
	switch {
	case s.Turn != nil:
		return s.Turn.Who
	case s.Attack != nil:
		return s.Attack.Attacker
	case len(s.Attacks) > 0:
		return s.Attacks[0].Attacker
	case s.Save != nil:
		return s.Save.Who
	case s.Use != nil:
		return s.Use.Who
	case s.Walk != nil:
		return s.Walk.Who
	case s.Death != nil:
		return s.Death.Who
	case s.Move != nil:
		return s.Move.Who
	case s.Stand != nil:
		return s.Stand.Who
	case s.Recover != nil:
		return s.Recover.Who
	}
	return 0
}

// Target returns the one creature that an attack or a use is aimed at, or 0.
func (s *Stored) Target() rules.ID {
	switch {
	case s.Attack != nil:
		return s.Attack.Target
	case s.Use != nil && len(s.Use.Targets) == 1:
		return s.Use.Targets[0]
	}
	return 0
}
