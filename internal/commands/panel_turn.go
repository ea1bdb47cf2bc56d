package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

type panelInput = func(*call, *view.Panel) (view.Reply, error)

// turnInputs answers the components of a creature's pages.
var turnInputs = map[view.Input]panelInput{
	view.Show:        (*call).redraw,
	view.Back:        (*call).mainPage,
	view.Switch:      (*call).flipSwitch,
	view.Take:        (*call).takeTapped,
	view.Confirm:     (*call).confirmUse,
	view.PickTargets: (*call).pickTargets,
	view.PickOption:  (*call).pickOption,
	view.PickSlot:    (*call).pickSlot,
	view.PickAmount:  (*call).pickAmount,
	view.PickChoice:  (*call).pickChoice,
	view.PickFeet:    (*call).pickFeet,
	view.PickForfeit: (*call).pickForfeit,
	view.PassTurn:    (*call).passTurn,
}

// chosenNumber returns a menu's value. Nonsense is 0.
func (c *call) chosenNumber(bits int) uint64 {
	n, err := strconv.ParseUint(c.chosen(), 10, bits)
	if err != nil {
		return 0
	}
	return n
}

// turnedPage turns a menu's page if that is what was picked.
func (c *call) turnedPage(page *uint8) bool {
	more := slices.Contains(c.Values, view.MoreValue)
	if more {
		*page++
	}
	return more
}

// done puts a result under the panel, which is drawn afresh.
func (c *call) done(p *view.Panel, result view.Reply, err error) (view.Reply, error) {
	if err != nil {
		return view.Reply{}, err
	}
	panel, err := c.mainPage(p)
	return view.Under(panel, result), err
}

// undoable is done for a result that has no Undo of its own.
func (c *call) undoable(p *view.Panel, result view.Reply, err error) (view.Reply, error) {
	return c.done(p, view.WithUndo(result, c.tx.NextNumber()), err)
}

func (c *call) flipSwitch(p *view.Panel) (view.Reply, error) {
	g := c.panels()
	for _, member := range p.Group {
		alone := []*rules.Creature{member}
		g.Remember(alone, view.Aim{Targets: g.Aim(alone).Targets, Switches: p.Switches})
	}
	return c.redraw(p)
}

func (c *call) pickTargets(p *view.Panel) (view.Reply, error) {
	p.Targets = c.view().Private().PickedTargets(p, c.Values)
	turned := c.turnedPage(&p.TargetsPage)
	switch {
	case p.Page == view.MainPage:
		c.panels().Remember(p.Waiting, p.Aim())
	case p.Page == view.UsePage && p.Chosen().Known == nil && len(p.Targets) > 0 && !turned:
		return c.attackFrom(p, p.Chosen())
	}
	return c.redraw(p)
}

func (c *call) pickOption(p *view.Panel) (view.Reply, error) {
	member, alone := strings.CutPrefix(c.chosen(), view.AloneValue)
	switch {
	case c.turnedPage(&p.ListPage):
		return c.redraw(p)
	case c.chosen() == view.BookValue:
		p.Draft = p.On(view.BookPage)
		return c.redraw(p)
	case alone:
		id, _ := strconv.ParseInt(member, 10, 64) // nonsense is 0, which is nobody
		p.Draft.Who, p.Alone = rules.ID(id), true
		return c.mainPage(p)
	case c.chosen() == view.TogetherValue:
		p.Alone = false
		return c.mainPage(p)
	}
	o := p.Find(view.Key(c.chosenNumber(32)))
	if o == nil {
		p.Note = "That cannot be done any more, so nothing was."
		return c.mainPage(p)
	}
	return c.take(p, o)
}

func (c *call) takeTapped(p *view.Panel) (view.Reply, error) {
	if p.Standing(p.Chosen()) != p.Draft.Choice {
		p.Note = "The turn has gone on since this was drawn, so nothing was done. This is how it stands now."
		return c.mainPage(p)
	}
	return c.take(p, p.Chosen())
}

// take does an option if nothing is left to decide, and otherwise asks. A button, unlike the menu, goes for the target that is set.
func (c *call) take(p *view.Panel, o *combat.Option) (view.Reply, error) {
	switch {
	case o.Verb == combat.ToSaveFromDeath:
		result, err := c.deathSave(p.Who, 0)
		return c.done(p, result, err)
	case o.Verb == combat.ToStand:
		return c.footworkFrom(p, o.Verb, "stand up", func(member *rules.Creature) combat.Action { return &combat.Stand{Who: member.ID} })
	case o.Verb == combat.ToAttack && len(p.Targets) > 0:
		return c.attackFrom(p, o)
	case o.Name() == "":
		return view.Reply{}, errStale
	}
	shown := p.Draft
	c.prepare(p, o)
	n := p.Needs
	if o.Known == nil {
		p.Targets, p.Whole = nil, shown.Whole
		return c.redraw(p)
	}
	targetShown := shown.Input == view.Take && len(p.Targets) == 1 && slices.Equal(shown.Targets, p.Targets)
	aimed := n.Most == 0 || n.Harmful && n.Most == 1 && targetShown
	if aimed && n.Points == 0 && len(n.Choices) <= 1 && !n.Form && (len(n.Slots) <= 1 || o.Known.HighestWorthwhile() <= o.Slot) {
		return c.confirmUse(p)
	}
	return c.redraw(p)
}

