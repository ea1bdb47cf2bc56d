package commands

import (
	"net/url"
	"slices"
	"strconv"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func amendCommand() Group {
	return bare(command("amend", "Resolve the latest attack or save again with the same dice: a smite, Shield, Uncanny Dodge", amendLatest,
		damage("extra-damage", "Added to the damage: 2d8 radiant"),
		bonus("extra-hit", "Added to the attack roll or the save: 1d8"),
		sneakOption(),
		integer("defence", "Added to every layer", -rules.MaxBonus, rules.MaxBonus),
		flag("halve", "Halve the damage"),
		creatureOption("target", "Turn the attack on this creature instead", anyone),
		integer("swing", "Which roll of several. Otherwise the one that it helps", 1, rules.MaxTargets),
		text("with", "A reaction or a rider by name: Shield, Divine Smite, Legendary Resistance").suggesting(suggestReactions),
		slotOption(),
		creatureOption("who", "Whose reaction, or whose save, if that is not plain", controlled),
		freeOption(),
	))
}

// reactionNames lists what /amend with could name: the book's, and the own traits of those whom the caller controls in an entry.
func (c *call) reactionNames(e *campaign.Entry) (all []string) {
	b := c.book()
	for _, creature := range c.involved(e) {
		if c.controls(creature) {
			all = append(all, names.Of(b.Kit(creature).Reactions, rules.KnownName)...)
			all = append(all, creature.FeatureNames()...)
		}
	}
	for _, f := range slices.Concat(b.Spells(), b.Features()) {
		if f.Reacts() {
			all = append(all, f.Name)
		}
	}
	return distinct(slices.DeleteFunc(all, func(name string) bool { return b.Feature(name) != nil && !b.Feature(name).Reacts() }))
}

func distinct(all []string) (firsts []string) {
	for _, name := range all {
		if !slices.Contains(firsts, name) {
			firsts = append(firsts, name)
		}
	}
	return firsts
}

func suggestReactions(c *call, typed string) []Choice {
	return suggestFrom(typed, c.reactionNames(c.tx.LatestAimed(c.reader(), c.Channel)))
}

// involved returns the creatures that an entry, which may be nil, names and that are still on the table.
func (c *call) involved(e *campaign.Entry) (all []*rules.Creature) {
	if e == nil {
		return nil
	}
	for _, event := range e.Events {
		for _, id := range []rules.ID{event.Actor.ID, event.Target.ID} {
			if creature, err := c.creature(id); err == nil && !slices.Contains(all, creature) {
				all = append(all, creature)
			}
		}
	}
	return all
}

func amendLatest(c *call) (view.Reply, error) {
	e := c.tx.LatestAimed(c.reader(), c.Channel)
	if e == nil || e.Play == nil {
		return view.Reply{}, refusal.Newf("There is no attack or save to amend in this channel. Make one with `/attack`.")
	}
	return c.amend(e)
}

// past returns the table as it was before an entry's first version.
func (c *call) past(e *campaign.Entry) (combat.Past, error) {
	if e.Undone {
		return nil, refusal.Newf("That was undone. Make it again with the command.")
	}
	root := e
	for root != nil && root.Amends != 0 {
		root = c.tx.Entry(root.Amends)
	}
	if root != nil {
		if _, kept := c.tx.Before(root.Number); kept {
			return func() (*rules.Book, combat.Table) {
				then, _ := c.tx.Before(root.Number)
				return then.Settings().Book(), then
			}, nil
		}
	}
	return nil, refusal.Newf("That is too old to play again, or came here in an import. Put things right with `/damage` or `/heal`.")
}

// recall returns what an entry came to.
func (c *call) recall(e *campaign.Entry) ([]combat.Event, error) {
	past, err := c.past(e)
	if err != nil {
		return nil, err
	}
	return combat.Recall(e.Play, past)
}

func (c *call) needPart(e *campaign.Entry) error {
	if e.User == c.User || c.gm || slices.ContainsFunc(c.involved(e), c.controls) {
		return nil
	}
	return refusal.Newf("Only the attacker's player, the target's player or a GM can amend that. Ask one of them.")
}

// change reads the options of /amend.
func (c *call) change(e *campaign.Entry) (a *combat.Amend, err error) {
	if err := c.needChange("extra-damage:2d8 radiant", "swing", "who", "level", "free"); err != nil {
		return nil, err
	}
	a = &combat.Amend{Change: combat.Amendment{
		ExtraDamage: c.damage("extra-damage"), ExtraHit: c.bonus("extra-hit"), Defence: c.number("defence"), Halve: c.flag("halve"),
		Swing: c.number("swing"), Slot: c.number("level"), Free: c.flag("free"),
	}}
	if a.Change.Sneak, _, err = c.sneak(c.actorOf(e.Play)); err != nil {
		return nil, err
	}
	if c.has("with") {
		known := c.reactionNames(e)
		i, err := names.Pick("reaction or rider", c.text("with"), known)
		if err != nil {
			return nil, err
		}
		a.Change.With = known[i]
	}
	if a.Change.Who, err = c.optionalID("who"); err != nil {
		return nil, err
	}
	a.Target, err = c.optionalID("target")
	return a, err
}

// optionalID returns the creature that an option names, or 0 if it was not given.
func (c *call) optionalID(option string) (rules.ID, error) {
	if !c.has(option) {
		return 0, nil
	}
	creature, err := c.find(c.text(option))
	return combat.IDOf(creature), err
}

func (c *call) amend(e *campaign.Entry) (view.Reply, error) {
	a, err := c.change(e)
	if err != nil {
		return view.Reply{}, err
	}
	if !c.has("with") || len(c.values) > c.count("with", "who", "level", "free", "swing") { // anyone may use a reaction of their own
		if err := c.needPart(e); err != nil {
			return view.Reply{}, err
		}
	}
	return c.showAmended(e, a)
}

// replay amends an entry, and logs the new version in its place.
func (c *call) replay(e *campaign.Entry, a *combat.Amend) (events []combat.Event, err error) {
	if a.Play = e.Play; !c.gm {
		a.By = c.User
	}
	if a.Past, err = c.past(e); err != nil {
		return nil, err
	}
	if events, err = c.do(a); err != nil {
		return nil, err
	}
	for _, made := range a.Made {
		if made.With == "" {
			continue
		}
		user, err := c.creature(made.Who)
		if err == nil {
			err = c.needControl(user)
		}
		if err != nil {
			return nil, err
		}
	}
	c.entry.Amends, c.entry.Play = e.Number, a.Amended
	return events, nil
}

// amended is replay for a version that is to be shown.
func (c *call) amended(e *campaign.Entry, a *combat.Amend) (view.Played, error) {
	events, err := c.replay(e, a)
	actor := c.actorOf(e.Play)
	return view.Played{Entry: c.tx.NextNumber(), Play: a.Amended, Events: events, Actor: actor, Turn: c.turnOf(actor), Amended: true}, err
}

func (c *call) showAmended(e *campaign.Entry, a *combat.Amend) (view.Reply, error) {
	p, err := c.amended(e, a)
	if err != nil {
		return view.Reply{}, err
	}
	v := c.view().PrivateIf(e.Secret)
	if a.Target != 0 {
		v = v.About(c.tx.Creature(a.Target))
		if first := e.Play.Target(); first != a.Target {
			p.Spared = c.tx.Creature(first)
		}
	}
	return v.Play(p), nil
}

func offerAmend(c *call) (view.Reply, error) {
	e, err := c.tappedPlay()
	if err != nil {
		return view.Reply{}, err
	}
	if err := c.needPart(e); err != nil {
		return view.Reply{}, err
	}
	events, err := c.recall(e)
	if err != nil {
		return view.Reply{}, err
	}
	controls := func(creature *rules.Creature) bool {
		return c.controls(creature) || creature == nil && (c.gm || e.User == c.User)
	}
	return c.view().Private().AmendMenu(e.Number, events, controls), nil
}

func chooseAmend(c *call) (view.Reply, error) {
	e, err := c.tappedPlay()
	if err != nil {
		return view.Reply{}, err
	}
	chosen, _ := url.ParseQuery(c.chosen()) // nonsense is no option, which amend refuses
	typed := map[string]string{}
	for option := range chosen {
		typed[option] = chosen.Get(option)
	}
	swings := slices.DeleteFunc(slices.Clone(e.Events), func(event campaign.Event) bool { return event.Kind != campaign.AttackEvent })
	var open []int
	for i := range swings {
		open = append(open, i+1)
	}
	if chosen.Has(view.OfferedTo) {
		if open, err = c.openSwings(e, typed); err != nil {
			return view.Reply{}, err
		}
	}
	if len(open) > 1 && !chosen.Has("swing") && c.needPart(e) == nil {
		return c.view().Private().SwingMenu(e.Number, swings, open, chosen), nil
	}
	if len(open) == 1 && chosen.Has(view.OfferedTo) {
		typed["swing"] = strconv.Itoa(open[0])
	}
	if c.values, err = c.commands["amend"].parse(typed); err != nil {
		return view.Reply{}, errStale
	}
	return c.amend(e)
}

// openSwings returns the attack rolls at which the chosen reaction is offered, and names its user as /amend would.
func (c *call) openSwings(e *campaign.Entry, typed map[string]string) (open []int, err error) {
	id, _ := strconv.ParseInt(typed[view.OfferedTo], 10, 64) // nonsense is 0, which is nobody
	user, err := c.tappedOwn(id)
	if err != nil {
		return nil, err
	}
	delete(typed, view.OfferedTo)
	typed["who"] = user.Name
	events, err := c.recall(e)
	for _, offer := range combat.Openings(events, user.ID, typed["with"]) {
		if offer.Swing > 0 && !slices.Contains(open, offer.Swing) {
			open = append(open, offer.Swing)
		}
	}
	return open, err
}
