package commands

import (
	"net/url"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func amendCommand() Group {
	return bare(command("amend", "Resolve the latest attack again with the same dice: a smite, Shield, Uncanny Dodge", amendLatest,
		damage("extra-damage", "Added to the damage: 2d8 radiant for a smite"),
		bonus("extra-hit", "Added to the roll: 1d8 for Bardic Inspiration"),
		sneakOption(),
		integer("defence", "Added to every layer: 5 for Shield", -rules.MaxBonus, rules.MaxBonus),
		flag("halve", "Halve the damage, as Uncanny Dodge does"),
		creatureOption("target", "Turn the attack on this creature instead", anyone),
		integer("swing", "Which roll of several. Otherwise damage goes to the last that hit, and defence meets them all", 1, rules.MaxSwings),
	))
}

func amendLatest(c *call) (view.Reply, error) {
	e := c.tx.LatestAttack(c.reader(), c.Channel)
	if e == nil {
		return view.Reply{}, refusal.Newf("There is no attack to amend in this channel. Make one with `/attack`.")
	}
	return c.amend(e)
}

// amendable returns the parties to an attack, if it still stands and the caller has a part in it.
func (c *call) amendable(e *campaign.Entry) (attacker, target *rules.Creature, err error) {
	attacker, target, err = c.parties(e)
	switch {
	case err != nil:
	case !c.controls(attacker) && !c.controls(target) && e.User != c.User:
		err = refusal.Newf("Only the attacker's player, the target's player or a GM can amend that attack. Ask one of them.")
	case e.Undone:
		err = refusal.Newf("That attack was undone. Make it again with `/attack`.")
	case e.Amended:
		err = refusal.Newf("That attack has been amended already. Use the Amend button on its newer version.")
	}
	return attacker, target, err
}

func (c *call) amend(e *campaign.Entry) (view.Reply, error) {
	attacker, target, err := c.amendable(e)
	if err == nil {
		err = c.needChange("extra-damage:2d8 radiant", "swing")
	}
	change := combat.Amendment{
		ExtraDamage: c.damage("extra-damage"), ExtraHit: c.bonus("extra-hit"), Defence: c.number("defence"), Halve: c.flag("halve"), Swing: c.number("swing"),
	}
	if err == nil {
		change.Sneak, err = c.sneak(attacker)
	}
	if err == nil {
		err = e.Volley.Amend(c.rules(), change, target)
	}
	shown := view.Attack{Volley: e.Volley, Attacker: attacker, Target: target}
	if err == nil && c.has("target") {
		if shown.Target, err = c.find(c.text("target")); shown.Target != target {
			shown.Spared = target
		}
	}
	if err != nil {
		return view.Reply{}, err
	}
	c.entry.Amends = e.Number
	return c.resolve(shown, e.Secret || shown.Target.Hidden), nil
}

func offerAmend(c *call) (view.Reply, error) {
	e, err := c.tappedEntry()
	if err != nil {
		return view.Reply{}, err
	}
	attacker, target, err := c.amendable(e)
	if err != nil {
		return view.Reply{}, err
	}
	return view.AmendMenu(e, attacker, c.controls(attacker) || e.User == c.User, c.controls(target)), nil
}

func chooseAmend(c *call) (view.Reply, error) {
	e, err := c.tappedEntry()
	if err != nil {
		return view.Reply{}, err
	}
	chosen, _ := url.ParseQuery(c.chosen()) // nonsense is no option, which amend refuses
	typed := map[string]string{}
	for option := range chosen {
		typed[option] = chosen.Get(option)
	}
	if c.values, err = c.commands["amend"].parse(typed); err != nil {
		return view.Reply{}, errStale
	}
	if _, _, err := c.amendable(e); err == nil && len(e.Events) > 1 && !c.has("swing") {
		return c.view().Private().SwingMenu(e, chosen), nil
	}
	return c.amend(e)
}
