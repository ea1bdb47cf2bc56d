package odds

import (
	"slices"

	"gambeson/internal/rules"
)

// scene is two creatures, with all that attacks can change about them that bears on the next attack:
// the stagger points that the target has lost, what has been used up, and the damage taken.
//
// The first two make a stance: lost<<len(marks) | the bits of the marks that are used up. A strike
// never lowers a stance, though the end of a use gives back what counts once a turn.
type scene struct {
	book             *rules.Book
	attacker, target *rules.Creature
	// marks are the things that a strike can use up.
	marks []rules.Spend
}

// unveiled is the mark of an attacker whose first attack has ended effects, as it ends invisibility.
var unveiled = rules.Spend{Once: rules.OnceOnly}

// maxMarks keeps the stances countable. The budget refuses most questions well before it.
const maxMarks = 12

// staggers returns the most stagger points that the target can lose. One that stands at 0 points
// falls to the next blow that staggers, so that is never 0 where stagger counts.
func (s *scene) staggers() int {
	if !s.book.Uses(rules.Stagger) {
		return 0
	}
	return max(1, s.book.Stagger(s.target))
}

func (s *scene) stances() int { return (s.staggers() + 1) << len(s.marks) }

// bits returns the bits of the marks that pass a test.
func (s *scene) bits(test func(rules.Spend) bool) (set int) {
	for i, mark := range s.marks {
		if test(mark) {
			set |= 1 << i
		}
	}
	return set
}

// learn adds the spends that are not yet marks, and reports whether there were any.
func (s *scene) learn(spends []rules.Spend) bool {
	known := len(s.marks)
	for _, spend := range spends {
		if !slices.Contains(s.marks, spend) {
			s.marks = append(s.marks, spend)
		}
	}
	return len(s.marks) > known
}

func (s *scene) endsOn(c *rules.Creature, what rules.Endings) bool {
	return c != nil && slices.ContainsFunc(c.Effects, func(e rules.Effect) bool { return s.book.Endings(&e)&what != 0 })
}

// bands returns the amounts of damage, from 0 up, at which the creatures meet each other differently.
func (s *scene) bands() []int {
	t, from := s.target, []int{0}
	if s.endsOn(t, rules.EndsOnDamage) {
		from = append(from, 1)
	}
	if s.attacker != nil && t.HP >= t.Maximum() && s.book.Asks(s.attacker, rules.TargetHurt) {
		from = append(from, t.TempHP+t.HP-t.Maximum()+1)
	}
	if !t.Bloodied() && s.book.Asks(t, rules.Bloodied) {
		from = append(from, t.TempHP+t.HP-t.Maximum()/2)
	}
	slices.Sort(from)
	return slices.Compact(from)
}

// at returns the creatures in a stance and after some damage, and what they have used up.
func (s *scene) at(stance, damage int) (attacker, target *rules.Creature, spent []rules.Spend) {
	for i, mark := range s.marks {
		if stance&(1<<i) != 0 {
			spent = append(spent, mark)
		}
	}
	var attackerEnds, targetEnds rules.Endings
	if slices.Contains(spent, unveiled) {
		attackerEnds = rules.EndsOnAttack
	}
	if damage > 0 {
		targetEnds = rules.EndsOnDamage
	}
	target = s.without(s.target, targetEnds, spent)
	target.HP -= max(0, damage-target.TempHP)
	s.book.LoseStagger(target, stance>>len(s.marks))
	if s.attacker != nil {
		attacker = s.without(s.attacker, attackerEnds, spent)
	}
	return attacker, target, spent
}

// without returns a copy of a creature that lacks the effects which have ended or been used up.
func (s *scene) without(c *rules.Creature, ends rules.Endings, spent []rules.Spend) *rules.Creature {
	left := new(rules.Creature)
	left.Reset(c)
	left.Effects = slices.DeleteFunc(left.Effects, func(e rules.Effect) bool {
		return s.book.Endings(&e)&ends != 0 || slices.Contains(spent, rules.Spend{Holder: c.ID, Name: e.Name, Once: rules.OnceOnly})
	})
	return left
}
