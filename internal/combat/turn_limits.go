package combat

import (
	"cmp"

	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// This file has what allows a creature only some of a turn's parts.

// turnLimitedBy names what allows a creature an action or a bonus action in the present turn, and not both; or is "".
// With alone, a move takes the place of either.
func (g *Game) turnLimitedBy(c *rules.Creature) (name string, alone bool) {
	if len(c.Effects) == 0 {
		return "", false
	}
	one := g.Book.Quality(c, rules.OneDeed, rules.Occasion{})
	name = cmp.Or(one, g.Book.Quality(c, rules.ActionOrBonus, rules.Occasion{}))
	if name == "" || !g.inOwnTurn(c) {
		return "", false
	}
	return name, one != ""
}

// MovesOrActs reports whether a creature that moves in the present turn can do nothing else in it.
func (g *Game) MovesOrActs(c *rules.Creature) bool {
	_, alone := g.turnLimitedBy(c)
	return alone
}

// limitTurn marks as gone the parts of a turn that the creature has given up by taking another.
func (g *Game) limitTurn(c *rules.Creature, turn *Turn) {
	name, alone := g.turnLimitedBy(c)
	moved := alone && (c.Seat.Moved || c.Seat.Stood)
	if name != "" && (moved || turn.Bonus || turn.Actions > 0) {
		turn.Bonus, turn.Actions = true, max(1, turn.Actions)
	}
}

// warnOfTurnLimit says so when a creature is about to take a part of its turn that it has given up. It may be nil.
func (g *Game) warnOfTurnLimit(c *rules.Creature, time rules.Time) {
	if c == nil || !inOwnTurn(time) {
		return
	}
	if name, _ := g.turnLimitedBy(c); name != "" {
		if turn := g.Economy(c).Turn; turn.late(time) && turn.Held == "" {
			g.tell(&Reminded{On: On{c}, Name: name, Text: "It has done all that it may in this turn. Undo this."})
		}
	}
}

// checkMoveOrAct refuses a move by a creature that has done the one thing that it may, and a Dash by one that cannot
// act.
func (g *Game) checkMoveOrAct(c *rules.Creature, dash bool) error {
	if len(c.Effects) == 0 {
		return nil
	}
	if by := g.Book.Quality(c, rules.Driven, rules.Occasion{}); by != "" {
		return refusal.Newf("%s cannot choose where it goes (%s). It is moved as its turn ends.",
			c.Name, openName(c, by))
	}
	name, alone := g.turnLimitedBy(c)
	if dash && (alone || !g.CanAct(c)) {
		name = cmp.Or(g.Book.Incapacitated(c), name)
		return refusal.Newf("%s cannot dash now (%s). Leave `dash` out.", c.Name, openName(c, name))
	}
	if !alone {
		return nil
	}
	econ := *g.Table.Economy(c.ID)
	econ.update(g.fightOf(c))
	if econ.Turn.Actions > 0 || econ.Turn.Bonus {
		return refusal.Newf("%s has acted, and so cannot move in this turn (%s).", c.Name, openName(c, name))
	}
	return nil
}

// noteSpell warns of a spell that cannot share its caster's turn with another, unless the edition counts slots.
func (g *Game) noteSpell(c *rules.Creature, known *rules.Known, time rules.Time) {
	if g.Book.General.OneSlotATurn || !known.IsSpell() || time == rules.Action && *known.Level == 0 || !g.inOwnTurn(c) {
		return
	}
	turn := &g.editEconomy(c).Turn
	if turn.BonusSpell || turn.FullSpell && time == rules.BonusAction {
		const text = "Beside a bonus-action spell, a turn allows only a cantrip of one action."
		g.tell(&Reminded{On: On{c}, Name: known.Name, Text: text})
	}
	turn.FullSpell, turn.BonusSpell = true, turn.BonusSpell || time == rules.BonusAction
}
