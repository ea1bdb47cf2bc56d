package rules

import (
	"slices"

	"gambeson/internal/refusal"
)

// MaxStagger returns the creature's full stagger points.
func (c *Creature) MaxStagger() Sum {
	return base(20).plus(c.PB(), "PB").plus(c.Mod(STR), "STR").plus(c.Mod(CON), "CON").atLeast(1)
}

// Stagger returns the stagger points that are left.
func (c *Creature) Stagger() int { return max(0, c.MaxStagger().Total()-c.StaggerDamage) }

// staggerLost is StaggerDamage, which an edit to the sheet may have left above the maximum.
func (c *Creature) staggerLost() int {
	if c.StaggerDamage == 0 {
		return 0
	}
	return min(c.StaggerDamage, c.MaxStagger().Total())
}

// LoseStagger deals stagger damage, and reports whether it knocked the creature down.
func (c *Creature) LoseStagger(amount int) (floored bool) {
	if amount <= 0 {
		return false
	}
	c.StaggerDamage = min(c.StaggerDamage+amount, c.MaxStagger().Total())
	if c.Stagger() > 0 {
		return false
	}
	floored = !c.Prone
	c.fall()
	return floored
}

func (c *Creature) fall() { c.Prone, c.Momentum, c.Seat.Owed = true, 0, 0 }

func (c *Creature) regainStagger(amount int) (regained int) {
	regained = min(amount, c.staggerLost())
	c.StaggerDamage = c.staggerLost() - regained
	return regained
}

// RecoverForRound is the start-of-round recovery. It returns the points regained.
func (r Rules) RecoverForRound(c *Creature) int {
	if !r.Uses(Stagger) {
		return 0
	}
	return c.regainStagger(max(0, c.Mod(DEX)))
}

// ResetStagger restores every point, clears momentum and stands the creature up unless it is unconscious.
func (c *Creature) ResetStagger() {
	c.StaggerDamage, c.Momentum, c.Seat.Owed = 0, 0, 0
	c.Prone = c.Prone && c.Has(Unconscious)
}

// Forfeit is a part of a turn that may be given up for stagger points.
type Forfeit string

// MoveForfeit gives up the turn's movement.
const MoveForfeit Forfeit = "move"

// Forfeits lists them all.
var Forfeits = []Forfeit{MoveForfeit, "action", "bonus"}

// Label returns the part's whole name.
func (f Forfeit) Label() string {
	if f == "bonus" {
		return "bonus action"
	}
	return string(f)
}

// ForfeitPoints is what each forfeit regains.
const ForfeitPoints = 5

// Recover gives up part of a turn, and returns the points regained.
func (c *Creature) Recover(f Forfeit) (int, error) {
	if slices.Contains(c.Seat.Forfeited, f) {
		return 0, refusal.Newf("%s has already forfeited its %s this round. Forfeit something else, or wait for the next round.", c.Name, f.Label())
	}
	if c.Seat.Channel != "" {
		c.Seat.Forfeited = append(c.Seat.Forfeited, f)
	}
	return c.regainStagger(ForfeitPoints), nil
}

// CanStand refuses, with the reason, if the creature cannot get up now.
func (r Rules) CanStand(c *Creature) error {
	switch {
	case !c.Prone:
		return refusal.Newf("%s is already standing. Nothing needs doing.", c.Name)
	case c.Has(Unconscious):
		return refusal.Newf("%s is unconscious and cannot stand. Use `/heal`, or `/condition remove name:unconscious`.", c.Name)
	case r.Uses(Stagger) && c.Stagger() == 0:
		return refusal.Newf("%s needs 1 stagger point to stand. Use `/stagger recover` first, or wait for the round's recovery.", c.Name)
	}
	return nil
}

// Stand gets the creature up.
func (r Rules) Stand(c *Creature) error {
	if err := r.CanStand(c); err != nil {
		return err
	}
	c.Prone = false
	return nil
}

// Speed returns the feet that the creature may move now, without dashing.
func (r Rules) Speed(c *Creature) Sum {
	speed := base(c.Speed).plus(bonusIf(r.Drawbacks(c).NeedsStrength > 0, -10), "armour too heavy").atLeast(0)
	if held := c.firstWith(func(e effects) bool { return e.held }); held != "" {
		return speed.plus(-speed.Total(), string(held))
	}
	switch level := c.exhaustion(); {
	case level >= 5:
		return speed.plus(-speed.Total(), string(Exhaustion))
	case level >= 2:
		return speed.plus(-(speed.Total()+1)/2, string(Exhaustion))
	}
	return speed
}

// Square is the feet in one square.
const Square = 5

// MomentumOf returns the whole squares moved beyond half of speed.
func MomentumOf(feet, speed int) int { return max(0, (2*feet-speed)/(2*Square)) }

// Move records the turn's whole distance, which replaces the old momentum. It returns the feet
// that momentum demanded, if the creature moved less than that.
func (r Rules) Move(c *Creature, feet int, dash bool) (demanded int, err error) {
	speed := r.Speed(c).Total()
	switch {
	case c.Prone:
		return 0, refusal.Newf("%s is prone. Use `/stagger stand` first.", c.Name)
	case speed == 0 && feet > 0:
		return 0, refusal.Newf("%s has a speed of 0 now. Remove the condition that holds it, or edit its `speed`.", c.Name)
	case feet > 2*speed:
		return 0, refusal.Newf("%s can move %d ft at most, even with `dash:true`. For haste and the like, edit its `speed`.", c.Name, 2*speed)
	case feet > speed && !dash:
		return 0, refusal.Newf("%s has a speed of %d ft. Move less, or add `dash:true`.", c.Name, speed)
	}
	owed := c.Momentum
	if c.Seat.Channel != "" {
		if !c.Seat.Moved { // a second move in one turn corrects the first, and owes the same
			c.Seat.Moved, c.Seat.Owed = true, owed
		}
		owed = c.Seat.Owed
	}
	c.Momentum = MomentumOf(feet, speed+bonusIf(dash, speed))
	return bonusIf(feet < owed*Square, owed*Square), nil
}
