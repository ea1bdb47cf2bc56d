package panel

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// mostShortcuts is as many long labels as a phone shows at a glance.
const mostShortcuts = 3

// Shortcuts returns what those whose turn it is are likeliest to do, with the switches as they stand now. They are
// offered in public, so they rest on nothing secret, and a monster has only the attack that it was last seen to make.
func (t Builder) Shortcuts(f combat.Fight) (shortcuts []view.Shortcut) {
	t.Game, t.Audience = &combat.Game{Book: t.Book, Table: t.Table, Blind: true}, campaign.Audience{}
	able := t.able(f.Encounter)
	if len(able) == 0 {
		return nil
	}
	p := &Panel{Panel: view.Panel{Fight: f, Group: able, Waiting: t.waiting(able)}, table: t}
	p.Who = p.Waiting[0]
	p.board = t.BoardOf(p.Who)
	p.options = filter(t.Options(t.Audience.Seen(p.Who)), func(o combat.Option) bool { return !o.Late })
	p.Targets = first(t.remembered(able, t.Audience), len(p.Waiting))
	sameTargets := len(p.Targets) > 0
	if !sameTargets {
		p.RecallTargets()
	}

	favourite := t.Memory(p.Who.ID).Favourite
	kinds := [][]*combat.Option{p.where(func(o *combat.Option) bool { return repeatable(o) && o.Name() == favourite })}
	if !p.Who.GMControlled() {
		kinds = append(kinds, p.likelyKinds()...)
	}
	for _, kind := range kinds {
		shortcut, found := p.firstInReach(kind)
		offered := slices.ContainsFunc(shortcuts,
			func(other view.Shortcut) bool { return other.Option == shortcut.Option })
		if found && !offered {
			shortcut.Favourite = shortcut.Option.Name() == favourite
			shortcut.Repeats = sameTargets && shortcut.Favourite
			shortcuts = append(shortcuts, shortcut)
		}
	}
	return first(shortcuts, mostShortcuts)
}

func repeatable(o *combat.Option) bool {
	return takesAction(o.Time) && (o.Kind == combat.ToAttack || o.Kind == combat.ToCast && repeatableSpell(o.Known))
}

// likelyKinds lists a character's options by kind, the most pressing first: help for the dying, a spell that it keeps
// up, and then a weapon and a cantrip.
func (p *Panel) likelyKinds() [][]*combat.Option {
	dying := func(c *rules.Creature) bool { return c.Life() == rules.Dying }
	rescues := p.where(func(o *combat.Option) bool {
		return careOf(o).heals && !o.Known.Everyone && slices.ContainsFunc(p.patients(o), dying) &&
			p.table.Needs(p.Who, o, 0).Most > 0
	})
	keptUp := p.where(func(o *combat.Option) bool { return o.Again && o.Known.Again != nil })
	weapons := filter(p.attacks(), repeatable)
	cantrips := p.where(func(o *combat.Option) bool { return o.Kind == combat.ToCast && repeatable(o) })
	favourite := p.table.Memory(p.Who.ID).Favourite
	sortBy(cantrips, func(o *combat.Option) int {
		switch {
		case o.Name() == favourite:
			return 0
		case p.table.Needs(p.Who, o, 0).RollsToHit:
			return 1
		}
		return 2
	})
	if p.table.SwingsLeft(p.Who, nil) > 1 {
		return [][]*combat.Option{rescues, keptUp, weapons, cantrips}
	}
	return [][]*combat.Option{rescues, keptUp, cantrips, weapons}
}

// firstInReach returns the first of some options that a move could bring near enough.
func (p *Panel) firstInReach(options []*combat.Option) (view.Shortcut, bool) {
	for _, o := range options {
		if shortcut, approach := p.shortcut(o); !approach.TooFar {
			shortcut.Moves = approach.Way != nil
			return shortcut, true
		}
	}
	return view.Shortcut{}, false
}

func (p *Panel) shortcut(o *combat.Option) (view.Shortcut, view.Approach) {
	t, d := p.table, view.Shortcut{Group: p.Waiting, Option: o, Times: 1}
	if o.Kind == combat.ToAttack && o.Time == rules.OneAttack {
		d.Times = t.SwingsLeft(p.Who, o.Armed)
	}
	if len(p.Targets) == 0 || !repeatable(o) {
		return d, view.Approach{}
	}
	if o.Kind == combat.ToAttack {
		d.Aim = t.aimOfGroup(d.Group, p.Targets, allSwitches)
		d.Action = t.volley(d.Group, o.Name(), p.Targets, true)
		return d, t.approachOf(d.Group, o, p.Targets)
	}
	targets := p.Targets[:1]
	d.Group = d.Group[:1]
	d.Aim = t.aimOfOne(p.Who, targets, relevantTo(o.Known, t.Needs(p.Who, o, 0)))
	use := &combat.Use{Who: p.Who.ID, Name: o.Name(), Spell: true, Targets: targets, Approach: t.mayWalk(p.Who)}
	use.Switches, use.Against = forUse(d.Aim)
	d.Action = use
	return d, t.approachToUse(p.Who, o, 0, []*rules.Creature{t.Creature(targets[0])})
}
