package commands

import (
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

const noShield = "none"

func armourOption() Option {
	return oneOf("armour", "The armour worn, or another defence", rules.Armours()...)
}

func shieldOption() Option {
	return oneOf("shield", "The shield held", append([]string{noShield}, names.Strings(rules.ShieldMaterials)...)...)
}

func armourCommands() Group {
	const most = rules.MaxBonus
	return Group{"armour", "Your armour and shield, and what they do", []Command{
		command("set", "Change armour or shield. What you leave out stays", onOwn(armourSet),
			armourOption().and(". Clears material, reinforced, magic and mithril"), shieldOption().and(". Clears shield-magic"), who(controlled),
			oneOf("material", "What the armour is made of", rules.Materials...),
			flag("reinforced", "The armour is reinforced"),
			integer("natural", "Natural armour: how far it lifts AC above 10 + DEX", 0, most),
			integer("magic", "The armour's magic bonus", -most, most),
			flag("mithril", "The armour is mithril"),
			integer("shield-magic", "The shield's magic bonus", -most, most),
			integer("parry", "A parry bonus to Block", 0, most),
			flag("defence-style", "Has the Defence fighting style"),
			flag("heavy-armour-master", "Has the Heavy Armour Master feat"),
			flag("proficient", "Is proficient with the armour"),
			integer("dodge-bonus", "Added to every number that a roll must reach", -most, most),
			integer("dr-bonus", "Added to the armour's DR", -most, most),
			integer("encumbrance-bonus", "Taken off the armour's encumbrance", -most, most),
		),
		command("show", "Each number of a defence, with its sum and a picture", armourShow, who(anyone)).with(slow),
		command("list", "The armour table of the ruleset in use", armourList).with(reads),
		armourCompareCommand(),
	}}
}

// equip applies the options armour and shield.
func (c *call) equip(g *rules.Gear) {
	if c.has("armour") {
		g.Wear(rules.Armour(c.text("armour")))
	}
	if c.text("shield") == noShield {
		g.Hold("")
	} else if c.has("shield") {
		g.Hold(rules.Material(c.text("shield")))
	}
}

func armourSet(c *call, creature *rules.Creature) (view.Reply, error) {
	if err := c.needChange("armour:chain-mail shield:wood", "who"); err != nil {
		return view.Reply{}, err
	}
	before, g := creature.Clone(), &creature.Gear
	c.equip(g)
	switch {
	case c.has("natural") && c.has("armour") && g.Armour != rules.Natural:
		return view.Reply{}, refusal.Newf("`natural` means natural armour, so it cannot go with another `armour`. Give one or the other.")
	case c.has("natural"):
		g.Wear(rules.Natural)
		g.Natural = c.number("natural")
	case c.text("armour") == string(rules.Natural) && creature.IsMonster():
		creature.DeriveNaturalArmour()
	case c.text("armour") == string(rules.Natural) && g.Natural == 0:
		return view.Reply{}, refusal.Newf("How much natural armour? Give it like `natural:3`, which is AC 13 + DEX.")
	}
	setChoice(c, "material", &g.Material)
	if c.has("reinforced") {
		g.Reinforced = new(c.flag("reinforced"))
	}
	c.setNumber("magic", &g.Magic)
	c.setFlag("mithril", &g.Mithril)
	c.setNumber("shield-magic", &g.ShieldMagic)
	c.setNumber("parry", &g.Parry)
	c.setFlag("defence-style", &g.DefenceStyle)
	c.setFlag("heavy-armour-master", &g.HeavyArmourMaster)
	c.setNumber("dodge-bonus", &g.DodgeBonus)
	c.setNumber("dr-bonus", &g.DRBonus)
	c.setNumber("encumbrance-bonus", &g.EncumbranceBonus)

	given := c.given(rules.Mithril, rules.Encumbrance, rules.DRBonus, rules.HeavyArmourMaster, rules.Parry, rules.Construction, rules.Reinforcing)
	if c.has("proficient") {
		g.Unproficient, given = !c.flag("proficient"), append(given, rules.Proficiency)
	}
	return c.view().Inside(creature).ArmourSet(before, creature, given), g.Validate()
}

func armourShow(c *call) (view.Reply, error) {
	var (
		creature *rules.Creature
		v        view.View
	)
	err := c.read(func() (err error) {
		creature, err = c.subject("who", anyone)
		v = c.view()
		return err
	})
	if err != nil {
		return view.Reply{}, err
	}
	return c.inTurn(c.pictures, func() (view.Reply, error) { return v.Inside(creature).Armour(creature) })
}

func armourList(c *call) (view.Reply, error) { return c.view().Private().ArmourList(), nil }
