package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Order is an attack as it was asked for, which can be given again.
type Order struct {
	// With names a saved attack, or is empty if ToHit and Damage say it all.
	With        string      `json:"with,omitzero"`
	ToHit       dice.Expr   `json:"to_hit,omitzero"`
	Damage      dice.Damage `json:"damage,omitempty"`
	ExtraHit    dice.Expr   `json:"extra_hit,omitzero"`
	ExtraDamage dice.Damage `json:"extra_damage,omitempty"`
	Sneak       dice.Expr   `json:"sneak,omitzero"`
	Mode        rules.Mode  `json:"mode,omitzero"`
	Times       int         `json:"times,omitzero"`
	Ranged      *bool       `json:"ranged,omitzero"`
	Crit        bool        `json:"crit,omitzero"`
	rules.Traits
	rules.Situation
}

// Strikes returns every strike that the order comes to. attacker may be nil if With is empty.
func (o Order) Strikes(attacker *rules.Creature) ([]rules.Strike, error) {
	strikes := []rules.Strike{{}}
	if o.With != "" {
		attack, err := attacker.FindAttack(o.With)
		if err != nil {
			return nil, err
		}
		if attack.Save != nil {
			return nil, refusal.Newf("%s calls for a saving throw, not an attack roll. Use `/save`, and name it in `with`.", attack.Name)
		}
		if strikes = attacker.Strikes(attack); len(strikes) == 0 {
			return nil, refusal.Newf("%s holds no attack that can be rolled. Choose another in `with`.", attack.Name)
		}
	}
	times := max(1, o.Times)
	if times > rules.MaxSwings/len(strikes) {
		return nil, refusal.Newf("That comes to %d attacks and the limit is %d. Lower `times`.", times*len(strikes), rules.MaxSwings)
	}
	for i := range strikes {
		o.shape(&strikes[i], attacker)
	}
	return slices.Repeat(strikes, times), nil
}

func (o Order) shape(s *rules.Strike, attacker *rules.Creature) {
	if !o.ToHit.IsZero() {
		s.ToHit, s.HitSum = o.ToHit, nil
	}
	if o.Damage != nil {
		s.Damage, s.DamageSum = o.Damage, nil
	}
	if o.Ranged != nil {
		s.Ranged = *o.Ranged
	}
	var edges rules.Edges
	if attacker != nil {
		edges = attacker.EdgesAsAttacker()
	}
	s.ToHit, s.Damage = s.ToHit.Plus(o.ExtraHit), s.Damage.Plus(o.ExtraDamage)
	s.Sneak, s.Crit, s.Edges = o.Sneak, o.Crit, edges.With(o.Mode, "")
	s.Traits, s.Situation = s.With(o.Traits), o.Situation
}
