package commands

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func damageCommand() Group {
	return bare(command("damage", "Deal damage without an attack: a fall, a trap, a magic missile", onAny(dealDamage),
		creatureOption("who", "Who takes it", anyone).required(),
		damage("amount", "How much: 7, or 3d6 fire").required(),
		flag("weapon-like", "Armour's DR works on it"),
		flag("magical", "It gets past resistance to nonmagical damage"),
	))
}

func healCommand() Group {
	return bare(command("heal", "Restore hit points", onAny(heal),
		bonus("amount", "How many: 7, or 2d4+2").required(), who(anyone), flag("temporary", "They are temporary hit points")))
}

func hpCommand() Group {
	return bare(command("hp", "Set hit points outright, to mend an old mistake", onOwn(setHP),
		integer("value", "The new hit points", 0, rules.MaxHP).required(), who(controlled)))
}

func deathSaveCommand() Group {
	run := onOwn(func(c *call, creature *rules.Creature) (view.Reply, error) {
		return c.deathSave(creature, c.number("roll"))
	})
	return bare(command("deathsave", "Make a death saving throw", run, who(ownCharacter), realDie()))
}

func restCommand() Group {
	return bare(command("rest", "Restore stagger and, on a long rest, hit points", rest,
		oneOf("kind", "How long", rules.ShortRest, rules.LongRest).required(),
		several("who", "Who, if not your own character. A GM may name groups, or party", controlled)))
}

// rollAmount rolls the option "amount", and refuses a total below 0.
func (c *call) rollAmount(instead literal) (combat.Rolled, error) {
	amount := c.damage("amount")
	rolled := combat.RollDamage(amount, dice.Normal, c.Dice)
	if rolled.Total() < 0 && !amount.Sum().HasDice() {
		return nil, refusal.Newf("An amount cannot be below 0. For the opposite effect, use `%s`.", instead)
	}
	return rolled, nil
}

func dealDamage(c *call, target *rules.Creature) (view.Reply, error) {
	rolled, err := c.rollAmount("/heal")
	if err != nil {
		return view.Reply{}, err
	}
	effect := combat.Effect{Damage: c.damage("amount"), Rolled: rolled, Traits: c.traits(), WeaponLike: c.flag("weapon-like")}
	wound := effect.Inflict(c.rules(), target, false)
	c.entry.Events = []campaign.Event{campaign.Event{Kind: campaign.DamageEvent, Target: combat.RefOf(target)}.Wounded(&wound)}
	return c.view().About(target).Damaged(c.tx.NextNumber(), target, &wound, c.given(rules.WeaponLikeSaves)), nil
}

func heal(c *call, target *rules.Creature) (view.Reply, error) {
	wasDown := target.HP == 0
	rolled, err := c.rollAmount("/damage")
	if err == nil {
		err = target.Heal(rolled.Total(), c.flag("temporary"))
	}
	if !c.flag("temporary") {
		c.entry.Events = []campaign.Event{{Kind: campaign.HealEvent, Target: combat.RefOf(target), HP: max(0, rolled.Total())}}
	}
	return c.view().About(target).Healed(target, rolled, c.flag("temporary"), wasDown && target.HP > 0), err
}

func setHP(c *call, creature *rules.Creature) (view.Reply, error) {
	before := creature.HP
	if c.number("value") > creature.MaxHP {
		return view.Reply{}, refusal.Newf("%s has a maximum of %d. Raise that with `/character edit hp:` or `/monster edit hp:`, or use `/heal temporary:true`.", creature.Name, creature.MaxHP)
	}
	creature.SetHP(c.number("value"))
	return c.view().Inside(creature).HPSet(creature, before), nil
}

func (c *call) deathSave(creature *rules.Creature, typed int) (view.Reply, error) {
	if creature.Life() != rules.Dying {
		return view.Reply{}, refusal.Newf("%s is %s, and only a dying character makes death saves. Nothing needs rolling.", creature.Name, creature.Life())
	}
	die := combat.RollD20(nil, typed, c.Dice)
	creature.DeathSave(die.Face)
	c.entry.Events = []campaign.Event{{Kind: campaign.SaveEvent, Target: combat.RefOf(creature), With: "Death save", Die: die.Face, Total: die.Face, Saved: die.Face >= 10}}
	return c.withTurn(creature, c.view().DeathSaved(creature, die)), nil
}

func rest(c *call) (reply view.Reply, err error) {
	resting, err := c.ownGroup("who")
	if err != nil && c.gm && !c.has("who") {
		err = refusal.Newf("%s For every character, add `who:party`.", err)
	}
	if err != nil {
		return reply, err
	}
	if resting = slices.DeleteFunc(resting, func(r *rules.Creature) bool { return r.Life() == rules.Dead }); len(resting) == 0 {
		return reply, refusal.Newf("Nobody living is there to rest. The dead come back only with `/hp`.")
	}
	kind := rules.Rest(c.text("kind"))
	for _, creature := range resting {
		creature.Rest(kind)
	}
	return c.view().About(resting...).Rested(resting, kind), nil
}
