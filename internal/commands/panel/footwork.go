package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Footwork is the same deed by each of the panel's creatures that may do it.
type Footwork struct {
	Doers   []*rules.Creature
	Actions combat.Each
}

func (p *Panel) footwork(
	group []*rules.Creature, verb combat.OptionKind, by func(*rules.Creature) combat.Action,
) Footwork {
	var all Footwork
	for _, member := range group {
		if has(p.table.Options(member), verb) {
			all.Doers, all.Actions = append(all.Doers, member), append(all.Actions, by(member))
		}
	}
	return all
}

// Stand has those who are prone get up.
func (p *Panel) Stand() Footwork {
	return p.footwork(p.Group, combat.ToStand, func(c *rules.Creature) combat.Action {
		return &combat.Stand{Who: c.ID}
	})
}

// Move has each move so far, or as far as it can.
func (p *Panel) Move(feet int) Footwork {
	return p.footwork(p.Group, combat.ToMove, func(c *rules.Creature) combat.Action {
		movement := p.table.Book.Movement(c)
		return &combat.Move{Who: c.ID, Feet: min(feet, movement.Furthest(true)), Dash: feet > movement.Furthest(false)}
	})
}

// Recover has those who still have a part of their turn give it up.
func (p *Panel) Recover(forfeit rules.Forfeit) Footwork {
	group := filter(p.Group, func(c *rules.Creature) bool { return !slices.Contains(c.Seat.Forfeited, forfeit) })
	return p.footwork(group, combat.ToRecover, func(c *rules.Creature) combat.Action {
		return &combat.Recover{Who: c.ID, Forfeit: forfeit}
	})
}

// moveContent lists how far the creature could move, in steps that fit one menu. Beyond its speed is a dash.
func (p *Panel) moveContent() (content view.MoveContent) {
	movement := p.table.Book.Movement(p.Who)
	furthest := movement.Furthest(true)
	step := rules.Square * (furthest/(rules.Square*(view.MaxChoices-1)) + 1)
	for feet := 0; feet <= furthest; feet += step {
		dash := feet > movement.Furthest(false)
		content.Distances = append(content.Distances, view.Distance{
			Feet: feet, Momentum: movement.Momentum(feet, dash), Dash: dash, Flying: movement.Flies(feet, dash),
		})
	}
	return content
}
