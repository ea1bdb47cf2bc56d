package commands

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// concentrate rolls the checks that one entry's damage called for, once. They become part of that entry's play,
// so that they count from then on, and an amendment judges the same dice again. A check that is owed is never
// refused: one that cannot be put back there counts from now.
func concentrate(c *call) (view.Reply, error) {
	creature, err := c.tappedOwn(c.tap.Args[1])
	if err != nil {
		return view.Reply{}, err
	}
	if len(combat.OwedChecks(creature)) == 0 {
		return view.Reply{}, combat.ErrNotDue
	}
	e, err := c.owedBy(creature)
	if err != nil {
		return view.Reply{}, err
	}
	a := &combat.Amend{Concentrate: creature.ID}
	if e != nil {
		p, aftermath, err := c.amended(e, a)
		if err == nil {
			v := c.view().PrivateIf(e.Secret).About(creature)
			return v.WithAftermath(v.Concentrated(creature, p, e.Summary), aftermath), nil
		}
		if refusal.As(err) == nil {
			return view.Reply{}, err
		}
	}
	p, err := c.perform(a.FromNow())
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().About(creature).ConcentratedLate(creature, p), nil
}

// owedBy returns the entry whose checks a button is for. The tracker's and the panel's are for the earliest
// that is owed, which is nil if that is out of reach or not the caller's to see.
func (c *call) owedBy(creature *rules.Creature) (*campaign.Entry, error) {
	if c.tap.Args[0] != 0 {
		e, err := c.tappedPlay()
		if err == nil && (e.Undone || !slices.Contains(e.Play.Owed, creature.ID)) {
			return nil, combat.ErrNotDue
		}
		return e, err
	}
	owed := len(combat.OwedChecks(creature))
	for _, e := range c.tx.Owing(creature.ID, owed) {
		if e.Play == nil {
			break
		}
		for _, id := range e.Play.Owed {
			if id == creature.ID {
				owed--
			}
		}
		if owed <= 0 && c.reader().Sees(&e) {
			return &e, nil
		}
	}
	return nil, nil
}
