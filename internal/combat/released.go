package combat

import (
	"encoding/json"
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/rules"
)

// Ref names a creature in a record that may outlive it. The zero Ref is nobody.
type Ref struct {
	ID      rules.ID `json:"id"`
	Name    string   `json:"name"`
	Monster bool     `json:"monster,omitzero"`
}

// RefOf refers to c, which may be nil.
func RefOf(c *rules.Creature) Ref {
	if c == nil {
		return Ref{}
	}
	return Ref{c.ID, c.Name, c.IsMonster()}
}

// volley is an attack as the first release stored it, with its amendments worked into its strikes.
type volley struct {
	Attacker Ref    `json:"attacker"`
	Target   Ref    `json:"target"`
	Order    Attack `json:"order"`
	Swings   []struct {
		Strike struct {
			ToHit    dice.Expr   `json:"to_hit"`
			Sneak    dice.Expr   `json:"sneak"`
			Late     dice.Damage `json:"late"`
			Halve    bool        `json:"halve"`
			Reaction int         `json:"reaction"`
		} `json:"strike"`
		Typed      int       `json:"typed"`
		HitDice    dice.Tape `json:"hit_dice"`
		DamageDice dice.Tape `json:"damage_dice"`
	} `json:"swings"`
	Before     rules.State `json:"before"`
	Amendments int         `json:"amendments"`
}

// UnmarshalJSON reads a play, or the first release's volley as one.
func (p *Play) UnmarshalJSON(text []byte) error {
	type stored Play
	if err := json.Unmarshal(text, (*stored)(p)); err != nil || p.Action() != nil {
		return err
	}
	var v volley
	if err := json.Unmarshal(text, &v); err != nil || len(v.Swings) == 0 {
		return err
	}
	a := v.Order
	a.Attacker, a.Target, a.Roll = v.Attacker.ID, v.Target.ID, v.Swings[0].Typed
	*p = Play{Attack: &a, Dice: map[string]*dice.Tape{}, Aimed: true, Before: &v.Before}
	raised := 0
	for i, swing := range v.Swings {
		p.Dice[tapeKey(toHit, i+1, 0)], p.Dice[tapeKey(forDamage, i+1, 0)] = &swing.HitDice, &swing.DamageDice
		if s := swing.Strike; v.Amendments > 0 {
			p.Amendments = append(p.Amendments, Amendment{
				Swing: i + 1, ToHit: s.ToHit, Sneak: s.Sneak, ExtraDamage: s.Late, Halve: s.Halve, Defence: s.Reaction - raised,
			})
			raised = s.Reaction
		}
	}
	return nil
}

// Rewound returns the past of a play of the first release, as far as the play itself tells it; or nil for any other play.
func (p *Play) Rewound(b *rules.Book, now Table) Past {
	if p.Before == nil {
		return nil
	}
	return func() (*rules.Book, Table) {
		then := Copies(now)
		if target := then.Creature(p.Target()); target != nil {
			target.State = *p.Before
			target.Effects, target.Used = slices.Clone(target.Effects), slices.Clone(target.Used)
		}
		return b, then
	}
}

// Concentrate rolls Concentration checks that no play stands behind, up to the first that fails.
type Concentrate struct {
	Who rules.ID
	DCs []int
}

func (a *Concentrate) do(g *Game) error {
	c := g.need(a.Who)
	if len(a.DCs) == 0 || !c.Has(rules.Concentrating) {
		return ErrNotDue
	}
	for _, dc := range a.DCs {
		if c.Has(rules.Concentrating) {
			g.checkConcentration(c, dc)
		}
	}
	return nil
}
