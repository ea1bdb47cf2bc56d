package panel

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// The modes last a turn, and so does holding a mastery back. The rest belong to a target, and last the fight.
const (
	modes       = combat.WithAdvantage | combat.WithDisadvantage
	covers      = combat.HalfCover | combat.ThreeQuartersCover
	allies      = combat.AllyBeside | combat.NoAlly
	forATurn    = modes | combat.NoMastery
	allSwitches = forATurn | covers | allies | combat.Flanked
)

// switchButton is a button that sets one of some rival switches, or none.
type switchButton struct {
	input  view.Input
	rivals combat.Switches
	// settings are what its taps go through, before they come back to none.
	settings []combat.Switches
	lit      combat.Switches
}

func switchButtons() []switchButton {
	advantage, disadvantage := combat.WithAdvantage, combat.WithDisadvantage
	return []switchButton{
		{view.FlipAdvantage, modes, []combat.Switches{advantage}, advantage},
		{view.FlipDisadvantage, modes, []combat.Switches{disadvantage}, disadvantage},
		{view.FlipFlanked, combat.Flanked, []combat.Switches{combat.Flanked}, combat.Flanked},
		{view.FlipCover, covers, []combat.Switches{combat.HalfCover, combat.ThreeQuartersCover}, covers},
		{view.FlipAlly, allies, []combat.Switches{combat.AllyBeside, combat.NoAlly}, combat.AllyBeside},
		{view.FlipMastery, combat.NoMastery, []combat.Switches{combat.NoMastery}, combat.NoMastery},
	}
}

func (b switchButton) after(now combat.Switches) combat.Switches {
	if next := slices.Index(b.settings, now&b.rivals) + 1; next < len(b.settings) {
		return b.settings[next]
	}
	return 0
}

// forTurn returns a creature's switches for the turn that is under way, whoever's that is.
func (t Builder) forTurn(c *rules.Creature) campaign.TurnSwitches {
	step := t.Table.Encounter(c.Seat.Channel).Step
	if kept := t.Memory(c.ID).ForTurn; kept.Step == step {
		return kept
	}
	return campaign.TurnSwitches{Step: step}
}

func (t Builder) forTarget(c *rules.Creature, target rules.ID) campaign.Switched {
	for _, kept := range t.Memory(c.ID).ForTargets {
		if kept.Target == target {
			return kept.Switched
		}
	}
	return campaign.Switched{}
}

// switches returns all that are on for a creature against a target, or with 0 against one that is yet to be chosen.
func (t Builder) switches(c *rules.Creature, target rules.ID) combat.Switches {
	if target == 0 {
		return t.forTurn(c).On
	}
	return t.forTurn(c).On&forATurn | t.forTarget(c, target).On
}

// set puts one of some rival switches on, or none, for a creature against a target, which may be 0.
func (t Builder) set(c *rules.Creature, target rules.ID, rivals, on combat.Switches) {
	memory := t.Memory(c.ID)
	if rivals&forATurn != 0 || target == 0 {
		kept := t.forTurn(c)
		kept.On = kept.On&^rivals | on
		if rivals&forATurn != 0 {
			kept.After = t.LastEntry
		}
		memory.ForTurn = kept
		return
	}
	now := campaign.Switched{On: t.forTarget(c, target).On&^rivals | on, After: t.LastEntry}
	others := filter(memory.ForTargets, func(kept campaign.TargetSwitches) bool {
		return kept.Target != target && t.InFight(t.Creature(kept.Target))
	})
	memory.ForTargets = slices.Insert(others, 0, campaign.TargetSwitches{Target: target, Switched: now})
}

// attach gives the switches that were waiting for a target to those that have now been chosen.
func (t Builder) attach(c *rules.Creature, targets []rules.ID) {
	for _, b := range switchButtons() {
		waiting := t.forTurn(c).On & b.rivals &^ forATurn
		if waiting == 0 || len(targets) == 0 {
			continue
		}
		t.set(c, 0, b.rivals, 0)
		for _, target := range targets {
			t.set(c, target, b.rivals, waiting)
		}
	}
}

