package commands

import (
	"cmp"
	"fmt"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
	"gambeson/internal/view/battlemap"
)

func encounterCommands() Group {
	whom := several("who", "Who, if not your own character. A GM may name groups, or party", controlled)
	return Group{"encounter", "Run a fight, turn by turn", append([]Command{
		command("start", "Open a fight in this channel", encounterStart,
			preparedOption("name", "A prepared encounter, whose monsters join at once"),
			flag("group", "Its monsters of one kind share an initiative and a turn")).forGM(),
		command("join", "Roll initiative and join", inFight(encounterJoin), whom,
			integer("initiative", "A total that you rolled yourself", -50, 100),
			flag("group", "Monsters of one kind share an initiative and a turn")),
		command("move", "Change the order by hand, for a tie or a delay", inFight(encounterMove),
			several("who", "Who moves: a name, or a group", controlled).required(),
			several("before", "Whom they go before; otherwise last", anyone)),
		command("side", "Put a monster on the party's side, or back", encounterSide,
			several("who", "A monster or a group", isMonster).required(),
			oneOf("side", "Whose side it fights on", "party", "foes").required()).forGM(),
		command("leave", "Leave the fight", encounterLeave, whom),
		command("next", "End this turn and begin the next. The first begins round 1", inFight(encounterNext)),
		command("show", "The turn order. A GM sees everything, in private", inFight(encounterShow),
			flag("public", "GMs: post it for everyone")).with(reads),
		command("end", "Finish the fight, and post its summary", inFight(encounterEnd)).forGM(),
	}, preparedCommands()...)}
}

type fightRunner = func(*call, combat.Fight) (view.Reply, error)

// inFight adapts a handler that needs this channel's encounter.
func inFight(run fightRunner) runner {
	return func(c *call) (view.Reply, error) {
		f, ok := c.fight(c.Channel)
		if !ok {
			return view.Reply{}, combat.ErrNoEncounter
		}
		return run(c, f)
	}
}

// tappedFight returns the encounter that a button belongs to, if it is still going.
func (c *call) tappedFight() (combat.Fight, error) {
	if f, ok := c.fight(c.Channel); ok && f.Began == c.tap.Args[0] {
		return f, nil
	}
	return combat.Fight{}, errFightOver
}

var errFightOver = refusal.Newf("That encounter is over. A GM opens a new one with `/encounter start`.")

func encounterStart(c *call) (view.Reply, error) {
	if c.tx.Encounter(c.Channel) != nil {
		return view.Reply{}, refusal.Newf("This channel has an encounter already. " +
			"See it with `/encounter show`, or finish it with `/encounter end`.")
	}
	c.tx.StartEncounter(c.Channel)
	if c.has("name") {
		return c.startPrepared()
	}
	f, _ := c.fight(c.Channel)
	return c.view().Started(c.shown(f)), nil
}

func encounterJoin(c *call, f combat.Fight) (view.Reply, error) {
	joining, err := c.ownGroup()
	if err != nil {
		return view.Reply{}, err
	}
	// One of them may have the bare name.
	if group := members(c.listed(isMonster), c.text("who")); c.gm && len(group) > 1 {
		joining = c.tx.Creatures(group)
	}
	return c.join(f, joining)
}

func (c *call) join(f combat.Fight, joining []*rules.Creature) (view.Reply, error) {
	a := &combat.Join{Channel: f.Channel, Who: combat.IDs(joining...), Group: c.flag("group")}
	if c.has("initiative") {
		a.Initiative = new(c.number("initiative"))
	}
	return c.admit(f, a)
}

// admit plays an action by which creatures join a fight.
func (c *call) admit(f combat.Fight, a combat.Action) (view.Reply, error) {
	p, err := c.record(a)
	if err != nil {
		return view.Reply{}, err
	}
	events := p.Events
	f, _ = c.fight(f.Channel)
	seen := slices.DeleteFunc(slices.Clone(events),
		func(e combat.Event) bool { return e.Subject() != nil && e.Subject().Hidden })
	if len(combat.Find[*combat.Joined](seen)) == 0 {
		return c.view().Private().Joined(c.shownWhole(f), events), nil
	}
	return c.view().WithAnswers(c.view().Joined(c.shown(f), seen), p), nil
}

func encounterSide(c *call) (view.Reply, error) {
	monsters, err := c.monsters(true)
	if err != nil {
		return view.Reply{}, err
	}
	for _, m := range monsters {
		m.Friendly = c.text("side") == "party"
	}
	return c.view().About(monsters...).TookSides(monsters), nil
}

func encounterMove(c *call, f combat.Fight) (view.Reply, error) {
	movers, err := c.fighting(f, "who")
	for _, creature := range movers {
		err = cmp.Or(err, c.needControl(creature))
	}
	if err != nil {
		return view.Reply{}, err
	}
	var before *rules.Creature
	if c.has("before") {
		others, err := c.fighting(f, "before")
		if err != nil {
			return view.Reply{}, err
		}
		before = others[0]
	}
	events, err := c.do(&combat.Reorder{Channel: f.Channel, Who: combat.IDs(movers...), Before: combat.IDOf(before)})
	return c.view().Reordered(c.announced(f), movers, before, events), err
}

