package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// ErrNotDue refuses a Concentration check that has been made, or that nothing calls for any more.
var ErrNotDue = refusal.NotDue.Newf("That check is no longer due.")

// OwedChecks returns each Concentration check that a creature, which may be nil, has still to roll.
func OwedChecks(c *rules.Creature) []rules.OwedCheck {
	if c == nil {
		return nil
	}
	if kept := c.Effect(rules.Concentrating); kept != nil {
		return kept.Owed
	}
	return nil
}

// noteOwed settles the checks that a play calls for, and notes those that are left to their players.
func (g *Game) noteOwed(p *Play) {
	g.settleConcentration()
	g.due, g.answering = nil, nil
	p.Owed = nil
	for _, due := range Find[*ConcentrationDue](g.events) {
		p.Owed = append(p.Owed, due.Who.ID)
		if kept := due.Who.Effect(rules.Concentrating); kept != nil && len(kept.Owed) < rules.MaxOwed {
			kept.Owed = append(slices.Clip(kept.Owed), rules.OwedCheck{DC: due.DC, Hindered: due.Hindered})
		}
	}
}

// Concentrate rolls all the checks that a character owes, up to the first that fails, with effect from now.
// It is for those that an amendment cannot put in their proper place.
type Concentrate struct {
	Who rules.ID `json:"who"`
}

func (a *Concentrate) do(g *Game) error {
	c := g.need(a.Who)
	owed := OwedChecks(c)
	if len(owed) == 0 {
		return ErrNotDue
	}
	c.Effect(rules.Concentrating).Owed = nil
	for _, check := range owed {
		if c.Has(rules.Concentrating) {
			g.checkConcentration(ConcentrationDue{On{c}, check.DC, check.Hindered})
		}
	}
	return nil
}

// FromNow returns a play of the checks that a refused amendment was to roll. It keeps any dice that fell,
// so that a failure is never rolled again.
func (a *Amend) FromNow() *Play {
	p := Record(&Concentrate{Who: a.Concentrate})
	if a.Amended != nil {
		key := tapeKey(concentration, 0, a.Concentrate)
		p.Dice = map[string]*dice.Tape{key: a.Amended.Dice[key]}
	}
	return p
}
