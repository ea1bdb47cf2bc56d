package commands

import (
	"slices"
	"strconv"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// These answer the Attack, Move and Recover buttons of the first release, and their menus. The panel has taken their place.

func offerTargets(c *call, f combat.Fight) (view.Reply, error) {
	if len(c.book().Arsenal(f.Current())) == 0 {
		return view.Reply{}, refusal.Newf("%s has no saved attacks. Save one with `/weapon add name:longsword`, then press Attack again.",
			f.Current().Name)
	}
	reply, anyTarget := c.view().Private().TargetMenu(f)
	if !anyTarget {
		return view.Reply{}, refusal.Newf("Nobody else is in this fight. Add someone with `/encounter join`, or use `/attack`.")
	}
	return reply, nil
}

func chooseTarget(c *call, f combat.Fight) (view.Reply, error) {
	id, _ := strconv.ParseInt(c.chosen(), 10, 64) // nonsense is 0, which is nobody
	target, err := c.creature(rules.ID(id))
	if err != nil {
		return view.Reply{}, err
	}
	switch arsenal := c.book().Arsenal(f.Current()); len(arsenal) {
	case 0:
		return offerTargets(c, f)
	case 1:
		return c.useOnTurn(f, &arsenal[0], target)
	}
	return c.view().AttackMenu(f, target), nil
}

func chooseAttack(c *call, f combat.Fight) (view.Reply, error) {
	target, err := c.creature(rules.ID(c.tap.Args[2]))
	if err != nil {
		return view.Reply{}, err
	}
	a, err := c.book().PickAttack(f.Current(), c.chosen())
	if err != nil {
		return view.Reply{}, err
	}
	return c.useOnTurn(f, a, target)
}

// useOnTurn makes a saved attack of either kind. One that covers an area asks whom it catches.
func (c *call) useOnTurn(f combat.Fight, a *rules.Armed, target *rules.Creature) (view.Reply, error) {
	attacker := f.Current()
	switch {
	case a.Save == nil:
		return c.play(&combat.Attack{Attacker: attacker.ID, Target: target.ID, With: a.Name}, attacker, false, target)
	case a.Area(attacker) && len(f.Order) > 2:
		place := slices.Index(names.Of(c.book().Arsenal(attacker), rules.ArmedName), a.Name)
		return c.view().Private().AreaMenu(f, place), nil
	default:
		return c.play(&combat.Save{Who: attacker.ID, With: a.Name, Targets: combat.IDs(target)}, attacker, false, target)
	}
}

func chooseCaught(c *call, f combat.Fight) (view.Reply, error) {
	arsenal, place := c.book().Arsenal(f.Current()), c.tap.Args[2]
	var caught []*rules.Creature
	for _, p := range f.Order {
		if c.chose(p.ID) && !p.Lair {
			caught = append(caught, f.Creatures[p.ID])
		}
	}
	if place < 0 || place >= int64(len(arsenal)) || len(caught) == 0 {
		return view.Reply{}, errStale
	}
	return c.play(&combat.Save{Who: f.Current().ID, With: arsenal[place].Name, Targets: combat.IDs(caught...)}, f.Current(), false, caught...)
}

func offerMoves(c *call, f combat.Fight) (view.Reply, error) {
	return c.view().MoveMenu(f), combat.NeedStagger(c.book())
}

func chooseMove(c *call, f combat.Fight) (view.Reply, error) {
	feet, err := strconv.ParseUint(c.chosen(), 10, 16)
	if err != nil || combat.NeedStagger(c.book()) != nil {
		return view.Reply{}, errStale
	}
	dash := int(feet) > c.book().Speed(f.Current()).Total
	return c.footwork(f.Current(), &combat.Move{Who: f.Current().ID, Feet: int(feet), Dash: dash})
}

func offerForfeits(c *call, f combat.Fight) (view.Reply, error) {
	reply, anyLeft := c.view().ForfeitMenu(f)
	if !anyLeft {
		return view.Reply{}, refusal.Newf("%s has nothing left to forfeit this round. Wait for the next.", f.Current().Name)
	}
	return reply, combat.NeedStagger(c.book())
}

func chooseForfeit(c *call, f combat.Fight) (view.Reply, error) {
	forfeit := rules.Forfeit(c.chosen())
	if !slices.Contains(rules.Forfeits, forfeit) || combat.NeedStagger(c.book()) != nil {
		return view.Reply{}, errStale
	}
	return c.footwork(f.Current(), &combat.Recover{Who: f.Current().ID, Forfeit: forfeit})
}
