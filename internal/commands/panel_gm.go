package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/dice"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// gmInputs answers the components of the GM's pages.
var gmInputs = map[view.Input]panelInput{
	view.Show:          (*call).redraw,
	view.PickTargets:   (*call).pickTargets,
	view.PickAmount:    (*call).pickAmount,
	view.PickChoice:    (*call).pickChoice,
	view.Confirm:       (*call).confirmTool,
	view.GiveTemporary: (*call).confirmTool,
	view.PickCondition: onPicked((*call).putCondition),
	view.PickCure:      onPicked((*call).takeCondition),
	view.Dismiss:       onPicked((*call).dismiss),
}

// onPicked adapts a tool that changes the chosen creatures. Its result comes under the GM's first page, with
// the same ones chosen.
func onPicked(tool panelInput) panelInput {
	return func(c *call, p *panel.Panel) (view.Reply, error) {
		if c.turnedPage(&p.ListPage) {
			return c.redraw(p)
		}
		if len(p.Targets) == 0 {
			p.Note = "Choose the targets first."
			return c.redraw(p)
		}
		result, err := tool(c, p)
		if err != nil {
			return view.Reply{}, err
		}
		f, _ := c.fight(c.Channel)
		d := p.On(view.ToolsPage)
		d.Targets = slices.DeleteFunc(d.Targets, func(id rules.ID) bool { return f.Creatures[id] == nil })
		tools, err := c.panel(f, d)
		if err != nil {
			return view.Reply{}, err
		}
		return view.Under(c.view().Panel(tools.Drawn()), result), nil
	}
}

func (c *call) confirmTool(p *panel.Panel) (view.Reply, error) {
	switch {
	case p.Page == view.FinishPage:
		summary, err := encounterEnd(c, p.Fight)
		return view.Under(view.ClosedPanel("The fight is over."), summary), err
	case p.GMAmount() == "":
		p.Note = "Choose an amount first."
		return c.redraw(p)
	}
	return c.applyAmount(p, p.GMAmount())
}

// applyAmount deals damage or heals, by the page. The amount is read as that of /damage or /heal is.
func (c *call) applyAmount(p *panel.Panel, typed string) (view.Reply, error) {
	command := "heal"
	if p.Page == view.DamagePage {
		command = "damage"
	}
	amount, err := c.commands[command].Option("amount").parse(names.Tidy(typed))
	if err != nil {
		return view.Reply{}, err
	}
	c.values = map[string]value{"amount": amount}
	if p.Page == view.DamagePage {
		return onPicked((*call).damagePicked)(c, p)
	}
	return onPicked((*call).healPicked)(c, p)
}

func (c *call) damagePicked(p *panel.Panel) (view.Reply, error) {
	amount := c.damage("amount")
	for i := range amount {
		if amount[i].Type == dice.Untyped {
			amount[i].Type = p.DamageType()
		}
	}
	a := &combat.Damage{Target: p.Targets[0], Others: p.Targets[1:], Amount: amount}
	return c.play(a, nil, false, p.Picked()...)
}

func (c *call) healPicked(p *panel.Panel) (view.Reply, error) {
	temporary := p.Input == view.GiveTemporary
	events, err := c.do(&combat.Heal{Targets: p.Targets, Amount: c.bonus("amount"), Temporary: temporary})
	if err != nil {
		return view.Reply{}, err
	}
	return view.WithUndo(c.view().About(p.Picked()...).Healed(p.Picked(), events), c.tx.NextNumber()), nil
}

func (c *call) putCondition(p *panel.Panel) (view.Reply, error) {
	a := &combat.AddEffect{Targets: p.Targets, Name: c.chosen()}
	a.Timing = combat.Timing{Rounds: min(int(p.Amount), rules.MaxRounds)}
	events, err := c.do(a)
	if err != nil {
		return view.Reply{}, err
	}
	reply := c.view().About(p.Picked()...).ConditionAdded(p.Picked(), a.Name, events, "")
	return view.WithUndo(reply, c.tx.NextNumber()), nil
}

func (c *call) takeCondition(p *panel.Panel) (view.Reply, error) {
	name, holders := p.Cure(view.Key(c.chosenNumber(32)))
	if len(holders) == 0 {
		return view.Reply{}, refusal.Newf("That has ended already. Nothing needs doing.")
	}
	reply, err := c.removeCondition(holders, name)
	return view.WithUndo(reply, c.tx.NextNumber()), err
}

func (c *call) dismiss(p *panel.Panel) (view.Reply, error) {
	events, err := c.do(&combat.Leave{Who: p.Targets})
	if err != nil {
		return view.Reply{}, err
	}
	return view.WithUndo(c.view().Left(c.announced(p.Fight), p.Picked(), events), c.tx.NextNumber()), nil
}

// pickedForAmount returns the GM's page that asks for an amount, if it has its targets.
func (c *call) pickedForAmount() (*panel.Panel, error) {
	p, fit, err := c.tappedPanel()
	switch {
	case err != nil:
		return nil, err
	case p.Page != view.DamagePage && p.Page != view.RestorePage:
		return nil, errStale
	case fit == view.OtherRoster:
		return nil, refusal.Newf("Someone has joined or left the fight since then. Choose the targets again.")
	case len(p.Targets) == 0:
		return nil, refusal.Newf("Choose the targets first.")
	}
	return p, nil
}

func askAmount(c *call) (view.Reply, error) {
	p, err := c.pickedForAmount()
	if err != nil {
		return view.Reply{}, err
	}
	return view.AmountForm(&p.Panel), nil
}

func giveAmount(c *call) (view.Reply, error) {
	p, err := c.pickedForAmount()
	if err != nil {
		return view.Reply{}, err
	}
	p.Input = view.Confirm
	typed := c.chosen()
	c.Values = nil // they are no menu's
	return c.applyAmount(p, typed)
}

// finishTapped ends a fight that is won. If it is no longer won, the button is out of date.
func finishTapped(c *call) (view.Reply, error) {
	f, err := c.tappedFight()
	if err != nil {
		return view.Reply{}, err
	}
	if !f.MonstersBeaten() {
		return view.Reply{}, refusal.Newf("A monster is standing again. " +
			"To end the fight anyway, use GM tools or `/encounter end`.")
	}
	return encounterEnd(c, f)
}
