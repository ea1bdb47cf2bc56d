package odds

import (
	"slices"

	"gambeson/internal/rules"
)

// The moments at which an attacker, and its target, may have a say in an attack.
const (
	attackerMoments = rules.Attacking | rules.Hitting | rules.Missing
	targetMoments   = rules.Attacked | rules.Struck | rules.Damaged | rules.Dropping | rules.TurnStart
)

// leftOut names what is a choice, or needs a roll of its own, and so is not in the odds.
func (s *pair) leftOut(strikes []rules.Strike) (left []string) {
	add := func(applies bool, name string) {
		if applies && !slices.Contains(left, name) {
			left = append(left, name)
		}
	}
	answers := func(c *rules.Creature, when rules.Moments, o rules.Occasion) {
		for _, due := range s.book.Triggers(nil, c, when, &o) {
			add(due.When != rules.TurnStart || slices.ContainsFunc(due.Do, heals), due.Name)
		}
		for _, known := range s.book.Kit(c).Reactions {
			add(known.When&when != 0 && s.book.Holds(&known.Test, c, o, known.Scale.Level), known.Name)
		}
	}
	var aim rules.AttackRoll
	for i := range strikes {
		s.book.Aim(&aim, &strikes[i], s.attacker, s.target, nil)
		add(strikes[i].Riders != nil, "what follows a hit with "+strikes[i].Name)
		if m := aim.Mastery; m != nil {
			add(m.Cleaves || m.Pushes(), m.Name)
		}
		if s.attacker != nil {
			answers(s.attacker, attackerMoments, aim.Occasion)
		}
		answers(s.target, targetMoments, aim.AsTarget())
		for _, soak := range s.book.Soaks(s.target, &aim.Damage, nil) {
			add(true, soak.Name)
		}
	}
	for _, e := range s.target.Effects {
		add(e.Repeat&rules.Damaged != 0, "saves against "+e.Name)
		add(e.Held && e.Source == s.target.ID && !e.Again, "losing concentration on "+e.Name)
		add(e.Shape, "its true form")
	}
	add(s.target.HP == 0 && len(strikes) > 1, "its death partway")
	return left
}

func heals(s rules.Step) bool {
	return rules.Is[*rules.HealVerb](&s) || rules.Is[*rules.TempHPVerb](&s)
}