// Flip answers a switch's button. Any but advantage and disadvantage goes to all the targets that are chosen.
func (p *Panel) Flip() {
	buttons := switchButtons()
	b := buttons[slices.IndexFunc(buttons, func(b switchButton) bool { return b.input == p.Input })]
	on := b.after(p.aim().Shared())
	for _, c := range p.switchers() {
		if len(p.Targets) == 0 {
			p.table.set(c, 0, b.rivals, on)
		}
		for _, target := range p.Targets {
			p.table.set(c, target, b.rivals, on)
		}
	}
}

// switchers are those whose switches the page sets.
func (p *Panel) switchers() []*rules.Creature {
	if p.using() != nil {
		return []*rules.Creature{p.Who}
	}
	return p.Group
}

// relevant returns the switches that could change what the page does.
func (p *Panel) relevant() combat.Switches {
	if o := p.using(); o != nil {
		return relevantTo(o.Known, p.needs)
	}
	if p.Page == view.MainPage || p.Page == view.UsePage {
		return allSwitches
	}
	return 0
}

func relevantTo(known *rules.Known, needs combat.Needs) combat.Switches {
	dodged := known.AnyStep(func(s *rules.Step) bool {
		save, ok := s.Verb.(*rules.SaveVerb)
		return ok && save.Save == rules.DEX
	})
	switch {
	case needs.RollsToHit:
		return allSwitches
	case dodged && !known.IgnoresCover:
		return covers
	}
	return 0
}

func wields(known *rules.Known) bool { return known.AnyStep(rules.Is[*rules.WeaponVerb]) }

// aim returns who would go for whom, and how, if the page's action were taken now.
func (p *Panel) aim() view.Aim {
	if p.Page.ForGM() {
		return nil
	}
	if p.using() != nil {
		return p.table.aimOfOne(p.Who, p.Targets, p.relevant())
	}
	return p.table.aimOfGroup(p.Waiting, p.Targets, p.relevant())
}

func (t Builder) aimOfGroup(group []*rules.Creature, targets []rules.ID, relevant combat.Switches) (aim view.Aim) {
	for i := range max(len(group), len(targets)) {
		target := dealt(targets, i)
		aim = append(aim, combat.Against{Target: target, Switches: t.switches(group[i%len(group)], target) & relevant})
	}
	return aim
}

// aimOfOne is for a spell or a feature, which has only a mode until it has targets.
func (t Builder) aimOfOne(c *rules.Creature, targets []rules.ID, relevant combat.Switches) view.Aim {
	if len(targets) == 0 {
		relevant &= forATurn
	}
	return t.aimOfGroup([]*rules.Creature{c}, targets, relevant)
}

// fingerprint changes with any one switch of an aim.
func fingerprint(aim view.Aim) (sum uint8) {
	for _, against := range aim {
		sum = sum*131 + uint8(against.Switches) + 37*uint8(against.Switches>>8)
	}
	return sum
}

// SwitchesChanged reports whether the switches are no longer as the tapped panel showed them.
func (p *Panel) SwitchesChanged() bool { return p.SwitchesShown != fingerprint(p.aim()) }

// switchOffers leaves out a switch that would do nothing, unless it is on.
func (p *Panel) switchOffers() (offers []view.Offer) {
	relevant, shared := p.relevant(), p.Aim.Shared()
	if p.using() != nil && len(p.Targets) == 0 {
		relevant &= forATurn
	}
	var on combat.Switches
	for _, against := range p.Aim {
		on |= against.Switches
	}
	if p.board != nil { // it knows the rest
		relevant &= forATurn
	}
	if kinds, _ := p.table.Book.Mastered(p.Who); kinds == nil || p.using() != nil && !wields(p.using().Known) {
		relevant &^= combat.NoMastery
	}
	if !p.table.Book.Uses(rules.Flanking) {
		relevant &^= combat.Flanked
	}
	if !p.table.Book.Asks(p.Who, rules.AllyNear) {
		relevant &^= allies
	}
	for _, b := range switchButtons() {
		if (relevant|on)&b.rivals != 0 {
			offers = append(offers, view.Offer{Draft: p.Doing(b.input), Lit: shared&b.lit != 0})
		}
	}
	return offers
}
