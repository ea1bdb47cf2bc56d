package commands

import (
	"cmp"
	"slices"
	"strconv"

	"gambeson/internal/book/readymade"
	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/importer/maps"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func setupCommand() Group {
	return bare(command("setup", "Get to a first fight by tapping, or take a ready-made character", setup,
		oneOf("class", "Take this class's ready-made character at once", readymade.Classes()...),
		integer("level", "Its level; the party's if you leave it out", 1, readymade.MaxLevel),
		text("name", "Call it this instead"),
		Option{Name: "owner", About: "GMs: the player it belongs to", Type: User},
	))
}

// inPlace adapts a handler whose button says whether the reply takes the place of its message.
func inPlace(run runner) runner {
	return func(c *call) (view.Reply, error) {
		reply, err := run(c)
		reply.Replaces = c.tap.Args[0] == 1
		return reply, err
	}
}

func setup(c *call) (view.Reply, error) {
	switch {
	case c.has("class"):
		return c.takeReady(rules.ClassName(c.text("class")), cmp.Or(c.number("level"), c.partyLevel()))
	case c.has("name") || c.has("owner"):
		return view.Reply{}, refusal.Newf("Which character? Add a `class`, like `class:rogue`.")
	case c.has("level"):
		return c.readyMenu(0, c.number("level"))
	}
	return showSetup(c)
}

// hasSRD reports whether the bestiary has the SRD's monsters, or as good as.
func (c *call) hasSRD() bool { return len(c.tx.FiledKeys()[c.shelf()]) > 300 }

func showSetup(c *call) (view.Reply, error) {
	return c.view().Private().Setup(view.Readiness{
		Party: listedNames(c.listed(isCharacter)), Own: combat.RefOf(c.active()).Name,
		Bestiary: len(c.entryKeys()), HasSRD: c.hasSRD(), Fighting: c.tx.Encounter(c.Channel) != nil,
		Tunings: namedTunings(), Tuning: c.tuningInForce(),
	}), nil
}

func chooseRuleset(c *call) (view.Reply, error) { return c.chooseRules(c.rulesChosen) }

func chooseEdition(c *call) (view.Reply, error) {
	return c.chooseRules(func() map[string]string { return map[string]string{"edition": c.chosen()} })
}

// chooseRules gives /rules set some options, announces the change to the table, and draws the steps again.
func (c *call) chooseRules(options func() map[string]string) (reply view.Reply, err error) {
	announced, err := c.write(func() (_ view.Reply, err error) {
		c.values, err = c.commands["rules set"].parse(options())
		if err != nil {
			return reply, errStale
		}
		return rulesSet(c)
	})
	if err != nil {
		return reply, err
	}
	err = c.read(func() (err error) {
		reply, err = showSetup(c)
		return err
	})
	reply.Replaces, reply.Then = true, []view.Reply{announced}
	return reply, err
}

func fetchSRD(c *call) (reply view.Reply, err error) {
	c.values, err = c.commands["monster import"].parse(map[string]string{"source": "srd"})
	if err != nil {
		return reply, err
	}
	reply, err = monsterImport(c)
	if err != nil {
		return reply, err
	}
	return view.SRDFetched(reply), nil
}

func invitePlayers(c *call) (view.Reply, error) { return c.view().Invitation(), nil }

func explainImport(c *call) (view.Reply, error) { return c.view().Private().HowToImport(), nil }

// firstLevel is that of a table's first ready-made character: by then every class has its subclass, and can take a hit.
const firstLevel = 3

// partyLevel is the level of the newest character, which the next one most likely shares.
func (c *call) partyLevel() int {
	party := c.listed(isCharacter)
	if len(party) == 0 {
		return firstLevel
	}
	return min(max(1, c.tx.Creature(party[len(party)-1].ID).Level), readymade.MaxLevel)
}

func offerReady(c *call) (view.Reply, error) { return c.readyMenu(0, c.partyLevel()) }

// chooseReady puts what was chosen in the place of the tap's class or level, and shows the character that they make.
func chooseReady(arg int) runner {
	return func(c *call) (reply view.Reply, err error) {
		c.tap.Args[arg], err = strconv.ParseInt(c.chosen(), 10, 32)
		if err != nil {
			return reply, errStale
		}
		reply, err = c.readyMenu(c.tap.Args[0], int(c.tap.Args[1]))
		reply.Replaces = true
		return reply, err
	}
}

