package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/tactics"
	"gambeson/internal/view"
)

// Panel is a draft with all that could be done from it.
type Panel struct {
	view.Panel
	table Builder
	// able is all of its creature's group who can act.
	able []*rules.Creature
	// options are on the sheet, and offSheet the rest of its classes' spells.
	options, offSheet []combat.Option
	// needs is that of the chosen option.
	needs combat.Needs
	// board and planner are nil unless its creature is on a map, and places are for the chosen option's area.
	board   *combat.Board
	planner *tactics.Planner
	places  []view.AreaOption
	// inSight keeps what sees has answered, since a sort asks again and again.
	inSight map[rules.ID]bool
}

// Open returns the panel of a draft. Unless the page is a GM's, its creature must be in the fight.
func (t Builder) Open(f combat.Fight, d view.Draft) *Panel {
	p := &Panel{Panel: view.Panel{Draft: d, Fight: f}, table: t}
	if d.Page.ForGM() {
		return p
	}
	named := t.Creature(d.Who)
	p.Group = []*rules.Creature{named}
	if !d.OutOfTurn {
		p.able = t.able(f.Encounter)
	}
	if !d.Alone && len(p.able) > 0 {
		p.Group = p.able
	}
	p.Waiting = t.waiting(p.Group)
	p.Who = p.Waiting[0]
	if d.Page == view.UsePage && slices.Contains(p.Group, named) { // it was set up for this one
		p.Who = named
	}
	p.Draft.Who = p.Who.ID
	p.board, p.planner = t.BoardOf(p.Who), tactics.For(t.Game, p.Who)
	switch {
	case d.OutOfTurn:
		p.options = t.OutOfTurn(p.Who)
	case f.InLair:
		p.options = t.Options(p.Who)
	default:
		p.options, p.offSheet = t.Options(p.Who), t.OffSheet(p.Who)
	}
	p.findNeeds()
	return p
}

// Drawn returns the panel with what its page offers, for view to word.
func (p *Panel) Drawn() *view.Panel {
	p.Aim = p.aim()
	p.SwitchesShown = fingerprint(p.Aim)
	p.Map = p.mapShown()
	p.Content = p.content()
	return &p.Panel
}

// content has a case for each page.
func (p *Panel) content() view.PageContent {
	switch p.Page {
	case view.MainPage:
		return p.mainContent()
	case view.UsePage:
		if o := p.using(); o != nil {
			return p.useContent(o)
		}
		return p.attackContent()
	case view.HealPage:
		return view.HealContent{Options: p.listed(view.HealPage), Hurt: p.hurtAllies()}
	case view.BookPage:
		return view.OtherSpellsContent{Options: p.listed(view.BookPage)}
	case view.MovePage:
		if p.board != nil {
			return p.mapMoveContent()
		}
		return p.moveContent()
	case view.OwedPage:
		return view.OwedContent{Legs: p.table.Owed(p.Fight.Encounter)}
	case view.RecoverPage:
		return view.RecoverContent{Forfeits: combat.Forfeits(p.Who)}
	case view.DamagePage, view.RestorePage:
		return p.amountContent()
	case view.ConditionPage:
		return p.conditionContent()
	case view.FinishPage:
		return view.FinishContent{}
	default:
		return p.toolsContent()
	}
}

// Find returns the option that has a key, or nil.
func (p *Panel) Find(key view.Key) *combat.Option {
	for _, options := range [][]combat.Option{p.options, p.offSheet} {
		if i := slices.IndexFunc(options, func(o combat.Option) bool { return view.OptionKey(&o) == key }); i >= 0 {
			return &options[i]
		}
	}
	return nil
}

// Chosen returns the draft's option, or nil.
func (p *Panel) Chosen() *combat.Option { return p.Find(p.Option) }

// using returns the spell or the feature that the page asks about, or nil.
func (p *Panel) using() *combat.Option {
	if p.Page != view.UsePage {
		return nil
	}
	if o := p.Chosen(); o != nil && o.Known != nil {
		return o
	}
	return nil
}

// standing changes when an option would come to something else: others would take it, or it has become too late.
func (p *Panel) standing(o *combat.Option) view.Key {
	return view.KeyOf(combat.IDs(p.Waiting...), o.Late, o.Skip)
}

// taking returns the button of an option, whose draft has the option's standing in place of a choice.
func (p *Panel) taking(o *combat.Option, lit bool) view.Offer {
	d := p.Doing(view.Take)
	d.Option, d.Choice = view.OptionKey(o), p.standing(o)
	return view.Offer{Draft: d, Option: o, Lit: lit}
}

// Overtaken reports whether the option of a tapped button would no longer do what it did when that was drawn.
func (p *Panel) Overtaken() bool { return p.standing(p.Chosen()) != p.Choice }
