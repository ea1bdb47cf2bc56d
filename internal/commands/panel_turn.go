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

type panelInput = func(*call, *panel.Panel) (view.Reply, error)

// turnInputs answers the components of a creature's pages.
var turnInputs = map[view.Input]panelInput{
	view.Show:             (*call).redraw,
	view.Back:             (*call).mainPage,
	view.Take:             (*call).takeTapped,
	view.Confirm:          (*call).confirmUse,
	view.PickTargets:      (*call).pickTargets,
	view.PickOption:       (*call).pickOption,
	view.PickSlot:         (*call).pickSlot,
	view.PickAmount:       (*call).pickAmount,
	view.PickChoice:       (*call).pickChoice,
	view.PickFeet:         (*call).pickFeet,
	view.PickForfeit:      (*call).pickForfeit,
	view.PassTurn:         (*call).passTurn,
	view.FlipAdvantage:    (*call).flipSwitch,
	view.FlipDisadvantage: (*call).flipSwitch,
	view.FlipFlanked:      (*call).flipSwitch,
	view.FlipCover:        (*call).flipSwitch,
	view.FlipMastery:      (*call).flipSwitch,
	view.FlipAlly:         (*call).flipSwitch,
	view.PickMove:         (*call).pickMove,
	view.Go:               (*call).goPointed,
	view.Chase:            (*call).chase,
	view.RunOut:           (*call).runOut,
	view.Autoplay:         (*call).playFrom,
	view.PickPlace:        (*call).pickPlace,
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
func (c *call) done(p *panel.Panel, result view.Reply, err error) (view.Reply, error) {
	if err != nil {
		return view.Reply{}, err
	}
	fresh, err := c.mainPage(p)
	return view.Under(fresh, result), err
}

// undoable is done for a result that has no Undo of its own.
func (c *call) undoable(p *panel.Panel, result view.Reply, err error) (view.Reply, error) {
	return c.done(p, view.WithUndo(result, c.tx.NextNumber()), err)
}

// noLongerOffered answers a tap on something that has gone from the panel since it was drawn.
func (c *call) noLongerOffered(p *panel.Panel) (view.Reply, error) {
	p.Note = "That cannot be done any more, so nothing was."
	return c.mainPage(p)
}

func (c *call) flipSwitch(p *panel.Panel) (view.Reply, error) {
	p.Flip()
	return c.redraw(p)
}

func (c *call) pickTargets(p *panel.Panel) (view.Reply, error) {
	p.PickTargets(c.Values)
	turned := c.turnedPage(&p.TargetsPage)
	if p.Page == view.UsePage && p.Chosen().Known == nil && len(p.Targets) > 0 && !turned {
		return c.attackFrom(p, p.Chosen())
	}
	return c.redraw(p)
}

func (c *call) pickOption(p *panel.Panel) (view.Reply, error) {
	member, alone := strings.CutPrefix(c.chosen(), view.AloneValue)
	switch {
	case c.turnedPage(&p.ListPage):
		return c.redraw(p)
	case c.chosen() == view.AutoplayValue:
		return c.playFrom(p)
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
		return c.noLongerOffered(p)
	}
	return c.take(p, o)
}

func (c *call) takeTapped(p *panel.Panel) (view.Reply, error) {
	if p.Overtaken() {
		p.Note = "The turn has gone on since this was drawn, so nothing was done. This is how it stands now."
		return c.mainPage(p)
	}
	return c.take(p, p.Chosen())
}

// take does an option if nothing is left to decide, and otherwise asks.
func (c *call) take(p *panel.Panel, o *combat.Option) (view.Reply, error) {
	switch {
	case o.Kind == combat.ToSaveFromDeath:
		result, err := c.deathSave(p.Who, 0)
		return c.done(p, result, err)
	case o.Kind == combat.ToStand:
		return c.footworkFrom(p, p.Stand(), "stand up")
	case o.Kind == combat.ToAttack && len(p.Targets) > 0:
		return c.attackFrom(p, o)
	case o.Name() == "":
		return view.Reply{}, errStale
	}
	if ready := p.Prepare(o); ready {
		return c.confirmUse(p)
	}
	return c.redraw(p)
}

func (c *call) attackFrom(p *panel.Panel, o *combat.Option) (view.Reply, error) {
	if p.Page == view.MainPage && slices.ContainsFunc(p.Picked(), (*rules.Creature).Out) {
		p.Note = "That target is out of the fight, so nothing was done. Choose another."
		return c.mainPage(p)
	}
	a := p.Attack(o)
	result, err := c.play(a, p.Who, false, p.Picked()...)
	return c.done(p, result, err)
}

func (c *call) pickSlot(p *panel.Panel) (view.Reply, error) {
	p.PickSlot(uint8(c.chosenNumber(8)))
	return c.redraw(p)
}

func (c *call) pickAmount(p *panel.Panel) (view.Reply, error) {
	if !c.turnedPage(&p.ListPage) {
		p.Amount = uint16(c.chosenNumber(16))
	}
	return c.redraw(p)
}

func (c *call) pickChoice(p *panel.Panel) (view.Reply, error) {
	if !c.turnedPage(&p.ListPage) {
		p.PickChoice(view.Key(c.chosenNumber(32)))
	}
	return c.redraw(p)
}

func (c *call) confirmUse(p *panel.Panel) (view.Reply, error) {
	o := p.Chosen()
	if o == nil || o.Known == nil {
		return view.Reply{}, errStale
	}
	p.Note = p.Lacking()
	if p.Note != "" {
		return c.redraw(p)
	}
	if all := p.Together(); all != nil {
		return c.actTogether(p, p.Waiting, all, o.Name())
	}
	a, shape := p.Use()
	if shape != "" {
		form, err := c.findForm(shape)
		if err != nil {
			return view.Reply{}, err
		}
		a.Form = form
	}
	result, err := c.play(a, p.Who, false, p.Picked()...)
	return c.done(p, result, err)
}

// actTogether has several creatures do one thing, for which no dice are rolled. what follows their names.
func (c *call) actTogether(p *panel.Panel, doers []*rules.Creature, all combat.Each, what string) (view.Reply, error) {
	if _, err := c.do(all); err != nil {
		return view.Reply{}, err
	}
	v := c.view().About(doers...)
	return c.undoable(p, v.WithTurn(v.GroupActed(doers, what), c.turnOf(p.Who)), nil)
}

func (c *call) footworkFrom(p *panel.Panel, work panel.Footwork, what string) (view.Reply, error) {
	switch len(work.Doers) {
	case 0:
		return c.noLongerOffered(p)
	case 1:
		result, err := c.footwork(work.Doers[0], work.Actions[0])
		return c.undoable(p, result, err)
	}
	return c.actTogether(p, work.Doers, work.Actions, what)
}

func (c *call) pickFeet(p *panel.Panel) (view.Reply, error) {
	feet := int(c.chosenNumber(16))
	return c.footworkFrom(p, p.Move(feet), fmt.Sprintf("move %d ft", feet))
}

func (c *call) pickForfeit(p *panel.Panel) (view.Reply, error) {
	forfeit := rules.Forfeit(c.chosen())
	if !slices.Contains(rules.Forfeits, forfeit) {
		return view.Reply{}, errStale
	}
	return c.footworkFrom(p, p.Recover(forfeit), "forfeit the "+forfeit.Label()+" to recover")
}

// passTurn closes the panel. The next turn's mention comes below it, and has the way into the next one.
func (c *call) passTurn(p *panel.Panel) (view.Reply, error) {
	if p.OutOfTurn {
		return view.Reply{}, errStale
	}
	if p.Page != view.OwedPage && len(c.panels().Owed(p.Fight.Encounter)) > 0 {
		p.Draft = p.On(view.OwedPage)
		return c.redraw(p)
	}
	mention, err := encounterNext(c, p.Fight)
	return view.Under(view.ClosedPanel("The turn has ended."), mention), err
}
