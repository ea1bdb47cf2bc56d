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

// turnOf returns this channel's encounter if it is the creature's turn there, or nil.
func (c *call) turnOf(creature *rules.Creature) *combat.Encounter {
	if creature == nil || creature.Seat.Channel != c.Channel {
		return nil
	}
	if e := c.tx.Encounter(c.Channel); e != nil && e.Turn == creature.ID {
		return e
	}
	return nil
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

// withTurn adds the turn's buttons to a reply, if it is the creature's turn.
func (c *call) withTurn(creature *rules.Creature, reply view.Reply) view.Reply {
	if e := c.turnOf(creature); e != nil {
		return c.view().WithTurn(reply, e, creature)
	}
	return reply
}

// tappedTurn returns the fight that a button belongs to, if the button's turn is still going.
// That is why two taps on End turn advance one turn.
func (c *call) tappedTurn() (combat.Fight, error) {
	f, err := c.tappedFight()
	if err == nil && int64(f.Step) != c.tap.Args[1] {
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
	if len(f.Current().Attacks) == 0 {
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
	switch arsenal := f.Current().Arsenal(); len(arsenal) {
	case 0:
		return offerTargets(c, f)
	case 1:
		return c.use(f, arsenal[0], target)
	}
	return view.AttackMenu(f, target), nil
}

func chooseAttack(c *call, f combat.Fight) (view.Reply, error) {
	target, err := c.creature(rules.ID(c.tap.Args[2]))
	if err != nil {
		return view.Reply{}, err
	}
	a, err := f.Current().FindAttack(c.chosen())
	if err != nil {
		return view.Reply{}, err
	}
	return c.use(f, a, target)
}

// use makes a saved attack of either kind. A save for half is taken to cover an area, and asks whom it catches.
func (c *call) use(f combat.Fight, a rules.Attack, target *rules.Creature) (view.Reply, error) {
	attacker := f.Current()
	switch h, err := hazardOf(attacker, a); {
	case err != nil:
		return c.strike(view.Question{Order: combat.Order{With: a.Name}, Attacker: attacker, Target: target}, 0, false)
	case h.Half && len(f.Order) > 2:
		return c.view().Private().AreaMenu(f, slices.Index(names.Of(attacker.Arsenal(), rules.AttackName), a.Name)), nil
	default:
		return c.unleash(attacker, h, []*rules.Creature{target}), nil
	}
}

func chooseCaught(c *call, f combat.Fight) (view.Reply, error) {
	arsenal, place := f.Current().Arsenal(), c.tap.Args[2]
	var caught []*rules.Creature
	for _, p := range f.Order {
		if c.chose(p.ID) {
			caught = append(caught, f.Creatures[p.ID])
		}
	}
	if place < 0 || place >= int64(len(arsenal)) || len(caught) == 0 {
		return view.Reply{}, errStale
	}
	h, err := hazardOf(f.Current(), arsenal[place])
	if err != nil {
		return view.Reply{}, errStale
	}
	return c.unleash(f.Current(), h, caught), nil
}

func offerMoves(c *call, f combat.Fight) (view.Reply, error) {
	return c.view().MoveMenu(f), c.needStagger()
}

func chooseMove(c *call, f combat.Fight) (view.Reply, error) {
	feet, err := strconv.ParseUint(c.chosen(), 10, 16)
	if err != nil || c.needStagger() != nil {
		return view.Reply{}, errStale
	}
	return c.move(f.Current(), int(feet), int(feet) > c.rules().Speed(f.Current()).Total())
}

func offerForfeits(c *call, f combat.Fight) (view.Reply, error) {
	reply, anyLeft := view.ForfeitMenu(f)
	if !anyLeft {
		return view.Reply{}, refusal.Newf("%s has nothing left to forfeit this round. Wait for the next.", f.Current().Name)
	}
	return reply, c.needStagger()
}

func chooseForfeit(c *call, f combat.Fight) (view.Reply, error) {
	forfeit := rules.Forfeit(c.chosen())
	if !slices.Contains(rules.Forfeits, forfeit) || c.needStagger() != nil {
		return view.Reply{}, errStale
	}
	return c.recover(f.Current(), forfeit)
}

func standTapped(c *call, f combat.Fight) (view.Reply, error) { return stand(c, f.Current()) }

func deathSaveTapped(c *call, f combat.Fight) (view.Reply, error) {
	if f.Current().Seat.DeathSaved {
		return view.Reply{}, refusal.Newf("%s has made this turn's death save. Press End turn.", f.Current().Name)
	}
	return c.deathSave(f.Current(), 0)
}
