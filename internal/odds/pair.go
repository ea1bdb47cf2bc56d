package odds

import (
	"slices"

	"gambeson/internal/rules"
)

// pair is two creatures, with all that attacks can change about them that bears on the next attack:
// the stagger points that the target has lost, what has been used up, and the damage taken.
//
// The first two make a state: lost<<len(spends) | the bits of the spends that are used up. Only a
// strike that deals damage lowers a state, though the end of a use gives back what counts once a turn.
type pair struct {
	book             *rules.Book
	attacker, target *rules.Creature
	// spends are the things that a strike can use up.
	spends []rules.Spend
	// opening is what a mastery leaves on the target for the next attack, or nil.
	opening *rules.Effect
}

// hasAttacked is the spend of an attacker whose first attack has ended effects, as it ends invisibility.
var hasAttacked = rules.Spend{Once: rules.OnceOnly}

// maxSpends keeps the states countable. The budget refuses most questions well before it.
const maxSpends = 12

// staggers returns the most stagger points that the target can lose. One that stands at 0 points
// falls to the next blow that staggers, so that is never 0 where stagger counts.
func (s *pair) staggers() int {
	if !s.book.Uses(rules.Stagger) {
		return 0
	}
	return max(1, s.book.Stagger(s.target))
}

func (s *pair) states() int { return (s.staggers() + 1) << len(s.spends) }

// bits returns the bits of the spends that pass a test.
func (s *pair) bits(test func(rules.Spend) bool) (set int) {
	for i, spend := range s.spends {
		if test(spend) {
			set |= 1 << i
		}
	}
	return set
}

// learn adds the spends that are new to it, and reports whether there were any.
func (s *pair) learn(spends []rules.Spend) bool {
	known := len(s.spends)
	for _, spend := range spends {
		if !slices.Contains(s.spends, spend) {
			s.spends = append(s.spends, spend)
		}
	}
	return len(s.spends) > known
}

func (s *pair) endsOn(c *rules.Creature, what rules.Endings) bool {
	return c != nil && slices.ContainsFunc(c.Effects, func(e rules.Effect) bool { return s.book.Endings(&e)&what != 0 })
}

// bands returns the amounts of damage, from 0 up, at which the creatures meet each other differently.
func (s *pair) bands() []int {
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

// at returns the creatures in a state and after some damage, and what they have used up.
func (s *pair) at(state, damage int) (attacker, target *rules.Creature, spent []rules.Spend) {
	for i, spend := range s.spends {
		if state&(1<<i) != 0 {
			spent = append(spent, spend)
		}
	}
	var attackerEnds, targetEnds rules.Endings
	if slices.Contains(spent, hasAttacked) {
		attackerEnds = rules.EndsOnAttack
	}
	if damage > 0 {
		targetEnds = rules.EndsOnDamage
	}
	target = s.without(s.target, targetEnds, spent)
	if s.lacksOpening() && !slices.Contains(spent, spendOf(s.opening, target)) {
		target.Effects = append(target.Effects, *s.opening)
	}
	if slices.Contains(spent, toppled) {
		target.Fall()
	}
	target.HP -= max(0, damage-target.TempHP)
	s.book.LoseStagger(target, state>>len(s.spends))
	if s.attacker != nil {
		attacker = s.without(s.attacker, attackerEnds, spent)
	}
	return attacker, target, spent
}

// without returns a copy of a creature that lacks the effects which have ended or been used up.
func (s *pair) without(c *rules.Creature, ends rules.Endings, spent []rules.Spend) *rules.Creature {
	left := new(rules.Creature)
	left.Reset(c)
	left.Effects = slices.DeleteFunc(left.Effects, func(e rules.Effect) bool {
		return s.book.Endings(&e)&ends != 0 ||
			slices.ContainsFunc(spent, func(spend rules.Spend) bool { return spend.Holder == c.ID && spend.Uses(&e) })
	})
	return left
}
