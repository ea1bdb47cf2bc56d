package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Volley returns the action in which each of a group that has some attack makes it, or nil if none has it.
// With whole, each makes all that it has left of its Attack action. The aim must have a target.
func (t Table) Volley(group []*rules.Creature, name string, aim view.Aim, whole bool) combat.Action {
	var all combat.Attacks
	for _, c := range group {
		options := t.Options(c)
		i := slices.IndexFunc(options, func(o combat.Option) bool {
			return o.Verb == combat.ToAttack && o.Name() == name
		})
		if i < 0 {
			continue
		}
		a := Attack(aim, c, &options[i], len(all))
		if left := t.SwingsLeft(c); whole && options[i].Time == rules.OneAttack && left > 1 {
			a.Times = left
		}
		all = append(all, *a)
	}
	switch len(all) {
	case 0:
		return nil
	case 1:
		return &all[0]
	}
	return all
}

// Attack returns an option to attack as the nth of a group makes it, counting from 0.
func Attack(aim view.Aim, c *rules.Creature, o *combat.Option, nth int) *combat.Attack {
	a := &combat.Attack{Attacker: c.ID, Target: aim.Targets[nth%len(aim.Targets)], With: o.Armed.Name, Skip: o.Skip}
	a.Mode, a.Situation, a.Ally = aim.Switches.Mode(), aim.Switches.Situation(), aim.Switches.Ally()
	return a
}

// Repeat returns the attack that those whose turn it is could make again, or nil if its targets are down or
// their actions spent.
func (t Table) Repeat(e *combat.Encounter) *view.Repeat {
	able := t.Able(e)
	if len(able) == 0 {
		return nil
	}
	r := &view.Repeat{Group: t.Waiting(able), Times: 1, Aim: t.Aim(able)}
	lead := r.Group[0]
	r.Name = t.Memory(lead.ID).Favourite
	options := t.Options(lead)
	i := slices.IndexFunc(options, func(o combat.Option) bool { return o.Name() == r.Name && repeatable(&o) })
	if i < 0 || len(r.Targets) == 0 {
		return nil
	}
	if o := &options[i]; o.Verb == combat.ToCast {
		r.Group, r.Targets = r.Group[:1], r.Targets[:1]
		if !t.Needs(lead, o, 0).RollsToHit {
			r.Switches = 0
		}
		r.Action = &combat.Use{Who: lead.ID, Name: r.Name, Spell: true, Targets: r.Targets, Switches: r.Switches}
		return r
	}
	r.Targets = r.Targets[:min(len(r.Targets), len(r.Group))]
	r.Action = t.Volley(r.Group, r.Name, r.Aim, true)
	if options[i].Time == rules.OneAttack {
		r.Times = t.SwingsLeft(lead)
	}
	return r
}

func repeatable(o *combat.Option) bool {
	if o.Late || !takesAction(o.Time) {
		return false
	}
	return o.Verb == combat.ToAttack || o.Verb == combat.ToCast && repeatableSpell(o.Known)
}