func (c *call) attackFrom(p *view.Panel, o *combat.Option) (view.Reply, error) {
	g := c.panels()
	p.Targets = p.Targets[:min(len(p.Targets), len(p.Waiting))]
	if slices.ContainsFunc(p.Picked(), (*rules.Creature).Out) && p.Page == view.MainPage {
		p.Note = "That target is out of the fight, so nothing was done. Choose another."
		return c.mainPage(p)
	}
	a := g.Volley(p.Waiting, o.Name(), p.Aim(), p.Whole)
	if p.OutOfTurn {
		opportunity := panel.Attack(p.Aim(), p.Who, o, 0)
		opportunity.Opportunity, a = true, opportunity
	}
	g.Remember(p.Waiting, p.Aim())
	result, err := c.play(a, p.Who, false, p.Picked()...)
	return c.done(p, result, err)
}

func (c *call) pickSlot(p *view.Panel) (view.Reply, error) {
	if level := int(c.chosenNumber(8)); slices.Contains(p.Needs.Slots, level) {
		p.Slot = uint8(c.chosenNumber(8))
		c.fillNeeds(p)
	} else {
		p.Note = "No slot of that level is left."
	}
	return c.redraw(p)
}

func (c *call) pickAmount(p *view.Panel) (view.Reply, error) {
	if !c.turnedPage(&p.ListPage) {
		p.Amount = uint16(c.chosenNumber(16))
	}
	return c.redraw(p)
}

func (c *call) pickChoice(p *view.Panel) (view.Reply, error) {
	if !c.turnedPage(&p.ListPage) {
		p.Draft.Choice = view.Key(c.chosenNumber(32))
	}
	return c.redraw(p)
}

func (c *call) confirmUse(p *view.Panel) (view.Reply, error) {
	g, o := c.panels(), p.Chosen()
	if o == nil || o.Known == nil {
		return view.Reply{}, errStale
	}
	if p.Note = p.Lacking(); p.Note != "" {
		return c.redraw(p)
	}
	if len(p.Waiting) > 1 && o.Known.Everyone && p.Needs.Most == 0 {
		return c.useTogether(p, o)
	}
	a := &combat.Use{
		Who: p.Who.ID, Name: o.Name(), Spell: o.Verb == combat.ToCast, Targets: p.Targets,
		Slot: int(p.Slot), Points: int(p.Amount), Choice: p.Choice(), Free: o.Paid,
	}
	if p.Needs.RollsToHit {
		a.Switches = p.Switches
	}
	if p.Needs.Form {
		form, err := c.findForm(a.Choice)
		if err != nil {
			return view.Reply{}, err
		}
		a.Form, a.Choice = form, ""
	}
	if p.Needs.Harmful && len(p.Targets) == 1 {
		g.Remember([]*rules.Creature{p.Who}, p.Aim())
	}
	result, err := c.play(a, p.Who, false, p.Picked()...)
	return c.done(p, result, err)
}

func (c *call) useTogether(p *view.Panel, o *combat.Option) (view.Reply, error) {
	var all combat.Each
	for _, member := range p.Waiting {
		all = append(all, o.Action(member))
	}
	if _, err := c.do(all); err != nil {
		return view.Reply{}, err
	}
	v := c.view().About(p.Waiting...)
	return c.undoable(p, v.WithTurn(v.GroupActed(p.Waiting, o.Name()), c.turnOf(p.Who)), nil)
}

// footworkFrom has each of the panel's creatures that may do something do it.
func (c *call) footworkFrom(p *view.Panel, verb combat.Verb, what string, action func(*rules.Creature) combat.Action) (view.Reply, error) {
	g := c.game()
	doers := slices.DeleteFunc(slices.Clone(p.Group), func(member *rules.Creature) bool {
		return !slices.ContainsFunc(g.Options(member), func(o combat.Option) bool { return o.Verb == verb })
	})
	switch len(doers) {
	case 0:
		p.Note = "That cannot be done any more, so nothing was."
		return c.mainPage(p)
	case 1:
		result, err := c.footwork(doers[0], action(doers[0]))
		return c.undoable(p, result, err)
	}
	var all combat.Each
	for _, member := range doers {
		all = append(all, action(member))
	}
	if _, err := c.do(all); err != nil {
		return view.Reply{}, err
	}
	v := c.view().About(doers...)
	return c.undoable(p, v.WithTurn(v.GroupActed(doers, what), c.turnOf(p.Who)), nil)
}

func (c *call) pickFeet(p *view.Panel) (view.Reply, error) {
	feet := int(c.chosenNumber(16))
	return c.footworkFrom(p, combat.ToMove, fmt.Sprintf("move %d ft", feet), func(member *rules.Creature) combat.Action {
		movement := c.book().Movement(member)
		return &combat.Move{Who: member.ID, Feet: min(feet, movement.Furthest(true)), Dash: feet > movement.Furthest(false)}
	})
}

func (c *call) pickForfeit(p *view.Panel) (view.Reply, error) {
	forfeit := rules.Forfeit(c.chosen())
	if !slices.Contains(rules.Forfeits, forfeit) {
		return view.Reply{}, errStale
	}
	p.Group = slices.DeleteFunc(slices.Clone(p.Group), func(member *rules.Creature) bool {
		return slices.Contains(member.Seat.Forfeited, forfeit)
	})
	return c.footworkFrom(p, combat.ToRecover, "forfeit the "+forfeit.Label()+" to recover", func(member *rules.Creature) combat.Action {
		return &combat.Recover{Who: member.ID, Forfeit: forfeit}
	})
}

// passTurn closes the panel. The next turn's mention comes below it, and has the way into the next one.
func (c *call) passTurn(p *view.Panel) (view.Reply, error) {
	if p.OutOfTurn {
		return view.Reply{}, errStale
	}
	mention, err := encounterNext(c, p.Fight)
	return view.Under(view.ClosedPanel("The turn has ended."), mention), err
}
