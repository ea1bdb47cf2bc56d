package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// Attack returns the action in which the panel's creatures make an attack on its targets, which it must have.
// They stay set on those. Between turns it is an opportunity attack.
func (p *Panel) Attack(o *combat.Option) combat.Action {
	p.Targets = first(p.Targets, len(p.Waiting))
	p.table.remember(p.Waiting, p.Targets)
	if p.OutOfTurn {
		a := p.table.attack(p.Who, o, p.Targets[0])
		a.Opportunity, a.Approach = true, false
		return a
	}
	return p.table.volley(p.Waiting, o.Name(), p.Targets, p.Whole)
}

// volley returns the action in which each of a group that has some attack makes it, or nil if none has it.
// With whole, each makes all that it has left of its Attack action.
func (t Builder) volley(group []*rules.Creature, name string, targets []rules.ID, whole bool) combat.Action {
	var all combat.Attacks
	for _, c := range group {
		options := t.Options(c)
		i := slices.IndexFunc(options, func(o combat.Option) bool {
			return o.Kind == combat.ToAttack && o.Name() == name
		})
		if i < 0 {
			continue
		}
		a := t.attack(c, &options[i], dealt(targets, len(all)))
		if left := t.SwingsLeft(c, options[i].Armed); whole && options[i].Time == rules.OneAttack && left > 1 {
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

func (t Builder) attack(c *rules.Creature, o *combat.Option, target rules.ID) *combat.Attack {
	on := t.switches(c, target)
	return &combat.Attack{
		Attacker: c.ID, Target: target, With: o.Armed.Name, Skip: o.Skip,
		Mode: on.Mode(), Situation: on.Situation(), Ally: on.Ally(), Approach: t.mayWalk(c),
		NoMastery: on&combat.NoMastery != 0,
	}
}

// Again returns the attack of a log entry as it is to be made once more. Its advantage has lapsed unless it is
// still the same turn, and a switch that has been flipped since counts as it stands now.
func (t Builder) Again(a combat.Attack, entry int64) *combat.Attack {
	a.Roll, a.Skip = 0, 0
	attacker := t.Creature(a.Attacker)
	if !t.InFight(attacker) {
		return &a
	}
	a.Approach = t.mayWalk(attacker) && !a.Opportunity
	turn := t.forTurn(attacker)
	sameTurn := turn.FirstAttack != 0 && turn.FirstAttack <= entry
	if !sameTurn || turn.After >= entry {
		a.Mode, a.NoMastery = turn.On.Mode(), turn.On&combat.NoMastery != 0
	}
	if kept := t.forTarget(attacker, a.Target); kept.After >= entry {
		a.Situation, a.Ally = kept.On.Situation(), kept.On.Ally()
	}
	return &a
}

// Turned returns the switches for a play that is turned on another target, as they stand against that. It is nil if
// the play has switches that the panel did not give it: those were typed, and perhaps for the new target all along.
func (t Builder) Turned(play *combat.Play, target rules.ID) *combat.Switches {
	actor := t.Creature(play.Actor())
	if !t.InFight(actor) {
		return nil
	}
	if a := play.Attack; a != nil {
		kept := t.forTarget(actor, a.Target).On
		typedCover := a.Cover != 0 && a.Cover != kept.Situation().Cover
		if typedCover || a.NoCover || a.NotFlanked || a.Flanked && kept&combat.Flanked == 0 ||
			a.Ally != nil && kept.Ally() == nil {
			return nil
		}
	}
	return new(t.forTarget(actor, target).On)
}
