package store

import (
	"slices"
	"strconv"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// Names are unique in a campaign. So that players cannot tell a hidden monster by a name that is
// taken or a number that is missing, it gives its name up to any creature in plain sight.

// Renamed lists the hidden monsters that this transaction has given other names.
func (tx *Tx) Renamed() []campaign.Renaming { return tx.renamed }

// ClaimName refuses a creature's new name if another has it, unless that one gives way.
func (tx *Tx) ClaimName(c *rules.Creature) error {
	holder, taken := tx.holder(c.Name, c.ID)
	switch {
	case !taken:
	case c.Hidden || !holder.Hidden:
		return refusal.Newf("The name %s is taken. Choose another.", c.Name)
	default:
		group, _ := names.Group(holder.Name)
		tx.rename(tx.Creature(holder.ID), numbered(group, tx.LastNumber(group, true)+1))
		// With no image, so that it never stands in the way of an undo.
		tx.settle(tx.record(idKey(campaign.CreatureKind, holder.ID)))
	}
	return nil
}

// LastNumber returns the highest number in a group, with its hidden members or without. A bare name
// counts as 1, and a group with no members as 0.
func (tx *Tx) LastNumber(group string, hidden bool) (last int) {
	for _, l := range tx.Roster() {
		own, number := names.Group(l.Name)
		switch {
		case l.Hidden && !hidden:
		case names.Same(l.Name, group):
			last = max(last, 1)
		case names.Same(own, group):
			last = max(last, number)
		}
	}
	return last
}

// Reveal brings a monster into plain sight. If its number would leave a gap, it takes the group's next.
func (tx *Tx) Reveal(c *rules.Creature) {
	c.Hidden = false
	if !slices.ContainsFunc(tx.Roster(), func(l Listing) bool { return l.ID == c.ID && l.Hidden }) {
		return
	}
	group, number := names.Group(c.Name)
	if next := tx.LastNumber(group, false) + 1; number > next && tx.hides(group, c.ID) {
		name := numbered(group, next)
		if holder, taken := tx.holder(name, c.ID); taken {
			tx.rename(tx.Creature(holder.ID), c.Name)
		}
		tx.rename(c, name)
	}
	tx.relist(c)
}

// hides reports whether a group has a hidden member other than one. Without, a number is just the name that a GM chose.
func (tx *Tx) hides(group string, except rules.ID) bool {
	return slices.ContainsFunc(tx.Roster(), func(l Listing) bool {
		own, _ := names.Group(l.Name)
		return l.Hidden && l.ID != except && names.Same(own, group)
	})
}

func (tx *Tx) holder(name string, except rules.ID) (Listing, bool) {
	key := names.Fold(name)
	for _, l := range tx.Roster() {
		if l.ID != except && names.Fold(l.Name) == key {
			return l, true
		}
	}
	return Listing{}, false
}

func (tx *Tx) rename(c *rules.Creature, name string) {
	tx.renamed = append(tx.renamed, campaign.Renaming{From: c.Name, To: name})
	c.Name = name
	tx.relist(c)
}

// relist brings the roster up to a change that is not yet saved.
func (tx *Tx) relist(c *rules.Creature) {
	tx.roster = slices.Clone(tx.Roster())
	tx.roster[slices.IndexFunc(tx.roster, func(l Listing) bool { return l.ID == c.ID })] = listingOf(c)
}

func numbered(group string, number int) string { return group + " " + strconv.Itoa(number) }
