package panel

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/rules"
)

// remember deals some targets out to a group, as those that each is set on.
func (t Builder) remember(group []*rules.Creature, targets []rules.ID) {
	for i, c := range group {
		t.Memory(c.ID).Target = dealt(targets, i)
	}
}

// dealt returns the target of the nth of a group, counting from 0. It is 0 if there are none.
func dealt(targets []rules.ID, nth int) rules.ID {
	if len(targets) == 0 {
		return 0
	}
	return targets[nth%len(targets)]
}

// remembered returns whom a group is set on, less those who have dropped or left, or whom the audience cannot know of.
func (t Builder) remembered(group []*rules.Creature, audience campaign.Audience) (targets []rules.ID) {
	for _, c := range group {
		target := t.Creature(t.Memory(c.ID).Target)
		if target == nil || target == c || target.HP == 0 || target.Seat.Channel != c.Seat.Channel {
			continue
		}
		if audience.Knows(target.Hidden) && !t.isAway(target, audience) && !slices.Contains(targets, target.ID) {
			targets = append(targets, target.ID)
		}
	}
	return targets
}

// isAway reports whether an audience knows a creature to be on another plane.
func (t Builder) isAway(c *rules.Creature, audience campaign.Audience) bool {
	return len(c.Effects) > 0 && t.Book.Quality(audience.Seen(c), rules.Absent, rules.Occasion{}) != ""
}

// Note remembers whom an action went for and with what, so that the panel and the mention can offer it again.
// The mention is public, so neither is kept of a secret one.
func (t Builder) Note(a combat.Action, events []combat.Event, secret bool) {
	switch a := a.(type) {
	case *combat.Attack:
		t.noteAttack(a, secret)
	case combat.Attacks:
		for i := range a {
			t.noteAttack(&a[i], secret)
		}
	case *combat.Use:
		if used := combat.OwnUse(events); used != nil && !secret {
			t.noteUse(used)
		}
	}
}

func (t Builder) noteAttack(a *combat.Attack, secret bool) {
	attacker := t.Creature(a.Attacker)
	if !t.InFight(attacker) {
		return
	}
	memory := t.Memory(attacker.ID)
	memory.ForTurn = t.forTurn(attacker)
	if memory.ForTurn.FirstAttack == 0 {
		memory.ForTurn.FirstAttack = t.LastEntry + 1
	}
	if secret {
		return
	}
	memory.Target = a.Target
	armed := rules.FindArmed(t.Book.Arsenal(attacker), a.With)
	if armed != nil && !a.Opportunity && takesAction(armed.Time) {
		memory.Favourite = armed.Name
	}
}

func (t Builder) noteUse(used *combat.Used) {
	if !t.InFight(used.Who) {
		return
	}
	memory := t.Memory(used.Who.ID)
	if len(used.Targets) == 1 && !combat.Allied(used.Who, used.Targets[0]) {
		memory.Target = used.Targets[0].ID
	}
	if repeatableSpell(used.Known) {
		memory.Favourite = used.Name
	}
}

func takesAction(time rules.Time) bool {
	return time == "" || time == rules.Action || time == rules.OneAttack
}

// repeatableSpell picks out a cantrip that takes the action and is aimed as a weapon is.
func repeatableSpell(known *rules.Known) bool {
	cantrip := known.IsSpell() && known.LowestSlot() == 0
	return cantrip && takesAction(known.Time) && known.Harmful() && !known.Targets.Area
}
