package combat

import (
	"slices"

	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
)

// NeedStagger refuses the rulesets that have no stagger or momentum.
func NeedStagger(b *rules.Book) error {
	if b.Uses(rules.Stagger) {
		return nil
	}
	return refusal.NoStagger.Newf("The %s rules have no stagger or momentum.", b.Ruleset())
}

func (g *Game) needSteady(id rules.ID) *rules.Creature {
	if err := NeedStagger(g.Book); err != nil {
		halt(err)
	}
	return g.need(id)
}

func (g *Game) regainStagger(c *rules.Creature, amount int) (regained int) {
	lost := g.Book.StaggerLost(c)
	regained = min(amount, lost)
	c.StaggerDamage = lost - regained
	return regained
}

// LoseStagger takes stagger points outright.
type LoseStagger struct {
	Who    rules.ID  `json:"who,omitzero"`
	Amount dice.Expr `json:"amount,omitzero"`
}

func (a *LoseStagger) do(g *Game) error {
	c := g.needSteady(a.Who)
	if err := belowZero(a.Amount, "/stagger recover"); err != nil {
		return err
	}
	e := &Staggered{On{c}, g.roll(nil, rules.DiceParts{{Dice: a.Amount}}, g.dice(forDamage, 0))}
	g.tell(e)
	if g.Book.LoseStagger(c, e.Rolled.Total()) {
		g.tell(&FellProne{On{c}, true})
	}
	return nil
}

// ResetStagger restores every point, clears momentum and stands the creature up unless it is unconscious.
type ResetStagger struct {
	Who rules.ID `json:"who,omitzero"`
}

func (a *ResetStagger) do(g *Game) error {
	g.resetStagger(g.needSteady(a.Who))
	return nil
}

func (g *Game) resetStagger(c *rules.Creature) {
	c.StaggerDamage, c.Momentum, c.Seat.Owed = 0, 0, 0
	c.Prone = c.Prone && c.Has(rules.Unconscious)
}

// Recover gives up part of a turn for stagger points.
type Recover struct {
	Who     rules.ID      `json:"who,omitzero"`
	Forfeit rules.Forfeit `json:"forfeit,omitzero"`
}

func (a *Recover) do(g *Game) error {
	c := g.needSteady(a.Who)
	if slices.Contains(c.Seat.Forfeited, a.Forfeit) {
		return refusal.Newf("%s has already forfeited its %s this round. Forfeit something else, or wait for the "+
			"next round.", c.Name, a.Forfeit.Label())
	}
	if c.Seat.Channel != "" {
		c.Seat.Forfeited = append(slices.Clip(c.Seat.Forfeited), a.Forfeit)
	}
	switch a.Forfeit {
	case rules.ActionForfeit:
		g.takeTime(c, rules.Action)
	case rules.BonusForfeit:
		g.takeTime(c, rules.BonusAction)
	case rules.MoveForfeit:
	}
	conflict := a.Forfeit == rules.MoveForfeit && c.Seat.Moved && c.Momentum > 0
	g.tell(&StaggerRegained{On{c}, g.regainStagger(c, g.Book.Figure(rules.ForfeitPoints)), a.Forfeit, conflict})
	return nil
}

// Forfeits lists what a creature has not yet given up this round.
func Forfeits(c *rules.Creature) []rules.Forfeit {
	return slices.DeleteFunc(slices.Clone(rules.Forfeits),
		func(f rules.Forfeit) bool { return slices.Contains(c.Seat.Forfeited, f) })
}

// Stand gets a creature up from prone.
type Stand struct {
	Who rules.ID `json:"who,omitzero"`
}

func (a *Stand) do(g *Game) error { return g.stand(g.need(a.Who)) }

func (g *Game) stand(c *rules.Creature) error {
	if err := g.CanStand(c); err != nil {
		return err
	}
	c.Prone = false
	if g.inOwnTurn(c) {
		c.Seat.Stood = true
	}
	g.tell(&Stood{On{c}})
	return nil
}

// CanStand refuses, with the reason, if the creature cannot get up now.
func (g *Game) CanStand(c *rules.Creature) error {
	switch floored := g.Book.Quality(c, rules.CannotStand, rules.Occasion{}); {
	case !c.Prone:
		return refusal.Newf("%s is already standing. Nothing needs doing.", c.Name)
	case c.Has(rules.Unconscious):
		return refusal.Unconscious.Newf("%s is unconscious and cannot stand.", c.Name)
	case floored != "":
		return refusal.KeptProne.Newf("%s cannot stand while %s lasts.", c.Name, openName(c, floored))
	case g.Book.Movement(c).Furthest(false) == 0:
		return refusal.NoSpeed.Newf("%s cannot stand with a speed of 0.", c.Name)
	case c.Seat.Feet > 0 && g.inOwnTurn(c) && g.MovementLeft(c, false) < g.Book.Speed(c).Total/2:
		return refusal.Newf("Standing takes half of %s's speed, and too little is left. Stand next turn.", c.Name)
	case g.Book.Uses(rules.Stagger) && g.Book.Stagger(c) == 0:
		return refusal.Staggered.Newf("%s needs 1 stagger point to stand.", c.Name)
	}
	return nil
}

