package panel

import (
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// combatants lists, in their order, those in the fight that the audience may know of.
func (p *Panel) combatants() (all []*rules.Creature) {
	for _, place := range p.Fight.Order {
		if c := p.Fight.Creatures[place.ID]; !place.Lair && p.table.Audience.Knows(c.Hidden) {
			all = append(all, c)
		}
	}
	return all
}

// mostTargets returns how many targets the page takes.
func (p *Panel) mostTargets() int {
	switch {
	case p.Page.ForGM():
		return rules.MaxTargets
	case p.using() != nil:
		return p.needs.Most
	}
	return len(p.Waiting)
}

// forFoes reports whether the page's targets are likelier to be on the other side.
func (p *Panel) forFoes() bool { return p.using() == nil || p.needs.Harmful }

// candidates lists who may be a target: those whom a heal would help, then the likelier side, and those who are
// out of the fight last. On a map, the nearest of each come first.
func (p *Panel) candidates() []*rules.Creature {
	using := p.using()
	forOthers := !p.Page.ForGM() && (using == nil || p.needs.RollsToHit || using.Known.Targets.Other)
	var patients []*rules.Creature
	if heals(using) {
		patients = p.patients(using)
	}
	rest := filter(p.combatants(), func(c *rules.Creature) bool {
		return !slices.Contains(patients, c) && (!forOthers || !slices.Contains(p.Group, c))
	})
	if p.board != nil {
		sortBy(rest, p.feetTo)
	}
	sortBy(rest, func(c *rules.Creature) int {
		switch {
		case c.Out():
			return 2
		case p.Who == nil && c.IsMonster(), p.Who != nil && combat.Allied(c, p.Who) != p.forFoes():
			return 0
		}
		return 1
	})
	return append(patients, rest...)
}

// targetMenu lists the candidates, after each side as a whole where the page takes that many.
func (p *Panel) targetMenu() view.TargetMenu {
	menu := view.TargetMenu{Most: p.mostTargets()}
	candidates := p.candidates()
	for _, value := range []string{view.MonstersValue, view.PartyValue} {
		monsters := value == view.MonstersValue
		side := filter(candidates, func(c *rules.Creature) bool {
			return (c.Side() == rules.Foes) == monsters && !c.Out() && (c != p.Who || !p.forFoes())
		})
		wanted := p.Who == nil || ((p.Who.Side() == rules.Foes) != monsters) == p.forFoes()
		if wanted && len(side) > 2 && len(side) <= menu.Most {
			menu.Lines = append(menu.Lines, view.TargetLine{Value: value, Members: side})
		}
	}
	relevant := p.relevant()
	for _, c := range candidates {
		line := view.TargetLine{Value: fmt.Sprint(c.ID), Members: []*rules.Creature{c}}
		if relevant != 0 {
			line.Switches = p.table.forTarget(p.Who, c.ID).On & relevant
		}
		p.situate(&line)
		menu.Lines = append(menu.Lines, line)
	}
	return menu
}

// PickTargets answers the menu of targets. Where several may be picked, those on its other pages stay.
func (p *Panel) PickTargets(values []string) {
	menu := p.targetMenu()
	shown := menu.On(p.TargetsPage)
	targets := slices.Clone(p.Targets)
	if menu.Most == 1 && !slices.Contains(values, view.MoreValue) {
		targets = nil
	}
	for _, line := range shown {
		if len(line.Members) == 1 && menu.Most > 1 {
			targets = slices.DeleteFunc(targets, func(id rules.ID) bool { return id == line.Members[0].ID })
		}
	}
	for _, line := range shown {
		if slices.Contains(values, line.Value) {
			targets = append(targets, combat.IDs(line.Members...)...)
		}
	}
	slices.Sort(targets)
	p.Targets = slices.Compact(targets)
	if p.Page.ForGM() || p.using() != nil {
		return
	}
	for _, c := range p.Group {
		p.table.attach(c, p.Targets)
	}
	if p.Page == view.MainPage {
		p.table.remember(p.Waiting, p.Targets)
	}
}

// RecallTargets sets the panel on those that are remembered or, failing that, on the only foe that is left, or the
// nearest on a map.
func (p *Panel) RecallTargets() {
	p.Targets = first(p.table.remembered(p.Group, p.table.Audience), len(p.Waiting))
	slices.Sort(p.Targets) // as they will be once they have been through a component's id
	switch {
	case len(p.Targets) > 0:
	case p.board != nil:
		p.Targets = combat.IDs(first(p.nearestFoes(), 1)...)
	default:
		p.Targets = p.onlyFoe()
	}
}

// isOpenFoe reports whether a creature is a foe that is up, in plain sight and on this plane.
func (p *Panel) isOpenFoe(c *rules.Creature) bool {
	return !combat.Allied(c, p.Who) && c.HP > 0 && !c.Hidden && !p.table.isAway(c, p.table.Audience)
}

// onlyFoe returns the one foe that is up, or nothing if there are more.
func (p *Panel) onlyFoe() []rules.ID {
	foes := filter(p.combatants(), p.isOpenFoe)
	if len(foes) != 1 {
		return nil
	}
	return combat.IDs(foes...)
}
