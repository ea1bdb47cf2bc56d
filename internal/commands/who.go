package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func (c *call) needGM() error {
	if !c.gm {
		return refusal.Newf("Only a GM can do that. GMs have Manage Server, or the role named with `/campaign set " +
			"gm-role:`.")
	}
	return nil
}

func (c *call) controls(creature *rules.Creature) bool {
	return creature != nil && (c.gm || creature.Player() == c.User)
}

func (c *call) needControl(creature *rules.Creature) error {
	switch {
	case c.controls(creature):
		return nil
	case creature.IsMonster() && !creature.GMControlled():
		return refusal.Newf("%s obeys another player. Ask them or a GM, or name a creature of your own.", creature.Name)
	case creature.IsMonster():
		return refusal.Newf("%s is a monster, so only a GM can do that. Ask your GM, or name a character of your own.",
			creature.Name)
	}
	return refusal.Newf("%s is someone else's character. Ask them or a GM, or name one of your own.", creature.Name)
}

// filter picks creatures from the roster.
type filter func(c *call, l store.Listing) bool

func anyone(*call, store.Listing) bool           { return true }
func controlled(c *call, l store.Listing) bool   { return c.gm || l.Owner == c.User || c.hasSummoned(l) }
func isMonster(_ *call, l store.Listing) bool    { return l.Owner == "" }
func isCharacter(_ *call, l store.Listing) bool  { return l.Owner != "" }
func ownCharacter(c *call, l store.Listing) bool { return isCharacter(c, l) && controlled(c, l) }

// listed returns the creatures that pass a filter and that the caller may know of.
func (c *call) listed(keep filter) []store.Listing {
	reader := c.reader()
	return slices.DeleteFunc(slices.Clone(c.tx.Roster()),
		func(l store.Listing) bool { return !reader.Knows(l.Hidden) || !keep(c, l) })
}

func listedNames(listings []store.Listing) []string {
	return names.Of(listings, func(l store.Listing) string { return l.Name })
}

func creatureOption(name, about string, keep filter) Option {
	return text(name, about).suggesting(func(c *call,
		typed string) []Choice {
		return suggestFrom(typed, listedNames(c.listed(keep)))
	})
}

func who(keep filter) Option { return creatureOption("who", "Who, if not your own character", keep) }

// find returns the creature that typed names.
func (c *call) find(typed string) (*rules.Creature, error) {
	listings := c.listed(anyone)
	i, err := names.Pick("creature", typed, listedNames(listings))
	if err != nil && !slices.ContainsFunc(listings, func(l store.Listing) bool { return l.Owner == "" }) {
		return nil, refusal.Newf("%s %s", err, errNoMonster)
	}
	if err != nil {
		return nil, err
	}
	return c.creature(listings[i].ID)
}

// creature returns a creature that a button or a record refers to.
func (c *call) creature(id rules.ID) (*rules.Creature, error) {
	if creature := c.tx.Creature(id); creature != nil && c.reader().Knows(creature.Hidden) {
		return creature, nil
	}
	return nil, combat.ErrGone
}

// active returns the caller's active character, or nil.
func (c *call) active() *rules.Creature {
	own := slices.DeleteFunc(c.listed(isCharacter), func(l store.Listing) bool { return l.Owner != c.User })
	if len(own) == 1 && !c.gm { // the usual case, with nothing to choose between
		return c.tx.Creature(own[0].ID)
	}
	if chosen := c.tx.Creature(c.tx.Player(c.User).Active); c.controls(chosen) {
		return chosen
	}
	if len(own) == 0 {
		return nil
	}
	return c.tx.Creature(own[0].ID)
}

// implied returns whom the caller means by naming nobody: the creature whose turn it is, if it is
// their own (for a GM, a monster) and passes the filter, or else their active character. It may be nil.
func (c *call) implied(keep filter) *rules.Creature {
	if e := c.tx.Encounter(c.Channel); e != nil {
		current := c.current(e)
		if current != nil && (current.Player() == c.User || c.gm && current.IsMonster()) &&
			keep(c, store.Listing{ID: current.ID, Owner: current.Owner}) {
			return current
		}
	}
	if !keep(c, store.Listing{Owner: c.User}) {
		return nil
	}
	return c.active()
}

// subject returns the creature that an option names or implies.
func (c *call) subject(option string, keep filter) (*rules.Creature, error) {
	if c.has(option) {
		return c.find(c.text(option))
	}
	if creature := c.implied(keep); creature != nil {
		return creature, nil
	}
	if c.gm && len(c.listed(keep)) > 0 {
		return nil, refusal.Newf("Which creature? Name it in `%s`.", literal(option))
	}
	return nil, refusal.Newf("Who? You have no character yet. %s Or name a creature in `%s`.", errNoCharacter,
		literal(option))
}

// own is subject for a creature that the caller must control.
func (c *call) own(option string, keep filter) (*rules.Creature, error) {
	creature, err := c.subject(option, keep)
	if err != nil {
		return nil, err
	}
	return creature, c.needControl(creature)
}

// onAny adapts a handler that works on one creature, named in "who" or implied.
func onAny(run func(*call, *rules.Creature) (view.Reply, error)) runner {
	return func(c *call) (view.Reply, error) {
		creature, err := c.subject("who", anyone)
		if err != nil {
			return view.Reply{}, err
		}
		return run(c, creature)
	}
}

// onOwn is onAny for a creature that the caller must control.
func onOwn(run func(*call, *rules.Creature) (view.Reply, error)) runner {
	return onAny(func(c *call, creature *rules.Creature) (view.Reply, error) {
		if err := c.needControl(creature); err != nil {
			return view.Reply{}, err
		}
		return run(c, creature)
	})
}

// onSheet is onOwn for a change to the sheet, which must be the creature's own.
func onSheet(run func(*call, *rules.Creature) (view.Reply, error)) runner {
	return onOwn(func(c *call, creature *rules.Creature) (view.Reply, error) {
		if creature.IsMonster() && !c.gm {
			return view.Reply{}, refusal.Newf("%s is summoned, and only a GM can change its sheet.", creature.Name)
		}
		if err := needTrueForm(creature); err != nil {
			return view.Reply{}, err
		}
		reply, err := run(c, creature)
		if err != nil {
			return reply, err
		}
		return c.afterDonning(reply, creature)
	})
}

func needTrueForm(creature *rules.Creature) error {
	if form := creature.TrueForm; form != nil {
		return refusal.Newf("%s is in the shape of %s, and the change would go with it. End that first, with "+
			"`/condition remove`.", creature.Name, form.As)
	}
	return nil
}
