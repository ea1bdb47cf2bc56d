package combat

import (
	"cmp"
	"slices"
	"strings"

	"gambeson/internal/rules"
)

// This file has what a feature asks of its user's turn so far.

// outOfSequence returns how the turn so far keeps a feature from being used on a target, or "". only may be nil.
func (g *Game) outOfSequence(only *rules.Requirement, user, target *rules.Creature) string {
	if only == nil || only.Sequence == (rules.Sequence{}) || !g.InFight(user) {
		return ""
	}
	turn := g.Economy(user).Turn
	if why := g.untimely(&only.Sequence, user, &turn); why != "" || only.BesideLast == 0 {
		return why
	}
	last, b := g.Creature(turn.Attacked), g.BoardOf(target)
	if only.FromPrey {
		last = g.Creature(turn.Prey)
	}
	switch {
	case last == nil && only.FromPrey:
		return "it must follow damage to the marked creature"
	case last == nil:
		return "it must follow an attack"
	case last.ID == target.ID:
		return "the one that was attacked last"
	case only.Fresh && slices.Contains(turn.Earlier, target.ID):
		return "attacked already in this turn"
	case b != nil && b.has(last) && b.Feet(last, target) > int(only.BesideLast):
		return "too far from " + last.Name
	}
	return ""
}

// untimely is outOfSequence for what does not depend on the target.
func (g *Game) untimely(s *rules.Sequence, user *rules.Creature, turn *Turn) string {
	switch {
	case (s.OwnTurn || s.OpensTurn) && g.offTurn(user):
		return "it is for its user's own turn"
	case s.OpensTurn && (turn.Actions > 0 || turn.Bonus || user.Seat.Moved):
		return "it must come as the turn starts"
	case awaited(s, turn) != "":
		return "it must follow " + awaited(s, turn)
	case turn.Swung && !g.holdsSuch(user, s.InHand.Tags):
		return "it cannot follow an attack with " + g.Usual(user, true).Name
	case s.NotAfter != "" && slices.Contains(strings.Split(s.NotAfter, ", "), turn.BonusOn):
		return "it cannot follow " + turn.BonusOn + " in one turn"
	case s.BeforeSlots && turn.Levelled:
		return "its user has cast a levelled spell this turn"
	case s.BeforeAttacks != "" && turn.Attacked != 0 && user.Under(s.BeforeAttacks) == nil:
		return s.BeforeAttacks + " is chosen with the turn's first attack"
	}
	return ""
}

// awaited returns the part of a turn that a feature must follow and that has yet to be taken, or "".
func awaited(s *rules.Sequence, turn *Turn) string {
	switch {
	case s.FollowsOn == rules.BonusAction && !turn.Bonus:
		return "a bonus action"
	case s.FollowsOn == rules.Action && turn.Actions == 0:
		return "an action"
	case s.OrMagic && !turn.Swung && turn.Magic < 1:
		return "the Attack action or the Magic action"
	case s.FollowsOn == rules.OneAttack && !s.OrMagic && !turn.Swung:
		return "the Attack action"
	}
	return ""
}

// holdsSuch reports whether the weapon in a creature's hand has some tags. One that is not standard is taken to.
func (g *Game) holdsSuch(c *rules.Creature, tags rules.Tags) bool {
	usual := g.Usual(c, true)
	return tags.IsZero() || usual == nil || usual.Weapon == "" || usual.Strikes[0].Facts.Tags.Meets(tags)
}

// warnOfTiming says so when a use comes at the wrong point of a turn. The table may be catching up, so it stands.
func (g *Game) warnOfTiming(used *Used) {
	if used.Timing == nil || !g.InFight(used.Who) {
		return
	}
	turn := g.Economy(used.Who).Turn
	if why := g.untimely(used.Timing, used.Who, &turn); why != "" {
		text := "Out of order: " + why + ". Undo it, if that was a slip."
		g.tell(&Reminded{On: On{used.Who}, Name: used.Name, Text: text})
	}
}

// warnOfCost says so when a reaction or a bonus action takes what its user does not have. It stands, likewise.
func (g *Game) warnOfCost(c *rules.Creature, name string, time rules.Time) {
	var text string
	switch {
	case !g.InFight(c), c.HP == 0: // what goes off as it dies costs nothing
		return
	case time == rules.Reaction && g.HasReacted(c):
		text = "It takes a reaction, and that was spent already."
	case time == rules.Reaction && !g.hasLeft(c, rules.Reaction):
		text = "It takes a reaction, and its user can take none now."
	case time == rules.BonusAction && g.Economy(c).Turn.Bonus:
		text = "It takes a bonus action, and that was spent already."
	case time == rules.BonusAction && !g.mayTake(c, time):
		text = "It takes a bonus action, and its user can take none now."
	default:
		return
	}
	g.tell(&Reminded{On: On{c}, Name: name, Text: text + " Undo it, if that was a slip."})
}

// goesOnGiving reports whether a use is part of the bonus action just taken, since both draw on a pool that is given
// out by the point.
func (g *Game) goesOnGiving(c *rules.Creature, known *rules.Known) bool {
	kit := g.Book.Kit(c)
	pool, last := kit.Known(cmp.Or(known.Spends, known.Name)), kit.Known(g.Economy(c).Turn.BonusOn)
	return pool != nil && last != nil && pool.TakesAmount() && pool.Name == cmp.Or(last.Spends, last.Name)
}

// notePrey keeps, for the turn, that a creature has damaged one on whom it holds a spell. source may be nil.
func (g *Game) notePrey(c, source *rules.Creature) {
	held := func(e rules.Effect) bool { return e.Held && e.Source == source.ID }
	if source != c && g.InFight(source) && slices.ContainsFunc(c.Effects, held) {
		g.editEconomy(source).Turn.Prey = c.ID
	}
}
