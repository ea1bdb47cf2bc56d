package commands

import (
	"cmp"
	"slices"

	"gambeson/internal/names"
	"gambeson/internal/refusal"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func characterCommands() Group {
	name := text("name", "The character's name")
	sheet := slices.Concat([]Option{
		integer("level", "Level", 1, rules.MaxLevel),
		integer("hp", "The hit point maximum", 1, rules.MaxHP),
	}, sheetOptions(), []Option{
		oneOf("athletics", "Training in Athletics", rules.Trainings...),
		oneOf("acrobatics", "Training in Acrobatics", rules.Trainings...),
		text("saves", "Proficient saving throws: str, con. Or none"),
		text("sneak", "Sneak attack dice: 3d6. Or none"),
		{Name: "owner", About: "GMs: the player it belongs to", Type: User},
		text("class", "rogue, rogue 5, or paladin 6, sorcerer 2. It brings features, saves and "+
			"slots").suggesting(suggestClasses),
		text("skills", "Proficient skills: perception, stealth expert, arcana untrained. Or none"),
	})
	edition := editionOption("The edition of its classes, features and spells")
	gear := []Option{armourOption(), shieldOption(),
		text("weapon", "A standard weapon to start with").suggesting(suggestWeapons)}
	return Group{"character", "Make and change characters", []Command{
		command("create", "Make a character. Only the name is needed", characterCreate,
			slices.Concat([]Option{name.required()}, sheet, gear)...),
		characterImportCommand(),
		command("edit", "Change a sheet. What you leave out stays", onCharacter(characterEdit),
			slices.Concat([]Option{who(ownCharacter), name}, sheet, []Option{edition})...),
		command("show", "A sheet, with the sum behind each number", characterShow, who(isCharacter)).with(reads),
		command("use", "Choose the character that your commands mean", onCharacter(characterUse), who(ownCharacter)),
		command("delete", "Take a character off the table", onCharacter(characterDelete), who(ownCharacter)),
		command("list", "Every character in this server", characterList).with(reads),
	}}
}

// onCharacter is onOwn for a command that makes no sense for a monster.
func onCharacter(run func(*call, *rules.Creature) (view.Reply, error)) runner {
	return func(c *call) (view.Reply, error) {
		creature, err := c.own("who", isCharacter)
		if err != nil {
			return view.Reply{}, err
		}
		if creature.IsMonster() {
			return view.Reply{}, refusal.Newf("%s is a monster, not a character. Use `/monster edit` or `/monster "+
				"remove`.", creature.Name)
		}
		return run(c, creature)
	}
}

func (c *call) fillOwner(creature *rules.Creature) error {
	if c.has("owner") && rules.UserID(c.text("owner")) != c.User && !c.gm {
		return refusal.Newf("Only a GM can give a character to someone else. Leave `owner` out, or ask your GM.")
	}
	setChoice(c, "owner", &creature.Owner)
	c.handOverFollowers(creature)
	return nil
}

func (c *call) fillCharacter(creature *rules.Creature) error {
	if err := c.fillOwner(creature); err != nil {
		return err
	}
	if c.has("edition") {
		creature.SetEdition(c.edition())
		creature.Origin.Date()
	}
	if err := c.fillClasses(creature); err != nil {
		return err
	}
	if c.has("skills") {
		if err := creature.SetSkills(c.text("skills")); err != nil {
			return refusal.Newf("`skills`: %s", err)
		}
	}
	setChoice(c, "athletics", &creature.Athletics.Training)
	setChoice(c, "acrobatics", &creature.Acrobatics.Training)
	saves := func(text string) (map[rules.Ability]rules.Skill, error) { return parseSaves(text, creature.Saves) }
	return cmp.Or(c.fillSheet(creature), setParsed(c, "saves", &creature.Saves, saves),
		setParsed(c, "sneak", &creature.Sneak, parseSneak))
}

func suggestClasses(c *call, typed string) []Choice {
	return suggestFrom(typed, names.Strings(c.book().ClassNames()))
}

func (c *call) fillClasses(creature *rules.Creature) error {
	if !c.has("class") {
		return creature.SetLevel(cmp.Or(c.number("level"), creature.Level))
	}
	creature.Level = cmp.Or(c.number("level"), creature.Level)
	classes, err := c.book().ParseClasses(c.text("class"), creature.Level)
	if err != nil {
		return refusal.Newf("`class`: %s", err)
	}
	creature.SetClasses(classes)
	if c.has("level") && creature.Level != c.number("level") {
		return refusal.Newf("Those classes come to level %d, and `level` says %d. Leave `level` out.", creature.Level,
			c.number("level"))
	}
	return nil
}

func characterCreate(c *call) (view.Reply, error) {
	creature := c.book().NewCreature("")
	creature.Owner, creature.Level = c.User, 1
	if err := c.fillCharacter(creature); err != nil {
		return view.Reply{}, err
	}
	if !c.has("hp") {
		creature.SetMaxHP(c.book().TypicalHP(creature))
	}
	if err := c.equip(&creature.Gear); err != nil {
		return view.Reply{}, err
	}
	if c.has("weapon") {
		a, err := c.standardWeapon(c.text("weapon"))
		if err != nil {
			return view.Reply{}, err
		}
		creature.Attacks = []rules.Attack{a}
	}
	if err := c.tx.Seat(creature); err != nil {
		return view.Reply{}, err
	}
	return c.view().Created(creature, !c.has("hp"), creature.Owner != c.User || c.active() == creature), nil
}

func characterEdit(c *call, creature *rules.Creature) (view.Reply, error) {
	before := creature.Clone()
	if err := cmp.Or(c.needChange("level:5", "who"), c.fillCharacter(creature),
		c.checkRename(creature)); err != nil {
		return view.Reply{}, err
	}
	if creature.Level != before.Level {
		return c.newLevel(creature, before), nil
	}
	return c.view().Edited(creature, false), nil
}

func characterShow(c *call) (view.Reply, error) {
	creature, err := c.subject("who", isCharacter)
	if err != nil {
		return view.Reply{}, err
	}
	return view.OfferRefresh(c.view().Inside(creature).Sheet(creature), creature), nil
}

func characterUse(c *call, creature *rules.Creature) (view.Reply, error) {
	c.tx.Player(c.User).Active = creature.ID
	return c.view().Using(creature, c.implied(anyone)), nil
}

func characterDelete(c *call, creature *rules.Creature) (view.Reply, error) {
	return c.remove(c.view(), []*rules.Creature{creature})
}

func characterList(c *call) (view.Reply, error) {
	return c.view().Characters(c.tx.Creatures(c.listed(isCharacter)), c.active()), nil
}