// fighting returns those whom an option names and who are in a fight, in its order. If none is, it returns them all.
func (c *call) fighting(f combat.Fight, option string) ([]*rules.Creature, error) {
	named, err := c.findList(c.text(option))
	var present []*rules.Creature
	for _, place := range f.Order {
		if creature := f.Creatures[place.ID]; !place.Lair && slices.Contains(named, creature) {
			present = append(present, creature)
		}
	}
	if present == nil {
		return named, err
	}
	return present, err
}

func joinTapped(c *call) (view.Reply, error) {
	f, err := c.tappedFight()
	if err != nil {
		return view.Reply{}, err
	}
	creature := c.active()
	if creature == nil {
		return view.Reply{}, refusal.Newf("You have no character yet. %s Then press Join again.", errNoCharacter)
	}
	return c.join(f, []*rules.Creature{creature})
}

// waiting returns the monsters that could join a fight.
func (c *call) waiting() ([]*rules.Creature, error) {
	monsters := slices.DeleteFunc(c.tx.Creatures(c.listed(isMonster)),
		func(m *rules.Creature) bool { return m.Seat.Channel != "" || m.Out() })
	if len(monsters) == 0 {
		return nil, refusal.Newf("No monster is waiting to join. %s Then press Add monsters.", errNoMonster)
	}
	return monsters, nil
}

func offerMonsters(c *call) (view.Reply, error) {
	f, err := c.tappedFight()
	if err != nil {
		return view.Reply{}, err
	}
	waiting, err := c.waiting()
	return view.MonsterMenu(f.Encounter, waiting), err
}

// addMonsters takes each chosen value as one monster of a kind, or 0 for all that are not hidden.
// A kind that is chosen both ways joins as a group.
func addMonsters(c *call) (view.Reply, error) {
	f, err := c.tappedFight()
	if err != nil {
		return view.Reply{}, err
	}
	waiting, err := c.waiting()
	if err != nil {
		return view.Reply{}, err
	}
	var joins combat.Each
	for _, prefix := range []string{view.GroupValue, ""} {
		chose := func(id rules.ID) bool { return slices.Contains(c.Values, prefix+fmt.Sprint(id)) }
		kinds := map[string]bool{}
		for _, l := range c.tx.Roster() {
			if kind, _ := names.Group(l.Name); chose(l.ID) {
				kinds[kind] = true
			}
		}
		join := &combat.Join{Channel: f.Channel, Group: prefix != ""}
		waiting = slices.DeleteFunc(waiting, func(m *rules.Creature) bool {
			kind, _ := names.Group(m.Name)
			chosen := kinds[kind] || !m.Hidden && chose(0)
			if chosen {
				join.Who = append(join.Who, m.ID)
			}
			return chosen
		})
		if join.Who != nil {
			joins = append(joins, join)
		}
	}
	if joins == nil {
		return view.Reply{}, refusal.Newf("Those have joined already, or have left the table. Press Add monsters " +
			"for the rest.")
	}
	return c.admit(f, joins)
}

// encounterLeave works from any channel, since the encounter's own may have been deleted.
func encounterLeave(c *call) (view.Reply, error) {
	named, err := c.ownGroup()
	if err != nil {
		return view.Reply{}, err
	}
	channel := c.Channel
	if !slices.ContainsFunc(named, func(n *rules.Creature) bool { return n.Seat.Channel == channel }) {
		channel = named[0].Seat.Channel
	}
	f, fighting := c.fight(channel)
	if !fighting {
		return view.Reply{}, refusal.Newf("%s is not in an encounter. `/encounter show` lists who is.", named[0].Name)
	}
	leavers := slices.DeleteFunc(named, func(n *rules.Creature) bool { return n.Seat.Channel != channel })
	events, err := c.do(&combat.Leave{Who: combat.IDs(leavers...)})
	if err != nil {
		return view.Reply{}, err
	}
	reply := c.view().About(leavers...).Left(c.announced(f), leavers, events)
	if channel != c.Channel {
		reply.Rows = nil // buttons work only in their encounter's channel
	}
	return reply, nil
}

func encounterNext(c *call, f combat.Fight) (view.Reply, error) {
	switch current := f.Current(); {
	case c.gm || c.controls(current):
	case current == nil:
		return view.Reply{}, refusal.Newf("A GM begins the fight, once everyone has joined.")
	default:
		return view.Reply{}, notYourTurn(current)
	}
	p, err := c.record(&combat.Next{Channel: f.Channel})
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().NewTurn(c.announced(f), p), nil
}

func notYourTurn(current *rules.Creature) error {
	return refusal.Newf("It is %s's turn, so that is for its player or a GM. To act out of turn, use `/attack`.",
		current.Name)
}

func encounterShow(c *call, f combat.Fight) (view.Reply, error) {
	if c.gm && !c.flag("public") {
		return c.withMap(c.view().Private().Tracker(c.shownWhole(f)), battlemap.Framing{}), nil
	}
	return c.view().Tracker(c.shown(f)), nil
}

func encounterEnd(c *call, f combat.Fight) (view.Reply, error) {
	if _, err := c.do(&combat.End{Channel: f.Channel}); err != nil {
		return view.Reply{}, err
	}
	c.tx.DropEncounter(f.Channel)
	f = f.Without(isHidden)
	reply := c.view().Ended(view.Fight{Fight: f}, c.tx.Stats(campaign.Audience{}, f.Channel, f.Began))
	return view.OfferToClear(reply, f), nil
}
