package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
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

// Volley is one use of /attack: its swings at one target, with enough to resolve them again.
type Volley struct {
	Attacker Ref     `json:"attacker,omitzero"`
	Target   Ref     `json:"target"`
	Order    Order   `json:"order"`
	Swings   []Swing `json:"swings"`
	// Before and After are the target's, so that an amendment can take the volley back
	// and can tell that nothing else has happened to the target since.
	Before     rules.Vitals `json:"before"`
	After      rules.Vitals `json:"after"`
	Amendments int          `json:"amendments,omitzero"`
	// Sneaked marks a sneak attack that an amendment added.
	Sneaked bool `json:"sneaked,omitzero"`
}

// HasSneak reports whether the volley has a sneak attack, from the start or by amendment.
func (v *Volley) HasSneak() bool { return v.Sneaked || !v.Order.Sneak.IsZero() }

// Swing is one strike with the dice that have fallen for it.
type Swing struct {
	Strike     rules.Strike `json:"strike"`
	Typed      int          `json:"typed,omitzero"`
	HitDice    dice.Tape    `json:"hit_dice,omitempty"`
	DamageDice dice.Tape    `json:"damage_dice,omitempty"`
	Landed     bool         `json:"landed,omitzero"` // it was not avoided
}

// Result is one resolved swing.
type Result struct {
	Aim   *rules.Aim
	Die   D20
	Bonus dice.Roll
	Total int
	Wound
}

// NewVolley prepares an order. typed is a real d20 that stands for every swing's, or 0.
func NewVolley(o Order, attacker *rules.Creature, typed int) (*Volley, error) {
	strikes, err := o.Strikes(attacker)
	if err != nil {
		return nil, err
	}
	v := &Volley{Attacker: RefOf(attacker), Order: o}
	for _, strike := range strikes {
		v.Swings = append(v.Swings, Swing{Strike: strike, Typed: typed})
	}
	return v, nil
}

// Resolve lands each swing in turn, using the dice that have already fallen and rolling any others.
// It stops early if a character drops, since going on would kill them: that is for the GM to choose.
func (v *Volley) Resolve(r rules.Rules, target *rules.Creature, src dice.Source) []Result {
	v.Target, v.Before = RefOf(target), target.Snapshot()
	var results []Result
	for i := range v.Swings {
		results = append(results, v.Swings[i].resolve(r, target, src))
		if !target.IsMonster() && v.Before.HP > 0 && target.HP == 0 {
			break
		}
	}
	v.After = target.Snapshot()
	return results
}

func (s *Swing) resolve(r rules.Rules, target *rules.Creature, src dice.Source) Result {
	aim, hitDice := r.Aim(s.Strike, target), s.HitDice.Replay(src)
	res := Result{Aim: aim, Die: RollD20(aim.Edges, s.Typed, hitDice)}
	res.Bonus = aim.ToHit.Roll(hitDice, dice.Normal)
	res.Total = res.Die.Face + res.Bonus.Total + aim.Opening
	res.Wound = Wound{Blow: aim.Blow, Defence: aim.Defence, Contact: aim.Contact(res.Die.Face, res.Total)}
	if s.Landed = !res.Contact.Avoided(); s.Landed {
		res.Rolled = RollDamage(aim.Damage, res.Contact.DiceCritical(), s.DamageDice.Replay(src))
	}
	res.inflict(target)
	return res
}

// Amendment is what was decided once the die was seen.
type Amendment struct {
	ExtraDamage dice.Damage
	ExtraHit    dice.Expr
	Sneak       dice.Expr
	Defence     int
	Halve       bool
	// Swing counts from 1. With 0, extra damage, sneak attack and halving go to the last swing that landed,
	// a bonus to hit goes to the last of all, and a raised defence meets every one.
	Swing int
}

// maxAmendments keeps a swing's added-up dice within what can be stored.
const maxAmendments = 10

// Amend takes the volley back from its target and changes it, ready to be resolved again.
func (v *Volley) Amend(r rules.Rules, a Amendment, target *rules.Creature) error {
	switch {
	case !target.Equal(v.After):
		return refusal.Newf("Something else has happened to %s since that attack. `/undo` that first, or put it right with `/damage` or `/heal`.", target.Name)
	case a.Swing > len(v.Swings):
		return refusal.Newf("That attack had only %d rolls. Lower `swing`.", len(v.Swings))
	case !a.Sneak.IsZero() && v.HasSneak():
		return refusal.Newf("That attack has its sneak attack already. For other dice, use `extra-damage`.")
	case v.Amendments >= maxAmendments:
		return refusal.Newf("That attack has been amended %d times, which is the limit. `/undo` an amendment first.", maxAmendments)
	}
	target.Vitals = v.Before.Snapshot()
	target.HP = min(target.HP, target.MaxHP) // the maximum may have been edited since
	v.Amendments++

	aimed, landed := a.Swing-1, a.Swing-1
	if a.Swing == 0 {
		aimed, landed = len(v.Swings)-1, v.lastLanded()
	}
	v.Swings[aimed].Strike.ToHit = v.Swings[aimed].Strike.ToHit.Plus(a.ExtraHit)
	strike := &v.Swings[landed].Strike
	if !a.Sneak.IsZero() {
		r.SneakLate(strike, a.Sneak)
		v.Sneaked = true
	}
	strike.Late, strike.Halve = strike.Late.Plus(a.ExtraDamage), strike.Halve || a.Halve
	for i := max(0, a.Swing-1); i < len(v.Swings); i++ {
		v.Swings[i].Strike.Reaction += a.Defence
	}
	return nil
}

func (v *Volley) lastLanded() int {
	for i, swing := range slices.Backward(v.Swings) {
		if swing.Landed {
			return i
		}
	}
	return len(v.Swings) - 1
}
