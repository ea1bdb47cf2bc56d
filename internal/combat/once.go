package combat

import (
	"slices"

	"gambeson/internal/rules"
)

// onceATurn notes something that may be done once a turn, with a warning if it has been.
func (g *Game) onceATurn(c *rules.Creature, name string) {
	once := rules.Spend{Holder: c.ID, Name: name, Once: rules.OnceATurn}
	if slices.Contains(g.Spent(c, nil), once) {
		g.tell(&Overspent{On{c}, name, true})
	}
	g.spend(once)
}

// hasLeft reports whether a creature could still take some part of a turn.
func (g *Game) hasLeft(c *rules.Creature, time rules.Time) bool {
	econ := g.Economy(c)
	if time == rules.Reaction {
		return g.CanAct(c) && !econ.Reacted && g.Book.Quality(c, rules.CannotReact, rules.Occasion{}) == ""
	}
	return c.HP > 0 && g.Book.Idle(c) == "" && g.mayTake(c, time) && !econ.Turn.late(time)
}

// takeTimeOf takes a part of a turn, if one is given, from each of some creatures.
func (g *Game) takeTimeOf(all []*rules.Creature, time rules.Time) {
	for i := 0; time != "" && i < len(all); i++ {
		g.takeTime(all[i], time)
	}
}

// noteDealt marks a lasting spell as having dealt damage, if it has since some event. What adds to one roll of a
// casting is then spent.
func (g *Game) noteDealt(user *rules.Creature, name string, since int) {
	marker := againMarker(user, name)
	if marker != nil && !marker.Dealt {
		marker.Dealt = anyDamage(g.events[min(since, len(g.events)):], user)
	}
}

// forgetOnce takes that note back.
func (g *Game) forgetOnce(c *rules.Creature, name string) {
	if econ := g.editEconomy(c); econ != nil {
		econ.Turn.Once = without(econ.Turn.Once, name)
	}
}

// outOfSequence returns how the turn so far keeps a feature from being used on a target, or "". only may be nil.
func (g *Game) outOfSequence(only *rules.Requirement, user, target *rules.Creature) string {
	if only == nil || only.Sequence == (rules.Sequence{}) || !g.InFight(user) {
		return ""
	}
	turn := g.Economy(user).Turn
	last, b := g.Creature(turn.Attacked), g.BoardOf(target)
	switch {
	case only.FollowsOn == rules.BonusAction && !turn.Bonus:
		return "it must follow a bonus action"
	case only.FollowsOn == rules.Action && turn.Actions == 0:
		return "it must follow an action"
	case only.BeforeSlots && turn.Levelled:
		return "its user has cast a levelled spell this turn"
	case only.BesideLast == 0 || last == nil:
		return ""
	case last.ID == target.ID:
		return "the one that was attacked last"
	case b != nil && b.has(last) && b.Feet(last, target) > int(only.BesideLast):
		return "too far from " + last.Name
	}
	return ""
}
