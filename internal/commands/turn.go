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

// current returns the creature whose turn it is, or nil. Of a group, that is the first that is up and has yet to act, or else the first.
func (c *call) current(e *combat.Encounter) *rules.Creature { return c.game().Current(e) }

// turnOf returns the turn under way in this channel if it is the creature's, or nil.
func (c *call) turnOf(creature *rules.Creature) *view.Turn {
	if creature == nil || creature.Seat.Channel != c.Channel {
		return nil
	}
	if e := c.tx.Encounter(c.Channel); e != nil && e.IsTurnOf(creature.ID) {
		return c.turn(e, creature)
	}
	return nil
}

func (c *call) turn(e *combat.Encounter, creature *rules.Creature) *view.Turn {
	g := c.game()
	return &view.Turn{Encounter: e, Who: creature, Options: g.Options(g.Creature(creature.ID))}
}

// shown returns a fight with the turn that is under way in it.
func (c *call) shown(f combat.Fight) view.Fight {
	shown := view.Fight{Fight: f}
	if current := f.Current(); current != nil {
		shown.Turn = c.turn(f.Encounter, current)
	}
	return shown
}

type moment struct {
	step int
	who  rules.ID
}

// turnNow returns how far this channel's encounter has come. It is zero if there is none.
func (c *call) turnNow() moment {
	if e := c.tx.Encounter(c.Channel); e != nil {
		return moment{e.Step, e.Turn}
	}
	return moment{}
}

// tappedTurn returns the fight that a button belongs to, if the button's turn is still going.
// That is why two taps on End turn advance one turn.
func (c *call) tappedTurn() (combat.Fight, error) {
	f, err := c.tappedFight()
	if err == nil && (int64(f.Step) != c.tap.Args[1] || c.tap.For != 0 && c.tap.For != f.Turn) {
		err = refusal.Newf("That turn is over. Use the buttons on the latest message, or get them again with `/encounter show`.")
	}
	return f, err
}

// onTurn adapts a button that acts for the creature whose turn it is.
func onTurn(run fightRunner) runner {
	return func(c *call) (view.Reply, error) {
		f, err := c.tappedTurn()
		switch {
		case err != nil:
			return view.Reply{}, err
		case f.Current() == nil:
			return view.Reply{}, errStale
		case !c.controls(f.Current()):
			return view.Reply{}, notYourTurn(f.Current())
		}
		return run(c, f)
	}
}

func endTurn(c *call) (view.Reply, error) {
	f, err := c.tappedTurn()
	if err != nil {
		return view.Reply{}, err
	}
	return encounterNext(c, f)
}

func offerTargets(c *call, f combat.Fight) (view.Reply, error) {
	if len(c.book().Arsenal(f.Current())) == 0 {
		return view.Reply{}, refusal.Newf("%s has no saved attacks. Save one with `/weapon add name:longsword`, then press Attack again.", f.Current().Name)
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

func standTapped(c *call, f combat.Fight) (view.Reply, error) { return stand(c, f.Current()) }

func deathSaveTapped(c *call, f combat.Fight) (view.Reply, error) {
	if f.Current().Seat.DeathSaved {
		return view.Reply{}, refusal.Newf("%s has made this turn's death save. Press End turn.", f.Current().Name)
	}
	return c.deathSave(f.Current(), 0)
}