// Move records the turn's whole distance, which replaces the old momentum.
type Move struct {
	Who  rules.ID `json:"who,omitzero"`
	Feet int      `json:"feet,omitzero"`
	Dash bool     `json:"dash,omitzero"`
}

func (a *Move) do(g *Game) error {
	c := g.needSteady(a.Who)
	movement := g.Book.Movement(c)
	if err := a.check(c, movement); err != nil {
		return err
	}
	if err := g.checkMoveOrAct(c, a.Dash); err != nil && a.Feet > 0 {
		return err
	}
	owed := c.Momentum
	if c.Seat.Channel != "" {
		if !c.Seat.Moved { // a second move in one turn corrects the first, and owes the same
			c.Seat.Moved, c.Seat.Owed = true, owed
		}
		owed = c.Seat.Owed
		if c.Seat.At == nil {
			c.Seat.Squares = a.Feet / rules.Square
		}
	}
	c.Momentum = movement.Momentum(a.Feet, a.Dash)
	conflict := a.Feet > 0 && slices.Contains(c.Seat.Forfeited, rules.MoveForfeit)
	e := &Moved{On: On{c}, Feet: a.Feet, Dash: a.Dash, Flew: movement.Flies(a.Feet, a.Dash), Conflict: conflict}
	if a.Feet < owed*rules.Square {
		e.Demanded = owed * rules.Square
	}
	g.countDash(e)
	g.tell(e)
	if a.Feet > 0 {
		g.endOn(c, rules.EndsOnMove)
	}
	return nil
}

func (a *Move) check(c *rules.Creature, m rules.Movement) error {
	plain, dashing := m.Furthest(false), m.Furthest(true)
	switch {
	case c.Prone:
		return refusal.Prone.Newf("%s is prone.", c.Name)
	case dashing == 0 && a.Feet > 0:
		return refusal.Newf("%s has a speed of 0 now. Remove the condition that holds it, or edit its `speed`.", c.Name)
	case a.Feet > m.Furthest(a.Dash) && m.Standing > 0:
		return refusal.Newf("Standing took %d ft, so %s can move %d ft, or %d with `dash:true`. Move less.",
			m.Standing, c.Name, plain, dashing)
	case a.Feet > dashing:
		return refusal.Newf("%s can move %d ft at most, even with `dash:true`. To go further, edit its `speed`.",
			c.Name, dashing)
	case a.Feet > plain && !a.Dash:
		return refusal.Newf("%s has a speed of %d ft. Move less, or add `dash:true`.", c.Name, plain)
	}
	return nil
}

// countDash takes a Dash out of the turn, once. A move that corrects a dash to a walk gives back what that took.
func (g *Game) countDash(e *Moved) {
	c := e.Who
	if !g.inOwnTurn(c) || e.Dash == (c.Seat.Dashed != "") {
		return
	}
	turn := &g.editEconomy(c).Turn
	if !e.Dash {
		if c.Seat.Dashed == rules.Action {
			turn.Actions--
		}
		turn.Bonus = turn.Bonus && c.Seat.Dashed != rules.BonusAction
		c.Seat.Dashed = ""
		return
	}
	switch {
	case g.Book.Quality(c, rules.Dashing, rules.Occasion{}) != "":
		c.Seat.Dashed = rules.Free
	case g.asBonus(c, "Dash"):
		c.Seat.Dashed = rules.BonusAction
	case g.hasteLeft(c) > 0:
		c.Seat.Dashed = rules.Free
		g.spendHaste(c)
	default:
		c.Seat.Dashed = rules.Action
	}
	e.Took, e.Late = c.Seat.Dashed, turn.late(c.Seat.Dashed)
	g.takeTime(c, c.Seat.Dashed)
	g.afterDash(c, c.Seat.Dashed)
}

// inOwnTurn reports whether the creature is in a fight, and the turn is its own.
func (g *Game) inOwnTurn(c *rules.Creature) bool {
	e := g.fightOf(c)
	return e != nil && !e.InLair && e.IsTurnOf(c.ID)
}

// offTurn reports whether the creature, which may be nil, is in a fight, and the turn is another's.
func (g *Game) offTurn(c *rules.Creature) bool { return g.InFight(c) && !g.inOwnTurn(c) }
