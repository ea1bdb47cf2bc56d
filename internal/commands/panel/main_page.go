package panel

import (
	"cmp"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// mostQuick is how many buttons a row holds.
const mostQuick = 5

func (p *Panel) mainContent() view.MainContent {
	attacks, special := p.attacks(), p.special()
	content := view.MainContent{
		Likely: attacks, Closing: p.closingOffers(), Book: len(p.listed(view.BookPage)) > 0,
		Casts: len(p.table.Book.Kit(p.Who).Spells)+len(p.offSheet) > 0,
		Left: view.Left{
			Economy: p.table.Economy(p.Who), Attacks: len(attacks) > 0, Legendary: len(special) > 0,
			BonusAction: len(p.where(func(o *combat.Option) bool { return o.Time == rules.BonusAction })) > 0,
		},
	}
	if len(special) > 0 {
		content.Likely = special
		for _, o := range first(special, mostQuick) {
			content.Quick = append(content.Quick, p.taking(o, !o.Late))
		}
	} else {
		content.Quick = p.withApproaches(p.quickOffers(attacks))
	}
	content.Listed = p.unoffered(content.Quick)
	if p.board != nil && len(p.Targets) == 0 && p.table.mayWalk(p.Who) && !p.OutOfTurn { // no foe is known of
		content.Intentions = p.intentions()
	}
	// Those go for the target that is set, so it must be seen.
	if len(content.Quick) > 0 && len(content.Intentions) == 0 {
		content.Targets = p.targetMenu()
	}
	if len(attacks) > 0 {
		content.Switches = p.switchOffers()
		if len(content.Switches) > mostQuick { // the last goes in the row above
			content.Quick = append(first(content.Quick, mostQuick-1), content.Switches[mostQuick])
			content.Switches = content.Switches[:mostQuick]
			content.Listed = p.unoffered(content.Quick)
		}
	}
	if len(p.able) > 1 {
		content.Members = filter(p.able, func(member *rules.Creature) bool { return !p.Alone || member != p.Who })
	}
	if p.table.Audience.GM {
		content.Monsters = filter(p.combatants(), func(c *rules.Creature) bool {
			return c.IsMonster() && !c.Out() && !slices.Contains(p.Group, c)
		})
	}
	if !p.Alone && (!p.OutOfTurn || len(special) > 0) {
		p.offerAutoplay(&content)
	}
	return content
}

// offerAutoplay puts Play its turn before the last way out or, if that row is full, after the switches.
func (p *Panel) offerAutoplay(content *view.MainContent) {
	offer := view.Offer{Draft: p.Doing(view.Autoplay)}
	room := mostQuick - min(1, len(combat.OwedChecks(p.Who))) // a check that is owed has a button too
	switch {
	case len(content.Closing) < room:
		content.Closing = slices.Insert(content.Closing, len(content.Closing)-1, offer)
	case len(content.Switches) < room:
		content.Switches = append(content.Switches, offer)
	default:
		content.Autoplay = true
	}
}

// unoffered lists the page's options that have no button in a row.
func (p *Panel) unoffered(row []view.Offer) []*combat.Option {
	return filter(p.listed(view.MainPage), func(o *combat.Option) bool {
		return !slices.ContainsFunc(row, func(offer view.Offer) bool { return offer.Option == o })
	})
}

// where lists the sheet's options that pass a test.
func (p *Panel) where(test func(*combat.Option) bool) (all []*combat.Option) {
	for i := range p.options {
		if o := &p.options[i]; test(o) {
			all = append(all, o)
		}
	}
	return all
}

// attacks lists the options to attack: an unfinished Multiattack first, then the favourite, and other ways to use a
// weapon last.
func (p *Panel) attacks() []*combat.Option {
	all := p.where(func(o *combat.Option) bool { return o.Kind == combat.ToAttack })
	favourite := p.table.Memory(p.Who.ID).Favourite
	sortBy(all, func(o *combat.Option) int {
		switch {
		case o.Skip > 0:
			return 0
		case o.Name() == favourite:
			return 1
		case o.Armed.Routine != nil:
			return 2
		case o.Armed.Base == o.Name():
			return 3
		}
		return 4
	})
	return all
}

// sortBy puts the lowest ranks first, and keeps the order of equals.
func sortBy[T any, R cmp.Ordered](items []T, rank func(T) R) {
	slices.SortStableFunc(items, func(a, b T) int { return cmp.Compare(rank(a), rank(b)) })
}

// special lists the legendary actions or the lair's. Where there are any, they are what the panel is open for.
func (p *Panel) special() []*combat.Option {
	return p.where(func(o *combat.Option) bool { return o.Time == rules.Legendary || o.Time == rules.Lair })
}

// isBasic picks out what anyone may do with an action and no dice, as dodging is. Dash and Disengage are better had
// under Move.
func isBasic(o *combat.Option) bool {
	everyones := o.Known != nil && o.Known.Everyone && o.Name() != "Dash" && o.Name() != "Disengage"
	return everyones && o.Time == rules.Action && len(o.Known.Choices) == 0 &&
		rules.AnyOf(o.Known.Do, rules.Is[*rules.EffectVerb])
}

// quickOffers is one row of the likeliest attacks, and then the basic actions that there is room for.
func (p *Panel) quickOffers(attacks []*combat.Option) (row []view.Offer) {
	const mostBasic = 2
	for i, o := range attacks {
		likely := i == 0 || o.Armed.Base == o.Name()
		if likely && len(row) < mostQuick {
			row = append(row, p.taking(o, !o.Late))
		}
		if i == 0 && o.Time == rules.OneAttack && p.table.SwingsLeft(p.Who, o.Armed) > 1 {
			whole := p.taking(o, true)
			whole.Draft.Whole, whole.Times = true, p.table.SwingsLeft(p.Who, o.Armed)
			row = append(row, whole)
		}
	}
	for _, o := range first(p.where(isBasic), min(mostBasic, mostQuick-len(row))) {
		row = append(row, p.taking(o, false))
	}
	return row
}

// closingOffers are footwork, healing and the ways out.
func (p *Panel) closingOffers() (row []view.Offer) {
	for i := range p.options {
		switch o := &p.options[i]; o.Kind {
		case combat.ToSaveFromDeath:
			row = append(row, p.taking(o, true))
		case combat.ToStand:
			row = append(row, p.taking(o, false))
		case combat.ToMove:
			row = append(row, p.turningTo(view.MovePage))
		case combat.ToRecover:
			row = append(row, p.turningTo(view.RecoverPage))
		default:
		}
	}
	if len(p.listed(view.HealPage)) > 0 {
		row = append(row, p.turningTo(view.HealPage))
	}
	if p.table.Audience.GM {
		row = append(row, reopening(view.ToolsPage))
	}
	if p.OutOfTurn {
		return append(row, reopening(view.MainPage))
	}
	return append(row, view.Offer{Draft: p.Doing(view.PassTurn), Lit: true})
}

func (p *Panel) turningTo(page view.Page) view.Offer { return view.Offer{Draft: p.On(page)} }

// reopening returns the button that puts the GM's tools in the panel's place, or the panel of whoever's turn it is.
func reopening(page view.Page) view.Offer {
	return view.Offer{Draft: view.Draft{Picks: view.Picks{Input: view.Reopen, Page: page}}, Lit: page == view.MainPage}
}

// listed returns the options that belong in a page's menu: what is kept up first, and what anyone can do last.
// Potions are on the page for healing alone.
func (p *Panel) listed(page view.Page) []*combat.Option {
	listed := p.where(func(o *combat.Option) bool {
		if page == view.HealPage {
			return heals(o)
		}
		return page == view.MainPage && o.Name() != "" && (!heals(o) || !o.Known.Everyone)
	})
	for i := range p.offSheet {
		o := &p.offSheet[i]
		if page == view.HealPage && heals(o) || page == view.MainPage && o.Again || page == view.BookPage && !o.Again {
			listed = append(listed, o)
		}
	}
	sortBy(listed, func(o *combat.Option) int {
		switch {
		case o.Again:
			return 0
		case o.Kind == combat.ToAttack:
			return 3 + rules.MaxSlot
		case o.Kind == combat.ToCast:
			return 2 + o.Known.LowestSlot()
		case o.Known.Everyone:
			return 4 + rules.MaxSlot
		}
		return 1
	})
	return listed
}
