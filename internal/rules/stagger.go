package rules

// MaxStagger returns the creature's full stagger points.
func (b *Book) MaxStagger(c *Creature) Sum {
	return b.sum(b.Figure(StaggerBase), "").plus(c.PB(), "PB").plus(c.Mod(STR), "STR").plus(c.Mod(CON),
		"CON").atLeast(1)
}

// Stagger returns the stagger points that are left.
func (b *Book) Stagger(c *Creature) int { return max(0, b.Quiet().MaxStagger(c).Total-c.StaggerDamage) }

// StaggerLost returns the points lost. An edit to the sheet or the rules may have left StaggerDamage above the maximum.
func (b *Book) StaggerLost(c *Creature) int {
	if c.StaggerDamage == 0 {
		return 0
	}
	return min(c.StaggerDamage, b.Quiet().MaxStagger(c).Total)
}

// StaggerPenalty returns what the points lost take off a creature's footwork, or add to attacks on it.
func (b *Book) StaggerPenalty(c *Creature) int { return b.StaggerLost(c) / 2 }

// RoundRecovery returns the stagger points that a creature regains as each round starts.
func (b *Book) RoundRecovery(c *Creature) int { return max(0, c.Mod(DEX)) }

// LoseStagger deals stagger damage, and reports whether it knocked the creature down.
func (b *Book) LoseStagger(c *Creature, amount int) (floored bool) {
	if amount <= 0 {
		return false
	}
	most := b.Quiet().MaxStagger(c).Total
	c.StaggerDamage = min(c.StaggerDamage+amount, most)
	if c.StaggerDamage < most || b.Immunities(c, Occasion{}).Has(Prone) {
		return false
	}
	floored = !c.Prone
	c.Fall()
	return floored
}

// Fall puts the creature prone, which takes its momentum.
func (c *Creature) Fall() { c.Prone, c.Momentum, c.Seat.Owed = true, 0, 0 }

// Forfeit is a part of a turn that may be given up for stagger points.
type Forfeit string

// The forfeits.
const (
	MoveForfeit   Forfeit = "move"
	ActionForfeit Forfeit = "action"
	BonusForfeit  Forfeit = "bonus"
)

// Forfeits lists them all.
var Forfeits = []Forfeit{MoveForfeit, ActionForfeit, BonusForfeit}

// Label returns the part's whole name.
func (f Forfeit) Label() string {
	if f == BonusForfeit {
		return "bonus action"
	}
	return string(f)
}
