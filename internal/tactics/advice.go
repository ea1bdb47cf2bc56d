package tactics

import (
	"cmp"
	"context"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// This file has what the tactician tells a person, who then chooses.

// adviser returns a tactician that has looked at the fight as the planner's creature does, or nil if that has no foe.
func (p *Planner) adviser() *Tactician {
	if !p.advised {
		s := sitting{ctx: context.Background(), game: p.game, encounter: p.board.Fight}
		p.advised, p.tactician = true, s.tacticianFor(p.who)
		own := p.board.Fight.IsTurnOf(p.who.ID)
		if !p.tactician.begin(p.who, own) || !p.tactician.look() {
			p.tactician = nil
		}
	}
	return p.tactician
}

// Focus returns the foe that the tactician would go for, or nil.
func (p *Planner) Focus() *rules.Creature {
	if len(p.foes) < 2 {
		return nil
	}
	if t := p.adviser(); t != nil {
		return t.focus.Creature
	}
	return nil
}

// Placements returns the board's placements of an area, with those that the tactician thinks most of first.
func (p *Planner) Placements(o *combat.Option, slot int) []combat.Placement {
	all := p.board.Placements(p.who, o.Known, slot)
	if len(all) < 2 || !o.Known.Harmful() || p.adviser() == nil {
		return all
	}
	t := p.adviser()
	m := t.powerOf(o)
	if m == nil || m.aim != atFoes || m.extents[0].Area.IsZero() {
		return all
	}
	a := aiming{Tactician: t, power: m, shape: m.extents[0].Area, feet: int(rules.MaxFeet)}
	a.weighFoes(cmp.Or(slot, o.Slot))
	a.weighFriends(cmp.Or(slot, o.Slot))
	worth := func(placement combat.Placement) (sum float64) {
		for _, c := range slices.Concat(t.foes, t.friends) {
			if slices.Contains(placement.Foes, c.Creature) || slices.Contains(placement.Friends, c.Creature) {
				sum += c.gain
			}
		}
		return sum
	}
	slices.SortStableFunc(all, func(one, other combat.Placement) int { return cmp.Compare(worth(other), worth(one)) })
	return all
}
