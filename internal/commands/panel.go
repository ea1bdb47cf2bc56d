package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/commands/panel"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func (c *call) panels() panel.Table { return panel.Table{Game: c.game(), Memory: c.tx.Aim} }

func turnCommand() Group {
	return bare(command("turn", "Open your private panel: attacks, spells and all else that you can do now", inFight(turnTyped),
		who(controlled)).with(reads))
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
	f, fighting := c.tx.Fight(c.Channel)
	if !fighting {
		return f, d, fit, errFightOver
	}
	if d, fit = c.tap.Draft(f); fit == view.OtherFight {
		return f, d, fit, errFightOver
	}
	return f, d, fit, nil
}

func turnOver(f combat.Fight) error {
	return view.WithMyTurn(refusal.Newf("That turn is over, so nothing was done. Use the buttons on the latest message, or `/turn`."), f)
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
		return c.view().Panel(p), nil
	}
	c.recallAim(p)
	if o := p.Chosen(); o != nil && o.Known != nil {
		c.prepare(p, o)
	} else {
		p.Page = view.MainPage
	}
	return c.view().Panel(p), nil
}

func (c *call) anothersTurn(f combat.Fight) error {
	err := notYourTurn(f.Current())
	if own := c.fighter(f); own != nil {
		return view.WithOutOfTurn(err, f, own)
	}
	return view.WithRemedies(err, view.Remedy{Label: "Join", Tap: view.Tap{Action: view.JoinFight, Args: [3]int64{f.Began}}})
}

// panel checks the caller's right to a draft, and gathers all that its page shows.
func (c *call) panel(f combat.Fight, d view.Draft) (*view.Panel, error) {
	g, p := c.game(), &view.Panel{Draft: d, Fight: f}
	if d.Page.ForGM() {
		p.Legends = g.Legends(f.Encounter)
		return p, c.needGM()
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
	p.Group = []*rules.Creature{g.Creature(d.Who)}
	if !d.OutOfTurn {
		p.Able = c.panels().Able(f.Encounter)
	}
	if !d.Alone && len(p.Able) > 0 {
		p.Group = p.Able
	}
	p.Waiting = c.panels().Waiting(p.Group)
	p.Who = p.Waiting[0]
	if d.Page == view.UsePage && slices.Contains(p.Group, creature) { // it was set up for this one
		p.Who = creature
	}
	p.Draft.Who, p.Habit = p.Who.ID, g.Habit(p.Who)
	p.Favourite = c.tx.Aim(p.Who.ID).Favourite
	if d.OutOfTurn {
		p.Options = g.OutOfTurn(p.Who)
	} else if p.Options = g.Options(p.Who); !f.InLair {
		p.OffSheet, p.SwingsLeft = g.OffSheet(p.Who), g.SwingsLeft(p.Who)
	}
	c.fillNeeds(p)
	return p, nil
}

func (c *call) fillNeeds(p *view.Panel) {
	if o := p.Chosen(); o != nil && o.Known != nil {
		p.Needs = c.game().Needs(p.Who, o, int(p.Slot))
	}
	if p.Needs.Form {
		p.Forms = c.formNames()
	}
}

// recallAim sets the panel on what is remembered or, failing that, on the only foe that is left.
func (c *call) recallAim(p *view.Panel) {
	aim := c.panels().Aim(p.Group)
	p.Targets = slices.DeleteFunc(aim.Targets, func(id rules.ID) bool { return p.Fight.Creatures[id].Hidden && !c.gm })
	p.Targets, p.Switches = p.Targets[:min(len(p.Targets), len(p.Waiting))], aim.Switches
	if len(p.Targets) == 0 {
		p.Targets = onlyFoe(p)
	}
}

// onlyFoe returns the one foe that is up, or nothing if there are more.
func onlyFoe(p *view.Panel) (foes []rules.ID) {
	for id, other := range p.Fight.Creatures {
		if !combat.Allied(other, p.Who) && other.HP > 0 && !other.Hidden {
			foes = append(foes, id)
		}
	}
	if len(foes) > 1 {
		return nil
	}
	return foes
}

// prepare turns to the page that asks for what an option needs, with the likeliest answers filled in.
func (c *call) prepare(p *view.Panel, o *combat.Option) {
	c.recallAim(p)
	p.Draft = p.On(view.UsePage)
	p.Option = view.OptionKey(o)
	c.fillNeeds(p)
	switch n := p.Needs; {
	case o.Known == nil:
	case n.Least == 0 && !n.RollsToHit: // it may be set up before anyone is caught
		p.Targets = nil
	case n.Harmful && o.Known.Targets.Area:
		p.Targets = onlyFoe(p)
	case n.Harmful:
		p.Targets = p.Targets[:min(len(p.Targets), n.Most)]
	case !n.Harmful && n.Most == 1 && !o.Known.Targets.Other:
		p.Targets = combat.IDs(p.Who)
	default:
		p.Targets = nil
	}
}

// mainPage draws the panel afresh, as it is once something has been done.
func (c *call) mainPage(p *view.Panel) (view.Reply, error) {
	fresh, err := c.panel(p.Fight, p.On(view.MainPage))
	if err != nil {
		return view.Reply{}, err
	}
	c.recallAim(fresh)
	fresh.Note = p.Note
	return c.view().Panel(fresh), nil
}

// redraw shows the panel as its draft now is.
func (c *call) redraw(p *view.Panel) (view.Reply, error) { return c.view().Panel(p), nil }

// panelTapped answers every component of a panel that is drawn again in its place.
func panelTapped(c *call) (view.Reply, error) {
	p, fit, err := c.tappedPanel()
	if err != nil {
		return view.Reply{}, err
	}
	needsOption := p.Page == view.UsePage || p.Input == view.Take
	answer := turnInputs[p.Input]
	if p.Page.ForGM() {
		answer = gmInputs[p.Input]
	}
	switch {
	case answer == nil:
		return view.Reply{}, errStale
	case needsOption && p.Chosen() == nil && p.Input != view.Back:
		p.Note = "That cannot be done any more, so nothing was."
		return c.mainPage(p)
	case fit == view.OtherRoster && !slices.Contains([]view.Input{view.Back, view.PassTurn, view.PickFeet, view.PickForfeit}, p.Input):
		p.Note = "Someone has joined or left the fight since this was drawn, so nothing was done. Check the targets."
		if p.Page == view.MainPage {
			return c.mainPage(p)
		}
		return c.redraw(p)
	}
	return answer(c, p)
}

func (c *call) tappedPanel() (*view.Panel, view.Fit, error) {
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
	err := refusal.Newf("The panel had changed before that tap arrived, so it did nothing. Look at it again, or open a new one.")
	f, _, _, over := c.tappedDraft()
	if over != nil {
		return over
	}
	return view.WithMyTurn(err, f)
}

// repeatTapped makes the attack that the button named, if that is still just what a repeat would be.
func repeatTapped(c *call) (view.Reply, error) {
	p, _, err := c.tappedPanel()
	if err != nil {
		return view.Reply{}, err
	}
	r := c.panels().Repeat(p.Fight.Encounter)
	if r == nil || view.RepeatKey(r) != p.Option {
		err := refusal.Newf("That attack has been made already, or its target has changed, so nothing was done.")
		return view.Reply{}, view.WithMyTurn(err, p.Fight)
	}
	p.Targets = r.Targets
	return c.play(r.Action, r.Group[0], false, p.Picked()...)
}
