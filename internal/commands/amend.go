package commands

import (
	"cmp"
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
	const about = "Resolve the latest attack or save again with the same dice: a smite, Shield, Uncanny Dodge"
	return bare(command("amend", about, amendLatest,
		damage("extra-damage", "Added to the damage: 2d8 radiant"),
		bonus("extra-hit", "Added to the attack roll or the save: 1d8"),
		sneakOption(),
		integer("defence", "Added to every layer", -rules.MaxBonus, rules.MaxBonus),
		flag("halve", "Halve the damage"),
		flag("fail", "Fail your save on purpose"),
		creatureOption("target", "Turn the attack on this creature instead", anyone),
		integer("swing", "Which roll of several. Otherwise the one that it helps", 1, rules.MaxTargets),
		text("with", "A reaction or a rider by name: Shield, Divine Smite, Legendary Resistance").
			suggesting(suggestReactions),
		slotOption(),
		creatureOption("who", "Whose reaction, or whose save, if that is not plain", controlled),
		freeOption(),
		oneOf("mode", "Advantage or disadvantage that was forgotten", rules.Modes...),
		integer("roll", "What the second d20 of that showed, if it was a real one", 1, 20),
	))
}

// reactionNames lists what /amend with could name: the book's, and the own traits of those
// whom the caller controls in an entry.
func (c *call) reactionNames(e *campaign.Entry) (all []string) {
	b := c.book()
	for _, creature := range c.involved(e) {
		if c.controls(creature) {
			all = append(all, names.Of(b.Kit(creature).Reactions, rules.KnownName)...)
			for _, effect := range c.reader().Seen(creature).Effects {
				if entry := b.EntryOf(&effect); effect.Feature && (entry == nil || entry.Reacts()) {
					all = append(all, effect.Name)
				}
			}
		}
	}
	for _, f := range slices.Concat(b.Spells(), b.Features()) {
		if f.Reacts() {
			all = append(all, f.Name)
		}
	}
	return distinct(all)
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
	if e == nil || e.Play == nil || !c.reader().Sees(e) {
		return view.Reply{}, refusal.Newf("There is no attack or save to amend in this channel. " +
			"Make one with `/attack`.")
	}
	return c.amend(e)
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
	if c.has("roll") && !c.has("mode") {
		return nil, refusal.Newf("`roll` is the second die of advantage or disadvantage. Say which in `mode`.")
	}
	if c.has("fail") && (!c.flag("fail") || len(c.values) > c.count("fail", "who")) {
		return nil, refusal.Newf("Write `fail:true` by itself, or with `who`. To take it back, use `/undo`.")
	}
	a = &combat.Amend{Nth: c.number("swing"), Change: combat.Amendment{
		ExtraDamage: c.damage("extra-damage"), ExtraHit: c.bonus("extra-hit"), Defence: c.number("defence"),
		Halve: c.flag("halve"), Mode: rules.Mode(c.text("mode")), Roll: c.number("roll"),
		Slot: c.number("level"), Free: c.flag("free"), Fail: c.flag("fail"),
	}}
	a.Change.Sneak, _, err = c.sneak(c.actorOf(e.Play))
	if err != nil {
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
	a.Change.Who, err = c.optionalID("who")
	if err != nil {
		return nil, err
	}
	a.Target, err = c.optionalID("target")
	if a.Target != 0 {
		a.Switches = c.panels().Turned(e.Play, a.Target)
	}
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
	onlyReacts := c.has("with") && len(c.values) == c.count("with", "who", "level", "free", "swing")
	if !onlyReacts { // anyone may use a reaction of their own
		if err := c.needPart(e); err != nil {
			return view.Reply{}, err
		}
	}
	return c.showAmended(e, a)
}

func (c *call) showAmended(e *campaign.Entry, a *combat.Amend) (view.Reply, error) {
	p, aftermath, err := c.amended(e, a)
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
	return v.WithAftermath(v.Play(p), aftermath), nil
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
	return view.AmendMenu(e.Number, c.panels().Amendments(events, controls)), nil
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
	events, err := c.recall(e)
	if err != nil {
		return view.Reply{}, err
	}
	swings := combat.Find[*combat.Attacked](events)
	var open []int
	for _, swing := range swings {
		open = append(open, swing.Swing)
	}
	if err := c.nameChosen(typed); err != nil {
		return view.Reply{}, err
	}
	if chosen.Has(view.OfferedTo) {
		open = openSwings(events, chosen)
	}
	if len(open) > 1 && !chosen.Has("swing") && !chosen.Has(view.EverySwing) && c.needPart(e) == nil {
		return c.view().Private().SwingMenu(e.Number, swings, open, chosen), nil
	}
	if len(open) == 1 && chosen.Has(view.OfferedTo) {
		typed["swing"] = strconv.Itoa(combat.Nth(swings, open[0]))
	}
	c.values, err = c.commands["amend"].parse(typed)
	if err != nil {
		return view.Reply{}, errStale
	}
	return c.amend(e)
}

// nameChosen turns what a menu's value has beside options into the options that /amend would have.
func (c *call) nameChosen(typed map[string]string) error {
	if digits := cmp.Or(typed[view.OfferedTo], typed[view.Saver]); digits != "" {
		id, _ := strconv.ParseInt(digits, 10, 64) // nonsense is 0, which is nobody
		who, err := c.tappedOwn(id)
		if err != nil {
			return err
		}
		typed["who"] = who.Name
	}
	delete(typed, view.OfferedTo)
	delete(typed, view.Saver)
	delete(typed, view.EverySwing)
	return nil
}

// openSwings returns the attack rolls at which the chosen reaction is offered.
func openSwings(events []combat.Event, chosen url.Values) (open []int) {
	id, _ := strconv.ParseInt(chosen.Get(view.OfferedTo), 10, 64)
	for _, offer := range combat.Openings(events, rules.ID(id), chosen.Get("with")) {
		if offer.Swing > 0 && !slices.Contains(open, offer.Swing) {
			open = append(open, offer.Swing)
		}
	}
	return open
}
