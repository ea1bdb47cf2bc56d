package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// panels returns what the caller's panels are drawn from.
func (c *call) panels() panel.Builder {
	return panel.Builder{
		Game: c.gameAsKnown(), Audience: c.reader(), Memory: c.tx.Aim, Forms: c.formNames,
		LastEntry: c.tx.NextNumber() - 1,
	}
}

func turnCommand() Group {
	const about = "Open your private panel: attacks, spells and all else that you can do now"
	return bare(command("turn", about, inFight(turnTyped), who(controlled)).with(reads))
}

func turnTyped(c *call, f combat.Fight) (view.Reply, error) {
	var d view.Draft
	own := c.fighter(f)
	switch {
	case c.has("who"):
		named, err := c.own("who", anyone)
		if err != nil {
			return view.Reply{}, err
		}
		d.Who = named.ID
	case c.gm && f.Round == 0:
		d.Page = view.ToolsPage
	case own != nil && !c.controls(f.Current()):
		d.Who = own.ID
	}
	return c.openPanel(f, d)
}

// fighter returns the caller's character in a fight, preferring the active one; or nil.
func (c *call) fighter(f combat.Fight) *rules.Creature {
	if active := c.active(); active != nil && active.Owner == c.User && f.Creatures[active.ID] != nil {
		return active
	}
	for _, place := range f.Order {
		if creature := f.Creatures[place.ID]; creature.Owner == c.User {
			return creature
		}
	}
	return nil
}

// tappedDraft returns the draft of a panel's component, if its fight is still going.
func (c *call) tappedDraft() (f combat.Fight, d view.Draft, fit view.Fit, err error) {
	f, fighting := c.fight(c.Channel)
	if !fighting {
		return f, d, fit, errFightOver
	}
	d, fit = c.tap.Draft(f)
	if fit == view.OtherFight {
		return f, d, fit, errFightOver
	}
	return f, d, fit, nil
}

func turnOver(f combat.Fight) error {
	err := refusal.Newf("That turn is over, so nothing was done. Use the buttons on the latest message, or `/turn`.")
	return view.WithMyTurn(err, f)
}

// openTapped may come from an old message, since it only shows how things stand now.
func openTapped(c *call) (view.Reply, error) {
	f, d, fit, err := c.tappedDraft()
	if err != nil {
		return view.Reply{}, err
	}
	d.OutOfTurn = d.OutOfTurn && fit != view.OtherTurn
	reply, err := c.openPanel(f, d)
	reply.Replaces = d.Input == view.Reopen
	return reply, err
}

// openPanel is for the draft's creature or, if it has none, for whoever's turn it is.
func (c *call) openPanel(f combat.Fight, d view.Draft) (view.Reply, error) {
	switch current := f.Current(); {
	case d.Page.ForGM():
	case f.Round == 0:
		return view.Reply{}, refusal.Newf("The fight has not begun. A GM presses Begin, once everyone has joined.")
	case d.Who != 0:
		d.OutOfTurn = d.OutOfTurn || !f.IsTurnOf(d.Who)
		d.Alone = !d.OutOfTurn && len(f.Acting()) > 1
	case current == nil:
		return view.Reply{}, refusal.Newf("Nobody here can take a turn. Finish with `/encounter end`.")
	case !c.controls(current):
		return view.Reply{}, c.anothersTurn(f)
	default:
		d.Who = current.ID
	}
	p, err := c.panel(f, d)
	if err != nil {
		return view.Reply{}, err
	}
	if d.Page.ForGM() {
		return c.redraw(p)
	}
	if o := p.Chosen(); o != nil && o.Known != nil {
		p.Prepare(o)
		return c.redraw(p)
	}
	p.Page = view.MainPage
	p.RecallTargets()
	return c.redraw(p)
}

func (c *call) anothersTurn(f combat.Fight) error {
	err := notYourTurn(f.Current())
	if own := c.fighter(f); own != nil {
		return view.WithOutOfTurn(err, f, own)
	}
	join := view.Tap{Action: view.JoinFight, Args: [3]int64{f.Began}}
	return view.WithRemedies(err, view.Remedy{Label: "Join", Tap: join})
}

// panel checks the caller's right to a draft, and opens it.
func (c *call) panel(f combat.Fight, d view.Draft) (*panel.Panel, error) {
	if d.Page.ForGM() {
		return c.panels().Open(f, d), c.needGM()
	}
	creature, err := c.creature(d.Who)
	if err == nil {
		err = c.needControl(creature)
	}
	switch {
	case err != nil:
		return nil, err
	case f.Creatures[d.Who] == nil:
		return nil, refusal.Newf("%s is not in this encounter. Bring it in with `/encounter join`.", creature.Name)
	case !d.OutOfTurn && !f.IsTurnOf(d.Who):
		return nil, turnOver(f)
	}
	return c.panels().Open(f, d), nil
}

// mainPage draws the panel afresh, as it is once something has been done.
func (c *call) mainPage(p *panel.Panel) (view.Reply, error) {
	if p.Who != nil && p.Who.IsSummoned() && c.tx.Creature(p.Who.ID) == nil {
		return c.afterSummoned(p)
	}
	fresh, err := c.panel(c.afresh(p.Fight), p.On(view.MainPage))
	if err != nil {
		return view.Reply{}, err
	}
	fresh.RecallTargets()
	fresh.Note = p.Note
	return c.redraw(fresh)
}

// redraw shows the panel as its draft now is.
func (c *call) redraw(p *panel.Panel) (view.Reply, error) { return c.drawPanel(p.Drawn()), nil }

// panelTapped answers every component of a panel that is drawn again in its place.
func panelTapped(c *call) (view.Reply, error) {
	p, fit, err := c.tappedPanel()
	if err != nil {
		return view.Reply{}, err
	}
	answer := turnInputs[p.Input]
	if p.Page.ForGM() {
		answer = gmInputs[p.Input]
	}
	needsOption := p.Page == view.UsePage || p.Input == view.Take
	aimed := !slices.Contains([]view.Input{
		view.Back, view.PassTurn, view.PickFeet, view.PickForfeit, view.PickMove, view.Go, view.RunOut, view.Autoplay,
	}, p.Input)
	switch {
	case answer == nil:
		return view.Reply{}, errStale
	case needsOption && p.Chosen() == nil && p.Input != view.Back:
		return c.noLongerOffered(p)
	case aimed && fit == view.OtherRoster:
		p.Note = "Someone has joined or left the fight since this was drawn, so nothing was done. Check the targets."
		if p.Page == view.MainPage {
			return c.mainPage(p)
		}
		return c.redraw(p)
	case aimed && p.Input != view.Show && p.SwitchesChanged():
		p.Note = "The switches have changed since this was drawn, so nothing was done. This is how they stand now."
		return c.redraw(p)
	}
	return answer(c, p)
}

func (c *call) tappedPanel() (*panel.Panel, view.Fit, error) {
	f, d, fit, err := c.tappedDraft()
	if err == nil && fit == view.OtherTurn {
		err = turnOver(f)
	}
	if err != nil {
		return nil, fit, err
	}
	p, err := c.panel(f, d)
	return p, fit, err
}

// errPanelUsed refuses a second tap on one drawing of a panel.
func (c *call) errPanelUsed() error {
	err := refusal.Newf("The panel had changed before that tap arrived, so it did nothing. " +
		"Look at it again, or open a new one.")
	f, _, _, over := c.tappedDraft()
	if over != nil {
		return over
	}
	return view.WithMyTurn(err, f)
}
