package commands

import (
	"gambeson/internal/combat"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func damageCommand() Group {
	return bare(command("damage", "Deal damage without an attack: a fall, a trap", dealDamage,
		several("who", "Who takes it: names, groups or party", anyone).required(),
		damage("amount", "How much: 7, or 3d6 fire").required(),
		flag("weapon-like", "Armour's DR works on it"),
		flag("magical", "It gets past resistance to nonmagical damage"),
	))
}

func healCommand() Group {
	return bare(command("heal", "Restore hit points", heal,
		bonus("amount", "How many: 7, or 2d4+2").required(),
		several("who", "Names, groups or party, if not your own character", anyone),
		flag("temporary", "They are temporary hit points")))
}

func hpCommand() Group {
	return bare(command("hp", "Set hit points outright, to mend an old mistake", onOwn(setHP),
		integer("value", "The new hit points", 0, rules.MaxHP).required(), who(controlled),
		flag("temporary", "Set temporary hit points instead")))
}

func deathSaveCommand() Group {
	run := onOwn(func(c *call, creature *rules.Creature) (view.Reply, error) {
		return c.deathSave(creature, c.number("roll"))
	})
	return bare(command("deathsave", "Make a death saving throw", run, who(ownCharacter), realDie()))
}

func restCommand() Group {
	return bare(command("rest", "Rest, and regain what that brings back", rest,
		oneOf("kind", "How long", rules.ShortRest, rules.LongRest).required(),
		several("who", "Who, if not your own character. A GM may name groups, or party", controlled),
		integer("hit-dice", "How many hit dice to spend on a short rest", 1, rules.MaxDiceAtRest)))
}

func dealDamage(c *call) (view.Reply, error) {
	targets, err := c.findTargets(c.text("who"))
	if err != nil {
		return view.Reply{}, err
	}
	a := &combat.Damage{
		Target: targets[0].ID, Others: combat.IDs(targets[1:]...), Amount: c.damage("amount"),
		WeaponLike: c.flag("weapon-like"), Traits: c.traits(),
	}
	return c.play(a, nil, false, targets...)
}

func heal(c *call) (view.Reply, error) {
	targets, err := c.targets("who")
	if err != nil {
		return view.Reply{}, err
	}
	events, err := c.do(&combat.Heal{Targets: combat.IDs(targets...), Amount: c.bonus("amount"),
		Temporary: c.flag("temporary")})
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().About(targets...).Healed(targets, events), nil
}

func setHP(c *call, creature *rules.Creature) (view.Reply, error) {
	a, before := &combat.SetHP{Who: creature.ID, Value: c.number("value"), Temporary: c.flag("temporary")}, creature.HP
	if a.Temporary {
		before = creature.TempHP
	}
	events, err := c.do(a)
	return c.view().Inside(creature).HPSet(creature, a, before, events), err
}

func (c *call) deathSave(creature *rules.Creature, typed int) (view.Reply, error) {
	p, err := c.record(&combat.DeathSave{Who: creature.ID, Roll: typed}, creature)
	if err != nil {
		return view.Reply{}, err
	}
	p.Turn = c.turnOf(creature)
	return c.view().Play(p), nil
}

func rest(c *call) (view.Reply, error) {
	resting, err := c.ownGroup()
	if err != nil && c.gm && !c.has("who") {
		err = refusal.Newf("%s For every character, add `who:party`.", err)
	}
	if err != nil {
		return view.Reply{}, err
	}
	a := &combat.Rest{Who: combat.IDs(resting...), Kind: rules.Rest(c.text("kind")), HitDice: c.number("hit-dice")}
	events, err := c.do(a)
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().About(resting...).Rested(a, events), nil
}
