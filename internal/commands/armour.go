package commands

import (
	"cmp"
	"slices"

	"gambeson/internal/campaign"
	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

const noShield = "none"

func armourNames(b *rules.Book) []string   { return names.Strings(b.ArmourNames()) }
func materialNames(b *rules.Book) []string { return names.Strings(b.MaterialNames(false)) }
func shieldNames(b *rules.Book) []string {
	return append([]string{noShield}, names.Strings(b.MaterialNames(true))...)
}

// bookOption is an option whose values are the campaign's own. Read it with call.bookChoice.
func bookOption(name, about string, values func(*rules.Book) []string) Option {
	return text(name, about).suggesting(func(c *call,
		typed string) []Choice {
		return suggestFrom(rules.Word(typed), values(c.book()))
	})
}

// bookChoice sets a field, if its option was given, to the one of the campaign's values that it means.
func bookChoice[T ~string](c *call, name string, field *T, values func(*rules.Book) []string) error {
	return setParsed(c, name, field, func(typed string) (T, error) {
		all := values(c.book())
		if slices.Contains(all, rules.Word(typed)) {
			return T(rules.Word(typed)), nil
		}
		chosen, err := (&Option{Choices: all}).choose(typed)
		return T(chosen), err
	})
}

func armourOption() Option {
	return bookOption("armour", "The armour worn, or another defence", armourNames)
}

func shieldOption() Option { return bookOption("shield", "The shield held", shieldNames) }

func armourCommands() Group {
	const most = rules.MaxBonus
	return Group{"armour", "Your armour and shield, and what they do", append([]Command{
		command("set", "Change armour or shield. What you leave out stays", onSheet(armourSet),
			armourOption().and(". Clears material, reinforced, magic and mithril"),
			shieldOption().and(". Clears shield-magic"), who(controlled),
			bookOption("material", "What the armour is made of", materialNames),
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
	}, ownArmourCommands()...)}
}

// equip applies the options armour and shield.
func (c *call) equip(g *rules.Gear) error {
	var (
		armour rules.Armour
		shield rules.Material
	)
	if err := cmp.Or(bookChoice(c, "armour", &armour, armourNames),
		bookChoice(c, "shield", &shield, shieldNames)); err != nil {
		return err
	}
	if armour != "" {
		g.Wear(armour)
	}
	if shield == noShield {
		g.Hold("")
	} else if shield != "" {
		g.Hold(shield)
	}
	return nil
}

func armourSet(c *call, creature *rules.Creature) (view.Reply, error) {
	if err := c.needChange("armour:chain-mail shield:wood", "who"); err != nil {
		return view.Reply{}, err
	}
	before, g := creature.Clone(), &creature.Gear
	if err := c.equip(g); err != nil {
		return view.Reply{}, err
	}
	switch {
	case c.has("natural") && c.has("armour") && g.Armour != rules.Natural:
		return view.Reply{}, refusal.Newf("`natural` means natural armour, so it cannot go with another `armour`. " +
			"Give one or the other.")
	case c.has("natural"):
		g.Wear(rules.Natural)
		g.Natural = c.number("natural")
	case c.has("armour") && g.Armour == rules.Natural && creature.IsMonster():
		creature.DeriveNaturalArmour()
	case c.has("armour") && g.Armour == rules.Natural && g.Natural <= 0:
		return view.Reply{}, refusal.Newf("How much natural armour? Give it like `natural:3`, which is AC 13 + DEX.")
	}
	if err := bookChoice(c, "material", &g.Material, materialNames); err != nil {
		return view.Reply{}, err
	}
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

	given := c.given(rules.Mithril, rules.Encumbrance, rules.DRBonus, rules.HeavyArmourMaster, rules.Parry,
		rules.Construction, rules.Reinforcing)
	if c.has("proficient") {
		g.Unproficient = !c.flag("proficient")
	}
	return c.view().Inside(creature).ArmourSet(before, creature, given), g.Validate()
}

// afterDonning ends what does not outlast the armour that a change of sheet has put on.
func (c *call) afterDonning(reply view.Reply, creature *rules.Creature) (view.Reply, error) {
	reply.TellEndedByArmour(c.book(), campaign.Audience{}.Seen(creature))
	return reply, c.switchOff(creature, c.book().EndedByArmour(creature))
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
