package store

import (
	"gambeson/internal/campaign"
	"gambeson/internal/campaign/deep"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Whatever is saved is held to the checks of an import, so that a campaign's own export is never refused.

func (s *session) checkSize(kind campaign.Kind, body []byte) {
	if err := kind.CheckSize(body); err != nil {
		s.fail(refusal.Newf("That cannot be saved. %s Make it smaller, and try again.", err))
	}
}

// validate refuses a change that puts a record out of range. One that was out of range already stays in play.
func (tx *Tx) validate(value, old any) {
	err := tx.flaw(value, old)
	if err == nil || tx.flaw(old, nil) != nil {
		return
	}
	if c, ok := value.(*rules.Creature); ok {
		err = refusal.Newf("%s: %s", c.Name, err)
	}
	tx.fail(refusal.Newf("That cannot be saved, so nothing was changed. %s Mend that first, or ask for less.", err))
}

// flaw returns what an import would refuse in a record. It passes over what a creature shares with its old self.
func (tx *Tx) flaw(value, old any) error {
	switch value := value.(type) {
	case *rules.Creature:
		was, _ := old.(*rules.Creature)
		return tx.flawInCreature(*value, was)
	case interface{ Validate() error }:
		return value.Validate()
	}
	return nil
}

func (tx *Tx) flawInCreature(c rules.Creature, old *rules.Creature) error {
	if old != nil && deep.Same(c.Attacks, old.Attacks) && deep.Same(c.Traits, old.Traits) {
		c.Attacks, c.Traits = nil, nil
	}
	if err := c.Validate(); err != nil {
		return err
	}
	if old != nil && c.Gear == old.Gear && deep.Same(c.TrueForm, old.TrueForm) {
		return nil
	}
	return checkGear(tx.Settings().Book(), &c)
}

func checkGear(book *rules.Book, c *rules.Creature) error {
	for _, gear := range campaign.GearOf(c) {
		if err := book.CheckGear(gear); err != nil {
			return err
		}
	}
	return nil
}
