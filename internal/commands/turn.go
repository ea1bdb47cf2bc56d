package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

// current returns the creature whose turn it is, or nil. Of a group, that is the first that is up and has
// yet to act, or else the first.
func (c *call) current(e *combat.Encounter) *rules.Creature { return c.game().Current(e) }

// turnOf returns the turn under way in this channel if it is the creature's, or nil.
func (c *call) turnOf(creature *rules.Creature) *view.Turn {
	if creature == nil || creature.Seat.Channel != c.Channel {
		return nil
	}
	if e := c.tx.Encounter(c.Channel); e != nil && e.IsTurnOf(creature.ID) {
		return c.panels().Turn(e, creature)
	}
	return nil
}

// fight returns a channel's encounter as the caller may know it.
func (c *call) fight(channel rules.ChannelID) (combat.Fight, bool) {
	f, fighting := c.tx.Fight(channel)
	if fighting && !c.gm {
		f = f.Without(isHidden)
	}
	return f, fighting
}

func isHidden(c *rules.Creature) bool { return c.Hidden }

// shown returns a fight as everyone may know it, with the turn that is under way in it.
func (c *call) shown(f combat.Fight) view.Fight { return c.shownWhole(c.afresh(f).Without(isHidden)) }

// afresh returns a fight as it is after an action. One that had monsters hidden from the caller was only a copy,
// and one that a summoning has added to lacks the newcomers.
func (c *call) afresh(f combat.Fight) combat.Fight {
	isNew := func(p combat.Place) bool { return f.Creatures[p.ID] == nil }
	if f.Field.Name == "" && !slices.ContainsFunc(f.Order, isNew) {
		return f
	}
	if now, fighting := c.fight(f.Channel); fighting {
		return now
	}
	return f
}

func (c *call) shownWhole(f combat.Fight) view.Fight {
	shown := view.Fight{Fight: f}
	if current := f.Current(); current != nil {
		shown.Turn = c.panels().Turn(f.Encounter, current)
		shown.Turn.Fight, shown.Turn.Whole = f, true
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
		err = turnOver(f)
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
	current, legs := f.Current(), c.panels().Owed(f.Encounter)
	switch {
	case !c.controls(current) || len(legs) == 0:
		return encounterNext(c, f)
	case c.tap.Args[2] == view.RunningOut && !legs.Risky():
		return c.endAfter(f, legs)
	}
	question, err := c.redraw(c.panels().Open(f, view.Draft{Who: current.ID, Picks: view.Picks{Page: view.OwedPage}}))
	question.Replaces = false
	return question, err
}

func standTapped(c *call, f combat.Fight) (view.Reply, error) { return stand(c, f.Current()) }

func deathSaveTapped(c *call, f combat.Fight) (view.Reply, error) {
	if f.Current().Seat.DeathSaved {
		return view.Reply{}, refusal.Newf("%s has made this turn's death save. Press End turn.", f.Current().Name)
	}
	return c.deathSave(f.Current(), 0)
}
