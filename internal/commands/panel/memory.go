package panel

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// Remember keeps an aim for some creatures.
func (t Table) Remember(group []*rules.Creature, aim view.Aim) {
	for i, c := range group {
		memory := t.Memory(c.ID)
		memory.Switches, memory.Target = aim.Switches, 0
		if len(aim.Targets) > 0 {
			memory.Target = aim.Targets[i%len(aim.Targets)]
		}
	}
}

// Aim returns what is remembered for some creatures, less the targets that have dropped or left.
func (t Table) Aim(group []*rules.Creature) (aim view.Aim) {
	for _, c := range group {
		target := t.Creature(t.Memory(c.ID).Target)
		if target == nil || target == c || target.HP == 0 || target.Seat.Channel != c.Seat.Channel {
			continue
		}
		if !slices.Contains(aim.Targets, target.ID) {
			aim.Targets = append(aim.Targets, target.ID)
		}
	}
	aim.Switches = t.Memory(group[0].ID).Switches
	return aim
}

// Note remembers whom an action went for and with what, so that the panel and Repeat can offer it again.
// Nothing else sets a favourite. Repeat shows it in public.
func (t Table) Note(a combat.Action, events []combat.Event) {
	switch a := a.(type) {
	case *combat.Attack:
		t.noteAttack(a)
	case combat.Attacks:
		for i := range a {
			t.noteAttack(&a[i])
		}
	case *combat.Use:
		if uses := combat.Find[*combat.Used](events); len(uses) > 0 {
			t.noteUse(uses[0])
		}
	}
}

func (t Table) noteAttack(a *combat.Attack) {
	attacker := t.Creature(a.Attacker)
	if !t.InFight(attacker) {
		return
	}
	memory := t.Memory(attacker.ID)
	memory.Target = a.Target
	armed := rules.FindArmed(t.Book.Arsenal(attacker), a.With)
	if armed != nil && !a.Opportunity && takesAction(armed.Time) {
		memory.Favourite = armed.Name
	}
}

func (t Table) noteUse(used *combat.Used) {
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
