package commands

import (
	"slices"
	"strings"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/forecast"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func preparedCommands() []Command {
	return []Command{
		command("prepare", "Put a fight together for later, and forecast it", encounterPrepare,
			text("name", "What to call it").required(), troopsOption("Who is in it").required(),
			list("notes", "Anything to remember when it starts"), mapOption("map"),
		).forGM().with(slow),
		command("list", "Your prepared encounters", encounterList).forGM().with(reads),
		command("forget", "Remove a prepared encounter", encounterForget,
			preparedOption("name", "Which").required()).forGM(),
	}
}

func preparedOption(name, about string) Option {
	return text(name, about).suggesting(func(c *call,
		typed string) []Choice {
		return suggestFrom(typed, preparedNames(c.tx.AllPrepared()))
	})
}

func preparedNames(all []*campaign.Prepared) []string {
	return names.Of(all, func(p *campaign.Prepared) string { return p.Name })
}

func troopsOption(about string) Option {
	return list("monsters", about+", from the bestiary: Troll, 4 Goblin").suggesting(suggestTroops)
}

// suggestTroops completes the last name of a list, and keeps its count.
func suggestTroops(c *call, typed string) []Choice {
	cut := strings.LastIndexAny(typed, ",;") + 1
	last := strings.TrimLeft(typed[cut:], " 0123456789")
	done := strings.TrimSpace(typed[:len(typed)-len(last)])
	return choicesOf(names.Of(c.suggestEntries(last, view.MaxChoices),
		func(name string) string { return strings.TrimSpace(done + " " + name) }))
}

func (c *call) troops() ([]campaign.Troop, error) {
	keys := c.entryKeys()
	return campaign.Bestiary{
		Has: func(name string) bool { return slices.Contains(keys, name) },
		Find: func(typed string) (string, error) {
			entry, err := c.findEntry(typed)
			return combat.RefOf(entry).Name, err
		},
	}.ParseTroops(c.text("monsters"))
}

var errNonePrepared = refusal.Newf("No encounter is prepared. Put one together with " +
	"`/encounter prepare name:Bridge monsters:Troll, 4 Goblin`.")

func (c *call) findPrepared(typed string) (*campaign.Prepared, error) {
	all := c.tx.AllPrepared()
	if len(all) == 0 {
		return nil, errNonePrepared
	}
	i, err := names.Pick("prepared encounter", typed, preparedNames(all))
	if err != nil {
		return nil, err
	}
	return all[i], nil
}

// entryOf returns a troop's entry, which may have been forgotten since the encounter was prepared.
func (c *call) entryOf(troop campaign.Troop) (*rules.Creature, error) {
	if entry := c.entryAt(troop.Name); entry != nil {
		return entry, nil
	}
	return nil, refusal.Newf("The bestiary no longer has %s. Import it again, or prepare the encounter afresh "+
		"without it.", troop.Name)
}

func (c *call) muster(troops []campaign.Troop) (all []*rules.Creature, err error) {
	for _, troop := range troops {
		entry, err := c.entryOf(troop)
		if err != nil {
			return nil, err
		}
		all = forecast.Muster(all, entry, troop.Count)
	}
	return all, nil
}

// encounterPrepare commits the encounter, and only then forecasts it. The encounter stands whatever becomes of that.
func encounterPrepare(c *call) (view.Reply, error) {
	p := &campaign.Prepared{Notes: c.text("notes")}
	prepared, err := c.write(func() (_ view.Reply, err error) {
		p.Name, err = names.Clean(c.text("name"))
		if err != nil {
			return view.Reply{}, err
		}
		p.Monsters, err = c.troops()
		if err != nil {
			return view.Reply{}, err
		}
		old := c.tx.Prepared(p.Name)
		if err := p.Validate(); err != nil {
			return view.Reply{}, err
		}
		if err := c.chooseMap(p, old); err != nil {
			return view.Reply{}, err
		}
		return c.view().Private().Prepared(p, old != nil), c.tx.Prepare(p)
	})
	if err != nil {
		return prepared, err
	}
	reply, err := c.forecast(func() (forecast.Question, error) { return c.asPrepared(p) }, c.answerFight)
	if why := refusal.As(err); why != nil { // the encounter is saved all the same
		return view.WithSetting(view.PreparedWithout(prepared, why), p), nil
	}
	return view.WithSetting(view.PreparedWith(prepared, reply, p), p), err
}

func encounterList(c *call) (view.Reply, error) {
	return c.view().Private().PreparedList(c.tx.AllPrepared()), nil
}

func encounterForget(c *call) (view.Reply, error) {
	p, err := c.findPrepared(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	c.tx.Unprepare(p.Name)
	return c.view().Private().Unprepared(p), nil
}

// startPrepared seats a prepared encounter's monsters in the fight that has just been opened.
func (c *call) startPrepared() (view.Reply, error) {
	p, err := c.findPrepared(c.text("name"))
	if err != nil {
		return view.Reply{}, err
	}
	var seated []*rules.Creature
	for _, troop := range p.Monsters {
		entry, err := c.entryOf(troop)
		if err != nil {
			return view.Reply{}, err
		}
		spawned, err := c.seatCopies(entry, entry.Name, troop.Count)
		if err != nil {
			return view.Reply{}, err
		}
		seated = append(seated, spawned...)
	}
	m, err := c.mapOf(p)
	if err != nil {
		return view.Reply{}, err
	}
	if _, err := c.do(c.joinOn(m, seated, c.flag("group"))); err != nil {
		return view.Reply{}, err
	}
	if m != nil {
		asPrepared, _ := c.muster(p.Monsters) // the table may have numbered them otherwise; their entries are there
		setOut(c.game(), c.Channel, seated, p.PlacesOf(namesOf(asPrepared)))
	}
	f, _ := c.fight(c.Channel)
	return c.view().OnMap(c.view().StartedPrepared(c.shown(f), p), m), nil
}

// joinOn returns the action by which creatures join this channel's fight. Unless the map is nil, it is laid first.
func (c *call) joinOn(m *campaign.Map, joining []*rules.Creature, group bool) combat.Action {
	join := &combat.Join{Channel: c.Channel, Who: combat.IDs(joining...), Group: group}
	if m == nil {
		return join
	}
	return combat.Each{c.lay(m), join}
}

// clearDefeated leaves those that came to the table before or after its fight's own, and any that is in another fight.
func clearDefeated(c *call) (view.Reply, error) {
	gone := slices.DeleteFunc(c.tx.Creatures(c.listed(isMonster)), func(m *rules.Creature) bool {
		return !m.Out() || m.Hidden || m.Seat.Channel != "" || int64(m.ID) < c.tap.Args[0] ||
			int64(m.ID) > c.tap.Args[1]
	})
	if len(gone) == 0 {
		return view.Reply{}, refusal.Newf("They have been cleared already. `/monster list` shows who is still on " +
			"the table.")
	}
	return c.remove(c.view().Private(), gone)
}
