package view

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/rules"
)

// crowd is one line of the menu of targets: a creature, or several at once.
type crowd struct {
	choice
	members []rules.ID
}

// MostTargets returns how many targets the panel's page takes.
func (p *Panel) MostTargets() int {
	switch {
	case p.Page.ForGM():
		return rules.MaxTargets
	case p.Page == UsePage && p.Chosen().Known != nil:
		return p.Needs.Most
	}
	return len(p.Waiting)
}

// forFoes reports whether the page's targets are likelier to be on the other side.
func (p *Panel) forFoes() bool {
	return p.Page != UsePage || p.Chosen().Known == nil || p.Needs.Harmful
}

// candidates lists who may be a target: the likelier side first, and those who are out of the fight last.
func (v View) candidates(p *Panel) []*rules.Creature {
	var all []*rules.Creature
	attacks := !p.Page.ForGM() && (p.Page != UsePage || p.Chosen().Known == nil || p.Needs.RollsToHit)
	for _, place := range p.Fight.Order {
		if c := p.Fight.Creatures[place.ID]; !place.Lair && v.knowsOf(c) && (!attacks || !slices.Contains(p.Group, c)) {
			all = append(all, c)
		}
	}
	rank := func(c *rules.Creature) int {
		switch {
		case c.Out():
			return 2
		case p.Who == nil && c.IsMonster(), p.Who != nil && combat.Allied(c, p.Who) != p.forFoes():
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b *rules.Creature) int { return cmp.Compare(rank(a), rank(b)) })
	return all
}

// crowds lists the candidates, after each side as a whole where the page takes that many.
func (v View) crowds(p *Panel) (all []crowd) {
	candidates := v.candidates(p)
	for _, monsters := range []bool{true, false} {
		side := slices.DeleteFunc(slices.Clone(candidates), func(c *rules.Creature) bool {
			return c.IsMonster() != monsters || c.Out() || c == p.Who && p.forFoes()
		})
		wanted := p.Who == nil || (p.Who.IsMonster() != monsters) == p.forFoes()
		if label := either(monsters, "All monsters", "The whole party"); wanted && len(side) > 2 && len(side) <= p.MostTargets() {
			all = append(all, crowd{choice{label, count(len(side), "creature"), either(monsters, "monsters", "party")}, combat.IDs(side...)})
		}
	}
	for _, c := range candidates {
		all = append(all, crowd{choice{c.Name, dotted(v.health(c), v.marks(c)), fmt.Sprint(c.ID)}, combat.IDs(c)})
	}
	return all
}

// PickedTargets returns the targets once the menu has been answered. Where several may be picked, those on its other pages stay.
func (v View) PickedTargets(p *Panel, values []string) []rules.ID {
	shown, _ := pageOf(v.crowds(p), p.TargetsPage)
	targets := slices.Clone(p.Targets)
	if p.MostTargets() == 1 && !slices.Contains(values, MoreValue) {
		targets = nil
	}
	for _, line := range shown {
		if len(line.members) == 1 && p.MostTargets() > 1 {
			targets = slices.DeleteFunc(targets, func(id rules.ID) bool { return id == line.members[0] })
		}
	}
	for _, line := range shown {
		if slices.Contains(values, line.value) {
			targets = append(targets, line.members...)
		}
	}
	slices.Sort(targets)
	return slices.Compact(targets)
}

func (v View) targetPicker(p *Panel) picker {
	most := p.MostTargets()
	menu := picker{
		id: p.id(p.doing(PickTargets)), placeholder: "Target", noun: "targets", page: p.TargetsPage,
		picked: names.Of(p.Targets, func(id rules.ID) string { return fmt.Sprint(id) }),
	}
	for _, line := range v.crowds(p) {
		menu.choices = append(menu.choices, line.choice)
	}
	if most > 1 || len(p.Targets) > 1 { // a lower slot may have left too many chosen
		menu.most, menu.placeholder = max(most, len(p.Targets)), "Targets"+when(most < rules.MaxTargets, ", up to "+number(most))
	}
	return menu
}

// targetNames names the targets of a fight that the audience may know of.
func (v View) targetNames(f combat.Fight, ids []rules.ID) (all []string) {
	for _, id := range ids {
		if c := f.Creatures[id]; c != nil && v.knowsOf(c) {
			all = append(all, shortName(c.Name, 30))
		}
	}
	return all
}

var switchWords = []struct {
	which combat.Switches
	words string
}{
	{combat.WithAdvantage, "advantage"}, {combat.WithDisadvantage, "disadvantage"}, {combat.Flanked, "flanked"},
	{combat.HalfCover, "half cover"}, {combat.ThreeQuartersCover, "three-quarters cover"},
	{combat.AllyBeside, "ally beside"}, {combat.NoAlly, "no ally beside"},
}

func switchNames(on combat.Switches) (all []string) {
	for _, s := range switchWords {
		if on&s.which != 0 {
			all = append(all, s.words)
		}
	}
	return all
}

// aimLine says whom the panel is set on, and how.
func (v View) aimLine(p *Panel, on combat.Switches) string {
	whom := few(v.targetNames(p.Fight, p.Targets), 6)
	line := dotted(when(whom != "", bold(esc(whom))), and(switchNames(on)))
	return when(line != "", "🎯 "+line)
}
