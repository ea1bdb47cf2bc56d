package commands

import (
	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/view"
)

// This file answers the components that a panel has only on a map.

func (c *call) walkFrom(p *panel.Panel, walks panel.Walks) (view.Reply, error) {
	if len(walks) == 0 || p.OutOfTurn {
		p.Note = "That move is no longer as it was shown, so nothing was done. This is how things stand now."
		return c.redraw(p)
	}
	result, err := c.walk(walks.Action(), walks.Movers()...)
	return c.done(p, result, err)
}

func (c *call) pickMove(p *panel.Panel) (view.Reply, error) {
	return c.walkFrom(p, p.Intended(view.Key(c.chosenNumber(32))))
}

func (c *call) goPointed(p *panel.Panel) (view.Reply, error) {
	if p.Choice == 0 {
		p.Note = "Point the arrows at a square that can be reached first."
		return c.redraw(p)
	}
	return c.walkFrom(p, p.Pointed())
}

func (c *call) chase(p *panel.Panel) (view.Reply, error) { return c.walkFrom(p, p.Chase()) }

func (c *call) pickPlace(p *panel.Panel) (view.Reply, error) {
	p.Place = uint16(c.chosenNumber(16))
	return c.redraw(p)
}

// runOut ends the turn as passTurn does, after the moves that momentum calls for.
func (c *call) runOut(p *panel.Panel) (view.Reply, error) {
	if p.OutOfTurn {
		return view.Reply{}, errStale
	}
	mention, err := c.endAfter(p.Fight, c.panels().Owed(p.Fight.Encounter))
	return view.Under(view.ClosedPanel("The turn has ended."), mention), err
}

func (c *call) endAfter(f combat.Fight, legs panel.Walks) (view.Reply, error) {
	played, err := c.record(legs.ThenEnd(f.Channel))
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().NewTurn(c.announced(f), played), nil
}
