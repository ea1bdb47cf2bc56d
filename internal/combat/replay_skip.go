package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// The engine counts turns and polices none, so a replay must itself judge what a table would not have done.

// pointless reports whether a play would not have been made, since the reason for it or the means have gone.
func (r *replay) pointless(p *Play) bool {
	switch {
	case p.Ending() != nil: // that turn never came
		channel := p.Ending().Channel
		then, now := r.first.table.of.Encounter(channel), r.Table.Encounter(channel)
		return then != nil && now != nil && (now.Step > then.Step || r.neverCame(then))
	case p.Concentrate != nil:
		return len(OwedChecks(r.Creature(p.Concentrate.Who))) == 0
	case p.Attacks != nil:
		return !slices.ContainsFunc(p.Attacks, func(a Attack) bool { return !r.stopped(a.Attacker) })
	case r.stopped(p.Actor()):
		return true
	}
	actor := r.Creature(p.Actor())
	switch {
	case actor == nil:
		return false
	case p.Stand != nil:
		return !actor.Prone
	}
	ended := func(e *Used) bool { // a further use of what is over, which must not become a fresh one
		return e.Again && e.Who.ID == actor.ID && againMarker(actor, e.Name) == nil && actor.Under(e.Name) == nil
	}
	return slices.ContainsFunc(Find[*Used](r.first.history), ended)
}

// neverCame reports whether an encounter's turn was that of summoned creatures, none of which is there now.
func (r *replay) neverCame(then *Encounter) bool {
	isThere := func(p Place) bool { return r.Table.Creature(p.ID) != nil }
	return then.Turn != 0 && !slices.ContainsFunc(then.Acting(), isThere)
}

// stopped reports whether a creature has lost the power to act, or has not dropped after all and so
// makes no death save and does not burst.
func (r *replay) stopped(id rules.ID) bool {
	now := r.Creature(id)
	if now == nil {
		return id != 0 && r.first.table.of.Creature(id) != nil // it was summoned
	}
	then := r.first.table.of.Creature(id).Clone()
	r.Book.Ready(then)
	if then.HP == 0 {
		return now.HP > 0 || now.Life() != then.Life()
	}
	return r.CanAct(then) && !r.CanAct(now)
}

// absentees returns those of a group of attackers who have been stopped, with the attack rolls that each made.
func (r *replay) absentees(p *Play) map[rules.ID]int {
	absent := map[rules.ID]int{}
	for _, a := range p.Attacks {
		if r.stopped(a.Attacker) {
			absent[a.Attacker] = 0
		}
	}
	for _, e := range Find[*Attacked](r.first.history) {
		if _, gone := absent[IDOf(e.Attacker)]; gone {
			absent[e.Attacker.ID]++
		}
	}
	return absent
}

// leavesOut reports whether one of a group of attackers is absent. Its rolls are counted,
// so that the others keep their dice.
func (g *Game) leavesOut(attacker rules.ID) bool {
	if g.record == nil {
		return false
	}
	swings, absent := g.record.absent[attacker]
	g.swings += swings
	return absent
}

// behind reports whether a fight that a play looked at would not yet have reached that turn.
func (t *timeline) behind(first *replay) bool {
	for k, thing := range t.changed {
		ours, _ := thing.(*Encounter)
		if ours == nil || first.table.taken[k] == nil {
			continue
		}
		if then := first.table.of.Encounter(k.Encounter); then != nil && ours.Step < then.Step {
			return true
		}
		if ours.Turn != 0 && first.table.of.Creature(ours.Turn) == nil { // summoned, and gone by then
			return true
		}
	}
	return false
}

// reactsTwice reports whether a replay takes the reaction that the new amendment has spent.
func (t *timeline) reactsTwice(r *replay, p *Play) bool {
	if t.reactor == 0 || r.void {
		return false
	}
	key := Key{Economy: t.reactor}
	if before, _ := r.table.original(key).(*Economy); !before.Reacted {
		t.reactor = 0
		return false
	}
	if after, _ := r.table.peek(key).(*Economy); !after.Reacted {
		return false
	}
	if p.Attack != nil && p.Attack.Opportunity && p.Attack.Attacker == t.reactor {
		return true
	}
	return slices.ContainsFunc(Find[*Used](r.history), func(e *Used) bool {
		return e.Who.ID == t.reactor && e.Time == rules.Reaction && !e.Again
	})
}