// readyClass returns the class at a place in the menu, from 1, or "".
func readyClass(place int64) rules.ClassName {
	if classes := readymade.Classes(); place >= 1 && place <= int64(len(classes)) {
		return classes[place-1]
	}
	return ""
}

func (c *call) readyMenu(place int64, level int) (reply view.Reply, err error) {
	var made *rules.Creature
	if class := readyClass(place); class != "" {
		made, err = c.makeReady(class, level)
		if err != nil {
			return reply, err
		}
	}
	var classes []view.ReadyClass
	for _, class := range readymade.Classes() {
		classes = append(classes, view.ReadyClass{Class: class, About: readymade.Recipes()[class].About})
	}
	return c.view().Private().ReadyMade(classes, level, readymade.MaxLevel, made), nil
}

// makeReady makes the caller a character, under the first of its names that is free.
func (c *call) makeReady(class rules.ClassName, level int) (*rules.Creature, error) {
	made, err := readymade.Make(c.book(), class, level)
	if err != nil {
		return nil, err
	}
	made.Owner, made.Name = c.User, readymade.Recipes()[class].FreeName(func(name string) bool {
		return slices.ContainsFunc(c.listed(anyone), func(l store.Listing) bool { return names.Same(l.Name, name) })
	})
	return made, nil
}

func takeTapped(c *call) (view.Reply, error) {
	return c.takeReady(readyClass(c.tap.Args[0]), int(c.tap.Args[1]))
}

func (c *call) takeReady(class rules.ClassName, level int) (view.Reply, error) {
	made, err := c.makeReady(class, level)
	if err != nil {
		return view.Reply{}, err
	}
	if err := cmp.Or(c.fillOwner(made), setParsed(c, "name", &made.Name, names.Clean)); err != nil {
		return view.Reply{}, err
	}
	if err := c.tx.Seat(made); err != nil {
		return view.Reply{}, err
	}
	c.tx.Player(made.Owner).Active = made.ID
	return c.view().ReadyTaken(made), nil
}

// The limits of a first fight. With more characters than that, the bot cannot tell who is playing, and each presses
// Join.
const mostInParty, mostGoblins = 6, 8

// meetGoblins puts the party and a group of goblins in this channel's encounter, which it opens if need be.
// They meet on the road, unless it has a map already.
func meetGoblins(c *call) (view.Reply, error) {
	switch f, fighting := c.fight(c.Channel); {
	case !fighting:
		c.tx.StartEncounter(c.Channel)
	case slices.ContainsFunc(f.Order, func(p combat.Place) bool { return f.Creatures[p.ID].IsMonster() }):
		return view.Reply{}, refusal.Newf("This fight has its monsters. Add more with `/monster spawn`, or finish " +
			"it with `/encounter end`.")
	}
	characters := c.listed(isCharacter)
	if len(characters) == 0 {
		return view.Reply{}, refusal.Newf("The goblins have nobody to meet. %s", errNoCharacter)
	}
	entry, err := c.findEntry("goblin")
	if err != nil {
		return view.Reply{}, err
	}
	count := min(len(characters), mostInParty) * (3 + c.partyLevel()) / 6
	goblins, err := c.seatCopies(entry, entry.Name, min(max(2, count), mostGoblins))
	if err != nil {
		return view.Reply{}, err
	}
	joining := goblins
	if len(characters) <= mostInParty {
		party := slices.DeleteFunc(c.tx.Creatures(characters),
			func(p *rules.Creature) bool { return p.Out() || p.Seat.Channel != "" })
		joining = slices.Concat(party, goblins)
	}
	var road *campaign.Map
	if c.tx.Laid(c.Channel) == nil {
		layout, err := maps.Scene("road")
		if err != nil {
			return view.Reply{}, err
		}
		road = campaign.NewMap("road", layout)
	}
	if _, err := c.do(c.joinOn(road, joining, true)); err != nil {
		return view.Reply{}, err
	}
	f, _ := c.fight(c.Channel)
	return c.view().Ambushed(c.shown(f), goblins), nil
}
