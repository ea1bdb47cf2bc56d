package commands

import (
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/combat"
	"gambeson/internal/dice"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/store"
	"gambeson/internal/view"
)

func saveCommand() Group {
	saves := func(c *rules.Creature) []rules.Attack {
		return slices.DeleteFunc(c.Arsenal(), func(a rules.Attack) bool { return a.Save == nil })
	}
	return bare(command("save", "Saving throws for several targets, with the damage rolled once", save,
		several("targets", "Names or groups, with commas between them; party is every character", anyone).required(),
		savedAttack("with", "A saved spell or breath", "attacker", controlled, saves),
		creatureOption("attacker", "Whose spell or breath, if not your own character's", controlled),
		oneOf("ability", "The ability to save with", rules.Abilities...),
		integer("dc", "The DC", 1, rules.MaxDC),
		damage("damage", "The damage on a failure: 8d6 fire"),
		flag("half", "A successful save takes half"),
		flag("weapon-like", "Armour's DR works on it"),
		flag("magical", "It gets past resistance to nonmagical damage"),
		rollMode(), realDie(),
		flag("secret", "Show the result only to you"),
	))
}

// hazardOf returns the hazard of a saved spell or breath.
func hazardOf(caster *rules.Creature, a rules.Attack) (combat.Hazard, error) {
	if a.Save == nil {
		return combat.Hazard{}, refusal.Newf("%s makes an attack roll, not a saving throw. Use `/attack`, and name it in `with`.", a.Name)
	}
	return combat.Hazard{
		Effect: combat.Effect{Damage: a.Damage, Traits: a.Traits, WeaponLike: a.Save.WeaponLike},
		Name:   a.Name, Ability: a.Save.Ability, DC: caster.SaveDC(a).Total(), Half: a.Save.Half, Reminder: a.Reminder,
	}, nil
}

// savedHazard returns the caster and what "with" names. Either may be zero.
func (c *call) savedHazard() (caster *rules.Creature, h combat.Hazard, err error) {
	if !c.has("with") && !c.has("attacker") {
		return nil, h, nil
	}
	if caster, err = c.own("attacker", anyone); err != nil || !c.has("with") {
		return caster, h, err
	}
	a, err := caster.FindAttack(c.text("with"))
	if err == nil {
		h, err = hazardOf(caster, a)
	}
	return caster, h, err
}

func save(c *call) (view.Reply, error) {
	targets, err := c.findList(c.text("targets"))
	if err != nil {
		return view.Reply{}, err
	}
	caster, h, err := c.savedHazard()
	setChoice(c, "ability", &h.Ability)
	c.setNumber("dc", &h.DC)
	c.setFlag("half", &h.Half)
	c.setFlag("weapon-like", &h.WeaponLike)
	if h.Mode, h.Typed, h.Traits = rules.Mode(c.text("mode")), c.number("roll"), h.Traits.With(c.traits()); c.has("damage") {
		h.Damage = c.damage("damage")
	}
	switch {
	case err != nil:
		return view.Reply{}, err
	case h.Ability == "" || h.DC == 0:
		return view.Reply{}, refusal.Newf("A save needs an `ability` and a `dc`, like `ability:dex dc:15`, or a saved spell or breath in `with`.")
	case len(targets) > combat.MaxCombatants:
		return view.Reply{}, refusal.Newf("That is %d targets and the limit is %d. Split them over two saves.", len(targets), combat.MaxCombatants)
	}
	return c.unleash(caster, h, targets), nil
}

// unleash rolls a hazard's damage once, and has each target face it. caster may be nil.
func (c *call) unleash(caster *rules.Creature, h combat.Hazard, targets []*rules.Creature) view.Reply {
	secret := c.flag("secret") || slices.ContainsFunc(targets, func(t *rules.Creature) bool { return t.Hidden })
	if caster != nil && !secret {
		caster.Hidden = false
	}
	h.Rolled = combat.RollDamage(h.Damage, dice.Normal, c.Dice)
	saves := make([]combat.Saving, len(targets))
	for i, target := range targets {
		saves[i] = h.Face(c.rules(), target, c.Dice)
		c.entry.Events = append(c.entry.Events, campaign.Event{
			Kind: campaign.SaveEvent, Actor: combat.RefOf(caster), Target: combat.RefOf(target), With: h.Name,
			Die: saves[i].Check.Die.Face, Total: saves[i].Check.Total, Saved: saves[i].Saved,
		}.Wounded(&saves[i].Wound))
	}
	return c.withTurn(caster, c.view().PrivateIf(secret).Saves(c.tx.NextNumber(), caster, h, saves, c.given(rules.WeaponLikeSaves)))
}

// concentrate rolls the checks that one entry's damage called for, once.
func concentrate(c *call) (view.Reply, error) {
	e, err := c.tappedEntry()
	if err != nil {
		return view.Reply{}, err
	}
	creature, err := c.creature(rules.ID(c.tap.Args[1]))
	if err == nil {
		err = c.needControl(creature)
	}
	if err != nil {
		return view.Reply{}, err
	}
	if !e.Counts() || !creature.Has(rules.Concentrating) || c.answered(e.Number, creature.ID) {
		return view.Reply{}, refusal.Newf("That check is no longer due. For another, use `/save` with `ability:con`.")
	}
	var (
		checks []combat.Checked
		dcs    []int
	)
	for _, event := range e.Events {
		if event.Target.ID != creature.ID || event.ConcentrationDC == 0 || !creature.Has(rules.Concentrating) {
			continue
		}
		check := combat.RollCheck(c.rules().Concentration(creature), 0, c.Dice)
		checks, dcs = append(checks, check), append(dcs, event.ConcentrationDC)
		c.entry.Events = append(c.entry.Events, campaign.Event{
			Kind: campaign.SaveEvent, Target: combat.RefOf(creature), With: "Concentration",
			Die: check.Die.Face, Total: check.Total, Saved: check.Meets(event.ConcentrationDC), Answers: e.Number,
		})
		if !check.Meets(event.ConcentrationDC) {
			err = c.rules().RemoveCondition(creature, rules.Concentrating)
		}
	}
	return c.view().PrivateIf(e.Secret).About(creature).Concentrated(creature, checks, dcs), err
}

// answered reports whether a creature has made the Concentration checks that an entry called for.
func (c *call) answered(number int64, id rules.ID) bool {
	since := c.tx.Log(store.Reader{GM: true}, int(min(c.tx.NextNumber()-number, campaign.UndoDepth)))
	return slices.ContainsFunc(since, func(e campaign.Entry) bool {
		return e.Counts() && len(e.Events) > 0 && e.Events[0].Answers == number && e.Events[0].Target.ID == id
	})
}
