package commands

import (
	"cmp"

	"gambeson/internal/names"
	"gambeson/internal/rules"
	"gambeson/internal/view"
)

func rulesCommands() Group {
	topics := func(_ *call, typed string) []Choice { return suggestFrom(typed, view.RuleTopics()) }
	return Group{"rules", "The ruleset in use, and how it works", []Command{
		command("show", "The ruleset in use, and all that this table has changed", rulesShow).with(reads),
		command("explain", "A ruleset or a ruling in plain words", rulesExplain,
			text("topic", "The ruleset in use if you leave it out").suggesting(topics)).with(reads),
		command("set", "Choose the ruleset or the edition. Nobody's sheet changes", rulesSet,
			oneOf("ruleset", "The ruleset", rules.Rulesets()...),
			tuningOption(),
			editionOption("The edition of the general rules, and of new sheets"),
			oneOf("size", "Evasion: size counts for each step from Medium, or just once", rules.SizeRules...),
			oneOf("unarmoured", "Evasion: whether skills count double with no Block", rules.UnarmouredRules...),
			oneOf("sneak", "Evasion: sneak attack adds to the roll, or cannot be blocked", rules.SneakRules...),
			flag("damage-cap", "Evasion: damage is at most what the roll had to spare"),
		).forGM(),
		tuneCommand(), rulesExportCommand(), rulesImportCommand(), rulesCompareCommand(),
	}}
}

func editionOption(about string) Option { return oneOf("edition", about, rules.EditionNames...) }

// edition returns the one that an editionOption names.
func (c *call) edition() rules.Edition {
	edition, _ := rules.ParseEdition(c.text("edition")) // it is one of the option's choices
	return edition
}

func rulesShow(c *call) (view.Reply, error) { return c.view().Rules(), nil }

// topicAliases are other words for the topics, which people may well try first.
var topicAliases = map[string]string{
	"momentum": "stagger", "footwork": "house", "armour": "gear", "armor": "gear", "shield": "gear", "block": "evasion",
	"flanking": "house",
	"critical": "basics", "dr": "basics", "cover": "basics", "death": "dying", "rest": "dying", "smite": "amending",
	"concentration": "saves",
	"helpless":      "conditions", "stable": "dying", "stabilising": "dying", "features": "spells", "effects": "spells",
	"riders": "spells",
	"2014":   "editions", "2024": "editions", "masteries": "mastery", "weapon mastery": "mastery",
	"5e": "plain", "tune": "tuning", "material": "gear",
}

func ruleTopic(typed string) (string, error) {
	topics := view.RuleTopics()
	i, err := names.Pick("topic", cmp.Or(topicAliases[names.Fold(typed)], typed), topics)
	return topics[i], err
}

func rulesExplain(c *call) (view.Reply, error) {
	topic, err := ruleTopic(cmp.Or(c.text("topic"), string(c.book().Ruleset())))
	return c.view().Private().Explain(topic), err
}

func rulesSet(c *call) (view.Reply, error) {
	before := c.book()
	if c.has("tuning") {
		if err := c.setTuning(); err != nil {
			return view.Reply{}, err
		}
	}
	r := &c.tx.Settings().Rules
	setChoice(c, "ruleset", &r.Ruleset)
	if c.has("edition") {
		r.Edition = c.edition()
	}
	setChoice(c, "size", &r.Size)
	setChoice(c, "unarmoured", &r.Unarmoured)
	setChoice(c, "sneak", &r.Sneak)
	c.setFlag("damage-cap", &r.DamageCap)
	if c.has("edition") {
		return c.view().EditionSet(c.tx.Creatures(c.listed(isCharacter))), nil
	}
	optionsGiven := c.has("size") || c.has("unarmoured") || c.has("sneak") || c.has("damage-cap")
	if c.has("tuning") {
		return c.view().TuningSet(c.tuningInForce(), before.Compare(c.book())), nil
	}
	return c.view().RulesSet(optionsGiven), c.needChange("ruleset:dodge")
}
