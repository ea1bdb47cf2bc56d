package commands

import (
	"slices"

	"gambeson/internal/combat"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func saveCommand() Group {
	saves := func(b *rules.Book, c *rules.Creature) []rules.Armed {
		return slices.DeleteFunc(slices.Clone(b.Arsenal(c)), func(a rules.Armed) bool { return a.Save == nil })
	}
	return bare(command("save", "Saving throws for several targets, with the damage rolled once", save,
		several("targets", "Names or groups, with commas between them; party is every character", anyone),
		savedAttack("with", "A saved spell or breath", "attacker", controlled, saves),
		creatureOption("attacker", "Whose spell or breath, if not your own character's", controlled),
		atOption(),
		oneOf("ability", "The ability to save with", rules.Abilities...),
		integer("dc", "The DC", 1, rules.MaxDC),
		damage("damage", "The damage on a failure: 8d6 fire"),
		flag("half", "A successful save takes half"),
		flag("weapon-like", "True for DR on all of it, false for none; otherwise on weapon damage"),
		flag("magical", "It is magic, and gets past resistance to nonmagical damage"),
		saveCoverOption(), rollMode(), realDie(), secretOption(),
		bonus("bonus", "Added to each save: 1d4"),
		text("condition", "Put on those who fail").suggesting(suggestConditions),
		integer("rounds", "How many rounds the condition lasts; otherwise until removed", 1, rules.MaxRounds),
	))
}

func saveCoverOption() Option {
	return oneOf("cover", "The targets' cover, against attacks and DEX saves", "half", "three-quarters", "none")
}

// cover returns the switch that the option of that name stands for.
func (c *call) cover() combat.Switches {
	switch c.text("cover") {
	case "half":
		return combat.HalfCover
	case "three-quarters":
		return combat.ThreeQuartersCover
	case "none":
		return combat.NoCover
	}
	return 0
}

func save(c *call) (view.Reply, error) {
	if c.count("targets", "at", "with") == 0 {
		return view.Reply{}, refusal.Newf("Who saves? Name them in `targets`.")
	}
	targets, err := c.optionalTargets()
	if err != nil {
		return view.Reply{}, err
	}
	at, aimedAt, err := c.spot()
	if err != nil {
		return view.Reply{}, err
	}
	var caster *rules.Creature
	if c.has("with") || c.has("attacker") {
		caster, err = c.own("attacker", anyone)
		if err != nil {
			return view.Reply{}, err
		}
	}
	return c.play(&combat.Save{
		Who: combat.IDOf(caster), With: c.text("with"), Targets: combat.IDs(targets...), At: at,
		Ability: rules.Ability(c.text("ability")), DC: c.number("dc"), Damage: c.damage("damage"),
		Half: c.optionalFlag("half"), WeaponLike: c.optionalFlag("weapon-like"), Traits: c.traits(),
		Bonus: c.bonus("bonus"), Mode: rules.Mode(c.text("mode")), Roll: c.number("roll"),
		Condition: c.text("condition"), Rounds: c.number("rounds"), Switches: c.cover(),
	}, caster, c.flag("secret"), append(targets, aimedAt...)...)
}

func checkCommand() Group {
	what := append(names.Strings(rules.SkillNames), names.Strings(rules.Abilities)...)
	return bare(command("check", "An ability check, against a DC or another creature", check,
		oneOf("what", "A skill or an ability", what...).required(),
		several("who", "Who, if not your own character. A GM may name groups, or party", controlled),
		integer("dc", "The DC", 1, rules.MaxDC),
		creatureOption("against", "The other side of a contest", anyone),
		rollMode(), realDie(), secretOption(),
	))
}

func check(c *call) (view.Reply, error) {
	who, err := c.ownGroup()
	if err != nil {
		return view.Reply{}, err
	}
	a := &combat.Check{Who: combat.IDs(who...), DC: c.number("dc"), Mode: rules.Mode(c.text("mode")),
		Roll: c.number("roll")}
	if what := c.text("what"); slices.Contains(rules.Abilities, rules.Ability(what)) {
		a.Ability = rules.Ability(what)
	} else {
		a.Skill = rules.SkillName(what)
	}
	a.Against, err = c.optionalID("against")
	if err != nil {
		return view.Reply{}, err
	}
	c.secret = c.flag("secret")
	p, err := c.record(a)
	if err != nil {
		return view.Reply{}, err
	}
	return c.view().PrivateIf(c.flag("secret")).About(who...).About(c.tx.Creature(a.Against)).Play(p), nil
}
