package commands

import (
	"errors"

	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// unfitError is the refusal of an action whose target is too far, or is not what it asks for, with all that it takes
// to go ahead.
type unfitError struct {
	error
	action  combat.Action
	actor   rules.ID
	secret  bool
	targets []rules.ID
	// friendly says that it is for the actor's own side.
	friendly bool
	// chase labels the move that gets nearest, where none gets near enough.
	chase string
}

func (e *unfitError) Unwrap() error { return e.error }

// tooFar reports whether the map is all that objects. Whoever made the command may overrule that, and only a GM the
// rest.
func (e *unfitError) tooFar() bool { return errors.Is(e.error, combat.ErrTooFar) }

// overridable marks a refusal that may be overridden, and returns any other error as it is.
func (c *call) overridable(
	err error, a combat.Action, actor *rules.Creature, secret bool, targets []*rules.Creature,
) error {
	if actor == nil || !errors.Is(err, combat.ErrUnfit) && !errors.Is(err, combat.ErrTooFar) {
		return err
	}
	e := &unfitError{error: err, action: a, actor: actor.ID, secret: secret, targets: combat.IDs(targets...)}
	e.friendly = len(targets) > 0 && combat.Allied(actor, targets[0])
	if e.tooFar() && !errors.Is(err, combat.ErrMoveFirst) {
		if walks := c.chasing(e); len(walks) > 0 {
			e.chase = view.ChaseLabel(walks.Dash(), targets)
		}
	}
	return e
}

// chasing returns the moves that bring those who were too far as near as they can get.
func (c *call) chasing(e *unfitError) panel.Walks {
	t := c.panels()
	group := []*rules.Creature{t.Creature(e.actor)}
	if all, ok := e.action.(combat.Attacks); ok {
		group = nil
		for i := range all {
			group = append(group, t.Creature(all[i].Attacker))
		}
	}
	return t.Chase(group, e.targets)
}

// The ways to go ahead, as a button numbers them.
const (
	anyway = iota
	moveFirst
	moveOnly
)

// overrides keeps a refused action, and returns the buttons that go ahead with it.
func (c *call) overrides(e *unfitError) (remedies []view.Remedy) {
	ticket := c.refused.keep(c.asker(), refused{channel: c.Channel, unfit: e})
	if errors.Is(e, combat.ErrMoveFirst) {
		label := "Move and attack"
		if e.friendly {
			label = "Move and do it"
		}
		remedies = append(remedies, retryButton(label, ticket, moveFirst))
	}
	if e.chase != "" {
		remedies = append(remedies, retryButton(e.chase, ticket, moveOnly))
	}
	return append(remedies, retryButton("Do it anyway", ticket, anyway))
}

func (c *call) override(e *unfitError, how int64) (view.Reply, error) {
	var parties []*rules.Creature
	for _, id := range append([]rules.ID{e.actor}, e.targets...) {
		creature, err := c.creature(id)
		if err != nil {
			return view.Reply{}, err
		}
		parties = append(parties, creature)
	}
	err := c.needGM()
	if e.tooFar() {
		err = c.needControl(parties[0])
	}
	if err != nil {
		return view.Reply{}, err
	}
	switch how {
	case moveOnly:
		walks := c.chasing(e)
		if len(walks) == 0 {
			return view.Reply{}, refusal.Newf("No move gets any nearer now, so nothing was done. Look again with " +
				"`/turn`.")
		}
		return c.walk(walks.Action(), walks.Movers()...)
	case moveFirst:
		combat.Approach(e.action)
	default:
		combat.Anyway(e.action)
	}
	return c.play(e.action, parties[0], e.secret, parties[1:]...)
}
